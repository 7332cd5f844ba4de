"""Juge une fonction d'après les réponses du corrigé, et relève ces réponses."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from typing import Any

from labyrinthe import ErreurBoucle, Labyrinthe
from labyrinthe_outils.execution.explications import situer
from labyrinthe_outils.execution.journaux import en_json
from labyrinthe_outils.execution.programme import Resultat
from labyrinthe_outils.porte import Etat
from labyrinthe_outils.verification import juge_marche
from labyrinthe_outils.verification.contraintes import fonctions
from labyrinthe_outils.verification.espion import Espion
from labyrinthe_outils.verification.examinateur import Examinateur
from labyrinthe_outils.verification.modele import METHODE, Appel, Faute
from labyrinthe_outils.verification.valeurs import COMPARAISONS, coder, decoder, ecart, montrer

PREFIXE_DES_ARGUMENTS = "arguments_de_"
ECRITURES = {"labyrinthe": ["laby"], "grille": ["laby.grille()"], "aucun": []}
VALEUR_COURTE = 30  # en caractères ; au-delà, l'attendu et l'obtenu ont chacun leur ligne


class Epreuve:
    """Une fonction, un labyrinthe, et les arguments qui suivent celui-ci, encore codés."""

    def __init__(self, examinateur: Examinateur, arguments: Sequence[Any]) -> None:
        self.examinateur = examinateur
        self.consigne = examinateur.exercice.consignes[examinateur.essai.consigne]
        self.laby = Labyrinthe(examinateur.essai.texte)
        self.arguments = arguments

    def ecrire(self, en_entier: bool = False) -> str:
        """L'appel tel que l'élève l'écrirait."""
        ecrire = repr if en_entier else montrer
        suite = [ecrire(decoder(argument)) for argument in self.arguments]
        return f"{self.consigne.fonction}({', '.join(ECRITURES[self.consigne.argument] + suite)})"

    def lancer(self) -> Resultat:
        """Chaque appel reçoit des arguments neufs, que la fonction peut modifier."""
        arguments = [decoder(argument) for argument in self.arguments]
        plafond = None
        if self.consigne.argument == "labyrinthe":
            arguments.insert(0, self.laby)
        elif self.consigne.argument == "grille":
            arguments.insert(0, self.laby.grille())
        else:
            cases = self.laby.nb_lignes * self.laby.nb_colonnes
            pas_permis = juge_marche.PAS_OFFERTS + juge_marche.PAS_PAR_CASE * cases
            plafond = juge_marche.APPELS_PAR_PAS * pas_permis
        return self.examinateur.appeler_dans(self.laby, self.consigne.fonction, arguments, plafond)


def etat_final(resultat: Resultat) -> Etat:
    journal = resultat.journaux[-1]
    return Etat(journal, len(journal))


def relever(examinateur: Examinateur) -> None:
    """Note ce que répond le corrigé à chaque appel."""
    examinateur.controler(examinateur.essai.serie, relever_les_appels, examinateur)


def relever_les_appels(examinateur: Examinateur) -> None:
    for arguments in arguments_choisis(examinateur):
        codes = [coder(argument) for argument in arguments]
        resultat = Epreuve(examinateur, codes).lancer()
        if resultat.erreur:
            raise Faute(resultat.explication)
        appel = Appel(codes, coder(resultat.valeur), etat_final(resultat).case)
        examinateur.observations.appels.append(appel)


def arguments_choisis(examinateur: Examinateur) -> list[tuple[Any, ...]]:
    """Ceux que donne arguments_de_NOM(laby) ; sans elle, un seul appel, sans rien de plus."""
    consigne = examinateur.exercice.consignes[examinateur.essai.consigne]
    nom = PREFIXE_DES_ARGUMENTS + consigne.fonction
    if all(fonction.name != nom for fonction in fonctions(ast.parse(examinateur.programme.source))):
        return [()]
    laby = Labyrinthe(examinateur.essai.texte)
    resultat = examinateur.appeler_dans(laby, nom, [laby])
    if resultat.erreur:
        raise Faute(resultat.explication)
    choisis = resultat.valeur
    if not isinstance(choisis, list) or not all(isinstance(choix, tuple) for choix in choisis):
        raise Faute(
            f"{nom}() renvoie {montrer(choisis)}.\n"
            "Il faut une liste de tuples, un par appel : [(case,)] pour un appel avec une case."
        )
    return choisis


