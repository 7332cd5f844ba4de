"""Fait passer un plan d'essais à un script, puis cherche son plus petit contre-exemple."""

from __future__ import annotations

import ast
import math
from copy import copy
from functools import partial
from pathlib import Path

from labyrinthe_outils.commun.fichiers import lire_script
from labyrinthe_outils.commun.porte import Relecture
from labyrinthe_outils.execution.executeur import Executeur
from labyrinthe_outils.execution.garde_fous import Arret
from labyrinthe_outils.execution.syntaxe import definitions_de, erreur_de_syntaxe
from labyrinthe_outils.execution.voisins import fichiers_de
from labyrinthe_outils.exercice.modele import CONSTRUCTIONS, METHODE, STRUCTURE
from labyrinthe_outils.verification.depart import remarque_sur_le_depart
from labyrinthe_outils.verification.essai_en_cours import CONTRE_EXEMPLE, EssaiEnCours, Observations
from labyrinthe_outils.verification.essais import Essai, Script
from labyrinthe_outils.verification.fautes import Echec, faute_de
from labyrinthe_outils.verification.fautes_de_syntaxe import faute_de_syntaxe
from labyrinthe_outils.verification.juges import etapes_du_chemin
from labyrinthe_outils.verification.juges.choix import juge_de
from labyrinthe_outils.verification.plan_d_essais import PlanDEssais
from labyrinthe_outils.verification.plus_petit_echec import chercher_le_contre_exemple
from labyrinthe_outils.verification.verdict import EssaiJuge, Verdict

PANNES = ("trop_lent", "mort", "disque_plein")
REMARQUES_MAX = 6
# Pour ne pas faire attendre toute une classe, une série s'arrête après tant d'essais trop longs.
ARRETS_DE_SUITE = 2
ARRETS_PAR_SERIE = 6


