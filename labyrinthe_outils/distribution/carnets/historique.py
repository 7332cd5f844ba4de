"""Suit les noms d'une cellule à l'autre, pour dire de quels blocs un programme a besoin."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from labyrinthe_outils.distribution.carnets.blocs import Bloc
from labyrinthe_outils.distribution.carnets.cellules import Cellule


class Historique:
    """Tous les blocs, dans l'ordre où ils ont été exécutés."""

    def __init__(self, cellules: Sequence[Cellule]) -> None:
        self.blocs = [bloc for cellule in cellules for bloc in cellule.blocs]
        self.rangs = {bloc: rang for rang, bloc in enumerate(self.blocs)}
        self.modules = dict(module for bloc in self.blocs for module in bloc.modules())
        self.appeles: dict[Bloc, set[str]] = {}  # par un bloc, ou par les fonctions qu'il appelle
        self.auteurs: dict[str, list[Bloc]] = defaultdict(list)  # ceux qui font la valeur d'un nom
        self.fonctions: dict[str, Bloc] = {}
        for bloc in self.blocs:
            self.fonctions.update(dict.fromkeys(bloc.fonctions, bloc))
            self.noter(bloc)

    def noter(self, bloc: Bloc) -> None:
        appeles: set[str] = set()
        retouches: set[str] = set()
        for execute in self.executes_par(bloc):
            appeles.update(self.noms_appeles(execute))
            retouches |= execute.retouches
        self.appeles[bloc] = appeles
        for nom in bloc.ecrits | retouches.difference(self.modules, self.fonctions):
            self.auteurs[nom].append(bloc)

    def noms_appeles(self, bloc: Bloc) -> Iterator[str]:
        """« labyrinthe.load() » y vaut « load », mais « json.load() » vaut « json »."""
        for nom, attribut in bloc.appels:
            yield attribut if self.modules.get(nom) == "labyrinthe" else nom

    def executes_par(self, bloc: Bloc) -> list[Bloc]:
        """Lui-même et, de proche en proche, les fonctions qu'il appelle."""
        if bloc.est_une_definition:
            return []
        executes = [bloc]
        for execute in executes:
            for nom in self.noms_appeles(execute):
                if nom in self.fonctions and self.fonctions[nom] not in executes:
                    executes.append(self.fonctions[nom])
        return executes

    def appeles_par(self, cellule: Cellule) -> set[str]:
        return {nom for bloc in cellule.blocs for nom in self.appeles[bloc]}

    def origines(self, nom: str, rang: int, ecartes: set[Bloc]) -> Iterator[Bloc]:
        """Les blocs qui ont donné à ce nom sa valeur avant ce rang, en remontant à sa création."""
        for bloc in reversed(self.auteurs[nom]):
            if self.rangs[bloc] < rang and bloc not in ecartes:
                yield bloc
                if nom in bloc.crees:
                    return

    def necessaires(
        self, principaux: Sequence[Bloc], noms_juges: Iterable[str], ecartes: set[Bloc]
    ) -> set[Bloc]:
        """Ces blocs, ceux qui définissent les fonctions à juger, et tout ce qu'ils emploient.

        Un besoin est un nom, et le rang où il est lu : pour une fonction, celui de son appel.
        """
        retenus = set(principaux)
        besoins = [(nom, len(self.blocs)) for nom in noms_juges]
        for bloc in principaux:
            besoins += self.besoins_de(bloc, self.rangs[principaux[-1]] + 1)
        satisfaits = set()
        while besoins:
            nom, rang = besoins.pop()
            if (nom, rang) not in satisfaits:
                satisfaits.add((nom, rang))
                for bloc in self.origines(nom, rang, ecartes):
                    retenus.add(bloc)
                    besoins += self.besoins_de(bloc, rang)
        return retenus

    def besoins_de(self, bloc: Bloc, rang_de_l_appel: int) -> list[tuple[str, int]]:
        aussitot = [(nom, self.rangs[bloc]) for nom in bloc.lus_aussitot]
        return aussitot + [(nom, rang_de_l_appel) for nom in bloc.lus_a_l_appel]
