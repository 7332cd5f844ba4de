"""Juge un script qui doit faire sortir le marcheur."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from labyrinthe import ErreurBoucle, Labyrinthe
from labyrinthe_outils.execution.explications import situer
from labyrinthe_outils.execution.garde_fous import Saisie
from labyrinthe_outils.execution.journaux import en_json
from labyrinthe_outils.execution.programme import Resultat
from labyrinthe_outils.porte import Etat, Journal, grille_de
from labyrinthe_outils.verification.espion import Espion
from labyrinthe_outils.verification.examinateur import Examinateur
from labyrinthe_outils.verification.modele import METHODE
from labyrinthe_outils.verification.progres import part_du_chemin

CARTE = ("plus_court_chemin", "voisins", "est_mur", "cout", "texte", "grille", "arrivees")
PAS_OFFERTS = 100
PAS_PAR_CASE = 20
APPELS_PAR_PAS = 12
PARCOURS_JUGES = 20  # les derniers, si le script appelle load() plus souvent
APPELS_RECENTS = 500  # ceux qu'on regarde pour décrire une boucle sans fin
APPELS_DESSINES = 20_000  # ceux que garde le dessin d'un contre-exemple


def juger(examinateur: Examinateur) -> None:
    laby = Labyrinthe(examinateur.essai.texte)
    libres = sum(len(ligne) - ligne.count("*") for ligne in grille_de(laby).lignes)
    pas_permis = PAS_OFFERTS + PAS_PAR_CASE * libres
    plafond = APPELS_PAR_PAS * pas_permis
    espion = Espion(examinateur.programme.fichier)
    with espion.membres(CARTE, None), espion.fichiers(None):
        resultat = examinateur.lancer(laby, plafond)
    if espion.lectures and depend_de_la_carte(examinateur, laby, resultat, plafond):
        examinateur.noter(METHODE, faute_de_carte(espion))
        return
    etat = meilleur_parcours(resultat)
    if etat is None:
        faute = resultat.explication or "le programme n'appelle pas load()."
        examinateur.noter(examinateur.essai.serie, faute)
        return
    faute = faute_du_parcours(examinateur.programme.source, resultat, etat, pas_permis)
    if examinateur.noter(examinateur.essai.serie, faute):
        juger_la_maniere(examinateur, etat, libres)
        faire_des_remarques(examinateur, resultat, etat)
    else:
        examinateur.observations.progres = part_du_chemin(etat.grille, [etat.case])
        examinateur.observations.trace = sorted(etat.foulees)
        examinateur.observations.journal = en_json(etat.journal, min(etat.rang, APPELS_DESSINES))


def faute_de_carte(espion: Espion) -> str:
    quoi, ligne = next(iter(espion.lectures.items()))
    faute = f"le programme lit la carte ({quoi}).\nLe marcheur ne connaît que ses capteurs."
    return situer(ligne, faute)


def fausse_carte(laby: Labyrinthe) -> Labyrinthe:
    """Une salle vide de même taille, avec la sortie ailleurs."""
    salle = [["_"] * laby.nb_colonnes for _ in range(laby.nb_lignes + 1)]
    ligne, colonne = laby.depart
    salle[ligne][colonne] = "D"
    salle[-1][0] = "A"
    return Labyrinthe("\n".join(map("".join, salle)))


@contextmanager
def tromper(examinateur: Examinateur, laby: Labyrinthe) -> Iterator[None]:
    """Dans ce bloc, le programme qui lit la carte en voit une fausse."""
    fausse = fausse_carte(laby)

    def mentir(fonction: Any, interroge: Labyrinthe, *arguments: Any, **options: Any) -> Any:
        return fonction(fausse, *arguments, **options)

    espion = Espion(examinateur.programme.fichier)
    with espion.fichiers(fausse.texte()), espion.membres(CARTE, mentir):
        yield


def depend_de_la_carte(
    examinateur: Examinateur, laby: Labyrinthe, vrai: Resultat, plafond: int
) -> bool:
    """Relance le script en lui montrant une fausse carte, pour voir s'il change de trajet."""
    with tromper(examinateur, laby):
        trompe = examinateur.lancer(laby, plafond)
    return not examinateur.observations.trop_long and trajet(trompe) != trajet(vrai)


def trajet(resultat: Resultat) -> list[str]:
    return [
        action.commande
        for journal in resultat.journaux
        for action in journal.actions_entre(0, len(journal))
        if action.commande != "colorier"
    ]


