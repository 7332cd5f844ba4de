"""Le bilan d'un plan : ce qui lui manque, ou son plus court chemin."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from labyrinthe_outils.commun.porte import Case, Charte, Grille
from labyrinthe_outils.editeur.plan import ARRIVEE, ASCENSEUR, CLE, DEPART, PORTE, Plan


class Bilan(NamedTuple):
    phrase: str
    couleur: str
    chemin: Sequence[Case] = ()
    remarque: str = ""


def ce_qui_manque(plan: Plan) -> str:
    """Un texte vide si le plan est un labyrinthe."""
    noms = {DEPART: "le départ D", ARRIVEE: "une arrivée A"}
    return " et ".join(nom for symbole, nom in noms.items() if not plan.porte(symbole))


def remarquer(plan: Plan) -> str:
    for case in plan.chercher(ASCENSEUR):
        if plan.nb_etages == 1:
            return "Un ascenseur relie deux étages : cliquez sur « Ajouter un étage »."
        if not plan.est_desservie(case):
            return (
                f"L'ascenseur {case} ne mène nulle part : "
                "effacez-le, ou placez son autre extrémité à l'étage voisin."
            )
    if plan.porte(PORTE) and not plan.porte(CLE):
        return "Sans clé, aucune porte ne s'ouvrira : posez-en une (touche L)."
    return ""


def dresser_le_bilan(plan: Plan) -> Bilan:
    remarque = remarquer(plan)
    manque = ce_qui_manque(plan)
    if manque:
        return Bilan(f"Placez {manque}", Charte.BLEU_NUIT, (), remarque)
    grille = Grille(plan.etages())
    chemin = grille.meilleur_chemin()
    if not chemin:
        return Bilan("Aucun chemin de D à A", Charte.ROUGE, (), remarque)
    phrase = f"Plus court chemin : {len(chemin) - 1} pas"
    if grille.terrain_lent:
        cout = sum(map(grille.cout, chemin[1:]))
        phrase = f"Meilleur chemin : {len(chemin) - 1} pas, coût {cout}"
    return Bilan(phrase, Charte.VERT, chemin, remarque)
