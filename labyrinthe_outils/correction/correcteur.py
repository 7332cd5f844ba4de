"""Essaie les scripts d'une copie. Chacun reçoit une note, ou un doute qui n'est jamais un 0."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import islice

from labyrinthe_outils.commun.messages import phrase, situer
from labyrinthe_outils.correction.choix import SCRIPTS_ESSAYES_MAX, retenir
from labyrinthe_outils.correction.copies import Copie, Script
from labyrinthe_outils.correction.moodle import nom_d_origine
from labyrinthe_outils.correction.note import faute_a_dire, note_proposee
from labyrinthe_outils.correction.pieces import Piece
from labyrinthe_outils.correction.surveillance import (
    Annulation,
    ProcessusSurveille,
    Surveillant,
    exiger_de_la_place,
)
from labyrinthe_outils.execution.voisins import A_NOUS, OCTETS_MAX, VOISINS_MAX
from labyrinthe_outils.exercice.modele import Exercice
from labyrinthe_outils.verification import essais
from labyrinthe_outils.verification.fonction_vide import preparer
from labyrinthe_outils.verification.retouche import chercher_la_retouche
from labyrinthe_outils.verification.verdict import Verdict
from labyrinthe_outils.verification.verificateur import Verification

AUTRES_SCRIPTS_MAX = 40  # un dossier à examiner réunit parfois toute une classe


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
        if nom in A_NOUS:
            continue
        if piece.fichier.is_file() and piece.fichier.stat().st_size <= OCTETS_MAX:
            fichiers[nom] = piece.fichier.read_bytes()
    fichiers.pop(nom_d_origine(script.piece.nom), None)  # un queue.py importe le vrai module queue
    return fichiers


class Correcteur:
    """Fait passer un même exercice à toute une classe."""

    def __init__(self, exercice: Exercice, surveillant: Surveillant) -> None:
        self.surveillant = surveillant
        self.plan = preparer(exercice, partial(ProcessusSurveille, surveillant))

    def corriger(self, copie: Copie, seule: bool) -> bool:
        """Rend faux s'il faut reprendre cette copie, seule, avant de croire à une panne."""
        for script in copie.scripts[:SCRIPTS_ESSAYES_MAX]:
            panne = self.noter(copie, script) if script.note is None else ""
            if panne and not seule:
                return False
            if panne:
                script.doute = panne
        if copie.scripts:
            retenir(copie)
        return True

    def essayer_les_autres(self, copie: Copie) -> None:
        """Le professeur pourra ainsi en faire compter un, sans rien relancer."""
        for script in copie.autres[:AUTRES_SCRIPTS_MAX]:
            if script.note is None and not script.doute:
                script.doute = self.noter(copie, script) or script.doute

    def noter(self, copie: Copie, script: Script) -> str:
        """Donne au script sa note, ou son doute ; en cas de panne, rend ce qui s'est passé."""
        try:
            verdict = script.verdict = self.verifier(copie, script)
        except Annulation:
            raise
        except Exception as erreur:  # quoi qu'il arrive ici, les autres copies sont corrigées
            exiger_de_la_place()
            return f"la vérification n'a pas abouti ({type(erreur).__name__} : {erreur})."
        if not verdict.reussi:
            exiger_de_la_place()
        if verdict.panne:
            return str(verdict.panne)
        ligne = verdict.faute.ligne if verdict.faute else 0
        carnet = script.piece.carnet
        doute = carnet.doute_sur(ligne) if carnet and not verdict.reussi else ""
        if doute:
            script.doute = f"{script.nom} {doute}"
            return ""
        script.note = note_proposee(verdict)
        if script.note is None:
            faute = faute_a_dire(verdict)
            cause = phrase(situer(faute.ligne, faute.constat)) if faute else ""
            script.doute = f"les essais ne rapportent rien. {cause}"
        return ""

    def verifier(self, copie: Copie, script: Script) -> Verdict:
        a_juger = essais.Script(self.plan.exercice.script, script.source)
        with self.plan.executeur(lire_les_voisines(copie, script)) as executeur:
            verification = Verification(self.plan, a_juger, executeur, complete=True)
            verdict = verification.rendre_le_verdict()
            verdict.retouche = chercher_la_retouche(verification, pour_noter=True)
        return verdict
