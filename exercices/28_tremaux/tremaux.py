from labyrinthe import *


def demi_tour() -> None:
    tourner_gauche()
    tourner_gauche()


def essayer_le_couloir() -> None:
    """Applique les règles de Trémaux au couloir d'en face, et finit dans une salle."""
    avancer()
    # À vous : ceci traverse toujours, sans regarder les cailloux.
    deposer()
    avancer()


def sortir() -> None:
    """Conduit le marcheur sur A, à la main droite, en marquant salles et couloirs."""
    deposer()
    # À vous : choisissez un couloir, et recommencez jusqu'à la sortie.
    essayer_le_couloir()


if __name__ == "__main__":
    speed(60)
    load("catacombes.txt")
    sortir()
    fin()
