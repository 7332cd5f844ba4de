"""Trop d'appels récursifs : une récursion sans fin, ou un labyrinthe trop profond ?"""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, Any

from source.base.lieux import Lieu
from source.base.messages import citer, en_chiffres
from source.carte.symboles import Case
from source.conseils.enquete import Enquete, explique
from source.conseils.remedes import commande_remplacee
from source.conseils.valeurs import TYPES_SIMPLES, est_simple
from source.parcours.boucles import tourne_en_rond
from source.parcours.parcours import Parcours

if TYPE_CHECKING:
    from collections.abc import Sequence
    from types import FrameType

APPELS_D_UNE_RECURSION = 20  # en deçà, ce n'est pas une fonction de l'élève qui s'emballe
APPELS_PAR_CASE = 8  # un marcheur qui progresse découvre une case tous les quelques appels
ECART_ENTRE_VOISINES = 2  # un générateur saute par-dessus les murs


@explique(RecursionError)
def recursion_trop_longue(enquete: Enquete) -> str:
    cadres = [etape.tb_frame for etape in enquete.etapes]
    codes = Counter(cadre.f_code for cadre in cadres if not cadre.f_code.co_name.startswith("<"))
    if not codes or max(codes.values()) < APPELS_D_UNE_RECURSION:
        return ""
    ((code, nombre),) = codes.most_common(1)
    # La ligne à montrer est celle de l'appel récursif, et non celle où Python a renoncé.
    lignes = Counter(etape.tb_lineno for etape in enquete.etapes if etape.tb_frame.f_code is code)
    enquete.lieu = Lieu(code.co_filename, lignes.most_common(1)[0][0])
    appels = [arguments_simples(cadre) for cadre in cadres if cadre.f_code is code]
    est_une_methode = code.co_varnames[:1] == ("self",)
    if not est_une_methode and appels[0] == appels[-1] and commande_remplacee(code.co_name):
        return commande_remplacee(code.co_name)
    cases = [case for case in map(case_de_l_appel, appels) if case]
    parcours = vars(enquete.erreur).get("parcours")  # noté par le décorateur des commandes
    sans_fin = f"{code.co_name}() fait des appels récursifs sans fin"
    if cases and finit_par_se_repeter(cases) and len(set(cases)) > 1:
        return (
            f"{sans_fin} : elle revient sans cesse sur la case {cases[-1]}.\n"
            "Retenez les cases déjà visitées, et n'y retournez pas."
        )
    if appels[-1] and finit_par_se_repeter(appels) and not parcours:
        valeurs = ", ".join(f"{nom} = {citer(valeur)}" for nom, valeur in appels[-1].items())
        return f"{sans_fin}, avec {valeurs}.\nChaque appel doit se rapprocher du cas d'arrêt."
    if parcours and tourne_en_rond(parcours.journal):
        return (
            f"{sans_fin} : le marcheur refait toujours la même chose.\n"
            "Vérifiez le cas d'arrêt, et que chaque appel s'en rapproche."
        )
    if serpente(cases) or parcours and progresse(parcours, nombre):
        return (
            f"{code.co_name}() progresse, mais ce labyrinthe est trop profond : Python refuse "
            f"plus de {en_chiffres(nombre)} appels récursifs.\n"
            "Remplacez la récursion par une boucle while, avec une pile s'il le faut."
        )
    return (
        f"{code.co_name}() a fait {en_chiffres(nombre)} appels récursifs sans atteindre de cas "
        f"d'arrêt{evolution(appels)}.\nVérifiez ce cas ; s'il est juste, utilisez une boucle."
    )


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


def progresse(parcours: Parcours, appels: int) -> bool:
    return len({evenement.case for evenement in parcours.journal}) * APPELS_PAR_CASE > appels


def evolution(appels: list[dict[str, Any]]) -> str:
    for nom, premiere in appels[0].items():
        derniere = appels[-1].get(nom, premiere)
        if derniere != premiere:
            return f" ({nom} est passé de {citer(premiere)} à {citer(derniere)})"
    return ""
