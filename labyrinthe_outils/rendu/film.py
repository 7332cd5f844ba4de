"""Rejoue le journal d'un script en GIF, ou en garde la dernière image."""

from __future__ import annotations

import math
import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO

from PIL import Image

from labyrinthe_outils.commun.fichiers import ouvrir_sortie
from labyrinthe_outils.commun.porte import (
    Charte,
    Etat,
    Journal,
    Style,
    creer_scene,
    dessiner_entete,
)
from labyrinthe_outils.rendu.gif import Gif
from labyrinthe_outils.rendu.portrait import hauteur_utile
from labyrinthe_outils.rendu.toiles.memoire import octets_de
from labyrinthe_outils.rendu.toiles.pillow import ToilePillow

LARGEUR = 960
HAUTEUR_MAX = 620
ENTETE = 56

CARACTERES_PAR_LIGNE = 100  # dans le bandeau d'une erreur
LIGNES_MAX = 4
INTERLIGNE = 24
MARGE_DU_BANDEAU = 8

IMAGES_PAR_ACTION = 3
IMAGES_MAX = 360
CENTIEMES_PAR_IMAGE = 5
CENTIEMES_AU_DEBUT = 80
CENTIEMES_A_LA_FIN = 250

ENCRES = (
    Charte.ENCRE,
    Charte.GRIS,
    Charte.BLEU,
    Charte.VERT,
    Charte.ORANGE,
    Charte.BRUN,
    Charte.ROUGE,
    Charte.VIOLET,
    Charte.BRIQUE,
    Charte.FRAMBOISE,
    Charte.CANARD,
    Charte.GRIS_CLAIR,
)
APLATS = (
    Charte.BLANC,
    Charte.PAPIER,
    Charte.ROUGE_PALE,
    Charte.GRIS_PALE,
    Charte.ROUGE_VIF,
    Charte.BLEU_NUIT,
    Charte.VERT_VIF,
    Charte.OR,
    Charte.BOIS,
    Charte.BRUME,
)
COULEURS_DE_L_ELEVE_MAX = 60
NUANCES_PAR_ENCRE = 7


def couper_en_lignes(erreur: str) -> list[str]:
    lignes = []
    for paragraphe in erreur.splitlines():
        lignes += textwrap.wrap(paragraphe, CARACTERES_PAR_LIGNE)
    return lignes[:LIGNES_MAX]


def bandeau(lignes: list[str], largeur: int) -> Image.Image:
    """Le message d'une erreur, à mettre sous le labyrinthe."""
    toile = ToilePillow(largeur, INTERLIGNE * len(lignes) + 2 * MARGE_DU_BANDEAU, Charte.ROUGE_PALE)
    for rang, ligne in enumerate(lignes):
        y = MARGE_DU_BANDEAU + INTERLIGNE * (rang + 0.5)
        toile.texte(20, y, ligne, Style(16), "w")
    return toile.rendre()


class Camera:
    def __init__(
        self,
        journal: Journal,
        erreur: str = "",
        largeur: int = LARGEUR,
        hauteur_max: int = HAUTEUR_MAX,
        variables: Sequence[str] = (),
    ) -> None:
        self.variables = variables
        self.etat = Etat(journal)
        self.largeur = largeur
        self.hauteur = hauteur_utile(self.etat, largeur, hauteur_max)
        self.entete = ToilePillow(largeur, ENTETE, Charte.BLANC)
        self.toile = ToilePillow(largeur, self.hauteur, Charte.PAPIER)
        self.scene = creer_scene(self.toile, self.etat, (largeur, self.hauteur))
        self.bandeau: Image.Image | None = None
        hauteur_totale = ENTETE + self.hauteur
        if erreur:
            self.bandeau = bandeau(couper_en_lignes(erreur), largeur)
            hauteur_totale += self.bandeau.height
        self.taille = (largeur, hauteur_totale)

    def image(self, rang: int, part_restante: float = 0) -> Image.Image:
        self.etat.rejouer(rang)
        self.scene.dessiner(part_restante, False, self.variables)
        dessiner_entete(self.entete, self.etat, self.largeur)
        image = Image.new("RGB", self.taille, Charte.PAPIER)
        image.paste(self.entete.rendre())
        image.paste(self.toile.rendre(), (0, ENTETE))
        return image

    def derniere_image(self) -> Image.Image:
        image = self.image(len(self.etat.journal))
        if self.bandeau is not None:
            image.paste(self.bandeau, (0, ENTETE + self.hauteur))
        return image


def degrade_vers_le_blanc(encre: str) -> list[bytes]:
    nuances = []
    for rang in range(1, NUANCES_PAR_ENCRE):
        canaux = [canal + (255 - canal) * rang // NUANCES_PAR_ENCRE for canal in octets_de(encre)]
        nuances.append(bytes(canaux))
    return nuances


def couleurs_de_l_eleve(journal: Journal) -> set[str]:
    return {
        Charte.code(action.texte)
        for parcours in journal.parcours_montres()
        for action in parcours.actions_entre(0, len(parcours))
        if action.commande == "colorier" and action.texte
    }


def nuancier(journal: Journal) -> list[bytes]:
    """Les couleurs de la fenêtre, celles de l'élève, et des mélanges pour les bords lissés."""
    peintes = sorted(couleurs_de_l_eleve(journal))
    pas = len(peintes) // COULEURS_DE_L_ELEVE_MAX + 1
    fonds = [*dict.fromkeys(Charte.SOLS.values()), *peintes[::pas]]
    unies = [*ENCRES, *APLATS, *fonds, *map(Charte.quadriller, fonds)]
    couleurs = [octets_de(couleur) for couleur in unies]
    for encre in ENCRES:
        couleurs += degrade_vers_le_blanc(encre)
    return list(dict.fromkeys(couleurs))


def tourner(camera: Camera, fichier: BinaryIO) -> None:
    journal = camera.etat.journal
    total = sum(1 for _ in journal.actions_entre(0, len(journal)))
    images = min(IMAGES_MAX, IMAGES_PAR_ACTION * total)
    gif = Gif(fichier, camera.taille, nuancier(journal))
    gif.ajouter(camera.image(0), CENTIEMES_AU_DEBUT)
    actions = (rang + 1 for rang in journal.rangs_des_actions(0))
    jouees = 0
    rang = 0
    for numero in range(1, images):
        instant = numero * total / images
        while jouees < instant:
            jouees += 1
            rang = next(actions)
        gif.ajouter(camera.image(rang, math.ceil(instant) - instant), CENTIEMES_PAR_IMAGE)
    gif.ajouter(camera.derniere_image(), CENTIEMES_A_LA_FIN)
    gif.terminer()


def enregistrer(camera: Camera, sortie: Path) -> None:
    with ouvrir_sortie(sortie) as fichier:
        if sortie.suffix.lower() == ".png":
            camera.derniere_image().save(fichier, "PNG")
        else:
            tourner(camera, fichier)
