"""Exécute des cellules dans un vrai noyau ou un vrai Pyodide, depuis le dossier de travail.

Chaque cellule rend {"texte": ce qu'elle a écrit, "html": la liste de ce qu'elle a affiché}.
"""

import json
import os
import re
import sys
from contextlib import contextmanager
from pathlib import Path
from shutil import which

from aides import RACINE, lancer

TESTS = Path(__file__).resolve().parent
MODULES_DE_NODE = Path(
    os.environ.get("LABYRINTHE_NODE_MODULES", RACINE / ".venv-carnets/node_modules")
)
PYODIDES = ["pyodide-026", "pyodide"]
SANS_RESEAU = """--disable-gpu --disable-quic --no-first-run --disable-background-networking
--disable-component-update --disable-sync""".split()


def sans_affichage_impose():
    return {nom: valeur for nom, valeur in os.environ.items() if nom != "LABYRINTHE_AFFICHAGE"}


def en_carnet(cellules):
    import nbformat

    noyau = {"name": "python3", "display_name": "Python 3", "language": "python"}
    cellules = [nbformat.v4.new_code_cell(cellule) for cellule in cellules]
    return nbformat.v4.new_notebook(cells=cellules, metadata={"kernelspec": noyau})


def executer_le_carnet(carnet):
    from nbclient import NotebookClient

    client = NotebookClient(carnet, timeout=200, allow_errors=True)
    return client.execute(env=sans_affichage_impose())


def dans_un_noyau(cellules):
    sorties = []
    for cellule in executer_le_carnet(en_carnet(cellules)).cells:
        textes = [s.get("text") or "\n".join(s.get("traceback", [])) for s in cellule.outputs]
        pages = [sortie.get("data", {}).get("text/html") for sortie in cellule.outputs]
        texte = re.sub(r"\x1b\[[0-9;]*m", "", "".join(textes))
        sorties.append({"texte": texte, "html": [page for page in pages if page]})
    return sorties


def dialoguer(cellules, *commande):
    resultat = lancer(*commande, input=json.dumps(cellules), env=sans_affichage_impose())
    assert resultat.returncode == 0, resultat.stderr[-3000:]
    return json.loads(resultat.stdout)


def dans_pyodide(version, cellules):
    return dialoguer(cellules, "node", TESTS / "pyodide.cjs", MODULES_DE_NODE / version)


def dans_un_faux_basthon(cellules):
    """Sans Node : le même hôte imité, dans un Python ordinaire."""
    return dialoguer(cellules, sys.executable, TESTS / "faux_basthon.py")


@contextmanager
def chromium(**options):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as pilote:
        navigateur = pilote.chromium.launch(executable_path=which("chromium"), args=SANS_RESEAU)
        page = navigateur.new_page(viewport={"width": 1200, "height": 1500}, **options)
        page.set_default_timeout(120_000)
        yield page
        navigateur.close()
