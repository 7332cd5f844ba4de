"""Ce qui entoure la table à dessin : l'en-tête, la palette et la barre."""

from __future__ import annotations

from labyrinthe_outils.commun.porte import Charte, Grille, Style, dessiner_symbole
from labyrinthe_outils.editeur.bilan import Bilan
from labyrinthe_outils.editeur.boutons import (
    CHOISI,
    CORPS,
    ETEINT,
    FORT,
    ORDINAIRE,
    Aspect,
    Cadre,
    Panneau,
)
from labyrinthe_outils.editeur.plan import (
    ARRIVEE,
    ASCENSEUR,
    CAILLOU,
    CHIFFRES,
    CLE,
    DEPART,
    FLECHES,
    LIBRE,
    MUR,
    OBJETS,
    PORTE,
)
from labyrinthe_outils.exercice.generation import ETAGES_MAX

HAUTEUR_DE_L_ENTETE = 52
HAUTEUR_DE_LA_BARRE = 60
LARGEUR_DE_LA_PALETTE = 204
MARGE = 14
ECART = 4
RANGEE = 28  # la hauteur d'un bouton de la palette
ICONE = 22

# Le nom de chaque outil, et sa touche. Un chiffre ou une flèche est sa propre touche.
OUTILS = {
    MUR: ("Mur", "M"),
    LIBRE: ("Gomme", "G"),
    DEPART: ("Départ", "D"),
    ARRIVEE: ("Arrivée", "A"),
    ASCENSEUR: ("Ascenseur", "H"),
}
TOUCHES_DES_OBJETS = {"o": CAILLOU, "l": CLE, "p": PORTE}  # le C montre déjà le chemin
MODES_D_EMPLOI = {
    MUR: "Glissez pour tracer un mur, avec Maj pour aller droit. Un clic droit efface.",
    LIBRE: "Glissez pour creuser un couloir, ou pour ôter un symbole.",
    DEPART: "Cliquez sur la case de départ. Le marcheur y regardera vers l'est.",
    ARRIVEE: "Cliquez pour ajouter une arrivée. Un clic droit en ôte une.",
    ASCENSEUR: "Cliquez pour poser un ascenseur, et son autre extrémité à l'étage voisin.",
    CAILLOU: "Caillou (touche O) : cliquez pour en poser un, glissez pour en semer.",
    CLE: "Clé (touche L) : une fois ramassée, elle ouvre toutes les portes.",
    PORTE: "Porte (touche P) : c'est un mur, tant que le marcheur n'a pas de clé.",
    **{chiffre: f"Terrain lent : entrer dans la case coûte {chiffre}." for chiffre in CHIFFRES},
    **dict.fromkeys(FLECHES, "Sens unique : aucun pas n'est permis contre la flèche."),
}


class Entete(Panneau):
    def montrer(self, nom: str, est_modifie: bool, bilan: Bilan) -> None:
        if not self.est_a_refaire(nom, est_modifie, bilan.phrase):
            return
        y = HAUTEUR_DE_L_ENTETE / 2
        gras = Style(19, gras=True)
        gris = Style(17, Charte.GRIS)
        self.ecrire(MARGE, y, "Éditeur", gras)
        self.ecrire(self.largeur - MARGE, y, bilan.phrase, Style(19, bilan.couleur, True), "e")
        x = 2 * MARGE + self.mesurer("Éditeur", gras)
        mention = "  ·  non enregistré" if est_modifie else ""
        prise = self.mesurer(bilan.phrase, gras) + self.mesurer(mention, gris) + 2 * MARGE
        self.ecrire(x, y, self.abreger(nom, gris, self.largeur - x - prise) + mention, gris)


