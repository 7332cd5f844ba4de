"""Incorpore à la page les images du dossier d'un énoncé."""

from __future__ import annotations

import base64
import re
from pathlib import Path
from urllib.parse import unquote

from labyrinthe_outils.distribution.enonce.modele import Enonce

SIGNATURES = {
    "png": rb"\x89PNG",
    "jpeg": rb"\xff\xd8\xff",
    "gif": rb"GIF8",
    "webp": rb"RIFF....WEBP",
    "bmp": rb"BM",
    "svg+xml": rb".{0,2000}<svg",
}


class ImageRefusee(Exception):
    """Son message termine la phrase « l'image plan.png... »."""


def incorporer(adresse: str, enonce: Enonce) -> str:
    """L'adresse « data: » de l'image. Son contenu en dit le format, mieux que son nom."""
    dossier = enonce.fichier.parent
    nom = unquote(adresse).replace("\\", "/")
    octets = lire_dans(dossier.resolve(), nom)
    enonce.images.add(dossier / nom)
    for genre, signature in SIGNATURES.items():
        if re.match(signature, octets, re.DOTALL):
            return f"data:image/{genre};base64,{base64.b64encode(octets).decode()}"
    raise ImageRefusee("n'est pas dans un format connu.\nEnregistrez-la en PNG ou en JPEG.")


def lire_dans(dossier: Path, nom: str) -> bytes:
    ailleurs = ImageRefusee(
        "n'est pas dans le dossier de l'énoncé.\nCopiez-la dans ce dossier, et donnez son seul nom."
    )
    if ":" in nom or nom.startswith("/"):
        raise ailleurs
    try:
        chemin = (dossier / nom).resolve()
        if dossier not in chemin.parents:
            raise ailleurs
        return chemin.read_bytes()
    except (OSError, ValueError, RuntimeError):  # les deux dernières : nom ou raccourci absurde
        raise ImageRefusee(
            "est introuvable ou illisible.\n"
            "Vérifiez son nom, et placez-la dans le dossier de l'énoncé."
        ) from None
