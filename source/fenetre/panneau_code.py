"""Le panneau du programme"""

from __future__ import annotations

import os
import re
from typing import TYPE_CHECKING, Any, Callable, NamedTuple

from source.base.lieux import Lieu
from source.dessin.charte import Charte
from source.dessin.toile import Style
from source.fenetre.coloration import ENCRES_DU_CODE, lignes_colorees
from source.fenetre.toile_tk import affichable, police
from source.parcours.evenements import EFFETS, QUESTIONS
from source.rejeu.etat import Etat

if TYPE_CHECKING:
    import tkinter as tk

COMMANDES_PAR_PAGE = 100
LARGEUR_D_UN_SIGNE = 0.61  # celle d'un caractère du programme, rapportée à son corps
HAUTEUR_D_UNE_LIGNE = 1.45  # de même
SIGNES_DE_LA_MARGE = 5  # le point d'arrêt, le numéro, une espace
SIGNES_PAR_LIGNE = 240  # une grille tapée sur une ligne remplirait le panneau, et Tk y peinerait
RETRAIT_MAX = 24  # celui de la suite d'une ligne trop longue
INSECABLE = "\u00a0"  # trop longue, une ligne se plie à une espace, mais pas dans sa marge
LIGNE_DE_CODE = r"^\s*(?!else\b)[^#\s]"
APPEL_D_UNE_COMMANDE = rf"^[^#]*\b({'|'.join([*EFFETS, *QUESTIONS])}|suivre|fin) *\("


class PageDeCode(NamedTuple):
    titre: str
    lignes: list[str]
    premier_numero: int = 1
    fichier: str = ""  # vide pour la liste des commandes


