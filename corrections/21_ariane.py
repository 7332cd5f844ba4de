from labyrinthe import *


class Pile:
    """La dernière valeur empilée est la première dépilée."""

    def __init__(self) -> None:
        self.valeurs = []

    def est_vide(self) -> bool:
        return len(self.valeurs) == 0

    def empiler(self, valeur: object) -> None:
        self.valeurs.append(valeur)

    def sommet(self) -> object:
        return self.valeurs[-1]

    def depiler(self) -> object:
        return self.valeurs.pop()


def tendre_le_fil(trajet: list) -> Pile:
    """Renvoie la pile des cases du trajet, sans ses impasses."""
    fil = Pile()
    fil.empiler(trajet[0])
    colorier(trajet[0], "jaune")
    for case in trajet[1:]:
        quittee = fil.depiler()
        if not fil.est_vide() and fil.sommet() == case:
            colorier(quittee, None)
        else:
            fil.empiler(quittee)
            fil.empiler(case)
            colorier(case, "jaune")
    return fil


def errer(laby: Labyrinthe) -> list:
    """Va toujours vers la voisine la moins foulée, et renvoie les cases du trajet jusqu'à A."""
    trajet = [laby.depart]
    while trajet[-1] not in laby.arrivees:
        trajet.append(min(laby.voisins(trajet[-1]), key=trajet.count))
    suivre(trajet)
    return trajet


if __name__ == "__main__":
    speed(70)
    laby = load("../exercices/21_ariane/crete.txt")
    trajet = errer(laby)
    speed(30)
    fil = tendre_le_fil(trajet)
    fin()
