"""La copie d'un élève, et son nom."""

from __future__ import annotations

import os
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from labyrinthe_outils.verification.modele import Verdict

SUFFIXE_DE_MOODLE = r"_\d+_assignsubmission_\w*?(_|$).*"
OCTET_NON_DECODE = "[\udc80-\udcff]"  # ce que met Python là où il n'a pas su lire un nom
DEBUT_D_ACCENT_EN_UTF_8 = b"\xc3"  # le premier octet de é, è, à, ç…
ACCENT_DETACHE = "[\u0300-\u036f]"


@dataclass
class Copie:
    """Une fois corrigée, elle a un verdict, ou bien un problème à faire examiner."""

    eleve: str
    script: Path | None = None
    probleme: str = ""
    a_son_dossier: bool = False
    source: str = ""
    verdict: Verdict | None = None


def nom_lisible(nom: str) -> str:
    """Un nom de fichier avec ses vrais accents, de quelque système qu'il vienne."""
    if re.search(OCTET_NON_DECODE, nom):
        octets = os.fsencode(nom)
        codage = "utf-8" if DEBUT_D_ACCENT_EN_UTF_8 in octets else "cp1252"
        nom = octets.decode(codage, "replace")
    return unicodedata.normalize("NFC", nom)


def nom_de_l_eleve(rendu: Path) -> str:
    nom = rendu.name if rendu.is_dir() else rendu.stem
    return re.sub(SUFFIXE_DE_MOODLE, "", nom_lisible(nom))


def ordre_alphabetique(copie: Copie) -> str:
    """Le nom de l'élève sans accents ni majuscules, pour ranger « É » avec « e »."""
    decompose = unicodedata.normalize("NFD", copie.eleve)
    return re.sub(ACCENT_DETACHE, "", decompose).casefold()
