"""Les lignes d'un script, telles que l'élève les a écrites, même si Python les refuse."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

TEXTE_OU_COMMENTAIRE = re.compile(
    r"""\#.*
    | (?P<long>"{3}|'{3}) (?:\\[\s\S]|[^\\])*? (?P=long)
    | (?P<court>["']) (?:\\[\s\S]|[^\\\n])*? (?P=court)""",
    re.VERBOSE,
)
CACHE = "\0"  # tient la place de chaque signe d'un texte entre guillemets


class Modification(NamedTuple):
    numero: int  # celui de la ligne qu'elle remplace
    texte: str  # vide si elle l'efface ; deux lignes si elle en ajoute une

    def appliquer(self, source: str) -> str:
        lignes = source.split("\n")
        lignes[self.numero - 1] = self.texte
        return "\n".join(lignes)


class Ligne(NamedTuple):
    numero: int
    retrait: str
    code: str
    commentaire: str
    masque: str  # le code, dont les textes sont cachés : c'est là que l'on cherche un motif

    def chercher(self, motif: str) -> Iterator[re.Match[str]]:
        return re.finditer(motif, self.masque)

    def recrire(self, code: str) -> Modification:
        return Modification(self.numero, self.retrait + code + self.commentaire)

    def remplacer(self, debut: int, fin: int, texte: str) -> Modification:
        return self.recrire(self.code[:debut] + texte + self.code[fin:])

    def substituer(self, motif: str, modele: str) -> Iterator[Modification]:
        """Comme re.sub(), mais à un seul endroit à la fois."""
        for trouve in self.chercher(motif):
            morceaux = re.split(r"\\(\d)", modele)
            morceaux[1::2] = [self.code[slice(*trouve.span(int(n)))] for n in morceaux[1::2]]
            yield self.remplacer(*trouve.span(), "".join(morceaux))

    def decaler(self, retrait: str) -> Modification:
        return self._replace(retrait=retrait).recrire(self.code)

    def faire_suivre(self, retrait: str, code: str) -> Modification:
        return Modification(self.numero, f"{self.recrire(self.code).texte}\n{retrait}{code}")


def cacher(trouve: re.Match[str]) -> str:
    return re.sub(".", " " if trouve[0].startswith("#") else CACHE, trouve[0])


def lignes_de_code(source: str) -> list[Ligne]:
    """Sans les lignes vides, les commentaires, ni ce qui n'est qu'un texte entre guillemets."""
    masques = TEXTE_OU_COMMENTAIRE.sub(cacher, source).split("\n")
    lignes = []
    for numero, (texte, masque) in enumerate(zip(source.split("\n"), masques), 1):
        if masque.replace(CACHE, "").strip():
            debut, fin = len(masque) - len(masque.lstrip(" \t")), len(masque.rstrip(" \t\r"))
            code = slice(debut, fin)
            lignes.append(Ligne(numero, texte[:debut], texte[code], texte[fin:], masque[code]))
    return lignes


def autres_retraits(ligne: Ligne, lignes: list[Ligne]) -> Iterator[Modification]:
    """La ligne, mise à chaque autre retrait du script, ou un cran plus loin que la précédente."""
    retraits = {autre.retrait for autre in lignes}
    for precedente in [autre for autre in lignes if autre.numero < ligne.numero][-1:]:
        if precedente.masque.endswith(":"):
            retraits.add(precedente.retrait + "    ")
    retraits.discard(ligne.retrait)
    for retrait in sorted(retraits, key=lambda r: (abs(len(r) - len(ligne.retrait)), r)):
        yield ligne.decaler(retrait)
