from labyrinthe import *


class Pile:
    """La dernière valeur empilée est la première dépilée."""

    def __init__(self) -> None:
        self.valeurs = []  # du fond au sommet

    def est_vide(self) -> bool:
        # À vous.
        return True

    def empiler(self, valeur: object) -> None:
        """Pose la valeur au sommet."""
        # À vous.

    def sommet(self) -> object:
        """Renvoie la valeur du sommet, sans la retirer."""
        # À vous.

    def depiler(self) -> object:
        """Retire la valeur du sommet, et la renvoie."""
        # À vous.


def tendre_le_fil(trajet: list) -> Pile:
    """Renvoie la pile des cases du trajet, sans ses impasses."""
    fil = Pile()
    for case in trajet:
        # À vous : déroulez le fil, ou rembobinez-le.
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
    laby = load("crete.txt")
    trajet = errer(laby)
    speed(30)
    fil = tendre_le_fil(trajet)
    fin()
