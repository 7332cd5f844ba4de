"""Les blocs d'un script et leurs noms, lus sur ses lignes : de quoi savoir où chercher."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import takewhile

from labyrinthe_outils.verification.lignes_de_code import Ligne

NOM = r"\b[^\W\d]\w*"
CREATIONS = r"^(?:def|class) (.*)|^([\w, ()]+)[-+*/]?=(?!=)|^(\w+) *:.*=|\bfor (.*?) in\b"
ANNOTATION = r"(?::|->)[^,=)]*"
DEFINITION = re.compile(rf"(?:def|class) +({NOM})")
SANS_EFFET = re.compile(r"(from|import) |speed\(\d+\)$")  # sur le résultat d'un essai


def noms_crees(lignes: Iterable[Ligne]) -> list[str]:
    """Les variables, les paramètres, les fonctions et les classes, dans l'ordre du script."""
    noms = []
    for ligne in lignes:
        for creation in ligne.chercher(CREATIONS):
            cibles = "".join(creation.groups(""))
            noms += re.findall(NOM, re.sub(ANNOTATION, "", cibles))
    return list(dict.fromkeys(noms))


def sous(entete: Ligne, lignes: list[Ligne]) -> list[Ligne]:
    """Cette ligne, et celles du bloc qu'elle ouvre."""
    suite = lignes[lignes.index(entete) + 1 :]
    return [entete, *takewhile(lambda ligne: len(ligne.retrait) > len(entete.retrait), suite)]


def bloc_de(ligne: Ligne, lignes: list[Ligne]) -> list[Ligne]:
    """La fonction la plus intérieure qui contient cette ligne ; à défaut, tout le script."""
    for entete in reversed(lignes):
        if entete.numero <= ligne.numero and entete.masque.startswith("def "):
            fonction = sous(entete, lignes)
            if ligne in fonction:
                return fonction
    return lignes


def lignes_en_cause(lignes: list[Ligne], fonction: str) -> list[Ligne]:
    """Quand on juge une fonction, ni les essais de l'élève ni ses autres fonctions n'y sont."""
    blocs = [sous(ligne, lignes) for ligne in lignes if not ligne.retrait]
    definitions = {}
    gardees = []
    for bloc in blocs:
        definition = DEFINITION.match(bloc[0].masque)
        if definition:
            definitions[definition[1]] = bloc
        elif not (fonction and "__name__" in bloc[0].masque):
            gardees += bloc
    if fonction and fonction not in definitions:  # son nom est peut-être mal tapé
        return [bloc[0] for bloc in definitions.values()]
    if not fonction or any(bloc[0].masque.startswith("class ") for bloc in definitions.values()):
        gardees += [ligne for bloc in definitions.values() for ligne in bloc]
    gardees += definitions.pop(fonction, [])
    for ligne in gardees:  # la liste s'allonge des fonctions qu'elle cite
        for nom in ligne.chercher(NOM):
            gardees += definitions.pop(nom[0], [])
    return [ligne for ligne in dict.fromkeys(gardees) if not SANS_EFFET.match(ligne.masque)]
