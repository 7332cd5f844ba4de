from labyrinthe import *

speed(40)
load("../exercices/03_virages/serpent.txt")

while not est_A():
    if not mur_devant():
        avancer()
    elif not mur_a_gauche():
        tourner_gauche()
    else:
        tourner_droite()

fin()
