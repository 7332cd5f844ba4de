from labyrinthe import *


def demi_tour() -> None:
    tourner_gauche()
    tourner_gauche()


def essayer_le_couloir() -> None:
    """Applique les règles de Trémaux au couloir d'en face, et finit dans une salle."""
    avancer()
    traversees = cailloux_ici()
    if traversees == 2:
        demi_tour()
        avancer()
        return
    deposer()
    avancer()
    if cailloux_ici() == 0:
        deposer()
    elif traversees == 0:  # un couloir neuf vers une salle connue : c'est une boucle
        demi_tour()
        essayer_le_couloir()


def sortir() -> None:
    """Conduit le marcheur sur A, à la main droite, en marquant salles et couloirs."""
    deposer()
    while not est_A():
        tourner_droite()
        while mur_devant():
            tourner_gauche()
        essayer_le_couloir()


if __name__ == "__main__":
    speed(60)
    load("../exercices/28_tremaux/catacombes.txt")
    sortir()
    fin()
