from labyrinthe import *


def aller_au_mur() -> int:
    """Avance jusqu'au mur, et renvoie le nombre de pas faits."""
    # À vous : avancez et comptez.
    avancer()
    return 1


def aire() -> int:
    """Renvoie le nombre de cases de la salle."""
    # À vous : servez-vous de aller_au_mur().
    return 0


def avancer_au_plus(n: int) -> int:
    """Fait n pas, ou moins si un mur l'arrête, et renvoie le nombre de pas faits."""
    # À vous.
    return 0


if __name__ == "__main__":
    speed(20)
    load("salle.txt")
    print(aller_au_mur())
