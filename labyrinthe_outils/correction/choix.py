"""Choisit, dans ce qu'a rendu un élève, les scripts à essayer, puis celui qui fait sa note."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from labyrinthe_outils.correction.copies import Copie, Eleve, Script
from labyrinthe_outils.correction.groupes import MOT_DES_GROUPES
from labyrinthe_outils.correction.moodle import nom_d_origine
from labyrinthe_outils.correction.noms_d_exercices import NomsDExercices
from labyrinthe_outils.correction.pieces import EXTENSIONS, Piece
from labyrinthe_outils.correction.sources import est_le_depart, noms_importes
from labyrinthe_outils.execution.syntaxe import empreinte
from labyrinthe_outils.exercice.bareme import NOTE_MAX
from labyrinthe_outils.exercice.cours import COURS
from labyrinthe_outils.exercice.modele import Exercice

SCRIPTS_ESSAYES_MAX = 6
NOMS_CITES_MAX = 6


def enumerer_les_noms(noms: Sequence[str]) -> str:
    return ", ".join(noms[:NOMS_CITES_MAX]) + ("…" if len(noms) > NOMS_CITES_MAX else "")


def decrire(eleve: Eleve) -> str:
    fichiers = [piece for piece in eleve.pieces() if not piece.est_un_dossier]
    return enumerer_les_noms([eleve.nommer(piece) for piece in fichiers]) or "un dossier vide"


def radicaux(script: Script) -> list[str]:
    """Ses dossiers depuis celui de l'élève, puis son nom sans extension."""
    return EXTENSIONS.sub("", script.nom).split("/")


def sans_les_modules(scripts: list[Script]) -> list[Script]:
    """Un script qu'un autre importe n'est pas le programme principal, sauf s'il en a le nom."""
    importes = noms_importes(script.source for script in scripts)
    principaux = [s for s in scripts if not s.rang or importes.isdisjoint(radicaux(s))]
    return principaux or scripts


def sans_les_doubles(scripts: list[Script]) -> list[Script]:
    par_contenu: dict[tuple[str, Path], Script] = {}
    for script in scripts:
        par_contenu.setdefault((empreinte(script.source), script.piece.fichier.parent), script)
    return list(par_contenu.values())


