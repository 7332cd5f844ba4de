from labyrinthe import *


def construire_le_graphe(laby: Labyrinthe) -> dict:
    """Associe à chaque case libre la liste de ses voisines."""
    graphe = {}
    for ligne in range(laby.nb_lignes):
        for colonne in range(laby.nb_colonnes):
            case = (ligne, colonne)
            if not laby.est_mur(case):
                graphe[case] = laby.voisins(case)
    return graphe


def cycle_depuis(graphe: dict, racine: tuple, meres: dict) -> bool:
    """Parcourt la région de la racine en complétant meres ; renvoie True au premier cycle."""
    meres[racine] = None
    pile = [racine]
    while pile:
        case = pile.pop()
        colorier(case, "bleu")
        for voisine in graphe[case]:
            if voisine not in meres:
                meres[voisine] = case
                pile.append(voisine)
            elif voisine != meres[case]:
                colorier(voisine, "rouge")
                return True
    return False


def a_un_cycle(graphe: dict) -> bool:
    """Renvoie True si le graphe contient un cycle."""
    meres = {}
    for case in graphe:
        if case not in meres and cycle_depuis(graphe, case, meres):
            return True
    return False


def est_parfait(graphe: dict) -> bool:
    """Renvoie True si le graphe est connexe et sans cycle."""
    aretes = sum([len(voisines) for voisines in graphe.values()]) // 2
    return not a_un_cycle(graphe) and aretes == len(graphe) - 1


if __name__ == "__main__":
    speed(50)
    graphe = construire_le_graphe(load("../exercices/22_parfait/deux.txt"))
    for case in graphe:
        etiqueter(case, len(graphe[case]))
    print("Parfait :", est_parfait(graphe))
