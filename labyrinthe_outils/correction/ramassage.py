"""Retrouve qui a rendu quoi. Chaque pièce va à un élève, ou bien est ignorée avec une raison.

Un « rendu » est une pièce posée dans le dossier d'une classe : un script, un dossier, un zip…
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from labyrinthe import ErreurFichier, Labyrinthe
from labyrinthe_outils.correction.copies import Classe, Eleve
from labyrinthe_outils.correction.etiquettes import (
    MOODLE,
    NOM_DE_GROUPE,
    Etiquette,
    Lexique,
    cle_de_tri,
    radical,
)
from labyrinthe_outils.correction.pieces import FEUILLETS, Piece
from labyrinthe_outils.correction.sortie import (
    ELEVES,
    NOTES,
    NOTES_GARDEES,
    RAPPORT,
    est_une_de_nos_pages,
)
from labyrinthe_outils.correction.sources import est_le_depart
from labyrinthe_outils.verification.modele import Exercice

DE_CAPYTALE = ("rapport.txt", "consigne.html")
DE_NOS_OUTILS = (NOTES, RAPPORT, *FEUILLETS)


class Rendu(NamedTuple):
    piece: Piece
    etiquette: Etiquette
    lieu: tuple[str, ...]  # le dossier qui le contient
    groupe: tuple[str, ...]  # le même, sans les dossiers qui portent le nom d'un exercice


class Identite(NamedTuple):
    """Deux rendus de même identité sont du même élève."""

    nom: str
    groupe: tuple[str, ...]
    precision: str  # ce qui sépare deux homonymes d'un même dossier


def contient_un_programme(piece: Piece) -> bool:
    return any(feuille.source is not None for feuille in piece.feuilles())


def est_un_labyrinthe(piece: Piece) -> bool:
    if piece.fichier.suffix.lower() != ".txt" or piece.source is not None:
        return False
    try:
        Labyrinthe.lire(piece.fichier)
    except ErreurFichier:
        return False
    return True


def est_un_resultat(piece: Piece) -> bool:
    """Vrai pour ce qu'a écrit une correction précédente."""
    if not piece.est_un_dossier:
        gardees = piece.nom.startswith(NOTES_GARDEES) and piece.nom.endswith(".csv")
        return gardees or piece.nom in DE_NOS_OUTILS or est_une_de_nos_pages(piece.fichier)
    noms = {feuille.nom for feuille in piece.feuilles()}
    if piece.nom == ELEVES and piece.contenu:
        return all(est_une_de_nos_pages(page.fichier) for page in piece.contenu if not page.ignoree)
    return {NOTES, RAPPORT} <= noms and not contient_un_programme(piece)


def signe_distinctif(rendu: Rendu) -> str:
    if rendu.etiquette.participant:
        return f"n° {rendu.etiquette.participant}"
    if rendu.piece.fichier.is_dir():
        return "dossier"
    return "zip" if rendu.piece.est_un_dossier else "fichier"


