"""Prépare un environnement à part, puis lance les tests rapides : python tests/lancer.py

Les arguments sont passés à pytest : avec --a-part lents, ce sont les tests lents.
Avec --sans-avertissement, un avertissement de Python est une erreur, même dans un processus enfant.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

RACINE = Path(__file__).resolve().parent.parent
ENVIRONNEMENT = RACINE / ".venv-{}.{}".format(*sys.version_info)
PYTHON = str(ENVIRONNEMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


def lancer(*arguments):
    return subprocess.call([PYTHON, "-m", *arguments], cwd=RACINE)


if __name__ == "__main__":
    if not os.path.exists(PYTHON) or lancer("pip", "--version"):
        venv.create(ENVIRONNEMENT, with_pip=True, clear=True, symlinks=os.name != "nt")
    if lancer("pip", "install", "-q", "-r", "tests/requirements.txt"):
        sys.exit("L'installation de pytest a échoué : il faut un accès au réseau.")
    lancer("compileall", "-q", "labyrinthe.py", "labyrinthe_outils")  # pour les processus enfants
    arguments = sys.argv[1:]
    if "--sans-avertissement" in arguments:
        arguments.remove("--sans-avertissement")
        arguments += ["-W", "error"]
        os.environ["PYTHONWARNINGS"] = "error"  # après pip, qui n'a pas à s'y plier
    sys.exit(lancer("pytest", "-q", "-n", "2", *arguments))
