"""Les erreurs de Python, dites en français"""

from __future__ import annotations

import re
from contextlib import suppress
from typing import NamedTuple

from source.base.cadres import est_de_l_eleve, est_du_module, etapes_de
from source.base.erreurs import ErreurLabyrinthe
from source.base.lieux import Lieu
from source.conseils.enquete import Enquete
from source.parcours.parcours import Parcours

ETAPES_D_UNE_RECURSION = 3  # celles de l'élève qu'on garde : les suivantes se répètent
DETAIL_MAX = 200  # caractères cités du message de Python
# Faute de cause connue. Un genre particulier vient avant celui dont il dérive.
SENS_GENERAL: dict[type[Exception], str] = {
    IndentationError: "l'indentation est incorrecte.\nAlignez les lignes d'un même bloc.",
    SyntaxError: "cette ligne est mal écrite.\nVérifiez les « : », parenthèses et guillemets.",
    RecursionError: "trop d'appels récursifs.\nVérifiez le cas d'arrêt, ou utilisez une pile.",
    MemoryError: "le programme remplit la mémoire.\nUne liste grandit-elle sans fin ?",
    NameError: "un nom est inconnu.\nVérifiez son orthographe, et les lignes import.",
    IndexError: "un indice ne désigne aucun élément.\nComparez-le à la longueur, avec len().",
    KeyError: "une clé est absente.\nTestez d'abord sa présence, avec in.",
    TypeError: "une valeur n'a pas le type attendu, ou un appel n'a pas les bons arguments.\n"
    "Affichez les valeurs de cette ligne avec print().",
    AttributeError: "cet objet n'a pas cet attribut ou cette méthode.\nVérifiez l'orthographe.",
    UnicodeError: 'un caractère est mal codé.\nDonnez encoding="utf-8" à open().',
    ValueError: "une valeur ne convient pas.\nAffichez celles de cette ligne avec print().",
    ZeroDivisionError: "le programme divise par zéro.\nTraitez ce cas avec un if.",
    OverflowError: "un nombre est devenu trop grand.\nUn calcul se répète-t-il sans fin ?",
    AssertionError: "la condition d'un assert est fausse.\nAffichez ses valeurs avec print().",
    ImportError: "un module est introuvable ou incomplet.\nVérifiez la ligne import.",
    EOFError: "il n'y a plus rien à lire.\nSi c'est input(), lancez le programme dans une console.",
    OSError: "un fichier ne peut pas être lu ou écrit.\nVérifiez son nom, et qu'il est fermé.",
    Exception: "une erreur arrête le programme.\nLe message de Python en donne la raison.",
}


class Explication(NamedTuple):
    lieu: Lieu | None  # la dernière ligne de l'élève que l'erreur a traversée, s'il y en a une
    texte: str  # une ou deux phrases, sans le lieu

    def __str__(self) -> str:
        """Le message entier, tel qu'on l'écrit dans la console."""
        return self.lieu.situer(self.texte) if self.lieu else self.texte


def expliquer_l_erreur(erreur: BaseException) -> Explication | None:
    """None pour nos erreurs, qui s'expliquent seules, et pour un arrêt voulu.

    L'erreur garde son explication : sa trace et les variables peuvent ensuite disparaître.
    """
    if isinstance(erreur, ErreurLabyrinthe) or not isinstance(erreur, Exception):
        return None
    explication = vars(erreur).get("explication_en_francais")
    if not isinstance(explication, Explication):
        explication = enqueter(erreur)
        vars(erreur)["explication_en_francais"] = explication
    return explication


def enqueter(erreur: Exception) -> Explication:
    enquete = Enquete(erreur)
    texte = next(sens for genre, sens in SENS_GENERAL.items() if isinstance(erreur, genre))
    with suppress(Exception):  # une enquête qui échoue ne doit pas cacher l'erreur de l'élève
        texte = enquete.conclure() or texte
    if isinstance(erreur, SyntaxError) and erreur.filename and erreur.lineno:
        if not erreur.filename.startswith("<"):  # elle est dans un fichier importé
            return Explication(Lieu(erreur.filename, erreur.lineno), texte)
    return Explication(enquete.lieu, texte)


def message_de_python(erreur: BaseException) -> str:
    """Le nom de l'erreur et son texte, sur une seule ligne."""
    detail = ""
    with suppress(Exception):  # str() peut appeler une méthode de l'élève
        detail = erreur.msg if isinstance(erreur, SyntaxError) else str(erreur)
    message = re.sub(r"\s+", " ", f"{type(erreur).__name__}: {detail}")
    return message[:DETAIL_MAX].rstrip(": ")


def abreger_la_trace(erreur: BaseException) -> None:
    """Retire nos lignes de erreur.__traceback__, et de la trace des erreurs qui l'ont causée."""
    expliquer_l_erreur(erreur)  # tant que la trace est entière
    vues = set()
    maillon: BaseException | None = erreur
    while maillon is not None and id(maillon) not in vues:
        vues.add(id(maillon))
        if isinstance(maillon, RecursionError) and isinstance(maillon.__context__, RecursionError):
            maillon.__suppress_context__ = True
        abreger_une_trace(maillon)
        maillon = maillon.__context__ if maillon.__cause__ is None else maillon.__cause__


def abreger_une_trace(erreur: BaseException) -> None:
    gardees = []
    de_l_eleve = 0
    dans_le_module = False  # ce que nous appelons, tkinter par exemple, disparaît avec nous
    for etape in etapes_de(erreur):
        if est_de_l_eleve(etape.tb_frame):
            de_l_eleve += 1
            dans_le_module = False
        elif est_du_module(etape.tb_frame):
            dans_le_module = True
        if not dans_le_module:
            gardees.append(etape)
        assez = de_l_eleve >= ETAPES_D_UNE_RECURSION or len(gardees) >= 5 * ETAPES_D_UNE_RECURSION
        if isinstance(erreur, RecursionError) and assez:
            break
    for etape, suivante in zip(gardees, [*gardees[1:], None]):
        etape.tb_next = suivante
    erreur.__traceback__ = gardees[0] if gardees else None


def noter_l_erreur_de_python(parcours: Parcours, erreur: Exception) -> None:
    """Note l'erreur au journal, pour que les vues la montrent : le français, puis Python."""
    explication = expliquer_l_erreur(erreur)
    if explication and explication.lieu:
        parcours.noter_erreur(f"{explication}\n{message_de_python(erreur)}", explication.lieu)
