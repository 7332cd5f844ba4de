"""Juge un script qui doit faire sortir le marcheur."""

from __future__ import annotations

import ast
import re
from typing import Any

from labyrinthe import (
    ARRIVEE,
    COLORIER,
    DESCENDRE,
    FIN,
    GESTES,
    MUR,
    ErreurBoucle,
    Etat,
    Journal,
    Labyrinthe,
)
from labyrinthe_outils.execution.explications import situer
from labyrinthe_outils.execution.garde_fous import Saisie
from labyrinthe_outils.execution.programme import Resultat
from labyrinthe_outils.verification.espion import Espion
from labyrinthe_outils.verification.examinateur import Examinateur
from labyrinthe_outils.verification.modele import METHODE

CARTE = ("plus_court_chemin", "voisins", "est_mur", "cout", "texte", "arrivees")
PAS_PAR_CASE, APPELS_PAR_PAS = 20, 12
FIN_A_LA_SORTIE = re.compile(b"[%s]" % re.escape(bytes(FIN * 8 + cap * 2 + 1 for cap in range(4))))


def juger(examinateur: Examinateur) -> None:
    laby = Labyrinthe(examinateur.essai.texte)
    libres = len(laby._grille.cases) - laby._grille.cases.count(MUR)
    budget = 100 + PAS_PAR_CASE * libres
    espion = Espion(examinateur.programme.fichier)
    with espion.membres(CARTE, None), espion.fichiers(None):
        resultat = examinateur.lancer(laby, APPELS_PAR_PAS * budget)
    if espion.lectures and depend_de_la_carte(examinateur, laby, resultat, APPELS_PAR_PAS * budget):
        quoi, ligne = next(iter(espion.lectures.items()))
        faute = f"le programme lit la carte ({quoi}).\nLe marcheur ne connaît que ses capteurs."
        examinateur.noter(METHODE, situer(ligne, faute))
        return
    etat = meilleur_parcours(resultat)
    faute = faute_du_parcours(examinateur.programme.source, resultat, etat, budget)
    if examinateur.noter(examinateur.essai.serie, faute) and etat:
        juger_la_maniere(examinateur, resultat, etat, libres)
    elif etat:
        examinateur.observations.trace = list(map(etat.grille.case, [*etat.traces, etat.case]))


def fausse_carte(laby: Labyrinthe) -> Labyrinthe:
    """Une salle vide de même taille, avec la sortie ailleurs."""
    salle = [["_"] * laby.nb_colonnes for _ in range(laby.nb_lignes + 1)]
    salle[-1][0] = "A"
    salle[laby.depart[0]][laby.depart[1]] = "D"
    return Labyrinthe("\n".join(map("".join, salle)))


def depend_de_la_carte(
    examinateur: Examinateur, laby: Labyrinthe, vrai: Resultat, plafond: int
) -> bool:
    def mentir(fonction: Any, interroge: Labyrinthe, *arguments: Any, **options: Any) -> Any:
        return fonction(fausse, *arguments, **options)

    fausse, espion = fausse_carte(laby), Espion(examinateur.programme.fichier)
    with espion.fichiers(fausse.texte()), espion.membres(CARTE, mentir):
        trompe = examinateur.lancer(laby, plafond)
    return not examinateur.observations.trop_long and trajet(trompe) != trajet(vrai)


def trajet(resultat: Resultat) -> list[int]:
    return [f for journal in resultat.journaux for f in journal.faits if f >> 3 < COLORIER]


def rang_juge(journal: Journal) -> int:
    """Un parcours est jugé à son premier fin() sur une arrivée, sinon à son dernier appel."""
    fin = FIN_A_LA_SORTIE.search(journal.faits)
    return fin.end() if fin else len(journal)


def est_sorti(etat: Etat) -> bool:
    return etat.grille.cases[etat.case] == ARRIVEE


def meilleur_parcours(resultat: Resultat) -> Etat | None:
    """Un script peut appeler load() plusieurs fois : un parcours réussi suffit."""
    etats = [Etat(journal, rang_juge(journal)) for journal in resultat.journaux[-20:][::-1]]
    return max(etats, key=est_sorti, default=None)


