"""Relais : ce fichier n'est PAS le module. Il charge le vrai, qui est dans le dossier parent."""

import importlib.util
import sys
from pathlib import Path

VRAI = Path(__file__).resolve().parent.parent / "labyrinthe.py"
if not VRAI.is_file():
    sys.exit("Ce labyrinthe.py n'est qu'un relais : copiez celui de la racine du projet.")
specification = importlib.util.spec_from_file_location(__name__, VRAI)
sys.modules[__name__] = importlib.util.module_from_spec(specification)
specification.loader.exec_module(sys.modules[__name__])
