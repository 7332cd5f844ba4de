"""Les mots-clés à proposer

Quand un labyrinthe est refusé, deux règles donnent un rôle à ses signes inconnus : l'une pour le
départ et l'arrivée, l'autre pour les murs. Seules les lectures qui ont un chemin sont proposées.
"""

from __future__ import annotations

from collections import Counter
from itertools import chain, permutations
from typing import TYPE_CHECKING

from source.base.erreurs import ErreurFichier
from source.carte.symboles import LIBRE, MUR, OBJETS, Case
from source.lecture.alphabet import ENTIERS, EXTREMITES, ROLES, Choix, Signe
from source.lecture.lecture import Lecture
from source.lecture.ouvertures import signe_du_bord

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

CASES_A_RELIRE = 2_000_000  # au-delà, l'erreur se ferait attendre
MURS_USUELS = "1WwMm%@"

# Un départ et une arrivée, en majuscules ou non, et ce qu'on suppose en les lisant ainsi.
EXTREMITES_USUELLES = {
    "ES": "Si E est l'entrée et S la sortie",
    "SE": "Si, comme en anglais, S est le départ (start) et E l'arrivée (end)",
    **dict.fromkeys(["AB", "23", "IF", "SF", "SG", "SX", "DF", "DS", "DX"], ""),
}


class ChercheurDeMotsCles:
    """Cherche les mots-clés qui manquent à une lecture refusée."""

    def __init__(self, lecture: Lecture, rangees: Sequence[Sequence[Signe]]) -> None:
        self.lecture = lecture
        self.alphabet = lecture.alphabet
        self.comptes = Counter(chain.from_iterable(rangees))  # dans l'ordre d'apparition
        self.bord = signe_du_bord(rangees)
        self.sens = {signe: self.sens_certain(signe) for signe in self.comptes}

    def sens_certain(self, signe: Signe) -> str | None:
        """Dans une liste qui n'est pas entourée de 1, on ne sait plus ce que sont 0 et 1."""
        bord_inattendu = isinstance(self.bord, int) and self.bord != ENTIERS["mur"]
        if signe in (0, 1) and bord_inattendu and str(signe) not in self.alphabet.choisis:
            return None
        est_un_filet = "─" <= str(signe) <= "╿"  # comme ┌ et ║
        return self.alphabet.sens(signe) or (MUR if est_un_filet else None)

    def signes_de(self, symbole: str | None) -> list[Signe]:
        return [signe for signe, sens in self.sens.items() if sens == symbole]

    def chercher(self) -> Iterator[tuple[str, Choix]]:
        """Chaque lecture vient avec son hypothèse, s'il faut la dire."""
        if max(len(self.lecture.source), sum(self.comptes.values())) > CASES_A_RELIRE:
            return
        for signe in map(str, self.signes_de(None)):
            if signe in self.alphabet.separateurs or not signe.isprintable():
                return  # il fausse la place des cases : lui donner un rôle n'y changerait rien
        for hypothese, bouts in self.extremites_possibles():
            sans_marques = not bouts and len(self.extremites_absentes()) == 2
            inconnus = [signe for signe in self.signes_de(None) if signe not in bouts.values()]
            for rang, murs in enumerate(self.murs_possibles(inconnus)):
                choix = self.mots_cles(bouts, murs, [s for s in inconnus if s not in murs])
                chemin = self.chemin_selon(choix)
                if chemin:
                    yield hypothese, choix
                elif chemin is None and rang == 0 and sans_marques:
                    choix.update(self.premiere_et_derniere_case(choix))
                    if self.chemin_selon(choix):
                        yield "Pour aller de la première case libre à la dernière", choix

    def extremites_absentes(self) -> list[str]:
        return [
            role
            for role in EXTREMITES
            if role not in self.alphabet.choix and not self.signes_de(ROLES[role][0])
        ]

    def extremites_possibles(self) -> list[tuple[str, dict[str, Signe]]]:
        """Une paire usuelle ; à défaut, les signes inconnus qui ne sont écrits qu'une fois."""
        absentes = self.extremites_absentes()
        fond = [signe for signe, compte in self.comptes.most_common(2) if compte > 1]
        rares = {str(signe).upper(): signe for signe in self.comptes if signe not in fond}
        usuelles = [
            (hypothese, {role: rares[lettre] for role, lettre in zip(EXTREMITES, paire)})
            for paire, hypothese in EXTREMITES_USUELLES.items()
            if absentes and rares.keys() >= set(paire)
        ]
        if usuelles:
            return usuelles
        seuls = [signe for signe in self.signes_de(None) if self.comptes[signe] == 1]
        if len(seuls) < len(absentes):  # un P isolé est peut-être le départ, et non une porte
            seuls += [s for s, sens in self.sens.items() if sens in OBJETS and self.comptes[s] == 1]
        if not absentes or not 1 <= len(seuls) <= 2:
            return [("", {})]
        return [("", dict(zip(absentes, ordre))) for ordre in permutations(seuls, len(absentes))]

    def murs_possibles(self, inconnus: list[Signe]) -> list[list[Signe]]:
        """Les inconnus prennent le rôle qui manque, celui des murs ou celui des couloirs.

        S'il manque les deux, le mur est le signe de l'enceinte, ou un mur usuel.
        """
        a_des_murs = sum(self.comptes[signe] for signe in self.signes_de(MUR)) > 1
        a_des_couloirs = bool(self.signes_de(LIBRE))
        if not inconnus or (a_des_murs and not a_des_couloirs):
            return [[]]
        if a_des_couloirs:
            return [[], inconnus] if a_des_murs else [inconnus]
        usuels = [signe for signe in inconnus if signe == self.bord or str(signe) in MURS_USUELS]
        usuels.sort(key=lambda signe: signe != self.bord)
        return [[signe] for signe in (usuels or inconnus)[:2]]

    def mots_cles(self, bouts: dict[str, Signe], murs: list[Signe], libres: list[Signe]) -> Choix:
        """Un mot-clé remplace les signes habituels de son rôle : il doit donc les reprendre."""
        roles = {"mur": self.signes_de(MUR) + murs, "libre": self.signes_de(LIBRE) + libres}
        for role, signes in roles.items():
            roles[role] = [signe for signe in signes if signe not in (LIBRE, *bouts.values())]
        roles.update((role, [signe]) for role, signe in bouts.items())
        choix = dict(self.alphabet.choix)
        for role, signes in roles.items():
            if any(self.alphabet.sens(signe) != ROLES[role][0] for signe in signes):
                tel_quel = len(signes) == 1 and not self.lecture.fichier  # un entier, peut-être
                choix[role] = signes[0] if tel_quel else "".join(map(str, signes))
        return choix

    def relire(self, choix: Choix) -> Lecture:
        return type(self.lecture)(self.lecture.source, self.lecture.fichier, choix)

    def chemin_selon(self, choix: Choix) -> list[Case] | None:
        """None si la lecture échoue."""
        try:
            return self.relire(choix).grille().meilleur_chemin()
        except ErreurFichier:
            return None

    def premiere_et_derniere_case(self, choix: Choix) -> Choix:
        """Parmi les cases libres, en guise de départ et d'arrivée."""
        try:
            lecture = self.relire(choix)
            lecture.lire_les_lignes()
        except ErreurFichier:
            return {}
        lignes = [(n, ligne) for n, ligne in enumerate(lecture.lignes.values()) if LIBRE in ligne]
        if not lignes:
            return {}
        haut, premiere = lignes[0]
        bas, derniere = lignes[-1]
        return {"depart": (haut, premiere.index(LIBRE)), "arrivee": (bas, derniere.rindex(LIBRE))}
