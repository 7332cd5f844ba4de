"""Dessine un contre-exemple dans la console : le labyrinthe tel quel, et les chemins à côté."""

from __future__ import annotations

from labyrinthe import Labyrinthe
from labyrinthe_outils.commun.porte import Case, Etat, Grille, cote_a_cote, grille_de
from labyrinthe_outils.execution.journaux import depuis_json
from labyrinthe_outils.exercice.genres import EFFETS_SUR_LE_MONDE
from labyrinthe_outils.verification.fautes import Faute
from labyrinthe_outils.verification.verdict import ContreExemple

LARGEUR_DE_LA_CONSOLE = 76
HAUTEUR_DE_LA_CONSOLE = 35
A_NE_PAS_CACHER = "23456789<>^voCP"
LEGENDE = "Une case entre crochets est sur le chemin."
FAUTIVE = "!"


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


def grille_laissee(grille: Grille, exemple: ContreExemple, fautive: Case | None) -> Grille:
    """Avec les objets que le marcheur a laissés, et un signe sur la case fautive."""
    cases = [list(ligne) for ligne in grille.lignes]
    if exemple.journal:
        journal = depuis_json(exemple.journal)
        etat = Etat(journal, len(journal))
        for ligne, colonne in etat.foulees:
            if cases[ligne][colonne] in " oC" and (ligne, colonne) not in etat.cles:
                cases[ligne][colonne] = "o" if (ligne, colonne) in etat.cailloux else " "
    if fautive:
        cases[fautive[0]][fautive[1]] = FAUTIVE
    lignes = ["".join(ligne) for ligne in cases]
    debuts = range(0, grille.nb_lignes, grille.hauteur)
    return Grille([lignes[n : n + grille.hauteur] for n in debuts], depart=grille.depart)


def croquis(exemple: ContreExemple, faute: Faute | None = None) -> str:
    grille = grille_de(Labyrinthe(exemple.texte))
    if grille.nb_colonnes > LARGEUR_DE_LA_CONSOLE or grille.nb_lignes > HAUTEUR_DE_LA_CONSOLE:
        return (
            f"Trop grand pour être dessiné ici : {grille.nb_lignes} x {grille.nb_colonnes} cases."
        )
    fautive = faute.case if faute and faute.premiere_cause().code in EFFETS_SUR_LE_MONDE else None
    volets: dict[str, tuple[Grille, set[Case]]] = {"Le labyrinthe": (grille, set())}
    sien = {case for case in exemple.trace if case != fautive}
    if sien - {grille.depart} or exemple.meilleure_trace or fautive:
        volets["Votre chemin"] = grille_laissee(grille, exemple, fautive), sien
    if exemple.meilleure_trace:
        volets["Un meilleur chemin"] = grille, set(exemple.meilleure_trace)
    legendes = [f"Le signe {FAUTIVE} montre la case {fautive}."] if fautive else []
    dessinateur = dessiner
    foules = {g.symbole(case) for g, chemin in volets.values() for case in chemin}
    if 3 * grille.nb_colonnes <= LARGEUR_DE_LA_CONSOLE and foules.intersection(A_NE_PAS_CACHER):
        dessinateur = dessiner_en_large
        legendes.append(LEGENDE)
    dessins = [[titre, *dessinateur(*volet)] for titre, volet in volets.items()]
    return "\n".join([cote_a_cote(dessins), *legendes])
