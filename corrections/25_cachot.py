from labyrinthe import *


def chercher_la_cle() -> bool:
    """Va jusqu'au mur du fond, prend la clé en passant, et renvoie True s'il y en avait une."""
    trouvee = False
    while not mur_devant():
        avancer()
        if cle_ici():
            ramasser()
            trouvee = True
            colorier(position(), "jaune")
    return trouvee


def s_evader() -> bool:
    """Cherche la clé, revient à la porte, et sort si possible. Renvoie True si c'est fait."""
    a_la_cle = chercher_la_cle()
    tourner_gauche()
    tourner_gauche()
    while not porte_devant():
        avancer()
    if a_la_cle:
        while not est_A():
            avancer()
    return a_la_cle


if __name__ == "__main__":
    speed(30)
    load("../exercices/25_cachot/cachot.txt")
    print("Libre :", s_evader())
    fin()
