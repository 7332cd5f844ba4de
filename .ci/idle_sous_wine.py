"""Appuie sur F5 dans l'IDLE de Windows : sur un script, qu'on vérifie, puis sur verifier.py.

.ci/windows lance ce fichier avec le Python de Linux, car c'est xdotool qui tient le clavier.
Arguments : le dossier du Python pour Windows, et un dossier de travail.
"""

from __future__ import annotations

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from aides import RACINE
from ecran import Processus, activer, attendre, fenetres, xdotool
from kit_a_l_ecran import FenetreDuKit

PYTHON = Path(sys.argv[1])
DOCUMENTS = Path(sys.argv[2])
RELEVE = DOCUMENTS / "releve.json"
SCRIPT = """\
from labyrinthe import *

load("allée d'été.txt")
while not est_A():
    avancer()
fin()
"""

# En secondes.
PATIENCE = 90
ENTRE_DEUX_TOUCHES = 5


def sous_wine(programme: str, *arguments: str | Path) -> subprocess.Popen[bytes]:
    """Wine montre tout le disque sous la lettre Z. Python y veut des tuyaux, pas des fichiers."""
    mots = [f"Z:{mot}" if isinstance(mot, Path) else mot for mot in arguments]
    return subprocess.Popen(
        ["wine", str(PYTHON / programme), *mots],
        cwd=RACINE,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )


def releve() -> dict[str, Any]:
    try:
        return json.loads(RELEVE.read_text())
    except FileNotFoundError:
        return {"console": "", "occupe": True, "relances": 0}


def voir(texte: str) -> None:
    """Attend que la console d'IDLE montre ce texte, et que le programme ait rendu la main."""
    try:
        attendre(lambda: texte in releve()["console"] and not releve()["occupe"], PATIENCE)
    except AssertionError:
        sys.exit(f"IDLE n'affiche pas « {texte} » : {releve()}")
    console = releve()["console"]
    assert "Traceback" not in console and "Appuyez sur Entrée" not in console, console


def tenter_f5(script: Path) -> bool:
    """Wine passe le clavier à une fenêtre avec retard : la première touche peut se perdre."""
    activer("^" + re.escape(script.name) + " - ")
    xdotool("key", "F5")
    with suppress(AssertionError):
        return attendre(lambda: releve()["relances"] > 1, ENTRE_DEUX_TOUCHES)
    return False


@contextmanager
def f5(script: Path) -> Iterator[None]:
    RELEVE.unlink(missing_ok=True)
    with sous_wine("pythonw.exe", Processus.SONDE, "idle", RELEVE, "-i", "-e", script) as idle:
        try:
            voir("for more information")
            attendre(lambda: tenter_f5(script), PATIENCE)
            yield
        finally:
            idle.kill()
    attendre(lambda: not fenetres("Shell|^Labyrinthe"), PATIENCE)


def verifier_dans_la_fenetre(fenetre: FenetreDuKit, **attendus: str) -> None:
    """Comme une touche, le premier clic peut se perdre."""

    def tenter() -> bool:
        fenetre.cliquer("verifier")
        with suppress(AssertionError):
            return attendre(lambda: bool(fenetre.voir()["verdict"]), ENTRE_DEUX_TOUCHES)
        return False

    attendre(tenter, PATIENCE)
    fenetre.voir(PATIENCE, **attendus)


def distribuer_le_kit() -> Path:
    kit = DOCUMENTS / "kit des élèves.zip"
    with sous_wine(
        "python.exe", "-m", "labyrinthe_outils", "kit", kit, "--exercices", "2"
    ) as outil:
        sortie, _ = outil.communicate(timeout=PATIENCE)
    assert outil.returncode == 0, sortie
    shutil.unpack_archive(kit, DOCUMENTS)
    return DOCUMENTS / "02_couloir"


def essayer() -> None:
    dossier = distribuer_le_kit()
    script = dossier / "sortir_laby.py"
    script.write_text(SCRIPT, encoding="utf-8")
    (dossier / "allée d'été.txt").write_text("*******\nD     A\n*******\n")
    fenetre = FenetreDuKit(dossier)
    with f5(script):
        voir("Sortie atteinte")
        assert fenetres(), "la fenêtre du labyrinthe ne s'est pas ouverte"
        verifier_dans_la_fenetre(fenetre, verdict="Exercice réussi")
    script.write_text(SCRIPT.replace("while not", "while"), encoding="utf-8")
    fenetre.releve.unlink()
    with f5(script):
        verifier_dans_la_fenetre(fenetre, verdict="ligne 4.", entete="Contre-exemple")
    script.write_text(SCRIPT, encoding="utf-8")
    with f5(dossier / "verifier.py"):
        voir("Exercice réussi.")
    print("IDLE sous Wine : F5 fait marcher le script, « Vérifier », puis verifier.py.")


if __name__ == "__main__":
    essayer()
