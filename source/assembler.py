"""Écrit labyrinthe.py : python -m source.assembler

Les parties sont mises bout à bout, sous leurs titres, et leurs imports sont réunis en tête.
Avec --verifier, rien n'est écrit : le code de sortie dit si labyrinthe.py est à jour.
"""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from source.partie import DOSSIER, Import, Partie
from source.sommaire import CHAPITRE_DES_COMMANDES, PREMIER_CHAPITRE_FACULTATIF, SOMMAIRE

CIBLE = DOSSIER.parent / "labyrinthe.py"
LARGEUR = 100
RETRAIT = "    "
AVERTISSEMENT = "# Fichier assemblé à partir du dossier source/ : c'est là qu'on le modifie."
HALTE = "Vous pouvez vous arrêter ici : la suite lit les fichiers, dessine, et explique les erreurs"
IMPORTS_PROTEGES = """\
import sys

# Le temps de ces imports, le dossier du programme passe en dernier : un random.py peut s'y trouver.
CHEMINS = sys.path[:]
sys.path.sort(key=lambda dossier: dossier in ("", CHEMINS[0]))
try:
{}
finally:
    sys.path[:] = CHEMINS"""


class ErreurDAssemblage(Exception):
    """Une fois dans un seul fichier, les parties ne feraient plus ce qu'elles disent."""


def est_interne(element: Import) -> bool:
    return element.module.partition(".")[0] == "source"


def controler(parties: list[Partie]) -> None:
    """Chaque partie n'importe que les précédentes, sauf les commandes ; aucun nom n'a deux sens."""
    toutes = {partie.module for partie in parties}
    precedentes: set[str] = set()
    origines: dict[str, str] = {}
    for partie in parties:
        est_une_commande = partie.module.startswith(f"source.{CHAPITRE_DES_COMMANDES}.")
        permises = toutes if est_une_commande else precedentes
        if any(map(est_interne, partie.imports_tardifs)):
            raise ErreurDAssemblage(f"{partie.module} importe une partie hors de son en-tête.")
        for element in partie.imports:
            if not est_interne(element):
                nom = element.alias or element.nom or element.module
                if origines.setdefault(nom, element.module) != element.module:
                    raise ErreurDAssemblage(
                        f"{nom} est défini deux fois : {partie.module} l'importe."
                    )
            elif element.module not in permises:
                raise ErreurDAssemblage(
                    f"{partie.module} importe {element.module}, qui ne la précède pas."
                )
            elif element.alias or not element.nom:
                raise ErreurDAssemblage(f"{partie.module} doit importer chaque nom tel quel.")
        for nom in partie.noms:
            if nom in origines:
                raise ErreurDAssemblage(
                    f"{nom} est défini deux fois : dans {origines[nom]} et dans {partie.module}."
                )
            origines[nom] = partie.module
        precedentes.add(partie.module)


def ordre_des_noms(nom: str) -> tuple[bool, bool, str]:
    """Les constantes, les classes, puis les fonctions, comme le veut ruff."""
    return not nom.isupper(), not nom[0].isupper(), nom.lower()


def ecrire_les_imports(imports: Iterable[Import]) -> Iterator[str]:
    entiers = set()
    noms: dict[str, set[str]] = {}
    for element in imports:
        alias = f" as {element.alias}" if element.alias else ""
        if element.nom:
            noms.setdefault(element.module, set()).add(element.nom + alias)
        else:
            entiers.add(element.module + alias)
    for module in sorted(entiers):
        yield f"import {module}"
    for module in sorted(noms):
        tries = sorted(noms[module], key=ordre_des_noms)
        ligne = f"from {module} import {', '.join(tries)}"
        if len(RETRAIT + ligne) <= LARGEUR:
            yield ligne
        else:
            yield from [f"from {module} import (", *(f"{RETRAIT}{nom}," for nom in tries), ")"]


def reunir_les_imports(parties: list[Partie]) -> str:
    imports = {
        element
        for partie in parties
        for element in partie.imports
        if not est_interne(element) and element.module != "__future__"
    }
    vrais = {element for element in imports if not element.pour_les_types}
    types = {e for e in imports - vrais if e._replace(pour_les_types=False) not in vrais}
    ecrits = ecrire_les_imports(element for element in vrais if element.module != "sys")
    lignes = [IMPORTS_PROTEGES.format("\n".join(RETRAIT + ligne for ligne in ecrits))]
    if types:
        lignes += ["", "if TYPE_CHECKING:"]
        lignes += [RETRAIT + ligne for ligne in ecrire_les_imports(types)]
    return "\n".join(lignes)


def titrer(titre: str, trait: str) -> str:
    return f"# {trait * 3} {titre} ".ljust(LARGEUR, trait)


def ecrire_la_partie(partie: Partie) -> str:
    """La première ligne de sa présentation devient un titre, et la suite un commentaire."""
    titre, *suite = partie.presentation.splitlines()
    lignes = [titrer(titre, "-"), *(f"# {ligne}".rstrip() for ligne in suite)]
    blanc = "\n\n\n" if partie.corps.startswith(("def ", "class ", "@")) else "\n\n"
    return "\n".join(lignes) + blanc + partie.corps


def assembler(sommaire: dict[str, list[str]] = SOMMAIRE, dossier: Path = DOSSIER) -> str:
    ouverture = Partie("presentation", dossier)
    parties = [ouverture]
    titres = []
    chapitres = []
    for numero, (chapitre, noms) in enumerate(sommaire.items(), 1):
        if chapitre == PREMIER_CHAPITRE_FACULTATIF:
            titres.append(HALTE)
            trait = "# " + "=" * (LARGEUR - 2)
            chapitres.append(f"{trait}\n# {HALTE}.\n{trait}")
        titres.append(f"{numero}. {Partie(f'{chapitre}.__init__', dossier).presentation}")
        ses_parties = [Partie(f"{chapitre}.{nom}", dossier) for nom in noms]
        textes = "\n\n\n".join(map(ecrire_la_partie, ses_parties))
        chapitres.append(titrer(titres[-1], "=") + "\n\n" + textes)
        parties += ses_parties
    controler(parties)
    debut = [
        f'"""{ouverture.presentation}\n"""',
        AVERTISSEMENT,
        "from __future__ import annotations",
        ouverture.corps,
        reunir_les_imports(parties),
    ]
    texte = "\n\n\n".join(["\n\n".join(debut), *chapitres]) + "\n"
    return ajouter_le_sommaire(texte, titres)


def ajouter_le_sommaire(texte: str, titres: list[str]) -> str:
    """Il donne la ligne où commence chaque chapitre, et prend la place de « {sommaire} »."""
    lignes = texte.replace("{sommaire}", "\n".join(titres), 1).split("\n")
    largeur = max(len(titre) for titre in titres if titre != HALTE) + 4
    table = [
        f"{HALTE}."
        if titre == HALTE
        else f"{RETRAIT}{titre + ' ':.<{largeur}} ligne {lignes.index(titrer(titre, '=')) + 1}"
        for titre in titres
    ]
    return texte.replace("{sommaire}", "\n".join(table), 1)


def principal(arguments: list[str]) -> str | None:
    """Rend le message d'erreur, s'il y en a un."""
    try:
        octets = assembler().encode("utf-8")
    except ErreurDAssemblage as erreur:
        return f"Erreur : {erreur}"
    if arguments != ["--verifier"]:
        CIBLE.write_bytes(octets)
    elif CIBLE.read_bytes() != octets:
        return "labyrinthe.py n'est pas à jour. Lancez : python -m source.assembler"
    return None


if __name__ == "__main__":
    sys.exit(principal(sys.argv[1:]))
