"""Essaie les scripts d'une copie. Chacun reçoit une note, ou un doute qui n'est jamais un 0."""

from __future__ import annotations

import re
import shutil
import tempfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.correction.carnet import doute_sur_le_carnet
from labyrinthe_outils.correction.choix import SCRIPTS_ESSAYES_MAX, retenir
from labyrinthe_outils.correction.copies import Copie, Script
from labyrinthe_outils.correction.doutes import doute_sur_la_note
from labyrinthe_outils.correction.moodle import nom_d_origine
from labyrinthe_outils.correction.notes import NOTE_MAX, note, points_obtenus
from labyrinthe_outils.correction.pieces import Piece
from labyrinthe_outils.correction.sources import est_le_depart, est_vide, programme_de_depart
from labyrinthe_outils.correction.surveillance import (
    Annulation,
    Doute,
    ProcessusSurveille,
    Surveillant,
    exiger_de_la_place,
)
from labyrinthe_outils.execution.programme import faute_de_syntaxe
from labyrinthe_outils.verification.atelier import OCTETS_MAX, VOISINS_MAX
from labyrinthe_outils.verification.batterie import Batterie
from labyrinthe_outils.verification.modele import Exercice, Verdict
from labyrinthe_outils.verification.verificateur import juger


def voisines(copie: Copie, script: Script) -> Iterator[tuple[str, Piece]]:
    """Les pièces de l'élève à côté du script ou juste en dessous, et leur nom d'origine."""
    yield from copie.eleve.fichiers_joints(script.piece)  # à nom égal, ceux de l'élève l'emportent
    dossier = script.piece.noms[:-1]
    for piece in copie.eleve.pieces():
        noms = [nom_d_origine(nom) for nom in piece.noms[len(dossier) :]]
        if piece.noms[: len(dossier)] == dossier and len(noms) <= 2 and noms[-1].strip("."):
            if not piece.ignoree and not piece.probleme and not piece.est_un_dossier:
                yield "/".join(nom for nom in noms if nom.strip(".")), piece


def lire_les_voisines(copie: Copie, script: Script) -> dict[str, bytes]:
    programmes_d_abord = sorted(voisines(copie, script), key=lambda v: v[1].source is None)
    fichiers = {}
    for nom, piece in islice(programmes_d_abord, VOISINS_MAX):
        if piece.source is not None:
            fichiers[nom] = piece.source.encode("utf-8", "replace")
        elif piece.fichier.is_file() and piece.fichier.stat().st_size <= OCTETS_MAX:
            fichiers[nom] = piece.fichier.read_bytes()
    return fichiers


class Correcteur:
    """Fait passer un même exercice à toute une classe."""

    def __init__(self, exercice: Exercice, brouillon: Path, surveillant: Surveillant) -> None:
        self.exercice = exercice
        self.brouillon = brouillon
        self.surveillant = surveillant
        self.batterie = Batterie(exercice)
        self.depart: Verdict | None = None

    def etalonner(self) -> None:
        """Mesure ce qu'obtient le programme de départ."""
        source = programme_de_depart(self.exercice)
        if not source or faute_de_syntaxe(source, self.exercice.script):
            return
        try:
            self.depart = self.passer(source, self.exercice.script, {}, seul=True)
        except (Doute, OSError):
            exiger_de_la_place()
            try:
                self.depart = self.passer(source, self.exercice.script, {}, seul=True)
            except Doute as doute:
                raise ErreurLabyrinthe(f"avec le programme de départ : {doute}") from None

    def corriger(self, copie: Copie, seule: bool) -> bool:
        """Rend faux s'il faut reprendre cette copie, seule, avant de croire à son échec."""
        for script in copie.scripts[:SCRIPTS_ESSAYES_MAX]:
            try:
                if script.note is None:
                    self.noter(copie, script, seule)
            except Annulation:
                raise
            except Exception as erreur:  # quoi qu'il arrive ici, les autres copies sont corrigées
                self.surveillant.veiller()
                if not seule:
                    return False
                exiger_de_la_place()
                script.doute = expliquer(erreur)
            if script.note == NOTE_MAX:
                break
        if copie.scripts:
            retenir(copie)
        return True

    def noter(self, copie: Copie, script: Script, seule: bool) -> None:
        script.doute = faute_de_syntaxe(script.source, script.nom)
        if est_vide(script.source):
            script.doute = f"{script.nom} ne contient aucune instruction."
        if script.doute:
            return
        nom = nom_d_origine(script.piece.nom)
        if not re.fullmatch(r"\w[\w ()-]*\.py", nom) or nom.startswith("__"):
            nom = "programme_rendu.py"
        script.verdict = self.passer(script.source, nom, lire_les_voisines(copie, script), seule)
        if est_le_depart(script.source, self.exercice) and not doute_sur_le_carnet(script.source):
            script.note = 0
            return
        points = note(script.verdict, self.depart)
        script.doute = doute_sur_la_note(copie, script, script.verdict, points)
        if not script.doute:
            script.note = points
            script.points = points_obtenus(script.verdict, self.depart)

    def passer(self, source: str, nom: str, voisins: dict[str, bytes], seul: bool) -> Verdict:
        """Pose le programme dans un dossier neuf, avec les fichiers de l'élève, et le juge."""
        dossier = self.installer({**voisins, nom: source.encode("utf-8", "replace")})
        try:
            with ProcessusSurveille(
                self.exercice, dossier / nom, source, self.surveillant, seul
            ) as processus:
                return juger(self.batterie, processus, en_entier=True)
        finally:
            shutil.rmtree(dossier, ignore_errors=True)

    def installer(self, fichiers: dict[str, bytes]) -> Path:
        dossier = Path(tempfile.mkdtemp(dir=self.brouillon))
        for nom, octets in fichiers.items():
            (dossier / nom).parent.mkdir(exist_ok=True)
            (dossier / nom).write_bytes(octets)
        return dossier


def expliquer(erreur: Exception) -> str:
    if isinstance(erreur, (Doute, ErreurLabyrinthe)):
        return str(erreur.args[0])
    return f"la vérification n'a pas abouti ({type(erreur).__name__} : {erreur})."
