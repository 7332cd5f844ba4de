from labyrinthe import *

speed(50)
load("../exercices/18_pledge/crochet.txt")

compteur = 0  # les quarts de tour à gauche, moins ceux à droite
while not est_A():
    if compteur != 0 and not mur_a_droite():
        tourner_droite()
        compteur = compteur - 1
        avancer()
    elif not mur_devant():
        avancer()
    else:
        tourner_gauche()
        compteur = compteur + 1
    etiqueter(position(), compteur)

fin()
