"""Le programme de départ vaut 0, sauf si le travail est peut-être dans un autre fichier."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from labyrinthe_outils.correction.copies import Classe, Copie, Script
from labyrinthe_outils.correction.moodle import nom_d_origine
from labyrinthe_outils.correction.pieces import FEUILLETS, Piece
from labyrinthe_outils.correction.sources import noms_importes
from labyrinthe_outils.execution.syntaxe import empreinte
from labyrinthe_outils.exercice.bareme import NOTE_MAX
from labyrinthe_outils.exercice.cours import COURS
from labyrinthe_outils.exercice.depart import programme_de_depart


def sources_lancees(copie: Copie, script: Script) -> list[str]:
    """La sienne, et celles des modules de l'élève qu'il importe, de proche en proche."""
    sources = [script.source]
    for source in sources:
        importes = noms_importes([source])
        for piece in copie.eleve.pieces():
            if piece.source is not None and piece.source not in sources:
                if Path(nom_d_origine(piece.nom)).stem in importes:
                    sources.append(piece.source)
    return sources


def recus_avec_le_kit(classe: Classe) -> tuple[set[str], set[str]]:
    """Les noms de ses fichiers, et les empreintes de ses programmes de départ."""
    exercices = [*classe.exercices, *COURS]
    fournis = {fichier.name for exercice in exercices for fichier in exercice.dossier.iterdir()}
    departs = {empreinte(programme_de_depart(exercice)) for exercice in exercices}
    return fournis | set(FEUILLETS), departs


def douter_des_zeros(classe: Classe) -> None:
    """Un 0 ne tient que si l'on sait ce qu'est chaque fichier de l'élève."""
    fournis, departs = recus_avec_le_kit(classe)
    for eleve in classe.eleves:
        zeros = [copie for copie in eleve.copies if copie.verdict and copie.verdict.est_le_depart]
        if not zeros:
            continue
        a_leur_place = [source for copie in eleve.copies for source in reponse_certaine(copie)]
        personnelles = [p for p in eleve.pieces() if est_personnelle(p, fournis, departs)]
        for copie in zeros:
            essayees = [s for script in copie.scripts for s in sources_lancees(copie, script)]
            inconnues = [p for p in personnelles if not a_servi(p, essayees + a_leur_place)]
            if inconnues:
                faire_examiner(copie, min(inconnues, key=lambda piece: piece.source is None))


def proposer_d_autres_scripts(classe: Classe) -> None:
    """Pour une copie à examiner, tous ses programmes, sauf ceux d'un autre exercice."""
    fournis, departs = recus_avec_le_kit(classe)
    for copie in classe.copies:
        if not copie.probleme:
            continue
        eleve = copie.eleve
        a_leur_place = [source for autre in eleve.copies for source in reponse_certaine(autre)]
        scripts = copie.scripts_par_piece()
        for piece in eleve.pieces():
            if piece.source is not None and piece.source not in a_leur_place:
                if est_personnelle(piece, fournis, departs):
                    scripts.setdefault(piece, Script(piece, eleve.nommer(piece), piece.source))
        copie.autres = list(scripts.values())


def reponse_certaine(copie: Copie) -> list[str]:
    """Les sources du script retenu, si son nom ou sa note prouve qu'il répond à cet exercice."""
    script = copie.retenu
    if script and (script.rang == 0 or script.note == NOTE_MAX) and script in copie.scripts:
        return sources_lancees(copie, script)
    return []


def est_personnelle(piece: Piece, fournis: set[str], departs: set[str]) -> bool:
    """Faux pour ce que l'élève a reçu avec le kit."""
    if piece.probleme:
        return True
    if piece.ignoree or piece.est_un_dossier:
        return False
    if piece.source is not None:
        return empreinte(piece.source) not in departs
    return nom_d_origine(piece.nom) not in fournis


def a_servi(piece: Piece, sources: Sequence[str]) -> bool:
    """Vrai pour un de ces programmes, ou un labyrinthe qu'ils chargent."""
    if piece.source is not None:
        return empreinte(piece.source) in map(empreinte, sources)
    nom = nom_d_origine(piece.nom)
    return nom.endswith(".txt") and any(nom in source for source in sources)


def faire_examiner(copie: Copie, piece: Piece) -> None:
    nom = copie.eleve.nommer(piece)
    copie.probleme = f"le travail est peut-être dans {nom}, qui n'a pas été essayé."
    if piece.source is not None:
        copie.retenu = Script(piece, nom, piece.source)
