from labyrinthe import *

speed(40)
load("serpent.txt")

# À vous : suivez le couloir.


fin()
