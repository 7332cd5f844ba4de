"""Refait les images du cours et le film du README : python docs/illustrer.py

Suivi de numéros d'exercices, comme 24-29, il ne refait que leur parcours.
"""

from __future__ import annotations

import random
import runpy
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageChops

RACINE = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(RACINE))

import labyrinthe
from labyrinthe_outils.commun.porte import Journal
from labyrinthe_outils.execution.observation import observer
from labyrinthe_outils.exercice.cours import COURS, choisir
from labyrinthe_outils.exercice.familles import dedales
from labyrinthe_outils.exercice.modele import Exercice
from labyrinthe_outils.import_image.masques import plein_si
from labyrinthe_outils.rendu import (
    film,
    filmer,
    personnages,
)
from labyrinthe_outils.rendu.toiles.pillow import ToilePillow
from labyrinthe_outils.verification.images.souris import image_de

CORRECTIONS = RACINE / "corrections"
CARTES = {6: "mon_laby.txt", 7: "marais.txt", 8: "ville.txt", 9: "duplex.txt"}
DOSSIER_DU_GENERATEUR = COURS[9].dossier
DOSSIER_DE_LA_SOURIS = COURS[10].dossier
COTE_D_UNE_FIGURINE = 48
INTERVALLE = 24  # entre deux images alignées


def journal_de(exercice: Exercice) -> Journal:
    """Ce que montre la correction ; si elle n'écrit qu'un fichier, le chemin qu'elle y trace."""
    if exercice.numero not in CARTES:
        return filmer.journal_a_filmer(filmer.executer(exercice.exiger_le_corrige()).journaux)
    laby = labyrinthe.Labyrinthe.lire(exercice.dossier / CARTES[exercice.numero])
    with observer() as regie:
        labyrinthe.suivre(labyrinthe.load(laby).plus_court_chemin() or [])
        labyrinthe.fin()
    return regie.journaux[0]


def parcours(exercices: Sequence[Exercice]) -> None:
    for exercice in exercices:
        if exercice.dossier not in (DOSSIER_DU_GENERATEUR, DOSSIER_DE_LA_SOURIS):
            camera = film.Camera(journal_de(exercice), largeur=820, hauteur_max=380)
            camera.derniere_image().save(exercice.dossier / "attendu.png", optimize=True)


def detourer(image: Image.Image) -> None:
    """Rend le blanc transparent."""
    blanc = plein_si(ImageChops.invert(image).convert("L"), lambda niveau: niveau == 0)
    image.putalpha(ImageChops.invert(blanc))


def figurines() -> None:
    for nom, dessiner in (("souris.png", personnages.souris), ("fromage.png", personnages.fromage)):
        toile = ToilePillow(COTE_D_UNE_FIGURINE, COTE_D_UNE_FIGURINE, "#ffffff", finesse=8)
        dessiner(personnages.Croquis(toile, 0, 0, COTE_D_UNE_FIGURINE))
        image = toile.rendre()
        detourer(image)
        image.save(CORRECTIONS / nom)
        shutil.copy(CORRECTIONS / nom, DOSSIER_DU_GENERATEUR)


def agrandir(image: Image.Image, echelle: int) -> Image.Image:
    return image.resize((image.width * echelle, image.height * echelle), Image.Resampling.NEAREST)


def aligner(images: list[Image.Image]) -> Image.Image:
    pas = images[0].width + INTERVALLE
    hauteur = max(image.height for image in images)
    bande = Image.new("RGB", (pas * len(images) - INTERVALLE, hauteur), "white")
    for rang, image in enumerate(images):
        bande.paste(image, (rang * pas, (hauteur - image.height) // 2))
    return bande


def generateur() -> None:
    modele = runpy.run_path(str(CORRECTIONS / "10_generateur.py"))
    random.seed(5)
    image = modele["creer_grille"](11, 9)
    etapes = [agrandir(image, 8)]
    modele["creuser"](image, 11, 9)
    etapes.append(agrandir(image, 8))
    portes = [modele["ouvrir"](image, y) for y in (0, image.height - 1)]
    etapes += [agrandir(image, 8), modele["decorer"](image, *portes)]
    aligner(etapes).save(DOSSIER_DU_GENERATEUR / "attendu.png")


def souris() -> None:
    dossier = DOSSIER_DE_LA_SOURIS
    modele = runpy.run_path(str(CORRECTIONS / "11_souris.py"))
    petit = image_de(dedales.ouvert(15, 10, 3))
    resolu = modele["resoudre_image"](petit)
    petit.save(dossier / "petit.png")
    resolu.save(dossier / "petit_resolu.png")
    image_de(dedales.ouvert(200, 150, 1)).save(dossier / "interminable.png")
    aligner([agrandir(petit, 12), agrandir(resolu, 12)]).save(dossier / "attendu.png")


def tout_refaire() -> None:
    parcours(COURS)
    figurines()
    generateur()
    souris()
    filmer.filmer(
        RACINE / "exemples" / "en_largeur.py",
        RACINE / "docs" / "images" / "recherche.gif",
        ["case", "file", "distance"],
    )


if __name__ == "__main__":
    if sys.argv[1:]:
        parcours(choisir(",".join(sys.argv[1:])))
    else:
        tout_refaire()
