"""Les étourderies classiques

On les cherche dans l'arbre syntaxique du programme, sans l'exécuter. Aucune recherche ne relit le
programme pour chacune de ses lignes : un long programme ne fait pas attendre load().
"""

from __future__ import annotations

import ast
import builtins
import re
import sys
from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

from source.base.lieux import Lieu
from source.conseils.coquilles import nom_mal_tape
from source.conseils.syntaxe import (
    NOEUDS_CONSTANTS,
    analyser_le_programme,
    dans_la_portee,
    est_une_constante,
    ligne_de,
    nom_appele,
    nom_cree,
    noms_lus,
    reecrire,
)
from source.parcours.evenements import ACTIONS, QUESTIONS
from source.presentation import __all__

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

FONCTIONS_PUBLIQUES = {nom for nom in __all__ if nom[0].islower()}
COMMANDES_SANS_RESULTAT = FONCTIONS_PUBLIQUES.difference(QUESTIONS, ["load", "aleatoire"])
REGLAGES = ("speed", "load")
# Ces expressions ne valent jamais une fonction.
NOEUDS_DE_DONNEES = (*NOEUDS_CONSTANTS, "List", "Dict", "Compare", "BinOp", "UnaryOp")
APPELS_DE_DONNEES = (*__all__, "len", "int", "input")
CONSEILS_MAX = 5  # l'élève verra les suivants quand elle aura suivi ceux-là


class Etourderie(NamedTuple):
    ligne: int
    conseil: str


def est_une_donnee(noeud: ast.AST | None) -> bool:
    """Vrai si l'expression ne peut pas valoir une fonction. None peut en attendre une."""
    if isinstance(noeud, ast.Tuple):
        return any(map(est_une_donnee, noeud.elts))
    if noeud is None or getattr(noeud, "value", 0) is None:
        return False
    return type(noeud).__name__ in NOEUDS_DE_DONNEES or nom_appele(noeud) in APPELS_DE_DONNEES


def noms_definis(noeuds: Iterable[ast.AST]) -> Iterator[str]:
    """Les noms que ces nœuds créent ; « * » s'ils en importent qu'on ne peut pas connaître."""
    for noeud in noeuds:
        if isinstance(noeud, ast.ImportFrom) and noeud.module != "labyrinthe":
            module = sys.modules.get(noeud.module or "")
            for alias in noeud.names:
                if alias.name == "*" and module:
                    yield from dir(module)
                else:
                    yield alias.name
        elif isinstance(noeud, ast.alias) and (noeud.asname or noeud.name not in (*__all__, "*")):
            yield noeud.asname or noeud.name
        elif nom_cree(noeud):
            yield nom_cree(noeud)


def expressions_utiles(noeuds: list[ast.AST]) -> Iterator[ast.expr]:
    """Les expressions dont on attend un résultat ou un effet."""
    for noeud in noeuds:
        if isinstance(noeud, (ast.If, ast.While, ast.IfExp, ast.Assert)):
            yield from operandes(noeud.test)
        elif isinstance(noeud, ast.Expr):
            yield from operandes(noeud.value)
        elif isinstance(noeud, ast.UnaryOp):
            yield from operandes(noeud.operand)
        elif isinstance(noeud, ast.Compare) and est_une_donnee(noeud.comparators[0]):
            if not isinstance(noeud.ops[0], (ast.In, ast.NotIn)):
                yield from operandes(noeud.left)


def operandes(expression: ast.expr) -> Iterator[ast.expr]:
    """a, b et c pour « a and (b or c) »."""
    if isinstance(expression, ast.BoolOp):
        for valeur in expression.values:
            yield from operandes(valeur)
    else:
        yield expression


def terme_compare(expression: ast.expr) -> ast.expr | None:
    """a pour « a == b »."""
    if isinstance(expression, ast.Compare) and isinstance(expression.ops[0], ast.Eq):
        return expression.left
    return None


