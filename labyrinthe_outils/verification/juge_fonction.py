"""Juge une fonction d'après les réponses du corrigé, et relève ces réponses."""

from __future__ import annotations

import ast
from contextlib import ExitStack
from functools import lru_cache
from pathlib import Path
from typing import Any

from labyrinthe import ErreurBoucle
from labyrinthe_outils.commun.fichiers import lire_script
from labyrinthe_outils.commun.porte import Case, Etat
from labyrinthe_outils.execution.explications import situer
from labyrinthe_outils.execution.journaux import en_json
from labyrinthe_outils.execution.programme import Programme, Resultat, faute_de_syntaxe
from labyrinthe_outils.verification import juge_marche
from labyrinthe_outils.verification.appel_a_juger import AppelAJuger, preparer
from labyrinthe_outils.verification.contraintes import fonctions
from labyrinthe_outils.verification.espion import Espion
from labyrinthe_outils.verification.examinateur import Examinateur
from labyrinthe_outils.verification.modele import METHODE, Appel, Essai, Faute
from labyrinthe_outils.verification.recherche_guidee import (
    GUIDEE,
    cases_examinees,
    cases_permises,
    faute_de_guidage,
)
from labyrinthe_outils.verification.valeurs import coder, decoder, ecart, montrer

ARGUMENTS = "arguments.py"
PREFIXE_DES_ARGUMENTS = "arguments_de_"


def etat_final(resultat: Resultat) -> Etat:
    journal = resultat.journaux[-1]
    return Etat(journal, len(journal))


def relever(examinateur: Examinateur) -> None:
    """Note ce que répond le corrigé à chaque appel."""
    examinateur.controler(examinateur.essai.serie, relever_les_appels, examinateur)


def relever_les_appels(examinateur: Examinateur) -> None:
    for arguments in arguments_choisis(examinateur):
        codes = [coder(argument) for argument in arguments]
        resultat = preparer(examinateur, codes).lancer()
        if resultat.erreur:
            raise Faute(resultat.explication)
        appel = Appel(codes, coder(resultat.valeur), etat_final(resultat).case)
        examinateur.observations.appels.append(appel)


@lru_cache(maxsize=None)
def definit(programme: Programme, nom: str) -> bool:
    return any(fonction.name == nom for fonction in fonctions(ast.parse(programme.source)))


@lru_cache(maxsize=1)
def programme_des_arguments(dossier: Path, corrige: Programme) -> Programme:
    """Le fichier arguments.py de l'exercice ; à défaut, le corrigé lui-même."""
    fichier = dossier / ARGUMENTS
    if not fichier.is_file():
        return corrige
    source = lire_script(fichier)
    faute = faute_de_syntaxe(source, fichier.name)
    if faute:
        raise Faute(f"{ARGUMENTS}, {faute}")
    return Programme(source, str(fichier), corrige.chronometre)


def arguments_choisis(examinateur: Examinateur) -> list[tuple[Any, ...]]:
    """Ceux que donne arguments_de_NOM(laby) ; sans elle, un seul appel, sans rien de plus."""
    exercice = examinateur.exercice
    consigne = exercice.consignes[examinateur.essai.consigne]
    nom = PREFIXE_DES_ARGUMENTS + consigne.fonction
    programme = programme_des_arguments(exercice.dossier, examinateur.programme)
    if not definit(programme, nom):
        if consigne.argument == "scenario":
            raise Faute(f"il manque {nom}(laby), qui donne les scénarios.")
        return [()]
    laby = examinateur.laby
    assistant = Examinateur(exercice, programme, examinateur.atelier, examinateur.essai)
    resultat = assistant.appeler_dans(laby, nom, lambda definitions: definitions[nom](laby))
    if resultat.erreur:
        raise Faute(f"{Path(programme.fichier).name}, {resultat.explication}")
    choisis = resultat.valeur
    if not isinstance(choisis, list) or not all(isinstance(choix, tuple) for choix in choisis):
        raise Faute(
            f"{nom}() renvoie {montrer(choisis)}.\n"
            "Il faut une liste de tuples, un par appel : [(case,)] pour un appel avec une case."
        )
    lignes = [ligne for choix in choisis for ligne in choix]
    if consigne.argument == "scenario" and not all(isinstance(ligne, str) for ligne in lignes):
        raise Faute(f"{nom}() doit donner des lignes de Python, entre guillemets.")
    return choisis


