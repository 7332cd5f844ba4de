"""La solution d'une image : son texte, sa peinture, et ce que la lecture a dû choisir."""

from __future__ import annotations

from typing import NamedTuple

from PIL import Image, PngImagePlugin

from labyrinthe_outils.commun.png_a_texte import CLE_DU_DESSIN, RESOLU
from labyrinthe_outils.import_image.axe import Exploration, explorer
from labyrinthe_outils.import_image.lignes import en_colonnes, sans_repetition
from labyrinthe_outils.import_image.masques import Pixel, est_vide
from labyrinthe_outils.import_image.peinture import peindre
from labyrinthe_outils.import_image.quadrillage import quadriller
from labyrinthe_outils.import_image.releve import Releve, relever
from labyrinthe_outils.import_image.vraisemblance import a_des_murs_et_des_couloirs, refus

LIEUX = (
    ("en haut à gauche", "en haut", "en haut à droite"),
    ("à gauche", "au centre", "à droite"),
    ("en bas à gauche", "en bas", "en bas à droite"),
)


class Solution(NamedTuple):
    image: Image.Image
    releve: Releve
    exploration: Exploration

    def texte(self) -> str:
        """Avec son chemin. Sans quadrillage, il a une case par pixel, moins les répétitions."""
        releve = self.releve
        # Un PNG de « generer », aux murs épais, ouvert et sans filet, doit garder le même texte.
        epais = releve.passage > 1 and not releve.gabarit.a_des_murs_fins
        par_pixels = epais and releve.portes and not releve.a_des_filets
        quadrillage = None if par_pixels else quadriller(releve.murs, releve.gabarit)
        grille = quadrillage.grille(self.bouts()) if quadrillage and not quadrillage.ecart else None
        if grille and grille.meilleur_chemin():
            return grille.ecrire(grille.meilleur_chemin())
        lignes = self.exploration.grille.ecrire(self.exploration.chemin).splitlines()
        colonnes = en_colonnes(sans_repetition(lignes))
        return "\n".join(en_colonnes(sans_repetition(colonnes))) + "\n"

    def peinte(self) -> Image.Image:
        image = self.image.copy()
        peindre(image, self.releve, self.exploration)
        image.info["pnginfo"] = annexe = PngImagePlugin.PngInfo()
        annexe.add_text(CLE_DU_DESSIN, RESOLU)  # un kit n'emporte pas une telle image
        return image

    def avis(self) -> list[str]:
        releve = self.releve
        depart, arrivee = map(self.situer, self.bouts())
        bout = "la marque" if releve.marques else "l'ouverture"
        avis = [f"le départ est {bout} {depart}, et l'arrivée celle {arrivee}."]
        if len(releve.decor) == 1:
            avis.append("le labyrinthe est ouvert : sa marque de couleur ne compte pas.")
        elif releve.decor:
            nombre = "deux" if len(releve.decor) == 2 else len(releve.decor)
            avis.append(
                f"le labyrinthe est ouvert : ses {nombre} marques de couleur ne comptent pas."
            )
        if not est_vide(releve.pales):
            pales = [(x, y) for y, x in self.exploration.chemin if releve.pales.getpixel((x, y))]
            if pales:
                lieu = self.situer(pales[0])
                avis.append(f"le chemin traverse un trait pâle {lieu}. Si c'est un mur, foncez-le.")
        return avis

    def bouts(self) -> list[Pixel]:
        chemin = self.exploration.chemin
        centres = [marque.centre for marque in self.releve.marques]
        return centres or [(x, y) for y, x in (chemin[0], chemin[-1])]

    def situer(self, pixel: Pixel) -> str:
        x, y = pixel
        cadre = self.releve.cadre
        rangee = LIEUX[len(LIEUX) * y // cadre.hauteur]
        lieu = rangee[len(rangee) * x // cadre.largeur]
        return f"{lieu} (x = {cadre.gauche + x}, y = {cadre.haut + y})"


def resoudre(image: Image.Image, nom: str) -> Solution | None:
    """None s'il n'y a pas de chemin."""
    releve = relever(image, nom)
    exploration = explorer(releve)
    if exploration:
        return Solution(image, releve, exploration)
    # Deux portes que rien ne relie ne prouvent rien : un N ou un histogramme les a aussi.
    if releve.portes and not a_des_murs_et_des_couloirs(releve.murs, releve.gabarit, []):
        raise refus(nom)
    return None