class PanneauCode:
    """Le programme de l'élève ou, pour une console, la liste des commandes appelées."""

    def __init__(self, parent: tk.Misc, pointer: Callable[[Lieu], None]) -> None:
        import tkinter as tk

        self.zone = tk.Text(
            parent,
            background=Charte.BLANC,
            foreground=Charte.ENCRE,
            borderwidth=0,
            highlightthickness=0,
            cursor="arrow",
            state="disabled",
            exportselection=False,
            takefocus=0,
            wrap="word",
        )
        self.pointer = pointer  # reçoit la ligne dont on a cliqué le numéro
        self.programmes: dict[str, list[str]] = {}  # les lignes de chaque fichier déjà lu
        self.page = PageDeCode("", [])
        self.arrets: set[Lieu] = set()
        self.par_ligne = False
        self.ligne_eclairee = 1
        self.a_relire = "", 0  # le titre d'une page, et la ligne que désigne un verdict
        self.suit_le_parcours = True  # sinon, aucune ligne n'est en cours
        self.corps = 16.0
        self.zone.bind("<Configure>", self.garder_en_vue)
        self.zone.bind("<FocusIn>", lambda _: parent.focus_set())  # le clavier reste à la fenêtre
        self.zone.tag_bind("numero", "<Button-1>", self.au_clic)
        self.zone.tag_bind("numero", "<Enter>", lambda _: self.zone.configure(cursor="hand2"))
        self.zone.tag_bind("numero", "<Leave>", lambda _: self.zone.configure(cursor="arrow"))

    def programme(self, lieu: Lieu) -> list[str]:
        if lieu.fichier not in self.programmes:
            self.programmes[lieu.fichier] = lieu.programme()
        return self.programmes[lieu.fichier]

    def au_clic(self, souris: tk.Event[Any]) -> None:
        """Hors du mode « par ligne », on s'arrête sur une commande : la prochaine du texte."""
        motif = LIGNE_DE_CODE if self.par_ligne else APPEL_D_UNE_COMMANDE
        ligne_de_tk = int(self.zone.index(f"@{souris.x},{souris.y}").split(".")[0])
        if not self.page.fichier:
            return
        for numero, ligne in enumerate(self.page.lignes, 1):
            lieu = Lieu(self.page.fichier, numero)
            if numero >= ligne_de_tk - 1 and (lieu in self.arrets or re.search(motif, ligne)):
                self.pointer(lieu)
                return

    def garder(self, fonte: tuple[str, int, str]) -> tuple[str, int, str]:
        """Une marque sans texte retient la police : Tk ne la libère pas sous une ligne affichée."""
        self.zone.tag_configure("police_{}_{}_{}".format(*fonte), font=fonte)
        return fonte

    def regler(self, corps: float) -> None:
        """Règle la taille des caractères."""
        zone = self.zone
        self.corps = corps
        interligne = round(corps / 8)
        du_code = self.garder(police(Style(corps), Charte.POLICE_FIXE))
        zone.configure(font=du_code, pady=round(corps / 2))
        zone.configure(spacing1=interligne, spacing3=interligne)
        for retrait in range(RETRAIT_MAX + 1):
            signes = SIGNES_DE_LA_MARGE + retrait + 2
            zone.tag_configure(
                f"retrait{retrait}", lmargin2=round(signes * LARGEUR_D_UN_SIGNE * corps)
            )
        zone.tag_configure("numero", foreground=Charte.GRIS)
        zone.tag_configure("arret", foreground=Charte.ROUGE)
        zone.tag_configure(
            "titre",
            font=self.garder(police(Style(corps, gras=True))),
            foreground=Charte.GRIS,
            lmargin1=round(0.8 * corps),
            spacing3=round(corps / 3),
        )
        for genre, encre in ENCRES_DU_CODE.items():
            zone.tag_configure(genre, foreground=encre)
        zone.tag_configure("a_relire", background=Charte.ORANGE_PALE)
        zone.tag_configure("active", background=Charte.JAUNE_PALE)
        zone.tag_configure(
            "fautive", background=Charte.ROUGE_PALE, foreground=Charte.ROUGE, underline=True
        )

    def montrer(self, etat: Etat, arrets: set[Lieu], par_ligne: bool) -> None:
        self.par_ligne = par_ligne
        dernier = None if etat.lignes else etat.dernier
        lieu = etat.lieu
        if self.programme(lieu):
            page = PageDeCode(os.path.basename(lieu.fichier), self.programme(lieu), 1, lieu.fichier)
            numero = lieu.ligne
        else:
            page = page_des_commandes(etat)
            numero = etat.rang
        if page != self.page or arrets != self.arrets:
            self.ecrire(page, arrets)
        self.zone.tag_remove("active", "1.0", "end")
        self.zone.tag_remove("fautive", "1.0", "end")
        self.ligne_eclairee = 1
        if self.suit_le_parcours and (etat.rang or (par_ligne and page.fichier)):
            ligne = numero - page.premier_numero + 2  # Tk compte à partir de 1, titre compris
            marque = "fautive" if dernier and dernier.erreur else "active"
            self.zone.tag_add(marque, f"{ligne}.0", f"{ligne + 1}.0")
            self.ligne_eclairee = ligne
        self.signaler_la_ligne_a_relire(en_vue=etat.rang == len(etat.journal))
        self.garder_en_vue()

    def signaler_la_ligne_a_relire(self, en_vue: bool) -> None:
        titre, numero = self.a_relire
        self.zone.tag_remove("a_relire", "1.0", "end")
        if numero and titre == self.page.titre:
            self.zone.tag_add("a_relire", f"{numero + 1}.0", f"{numero + 2}.0")
            if en_vue:
                self.ligne_eclairee = numero + 1

    def garder_en_vue(self, *_: object) -> None:
        """S'il faut faire défiler, on montre surtout les lignes qui précèdent, et la suivante."""
        zone = self.zone
        if not all(zone.bbox(f"{self.ligne_eclairee + apres}.0") for apres in (0, 1)):
            visibles = int(zone.winfo_height() / (HAUTEUR_D_UNE_LIGNE * self.corps))
            zone.yview(f"{max(1, self.ligne_eclairee - visibles + 4)}.0")
        zone.see(f"{self.ligne_eclairee}.0")

    def ecrire(self, page: PageDeCode, arrets: set[Lieu]) -> None:
        defilement = self.zone.yview()[0] if page == self.page else 0
        self.page = page
        self.arrets = set(arrets)
        lignes = [affichable(preparer_la_ligne(ligne)) for ligne in page.lignes]
        contenu = [affichable(page.titre) + "\n", "titre"]  # un texte, puis ses marques
        for numero, morceaux in enumerate(lignes_colorees(lignes), page.premier_numero):
            point = "●" if Lieu(page.fichier, numero) in arrets else INSECABLE
            ligne = lignes[numero - page.premier_numero]
            retrait = f"retrait{min(len(ligne) - len(ligne.lstrip()), RETRAIT_MAX)}"
            marge = f"{numero:3} ".replace(" ", INSECABLE)
            contenu += point, f"{retrait} numero arret", marge, f"{retrait} numero"
            for texte, genre in morceaux:
                contenu += texte, f"{retrait} {genre}"
            contenu += "\n", retrait
        self.zone.configure(state="normal")
        self.zone.delete("1.0", "end")
        self.zone.insert("end", *contenu)
        self.zone.configure(state="disabled")
        self.zone.yview_moveto(defilement)


def preparer_la_ligne(ligne: str) -> str:
    ligne = ligne.rstrip().expandtabs(4)
    ligne = ligne.lstrip().rjust(len(ligne), INSECABLE)
    return ligne if len(ligne) <= SIGNES_PAR_LIGNE else ligne[:SIGNES_PAR_LIGNE] + "…"


def page_des_commandes(etat: Etat) -> PageDeCode:
    debut = max(0, etat.rang - 1) // COMMANDES_PAR_PAGE * COMMANDES_PAR_PAGE
    lignes = [
        "# erreur" if evenement.commande == "erreur" else evenement.appel()
        for evenement in etat.journal.entre(debut, debut + COMMANDES_PAR_PAGE)
    ]
    return PageDeCode("Commandes", lignes, debut + 1)
