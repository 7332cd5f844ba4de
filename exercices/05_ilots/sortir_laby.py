from labyrinthe import *

speed(60)
load("ilot.txt")

# À vous : explorez sans vous répéter.


fin()
