from labyrinthe import *

speed(50)
load("serpent.txt")

while not est_A():
    if not mur_devant():
        avancer()
    elif not mur_a_gauche():
        tourner_gauche()
    else:
        tourner_droite()

fin()
