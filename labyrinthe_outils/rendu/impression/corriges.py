"""Ce qu'un corrigé ajoute à un labyrinthe : son chemin, ou les distances."""

from __future__ import annotations

from heapq import heappop, heappush

from labyrinthe_outils.commun.etats import NULLE_PART
from labyrinthe_outils.commun.porte import Case, Etat, Grille, Parcours

CHEMIN = "chemin"
DISTANCES = "distances"
CORRIGES = (CHEMIN, DISTANCES)
CLE, PORTE = "C", "P"


def distances_au_depart(grille: Grille) -> dict[Case, int]:
    """Le moindre coût pour atteindre chaque case ; sans terrain lent, c'est un nombre de pas."""
    distances: dict[Case, int] = {}
    vus = set()
    tas = [(0, grille.depart, False)]
    while tas:
        distance, case, a_une_cle = heappop(tas)
        a_une_cle = a_une_cle or grille.symbole(case) == CLE
        if (case, a_une_cle) not in vus:
            vus.add((case, a_une_cle))
            distances.setdefault(case, distance)
            for voisine in grille.voisines(case):
                if a_une_cle or grille.symbole(voisine) != PORTE:
                    heappush(tas, (distance + grille.cout(voisine), voisine, a_une_cle))
    return distances


def etat_de(grille: Grille, corrige: str | None = None) -> Etat:
    """L'état à dessiner : le chemin y est parcouru, les distances y sont des étiquettes."""
    parcours = Parcours(grille, NULLE_PART)
    if corrige == CHEMIN:
        parcours.suivre(grille.meilleur_chemin(), NULLE_PART)
    elif corrige == DISTANCES:
        for case, distance in distances_au_depart(grille).items():
            parcours.etiqueter(case, str(distance), NULLE_PART)
    return Etat(parcours.journal, len(parcours.journal))


def consigne(grille: Grille, corrige: str | None) -> str:
    """La question à laquelle répond le corrigé ; sans corrigé, le professeur pose la sienne."""
    if corrige is None:
        return ""
    if corrige == CHEMIN:
        lequel = "le chemin le moins coûteux" if grille.terrain_lent else "le plus court chemin"
        return f"Tracez {lequel} de D à A."
    if grille.terrain_lent:
        return "Écrivez 0 sur D, puis, dans chaque case, le coût minimal pour l'atteindre."
    return "Écrivez 0 sur D, puis, dans chaque case, le plus petit nombre de pas pour l'atteindre."


def reponse(grille: Grille) -> str:
    """Ce qui remplace la consigne, sur le corrigé."""
    chemin = grille.meilleur_chemin()
    if not chemin:
        return "Aucun chemin ne mène de D à A."
    if grille.terrain_lent:
        return f"Coût minimal de D à A : {sum(map(grille.cout, chemin[1:]))}."
    return f"Plus court chemin de D à A : {len(chemin) - 1} pas."
