"""Un marcheur dans un labyrinthe, pour apprendre à programmer.

Placez ce fichier à côté de votre programme, puis écrivez par exemple :

    from labyrinthe import *

    speed(50)
    load("mon_laby.txt")
    while not mur_devant():
        avancer()
    fin()

Le fichier se lit de haut en bas ; chaque partie n'utilise que celles qui la précèdent.

    1. Les erreurs                      5. La fenêtre
    2. Le labyrinthe                    6. Les conseils sur le programme
    3. Le marcheur et son journal       7. Les commandes  <- commencez par ici
    4. La relecture et le dessin        8. La démonstration

Seuls les noms de __all__ sont publics. Python 3.7 ou plus, rien à installer. Licence MIT.
"""

from __future__ import annotations

import ast
import atexit
import builtins
import functools
import linecache
import math
import os
import re
import sys
from abc import ABC, abstractmethod
from array import array
from collections import Counter
from contextlib import suppress
from difflib import get_close_matches
from dis import findlinestarts
from heapq import heappop, heappush
from itertools import compress, islice
from random import Random
from time import perf_counter, sleep
from typing import TYPE_CHECKING, Any, Callable, NamedTuple, Tuple, TypeVar, cast

if TYPE_CHECKING:
    import tkinter as tk
    from collections.abc import Iterable, Iterator, Sequence
    from types import CodeType, TracebackType

__all__ = [
    "load", "speed", "fin", "limite", "aleatoire", "Labyrinthe",
    "avancer", "tourner_gauche", "tourner_droite", "monter", "descendre", "suivre", "colorier",
    "mur_devant", "mur_a_gauche", "mur_a_droite", "peut_monter", "peut_descendre",
    "est_A", "position", "orientation",
    "ErreurLabyrinthe", "ErreurMur", "ErreurFichier", "ErreurBoucle",
]  # fmt: skip

Case = Tuple[int, int]
Fonction = TypeVar("Fonction", bound=Callable[..., Any])


# ===== 1. Les erreurs =============================================================================


class ErreurLabyrinthe(Exception):
    """Toute erreur du module : son message dit ce qui s'est passé, où, et quoi essayer.

    >>> try:
    ...     speed(0)
    ... except ErreurLabyrinthe:
    ...     print("vitesse refusée")
    vitesse refusée
    """

    lieu = ""  # « ligne 7 du programme, avancer() : », rempli par le décorateur « commande »

    def __str__(self) -> str:
        return self.lieu + super().__str__()


class ErreurMur(ErreurLabyrinthe):
    r"""Le marcheur a tenté un pas impossible ; il est resté sur sa case.

    >>> laby = load("D*\n A")
    >>> try:
    ...     avancer()
    ... except ErreurMur:
    ...     print(position())
    (0, 0)
    """


class ErreurFichier(ErreurLabyrinthe):
    """Le labyrinthe est introuvable ou mal écrit.

    >>> try:
    ...     load("absent.txt")
    ... except ErreurFichier:
    ...     print("introuvable")
    introuvable
    """


class ErreurBoucle(ErreurLabyrinthe):
    r"""Le programme a dépassé le nombre d'appels permis par limite().

    >>> limite(100)
    >>> laby = load("D A\n")
    >>> try:
    ...     while not est_A():
    ...         tourner_gauche()
    ... except ErreurBoucle:
    ...     print("boucle sans fin")
    boucle sans fin
    """


def dire(message: str, flux: Any) -> None:
    """Écrit une ligne, même sur une console absente ou pauvre en caractères."""
    if flux is not None:
        codage = getattr(flux, "encoding", None) or "utf-8"
        print(message.encode(codage, "replace").decode(codage), file=flux, flush=True)


def avertir(message: str) -> None:
    dire(f"Attention : {message}", sys.stderr)


def nombre(n: int) -> str:
    return f"{n:,}".replace(",", " ")


def citer(valeur: object) -> str:
    """La valeur telle qu'on l'écrirait dans un programme, raccourcie au besoin."""
    texte = repr(valeur)
    return texte if len(texte) <= 40 else texte[:39] + "…"


def exiger_entier(valeur: object, nom: str, minimum: int) -> None:
    if isinstance(valeur, bool) or not isinstance(valeur, int) or valeur < minimum:
        raise ErreurLabyrinthe(
            f"{nom} doit être un nombre entier, au moins {minimum}, et non {citer(valeur)}."
        )


def numero_de_ligne(code: CodeType, adresse: int) -> int:
    """La ligne d'une instruction. On ne la calcule qu'au besoin, car c'est lent."""
    lignes = [ligne for debut, ligne in findlinestarts(code) if ligne and debut <= adresse]
    return lignes[-1] if lignes else code.co_firstlineno


def vient_de_la_console(code: CodeType) -> bool:
    return code.co_filename.startswith("<")


def lignes_du_programme(code: CodeType) -> list[str]:
    linecache.checkcache(code.co_filename)
    return [] if vient_de_la_console(code) else linecache.getlines(code.co_filename)


def nommer_lieu(code: CodeType, adresse: int, nom: str) -> str:
    """Le début d'un message ; une ligne tapée dans la console n'a pas de numéro."""
    ligne = numero_de_ligne(code, adresse)
    if ligne == 1 and vient_de_la_console(code):
        return f"{nom} : "
    return f"ligne {ligne} du programme, {nom} : "


class Appel:
    """D'où vient le dernier appel du programme de l'élève, et qui prévenir s'il échoue."""

    def __init__(self) -> None:
        self.code = sys._getframe().f_code
        self.adresse = 0
        self.signaler: Callable[[BaseException], None] = lambda erreur: None


appel = Appel()


def commande(fonction: Fonction) -> Fonction:
    """Décore une fonction publique : note d'où elle est appelée et soigne ses erreurs."""

    @functools.wraps(fonction)
    def executer(*arguments: Any, **options: Any) -> Any:
        cadre = sys._getframe(1)
        appel.code, appel.adresse = cadre.f_code, cadre.f_lasti
        try:
            try:
                return fonction(*arguments, **options) if arguments or options else fonction()
            except TypeError as erreur:
                if cast("TracebackType", erreur.__traceback__).tb_next:
                    raise  # l'erreur vient de plus loin que le passage des arguments
            raise ErreurLabyrinthe(mode_d_emploi(fonction))
        except (ErreurLabyrinthe, KeyboardInterrupt) as erreur:
            if isinstance(erreur, ErreurLabyrinthe) and not erreur.lieu:
                nom = fonction.__qualname__.replace(".__init__", "")
                erreur.lieu = nommer_lieu(cadre.f_code, cadre.f_lasti, f"{nom}()")
                appel.signaler(erreur)
            masquer_le_module(erreur)
            raise

    return cast(Fonction, executer)


def masquer_le_module(erreur: BaseException) -> None:
    """Retire nos lignes de la trace d'erreur (avant Python 3.11, il en reste une)."""
    cast("TracebackType", erreur.__traceback__).tb_next = None
    erreur.__traceback__ = None
    erreur.__suppress_context__ = True


def mode_d_emploi(fonction: Callable[..., Any]) -> str:
    """Ce qu'il faut dire quand une fonction reçoit trop ou trop peu d'arguments."""
    code = fonction.__code__
    attendus = [nom for nom in code.co_varnames[: code.co_argcount] if nom not in ("self", "cls")]
    attendus += [f"{nom}=…" for nom in fonction.__kwdefaults__ or ()]
    nom = fonction.__name__.replace("__init__", "Labyrinthe")
    if attendus:
        return f"les arguments ne conviennent pas.\nÉcrivez {nom}({', '.join(attendus)})."
    conseil = " Pour la répéter, utilisez une boucle for." if re.match("avan|tour", nom) else ""
    return f"cette commande ne prend pas d'argument.\nÉcrivez {nom}().{conseil}"


# ===== 2. Le labyrinthe ===========================================================================

# --- La grille ------------------------------------------------------------------------------------

CASES_MAX = 5_000_000
NORD, EST, SUD, OUEST, HAUT, BAS = range(6)
ORIENTATIONS = ("nord", "est", "sud", "ouest")
MUR, LIBRE, DEPART, ARRIVEE, ASCENSEUR = b"* DAH"
FLECHES = {ord("^"): NORD, ord(">"): EST, ord("v"): SUD, ord("<"): OUEST}
ORIGINE, INEXPLOREE, MUREE = 6, 7, 8  # les marques d'une recherche, en plus des six directions
SPECIALE, CARREFOUR, IMPASSE = 16, -1, -2


def directions_permises(symbole: int) -> int:
    """Un bit pour chaque direction dans laquelle on peut entrer dans la case, ou en sortir."""
    if symbole in FLECHES:
        return 0b1111 & ~(1 << (FLECHES[symbole] + 2) % 4)
    return {MUR: 0, ASCENSEUR: 0b111111}.get(symbole, 0b1111)


def suite_du_couloir(direction: int, forme: int) -> int:
    """Où continuer après être entré dans une case de cette forme."""
    autres = [d for d in ISSUES[forme] if d != direction ^ 2]  # « ^ 2 » donne l'opposé
    if forme & SPECIALE or len(autres) > 1:
        return CARREFOUR
    return autres[0] if autres else IMPASSE


ISSUES = [[d for d in range(4) if forme >> d & 1] for forme in range(32)]
SUITES = [[suite_du_couloir(direction, forme) for forme in range(32)] for direction in range(6)]
OUVERTES = bytes(symbole != MUR for symbole in range(256))
SPECIALES = bytes(SPECIALE * (symbole not in b"* ") for symbole in range(256))
PERMIS = bytes(directions_permises(symbole) for symbole in range(256))
COUTS = bytes(int(chr(symbole)) if symbole in b"23456789" else 1 for symbole in range(256))
MARQUES = bytes(MUREE if symbole == MUR else INEXPLOREE for symbole in range(256))


def verifier_taille(lignes: int, colonnes: int, sujet: str, erreur: type[Exception]) -> None:
    if lignes * colonnes > CASES_MAX:
        raise erreur(
            f"{sujet} est trop grand ({nombre(lignes)} lignes sur {nombre(colonnes)} colonnes)."
            f"\nLa limite est de {nombre(CASES_MAX)} cases."
        )