def etat_a_juger(journal: Journal) -> Etat:
    """Un parcours est jugé à son premier fin() sur une arrivée, sinon à son dernier appel."""
    for rang in journal.rangs_ou("commande", "fin"):
        if journal[rang].case in journal.grille.arrivees():
            return Etat(journal, rang + 1)
    return Etat(journal, len(journal))


def meilleur_parcours(resultat: Resultat) -> Etat | None:
    """Un script peut appeler load() plusieurs fois : un parcours réussi suffit."""
    etats = [etat_a_juger(journal) for journal in reversed(resultat.journaux[-PARCOURS_JUGES:])]
    return max(etats, key=lambda etat: etat.est_sorti, default=None)


def a_fini(etat: Etat) -> bool:
    return etat.dernier is not None and etat.dernier.commande == "fin"


def a_croise_la_sortie(etat: Etat) -> bool:
    return not etat.foulees.isdisjoint(etat.grille.arrivees())


def debut_de_la_boucle(source: str, ligne: int) -> int:
    """Le while qui entoure la ligne : l'endroit où la limite tombe n'est que du hasard."""
    for boucle in ast.walk(ast.parse(source)):
        if isinstance(boucle, ast.While):
            if any(getattr(noeud, "lineno", 0) == ligne for noeud in ast.walk(boucle)):
                return boucle.lineno
    return ligne


def faute_du_parcours(source: str, resultat: Resultat, etat: Etat, pas_permis: int) -> str:
    """Ce qui ne va pas ; rien si le marcheur est sorti."""
    if etat.est_sorti and etat.pas <= pas_permis:
        termine = a_fini(etat) or etat.journal is not resultat.journaux[-1]
        if termine or isinstance(resultat.erreur, (SystemExit, Saisie)):
            return ""
        return resultat.explication
    if isinstance(resultat.erreur, ErreurBoucle) or etat.pas > pas_permis:
        return situer(debut_de_la_boucle(source, resultat.ligne), errance(etat, pas_permis))
    if resultat.erreur:
        return resultat.explication
    if not etat.pas or etat.dernier is None:
        return "le marcheur n'a pas bougé.\nAucun avancer() n'a été exécuté après load()."
    if a_croise_la_sortie(etat):
        faute = (
            f"le marcheur passe sur la sortie, puis repart jusqu'à la case {etat.case}.\n"
            "Testez est_A() après chaque pas."
        )
    else:
        faute = f"le marcheur finit sur la case {etat.case}, qui n'est pas la sortie."
    return situer(etat.dernier.lieu.ligne, faute)


def errance(etat: Etat, pas_permis: int) -> str:
    if etat.est_sorti and etat.pas > pas_permis:
        return f"le marcheur erre : il sort en {etat.pas} pas, et {pas_permis} étaient permis."
    total = len(etat.journal)
    recents = list(etat.journal.entre(max(0, total - APPELS_RECENTS), total))
    if not any(evenement.est_un_pas for evenement in recents):
        commandes = sorted({f"{evenement.commande}()" for evenement in recents[:-1]})
        return (
            f"boucle sans fin : le marcheur reste sur la case {etat.case}.\n"
            f"Le programme répète {', '.join(commandes)} sans jamais réussir un pas."
        )
    if a_croise_la_sortie(etat):
        return "le marcheur passe sur la sortie sans s'arrêter.\nTestez est_A() après chaque pas."
    return "le marcheur tourne en rond ou erre sans trouver la sortie."


def juger_la_maniere(examinateur: Examinateur, etat: Etat, libres: int) -> None:
    """Note les bonus d'un parcours réussi."""
    fautes = dict.fromkeys((METHODE, "sans_choc", "sans_detour", "econome"), "")
    chocs = [action for action in etat.journal.actions_entre(0, etat.rang) if action.est_un_choc]
    if chocs:
        fautes["sans_choc"] = situer(chocs[0].lieu.ligne, "le marcheur heurte un mur.")
    minimum = len(etat.grille.meilleur_chemin()) - 1
    if etat.pas > minimum:
        fautes["sans_detour"] = f"le marcheur fait {etat.pas} pas, et {minimum} suffisent."
    if etat.pas > 2 * libres:
        fautes["econome"] = f"le marcheur fait {etat.pas} pas pour {libres} cases libres."
    for critere, faute in fautes.items():
        examinateur.noter(critere, faute)


def faire_des_remarques(examinateur: Examinateur, resultat: Resultat, etat: Etat) -> None:
    if not a_fini(etat):
        examinateur.remarquer("il manque fin() à la fin du programme.")
    if resultat.erreur and not isinstance(resultat.erreur, SystemExit):
        examinateur.remarquer(situer(resultat.ligne, "le programme s'interrompt après la sortie."))
