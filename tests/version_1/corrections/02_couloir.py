from labyrinthe import *

speed(30)
load("../exercices/02_couloir/couloir.txt")

while not est_A():
    avancer()

fin()
