"""Juge resoudre_image() : le chemin en rouge, les cases visitées en gris, le reste intact."""

from __future__ import annotations

from pathlib import Path

from PIL import Image

from labyrinthe import Case, Labyrinthe
from labyrinthe_outils.verification.epreuve import Epreuve
from labyrinthe_outils.verification.modele import Faute
from labyrinthe_outils.verification.pixels import joindre, obtenir_une_image

FONCTION = "resoudre_image"
ROUGE, NOIR, BLANC = b"\xff\0\0", b"\0\0\0", b"\xff\xff\xff"


def texte_de(fichier: Path) -> str:
    """Le texte d'un labyrinthe d'un pixel par case, ouvert en haut et en bas."""
    with Image.open(fichier) as image:
        cases = image.convert("L").tobytes().translate(b"*" * 128 + b" " * 128).decode()
        lignes = [cases[i : i + image.width] for i in range(0, len(cases), image.width)]
    lignes[0], lignes[-1] = lignes[0].replace(" ", "D"), lignes[-1].replace(" ", "A")
    return "\n".join(lignes) + "\n"


def image_de(texte: str) -> Image.Image:
    lignes = texte.splitlines()
    clartes = bytes(0 if case == "*" else 255 for case in "".join(lignes))
    return Image.frombytes("L", (len(lignes[0]), len(lignes)), clartes).convert("RGB")


def pixel(case: Case) -> str:
    return f"le pixel (x={case[1]}, y={case[0]})"


class Reponse:
    """L'image rendue par l'élève, pixel par pixel."""

    def __init__(self, epreuve: Epreuve, laby: Labyrinthe, image: Image.Image) -> None:
        self.laby, self.taille = laby, image.size
        rendue = obtenir_une_image(epreuve, FONCTION, [image])
        if rendue.mode != "RGB":
            raise Faute(f'l\'image renvoyée est en mode {rendue.mode}.\nUtilisez convert("RGB").')
        if rendue.size != self.taille:
            raise Faute("l'image renvoyée n'a pas la taille de l'image reçue.")
        octets = rendue.tobytes()
        self.couleurs = {
            divmod(k // 3, rendue.width): octets[k : k + 3] for k in range(0, len(octets), 3)
        }
        self.rouges = {case for case, couleur in self.couleurs.items() if couleur == ROUGE}
        self.grises = {case for case, couleur in self.couleurs.items() if est_gris(couleur)}

    def controler_le_chemin(self) -> None:
        chemin = self.laby.plus_court_chemin() or []
        if not self.rouges:
            raise Faute("aucun pixel n'est rouge (255, 0, 0).")
        for case in (case for case in chemin if case not in self.rouges):
            raise Faute(f"{pixel(case)} est sur le chemin, mais il n'est pas rouge.")
        for case in sorted(self.rouges.difference(chemin)):
            raise Faute(f"{pixel(case)} est rouge, mais il n'est pas sur le chemin direct.")

    def controler_le_reste(self) -> None:
        lignes = self.laby.texte().splitlines()
        for (i, j), couleur in self.couleurs.items():
            if lignes[i][j] == "*" and couleur != NOIR:
                raise Faute(f"{pixel((i, j))} est un mur : il doit rester noir.")
            if lignes[i][j] != "*" and couleur not in (BLANC, ROUGE) and not est_gris(couleur):
                raise Faute(f"{pixel((i, j))} n'est ni rouge, ni gris, ni resté blanc.")

    def controler_le_gris(self) -> None:
        if not self.grises and len(self.couleurs) > 10_000:  # sinon, la chance peut suffire
            raise Faute("aucune case visitée n'est grise, par exemple (128, 128, 128).")
        isolees, reliees = set(self.grises), list(self.rouges)
        for case in reliees:
            voisines = isolees.intersection(self.laby.voisins(case))
            isolees -= voisines
            reliees += voisines
        for case in sorted(isolees):
            raise Faute(f"{pixel(case)} est gris, mais aucune case visitée n'y mène.")


def est_gris(couleur: bytes) -> bool:
    return max(couleur) - min(couleur) <= 20 and couleur not in (NOIR, BLANC)


def controler_les_modes(epreuve: Epreuve, laby: Labyrinthe) -> None:
    for mode in ("1", "L", "P", "RGBA"):
        try:
            Reponse(epreuve, laby, image_de(laby.texte()).convert(mode)).controler_le_chemin()
        except Faute as faute:
            raise Faute(f"avec une image en mode {mode}, {faute}") from None


def juger(epreuve: Epreuve) -> None:
    essai, laby = epreuve.essai, Labyrinthe(epreuve.essai.texte)
    try:
        reponse = Reponse(epreuve, laby, image_de(essai.texte))
    except Faute as faute:
        epreuve.noter(essai.serie, str(faute))
    else:
        if epreuve.controler(essai.serie, reponse.controler_le_chemin):
            epreuve.controler("intact", reponse.controler_le_reste)
            epreuve.controler("gris", reponse.controler_le_gris)
            if essai.nom == "petit.png":
                epreuve.controler("modes", controler_les_modes, epreuve, laby)
        epreuve.constat.trace = sorted(reponse.rouges)[:5000]
    joindre(epreuve, image_de(essai.texte))
