"""Le verdict : des données, qui s'écrivent en JSON. Le français vient à la fin."""

import json
from dataclasses import dataclass, field
from typing import Dict, List, NamedTuple, Optional, Tuple

from labyrinthe_outils.commun.donnees import aplatir, refaire
from labyrinthe_outils.exercice.modele import METHODE, Critere
from labyrinthe_outils.verification.fautes import Faute

Cases = List[Tuple[int, int]]


class EssaiJuge(NamedTuple):
    """Un critère visé mais pas réussi est manqué, ou n'a pas pu être jugé."""

    nom: str
    serie: str
    reponse: str  # la même pour deux essais que réussirait une même réponse écrite d'avance
    vises: List[str]
    reussis: List[str]


class Chiffre(NamedTuple):
    """Ce que fait l'élève dans un labyrinthe fourni, à côté de ce qu'on peut faire de mieux."""

    essai: str
    mesure: str
    valeur: int
    meilleure: int


@dataclass
class ContreExemple:
    """De quoi montrer un essai manqué, et le rejouer."""

    nom: str
    texte: str = ""  # son labyrinthe
    critere: str = ""
    est_le_plus_petit: bool = False  # on en a cherché d'autres
    trace: Cases = field(default_factory=list)  # les cases foulées, ou marquées
    meilleure_trace: Cases = field(default_factory=list)  # si la sienne coûte trop
    journal: str = ""  # celui du parcours, en JSON
    affichage: str = ""  # le début de ce qu'a affiché le programme
    fichiers: Dict[str, str] = field(default_factory=dict)  # à enregistrer ; un .png en base 64
    rejeu: List[str] = field(default_factory=list)  # ses appels ; aucun s'il lance tout le script


class Retouche(NamedTuple):
    """Une petite modification, après laquelle le script réussit."""

    ligne: int
    avant: str
    apres: str  # plusieurs lignes si elle en ajoute une, aucune si elle l'efface
    note: float  # ce que les essais donnent au script retouché


@dataclass
class Verdict:
    exercice: str  # son intitulé
    script: str
    criteres: List[Critere]
    suivant: str = ""
    essais: List[EssaiJuge] = field(default_factory=list)
    est_complet: bool = False  # sinon, chaque série s'est arrêtée à son premier échec
    fautes: Dict[str, Faute] = field(default_factory=dict)  # une par critère manqué
    remarques: List[Faute] = field(default_factory=list)
    chiffres: List[Chiffre] = field(default_factory=list)
    contre_exemple: Optional[ContreExemple] = None
    retouche: Optional[Retouche] = None
    panne: Optional[Faute] = None  # un essai a peut-être été manqué à cause de la machine

    DERIVES = ("reussi", "faute")

    def en_json(self) -> str:
        return json.dumps(aplatir(self))

    @staticmethod
    def depuis_json(texte: str) -> "Verdict":
        verdict: Verdict = refaire(Verdict, json.loads(texte))
        return verdict

    def score(self, cle: str) -> Tuple[int, int]:
        """Le nombre d'essais où ce critère est réussi, et le nombre de ceux qui le visent."""
        vises = [essai for essai in self.essais if cle in essai.vises]
        return sum(cle in essai.reussis for essai in vises), len(vises)

    def rempli(self, cle: str) -> Optional[bool]:
        """None si aucun essai ne l'a pris en faute, mais que certains n'ont pas pu le juger."""
        if cle in self.fautes:
            return False
        reussis, total = self.score(cle)
        return True if 0 < reussis == total else None

    def tient_a_la_chance(self, cle: str) -> bool:
        """Si le marcheur erre au hasard, les essais qu'il réussit ne prouvent rien."""
        return cle in self.fautes and self.fautes[cle].premiere_cause().code == "au_hasard"

    @property
    def reussi(self) -> bool:
        return all(self.rempli(critere.cle) for critere in self.criteres if critere.exige)

    @property
    def manques(self) -> List[str]:
        """Les critères pris en faute qui empêchent de réussir l'exercice, dans leur ordre."""
        return [c.cle for c in self.criteres if c.exige and c.cle in self.fautes]

    @property
    def faute(self) -> Optional[Faute]:
        """Celle à montrer quand il n'y a de place que pour une seule."""
        if self.contre_exemple:
            return self.fautes[self.contre_exemple.critere]
        return self.fautes[self.manques[0]] if self.manques else None

    @property
    def est_le_depart(self) -> bool:
        return any(remarque.code == "depart" for remarque in self.remarques)

    @property
    def est_interdit(self) -> bool:
        return METHODE in self.fautes
