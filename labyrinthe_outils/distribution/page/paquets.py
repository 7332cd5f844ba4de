"""Les fichiers de Pyodide et de CodeMirror : téléchargés une fois, et contrôlés à chaque emploi."""

from __future__ import annotations

import hashlib
import os
import sys
from http.client import HTTPException
from pathlib import Path
from typing import Callable
from urllib.error import HTTPError
from urllib.request import urlopen

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.fichiers import ecrire
from labyrinthe_outils.commun.porte import dire

DEPOT = "https://cdn.jsdelivr.net/npm"
VERSIONS = {"pyodide": "314.0.8", "codemirror": "5.65.21"}
EMPREINTES = {  # en SHA-256
    "pyodide/pyodide.mjs": ("1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70"),
    "pyodide/pyodide.asm.mjs": ("22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972"),
    "pyodide/pyodide.asm.wasm": (
        "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329"
    ),
    "pyodide/python_stdlib.zip": (
        "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28"
    ),
    "pyodide/pyodide-lock.json": (
        "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010"
    ),
    "codemirror/lib/codemirror.js": (
        "e98aac5ffa07bae58acd4ff07c4293059f8921c0ae0eba506929d8c6f41c9288"
    ),
    "codemirror/lib/codemirror.css": (
        "eb494ea972d2661ef86f7f6ac656dd6786d721e49c9c1b46e1eb967e4b6f9bf3"
    ),
    "codemirror/mode/python/python.js": (
        "19a59ca387addb04e95002c9adbe2b8c231427ce49369ac537107e3088a6947c"
    ),
    "codemirror/LICENSE": ("168a4becc968f5001e2ee2e0291b6e4daabafc1894a11ade1e11d56e96096e07"),
}
DELAI = 20  # en secondes, sans rien recevoir
OCTETS_MAX = 20_000_000
INSTALLATION = "npm install " + " ".join(f"{nom}@{version}" for nom, version in VERSIONS.items())
AUTRE_MOYEN = (
    f"Sinon, lancez « {INSTALLATION} » sur un autre poste, et donnez son dossier node_modules à "
    "« labyrinthe kit », après --paquets."
)

Progres = Callable[[int, int], None]  # reçoit le nombre de fichiers déjà là, et leur total


def dossier_de_garde() -> Path:
    dossier = os.environ.get("LOCALAPPDATA") or os.environ.get("XDG_CACHE_HOME")
    return Path(dossier or Path.home() / ".cache") / "labyrinthe" / "paquets"


def est_conforme(nom: str, octets: bytes) -> bool:
    return hashlib.sha256(octets).hexdigest() == EMPREINTES[nom]


def lire(dossier: Path, nom: str) -> bytes:
    fichier = dossier / nom
    if not fichier.is_file():
        raise ErreurLabyrinthe(
            f"il manque {fichier}.\nAprès --paquets, donnez le dossier node_modules que crée "
            f"« {INSTALLATION} »."
        )
    octets = fichier.read_bytes()
    if not est_conforme(nom, octets):
        raise ErreurLabyrinthe(
            f"{fichier} n'est pas le fichier attendu : il est abîmé, ou d'une autre version.\n"
            f"Reprenez-le avec « {INSTALLATION} »."
        )
    return octets


def telecharger(nom: str) -> bytes:
    paquet, _, chemin = nom.partition("/")
    adresse = f"{DEPOT}/{paquet}@{VERSIONS[paquet]}/{chemin}"
    try:
        with urlopen(adresse, timeout=DELAI) as reponse:
            octets: bytes = reponse.read(OCTETS_MAX)
    except (OSError, HTTPException) as erreur:
        if isinstance(erreur, HTTPError):
            erreur.close()  # c'est aussi une réponse ouverte
        raise ErreurLabyrinthe(
            f"impossible de télécharger {adresse}.\n"
            f"Connectez ce poste à Internet, le temps de la première page. {AUTRE_MOYEN}"
        ) from None
    if not est_conforme(nom, octets):
        raise ErreurLabyrinthe(
            f"{adresse} n'a pas donné le fichier attendu.\n"
            f"Un filtre du réseau l'a peut-être remplacé : essayez d'ailleurs. {AUTRE_MOYEN}"
        )
    return octets


def annoncer(faits: int, total: int) -> None:
    dire(
        f"Téléchargement de Pyodide et de CodeMirror : fichier {faits + 1} sur {total}…", sys.stdout
    )


def obtenir(dossier: Path | None = None, progres: Progres = annoncer) -> dict[str, bytes]:
    """Ceux de ce dossier ; à défaut, ceux que l'on a gardés, et l'on télécharge les autres."""
    if dossier is None:
        dossier = dossier_de_garde()
        for rang, nom in enumerate(EMPREINTES):
            fichier = dossier / nom
            if not (fichier.is_file() and est_conforme(nom, fichier.read_bytes())):
                progres(rang, len(EMPREINTES))
                octets = telecharger(nom)
                fichier.parent.mkdir(parents=True, exist_ok=True)
                ecrire(fichier, octets)
    return {nom: lire(dossier, nom) for nom in EMPREINTES}
