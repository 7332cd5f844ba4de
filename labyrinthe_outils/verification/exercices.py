"""Le catalogue : les onze exercices, leurs critères, et les dossiers du professeur."""

from __future__ import annotations

import os
from pathlib import Path

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.verification import familles
from labyrinthe_outils.verification.modele import (
    CHEMIN,
    FOURNIS,
    GENERATEUR,
    HASARD,
    IMPOSSIBLE,
    MARCHE,
    METHODE,
    SOURIS,
    Critere,
    Exercice,
    Famille,
)

PAQUET = Path(__file__).resolve().parent.parent
# Une fois installés, les exercices sont dans le paquet ; dans le dépôt, ils sont à côté.
if (PAQUET / "exercices").is_dir():
    DOSSIER = PAQUET / "exercices"
else:
    DOSSIER = PAQUET.parent / "exercices"

SORT_DES_FOURNIS = Critere(FOURNIS, "Sort des labyrinthes fournis")
SORT_DES_TIRES = Critere(HASARD, "Sort des labyrinthes tirés au hasard")
SANS_CARTE = Critere(METHODE, "Se passe de la carte")
SANS_CHOC = Critere("sans_choc", "Ne heurte aucun mur", exige=False)
SANS_DETOUR = Critere("sans_detour", "Ne fait aucun détour", exige=False)
ECONOME = Critere("econome", "Fait au plus deux pas par case libre", exige=False)
PLUS_COURT = Critere("meilleur", "Trouve le chemin le plus court")
PLUS_COURT_EN_BONUS = PLUS_COURT._replace(exige=False)
MOINS_COUTEUX = Critere("meilleur", "Trouve le chemin le moins coûteux")


def marche(nom: str, titre: str, famille: Famille, economie: Critere) -> Exercice:
    criteres = (SORT_DES_FOURNIS, SORT_DES_TIRES, SANS_CARTE, SANS_CHOC, economie)
    return Exercice(DOSSIER / nom, titre, "sortir_laby.py", MARCHE, criteres, famille)


def chemin(nom: str, titre: str, famille: Famille, meilleur: Critere) -> Exercice:
    criteres = (
        Critere(FOURNIS, "Résout les labyrinthes fournis"),
        Critere(HASARD, "Résout les labyrinthes tirés au hasard"),
        Critere(IMPOSSIBLE, "Reconnaît un labyrinthe sans solution"),
        Critere(METHODE, "Mène sa propre recherche"),
        meilleur,
    )
    return Exercice(DOSSIER / nom, titre, "solution_laby.py", CHEMIN, criteres, famille)


COURS = (
    Exercice(
        dossier=DOSSIER / "01_premiers_pas",
        titre="Premiers pas",
        script="sortir_laby.py",
        juge=MARCHE,
        criteres=(
            Critere(FOURNIS, "Sort du labyrinthe"),
            SANS_CARTE,
            SANS_DETOUR,
            Critere("structure", "Emploie une boucle for et une fonction", exige=False),
        ),
    ),
    marche("02_couloir", "Le couloir", familles.COULOIRS, SANS_DETOUR),
    marche("03_virages", "Les virages", familles.VIRAGES, SANS_DETOUR),
    marche("04_main_droite", "La main droite", familles.SANS_BOUCLE, ECONOME),
    marche("05_ilots", "Les îlots", familles.ILOTS, ECONOME),
    chemin("06_arbre", "L'arbre des chemins", familles.ARBRES, PLUS_COURT_EN_BONUS),
    chemin("07_terrain", "Le terrain lent", familles.TERRAINS, MOINS_COUTEUX),
    chemin("08_sens_unique", "Les sens uniques", familles.SENS_UNIQUES, PLUS_COURT),
    chemin("09_etages", "Les étages", familles.ETAGES, PLUS_COURT),
    Exercice(
        dossier=DOSSIER / "10_generateur",
        titre="Le générateur",
        script="generateur.py",
        juge=GENERATEUR,
        criteres=(
            Critere("etape_1", "Étape 1 : la grille de cellules"),
            Critere("etape_2", "Étape 2 : tout est relié, sans boucle"),
            Critere("etape_3", "Étape 3 : l'entrée et la sortie"),
            Critere("etape_4", "Étape 4 : la souris et le fromage"),
            Critere("variete", "Fonctionne toujours, et change à chaque appel"),
        ),
        famille=familles.A_GENERER,
    ),
    Exercice(
        dossier=DOSSIER / "11_souris",
        titre="La souris",
        script="souris.py",
        juge=SOURIS,
        criteres=(
            Critere(FOURNIS, "Trace le chemin des images fournies"),
            Critere(HASARD, "Trace le chemin des images tirées au hasard"),
            Critere("gris", "Grise les cases visitées et non retenues"),
            Critere("intact", "Laisse le reste intact"),
            Critere("modes", "Accepte tous les modes d'image", exige=False),
        ),
        famille=familles.OUVERTS,
    ),
)


def intitule(exercice: Exercice) -> str:
    if exercice in COURS:
        return f"Exercice {COURS.index(exercice) + 1} : {exercice.titre}"
    return f"Exercice {exercice.titre}"


def trouver(designation: str) -> Exercice:
    """Un exercice du cours (numéro ou nom de son dossier), ou un dossier de labyrinthes."""
    dossier = Path(os.path.abspath(designation))
    for numero, exercice in enumerate(COURS, 1):
        if designation in (str(numero), f"{numero:02}") or dossier == exercice.dossier:
            return exercice
        if designation == exercice.dossier.name and not os.path.isdir(dossier):
            return exercice
        if dossier.name == exercice.dossier.name and os.path.isdir(dossier / "_verificateur"):
            return exercice  # un dossier du kit
    if not os.path.isdir(designation):
        raise ErreurLabyrinthe(
            f"l'exercice « {designation} » n'existe pas.\n"
            f"Donnez un numéro de 1 à {len(COURS)}, ou un dossier de labyrinthes en .txt."
        )
    criteres = (SORT_DES_FOURNIS, SANS_CARTE, SANS_CHOC)
    return Exercice(dossier, f"« {dossier.name} »", "sortir_laby.py", MARCHE, criteres)