class Relecture:
    """Un programme, et une méthode pour chaque étourderie qu'on y cherche."""

    def __init__(self, source: str) -> None:
        self.lignes = source.split("\n")
        self.arbre = analyser_le_programme(source)
        self.noeuds = list(ast.walk(self.arbre))
        self.seules = {noeud.value for noeud in self.noeuds if isinstance(noeud, ast.Expr)}
        self.definitions = Counter(noms_definis(self.noeuds))
        self.fonctions = [noeud for noeud in self.arbre.body if isinstance(noeud, ast.FunctionDef)]

    def etourderies(self) -> list[Etourderie]:
        trouvees = {
            *self.parentheses_oubliees(),
            *self.commandes_mal_ecrites(),
            *self.commandes_ecrasees(),
            *self.reglages_affectes(),
            *self.methodes_sans_parentheses(),
            *self.signes_inverses(),
            *self.comparaisons_seules(),
            *self.comparaisons_incompletes(),
            *self.main_mal_ecrit(),
        }
        return sorted(trouvees)[:CONSEILS_MAX]

    def conseils(self, fichier: str = "") -> list[str]:
        return rediger_les_conseils(fichier, *self.etourderies())

    def parentheses_oubliees(self) -> Iterator[Etourderie]:
        """while not est_A:"""
        fonctions = FONCTIONS_PUBLIQUES.difference(self.definitions)
        for fonction in self.fonctions:
            if self.definitions[fonction.name] == 1:
                fonctions.add(fonction.name)
        sans_reponse = FONCTIONS_PUBLIQUES.difference(self.definitions, QUESTIONS)
        for expression in expressions_utiles(self.noeuds):
            if isinstance(expression, ast.Name) and expression.id in fonctions:
                nom = expression.id
                conseil = f"il manque les parenthèses. Écrivez {nom}()."
                if nom in sans_reponse and expression not in self.seules:  # while not fin:
                    conseil = f"{nom} est une commande : ce n'est ni une variable, ni un capteur."
                yield Etourderie(expression.lineno, conseil)

    def commandes_mal_ecrites(self) -> Iterator[Etourderie]:
        """avance()"""
        connus = {*dir(builtins), *__all__, *self.definitions}
        if "*" in connus:
            return
        for noeud in self.noeuds:
            nom = nom_appele(noeud)
            if not nom or nom in connus:
                continue
            possibles = (
                FONCTIONS_PUBLIQUES
                if noeud in self.seules
                else FONCTIONS_PUBLIQUES - COMMANDES_SANS_RESULTAT
            )
            proche = nom_mal_tape(nom, possibles)
            if proche:
                conseil = f"{nom}() n'existe pas. Vouliez-vous dire {proche}() ?"
                yield Etourderie(ligne_de(noeud), conseil)

    def commandes_ecrasees(self) -> Iterator[Etourderie]:
        """fin = False, puis fin()"""
        portees = [noeud for noeud in self.noeuds if type(noeud) in (ast.Module, ast.FunctionDef)]
        for nom in FONCTIONS_PUBLIQUES.intersection(self.definitions):
            conseil = (
                f"la variable {nom} remplace la commande {nom}(), appelée ensuite. "
                "Donnez un autre nom à la variable."
            )
            for portee in portees:
                for affectation in affectations_suivies_d_un_appel(nom, portee):
                    yield Etourderie(ligne_de(affectation), conseil)

    def reglages_affectes(self) -> Iterator[Etourderie]:
        """speed = 50"""
        for nom in set(REGLAGES).intersection(self.definitions):
            if nom in noms_lus(self.noeuds):
                continue  # c'est une vraie variable, ou une commande écrasée
            for noeud in self.noeuds:
                if isinstance(noeud, ast.Assign) and nom_cree(noeud.targets[0]) == nom:
                    appel = f"{nom}({reecrire(noeud.value)})"
                    conseil = f"{nom} = … ne fait que créer une variable. Écrivez {appel}."
                    yield Etourderie(noeud.lineno, conseil)

    def methodes_sans_parentheses(self) -> Iterator[Etourderie]:
        """if file.est_vide:"""
        classes = [noeud for noeud in self.noeuds if isinstance(noeud, ast.ClassDef)]
        definies = [n for classe in classes for n in classe.body if isinstance(n, ast.FunctionDef)]
        methodes = {methode.name for methode in definies}
        methodes -= {methode.name for methode in definies if methode.decorator_list}
        attributs = (noeud for noeud in self.noeuds if isinstance(noeud, ast.Attribute))
        methodes -= {attribut.attr for attribut in attributs if isinstance(attribut.ctx, ast.Store)}
        for expression in expressions_utiles(self.noeuds):
            if isinstance(expression, ast.Attribute) and expression.attr in methodes:
                conseil = f"il manque les parenthèses. Écrivez {reecrire(expression)}()."
                yield Etourderie(expression.lineno, conseil)

    def signes_inverses(self) -> Iterator[Etourderie]:
        """pas =+ 1"""
        for noeud in self.noeuds:
            if isinstance(noeud, ast.Assign) and noeud.lineno <= len(self.lignes):
                inverse = re.match(r"\s*([\w.\[\]]+) *=([-+]) ", self.lignes[noeud.lineno - 1])
                if inverse:
                    nom, signe = inverse.groups()
                    conseil = f"={signe} remplace la valeur de {nom}. Vouliez-vous dire {signe}= ?"
                    yield Etourderie(noeud.lineno, conseil)

    def comparaisons_seules(self) -> Iterator[Etourderie]:
        """trouve == 1 ; mais un carnet affiche la valeur de sa dernière ligne."""
        for noeud in self.noeuds:
            if isinstance(noeud, ast.Expr) and noeud is not self.arbre.body[-1]:
                cible = terme_compare(noeud.value)
                if isinstance(cible, (ast.Name, ast.Attribute, ast.Subscript)):
                    conseil = f"== compare, et ne change pas {reecrire(cible)}. Écrivez un seul =."
                    yield Etourderie(noeud.lineno, conseil)

    def comparaisons_incompletes(self) -> Iterator[Etourderie]:
        """if case == 1 or 2:"""
        for noeud in self.noeuds:
            test = getattr(noeud, "test", None)
            if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.Or):
                terme, seule = terme_compare(test.values[0]), test.values[-1]
                if terme and est_une_constante(seule) and ast.literal_eval(seule):
                    suite = f"or {reecrire(terme)} == {reecrire(seule)}"
                    conseil = f"cette condition est toujours vraie. Écrivez … {suite}."
                    yield Etourderie(test.lineno, conseil)

    def main_mal_ecrit(self) -> Iterator[Etourderie]:
        """_main_, au lieu de __main__"""
        for noeud in self.noeuds:
            if isinstance(noeud, ast.Compare) and reecrire(terme_compare(noeud)) == "__name__":
                nom = reecrire(noeud.comparators[0])
                if nom != "'__main__'" and nom.strip("'_ ").lower() == "main":
                    conseil = 'cette condition est toujours fausse. Écrivez "__main__".'
                    yield Etourderie(noeud.lineno, conseil)

    def fonctions_jamais_appelees(self) -> Iterator[Etourderie]:
        """Celles qui feraient bouger le marcheur, et que rien ne nomme hors d'elles-mêmes."""
        lectures = {fonction.name: noms_lus(ast.walk(fonction)) for fonction in self.fonctions}
        nommees = noms_lus(dans_la_portee(self.arbre))
        for noeud in self.noeuds:
            if isinstance(noeud, (ast.ClassDef, ast.Lambda)):
                nommees |= noms_lus(ast.walk(noeud))
        for nom, lus in lectures.items():
            nommees |= lus - {nom}
        gestes = {*ACTIONS, "suivre", "load"}
        if gestes.isdisjoint(set().union(*lectures.values())):
            return
        for fonction in self.fonctions:
            nom = fonction.name
            lus = lectures[nom] - {nom}
            agit = any(lu in gestes or lu in lectures for lu in lus)
            if agit and nom not in nommees and not fonction.decorator_list:
                appel = f"{nom}(…)" if fonction.args.args else f"{nom}()"
                yield Etourderie(
                    fonction.lineno,
                    f"la fonction {nom}() est définie, mais jamais appelée. "
                    f"Pour l'exécuter, écrivez {appel} plus bas, contre la marge.",
                )


