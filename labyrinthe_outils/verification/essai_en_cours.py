"""Un essai en cours : ses contrôles, dans l'ordre, et ce que tous les genres ont en commun.

Un contrôle est une méthode, qui lève Echec. Il n'a lieu que si ceux dont il dépend ont réussi.
"""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, field
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from labyrinthe import Labyrinthe
from labyrinthe_outils.commun.porte import Etat, tourne_en_rond
from labyrinthe_outils.execution.conditions import Conditions
from labyrinthe_outils.execution.dossier_jetable import DossierJetable
from labyrinthe_outils.execution.garde_fous import Arret, Saisie, TropLent
from labyrinthe_outils.execution.preuve_de_boucle import APPELS_RECENTS
from labyrinthe_outils.execution.programme import Appel, Incident, Programme, Resultat
from labyrinthe_outils.execution.releve import FICHIER
from labyrinthe_outils.exercice.modele import METHODE, Exercice
from labyrinthe_outils.verification.essais import Essai, Script, Tirage
from labyrinthe_outils.verification.fautes import Echec, Faute, echec_de
from labyrinthe_outils.verification.juges.parcours import trajet
from labyrinthe_outils.verification.verdict import Chiffre, ContreExemple

CARTE = (
    "plus_court_chemin",
    "voisins",
    "est_mur",
    "cout",
    "texte",
    "grille",
    "arrivees",
    "cailloux",
    "cles",
    "portes",
    FICHIER,
)
COMPARAISONS_PROBANTES = 7  # la chance en gagne autant de suite moins d'une fois sur 10 000
CONTRE_EXEMPLE = "contre_exemple"
PRECEDENT = "contre_exemple_avant"  # le labyrinthe du premier appel, quand le second échoue


class Controle(NamedTuple):
    critere: str
    juger: Callable[[], None]
    apres: Sequence[Callable[[], None]] = ()
    a_lieu: bool = True  # dans cet essai


@dataclass
class Observations:
    """Ce qui revient d'un essai."""

    reussis: list[str] = field(default_factory=list)
    fautes: dict[str, Faute] = field(default_factory=dict)  # par critère
    remarques: list[Faute] = field(default_factory=list)
    constructions: set[str] = field(default_factory=set)
    est_arrete: bool = False  # par une de nos limites
    passages: int = 0  # ce qu'il a coûté
    chiffre: Chiffre | None = None
    contre_exemple: ContreExemple | None = None


@lru_cache(maxsize=2)  # il ne change pas, et sert à plusieurs essais de suite
def labyrinthe_de(texte: str) -> Labyrinthe:
    return Labyrinthe(texte)


@lru_cache(maxsize=2)
def programme_de(
    script: Script, interdits: tuple[str, ...], dossier: DossierJetable, est_borne: bool = False
) -> Programme:
    fichier = dossier.travail / Path(script.nom).name
    return Programme(script.source, str(fichier), interdits, dossier.temporaire, est_borne)


def est_un_membre(nom: str) -> bool:
    return nom in vars(Labyrinthe) and nom != "lire"


def est_arrete(resultat: Resultat) -> bool:
    """Un input() sans fin ne compte pas : il est vite interrompu, et toujours au même endroit."""
    return isinstance(resultat.erreur, Arret) and not isinstance(resultat.erreur, Saisie)


