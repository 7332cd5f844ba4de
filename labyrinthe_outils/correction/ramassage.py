"""Retrouve qui a rendu quoi, par les règles du guide. Aucune pièce n'est oubliée.

Dans le dossier d'une classe, chaque pièce est le rendu d'un élève, un groupe, un fichier joint par
le professeur, ou bien elle est ignorée avec une raison.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from labyrinthe import ErreurFichier
from labyrinthe_outils.correction import capytale, eleves, moodle
from labyrinthe_outils.correction.appariement import cle_du_nom
from labyrinthe_outils.correction.copies import Classe, Eleve
from labyrinthe_outils.correction.decisions import DECISIONS
from labyrinthe_outils.correction.groupes import doute_sur_le_nom, groupes_de
from labyrinthe_outils.correction.liste import comprendre_la_liste
from labyrinthe_outils.correction.noms_d_exercices import NomsDExercices
from labyrinthe_outils.correction.pieces import FEUILLETS, Piece
from labyrinthe_outils.correction.resultats import RESULTATS
from labyrinthe_outils.correction.retours import FORMULAIRE, RETOURS
from labyrinthe_outils.correction.sortie import (
    ELEVES,
    NOTES,
    NOTES_GARDEES,
    RAPPORT,
    est_une_de_nos_pages,
)
from labyrinthe_outils.correction.sources import noms_importes, peut_repondre
from labyrinthe_outils.correction.tableur import lire_le_fichier
from labyrinthe_outils.exercice.modele import Exercice

DE_NOS_OUTILS = (NOTES, RAPPORT, RESULTATS, DECISIONS, FORMULAIRE, RETOURS, *FEUILLETS)
HORS_DU_RAPPORT = (
    f"{capytale.RAPPORT_DE_CAPYTALE} ne cite aucun élève de ce nom.\n"
    "Si c'est une copie, et non un fichier joint au devoir, notez-la en relisant."
)


def est_un_resultat(piece: Piece) -> bool:
    """Vrai pour ce qu'a écrit une correction précédente."""
    if piece.nom in DE_NOS_OUTILS:
        return True
    if not piece.est_un_dossier:
        gardees = piece.nom.startswith(NOTES_GARDEES) and piece.nom.endswith(".csv")
        return gardees or est_une_de_nos_pages(piece.fichier)
    noms = {feuille.nom for feuille in piece.feuilles()}
    if piece.nom == ELEVES and piece.contenu:
        return all(est_une_de_nos_pages(page.fichier) for page in piece.contenu if not page.ignoree)
    return {NOTES, RAPPORT} <= noms and not piece.programmes()


def texte_d_une_piece(piece: Piece) -> str:
    try:
        return lire_le_fichier(piece.fichier) if piece.fichier.is_file() else ""
    except ErreurFichier:
        return ""


def est_une_donnee(piece: Piece, programmes: list[str]) -> bool:
    """Vrai pour un fichier qui n'est pas un programme, et dont une copie écrit le nom."""
    if piece.source is not None or piece.probleme or piece.est_un_dossier:
        return False
    return any(f'"{piece.nom}"' in source or f"'{piece.nom}'" in source for source in programmes)


class Ramassage:
    def __init__(self, exercices: Sequence[Exercice], sortie: Path, liste: str) -> None:
        """Le dossier des résultats et la liste de la classe peuvent être parmi les copies."""
        self.exercices = exercices
        self.noms = NomsDExercices(exercices)
        self.sortie = sortie.resolve()
        self.liste = liste
        self.inscrits = {cle_du_nom(i.nom) for i in comprendre_la_liste(liste).inscrits}
        self.fournis = {f.name for exercice in exercices for f in exercice.dossier.iterdir()}

    def ramasser(self, racine: Piece) -> Classe:
        rendus = list(self.rendus(racine, joints=[]))
        if not rendus:
            raise ErreurFichier(
                f"{racine.fichier} ne contient aucune copie.\n"
                "Il faut un script ou un dossier par élève."
            )
        return Classe(self.exercices, eleves.lister(rendus, self.noms), list(racine.feuilles()))

    def rendus(self, dossier: Piece, joints: list[Piece]) -> Iterator[Eleve]:
        """Ceux d'une classe ou d'un groupe ; « joints » vient des dossiers qui le contiennent."""
        de_moodle = defaultdict(list)  # une pièce par fichier, ou par façon de rendre
        autres = []
        for piece in dossier.contenu:
            rendu = moodle.NOM_DE_RENDU.fullmatch(piece.nom)
            if rendu:
                de_moodle[rendu["nom"], rendu["numero"] or ""].append(piece)
            else:
                piece.ignoree = piece.ignoree or self.raison_d_ignorer(piece)
                autres.append(piece)
        autres = [piece for piece in autres if not piece.ignoree]
        for (nom, numero), pieces in de_moodle.items():
            yield Eleve(nom, pieces, joints, identifie=True, numero_moodle=numero)
        if capytale.inscrits(dossier):
            yield from self.rendus_de_capytale(dossier, autres, joints)
        else:
            yield from self.rendus_ordinaires(dossier, autres, joints)

    def raison_d_ignorer(self, piece: Piece) -> str:
        if piece.programmes():
            return ""
        if est_un_resultat(piece) or piece.fichier.resolve() == self.sortie:
            return "écrit par nos outils"
        if self.liste and texte_d_une_piece(piece) == self.liste:
            return "liste de la classe"
        if piece.nom in self.fournis and not piece.est_un_dossier:
            return "fichier de l'exercice"
        return ""

    def rendus_de_capytale(
        self, dossier: Piece, pieces: list[Piece], joints: list[Piece]
    ) -> Iterator[Eleve]:
        """Ce que le rapport ne cite pas a été joint au devoir, ou ajouté pour un retardataire."""
        copies = capytale.copies(dossier, pieces)
        for piece in pieces:
            if piece.nom in capytale.AJOUTS:
                piece.ignoree = "ajouté par Capytale"
        autres = [piece for piece in pieces if piece not in copies and not piece.ignoree]
        modules = noms_importes(dossier.programmes())
        ajoutees = [
            p
            for p in autres
            if p.radical not in modules and peut_repondre(p.programmes(), self.exercices)
        ]
        joints = joints + [piece for piece in autres if piece not in ajoutees]
        for piece in copies + ajoutees:
            doute = HORS_DU_RAPPORT if piece in ajoutees else ""
            yield Eleve(piece.radical, [piece], joints, identifie=True, doute=doute)

    def rendus_ordinaires(
        self, dossier: Piece, pieces: list[Piece], joints: list[Piece]
    ) -> Iterator[Eleve]:
        programmes = dossier.programmes()
        joints = joints + [piece for piece in pieces if est_une_donnee(piece, programmes)]
        groupes = groupes_de(dossier, self.noms)
        for piece in pieces:
            nom = self.noms.sans_l_exercice(piece.radical) or piece.radical
            if cle_du_nom(nom) in self.inscrits and piece not in joints:
                yield Eleve(nom, [piece], joints, identifie=True)
            elif piece in groupes:
                yield from self.rendus(piece, joints)
            elif piece not in joints:
                doute = doute_sur_le_nom(piece, dossier, self.noms)
                yield Eleve(nom, [piece], joints, identifie=False, doute=doute)
