from labyrinthe import *


def plus_longue_rangee() -> int:
    """Va jusqu'à A, et renvoie le plus grand nombre de cailloux rencontrés à la suite."""
    longueur = 0  # celle de la rangée en cours
    record = 0
    while not est_A():
        avancer()
        if cailloux_ici() > 0:
            longueur = longueur + 1
            etiqueter(position(), longueur)
        else:
            longueur = 0
        if longueur > record:
            record = longueur
    return record


if __name__ == "__main__":
    speed(30)
    load("../exercices/26_record/rangees.txt")
    print("Record :", plus_longue_rangee())
    fin()
