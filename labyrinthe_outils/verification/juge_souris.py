"""Juge resoudre_image() : le chemin en rouge, les cases visitées en gris, le reste intact."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageOps

from labyrinthe import Labyrinthe
from labyrinthe_outils.commun.porte import Case, grille_de
from labyrinthe_outils.execution.programme import Rappel
from labyrinthe_outils.verification.examinateur import AU_DEUXIEME_APPEL, Examinateur
from labyrinthe_outils.verification.modele import Faute
from labyrinthe_outils.verification.pixels import joindre, murs_et_libres, obtenir_une_image
from labyrinthe_outils.verification.pointilles import cases_autour
from labyrinthe_outils.verification.progres import ressemblance

ROUGE = bytes([255, 0, 0])
NOIR = bytes([0, 0, 0])
BLANC = bytes([255, 255, 255])
OCTETS_PAR_PIXEL = 3
ECART_D_UN_GRIS = 20  # au plus, entre son rouge, son vert et son bleu

PIXELS_SANS_DETOUR = 10_000  # jusque-là, une recherche chanceuse peut n'avoir rien à griser
TRACE_MAX = 5000  # cases rouges montrées dans un contre-exemple
AUTRES_MODES = ("1", "L", "P", "RGBA")
IMAGE_DU_TEST_DES_MODES = "petit.png"


def texte_de(fichier: Path) -> str:
    """Le texte d'un labyrinthe d'un pixel par case, ouvert en haut et en bas."""
    with Image.open(fichier) as image:
        cases = murs_et_libres(image).decode()
        largeur = image.width
    lignes = [cases[debut : debut + largeur] for debut in range(0, len(cases), largeur)]
    lignes[0] = lignes[0].replace(" ", "D")
    lignes[-1] = lignes[-1].replace(" ", "A")
    return "\n".join(lignes) + "\n"


def image_de(texte: str) -> Image.Image:
    """L'inverse de texte_de() : un pixel par case, noir pour un mur, blanc sinon."""
    lignes = texte.splitlines()
    clartes = bytes(0 if case == "*" else 255 for case in "".join(lignes))
    return Image.frombytes("L", (len(lignes[0]), len(lignes)), clartes).convert("RGB")


def couleurs_de(image: Image.Image) -> dict[Case, bytes]:
    octets = image.tobytes()
    couleurs = {}
    debut = 0
    for ligne in range(image.height):
        for colonne in range(image.width):
            couleurs[ligne, colonne] = octets[debut : debut + OCTETS_PAR_PIXEL]
            debut += OCTETS_PAR_PIXEL
    return couleurs


@lru_cache(maxsize=256)  # une image a beaucoup de pixels, et peu de couleurs
def est_gris(couleur: bytes) -> bool:
    return max(couleur) - min(couleur) <= ECART_D_UN_GRIS and couleur not in (NOIR, BLANC)


def pixel(case: Case) -> str:
    ligne, colonne = case
    return f"le pixel (x={colonne}, y={ligne})"


class Reponse:
    """L'image rendue par l'élève, pixel par pixel."""

    def __init__(self, laby: Labyrinthe, image: Image.Image) -> None:
        self.laby = laby
        self.couleurs = couleurs_de(image)
        self.rouges = {case for case, couleur in self.couleurs.items() if couleur == ROUGE}
        self.grises = {case for case, couleur in self.couleurs.items() if est_gris(couleur)}

    def controler_le_chemin(self) -> None:
        chemin = self.laby.plus_court_chemin() or []
        if not self.rouges:
            raise Faute("aucun pixel n'est rouge (255, 0, 0).")
        for case in chemin:
            if case not in self.rouges:
                raise Faute(f"{pixel(case)} est sur le chemin, mais il n'est pas rouge.")
        en_trop = self.rouges.difference(chemin)
        if en_trop:
            raise Faute(f"{pixel(min(en_trop))} est rouge, mais il n'est pas sur le chemin direct.")

    def controler_le_reste(self) -> None:
        lignes = self.laby.texte().splitlines()
        for case, couleur in self.couleurs.items():
            ligne, colonne = case
            if lignes[ligne][colonne] == "*":
                if couleur != NOIR:
                    raise Faute(f"{pixel(case)} est un mur : il doit rester noir.")
            elif couleur not in (BLANC, ROUGE) and not est_gris(couleur):
                raise Faute(f"{pixel(case)} n'est ni rouge, ni gris, ni resté blanc.")

    def controler_le_gris(self) -> None:
        if not self.grises and len(self.couleurs) > PIXELS_SANS_DETOUR:
            raise Faute("aucune case visitée n'est grise, par exemple (128, 128, 128).")
        isolees = self.grises_isolees()
        if isolees:
            raise Faute(f"{pixel(min(isolees))} est gris, mais aucune case visitée n'y mène.")

    def grises_isolees(self) -> set[Case]:
        """Celles qu'on n'atteint pas en partant du chemin rouge, de case grise en case grise."""
        grille = grille_de(self.laby)
        isolees = set(self.grises)
        a_explorer = list(self.rouges)
        while a_explorer:
            for voisine in isolees.intersection(cases_autour(a_explorer.pop())):
                if grille.symbole(voisine) != "*":
                    isolees.remove(voisine)
                    a_explorer.append(voisine)
        return isolees


