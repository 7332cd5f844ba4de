"""Les lieux du programme"""

from __future__ import annotations

import linecache
import re
import sys
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from types import CodeType


NOM_D_UNE_CELLULE = r"<basthon-input-|ipython-input-|ipykernel_\d+[/\\]"


def numero_de_la_cellule(fichier: str) -> str:
    """Celui que le carnet affiche entre crochets ; rien, si l'hôte ne le dit pas."""
    nom = fichier
    obtenir_la_console = getattr(sys.modules.get("IPython"), "get_ipython", None)
    if obtenir_la_console:
        compilateur = getattr(obtenir_la_console(), "compile", None)
        if compilateur and hasattr(compilateur, "format_code_name"):
            nom += str(compilateur.format_code_name(fichier))  # par exemple ("Cell", "In[3]")
    numero = re.search(r"(?:^<\w+-input-|In ?\[)(\d+)", nom)
    return numero[1] if numero else ""


class Lieu(NamedTuple):
    """Une ligne du programme de l'élève."""

    fichier: str
    ligne: int

    @property
    def dans_la_console(self) -> bool:
        """Python nomme « <stdin> » ou « <pyshell#3> » ce qu'on tape dans une console."""
        return self.fichier.startswith("<") and not self.dans_un_carnet

    @property
    def dans_un_carnet(self) -> bool:
        return re.search(NOM_D_UNE_CELLULE, self.fichier) is not None

    def __str__(self) -> str:
        if not self.dans_un_carnet:
            return f"ligne {self.ligne} du programme"
        numero = numero_de_la_cellule(self.fichier)
        return f"ligne {self.ligne} de la cellule" + (f" [{numero}]" if numero else "")

    def annoncer(self, sujet: str) -> str:
        """Le début d'un message ; une ligne tapée seule dans la console n'a pas de numéro."""
        if self.ligne == 1 and self.dans_la_console:
            return f"{sujet} : "
        return f"{self}, {sujet} : "

    def situer(self, message: str) -> str:
        """Le message, précédé de sa ligne."""
        if self.ligne == 1 and self.dans_la_console:
            return message
        return f"{self} : {message}"

    def programme(self) -> list[str]:
        """Toutes les lignes du fichier ; aucune pour une console."""
        if self.dans_la_console:
            return []
        linecache.checkcache(self.fichier)
        try:
            return linecache.getlines(self.fichier)
        except (SyntaxError, UnicodeError):  # il a été enregistré dans un autre codage entre-temps
            return []


LIEUX_CONNUS: dict[int, dict[int, Lieu]] = {}  # selon l'id() du code, puis l'instruction
CODES_CONNUS: list[CodeType] = []  # tant qu'un code est gardé ici, son id() ne peut pas resservir


def lieu_de_l_appel() -> Lieu:
    """La ligne du programme qui a appelé la commande en cours.

    Elle est trois appels plus haut : il faut remonter par la commande, puis par son décorateur.

    Python calcule un numéro de ligne d'autant plus lentement que le programme est long : on le
    retient donc pour chaque instruction.
    """
    cadre = sys._getframe(3)
    try:
        return LIEUX_CONNUS[id(cadre.f_code)][cadre.f_lasti]
    except KeyError:
        code = cadre.f_code
        lieu = Lieu(code.co_filename, cadre.f_lineno)
        CODES_CONNUS.append(code)
        LIEUX_CONNUS.setdefault(id(code), {})[cadre.f_lasti] = lieu
        return lieu
