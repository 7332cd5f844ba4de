"""Le catalogue : les onze exercices, leurs critères, et les dossiers du professeur."""

from __future__ import annotations

import os
from pathlib import Path

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.verification import familles
from labyrinthe_outils.verification.modele import (
    FOURNIS,
    HASARD,
    IMPOSSIBLE,
    METHODE,
    Critere,
    Exercice,
    Famille,
)  # fmt: skip

PAQUET = Path(__file__).resolve().parent.parent
# Une fois installés, les exercices sont dans le paquet ; dans le dépôt, ils sont à côté.
DOSSIER = PAQUET / "exercices" if (PAQUET / "exercices").is_dir() else PAQUET.parent / "exercices"

SORT = Critere(FOURNIS, "Sort des labyrinthes fournis")
SANS_CARTE = Critere(METHODE, "Se passe de la carte")
SANS_CHOC = Critere("sans_choc", "Ne heurte aucun mur", exige=False)
SANS_DETOUR = Critere("sans_detour", "Ne fait aucun détour", exige=False)
ECONOME = Critere("econome", "Fait au plus deux pas par case libre", exige=False)


def marche(nom: str, titre: str, famille: Famille, economie: Critere) -> Exercice:
    partout = Critere(HASARD, "Sort des labyrinthes tirés au hasard")
    criteres = SORT, partout, SANS_CARTE, SANS_CHOC, economie
    return Exercice(DOSSIER / nom, titre, "sortir_laby.py", "marche", criteres, famille)


def chemin(nom: str, titre: str, famille: Famille, meilleur: str, exige: bool = True) -> Exercice:
    criteres = (
        Critere(FOURNIS, "Résout les labyrinthes fournis"),
        Critere(HASARD, "Résout les labyrinthes tirés au hasard"),
        Critere(IMPOSSIBLE, "Reconnaît un labyrinthe sans solution"),
        Critere(METHODE, "Mène sa propre recherche"),
        Critere("meilleur", f"Trouve le chemin le {meilleur}", exige),
    )
    return Exercice(DOSSIER / nom, titre, "solution_laby.py", "chemin", criteres, famille)


PREMIERS_PAS = (
    Critere(FOURNIS, "Sort du labyrinthe"),
    SANS_CARTE,
    SANS_DETOUR,
    Critere("structure", "Emploie une boucle for et une fonction", exige=False),
)
GENERATEUR = (
    Critere("etape_1", "Étape 1 : la grille de cellules"),
    Critere("etape_2", "Étape 2 : tout est relié, sans boucle"),
    Critere("etape_3", "Étape 3 : l'entrée et la sortie"),
    Critere("etape_4", "Étape 4 : la souris et le fromage"),
    Critere("variete", "Fonctionne toujours, et change à chaque appel"),
)
SOURIS = (
    Critere(FOURNIS, "Trace le chemin des images fournies"),
    Critere(HASARD, "Trace le chemin des images tirées au hasard"),
    Critere("gris", "Grise les cases visitées et non retenues"),
    Critere("intact", "Laisse le reste intact"),
    Critere("modes", "Accepte tous les modes d'image", exige=False),
)
COURS = (
    Exercice(DOSSIER / "01_premiers_pas", "Premiers pas", "sortir_laby.py", "marche", PREMIERS_PAS),
    marche("02_couloir", "Le couloir", familles.COULOIRS, SANS_DETOUR),
    marche("03_virages", "Les virages", familles.VIRAGES, SANS_DETOUR),
    marche("04_main_droite", "La main droite", familles.SANS_BOUCLE, ECONOME),
    marche("05_ilots", "Les îlots", familles.ILOTS, ECONOME),
    chemin("06_arbre", "L'arbre des chemins", familles.ARBRES, "plus court", exige=False),
    chemin("07_terrain", "Le terrain lent", familles.TERRAINS, "moins coûteux"),
    chemin("08_sens_unique", "Les sens uniques", familles.SENS_UNIQUES, "plus court"),
    chemin("09_etages", "Les étages", familles.ETAGES, "plus court"),
    Exercice(DOSSIER / "10_generateur", "Le générateur", "generateur.py", "generateur", GENERATEUR,
             familles.DIMENSIONS),
    Exercice(DOSSIER / "11_souris", "La souris", "souris.py", "souris", SOURIS, familles.OUVERTS),
)  # fmt: skip


def intitule(exercice: Exercice) -> str:
    numero = f"{COURS.index(exercice) + 1} : " if exercice in COURS else ""
    return f"Exercice {numero}{exercice.titre}"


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
    criteres = SORT, SANS_CARTE, SANS_CHOC
    return Exercice(dossier, f"« {dossier.name} »", "sortir_laby.py", "marche", criteres)
