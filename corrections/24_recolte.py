from labyrinthe import *


def tout_ramasser() -> int:
    """Va jusqu'à A en ramassant les cailloux, et renvoie leur nombre."""
    total = 0
    while not est_A():
        avancer()
        if cailloux_ici() > 0:
            ramasser()
            total = total + 1
            etiqueter(position(), total)
    return total


if __name__ == "__main__":
    speed(30)
    load("../exercices/24_recolte/sentier.txt")
    print("Cailloux ramassés :", tout_ramasser())
    fin()
