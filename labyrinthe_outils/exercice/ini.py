"""Lit un fichier .ini en gardant le numéro de chaque ligne, pour situer la moindre étourderie."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from labyrinthe import ErreurFichier
from labyrinthe_outils.commun.fichiers import enumerer
from labyrinthe_outils.commun.porte import lire_texte

TITRE_DE_SECTION = re.compile(r"\[(?P<nom>.*)\]")
AFFECTATION = re.compile(r"(?P<cle>[^=:]+)[=:](?P<valeur>.*)")
ENTRE_GUILLEMETS = re.compile(r'["“«]([^"“”«»]*)["”»]')
COMMENTAIRE = re.compile(r"^\s*[#;].*|\s#\s.*")  # toute une ligne, ou sa fin


def lire_un_document(fichier: Path) -> str:
    """Le texte d'un fichier, même enregistré par le Bloc-notes."""
    try:
        texte = lire_texte(str(fichier))
    except ErreurFichier:
        raise ErreurFichier(
            f"{fichier} n'est pas un texte lisible.\nEnregistrez-le avec IDLE ou le Bloc-notes."
        ) from None
    return re.sub("\r\n?", "\n", texte)


def simplifier(mot: str) -> str:
    """« Barème » vaut « bareme », et « sans boucle » vaut « sans_boucle »."""
    decompose = unicodedata.normalize("NFD", "_".join(mot.lower().split()))
    return "".join(lettre for lettre in decompose if not unicodedata.combining(lettre))


def proposer(mot: str, permis: Collection[str]) -> str:
    proches = get_close_matches(mot, list(permis), n=1, cutoff=0.7)
    if proches:
        return f"Vouliez-vous dire « {proches[0]} » ?"
    if not permis:
        return "Ôtez cette ligne."
    return f"Choisissez parmi {enumerer(list(permis))}."


class Ligne(NamedTuple):
    """Une ligne « clé = valeur »."""

    fichier: Path
    numero: int
    valeur: str

    def erreur(self, message: str) -> ErreurFichier:
        return ErreurFichier(f"{self.fichier}, ligne {self.numero} : {message}")

    def liste(self) -> list[str]:
        return [mot.strip() for mot in re.split("[,;]", self.valeur) if mot.strip()]

    def reconnaitre(self, mot: str, permis: Collection[str]) -> str:
        simple = simplifier(mot)
        if simple not in permis:
            raise self.erreur(f"« {mot} » ne convient pas ici.\n{proposer(simple, permis)}")
        return simple


class Section:
    def __init__(self, nom: str, titre: Ligne) -> None:
        self.nom = nom
        self.titre = titre
        self.lignes: dict[str, Ligne] = {}

    def ajouter(self, cle: str, ligne: Ligne) -> None:
        if cle in self.lignes:
            premiere = self.lignes[cle].numero
            raise ligne.erreur(f"« {cle} » figure déjà à la ligne {premiere}.\nGardez-en une.")
        if not ligne.liste():
            raise ligne.erreur(f"« {cle} » n'a pas de valeur.\nComplétez ou ôtez cette ligne.")
        self.lignes[cle] = ligne

    def limiter_a(self, cles: Collection[str]) -> None:
        for cle, ligne in self.lignes.items():
            ligne.reconnaitre(cle, cles)

    def exiger(self, cle: str) -> Ligne:
        if cle not in self.lignes:
            raise self.titre.erreur(f"il manque une ligne « {cle} = … » sous [{self.nom}].")
        return self.lignes[cle]

    def texte(self, cle: str) -> str:
        return self.lignes[cle].valeur if cle in self.lignes else ""

    def liste(self, cle: str) -> tuple[str, ...]:
        return tuple(self.lignes[cle].liste()) if cle in self.lignes else ()

    def choix(self, cle: str, permis: Collection[str], defaut: str = "") -> str:
        if cle not in self.lignes:
            return defaut
        return self.lignes[cle].reconnaitre(self.texte(cle), permis)

    def plusieurs_choix(self, cle: str, permis: Collection[str]) -> tuple[str, ...]:
        return tuple(self.lignes[cle].reconnaitre(mot, permis) for mot in self.liste(cle))

    def noms_de_fonctions(self, cle: str) -> tuple[str, ...]:
        """Avec ou sans leurs parenthèses."""
        noms = tuple(re.sub(r"\(\)$", "", mot) for mot in self.liste(cle))
        for nom in noms:
            if not nom.isidentifier():
                raise self.lignes[cle].erreur(
                    f"« {nom} » n'est pas un nom de fonction.\n"
                    "Écrivez les noms seuls, séparés par des virgules."
                )
        return noms


def sans_guillemets(valeur: str) -> str:
    citation = ENTRE_GUILLEMETS.fullmatch(valeur)
    return citation[1].strip() if citation else valeur


def lire_les_sections(fichier: Path, noms: Sequence[str]) -> dict[str, Section]:
    """Les sections de ces noms ; celles que le fichier n'a pas sont vides."""
    sections = {nom: Section(nom, Ligne(fichier, 1, nom)) for nom in noms}
    section = None
    for numero, texte in enumerate(lire_un_document(fichier).split("\n"), 1):
        ligne = Ligne(fichier, numero, COMMENTAIRE.sub("", texte).strip())
        if not ligne.valeur:
            continue
        titre = TITRE_DE_SECTION.fullmatch(ligne.valeur)
        affectation = AFFECTATION.fullmatch(ligne.valeur)
        if titre:
            section = sections[ligne.reconnaitre(titre["nom"], noms)]
            section.titre = ligne
        elif section is None:
            raise ligne.erreur(f"le fichier doit commencer par la ligne [{noms[0]}].")
        elif affectation:
            valeur = sans_guillemets(affectation["valeur"].strip())
            section.ajouter(simplifier(affectation["cle"]), ligne._replace(valeur=valeur))
        else:
            raise ligne.erreur(
                "cette ligne est mal écrite.\n"
                "Écrivez « clé = valeur », « [section] », ou un commentaire après un #."
            )
    return sections
