"""Le suivi des lignes : un relevé après chaque ligne du programme

Python prévient une seule fonction de chaque ligne qu'il exécute : celle de sys.settrace(). Un
débogueur passe donc avant nous. Les lignes sont rangées à côté des événements, sans en être :
elles ne comptent dans aucune limite, et ne prennent rien au crédit des commandes.
"""

from __future__ import annotations

import sys
from contextlib import contextmanager
from time import perf_counter
from typing import TYPE_CHECKING, Any

from source.base.cadres import FICHIER_DU_MODULE, pile_d_appels
from source.base.lieux import Lieu
from source.parcours.parcours import Parcours
from source.rejeu.transport import VITESSE_MAX
from source.variables.budget import CREDIT_DE_DEPART, CREDIT_PAR_SECONDE, Budget
from source.variables.releves import (
    PROGRAMME,
    Releveur,
    cadres_en_cours,
    est_a_relever,
    est_une_fonction,
)

if TYPE_CHECKING:
    from collections.abc import Iterator
    from types import FrameType

PRIX_A_TOUTE_VITESSE = 16  # après speed(100), une ligne coûte d'autant plus : on est pressé
RECHARGE_DES_LIGNES = 4  # elles sont plus nombreuses que les commandes : leur crédit revient vite
PART_POUR_REPRENDRE = 0.1  # de leur crédit : reprendre pour deux ou trois lignes ne servirait pas
TRAVAIL_PAR_TOUR = 400  # celui d'une boucle écrite sur une ligne, qui ne fait qu'un relevé
TRAVAIL_PAR_CASE = 100  # le suivi ralentit aussi nos calculs : un géant commence à découvert
ATTENTE_NOTABLE = 0.005  # en secondes
PART_DE_LA_PILE = 1 / 3  # plus bas, nos appels risqueraient d'avancer une RecursionError


def ne_rien_suivre(*_: object) -> None:
    """Pour un hôte qui a besoin de sys.settrace(), mais laisse les lignes à qui les veut."""


def suivi_en_cours() -> SuiviDesLignes | None:
    suivi = getattr(sys.gettrace(), "__self__", None)
    return suivi if isinstance(suivi, SuiviDesLignes) else None


def cesser_de_suivre_les_lignes() -> None:
    suivi = suivi_en_cours()
    if suivi:
        suivi.arreter()


@contextmanager
def sans_suivre_les_lignes() -> Iterator[None]:
    """Le temps de dessiner : même le code que l'on ne suit pas serait ralenti."""
    suivi = suivi_en_cours()
    if suivi:
        sys.settrace(None)
    try:
        yield
    finally:
        if suivi and sys.gettrace() is None:
            sys.settrace(suivi.a_l_appel)


def lieu_du_cadre(cadre: FrameType) -> Lieu:
    return Lieu(cadre.f_code.co_filename, cadre.f_lineno or 0)


def est_a_suivre(cadre: FrameType) -> bool:
    """Ni une lambda, ni le corps d'une classe, ni ce qu'on a tapé dans une console."""
    nom = cadre.f_code.co_name
    est_nommee = est_une_fonction(cadre) and not nom.startswith("<")
    if not (est_nommee or nom == PROGRAMME) or not est_a_relever(cadre):
        return False
    return not lieu_du_cadre(cadre).dans_la_console


