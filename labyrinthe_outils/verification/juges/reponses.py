"""Chez l'exécuteur : fait faire au corrigé les appels d'un labyrinthe, et note ce qu'il laisse."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from labyrinthe_outils.commun.porte import Etat
from labyrinthe_outils.execution.dossier_jetable import DossierJetable
from labyrinthe_outils.execution.programme import Appel
from labyrinthe_outils.execution.syntaxe import definitions_de
from labyrinthe_outils.exercice.modele import Exercice
from labyrinthe_outils.verification.essais import Essai, Script
from labyrinthe_outils.verification.fautes import Echec, Faute
from labyrinthe_outils.verification.juges import parcours
from labyrinthe_outils.verification.juges.choix import juge_de
from labyrinthe_outils.verification.juges.fonction import Fonction
from labyrinthe_outils.verification.juges.marche import Marche
from labyrinthe_outils.verification.juges.valeurs import coder, montrer

PREFIXE_DES_ARGUMENTS = "arguments_de_"


class Reponse(NamedTuple):
    """Ses valeurs sont codées pour JSON."""

    arguments: list[Any]
    laisse: dict[str, Any]
    changes: list[str]  # ce qu'une fonction vide ne laisserait pas de même

    def garder(self, juges: Sequence[str]) -> dict[str, Any]:
        return {cle: self.laisse[cle] for cle in juges if cle in self.laisse}


class Refus(NamedTuple):
    script: str
    faute: Faute


def interroger(
    exercice: Exercice, essai: Essai, corrige: Script, arguments: Script, dossier: DossierJetable
) -> list[Reponse] | Refus:
    juge = juge_de(exercice, essai.consigne)(exercice, essai)
    script = arguments
    try:
        if isinstance(juge, Fonction):
            juge.installer(script, dossier)
            choisis = arguments_choisis(juge)
        script = corrige
        juge.installer(script, dossier)
        if isinstance(juge, Marche):
            return [marcher(juge)]
        assert isinstance(juge, Fonction)
        return [appeler(juge, essai._replace(arguments=codes)) for codes in choisis]
    except Echec as echec:
        return Refus(script.nom, echec.faute)


def arguments_choisis(juge: Fonction) -> list[list[Any]]:
    """Ceux que donne arguments_de_NOM(laby) ; sans elle, un seul appel, sans rien de plus."""
    nom = PREFIXE_DES_ARGUMENTS + juge.fonction
    est_un_scenario = juge.consigne.argument == "scenario"
    if nom not in definitions_de(juge.programme.arbre):
        if est_un_scenario:
            raise Echec("sans_scenario", fonction=nom)
        return [[]]
    juge.dossier.remettre_a_neuf()
    appel = Appel(lambda definitions: definitions[nom](juge.laby), juge.laby)
    resultat = juge.programme.appeler(nom, [appel], juge.conditions())
    juge.exiger_qu_il_finisse(resultat)
    choisis = resultat.valeur
    if not isinstance(choisis, list) or not all(isinstance(choix, tuple) for choix in choisis):
        raise Echec("mauvais_arguments", fonction=nom, obtenu=montrer(choisis))
    sont_des_lignes = all(choix and all(isinstance(x, str) for x in choix) for choix in choisis)
    if est_un_scenario and not sont_des_lignes:
        raise Echec("mauvais_scenario", fonction=nom)
    return [[coder(argument) for argument in choix] for choix in choisis]


def marcher(juge: Marche) -> Reponse:
    juge.controler(juge.executer([juge.essai]))
    assert juge.etat
    laisse = {effet: coder(cases) for effet, cases in parcours.monde(juge.etat).items()}
    return Reponse([], laisse, [])


def appeler(juge: Fonction, essai: Essai) -> Reponse:
    resultat = juge.executer([essai])
    juge.exiger_le_bon_labyrinthe(resultat)
    juge.exiger_qu_il_finisse(resultat)
    laisse = juge.laisse(resultat)
    sans_rien_faire = {
        "valeur": [None] * len(essai.arguments) if juge.consigne.argument == "scenario" else None,
        "arguments": juge.arguments_neufs(essai),
        **parcours.monde(Etat(resultat.journaux[0])),
    }
    changes = [cle for cle in laisse if laisse[cle] != sans_rien_faire.get(cle)]
    if "valeur" in changes and "arguments" not in juge.exercice.juges:
        laisse.pop("arguments", None)  # ils ne seront pas jugés, et peuvent contenir n'importe quoi
    return Reponse(essai.arguments, {cle: coder(laisse[cle]) for cle in laisse}, changes)
