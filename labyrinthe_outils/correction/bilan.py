"""Le bilan d'une classe : les décisions du professeur, posées sur les résultats enregistrés.

Les notes, les pages et l'écran de relecture ne montrent rien d'autre.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.correction.appariement import Place, apparier, cle_de_l_auteur, cle_du_nom
from labyrinthe_outils.correction.decisions import (
    DECISIONS,
    Decision,
    Decisions,
    ecrire_la_note,
    lire_la_note,
)
from labyrinthe_outils.correction.liste import comprendre_la_liste
from labyrinthe_outils.correction.resultats import Fichier, Resultats, Sujet
from labyrinthe_outils.correction.tableur import decimal
from labyrinthe_outils.verification.verdict import Verdict

A_EXAMINER = "à examiner"
NON_RENDU = "non rendu"
A_CHANGE = "la copie a changé depuis votre décision."
FICHIER_DONNE = "le fichier corrigé était celui d'un autre élève."


@dataclass(eq=False)
class CopieRelue:
    place: Place
    sujet: Sujet
    fichiers: list[Fichier] = field(default_factory=list)  # ceux qui peuvent compter
    fichier: Fichier | None = None  # celui qui compte ; aucun si rien n'est rendu
    probleme: str = ""  # ce qui a empêché de proposer une note
    decision: Decision = Decision()
    note_decidee: float | str | None = None  # un texte pour une annotation, comme « Abs »
    a_change: bool = False  # depuis la décision
    alertes: list[str] = field(default_factory=list)  # pour le seul professeur

    @property
    def verdict_du_fichier(self) -> Verdict | None:
        return self.fichier.verdict if self.fichier else None

    @property
    def verdict(self) -> Verdict | None:
        """Une copie à examiner n'en a pas, même si son fichier a été essayé."""
        return None if self.probleme else self.verdict_du_fichier

    @property
    def fichier_est_douteux(self) -> bool:
        """On ne sait pas si c'est le bon, ni même s'il est à cet élève."""
        return self.fichier is not None and self.probleme not in ("", self.fichier.doute)

    @property
    def echec(self) -> str:
        """Le même pour deux copies qui échouent de la même façon."""
        return self.fichier.echec if self.fichier and not self.fichier_est_douteux else ""

    @property
    def note_proposee(self) -> float | None:
        return self.fichier.note if self.fichier and not self.probleme else None

    @property
    def note(self) -> float | None:
        if isinstance(self.note_decidee, str):
            return None
        return self.note_proposee if self.note_decidee is None else self.note_decidee

    @property
    def note_ecrite(self) -> str:
        """Sa note ou son annotation ; rien si elle attend encore l'une ou l'autre."""
        return ecrire_la_note(self.note_decidee) or decimal(self.note_proposee)

    @property
    def note_a_rendre(self) -> str:
        """La note proposée ne part pas à la place d'une note illisible du professeur."""
        return ecrire_la_note(self.note_decidee) if self.decision.note else self.note_ecrite

    @property
    def empreinte(self) -> str:
        return self.fichier.empreinte if self.fichier else "aucune"

    @property
    def a_un_programme(self) -> bool:
        return self.fichier is not None and self.fichier.source is not None

    @property
    def est_a_examiner(self) -> bool:
        return bool(self.alertes) or (self.fichier is not None and not self.note_ecrite)

    @property
    def resultat(self) -> str:
        if self.fichier is None:
            return NON_RENDU
        if self.verdict is None:
            return "examiné" if self.note_ecrite else A_EXAMINER
        return "réussi" if self.verdict.reussi else "non réussi"


@dataclass(eq=False)
class Ligne:
    place: Place
    copies: list[CopieRelue]  # une par sujet

    @property
    def moyenne(self) -> float | None:
        return moyenne(self.copies)

    @property
    def note_a_rendre(self) -> str:
        """La moyenne ne part que s'il ne lui manque aucune note ; à défaut, une annotation."""
        notes = [copie.note_a_rendre for copie in self.copies]
        return (decimal(self.moyenne) or notes[0]) if all(notes) else ""


def moyenne(copies: Iterable[CopieRelue]) -> float | None:
    notes = [copie.note for copie in copies if copie.note is not None]
    return mean(notes) if notes else None


def cle_de_la_decision(decision: Decision) -> str:
    return ";".join([decision.eleve, decision.exercice, decision.note])


