"""Fait la liste des élèves : deux ne sont jamais confondus, et chacun a un nom bien à lui."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator

from labyrinthe_outils.correction.copies import Eleve
from labyrinthe_outils.correction.noms import nom_libre, sans_accents, separer_le_numero
from labyrinthe_outils.correction.noms_d_exercices import NomsDExercices


def lister(par_rendu: list[Eleve], exercices: NomsDExercices) -> list[Eleve]:
    """Dans l'ordre des noms de famille. Le ramassage a fait un élève de chaque rendu."""
    eleves = list(reunir(sorted(par_rendu, key=cle_de_tri), exercices))
    pris: set[str] = set()
    for eleve in eleves:
        homonymes = [e for e in eleves if e.nom_rendu.casefold() == eleve.nom_rendu.casefold()]
        eleve.nom = nom_libre(nom_precise(eleve, homonymes), pris)
    return eleves


def cle_de_tri(eleve: Eleve) -> str:
    """Le nom de famille d'abord, s'il est en capitales ou que Moodle l'a mis après le prénom."""
    mots = eleve.nom_rendu.replace("_", " ").split()
    famille = [mot for mot in mots if mot.isupper() and mot[:2].isalpha() and len(mot) > 1]
    if not famille and eleve.numero_moodle:
        famille = [mot for mot in mots[1:] if mot[0].isalpha()]
    texte = sans_accents(" ".join(famille + mots))
    return re.sub(r"\d+", lambda nombre: nombre[0].zfill(9), texte)


def reunir(eleves: list[Eleve], exercices: NomsDExercices) -> Iterator[Eleve]:
    """Des rendus du même nom ne sont d'un seul élève que si chacun cite un autre exercice."""
    par_nom = defaultdict(list)
    for eleve in eleves:
        nom, _ = separer_le_numero(eleve.nom_rendu)
        dossiers = (dossier.replace(".zip", "") for dossier in eleve.rendus[0].noms[:-1])
        groupe = tuple(filter(None, map(exercices.sans_l_exercice, dossiers)))
        par_nom[nom.casefold(), groupe].append(eleve)
    for homonymes in par_nom.values():
        cites = {exercice_cite_par(eleve, exercices) for eleve in homonymes} - {""}
        noms = {eleve.nom_rendu.casefold() for eleve in homonymes}
        if len(cites) == len(homonymes) > 1 and len(noms) == 1:
            yield fusionner(homonymes)
        else:
            yield from homonymes


def exercice_cite_par(eleve: Eleve, exercices: NomsDExercices) -> str:
    """Dans un même export, deux homonymes sont deux élèves, quoi qu'ils aient rendu."""
    chemin = eleve.rendus[0].noms
    return exercices.exercice_cite(*(chemin[:-1] if eleve.identifie else chemin))


def fusionner(eleves: list[Eleve]) -> Eleve:
    return Eleve(
        eleves[0].nom_rendu,
        rendus=[piece for eleve in eleves for piece in eleve.rendus],
        joints=[piece for eleve in eleves for piece in eleve.joints],
        identifie=all(eleve.identifie for eleve in eleves),
        doute=max(eleve.doute for eleve in eleves),
    )


def nom_precise(eleve: Eleve, homonymes: list[Eleve]) -> str:
    """Ajoute à son nom ce qui le sépare de ses homonymes : son dossier, son numéro, son fichier."""
    precisions = []
    for rang, signe in enumerate(signes_distinctifs(eleve)):
        semblables = [autre for autre in homonymes if signes_distinctifs(autre)[rang] == signe]
        if signe and len(semblables) < len(homonymes):
            precisions.append(signe)
        homonymes = semblables
    return eleve.nom_rendu + (f" ({', '.join(precisions)})" if precisions else "")


def signes_distinctifs(eleve: Eleve) -> tuple[str, str]:
    piece = eleve.rendus[0]
    dossier = "/".join(piece.noms[:-1])
    if eleve.numero_moodle:
        return dossier, f"n° {eleve.numero_moodle}"
    return dossier, "" if piece.nom == eleve.nom_rendu else piece.nom
