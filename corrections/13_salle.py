from labyrinthe import *


def aller_au_mur() -> int:
    """Avance jusqu'au mur, et renvoie le nombre de pas faits."""
    pas = 0
    while not mur_devant():
        avancer()
        pas = pas + 1
        etiqueter(position(), pas)
    return pas


def aire() -> int:
    """Renvoie le nombre de cases de la salle."""
    largeur = aller_au_mur() + 1
    tourner_droite()
    hauteur = aller_au_mur() + 1
    return largeur * hauteur


def avancer_au_plus(n: int) -> int:
    """Fait n pas, ou moins si un mur l'arrête, et renvoie le nombre de pas faits."""
    pas = 0
    while pas < n and not mur_devant():
        avancer()
        pas = pas + 1
    return pas


if __name__ == "__main__":
    speed(20)
    load("../exercices/13_salle/salle.txt")
    print(aire())
    tourner_droite()
    print(avancer_au_plus(2))
