"""Retrouve les exercices qu'on désigne : des numéros du cours, une année, ou des dossiers."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.deballage import ARCHIVE, ArchiveAbimee, deballer
from labyrinthe_outils.exercice.chargeur import (
    DOSSIER_DU_COURS,
    charger,
    numero_dans_le_cours,
)
from labyrinthe_outils.exercice.modele import Exercice

# Où l'archive d'un kit range un exercice.
DU_COURS = "labyrinthe_outils/exercices"
DU_PROFESSEUR = "exercice"
SANS_ARCHIVE = "_verificateur"  # le dossier qui en tient lieu dans un kit de la version 1
NUMEROS = re.compile(r"(?P<premier>\d{1,3})(-(?P<dernier>\d{1,3}))?")
# La clé « niveau » d'un exercice commence par son année.
ANNEES = {
    "seconde": "Seconde",
    "premiere": "Première",
    "première": "Première",
    "terminale": "Terminale",
}


def charger_le_cours() -> tuple[Exercice, ...]:
    dossiers = sorted(DOSSIER_DU_COURS.glob("*_*"))
    return tuple(charger(d) for d in dossiers if d.is_dir() and numero_dans_le_cours(d))


def enchainer(cours: Sequence[Exercice]) -> tuple[Exercice, ...]:
    """Du premier exercice au dernier, en suivant les clés « suivant »."""
    restants = {exercice.dossier.name: exercice for exercice in cours[1:]}
    chaine = list(cours[:1])
    while chaine and chaine[-1].suivant in restants:
        chaine.append(restants.pop(chaine[-1].suivant))
    return (*chaine, *restants.values())


COURS = charger_le_cours()  # par numéro
PROGRESSION = enchainer(COURS)  # dans l'ordre où on l'enseigne


def trouver(designation: str) -> Exercice:
    """Un exercice du cours (numéro ou nom de son dossier), ou le dossier d'un professeur."""
    numerotes = lire_des_numeros(designation)
    if len(numerotes) == 1:
        return numerotes[0]
    dossier = Path(os.path.abspath(designation))
    du_kit = exercice_du_kit(dossier)
    if du_kit:
        return du_kit
    for exercice in COURS:
        if dossier == exercice.dossier:
            return exercice
        if designation == exercice.dossier.name and not os.path.isdir(dossier):
            return exercice
    if not os.path.isdir(designation):
        raise ErreurLabyrinthe(
            f"l'exercice « {designation} » n'existe pas.\n"
            f"Donnez un numéro de 1 à {len(COURS)}, ou le dossier d'un exercice."
        )
    return charger(dossier)


def exercice_du_kit(dossier: Path) -> Exercice | None:
    """None si ce n'est pas un dossier de kit."""
    racine = dossier / SANS_ARCHIVE
    if os.path.isfile(dossier / ARCHIVE):
        try:
            racine = deballer(dossier / ARCHIVE)
        except ArchiveAbimee as erreur:
            raise ErreurLabyrinthe(str(erreur)) from None
    for du_professeur in racine.glob(f"{DU_PROFESSEUR}/*"):
        if du_professeur.is_dir():
            return charger(du_professeur)
    return next((e for e in COURS if os.path.isdir(racine / DU_COURS / e.dossier.name)), None)


def avec_son_depart(exercice: Exercice, kit: Path) -> Exercice:
    """Un kit sans archive n'a d'autre départ que le script de l'élève, tant qu'il est intact."""
    script, lanceur = kit / exercice.script, kit / "verifier.py"
    if exercice.numero or not all(map(Path.exists, (kit / SANS_ARCHIVE, script, lanceur))):
        return exercice
    est_intact = script.stat().st_mtime <= lanceur.stat().st_mtime  # le lanceur est extrait après
    return replace(exercice, depart=script.resolve()) if est_intact else exercice


def choisir(selection: str) -> list[Exercice]:
    """Lit une liste comme « seconde,4-5,mon_dossier ».

    Le cours vient d'abord : par numéro ou, si l'on nomme une année, dans l'ordre où on l'enseigne.
    """
    morceaux = selection.split(",")
    if os.path.isdir(selection) and not lire_des_numeros(selection):
        morceaux = [selection]  # son nom peut avoir une virgule
    morceaux = [morceau.strip() for morceau in morceaux]
    choisis = [exercice for morceau in morceaux for exercice in lire_un_morceau(morceau)]
    ordre = PROGRESSION if any(map(lire_une_annee, morceaux)) else COURS
    du_cours = [exercice for exercice in ordre if exercice in choisis]
    return list(dict.fromkeys(du_cours + choisis))


def lire_un_morceau(morceau: str) -> list[Exercice]:
    """Lit « 4 », « 1-5 », « seconde », ou le nom d'un dossier."""
    du_cours = lire_des_numeros(morceau) or lire_une_annee(morceau)
    if du_cours:
        return du_cours
    if os.path.isdir(morceau) or any(morceau == exercice.dossier.name for exercice in COURS):
        return [avec_son_depart(trouver(morceau), Path(morceau))]
    raise ErreurLabyrinthe(
        f"« {morceau} » ne désigne aucun exercice.\n"
        f"Donnez des numéros de 1 à {len(COURS)}, une année ou des dossiers, par exemple 4, 1-5, "
        "seconde ou 1-3,mon_dossier."
    )


def lire_une_annee(texte: str) -> list[Exercice]:
    """Les exercices de cette année ; aucun si c'est autre chose."""
    annee = ANNEES.get(texte.lower())
    if annee is None:
        return []
    exercices = [exercice for exercice in PROGRESSION if exercice.niveau.startswith(annee)]
    refuser_un_dossier_homonyme(texte, exercices)
    return exercices


def lire_des_numeros(texte: str) -> list[Exercice]:
    """Les exercices du cours que désigne « 4 » ou « 1-5,10 » ; aucun si c'est autre chose."""
    par_numero = {exercice.numero: exercice for exercice in COURS}
    exercices = []
    for morceau in texte.replace(" ", "").split(","):
        bornes = NUMEROS.fullmatch(morceau)
        if not bornes:
            return []
        premier = int(bornes["premier"])
        dernier = int(bornes["dernier"] or premier)
        if premier > dernier or premier not in par_numero or dernier not in par_numero:
            return []
        exercices += [par_numero[n] for n in range(premier, dernier + 1) if n in par_numero]
    refuser_un_dossier_homonyme(texte, exercices)
    return exercices


def refuser_un_dossier_homonyme(nom: str, du_cours: list[Exercice]) -> None:
    """Un dossier nommé « 12 » peut être un exercice, s'il a des réglages ou des labyrinthes."""
    fichiers = Path(nom).glob("*")
    if any(fichier.suffix.lower() in (".ini", ".txt") for fichier in fichiers):
        noms = ",".join(exercice.dossier.name for exercice in du_cours)
        raise ErreurLabyrinthe(
            f"« {nom} » peut désigner un exercice du cours, ou votre dossier de ce nom.\n"
            f"Écrivez {noms} pour le cours, ou ./{nom} pour votre dossier."
        )
