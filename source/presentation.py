"""Un marcheur dans un labyrinthe, pour apprendre à programmer.

Placez ce fichier à côté de votre programme, puis écrivez par exemple :

    from labyrinthe import *

    speed(50)
    load("mon_laby.txt")
    while not mur_devant():
        avancer()
    fin()

Les commandes viennent d'abord, puis ce qui les fait marcher. Dans IDLE, Ctrl+F cherche un nom, et
Alt+G va à une ligne.

{sommaire}

Seuls les noms de __all__ sont publics. Python 3.7 ou plus, rien à installer. Licence MIT.
"""

__all__ = [
    "load", "speed", "fin", "limite", "aleatoire", "Labyrinthe",
    "avancer", "tourner_gauche", "tourner_droite", "monter", "descendre", "suivre",
    "ramasser", "deposer", "cailloux_ici", "cle_ici", "porte_devant",
    "colorier", "etiqueter", "comparer",
    "mur_devant", "mur_a_gauche", "mur_a_droite", "peut_monter", "peut_descendre",
    "est_A", "position", "orientation",
    "ErreurLabyrinthe", "ErreurMur", "ErreurObjet", "ErreurFichier", "ErreurBoucle",
]  # fmt: skip