def designe(texte: str, sujet: Sujet) -> bool:
    """Vrai si ce texte est le numéro de cet exercice, son dossier ou son titre."""
    numero = re.fullmatch(r"(?:exercice\s*)?([0-9]+)(?:[.,]0+)?", texte, re.IGNORECASE)
    if numero and int(numero[1]) == sujet.numero:
        return True
    dossier = re.split(r"[/\\]", texte.rstrip("/\\"))[-1]
    return dossier.casefold() == sujet.dossier.casefold() or texte == sujet.titre


class Bilan:
    def __init__(self, resultats: Resultats, decisions: Decisions) -> None:
        self.resultats = resultats
        self.sujets = resultats.sujets
        self.liste = comprendre_la_liste(resultats.liste)
        self.places = apparier(self.liste.inscrits, resultats.auteurs)
        self.fichiers = {
            (rang, fichier.chemin): fichier
            for auteur in resultats.auteurs
            for rang, depot in enumerate(auteur.depots)
            for fichier in depot.fichiers
        }
        self.notes_gardees: Path | None = None  # les anciennes, s'il a fallu les mettre de côté
        self.appliquer(decisions)

    @property
    def copies(self) -> list[CopieRelue]:
        return [copie for ligne in self.lignes for copie in ligne.copies]

    def copies_du_sujet(self, rang: int) -> list[CopieRelue]:
        return [ligne.copies[rang] for ligne in self.lignes]

    def precision(self, copie: CopieRelue) -> str:
        """À écrire après le nom de son élève, s'il y a plusieurs exercices."""
        return f" ({copie.sujet.titre_court})" if len(self.sujets) > 1 else ""

    def est_hors_liste(self, place: Place) -> bool:
        return bool(self.liste.inscrits) and place.inscrit is None

    def appliquer(self, decisions: Decisions) -> None:
        self.decisions = decisions
        self.remarques: list[str] = []  # sur les rangées du fichier des décisions
        self.lignes: list[Ligne] = []
        self.par_nom: dict[str, Ligne] = {}
        self.par_cle: dict[str, list[Ligne]] = defaultdict(list)
        for place in self.places:
            self.ajouter(place)
        for decision in decisions:
            if not decision.est_vide:
                self.attribuer(decision)
        self.choisir_les_fichiers()
        for copie in self.copies:
            self.suivre_la_decision(copie)
        self.signaler_les_inconnus()

    def ajouter(self, place: Place) -> Ligne:
        ligne = Ligne(place, [CopieRelue(place, sujet) for sujet in self.sujets])
        self.lignes.append(ligne)
        self.par_nom[place.nom.casefold()] = ligne
        cles = {cle_du_nom(place.nom)}
        if place.auteur:
            for copie, depot in zip(ligne.copies, place.auteur.depots):
                copie.fichiers, copie.fichier = list(depot.fichiers), depot.fichiers[0]
                copie.probleme = depot.probleme
            cles |= {cle_du_nom(place.auteur.nom), cle_de_l_auteur(place.auteur)}
        for cle in cles:
            self.par_cle[cle].append(ligne)
        return ligne

    def remarquer(self, decision: Decision, remarque: str) -> str:
        self.remarques.append(f"{DECISIONS}, ligne {decision.ligne} : {remarque}")
        return self.remarques[-1]

    def lignes_nommees(self, decision: Decision, rang: int) -> list[Ligne]:
        """Un nom change quand arrive une liste, ou un homonyme : l'empreinte les départage."""
        if decision.eleve.casefold() in self.par_nom:
            return [self.par_nom[decision.eleve.casefold()]]
        lignes = self.par_cle[cle_du_nom(decision.eleve)]
        vue = self.empreinte_vue(decision)
        return [ligne for ligne in lignes if ligne.copies[rang].empreinte == vue] or lignes

    def empreinte_vue(self, decision: Decision) -> str:
        vues = self.resultats.copies_vues
        return decision.empreinte or vues.get(cle_de_la_decision(decision), "")

    def attribuer(self, decision: Decision) -> None:
        rangs = [
            rang
            for rang, sujet in enumerate(self.sujets)
            if not decision.exercice or designe(decision.exercice, sujet)
        ]
        if decision.deborde:
            self.remarquer(decision, "elle a plus de cellules qu'il n'y a de titres.")
            return
        if len(rangs) != 1:
            self.remarquer(decision, f"« {decision.exercice} » ne désigne aucun des exercices.")
            return
        lignes = self.lignes_nommees(decision, rangs[0])
        recoit_un_fichier = (rangs[0], decision.fichier) in self.fichiers
        if not lignes and decision.eleve and recoit_un_fichier and not self.liste.inscrits:
            lignes = [self.ajouter(Place(decision.eleve))]
        if len(lignes) != 1:
            qui = "désigne plusieurs élèves" if lignes else "ne désigne aucun élève"
            self.remarquer(decision, f"« {decision.eleve} » {qui}.")
            return
        copie = lignes[0].copies[rangs[0]]
        if copie.decision.ligne:
            self.remarquer(copie.decision, f"la ligne {decision.ligne} la remplace.")
        copie.decision = decision

    def choisir_les_fichiers(self) -> None:
        """Un fichier donné à un élève quitte celui qui l'a rendu, sauf si c'est un groupe."""
        donnes = set()
        choisies = set()
        for ligne in self.lignes:
            for rang, copie in enumerate(ligne.copies):
                choix = copie.decision.fichier  # son nom suffit pour l'un des siens
                les_siens = {fichier.nom: fichier for fichier in copie.fichiers}
                fichier = self.fichiers.get((rang, choix)) or les_siens.get(choix)
                if fichier:
                    choisies.add(copie)
                    copie.fichier, copie.probleme = fichier, fichier.doute
                    if fichier not in copie.fichiers:
                        copie.fichiers.append(fichier)
                        donnes.add(fichier.chemin)
                elif choix:
                    absent = f"{choix} n'est pas parmi les copies."
                    copie.alertes.append(self.remarquer(copie.decision, absent))
        for ligne in list(self.lignes):
            depossedees = [
                copie
                for copie in ligne.copies
                if copie not in choisies and any(f.chemin in donnes for f in copie.fichiers)
            ]
            if depossedees and not ligne.place.est_en_groupe:
                for copie in depossedees:
                    self.reprendre(copie, donnes)
                if not ligne.place.inscrit and not any(map(a_un_contenu, ligne.copies)):
                    self.lignes.remove(ligne)

    def reprendre(self, copie: CopieRelue, donnes: set[str]) -> None:
        """Hors de la liste, donner le fichier noté dit de qui est tout le rendu."""
        copie.fichiers = [fichier for fichier in copie.fichiers if fichier.chemin not in donnes]
        if copie.fichier in copie.fichiers:
            return
        if self.est_hors_liste(copie.place) and not copie.probleme:
            copie.fichiers = []
        copie.fichier = next(iter(copie.fichiers), None)
        copie.probleme = (copie.probleme or FICHIER_DONNE) if copie.fichier else ""

    def suivre_la_decision(self, copie: CopieRelue) -> None:
        try:
            copie.note_decidee = lire_la_note(copie.decision.note)
        except ErreurLabyrinthe as erreur:
            copie.alertes.append(self.remarquer(copie.decision, erreur.args[0]))
        copie.a_change = self.empreinte_vue(copie.decision) not in ("", copie.empreinte)
        if copie.a_change:
            copie.alertes.append(A_CHANGE)

    def signaler_les_inconnus(self) -> None:
        """Tant que le professeur n'a ni donné leur fichier, ni décidé de leur note."""
        for copie in self.copies:
            if not self.est_hors_liste(copie.place) or not copie.fichier or copie.decision.note:
                continue
            rang = self.sujets.index(copie.sujet)
            possibles = [self.par_nom[nom.casefold()].copies[rang] for nom in copie.place.proches]
            possibles = [autre for autre in possibles if not autre.fichier]
            noms = " ou ".join(autre.place.nom for autre in possibles)
            question = f" Est-ce {noms} ?" if noms else ""
            copie.alertes.append(f"ce nom n'est pas reconnu dans la liste.{question}")
            for autre in possibles:
                if not autre.decision.note:
                    autre.alertes.append(f"la copie « {copie.place.nom} » est-elle la sienne ?")

    def copies_vues(self) -> dict[str, str]:
        """À garder pour la correction suivante : voir Resultats."""
        return {
            cle_de_la_decision(copie.decision): self.empreinte_vue(copie.decision)
            or copie.empreinte
            for copie in self.copies
            if copie.decision.ligne and not copie.decision.empreinte
        }


def a_un_contenu(copie: CopieRelue) -> bool:
    return not copie.decision.est_vide or any(f.source is not None for f in copie.fichiers)
