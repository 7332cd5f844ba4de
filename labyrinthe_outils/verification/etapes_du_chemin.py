"""Juge une à une les fonctions qui mènent à resoudre(), quand celle-ci échoue.

Ces étapes guident l'élève, et ne comptent pas dans la note : resoudre() peut se passer d'elles.
"""

from __future__ import annotations

import ast
from typing import Any

from labyrinthe import Labyrinthe
from labyrinthe_outils.commun.porte import Case
from labyrinthe_outils.verification.contraintes import fonctions
from labyrinthe_outils.verification.examinateur import Examinateur
from labyrinthe_outils.verification.modele import Faute
from labyrinthe_outils.verification.valeurs import montrer

FONCTIONS = ("lire", "trouver_depart", "voisines", "explorer")
DERNIERE_ETAPE = "Étape 4 : le chemin"
LABYRINTHES = (
    "*****\n*  D*\n* ***\n*  A*\n*****\n",
    "** ****\nD     *\n* * * *\n*     A\n** ****\n",  # des boucles, et les quatre bords
    "****D\n*A* *\n*****\n",  # sans issue
)


def passer_les_etapes(examinateur: Examinateur) -> dict[str, str]:
    """La faute de chaque étape, jusqu'à la première manquée ; rien sans les fonctions prévues."""
    definies = {fonction.name for fonction in fonctions(ast.parse(examinateur.programme.source))}
    if not definies.issuperset(FONCTIONS):
        return {}
    fautes = {}
    for etape, controle in CONTROLES.items():
        try:
            for texte in LABYRINTHES:
                controle(examinateur, texte)
        except Faute as faute:
            dessin = "".join(f"\n    {ligne}" for ligne in texte.splitlines())
            fautes[etape] = f"{faute}\nLe labyrinthe :{dessin}"
            break
        fautes[etape] = ""
    return fautes


def appeler(examinateur: Examinateur, nom: str, *arguments: Any) -> Any:
    resultat = examinateur.appeler(nom, arguments)
    if resultat.erreur:
        raise Faute(resultat.explication)
    if resultat.valeur is None:
        raise Faute(f"{nom}() ne renvoie rien.\nManque-t-il un return ?")
    return resultat.valeur


def grille_du_texte(texte: str) -> list[list[str]]:
    return [list(ligne) for ligne in texte.splitlines()]


def controler_la_grille(examinateur: Examinateur, texte: str) -> None:
    source = examinateur.atelier.racine / "source.txt"
    source.write_text(texte, encoding="utf-8")
    grille = grille_du_texte(texte)
    lue = appeler(examinateur, "lire", str(source))
    if lue != grille:
        raise Faute(
            f"lire(source) renvoie {montrer(lue)}.\n"
            f'Il faut une liste par ligne, sans "\\n" : la première est {grille[0]}.'
        )
    depart = Labyrinthe(texte).depart
    trouve = appeler(examinateur, "trouver_depart", grille)
    if trouve != depart:
        raise Faute(f"trouver_depart(grille) renvoie {montrer(trouve)} au lieu de {depart}.")


def controler_les_voisines(examinateur: Examinateur, texte: str) -> None:
    laby = Labyrinthe(texte)
    for case in sorted(cases_accessibles(laby)):
        attendues = laby.voisins(case)
        obtenues = appeler(examinateur, "voisines", grille_du_texte(texte), case)
        if isinstance(obtenues, (list, tuple, set)) and len(obtenues) == len(attendues):
            if all(voisine in obtenues for voisine in attendues):
                continue
        raise Faute(
            f"voisines(grille, {case}) renvoie {montrer(obtenues)}.\n"
            f"Il faut {attendues}, dans n'importe quel ordre."
        )


def cases_accessibles(laby: Labyrinthe) -> list[Case]:
    cases = [laby.depart]
    for case in cases:
        cases += [voisine for voisine in laby.voisins(case) if voisine not in cases]
    return cases


def controler_l_arbre(examinateur: Examinateur, texte: str) -> None:
    laby = Labyrinthe(texte)
    appel = f"explorer(grille, {laby.depart})"
    parents = appeler(examinateur, "explorer", grille_du_texte(texte), laby.depart)
    if not isinstance(parents, dict):
        raise Faute(f"{appel} renvoie {montrer(parents)}, et non un dictionnaire.")
    if laby.depart not in parents or parents[laby.depart] is not None:
        raise Faute(
            f"après {appel}, la mère de la racine devrait être None.\n"
            "Une case déjà vue ne change plus de mère."
        )
    arbre = [laby.depart]
    for mere in arbre:
        arbre += [fille for fille in laby.voisins(mere) if parents.get(fille) == mere]
    for case in parents:
        if case not in arbre:
            raise Faute(
                f"après {appel}, on ne remonte pas de {montrer(case)} à la racine.\n"
                f"Sa mère est {montrer(parents[case])} : ce doit être la voisine d'où l'on vient."
            )
    if laby.plus_court_chemin() and set(arbre).isdisjoint(laby.arrivees):
        raise Faute(f"l'arbre que renvoie {appel} n'atteint pas le A : {montrer(parents)}.")


CONTROLES = {
    "Étape 1 : la grille": controler_la_grille,
    "Étape 2 : les voisines": controler_les_voisines,
    "Étape 3 : l'arbre": controler_l_arbre,
}
ETAPES_DU_CHEMIN = (*CONTROLES, DERNIERE_ETAPE)
