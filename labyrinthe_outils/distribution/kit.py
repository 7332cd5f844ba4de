"""Fabrique le zip à distribuer : chaque dossier d'exercice y fonctionne seul."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from html import escape
from pathlib import Path
from urllib.parse import quote

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun import deballage
from labyrinthe_outils.commun.fichiers import ouvrir_sortie
from labyrinthe_outils.commun.page import page
from labyrinthe_outils.distribution import feuillets, inventaire
from labyrinthe_outils.distribution.archive import (
    Fichier,
    archive_du_verificateur,
    compresser,
    fichier_de_depart,
    fournis,
    module,
    outils,
)
from labyrinthe_outils.exercice.chargeur import PAQUET
from labyrinthe_outils.exercice.cours import PROGRESSION
from labyrinthe_outils.exercice.modele import Exercice
from labyrinthe_outils.verification.lanceurs import (
    DESSINER,
    LANCEUR_DE_L_EDITEUR,
    LANCEUR_DU_VERIFICATEUR,
    POUR_LA_FENETRE,
    VERIFIER,
)

RENDU_DE_L_EDITEUR = ("__init__", "habillage", "vignettes")
ENONCE = "enonce.html"
SOMMAIRE = """\
<h1>Labyrinthe</h1>
<p>Extrayez d'abord tout le zip. Faites les exercices dans cet ordre : chacun a son dossier.</p>
<table>
<tr><th></th><th>Exercice</th><th>Niveau</th><th>Dossier</th></tr>
{lignes}
</table>"""


def contenu(exercice: Exercice, avec_indices: bool) -> Iterator[Fichier]:
    """Le module et les labyrinthes sont en double : pour l'élève, et pour le vérificateur.

    L'éditeur accompagne tout énoncé qui en parle.
    """
    enonce = feuillets.enonce(exercice, avec_indices).page()
    en_plus = [
        module(),
        Fichier("deballage.py", Path(deballage.__file__).read_bytes()),
        Fichier("__main__.py", POUR_LA_FENETRE.encode()),
    ]
    if LANCEUR_DE_L_EDITEUR.encode() in enonce and exercice.script != LANCEUR_DE_L_EDITEUR:
        yield Fichier(LANCEUR_DE_L_EDITEUR, DESSINER.encode())
        en_plus += outils(PAQUET / "rendu" / f"{nom}.py" for nom in RENDU_DE_L_EDITEUR)
        en_plus += outils((PAQUET / "editeur").glob("*.py"))
    yield Fichier(deballage.ARCHIVE, archive_du_verificateur([exercice], avec_indices, en_plus))
    yield Fichier(ENONCE, enonce)
    yield fichier_de_depart(exercice)
    yield from fournis(exercice, avec_indices)
    yield Fichier("aide_memoire.html", feuillets.page_de_l_aide_memoire(exercice))
    yield Fichier(LANCEUR_DU_VERIFICATEUR, VERIFIER.format(script=exercice.script).encode())
    yield module()


def refuser_les_homonymes(exercices: Sequence[Exercice]) -> None:
    deja_vus: dict[str, Path] = {}
    for exercice in exercices:
        premier = deja_vus.setdefault(exercice.dossier.name.lower(), exercice.dossier)
        if premier != exercice.dossier:
            raise ErreurLabyrinthe(
                f"{premier} et {exercice.dossier} auraient le même nom dans le kit.\n"
                "Renommez votre dossier."
            )


def enchainer(exercices: Sequence[Exercice]) -> list[Exercice]:
    """Le cours dans l'ordre où on l'enseigne, puis les autres ; chacun annonce celui d'après.

    Celui d'un professeur garde son « suivant », sauf s'il nomme un exercice du cours absent du kit.
    """
    ranges = [exercice for exercice in PROGRESSION if exercice in exercices]
    ranges += [exercice for exercice in exercices if exercice not in PROGRESSION]
    absents = [exercice.dossier.name for exercice in PROGRESSION if exercice not in exercices]
    suivants = [*(exercice.dossier.name for exercice in ranges[1:]), ""]
    return [
        replace(exercice, suivant=suivant)
        if exercice.numero or exercice.suivant in ("", *absents)
        else exercice
        for exercice, suivant in zip(ranges, suivants)
    ]


def sommaire(exercices: Sequence[Exercice], fichiers: Sequence[Fichier]) -> Fichier:
    """Chaque titre mène à son énoncé, sauf s'il est dans un carnet."""
    noms = {fichier.nom for fichier in fichiers}
    lignes = []
    for rang, exercice in enumerate(exercices, 1):
        titre, dossier = escape(exercice.titre), exercice.dossier.name
        if f"{dossier}/{ENONCE}" in noms:
            titre = f'<a href="{quote(dossier)}/{ENONCE}">{titre}</a>'
        cellules = f"{rang}.", titre, escape(exercice.niveau), f"<code>{escape(dossier)}</code>"
        lignes.append(f"<tr><td>{'</td><td>'.join(cellules)}</td></tr>")
    corps = SOMMAIRE.format(lignes="\n".join(lignes))
    return Fichier("index.html", page("Labyrinthe : les exercices", corps).encode())


def fabriquer(
    exercices: Sequence[Exercice],
    sortie: Path,
    avec_indices: bool = True,
    garnir: Callable[[Exercice, bool], Iterator[Fichier]] = contenu,
) -> None:
    """Écrit le kit, puis en rend compte. « garnir » donne les fichiers de chaque exercice."""
    refuser_les_homonymes(exercices)
    exercices = enchainer(exercices)
    fichiers = [
        Fichier(f"{exercice.dossier.name}/{fichier.nom}", fichier.octets)
        for exercice in exercices
        for fichier in garnir(exercice, avec_indices)
    ]
    with ouvrir_sortie(sortie) as brouillon:
        compresser([sommaire(exercices, fichiers), *fichiers], brouillon)
    for exercice in sorted(exercices, key=lambda e: e.numero or 0):  # ceux du professeur d'abord
        inventaire.rendre_compte(exercice, avec_indices)