def juger(examinateur: Examinateur) -> None:
    essai = examinateur.essai
    for champs in essai.appels or ():
        attendu = Appel(*champs)
        appel = preparer(examinateur, attendu.arguments)
        espion = Espion(examinateur.programme.fichier)
        with ExitStack() as surveillance:
            examinees = surveillance.enter_context(cases_examinees(espion.fichier))
            if appel.consigne.sans_carte:
                surveillance.enter_context(espion.membres(juge_marche.CARTE, None))
                surveillance.enter_context(espion.fichiers(None))
            resultat = appel.lancer()
        if espion.lectures and depend_de_la_carte(appel, resultat):
            examinateur.noter(METHODE, juge_marche.faute_de_carte(espion))
            return
        juste = examinateur.controler(essai.serie, controler, appel, resultat, attendu)
        if juste and est_fourni(essai):
            juste = examinateur.controler(essai.serie, controler_un_second_appel, appel, attendu)
        if not juste:
            garder_l_echec(appel, resultat)
            return
        if appel.consigne.arrivee == "sortie":
            examinateur.observations.bilan = etat_final(resultat).bilan()
        juger_le_guidage(appel, examinees)
    examinateur.noter(METHODE, "")


def est_fourni(essai: Essai) -> bool:
    """Dans un exercice par étapes, seul le nom d'un essai dit d'où il vient."""
    return essai.nom.lower().endswith(".txt")


def juger_le_guidage(appel: AppelAJuger, examinees: set[Case]) -> None:
    examinateur = appel.examinateur
    demande = any(critere.cle == GUIDEE.cle for critere in examinateur.exercice.criteres)
    if not demande or examinateur.observations.fautes.get(GUIDEE.cle):
        return
    permises = cases_permises(appel.laby)
    examinateur.observations.bilan = f"Cases examinées : {len(examinees)} (permises : {permises})."
    faute = faute_de_guidage(len(examinees), permises)
    if not examinateur.noter(GUIDEE.cle, faute):
        examinateur.observations.trace = sorted(examinees)
        examinateur.observations.appel_manque = appel.ecrire(en_entier=True)


def depend_de_la_carte(appel: AppelAJuger, vrai: Resultat) -> bool:
    """Vrai si une fausse carte change le trajet ou la réponse."""
    with juge_marche.tromper(appel.examinateur, appel.laby):
        trompe = appel.lancer()
    if appel.examinateur.observations.trop_long:
        return False
    if juge_marche.trajet(trompe) != juge_marche.trajet(vrai):
        return True
    return ecart(vrai.valeur, trompe.valeur) is not None


def controler(appel: AppelAJuger, resultat: Resultat, attendu: Appel) -> None:
    if isinstance(resultat.erreur, ErreurBoucle):
        ligne = juge_marche.debut_de_la_boucle(appel.examinateur.programme.source, resultat.ligne)
        conseil = "Cherchez la boucle dont la condition ne change jamais."
        raise Faute(situer(ligne, f"{appel.ecrire()} ne s'arrête pas.\n{conseil}"))
    if resultat.erreur:
        appel.controler_l_erreur(decoder(attendu.valeur), resultat)
    appel.controler_la_valeur(decoder(attendu.valeur), resultat.valeur)
    if appel.consigne.arrivee != "libre":
        controler_l_arrivee(appel, etat_final(resultat), attendu)


def controler_un_second_appel(appel: AppelAJuger, attendu: Appel) -> None:
    try:
        controler(appel, appel.lancer(fois=2), attendu)
    except Faute as faute:
        raise Faute(
            f"le premier appel est juste, mais pas le second : {faute}\n"
            "Une variable globale, ou la valeur par défaut d'un paramètre, garde-t-elle "
            "la trace du premier ?"
        ) from None


def controler_l_arrivee(appel: AppelAJuger, etat: Etat, attendu: Appel) -> None:
    constat = f"après {appel.ecrire()}, le marcheur est sur la case {etat.case}"
    if appel.consigne.arrivee == "sortie":
        if etat.case not in appel.laby.arrivees:
            raise Faute(f"{constat}, qui n'est pas la sortie.")
    elif etat.case != tuple(attendu.case):
        raise Faute(f"{constat} au lieu de {tuple(attendu.case)}.")


def garder_l_echec(appel: AppelAJuger, resultat: Resultat) -> None:
    observations = appel.examinateur.observations
    observations.appel_manque = appel.ecrire(en_entier=True)
    if resultat.journaux and etat_final(resultat).a_bouge:
        etat = etat_final(resultat)
        observations.trace = sorted(etat.foulees)
        observations.journal = en_json(etat.journal, min(etat.rang, juge_marche.APPELS_DESSINES))
