"""La ligne et la cause d'une faute de syntaxe, que confirme une modification qui la répare.

Python ne montre que l'endroit où il renonce, et cet endroit change avec sa version.
"""

from __future__ import annotations

import keyword
import math
import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from itertools import islice
from typing import NamedTuple

from labyrinthe_outils.commun.porte import RETOUCHES_DE_SYNTAXE, message_de_python
from labyrinthe_outils.execution.syntaxe import erreur_de_syntaxe
from labyrinthe_outils.verification.fautes import Echec, Faute, faute_de
from labyrinthe_outils.verification.lignes_de_code import (
    Ligne,
    Modification,
    autres_retraits,
    lignes_de_code,
)

LIGNES_SUSPECTES = 10  # celle que montre Python, et celles qui la précèdent
REPARATIONS_MAX = 300
PAIRES = {"(": ")", "[": "]", "{": "}"}
MOTS_DU_DEBUT = "class def elif else for from if import return while".split()
MOTS_EN_FRANCAIS = {
    "tant que": "while",
    "pour": "for",
    "sinon si": "elif",
    "sinon": "else",
    "si": "if",
    "et": "and",
    "ou": "or",
    "non": "not",
}
SIGNES_DES_MATHS = {"≠": "!=", "≤": "<=", "≥": ">=", "×": "*", "÷": "/"}
RESERVES = "|".join(keyword.kwlist)
FIN_D_UN_MOT = r"(?<=\S)(?=[\s,:)\]}]|$)"
APOSTROPHE = r"(?i)(?:\b[cdjlmnst]|qu)(')\w"

# Le module connaît les plus courantes ; celles-ci s'y ajoutent, sous la même forme.
AUTRES_RETOUCHES = (
    *(
        (rf"(?i)\b{francais}\b", anglais, f"En Python, « {francais} » s'écrit {anglais}.")
        for francais, anglais in MOTS_EN_FRANCAIS.items()
    ),
    *(
        (maths, signe, f"Le signe {maths} s'écrit {signe}.")
        for maths, signe in SIGNES_DES_MATHS.items()
    ),
    (rf"^({RESERVES})(?= *[-+]?=)", r"\1_", "Ce mot est à Python : nommez autrement la variable."),
    (r"^(for +\w+) +(?!in\b)", r"\1 in ", "Il manque in après la variable de la boucle."),
    (r"(?<![\w.])0+(?=\d)", "", "Un nombre ne commence pas par 0."),
    (r"\\(?=[UuNx])", "/", "Dans un nom de fichier, écrivez / plutôt que \\."),
    (r"^(def \w+) *:", r"\1():", "Il manque les parenthèses après le nom de la fonction."),
    (r"^(\w+\(.*\) *:)$", r"def \1", "Pour définir une fonction, commencez par def."),
    (r"\):$", ")", "Un appel ne se termine pas par « : »."),
    (r"&&", " and ", "En Python, && s'écrit and."),
    (r"\|\|", " or ", "En Python, || s'écrit or."),
    (r"!(?!=)", " not ", "En Python, ! s'écrit not."),
    (r"^(def +\w+|\w+) (?=\w+ *[=(])", r"\1_", "Un nom ne contient pas d'espace : mettez un _."),
    (r"^([^=]+?) *= *([\w.]+)$", r"\2 = \1", "La variable à changer s'écrit à gauche de =."),
    (r"(?<=[\w\0)\]]) +(?=[\w\0].*[])}]:?$)", ", ", "Il manque une virgule, ou un signe."),
)


class Reparation(NamedTuple):
    modification: Modification
    constat: str  # vide si Python le dit déjà bien, et à la bonne ligne
    conseil: str = ""


def selon(retouches: Iterable[tuple[str, str, str]], ligne: Ligne) -> Iterator[Reparation]:
    """Chaque retouche est faite à un seul endroit, puis partout, puis une seconde fois."""
    for motif, modele, remede in retouches:
        partout = re.sub(motif, modele, ligne.code)
        codes = (partout, re.sub(motif, modele, partout)) if partout != ligne.code else ()
        for modification in (*ligne.substituer(motif, modele), *map(ligne.recrire, codes)):
            yield Reparation(modification, remede[0].lower() + remede[1:])


def mot_mal_tape(ligne: Ligne) -> Iterator[Reparation]:
    for mot in ligne.chercher(r"^\w+"):
        if mot[0] not in MOTS_DU_DEBUT:
            for proche in get_close_matches(mot[0].lower(), MOTS_DU_DEBUT):
                modification = ligne.remplacer(*mot.span(), proche)
                yield Reparation(modification, f"vouliez-vous dire {proche}, et non {mot[0]} ?")


def inserer(ligne: Ligne, signe: str) -> Iterator[Modification]:
    """Après chaque mot, en partant de la fin."""
    return reversed(list(ligne.substituer(FIN_D_UN_MOT, signe)))