class EssaiEnCours(ABC):
    """Il est créé par le vérificateur, et jouer() s'exécute chez l'exécuteur."""

    fonction = ""  # celle que l'on appelle, sauf si l'on lance tout le script

    # Ceux-ci n'existent que chez l'exécuteur, une fois jouer() commencé.
    dossier: DossierJetable
    programme: Programme
    resultat: Resultat

    def __init__(
        self, exercice: Exercice, essai: Essai, illustre: bool = True, passages: float = math.inf
    ) -> None:
        self.exercice = exercice
        self.essai = essai
        self.illustre = illustre  # un échec doit-il laisser son contre-exemple ?
        self.passages = passages
        self.observations = Observations()
        self.illustration = ContreExemple(essai.nom, essai.texte)

    @property
    def laby(self) -> Labyrinthe:
        return labyrinthe_de(self.essai.texte)

    # Pour un genre en images, qui n'a pas de labyrinthes en texte

    @classmethod
    def essais_fournis(cls, exercice: Exercice) -> list[Essai]:
        raise NotImplementedError

    @classmethod
    def essai_de(cls, tirage: Tirage) -> Essai:
        raise NotImplementedError

    # La liste des contrôles

    @abstractmethod
    def controles_du_genre(self) -> list[Controle]:
        """Ceux qui s'ajoutent aux contrôles communs."""

    def controles(self) -> list[Controle]:
        """Un critère que l'exercice n'a pas n'est pas contrôlé."""
        serie = self.essai.serie
        tous = [
            Controle(METHODE, self.methode),
            Controle(serie, self.reponse),
            *self.controles_du_genre(),
            # En dernier, car s'il échoue, son résultat remplace celui de l'essai.
            Controle(serie, self.second_appel, [self.reponse], bool(self.essai.precedent)),
        ]
        cles = {critere.cle for critere in self.exercice.criteres}
        return [controle for controle in tous if controle.a_lieu and controle.critere in cles]

    def criteres_vises(self) -> list[str]:
        return list(dict.fromkeys(controle.critere for controle in self.controles()))

    def jouer(self, script: Script, dossier: DossierJetable) -> Observations:
        self.installer(script, dossier)
        passages_d_avant = self.programme.passages
        self.resultat = self.executer([self.essai])
        self.relever(self.resultat)
        observations = self.observations
        reussis: list[Callable[[], None]] = []
        manques = set()
        for critere, juger, apres, _ in self.controles():
            try:
                if all(controle in reussis for controle in apres):
                    juger()
                    reussis.append(juger)
                    continue
            except Echec as echec:
                observations.fautes.setdefault(critere, echec.faute)
            manques.add(critere)
        if self.essai.serie in manques:  # se passer de la carte pour échouer ne rapporte rien
            manques.add(METHODE)
        observations.reussis = [cle for cle in self.criteres_vises() if cle not in manques]
        observations.passages = self.programme.passages - passages_d_avant
        a_illustrer = (c.exige and c.cle in observations.fautes for c in self.exercice.criteres)
        if self.illustre and any(a_illustrer):
            self.illustrer()
            observations.contre_exemple = self.illustration
        return observations

    # Lancer le programme

    def installer(self, script: Script, dossier: DossierJetable) -> None:
        fonctions = tuple(nom for nom in self.exercice.interdits if not est_un_membre(nom))
        self.programme = programme_de(script, fonctions, dossier, self.passages < math.inf)
        self.dossier = dossier

    def conditions(self) -> Conditions:
        return Conditions(
            secondes=self.essai.secondes,
            passages=self.passages,
            membres=tuple(filter(est_un_membre, self.defendus())),
            constructions=self.exercice.constructions,
        )

    def executer(self, essais: Sequence[Essai], **conditions: Any) -> Resultat:
        """Fait les appels de ces essais à la suite, dans un dossier et un programme neufs."""
        self.dossier.remettre_a_neuf()
        appels = [self.appel(essai) for essai in essais]
        return self.programme.appeler(
            self.fonction, appels, self.conditions()._replace(**conditions)
        )

    def appel(self, essai: Essai) -> Appel:
        """Pour un genre qui juge une fonction."""
        raise NotImplementedError

    def relever(self, resultat: Resultat) -> None:
        self.observations.constructions = resultat.releve.constructions
        self.observations.est_arrete = est_arrete(resultat)
        self.illustration.affichage = resultat.affichage
        for ligne in resultat.essais_ignores:
            self.remarquer("essai_ignore", ligne)
        for incident in resultat.instructions_ignorees:
            self.observations.remarques.append(echec_de(incident, "instruction_ignoree").faute)
        if resultat.saisies and isinstance(resultat.erreur, Exception):
            self.remarquer("saisie")

    def remarquer(self, code: str, ligne: int = 0) -> None:
        self.observations.remarques.append(Faute(code, ligne))

    def chiffrer(self, mesure: str, valeur: int, meilleure: int) -> None:
        self.observations.chiffre = Chiffre(self.essai.nom, mesure, valeur, meilleure)

    def chiffrer_la_marche(self, etat: Etat) -> None:
        meilleur = etat.grille.meilleur_chemin()[1:]
        if etat.grille.terrain_lent:
            self.chiffrer("cout", etat.cout, sum(map(etat.grille.cout, meilleur)))
        else:
            self.chiffrer("pas", etat.pas, len(meilleur))

    def exiger_qu_il_finisse(self, resultat: Resultat) -> None:
        if resultat.incident:
            raise self.echec_de(resultat.incident)
        if resultat.est_introuvable:
            raise Echec("introuvable", fonction=self.fonction)

    def echec_de(self, incident: Incident) -> Echec:
        return echec_de(incident)

    def va_au_hasard(self) -> bool:
        """Vrai si le marcheur ne se répète pas, et que d'autres tirages le font partir ailleurs."""
        journaux = self.resultat.journaux
        if not journaux or tourne_en_rond(journaux[-1]):
            return False
        autre = self.executer([self.essai], graine=1, commandes=APPELS_RECENTS)
        return any(un != deux for un, deux in zip(trajet(autre.journaux), trajet(journaux)))

    # Les contrôles communs

    def defendus(self) -> tuple[str, ...]:
        """Les emprunts dont le résultat ne doit pas dépendre."""
        return self.exercice.interdits

    def effet(self, resultat: Resultat) -> object:
        """Ce qui doit rester pareil quand un emprunt reçoit un leurre."""
        return resultat.valeur

    def depend_de(self, emprunt: str) -> bool:
        """Deux témoins, sans leurre, montrent ce que changent déjà l'indulgence et l'heure."""
        sans_leurre = partial(self.executer, [self.essai], indulgent=True)
        avec_un_leurre = partial(sans_leurre, leurres=frozenset([emprunt]))
        leurre = avec_un_leurre()
        if isinstance(leurre.erreur, TropLent) or self.effet(leurre) == self.effet(self.resultat):
            return False
        temoin = self.effet(sans_leurre())
        if temoin == self.effet(sans_leurre()):
            return temoin != self.effet(leurre)
        return all(  # il ne fait jamais deux fois pareil : on ne peut comparer que ses réussites
            self.convient(sans_leurre()) and not self.convient(avec_un_leurre())
            for _ in range(COMPARAISONS_PROBANTES)
        )

    def convient(self, resultat: Resultat) -> bool:
        """Le contrôle sans rien en retenir."""
        brouillon = copy(self)
        brouillon.resultat = resultat
        brouillon.observations = Observations()
        brouillon.illustration = ContreExemple(self.essai.nom)
        try:
            brouillon.controler(resultat)
        except Echec:
            return False
        return True

    def methode(self) -> None:
        for nom, emprunt in self.resultat.releve.emprunts.items():
            if nom in self.defendus() and not self.observations.est_arrete:
                if self.depend_de(nom):
                    est_la_carte = nom not in self.exercice.interdits and FICHIER in self.defendus()
                    code = "carte" if est_la_carte else "interdit"
                    raise Echec(code, emprunt.ligne, emprunt=emprunt.ecriture)

    @abstractmethod
    def controler(self, resultat: Resultat) -> None:
        """Lève Echec si ce résultat ne répond pas à l'essai."""

    def reponse(self) -> None:
        self.controler(self.resultat)

    def second_appel(self) -> None:
        """Si c'est le premier appel qui échoue, son propre essai le dira."""
        assert self.essai.precedent
        resultat = self.executer([self.essai.precedent, self.essai])
        try:
            if resultat.appels_finis:
                self.controler(resultat)
        except Echec as echec:
            self.resultat = resultat
            self.observations.est_arrete = est_arrete(resultat)
            self.ajouter_au_rejeu(self.essai.precedent, PRECEDENT)
            raise self.echec_du_second_appel(echec) from None

    def echec_du_second_appel(self, echec: Echec) -> Echec:
        return Echec("second_appel", cause=echec.faute)

    # Le contre-exemple

    def illustrer(self) -> None:
        self.ajouter_au_rejeu(self.essai, CONTRE_EXEMPLE)

    @abstractmethod
    def ajouter_au_rejeu(self, essai: Essai, nom: str) -> None:
        """Ajoute à l'illustration le fichier de cet essai, sous ce nom, et son appel."""
