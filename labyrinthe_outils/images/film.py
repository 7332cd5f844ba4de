"""Rejoue le journal d'un script en GIF, ou en garde la dernière image."""

from __future__ import annotations

import math
import os
import sys
import textwrap
from pathlib import Path
from typing import BinaryIO

from PIL import Image

import labyrinthe
from labyrinthe import (
    BLANC,
    PAPIER,
    ROUGE_PALE,
    UNE_ACTION,
    Cadrage,
    ErreurLabyrinthe,
    Etat,
    Journal,
    Scene,
    Style,
    avertir,
    dessiner_entete,
    rvb,
)  # fmt: skip
from labyrinthe_outils.execution.explications import phrase
from labyrinthe_outils.execution.garde_fous import Chronometre
from labyrinthe_outils.execution.programme import Programme, Resultat, faute_de_syntaxe
from labyrinthe_outils.fichiers import lire_script, ouvrir_sortie
from labyrinthe_outils.images.gif import Gif
from labyrinthe_outils.images.toile import ToilePillow

LARGEUR, HAUTEUR_MAX, ENTETE = 960, 620, 56
CENTIEMES_PAR_IMAGE, IMAGES_PAR_ACTION, IMAGES_MAX = 5, 3, 360
DELAI = 20


class Camera:
    def __init__(
        self,
        journal: Journal,
        erreur: str = "",
        largeur: int = LARGEUR,
        hauteur_max: int = HAUTEUR_MAX,
    ) -> None:
        self.etat, self.largeur = Etat(journal), largeur
        volets = Cadrage(self.etat, largeur, hauteur_max, 1, False).volets.values()
        haut = min(y.origine for _, y in volets)
        bas = max(y.origine + y.longueur for _, y in volets)
        self.hauteur = min(hauteur_max, bas - haut + 70 * len({y.origine for _, y in volets}))
        self.entete = ToilePillow(largeur, ENTETE, BLANC)
        self.toile = ToilePillow(largeur, self.hauteur, PAPIER)
        self.cadrer()
        self.message = [t for ligne in erreur.splitlines() for t in textwrap.wrap(ligne, 100)][:4]
        self.taille = largeur, ENTETE + self.hauteur + (24 * len(self.message) + 16) * bool(erreur)

    def cadrer(self) -> None:
        cadrage = Cadrage(self.etat, self.largeur, self.hauteur, 1, False)
        self.scene = Scene(self.toile, self.etat, cadrage, brouillard=False)

    def image(self, rang: int, reste: float = 0, derniere: bool = False) -> Image.Image:
        self.etat.rejouer(rang)
        if not self.scene.cadrage.convient(self.etat.case):
            self.cadrer()
        self.scene.dessiner(reste)
        dessiner_entete(self.entete, self.etat, self.largeur, 1, en_pause=False)
        image = Image.new("RGB", self.taille, PAPIER)
        image.paste(self.entete.rendre())
        image.paste(self.toile.rendre(), (0, ENTETE))
        if derniere and self.message:
            bandeau = ToilePillow(self.largeur, image.height - ENTETE - self.hauteur, ROUGE_PALE)
            for k, ligne in enumerate(self.message):
                bandeau.texte(20, 20 + 24 * k, ligne, Style(16), "w")
            image.paste(bandeau.rendre(), (0, ENTETE + self.hauteur))
        return image

    def derniere_image(self) -> Image.Image:
        return self.image(len(self.etat.journal), derniere=True)


def nuancier(journal: Journal) -> list[bytes]:
    """Les couleurs de la fenêtre, celles de l'élève, et des mélanges pour les bords lissés."""
    m = labyrinthe
    encres = (m.ENCRE, m.GRIS, m.BLEU, m.VERT, m.ORANGE, m.BRUN, m.ROUGE, m.VIOLET, m.GRIS_CLAIR)
    unies = (
        *encres,
        BLANC,
        PAPIER,
        ROUGE_PALE,
        m.GRIS_PALE,
        "#ef4444",
        "#1e3a8a",
        "#0f766e",
        "#22c55e",
    )
    couleurs = [rvb(couleur) for couleur in (*unies, *m.SOLS.values())]
    peintes = sorted(set(journal.couleurs) - {m.SANS_COULEUR})
    couleurs += [c.to_bytes(3, "big") for c in peintes[:: len(peintes) // 150 + 1]]
    for encre in encres:
        couleurs += [bytes(c + (255 - c) * k // 7 for c in rvb(encre)) for k in range(1, 7)]
    return list(dict.fromkeys(couleurs))


def tourner(camera: Camera, fichier: BinaryIO) -> None:
    journal = camera.etat.journal
    total = sum(1 for _ in UNE_ACTION.finditer(journal.faits))
    images = min(IMAGES_MAX, IMAGES_PAR_ACTION * total)
    gif = Gif(fichier, camera.taille, nuancier(journal))
    gif.ajouter(camera.image(0), 80)
    actions, jouees, rang = UNE_ACTION.finditer(journal.faits), 0, 0
    for numero in range(1, images):
        instant = numero * total / images
        while jouees < instant:
            jouees, rang = jouees + 1, next(actions).end()
        gif.ajouter(camera.image(rang, math.ceil(instant) - instant), CENTIEMES_PAR_IMAGE)
    gif.ajouter(camera.derniere_image(), 250)
    gif.terminer()


def executer(script: Path) -> Resultat:
    source = lire_script(script)
    faute = faute_de_syntaxe(source, script.name)
    if faute:
        raise ErreurLabyrinthe(f"{script.name}, {faute}")
    sys.path.insert(0, os.path.abspath(script.parent))
    try:
        resultat = Programme(source, os.path.abspath(script), Chronometre(2)).lancer(DELAI)
    finally:
        del sys.path[0]
    if isinstance(resultat.erreur, SystemExit):
        resultat.erreur = None
    if not resultat.journaux:
        cause = resultat.explication or "le programme n'appelle pas load()."
        raise ErreurLabyrinthe(f"rien à filmer dans {script.name} : {cause}")
    return resultat


def filmer(script: Path, sortie: Path) -> None:
    resultat = executer(script)
    journal = next((j for j in reversed(resultat.journaux) if j), resultat.journaux[-1])
    camera = Camera(journal, phrase(resultat.explication))
    with ouvrir_sortie(sortie) as fichier:
        if sortie.suffix.lower() == ".png":
            camera.derniere_image().save(fichier, "PNG")
        else:
            tourner(camera, fichier)
    if resultat.erreur:
        avertir(f"le film s'arrête sur une erreur, {resultat.explication}")
