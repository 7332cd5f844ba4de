from labyrinthe import *

speed(30)
load("escalier.txt")

avancer()
avancer()
tourner_droite()
# À vous : écrivez la suite.


fin()
