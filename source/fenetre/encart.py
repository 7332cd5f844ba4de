"""L'encart du verdict, au-dessus du labyrinthe"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Callable

from source.dessin.charte import Charte, melanger
from source.dessin.formes import disque, placer
from source.dessin.toile import Style
from source.fenetre.disposition import Zone
from source.fenetre.molette import ecouter_la_molette
from source.fenetre.toile_tk import ToileTk, police

if TYPE_CHECKING:
    import tkinter as tk

# Des lignes brisées, dans un carré de côté 2.
COCHE = ((-1, 0, -0.3, 0.8, 1, -0.8),)
CROIX = ((-0.8, -0.8, 0.8, 0.8), (-0.8, 0.8, 0.8, -0.8))
TIRET = ((-0.8, 0, 0.8, 0),)
PASTILLES = {"oui": (COCHE, Charte.VERT), "non": (CROIX, Charte.BRIQUE)}
REDUCTIONS = (1, 0.92, 0.84)  # celles du texte, avant de le faire défiler


class Encart:
    """Écrit un bilan de haut en bas. Seul son titre est toujours présent."""

    def __init__(self, parent: tk.Misc, agir: Callable[[str], None]) -> None:
        import tkinter as tk

        self.toile = ToileTk(parent, Charte.BLANC)
        canevas = self.toile.canevas
        self.ascenseur = tk.Scrollbar(canevas, command=canevas.yview, takefocus=0)
        canevas.configure(yscrollcommand=self.ascenseur.set)
        canevas.tag_bind("croix", "<Button-1>", lambda _: agir("masquer"))
        ecouter_la_molette(canevas, lambda crans, _: canevas.yview_scroll(crans, "units"))
        self.largeur = 0
        self.corps = 16.0
        self.bas = 0.0  # celui de ce qui est déjà écrit

    def montrer(self, bilan: dict[str, Any], place: Zone, corps: float, fermable: bool) -> Zone:
        """Rend la zone qu'il lui faut, en haut de cette place."""
        self.largeur = place.largeur
        for reduction in REDUCTIONS:
            self.corps = reduction * corps
            self.ecrire(bilan)
            if self.bas <= place.hauteur:
                break
        canevas = self.toile.canevas
        canevas.configure(scrollregion=(0, 0, self.largeur, max(self.bas, 1)))
        canevas.yview_moveto(0)
        if self.bas > place.hauteur:
            self.ascenseur.place(relx=1, y=0, relheight=1, width=round(0.8 * corps), anchor="ne")
        else:
            self.ascenseur.place_forget()
        if fermable:
            self.dessiner_la_croix()
        return place._replace(hauteur=min(round(self.bas), place.hauteur))

    def ecrire(self, bilan: dict[str, Any]) -> None:
        corps = self.corps
        est_reussi = bilan.get("reussi")
        couleur = Charte.VERT if est_reussi else Charte.BRIQUE if "reussi" in bilan else Charte.BLEU
        fond = melanger(Charte.BLANC, Charte.VERT_VIF, 0.14) if est_reussi else Charte.BLANC
        self.toile.effacer()
        self.toile.canevas.configure(background=fond)
        self.bas = 0.7 * corps
        if est_reussi:
            self.pastille(2.1 * corps, self.bas + 0.95 * corps, 0.9 * corps, "oui")
            self.paragraphe(bilan["titre"], Style(1.6 * corps, couleur, gras=True), 2.4 * corps)
        else:
            self.paragraphe(bilan["titre"], Style(1.25 * corps, gras=True))
        self.paragraphe(bilan.get("constat", ""), Style(corps))
        self.paragraphe(bilan.get("retouche", ""), Style(corps, Charte.BRIQUE, gras=True))
        self.paragraphe(bilan.get("conseil", ""), Style(corps, Charte.GRIS))
        self.paragraphe("\n".join(bilan.get("chiffres", ())), Style(corps))
        self.aligner_les_criteres(bilan.get("criteres", []))
        for remarque in bilan.get("remarques", ()):
            self.paragraphe(remarque, Style(0.9 * corps, Charte.GRIS))
        self.paragraphe(bilan.get("suivant", ""), Style(corps, Charte.BLEU, gras=True))
        self.bas += 0.4 * corps
        self.toile.trait((0, 0, 0, 10 * self.bas + self.largeur), couleur, 0.7 * corps)

    def paragraphe(self, texte: str, style: Style, retrait: float = 0) -> None:
        """Une ligne qui commence par des espaces est du code."""
        canevas = self.toile.canevas
        gauche = 1.2 * self.corps + retrait
        largeur = max(self.corps, self.largeur - gauche - 1.2 * self.corps)
        for ligne in filter(None, texte.split("\n")):
            numero = self.toile.texte(gauche, self.bas, ligne, style, "nw")
            famille = Charte.POLICE_FIXE if ligne.startswith("  ") else Charte.POLICE
            canevas.itemconfigure(numero, width=largeur, font=police(style, famille))
            self.bas = canevas.bbox(numero)[3]
        if texte:
            self.bas += 0.4 * self.corps

    def aligner_les_criteres(self, criteres: list[list[str]]) -> None:
        """À la suite, tant que la ligne a de la place."""
        corps = self.corps
        style = Style(0.9 * corps, Charte.GRIS)
        retrait, haut = 0.0, self.bas
        for libelle, mention in criteres:
            texte = libelle if mention in PASTILLES else f"{libelle} : {mention}"
            longueur = 1.4 * corps + self.toile.mesurer(texte, style)
            if retrait + longueur > self.largeur - 2.4 * corps:
                retrait, haut = 0, self.bas - 0.2 * corps
            self.bas = haut
            self.pastille(retrait + 1.7 * corps, haut + 0.55 * corps, 0.5 * corps, mention)
            self.paragraphe(texte, style, retrait + 1.35 * corps)
            retrait += longueur + corps

    def pastille(self, x: float, y: float, rayon: float, mention: str) -> None:
        signe, couleur = PASTILLES.get(mention, (TIRET, Charte.GRIS_CLAIR))
        self.toile.forme(disque((x, y), rayon), couleur)
        for trait in signe:
            self.toile.trait(placer(trait, (x, y), 0.48 * rayon), Charte.BLANC, max(2, rayon / 4))

    def dessiner_la_croix(self) -> None:
        centre = self.largeur - 1.7 * self.corps, 1.3 * self.corps
        numeros = [self.toile.forme(disque(centre, 0.8 * self.corps), Charte.GRIS_PALE)]
        for trait in CROIX:
            numeros.append(self.toile.trait(placer(trait, centre, self.corps / 3), Charte.GRIS, 2))
        for numero in numeros:
            self.toile.canevas.addtag_withtag("croix", numero)
