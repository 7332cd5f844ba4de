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
    ecrire("laby.txt", f"{bord}\nD0000A\n{bord}\n")
    (options,) = re.findall(r"essayez (--.*)\.$", outil("resoudre", "laby.txt").stderr)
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
