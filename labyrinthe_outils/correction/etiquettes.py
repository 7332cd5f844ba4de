"""Ce que dit le nom d'un fichier ou d'un dossier : un élève, un exercice, ou rien."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from labyrinthe_outils.correction.pieces import Piece
from labyrinthe_outils.verification.exercices import COURS
from labyrinthe_outils.verification.modele import Exercice

MOODLE = re.compile(r"(?P<nom>.+?)_(?P<numero>\d+)_assignsubmission_[a-z]+_?(?P<fichier>.*)")
EXTENSIONS = re.compile(r"(\.(pyw?|ipynb|tar))?\.[a-z0-9]{1,5}$", re.IGNORECASE)
NUMERO_D_EXERCICE = re.compile(r"(?<![^\W_])(?:ex|exo|exercice)[ _.-]*(\d{1,3})(?!\d)", re.I)
DOUBLE = re.compile(r"( ?\((?P<rang>\d+)\)| - copie| copy)$", re.IGNORECASE)
MOT = re.compile(r"[^\W\d_]+")
ACCENT_DETACHE = "[\u0300-\u036f]"
NOM_DE_GROUPE = re.compile(
    r"(groupe|gr|classe|seconde|premi.re|terminale|salle)([ _-].*|\d+)"
    r"|(mme|mlle|mr|madame|mademoiselle|monsieur|prof|professeure?)[ ._-].*",
    re.IGNORECASE,
)
SEPARATEURS = " _-."
# Des mots qui nomment un travail ou un groupe, et non quelqu'un.
MOTS_BANALS = frozenset(
    """aide ancien autre bis bonus brouillon classe code contre copie copies copy corrige correction
    d de dedale des deuxieme devoir devoirs dm documents dossier droite ds du eleves envoi ere essai
    essais ex exemple exercice exercices exo export fichier final finale fonctions g gauche gr
    groupe idee index jet kit laby labyrinthe labyrinthes main marcheur maze mes module mon mur nde
    nouveau nsi outils premier premiere prog programme projet python recursif rendu rendus sans
    script scripts seconde snt solution sortie sortir src ter terminale test tests titre tp travail
    untitled v version""".split()
)


class Etiquette(NamedTuple):
    nom: str
    participant: str = ""  # son numéro, dans un export de Moodle


def sans_accents(texte: str) -> str:
    """Et sans majuscules, pour ranger « É » avec « e »."""
    return re.sub(ACCENT_DETACHE, "", unicodedata.normalize("NFD", texte)).casefold()


def radical(piece: Piece) -> str:
    if piece.fichier.is_dir():
        return piece.nom
    return EXTENSIONS.sub("", piece.nom)


def nom_d_origine(nom: str) -> str:
    """Le nom que l'élève avait donné à son fichier, avant que Moodle ne l'allonge."""
    moodle = MOODLE.fullmatch(nom)
    return moodle["fichier"] if moodle else nom


def cle_de_tri(etiquette: Etiquette) -> str:
    """Le nom de famille d'abord, s'il est en capitales ou que Moodle l'a mis après le prénom."""
    mots = etiquette.nom.replace("_", " ").split()
    famille = [mot for mot in mots if mot.isupper() and mot[:2].isalpha() and len(mot) > 1]
    if not famille and etiquette.participant:
        famille = [mot for mot in mots[1:] if MOT.match(mot)]
    texte = sans_accents(" ".join(famille + mots))
    return re.sub(r"\d+", lambda nombre: nombre[0].zfill(9), texte)


class Lexique:
    """Connaît les noms des exercices : ceux du cours, et ceux qu'on corrige."""

    def __init__(self, exercices: Sequence[Exercice]) -> None:
        connus = [*exercices, *COURS]
        self.dossiers = {exercice.dossier.name.lower() for exercice in connus}
        self.par_numero = {exercice.numero: exercice.dossier.name for exercice in COURS}
        self.scripts = {exercice.script[: -len(".py")].lower() for exercice in connus}
        noms = sorted(self.dossiers | self.scripts, key=len, reverse=True)
        self.noms_d_exercice = re.compile(
            rf"(?<![^\W_])({'|'.join(map(re.escape, noms))})(?![^\W_])", re.IGNORECASE
        )

    def exercice_designe(self, nom: str) -> str:
        """Le nom du dossier de l'exercice que désigne « ex4.py » ou « 04_main_droite »."""
        for cite in self.noms_d_exercice.findall(nom):
            if cite.lower() in self.dossiers - self.scripts or nom.lower() in self.dossiers:
                return str(cite.lower())
        numeros = {int(numero) for numero in NUMERO_D_EXERCICE.findall(nom)}
        return self.par_numero.get(numeros.pop(), "").lower() if len(numeros) == 1 else ""

    def sans_l_exercice(self, nom: str) -> str:
        """Un nom de script en un seul mot est gardé : ce peut être aussi celui d'un élève."""
        reste = self.noms_d_exercice.sub(lambda cite: "" if "_" in cite[0] else cite[0], nom)
        return NUMERO_D_EXERCICE.sub("", reste).strip(SEPARATEURS)

    def mots_propres(self, piece: Piece) -> list[str]:
        """Les mots de son nom qui peuvent être ceux d'un élève."""
        if DOUBLE.sub("", radical(piece)) in self.scripts | self.dossiers:
            return []
        mots = MOT.findall(self.sans_l_exercice(radical(piece)))
        return [mot for mot in mots if sans_accents(mot) not in MOTS_BANALS]

    def porte_un_nom_complet(self, piece: Piece) -> bool:
        """Comme « Prénom Nom.pdf »."""
        return sum(mot[0].isupper() for mot in self.mots_propres(piece)) >= 2

    def signature(self, piece: Piece, dossier: Piece) -> str:
        """Ce qui, dans son nom, peut désigner un autre élève que celui du dossier.

        Moins le nom du dossier ressemble à celui d'un élève, moins il en faut pour douter.
        """
        nom = sans_accents(self.sans_l_exercice(DOUBLE.sub("", radical(piece))))
        mots = {sans_accents(mot) for mot in self.mots_propres(piece) if len(mot) > 1}
        du_dossier = {sans_accents(mot) for mot in self.mots_propres(dossier)}
        if MOODLE.match(dossier.nom) or nom in self.scripts or (mots and mots <= du_dossier):
            return ""
        if self.porte_un_nom_complet(dossier):  # c'est peut-être celui d'un professeur
            return " ".join(sorted(mots - du_dossier))
        return nom if mots or nom.isdigit() or not du_dossier else ""

    def etiquette(self, piece: Piece, voisins: set[str]) -> Etiquette:
        """« voisins » contient les radicaux du même dossier."""
        moodle = MOODLE.fullmatch(piece.nom)
        if moodle:
            return Etiquette(moodle["nom"], moodle["numero"])
        nom = radical(piece)
        if not self.mots_propres(piece):  # « sortir_laby (1).py » est d'un autre inconnu
            return Etiquette(nom)
        double = DOUBLE.search(nom)
        if double:
            original = nom[: double.start()]
            # Un navigateur numérote ses doubles depuis 1. Un « (2) » isolé peut être un homonyme.
            if double["rang"] in (None, "1") or f"{original} (1)" in voisins:
                nom = original
        return Etiquette(self.sans_l_exercice(nom))
