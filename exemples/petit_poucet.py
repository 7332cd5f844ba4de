# Le labyrinthe d'ilot.py, où la main
# droite tourne en rond. Petit Poucet
# en sort : ses cailloux lui disent
# où il est déjà passé.
from labyrinthe import *


def explorer() -> None:
    """Finit sur A, ou bien ici,
    tourné vers d'où il vient."""
    if cailloux_ici() > 0:
        tourner_gauche()
        tourner_gauche()
        return
    if est_A():
        return
    deposer()
    tourner_droite()
    for _ in range(3):
        if mur_devant():
            tourner_gauche()
        else:
            avancer()
            explorer()
            if est_A():
                return
            avancer()
            tourner_droite()


speed(65)
load("ilot.txt")
explorer()
fin()
