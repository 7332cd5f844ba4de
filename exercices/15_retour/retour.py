from labyrinthe import *


def un_pas_main_droite() -> None:
    """Avance d'une case en gardant la main droite sur le mur."""
    # À vous : tournez d'abord, comme à l'exercice 4.
    avancer()


def aller() -> list:
    """Va jusqu'à A, et renvoie la liste des directions des pas."""
    trajet = []
    un_pas_main_droite()
    # À vous : répétez jusqu'à A, et notez la direction de chaque pas.
    return trajet


def revenir(trajet: list) -> None:
    """Ramène le marcheur, qui vient de suivre ce trajet, là d'où il est parti."""
    # À vous.


if __name__ == "__main__":
    speed(60)
    load("tresor.txt")
    trajet = aller()
    print(trajet)
    revenir(trajet)
