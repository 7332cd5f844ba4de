"""Prépare la batterie d'essais d'un exercice : la même pour tous les élèves."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from labyrinthe import ErreurLabyrinthe, Labyrinthe
from labyrinthe_outils.dependances import exiger_pillow
from labyrinthe_outils.verification.modele import (
    CHEMIN,
    DELAI_ORDINAIRE,
    FOURNIS,
    GENERATEUR,
    HASARD,
    IMPOSSIBLE,
    MARCHE,
    SOURIS,
    Essai,
    Exercice,
    Tirage,
)

ESSAIS_PAR_TAILLE = 4
GRAINES_DES_ESSAIS = range(100, 140)
GRAINES_DES_CONTRE_EXEMPLES = range(60)

DELAI_D_UNE_GRANDE_IMAGE = 15  # secondes
CASES_PAR_SECONDE = 1000  # un grand labyrinthe donne droit à plus de temps

TIRAGES_FOURNIS = (Tirage(40, 20, graine=0), Tirage(75, 50, graine=0))
IMAGES_FOURNIES = ("petit.png", "interminable.png")
# Ces labyrinthes ont des boucles : à l'exercice 4, une méthode correcte peut s'y perdre.
NON_JUGES = {("04_main_droite", "mon_laby.txt"), ("04_main_droite", "laby_exemple.txt")}


def par_taille(essais: Iterable[Essai]) -> list[Essai]:
    return sorted(essais, key=lambda essai: essai.taille)


def essai_du_generateur(serie: str, tirage: Tirage, delai: float) -> Essai:
    nom = f"{tirage.largeur} x {tirage.hauteur} cellules"
    return Essai(serie, nom, tirage=tirage, delai=delai)


def essai_de_la_souris(image: Path) -> Essai:
    from labyrinthe_outils.verification.juge_souris import texte_de  # demande Pillow

    return Essai(FOURNIS, image.name, texte_de(image), delai=DELAI_D_UNE_GRANDE_IMAGE)


def est_a_juger(fichier: Path) -> bool:
    if fichier.name.startswith((".", "contre_exemple", "solution")):
        return False
    if (fichier.parent.name, fichier.name) in NON_JUGES:
        return False
    return fichier.suffix.lower() == ".txt"


class Batterie:
    """Tous les essais d'un exercice : les labyrinthes fournis, puis ceux tirés au hasard."""

    def __init__(self, exercice: Exercice) -> None:
        if exercice.en_images:
            exiger_pillow()
        self.exercice = exercice
        self.tailles = exercice.famille.tailles if exercice.famille else ()
        self.essais = par_taille(self.fournis()) + list(self.au_hasard())
        self.candidats_deja_tires: dict[tuple[int, int], list[Essai]] = {}

    def fournis(self) -> list[Essai]:
        dossier = self.exercice.dossier
        if self.exercice.juge == GENERATEUR:
            return [
                essai_du_generateur(FOURNIS, tirage, DELAI_D_UNE_GRANDE_IMAGE)
                for tirage in TIRAGES_FOURNIS
            ]
        if self.exercice.juge == SOURIS:
            return [essai_de_la_souris(dossier / nom) for nom in IMAGES_FOURNIES]
        fichiers = [fichier for fichier in sorted(dossier.iterdir()) if est_a_juger(fichier)]
        if not fichiers:
            raise ErreurLabyrinthe(f"le dossier {dossier} ne contient aucun labyrinthe en .txt.")
        return [self.lire(fichier) for fichier in fichiers]

    def lire(self, fichier: Path) -> Essai:
        laby = Labyrinthe.lire(fichier)
        serie = FOURNIS if laby.plus_court_chemin() else IMPOSSIBLE
        if serie == IMPOSSIBLE and self.exercice.juge == MARCHE:
            raise ErreurLabyrinthe(f"on ne peut pas sortir de {fichier}.\nCorrigez-le ou ôtez-le.")
        delai = DELAI_ORDINAIRE + laby.nb_lignes * laby.nb_colonnes / CASES_PAR_SECONDE
        return Essai(serie, fichier.name, laby.texte(), delai=delai)

    def au_hasard(self) -> Iterator[Essai]:
        """Quelques essais par taille ; s'il faut un chemin, un sans solution une fois sur deux."""
        for rang, (largeur, hauteur) in enumerate(self.tailles):
            yield from islice(self.de_la_serie(HASARD, largeur, hauteur), ESSAIS_PAR_TAILLE)
            if self.exercice.juge == CHEMIN and rang % 2 == 1:
                yield from islice(self.de_la_serie(IMPOSSIBLE, largeur, hauteur), 1)

    def de_la_serie(self, serie: str, largeur: int, hauteur: int) -> Iterator[Essai]:
        for essai in self.tirer(largeur, hauteur, GRAINES_DES_ESSAIS):
            if essai.serie == serie:
                yield essai

    def tirer(self, largeur: int, hauteur: int, graines: range) -> Iterator[Essai]:
        """Un essai par graine, sauf si son labyrinthe ne convient pas ou est déjà sorti."""
        famille = self.exercice.famille
        assert famille
        deja_vus = set()
        for graine in graines:
            if famille.tirer is None:
                yield essai_du_generateur(HASARD, Tirage(largeur, hauteur, graine), DELAI_ORDINAIRE)
                continue
            texte = famille.tirer(largeur, hauteur, graine)
            if texte and texte not in deja_vus:
                deja_vus.add(texte)
                yield Essai(self.serie_de(texte), "un labyrinthe tiré au hasard", texte)

    def serie_de(self, texte: str) -> str:
        """Seules les familles des exercices de chemin ont des labyrinthes sans solution."""
        if self.exercice.juge == CHEMIN and not Labyrinthe(texte).plus_court_chemin():
            return IMPOSSIBLE
        return HASARD

    def plus_petits_que(self, essai: Essai) -> Iterator[Essai]:
        """Les candidats au contre-exemple, par taille croissante."""
        for largeur, hauteur in self.tailles:
            candidats = self.candidats(largeur, hauteur)
            plus_petits = [candidat for candidat in candidats if candidat.taille < essai.taille]
            if not plus_petits:
                return
            yield from plus_petits

    def candidats(self, largeur: int, hauteur: int) -> list[Essai]:
        """Ils ne sont tirés qu'au besoin, et une seule fois pour toute une classe."""
        if (largeur, hauteur) not in self.candidats_deja_tires:
            essais = self.tirer(largeur, hauteur, GRAINES_DES_CONTRE_EXEMPLES)
            self.candidats_deja_tires[largeur, hauteur] = par_taille(essais)
        return self.candidats_deja_tires[largeur, hauteur]
