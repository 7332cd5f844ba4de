"""Les marques que les variables et les étiquettes laissent dans une case"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any, NamedTuple

from source.carte.grille import Grille
from source.carte.symboles import Case
from source.dessin.charte import Charte, melanger
from source.dessin.formes import Point, carre, disque, placer
from source.dessin.toile import Style, Toile
from source.rejeu.etat import Etat
from source.variables.calques import ANNEAU, PARENTS, POINTS, RANGS, VALEURS, Calque, calquer
from source.variables.releves import releve_de
from source.variables.sorties import AILLEURS, PREMIER, bout_de_sortie

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

ENCRES_DES_CALQUES = {
    ANNEAU: (Charte.VIOLET, Charte.FRAMBOISE, Charte.CANARD),
    RANGS: (Charte.BRIQUE, Charte.FRAMBOISE, Charte.CANARD),
    POINTS: (Charte.CANARD, Charte.FRAMBOISE, Charte.VIOLET),
    VALEURS: (Charte.ENCRE, Charte.FRAMBOISE, Charte.CANARD),
    PARENTS: (Charte.ARDOISE, Charte.FRAMBOISE, Charte.CANARD),
}
CORPS_LISIBLE = 7  # en dessous, en pixels, un nombre devient une teinte et un texte un point
NUANCES = 12
CASE_NUMEROTEE = 16  # en dessous, une liste n'a que ses deux bouts de numérotés
RANGS_NUMEROTES = 150
POINTE_DE_PARENT = (0.15, 0, -0.11, 0.14, -0.11, -0.14)


class Marque(NamedTuple):
    genre: str
    encre: str
    detail: Any = None  # le texte d'une valeur, ou la case d'un parent
    part: float | None = None  # pour un nombre, sa place de 0 (le plus petit) à 1


class Calques:
    """Les calques des variables choisies. Celui d'une valeur inchangée n'est pas recalculé."""

    def __init__(self, grille: Grille) -> None:
        self.grille = grille
        self.connus: dict[str, tuple[Any, Calque | None]] = {}
        self.sorties: dict[str, tuple[Any, str]] = {}

    def calque(self, nom: str, valeur: Any) -> Calque | None:
        if nom not in self.connus or self.connus[nom][0] is not valeur:
            self.connus[nom] = valeur, calquer(valeur, self.grille)
        return self.connus[nom][1]

    def sortie(self, etat: Etat, nom: str, valeur: Any) -> str:
        """PREMIER, DERNIER ou vide. Faute de retrait aux alentours, ce qu'on savait reste vrai."""
        ancienne, bout = self.sorties.get(nom, (None, ""))
        if ancienne is not valeur:
            bout = bout_de_sortie(etat, nom, valeur) or bout
            self.sorties[nom] = valeur, bout
        return "" if bout == AILLEURS else bout

    def choisis(self, etat: Etat, noms: Sequence[str]) -> dict[str, tuple[Calque, str]]:
        """Le calque et l'encre de chaque variable. Un relevé trop ancien n'est jamais dessiné."""
        releve = releve_de(etat) if noms else None
        variables = releve.variables() if releve and releve.rang == etat.rang else {}
        choisis: dict[str, tuple[Calque, str]] = {}
        for nom in noms:
            calque = self.calque(nom, variables[nom]) if nom in variables else None
            if calque is None:
                continue
            sortie = self.sortie(etat, nom, variables[nom]) if calque.bouts else ""
            if sortie:
                calque = calque._replace(prochaine=calque.bouts[0 if sortie == PREMIER else -1])
            encres = ENCRES_DES_CALQUES[calque.genre]
            pareils = sum(autre.genre == calque.genre for autre, _ in choisis.values())
            choisis[nom] = calque, encres[pareils % len(encres)]
        return choisis


def ecrire_une_valeur(valeur: Any) -> str:
    if isinstance(valeur, bool):
        return "V" if valeur else "F"
    if valeur == math.inf:
        return "∞"
    if isinstance(valeur, float):
        return f"{round(valeur, 2):.10g}"
    if isinstance(valeur, int) and abs(valeur) > 10**12:
        return "…"
    return str(valeur)[:20].strip()


def marques_de(calque: Calque, encre: str, avec_teintes: bool) -> dict[Case, Marque]:
    if calque.genre == PARENTS:
        return {case: Marque(PARENTS, encre, mere) for case, mere in calque.cases.items()}
    if calque.genre != VALEURS:
        return dict.fromkeys(calque.cases, Marque(calque.genre, encre))
    parts = parts_des_nombres(calque.cases) if avec_teintes else {}
    return {
        case: Marque(VALEURS, encre, ecrire_une_valeur(valeur), parts.get(case))
        for case, valeur in calque.cases.items()
    }


def parts_des_nombres(valeurs: dict[Case, Any]) -> dict[Case, float]:
    """La place de chaque nombre entre le plus petit et le plus grand, arrondie à une nuance."""
    nombres = {c: v for c, v in valeurs.items() if isinstance(v, (int, float)) and abs(v) < 1e12}
    minimum = min(nombres.values(), default=0)
    etendue = max(nombres.values(), default=0) - minimum or 1
    return {c: round(NUANCES * (v - minimum) / etendue) / NUANCES for c, v in nombres.items()}


