"""Le fichier de « Télécharger mon travail », et ceux que lit « Ouvrir… ».

C'est un zip rangé comme un kit, un dossier par exercice : « corriger » le lit tel quel. Ce qui ne
se note pas, comme la page libre, est dans un fichier à part.
"""

from __future__ import annotations

import base64
import io
import json
import tempfile
import zipfile
from pathlib import Path, PurePosixPath

from labyrinthe import ErreurFichier, ErreurLabyrinthe
from labyrinthe_outils.commun.fichiers import SCRIPT_MAX, lire_script
from labyrinthe_outils.commun.messages import phrase
from labyrinthe_outils.commun.porte import lire_texte
from labyrinthe_outils.distribution.page.moteur.liaison import Message

PAGE_LIBRE = "page_libre"
A_PART = ".page.json"  # caché : « corriger » ne le prend pas pour un travail
A_OUVRIR = "Choisissez le zip de votre travail, un programme .py ou un labyrinthe .txt."


def emballer(fichiers: dict[str, str], reussis: list[str]) -> bytes:
    """Chaque fichier est nommé « dossier/nom »."""
    libres = {nom: fichiers[nom] for nom in fichiers if nom.startswith(f"{PAGE_LIBRE}/")}
    sortie = io.BytesIO()
    with zipfile.ZipFile(sortie, "w", zipfile.ZIP_DEFLATED) as archive:
        for nom in sorted(fichiers.keys() - libres.keys()):
            archive.writestr(nom, fichiers[nom].encode(errors="replace"))
        archive.writestr(A_PART, json.dumps({"fichiers": libres, "reussis": reussis}))
    return sortie.getvalue()


def decoder(nom: str, octets: bytes) -> str:
    with tempfile.TemporaryDirectory() as dossier:
        fichier = Path(dossier, nom)
        fichier.write_bytes(octets)
        return lire_script(fichier) if nom.lower().endswith(".py") else lire_texte(str(fichier))


def est_un_texte(nom: str) -> bool:
    return nom.lower().endswith((".py", ".txt")) and not nom.startswith(".")


def deballer(archive: zipfile.ZipFile) -> Message:
    fichiers, reussis = {}, []
    for entree in archive.infolist():
        chemin = PurePosixPath(entree.filename)
        if entree.file_size > SCRIPT_MAX:
            continue
        if chemin.name == A_PART:
            a_part = json.loads(archive.read(entree))
            fichiers.update({nom: str(texte) for nom, texte in a_part["fichiers"].items()})
            reussis = list(a_part["reussis"])
        elif est_un_texte(chemin.name):
            nom = f"{chemin.parent.name}/{chemin.name}"
            fichiers[nom] = decoder(chemin.name, archive.read(entree))
    return {"fichiers": fichiers, "reussis": reussis}


def ouvrir(nom: str, octets: bytes) -> Message:
    try:
        if est_un_texte(nom):
            return {"texte": decoder(nom, octets)}
        with zipfile.ZipFile(io.BytesIO(octets)) as archive:
            return deballer(archive)
    except ErreurLabyrinthe:
        raise
    except Exception:  # sinon Python s'arrêterait, et la page reposerait sa question sans fin
        raise ErreurFichier(f"{nom} ne peut pas s'ouvrir ici.\n{A_OUVRIR}") from None


def repondre(question: Message) -> Message:
    try:
        if question["sujet"] == "emballer":
            octets = emballer(question["fichiers"], question["reussis"])
            return {"octets": base64.b64encode(octets).decode()}
        return ouvrir(question["nom"], base64.b64decode(question["octets"]))
    except ErreurLabyrinthe as erreur:
        return {"refus": phrase(erreur.args[0])}