class Grille:
    """Toutes les cases bout à bout, un octet chacune : une case est un simple indice.

    Un mur invisible entoure chaque étage, et un étage plein sert de toit (un indice négatif
    y tombe aussi). Aucun pas ne sort donc de la grille, sans qu'il faille tester les bords.
    """

    def __init__(self, etages: Sequence[Sequence[bytes]]) -> None:
        self.nb_etages, self.hauteur = len(etages), len(etages[0])
        self.largeur = len(etages[0][0])
        self.rangee = self.largeur + 1
        self.niveau = self.rangee * (self.hauteur + 1)
        self.sauts = (-self.rangee, 1, self.rangee, -1, self.niveau, -self.niveau)
        bord = b"*" * self.rangee
        toit = b"*" * self.niveau
        self.cases = b"".join(bord + b"*".join(etage) + b"*" for etage in etages) + toit
        self.permis = self.cases.translate(PERMIS)
        self.depart = self.cases.find(DEPART)
        self.terrain_lent = any(chiffre in self.cases for chiffre in b"23456789")
        self.sorties: tuple[Case, ...] = ()

    def arrivees(self) -> tuple[Case, ...]:
        if not self.sorties:
            self.sorties = tuple(self.case(a.start()) for a in re.finditer(b"A", self.cases))
        return self.sorties

    def indice(self, case: Any) -> int:
        """L'indice d'un couple (ligne, colonne), ou -1 hors de la grille."""
        try:
            ligne, colonne = case
            ligne, colonne = ligne.__index__(), colonne.__index__()
        except (TypeError, ValueError, AttributeError):
            raise ErreurLabyrinthe(
                f"{citer(case)} n'est pas une case.\n"
                "Une case est un couple d'entiers (ligne, colonne), par exemple (1, 3)."
            ) from None
        if 0 <= ligne < self.hauteur * self.nb_etages and 0 <= colonne < self.largeur:
            return int((ligne + ligne // self.hauteur + 1) * self.rangee + colonne)
        return -1

    def exiger(self, case: Any) -> int:
        """L'indice d'une case qui doit être dans la grille."""
        indice = self.indice(case)
        if indice < 0:
            raise ErreurLabyrinthe(
                f"la case {tuple(case)} est hors du labyrinthe.\nLes lignes vont de 0 à "
                f"{self.hauteur * self.nb_etages - 1} et les colonnes de 0 à {self.largeur - 1}."
            )
        return indice

    def case(self, indice: int) -> Case:
        rang, colonne = divmod(indice, self.rangee)
        return rang - indice // self.niveau - 1, colonne

    def passe(self, indice: int, direction: int) -> bool:
        """La règle de tout déplacement : les deux cases doivent le permettre."""
        permis = self.permis
        return (permis[indice] & permis[indice + self.sauts[direction]]) >> direction & 1 == 1

    def issues(self, indice: int) -> list[int]:
        return [direction for direction in range(6) if self.passe(indice, direction)]

    def formes(self) -> bytes:
        """Pour chaque case, un bit par côté sans mur, et le bit SPECIALE si elle a un symbole.

        Vue comme un seul très grand entier, la grille se décale d'un coup vers chaque voisine.
        """
        cases = self.cases[: -self.niveau] + b"*" * self.rangee
        ouvertes = int.from_bytes(cases.translate(OUVERTES), "little")
        formes = int.from_bytes(cases.translate(SPECIALES), "little")
        for direction, saut in enumerate(self.sauts[:4]):
            formes |= (ouvertes >> 8 * saut if saut > 0 else ouvertes << -8 * saut) << direction
        return formes.to_bytes(len(cases), "little")

    def explorer(self) -> tuple[bytearray, list[int]]:
        """Marque chaque case atteinte de la direction suivie ; rend aussi le meilleur chemin.

        C'est l'algorithme de Dijkstra, d'un carrefour à l'autre : un couloir se suit d'une traite.
        """
        cases, permis, sauts, formes = self.cases, self.permis, self.sauts, self.formes()
        marques, tas = bytearray(cases.translate(MARQUES)), [(0, self.depart, ORIGINE)]
        while tas:
            cout, carrefour, venue = heappop(tas)
            if marques[carrefour] != INEXPLOREE:
                continue
            marques[carrefour] = venue
            if cases[carrefour] == ARRIVEE:
                return marques, self.remonter(marques, carrefour)
            ordinaire = permis[carrefour] == 0b1111  # ni flèche, ni ascenseur
            for direction in ISSUES[formes[carrefour]] if ordinaire else self.issues(carrefour):
                ici, total = carrefour + sauts[direction], cout
                if marques[ici] != INEXPLOREE:
                    continue
                suite = SUITES[direction][formes[ici]]
                while suite >= 0:
                    marques[ici], direction = direction, suite
                    ici += sauts[suite]
                    total += 1
                    suite = SUITES[suite][formes[ici]]
                if suite == IMPASSE:
                    marques[ici] = direction
                elif permis[ici] >> direction & 1:
                    heappush(tas, (total + COUTS[cases[ici]], ici, direction))
        return marques, []

    def remonter(self, marques: bytearray, indice: int) -> list[int]:
        chemin = [indice]
        while marques[indice] != ORIGINE:
            indice -= self.sauts[marques[indice]]
            chemin.append(indice)
        return chemin[::-1]

    def cout(self, chemin: list[int]) -> int:
        return sum(COUTS[self.cases[indice]] for indice in chemin[1:])

    def ecrire(self, chemin: Iterable[int] = ()) -> str:
        cases = bytearray(self.cases)
        for indice in chemin:
            if cases[indice] not in b"DAH":
                cases[indice] = ord(".")
        texte, etages = cases.decode(), []
        for sol in range(0, self.nb_etages * self.niveau, self.niveau):
            debuts = range(sol + self.rangee, sol + self.niveau, self.rangee)
            lignes = [re.sub("^ | $", "_", texte[i : i + self.largeur]) for i in debuts]
            lignes[0], lignes[-1] = lignes[0].replace(" ", "_"), lignes[-1].replace(" ", "_")
            etages.append("\n".join(lignes) + "\n")
        return ("=" * max(3, self.largeur) + "\n").join(etages)


# --- La lecture d'un texte ------------------------------------------------------------------------

SYMBOLES = {"mur": "*#X█", "libre": " ._\xa0", "depart": "Dd", "arrivee": "Aa"}
SEPARATEURS = "\t;,"


def trouver_fichier(fichier: Any) -> str:
    """Cherche dans le dossier de travail, puis à côté du programme."""
    if not isinstance(fichier, (str, os.PathLike)):
        raise ErreurFichier(
            f"{citer(fichier)} n'est pas un nom de fichier.\n"
            'Donnez un nom entre guillemets, par exemple "mon_laby.txt".'
        )
    nom = os.fsdecode(fichier)
    if re.search("[\0-\x1f]", nom):
        raise ErreurFichier(
            f"le nom {citer(nom)} contient un caractère spécial.\n"
            'Dans un chemin, remplacez les \\ par des /, comme dans "C:/nsi/mon_laby.txt".'
        )
    dossiers = ("", os.path.dirname(appel.code.co_filename))
    essais = list(dict.fromkeys(os.path.abspath(os.path.join(d, nom)) for d in dossiers))
    for chemin in essais:
        if os.path.exists(chemin):
            return chemin
    ou = " et dans ".join(os.path.dirname(chemin) for chemin in essais)
    raise ErreurFichier(f"le fichier {nom} est introuvable (cherché dans {ou}).\n{aider(essais)}")


def aider(essais: list[str]) -> str:
    """Propose le nom d'un fichier voisin : « mon_laby.txt.txt » est un classique de Windows."""
    for dossier, nom in map(os.path.split, essais):
        with suppress(OSError):
            noms = {n.lower(): n for n in os.listdir(dossier) if not n.endswith(".py")}
            for proche in get_close_matches(nom.lower(), noms, 1, 0.66):
                return f'Vouliez-vous dire "{noms[proche]}" ?'
    return "Vérifiez son nom, et placez-le dans le même dossier que votre programme."


def trop_grand(nom: str) -> ErreurFichier:
    return ErreurFichier(f"{nom} est trop grand.\nLa limite est de {nombre(CASES_MAX)} cases.")


def lire_texte(chemin: str) -> str:
    """Le contenu d'un fichier en UTF-8, UTF-16 ou cp1252."""
    nom = os.path.basename(chemin)
    if os.path.isdir(chemin):
        raise ErreurFichier(f"{chemin} est un dossier.\nDonnez le nom d'un fichier texte.")
    try:
        with open(chemin, "rb") as fichier:
            octets = fichier.read(12 * CASES_MAX + 1)
    except OSError:
        raise ErreurFichier(f"impossible d'ouvrir {chemin}.\nVérifiez vos droits.") from None
    if len(octets) > 12 * CASES_MAX:
        raise trop_grand(nom)
    for codage in ["utf-16"] if octets[:2] in (b"\xff\xfe", b"\xfe\xff") else ["utf-8", "cp1252"]:
        with suppress(UnicodeError):
            texte = octets.decode(codage).rstrip("\x1a")
            binaire = any(chr(code) in texte for code in range(9))
            if not binaire and not texte.startswith(("{\\rtf", "%PDF")):
                return texte
    raise ErreurFichier(
        f"{nom} n'est pas un fichier de texte brut.\n"
        "Enregistrez le labyrinthe au format .txt, avec IDLE ou le Bloc-notes."
    )


class Alphabet:
    """Le sens de chaque caractère, d'après les mots-clés mur, libre, depart et arrivee."""

    def __init__(self, choix: dict[str, str | None]) -> None:
        self.choix = {role: symboles for role, symboles in choix.items() if symboles is not None}
        self.table = self.choisir_symboles()
        self.separateurs = "".join(s for s in SEPARATEURS if s not in self.table)
        self.blancs = str.maketrans("", "", " " + self.separateurs + '"' * ('"' not in self.table))

    def choisir_symboles(self) -> dict[str, str]:
        """Pour chaque caractère reconnu, son symbole ordinaire."""
        table = {symbole: symbole for symbole in "23456789^>v<H "}
        choisis: dict[str, str] = {}
        for role, defauts in SYMBOLES.items():
            symboles = self.choix.get(role)
            if symboles is None:
                table.update(dict.fromkeys(defauts, defauts[0]))
                continue
            if not isinstance(symboles, str) or not symboles.strip("" if role == "libre" else " "):
                raise ErreurFichier(
                    f"{role}={citer(symboles)} ne convient pas.\nDonnez un ou plusieurs "
                    f'caractères entre guillemets, par exemple {role}="1".'
                )
            for symbole in symboles.replace(" ", ""):
                if choisis.setdefault(symbole, defauts[0]) != defauts[0]:
                    raise ErreurFichier(f"« {symbole} » a deux rôles.\nGardez-en un seul.")
        return {**table, **choisis}

    def contenu(self, ligne: str) -> str:
        """La ligne sans blancs ni séparateurs."""
        return ligne.translate(self.blancs)

    def est_hors_grille(self, ligne: str) -> bool:
        """Vrai pour une ligne vide, une taille, un titre ou une note."""
        contenu = self.contenu(ligne)
        mots = " ".join(ligne.replace('"', " ").split())
        if re.fullmatch(r"\d{1,7} ?[ xX×,;] ?\d{1,7}[ ,;]*", mots):
            return not set(contenu) <= set("".join(self.choix.values()))
        roles = Counter(map(self.table.get, contenu))
        return not contenu or (roles[None] >= 2 and 2 * (roles["*"] + roles[" "]) < len(contenu))

    def suggerer(self, texte: str) -> str:
        """Les mots-clés qui donneraient un rôle à chaque symbole inconnu du texte."""
        comptes, choix = Counter(self.contenu(texte)), dict(self.choix)
        roles = {r: [s for s in comptes if self.table.get(s) == d[0]] for r, d in SYMBOLES.items()}
        inconnus = [symbole for symbole in comptes if symbole not in self.table and symbole != "="]
        if not inconnus or len(inconnus) > 6:
            return ""
        if not roles["depart"] and roles["arrivee"] == ["A"] and "B" in inconnus:  # de A à B
            roles["arrivee"], inconnus = [], ["A", *inconnus]
        for s in sorted(inconnus, key=lambda s: (comptes[s] > 1, s not in "AESIesi", s)):
            if comptes[s] == 1 and not roles["depart"]:
                role = "depart"
            elif not roles["arrivee"] and comptes[s] <= max(1, len(texte) // 50):
                role = "arrivee"
            else:  # d'après les habitudes : 1 ou W pour un mur, 0 ou E pour le vide
                role = "mur" if s in "1MWmwx|+■▓" or not (roles["mur"] or s in "0E") else "libre"
            roles[role].append(s)
            choix[role] = "".join(roles[role])
        return "".join(f", {r}={entre_guillemets(choix[r])}" for r in SYMBOLES if r in choix)


class Lecture:
    """Du texte à la grille, par une suite d'étapes. Dans le doute, on refuse."""

    def __init__(self, texte: str, nom: str, choix: dict[str, str | None]) -> None:
        self.nom = nom or "le texte"
        self.support = "du fichier" if nom else "du texte"
        self.alphabet = Alphabet(choix)
        if self.alphabet.table.get("\xa0") == " ":
            texte = texte.replace("\xa0", " ")
        signes = self.alphabet.contenu(texte)  # de quoi refuser sans attendre un texte démesuré
        cases = len(signes) - sum(map(signes.count, "\r\n="))
        if cases > CASES_MAX + 10_000 or signes.count("\n") > 4 * CASES_MAX:  # titres compris
            raise trop_grand(self.nom)
        self.originales = texte.lstrip("\ufeff").splitlines()
        self.lignes = dict(enumerate(self.originales, 1))  # par numéro de ligne du fichier
        self.coupures: list[int] = []  # les numéros des lignes « === »
        self.retrait, self.ecart = 0, 1  # pour retrouver une colonne du fichier
        self.avis: list[str] = []

    def grille(self) -> Grille:
        self.retirer_titres()
        self.retirer_lignes_vides()
        self.separer_champs()
        self.retirer_retrait()
        self.resserrer()
        self.traduire()
        etages = self.former_etages()
        self.verifier_depart_et_arrivee()
        return Grille(etages)

    def refuser(self, numero: int, colonne: int | None, faute: str) -> ErreurFichier:
        ou = "" if colonne is None else f", colonne {self.retrait + colonne * self.ecart + 1}"
        return ErreurFichier(f"{self.nom}, ligne {numero} {self.support}{ou} : {faute}")

    def retirer_titres(self) -> None:
        for numeros in (list(self.lignes), list(self.lignes)[::-1]):
            for numero in numeros:
                if not self.alphabet.est_hors_grille(self.lignes.get(numero, "")):
                    break
                self.lignes.pop(numero, None)
        if not self.lignes and not self.alphabet.contenu("".join(self.originales)):
            raise ErreurFichier(f"{self.nom} est vide.\nDessinez-y des murs *, un D et un A.")
        if not self.lignes:  # aucun symbole connu : traduire() dira lesquels déclarer
            lignes = {n: t for n, t in enumerate(self.originales, 1) if self.alphabet.contenu(t)}
            ((largeur, _),) = Counter(map(len, lignes.values())).most_common(1)
            self.lignes = {n: ligne for n, ligne in lignes.items() if len(ligne) == largeur}

    def retirer_lignes_vides(self) -> None:
        """Retire aussi les lignes « === », et note leur place."""
        contenus = {numero: self.alphabet.contenu(ligne) for numero, ligne in self.lignes.items()}
        pleines = [numero for numero, contenu in contenus.items() if contenu]
        if "=" not in self.alphabet.table:
            self.coupures = [n for n in pleines if re.fullmatch("={3,}", contenus[n])]
        coupures = set(self.coupures)
        paires = [(a, b) for a, b in zip(pleines, pleines[1:]) if coupures.isdisjoint((a, b))]
        if any(b - a != 2 for a, b in paires):  # sauf si une ligne sur deux est vide
            for vide in (a + 1 for a, b in paires if b - a > 1):
                conseil = "Supprimez-la, ou écrivez des _ si c'est un couloir."
                raise self.refuser(vide, None, f"une ligne vide coupe le labyrinthe.\n{conseil}")
        self.lignes = {n: self.lignes[n] for n in pleines if n not in coupures}

    def separer_champs(self) -> None:
        """Lit ce qu'exporte un tableur : une case par champ."""
        for separateur in self.alphabet.separateurs:
            if all(separateur in ligne for ligne in self.lignes.values()):
                lignes = {}
                for numero, ligne in self.lignes.items():
                    champs = ligne.split(separateur)
                    cases = {champ: champ.strip().strip('"') or " " for champ in set(champs)}
                    if max(map(len, cases.values())) > 1:
                        break
                    lignes[numero] = "".join(map(cases.__getitem__, champs))
                else:
                    self.lignes = lignes

    def retirer_retrait(self) -> None:
        debut = os.path.commonprefix(list(self.lignes.values()))
        self.retrait = len(debut) - len(debut.lstrip(" \t"))
        self.lignes = {n: ligne[self.retrait :].rstrip(" \t") for n, ligne in self.lignes.items()}

    def resserrer(self) -> None:
        """Lit les cases séparées par des espaces."""
        lignes = self.lignes.values()
        if len(lignes) >= 2 and not any(ligne[1::2].strip(" ") for ligne in lignes):
            largeur = max(map(len, lignes))
            if any(len(ligne) == largeur and " " not in ligne[::2] for ligne in lignes):
                self.lignes = {numero: ligne[::2] for numero, ligne in self.lignes.items()}
                self.ecart = 2

    def traduire(self) -> None:
        largeur = max(map(len, self.lignes.values()), default=0)
        verifier_taille(len(self.lignes), largeur, self.nom, ErreurFichier)
        texte = "\n".join(self.lignes.values())
        inconnus = texte.translate(dict.fromkeys(map(ord, [*self.alphabet.table, "\n"])))
        if inconnus:
            symbole = "\t" if "\t" in inconnus else inconnus[0]
            numero = next(n for n, ligne in self.lignes.items() if symbole in ligne)
            raise self.refuser(numero, self.lignes[numero].index(symbole), self.expliquer(symbole))
        traduites = texte.translate(str.maketrans({**self.alphabet.table, "\n": "\n"})).split("\n")
        self.lignes = dict(zip(self.lignes, traduites))

    def expliquer(self, symbole: str) -> str:
        """Ce qu'il faut dire d'un caractère inconnu."""
        if symbole == "\t":
            return "une tabulation n'a pas de largeur fixe.\nRemplacez-la par des espaces."
        if symbole in SEPARATEURS:
            return (
                f"« {symbole} » ne sépare pas régulièrement les cases.\n"
                "Mettez-en dans chaque ligne, avec un seul caractère par case, ou supprimez-les."
            )
        if symbole in "o+-|" and any(re.search(r"[o+]--+[o+]", t) for t in self.originales):
            return (
                "ce dessin fait de traits n'est pas une grille de cases.\n"
                "Écrivez un caractère par case : * pour un mur, une espace pour un couloir."
            )
        nom = f"« {symbole} »" if symbole.isprintable() else f"invisible U+{ord(symbole):04X}"
        largeur = max(len(self.originales[numero - 1]) for numero in self.lignes)
        lignes = enumerate(self.originales, 1)  # un mur inconnu a pu passer pour un titre
        options = self.alphabet.suggerer(
            "".join(t for n, t in lignes if n in self.lignes or len(t) == largeur)
        )
        source = entre_guillemets(self.nom) if self.support == "du fichier" else "texte"
        essai = f", ou essayez load({source}{options})" if options else ""
        return f"le symbole {nom} est inconnu.\nRemplacez-le par * ou une espace{essai}."

    def former_etages(self) -> list[list[bytes]]:
        self.verifier_longueurs()
        etages: list[list[str]] = [[] for _ in range(len(self.coupures) + 1)]
        etage = 0
        for numero, ligne in self.lignes.items():
            while etage < len(self.coupures) and self.coupures[etage] < numero:
                etage += 1
            etages[etage].append(ligne)
        tailles = [(len(lignes), max(map(len, lignes), default=0)) for lignes in etages]
        for etage, taille in enumerate(tailles):
            if taille != tailles[0]:
                raise self.refuser(self.coupures[etage - 1], None, (
                    "l'étage {} a {} lignes et {} colonnes, l'étage 0 en a {} et {}.\nDonnez la "
                    "même taille à tous les étages.".format(etage, *taille, *tailles[0])
                ))  # fmt: skip
        return [[ligne.ljust(tailles[0][1]).encode() for ligne in lignes] for lignes in etages]

    def verifier_longueurs(self) -> None:
        """Une seule ligne d'une autre longueur, c'est sans doute une faute de frappe."""
        longueurs = Counter(map(len, self.lignes.values())).most_common()
        if len(longueurs) == 2 and longueurs[0][1] > longueurs[1][1] == 1:
            (normale, _), (autre, _) = longueurs
            numero = next(n for n, ligne in self.lignes.items() if len(ligne) == autre)
            ecart = f"cette ligne a {autre} cases et toutes les autres en ont {normale}."
            if autre > normale:
                raise self.refuser(numero, normale, f"{ecart}\nRetirez ce qui dépasse.")
            suite = "Elle est complétée par des cases libres ; écrivez des _ si c'est voulu."
            self.avis.append(str(self.refuser(numero, None, f"{ecart} {suite}")))

    def verifier_depart_et_arrivee(self) -> None:
        d, a = (self.alphabet.choix.get(role, SYMBOLES[role])[0] for role in ("depart", "arrivee"))
        departs = [n for n, ligne in self.lignes.items() for _ in range(ligne.count("D"))]
        arrivee = any("A" in ligne for ligne in self.lignes.values())
        if not departs or not arrivee:
            manque = f"pas de départ {d}" if arrivee else f"ni départ {d} ni arrivée {a}"
            manque = f"pas d'arrivée {a}" if departs else manque
            raise ErreurFichier(
                f"{self.nom} ne contient {manque}.\n"
                f"Écrivez un départ {d} et au moins une arrivée {a}."
            )
        if len(departs) > 1:
            combien = "deux" if len(departs) == 2 else nombre(len(departs))
            ou = f"aux lignes {departs[0]} et {departs[-1]}"
            ou = f"à la ligne {departs[0]}" if departs[0] == departs[-1] else ou
            raise ErreurFichier(
                f"{self.nom} contient {combien} départs {d}, {'dont deux ' * (len(departs) > 2)}"
                f"{ou} {self.support}.\nGardez-en un seul."
            )


def entre_guillemets(texte: str) -> str:
    """Le texte comme chaîne Python, de préférence entre guillemets doubles."""
    return repr(texte) if '"' in texte else f'"{repr(texte)[1:-1]}"'


# --- Le labyrinthe tel que l'élève le voit --------------------------------------------------------


class Labyrinthe:
    r"""Un labyrinthe à interroger, sans fenêtre ni marcheur : Labyrinthe(texte).

    Une case est un couple (ligne, colonne), compté à partir de 0. Un labyrinthe ne change pas.

    >>> laby = Labyrinthe("D_*\n*_A")
    >>> laby.depart, laby.arrivees, laby.nb_lignes, laby.nb_colonnes
    ((0, 0), ((1, 2),), 2, 3)
    """

    __slots__ = ("_grille", "_nom", "_avis", "_chemin")

    @commande
    def __init__(
        self, texte: str, *, mur: str | None = None, libre: str | None = None,
        depart: str | None = None, arrivee: str | None = None,
    ) -> None:  # fmt: skip
        if not isinstance(texte, str) or re.fullmatch(r".*\.(txt|csv)", texte):
            raise ErreurFichier(
                f"{citer(texte)} n'est pas le texte d'un labyrinthe.\n"
                'Pour un fichier, écrivez Labyrinthe.lire("mon_laby.txt").'
            )
        lecture = Lecture(texte, "", dict(mur=mur, libre=libre, depart=depart, arrivee=arrivee))
        self._remplir(lecture.grille(), "", lecture.avis)

    def _remplir(self, grille: Grille, nom: str = "", avis: Sequence[str] = ()) -> Labyrinthe:
        self._grille, self._nom, self._avis = grille, nom, avis
        self._chemin: list[int] | None = None
        for message in avis:
            avertir(message)
        return self

    def _meilleur_chemin(self) -> list[int]:
        if self._chemin is None:
            self._chemin = self._grille.explorer()[1]
        return self._chemin

    @classmethod
    @commande
    def lire(
        cls, fichier: str | os.PathLike[str], *, mur: str | None = None, libre: str | None = None,
        depart: str | None = None, arrivee: str | None = None,
    ) -> Labyrinthe:  # fmt: skip
        """Lit un labyrinthe dans un fichier texte, sans ouvrir de fenêtre.

        >>> Labyrinthe.lire("mon_laby.txt").depart
        (1, 0)
        """
        return lire_fichier(fichier, dict(mur=mur, libre=libre, depart=depart, arrivee=arrivee))

    @property
    def nb_lignes(self) -> int:
        """Le nombre de lignes, tous étages compris."""
        return self._grille.hauteur * self._grille.nb_etages

    @property
    def nb_colonnes(self) -> int:
        """Le nombre de colonnes."""
        return self._grille.largeur

    @property
    def depart(self) -> Case:
        """La case D."""
        return self._grille.case(self._grille.depart)

    @property
    def arrivees(self) -> tuple[Case, ...]:
        """Les cases A, dans l'ordre de lecture."""
        return self._grille.arrivees()

    @commande
    def est_mur(self, case: Case) -> bool:
        """Renvoie True si la case est un mur, ou si elle est hors du labyrinthe.

        >>> Labyrinthe("D*A").est_mur((0, 1))
        True
        """
        return self._grille.cases[self._grille.indice(case)] == MUR

    @commande
    def voisins(self, case: Case) -> list[Case]:
        """Renvoie les cases où l'on peut aller en un pas : nord, est, sud, ouest, haut, bas.

        >>> Labyrinthe("D_A").voisins((0, 1))
        [(0, 2), (0, 0)]
        """
        grille, ici = self._grille, self._grille.exiger(case)
        return [grille.case(ici + grille.sauts[d]) for d in grille.issues(ici)]

    @commande
    def cout(self, case: Case) -> int:
        """Renvoie le coût pour entrer dans la case : de 2 à 9 en terrain lent, sinon 1.

        >>> Labyrinthe("D5A").cout((0, 1))
        5
        """
        return COUTS[self._grille.cases[self._grille.exiger(case)]]

    @commande
    def etage(self, case: Case) -> int:
        r"""Renvoie l'étage de la case ; le rez-de-chaussée est l'étage 0.

        >>> Labyrinthe("DH\n===\nAH").etage((1, 0))
        1
        """
        return self._grille.exiger(case) // self._grille.niveau

    @commande
    def plus_court_chemin(self) -> list[Case] | None:
        """Renvoie la liste de cases la moins coûteuse de D à un A, ou None s'il n'y en a pas.

        >>> Labyrinthe("D_A").plus_court_chemin()
        [(0, 0), (0, 1), (0, 2)]
        """
        return list(map(self._grille.case, self._meilleur_chemin())) or None

    @commande
    def texte(self, chemin: Iterable[Case] | None = ()) -> str:
        r"""Renvoie le texte du labyrinthe, avec des points sur les cases du chemin.

        >>> Labyrinthe("D  A").texte([(0, 1)])
        'D._A\n'
        """
        return self._grille.ecrire(indices_du_chemin(self._grille, chemin or ()))

    def __eq__(self, autre: object) -> bool:
        return isinstance(autre, Labyrinthe) and self._identite() == autre._identite()

    def __hash__(self) -> int:
        return hash(self._identite())

    def _identite(self) -> tuple[int, int, bytes]:
        return self._grille.largeur, self._grille.hauteur, self._grille.cases

    def __repr__(self) -> str:
        return f"<Labyrinthe {self.nb_lignes} x {self.nb_colonnes}, départ {self.depart}>"


def labyrinthe_de(grille: Grille, nom: str = "", avis: Sequence[str] = ()) -> Labyrinthe:
    return Labyrinthe.__new__(Labyrinthe)._remplir(grille, nom, avis)


def lire_fichier(fichier: Any, choix: dict[str, str | None]) -> Labyrinthe:
    chemin = trouver_fichier(fichier)
    lecture = Lecture(lire_texte(chemin), os.fsdecode(fichier), choix)
    return labyrinthe_de(lecture.grille(), os.path.basename(chemin), lecture.avis)


def ouvrir(source: Any, choix: dict[str, str | None]) -> Labyrinthe:
    """Le labyrinthe que désigne l'argument de load()."""
    if isinstance(source, Labyrinthe):
        if any(choix.values()):
            raise ErreurFichier("ce labyrinthe est déjà lu.\nAppelez load() sans symboles.")
        return source
    if isinstance(source, str) and re.search("[\r\n]", source):
        if not re.fullmatch(r"[^*#]*\w\.txt", source):  # sinon, c'est un chemin comme "C:\nsi"
            lecture = Lecture(source, "", choix)
            return labyrinthe_de(lecture.grille(), "", lecture.avis)
    return lire_fichier(source, choix)


def indices_du_chemin(grille: Grille, chemin: Any) -> list[int]:
    if not hasattr(chemin, "__iter__"):
        raise ErreurLabyrinthe(
            f"{citer(chemin)} n'est pas un chemin.\n"
            "Donnez une liste de cases, par exemple [(1, 1), (1, 2)]."
        )
    return [grille.exiger(case) for case in chemin]


# --- Les labyrinthes tirés au hasard --------------------------------------------------------------


def creuser(largeur: int, hauteur: int, hasard: Callable[[], float]) -> bytearray:
    """Creuse en profondeur un labyrinthe sans boucle, et rend ses lignes bout à bout."""
    rangee, intacte = 2 * largeur + 1, ord("?")
    plein = b"*" * rangee
    # La dernière ligne pleine est une marge, où tombent aussi les indices négatifs.
    cases = bytearray(plein + (b"*?" * largeur + b"*" + plein) * hauteur + plein)
    sauts = (-2 * rangee, 2, 2 * rangee, -2)
    pile = [(2 * int(hasard() * hauteur) + 1) * rangee + 2 * int(hasard() * largeur) + 1]
    cases[pile[0]] = LIBRE
    while pile:
        ici = pile[-1]
        voisines = []
        for saut in sauts:
            if cases[ici + saut] == intacte:
                voisines.append(ici + saut)
        if voisines:
            voisine = voisines[int(hasard() * len(voisines))]
            cases[voisine] = cases[(ici + voisine) // 2] = LIBRE
            pile.append(voisine)
        else:
            pile.pop()
    return cases[:-rangee]


def percer(cases: bytearray, rangee: int, boucles: int, hasard: Callable[[], float]) -> None:
    """Abat des cloisons ; elles sont aux indices impairs, hors du pourtour."""
    interieur = range(rangee + 2, len(cases) - rangee, 2) if boucles else ()
    cloisons = [i for i in interieur if cases[i] == MUR and 0 < i % rangee < rangee - 1]
    for _ in range(boucles):
        choix = int(hasard() * len(cloisons))
        cases[cloisons[choix]] = LIBRE
        cloisons[choix] = cloisons[-1]
        cloisons.pop()


@commande
def aleatoire(
    largeur: int, hauteur: int, *, graine: int | str | None = None, boucles: int = 0
) -> Labyrinthe:
    """Renvoie un labyrinthe tiré au hasard, à donner à load().

    Il a 2 * hauteur + 1 lignes et 2 * largeur + 1 colonnes. La même graine redonne le même
    labyrinthe ; boucles est le nombre de murs abattus en plus.

    >>> aleatoire(10, 4, graine=1)
    <Labyrinthe 9 x 21, départ (1, 1)>
    """
    exiger_entier(largeur, "la largeur", 1)
    exiger_entier(hauteur, "la hauteur", 1 if largeur > 1 else 2)  # D et A : deux cases
    exiger_entier(boucles, "le nombre de boucles", 0)
    rangee, cloisons = 2 * largeur + 1, (largeur - 1) * (hauteur - 1)
    verifier_taille(2 * hauteur + 1, rangee, "ce labyrinthe", ErreurLabyrinthe)
    if boucles > cloisons:
        raise ErreurLabyrinthe(f"trop de boucles : pour cette taille, le maximum est {cloisons}.")
    if not isinstance(graine, (int, str, type(None))):
        raise ErreurLabyrinthe(f"la graine doit être un entier ou un texte, pas {citer(graine)}.")
    hasard = Random(graine).random  # le seul tirage que Python garantit d'une version à l'autre
    cases = creuser(largeur, hauteur, hasard)
    percer(cases, rangee, boucles, hasard)
    cases[rangee + 1], cases[-rangee - 2] = DEPART, ARRIVEE
    lignes = [bytes(cases[i : i + rangee]) for i in range(0, len(cases), rangee)]
    return labyrinthe_de(Grille([lignes]))


# ===== 3. Le marcheur et son journal ==============================================================

# Les gestes : d'abord les actions (jusqu'à COLORIER), qui prennent du temps, puis les questions.
GESTES = (
    "avancer", "monter", "descendre", "tourner_gauche", "tourner_droite", "colorier",
    "mur_devant", "mur_a_gauche", "mur_a_droite", "peut_monter", "peut_descendre",
    "est_A", "position", "orientation", "fin", "erreur",
)  # fmt: skip
AVANCER, MONTER, DESCENDRE, GAUCHE, DROITE, COLORIER = range(6)
MUR_DEVANT, MUR_A_GAUCHE, MUR_A_DROITE, PEUT_MONTER, PEUT_DESCENDRE = range(6, 11)
EST_A, POSITION, ORIENTATION, FIN, ERREUR = range(11, 16)
DIRECTIONS = {  # pour chaque geste, la direction visée selon le cap du marcheur
    AVANCER: (NORD, EST, SUD, OUEST), MUR_DEVANT: (NORD, EST, SUD, OUEST),
    GAUCHE: (OUEST, NORD, EST, SUD), MUR_A_GAUCHE: (OUEST, NORD, EST, SUD),
    DROITE: (EST, SUD, OUEST, NORD), MUR_A_DROITE: (EST, SUD, OUEST, NORD),
    MONTER: (HAUT,) * 4, PEUT_MONTER: (HAUT,) * 4,
    DESCENDRE: (BAS,) * 4, PEUT_DESCENDRE: (BAS,) * 4,
}  # fmt: skip
EST_UNE_ACTION = bytes(fait >> 3 <= COLORIER for fait in range(256))  # voir Journal.faits
UNE_ACTION = re.compile(b"[\0-%c]" % EST_UNE_ACTION.rindex(1))
SANS_COULEUR = -1


class Entree(NamedTuple):
    """Un appel noté dans le journal."""

    geste: int
    cap: int  # après l'appel
    oui: bool  # le pas a réussi, le passage est libre, ou la case est une arrivée
    case: int  # celle du marcheur après l'appel, ou celle qui est coloriée
    code: CodeType
    adresse: int

    @property
    def choc(self) -> bool:
        return self.geste <= DESCENDRE and not self.oui

    @property
    def ligne(self) -> int:
        return numero_de_ligne(self.code, self.adresse)


class Journal:
    """Tous les appels d'un parcours, rangés en colonnes pour tenir peu de place."""

    def __init__(self, labyrinthe: Labyrinthe) -> None:
        self.labyrinthe, self.grille = labyrinthe, labyrinthe._grille
        self.origine = appel.code  # le programme qui a appelé load()
        self.faits = bytearray()  # geste * 8 + cap * 2 + oui
        self.cases, self.adresses = array("I"), array("I")
        self.codes: list[CodeType] = []
        self.couleurs = array("i")  # une par appel à colorier
        self.messages: dict[int, str] = {}  # le texte des erreurs, selon leur rang
        self.conseils = [(0, message) for message in labyrinthe._avis]

    def __len__(self) -> int:
        return len(self.faits)

    def __getitem__(self, rang: int) -> Entree:
        fait, lieu = self.faits[rang], (self.codes[rang], self.adresses[rang])
        return Entree(fait >> 3, fait >> 1 & 3, bool(fait & 1), self.cases[rang], *lieu)

    def noter(self, fait: int, case: int) -> None:
        self.codes.append(appel.code)
        self.adresses.append(appel.adresse)
        self.cases.append(case)
        self.faits.append(fait)

    def conseiller(self, message: str) -> None:
        self.conseils.append((len(self), message))
        avertir(message)

    def message(self, rang: int) -> str:
        """Le texte de l'erreur survenue à cet appel, s'il y en a une."""
        entree = self[rang]
        if not entree.choc:
            return self.messages.get(rang, "")
        lieu = nommer_lieu(entree.code, entree.adresse, f"{GESTES[entree.geste]}()")
        return self.messages.get(rang, lieu + expliquer_choc(self.grille, entree))

    def tourne_en_rond(self) -> bool:
        """Vrai si les derniers appels répètent au moins quatre fois le même trajet."""
        faits, cases, n = self.faits, self.cases, len(self.faits)
        octets, motif, limite = cases.tobytes(), cases[-16:].tobytes(), 4 * n - 1
        for _ in range(40):  # chaque retour des 16 dernières cases propose une période
            limite = octets.rfind(motif, 0, limite) + len(motif)
            periode = n - limite // 4
            longueur = max(3 * periode, 100)
            if limite < len(motif) or longueur + periode > n:
                break
            avant, apres = slice(-longueur - periode, -periode), slice(-longueur, None)
            if faits[avant] == faits[apres] and cases[avant] == cases[apres]:
                return min(faits[-periode:]) >> 3 <= DROITE
            limite -= 1
        return False


def expliquer_choc(grille: Grille, entree: Entree) -> str:
    ici, vers = grille.case(entree.case), ("le nord", "l'est", "le sud", "l'ouest")[entree.cap]
    if entree.geste != AVANCER:
        verbe = GESTES[entree.geste]
        cause = f"aucun ascenseur ne permet de {verbe} d'ici (case {ici})"
        return f"{cause}.\nTestez peut_{verbe}() avant de {verbe}."
    mur = grille.cases[entree.case + grille.sauts[entree.cap]] == MUR
    cause = "il y a un mur devant le marcheur" if mur else "un sens unique interdit ce pas"
    return f"{cause} (case {ici}, vers {vers}).\nTestez mur_devant() avant d'avancer."


class Marcheur:
    """Applique chaque geste, le note dans le journal, puis laisse l'affichage le montrer."""

    def __init__(self, labyrinthe: Labyrinthe, limite: int | None) -> None:
        self.journal, self.grille = Journal(labyrinthe), labyrinthe._grille
        self.case, self.cap = self.grille.depart, EST
        self.montrer: Callable[[], None] | None = None
        self.deja_prevenu = False
        self.limiter(limite)

    def limiter(self, limite: int | None) -> None:
        taille = self.journal.labyrinthe.nb_lignes * self.grille.largeur
        self.limite = limite or max(1_000_000, 10 * taille)
        self.prochain_controle = 0

    def controler(self) -> None:
        """De temps en temps, cherche une boucle sans fin."""
        appels = len(self.journal)
        if appels >= self.limite:
            raise ErreurBoucle(
                f"le programme a fait {nombre(self.limite)} appels : sans doute une boucle sans "
                "fin.\nVérifiez que sa condition finit par changer. S'il faut vraiment plus "
                f"d'appels, écrivez limite({self.limite * 10}) au début."
            )
        self.prochain_controle = min(self.limite, appels + 40 + appels // 4)
        if not self.deja_prevenu and self.journal.tourne_en_rond():
            self.deja_prevenu = True
            self.journal.conseiller(
                "le marcheur tourne en rond : il refait sans cesse exactement le même trajet."
            )

    def agir(self, geste: int, oui: bool, case: int, cap: int) -> bool:
        journal = self.journal
        if len(journal.faits) >= self.prochain_controle:
            self.controler()
        self.case, self.cap = case, cap
        journal.codes.append(appel.code)  # Journal.noter(), recopiée : tout appel passe par ici
        journal.adresses.append(appel.adresse)
        journal.cases.append(case)
        journal.faits.append(geste * 8 + cap * 2 + (1 if oui else 0))
        if self.montrer:
            self.montrer()
        return oui

    def repondre(self, geste: int) -> bool:
        return self.agir(geste, self.grille.cases[self.case] == ARRIVEE, self.case, self.cap)

    def sonder(self, geste: int) -> bool:
        case, cap = self.case, self.cap
        return self.agir(geste, self.grille.passe(case, DIRECTIONS[geste][cap]), case, cap)

    def tourner(self, geste: int) -> None:
        self.agir(geste, True, self.case, DIRECTIONS[geste][self.cap])

    def marcher(self, geste: int) -> None:
        direction = DIRECTIONS[geste][self.cap]
        libre = self.grille.passe(self.case, direction)
        arrivee = self.case + self.grille.sauts[direction] if libre else self.case
        if not self.agir(geste, libre, arrivee, self.cap):
            raise ErreurMur(expliquer_choc(self.grille, self.journal[-1]))

    def colorier(self, case: int, couleur: int) -> None:
        if len(self.journal) >= self.prochain_controle:
            self.controler()
        self.journal.couleurs.append(couleur)
        self.journal.noter(COLORIER * 8 + self.cap * 2, case)
        if self.montrer:
            self.montrer()

    def suivre(self, chemin: list[int]) -> None:
        etapes = chemin if chemin[:1] == [self.case] else [self.case, *chemin]
        for direction in [self.direction(a, b) for a, b in zip(etapes, etapes[1:])]:
            while direction < HAUT and direction != self.cap:
                self.tourner(GAUCHE if DIRECTIONS[GAUCHE][self.cap] == direction else DROITE)
            self.marcher({HAUT: MONTER, BAS: DESCENDRE}.get(direction, AVANCER))

    def direction(self, avant: int, apres: int) -> int:
        if apres - avant not in self.grille.sauts:
            raise ErreurLabyrinthe(
                f"la case {self.grille.case(apres)} n'est pas voisine de la case "
                f"{self.grille.case(avant)}.\nLe chemin doit partir du marcheur et avancer d'une "
                "case à la fois. Est-il à l'envers ?"
            )
        return self.grille.sauts.index(apres - avant)

    def noter_erreur(self, message: str, choc: bool = False) -> None:
        """Un choc est déjà dans le journal ; une erreur qui se répète n'y entre qu'une fois."""
        journal = self.journal
        repetee = journal and journal.message(len(journal) - 1) == message
        if not repetee and len(journal) <= self.limite:
            if not choc:
                journal.noter(ERREUR * 8 + self.cap * 2, self.case)
            journal.messages[len(journal) - 1] = message

    def finir(self) -> None:
        """Note fin(), qui reste permise une fois la limite atteinte."""
        if self.journal and self.journal[-1].geste != FIN:
            self.prochain_controle = max(self.prochain_controle, len(self.journal) + 1)
        self.repondre(FIN)


# ===== 4. La relecture et le dessin (sans Tk) =====================================================

# --- L'état d'un parcours après un certain nombre d'appels ----------------------------------------

PASSAGE, ROUTE = 0b1, 0b10001  # bits d'une trace, à décaler selon la direction
SAUF = [0xFF ^ ROUTE << direction for direction in range(4)]  # pour effacer un côté


class Etat:
    """Rejoue le journal. Pour revenir en arrière, on repart d'un état neuf."""

    def __init__(self, journal: Journal, rang: int = 0) -> None:
        self.journal, self.grille = journal, journal.grille
        self.case, self.cap = self.grille.depart, EST
        self.rang = self.pas = self.virages = self.cout = self.coloriages = 0
        self.route = {self.case: EST}  # du départ au marcheur, avec la direction de chaque pas
        self.traces = {self.case: 0}  # pour chaque case foulée, ses côtés franchis
        self.peinture: dict[int, int] = {}
        self.vues, self.rang_des_vues = {self.case}, 0
        self.changees: set[int] = set()  # à redessiner
        self.rejouer(rang)

    @property
    def dernier(self) -> Entree | None:
        return self.journal[self.rang - 1] if self.rang else None

    def rejouer(self, rang: int) -> None:
        """Applique les appels suivants, jusqu'à en avoir joué « rang »."""
        journal, faits = self.journal, self.journal.faits[self.rang : rang]
        appels = zip(faits, journal.cases[self.rang : rang])
        for fait, case in compress(appels, faits.translate(EST_UNE_ACTION)):
            geste = fait >> 3
            if geste <= DESCENDRE:
                if fait & 1:
                    self.marcher(case, DIRECTIONS[geste][self.cap])
            elif geste <= DROITE:
                self.cap = fait >> 1 & 3
                self.virages += 1
            else:
                self.peinture[case] = journal.couleurs[self.coloriages]
                self.coloriages += 1
                self.changees.add(case)
        self.rang = rang

    def lever_le_brouillard(self) -> None:
        """Ajoute aux cases vues celles que le marcheur a foulées, sondées ou heurtées."""
        recents, self.rang_des_vues = slice(self.rang_des_vues, self.rang), self.rang
        for fait, case in set(zip(self.journal.faits[recents], self.journal.cases[recents])):
            geste = fait >> 3
            if MUR_DEVANT <= geste <= MUR_A_DROITE or (geste == AVANCER and not fait & 1):
                case += self.grille.sauts[DIRECTIONS[geste][fait >> 1 & 3]]
            if geste != COLORIER and case not in self.vues:
                self.vues.add(case)
                self.changees.add(case)

    def marcher(self, case: int, direction: int) -> None:
        """Revenir sur la route en retranche la boucle ou l'impasse qu'on vient de parcourir."""
        route = self.route
        if case not in route:
            route[case] = direction
            self.relier(self.case, case, direction, ROUTE)
        else:
            quittee, venue = route.popitem()
            if venue != direction ^ 2:  # sinon, c'est un demi-tour : ce passage est déjà tracé
                self.relier(self.case, case, direction, PASSAGE)
            while True:
                avant = quittee - self.grille.sauts[venue]
                self.relier(avant, quittee, venue, PASSAGE)
                if avant == case:
                    break
                quittee, venue = route.popitem()
        self.case = case
        self.pas += 1
        self.cout += COUTS[self.grille.cases[case]]

    def relier(self, avant: int, apres: int, direction: int, trace: int) -> None:
        """Marque des deux côtés le passage entre deux cases."""
        traces, retour = self.traces, direction ^ 2
        self.changees.add(avant)
        self.changees.add(apres)
        if direction < HAUT:
            traces[avant] = traces[avant] & SAUF[direction] | trace << direction
            traces[apres] = traces.get(apres, 0) & SAUF[retour] | trace << retour
        else:
            traces.setdefault(apres, 0)

    def bilan(self) -> str:
        """La phrase de fin()."""
        grille, meilleur = self.grille, self.journal.labyrinthe._meilleur_chemin()
        if grille.cases[self.case] != ARRIVEE:
            ici = grille.case(self.case)
            return f"Sortie non atteinte : le marcheur est sur la case {ici} après {self.pas} pas."
        record = f" (plus court chemin : {len(meilleur) - 1})"
        if grille.terrain_lent:
            record = f", coût {self.cout} (coût minimal : {grille.cout(meilleur)})"
        return f"Sortie atteinte en {self.pas} pas{record}."

    def texte(self) -> str:
        """La vue texte : le labyrinthe, avec un point sur chaque case foulée."""
        return self.grille.ecrire(self.traces)

    def reponse(self) -> object:
        """Ce qu'a renvoyé le dernier appel (None pour une action)."""
        entree = self.dernier
        if entree is None or not MUR_DEVANT <= entree.geste <= ORIENTATION:
            return None
        if entree.geste > EST_A:
            return (
                self.grille.case(self.case) if entree.geste == POSITION else ORIENTATIONS[self.cap]
            )
        return not entree.oui if entree.geste <= MUR_A_DROITE else entree.oui


class Transport:
    """Le magnétoscope : fait avancer un état dans le temps, à la vitesse choisie."""

    def __init__(self, journal: Journal, vitesse: float) -> None:
        self.journal, self.vitesse = journal, vitesse
        self.etat = Etat(journal)
        self.en_pause = False
        self.reste = 0.0  # la part de l'action en cours qui reste à montrer
        self.demandes = 0  # les appels réclamés un à un pendant la pause
        self.but: int | None = None
        self.horloge = perf_counter()
        self.depart = self.horloge + 0.7  # le temps de voir où est le marcheur

    @property
    def cadence(self) -> float:
        """Les actions par seconde : 1 à la vitesse 1, 10 à 50, 100 à 99."""
        return 5.0 if self.en_pause else float(10 ** ((self.vitesse - 1) / 49))

    @property
    def au_bout(self) -> bool:
        return self.etat.rang == len(self.journal) and self.reste <= 0 and self.but is None

    def aller(self, rang: int) -> None:
        self.but, self.reste, self.demandes = max(0, min(rang, len(self.journal))), 0, 0

    def decaler(self, sens: int) -> None:
        """Met en pause, puis avance ou recule d'un appel."""
        self.en_pause, self.reste = True, 0
        if sens > 0:
            self.demandes += 1
        else:
            self.aller((self.etat.rang if self.but is None else self.but) - 1)

    def commander(self, action: str, part: float, programme_fini: bool) -> None:
        if action == "lecture" and programme_fini and self.au_bout:
            self.en_pause = False
            self.aller(0)
        elif action == "lecture":
            self.en_pause, self.demandes = not self.en_pause, 0
        elif action in ("avancer", "reculer"):
            self.decaler(1 if action == "avancer" else -1)
        elif action in ("debut", "bout", "frise"):
            self.en_pause = self.en_pause or action != "bout"
            self.aller(round((1 if action == "bout" else part) * len(self.journal)))
        elif action == "vitesse":
            self.vitesse = round(1 + 99 * part)
        elif action in ("accelerer", "ralentir"):
            self.vitesse = max(1, min(100, self.vitesse + (10 if action == "accelerer" else -10)))

    def battre(self, instant: float) -> None:
        if self.reste > 0:
            self.reste -= min(instant - self.horloge, 0.1) * self.cadence
        self.horloge = instant
        if self.vitesse == 100 and not self.en_pause and self.but is None:
            self.aller(len(self.journal))
        if self.but is not None:
            if self.but < self.etat.rang:
                self.etat = Etat(self.journal)
            self.etat.rejouer(self.but)
            self.but = None
        self.jouer(self.etat, len(self.journal))

    def jouer(self, etat: Etat, total: int) -> None:
        while self.demandes and etat.rang < total:
            self.demandes -= 1
            self.reste = self.journal[etat.rang].geste <= COLORIER
            etat.rejouer(etat.rang + 1)
        while not self.en_pause and self.reste <= 0 and etat.rang < total:
            action = UNE_ACTION.search(self.journal.faits, etat.rang)
            etat.rejouer(action.start() if action else total)  # les questions sont instantanées
            if not action or self.horloge < self.depart:
                break
            etat.rejouer(etat.rang + 1)
            self.reste += 1


# --- La palette et la géométrie -------------------------------------------------------------------

PAPIER, BLANC, ENCRE, ARDOISE = "#f3f1ea", "#ffffff", "#1c2433", "#273149"
GRIS, GRIS_CLAIR, GRIS_PALE, BRUME = "#526077", "#8e9bb1", "#e9edf4", "#9ea7b8"
BLEU, BLEU_PALE, VERT, VIOLET = "#2563eb", "#bfdbfe", "#15803d", "#6d28d9"
ORANGE, BRUN, JAUNE_PALE, ROUGE, ROUGE_PALE = "#f97316", "#7c2d12", "#fef0b8", "#c81e1e", "#fee2e2"
SABLES = ("#fbf0d0", "#f7e4b2", "#f2d797", "#ebc87f", "#e3b96b", "#d9a95a", "#cf994d", "#c48942")
SOLS = {MUR: ARDOISE, DEPART: BLEU_PALE, ARRIVEE: VERT, ASCENSEUR: "#ddd0fb"}
SOLS.update({**dict(zip(b"23456789", SABLES)), **dict.fromkeys(FLECHES, "#d5f3ef")})
COULEURS = {
    "rouge": "#f26d6d", "orange": "#fdb060", "jaune": "#fde25b", "vert": "#7ddc8f",
    "bleu": "#8ec1fb", "violet": "#bb9af7", "rose": "#f9b0d5", "gris": "#c4c9d2",
    "marron": "#b5835a", "brun": "#b5835a", "beige": "#eadfc4", "mauve": "#d9b8ec",
    "cyan": "#7fe5f2", "turquoise": "#5fdcc8", "magenta": "#ec74e0",
    "noir": "#000000", "blanc": "#ffffff",
}  # fmt: skip
VECTEURS = ((0, -1), (1, 0), (0, 1), (-1, 0))  # à l'écran, pour chaque cap


@functools.lru_cache(maxsize=1024)
def rvb(couleur: str) -> bytes:
    return bytes.fromhex(couleur[1:])


def arrondi(x0: float, y0: float, x1: float, y1: float, rayon: float) -> list[float]:
    """Les sommets d'un rectangle aux coins arrondis."""
    points: list[float] = []
    coins = ((x1, y1, -1, -1), (x0, y1, 1, -1), (x0, y0, 1, 1), (x1, y0, -1, 1))
    for quart, (x, y, dx, dy) in enumerate(coins):
        for angle in (math.pi / 2 * (quart + k / 6) for k in range(7)):
            points += x + rayon * (dx + math.cos(angle)), y + rayon * (dy + math.sin(angle))
    return points


def carre(x: float, y: float, demi: float, rondeur: float = 0.3) -> list[float]:
    return arrondi(x - demi, y - demi, x + demi, y + demi, demi * rondeur)


def placer(forme: Sequence[float], x: float, y: float, taille: float, cap: float) -> list[float]:
    """Agrandit, oriente et déplace une forme dessinée tournée vers l'est."""
    cos, sin = math.cos((cap - EST) * math.pi / 2), math.sin((cap - EST) * math.pi / 2)
    points: list[float] = []
    for a, b in zip(forme[::2], forme[1::2]):
        points += x + taille * (a * cos - b * sin), y + taille * (a * sin + b * cos)
    return points


class Axe:
    """Les lignes ou les colonnes visibles d'un étage, et leur place en pixels."""

    def __init__(self, cases: range, origine: float, taille: float) -> None:
        self.cases, self.origine, self.taille = cases, int(origine), taille
        self.longueur = max(1, math.ceil(len(cases) * taille))

    def bord(self, case: int) -> int:
        return math.ceil((case - self.cases.start) * self.taille)

    def milieu(self, case: int) -> float:
        return self.origine + (self.bord(case) + self.bord(case + 1)) / 2

    def echantillon(self) -> list[int]:
        """La case que montre chaque pixel ; s'il faut en sauter, deux par deux, sans moiré."""
        t, pixels = self.taille, range(self.longueur)
        rangs = (int(p / t) if t >= 1 else 2 * int(p // 2 / t) + p % 2 for p in pixels)
        return [self.cases[min(rang, len(self.cases) - 1)] for rang in rangs]


class Cadrage:
    """Dispose les étages à l'écran ; en vue rapprochée, seulement les abords du marcheur."""

    def __init__(self, etat: Etat, largeur: int, hauteur: int, unite: float, proche: bool) -> None:
        self.grille = grille = etat.grille
        self.unite, self.place = unite, (largeur, hauteur)
        etage, ligne, colonne = self.situer(etat.case)
        un_seul = proche or grille.nb_etages > 12
        etages = range(etage, etage + 1) if un_seul else range(grille.nb_etages)
        self.marge = 30 * unite, (50 if grille.nb_etages > 1 else 22) * unite
        par_rangee = max(range(len(etages), 0, -1), key=lambda n: self.ajuster(n, len(etages)))
        taille = min(self.ajuster(par_rangee, len(etages)), 130 * unite)
        taille = max(taille, 34 * unite) if proche else taille
        self.taille = taille = int(taille) if taille >= 12 else taille
        self.detail = taille >= 6  # en dessous, la trace n'est que la couleur des cases
        colonnes = self.autour(colonne, grille.largeur, largeur - 1.3 * self.marge[0])
        lignes = self.autour(ligne, grille.hauteur, hauteur - 1.3 * self.marge[1])
        dx, dy = len(colonnes) * taille + self.marge[0], len(lignes) * taille + self.marge[1]
        x = (largeur - dx * par_rangee) / 2 + self.marge[0] * 0.75
        y = (hauteur - dy * math.ceil(len(etages) / par_rangee)) / 2 + self.marge[1] * 0.75
        self.volets = {
            etage: (Axe(colonnes, x + k % par_rangee * dx, taille),
                    Axe(lignes, y + k // par_rangee * dy, taille))
            for k, etage in enumerate(etages)
        }  # fmt: skip

    def ajuster(self, par_rangee: int, nb_etages: int) -> float:
        """La taille d'une case si l'on met tant d'étages par rangée."""
        largeur = self.place[0] / par_rangee - 1.3 * self.marge[0]
        hauteur = self.place[1] / math.ceil(nb_etages / par_rangee) - 1.3 * self.marge[1]
        return min(max(largeur, 9) / self.grille.largeur, max(hauteur, 9) / self.grille.hauteur)

    def autour(self, centre: int, total: int, pixels: float) -> range:
        visibles = max(1, min(total, int(max(pixels, 9) / self.taille + 0.01)))
        debut = max(0, min(centre - visibles // 2, total - visibles))
        return range(debut, debut + visibles)

    def situer(self, case: int) -> tuple[int, int, int]:
        etage, reste = divmod(case, self.grille.niveau)
        return etage, reste // self.grille.rangee - 1, reste % self.grille.rangee

    def centre(self, case: int) -> tuple[float, float] | None:
        """Le centre d'une case à l'écran, si elle est visible."""
        etage, ligne, colonne = self.situer(case)
        if etage in self.volets:
            colonnes, lignes = self.volets[etage]
            if ligne in lignes.cases and colonne in colonnes.cases:
                return colonnes.milieu(colonne), lignes.milieu(ligne)
        return None

    def chercher(self, motif: bytes) -> Iterator[int]:
        """Les cases visibles dont le symbole répond au motif."""
        grille, recherche = self.grille, re.compile(motif)
        for etage, (colonnes, lignes) in self.volets.items():
            for ligne in lignes.cases:
                debut = etage * grille.niveau + (ligne + 1) * grille.rangee + colonnes.cases.start
                for case in recherche.finditer(grille.cases, debut, debut + len(colonnes.cases)):
                    yield case.start()

    def convient(self, case: int) -> bool:
        """Vrai si l'on voit la case et ses abords."""
        etage, ligne, colonne = self.situer(case)
        totaux = self.grille.largeur, self.grille.hauteur
        return etage in self.volets and all(
            max(0, min(ici + sens * (len(axe.cases) // 5), total - 1)) in axe.cases
            for axe, ici, total in zip(self.volets[etage], (colonne, ligne), totaux)
            for sens in (-1, 1)
        )


# --- Le dessin ------------------------------------------------------------------------------------


class Toile(ABC):
    """Ce sur quoi l'on dessine. Chaque élément reçoit un numéro, qui sert à l'effacer."""

    @abstractmethod
    def trait(self, points: Sequence[float], couleur: str, epaisseur: float) -> int: ...

    @abstractmethod
    def forme(
        self, points: Sequence[float], fond: str, bord: str = "", trait: float = 0
    ) -> int: ...

    @abstractmethod
    def texte(self, x: float, y: float, texte: str, style: Style, ancre: str = "center") -> int: ...

    @abstractmethod
    def image(self, x: int, y: int, largeur: int, hauteur: int, pixels: bytes) -> int: ...

    @abstractmethod
    def retoucher(self, image: int, zone: tuple[int, int, int, int], couleur: str) -> None: ...

    @abstractmethod
    def effacer(self, numeros: Sequence[int] | None = None) -> None: ...

    @abstractmethod
    def mesurer(self, texte: str, style: Style) -> float: ...

    def abreger(self, texte: str, style: Style, largeur: float) -> str:
        texte = texte[:120]
        while len(texte) > 1 and self.mesurer(texte, style) > largeur:
            texte = texte[:-2] + "…"
        return texte


class Style(NamedTuple):
    taille: float
    couleur: str = ENCRE
    gras: bool = False


def ecrire_compteurs(etat: Etat) -> str:
    mesures = [f"{etat.pas} pas", f"{etat.virages} virage{'s' * (etat.virages > 1)}"]
    if etat.grille.terrain_lent:
        mesures.append(f"coût {etat.cout}")
    if etat.grille.nb_etages > 1:
        mesures.append(f"étage {etat.case // etat.grille.niveau}")
    return "  ·  ".join(mesures)


def ecrire_statut(etat: Etat, en_pause: bool) -> tuple[str, str]:
    """Le texte de la ligne d'état, et sa couleur."""
    entree, reponse = etat.dernier, etat.reponse()
    if entree and entree.geste == FIN:
        return etat.bilan(), VERT if entree.oui else ROUGE
    if entree and (entree.choc or entree.geste == ERREUR):
        return "Passage impossible" if entree.choc else "Erreur dans le programme", ROUGE
    if entree and en_pause:
        suite = "" if reponse is None else f" a répondu {reponse!r}"
        return f"En pause  ·  {GESTES[entree.geste]}(){suite}", GRIS
    if etat.grille.cases[etat.case] == ARRIVEE:
        return "Sortie atteinte !", VERT
    return "En pause  ·  au départ" if en_pause else "", GRIS


def dessiner_entete(toile: Toile, etat: Etat, largeur: int, u: float, en_pause: bool) -> None:
    """Le nom du labyrinthe, la ligne d'état et les compteurs, sur 56 unités de haut."""
    toile.effacer()
    gras, y, compteurs = Style(19 * u, gras=True), 28 * u, ecrire_compteurs(etat)
    statut, couleur = ecrire_statut(etat, en_pause)
    style = Style(17 * u, couleur, couleur != GRIS)
    nom = toile.abreger(etat.journal.labyrinthe._nom or "Labyrinthe", gras, largeur / 4)
    gauche, droite = 46 * u + toile.mesurer(nom, gras), 40 * u + toile.mesurer(compteurs, gras)
    if toile.mesurer(statut, style) > largeur - gauche - droite:
        nom, gauche = "", 20 * u  # faute de place, la ligne d'état passe avant le nom
    if toile.mesurer(statut, style) > largeur - gauche - droite:
        compteurs, droite = "", 20 * u  # puis avant les compteurs
    toile.texte(20 * u, y, nom, gras, "w")
    toile.texte(gauche, y, toile.abreger(statut, style, largeur - gauche - droite), style, "w")
    toile.texte(largeur - 20 * u, y, compteurs, gras, "e")


def dessiner_symbole(
    toile: Toile, grille: Grille, case: int, x: float, y: float, t: float
) -> Iterator[int]:
    symbole = grille.cases[case]
    if symbole in b"DA":
        yield toile.forme(carre(x, y, t / 2, 0), SOLS[symbole])
        encre = BLANC if symbole == ARRIVEE else "#1e3a8a"
        yield toile.texte(x, y, chr(symbole), Style(max(0.62 * t, min(t, 14)), encre, True))
    elif symbole in FLECHES:
        fleche = (0.4, 0, 0, 0.34, 0, 0.13, -0.36, 0.13, -0.36, -0.13, 0, -0.13, 0, -0.34)
        yield toile.forme(placer(fleche, x, y, t, FLECHES[symbole]), "#0f766e", BLANC, t / 24)
    elif symbole == ASCENSEUR:
        yield toile.forme(carre(x, y, 0.42 * t), BLANC, VIOLET, t / 16)
        for direction, cap in ((HAUT, NORD), (BAS, SUD)):
            encre = VIOLET if grille.passe(case, direction) else GRIS_PALE
            yield toile.forme(placer((0.33, 0, 0.05, 0.22, 0.05, -0.22), x, y, t, cap), encre)
    elif COUTS[symbole] > 1:
        yield toile.forme(carre(x, y, 0.31 * t, 1), SOLS[symbole])
        yield toile.texte(x, y, chr(symbole), Style(max(0.5 * t, min(t, 12)), BRUN, True))


class Sol:
    """La couleur de fond de chaque case : une seule image par étage, retouchée au besoin."""

    def __init__(self, toile: Toile, etat: Etat, cadrage: Cadrage, brouillard: bool) -> None:
        self.toile, self.etat, self.cadrage, self.brouillard = toile, etat, cadrage, brouillard
        self.grille = etat.grille
        self.images: dict[int, int] = {}
        self.pixels = self.pixels_de_depart()

    def pixels_de_depart(self) -> bytearray:
        """Les trois octets de couleur de chaque case, avant le passage du marcheur."""
        cases = self.grille.cases[: self.grille.nb_etages * self.grille.niveau + self.grille.rangee]
        teintes = [rvb(BRUME if self.brouillard else SOLS.get(s, BLANC)) for s in range(256)]
        pixels = bytearray(3 * len(cases))
        for canal in range(3):
            pixels[canal::3] = cases.translate(bytes(teinte[canal] for teinte in teintes))
        return pixels

    def teintes(self, cases: set[int]) -> Iterator[tuple[bytes, Iterable[int]]]:
        """Range les cases par couleur. Faute de place, la trace est une couleur de fond."""
        etat = self.etat
        if not self.cadrage.detail:
            foulees = set(filter(etat.traces.__contains__, cases))
            route = set(filter(etat.route.__contains__, foulees))
            yield from ((rvb(BLEU), route), (rvb(GRIS_CLAIR), foulees - route))
            cases = cases - foulees
        for case in cases:
            sol = SOLS.get(self.grille.cases[case], BLANC) if self.connue(case) else BRUME
            peinte = etat.peinture.get(case, SANS_COULEUR)
            yield rvb(sol) if peinte == SANS_COULEUR else peinte.to_bytes(3, "big"), (case,)

    def connue(self, case: int) -> bool:
        return not self.brouillard or case in self.etat.vues

    def peindre(self, cases: set[int]) -> None:
        pixels, retouches = self.pixels, []
        for (rouge, vert, bleu), pareilles in self.teintes(cases):
            for case in pareilles:
                k = 3 * case
                if pixels[k] != rouge or pixels[k + 1] != vert or pixels[k + 2] != bleu:
                    pixels[k], pixels[k + 1], pixels[k + 2] = rouge, vert, bleu
                    retouches.append(case)
        if not self.images or len(retouches) > (500 if self.cadrage.taille >= 1 else 0):
            self.refaire_images()
            return
        for case in retouches:
            if self.cadrage.centre(case):
                etage, n, c = self.cadrage.situer(case)
                x, y = self.cadrage.volets[etage]
                zone = x.bord(c), y.bord(n), x.bord(c + 1), y.bord(n + 1)
                couleur = "#" + pixels[3 * case : 3 * case + 3].hex()
                self.toile.retoucher(self.images[etage], zone, couleur)

    def refaire_images(self) -> None:
        """Agrandit ou réduit les pixels des cases, une colonne entière à la fois."""
        self.toile.effacer(list(self.images.values()))
        for etage, (x, y) in self.cadrage.volets.items():
            rangs, large, etroit = y.echantillon(), 3 * x.longueur, 3 * len(x.cases)
            utiles = {ligne: k for k, ligne in enumerate(dict.fromkeys(rangs))}
            coin = etage * self.grille.niveau + x.cases.start
            debuts = (3 * (coin + (ligne + 1) * self.grille.rangee) for ligne in utiles)
            source = b"".join(self.pixels[debut : debut + etroit] for debut in debuts)
            bandes = bytearray(large * len(utiles))
            for k, colonne in enumerate(x.echantillon()):
                for canal in range(3):
                    debut = 3 * (colonne - x.cases.start) + canal
                    bandes[3 * k + canal :: large] = source[debut::etroit]
            pixels = b"".join(bandes[utiles[n] * large : (utiles[n] + 1) * large] for n in rangs)
            self.images[etage] = self.toile.image(
                x.origine, y.origine, x.longueur, y.longueur, pixels
            )


class Scene:
    """Dessine un état sur le sol, puis seulement ce qui change."""

    def __init__(self, toile: Toile, etat: Etat, cadrage: Cadrage, brouillard: bool) -> None:
        self.toile, self.etat, self.cadrage = toile, etat, cadrage
        self.grille, self.t, self.u = etat.grille, cadrage.taille, cadrage.unite
        self.sol, self.detail = Sol(toile, etat, cadrage, brouillard), cadrage.detail
        self.elements: dict[int, list[int]] = {}  # ce qui est dessiné sur chaque case
        self.traces: dict[int, int] = {}  # et la trace que cela représente
        self.mobiles: list[int] = []
        self.epaisseur = max(0.26 * self.t, 3)  # celle de la route
        bornes = [self.grille.depart, *islice(cadrage.chercher(b"A"), 20)]
        self.bornes = bornes if self.t < 15 * self.u or not self.detail else []
        etat.changees.update(etat.traces, etat.peinture, etat.vues if brouillard else ())
        etat.changees.update(cadrage.chercher(b"[^* ]") if self.detail else ())
        toile.effacer()
        for etage in cadrage.volets:
            self.numeroter(etage)

    def numeroter(self, etage: int) -> None:
        (colonnes, lignes), u = self.cadrage.volets[etage], self.u
        x, y, style = colonnes.origine, lignes.origine, Style(12 * u, GRIS)
        premiere = etage * self.grille.hauteur
        if self.grille.nb_etages > 1:
            self.toile.texte(x, y - 31 * u, f"Étage {etage}", Style(15 * u, gras=True), "w")
        dernier = max(colonnes.cases[-1], premiere + lignes.cases[-1])
        if self.t >= 6 and premiere + lignes.cases[-1] < 1000:
            saut = 1 if self.t >= max(14, 10.5 * len(str(dernier))) * u else 5
            for c in (c for c in colonnes.cases if c % saut == 0):
                self.toile.texte(colonnes.milieu(c), y - 10 * u, str(c), style)
            for n in (n for n in lignes.cases if (premiere + n) % saut == 0):
                self.toile.texte(x - 4 * u, lignes.milieu(n), str(premiere + n), style, "e")

    def dessiner(self, reste: float = 0, en_pause: bool = False) -> None:
        """Met la toile à jour ; « reste » est la part de la dernière action encore à jouer."""
        etat, entree = self.etat, self.etat.dernier
        if self.sol.brouillard:
            etat.lever_le_brouillard()
        changees, etat.changees = etat.changees, set()
        caches: dict[int, int] = {}  # la trace d'un pas en cours ne devance pas le marcheur
        if entree and entree.geste == AVANCER and entree.oui and reste > 0:
            caches = {etat.case: etat.cap ^ 2, etat.case - self.grille.sauts[etat.cap]: etat.cap}
            etat.changees.update(caches)
        self.sol.peindre(changees)
        for case in changees if self.detail else ():
            cache = ROUTE << caches[case] if case in caches else 0
            self.dessiner_case(case, etat.traces.get(case, 0) & ~cache)
        self.toile.effacer(self.mobiles)
        self.mobiles = [*self.reperes(), *self.marcheur(entree, max(0, reste), bool(caches))]
        if entree and (entree.choc or en_pause):
            self.mobiles += self.regard(entree)

    def dessiner_case(self, case: int, trace: int) -> None:
        symbole = self.grille.cases[case]
        if case in self.elements:
            if self.traces[case] == trace:
                return
            self.toile.effacer(self.elements.pop(case))
        centre = self.cadrage.centre(case) if trace or symbole not in b"* " else None
        if centre and self.sol.connue(case):
            self.traces[case] = trace
            dessus = dessiner_symbole(self.toile, self.grille, case, *centre, self.t)
            self.elements[case] = [*self.trace(trace, *centre), *dessus]

    def trace(self, trace: int, x: float, y: float) -> Iterator[int]:
        """Un trait fin pour les impasses quittées, un trait épais pour la route."""
        route, impasses = trace >> 4, trace & ~trace >> 4
        for cotes, couleur, epaisseur in ((impasses, GRIS_CLAIR, 0.4), (route, BLEU, 1)):
            points: list[float] = []
            for cap, (dx, dy) in enumerate(VECTEURS):
                if cotes >> cap & 1:
                    points += x, y, x + dx * self.t / 2, y + dy * self.t / 2
            if points:
                yield self.toile.trait(points, couleur, epaisseur * self.epaisseur)

    def reperes(self) -> Iterator[int]:
        """Sur de petites cases, le départ et les arrivées sont entourés, ou même grossis."""
        for case in self.bornes:
            centre = self.cadrage.centre(case)
            if centre and self.sol.connue(case) and self.detail:
                encre = BLEU if case == self.grille.depart else "#22c55e"
                yield self.toile.forme(carre(*centre, 15 * self.u, 1), "", encre, 3 * self.u)
            elif centre and self.sol.connue(case):
                yield from dessiner_symbole(self.toile, self.grille, case, *centre, 18 * self.u)

    def marcheur(self, entree: Entree | None, reste: float, avance: bool) -> Iterator[int]:
        etat, geste = self.etat, entree.geste if entree else FIN
        (x, y), (dx, dy) = self.cadrage.centre(etat.case) or (0, 0), VECTEURS[etat.cap]
        taille, cap, recul = max(self.t, 24 * self.u), float(etat.cap), 0.0
        if avance and self.detail:
            recul = reste * self.t
            revient = etat.traces[etat.case] >> 4 & 1 << (etat.cap ^ 2) == 0
            bout = (x, y) if revient else (x - dx * self.t, y - dy * self.t)
            yield self.toile.trait((*bout, x - dx * recul, y - dy * recul), BLEU, self.epaisseur)
        elif entree and entree.choc:
            recul = -0.25 * self.t * math.sin(math.pi * reste) * (geste == AVANCER)
        elif geste in (GAUCHE, DROITE):
            cap += reste if geste == GAUCHE else -reste
        elif geste in (MONTER, DESCENDRE):
            taille *= 1 - 0.8 * reste
        x, y = x - dx * recul, y - dy * recul
        pointe = placer((0.44, 0, -0.34, 0.36, -0.15, 0, -0.34, -0.36), x, y, taille, cap)
        yield self.toile.forme(pointe, BLANC, BLANC, taille / 7)
        yield self.toile.forme(pointe, ORANGE, BRUN, taille / 20)

    def regard(self, entree: Entree) -> Iterator[int]:
        """Barre d'une croix le mur heurté, ou encadre la case qu'un capteur a regardée."""
        toile, t, reponse = self.toile, max(self.t, 14), self.etat.reponse()
        x, y = self.cadrage.centre(self.etat.case) or (0, 0)
        dx, dy = 0, 0
        if entree.geste == AVANCER or MUR_DEVANT <= entree.geste <= MUR_A_DROITE:
            dx, dy = VECTEURS[DIRECTIONS[entree.geste][entree.cap]]
        x, y = x + dx * t, y + dy * t
        if entree.choc and entree.geste == AVANCER:
            yield toile.forme(carre(x, y, 0.48 * t), "#ef4444", BLANC, t / 20)
            for cap in (0.5, 1.5):
                yield toile.trait(placer((-0.3, 0, 0.3, 0), x, y, t, cap), BLANC, t / 8)
        elif entree.choc or reponse is not None:
            bord = ROUGE if entree.choc else ORANGE
            yield toile.forme(carre(x, y, 0.46 * t), "", bord, max(2, t / 12))
        if reponse is not None:
            yield from self.bulle(repr(reponse), x, y + (t / 2 + 15 * self.u) * (dy or -1))

    def bulle(self, texte: str, x: float, y: float) -> Iterator[int]:
        style, (largeur, hauteur) = Style(15 * self.u, gras=True), self.cadrage.place
        dx, dy = self.toile.mesurer(texte, style) / 2 + 7 * self.u, 12 * self.u
        x, y = max(dx, min(x, largeur - dx)), max(dy, min(y, hauteur - dy))
        yield self.toile.forme(arrondi(x - dx, y - dy, x + dx, y + dy, dy / 2), JAUNE_PALE, BRUN, 1)
        yield self.toile.texte(x, y, texte, style)


# ===== 5. La fenêtre ==============================================================================

# --- Ce qui dépend du système et de l'éditeur -----------------------------------------------------

POLICE, POLICE_FIXE = {"win32": ("Segoe UI", "Consolas"), "darwin": ("Helvetica", "Menlo")}.get(
    sys.platform, ("DejaVu Sans", "DejaVu Sans Mono")
)


def hote() -> str:
    """Qui exécute le programme : « idle », « thonny », « console » ou « terminal »."""
    if "idlelib.run" in sys.modules:
        return "idle"
    if "thonny" in sys.modules:
        return "thonny"
    return "console" if hasattr(sys, "ps1") or sys.flags.interactive else "terminal"


def programme_en_cours() -> CodeType:
    """Le script, ou la ligne tapée dans la console, qui s'exécute en ce moment."""
    cadre: Any = sys._getframe()
    while cadre and cadre.f_code.co_name != "<module>":
        cadre = cadre.f_back
    return cadre.f_code if cadre else appel.code


def creer_racine() -> tk.Tk:
    global tk  # importé ici seulement : le reste du module fonctionne sans tkinter
    import tkinter as tk

    if sys.platform == "win32":  # sans cela, la fenêtre est floue sur un écran fin
        with suppress(AttributeError, ImportError, OSError):
            import ctypes

            ctypes.windll.shcore.SetProcessDpiAwareness(1)
    return tk.Tk(className="labyrinthe")


def taille_de_depart(racine: tk.Tk) -> tuple[int, int]:
    finesse = max(1, racine.winfo_fpixels("1i") / 96)
    largeur = min(1280 * finesse, 0.96 * racine.winfo_screenwidth())
    return int(largeur), int(min(760 * finesse, 0.86 * racine.winfo_screenheight()))


def temoin_code_masque() -> str:
    """Le fichier vide dont la présence retient que le programme doit rester masqué."""
    dossier = os.environ.get("APPDATA") or os.environ.get("XDG_CONFIG_HOME")
    return os.path.join(dossier or os.path.expanduser("~/.config"), "labyrinthe", "code_masque")


def retenir_code_masque(masque: bool) -> None:
    with suppress(OSError):
        if masque:
            os.makedirs(os.path.dirname(temoin_code_masque()), exist_ok=True)
            open(temoin_code_masque(), "w").close()
        else:
            os.remove(temoin_code_masque())


# --- Les morceaux de la fenêtre -------------------------------------------------------------------


def police(style: Style, famille: str = POLICE) -> tuple[str, int, str]:
    return famille, -max(1, round(style.taille)), "bold" if style.gras else "normal"


def affichable(texte: str) -> str:
    """Remplace ce qui fait planter certains Tk, comme les émojis."""
    return re.sub("[^\t\n -\ud7ff\ue000-\uffff]", "?", texte)


class ToileTk(Toile):
    def __init__(self, parent: tk.Misc, fond: str) -> None:
        self.canevas = tk.Canvas(parent, background=fond, highlightthickness=0)
        self.photos: dict[int, tk.PhotoImage] = {}

    def creer(self, *arguments: object) -> int:
        """Appelle Tk sans passer par create_line() et ses sœurs, qui retraitent les options."""
        return int(self.canevas.tk.call(self.canevas, "create", *arguments))

    def trait(self, points: Sequence[float], couleur: str, epaisseur: float) -> int:
        options = "-fill", couleur, "-width", round(epaisseur), "-capstyle", "round"
        return self.creer("line", *points, *options)

    def forme(self, points: Sequence[float], fond: str, bord: str = "", trait: float = 0) -> int:
        return self.creer("polygon", *points, "-fill", fond, "-outline", bord, "-width", trait)

    def texte(self, x: float, y: float, texte: str, style: Style, ancre: str = "center") -> int:
        options = "-font", police(style), "-fill", style.couleur, "-anchor", ancre
        return self.creer("text", x, y, "-text", affichable(texte), *options)

    def image(self, x: int, y: int, largeur: int, hauteur: int, pixels: bytes) -> int:
        ppm = b"P6 %d %d 255\n" % (largeur, hauteur) + pixels
        photo = tk.PhotoImage(master=self.canevas, data=ppm, format="ppm")
        numero = self.creer("image", x, y, "-image", photo, "-anchor", "nw")
        self.canevas.tag_lower(numero)
        self.photos[numero] = photo
        return numero

    def retoucher(self, image: int, zone: tuple[int, int, int, int], couleur: str) -> None:
        self.photos[image].put(couleur, zone)

    def effacer(self, numeros: Sequence[int] | None = None) -> None:
        self.canevas.delete(*(["all"] if numeros is None else numeros))
        for numero in list(self.photos) if numeros is None else numeros:
            self.photos.pop(numero, None)

    def mesurer(self, texte: str, style: Style) -> float:
        return float(self.canevas.tk.call("font", "measure", police(style), affichable(texte)))


class PanneauCode:
    """Le programme de l'élève ou, pour une console, la liste des commandes appelées."""

    def __init__(self, parent: tk.Misc) -> None:
        self.zone = tk.Text(parent, background=BLANC, foreground=ENCRE, wrap="word", takefocus=0)
        self.zone.configure(borderwidth=0, highlightthickness=0, cursor="arrow", state="disabled")
        self.zone.bind("<FocusIn>", lambda _: parent.focus_set())  # le clavier reste à la fenêtre
        self.fichiers: dict[str, list[str]] = {}
        self.affiche: object = None

    def source(self, code: CodeType) -> list[str]:
        if code.co_filename not in self.fichiers:
            self.fichiers[code.co_filename] = lignes_du_programme(code)
        return self.fichiers[code.co_filename]

    def regler(self, taille: float) -> None:
        zone = self.zone
        zone.configure(font=police(Style(taille), POLICE_FIXE), pady=round(taille / 2))
        zone.configure(spacing1=round(taille / 5), spacing3=round(taille / 5))
        zone.tag_configure("tout", lmargin2=round(6 * taille))
        zone.tag_configure("titre", font=police(Style(0.9 * taille, gras=True)), foreground=GRIS)
        zone.tag_configure("titre", lmargin1=round(taille), spacing3=round(taille / 2))
        zone.tag_configure("discret", foreground=GRIS)
        zone.tag_configure("active", background=JAUNE_PALE)
        zone.tag_configure("fautive", background=ROUGE_PALE, foreground=ROUGE, underline=True)

    def montrer(self, etat: Etat) -> None:
        entree = etat.dernier
        code = entree.code if entree else etat.journal.origine
        if self.source(code):
            self.ecrire(os.path.basename(code.co_filename), self.source(code))
            self.eclairer(entree.ligne if entree else 0, entree)
        else:
            debut = max(0, etat.rang - 1) // 100 * 100
            faits = etat.journal.faits[debut : debut + 100]
            noms = ["# erreur" if f >> 3 == ERREUR else f"{GESTES[f >> 3]}()" for f in faits]
            self.ecrire("Commandes", noms, debut + 1)
            self.eclairer(etat.rang - debut, entree)

    def ecrire(self, titre: str, lignes: list[str], premiere: int = 1) -> None:
        if (titre, lignes, premiere) != self.affiche:
            self.affiche = titre, lignes, premiere
            morceaux: list[Any] = [affichable(titre) + "\n", "titre"]
            for numero, ligne in enumerate(lignes, premiere):
                ligne = affichable(ligne.rstrip().expandtabs(4))
                teinte = "tout discret" if ligne.lstrip().startswith("#") else "tout"
                morceaux += f"{numero:3}\xa0\xa0", "tout discret", ligne + "\n", teinte
            self.zone.configure(state="normal")
            self.zone.delete("1.0", "end")
            self.zone.insert("end", *morceaux)
            self.zone.configure(state="disabled")

    def eclairer(self, ligne: int, entree: Entree | None) -> None:
        for marque in ("active", "fautive"):
            self.zone.tag_remove(marque, "1.0", "end")
        if entree and ligne:
            marque = "fautive" if entree.choc or entree.geste == ERREUR else "active"
            self.zone.tag_add(marque, f"{ligne + 1}.0", f"{ligne + 2}.0")
            self.zone.see(f"{ligne + 1}.0")


ICONES = {  # des lignes brisées, dans un carré de côté 2
    "debut": ((0.6, -0.8, -0.3, 0, 0.6, 0.8), (-0.7, -0.8, -0.7, 0.8)),
    "reculer": ((0.4, -0.8, -0.5, 0, 0.4, 0.8),),
    "avancer": ((-0.4, -0.8, 0.5, 0, -0.4, 0.8),),
    "bout": ((-0.6, -0.8, 0.3, 0, -0.6, 0.8), (0.7, -0.8, 0.7, 0.8)),
}


class Barre:
    """Les boutons, la frise du temps et le curseur de vitesse."""

    def __init__(self, parent: tk.Misc, agir: Callable[[str, float], None]) -> None:
        self.toile, self.agir = ToileTk(parent, BLANC), agir
        self.zones: dict[str, tuple[float, float]] = {}
        self.saisie, self.u = "", 1.0
        self.toile.canevas.bind("<Button-1>", self.cliquer)
        self.toile.canevas.bind("<B1-Motion>", self.glisser)
        self.toile.canevas.bind("<Motion>", self.survoler)

    def viser(self, x: float) -> str:
        marges = {nom: (14 if nom in ("frise", "vitesse") else 2) * self.u for nom in self.zones}
        zones = self.zones.items()
        return next((nom for nom, (a, b) in zones if a - marges[nom] <= x <= b + marges[nom]), "")

    def survoler(self, souris: tk.Event[Any]) -> None:
        self.toile.canevas.configure(cursor="hand2" if self.viser(souris.x) else "")

    def cliquer(self, souris: tk.Event[Any]) -> None:
        self.saisie = self.viser(souris.x)
        if self.saisie in ("frise", "vitesse"):
            self.glisser(souris)
        elif self.saisie:
            self.agir(self.saisie, 0)

    def glisser(self, souris: tk.Event[Any]) -> None:
        if self.saisie in ("frise", "vitesse"):
            debut, bout = self.zones[self.saisie]
            self.agir(self.saisie, max(0, min(1, (souris.x - debut) / (bout - debut))))

    def dessiner(self, transport: Transport, en_marche: bool, largeur: int, u: float) -> None:
        toile, y, self.u = self.toile, 34 * u, u
        toile.effacer()
        for k, nom in enumerate(("debut", "reculer", "lecture", "avancer", "bout")):
            x = self.bouton(nom, (20 + 52 * k) * u, 44 * u, BLEU if nom == "lecture" else GRIS_PALE)
            for icone in ICONES.get(nom, ()):
                toile.trait(placer(icone, x, y, 10 * u, EST), ARDOISE, 3 * u)
        if en_marche:
            for x in (141 * u, 151 * u):
                toile.trait((x, y - 8 * u, x, y + 8 * u), BLANC, 5 * u)
        else:
            toile.forme(placer((1, 0, -0.7, 1, -0.7, -1), 146 * u, y, 10 * u, EST), BLANC)
        part = transport.etat.rang / max(1, len(transport.journal))
        self.curseur("frise", 304 * u, largeur - 470 * u, part, BLEU)
        toile.texte(largeur - 378 * u, y, "Vitesse", Style(16 * u), "e")
        part = (transport.vitesse - 1) / 99
        self.curseur("vitesse", largeur - 360 * u, largeur - 240 * u, part, ARDOISE)
        toile.texte(largeur - 222 * u, y, f"{transport.vitesse:.0f}", Style(16 * u), "w")
        x = self.bouton("menu", largeur - 176 * u, 104 * u, GRIS_PALE)
        toile.texte(x, y, "Affichage", Style(16 * u))
        x = self.bouton("aide", largeur - 64 * u, 44 * u, GRIS_PALE)
        toile.texte(x, y, "?", Style(19 * u, gras=True))

    def bouton(self, nom: str, x: float, largeur: float, fond: str) -> float:
        self.zones[nom] = x, x + largeur
        self.toile.forme(arrondi(x, 14 * self.u, x + largeur, 54 * self.u, 9 * self.u), fond)
        return x + largeur / 2

    def curseur(self, nom: str, debut: float, bout: float, part: float, couleur: str) -> None:
        self.zones[nom] = debut, bout
        x, y = debut + part * (bout - debut), 34 * self.u
        self.toile.trait((debut, y, bout, y), "#d8dfea", 6 * self.u)
        self.toile.trait((debut, y, x, y), couleur, 6 * self.u)
        self.toile.trait((x, y, x, y), couleur, 20 * self.u)


class Touche(NamedTuple):
    codes: str  # les noms de la touche pour Tk
    nom: str
    effet: str
    action: str


TOUCHES = (
    Touche("space", "Espace", "Lecture ou pause", "lecture"),
    Touche("Right", "→", "Appel suivant", "avancer"),
    Touche("Left", "←", "Appel précédent", "reculer"),
    Touche("Home", "Début", "Revenir au départ", "debut"),
    Touche("End", "Fin", "Aller au dernier appel", "bout"),
    Touche("plus KP_Add equal", "+", "Plus vite", "accelerer"),
    Touche("minus KP_Subtract", "-", "Moins vite", "ralentir"),
    Touche("c C", "C", "Montrer le programme", "code"),
    Touche("b B", "B", "Brouillard", "brouillard"),
    Touche("z Z", "Z", "Vue rapprochée", "proche"),
    Touche("F11", "F11", "Plein écran", "plein"),
    Touche("question F1", "?", "Liste des touches", "aide"),
    Touche("Escape", "Échap", "Fermer la liste, le plein écran", "echap"),
)


class ListeDeTouches:
    """La liste des touches, ou le seul menu « Affichage » ; chaque ligne se clique."""

    def __init__(self, parent: tk.Misc, agir: Callable[[str, float], None]) -> None:
        self.toile, self.agir = ToileTk(parent, BLANC), agir
        self.touches: Sequence[Touche] = TOUCHES
        self.actions: list[str] = []
        self.interligne = 1.0
        self.toile.canevas.bind("<Button-1>", self.cliquer)

    def cliquer(self, souris: tk.Event[Any]) -> None:
        ligne = int(souris.y / self.interligne - 0.5)
        self.agir(self.actions[min(ligne, len(self.actions) - 1)], 0)

    def montrer(self, options: dict[str, bool], droite: float, bas: float, u: float) -> None:
        toile, reglables = self.toile, ("code", "brouillard", "proche", "plein")
        if not options["aide"] and not options["menu"]:
            toile.canevas.place_forget()
            return
        touches = [t for t in self.touches if options["aide"] or t.action in reglables]
        self.actions = [touche.action for touche in touches]
        self.interligne = min(34 * u, bas / (len(touches) + 3))
        largeur, hauteur = 440 * u, (len(touches) + 1) * self.interligne
        toile.effacer()
        toile.forme(arrondi(1, 1, largeur - 2, hauteur - 2, 0), BLANC, ARDOISE, 2)
        for k, touche in enumerate(touches, 1):
            y, coche = k * self.interligne, touche.action in reglables and options[touche.action]
            if touche.action in reglables:
                toile.forme(carre(26 * u, y, 9 * u), BLEU if coche else BLANC, GRIS, 1)
                toile.trait(placer((-1, 0, -0.3, 0.8, 1, -0.8), 26 * u, y, 5 * u, EST), BLANC, 2)
            toile.texte(48 * u, y, touche.effet, Style(16 * u), "w")
            toile.texte(largeur - 20 * u, y, touche.nom, Style(16 * u, BLEU, True), "e")
        toile.canevas.place(x=droite, y=bas - 8 * u, anchor="se", width=largeur, height=hauteur)


class Vue:
    """Dispose les morceaux dans la fenêtre et y montre l'état du transport."""

    def __init__(self, racine: tk.Tk, agir: Callable[[str, float], None]) -> None:
        self.entete, self.toile = ToileTk(racine, BLANC), ToileTk(racine, PAPIER)
        self.panneau, self.barre = PanneauCode(racine), Barre(racine, agir)
        self.bandeau = tk.Label(racine, anchor="w", justify="left", borderwidth=0)
        self.liste = ListeDeTouches(racine, agir)
        self.options = dict.fromkeys(("brouillard", "proche", "plein", "aide", "menu"), False)
        self.options["code"] = not os.path.exists(temoin_code_masque())
        self.taille, self.place, self.u, self.haut_bandeau = (0, 0), (0, 0), 1.0, 0
        self.deja: dict[str, object] = {}

    def a_change(self, morceau: str, *reglages: object) -> bool:
        """Vrai si le morceau a été dessiné avec d'autres réglages."""
        avant, self.deja[morceau] = self.deja.get(morceau), reglages
        return avant != reglages

    def peindre(self, transport: Transport, en_marche: bool) -> None:
        etat, pause, (largeur, hauteur) = transport.etat, transport.en_pause, self.taille
        self.u = u = min(math.sqrt(largeur * hauteur) / 900, largeur / 940)
        commun = self.taille, etat, etat.rang, pause
        if self.a_change("bandeau", commun, len(etat.journal.conseils), len(etat.journal.messages)):
            self.informer(etat)
        if self.a_change("places", self.taille, self.haut_bandeau, *self.options.values()):
            self.disposer(etat)
        brouillard, proche = self.options["brouillard"], self.options["proche"]
        nouveau = self.a_change("cadre", etat, self.place, u, brouillard, proche)
        if nouveau or not self.scene.cadrage.convient(etat.case):
            cadrage = Cadrage(etat, *self.place, u, proche)
            self.scene: Scene = Scene(self.toile, etat, cadrage, brouillard)
        if self.a_change("scene", commun, self.scene, max(0, transport.reste)):
            self.scene.dessiner(transport.reste, pause)
        if self.a_change("entete", commun):
            dessiner_entete(self.entete, etat, largeur, u, pause)
        if self.a_change("code", commun, self.deja["places"], len(etat.journal)):
            self.panneau.montrer(etat)
        if self.a_change("barre", commun, len(etat.journal), transport.vitesse, en_marche):
            self.barre.dessiner(transport, en_marche, largeur, u)

    def informer(self, etat: Etat) -> None:
        """L'erreur et les conseils, sous le labyrinthe. Le bandeau garde ensuite sa place."""
        erreur = etat.journal.message(etat.rang - 1) if etat.rang else ""
        conseils = [f"Attention : {c}" for rang, c in etat.journal.conseils if rang <= etat.rang]
        messages = [erreur, *conseils[-1:]] if erreur else conseils[-3:]
        texte, u = affichable("\n".join(m[:1].upper() + m[1:400] for m in messages)), self.u
        fond = ROUGE_PALE if erreur else JAUNE_PALE if texte else PAPIER
        self.bandeau.configure(text=texte, bg=fond, fg=ENCRE, font=police(Style(17 * u)))
        self.bandeau.configure(padx=20 * u, pady=10 * u, wraplength=self.taille[0] - 40 * u)
        if self.a_change("hauteur", self.taille, etat.journal):
            self.haut_bandeau = 0
        if texte:
            voulue = min(self.bandeau.winfo_reqheight(), self.taille[1] // 3)
            self.haut_bandeau = max(self.haut_bandeau, voulue)

    def disposer(self, etat: Etat) -> None:
        (largeur, hauteur), u = self.taille, self.u
        haut, bas = round(56 * u), hauteur - round(68 * u)
        self.place = largeur, bas - haut - self.haut_bandeau
        self.entete.canevas.place(x=0, y=0, width=largeur, height=haut)
        self.bandeau.place(x=0, y=haut + self.place[1], width=largeur, height=self.haut_bandeau)
        self.barre.toile.canevas.place(x=0, y=bas, width=largeur, height=hauteur - bas)
        if self.options["code"]:
            self.place = self.placer_panneau(etat, haut, *self.place)
        else:
            self.panneau.zone.place_forget()
        self.toile.canevas.place(x=0, y=haut, width=self.place[0], height=self.place[1])
        self.liste.montrer(self.options, largeur - 20 * u, bas, u)

    def placer_panneau(self, etat: Etat, haut: int, largeur: int, hauteur: int) -> tuple[int, int]:
        """À droite, ou dessous si le labyrinthe y gagne nettement ; rend la place restante."""
        u, marge = self.u, round(14 * self.u)
        longueur = max(map(len, self.panneau.source(etat.journal.origine)), default=0)
        signes = 0.62 * (6 + max(24, min(longueur, 44)))  # un signe est large de 0,62 corps
        cote = round(min(signes * 16 * u, 0.36 * largeur))
        a_cote, dessous = (largeur - cote - marge, hauteur), (largeur, round(0.56 * hauteur))
        petite, grande = (Cadrage(etat, *place, u, False).taille for place in (a_cote, dessous))
        if grande > 1.25 * petite and petite < 14 * u:
            x, y, place, corps = marge, dessous[1], dessous, 15 * u
        else:
            x, y, place, corps = a_cote[0], marge, a_cote, max(13.5 * u, cote / signes)
        self.panneau.regler(corps)
        self.panneau.zone.place(x=x, y=haut + y, width=largeur - x - marge)
        self.panneau.zone.place(height=hauteur - y - marge)
        return place


# --- La fenêtre, et l'attente ---------------------------------------------------------------------


class Fenetre:
    """Écoute le clavier et la souris, et retient le programme tant que l'image est en retard."""

    def __init__(self, journal: Journal, vitesse: float) -> None:
        self.racine = racine = creer_racine()
        self.transport, self.vue = Transport(journal, vitesse), Vue(racine, self.agir)
        self.ouverte = True
        self.au_repos = self.en_train_de_peindre = False  # au repos : le programme est fini
        self.prochaine_image = self.repit = 0.0  # avant le répit, rien ne presse de repeindre
        self.incident: BaseException | None = None
        self.au_reveil: Callable[[], None] = lambda: None
        self.vue.taille = taille_de_depart(racine)
        racine.geometry("{}x{}".format(*self.vue.taille))
        racine.minsize(560, 380)
        racine.configure(background=PAPIER)
        racine.protocol("WM_DELETE_WINDOW", self.fermer)
        racine.bind("<Key>", self.touche)
        racine.bind("<Configure>", self.redimensionner)
        racine.report_callback_exception = self.retenir_incident
        self.minuterie = racine.after(20, self.veiller)

    def charger(self, journal: Journal) -> None:
        self.transport, self.au_repos = Transport(journal, self.transport.vitesse), False
        self.vue.panneau.fichiers.clear()
        self.vue.deja.clear()
        self.racine.title(affichable(f"Labyrinthe – {journal.labyrinthe._nom}".rstrip(" –")))
        self.rafraichir()

    def fermer(self) -> None:
        self.ouverte, self.repit = False, 0
        with suppress(tk.TclError):  # la fenêtre est peut-être déjà détruite
            self.racine.after_cancel(self.minuterie)
            self.racine.destroy()

    def retenir_incident(self, genre: object, erreur: BaseException, trace: object) -> None:
        """Tk avalerait un Ctrl-C reçu dans un rappel : on le relancera depuis l'attente."""
        self.incident = erreur

    def redimensionner(self, evenement: tk.Event[Any]) -> None:
        if evenement.widget is self.racine and min(evenement.width, evenement.height) > 50:
            self.vue.taille = evenement.width, evenement.height

    def touche(self, evenement: tk.Event[Any]) -> None:
        for touche in self.vue.liste.touches if not int(evenement.state) & 4 else ():  # sans Ctrl
            if evenement.keysym in touche.codes.split():
                self.agir(touche.action, 0)

    def agir(self, action: str, part: float) -> None:
        """Exécute l'ordre d'une touche ou d'un bouton ; « part » est la place d'un curseur."""
        options, self.repit = self.vue.options, 0
        if action == "echap":
            action = next((option for option in ("aide", "menu", "plein") if options[option]), "")
        if action in options:
            options[action] = not options[action]
        else:
            self.transport.commander(action, part, self.au_repos)
        for liste in {"aide", "menu"} - {action}:
            options[liste] = False
        if action == "plein":
            self.racine.attributes("-fullscreen", options["plein"])
        elif action == "code":
            retenir_code_masque(not options["code"])

    def peindre(self) -> None:
        transport = self.transport
        transport.battre(perf_counter())
        termine = self.au_repos and transport.au_bout
        if termine:
            transport.demandes = 0
        self.vue.peindre(transport, not (transport.en_pause or termine))

    def rafraichir(self) -> None:
        """Peint, traite les événements, et laisse au programme l'essentiel du temps."""
        debut, self.en_train_de_peindre = perf_counter(), True
        try:
            self.peindre()
            self.racine.update()
        except tk.TclError:
            self.fermer()
        finally:
            self.en_train_de_peindre = False
        self.prochaine_image = perf_counter() + max(1 / 60, min(0.2, 6 * (perf_counter() - debut)))
        if self.incident:
            incident, self.incident = self.incident, None
            raise incident

    def veiller(self) -> None:
        """Anime la fenêtre quand le programme est fini et que l'éditeur la tient en vie."""
        self.minuterie = self.racine.after(15, self.veiller)
        if not self.en_train_de_peindre:
            self.au_repos, self.repit, self.incident = True, 0, None
            self.au_reveil()
            self.peindre()

    def attendre(self, fini: Callable[[], bool]) -> None:
        """La seule boucle d'attente : contrairement à mainloop(), elle répond à Ctrl-C."""
        while self.ouverte and not fini():
            sleep(0.008)
            self.rafraichir()

    def rattraper(self) -> None:
        """Ne rend la main au programme qu'une fois son dernier appel montré."""
        transport = self.transport
        if self.au_repos:  # une commande tapée après coup reprend le parcours où il en était
            self.au_repos = transport.en_pause = False
            transport.aller(len(transport.journal) - 1)
            self.prochaine_image = 0
        if perf_counter() >= self.prochaine_image:
            self.rafraichir()
        else:
            transport.battre(perf_counter())
        self.attendre(lambda: transport.au_bout)
        if self.ouverte and not transport.en_pause:
            self.repit = self.prochaine_image

    def regler_vitesse(self, vitesse: float) -> None:
        self.transport.battre(perf_counter())  # ce qui précède garde l'ancienne vitesse
        self.transport.vitesse, self.repit = vitesse, 0

    def garder_ouverte(self) -> None:
        self.au_repos = True
        self.attendre(lambda: False)


# ===== 6. Les conseils sur le programme ===========================================================

COMMANDES = {nom.lower(): nom for nom in __all__ if nom[0].islower()}
DONNEES = "Constant Num Str NameConstant List Dict Compare BinOp UnaryOp".split()


def nom_appele(noeud: ast.AST) -> str:
    return str(getattr(getattr(noeud, "func", None), "id", ""))


def est_une_donnee(noeud: ast.AST | None) -> bool:
    """Vrai si l'expression ne peut pas valoir une fonction."""
    if isinstance(noeud, ast.Tuple):
        return any(map(est_une_donnee, noeud.elts))
    if noeud is None or getattr(noeud, "value", 0) is None:
        return False
    return type(noeud).__name__ in DONNEES or nom_appele(noeud) in (*__all__, "len", "int", "input")


def noms_definis(arbre: ast.AST) -> Iterator[str]:
    """Les noms que le programme crée ; « * » s'il en importe qu'on ne peut pas connaître."""
    for noeud in ast.walk(arbre):
        if isinstance(noeud, ast.Name) and isinstance(noeud.ctx, ast.Store):
            yield noeud.id
        elif isinstance(noeud, ast.ImportFrom) and noeud.module != "labyrinthe":
            module = sys.modules.get(noeud.module or "")
            for alias in noeud.names:
                yield from dir(module) if module and alias.name == "*" else [alias.name]
        elif isinstance(noeud, ast.alias):
            yield noeud.asname or ""
        elif isinstance(noeud, (ast.arg, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            yield noeud.arg if isinstance(noeud, ast.arg) else noeud.name


def sans_parentheses(arbre: ast.Module) -> Iterator[tuple[int, str]]:
    valeurs: list[ast.AST] = []  # les expressions dont on attend un résultat ou un effet
    for noeud in ast.walk(arbre):
        if isinstance(noeud, (ast.If, ast.While, ast.IfExp, ast.Assert)):
            valeurs.append(noeud.test)
        elif isinstance(noeud, (ast.Expr, ast.UnaryOp)):
            valeurs.append(noeud.value if isinstance(noeud, ast.Expr) else noeud.operand)
        elif isinstance(noeud, ast.Compare) and not isinstance(noeud.ops[0], (ast.In, ast.NotIn)):
            valeurs += [noeud.left] if est_une_donnee(noeud.comparators[0]) else []
    definis = Counter(noms_definis(arbre))
    intactes = set(COMMANDES.values()).difference(definis)
    intactes.update(
        f.name for f in arbre.body if isinstance(f, ast.FunctionDef) and definis[f.name] == 1
    )
    while valeurs:
        valeur = valeurs.pop()
        if isinstance(valeur, ast.BoolOp):
            valeurs += valeur.values
        elif isinstance(valeur, ast.Name) and valeur.id in intactes:
            yield valeur.lineno, f"il manque les parenthèses. Écrivez {valeur.id}()."


def mal_ecrites(arbre: ast.AST) -> Iterator[tuple[int, str]]:
    connus = {"", *dir(builtins), *__all__, *noms_definis(arbre)}
    for noeud in ast.walk(arbre) if "*" not in connus else ():
        nom = nom_appele(noeud)
        if isinstance(noeud, ast.Call) and nom not in connus:
            for proche in get_close_matches(nom.lower(), COMMANDES, 1, 0.7):
                yield (
                    noeud.lineno,
                    f"{nom}() n'existe pas. Vouliez-vous dire {COMMANDES[proche]}() ?",
                )


def ecrasees(arbre: ast.AST) -> Iterator[tuple[int, str]]:
    for portee in (n for n in ast.walk(arbre) if isinstance(n, (ast.Module, ast.FunctionDef))):
        noeuds = list(dans_la_portee(portee))
        for noeud in noeuds:
            if isinstance(noeud, (ast.Assign, ast.AnnAssign)) and est_une_donnee(noeud.value):
                for nom in set(noms_definis(noeud)).intersection(COMMANDES.values()):
                    if appelee_ensuite(nom, noeud, noeuds, portee is arbre):
                        faute = f"la variable {nom} remplace la commande {nom}(), appelée ensuite."
                        yield noeud.lineno, f"{faute} Donnez un autre nom à la variable."


def dans_la_portee(portee: ast.AST) -> Iterator[ast.AST]:
    for noeud in ast.iter_child_nodes(portee):
        yield noeud
        if not isinstance(noeud, (ast.FunctionDef, ast.ClassDef, ast.Lambda)):
            yield from dans_la_portee(noeud)


def appelee_ensuite(nom: str, affectation: ast.stmt, noeuds: list[Any], globale: bool) -> bool:
    blocs = (n for n in noeuds if isinstance(n, (ast.FunctionDef, ast.For, ast.While)))
    appelants = [bloc for bloc in blocs if nom in map(nom_appele, ast.walk(bloc))]
    relais = {nom, *(getattr(bloc, "name", nom) for bloc in appelants)}
    derniere = max((n.lineno for n in noeuds if nom_appele(n) in relais), default=0)
    en_boucle = any(affectation in ast.walk(bloc) for bloc in appelants)
    # Dans une fonction, la variable masque la commande dès la première ligne.
    return en_boucle or derniere > (affectation.lineno if globale else 0)


def examiner(source: str) -> list[str]:
    """Cherche trois étourderies classiques dans l'arbre syntaxique d'un programme."""
    try:
        arbre = ast.parse(source)
        trouvees = {*sans_parentheses(arbre), *mal_ecrites(arbre), *ecrasees(arbre)}
    except (SyntaxError, ValueError, RecursionError):  # le fichier a changé depuis le lancement
        return []
    return [f"ligne {ligne} du programme : {texte}" for ligne, texte in sorted(trouvees)]


# ===== 7. Les commandes ===========================================================================

SANS_ECRAN = (
    "aucun écran n'est disponible. Pour voir la fenêtre, travaillez sur un bureau graphique"
)
SANS_TKINTER = (
    "tkinter est absent. Pour voir la fenêtre, installez le paquet python3-tk (Linux) ou cochez "
    "« tcl/tk and IDLE » dans l'installateur de Python"
)


class Fermeture(SystemExit):
    """Arrête le programme sans bruit quand on ferme la fenêtre."""


class FenetreFermee(KeyboardInterrupt):
    """Le même arrêt, pour une console Python qu'un SystemExit ferait quitter."""


class Affichage:
    """Lie la vie de la fenêtre à celle du programme, quel que soit l'hôte."""

    def __init__(self, fenetre: Fenetre, marcheur: Marcheur) -> None:
        self.fenetre, self.marcheur = fenetre, marcheur
        self.erreur_vue = getattr(sys, "last_value", None)
        self.interrompu: CodeType | None = None  # le programme dont on a fermé la fenêtre
        self.arrets = 0
        marcheur.montrer, fenetre.au_reveil = self.montrer, self.guetter_les_erreurs
        fenetre.charger(marcheur.journal)

    def montrer(self) -> None:
        fenetre = self.fenetre
        if perf_counter() < fenetre.repit:
            if (
                fenetre.transport.vitesse == 100
                or not EST_UNE_ACTION[self.marcheur.journal.faits[-1]]
            ):
                return
        if fenetre.ouverte:
            fenetre.rattraper()
        if not fenetre.ouverte:
            self.arreter()

    def arreter(self) -> None:
        """La fenêtre est fermée : le programme s'arrête, une commande tapée ensuite échoue."""
        if not self.fenetre.au_repos and self.interrompu is None:
            self.interrompu = programme_en_cours()
        if self.interrompu is not programme_en_cours():
            raise ErreurLabyrinthe("la fenêtre a été fermée.\nAppelez de nouveau load().")
        if not self.fenetre.au_repos:  # si elle a été fermée pendant fin(), le programme continue
            self.arrets += 1
            if self.arrets > 1000 and hote() != "console":  # un « except: » avale chaque arrêt
                os._exit(0)
            raise FenetreFermee("la fenêtre a été fermée") if hote() == "console" else Fermeture()

    def finir(self) -> None:
        """IDLE et les consoles tiennent la fenêtre en vie ; ailleurs, il faut attendre ici."""
        if self.fenetre.ouverte:
            self.fenetre.rafraichir()
        if hote() == "terminal" or (hote() == "thonny" and not vient_de_la_console(appel.code)):
            self.fenetre.garder_ouverte()
            self.interrompu = programme_en_cours()

    def guetter_les_erreurs(self) -> None:
        """Tous les hôtes rangent dans sys.last_value l'erreur qui a arrêté le programme."""
        avant, erreur = self.erreur_vue, getattr(sys, "last_value", None)
        self.erreur_vue = erreur
        if erreur is avant or not isinstance(erreur, Exception):
            return
        trace, lieu = erreur.__traceback__, None
        while trace and not isinstance(erreur, ErreurLabyrinthe):
            if trace.tb_frame.f_code.co_filename == appel.code.co_filename:
                lieu = trace.tb_frame.f_code, trace.tb_lasti
            trace = trace.tb_next
        if lieu:
            appel.code, appel.adresse = lieu
            self.marcheur.noter_erreur(nommer_lieu(*lieu, type(erreur).__name__) + str(erreur))
            self.fenetre.transport.aller(len(self.marcheur.journal))

    def survivre(self) -> None:
        """Dans un terminal, la fenêtre survit à une erreur ou à l'oubli de fin()."""
        interrompu = isinstance(getattr(sys, "last_value", None), KeyboardInterrupt)
        if hote() == "terminal" and not interrompu:
            with suppress(KeyboardInterrupt):
                self.guetter_les_erreurs()
                self.fenetre.garder_ouverte()


class PasDeMarcheur:
    """Tient la place du marcheur tant que load() n'a pas été appelée."""

    def __bool__(self) -> bool:
        return False

    def __getattr__(self, nom: str) -> Any:
        conseil = 'Appelez d\'abord load("mon_laby.txt").'
        raise ErreurLabyrinthe(f"aucun labyrinthe n'est chargé.\n{conseil}")


class Seance:
    """Ce que les commandes ont en commun : les réglages, le marcheur et son affichage."""

    def __init__(self) -> None:
        self.vitesse: float = 50
        self.limite: int | None = None
        self.marcheur = cast(Marcheur, PasDeMarcheur())
        self.affichage: Affichage | None = None
        self.sans_ecran = False
        self.examines: set[str] = set()

    @property
    def fenetre(self) -> Fenetre | None:
        """La fenêtre, si elle est ouverte."""
        return self.affichage.fenetre if self.affichage and self.affichage.fenetre.ouverte else None

    def limiter(self, limite: int) -> None:
        self.limite = limite
        if self.marcheur:
            self.marcheur.limiter(limite)

    def charger(self, source: Any, choix: dict[str, str | None]) -> Labyrinthe:
        labyrinthe = ouvrir(source, choix)
        self.marcheur = Marcheur(labyrinthe, self.limite)
        self.afficher(self.marcheur)  # d'abord l'image : la suite peut prendre du temps
        programme = "".join(lignes_du_programme(appel.code))
        conseils = [] if programme in self.examines else examiner(programme)
        self.examines.add(programme)
        if not labyrinthe._meilleur_chemin():
            conseils.append("aucun chemin ne mène du départ à une arrivée dans ce labyrinthe.")
        for conseil in conseils:
            self.marcheur.journal.conseiller(conseil)
        if self.fenetre:
            self.fenetre.rafraichir()
        return labyrinthe

    def afficher(self, marcheur: Marcheur) -> None:
        if self.fenetre:
            self.fenetre.rafraichir()  # une demande de fermeture attend peut-être
        if self.sans_ecran or os.environ.get("LABYRINTHE_AFFICHAGE", "").lower() == "texte":
            return
        try:
            fenetre = self.fenetre or Fenetre(marcheur.journal, self.vitesse)
        except Exception as erreur:  # ImportError sans tkinter, TclError sans écran
            self.sans_ecran, self.affichage = True, None
            cause = SANS_TKINTER if isinstance(erreur, ImportError) else SANS_ECRAN
            avertir(f"{cause}. D'ici là, fin() affiche le parcours en texte.")
        else:
            self.affichage = Affichage(fenetre, marcheur)

    def finir(self) -> None:
        marcheur = self.marcheur
        marcheur.finir()
        etat = Etat(marcheur.journal, len(marcheur.journal))
        dire(("" if self.affichage else etat.texte()) + etat.bilan(), sys.stdout)
        if self.affichage:
            self.affichage.finir()

    def signaler(self, erreur: BaseException) -> None:
        """Note l'erreur dans le journal, pour que la fenêtre la montre."""
        if self.marcheur:
            self.marcheur.noter_erreur(str(erreur), isinstance(erreur, ErreurMur))
            if self.fenetre and self.marcheur.montrer:
                self.marcheur.montrer()


seance = Seance()
appel.signaler = lambda erreur: seance.signaler(erreur)
atexit.register(lambda: seance.affichage.survivre() if seance.affichage else None)


@commande
def load(
    source: str | os.PathLike[str] | Labyrinthe, *, mur: str | None = None,
    libre: str | None = None, depart: str | None = None, arrivee: str | None = None,
) -> Labyrinthe:  # fmt: skip
    """Affiche un labyrinthe et pose le marcheur sur D, tourné vers l'est.

    La source est un nom de fichier, un texte de plusieurs lignes ou un Labyrinthe. Si le fichier
    emploie d'autres symboles, indiquez-les : load("autre.txt", mur="1", libre="0").

    >>> load("mon_laby.txt")
    <Labyrinthe 9 x 20, départ (1, 0)>
    """
    return seance.charger(source, dict(mur=mur, libre=libre, depart=depart, arrivee=arrivee))


@commande
def speed(v: float) -> None:
    """Règle la vitesse, de 1 (une action par seconde) à 100 (aucune attente).

    >>> speed(50)  # dix actions par seconde
    """
    if isinstance(v, bool) or not isinstance(v, (int, float)) or not 1 <= v <= 100:
        raise ErreurLabyrinthe(
            f"la vitesse doit être un nombre de 1 à 100, et non {citer(v)}.\n"
            f"Écrivez par exemple speed(50){', sans guillemets' * isinstance(v, str)}."
        )
    seance.vitesse = v
    if seance.fenetre:
        seance.fenetre.regler_vitesse(v)


@commande
def limite(n: int) -> None:
    """Fixe le nombre d'appels permis dans un parcours, capteurs compris.

    Par défaut, un million (plus dans un grand labyrinthe). Le réglage survit à load().

    >>> limite(5000)
    """
    exiger_entier(n, "la limite", 1)
    seance.limiter(n)


@commande
def avancer() -> None:
    r"""Avance d'une case. Contre un mur, lève ErreurMur.

    >>> laby = load("D A\n")
    >>> avancer()
    >>> position()
    (0, 1)
    """
    seance.marcheur.marcher(AVANCER)


@commande
def tourner_gauche() -> None:
    r"""Tourne d'un quart de tour à gauche, sans changer de case.

    >>> laby = load("D A\n")
    >>> tourner_gauche()
    >>> orientation()
    'nord'
    """
    seance.marcheur.tourner(GAUCHE)


@commande
def tourner_droite() -> None:
    r"""Tourne d'un quart de tour à droite, sans changer de case.

    >>> laby = load("D A\n")
    >>> tourner_droite()
    >>> orientation()
    'sud'
    """
    seance.marcheur.tourner(DROITE)


@commande
def monter() -> None:
    r"""Prend l'ascenseur H vers l'étage du dessus ; cela compte pour un pas.

    >>> laby = load("DH\n===\nAH")
    >>> avancer()
    >>> monter()
    >>> position()
    (1, 1)
    """
    seance.marcheur.marcher(MONTER)


@commande
def descendre() -> None:
    r"""Prend l'ascenseur H vers l'étage du dessous ; cela compte pour un pas.

    >>> laby = load("AH\n===\nDH")
    >>> avancer()
    >>> descendre()
    >>> position()
    (0, 1)
    """
    seance.marcheur.marcher(DESCENDRE)


@commande
def mur_devant() -> bool:
    r"""Renvoie True si un mur, le bord ou un sens unique empêche d'avancer.

    >>> laby = load("D A\n")
    >>> mur_devant()
    False
    """
    return not seance.marcheur.sonder(MUR_DEVANT)


@commande
def mur_a_gauche() -> bool:
    r"""Renvoie True si un pas vers la gauche du marcheur est impossible.

    >>> laby = load("**\nDA")
    >>> mur_a_gauche()
    True
    """
    return not seance.marcheur.sonder(MUR_A_GAUCHE)


@commande
def mur_a_droite() -> bool:
    r"""Renvoie True si un pas vers la droite du marcheur est impossible.

    >>> laby = load("D*\nA*")
    >>> mur_a_droite()
    False
    """
    return not seance.marcheur.sonder(MUR_A_DROITE)


@commande
def peut_monter() -> bool:
    r"""Renvoie True si le marcheur est dans un ascenseur qui monte.

    >>> laby = load("DH\n===\nAH")
    >>> avancer()
    >>> peut_monter()
    True
    """
    return seance.marcheur.sonder(PEUT_MONTER)


@commande
def peut_descendre() -> bool:
    r"""Renvoie True si le marcheur est dans un ascenseur qui descend.

    >>> laby = load("DH\n===\nAH")
    >>> avancer()
    >>> peut_descendre()
    False
    """
    return seance.marcheur.sonder(PEUT_DESCENDRE)


@commande
def est_A() -> bool:
    r"""Renvoie True si le marcheur est sur une arrivée A.

    >>> laby = load("DA\n")
    >>> avancer()
    >>> est_A()
    True
    """
    return seance.marcheur.repondre(EST_A)


@commande
def position() -> Case:
    """Renvoie la case du marcheur : (ligne, colonne), à partir de 0.

    >>> laby = load("mon_laby.txt")
    >>> position()
    (1, 0)
    """
    marcheur = seance.marcheur
    marcheur.repondre(POSITION)
    return marcheur.grille.case(marcheur.case)


@commande
def orientation() -> str:
    """Renvoie la direction du marcheur : "nord", "est", "sud" ou "ouest".

    >>> laby = load("mon_laby.txt")
    >>> orientation()
    'est'
    """
    marcheur = seance.marcheur
    marcheur.repondre(ORIENTATION)
    return ORIENTATIONS[marcheur.cap]


@commande
def colorier(case: Case, couleur: str | None) -> None:
    """Colorie la case (ligne, colonne) en "jaune", "bleu"… ou "#rrvvbb" ; None l'efface.

    >>> laby = load("mon_laby.txt")
    >>> colorier((1, 2), "jaune")
    """
    marcheur = seance.marcheur
    indice = marcheur.grille.exiger(case)
    code = COULEURS.get(couleur.strip().lower(), couleur) if isinstance(couleur, str) else ""
    if couleur is not None and not re.fullmatch("#[0-9a-fA-F]{6}", code):
        raise ErreurLabyrinthe(
            f"la couleur {citer(couleur)} est inconnue.\n"
            f'Choisissez parmi {", ".join(COULEURS)}, ou écrivez un code comme "#ff8800".'
        )
    marcheur.colorier(indice, int(code[1:], 16) if code else SANS_COULEUR)


@commande
def suivre(chemin: Iterable[Case]) -> None:
    r"""Fait parcourir au marcheur une liste de cases voisines, en tournant quand il faut.

    >>> laby = load("D_*\n*_A")
    >>> suivre([(0, 0), (0, 1), (1, 1), (1, 2)])
    >>> est_A()
    True
    """
    marcheur = seance.marcheur
    marcheur.suivre(indices_du_chemin(marcheur.grille, chemin))


@commande
def fin() -> None:
    r"""Annonce si le marcheur est sorti, et en combien de pas. La fenêtre reste ouverte.

    >>> laby = load("D A\n")
    >>> avancer()
    >>> avancer()
    >>> fin()  # sans fenêtre, le labyrinthe est affiché en texte
    D.A
    Sortie atteinte en 2 pas (plus court chemin : 2).
    """
    seance.finir()


# ===== 8. La démonstration ========================================================================

LABYRINTHE_DEMO = """
*****************
D     *         *
*** *** ***** * *
*       *   * * *
* ******* * * * *
*   *     *   * *
*** * ********* *
*     *         A
*****************
"""

PROGRAMME_DEMO = """\
from labyrinthe import *

speed(40)
laby = load(LABYRINTHE_DEMO)

# Tout droit, jusqu'au mur…
while not mur_devant():
    avancer()

# … puis demi-tour.
tourner_gauche()
tourner_gauche()
avancer()
avancer()

# Le reste, avec la carte.
suivre(laby.plus_court_chemin()[3:])
fin()
"""


def demonstration() -> None:
    """Exécute PROGRAMME_DEMO comme un fichier d'élève, pour que la fenêtre l'affiche."""
    sys.modules.setdefault("labyrinthe", sys.modules[__name__])
    linecache.cache["demo.py"] = (0, None, PROGRAMME_DEMO.splitlines(True), "demo.py")
    exec(compile(PROGRAMME_DEMO, "demo.py", "exec"), {"LABYRINTHE_DEMO": LABYRINTHE_DEMO})


if __name__ == "__main__":
    demonstration()
