from labyrinthe import *

speed(50)
load("cour.txt")

compteur = 0
etiqueter(position(), compteur)
# À vous : allez vers l'est, en contournant les obstacles.


fin()
