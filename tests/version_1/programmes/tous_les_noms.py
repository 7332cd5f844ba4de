# Emploie chaque nom public de la version 1, et chaque argument par son nom.
from pathlib import Path

from labyrinthe import *

SYMBOLES = dict(mur="1", libre="0", depart="S", arrivee="F")
texte = Path(__file__).with_name("chiffres.txt").read_text()
lu = Labyrinthe.lire(fichier="chiffres.txt", **SYMBOLES)
print(lu == Labyrinthe(texte=texte, **SYMBOLES), lu == load(source="chiffres.txt", **SYMBOLES))
print(lu == load(texte, **SYMBOLES), lu == load(lu), len({lu, Labyrinthe(lu.texte())}), lu)
print(aleatoire(largeur=3, hauteur=2, graine="six", boucles=1).texte())

speed(v=100)
laby = load("D3H*\n_<_A\n===\n**H_\n***A\n")
print(laby.nb_lignes, laby.nb_colonnes, laby.depart, laby.arrivees)
for case in [(0, 1), (0, 2), (0, 3), (1, 1), (2, 2)]:
    print(laby.est_mur(case=case), laby.cout(case=case), laby.etage(case=case))
    print(laby.voisins(case=case))
print(laby.texte(chemin=laby.plus_court_chemin()))
print(Labyrinthe("D*A").plus_court_chemin())

for action in [tourner_gauche, tourner_droite, avancer, avancer, monter, descendre]:
    print(action(), position(), orientation(), est_A())
    print(mur_devant(), mur_a_gauche(), mur_a_droite(), peut_monter(), peut_descendre())
for couleur in "rouge orange jaune vert bleu violet rose gris marron brun beige mauve".split():
    colorier(case=(1, 0), couleur=couleur)
for couleur in ["cyan", "turquoise", "magenta", "noir", "blanc", "Rouge", "#12abEF", None]:
    colorier((1, 0), couleur)
try:
    avancer()
except ErreurMur:
    print("mur", position())
suivre(chemin=[(1, 2), (1, 3)])
print(est_A())
fin()

try:
    load("absent.txt")
except ErreurFichier:
    print("fichier")
try:
    speed(0)
except ErreurLabyrinthe:
    print("vitesse")
limite(n=10)
load(lu)
appels = 0
try:
    while not est_A():
        appels += 1
except ErreurBoucle:
    print("boucle", appels)
