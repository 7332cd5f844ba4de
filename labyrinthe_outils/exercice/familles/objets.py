"""Les familles qui ont des cailloux, ou une clé et des portes."""

from __future__ import annotations

from random import Random

from labyrinthe_outils.exercice.familles.couloirs import LONGUEUR_IMMENSE
from labyrinthe_outils.exercice.familles.plans import (
    decaler,
    murer,
    plan_immense,
    plan_perce,
    region,
)
from labyrinthe_outils.exercice.generation import Plan

PARTS_DE_CAILLOUX = (0.3, 0.6, 0.8)  # des cases libres, selon la graine
APRES_LA_SORTIE = ("", "o", "", " oo")


def allee(longueur: int, hauteur: int, graine: int) -> str:
    """Un couloir vers l'est, semé de cailloux ; il y en a parfois d'autres après la sortie."""
    hasard = Random(f"allee {longueur} {graine}").random
    part = PARTS_DE_CAILLOUX[graine % len(PARTS_DE_CAILLOUX)]
    cases = "".join("o" if hasard() < part else " " for _ in range(longueur - 1))
    return decaler(murer([f"D{cases}A{APRES_LA_SORTIE[graine % 4]}"]), graine // 2 % 2)


def allee_immense(graine: int) -> str:
    """Une seule rangée de cailloux, tantôt au bout d'un long vide, tantôt longue elle-même."""
    cases = " " * LONGUEUR_IMMENSE + "ooo " if graine % 2 == 0 else "o" * LONGUEUR_IMMENSE
    return murer([f"D{cases}A"])


def semer_des_cailloux(plan: Plan, graine: int) -> str:
    part = PARTS_DE_CAILLOUX[graine % len(PARTS_DE_CAILLOUX)]
    plan.semer("o" * plan.entier(1 + round(part * len(plan.libres()))))
    return plan.texte()


def cailloux(largeur: int, hauteur: int, graine: int) -> str:
    """Sans boucle, avec plus ou moins de cailloux, ou aucun."""
    plan = Plan(largeur, hauteur, graine)
    plan.semer("DA")
    return semer_des_cailloux(plan, graine)


def cailloux_immense(graine: int) -> str:
    return semer_des_cailloux(plan_immense(graine, boucles=0), graine)


def cachot(longueur: int, hauteur: int, graine: int) -> str:
    """Un couloir : à l'ouest, la porte, puis la sortie ; à l'est, la clé, trois fois sur quatre.

    Elle est tour à tour au fond, en chemin, puis juste devant le marcheur.
    """
    devant = [" "] * longueur
    places = (longueur - 1, longueur // 2, 0)
    if graine % 4 < len(places):
        devant[places[graine % 4]] = "C"
    sortie = " " * (graine % 2) + "A" + " " * (graine % 3)
    return murer([f"{sortie}P{' ' * (longueur // 2)}D{''.join(devant)}"])


def cachot_immense(graine: int) -> str:
    return cachot(LONGUEUR_IMMENSE, 1, graine)


def barrer_le_chemin(plan: Plan) -> None:
    """Pose une porte dans la seconde moitié du meilleur chemin, s'il y a la place."""
    entre_d_et_a = (plan.labyrinthe().plus_court_chemin() or [])[1:-1]
    if entre_d_et_a:
        plan[plan.choisir(entre_d_et_a[len(entre_d_et_a) // 2 :])] = "P"


def poser_une_cle_a_portee(plan: Plan) -> None:
    places = [case for case in region(plan, plan.trouver("D")) if plan[case] == " "]
    if places:
        plan[plan.choisir(places)] = "C"


def portes(largeur: int, hauteur: int, graine: int) -> str:
    """Des portes, qu'on peut parfois contourner ; une ou deux clés, parfois hors d'atteinte."""
    plan = plan_perce(largeur, hauteur, graine, part=0.1 if graine % 2 == 0 else 0.4)
    plan.semer("DA")
    barrer_le_chemin(plan)
    plan.semer("P" * plan.entier(largeur // 2 + 1))
    if graine % 4 != 3:
        poser_une_cle_a_portee(plan)
    if graine % 4 >= 2:
        plan.semer("C")
    return plan.texte()


def portes_immense(graine: int) -> str:
    plan = plan_immense(graine)
    barrer_le_chemin(plan)
    poser_une_cle_a_portee(plan)
    return plan.texte()