def faire_resoudre(
    examinateur: Examinateur, laby: Labyrinthe, image: Image.Image, rappel: Rappel | None = None
) -> Reponse:
    taille = image.size  # lue d'avance, car l'élève peut modifier l'image qu'il reçoit
    rendue = obtenir_une_image(examinateur, "resoudre_image", [image], rappel=rappel)
    if rendue.mode != "RGB":
        raise Faute(f'l\'image renvoyée est en mode {rendue.mode}.\nUtilisez convert("RGB").')
    if rendue.size != taille:
        raise Faute("l'image renvoyée n'a pas la taille de l'image reçue.")
    return Reponse(laby, rendue)


def controler_les_modes(examinateur: Examinateur, laby: Labyrinthe) -> None:
    for mode in AUTRES_MODES:
        image = image_de(laby.texte()).convert(mode)
        try:
            faire_resoudre(examinateur, laby, image).controler_le_chemin()
        except Faute as faute:
            raise Faute(f"avec une image en mode {mode}, {faute}") from None


def controler_le_deuxieme_appel(examinateur: Examinateur, laby: Labyrinthe) -> None:
    """Le premier appel reçoit le même labyrinthe, vu dans un miroir."""
    image = image_de(examinateur.essai.texte)
    try:
        reponse = faire_resoudre(examinateur, laby, ImageOps.mirror(image), lambda: [image])
        reponse.controler_le_chemin()
    except Faute as faute:
        raise Faute(AU_DEUXIEME_APPEL.format(faute)) from None


def juger_la_reponse(examinateur: Examinateur, reponse: Reponse) -> None:
    examinateur.observations.trace = sorted(reponse.rouges)[:TRACE_MAX]
    if not examinateur.controler(examinateur.essai.serie, reponse.controler_le_chemin):
        chemin = set(reponse.laby.plus_court_chemin() or ())
        examinateur.observations.progres = ressemblance(chemin, reponse.rouges)
        return
    if examinateur.merite_un_rappel:
        serie = examinateur.essai.serie
        examinateur.controler(serie, controler_le_deuxieme_appel, examinateur, reponse.laby)
    examinateur.observations.bilan = (
        f"Votre recherche visite {len(reponse.rouges) + len(reponse.grises)} cases "
        f"(le chemin seul : {len(reponse.rouges)})."
    )
    examinateur.controler("intact", reponse.controler_le_reste)
    examinateur.controler("gris", reponse.controler_le_gris)
    if examinateur.essai.nom == IMAGE_DU_TEST_DES_MODES:
        examinateur.controler("modes", controler_les_modes, examinateur, reponse.laby)


def juger(examinateur: Examinateur) -> None:
    essai = examinateur.essai
    try:
        reponse = faire_resoudre(examinateur, Labyrinthe(essai.texte), image_de(essai.texte))
    except Faute as faute:
        examinateur.noter(essai.serie, str(faute))
    else:
        juger_la_reponse(examinateur, reponse)
    joindre(examinateur, image_de(essai.texte))
