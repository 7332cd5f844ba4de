# La main gauche suit le mur.
# Essayez "petit.txt".
from labyrinthe import *

speed(50)
load("mon_laby.txt")

while not est_A():
    if not mur_a_gauche():
        tourner_gauche()
        avancer()
    elif not mur_devant():
        avancer()
    else:
        tourner_droite()

fin()
