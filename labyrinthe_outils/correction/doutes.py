"""Les raisons de ne pas croire à une note : la copie est alors à examiner, sans note."""

from __future__ import annotations

import ast
import re
from collections.abc import Sequence
from pathlib import Path

from labyrinthe_outils.correction.carnet import doute_sur_le_carnet
from labyrinthe_outils.correction.copies import Classe, Copie, Script
from labyrinthe_outils.correction.moodle import nom_d_origine
from labyrinthe_outils.correction.notes import NOTE_MAX
from labyrinthe_outils.correction.pieces import FEUILLETS, Piece
from labyrinthe_outils.correction.sources import (
    arbre_de,
    empreinte,
    modules_importes,
    programme_de_depart,
)
from labyrinthe_outils.execution.explications import ligne_citee
from labyrinthe_outils.execution.inertes import modules_inertes
from labyrinthe_outils.verification.contraintes import nommer
from labyrinthe_outils.verification.emploi import OBSERVABLES
from labyrinthe_outils.verification.exercices import COURS
from labyrinthe_outils.verification.modele import STRUCTURE, Verdict

# Ce qui peut faire échouer partout un programme qui fonctionnait chez l'élève.
OBSTACLE = re.compile(r"ModuleNotFoundError|FileNotFoundError|est introuvable|appelle input\(\)")


def doute_sur_la_note(copie: Copie, script: Script, verdict: Verdict, points: float) -> str:
    """Rien si elle est sûre."""
    if verdict.au_hasard:
        return f"{script.nom} marche au hasard : sa note dépendrait de la chance."
    return (
        doute_sur_l_interdit(verdict)
        or doute_sur_l_echec(copie, script, verdict, points)
        or doute_sur_les_constructions(script, verdict, points)
    )


# La consigne est-elle suivie ?


def doute_sur_l_interdit(verdict: Verdict) -> str:
    if not verdict.interdit_douteux:
        return ""
    faute = verdict.interdit_douteux.splitlines()[0]
    return f"{faute} Mais il ne sert peut-être qu'à contrôler le résultat."


def doute_sur_les_constructions(script: Script, verdict: Verdict, points: float) -> str:
    """Un script qui ne va pas loin a pu échouer avant d'arriver à sa boucle."""
    exercice = verdict.exercice
    if not exercice.genre.lance_tout_le_script or points < NOTE_MAX / 2:
        return ""
    inutiles = [
        cle
        for cle, ecrite in zip(exercice.constructions, verdict.scores.get(STRUCTURE, ()))
        if ecrite.reussi and cle in OBSERVABLES and cle not in verdict.constructions
    ]
    if not inutiles:
        return ""
    return f"{script.nom} contient {nommer(inutiles)}, mais le marcheur semble s'en passer."


# L'échec vient-il de notre façon de lancer le programme ?


def doute_sur_l_echec(copie: Copie, script: Script, verdict: Verdict, points: float) -> str:
    """Rien si le script réussit, ou s'il aurait échoué de même chez l'élève."""
    if verdict.reussi:
        return ""
    manque = verdict.manque_principal
    message = manque.message if manque else ""
    obstacle = next(filter(OBSTACLE.search, [message, *verdict.remarques]), "")
    if obstacle and not points:
        return obstacle
    for source in sources_lancees(copie, script):
        if attend_une_reponse(source):
            return f"{script.nom} échoue, mais il attend une réponse que personne n'a pu taper."
        simules = sorted(modules_importes(source) & modules_inertes().keys())
        if simules:
            return f"{script.nom} échoue, mais la correction ne fait que simuler {simules[0]}."
    doute = doute_sur_le_carnet(script.source, ligne_citee(message))
    return f"{script.nom} {doute}" if doute else ""


def sources_lancees(copie: Copie, script: Script) -> list[str]:
    """La sienne, et celles des modules de l'élève qu'il importe, de proche en proche."""
    sources = [script.source]
    for source in sources:
        importes = {nom for module in modules_importes(source) for nom in module.split(".")}
        for piece in copie.eleve.pieces():
            if piece.source is not None and piece.source not in sources:
                if Path(nom_d_origine(piece.nom)).stem in importes:
                    sources.append(piece.source)
    return sources


def attend_une_reponse(source: str) -> bool:
    """Un input() seul sur sa ligne n'est qu'une pause : la ligne vide qu'il reçoit lui suffit."""
    arbre = arbre_de(source)
    noeuds = list(ast.walk(arbre)) if arbre else []
    instructions = [noeud.value for noeud in noeuds if isinstance(noeud, ast.Expr)]
    pauses = {appel.func for appel in instructions if isinstance(appel, ast.Call)}
    for noeud in noeuds:
        if isinstance(noeud, ast.Name) and noeud.id in ("input", "stdin") and noeud not in pauses:
            return True
        if isinstance(noeud, ast.Attribute) and noeud.attr == "stdin":
            return True
    return False


# Le travail est-il dans un autre fichier ?


def douter_des_zeros(classe: Classe) -> None:
    """Un 0 ne tient que si l'on sait ce qu'est chaque fichier de l'élève."""
    exercices = [*classe.exercices, *COURS]
    fournis = {fichier.name for exercice in exercices for fichier in exercice.dossier.iterdir()}
    fournis.update(FEUILLETS)
    departs = {empreinte(programme_de_depart(exercice)) for exercice in exercices}
    for eleve in classe.eleves:
        zeros = [copie for copie in eleve.copies if copie.note == 0]
        if not zeros:
            continue
        a_leur_place = [source for copie in eleve.copies for source in reponse_certaine(copie)]
        personnelles = [p for p in eleve.pieces() if est_personnelle(p, fournis, departs)]
        for copie in zeros:
            essayees = [s for script in copie.scripts for s in sources_lancees(copie, script)]
            inconnues = [p for p in personnelles if not a_servi(p, essayees + a_leur_place)]
            if inconnues:
                faire_examiner(copie, min(inconnues, key=lambda piece: piece.source is None))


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
