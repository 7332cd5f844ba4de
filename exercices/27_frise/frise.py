from labyrinthe import *


def relever(n: int) -> list:
    """Fait n pas, et renvoie la liste des nombres de cailloux des cases atteintes."""
    motif = []
    # À vous : ceci ne relève qu'une case.
    avancer()
    motif.append(cailloux_ici())
    return motif


def prolonger(motif: list) -> None:
    """Va jusqu'à A en posant le motif, autant de fois qu'il le faut."""
    # À vous.


if __name__ == "__main__":
    speed(40)
    load("frise.txt")
    motif = relever(4)
    print(motif)
    prolonger(motif)
    fin()
