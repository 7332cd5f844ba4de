"""Ce que plusieurs fichiers de tests ont en commun."""

import os
import random
import subprocess
import sys
from pathlib import Path

RACINE = Path(__file__).resolve().parents[2]
EXEMPLES = RACINE / "exemples"
MAIN_DROITE = """\
while not est_A():
    if not mur_a_droite():
        tourner_droite()
        avancer()
    elif not mur_devant():
        avancer()
    else:
        tourner_gauche()
"""


def ecrire(nom, texte, codage="utf-8"):
    chemin = Path(nom).resolve()
    chemin.parent.mkdir(parents=True, exist_ok=True)
    chemin.write_bytes(texte.encode(codage))
    return chemin


def programme(corps, nom="eleve.py"):
    """Écrit un programme d'élève ; le corps commence à la ligne 2."""
    return ecrire(nom, "from labyrinthe import *\n" + corps)


def lancer(*arguments, **options):
    return subprocess.run(
        [str(argument) for argument in arguments],
        capture_output=True,
        encoding="utf-8",
        timeout=300,
        **options,
    )


def python_nu(*arguments, **options):
    """Un Python où rien n'est installé."""
    return lancer(sys.executable, "-S", *arguments, **options)


def outil(*arguments):
    env = dict(os.environ, PYTHONPATH=str(RACINE))
    return lancer(sys.executable, "-m", "labyrinthe_outils", *arguments, env=env)


def etages_au_hasard(graine):
    """Des étages (listes de listes) qui mêlent tous les symboles."""
    hasard = random.Random(graine)
    nombre, hauteur, largeur = hasard.randint(1, 3), hasard.randint(1, 6), hasard.randint(2, 7)
    symboles = "****________HHHH2359<>^v"
    etages = [[hasard.choices(symboles, k=largeur) for _ in range(hauteur)] for _ in range(nombre)]
    cases = [(ligne, colonne) for etage in etages for ligne in etage for colonne in range(largeur)]
    for symbole, (ligne, colonne) in zip("DAA", hasard.sample(cases, min(3, len(cases)))):
        ligne[colonne] = symbole
    return etages


def texte_au_hasard(graine):
    etages = etages_au_hasard(graine)
    return "\n===\n".join("\n".join(map("".join, etage)) for etage in etages) + "\n"
