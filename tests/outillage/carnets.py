"""Exécute des cellules dans un vrai noyau ou le vrai Basthon, depuis le dossier de travail.

Chaque cellule rend {"texte": ce qu'elle a écrit, "html": la liste de ce qu'elle a affiché}.
"""

import json
import os
import re
import tempfile
from contextlib import contextmanager
from pathlib import Path
from shutil import which
from typing import NamedTuple

from aides import RACINE, lancer

TESTS = Path(__file__).resolve().parent
MODULES_DE_NODE = Path(
    os.environ.get("LABYRINTHE_NODE_MODULES", RACINE / ".venv-carnets/node_modules")
)
PATIENCE = 300  # en secondes
SANS_RESEAU = """--disable-gpu --disable-quic --no-first-run --disable-background-networking
--disable-component-update --disable-sync""".split()


def sans_affichage_impose():
    return {nom: valeur for nom, valeur in os.environ.items() if nom != "LABYRINTHE_AFFICHAGE"}


class Geste(NamedTuple):
    """Une exécution, avec ce qu'en dit JupyterLab."""

    cellule: str
    code: str
    supprimees: tuple = ()


@contextmanager
def noyau():
    """Il parle par des fichiers : deux noyaux lancés ensemble pourraient tirer le même port."""
    from jupyter_client import KernelManager

    with tempfile.TemporaryDirectory() as dossier:
        gerant = KernelManager(transport="ipc", ip=os.path.join(dossier, "noyau"))
        gerant.start_kernel(env=dict(sans_affichage_impose(), IPYTHONDIR=dossier))
        client = gerant.client()
        try:
            client.start_channels()
            client.wait_for_ready(PATIENCE)
            yield client
        finally:
            client.stop_channels()
            gerant.shutdown_kernel(now=True)


def executer_une_cellule(client, cellule):
    """Ses sorties, telles que les garde un fichier .ipynb."""
    from nbformat.v4 import output_from_msg

    code, details = cellule, {}
    if isinstance(cellule, Geste):
        code = cellule.code
        details = {"cellId": cellule.cellule, "deletedCells": list(cellule.supprimees)}
    contenu = {"code": code, "silent": False, "stop_on_error": False}
    demande = client.session.msg("execute_request", contenu, metadata=details)
    client.shell_channel.send(demande)
    sorties = []
    while True:
        message = client.get_iopub_msg(timeout=PATIENCE)
        if message["parent_header"].get("msg_id") != demande["header"]["msg_id"]:
            continue
        if message["content"].get("execution_state") == "idle":
            return sorties
        if message["msg_type"] in ("stream", "display_data", "execute_result", "error"):
            sorties.append(output_from_msg(message))


def ecrire_un_carnet_execute(fichier, codes):
    import nbformat

    with noyau() as client:
        cellules = [
            nbformat.v4.new_code_cell(code, outputs=executer_une_cellule(client, code))
            for code in codes
        ]
    python = {"name": "python3", "display_name": "Python 3", "language": "python"}
    carnet = nbformat.v4.new_notebook(cells=cellules, metadata={"kernelspec": python})
    nbformat.write(carnet, fichier)


def resumer(sorties):
    textes = [sortie.get("text") or "\n".join(sortie.get("traceback", [])) for sortie in sorties]
    pages = [sortie.get("data", {}).get("text/html") for sortie in sorties]
    texte = re.sub(r"\x1b\[[0-9;]*m", "", "".join(textes))
    return {"texte": texte, "html": [page for page in pages if page]}


def dans_un_noyau(cellules):
    with noyau() as client:
        return [resumer(executer_une_cellule(client, cellule)) for cellule in cellules]


def dans_basthon(cellules):
    """Une cellule None redémarre le noyau."""
    dossiers = MODULES_DE_NODE / "pyodide-026", MODULES_DE_NODE / "@basthon/kernel-python3"
    options = {"input": json.dumps(cellules), "env": sans_affichage_impose()}
    resultat = lancer("node", TESTS / "pyodide.cjs", *dossiers, **options)
    assert resultat.returncode == 0, resultat.stderr[-3000:]
    return json.loads(resultat.stdout)


@contextmanager
def chromium(**options):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as pilote:
        navigateur = pilote.chromium.launch(executable_path=which("chromium"), args=SANS_RESEAU)
        page = navigateur.new_page(viewport={"width": 1200, "height": 1500}, **options)
        page.set_default_timeout(120_000)
        yield page
        navigateur.close()
