"""Lit et écrit les fichiers CSV d'un tableur français."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from labyrinthe import ErreurFichier
from labyrinthe_outils.commun.porte import lire_texte
from labyrinthe_outils.correction.noms import sans_accents

SEPARATEURS = ";,\t"
CARACTERE_DE_CONTROLE = re.compile(r"[\0-\x09\x0b-\x1f]")
# Une formule, un nombre ou une date, même derrière les apostrophes qui en font un texte.
PAS_UN_TEXTE = re.compile(r"'*\s*([=+\-@]|\d[\d\s.,:/%eE-]*\Z)")


class Rangee(NamedTuple):
    ligne: int  # dans le fichier, celle où elle commence
    cellules: list[str]

    def titres(self) -> list[str]:
        """Ses cellules, telles qu'on les compare aux titres attendus."""
        return [" ".join(sans_accents(cellule).split()) for cellule in self.cellules]

    def lire(self, titres: Sequence[str]) -> dict[str, str]:
        """Ses textes, selon le titre de leur colonne."""
        textes = (texte_de(cellule.strip()) for cellule in self.cellules[: len(titres)])
        return dict(zip_longest(titres, textes, fillvalue=""))


def decimal(valeur: float | None, chiffres: int = 2) -> str:
    """Écrit un nombre à la française : « 12,5 », ou « 12 ». Rien pour None."""
    return "" if valeur is None else f"{round(valeur, chiffres):g}".replace(".", ",")


def comme_texte(texte: str) -> str:
    """Une apostrophe empêche le tableur d'y voir une formule, un nombre ou une date."""
    texte = CARACTERE_DE_CONTROLE.sub(" ", texte)
    return "'" + texte if PAS_UN_TEXTE.match(texte) else texte


def texte_de(cellule: str) -> str:
    """L'inverse de comme_texte()."""
    texte = cellule.replace("\r\n", "\n")
    return texte[1:] if texte.startswith("'") and PAS_UN_TEXTE.match(texte) else texte


def lire_le_fichier(fichier: Path) -> str:
    try:
        return lire_texte(str(fichier))
    except ErreurFichier:
        raise ErreurFichier(
            f"{fichier} est introuvable, ou n'est pas un simple texte.\n"
            "Depuis un tableur, enregistrez au format CSV."
        ) from None


def rangees_de(texte: str, separateur: str, nom: str, strict: bool = True) -> Iterator[Rangee]:
    """Sauf celles qui sont vides."""
    lecteur = csv.reader(io.StringIO(texte, newline=""), delimiter=separateur, strict=strict)
    ligne = 1
    try:
        for cellules in lecteur:
            if "".join(cellules).strip():
                yield Rangee(ligne, cellules)
            ligne = lecteur.line_num + 1
    except csv.Error:
        raise ErreurFichier(
            f"{nom}, ligne {ligne} : un guillemet (\") est mal placé, ou n'est pas refermé.\n"
            "Corrigez cette ligne."
        ) from None


def lire_le_tableau(
    texte: str, nom: str, sont_ses_titres: Callable[[Rangee], bool]
) -> list[Rangee]:
    """Toutes ses rangées ; celle des titres dit le séparateur. Rien si elle manque."""
    tableaux = {
        separateur: next(filter(sont_ses_titres, rangees_de(texte, separateur, nom, False)), None)
        for separateur in SEPARATEURS
    }
    largeurs = {signe: len(titres.cellules) for signe, titres in tableaux.items() if titres}
    if not largeurs:
        return []
    rangees = rangees_de(texte, max(largeurs, key=largeurs.__getitem__), nom)
    return [rangee for rangee in rangees if not rangee.cellules[0].startswith("sep=")]


def en_csv(rangees: Iterable[Sequence[str]], separateur: str = ";") -> bytes:
    texte = io.StringIO()
    au_besoin = csv.writer(texte, delimiter=separateur)
    entre_guillemets = csv.writer(texte, delimiter=separateur, quoting=csv.QUOTE_ALL)
    for rangee in rangees:
        # Par défaut, LibreOffice coupe à tous les séparateurs, sauf entre guillemets.
        est_ambigue = set("".join(rangee)) & (set(SEPARATEURS) - {separateur})
        (entre_guillemets if est_ambigue else au_besoin).writerow(rangee)
    return texte.getvalue().encode("utf-8-sig", "replace")
