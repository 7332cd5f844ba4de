from labyrinthe import *


def relever(n: int) -> list:
    """Fait n pas, et renvoie la liste des nombres de cailloux des cases atteintes."""
    motif = []
    for _ in range(n):
        avancer()
        motif.append(cailloux_ici())
    return motif


def prolonger(motif: list) -> None:
    """Va jusqu'à A en posant le motif, autant de fois qu'il le faut."""
    pas = 0
    while not est_A():
        avancer()
        for _ in range(motif[pas % len(motif)]):
            deposer()
        pas = pas + 1


if __name__ == "__main__":
    speed(40)
    load("../exercices/27_frise/frise.txt")
    motif = relever(4)
    print(motif)
    prolonger(motif)
    fin()
