# La main droite suit le mur.
# Essayez "mon_laby.txt".
from labyrinthe import *

speed(85)
load("laby_exemple.txt")

while not est_A():
    if not mur_a_droite():
        tourner_droite()
        avancer()
    elif not mur_devant():
        avancer()
    else:
        tourner_gauche()

fin()
