"""Les fichiers"""

from __future__ import annotations

import os
import re
from contextlib import suppress
from difflib import get_close_matches
from typing import Any

from source.base.erreurs import ErreurFichier
from source.base.messages import citer
from source.carte.grille import CASES_MAX
from source.lecture.textes import trop_grand

OCTETS_MAX = 12 * CASES_MAX  # un tableur peut écrire une douzaine d'octets par case
OCTETS_ORDINAIRES = 100_000
MARQUES_UTF_16 = (b"\xff\xfe", b"\xfe\xff")
MARQUES_D_IMAGE = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"BM")


def trouver_fichier(fichier: Any, programme: str = "") -> str:
    """Cherche dans le dossier de travail, puis à côté du programme."""
    if not isinstance(fichier, (str, os.PathLike)):
        raise ErreurFichier(
            f"{citer(fichier)} n'est pas un nom de fichier.\n"
            'Donnez un nom entre guillemets, par exemple "mon_laby.txt".'
        )
    nom = os.fsdecode(fichier)
    if re.search("[\0-\x1f]", nom):
        raise ErreurFichier(
            f"le nom {citer(nom)} contient un caractère spécial.\n"
            'Dans un chemin, remplacez les \\ par des /, comme dans "C:/nsi/mon_laby.txt".'
        )
    ici = os.path.abspath(nom)
    a_cote = os.path.abspath(os.path.join(os.path.dirname(programme), nom))
    chemins = [ici] if ici == a_cote else [ici, a_cote]
    for chemin in chemins:
        if os.path.exists(chemin):
            return chemin
    dossiers = " et dans ".join(os.path.dirname(chemin) for chemin in chemins)
    raise ErreurFichier(
        f"le fichier {nom} est introuvable (cherché dans {dossiers}).\n{proposer_un_nom(chemins)}"
    )


def proposer_un_nom(chemins: list[str]) -> str:
    """Cherche un fichier au nom voisin : « mon_laby.txt.txt » est un classique de Windows."""
    for chemin in chemins:
        dossier, nom = os.path.split(chemin)
        with suppress(OSError):
            voisins = {n.lower(): n for n in os.listdir(dossier) if not n.endswith(".py")}
            proches = get_close_matches(nom.lower(), voisins, n=1, cutoff=0.66)
            if proches:
                return f'Vouliez-vous dire "{voisins[proches[0]]}" ?'
    return "Vérifiez son nom, et placez-le dans le même dossier que votre programme."


def lire_texte(chemin: str) -> str:
    """Le contenu d'un fichier en UTF-8, UTF-16 ou cp1252, sans la marque de son codage."""
    nom = os.path.basename(chemin)
    if os.path.isdir(chemin):
        raise ErreurFichier(f"{chemin} est un dossier.\nDonnez le nom d'un fichier texte.")
    try:
        with open(chemin, "rb") as fichier:
            # En deux fois, car read() réserve toute la place qu'on lui demande.
            octets = fichier.read(OCTETS_ORDINAIRES)
            if len(octets) == OCTETS_ORDINAIRES:
                octets += fichier.read(OCTETS_MAX)
    except OSError:
        raise ErreurFichier(f"impossible d'ouvrir {chemin}.\nVérifiez vos droits.") from None
    if len(octets) > OCTETS_MAX:
        raise trop_grand(nom)
    codages = ["utf-16"] if octets.startswith(MARQUES_UTF_16) else ["utf-8-sig", "cp1252"]
    for codage in codages:
        with suppress(UnicodeError):
            texte = octets.decode(codage)
            if est_du_texte_brut(texte):
                return texte
    if octets.startswith(MARQUES_D_IMAGE):
        raise ErreurFichier(
            f"{nom} est une image, et non un fichier de texte brut.\nPour en tirer un labyrinthe, "
            "la commande du professeur est : labyrinthe resoudre IMAGE -o mon_laby.txt"
        )
    raise ErreurFichier(
        f"{nom} n'est pas un fichier de texte brut.\n"
        "Enregistrez le labyrinthe au format .txt, avec IDLE ou le Bloc-notes."
    )


def est_du_texte_brut(texte: str) -> bool:
    binaire = any(chr(code) in texte for code in range(ord("\t")))
    return not binaire and not texte.startswith(("{\\rtf", "%PDF"))
