"""Prépare les essais d'un exercice : les mêmes pour tous les élèves."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from labyrinthe import ErreurLabyrinthe, Labyrinthe
from labyrinthe_outils.dependances import exiger_pillow
from labyrinthe_outils.verification.modele import FOURNIS, HASARD, IMPOSSIBLE, Essai, Exercice

TIRAGES_PAR_TAILLE = 60
# Ces labyrinthes ont des boucles : à l'exercice 4, une méthode correcte peut s'y perdre.
NON_JUGES = {("04_main_droite", "mon_laby.txt"), ("04_main_droite", "laby_exemple.txt")}


def taille(essai: Essai) -> int:
    """Le nombre de cases, qui décide quel contre-exemple est le plus petit."""
    if essai.texte[0].isdigit() and "\n" not in essai.texte:
        largeur, hauteur, _ = map(int, essai.texte.split())
        return largeur * hauteur
    return len(essai.texte) - essai.texte.count("\n") - essai.texte.count("=")


class Essais:
    def __init__(self, exercice: Exercice) -> None:
        self.exercice = exercice
        self.tirages: dict[tuple[int, int], list[Essai]] = {}
        if exercice.en_images:
            exiger_pillow()
        self.tous = [*sorted(self.fournis(), key=taille), *self.au_hasard()]

    def fournis(self) -> list[Essai]:
        dossier, juge = self.exercice.dossier, self.exercice.juge
        if juge == "generateur":
            tailles = (40, 20), (75, 50)
            return [Essai(FOURNIS, f"{n} x {m} cellules", f"{n} {m} 0", 15) for n, m in tailles]
        if juge == "souris":
            from labyrinthe_outils.verification.juge_souris import texte_de

            noms = "petit.png", "interminable.png"
            return [Essai(FOURNIS, nom, texte_de(dossier / nom), 15) for nom in noms]
        fichiers = [f for f in sorted(dossier.iterdir()) if self.est_a_juger(f)]
        if not fichiers:
            raise ErreurLabyrinthe(f"le dossier {dossier} ne contient aucun labyrinthe en .txt.")
        return [self.lire(fichier) for fichier in fichiers]

    def est_a_juger(self, fichier: Path) -> bool:
        ecarte = fichier.name.startswith((".", "contre_exemple", "solution"))
        ecarte = ecarte or (fichier.parent.name, fichier.name) in NON_JUGES
        return fichier.suffix.lower() == ".txt" and not ecarte

    def lire(self, fichier: Path) -> Essai:
        laby = Labyrinthe.lire(fichier)
        serie = FOURNIS if laby.plus_court_chemin() else IMPOSSIBLE
        if serie == IMPOSSIBLE and self.exercice.juge == "marche":
            raise ErreurLabyrinthe(f"on ne peut pas sortir de {fichier}.\nCorrigez-le ou ôtez-le.")
        return Essai(serie, fichier.name, laby.texte(), 2 + laby.nb_lignes * laby.nb_colonnes / 1e3)

    def tirer(self, largeur: int, hauteur: int, graines: range) -> Iterator[Essai]:
        assert self.exercice.famille
        juge, vus = self.exercice.juge, set()
        for graine in graines:
            texte = self.exercice.famille.tirer(largeur, hauteur, graine)
            if texte and texte not in vus:
                vus.add(texte)
                possible = juge != "chemin" or Labyrinthe(texte).plus_court_chemin()
                nom = "un labyrinthe tiré au hasard"
                nom = f"{largeur} x {hauteur} cellules" if juge == "generateur" else nom
                yield Essai(HASARD if possible else IMPOSSIBLE, nom, texte)

    def au_hasard(self) -> Iterator[Essai]:
        """Quatre essais par taille, et quelques-uns sans solution là où c'est demandé."""
        graines = range(100, 140)
        for rang, dimensions in enumerate(self.tailles):
            yield from islice((e for e in self.tirer(*dimensions, graines) if e.serie == HASARD), 4)
            if self.exercice.juge == "chemin" and rang % 2:
                impossibles = (e for e in self.tirer(*dimensions, graines) if e.serie != HASARD)
                yield from islice(impossibles, 1)

    @property
    def tailles(self) -> tuple[tuple[int, int], ...]:
        return self.exercice.famille.tailles if self.exercice.famille else ()

    def plus_petits_que(self, essai: Essai) -> Iterator[Essai]:
        """Les candidats au contre-exemple, par taille croissante."""
        for dimensions in self.tailles:
            if dimensions not in self.tirages:
                tirages = self.tirer(*dimensions, range(TIRAGES_PAR_TAILLE))
                self.tirages[dimensions] = sorted(tirages, key=taille)
            candidats = [e for e in self.tirages[dimensions] if taille(e) < taille(essai)]
            if not candidats:
                return
            yield from candidats
