"""La porte : les seuls noms internes de labyrinthe.py dont les outils se servent.

Partout ailleurs, les outils n'importent de labyrinthe que ses noms publics.
"""

from labyrinthe import (
    Case,
    Charte,
    Etat,
    Evenement,
    Fenetre,
    Grille,
    Journal,
    Lecteur,
    Lieu,
    Parcours,
    Preferences,
    Regie,
    Scene,
    Style,
    Toile,
    ToileTk,
    Touche,
    avertir,
    citer,
    creer_racine,
    creer_scene,
    demonstration,
    dessiner_entete,
    dessiner_symbole,
    dire,
    examiner,
    grille_de,
    lire_texte,
    seance,
)

__all__ = [
    # Le labyrinthe et ses fichiers
    "Case",
    "Grille",
    "grille_de",
    "lire_texte",
    # Le parcours
    "Etat",
    "Evenement",
    "Journal",
    "Lieu",
    "Parcours",
    "Regie",
    "seance",
    # Le dessin
    "Charte",
    "Lecteur",
    "Scene",
    "creer_scene",
    "Style",
    "Toile",
    "dessiner_entete",
    "dessiner_symbole",
    # La fenêtre
    "Fenetre",
    "Preferences",
    "ToileTk",
    "Touche",
    "creer_racine",
    "demonstration",
    # Les messages
    "avertir",
    "citer",
    "dire",
    "examiner",
]
