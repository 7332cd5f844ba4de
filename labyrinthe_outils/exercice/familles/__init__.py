"""Les labyrinthes tirés au hasard pour chaque exercice : (largeur, hauteur, graine) -> texte.

Le reste de la graine (graine % 4, par exemple) choisit une variante : quelques graines qui se
suivent les passent ainsi toutes en revue.
"""

from __future__ import annotations

from labyrinthe_outils.exercice.familles import couloirs, dedales, immeubles, objets, terrains
from labyrinthe_outils.exercice.modele import Famille

PETITES = ((2, 1), (1, 2), (3, 1), (2, 2), (3, 2), (2, 3), (3, 3), (4, 3))
TAILLES = (*PETITES, (4, 4), (6, 4), (5, 7), (8, 6), (10, 7), (12, 9))
PEU_DE_TAILLES = ((2, 1), (1, 2), (2, 2), (3, 2), (2, 3), (3, 3), (4, 3), (3, 5), (7, 5), (11, 8))
COULOIRS = tuple((longueur, 1) for longueur in (1, 2, 3, 4, 5, 6, 9, 14, 21, 34, 55, 89, 144))
PEU_DE_COULOIRS = tuple((longueur, 1) for longueur in (1, 2, 3, 4, 5, 6, 9, 14, 34, 120))
SALLES = (*PEU_DE_TAILLES, (40, 25))
COURS = PEU_DE_TAILLES[2:]  # des plus petites, on sort toujours en ricochant
PLAINES = (*PEU_DE_TAILLES, (9, 9), (14, 10))
GRANDE = dedales.GRANDE
ASSEZ_GRANDE = (20, 15)  # un parcours récursif y tient dans les mille appels que permet Python
GRAND_COULOIR = (1200, 1)

# Par le nom que leur donne la clé « hasard » d'exercice.ini.
FAMILLES = {
    "couloir": Famille(COULOIRS, couloirs.couloir, couloirs.couloir_immense, GRAND_COULOIR),
    "virages": Famille(TAILLES, couloirs.virages, couloirs.virages_immenses, GRANDE),
    "equerre": Famille(PEU_DE_COULOIRS, couloirs.equerre, couloirs.equerre_immense),
    "salle": Famille(SALLES, couloirs.salle, couloirs.salle_immense),
    "sans_boucle": Famille(TAILLES, dedales.sans_boucle, dedales.sans_boucle_immense, GRANDE),
    "avec_ou_sans_boucle": Famille(
        TAILLES, dedales.avec_ou_sans_boucle, dedales.immense_avec_ou_sans_boucle, ASSEZ_GRANDE
    ),
    "ilots": Famille(TAILLES, dedales.ilots, dedales.immense_avec_boucles, ASSEZ_GRANDE),
    "ouvert": Famille(TAILLES, dedales.ouvert, dedales.ouvert_immense, ASSEZ_GRANDE),
    "galeries": Famille(TAILLES[3:], dedales.galeries, dedales.galeries_immenses),
    "cour": Famille(COURS, dedales.cour, dedales.cour_immense),
    "parfait_ou_non": Famille(
        PEU_DE_TAILLES,
        dedales.parfait_ou_non,
        dedales.immense_avec_ou_sans_boucle,
        parfois_sans_issue=True,
    ),
    "ruines": Famille(
        PEU_DE_TAILLES, terrains.ruines, dedales.immense_avec_boucles, parfois_sans_issue=True
    ),
    "friche": Famille(
        PEU_DE_TAILLES, terrains.friche, terrains.plaine_immense, parfois_sans_issue=True
    ),
    "plaine": Famille(PLAINES, terrains.plaine, terrains.plaine_immense, parfois_sans_issue=True),
    "quelconque": Famille(
        TAILLES,
        terrains.quelconque,
        dedales.immense_avec_boucles,
        ASSEZ_GRANDE,
        parfois_sans_issue=True,
    ),
    "terrain": Famille(
        TAILLES, terrains.terrain, terrains.terrain_immense, ASSEZ_GRANDE, parfois_sans_issue=True
    ),
    "sens_unique": Famille(
        TAILLES,
        terrains.sens_unique,
        terrains.sens_unique_immense,
        ASSEZ_GRANDE,
        parfois_sans_issue=True,
    ),
    "etages": Famille(
        TAILLES[:-2],
        immeubles.etages,
        immeubles.etages_immenses,
        TAILLES[-2],
        parfois_sans_issue=True,
    ),
    "allee": Famille(COULOIRS, objets.allee, objets.allee_immense),
    "cailloux": Famille(TAILLES, objets.cailloux, objets.cailloux_immense),
    "cachot": Famille(
        PEU_DE_COULOIRS, objets.cachot, objets.cachot_immense, parfois_sans_issue=True
    ),
    "portes": Famille(TAILLES, objets.portes, objets.portes_immense, parfois_sans_issue=True),
}
A_GENERER = Famille(TAILLES[3:])  # à partir de 2 x 2