def debut_de_la_boucle(source: str, ligne: int) -> int:
    """Le while qui entoure la ligne : l'endroit où la limite tombe n'est que du hasard."""
    for boucle in (noeud for noeud in ast.walk(ast.parse(source)) if isinstance(noeud, ast.While)):
        if any(getattr(noeud, "lineno", 0) == ligne for noeud in ast.walk(boucle)):
            return boucle.lineno
    return ligne


def faute_du_parcours(source: str, resultat: Resultat, etat: Etat | None, budget: int) -> str:
    dernier = etat.dernier if etat else None
    if etat is None:
        return resultat.explication or "le programme n'appelle pas load()."
    ligne, ici = dernier.ligne if dernier else 0, etat.grille.case(etat.case)
    termine = (dernier and dernier.geste == FIN) or etat.journal is not resultat.journaux[-1]
    if est_sorti(etat) and etat.pas <= budget:
        sans_gravite = termine or isinstance(resultat.erreur, (SystemExit, Saisie))
        return "" if sans_gravite else resultat.explication
    if isinstance(resultat.erreur, ErreurBoucle) or etat.pas > budget:
        return situer(debut_de_la_boucle(source, resultat.ligne), errance(etat, budget))
    if resultat.erreur:
        return resultat.explication
    if not etat.pas:
        return "le marcheur n'a pas bougé.\nAucun avancer() n'a été exécuté après load()."
    if any(etat.grille.cases[case] == ARRIVEE for case in etat.traces):
        faute = f"le marcheur passe sur la sortie, puis repart jusqu'à la case {ici}."
        return situer(ligne, f"{faute}\nTestez est_A() après chaque pas.")
    return situer(ligne, f"le marcheur finit sur la case {ici}, qui n'est pas la sortie.")


def errance(etat: Etat, budget: int) -> str:
    recents = etat.journal.faits[-500:]
    if est_sorti(etat) and etat.pas > budget:
        return f"le marcheur erre : il sort en {etat.pas} pas, et {budget} étaient permis."
    if not any(fait >> 3 <= DESCENDRE and fait & 1 for fait in recents):
        gestes = sorted({f"{GESTES[fait >> 3]}()" for fait in recents[:-1]})
        return (
            f"boucle sans fin : le marcheur reste sur la case {etat.grille.case(etat.case)}.\n"
            f"Le programme répète {', '.join(gestes)} sans jamais réussir un pas."
        )
    if any(etat.grille.cases[case] == ARRIVEE for case in etat.traces):
        return "le marcheur passe sur la sortie sans s'arrêter.\nTestez est_A() après chaque pas."
    return "le marcheur tourne en rond ou erre sans trouver la sortie."


def juger_la_maniere(examinateur: Examinateur, resultat: Resultat, etat: Etat, libres: int) -> None:
    journal, minimum = etat.journal, len(etat.journal.labyrinthe._meilleur_chemin()) - 1
    faits = enumerate(journal.faits[: etat.rang])
    choc = next((journal[rang] for rang, f in faits if f >> 3 <= DESCENDRE and not f & 1), None)
    trop = f"le marcheur fait {etat.pas} pas"
    examinateur.noter(METHODE, "")
    examinateur.noter("sans_choc", situer(choc.ligne, "le marcheur heurte un mur.") if choc else "")
    examinateur.noter(
        "sans_detour", f"{trop}, et {minimum} suffisent." if etat.pas > minimum else ""
    )
    examinateur.noter(
        "econome", f"{trop} pour {libres} cases libres." if etat.pas > 2 * libres else ""
    )
    genres = {type(noeud) for noeud in ast.walk(ast.parse(examinateur.programme.source))}
    structure = {ast.For, ast.FunctionDef} <= genres
    examinateur.noter("structure", "" if structure else "il manque une boucle for ou une fonction.")
    if not FIN_A_LA_SORTIE.search(journal.faits):
        examinateur.remarquer("il manque fin() à la fin du programme.")
    if resultat.erreur and not isinstance(resultat.erreur, SystemExit):
        examinateur.remarquer(situer(resultat.ligne, "le programme s'interrompt après la sortie."))
