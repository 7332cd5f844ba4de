from labyrinthe import *


def tout_ramasser() -> int:
    """Va jusqu'à A en ramassant les cailloux, et renvoie leur nombre."""
    total = 0
    # À vous : allez jusqu'à la sortie, ramassez et comptez.
    avancer()
    return total


if __name__ == "__main__":
    speed(30)
    load("sentier.txt")
    print("Cailloux ramassés :", tout_ramasser())
    fin()
