"""Enregistre un contre-exemple à côté du script, et dit comment le rejouer."""

from __future__ import annotations

import base64
import keyword
import os
import sys
from collections.abc import Iterator
from importlib.machinery import PathFinder
from pathlib import Path

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.fichiers import ecrire, effacer
from labyrinthe_outils.verification.lanceurs import preambule
from labyrinthe_outils.verification.verdict import ContreExemple

REJEU = "contre_exemple.py"
EN_TETE = "Lancez ce fichier (F5) : il rejoue votre programme dans contre_exemple.txt."
PROGRAMME = preambule(EN_TETE)
PROGRAMME += '''

def rejouer(script: str) -> None:
    import random
    import runpy

    sys.path.insert(0, str(ICI))
    from labyrinthe import Regie, seance

    class RegieDuContreExemple(Regie):
        def lire(self, source, choix, lieu):
            """Quel que soit l'argument de load()."""
            return super().lire(ICI / "contre_exemple.txt", {{}}, lieu)

    seance.recommencer(RegieDuContreExemple())
    random.seed(0)  # les mêmes tirages que dans le vérificateur
    runpy.run_path(str(ICI / script), run_name="__main__")


rejouer({script!r})
'''


def lire_notre_rejeu(fichier: Path) -> bytes:
    """Rien, si ce fichier n'existe pas ou si ce n'est pas le vérificateur qui l'a écrit."""
    contenu = fichier.read_bytes() if fichier.is_file() else b""
    return contenu if contenu.startswith(f'"""{EN_TETE}"""'.encode()) else b""


def effacer_le_rejeu(script: Path) -> None:
    """Celui d'un ancien échec de ce script."""
    fichier = script.with_name(REJEU)
    if f"rejouer({script.name!r})".encode() in lire_notre_rejeu(fichier):
        effacer([fichier])


def enregistrer_les_fichiers(exemple: ContreExemple, dossier: Path) -> None:
    for nom, contenu in exemple.fichiers.items():
        ecrire(dossier / nom, base64.b64decode(contenu) if nom.endswith(".png") else contenu)


def est_importable(nom: str) -> bool:
    """Ni « mon script », ni « global », ni « queue », qui est un module de Python."""
    est_a_python = nom in sys.modules or PathFinder.find_spec(nom, [os.path.dirname(os.__file__)])
    return nom.isidentifier() and not keyword.iskeyword(nom) and not est_a_python


def ligne_du_rejeu(exemple: ContreExemple, module: str = "") -> str:
    """Avec le nom du module de l'élève, elle se suffit à elle-même, même dans une console."""
    imports = [f"from {nom} import *" for nom in ("labyrinthe", module) if nom]
    return "; ".join(dict.fromkeys(imports)) + "".join(f"; {ligne}" for ligne in exemple.rejeu)


def enregistrer(exemple: ContreExemple, script: Path) -> Iterator[str]:
    """Rend ce qu'il faut en dire à l'élève."""
    rejeu = script.with_name(REJEU)
    try:
        enregistrer_les_fichiers(exemple, script.parent)
        if exemple.fichiers:
            yield f"Il est enregistré à côté de votre programme, dans {list(exemple.fichiers)[-1]}."
        if exemple.rejeu:
            module = script.stem if est_importable(script.stem) else ""
            ou = "dans la console" if module else "à la fin de votre programme"
            yield f"Pour le rejouer, collez {ou} : {ligne_du_rejeu(exemple, module)}"
        elif rejeu.exists() and not lire_notre_rejeu(rejeu):
            yield f'Pour le rejouer, écrivez load("contre_exemple.txt") : {REJEU} est à vous.'
        else:
            ecrire(rejeu, PROGRAMME.format(script=script.name))
            yield f"Pour regarder ce parcours, ouvrez {REJEU} et appuyez sur F5."
    except ErreurLabyrinthe as erreur:
        yield f"Erreur : {erreur}"
