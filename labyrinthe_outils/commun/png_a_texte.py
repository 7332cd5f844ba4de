"""Le PNG qui porte le texte de son labyrinthe : ce que son écriture et sa lecture ont en commun.

Ces images sont chez les utilisateurs : ni les clés, ni la taille des cases ne peuvent changer.
"""

from labyrinthe import Labyrinthe

CLE_DU_TEXTE = "labyrinthe"
CLE_DU_DESSIN = "labyrinthe, dessin"  # absente d'une image non résolue
RESOLU = "résolu"
RESOLU_SANS_PERSONNAGES = "résolu, sans personnages"
COTE_SOUHAITE = 1600  # en pixels, comme les trois suivantes
CASE_MAX = 24
CASE_MIN = 2
CASE_MIN_AVEC_TEXTE = 16  # pour qu'un symbole ou un chemin s'y lise


def cote_d_une_case(laby: Labyrinthe, avec_texte: bool) -> int:
    cote = min(CASE_MAX, COTE_SOUHAITE // max(laby.nb_lignes, laby.nb_colonnes))
    return max(cote, CASE_MIN_AVEC_TEXTE if avec_texte else CASE_MIN)