class Ramassage:
    def __init__(self, exercices: Sequence[Exercice], sortie: str) -> None:
        """« sortie » est le chemin du dossier des résultats, qui peut être parmi les copies."""
        self.exercices = exercices
        self.lexique = Lexique(exercices)
        self.sortie = sortie
        self.fournis = {f.name for exercice in exercices for f in exercice.dossier.iterdir()}

    def ramasser(self, racine: Piece) -> Classe:
        eleves = self.reunir(list(self.rendus(racine, ())))
        if not eleves:
            raise ErreurFichier(
                f"{racine.fichier} ne contient aucune copie.\n"
                "Il faut un script ou un dossier par élève."
            )
        return Classe(self.exercices, eleves, list(racine.feuilles()))

    # Où est la classe ?

    def rendus(self, dossier: Piece, groupe: tuple[str, ...]) -> Iterator[Rendu]:
        for piece in dossier.contenu:
            piece.ignoree = piece.ignoree or self.raison_d_ignorer(piece, dossier)
        # Une pièce que Moodle a nommée prouve que l'élève a rendu quelque chose.
        pieces = [p for p in dossier.contenu if not p.ignoree or MOODLE.match(p.nom)]
        radicaux = {radical(piece) for piece in pieces}
        travaux = [piece for piece in pieces if piece.est_un_dossier or piece.source is not None]
        for piece in pieces:
            if not self.est_une_classe(piece, seule=travaux == [piece]):
                yield Rendu(piece, self.lexique.etiquette(piece, radicaux), dossier.noms, groupe)
            elif self.lexique.exercice_designe(piece.nom):
                yield from self.rendus(piece, groupe)
            else:
                yield from self.rendus(piece, (*groupe, radical(piece)))

    def est_une_classe(self, dossier: Piece, seule: bool) -> bool:
        """Un dossier est celui d'un élève, sauf si son nom ou son contenu dit le contraire."""
        if MOODLE.match(dossier.nom):
            return False
        pieces = [piece for piece in dossier.contenu if not piece.ignoree]
        if any(MOODLE.match(piece.nom) for piece in pieces):
            return True
        travaux = [piece for piece in pieces if piece.est_un_dossier or piece.source is not None]
        anonyme = not self.lexique.mots_propres(dossier) or NOM_DE_GROUPE.fullmatch(dossier.nom)
        signe = any(map(self.lexique.porte_un_nom_complet, travaux))
        if (seule or anonyme or signe) and self.reunit_des_noms_complets(dossier, pieces):
            if seule or anonyme or not self.lexique.porte_un_nom_complet(dossier):
                return True
        if not (seule or anonyme):
            return False
        if seule and anonyme and sum(radical(piece).isdigit() for piece in travaux) >= 2:
            return True
        if len(travaux) == 1 and travaux[0].est_un_dossier:
            if self.est_une_classe(travaux[0], seule):
                return True
        noms = [mots for mots in map(self.lexique.mots_propres, travaux) if mots]
        if anonyme and noms and (seule or self.lexique.exercice_designe(dossier.nom)):
            return len(noms) >= len(travaux) - len(noms)
        noms_complets = [mots for mots in noms if len(mots) > 1]
        return len(noms_complets) >= 2 or len(noms) >= 2 + (len(travaux) > len(noms))

    def reunit_des_noms_complets(self, dossier: Piece, pieces: list[Piece]) -> bool:
        """Vrai s'il y en a plusieurs, et qu'ils ne reprennent pas tous le nom du dossier."""
        noms = {
            frozenset(self.lexique.mots_propres(piece))
            for piece in pieces
            if self.lexique.porte_un_nom_complet(piece)
        }
        du_dossier = set(self.lexique.mots_propres(dossier))
        return len(noms) >= 2 and not all(nom & du_dossier for nom in noms)

    def raison_d_ignorer(self, piece: Piece, dossier: Piece) -> str:
        """Pour une pièce du dossier de la classe ; rien si elle peut être la copie de quelqu'un."""
        if MOODLE.match(piece.nom):
            return ""
        est_la_sortie = str(piece.fichier.resolve()) == self.sortie
        if est_un_resultat(piece) or (est_la_sortie and not contient_un_programme(piece)):
            return "écrit par nos outils"
        if piece.nom in DE_CAPYTALE:
            return "ajouté par Capytale"
        if piece.est_un_dossier:
            return ""
        if piece.source is None:
            return "fichier de l'exercice" if self.est_une_donnee(piece, dossier) else ""
        if piece.nom in self.fournis and any(p.nom in DE_CAPYTALE for p in dossier.contenu):
            if any(est_le_depart(piece.source, exercice) for exercice in self.exercices):
                return "programme de départ, joint à l'activité"
        return ""

    def est_une_donnee(self, piece: Piece, dossier: Piece) -> bool:
        """Un labyrinthe qui porte un nom d'élève n'en est pas une : c'est tout ce qu'il a rendu."""
        if piece.nom in self.fournis:
            return True
        if not est_un_labyrinthe(piece):
            return False
        if any(piece.nom in (voisine.source or "") for voisine in dossier.contenu):
            return True
        return "laby" in piece.nom.lower() or not self.lexique.mots_propres(piece)

    # Qui est qui ?

    def reunir(self, rendus: list[Rendu]) -> list[Eleve]:
        """Un élève par identité, dans l'ordre des noms de famille."""
        signes: dict[tuple[str, tuple[str, ...]], set[str]] = {}
        for rendu in rendus:
            place = (rendu.etiquette.nom.casefold(), rendu.lieu)
            signes.setdefault(place, set()).add(signe_distinctif(rendu))
        eleves: dict[Identite, Eleve] = {}
        for rendu in sorted(rendus, key=lambda rendu: cle_de_tri(rendu.etiquette)):
            nom = rendu.etiquette.nom
            a_un_homonyme = len(signes[nom.casefold(), rendu.lieu]) > 1
            precision = signe_distinctif(rendu) if a_un_homonyme else ""
            identite = Identite(nom.casefold(), rendu.groupe, precision)
            eleves.setdefault(identite, Eleve(nom)).rendus.append(rendu.piece)
        effectifs = Counter(identite.nom for identite in eleves)
        for identite, eleve in eleves.items():
            precision = identite.precision or "/".join(identite.groupe)
            if effectifs[identite.nom] > 1 and precision:
                eleve.nom += f" ({precision})"
        return list(eleves.values())
