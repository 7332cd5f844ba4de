"""Dit en français ce que signifie une erreur de Python."""

from __future__ import annotations

import re

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.execution.garde_fous import Arret, TropLong

TROP_LONG = (
    "le programme calcule trop longtemps.\nCherchez une boucle sans fin ; pour retenir beaucoup "
    "de cases, préférez un dictionnaire ou un ensemble à une liste."
)
# Un cas particulier vient avant son cas général : le premier genre qui convient l'emporte.
SENS: dict[type[BaseException], str] = {
    IndentationError: "l'indentation est incorrecte. Alignez les lignes d'un même bloc",
    SyntaxError: "cette ligne est mal écrite. Vérifiez les « : », parenthèses et guillemets",
    RecursionError: "trop d'appels récursifs. Vérifiez le cas d'arrêt, ou utilisez une pile",
    MemoryError: "le programme remplit la mémoire. Une liste grandit-elle sans fin ?",
    UnboundLocalError: "une variable est lue avant d'avoir reçu une valeur dans cette fonction",
    NameError: "un nom est inconnu. Vérifiez son orthographe, et les lignes import",
    IndexError: "un indice est hors de la liste ou de l'image. Pensez aux bords",
    KeyError: "une clé est absente du dictionnaire",
    TypeError: "une valeur n'a pas le type attendu, ou un appel n'a pas les bons arguments",
    AttributeError: "cet objet n'a pas cet attribut ou cette méthode",
    ValueError: "une valeur ne convient pas",
    ZeroDivisionError: "le programme divise par zéro",
    ImportError: "un module est introuvable ou incomplet",
    FileNotFoundError: "un fichier est introuvable. Évitez les chemins propres à votre ordinateur",
    OSError: "un fichier ne peut pas être lu ou écrit",
}
DETAIL_MAX = 200  # caractères cités du message de Python


def expliquer(erreur: BaseException) -> str:
    if isinstance(erreur, TropLong):
        return TROP_LONG
    if isinstance(erreur, (ErreurLabyrinthe, Arret)) and erreur.args:
        return str(erreur.args[0])
    if isinstance(erreur, SystemExit):
        return "le programme s'arrête avec exit() avant d'avoir fini."
    sens = sens_de(erreur)
    if not sens.endswith("?"):
        sens += "."
    return f"{sens}\nPython dit : {message_de_python(erreur)}"


def sens_de(erreur: BaseException) -> str:
    for genre, sens in SENS.items():
        if isinstance(erreur, genre):
            return sens
    return "une erreur arrête le programme"


def message_de_python(erreur: BaseException) -> str:
    """Le nom de l'erreur et son texte, sur une seule ligne."""
    detail = erreur.msg if isinstance(erreur, SyntaxError) else str(erreur)
    message = re.sub(r"\s+", " ", f"{type(erreur).__name__}: {detail}")
    return message[:DETAIL_MAX].rstrip(": ")


def phrase(message: str) -> str:
    """Met une majuscule, sauf à un nom de fonction ou de fichier."""
    commence_par_un_nom = re.match(r"\w+[(.]\S", message)
    if commence_par_un_nom:
        return message
    return message[:1].upper() + message[1:]


def situer(ligne: int, message: str) -> str:
    """Fait précéder le message de sa ligne ; 0 veut dire qu'elle est inconnue."""
    if not ligne:
        return message
    return f"ligne {ligne} du programme : {message}"


def ligne_citee(message: str) -> int:
    """La ligne par laquelle commence un message, ou 0 s'il n'est pas situé."""
    debut = re.match(r"ligne (\d+)", message)
    return int(debut[1]) if debut else 0
