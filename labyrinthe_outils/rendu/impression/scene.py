"""La scène, pour le papier : des murs clairs, un quadrillage, et des cases où l'on peut écrire.

Les longueurs sont en pixels. Sur une page, il y en a deux par point.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby, product

from labyrinthe_outils.commun.porte import (
    Case,
    Charte,
    Etat,
    Grille,
    Scene,
    Style,
    Toile,
    dessiner_symbole,
)
from labyrinthe_outils.commun.zone import Zone
from labyrinthe_outils.rendu.feuille import MILLIMETRE
from labyrinthe_outils.rendu.toiles.memoire import ToileEnMemoire

CASE_POUR_ECRIRE = round(6 * MILLIMETRE)  # deux chiffres y tiennent, au crayon
CASE_POUR_UN_COIN = round(5 * MILLIMETRE)  # en dessous, un symbole ne se lirait pas dans un coin

MUR = "*"
LIBRE = " "
TERRAINS_LENTS = "23456789"
GRIS_DES_MURS = "#dedede"
GRIS_DU_QUADRILLAGE = "#a6a6a6"
COULEUR_DU_TERRAIN_LENT = Charte.SOLS["3"]
PART_DU_COIN = 0.44

# La place des numéros et du titre d'un étage, dans l'unité de la scène.
MARGE_DES_LIGNES = 27
MARGE_DES_COLONNES = 18
MARGE_DU_TITRE = 41
MARGE_DU_TRAIT = 2


class SceneImprimee(Scene):
    """Dessine une fois pour toutes, sans marcheur, et sur une toile à elle."""

    def __init__(
        self,
        etat: Etat,
        etages: Sequence[int],
        place: tuple[int, int],
        unite: float,
        case_max: int,
    ) -> None:
        self.etages = etages
        self.case_max = case_max / unite
        self.dessin = ToileEnMemoire()
        super().__init__(self.dessin, etat, place, unite)
        self.cote = self.cadrage.taille
        self.chiffres = max(map(len, etat.etiquettes.values()), default=1)

    def cadre(self) -> Zone:
        """Ce que le dessin occupe de sa place, numéros compris."""
        colonnes, lignes = zip(*self.cadrage.volets.values())
        au_dessus = MARGE_DU_TITRE if self.grille.nb_etages > 1 else MARGE_DES_COLONNES
        trait = round(MARGE_DU_TRAIT * self.unite)
        return Zone(
            min(axe.origine for axe in colonnes) - round(MARGE_DES_LIGNES * self.unite),
            min(axe.origine for axe in lignes) - round(au_dessus * self.unite),
            max(axe.origine + axe.longueur for axe in colonnes) + trait,
            max(axe.origine + axe.longueur for axe in lignes) + trait,
        )

    def poser(self, toile: ToileEnMemoire, x: int, y: int) -> None:
        """Dessine, puis reporte le dessin sur cette toile, le coin de son cadre en (x, y)."""
        self.cadrer()
        cases = list(self.cases_visibles())
        self.sol.quadrille = False  # celui de l'écran est trop pâle pour une photocopie
        self.sol.peindre({case: self.couleur_du_sol(case) for case in cases})
        for etage in self.etages:
            self.quadriller(etage)
            self.border_les_murs(etage)
        for case in cases:
            if self.grille.symbole(case) != MUR:
                self.garnir(case)
        self.mobiles = list(self.reperes())
        cadre = self.cadre()
        toile.reporter(self.dessin, x - cadre.gauche, y - cadre.haut)

    def cases_visibles(self) -> Iterator[Case]:
        for colonnes, lignes in self.cadrage.volets.values():
            yield from product(lignes.numeros, colonnes.numeros)

    def couleur_du_sol(self, case: Case) -> str:
        """Seuls les murs ont un fond : en noir et blanc, tout autre fond passerait pour un mur."""
        return GRIS_DES_MURS if self.grille.symbole(case) == MUR else Charte.BLANC

    def coin(self, etage: int, ligne: int, colonne: int) -> tuple[int, int]:
        """Un nœud du quadrillage, compté à partir du coin de l'étage."""
        colonnes, lignes = self.cadrage.volets[etage]
        return (
            colonnes.origine + colonnes.bord(colonne),
            lignes.origine + lignes.bord(lignes.numeros.start + ligne),
        )

    def tracer(self, etage: int, debut: Case, fin: Case, couleur: str, epaisseur: float) -> None:
        self.toile.trait(self.coin(etage, *debut) + self.coin(etage, *fin), couleur, epaisseur)

    def quadriller(self, etage: int) -> None:
        hauteur = self.grille.hauteur
        largeur = self.grille.nb_colonnes
        epaisseur = 0.5 * self.unite
        for ligne in range(hauteur + 1):
            self.tracer(etage, (ligne, 0), (ligne, largeur), GRIS_DU_QUADRILLAGE, epaisseur)
        for colonne in range(largeur + 1):
            self.tracer(etage, (0, colonne), (hauteur, colonne), GRIS_DU_QUADRILLAGE, epaisseur)

    def border_les_murs(self, etage: int) -> None:
        """Un trait sombre rend un mur net, sans qu'il faille le noircir."""
        lignes = [self.grille.lignes[n] for n in self.cadrage.volets[etage].lignes.numeros]
        colonnes = ["".join(colonne) for colonne in zip(*lignes)]
        epaisseur = min(1.4 * self.unite, self.cote / 14)
        for ligne, debut, fin in bords_des_murs(lignes):
            self.tracer(etage, (ligne, debut), (ligne, fin), Charte.ENCRE, epaisseur)
        for colonne, debut, fin in bords_des_murs(colonnes):
            self.tracer(etage, (debut, colonne), (fin, colonne), Charte.ENCRE, epaisseur)

    def corps_des_distances(self) -> float:
        return self.cote * min(0.42, 1.3 / self.chiffres)

    def garnir(self, case: Case) -> None:
        """Là où un nombre peut s'écrire, le symbole se range dans un coin."""
        centre = self.cadrage.centre(case)
        assert centre is not None
        x, y = centre
        route, vers_la_cle = self.etat.trace(case)  # le seul détour d'un corrigé
        if route or vers_la_cle:
            self.relier(centre, route + vers_la_cle, Charte.BLEU, max(3, 0.1 * self.cote))
        etiquette = self.etat.etiquettes.get(case)
        on_peut_ecrire = self.cote >= CASE_POUR_UN_COIN and not self.etat.a_bouge
        if self.grille.symbole(case) != LIBRE:
            if etiquette or on_peut_ecrire:
                taille = PART_DU_COIN * self.cote
                ecart = 0.47 * self.cote - taille / 2
                imprimer_le_symbole(self.toile, self.grille, case, (x - ecart, y - ecart), taille)
                x += 0.05 * self.cote
                y += 0.22 * self.cote
            else:
                taille = min(0.9 * self.cote, max(0.6 * self.cote, CASE_POUR_UN_COIN))
                imprimer_le_symbole(self.toile, self.grille, case, centre, taille)
        if etiquette:
            self.toile.texte(x, y, etiquette, Style(self.corps_des_distances(), Charte.BLEU_NUIT))


