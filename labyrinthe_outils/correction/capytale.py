"""Lit le rapport.txt d'un export de Capytale : lui seul dit qui sont les élèves."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from labyrinthe import ErreurFichier
from labyrinthe_outils.commun.fichiers import lire_script
from labyrinthe_outils.correction.noms import sans_accents, separer_le_numero
from labyrinthe_outils.correction.pieces import Piece

RAPPORT_DE_CAPYTALE = "rapport.txt"
AJOUTS = (RAPPORT_DE_CAPYTALE, "consigne.html")
# « 2/30 Prénom NOM (classe) : rendu ». Après un téléchargement manqué, le nom peut être absent.
LIGNE_D_ELEVE = re.compile(r"(?P<rang>\d+)/\d+ (: )?((?P<nom>.*?) \(.*\) : )?.*")
ECHEC = "(erreur)"
MOT = re.compile(r"[a-z0-9]+")


class Inscrit(NamedTuple):
    """Un élève que cite le rapport."""

    rang: int
    nom: str
    en_echec: bool

    def radicaux(self) -> set[str]:
        """Son fichier s'appelle « nom_prenom » ; le rapport peut donner le prénom d'abord."""
        mots = MOT.findall(sans_accents(self.nom))
        return {"".join(mots[i:] + mots[:i]) for i in range(len(mots))}


def radical_simplifie(piece: Piece) -> str:
    """Sans accents ni séparateurs, et sans le « (1) » d'un homonyme."""
    nom, _ = separer_le_numero(piece.radical)
    return "".join(MOT.findall(sans_accents(nom)))


def lire_les_lignes(rapport: str) -> Iterator[Inscrit]:
    for texte in rapport.splitlines():
        ligne = LIGNE_D_ELEVE.fullmatch(texte.strip())
        if ligne:
            en_echec = ligne[0].lower().endswith(ECHEC)
            if ligne["nom"] is not None or en_echec:
                yield Inscrit(int(ligne["rang"]), (ligne["nom"] or "").strip("…. "), en_echec)


def inscrits(dossier: Piece) -> list[Inscrit]:
    """Aucun, si ce dossier n'est pas un export de Capytale."""
    for piece in dossier.contenu:
        if piece.nom == RAPPORT_DE_CAPYTALE:
            with suppress(ErreurFichier):
                return list(lire_les_lignes(lire_script(piece.fichier)))
    return []


def copies(dossier: Piece, pieces: list[Piece]) -> list[Piece]:
    """Celles de ces pièces qui portent le nom d'un élève, et une de plus par élève sans fichier."""
    par_nom = defaultdict(list)
    for piece in pieces:
        par_nom[radical_simplifie(piece)].append(piece)
    trouvees = []
    eleves = inscrits(dossier)
    for eleve in sorted(eleves, key=lambda eleve: eleve.en_echec):
        possibles = [par_nom[nom] for nom in sorted(eleve.radicaux()) if par_nom[nom]]
        trouvees.append(possibles[0].pop(0) if possibles else copie_manquante(eleve, dossier))
    en_trop = [
        piece for eleve in eleves for nom in eleve.radicaux() for piece in par_nom.pop(nom, [])
    ]
    return trouvees + en_trop


def copie_manquante(eleve: Inscrit, dossier: Piece) -> Piece:
    nom = eleve.nom or f"Élève n° {eleve.rang} du rapport"
    cause = "Capytale n'a pas pu télécharger cette copie"
    if not eleve.en_echec:
        cause = f"{RAPPORT_DE_CAPYTALE} cite cet élève, mais aucun fichier ne porte son nom"
    return Piece((*dossier.noms, nom), dossier.fichier, probleme=f"{cause}.\nRefaites l'export.")
