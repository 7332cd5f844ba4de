"""L'enquête sur une erreur de Python

Ce qui s'est passé est toujours dit : c'est le message de Python traduit, avec les valeurs de la
ligne. Une fonction décorée par @constate peut le dire plus précisément. Une fonction décorée par
@remedie propose un remède, seulement si le programme ou ses variables en confirment la cause.
Dans le doute, toutes rendent un texte vide : un mauvais conseil est pire qu'aucun.
"""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING, Any, Callable, TypeVar

from source.base.cadres import est_de_l_eleve, etapes_de
from source.base.lieux import Lieu
from source.conseils.syntaxe import (
    analyser_le_programme,
    creations_de,
    ligne_de,
    nom_appele,
    nom_cree,
    reecrire,
)
from source.conseils.traductions import traduire_le_message
from source.conseils.valeurs import VALEUR_INCONNUE, decrire_la_valeur, est_simple, evaluer

if TYPE_CHECKING:
    from collections.abc import Iterator
    from types import FrameType

Noeud = TypeVar("Noeud", bound=ast.AST)
Regle = Callable[["Enquete"], str]
CONSTATS: list[tuple[type[Exception], Regle]] = []
REMEDES: list[tuple[type[Exception], Regle]] = []
VALEURS_CITEES = 3
ERREURS_DUES_AUX_VALEURS = (
    TypeError, AttributeError, LookupError, ValueError, ArithmeticError, AssertionError,
)  # fmt: skip
SIGNES_LUS = 500  # dans le message de Python


def inscrire_dans(
    regles: list[tuple[type[Exception], Regle]], genre: type[Exception]
) -> Callable[[Regle], Regle]:
    def inscrire(regle: Regle) -> Regle:
        regles.append((genre, regle))
        return regle

    return inscrire


def constate(genre: type[Exception]) -> Callable[[Regle], Regle]:
    return inscrire_dans(CONSTATS, genre)


def remedie(genre: type[Exception]) -> Callable[[Regle], Regle]:
    return inscrire_dans(REMEDES, genre)


