"""Sépare, dans le nom d'un fichier ou d'un dossier, ce qui cite un exercice et le reste."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from labyrinthe_outils.correction.moodle import nom_d_origine
from labyrinthe_outils.correction.noms import separer_le_numero
from labyrinthe_outils.exercice.cours import COURS
from labyrinthe_outils.exercice.modele import Exercice

NUMERO_D_EXERCICE = re.compile(r"(?<![^\W_])(?:ex|exo|exercice)[ _.-]*(\d{1,3})(?!\d)", re.I)
SEPARATEURS = " _-."


class NomsDExercices:
    """Connaît les dossiers et les scripts du cours, et ceux des exercices qu'on corrige."""

    def __init__(self, exercices: Sequence[Exercice]) -> None:
        connus = [*exercices, *COURS]
        self.dossiers = {exercice.dossier.name.lower() for exercice in connus}
        self.par_numero = {exercice.numero: exercice.dossier.name for exercice in COURS}
        self.scripts = {Path(exercice.script).stem.lower() for exercice in connus}
        noms = sorted(self.dossiers | self.scripts, key=len, reverse=True)
        self.citation = re.compile(
            rf"(?<![^\W_])({'|'.join(map(re.escape, noms))})(?![^\W_])", re.IGNORECASE
        )

    def exercice_cite(self, *chemin: str) -> str:
        """Le dossier de l'exercice que cite « ex4.py » ou « 04_main_droite » ; sinon, rien.

        Dans un chemin, la dernière citation l'emporte.
        """
        for nom in map(nom_d_origine, reversed(chemin)):
            for cite in self.citation.findall(nom):
                if cite.lower() in self.dossiers - self.scripts or nom.lower() in self.dossiers:
                    return str(cite.lower())
            numeros = {int(numero) for numero in NUMERO_D_EXERCICE.findall(nom)}
            if len(numeros) == 1 and numeros <= self.par_numero.keys():
                return self.par_numero[numeros.pop()].lower()
        return ""

    def sans_l_exercice(self, radical: str) -> str:
        """Ce qui peut nommer un élève : « Nom » pour « Nom_ex4 », rien pour « sortir_laby (1) ».

        Un script nommé d'un seul mot n'est pas ôté d'un nom plus long : ce peut être un patronyme.
        """
        nom, numero = separer_le_numero(radical)
        if self.citation.fullmatch(nom):
            return ""
        nom = self.citation.sub(lambda cite: "" if "_" in cite[0] else cite[0], nom)
        nom = NUMERO_D_EXERCICE.sub("", nom).strip(SEPARATEURS)
        return nom + numero if nom else ""
