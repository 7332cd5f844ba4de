from labyrinthe import *


def plus_longue_rangee() -> int:
    """Va jusqu'à A, et renvoie le plus grand nombre de cailloux rencontrés à la suite."""
    longueur = 0  # celle de la rangée en cours
    record = 0
    # À vous : tenez ces deux variables à jour, jusqu'à la sortie.
    avancer()
    etiqueter(position(), longueur)
    return record


if __name__ == "__main__":
    speed(30)
    load("rangees.txt")
    print("Record :", plus_longue_rangee())
    fin()
