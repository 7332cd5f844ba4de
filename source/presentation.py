"""Un marcheur dans un labyrinthe, pour apprendre à programmer.

Placez ce fichier à côté de votre programme, puis écrivez par exemple :

    from labyrinthe import *

    speed(50)
    load("mon_laby.txt")
    while not mur_devant():
        avancer()
    fin()

Le fichier se lit de haut en bas ; chaque partie n'utilise que celles qui la précèdent. Pour une
première lecture, partez de la fonction avancer(), dans le dernier chapitre, puis lisez les
chapitres 2 et 3 : le reste peut attendre. Dans IDLE, Ctrl+F cherche un nom, et Alt+G une ligne.

{sommaire}

Seuls les noms de __all__ sont publics. Python 3.7 ou plus, rien à installer. Licence MIT.
"""

import sys

__all__ = [
    "load", "speed", "fin", "limite", "aleatoire", "Labyrinthe",
    "avancer", "tourner_gauche", "tourner_droite", "monter", "descendre", "suivre",
    "colorier", "etiqueter", "comparer",
    "mur_devant", "mur_a_gauche", "mur_a_droite", "peut_monter", "peut_descendre",
    "est_A", "position", "orientation",
    "ErreurLabyrinthe", "ErreurMur", "ErreurFichier", "ErreurBoucle",
]  # fmt: skip

# Le débogueur de Thonny réécrit ce fichier pour en noter chaque pas, ce qui le rendrait bien trop
# lent. On le suspend ici ; demarrer(), tout en bas, relit le vrai fichier puis lui rend la main.
DEBOGUEUR = sys.gettrace()
FICHIERS_REECRITS = getattr(getattr(DEBOGUEUR, "__self__", None), "_instrumented_files", ())
EST_REECRIT = sys._getframe().f_code.co_filename in FICHIERS_REECRITS
if EST_REECRIT:
    sys.settrace(None)
