"""Dessine un contre-exemple dans la console : le labyrinthe tel quel, et les chemins à côté."""

from __future__ import annotations

from labyrinthe import Labyrinthe
from labyrinthe_outils.commun.porte import Case, Grille, cote_a_cote, grille_de
from labyrinthe_outils.verification.verdict import ContreExemple

LARGEUR_DE_LA_CONSOLE = 76
HAUTEUR_DE_LA_CONSOLE = 35
A_NE_PAS_CACHER = "23456789<>^v"
LEGENDE = "Une case entre crochets est sur le chemin."


def en_large(symbole: str, sur_le_chemin: bool) -> str:
    """Trois caractères par case : un chiffre ou une flèche reste ainsi lisible sous le chemin."""
    if symbole == "*":
        return "***"
    if sur_le_chemin and symbole in A_NE_PAS_CACHER:
        return f"[{symbole}]"
    if sur_le_chemin and symbole == " ":
        return " . "
    return f" {symbole} "


def dessiner(grille: Grille, chemin: set[Case]) -> list[str]:
    return grille.ecrire(chemin).replace("_", " ").splitlines()


def dessiner_en_large(grille: Grille, chemin: set[Case]) -> list[str]:
    lignes = []
    for rang, ligne in enumerate(grille.lignes):
        if rang and rang % grille.hauteur == 0:
            lignes.append("===" * grille.nb_colonnes)
        cases = [en_large(signe, (rang, colonne) in chemin) for colonne, signe in enumerate(ligne)]
        lignes.append("".join(cases))
    return lignes


def croquis(exemple: ContreExemple) -> str:
    """Rien, si le labyrinthe ne tient pas dans la console."""
    grille = grille_de(Labyrinthe(exemple.texte))
    if grille.nb_colonnes > LARGEUR_DE_LA_CONSOLE or grille.nb_lignes > HAUTEUR_DE_LA_CONSOLE:
        return ""
    chemins: dict[str, set[Case]] = {"Le labyrinthe": set()}
    sien = set(exemple.trace)
    if sien - {grille.depart} or exemple.meilleure_trace:
        chemins["Votre chemin"] = sien
    if exemple.meilleure_trace:
        chemins["Un meilleur chemin"] = set(exemple.meilleure_trace)
    marquees = set().union(*chemins.values())
    tient_en_large = 3 * grille.nb_colonnes <= LARGEUR_DE_LA_CONSOLE
    if tient_en_large and any(grille.symbole(case) in A_NE_PAS_CACHER for case in marquees):
        dessins = [[titre, *dessiner_en_large(grille, cases)] for titre, cases in chemins.items()]
        return f"{cote_a_cote(dessins)}\n{LEGENDE}"
    dessins = [[titre, *dessiner(grille, cases)] for titre, cases in chemins.items()]
    return cote_a_cote(dessins)
