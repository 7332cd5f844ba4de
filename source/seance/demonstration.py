"""La démonstration"""

import linecache
import sys

LABYRINTHE_DEMO = """
*****************
D     *         *
*** *** ***** * *
*       *   * * *
* ******* * * * *
*   *     *   * *
*** * ********* *
*     *         A
*****************
"""

PROGRAMME_DEMO = """\
from labyrinthe import *

speed(40)
laby = load(LABYRINTHE_DEMO)

# Tout droit, jusqu'au mur…
while not mur_devant():
    avancer()

# … puis demi-tour.
tourner_gauche()
tourner_gauche()
avancer()
avancer()

# Le reste, avec la carte.
suivre(laby.plus_court_chemin()[3:])
fin()
"""


def demonstration() -> None:
    """Exécute PROGRAMME_DEMO comme un fichier d'élève, pour que la fenêtre l'affiche."""
    module = sys.modules.setdefault("labyrinthe", sys.modules[__name__])
    linecache.cache["demo.py"] = (0, None, PROGRAMME_DEMO.splitlines(True), "demo.py")
    laby = module.Labyrinthe(LABYRINTHE_DEMO)  # son texte s'afficherait parmi les variables
    exec(compile(PROGRAMME_DEMO, "demo.py", "exec"), {"LABYRINTHE_DEMO": laby})


if __name__ == "__main__":
    demonstration()