def guillemets_depareilles(ligne: Ligne) -> Iterator[Reparation]:
    """Le masque ne laisse voir que les guillemets qui ne sont pas refermés."""
    for apostrophe in re.finditer(APOSTROPHE, ligne.code):
        yield Reparation(
            ligne.remplacer(*apostrophe.span(1), "\\'"),
            "une apostrophe termine le texte trop tôt.",
            'Mettez ce texte entre guillemets doubles : "l\'arrivée".',
        )
    for guillemet in ligne.chercher("[\"']"):
        debuts = ligne.substituer(r"(?<=[\s(\[,=])(?=\w)", guillemet[0])
        autre = ligne.remplacer(*guillemet.span(), "'" if guillemet[0] == '"' else '"')
        for modification in (autre, *inserer(ligne, guillemet[0]), *debuts):
            yield Reparation(
                modification, "il manque un guillemet au début ou à la fin d'un texte."
            )


def parentheses_depareillees(ligne: Ligne) -> Iterator[Reparation]:
    for ouvrant, fermant in PAIRES.items():
        if ligne.masque.count(ouvrant) > ligne.masque.count(fermant):
            for modification in (*inserer(ligne, fermant), *ligne.substituer(r"[])}]", fermant)):
                yield Reparation(modification, f"le signe {ouvrant} n'est jamais refermé.")
    for ouvrant, fermant in PAIRES.items():
        if ligne.masque.count(ouvrant) < ligne.masque.count(fermant):
            for modification in ligne.substituer(re.escape(fermant), ""):
                yield Reparation(modification, f"le signe {fermant} ne referme rien.")


def reparations(source: str, erreur: Exception) -> Iterator[Reparation]:
    """Celles que l'on peut tenter, en remontant depuis la ligne que montre Python."""
    lignes = lignes_de_code(source)
    suspectes = [ligne for ligne in lignes if ligne.numero <= ligne_de(erreur)]
    for ligne in suspectes[::-1][:LIGNES_SUSPECTES]:
        yield from selon(RETOUCHES_DE_SYNTAXE, ligne)
        yield from mot_mal_tape(ligne)
        yield from guillemets_depareilles(ligne)
        yield from parentheses_depareillees(ligne)
        yield from selon(AUTRES_RETOUCHES, ligne)
        yield from (Reparation(decalee, "") for decalee in autres_retraits(ligne, lignes))


def ligne_de(erreur: Exception | None) -> float:
    return math.inf if erreur is None else getattr(erreur, "lineno", 0) or 0


def meilleure_reparation(source: str, erreur: Exception) -> Reparation | None:
    """La première qui fait accepter le script ; sinon, qui mène Python jusqu'à une autre faute."""
    partielle = None
    for reparation in islice(reparations(source, erreur), REPARATIONS_MAX):
        suivante = erreur_de_syntaxe(reparation.modification.appliquer(source), "script")
        if suivante is None:
            return reparation
        if partielle is None and ligne_de(suivante) > ligne_de(erreur):
            partielle = reparation
    return partielle


def causes_visibles(source: str, erreur: Exception) -> Iterator[tuple[int, str]]:
    """Ce qui se voit sans rien réparer, et sa ligne."""
    if "\0" in source:
        yield source.count("\n", 0, source.index("\0")) + 1, "un caractère invisible s'y cache."
    lignes = lignes_de_code(source)
    ouverts: list[tuple[int, str]] = []
    for ligne in lignes:
        if re.search("\"{3}|'{3}", ligne.code) and re.search("[\"']", ligne.masque):
            yield ligne.numero, "le texte qu'ouvrent ces trois guillemets n'est jamais refermé."
        for signe in ligne.masque:
            if signe in PAIRES:
                ouverts.append((ligne.numero, f"le signe {signe} n'est jamais refermé."))
            elif signe in PAIRES.values():
                del ouverts[-1:]
    yield from (ouvert for ouvert in ouverts[:1] if ouvert[0] <= ligne_de(erreur))
    for ligne in lignes:
        if ligne.numero == ligne_de(erreur):
            for etranger in ligne.chercher(r"[^\w\0\t -~]|[$?`]"):
                if etranger[0].isprintable():
                    yield ligne.numero, f"le signe {etranger[0]} n'existe pas en Python."
                yield ligne.numero, "un caractère invisible s'y cache."
            if re.match(r"el(se|if)\b.*:$", ligne.masque) and type(erreur) is SyntaxError:
                if erreur_de_syntaxe(f"if 0: pass\n{ligne.code} pass", "script") is None:
                    yield (
                        ligne.numero,
                        "else et elif doivent suivre un if, et être alignés sur lui.",
                    )


def faute_de_syntaxe(source: str, erreur: Exception) -> Faute:
    """À défaut d'une cause sûre, c'est le message de Python, traduit."""
    reparation = meilleure_reparation(source, erreur)
    if reparation and reparation.constat:
        (ligne, _), constat, conseil = reparation
    else:
        ligne, constat = next(causes_visibles(source, erreur), (0, ""))
        conseil = ""
    if not constat:
        return faute_de(erreur, "syntaxe")
    conseil = f"{conseil}\nPython dit : {message_de_python(erreur)}"
    exception = type(erreur).__name__
    return Echec("syntaxe", ligne, exception=exception, constat=constat, conseil=conseil).faute
