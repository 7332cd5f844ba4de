"""Fait la liste des élèves : deux ne sont jamais confondus, et chacun a un nom bien à lui."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from labyrinthe_outils.correction.copies import Eleve
from labyrinthe_outils.correction.noms import nom_libre, sans_accents, separer_le_numero
from labyrinthe_outils.correction.pieces import Piece


class Rendu(NamedTuple):
    """Ce qu'un élève a dans le dossier d'une classe : une seule pièce, sauf avec Moodle."""

    nom: str
    pieces: list[Piece]
    groupe: tuple[str, ...]  # les dossiers qui y mènent, hormis ceux qui nomment un exercice
    exercice: str  # celui que cite son nom, ou l'un de ces dossiers
    joints: list[Piece]  # les fichiers que le professeur a joints au devoir
    identifie: bool  # par Moodle ou par Capytale
    numero_moodle: str = ""
    doute: str = ""  # si rien n'assure que ce nom est celui d'un élève


def lister(rendus: list[Rendu]) -> list[Eleve]:
    """Dans l'ordre des noms de famille."""
    par_eleve = list(reunir(sorted(rendus, key=cle_de_tri)))
    noms = noms_distincts([les_siens[0] for les_siens in par_eleve])
    return [creer_l_eleve(nom, les_siens) for nom, les_siens in zip(noms, par_eleve)]


def creer_l_eleve(nom: str, rendus: list[Rendu]) -> Eleve:
    return Eleve(
        nom,
        nom_rendu=rendus[0].nom,
        rendus=[piece for rendu in rendus for piece in rendu.pieces],
        joints=[piece for rendu in rendus for piece in rendu.joints],
        identifie=all(rendu.identifie for rendu in rendus),
        numero_moodle=rendus[0].numero_moodle if len(rendus) == 1 else "",
        doute=max(rendu.doute for rendu in rendus),
    )


def cle_de_tri(rendu: Rendu) -> str:
    """Le nom de famille d'abord, s'il est en capitales ou que Moodle l'a mis après le prénom."""
    mots = rendu.nom.replace("_", " ").split()
    famille = [mot for mot in mots if mot.isupper() and mot[:2].isalpha() and len(mot) > 1]
    if not famille and rendu.numero_moodle:
        famille = [mot for mot in mots[1:] if mot[0].isalpha()]
    texte = sans_accents(" ".join(famille + mots))
    return re.sub(r"\d+", lambda nombre: nombre[0].zfill(9), texte)


def reunir(rendus: list[Rendu]) -> Iterator[list[Rendu]]:
    """Des rendus du même nom ne sont d'un seul élève que si chacun cite un autre exercice."""
    par_nom = defaultdict(list)
    for rendu in rendus:
        nom, _ = separer_le_numero(rendu.nom)
        par_nom[nom.casefold(), rendu.groupe].append(rendu)
    for homonymes in par_nom.values():
        exercices = {rendu.exercice for rendu in homonymes if rendu.exercice}
        if len(exercices) == len(homonymes) and len({r.nom.casefold() for r in homonymes}) == 1:
            yield homonymes
        else:
            yield from ([rendu] for rendu in homonymes)


def noms_distincts(rendus: list[Rendu]) -> Iterator[str]:
    homonymes = defaultdict(list)
    for rendu in rendus:
        homonymes[rendu.nom.casefold()].append(rendu)
    pris: set[str] = set()
    for rendu in rendus:
        yield nom_libre(nom_precise(rendu, homonymes[rendu.nom.casefold()]), pris)


def nom_precise(rendu: Rendu, homonymes: list[Rendu]) -> str:
    """Ajoute à son nom ce qui le sépare de ses homonymes : son dossier, son numéro, son fichier."""
    precisions = []
    for rang, signe in enumerate(signes_distinctifs(rendu)):
        semblables = [autre for autre in homonymes if signes_distinctifs(autre)[rang] == signe]
        if signe and len(semblables) < len(homonymes):
            precisions.append(signe)
        homonymes = semblables
    return f"{rendu.nom} ({', '.join(precisions)})" if precisions else rendu.nom


def signes_distinctifs(rendu: Rendu) -> tuple[str, str]:
    piece = rendu.pieces[0]
    dossier = "/".join(piece.noms[:-1])
    if rendu.numero_moodle:
        return dossier, f"n° {rendu.numero_moodle}"
    return dossier, "" if piece.nom == rendu.nom else piece.nom