class Verification:
    """Un script face à un plan. Un échec suffit à une élève ; pour noter, il faut tout essayer."""

    def __init__(
        self,
        plan: PlanDEssais,
        script: Script,
        executeur: Executeur,
        complete: bool = False,
        passages: float = math.inf,
    ) -> None:
        self.plan = plan
        self.exercice = exercice = plan.exercice
        self.script = script
        self.executeur = executeur
        self.passages = passages
        self.verdict = Verdict(exercice.intitule, script.nom, list(exercice.criteres))
        self.verdict.suivant = exercice.suivant
        self.verdict.est_complet = complete
        self.constructions: set[str] = set()
        self.echecs: dict[str, tuple[Essai, Observations]] = {}  # le premier de chaque critère

    def rendre_le_verdict(self) -> Verdict:
        verdict = self.verdict
        erreur = erreur_de_syntaxe(self.script.source, self.script.nom)
        if erreur:
            verdict.fautes[verdict.criteres[0].cle] = faute_de_syntaxe(self.script.source, erreur)
            self.faire_des_remarques()
            return verdict
        self.passer_les_essais()
        if verdict.reussi:
            fournis = {essai.nom for essai in self.plan.fournis}
            verdict.chiffres = list(
                {c.essai: c for c in verdict.chiffres if c.essai in fournis}.values()
            )
        else:
            verdict.chiffres = []
            chercher_le_contre_exemple(self)
            self.passer_les_guides()
        self.faire_des_remarques()
        return verdict

    # Les essais

    def juge(self, essai: Essai, illustre: bool = True) -> EssaiEnCours:
        return juge_de(self.exercice, essai.consigne)(self.exercice, essai, illustre, self.passages)

    def jouer(self, juge: EssaiEnCours) -> Observations:
        essai = juge.essai
        envoye = copy(juge)  # sur place comme dans un autre processus, l'original ne change pas
        try:
            return self.executeur.executer(partial(envoye.jouer, self.script), essai.secondes)
        except Arret as arret:
            juge.ajouter_au_rejeu(essai, CONTRE_EXEMPLE)
            fautes = {essai.serie: faute_de(arret)}
            return Observations(fautes=fautes, est_arrete=True, contre_exemple=juge.illustration)

    def passer_les_essais(self) -> None:
        verdict = self.verdict
        arrets: dict[str, list[bool]] = {essai.serie: [] for essai in self.plan.essais}
        for essai in self.plan.essais:
            a_echoue = essai.serie in verdict.fautes
            sert_a_noter = verdict.est_complet and not verdict.tient_a_la_chance(essai.serie)
            peut_s_arreter = not sert_a_noter or fait_trop_attendre(arrets[essai.serie])
            juge = self.juge(essai, illustre=not a_echoue)
            observations = Observations()
            if not (a_echoue and peut_s_arreter):
                observations = self.jouer(juge)
                arrets[essai.serie].append(observations.est_arrete)
            if METHODE in observations.fautes:  # rien d'autre ne compte
                verdict.essais, verdict.fautes = [], {METHODE: observations.fautes[METHODE]}
                return
            self.enregistrer(juge, observations)
        self.controler_les_constructions()

    def enregistrer(self, juge: EssaiEnCours, observations: Observations) -> None:
        verdict, essai = self.verdict, juge.essai
        vises = juge.criteres_vises()
        verdict.essais.append(
            EssaiJuge(essai.nom, essai.serie, essai.reponse, vises, observations.reussis)
        )
        verdict.remarques += [r for r in observations.remarques if r not in verdict.remarques]
        self.constructions |= observations.constructions
        if observations.chiffre:
            verdict.chiffres.append(observations.chiffre)
        for critere, faute in observations.fautes.items():
            verdict.fautes.setdefault(critere, faute)
            if faute.premiere_cause().code in PANNES:
                verdict.panne = faute
            if observations.contre_exemple:
                self.echecs.setdefault(critere, (essai, observations))

    def controler_les_constructions(self) -> None:
        """Ce contrôle dépend de tous les essais : il suffit qu'un seul ait vu la construction."""
        verdict = self.verdict
        a_tout_essaye = verdict.est_complet or not verdict.manques
        for construction in self.exercice.constructions:
            nom = CONSTRUCTIONS[construction]
            reussis = [STRUCTURE] if construction in self.constructions else []
            verdict.essais.append(EssaiJuge(nom, STRUCTURE, construction, [STRUCTURE], reussis))
            if a_tout_essaye and not reussis:
                verdict.fautes.setdefault(STRUCTURE, Echec("construction", construction=nom).faute)

    # Après un échec

    def passer_les_guides(self) -> None:
        """Seulement si l'élève a gardé les fonctions de l'énoncé."""
        if not self.exercice.guides or self.verdict.est_interdit:
            return
        est_arrete = any(observations.est_arrete for _, observations in self.echecs.values())
        definitions = definitions_de(ast.parse(self.script.source))
        if not est_arrete and all(nom in definitions for nom in etapes_du_chemin.FONCTIONS):
            essai = etapes_du_chemin.ESSAIS[0]._replace(serie=self.exercice.guides[0].cle)
            juge = etapes_du_chemin.EtapesDuChemin(self.exercice, essai, illustre=False)
            self.verdict.criteres[:0] = self.exercice.guides
            self.enregistrer(juge, self.jouer(juge))

    def faire_des_remarques(self) -> None:
        verdict = self.verdict
        relecture = Relecture(self.script.source)
        conseils = relecture.etourderies()
        sur_le_depart = None
        if not verdict.reussi:
            echecs = [self.echecs[cle][0] for cle in verdict.manques if cle in self.echecs]
            fonction = self.juge(echecs[0]).fonction if echecs else ""
            sur_le_depart = remarque_sur_le_depart(self.script.source, self.plan.depart, fonction)
            if self.exercice.genre == "marche":  # ailleurs, le vérificateur appelle lui-même
                conseils += relecture.fonctions_jamais_appelees()
        verdict.remarques[:0] = [
            Echec("conseil", ligne, texte=texte).faute for ligne, texte in conseils
        ]
        verdict.remarques[:0] = [sur_le_depart] if sur_le_depart else []
        del verdict.remarques[REMARQUES_MAX:]


def fait_trop_attendre(arrets: list[bool]) -> bool:
    return sum(arrets[-ARRETS_DE_SUITE:]) >= ARRETS_DE_SUITE or sum(arrets) >= ARRETS_PAR_SERIE


def voisins_de(script: Path) -> dict[str, bytes]:
    """Le script n'en est pas : s'il s'appelle queue.py, il importe ainsi le vrai module queue."""
    return {nom: octets for nom, octets in fichiers_de(script.parent).items() if nom != script.name}


def verifier(plan: PlanDEssais, fichier: Path, avec_ses_voisins: bool = True) -> Verdict:
    script = Script(fichier.name, lire_script(fichier))
    with plan.executeur(voisins_de(fichier) if avec_ses_voisins else {}) as executeur:
        return Verification(plan, script, executeur).rendre_le_verdict()
