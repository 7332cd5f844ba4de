"""Trop d'appels récursifs : une récursion sans fin, ou un labyrinthe trop profond ?"""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, Any

from source.base.lieux import Lieu
from source.base.messages import citer, en_chiffres
from source.carte.symboles import Case
from source.conseils.enquete import Enquete, constate, remedie
from source.conseils.erreurs_de_types import commande_remplacee
from source.conseils.valeurs import TYPES_SIMPLES, est_simple
from source.parcours.boucles import tourne_en_rond
from source.parcours.evenements import EFFETS, QUESTIONS

if TYPE_CHECKING:
    from collections.abc import Sequence
    from types import FrameType

APPELS_D_UNE_RECURSION = 20  # en deçà, ce n'est pas une fonction de l'élève qui s'emballe
APPELS_PAR_CASE = 8  # un marcheur qui progresse découvre une case tous les quelques appels
ECART_ENTRE_VOISINES = 2  # un générateur saute par-dessus les murs


class Recursion:
    """Les appels de la fonction qui occupe le plus la pile."""

    def __init__(self, enquete: Enquete) -> None:
        codes = Counter(etape.tb_frame.f_code for etape in enquete.etapes)
        nommes = [code for code, _ in codes.most_common() if not code.co_name.startswith("<")]
        self.etapes = [etape for etape in enquete.etapes if [etape.tb_frame.f_code] == nommes[:1]]
        self.nom = nommes[0].co_name if nommes else ""
        self.est_une_methode = bool(nommes) and nommes[0].co_varnames[:1] == ("self",)
        self.a_des_parametres = bool(nommes) and nommes[0].co_argcount > self.est_une_methode
        self.appels = [arguments_simples(etape.tb_frame) for etape in self.etapes]
        self.parcours = vars(enquete.erreur).get("parcours")  # noté par le décorateur des commandes

    def tourne_en_rond(self) -> bool:
        return self.parcours is not None and tourne_en_rond(self.parcours.journal)

    def progresse(self) -> bool:
        """Vrai si elle ne cesse de découvrir des cases."""
        if self.parcours and not self.tourne_en_rond():
            foulees = {evenement.case for evenement in self.parcours.journal}
            if len(foulees) * APPELS_PAR_CASE > len(self.appels):
                return True
        return serpente([case for case in map(case_de_l_appel, self.appels) if case])


@constate(RecursionError)
def recursion_trop_longue(enquete: Enquete) -> str:
    recursion = Recursion(enquete)
    appels = recursion.appels
    if len(appels) < APPELS_D_UNE_RECURSION or not enquete.lieu:
        return ""
    # La ligne à montrer est celle de l'appel récursif, et non celle où Python a renoncé.
    ((ligne, _),) = Counter(etape.tb_lineno for etape in recursion.etapes).most_common(1)
    enquete.lieu = Lieu(recursion.etapes[0].tb_frame.f_code.co_filename, ligne)
    constat = f"{recursion.nom}() a fait {en_chiffres(len(appels))} appels récursifs"
    if recursion.progresse():
        return f"{constat}, et progresse encore : ce labyrinthe est trop profond pour Python."
    constat += " sans atteindre de cas d'arrêt"
    if appels[-1] and finit_par_se_repeter(appels):
        valeurs = ", ".join(f"{nom} = {citer(valeur)}" for nom, valeur in appels[-1].items())
        return f"{constat} : elle revient sans cesse à {valeurs}."
    if recursion.tourne_en_rond() and not recursion.a_des_parametres:
        return f"{constat} : le marcheur refait toujours la même chose."
    return f"{constat}{evolution(appels)}."


@remedie(RecursionError)
def remede_a_une_recursion(enquete: Enquete) -> str:
    recursion = Recursion(enquete)
    if len(recursion.appels) < APPELS_D_UNE_RECURSION:
        return ""
    if recursion.progresse():
        return "Remplacez la récursion par une boucle while, avec une pile s'il le faut."
    est_une_commande = recursion.nom in (*EFFETS, *QUESTIONS) and not recursion.est_une_methode
    if est_une_commande and recursion.appels[0] == recursion.appels[-1]:
        return commande_remplacee(recursion.nom)
    return ""


def arguments_simples(cadre: FrameType) -> dict[str, Any]:
    """Sans les listes : partagées entre les appels, elles ne disent rien de chacun."""
    code = cadre.f_code
    variables = dict(cadre.f_locals)
    arguments = {nom: variables.get(nom, []) for nom in code.co_varnames[: code.co_argcount]}
    return {
        nom: valeur
        for nom, valeur in arguments.items()
        if type(valeur) in (*TYPES_SIMPLES, tuple) and est_simple(valeur)
    }


def case_de_l_appel(arguments: dict[str, Any]) -> Case | None:
    """La case que reçoit explorer(case), ou explorer(ligne, colonne)."""
    valeurs = list(arguments.values())
    entiers = tuple(valeur for valeur in valeurs if type(valeur) is int)
    for valeur in [*valeurs, entiers[:2]]:
        if type(valeur) is tuple and list(map(type, valeur)) == [int, int]:
            return valeur[0], valeur[1]
    return None


def finit_par_se_repeter(suite: Sequence[object]) -> bool:
    """Vrai si la seconde moitié de la suite ne fait que redire un même motif."""
    moitie = len(suite) // 2
    periodes = range(1, moitie // 2)
    return any(suite[moitie:] == suite[moitie - periode : -periode] for periode in periodes)


def serpente(cases: list[Case]) -> bool:
    """Vrai pour un chemin de cases toutes différentes, qui ne file pas tout droit sans fin."""
    if not cases or len(set(cases)) < len(cases) or min(map(min, cases)) < 0:
        return False
    pas = [(b[0] - a[0], b[1] - a[1]) for a, b in zip(cases, cases[1:])]
    courts = [abs(ligne) + abs(colonne) <= ECART_ENTRE_VOISINES for ligne, colonne in pas]
    return all(courts) and len(set(pas[len(pas) // 2 :])) > 1


def evolution(appels: list[dict[str, Any]]) -> str:
    for nom, premiere in appels[0].items():
        derniere = appels[-1].get(nom, premiere)
        if derniere != premiere:
            return f" ({nom} est passé de {citer(premiere)} à {citer(derniere)})"
    return ""
