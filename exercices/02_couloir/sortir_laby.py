from labyrinthe import *

speed(30)
load("couloir.txt")

# À vous : allez jusqu'à la sortie.


fin()
