from labyrinthe import *


def un_pas_main_droite() -> None:
    """Avance d'une case en gardant la main droite sur le mur."""
    if not mur_a_droite():
        tourner_droite()
    while mur_devant():
        tourner_gauche()
    avancer()


def aller() -> list:
    """Va jusqu'à A, et renvoie la liste des directions des pas."""
    trajet = []
    while not est_A():
        un_pas_main_droite()
        etiqueter(position(), len(trajet))
        trajet.append(orientation())
    return trajet


def reculer(direction: str) -> None:
    """Annule un pas fait dans cette direction."""
    while orientation() != direction:
        tourner_droite()
    tourner_gauche()
    tourner_gauche()
    avancer()


def revenir(trajet: list) -> None:
    """Ramène le marcheur, qui vient de suivre ce trajet, là d'où il est parti."""
    for i in range(len(trajet) - 1, -1, -1):
        reculer(trajet[i])


if __name__ == "__main__":
    speed(60)
    load("../exercices/15_retour/tresor.txt")
    trajet = aller()
    print(trajet)
    revenir(trajet)
