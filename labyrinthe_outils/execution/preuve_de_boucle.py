"""Abrège une boucle dont on peut prouver qu'elle ne finira pas.

Un programme sans mémoire ne dépend que du marcheur, des objets, et de l'endroit où il en est
lui-même. Si les trois reviennent ensemble, tout se répétera jusqu'à la limite d'appels. On ôte
alors à cette limite un nombre entier de tours : le marcheur s'arrête bien plus tôt, mais sur la
même case.
"""

from __future__ import annotations

import ast
import sys

from labyrinthe_outils.commun.porte import Evenement, Parcours, Vue, pile_d_appels

APPELS_RECENTS = 500  # ceux qu'on regarde pour décrire une boucle sans fin
FONCTIONS_SANS_MEMOIRE = """avancer tourner_gauche tourner_droite monter descendre mur_devant
mur_a_gauche mur_a_droite peut_monter peut_descendre est_A position orientation colorier etiqueter
cailloux_ici cle_ici porte_devant ramasser deposer load speed fin print""".split()
CONSTANTES = ("Constant", "NameConstant", "Num", "Str")  # les trois dernières, avant Python 3.8
NOEUDS_SANS_MEMOIRE = (
    *"Module While If Break Continue Pass Return Expr Name BoolOp UnaryOp".split(),
    *"alias arguments keyword".split(),
    *CONSTANTES,
)
OPERATEURS = (ast.expr_context, ast.boolop, ast.unaryop, ast.cmpop)


def est_connue(noeud: ast.AST, fonctions: list[ast.FunctionDef]) -> bool:
    """Vrai pour le nom d'une fonction sans mémoire, ou d'une fonction du programme."""
    connues = FONCTIONS_SANS_MEMOIRE + [fonction.name for fonction in fonctions]
    return isinstance(noeud, ast.Name) and noeud.id in connues


def masque_une_fonction(cible: ast.AST, fonctions: list[ast.FunctionDef]) -> bool:
    """Après « position = input », on ne sait plus ce que fait position()."""
    return any(est_connue(noeud, fonctions) for noeud in ast.walk(cible))


def ne_retient_rien(noeud: ast.AST, fonctions: list[ast.FunctionDef]) -> bool:
    """Une variable, un paramètre, une boucle for ou un calcul en suspens seraient une mémoire."""
    if isinstance(noeud, ast.FunctionDef):
        return noeud in fonctions and not noeud.decorator_list
    if isinstance(noeud, ast.Call):
        return est_connue(noeud.func, fonctions)
    if isinstance(noeud, ast.Compare):
        return all(type(terme).__name__ in CONSTANTES for terme in noeud.comparators)
    if isinstance(noeud, ast.ImportFrom):
        return noeud.module == "labyrinthe" and not any(nom.asname for nom in noeud.names)
    return isinstance(noeud, OPERATEURS) or type(noeud).__name__ in NOEUDS_SANS_MEMOIRE


def est_sans_memoire(arbre: ast.Module) -> bool:
    """Contre la marge, une affectation comme laby = load(…) ne se fait qu'une fois : elle passe."""
    instructions = arbre.body
    fonctions = [noeud for noeud in instructions if isinstance(noeud, ast.FunctionDef)]
    for instruction in instructions:
        bloc: ast.AST = instruction
        if isinstance(instruction, ast.Assign):
            if any(masque_une_fonction(cible, fonctions) for cible in instruction.targets):
                return False
            bloc = instruction.value
        if not all(ne_retient_rien(noeud, fonctions) for noeud in ast.walk(bloc)):
            return False
    return True


def ou_en_est(fichier: str) -> list[tuple[int, int]]:
    """Chaque fonction en cours dans ce fichier, et l'instruction qu'elle exécute."""
    cadres = pile_d_appels(sys._getframe())
    return [(id(c.f_code), c.f_lasti) for c in cadres if c.f_code.co_filename == fichier]


class PreuveDeBoucle(Vue):
    """Compare chaque appel à un repère, qu'elle déplace de plus en plus rarement."""

    def __init__(self, parcours: Parcours) -> None:
        self.parcours = parcours
        self.repere: Evenement | None = None
        self.rang_du_repere = 0
        self.pile_du_repere: list[tuple[int, int]] = []
        self.objets_du_repere: object = None

    def est_revenu(self, evenement: Evenement) -> bool:
        return (
            evenement == self.repere
            and (self.parcours.cailloux, self.parcours.cles) == self.objets_du_repere
            and ou_en_est(evenement.lieu.fichier) == self.pile_du_repere
        )

    def montrer(self, evenement: Evenement) -> None:
        appels = self.parcours.appels
        if self.est_revenu(evenement):
            self.abreger(periode=appels - self.rang_du_repere)
        elif appels > 2 * self.rang_du_repere:
            self.repere = evenement
            self.rang_du_repere = appels
            self.pile_du_repere = ou_en_est(evenement.lieu.fichier)
            self.objets_du_repere = dict(self.parcours.cailloux), set(self.parcours.cles)

    def abreger(self, periode: int) -> None:
        """La boucle garde au moins la moitié des appels : c'est assez pour la décrire."""
        parcours = self.parcours
        gardes = max(APPELS_RECENTS, parcours.appels)
        tours_de_trop = (parcours.limite - parcours.appels - gardes) // periode
        if tours_de_trop > 0:
            parcours.limiter(parcours.limite - tours_de_trop * periode)
        self.repere = None
        self.rang_du_repere = parcours.limite