class Enquete:
    """Ce qu'on sait d'une erreur : son message, la ligne fautive, et les variables."""

    def __init__(self, erreur: Exception) -> None:
        self.erreur = erreur
        messages = [erreur.msg] if isinstance(erreur, SyntaxError) else erreur.args
        self.message = messages[0][:SIGNES_LUS] if messages and type(messages[0]) is str else ""
        self.traduction, self.champs = traduire_le_message(erreur, self.message)
        self.nom = self.champs.get("nom", "")
        cites = (self.champs[champ] for champ in ("type", "autre") if champ in self.champs)
        self.types = {nom.rpartition(".")[2] for nom in cites}  # ceux dont parle Python
        self.etapes = [etape for etape in etapes_de(erreur) if est_de_l_eleve(etape.tb_frame)]
        self.lieu: Lieu | None = None
        self.arbre = ast.parse("")
        self.noeuds: list[ast.AST] = []  # ceux de la ligne fautive
        self.variables: dict[str, Any] = {}
        if self.etapes:
            derniere = self.etapes[-1]
            self.lieu = Lieu(derniere.tb_frame.f_code.co_filename, derniere.tb_lineno)

    def conclure(self) -> tuple[str, str]:
        """La cause, puis le remède s'il y en a un."""
        if self.lieu:
            self.observer(self.lieu, self.etapes[-1].tb_frame)
        if self.est_levee_ici():
            return "le programme lève lui-même cette erreur, avec raise.", ""
        cause = self.appliquer(CONSTATS) or self.traduction + self.citer_les_valeurs()
        return cause, self.appliquer(REMEDES)

    def est_levee_ici(self) -> bool:
        levees = [getattr(noeud.exc, "func", noeud.exc) for noeud in self.chercher(ast.Raise)]
        return any(self.valeur(levee) is type(self.erreur) for levee in levees)

    def appliquer(self, regles: list[tuple[type[Exception], Regle]]) -> str:
        textes = (regle(self) for genre, regle in regles if isinstance(self.erreur, genre))
        return next(filter(None, textes), "")

    def observer(self, lieu: Lieu, cadre: FrameType) -> None:
        self.arbre = analyser_le_programme("".join(lieu.programme()))
        self.noeuds = [noeud for noeud in ast.walk(self.arbre) if ligne_de(noeud) == lieu.ligne]
        self.variables = {**cadre.f_builtins, **cadre.f_globals, **cadre.f_locals}
        if cadre.f_code.co_name.endswith(("comp>", "<genexpr>")):
            return
        # Depuis Python 3.12, une liste en compréhension n'a plus de cadre où lire sa variable.
        for noeud in self.noeuds:
            for boucle in getattr(noeud, "generators", ()):
                for cible in ast.walk(boucle.target):
                    self.variables.pop(nom_cree(cible), None)

    def chercher(self, genre: type[Noeud]) -> list[Noeud]:
        """Les nœuds de ce genre sur la ligne fautive."""
        return [noeud for noeud in self.noeuds if isinstance(noeud, genre)]

    def appelle(self, nom: str) -> bool:
        return nom in map(nom_appele, self.noeuds)

    def instructions(self) -> list[ast.expr]:
        """Les expressions écrites seules, dont le programme n'attend pas de valeur."""
        return [instruction.value for instruction in self.chercher(ast.Expr)]

    def valeur(self, noeud: ast.AST | None) -> Any:
        return evaluer(noeud, self.variables)

    def lectures(self) -> Iterator[tuple[ast.expr, Any]]:
        """Les variables, les attributs et les éléments que lit la ligne, avec leur valeur."""
        modifies = [calcul.target for calcul in self.chercher(ast.AugAssign)]
        for noeud in sorted(self.chercher(ast.expr), key=lambda noeud: noeud.col_offset):
            if isinstance(getattr(noeud, "ctx", None), ast.Load) or noeud in modifies:
                valeur = self.valeur(noeud)
                if valeur is not VALEUR_INCONNUE and not isinstance(noeud, (ast.Tuple, ast.List)):
                    yield noeud, valeur

    def suspects(self) -> list[ast.expr]:
        """Les lectures qui ont un des types dont parle Python. Appeler une fonction est normal."""
        appeles = [appel.func for appel in self.chercher(ast.Call)]
        return [
            noeud
            for noeud, valeur in self.lectures()
            if type(valeur).__name__ in self.types and not (noeud in appeles and callable(valeur))
        ]

    def citer_les_valeurs(self) -> str:
        if not isinstance(self.erreur, ERREURS_DUES_AUX_VALEURS):
            return ""
        simples = [noeud for noeud, valeur in self.lectures() if est_simple(valeur)]
        noeuds = self.suspects() if self.types else simples
        faits = {reecrire(noeud): decrire_la_valeur(self.valeur(noeud)) for noeud in noeuds}
        cites = [f"« {nom} » {fait}" for nom, fait in faits.items()][:VALEURS_CITEES]
        return f" Ici, {', '.join(cites)}." if cites else ""

    def fonctions_ouvertes(self) -> list[ast.FunctionDef]:
        """Les fonctions qui contiennent la ligne fautive, en finissant par la plus intérieure."""
        fonctions = (noeud for noeud in ast.walk(self.arbre) if isinstance(noeud, ast.FunctionDef))
        return [f for f in fonctions if self.noeuds and self.noeuds[-1] in ast.walk(f)]

    def definition(self, nom: str) -> ast.AST | None:
        """Ce qui crée ce nom, si le programme ne le crée qu'à un endroit."""
        creations = creations_de(nom, ast.walk(self.arbre))
        return creations[0] if len(creations) == 1 else None

    def provenance(self, noeud: ast.expr) -> ast.expr:
        """Pour une variable, la seule expression qui ait pu lui donner sa valeur, sinon elle-même.

        Une valeur de départ, comme la liste vide, ne compte pas si elle a un autre type.
        """
        if not isinstance(noeud, ast.Name):
            return noeud
        affectations = (autre for autre in ast.walk(self.arbre) if isinstance(autre, ast.Assign))
        recues: dict[ast.AST, ast.expr] = {a.targets[0]: a.value for a in affectations}
        possibles = []
        for creation in creations_de(noeud.id, ast.walk(self.arbre)):
            recue = recues.get(creation, noeud)
            ecrite = evaluer(recue, {})
            if ecrite is VALEUR_INCONNUE or type(ecrite) is type(self.valeur(noeud)):
                possibles.append(recue)
        return possibles[0] if len(possibles) == 1 else noeud
