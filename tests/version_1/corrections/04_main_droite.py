from labyrinthe import *

speed(50)
load("../exercices/04_main_droite/dedale.txt")

while not est_A():
    if not mur_a_droite():
        tourner_droite()
        avancer()
    elif not mur_devant():
        avancer()
    else:
        tourner_gauche()

fin()
