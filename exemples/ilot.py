# La sortie est sur un îlot : la main
# droite ne la trouve jamais. On finit
# donc, exprès, par une ErreurBoucle.
from labyrinthe import *

speed(65)
limite(1500)
load("ilot.txt")

while not est_A():
    if not mur_a_droite():
        tourner_droite()
        avancer()
    elif not mur_devant():
        avancer()
    else:
        tourner_gauche()

fin()
