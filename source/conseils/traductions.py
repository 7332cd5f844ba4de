"""Ce que disent les messages de Python

Ces phrases disent ce qui s'est passé, jamais pourquoi : elles sont vraies de tout programme.
"""

from __future__ import annotations

import re

from source.conseils.valeurs import en_francais

# Dans un motif, <type> et <autre> sont des noms de types ; <nom>, <signe>… sont cités tels quels.
# Le premier motif trouvé l'emporte. Un genre d'erreur vient avant celui dont il dérive, et le
# motif vide convient à tout message.
TRADUCTIONS: dict[type[Exception], dict[str, str]] = {
    IndentationError: {
        "expected an indented block": "l'indentation manque : le bloc qu'annonce « : » doit être "
        "décalé vers la droite",
        "unexpected indent": "l'indentation décale cette ligne, alors qu'aucun bloc ne commence",
        "unindent does not match": "l'indentation de cette ligne n'est celle d'aucun bloc ouvert",
        "use of tabs": "l'indentation mêle des tabulations et des espaces",
        "": "l'indentation est incorrecte",
    },
    SyntaxError: {
        "'<signe>' was never closed": "le signe {signe} n'est jamais refermé",
        "unmatched '<signe>'": "le signe {signe} ne referme rien",
        "unterminated .*string|scanning .*string": "il manque le guillemet qui termine un texte",
        "Missing parentheses in call to '<nom>'": "il manque les parenthèses de {nom}()",
        "'<nom>' outside function": "{nom} n'est dans aucune fonction",
        "'<nom>' (outside|not properly in) loop": "{nom} n'est dans aucune boucle",
        "": "cette ligne est mal écrite, ou bien celle d'avant",
    },
    NameError: {
        "(local|free) variable '<nom>'": "la variable « {nom} » est lue avant d'avoir une valeur",
        "name '<nom>' is not defined": "le nom « {nom} » est inconnu",
        "": "un nom est inconnu",
    },
    AttributeError: {
        "module '<module>'.* has no attribute '<nom>'": "le module {module} ne contient pas {nom}",
        "can't set attribute|has no setter|is read-only": "cet attribut ne se modifie pas",
        "type object '<classe>' has no attribute '<nom>'": "la classe {classe} n'a pas de .{nom}",
        "'<type>' object has no attribute '<nom>'": "{type} n'a pas de .{nom}",
        "": "un objet n'a pas l'attribut ou la méthode qu'on lui demande",
    },
    ImportError: {
        "No module named '<module>'": "le module {module} est introuvable",
        "import name '<nom>' from [a-z ]*'<module>'": "le module {module} ne contient pas {nom}",
        "": "un module ne peut pas être importé",
    },
    TypeError: {
        r"operand type\(s\) for <signe>( or .*)?: '<type>' and '<autre>'": "{signe} est "
        "impossible entre {type} et {autre}",
        "'<signe>' not supported between instances of '<type>' and '<autre>'": "{signe} est "
        "impossible entre {type} et {autre}",
        r'concatenate <type> \(not "<autre>"': "+ est impossible entre {type} et {autre}",
        "multiply sequence by non-int of type '<type>'": "un texte ou une liste se multiplie par "
        "un entier, et non par {type}",
        "'<type>' object cannot be interpreted as an int": "il faut un entier, et non {type}",
        "indices must be integers.*, not '?<type>": "un indice doit être un entier, et non {type}",
        "indices must be integers": "un indice doit être un entier",
        "'<type>' object (is not subscriptable|does not support indexing)": "on ne peut pas "
        "mettre de crochets après {type}",
        "'<type>' object does not support item assignment": "on ne peut pas modifier un élément "
        "dans {type}",
        "unhashable type: '<type>'": "{type} ne peut ni servir de clé, ni entrer dans un "
        "ensemble ; un tuple de nombres le peut",
        "'<type>' (object )?is not (a container or )?iterable": "on ne peut pas parcourir {type}",
        "unpack non-iterable <type> object": "on ne peut pas répartir {type} entre plusieurs "
        "variables",
        "object of type '<type>' has no len": "{type} n'a pas de longueur",
        "(expected str instance,|must be str, not) <type>": "il faut un texte, et non {type}",
        "'<type>' object is not callable": "des parenthèses suivent {type}, qui n'est pas une "
        "fonction",
        r"<nom>\(\) missing 1 .*: '<parametre>'": "il manque l'argument {parametre} à {nom}()",
        r"<nom>\(\) missing 2 .*: '<un>' and '<deux>'": "il manque les arguments {un} et {deux} "
        "à {nom}()",
        r"<nom>\(\) missing <nombre> required": "il manque {nombre} arguments à {nom}()",
        r"<nom>\(\) takes no arguments": "{nom}() ne prend pas d'argument",
        r"<nom>\(\) takes .*positional arguments? but": "{nom}() reçoit trop d'arguments",
        r"<nom>\(\) takes (exactly one|1) argument \(<nombre> given": "{nom}() attend un seul "
        "argument, et en reçoit {nombre}",
        r"<nom>\(\) got an unexpected keyword argument '<parametre>'": "{nom}() n'a pas de "
        "paramètre {parametre}",
        r"<nom>\(\) got multiple values for argument '<parametre>'": "{nom}() reçoit deux fois "
        "{parametre}, par sa place et par son nom",
        "": "une valeur n'a pas le type attendu, ou un appel n'a pas les bons arguments",
    },
    LookupError: {
        "^pop from (an )?empty <type>": "on retire un élément alors qu'il n'en reste aucun",
        "dictionary is empty": "on retire un élément d'un dictionnaire vide",
        "choose from an empty sequence": "il n'y a rien à choisir dans une collection vide",
        "image index out of range": "ce pixel est hors de l'image",
        "index out of range": "un indice ne désigne aucun élément",
        "": "un élément cherché est absent",
    },
    UnicodeError: {"": "un texte n'est pas dans le codage attendu"},
    ValueError: {
        r"(min|max)\(\) .*empty": "il n'y a rien à choisir dans une collection vide",
        "literal for int.*?: <texte>": "int() ne peut pas lire {texte} comme un entier",
        "convert string to float: <texte>": "float() ne peut pas lire {texte} comme un nombre",
        "too many values to unpack": "il y a plus de valeurs que de variables pour les recevoir",
        "not enough values to unpack": "il y a moins de valeurs que de variables pour les recevoir",
        "not in (list|tuple|deque)|substring not found": "l'élément cherché est absent",
        "empty range": "il n'y a aucun nombre à tirer entre ces bornes",
        "math domain error|expected a (nonnegative|positive) input": "un nombre est hors du "
        "domaine de la fonction",
        "closed file": "ce fichier est déjà fermé",
        "not readable": "ce fichier n'est pas ouvert en lecture",
        "not writable": "ce fichier n'est pas ouvert en écriture",
        "": "une valeur ne convient pas",
    },
    RecursionError: {"": "il y a trop d'appels récursifs"},
    RuntimeError: {"during iteration": "une boucle modifie la collection qu'elle parcourt"},
    MemoryError: {"": "le programme remplit la mémoire"},
    ZeroDivisionError: {"": "le programme divise par zéro"},
    OverflowError: {"": "un nombre est devenu trop grand"},
    AssertionError: {"": "la condition d'un assert est fausse"},
    EOFError: {"": "il n'y a plus rien à lire"},
    OSError: {"": "le système refuse de lire ou d'écrire un fichier"},
    Exception: {"": "une erreur arrête le programme"},
}
FORMES_DES_CHAMPS = {"signe": r"[^\w\s]+", "texte": ".{1,40}", "nom": r"\w+"}


def traduire_le_message(erreur: Exception, message: str) -> tuple[str, dict[str, str]]:
    """La phrase en français, et les champs lus dans le message de Python."""
    trouve, phrase = next(
        (trouve, phrase)
        for genre, phrases in TRADUCTIONS.items()
        if isinstance(erreur, genre)
        for motif, phrase in phrases.items()
        for trouve in re.finditer(re.sub(r"<(\w+)>", motif_du_champ, motif), message)
    )
    champs = trouve.groupdict()
    ecrits = {c: en_francais(lu) if c in ("type", "autre") else lu for c, lu in champs.items()}
    return phrase.format_map(ecrits) + ".", champs


def motif_du_champ(champ: re.Match[str]) -> str:
    forme = FORMES_DES_CHAMPS.get(champ[1], r"[\w.]+")
    return f"(?P<{champ[1]}>{forme})"
