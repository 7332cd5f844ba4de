# La pile des appels grandit, puis se
# défait dans chaque impasse.
from labyrinthe import *


def explorer(case: tuple) -> bool:
    vues.add(case)
    colorier(case, "jaune")
    if case in laby.arrivees:
        return True
    for v in laby.voisins(case):
        if v not in vues:
            if explorer(v):
                colorier(case, "vert")
                return True
    colorier(case, "gris")
    return False


speed(35)
laby = load("mon_laby.txt")
vues = set()
trouvee = explorer(laby.depart)
print("Sortie trouvée :", trouvee)