def affectations_suivies_d_un_appel(nom: str, portee: ast.AST) -> Iterator[ast.AST]:
    """Celles qui donnent à ce nom une valeur qu'on appellera ensuite comme une fonction."""
    noeuds = sorted(dans_la_portee(portee), key=ligne_de)
    appelants = {nom}  # la commande, et les fonctions qui l'appellent
    en_boucle: set[ast.AST] = set()  # ce que le prochain tour fera suivre d'un appel
    for bloc in noeuds:
        if isinstance(bloc, (ast.FunctionDef, ast.For, ast.While)) and bloc not in en_boucle:
            contenu = set(ast.walk(bloc))
            if nom in map(nom_appele, contenu):
                appelants.add(getattr(bloc, "name", nom))
                en_boucle |= contenu
    appels = [ligne_de(noeud) for noeud in noeuds if nom_appele(noeud) in appelants]
    for noeud in noeuds:
        if appels and isinstance(noeud, (ast.Assign, ast.AnnAssign)):
            if est_une_donnee(noeud.value) and nom in noms_definis(ast.walk(noeud)):
                # Dans une fonction, la variable masque la commande dès la première ligne.
                est_locale = isinstance(portee, ast.FunctionDef)
                if est_locale or noeud in en_boucle or appels[-1] > noeud.lineno:
                    yield noeud


def rediger_les_conseils(fichier: str, *etourderies: Etourderie) -> list[str]:
    premieres = sorted(set(etourderies))[:CONSEILS_MAX]
    return [f"{Lieu(fichier, ligne)} : {conseil}" for ligne, conseil in premieres]
