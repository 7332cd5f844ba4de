"""Prépare la batterie d'essais d'un exercice : la même pour tous les élèves."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from labyrinthe import ErreurLabyrinthe, Labyrinthe
from labyrinthe_outils.verification.modele import HASARD, IMPOSSIBLE, Essai, Exercice, Tirage

ESSAIS_PAR_TAILLE = 4
GRANDS_TIRES_PAR_ESSAI = 5
GRAINES_DES_ESSAIS = range(100, 140)


def par_taille(essais: Iterable[Essai]) -> list[Essai]:
    return sorted(essais, key=lambda essai: essai.taille)


def longueur_du_chemin(essai: Essai) -> int:
    return len(Labyrinthe(essai.texte).plus_court_chemin() or ())


class Batterie:
    """Tous les essais d'un exercice : les labyrinthes fournis, puis ceux tirés au hasard."""

    def __init__(self, exercice: Exercice, complete: bool = True) -> None:
        """Si elle n'est pas complète, le corrigé ne répond aux candidats qu'au premier échec."""
        self.exercice = exercice
        self.genre = exercice.genre
        self.tailles = exercice.famille.tailles if exercice.famille else ()
        self.candidats_deja_tires: dict[tuple[int, int], list[Essai]] = {}
        essais = par_taille(self.genre.fournis(exercice)) + list(self.au_hasard())
        self.complete = complete or not self.genre.suit_le_corrige
        candidats = self.candidats() if complete else ()
        self.attendus = self.genre.attendus(exercice, chain(essais, candidats))
        self.essais = list(self.decliner(essais))
        self.exiger_un_essai_par_serie()

    def completer(self) -> None:
        if not self.complete:
            self.attendus.update(self.genre.attendus(self.exercice, self.candidats()))
            self.complete = True

    def decliner(self, essais: Iterable[Essai]) -> Iterator[Essai]:
        for essai in essais:
            yield from self.genre.decliner(self.exercice, essai, self.attendus)

    def exiger_un_essai_par_serie(self) -> None:
        """Sans quoi personne ne pourrait réussir l'exercice."""
        vides = set(self.genre.series(self.exercice)) - {essai.serie for essai in self.essais}
        for critere in self.exercice.criteres:
            if critere.cle in vides:
                raise ErreurLabyrinthe(
                    f"dans {self.exercice.dossier}, aucun essai ne permet de juger "
                    f"« {critere.nom} ».\nAjoutez un labyrinthe qui s'y prête."
                )

    def au_hasard(self) -> Iterator[Essai]:
        """Quelques essais par taille ; si c'est un critère, un sans solution une fois sur deux."""
        sans_solution = any(critere.cle == IMPOSSIBLE for critere in self.exercice.criteres)
        for rang, (largeur, hauteur) in enumerate(self.tailles):
            yield from islice(self.de_la_serie(HASARD, largeur, hauteur), ESSAIS_PAR_TAILLE)
            if sans_solution and rang % 2 == 1:
                yield from islice(self.de_la_serie(IMPOSSIBLE, largeur, hauteur), 1)
        famille = self.exercice.famille
        if famille and famille.grande:
            yield from self.les_plus_longs(*famille.grande)

    def les_plus_longs(self, largeur: int, hauteur: int) -> list[Essai]:
        """Un grand labyrinthe n'apprend rien si sa sortie est près du départ."""
        nombre = self.genre.grands_essais
        tires = islice(self.de_la_serie(HASARD, largeur, hauteur), nombre * GRANDS_TIRES_PAR_ESSAI)
        return sorted(tires, key=longueur_du_chemin, reverse=True)[:nombre]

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
            essai = self.genre.tirer(famille, Tirage(largeur, hauteur, graine))
            if essai and essai not in deja_vus:
                deja_vus.add(essai)
                yield essai

    def plus_petits_que(self, essai: Essai) -> Iterator[Essai]:
        """Les candidats au contre-exemple, par taille croissante."""
        self.completer()
        for candidats in self.candidats_par_taille():
            plus_petits = [candidat for candidat in candidats if candidat.taille < essai.taille]
            if not plus_petits:
                return
            for candidat in self.decliner(plus_petits):
                if candidat.consigne == essai.consigne:
                    yield candidat

    def candidats(self) -> Iterator[Essai]:
        return chain.from_iterable(self.candidats_par_taille())

    def candidats_par_taille(self) -> Iterator[list[Essai]]:
        """Ils ne sont tirés qu'au besoin, et une seule fois pour toute une classe."""
        for taille in self.tailles[self.genre.tailles_des_candidats]:
            if taille not in self.candidats_deja_tires:
                essais = self.tirer(*taille, self.genre.graines_des_candidats)
                self.candidats_deja_tires[taille] = par_taille(essais)
            yield self.candidats_deja_tires[taille]
