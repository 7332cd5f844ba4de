"""La porte : les seuls noms internes de labyrinthe.py dont les outils se servent.

Partout ailleurs, les outils n'importent de labyrinthe que ses noms publics.
"""

from labyrinthe import (
    Charte,
    EcritureSvg,
    Etat,
    Evenement,
    Fenetre,
    Grille,
    Journal,
    Lecteur,
    Lieu,
    Parcours,
    Regie,
    Scene,
    Style,
    Toile,
    ToileTk,
    Vue,
    ajouter_les_lectures,
    creer_racine,
    creer_scene,
    demonstration,
    dessiner_entete,
    dessiner_symbole,
    dire,
    ecouter_la_molette,
    grille_de,
    lire_texte,
    seance,
)

__all__ = [
    # Le labyrinthe et ses fichiers
    "Grille",
    "grille_de",
    "lire_texte",
    "ajouter_les_lectures",
    # Le parcours
    "Etat",
    "Evenement",
    "Journal",
    "Lieu",
    "Parcours",
    "Vue",
    "Regie",
    "seance",
    # Le dessin
    "Charte",
    "EcritureSvg",
    "Lecteur",
    "Scene",
    "creer_scene",
    "Style",
    "Toile",
    "dessiner_entete",
    "dessiner_symbole",
    # La fenêtre
    "Fenetre",
    "ToileTk",
    "creer_racine",
    "demonstration",
    "ecouter_la_molette",
    # La console
    "dire",
]