class Palette(Panneau):
    """Se dessine de haut en bas. L'ordre d'un outil est son symbole."""

    y = 0.0

    def montrer(
        self, outil: str, dimensions: tuple[int, int, int], etage: int, chemin: bool, loupe: bool
    ) -> None:
        if not self.est_a_refaire(outil, dimensions, etage, chemin, loupe):
            return
        self.y = MARGE
        for symbole in OUTILS:
            self.grand_outil(symbole, outil)
        self.titrer("Caillou, clé, porte")
        self.petits_outils(OBJETS, outil)
        self.titrer("Terrain lent")
        self.petits_outils(CHIFFRES[:4], outil)
        self.petits_outils(CHIFFRES[4:], outil)
        self.titrer("Sens unique")
        self.petits_outils(FLECHES, outil)
        self.titrer("Grille")
        self.boutons_de_la_grille(dimensions, etage)
        self.y += ECART
        self.case_a_cocher("chemin", "Chemin", "C", chemin)
        self.case_a_cocher("loupe", "Vue rapprochée", "Z", loupe)

    def rangee(self, nombre: int = 1, hauteur: float = RANGEE) -> list[Cadre]:
        """Les cadres de la rangée suivante."""
        pas = (LARGEUR_DE_LA_PALETTE - 2 * MARGE + ECART) / nombre
        cadres = [Cadre(MARGE + rang * pas, self.y, pas - ECART, hauteur) for rang in range(nombre)]
        self.y += hauteur + ECART
        return cadres

    def titrer(self, titre: str) -> None:
        self.ecrire(MARGE, self.y + 11, titre, Style(13, Charte.GRIS, gras=True))
        self.y += 22

    def legender(self, cadre: Cadre, nom: str, touche: str, retrait: float) -> None:
        y = cadre.centre[1]
        self.ecrire(cadre.x + retrait, y, nom, Style(CORPS))
        self.ecrire(cadre.x + cadre.largeur - 14, y, touche, Style(12, Charte.GRIS), "center")

    def grand_outil(self, symbole: str, outil: str) -> None:
        (cadre,) = self.rangee()
        self.bouton(symbole, cadre, "", CHOISI if symbole == outil else ORDINAIRE)
        self.icone(symbole, cadre.x + 20, cadre.centre[1])
        self.legender(cadre, *OUTILS[symbole], retrait=40)

    def petits_outils(self, symboles: str, outil: str) -> None:
        for symbole, cadre in zip(symboles, self.rangee(len(symboles))):
            aspect = ORDINAIRE if symbole in OBJETS else Aspect(Charte.SOLS[symbole], Charte.ENCRE)
            self.bouton(symbole, cadre, "", aspect)
            self.dessiner_le_symbole(symbole, *cadre.centre, taille=RANGEE - 4)
            if symbole == outil:
                self.remplir(cadre, "", Charte.BLEU)

    def icone(self, symbole: str, x: float, y: float) -> None:
        carre = Cadre(x - ICONE / 2, y - ICONE / 2, ICONE, ICONE)
        self.remplir(carre, Charte.SOLS[symbole], rayon=0)
        self.dessiner_le_symbole(symbole, x, y, ICONE)

    def dessiner_le_symbole(self, symbole: str, x: float, y: float, taille: float) -> None:
        """Comme sur la scène ; pris entre deux étages, un ascenseur montre ses deux flèches."""
        echantillon = Grille([[symbole + DEPART]] * 3)
        centre = x * self.unite, y * self.unite
        dessiner_symbole(self.toile, echantillon, (1, 0), centre, taille * self.unite)

    def boutons_de_la_grille(self, dimensions: tuple[int, int, int], etage: int) -> None:
        etages, hauteur, largeur = dimensions
        self.bouton("taille", self.rangee()[0], f"Taille : {hauteur} × {largeur}")
        aspect = ORDINAIRE if etages < ETAGES_MAX else ETEINT
        self.bouton("ajouter", self.rangee()[0], "Ajouter un étage", aspect)
        aspect = ORDINAIRE if etages > 1 else ETEINT
        self.bouton("retirer", self.rangee()[0], f"Retirer l'étage {etage}", aspect)

    def case_a_cocher(self, ordre: str, nom: str, touche: str, cochee: bool) -> None:
        (cadre,) = self.rangee(hauteur=22)
        self.boutons[ordre] = cadre
        carre = Cadre(cadre.x + 1, cadre.y + 3, 16, 16)
        if cochee:
            self.remplir(carre, Charte.BLEU, Charte.BLEU, rayon=3)
            x, y = carre.centre
            coche = x - 4, y, x - 1, y + 4, x + 5, y - 4
            self.toile.trait([self.unite * n for n in coche], Charte.BLANC, 2 * self.unite)
        else:
            self.remplir(carre, Charte.BLANC, Charte.GRIS_CLAIR, rayon=3)
        self.legender(cadre, nom, touche, retrait=26)


class Barre(Panneau):
    """Les fichiers à gauche ; l'historique et l'essai à droite."""

    def montrer(self, peut_annuler: bool, peut_retablir: bool) -> None:
        if not self.est_a_refaire(peut_annuler, peut_retablir):
            return
        a_gauche = [
            ("nouveau", "Nouveau", ORDINAIRE),
            ("hasard", "Au hasard…", ORDINAIRE),
            ("ouvrir", "Ouvrir…", ORDINAIRE),
            ("enregistrer", "Enregistrer", FORT),
            ("enregistrer_sous", "Enregistrer sous…", ORDINAIRE),
        ]
        a_droite = [
            ("annuler", "Annuler", ORDINAIRE if peut_annuler else ETEINT),
            ("retablir", "Rétablir", ORDINAIRE if peut_retablir else ETEINT),
            ("essayer", "Essayer", Aspect(Charte.VERT, Charte.BLANC)),
        ]
        self.aligner(a_gauche, MARGE)
        largeur = sum(self.largeur_pour(texte) + 2 * ECART for _, texte, _ in a_droite) - 2 * ECART
        self.aligner(a_droite, self.largeur - MARGE - largeur)

    def largeur_pour(self, texte: str) -> float:
        return self.mesurer(texte, Style(CORPS)) + 24

    def aligner(self, boutons: list[tuple[str, str, Aspect]], x: float) -> None:
        for ordre, texte, aspect in boutons:
            cadre = Cadre(x, 11, self.largeur_pour(texte), HAUTEUR_DE_LA_BARRE - 22)
            self.bouton(ordre, cadre, texte, aspect)
            x += cadre.largeur + 2 * ECART