class Tri:
    """Répartit les programmes d'un élève entre les exercices qu'on corrige."""

    def __init__(self, exercices: Sequence[Exercice]) -> None:
        self.exercices = exercices
        self.noms = NomsDExercices(exercices)
        self.connus = [*exercices, *COURS]
        self.labyrinthes = {e.dossier: [f.name for f in e.labyrinthes()] for e in self.connus}

    def copie(self, eleve: Eleve, exercice: Exercice) -> Copie:
        tous = [
            Script(piece, eleve.nommer(piece), piece.source, self.rang(piece, exercice))
            for piece in eleve.pieces()
            if piece.source is not None and not piece.ignoree
        ]
        tous.sort(key=lambda script: (script.rang, len(script.nom)))
        le_sien = exercice.dossier.name.lower()
        designes = [script for script in tous if self.destination(script.piece) == le_sien]
        libres = [script for script in tous if not self.destination(script.piece)]
        if not designes and not exercice.numero and len(self.exercices) == 1:
            libres = tous  # l'exercice d'un professeur a pu être fait n'importe où dans le kit
        travaux = self.travaux(designes, exercice)
        autres = self.travaux(libres, exercice)
        if not travaux and autres and len(self.exercices) > 1:
            noms = enumerer_les_noms([script.nom for script in autres])
            probleme = f"rien ne dit à quel exercice répond {noms}."
            return Copie(eleve, exercice, retenu=autres[0], probleme=probleme)
        if len(self.exercices) == 1:
            travaux += autres
            designes += libres
        douteux = [] if eleve.identifie else self.de_plusieurs_auteurs(sans_les_modules(designes))
        if douteux:
            noms = enumerer_les_noms([script.nom for script in douteux])
            probleme = (
                f"ce dossier réunit peut-être plusieurs élèves : {noms}.\n"
                f"Si c'est le cas, faites commencer son nom par « {MOT_DES_GROUPES} ». "
                "Sinon, choisissez en relisant le script qui compte."
            )
            return Copie(eleve, exercice, retenu=douteux[0], probleme=probleme, autres=douteux)
        if eleve.doute and (travaux or designes):
            return Copie(eleve, exercice, retenu=(travaux or designes)[0], probleme=eleve.doute)
        if travaux or designes:
            return Copie(eleve, exercice, sans_les_doubles(travaux) or designes[:1])
        illisibles = [piece.probleme for piece in eleve.pieces() if piece.probleme]
        absent = f"aucun script pour cet exercice dans ce qui a été rendu : {decrire(eleve)}."
        a_montrer = tous[0] if tous and len(self.exercices) == 1 else None
        return Copie(eleve, exercice, retenu=a_montrer, probleme=(illisibles or [absent])[0])

    def de_plusieurs_auteurs(self, scripts: list[Script]) -> list[Script]:
        """Ceux dont le chemin peut nommer un élève, s'ils portent plusieurs noms."""
        par_nom: dict[tuple[str, ...], Script] = {}
        for script in scripts:
            noms = filter(None, map(self.noms.sans_l_exercice, radicaux(script)))
            par_nom.setdefault(tuple(noms), script)
        dossiers = {noms[:longueur] for noms in par_nom for longueur in range(len(noms))}
        nommes = [script for noms, script in par_nom.items() if noms not in dossiers]
        return nommes if len(nommes) > 1 else []

    def travaux(self, scripts: list[Script], exercice: Exercice) -> list[Script]:
        return [s for s in sans_les_modules(scripts) if not est_le_depart(s.source, exercice)]

    def rang(self, piece: Piece, exercice: Exercice) -> int:
        """0 si son nom est celui de l'énoncé ou de l'exercice, 1 si c'est son dossier, sinon 2."""
        le_sien = exercice.dossier.name.lower()
        if self.a_le_nom_attendu(piece, exercice) or self.noms.exercice_cite(piece.nom) == le_sien:
            return 0
        return 1 if self.destination(piece) == le_sien else 2

    def a_le_nom_attendu(self, piece: Piece, exercice: Exercice) -> bool:
        return Path(exercice.script).stem.lower() in nom_d_origine(piece.nom).lower()

    def destination(self, piece: Piece) -> str:
        """Le nom du dossier de l'exercice auquel répond ce programme ; rien si on l'ignore."""
        cite = self.noms.exercice_cite(*piece.noms)
        if len(self.exercices) == 1 and self.porte_un_autre_numero(piece, cite):
            return self.exercices[0].dossier.name.lower()
        if cite or len(self.exercices) == 1:
            return cite
        par_le_nom = [e for e in self.exercices if self.a_le_nom_attendu(piece, e)]
        par_le_labyrinthe = [e for e in par_le_nom or self.exercices if self.charge(piece, e)]
        for possibles in (par_le_nom, par_le_labyrinthe):
            if len(possibles) == 1:
                return possibles[0].dossier.name.lower()
        return ""

    def porte_un_autre_numero(self, piece: Piece, cite: str) -> bool:
        """Il s'appelle « Exercice 1 », comme sur sa fiche de TP, mais charge notre labyrinthe."""
        if cite in "/".join(piece.noms).lower():  # le nom d'un dossier du cours ne trompe pas
            return False
        charges = [e.dossier.name.lower() for e in self.connus if self.charge(piece, e)]
        return self.charge(piece, self.exercices[0]) and cite not in charges

    def charge(self, piece: Piece, exercice: Exercice) -> bool:
        """Vrai si ce programme cite un labyrinthe de l'exercice."""
        cites = re.findall(r"[\w-]+\.txt", piece.source or "")
        return any(nom in cites for nom in self.labyrinthes[exercice.dossier])


def retenir(copie: Copie) -> None:
    """Garde le meilleur des scripts essayés, sauf si un autre aurait pu faire mieux."""
    notes = [script for script in copie.scripts if script.note is not None]
    meilleur = max(notes, key=lambda script: script.note or 0, default=None)
    copie.retenu = meilleur
    if meilleur and meilleur.note == NOTE_MAX:
        return
    for script in copie.scripts:
        if script.doute and (not meilleur or not meilleur.note or script.rang <= meilleur.rang):
            copie.retenu = script
            copie.probleme = script.doute
            return
    if len(copie.scripts) > SCRIPTS_ESSAYES_MAX:
        noms = enumerer_les_noms([script.nom for script in copie.scripts])
        copie.probleme = f"trop de scripts possibles : {noms}"