def imprimer_le_symbole(
    toile: Toile, grille: Grille, case: Case, centre: tuple[float, float], taille: float
) -> None:
    """Comme à l'écran, sauf le terrain lent : son chiffre doit résister à une photocopie."""
    symbole = grille.symbole(case)
    if symbole in TERRAINS_LENTS:
        toile.trait(centre + centre, COULEUR_DU_TERRAIN_LENT, taille)  # un disque
        toile.texte(*centre, symbole, Style(0.78 * taille, Charte.BRUN, gras=True))
    else:
        dessiner_symbole(toile, grille, case, centre, taille)


def bords_des_murs(bandes: Sequence[str]) -> Iterator[tuple[int, int, int]]:
    """Les segments où un mur touche une case qui n'en est pas un, entre deux bandes voisines.

    Chacun est donné par le rang de la bande qu'il précède, son début et sa fin.
    """
    dehors = LIBRE * len(bandes[0])
    for rang, (avant, apres) in enumerate(zip([dehors, *bandes], [*bandes, dehors])):
        sont_des_bords = [(une == MUR) != (autre == MUR) for une, autre in zip(avant, apres)]
        debut = 0
        for est_un_bord, suite in groupby(sont_des_bords):
            fin = debut + len(list(suite))
            if est_un_bord:
                yield rang, debut, fin
            debut = fin
