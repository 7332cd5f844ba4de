"""Ce que l'élève lit d'abord : l'énoncé, le programme de départ et l'aide-mémoire."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.distribution.enonce import traduire
from labyrinthe_outils.distribution.enonce.modele import Enonce
from labyrinthe_outils.exercice.chargeur import NOMS_RESERVES, RESSOURCES
from labyrinthe_outils.exercice.ini import lire_un_document
from labyrinthe_outils.exercice.modele import Exercice

ENONCE = "README.md"
AIDE_MEMOIRE = RESSOURCES / "docs" / "aide_memoire.md"
SECONDE_PARTIE = "## Pour aller plus loin"
RENVOI_AU_MANUEL = re.compile(r" \(\[[^]]*\]\(\w+\.md(#[\w-]+)?\)\)")
ENONCE_ORDINAIRE = """\
# {titre}

Complétez `{script}` pour que le marcheur sorte de chaque labyrinthe de ce dossier, avec ses seuls
capteurs. Les commandes sont dans `aide_memoire.html`.

Pour faire vérifier votre travail, enregistrez-le, puis cliquez sur « Vérifier »
dans la fenêtre (ou lancez `verifier.py`).
"""


def fichier_du_professeur(exercice: Exercice, nom: str, role: str) -> Path | None:
    """Un dossier sans exercice.ini peut s'en passer, si aucun autre fichier n'en a l'air."""
    attendu = exercice.dossier / nom
    semblables = [
        fichier
        for fichier in sorted(exercice.dossier.iterdir())
        if fichier.suffix.lower() == attendu.suffix
        and not fichier.name.lower().startswith((".", "contre_exemple.", *NOMS_RESERVES))
    ]
    for fichier in semblables:
        if fichier.name.lower() == nom.lower():
            return fichier
    if exercice.corrige:
        raise ErreurLabyrinthe(f"il manque {role} {attendu}.")
    if semblables:
        raise ErreurLabyrinthe(
            f"{semblables[0]} est-il {role} ?\n"
            f"Si oui, nommez-le {nom} ; sinon, sortez-le du dossier."
        )
    return None


def fichier_de_depart(exercice: Exercice) -> Path | None:
    return fichier_du_professeur(exercice, exercice.script, "le programme de départ")


def enonce(exercice: Exercice, avec_indices: bool, retoucher: Callable[[str], str] = str) -> Enonce:
    """« retoucher » peut en récrire le Markdown, avant qu'il soit traduit."""
    fichier = fichier_du_professeur(exercice, ENONCE, "l'énoncé")
    if fichier:
        return traduire(retoucher(lire_un_document(fichier)), fichier, avec_indices)
    markdown = ENONCE_ORDINAIRE.format(titre=exercice.titre, script=exercice.script)
    return traduire(retoucher(markdown), exercice.dossier / ENONCE)


def transposer(markdown: str, transpositions: dict[str, str], script: str = "") -> str:
    """Remplace ce qui ne vaut que pour un éditeur. Dans un motif, SCRIPT est le nom du script."""
    for phrase, remplacante in transpositions.items():
        motif = phrase.replace(" ", r"\s+").replace("SCRIPT", f"`{re.escape(script)}`")
        markdown = re.sub(motif, remplacante, markdown, flags=re.DOTALL)
    return markdown


def noms_de_code(texte: str) -> set[str]:
    """Ceux des fonctions appelées, et des attributs de laby."""
    return set(re.findall(r"\w+(?=\()|(?<=\blaby\.)(?!txt\b)\w+", texte))


def se_passe_de(suite: set[str], exercice: Exercice) -> bool:
    """Vrai pour un exercice de seconde dont l'énoncé et le départ n'emploient aucun de ces noms."""
    if not exercice.niveau.lower().startswith("seconde"):
        return False
    fichiers = fichier_du_professeur(exercice, ENONCE, "l'énoncé"), fichier_de_depart(exercice)
    textes = [fichier.read_bytes().decode(errors="replace") for fichier in fichiers if fichier]
    return suite.isdisjoint(noms_de_code("\n".join(textes)))


def aide_memoire(exercice: Exercice | None = None) -> str:
    """En Markdown, sans ses renvois au manuel, que l'élève n'a pas."""
    entier = RENVOI_AU_MANUEL.sub("", lire_un_document(AIDE_MEMOIRE))
    debut, _, suite = entier.partition(SECONDE_PARTIE)
    if exercice and se_passe_de(noms_de_code(suite) - noms_de_code(debut), exercice):
        return debut
    return entier


def page_de_l_aide_memoire(exercice: Exercice | None = None) -> bytes:
    return traduire(aide_memoire(exercice), AIDE_MEMOIRE).page()
