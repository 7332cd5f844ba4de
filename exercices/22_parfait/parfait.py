from labyrinthe import *


def construire_le_graphe(laby: Labyrinthe) -> dict:
    """Associe à chaque case libre la liste de ses voisines."""
    # À vous : ce graphe n'a encore qu'un sommet.
    return {laby.depart: laby.voisins(laby.depart)}


def a_un_cycle(graphe: dict) -> bool:
    """Renvoie True si le graphe contient un cycle."""
    # À vous.
    return False


def est_parfait(graphe: dict) -> bool:
    """Renvoie True si le graphe est connexe et sans cycle."""
    # À vous.
    return False


if __name__ == "__main__":
    speed(50)
    graphe = construire_le_graphe(load("deux.txt"))
    for case in graphe:
        etiqueter(case, len(graphe[case]))
    print("Parfait :", est_parfait(graphe))
