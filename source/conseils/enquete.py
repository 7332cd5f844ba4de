"""L'enquête sur une erreur de Python

Chaque cause connue est une fonction décorée par @explique. Elle reçoit l'enquête, et rend une ou
deux phrases ; ou un texte vide si les faits lui donnent tort, et l'on essaie la suivante.
"""

from __future__ import annotations

import ast
import re
from itertools import islice
from typing import TYPE_CHECKING, Any, Callable, TypeVar

from source.base.cadres import est_de_l_eleve, etapes_de
from source.base.lieux import Lieu
from source.conseils.syntaxe import (
    analyser_le_programme,
    dans_la_portee,
    ligne_de,
    nom_cree,
    reecrire,
)
from source.conseils.valeurs import (
    VALEUR_INCONNUE,
    avec_l_article_defini,
    citer_sans_risque,
    en_francais,
    evaluer,
)

if TYPE_CHECKING:
    from collections.abc import Iterable
    from types import TracebackType

Noeud = TypeVar("Noeud", bound=ast.AST)
Cause = Callable[..., str]
CAUSES_CONNUES: list[tuple[type[Exception], str, Cause]] = []


def explique(genre: type[Exception], motif: str = "") -> Callable[[Cause], Cause]:
    """Le motif est cherché dans le message de Python ; ses groupes deviennent des arguments."""

    def inscrire(cause: Cause) -> Cause:
        CAUSES_CONNUES.append((genre, motif, cause))
        return cause

    return inscrire


class Enquete:
    """Ce qu'on sait d'une erreur : son message, la ligne fautive, et les variables."""

    def __init__(self, erreur: BaseException) -> None:
        self.erreur = erreur
        self.message = erreur.args[0] if erreur.args and type(erreur.args[0]) is str else ""
        self.etapes = [etape for etape in etapes_de(erreur) if est_de_l_eleve(etape.tb_frame)]
        self.lieu: Lieu | None = None
        self.arbre = ast.parse("")
        self.noeuds: list[ast.AST] = []  # ceux de la ligne fautive
        self.noeuds_designes: list[ast.AST] = []  # ceux que Python souligne, à partir de 3.11
        self.variables: dict[str, Any] = {}
        if self.etapes:
            derniere = self.etapes[-1]
            self.lieu = Lieu(derniere.tb_frame.f_code.co_filename, derniere.tb_lineno)

    def conclure(self) -> str:
        """L'explication de la première cause qui convient ; vide si aucune ne convient."""
        if self.lieu:
            self.lire_la_ligne(self.lieu, self.etapes[-1])
            self.lire_les_variables(self.etapes[-1])
        for genre, motif, cause in CAUSES_CONNUES:
            trouve = isinstance(self.erreur, genre) and re.search(motif, self.message)
            texte = cause(self, *trouve.groups()) if trouve else ""
            if texte:
                return texte
        return ""

    def lire_la_ligne(self, lieu: Lieu, etape: TracebackType) -> None:
        self.arbre = analyser_le_programme("".join(lieu.programme()))
        self.noeuds = [noeud for noeud in ast.walk(self.arbre) if ligne_de(noeud) == lieu.ligne]
        if etape.tb_next:  # l'erreur est née dans une fonction de Python, appelée sur cette ligne
            self.noeuds = [noeud for noeud in self.noeuds if isinstance(noeud, ast.Call)]
        places = getattr(etape.tb_frame.f_code, "co_positions", None)
        if places:
            _, _, debut, bout = next(islice(places(), etape.tb_lasti // 2, None))
            self.noeuds_designes = [
                noeud
                for noeud in self.noeuds
                if (vars(noeud)["col_offset"], vars(noeud)["end_col_offset"]) == (debut, bout)
            ]

    def lire_les_variables(self, etape: TracebackType) -> None:
        cadre = etape.tb_frame
        self.variables = {**cadre.f_builtins, **cadre.f_globals, **cadre.f_locals}
        if cadre.f_code.co_name.endswith(("comp>", "<genexpr>")):
            return
        # Depuis Python 3.12, une liste en compréhension n'a plus de cadre où lire sa variable.
        for noeud in self.noeuds:
            for boucle in getattr(noeud, "generators", ()):
                for cible in ast.walk(boucle.target):
                    self.variables.pop(nom_cree(cible), None)

    def chercher(self, genre: type[Noeud]) -> list[Noeud]:
        """Les nœuds de ce genre qui ont pu causer l'erreur."""
        designes = [noeud for noeud in self.noeuds_designes if isinstance(noeud, genre)]
        return designes or [noeud for noeud in self.noeuds if isinstance(noeud, genre)]

    def valeur(self, noeud: ast.AST | None) -> Any:
        return evaluer(noeud, self.variables)

    def suspect(self, noeuds: Iterable[ast.expr], nom_du_type: str) -> ast.expr | None:
        """La seule de ces expressions qui ait ce type, ou à défaut la seule qui puisse l'avoir."""
        certains = {}
        possibles = {}
        for noeud in noeuds:
            valeur = self.valeur(noeud)
            if valeur is VALEUR_INCONNUE:
                possibles[reecrire(noeud)] = noeud
            elif type(valeur).__name__ == nom_du_type.rpartition(".")[2]:
                certains[reecrire(noeud)] = noeud
        suspects = certains or possibles
        if len(suspects) != 1 or "…" in suspects:
            return None
        return suspects.popitem()[1]

    def decrire(self, noeud: ast.expr | None, nom_du_type: str) -> str:
        """Par exemple : « n » est le texte '5'. Sans nœud : cette ligne utilise un texte."""
        if noeud is None:
            return f"cette ligne utilise {en_francais(nom_du_type)}"
        sujet = f"« {reecrire(noeud)} »"
        if nom_du_type == "NoneType":
            return f"{sujet} vaut None"
        valeur = citer_sans_risque(self.valeur(noeud))
        if valeur in ("[]", "()", "set()", "''"):
            return f"{sujet} est {en_francais(nom_du_type)} vide"
        if valeur and valeur != reecrire(noeud):
            return f"{sujet} est {avec_l_article_defini(en_francais(nom_du_type))} {valeur}"
        return f"{sujet} est {en_francais(nom_du_type)}"

    def portee(self) -> ast.AST:
        """La fonction qui contient la ligne fautive, ou bien le programme entier."""
        portee: ast.AST = self.arbre
        for fonction in ast.walk(self.arbre):
            if isinstance(fonction, ast.FunctionDef) and self.noeuds:
                if self.noeuds[-1] in ast.walk(fonction):
                    portee = fonction
        return portee

    def provenance(self, noeud: ast.expr | None) -> ast.expr | None:
        """Pour une variable qui n'est affectée qu'à un endroit, l'expression qu'elle a reçue."""
        if not isinstance(noeud, ast.Name):
            return noeud
        noeuds = list(dans_la_portee(self.portee()))
        recues = [
            autre.value
            for autre in noeuds
            if isinstance(autre, ast.Assign) and nom_cree(autre.targets[0]) == noeud.id
        ]
        # Une valeur de départ, comme la liste vide, n'est pas celle qu'on cherche.
        appels = [recue for recue in recues if not isinstance(recue, (ast.List, ast.Dict))]
        return appels[0] if len(appels) == 1 else None
