"""Les options que suggère une erreur se collent telles quelles dans un vrai terminal."""

import os
import re
import subprocess
import sys

import pytest
from aides import RACINE, ecrire, outil

from labyrinthe_outils.commun.suggestions import ecrire_pour_le_terminal, lire_les_codes


@pytest.mark.parametrize("mur", ["|", "&", '"', "'", "\\", "%", "$", "`", "+-|", "()"])
def test_la_suggestion_fonctionne_dans_le_terminal(mur):
    """Le terminal est cmd sous Windows, et sh ailleurs."""
    bord = (mur * 6)[:6]
    ecrire("laby.txt", f"{bord}\n{bord[0]}D  A{bord[-1]}\n{bord}\n")
    (options,) = re.findall(r"essayez (--.*)\.$", outil("resoudre", "laby.txt").stderr, re.M)
    resultat = subprocess.run(
        f'"{sys.executable}" -m labyrinthe_outils resoudre laby.txt {options}',
        shell=True,
        env=dict(os.environ, PYTHONPATH=str(RACINE)),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )
    assert (resultat.returncode, resultat.stderr) == (0, "")


def test_les_deux_lectures_de_e_et_s_sont_des_options():
    ecrire("laby.txt", "#####\n#S E#\n#####\n")
    francais, anglais = outil("resoudre", "laby.txt").stderr.splitlines()[-2:]
    assert francais == "Si E est l'entrée et S la sortie, essayez --depart=E --arrivee=S."
    assert "anglais" in anglais and anglais.endswith("écrivez --depart=S --arrivee=E.")


@pytest.mark.parametrize(
    "symboles, cite",
    [
        ("1", "1"),
        ("|", '"|"'),
        (". ", '". "'),
        ("█", '"█"'),
        ('"', '"U+0022"'),
        ("$1", '"U+00241"'),
        ("”", '"U+201D"'),  # PowerShell y voit un guillemet
        ("!", '"U+0021"'),  # bash y voit un rappel de l'historique
    ],
)
def test_citer_puis_relire(symboles, cite):
    assert ecrire_pour_le_terminal(symboles) == cite
    assert lire_les_codes(cite.strip('"')) == symboles
