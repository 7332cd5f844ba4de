"""Juge resoudre_image() : le chemin en rouge, les cases visitées en gris, le reste intact."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path

from PIL import Image

from labyrinthe import Labyrinthe
from labyrinthe_outils.commun.porte import Case, grille_de
from labyrinthe_outils.execution.programme import Appel, Resultat
from labyrinthe_outils.exercice.generation import cases_autour
from labyrinthe_outils.exercice.modele import FOURNIS, Exercice
from labyrinthe_outils.verification.essai_en_cours import Controle
from labyrinthe_outils.verification.essais import DELAI_MAX, Essai
from labyrinthe_outils.verification.fautes import Echec
from labyrinthe_outils.verification.images.pixels import (
    EssaiEnImages,
    en_base_64,
    murs_et_libres,
    point,
)

ROUGE = bytes([255, 0, 0])
NOIR = bytes([0, 0, 0])
BLANC = bytes([255, 255, 255])
OCTETS_PAR_PIXEL = 3
ECART_D_UN_GRIS = 20  # au plus, entre son rouge, son vert et son bleu

PIXELS_SANS_DETOUR = 10_000  # jusque-là, une recherche chanceuse peut n'avoir rien à griser
TRACE_MAX = 5000  # cases rouges montrées dans un contre-exemple
AUTRES_MODES = ("1", "L", "P", "RGBA")
IMAGES_FOURNIES = ("petit.png", "interminable.png")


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


def echec_en(case: Case, code: str) -> Echec:
    ligne, colonne = case
    return Echec(code, case=case, point=point(colonne, ligne))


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
            raise Echec("sans_rouge")
        for case in chemin:
            if case not in self.rouges:
                raise echec_en(case, "pas_rouge")
        en_trop = self.rouges.difference(chemin)
        if en_trop:
            raise echec_en(min(en_trop), "rouge_en_trop")

    def controler_le_reste(self) -> None:
        lignes = self.laby.texte().splitlines()
        for case, couleur in self.couleurs.items():
            ligne, colonne = case
            if lignes[ligne][colonne] == "*":
                if couleur != NOIR:
                    raise echec_en(case, "mur_repeint")
            elif couleur not in (BLANC, ROUGE) and not est_gris(couleur):
                raise echec_en(case, "autre_couleur")

    def controler_le_gris(self) -> None:
        if not self.grises and len(self.couleurs) > PIXELS_SANS_DETOUR:
            raise Echec("sans_gris")
        isolees = self.grises_isolees()
        if isolees:
            raise echec_en(min(isolees), "gris_isole")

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


class Souris(EssaiEnImages):
    fonction = "resoudre_image"
    mode = "RGB"  # celui de l'image que reçoit l'élève

    @classmethod
    def essais_fournis(cls, exercice: Exercice) -> list[Essai]:
        return [
            Essai(FOURNIS, nom, texte_de(exercice.dossier / nom), secondes=DELAI_MAX)
            for nom in IMAGES_FOURNIES
        ]

    def controles_du_genre(self) -> list[Controle]:
        return [
            Controle("intact", self.intact, [self.reponse]),
            Controle("gris", self.gris, [self.reponse]),
            Controle("modes", self.modes, [self.reponse], self.essai.nom == IMAGES_FOURNIES[0]),
        ]

    def appel(self, essai: Essai) -> Appel:
        image = image_de(essai.texte).convert(self.mode)
        return Appel(lambda definitions: definitions[self.fonction](image))

    def controler(self, resultat: Resultat) -> None:
        image = self.image_de(resultat)
        if image.mode != "RGB":
            raise Echec("mauvais_mode", mode=image.mode)
        if image.size != (self.laby.nb_colonnes, self.laby.nb_lignes):
            raise Echec("autre_taille")
        rendue = self.rendue = Reponse(self.laby, image)
        self.illustration.trace = sorted(rendue.rouges)[:TRACE_MAX]
        rendue.controler_le_chemin()
        self.chiffrer("visitees", len(rendue.rouges) + len(rendue.grises), len(rendue.rouges))

    def intact(self) -> None:
        self.rendue.controler_le_reste()

    def gris(self) -> None:
        self.rendue.controler_le_gris()

    def modes(self) -> None:
        for mode in AUTRES_MODES:
            self.mode = mode
            try:
                self.controler(self.executer([self.essai]))
            except Echec as echec:
                raise Echec("autre_mode", cause=echec.faute, mode=mode) from None
        self.mode = "RGB"

    def ajouter_au_rejeu(self, essai: Essai, nom: str) -> None:
        self.illustration.fichiers[f"{nom}.png"] = en_base_64(
            image_de(essai.texte).convert(self.mode)
        )
        appel = f'resoudre_image(Image.open("{nom}.png")).show()'
        self.illustration.rejeu += ["from PIL import Image", appel]
