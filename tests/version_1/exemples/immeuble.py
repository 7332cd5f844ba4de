# Trois étages, des sens uniques
# et du terrain lent.
from labyrinthe import *

speed(35)
laby = load("immeuble.txt")
suivre(laby.plus_court_chemin())
fin()
