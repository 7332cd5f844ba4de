from collections import deque

from labyrinthe import *


def resoudre(source: str, cible: str) -> bool:
    """Écrit dans cible le labyrinthe source, avec des points sur un chemin."""
    laby = Labyrinthe.lire(source)
    parents = {laby.depart: None}
    file = deque([laby.depart])
    while file:
        case = file.popleft()
        if case in laby.arrivees:
            chemin = []
            while case is not None:
                chemin.append(case)
                case = parents[case]
            with open(cible, "w", encoding="utf-8") as fichier:
                fichier.write(laby.texte(chemin))
            return True
        for voisine in laby.voisins(case):
            if voisine not in parents:
                parents[voisine] = case
                file.append(voisine)
    return False


if __name__ == "__main__":
    print(resoudre("deux_routes.txt", "solution.txt"))
