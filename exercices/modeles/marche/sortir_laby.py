from labyrinthe import *

speed(50)
load("serpent.txt")

# À vous : suivez le couloir.


fin()