def teinte_de(marque: Marque) -> str:
    """La couleur d'une marque, là où il n'y a de place que pour une couleur."""
    if marque.part is None:
        return marque.encre
    return melanger(Charte.JAUNE_PALE, Charte.FRAMBOISE, marque.part)


def corps_d_un_texte(texte: str, taille: float) -> float:
    """Le corps qui fait tenir ce texte dans une case."""
    return min(0.46 * taille, 1.25 * taille / max(1, len(texte)))


def dessiner_les_marques(
    toile: Toile,
    marques: Sequence[Marque],
    case: Case,
    centre: Point,
    taille: float,
    fond: str,
    a_un_symbole: bool,
) -> Iterator[int]:
    """Plusieurs valeurs d'une même case s'écrivent l'une sous l'autre."""
    textes = [marque for marque in marques if marque.genre == VALEURS and marque.detail]
    centre_pris = a_un_symbole or bool(textes)
    x, y = centre
    for rang, marque in enumerate(textes):
        ligne = x, y + 0.8 * taille * ((rang + 0.5) / len(textes) - 0.5)
        yield ecrire_dans_la_case(toile, marque, ligne, taille, len(textes), fond)
    for marque in marques:
        if marque.genre == RANGS:
            yield toile.forme(carre(centre, 0.44 * taille), "", marque.encre, max(2, taille / 15))
        elif marque.genre == POINTS and len(marques) == 1 and not centre_pris:
            yield toile.forme(disque(centre, max(2, 0.15 * taille)), marque.encre)
        elif marque.genre == POINTS:
            coin = x - 0.3 * taille, y + 0.3 * taille
            yield toile.forme(disque(coin, max(1.5, 0.09 * taille)), marque.encre)
        elif marque.genre == PARENTS and marque.detail != case:
            yield from flecher(toile, marque, case, centre, taille, centre_pris)


def ecrire_dans_la_case(
    toile: Toile, marque: Marque, centre: Point, taille: float, lignes: int, fond: str
) -> int:
    texte = marque.detail
    signes_lisibles = int(1.25 * taille / CORPS_LISIBLE)
    if len(texte) > signes_lisibles >= 4:
        texte = texte[: signes_lisibles - 1] + "…"
    corps = min(corps_d_un_texte(texte, taille), 0.72 * taille / lignes)
    if corps >= CORPS_LISIBLE:
        encre = Charte.BLANC if Charte.est_sombre(fond) else marque.encre
        return toile.texte(*centre, texte, Style(corps, encre, gras=True))
    if marque.part is None:
        return toile.forme(disque(centre, max(1, 0.12 * taille)), marque.encre)
    return toile.forme(carre(centre, 0.46 * taille, rondeur=0), teinte_de(marque))


def flecher(
    toile: Toile, marque: Marque, case: Case, centre: Point, taille: float, laisser_le_centre: bool
) -> Iterator[int]:
    """Une flèche d'une case vers sa mère : de flèche en flèche, on remonte à la racine."""
    quarts = math.atan2(marque.detail[0] - case[0], marque.detail[1] - case[1]) / (math.pi / 2)
    if laisser_le_centre:
        x, y = placer((0.38, 0), centre, taille, quarts)
        yield toile.forme(placer(POINTE_DE_PARENT, (x, y), 0.75 * taille, quarts), marque.encre)
    else:
        hampe = placer((-0.26, 0, 0.15, 0), centre, taille, quarts)
        x, y = placer((0.22, 0), centre, taille, quarts)
        yield toile.trait(hampe, marque.encre, max(1, taille / 14))
        yield toile.forme(placer(POINTE_DE_PARENT, (x, y), 1.2 * taille, quarts), marque.encre)


def dessiner_un_anneau(toile: Toile, centre: Point, taille: float, encre: str) -> int:
    return toile.forme(disque(centre, max(0.43 * taille, 8)), "", encre, max(3, taille / 13))


def encadrer_la_prochaine(toile: Toile, centre: Point, taille: float, encre: str) -> list[int]:
    """La case qui va sortir d'une pile ou d'une file a un cadre épais, doublé de jaune."""
    cadre = carre(centre, max(0.46 * taille, 7))
    epaisseur = max(6, taille / 4.5)
    return [
        toile.forme(cadre, "", encre, epaisseur),
        toile.forme(cadre, "", Charte.code("jaune"), epaisseur / 2),
    ]


def rangs_a_numeroter(calque: Calque, taille: float) -> list[tuple[Case, int]]:
    rangs = list(calque.cases.items())
    if len(rangs) > 2 and taille < CASE_NUMEROTEE:
        return [rangs[0], rangs[-1]]
    if len(rangs) > RANGS_NUMEROTES:
        return rangs[: RANGS_NUMEROTES // 2] + rangs[-RANGS_NUMEROTES // 2 :]
    return rangs


def dessiner_un_rang(
    toile: Toile, centre: Point, taille: float, rang: int, encre: str
) -> list[int]:
    """Une pastille numérotée, au coin d'une case."""
    rayon = max(7, min(0.24 * taille, 16))
    ecart = max(0.42 * taille, rayon)
    coin = centre[0] + ecart, centre[1] - ecart
    corps = rayon * min(1.35, 2.5 / len(str(rang)))
    pastille = toile.forme(disque(coin, rayon), encre)
    return [pastille, toile.texte(*coin, str(rang), Style(corps, Charte.BLANC, gras=True))]