class SuiviDesLignes:
    """Une ligne est relevée quand elle s'achève, ou quand elle appelle une fonction de l'élève."""

    def __init__(self, parcours: Parcours, releveur: Releveur) -> None:
        self.parcours = parcours
        self.journal = parcours.journal
        self.releveur = releveur
        self.budget = Budget(CREDIT_DE_DEPART, RECHARGE_DES_LIGNES * CREDIT_PAR_SECONDE)
        grille = parcours.grille
        self.budget.depenser(TRAVAIL_PAR_CASE * grille.nb_lignes * grille.nb_colonnes)
        self.regler_vitesse(self.journal.vitesses.get(0, 0))
        self.ligne = self.journal.origine  # celle qui s'exécute
        self.deja_vue = False  # elle a appelé une commande, qui l'a montrée
        self.interrompue = False  # par une erreur, qui remonte d'appel en appel
        self.premier_cadre = 0  # son id() : le garder retiendrait ses variables
        self.traceur_de_l_hote: Any = None

    def regler_vitesse(self, vitesse: float) -> None:
        self.prix = PRIX_A_TOUTE_VITESSE if vitesse == VITESSE_MAX else 1

    @property
    def est_actif(self) -> bool:
        return sys.gettrace() == self.a_l_appel

    def apres_une_commande(self, cadres: list[FrameType]) -> None:
        """Elle vient d'être relevée. C'est l'occasion de commencer, ou de reprendre."""
        if self.est_actif:
            self.budget.depenser(self.prix * self.releveur.travail)
        elif self.budget.solde() > PART_POUR_REPRENDRE * self.budget.plafond:
            self.commencer(cadres)
        else:
            return
        if self.est_actif and self.peut_continuer(cadres):
            self.deja_vue = True
            self.journal.lignes[len(self.journal)] = []

    def commencer(self, cadres: list[FrameType]) -> None:
        suivis = list(filter(est_a_suivre, cadres))
        if suivis and sys.gettrace() in (None, ne_rien_suivre):
            self.traceur_de_l_hote = sys.gettrace()
            self.ligne = lieu_du_cadre(suivis[0])
            self.interrompue = False
            self.premier_cadre = id(suivis[-1])
            for cadre in suivis:
                cadre.f_trace = self.a_la_ligne
            sys.settrace(self.a_l_appel)

    def arreter(self) -> None:
        if self.est_actif:
            sys.settrace(self.traceur_de_l_hote)
        for cadre in pile_d_appels(sys._getframe()):
            if cadre.f_trace == self.a_la_ligne:
                cadre.f_trace = None

    def peut_continuer(self, cadres: list[FrameType]) -> bool:
        if self.budget.solde() > 0 and len(cadres) < PART_DE_LA_PILE * sys.getrecursionlimit():
            return True
        self.arreter()
        return False

    # Ce qu'appelle Python

    def a_l_appel(self, cadre: FrameType, evenement: str, detail: object) -> Any:
        if cadre.f_code.co_filename == FICHIER_DU_MODULE:  # le cas le plus fréquent
            return None
        if not est_une_fonction(cadre) or not est_a_suivre(cadre):
            return None
        self.achever_la_ligne(cadre, cadres_en_cours(cadre.f_back))
        self.ligne = lieu_du_cadre(cadre)  # celle du def, où l'on verra les arguments
        return self.a_la_ligne if self.est_actif else None

    def a_la_ligne(self, cadre: FrameType, evenement: str, detail: object) -> None:
        if not self.est_actif:  # un débogueur a pris notre place
            return
        if evenement == "exception":
            self.interrompue = True
        elif evenement == "return":
            self.au_retour(cadre)
        elif lieu_du_cadre(cadre) != self.ligne:
            self.interrompue = False
            self.achever_la_ligne(cadre, cadres_en_cours(cadre))
            self.ligne = lieu_du_cadre(cadre)
        else:
            self.budget.depenser(self.prix * TRAVAIL_PAR_TOUR)
            self.peut_continuer([])

    def au_retour(self, cadre: FrameType) -> None:
        if not self.interrompue:
            self.achever_la_ligne(cadre, cadres_en_cours(cadre))
        appelant = next(filter(est_a_suivre, pile_d_appels(cadre.f_back)), None)
        if appelant and id(cadre) != self.premier_cadre:
            self.ligne = lieu_du_cadre(appelant)
        else:
            self.arreter()

    def prevenir_les_vues(self) -> None:
        debut = perf_counter()
        for vue in self.parcours.vues:
            vue.montrer_la_ligne()
        if self.prix > 1 and perf_counter() - debut > ATTENTE_NOTABLE:
            self.budget.depenser((1 - self.prix) * self.releveur.travail)  # rien ne pressait

    def achever_la_ligne(self, suivi: FrameType, cadres: list[FrameType]) -> None:
        """Une commande a déjà montré sa ligne : on n'y revient que si une variable a changé."""
        if not cadres or not self.peut_continuer(cadres):
            return
        try:
            precedent = self.releveur.dernier
            releve = self.releveur.relever(cadres, self.ligne)
            self.budget.depenser(self.prix * self.releveur.travail)
            if not (self.deja_vue and precedent and releve.a_les_valeurs_de(precedent)):
                self.journal.lignes.setdefault(releve.rang, []).append(releve)
                self.prevenir_les_vues()
            self.deja_vue = False
        except BaseException:  # Ctrl+C, ou la fenêtre qu'on ferme
            self.arreter()
            raise
        finally:
            if est_une_fonction(suivi):
                # Avant 3.13, Python va recopier f_locals, que le relevé a vidé, dans les variables
                # de la fonction. Le lire suffit à le remplir de nouveau.
                suivi.f_locals  # noqa: B018
