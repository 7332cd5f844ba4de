"""Le sol

Un million de rectangles seraient bien trop longs à dessiner. Le fond des cases est donc une seule
image par étage, que l'on retouche.
"""

from __future__ import annotations

from source.carte.symboles import Case
from source.dessin.cadrage import Axe, Cadrage, Volet
from source.dessin.charte import VERS_LE_QUADRILLAGE, Charte, en_octets
from source.dessin.toile import Toile

RETOUCHES_MAX = 500  # au-delà, refaire l'image va plus vite
CASE_QUADRILLEE = 8  # à partir de cette taille, le dernier pixel de chaque case est plus terne


class Sol:
    """La couleur de fond de chaque case."""

    def __init__(self, toile: Toile, cadrage: Cadrage, couleurs: dict[str, str]) -> None:
        """Au départ, chaque case a la couleur de son symbole."""
        self.toile = toile
        self.cadrage = cadrage
        self.quadrille = cadrage.taille >= CASE_QUADRILLEE
        self.images: dict[int, int] = {}  # le numéro de l'image de chaque étage
        symboles = "".join(cadrage.grille.lignes).encode()
        self.pixels = bytearray(3 * len(symboles))  # un pixel par case, ligne après ligne
        connus = "".join(couleurs).encode()
        for canal in range(3):
            niveaux = bytes(en_octets(couleur)[canal] for couleur in couleurs.values())
            self.pixels[canal::3] = symboles.translate(bytes.maketrans(connus, niveaux))

    def peindre(self, couleurs: dict[Case, str]) -> None:
        octets = {couleur: en_octets(couleur) for couleur in set(couleurs.values())}
        nb_colonnes = self.cadrage.grille.nb_colonnes
        changees = []
        for case, couleur in couleurs.items():
            debut = 3 * (case[0] * nb_colonnes + case[1])
            if not self.pixels.startswith(octets[couleur], debut):
                self.pixels[debut : debut + 3] = octets[couleur]
                changees.append(case)
        plus_fin_qu_un_pixel = self.cadrage.taille < 1
        if not self.images or len(changees) > RETOUCHES_MAX or (changees and plus_fin_qu_un_pixel):
            self.refaire_les_images()
        else:
            for case in changees:
                self.retoucher(case, couleurs[case])

    def retoucher(self, case: Case, couleur: str) -> None:
        volet = self.cadrage.volet_de(case)
        if volet is None:
            return
        ligne, colonne = case
        image = self.images[self.cadrage.grille.etage(case)]
        gauche, droite = volet.colonnes.bord(colonne), volet.colonnes.bord(colonne + 1)
        haut, bas = volet.lignes.bord(ligne), volet.lignes.bord(ligne + 1)
        if self.quadrille:
            self.toile.retoucher(image, (gauche, haut, droite, bas), Charte.quadriller(couleur))
            droite -= 1
            bas -= 1
        self.toile.retoucher(image, (gauche, haut, droite, bas), couleur)

    def refaire_les_images(self) -> None:
        self.toile.effacer(list(self.images.values()))
        for etage, volet in self.cadrage.volets.items():
            colonnes, lignes = volet
            self.images[etage] = self.toile.image(
                colonnes.origine,
                lignes.origine,
                colonnes.longueur,
                lignes.longueur,
                self.mettre_a_l_echelle(volet),
            )

    def mettre_a_l_echelle(self, volet: Volet) -> bytes:
        """Les pixels d'un volet. Pour aller vite, on copie une colonne entière à la fois."""
        echantillon = volet.lignes.echantillon()
        lignes = sorted(set(echantillon))
        etroite = 3 * self.cadrage.grille.nb_colonnes  # les octets d'une ligne, avant et après
        large = 3 * volet.colonnes.longueur
        origine = b"".join(self.pixels[n * etroite : (n + 1) * etroite] for n in lignes)
        ternie = origine.translate(VERS_LE_QUADRILLAGE) if self.quadrille else origine
        etirees = bytearray(large * len(lignes))
        bords = self.derniers_pixels(volet.colonnes)
        for x, colonne in enumerate(volet.colonnes.echantillon()):
            modele = ternie if x in bords else origine
            for canal in range(3):
                etirees[3 * x + canal :: large] = modele[3 * colonne + canal :: etroite]
        bandes = {n: etirees[rang * large : (rang + 1) * large] for rang, n in enumerate(lignes)}
        rangees = [bandes[ligne] for ligne in echantillon]
        for y in self.derniers_pixels(volet.lignes):
            rangees[y] = rangees[y].translate(VERS_LE_QUADRILLAGE)
            for x in bords:  # un croisement n'est terni qu'une fois
                rangees[y][3 * x : 3 * x + 3] = bandes[echantillon[y]][3 * x : 3 * x + 3]
        return b"".join(rangees)

    def derniers_pixels(self, axe: Axe) -> set[int]:
        """Ceux par où passe le quadrillage."""
        if not self.quadrille:
            return set()
        return {axe.bord(numero + 1) - 1 for numero in axe.numeros}


SOLS_DANS_LA_BRUME = dict.fromkeys(Charte.SOLS, Charte.BRUME)
