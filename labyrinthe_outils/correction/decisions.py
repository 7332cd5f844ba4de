"""Les décisions du professeur : un fichier qu'il peut aussi tenir dans un tableur."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from labyrinthe import ErreurFichier, ErreurLabyrinthe
from labyrinthe_outils.commun.fichiers import ecrire, enumerer, exiger_l_ecriture
from labyrinthe_outils.correction.noms import sans_accents
from labyrinthe_outils.correction.tableur import (
    Rangee,
    comme_texte,
    decimal,
    en_csv,
    lire_le_fichier,
    lire_le_tableau,
)
from labyrinthe_outils.exercice.bareme import NOTE_MAX

DECISIONS = "decisions.csv"
COLONNES = {
    "eleve": "Élève",
    "exercice": "Exercice",
    "note": "Note",
    "commentaire": "Commentaire",
    "fichier": "Fichier",
    "empreinte": "Empreinte",
}
NOTE = re.compile(rf"([0-9]+([.,][0-9]*)?|[.,][0-9]+)(\s*/\s*{NOTE_MAX})?")
ANNOTATIONS = {  # comme dans Pronote, elles tiennent lieu de note ; on peut les écrire en entier
    "Abs": "abs(ente?)?",
    "Disp": "disp(ensee?)?",
    "Inap": "inap(te)?",
    "N.Not": "nnot|nonnotee?",
    "N.Rdu": "nrdu|nonrendue?",
}


class Decision(NamedTuple):
    """Les cellules d'une rangée. Une cellule vide laisse faire la correction."""

    eleve: str = ""
    exercice: str = ""
    note: str = ""
    commentaire: str = ""
    fichier: str = ""  # le chemin de celui qui compte
    empreinte: str = ""  # celle de la copie qu'a vue le professeur
    ligne: int = 0  # 0 tant qu'elle n'est pas enregistrée
    deborde: bool = False  # sa rangée a plus de cellules qu'il n'y a de titres

    @property
    def est_vide(self) -> bool:
        return not (self.note or self.commentaire or self.fichier)


def lire_la_note(texte: str) -> float | str | None:
    """Un nombre ou une annotation ; None pour un texte vide."""
    texte = texte.strip()
    if not texte:
        return None
    for annotation, ecritures in ANNOTATIONS.items():
        if re.fullmatch(ecritures, re.sub(r"[\s.]", "", sans_accents(texte))):
            return annotation
    ecrite = NOTE.fullmatch(texte)
    note = float(ecrite[1].replace(",", ".")) if ecrite else None
    if note is None or note > NOTE_MAX:
        raise ErreurLabyrinthe(
            f"« {texte} » n'est pas une note de 0 à {NOTE_MAX}, ni {enumerer(list(ANNOTATIONS))}."
        )
    return note


def ecrire_la_note(note: float | str | None) -> str:
    return note if isinstance(note, str) else decimal(note)


def sont_des_titres(rangee: Rangee) -> bool:
    return {"eleve", "note"} <= set(rangee.titres())


class Decisions:
    """Les rangées et les colonnes qu'on ne comprend pas sont récrites telles quelles."""

    def __init__(self, dossier: Path) -> None:
        self.fichier = dossier / DECISIONS
        self.texte = lire_le_fichier(self.fichier) if os.path.lexists(self.fichier) else ""
        texte = self.texte if self.texte.strip() else ";".join(COLONNES.values())
        tableau = lire_le_tableau(texte, DECISIONS, sont_des_titres)
        if not tableau:
            raise ErreurFichier(
                f"{self.fichier} n'a pas sa ligne de titres.\n"
                "Faites-le commencer par : Élève;Exercice;Note;Commentaire"
            )
        self.entete = next(filter(sont_des_titres, tableau))  # un tri a pu la déplacer
        self.rangees = [rangee for rangee in tableau if rangee is not self.entete]
        self.completer_les_colonnes()

    def completer_les_colonnes(self) -> None:
        titres = self.entete.titres()
        for cle, titre in COLONNES.items():
            if titres.count(cle) > 1:
                raise ErreurFichier(f"{self.fichier} a deux colonnes « {titre} ».\nGardez-en une.")
        absents = [titre for cle, titre in COLONNES.items() if cle not in titres]
        self.entete.cellules.extend(absents)
        for _, cellules in self.rangees:
            cellules.extend([""] * (len(titres) - len(cellules)))
            cellules[len(titres) : len(titres)] = [""] * len(absents)

    def __iter__(self) -> Iterator[Decision]:
        titres = self.entete.titres()
        for rangee in self.rangees:
            cellules = rangee.lire(titres)
            deborde = bool("".join(rangee.cellules[len(titres) :]).strip())
            yield Decision._make([*map(cellules.get, COLONNES), rangee.ligne, deborde])

    def poser(self, decision: Decision) -> None:
        """À sa place si elle a déjà une ligne, sinon à la fin."""
        titres = self.entete.titres()
        if decision.ligne:
            rangee = next(rangee for rangee in self.rangees if rangee.ligne == decision.ligne)
        else:
            rangee = Rangee(0, [""] * len(titres))
            self.rangees.append(rangee)
        for cle in COLONNES:
            texte = getattr(decision, cle)
            est_un_nombre = cle in ("exercice", "note") and NOTE.fullmatch(texte)
            rangee.cellules[titres.index(cle)] = texte if est_un_nombre else comme_texte(texte)
        ajouts = [cellule for t, cellule in zip(titres, rangee.cellules) if t not in COLONNES]
        if decision.est_vide and not any(ajouts):
            self.rangees.remove(rangee)

    def enregistrer(self) -> None:
        exiger_l_ecriture(self.fichier)
        ecrire(self.fichier, en_csv(rangee.cellules for rangee in [self.entete, *self.rangees]))