def juger(examinateur: Examinateur) -> None:
    appels = examinateur.essai.appels or []
    for reussis, champs in enumerate(appels):
        attendu = Appel(*champs)
        epreuve = Epreuve(examinateur, attendu.arguments)
        espion = Espion(examinateur.programme.fichier)
        if epreuve.consigne.sans_carte:
            with espion.membres(juge_marche.CARTE, None), espion.fichiers(None):
                resultat = epreuve.lancer()
        else:
            resultat = epreuve.lancer()
        if espion.lectures and depend_de_la_carte(epreuve, resultat):
            examinateur.noter(METHODE, juge_marche.faute_de_carte(espion))
            return
        if not examinateur.controler(
            examinateur.essai.serie, controler, epreuve, resultat, attendu
        ):
            examinateur.observations.progres = reussis / len(appels)
            garder_l_echec(epreuve, resultat)
            return
    examinateur.noter(METHODE, "")


def depend_de_la_carte(epreuve: Epreuve, vrai: Resultat) -> bool:
    """Vrai si une fausse carte change le trajet ou la réponse."""
    with juge_marche.tromper(epreuve.examinateur, epreuve.laby):
        trompe = epreuve.lancer()
    if epreuve.examinateur.observations.trop_long:
        return False
    if juge_marche.trajet(trompe) != juge_marche.trajet(vrai):
        return True
    return ecart(vrai.valeur, trompe.valeur) is not None


def controler(epreuve: Epreuve, resultat: Resultat, attendu: Appel) -> None:
    if isinstance(resultat.erreur, ErreurBoucle):
        ligne = juge_marche.debut_de_la_boucle(epreuve.examinateur.programme.source, resultat.ligne)
        conseil = "Cherchez la boucle dont la condition ne change jamais."
        raise Faute(situer(ligne, f"{epreuve.ecrire()} ne s'arrête pas.\n{conseil}"))
    if resultat.erreur:
        raise Faute(resultat.explication)
    controler_la_valeur(epreuve, decoder(attendu.valeur), resultat)
    if epreuve.consigne.arrivee != "libre":
        controler_l_arrivee(epreuve, etat_final(resultat), attendu)


def controler_la_valeur(epreuve: Epreuve, attendue: Any, resultat: Resultat) -> None:
    obtenue = resultat.valeur
    precision = COMPARAISONS[epreuve.consigne.comparaison](attendue, obtenue, epreuve.laby)
    if precision is None:
        return
    if obtenue is None:
        precision = "Manque-t-il un return ? Afficher avec print() n'est pas renvoyer."
    attendu = montrer(attendue)
    obtenu = montrer(obtenue)
    if max(len(attendu), len(obtenu)) <= VALEUR_COURTE:
        constat = f"renvoie {obtenu} au lieu de {attendu}."
    else:
        constat = f"ne renvoie pas ce qu'il faut.\nAttendu : {attendu}\nObtenu  : {obtenu}"
    raise Faute(f"{epreuve.ecrire()} {constat}\n{precision}".rstrip())


def controler_l_arrivee(epreuve: Epreuve, etat: Etat, attendu: Appel) -> None:
    constat = f"après {epreuve.ecrire()}, le marcheur est sur la case {etat.case}"
    if epreuve.consigne.arrivee == "sortie":
        if etat.case not in epreuve.laby.arrivees:
            raise Faute(f"{constat}, qui n'est pas la sortie.")
    elif etat.case != tuple(attendu.case):
        raise Faute(f"{constat} au lieu de {tuple(attendu.case)}.")


def garder_l_echec(epreuve: Epreuve, resultat: Resultat) -> None:
    observations = epreuve.examinateur.observations
    observations.appel_manque = epreuve.ecrire(en_entier=True)
    if epreuve.consigne.argument == "aucun" and resultat.journaux:
        etat = etat_final(resultat)
        observations.trace = sorted(etat.foulees)
        observations.journal = en_json(etat.journal, min(etat.rang, juge_marche.APPELS_DESSINES))
