"""Juge generer_labyrinthe() : lit dans l'image l'étape à laquelle l'élève est arrivé."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from PIL import Image

from labyrinthe import INEXPLOREE, Grille
from labyrinthe_outils.verification.epreuve import Epreuve
from labyrinthe_outils.verification.modele import Faute
from labyrinthe_outils.verification.pixels import joindre, obtenir_une_image

FONCTION = "generer_labyrinthe"
MUR_OU_LIBRE = b"*" * 128 + b" " * 128
TAILLE_DU_TEST_DE_VARIETE = (8, 6)


class Dessin:
    """La grille retrouvée dans une image, à n'importe quelle échelle entière."""

    def __init__(self, image: Image.Image, largeur: int, hauteur: int) -> None:
        self.image = Image.new("RGB", image.size, "white")
        self.image.paste(image.convert("RGBA"), mask=image.convert("RGBA"))
        self.gris = self.image.convert("L")
        self.pixels = self.gris.tobytes().translate(MUR_OU_LIBRE)
        self.verticales = [self.pixels[x :: image.width] for x in range(image.width)]
        self.colonnes, self.rangs = 2 * largeur + 1, 2 * hauteur + 1
        self.x = self.y = self.echelle = self.defauts = 0
        self.lignes: list[bytes] = []

    def placements(self, echelle: int) -> Iterator[tuple[int, int, int]]:
        """Les (x, y, échelle) où un long trait noir pourrait être le mur de gauche."""
        largeur, hauteur = self.image.size
        mur = b"*" * ((self.rangs - 1) * echelle + 1)
        xs = (x for x in range(largeur - self.colonnes * echelle + 1) if mur in self.verticales[x])
        for x in islice(xs, 60):  # la souris peut déborder à gauche d'un tout petit labyrinthe
            for y in range(hauteur - self.rangs * echelle + 1):
                if self.verticales[x].startswith(mur, y + echelle // 2):
                    cellule = self.verticales[x + echelle * 3 // 2][y + echelle * 3 // 2]
                    if cellule == ord(" "):
                        yield x, y, echelle

    def echantillonner(self, x: int, y: int, echelle: int) -> list[bytes]:
        coin = (y + echelle // 2) * self.image.width + x + echelle // 2
        debuts = (coin + rang * echelle * self.image.width for rang in range(self.rangs))
        return [self.pixels[debut : debut + self.colonnes * echelle : echelle] for debut in debuts]

    def ecarts(self, place: tuple[int, int, int]) -> int:
        """Les cases fausses de l'ossature : cellules blanches, piliers et côtés noirs."""
        lignes = self.echantillonner(*place)
        cellules = sum(ligne[1::2].count(b"*") + ligne[-1:].count(b" ") for ligne in lignes[1::2])
        return cellules + sum(ligne[::2].count(b" ") for ligne in lignes[::2])

    def reperer(self) -> bool:
        candidats = []
        maximum = min(self.image.width // self.colonnes, self.image.height // self.rangs)
        for echelle in range(maximum, 0, -1):
            places = islice(self.placements(echelle), 3000)
            candidats += [(self.ecarts(p), -echelle, self.flou(p), p) for p in places]
            if candidats and min(candidats)[0] == 0:
                break
        if not candidats or min(candidats)[0] > self.rangs * self.colonnes // 6:
            return False
        self.defauts, *_, place = min(candidats)
        self.x, self.y, self.echelle = place
        self.lignes = self.echantillonner(*place)
        return True

    def flou(self, place: tuple[int, int, int]) -> int:
        """Départage les placements voisins : le bon a ses quatre coins dans le noir."""
        x, y, echelle = place
        xs, ys = (x, x + self.colonnes * echelle - 1), (y, y + self.rangs * echelle - 1)
        return sum(self.pixels[j * self.image.width + i] != ord("*") for i in xs for j in ys)

    def ouvertures(self, rang: int) -> list[int]:
        return [j for j, case in enumerate(self.lignes[rang]) if case == ord(" ")]


def controler_la_grille(dessin: Dessin) -> None:
    largeur, hauteur = dessin.colonnes // 2, dessin.rangs // 2
    if not dessin.reperer() or dessin.defauts:
        couche = Dessin(dessin.image, hauteur, largeur)
        if couche.reperer() and not couche.defauts:
            raise Faute("la largeur et la hauteur sont échangées.\nPillow attend (x, y).")
    if not dessin.lignes:
        raise Faute(
            f"on ne retrouve pas {largeur} x {hauteur} cellules blanches entre des murs noirs.\n"
            f"Il faut {dessin.colonnes} x {dessin.rangs} pixels, ou un multiple entier ; "
            f"votre image en a {dessin.image.width} x {dessin.image.height}."
        )
    for y, ligne in enumerate(dessin.lignes):
        for x in range(y % 2, dessin.colonnes, 2):
            if ligne[x] != b"* "[y % 2] and 0 < y < dessin.rangs - 1:
                role = "une cellule blanche" if y % 2 else "un angle de mur noir"
                decor = "\nUn dessin le recouvre-t-il ?" if dessin.y else ""
                raise Faute(f"le point (x={x}, y={y}) de la grille devrait être {role}.{decor}")


def controler_l_arbre(dessin: Dessin) -> None:
    interieur = [ligne[1:-1] for ligne in dessin.lignes[1:-1]]
    cellules = (dessin.colonnes // 2) * (dessin.rangs // 2)
    passages = b"".join(interieur).count(b" ") - cellules
    grille = Grille([[b"D" + interieur[0][1:], *interieur[1:]]])
    isolee = grille.explorer()[0].find(INEXPLOREE)
    if not passages:
        raise Faute("aucun mur n'est encore abattu entre les cellules.")
    if isolee >= 0:
        y, x = grille.case(isolee)
        raise Faute(
            f"le point (x={x + 1}, y={y + 1}) de la grille n'est pas relié à tout le reste."
        )
    if passages >= cellules:
        raise Faute(
            f"le labyrinthe a une boucle : {passages} murs abattus au lieu de {cellules - 1}.\n"
            "Ne creusez que vers une cellule jamais visitée, et marquez aussi la première."
        )


def controler_les_ouvertures(dessin: Dessin) -> None:
    for rang, nom in ((0, "du haut"), (-1, "du bas")):
        trous = dessin.ouvertures(rang)
        if len(trous) != 1:
            decor = "\nUn dessin le recouvre-t-il ?" if dessin.y else ""
            raise Faute(f"il faut une ouverture dans le mur {nom} ; il en a {len(trous)}.{decor}")
        if trous[0] % 2 == 0:
            raise Faute(f"l'ouverture {nom} est sur un angle de mur.\nChoisissez un x impair.")
    if any(ligne[-1:] != b"*" for ligne in dessin.lignes):
        raise Faute("le mur de droite est percé.")


def controler_le_decor(dessin: Dessin) -> None:
    (largeur, hauteur), echelle = dessin.image.size, dessin.echelle
    bas = dessin.y + dessin.rangs * echelle
    if echelle < 2:
        raise Faute("le labyrinthe n'est pas encore agrandi.")
    encre = dessin.gris.point(lambda clarte: 255 * (clarte < 245))
    bandes = (0, 0, dessin.y - 1, "de souris au-dessus"), (-1, bas + 1, hauteur, "de fromage sous")
    for rang, debut, bout, nom in bandes:
        objet = encre.crop((0, debut, largeur, bout)).getbbox() if debut < bout else None
        if objet is None:
            raise Faute(f"il n'y a pas {nom} {'le' if rang else 'du'} labyrinthe.")
        if largeur >= 100 and not encre.crop((0, debut, largeur, bout)).histogram()[0] > largeur:
            raise Faute("le fond de la page n'est pas blanc.")
        porte = dessin.x + (dessin.ouvertures(rang)[0] + 0.5) * echelle
        if max(objet[0] - porte, porte - objet[2]) > max(objet[2] - objet[0], 4 * echelle):
            qui = "le fromage est loin de la sortie" if rang else "la souris est loin de l'entrée"
            raise Faute(f"{qui}.\nPensez à multiplier sa position par l'échelle.")


def controler_la_variete(epreuve: Epreuve) -> None:
    dessins = []
    for graine in range(1, 9):
        with suppress(Faute):
            image = obtenir_une_image(epreuve, FONCTION, TAILLE_DU_TEST_DE_VARIETE, graine)
            dessin = Dessin(image, *TAILLE_DU_TEST_DE_VARIETE)
            dessins += [dessin] if dessin.reperer() else []
    if len({b"".join(dessin.lignes[1:-1]) for dessin in dessins}) < 2:
        raise Faute("le labyrinthe est le même à chaque appel.\nUtilisez le module random.")
    for rang, nom in ((0, "l'entrée"), (-1, "la sortie")):
        if dessins[0].ouvertures(rang) and len({dessin.lignes[rang] for dessin in dessins}) < 2:
            raise Faute(f"{nom} est toujours au même endroit.\nTirez sa place au hasard.")


def juger(epreuve: Epreuve) -> None:
    largeur, hauteur, graine = map(int, epreuve.essai.texte.split())
    try:
        image = obtenir_une_image(epreuve, FONCTION, (largeur, hauteur), graine)
    except Faute as faute:
        epreuve.noter("variete", str(faute))
        return
    dessin = Dessin(image, largeur, hauteur)
    etapes = controler_la_grille, controler_l_arbre, controler_les_ouvertures, controler_le_decor
    for numero, controler in enumerate(etapes, 1):
        if not epreuve.controler(f"etape_{numero}", controler, dessin):
            break
    if numero > 2 and (largeur, hauteur) == TAILLE_DU_TEST_DE_VARIETE:
        epreuve.controler("variete", controler_la_variete, epreuve)
    joindre(epreuve, dessin.image)
