"""Compare des noms de fichiers, et donne à chacun un chemin unique, que Windows accepte."""

from __future__ import annotations

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

INTERDITS = re.compile(r'[\0-\x1f<>:"|?*]')
PERIPHERIQUE = re.compile(r"(CON|CONIN\$|CONOUT\$|PRN|AUX|NUL|(COM|LPT)[0-9¹²³])(?= *(\.|$))", re.I)
EXTENSION = re.compile(r"(?<=.)\.[A-Za-z0-9]{1,8}$")
NUMERO_DE_DOUBLE = re.compile(r"(?<=.)( ?\(\d+\)| - copie| copy)$", re.IGNORECASE)
ACCENT_DETACHE = "[\u0300-\u036f]"
SOUS_WINDOWS = os.name == "nt"

# En octets d'UTF-8 : aucun système ne compte plus sévèrement.
CHEMIN_MAX = 259
NOM_MAX = 150  # le script est ensuite recopié dans un autre dossier
NOM_MIN = 24  # on ne raccourcit jamais un nom davantage


def sans_accents(texte: str) -> str:
    """Et sans majuscules, pour ranger « É » avec « e »."""
    return re.sub(ACCENT_DETACHE, "", unicodedata.normalize("NFD", texte)).casefold()


def separer_le_numero(radical: str) -> tuple[str, str]:
    """« nom (1) » donne « nom » et « (1) », ce qu'un système ajoute à un nom déjà pris."""
    nom = NUMERO_DE_DOUBLE.sub("", radical)
    return nom, radical[len(nom) :]


def nom_libre(souhait: str, pris: set[str]) -> str:
    """Le numérote s'il est déjà pris, à la casse près, puis l'ajoute à ceux qui le sont."""
    nom = souhait
    numero = 1
    while nom.casefold() in pris:
        numero += 1
        nom = f"{souhait} ({numero})"
    pris.add(nom.casefold())
    return nom


def longueur(texte: str) -> int:
    return len(texte.encode("utf-8", "replace"))


def couper(texte: str, place: int) -> str:
    return texte.encode("utf-8", "replace")[:place].decode("utf-8", "ignore")


def nom_permis(nom: str) -> str:
    nom = INTERDITS.sub("_", nom).rstrip(" .") or "_"
    peripherique = PERIPHERIQUE.match(nom)
    if peripherique and SOUS_WINDOWS:  # ailleurs, « import aux » doit trouver aux.py
        return f"{peripherique[0]}_{nom[peripherique.end() :]}"
    return nom


def ajuster(nom: str, place: int, numero: int) -> str:
    """Fait tenir le nom dans la place, avec son extension et, s'il est en double, son numéro."""
    radical = EXTENSION.sub("", nom)
    fin = nom[len(radical) :]
    if numero > 1:
        fin = f" ({numero}){fin}"
    return nom_permis(couper(radical, place - longueur(fin)) + fin)


def sans_la_casse(chemin: Path) -> str:
    """Windows et macOS confondent « É » et « é » ; macOS, les deux façons de coder « é »."""
    return unicodedata.normalize("NFC", str(chemin)).upper()


def place_dans(dossier: Path) -> int:
    return CHEMIN_MAX - longueur(os.path.abspath(dossier) + os.sep)


class Plan:
    """Où ranger ce que contient un zip. Deux dossiers distincts du zip le restent."""

    def __init__(self, racine: Path) -> None:
        self.racine = racine
        self.dossiers: dict[tuple[Path, str], Path] = {}  # selon leur parent et leur nom d'origine
        self.demandes: Counter[str] = Counter()
        self.pris: set[str] = set()

    def fichier(self, parties: Sequence[str]) -> Path:
        parent = self.dossier(parties[:-1])
        return self.reserver(parent, parties[-1], place_dans(parent))

    def dossier(self, parties: Sequence[str]) -> Path:
        """Chaque dossier laisse la moitié de la place à son contenu.

        Quand elle vient à manquer, les fichiers plus profonds vont dans le dernier dossier créé.
        """
        dossier = self.racine
        for nom in parties:
            if (dossier, nom) not in self.dossiers:
                place = place_dans(dossier) // 2
                if place < NOM_MIN and dossier != self.racine:
                    break
                self.dossiers[dossier, nom] = self.reserver(dossier, nom, place)
            dossier = self.dossiers[dossier, nom]
        return dossier

    def reserver(self, parent: Path, nom: str, place: int) -> Path:
        nom = nom_permis(nom)
        place = max(NOM_MIN, min(place, NOM_MAX))
        souhait = sans_la_casse(parent / ajuster(nom, place, numero=1))
        while True:
            self.demandes[souhait] += 1
            chemin = parent / ajuster(nom, place, numero=self.demandes[souhait])
            if sans_la_casse(chemin) not in self.pris:
                self.pris.add(sans_la_casse(chemin))
                return chemin
