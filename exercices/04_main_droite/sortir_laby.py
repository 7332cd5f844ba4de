from labyrinthe import *

speed(50)
load("dedale.txt")

# À vous : longez le mur de droite.


fin()
