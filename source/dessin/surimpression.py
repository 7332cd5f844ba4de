"""La surimpression : les variables choisies, par-dessus une scène"""

from __future__ import annotations

from typing import TYPE_CHECKING

from source.carte.symboles import Case
from source.dessin.cadrage import Cadrage
from source.dessin.marques import (
    CORPS_LISIBLE,
    Calques,
    Marque,
    corps_d_un_texte,
    dessiner_un_anneau,
    dessiner_un_rang,
    encadrer_la_prochaine,
    marques_de,
    rangs_a_numeroter,
)
from source.dessin.toile import Toile
from source.rejeu.etat import Etat
from source.variables.calques import ANNEAU, RANGS, Calque

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence


def est_le_meme_choix(un: tuple[Calque, str] | None, autre: tuple[Calque, str] | None) -> bool:
    """Le même calque, et pas seulement un calque égal : 1 et True ne s'écrivent pas pareil."""
    return (
        un is not None and autre is not None and un[0].cases is autre[0].cases and un[1] == autre[1]
    )


class Surimpression:
    """Sait quelles marques porte chaque case, et lesquelles viennent de changer."""

    def __init__(self, etat: Etat, cadrage: Cadrage) -> None:
        self.etat = etat
        self.cadrage = cadrage
        self.calques = Calques(etat.grille)
        self.choisis: dict[str, tuple[Calque, str]] = {}
        self.marques: dict[str, dict[Case, Marque]] = {}  # celles de chaque variable

    def mettre_a_jour(self, noms: Sequence[str]) -> set[Case]:
        """Rend les cases à redessiner."""
        choisis = self.calques.choisis(self.etat, noms)
        trop_petit = corps_d_un_texte("000", self.cadrage.taille) < CORPS_LISIBLE
        changees: set[Case] = set()
        for nom in {**self.choisis, **choisis}:
            if not est_le_meme_choix(choisis.get(nom), self.choisis.get(nom)):
                anciennes = self.marques.get(nom, {})
                nouvelles = {}
                if nom in choisis and choisis[nom][0].genre != ANNEAU:
                    nouvelles = marques_de(*choisis[nom], avec_teintes=trop_petit)
                changees.update(case for case, _ in anciennes.items() ^ nouvelles.items())
                self.marques[nom] = nouvelles
        self.choisis = choisis
        return changees

    def marques_de_la_case(self, case: Case) -> list[Marque]:
        if not self.choisis:
            return []
        return [self.marques[nom][case] for nom in self.choisis if case in self.marques[nom]]

    def dessiner_le_dessus(self, toile: Toile) -> Iterator[int]:
        """Les anneaux et les numéros débordent de leur case : ils passent après tout le reste."""
        taille = self.cadrage.taille
        for calque, encre in self.choisis.values():
            if calque.genre not in (ANNEAU, RANGS):
                continue
            centre = calque.prochaine and self.cadrage.centre(calque.prochaine)
            if centre:
                yield from encadrer_la_prochaine(toile, centre, taille, encre)
            for case, rang in rangs_a_numeroter(calque, taille):
                centre = self.cadrage.centre(case)
                if centre and calque.genre == ANNEAU:
                    yield dessiner_un_anneau(toile, centre, taille, encre)
                elif centre:
                    yield from dessiner_un_rang(toile, centre, taille, rang, encre)
