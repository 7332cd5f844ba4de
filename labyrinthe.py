"""Un marcheur dans un labyrinthe, pour apprendre à programmer.

Placez ce fichier à côté de votre programme, puis écrivez par exemple :

    from labyrinthe import *

    speed(50)
    load("mon_laby.txt")
    while not mur_devant():
        avancer()
    fin()

Les commandes viennent d'abord, puis ce qui les fait marcher. Dans IDLE, Ctrl+F cherche un nom, et
Alt+G va à une ligne.

    1. Les commandes, et la classe Labyrinthe ......... ligne 124
    2. Les erreurs et les messages .................... ligne 747
    3. La grille ...................................... ligne 1050
    4. Le marcheur et son parcours .................... ligne 1446
    5. Tirer un labyrinthe au hasard .................. ligne 2083
Vous pouvez vous arrêter ici : la suite lit les fichiers, dessine, et explique les erreurs.
    6. Lire un labyrinthe, tel que chacun l'écrit ..... ligne 2329
    7. Rejouer un parcours, ou plusieurs de front ..... ligne 3677
    8. Les variables du programme ..................... ligne 4309
    9. Le dessin ...................................... ligne 5387
    10. Les carnets : un parcours dans une page web ... ligne 7403
    11. La fenêtre .................................... ligne 8184
    12. Les conseils sur le programme ................. ligne 10104
    13. Les hôtes : IDLE, Thonny, les carnets… ........ ligne 11966
    14. La séance, qui relie tout le reste ............ ligne 12565

Seuls les noms de __all__ sont publics. Python 3.7 ou plus, rien à installer. Licence MIT.
"""

# Fichier assemblé à partir du dossier source/ : c'est là qu'on le modifie.

from __future__ import annotations

__all__ = [
    "load", "speed", "fin", "limite", "aleatoire", "Labyrinthe",
    "avancer", "tourner_gauche", "tourner_droite", "monter", "descendre", "suivre",
    "ramasser", "deposer", "cailloux_ici", "cle_ici", "porte_devant",
    "colorier", "etiqueter", "comparer",
    "mur_devant", "mur_a_gauche", "mur_a_droite", "peut_monter", "peut_descendre",
    "est_A", "position", "orientation",
    "ErreurLabyrinthe", "ErreurMur", "ErreurObjet", "ErreurFichier", "ErreurBoucle",
]  # fmt: skip

import sys

# Le temps de ces imports, le dossier du programme passe en dernier : un random.py peut s'y trouver.
CHEMINS = sys.path[:]
sys.path.sort(key=lambda dossier: dossier in ("", CHEMINS[0]))
try:
    import _thread
    import ast
    import atexit
    import builtins
    import functools
    import gc
    import linecache
    import math
    import operator
    import os
    import random
    import re
    import struct
    import unicodedata
    import warnings
    from abc import ABC, abstractmethod
    from bisect import bisect
    from collections import Counter, OrderedDict, deque
    from contextlib import contextmanager, suppress
    from difflib import get_close_matches
    from enum import Enum
    from functools import lru_cache, partial
    from heapq import heappop, heappush
    from importlib import import_module
    from itertools import (
        accumulate,
        chain,
        compress,
        dropwhile,
        groupby,
        islice,
        permutations,
        takewhile,
        zip_longest,
    )
    from keyword import iskeyword
    from operator import is_
    from time import perf_counter, process_time, sleep
    from types import (
        BuiltinFunctionType,
        FrameType,
        FunctionType,
        GetSetDescriptorType,
        MemberDescriptorType,
        MethodType,
        ModuleType,
    )
    from typing import (
        TYPE_CHECKING,
        Any,
        Callable,
        Dict,
        List,
        NamedTuple,
        Optional,
        Tuple,
        TypeVar,
        Union,
        cast,
    )
finally:
    sys.path[:] = CHEMINS

if TYPE_CHECKING:
    import tkinter as tk
    from collections.abc import Iterable, Iterator, Sequence
    from types import CodeType, TracebackType


# === 1. Les commandes, et la classe Labyrinthe ====================================================

# --- Ce qu'ont en commun toutes les commandes -----------------------------------------------------

Fonction = TypeVar("Fonction", bound=Callable[..., Any])


def commande(fonction: Fonction) -> Fonction:
    """Décore une fonction publique : ses erreurs nomment la ligne de l'élève, et pas les nôtres."""

    @functools.wraps(fonction)
    def executer(*arguments: Any, **options: Any) -> Any:
        try:
            try:
                if arguments or options:
                    return fonction(*arguments, **options)
                return fonction()  # le cas le plus fréquent, et bien plus rapide ainsi
            except (TypeError, RuntimeError) as erreur:
                traduire(erreur, fonction, arguments)
                raise
        except ErreurLabyrinthe as erreur:
            if not erreur.lieu:
                signaler(erreur, fonction)
            masquer_le_module(erreur)
            raise
        except KeyboardInterrupt as erreur:
            masquer_le_module(erreur)
            raise
        except RecursionError as erreur:
            erreur.__dict__["parcours"] = seance.parcours  # pour savoir si le marcheur progressait
            raise

    return cast(Fonction, executer)


# --- Les commandes du marcheur --------------------------------------------------------------------


@commande
def load(
    source: str | os.PathLike[str] | Sequence[Sequence[str | int]] | Labyrinthe,
    *,
    mur: str | int | None = None,
    libre: str | int | None = None,
    depart: str | int | Case | None = None,
    arrivee: str | int | Case | None = None,
) -> Labyrinthe:
    """Affiche un labyrinthe et pose le marcheur sur D, tourné vers l'est.

    La source est un nom de fichier, un texte de plusieurs lignes, une liste de rangées ou un
    Labyrinthe. Si elle emploie d'autres symboles, indiquez-les : load("autre.txt", mur="1",
    libre="0"). Le départ et l'arrivée peuvent être des cases.

    >>> load("mon_laby.txt")
    <Labyrinthe 9 x 20, départ (1, 0)>
    >>> load([[0, 0, 1], [1, 0, 0]], depart=(0, 0), arrivee=(1, 2))
    <Labyrinthe 2 x 3, départ (0, 0)>
    """
    choix = dict(mur=mur, libre=libre, depart=depart, arrivee=arrivee)
    if not isinstance(source, Labyrinthe):
        return labyrinthe_de(seance.charger(source, choix, lieu_de_l_appel()))
    donnes = {role: valeur for role, valeur in choix.items() if valeur not in (None, "")}
    if not all(designe_une_case(role, valeur) for role, valeur in donnes.items()):
        raise ErreurFichier("ce labyrinthe est déjà lu.\nAppelez load() sans symboles.")
    if donnes:
        return labyrinthe_de(seance.charger(source.texte(), donnes, lieu_de_l_appel()))
    grille = seance.charger(grille_de(source), choix, lieu_de_l_appel())
    return source if grille is grille_de(source) else labyrinthe_de(grille)


@commande
def speed(v: float) -> None:
    """Règle la vitesse, de 1 (une action par seconde) à 100 (aucune attente).

    >>> speed(50)  # dix actions par seconde
    """
    if isinstance(v, bool) or not isinstance(v, (int, float)) or not 1 <= v <= 100:
        remede = remede_a_un_texte(v) or "\nÉcrivez par exemple speed(50)."
        raise ErreurLabyrinthe(
            f"la vitesse doit être un nombre de 1 à 100, et non {citer(v)}.{remede}"
        )
    seance.regler_vitesse(v)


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
    seance.en_cours().marcher("avancer", lieu_de_l_appel())


@commande
def tourner_gauche() -> None:
    r"""Tourne d'un quart de tour à gauche, sans changer de case.

    >>> laby = load("D A\n")
    >>> tourner_gauche()
    >>> orientation()
    'nord'
    """
    seance.en_cours().tourner("tourner_gauche", lieu_de_l_appel())


@commande
def tourner_droite() -> None:
    r"""Tourne d'un quart de tour à droite, sans changer de case.

    >>> laby = load("D A\n")
    >>> tourner_droite()
    >>> orientation()
    'sud'
    """
    seance.en_cours().tourner("tourner_droite", lieu_de_l_appel())


@commande
def monter() -> None:
    r"""Prend l'ascenseur H vers l'étage du dessus ; cela compte pour un pas.

    >>> laby = load("DH\n===\nAH")
    >>> avancer()
    >>> monter()
    >>> position()
    (1, 1)
    """
    seance.en_cours().marcher("monter", lieu_de_l_appel())


@commande
def descendre() -> None:
    r"""Prend l'ascenseur H vers l'étage du dessous ; cela compte pour un pas.

    >>> laby = load("AH\n===\nDH")
    >>> avancer()
    >>> descendre()
    >>> position()
    (0, 1)
    """
    seance.en_cours().marcher("descendre", lieu_de_l_appel())


@commande
def mur_devant() -> bool:
    r"""Renvoie True si un mur, le bord, un sens unique ou une porte fermée est devant.

    >>> laby = load("D A\n")
    >>> mur_devant()
    False
    """
    return seance.en_cours().sonder("mur_devant", lieu_de_l_appel())


@commande
def mur_a_gauche() -> bool:
    r"""Renvoie True si un pas vers la gauche du marcheur est impossible.

    >>> laby = load("**\nDA")
    >>> mur_a_gauche()
    True
    """
    return seance.en_cours().sonder("mur_a_gauche", lieu_de_l_appel())


@commande
def mur_a_droite() -> bool:
    r"""Renvoie True si un pas vers la droite du marcheur est impossible.

    >>> laby = load("D*\nA*")
    >>> mur_a_droite()
    False
    """
    return seance.en_cours().sonder("mur_a_droite", lieu_de_l_appel())


@commande
def peut_monter() -> bool:
    r"""Renvoie True si le marcheur est dans un ascenseur qui monte.

    >>> laby = load("DH\n===\nAH")
    >>> avancer()
    >>> peut_monter()
    True
    """
    return seance.en_cours().sonder("peut_monter", lieu_de_l_appel())


@commande
def peut_descendre() -> bool:
    r"""Renvoie True si le marcheur est dans un ascenseur qui descend.

    >>> laby = load("DH\n===\nAH")
    >>> avancer()
    >>> peut_descendre()
    False
    """
    return seance.en_cours().sonder("peut_descendre", lieu_de_l_appel())


@commande
def est_A() -> bool:
    r"""Renvoie True si le marcheur est sur une arrivée A.

    >>> laby = load("DA\n")
    >>> avancer()
    >>> est_A()
    True
    """
    return seance.en_cours().est_arrive(lieu_de_l_appel())


@commande
def cailloux_ici() -> int:
    r"""Renvoie le nombre de cailloux qui sont dans la case du marcheur.

    >>> laby = load("DoA\n")
    >>> avancer()
    >>> cailloux_ici()
    1
    """
    return seance.en_cours().cailloux_ici(lieu_de_l_appel())


@commande
def ramasser() -> None:
    r"""Prend la clé de la case, ou sinon un caillou. S'il n'y a rien, lève ErreurObjet.

    >>> laby = load("DoA\n")
    >>> avancer()
    >>> ramasser()
    >>> cailloux_ici()
    0
    """
    seance.en_cours().ramasser(lieu_de_l_appel())


@commande
def deposer() -> None:
    r"""Pose un caillou dans la case du marcheur, qui n'en manque jamais.

    >>> laby = load("D A\n")
    >>> deposer()
    >>> deposer()
    >>> cailloux_ici()
    2
    """
    seance.en_cours().deposer(lieu_de_l_appel())


@commande
def cle_ici() -> bool:
    r"""Renvoie True si une clé est dans la case. Ramassée, elle ouvre toutes les portes.

    >>> laby = load("DCA\n")
    >>> avancer()
    >>> cle_ici()
    True
    """
    return seance.en_cours().cle_ici(lieu_de_l_appel())


@commande
def porte_devant() -> bool:
    r"""Renvoie True si la case de devant est une porte, ouverte ou non.

    >>> laby = load("DP\nCA")
    >>> porte_devant(), mur_devant()
    (True, True)
    """
    return seance.en_cours().porte_devant(lieu_de_l_appel())


@commande
def position() -> Case:
    """Renvoie la case du marcheur : (ligne, colonne), à partir de 0.

    >>> laby = load("mon_laby.txt")
    >>> position()
    (1, 0)
    """
    return seance.en_cours().position(lieu_de_l_appel())


@commande
def orientation() -> str:
    """Renvoie la direction du marcheur : "nord", "est", "sud" ou "ouest".

    >>> laby = load("mon_laby.txt")
    >>> orientation()
    'est'
    """
    return seance.en_cours().orientation(lieu_de_l_appel())


@commande
def colorier(case: Case, couleur: str | None) -> None:
    """Colorie la case (ligne, colonne) en "jaune", "bleu"… ou "#rrvvbb" ; None l'efface.

    >>> laby = load("mon_laby.txt")
    >>> colorier((1, 2), "jaune")
    """
    parcours = seance.en_cours()
    parcours.colorier(parcours.grille.exiger(case), lire_couleur(couleur), lieu_de_l_appel())


@commande
def etiqueter(case: Case, texte: object) -> None:
    """Écrit un nombre ou un mot dans la case (ligne, colonne) ; None l'efface.

    >>> laby = load("mon_laby.txt")
    >>> etiqueter((1, 2), 2)
    """
    parcours = seance.en_cours()
    etiquette = "" if texte is None else " ".join(str(texte).split())
    parcours.etiqueter(parcours.grille.exiger(case), etiquette, lieu_de_l_appel())


@commande
def suivre(chemin: Iterable[Case]) -> None:
    r"""Fait parcourir au marcheur une liste de cases voisines, en tournant quand il faut.

    Il ramasse les clés sur lesquelles il passe.

    >>> laby = load("D_*\n*_A")
    >>> suivre([(0, 0), (0, 1), (1, 1), (1, 2)])
    >>> est_A()
    True
    """
    parcours = seance.en_cours()
    parcours.suivre(parcours.grille.exiger_un_chemin(chemin), lieu_de_l_appel())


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
    seance.en_cours().finir(lieu_de_l_appel())


# --- Un labyrinthe au hasard ----------------------------------------------------------------------


@commande
def aleatoire(
    largeur: int,
    hauteur: int,
    *,
    graine: int | str | None = None,
    boucles: int = 0,
    methode: str = "profondeur",
    cailloux: int = 0,
) -> Labyrinthe:
    """Renvoie un labyrinthe tiré au hasard, à donner à load().

    Il a 2 * hauteur + 1 lignes et 2 * largeur + 1 colonnes. La même graine redonne le même
    labyrinthe ; boucles est le nombre de murs abattus en plus. La méthode est
    "profondeur", "prim", "kruskal", "wilson" ou "division". Les cailloux sont semés sur des cases
    libres, sans changer les murs.

    >>> aleatoire(10, 4, graine=1)
    <Labyrinthe 9 x 21, départ (1, 1)>
    """
    exiger_entier(largeur, "la largeur", 1)
    exiger_entier(hauteur, "la hauteur", 1 if largeur > 1 else 2)  # D et A : deux cases
    exiger_entier(boucles, "le nombre de boucles", 0)
    exiger_entier(cailloux, "le nombre de cailloux", 0)
    Grille.verifier_taille(2 * hauteur + 1, 2 * largeur + 1, "ce labyrinthe", ErreurLabyrinthe)
    cloisons = (largeur - 1) * (hauteur - 1)
    if boucles > cloisons:
        raise ErreurLabyrinthe(f"trop de boucles : pour cette taille, le maximum est {cloisons}.")
    libres = 2 * largeur * hauteur - 1 + boucles - 2  # les cellules et les passages, sauf D et A
    if cailloux > libres:
        raise ErreurLabyrinthe(f"trop de cailloux : pour cette taille, le maximum est {libres}.")
    if graine is not None and not isinstance(graine, (int, str)):
        raise ErreurLabyrinthe(f"la graine doit être un entier ou un texte, pas {citer(graine)}.")
    chantier = Chantier(largeur, hauteur, graine)
    creuser_selon(methode, chantier)
    if boucles:
        chantier.percer(boucles)
    chantier.placer_les_extremites()
    if cailloux:
        chantier.semer(cailloux)
    return labyrinthe_de(chantier.grille())


# --- Comparer plusieurs fonctions -----------------------------------------------------------------


@commande
def comparer(
    source: str | os.PathLike[str] | Sequence[Sequence[str | int]] | Labyrinthe,
    *fonctions: Callable[..., object],
) -> None:
    r"""Lance de deux à quatre fonctions dans le même labyrinthe, et les montre côte à côte.

    Une fonction qui prend un argument reçoit le Labyrinthe.

    >>> def tout_droit():
    ...     while not mur_devant():
    ...         avancer()
    >>> def avec_la_carte(laby):
    ...     suivre(laby.plus_court_chemin())
    >>> comparer("D__\n*A*", tout_droit, avec_la_carte)  # sans fenêtre, tout est en texte
    [tout_droit]       [avec_la_carte]
    D..                D._
    *A*                *A*
    tout_droit : 2 pas, 0 virage, sortie non atteinte.
    avec_la_carte : 2 pas, 1 virage, sortie atteinte.
    """
    lancer_la_course(source, fonctions, lieu_de_l_appel())


# --- Le labyrinthe tel que l'élève le voit --------------------------------------------------------


class Labyrinthe:
    r"""Un labyrinthe à interroger, sans fenêtre ni marcheur : Labyrinthe(texte).

    Une case est un couple (ligne, colonne), compté à partir de 0. Un labyrinthe ne change pas.

    >>> laby = Labyrinthe("D_*\n*_A")
    >>> laby.depart, laby.arrivees, laby.nb_lignes, laby.nb_colonnes
    ((0, 0), ((1, 2),), 2, 3)

    Une liste de rangées convient aussi : 0 est une case libre, 1 un mur, 2 le départ, 3 l'arrivée.

    >>> Labyrinthe([[2, 0, 1], [1, 0, 3]]) == laby
    True
    """

    __slots__ = ("_grille",)

    @commande
    def __init__(
        self,
        texte: str | Sequence[Sequence[str | int]],
        *,
        mur: str | int | None = None,
        libre: str | int | None = None,
        depart: str | int | Case | None = None,
        arrivee: str | int | Case | None = None,
    ) -> None:
        est_un_nom = isinstance(texte, str) and re.fullmatch(r".*\.(txt|csv)", texte)
        if est_un_nom or not isinstance(texte, (str, list, tuple)):
            raise ErreurFichier(
                f"{citer(texte)} n'est pas le texte d'un labyrinthe, ni une liste de rangées.\n"
                'Pour un fichier, écrivez Labyrinthe.lire("mon_laby.txt").'
            )
        choix = dict(mur=mur, libre=libre, depart=depart, arrivee=arrivee)
        self._grille = lire_grille(texte, choix)

    @classmethod
    @commande
    def lire(
        cls,
        fichier: str | os.PathLike[str],
        *,
        mur: str | int | None = None,
        libre: str | int | None = None,
        depart: str | int | Case | None = None,
        arrivee: str | int | Case | None = None,
    ) -> Labyrinthe:
        """Lit un labyrinthe dans un fichier texte, sans ouvrir de fenêtre.

        >>> Labyrinthe.lire("mon_laby.txt").depart
        (1, 0)
        """
        choix = dict(mur=mur, libre=libre, depart=depart, arrivee=arrivee)
        return labyrinthe_de(lire_fichier(fichier, choix, lieu_de_l_appel().fichier))

    @property
    def nb_lignes(self) -> int:
        """Le nombre de lignes, tous étages compris."""
        return self._grille.nb_lignes

    @property
    def nb_colonnes(self) -> int:
        """Le nombre de colonnes."""
        return self._grille.nb_colonnes

    @property
    def depart(self) -> Case:
        """La case D."""
        return self._grille.depart

    @property
    def arrivees(self) -> tuple[Case, ...]:
        """Les cases A, dans l'ordre de lecture."""
        return self._grille.arrivees()

    @property
    def cailloux(self) -> tuple[Case, ...]:
        """Les cases o, qui ont un caillou au départ, dans l'ordre de lecture."""
        return self._grille.cases_de(CAILLOU)

    @property
    def cles(self) -> tuple[Case, ...]:
        """Les cases C, qui ont une clé au départ, dans l'ordre de lecture."""
        return self._grille.cases_de(CLE)

    @property
    def portes(self) -> tuple[Case, ...]:
        """Les cases P, dans l'ordre de lecture. Pour voisins() et est_mur(), elles sont libres."""
        return self._grille.cases_de(PORTE)

    @commande
    def est_mur(self, case: Case) -> bool:
        """Renvoie True si la case est un mur, ou si elle est hors du labyrinthe.

        >>> Labyrinthe("D*A").est_mur((0, 1))
        True
        """
        case = lire_case(case)
        return not self._grille.contient(case) or self._grille.symbole(case) == MUR

    @commande
    def voisins(self, case: Case) -> list[Case]:
        """Renvoie les cases où l'on peut aller en un pas : nord, est, sud, ouest, haut, bas.

        >>> Labyrinthe("D_A").voisins((0, 1))
        [(0, 2), (0, 0)]
        """
        return self._grille.voisines(self._grille.exiger(case))

    @commande
    def cout(self, case: Case) -> int:
        """Renvoie le coût pour entrer dans la case : de 2 à 9 en terrain lent, sinon 1.

        >>> Labyrinthe("D5A").cout((0, 1))
        5
        """
        return self._grille.cout(self._grille.exiger(case))

    @commande
    def etage(self, case: Case) -> int:
        r"""Renvoie l'étage de la case ; le rez-de-chaussée est l'étage 0.

        >>> Labyrinthe("DH\n===\nAH").etage((1, 0))
        1
        """
        return self._grille.etage(self._grille.exiger(case))

    @commande
    def plus_court_chemin(self) -> list[Case] | None:
        """Renvoie la liste de cases la moins coûteuse de D à un A, ou None s'il n'y en a pas.

        Elle passe sur une clé avant toute porte, et peut donc contenir deux fois la même case.

        >>> Labyrinthe("D_A").plus_court_chemin()
        [(0, 0), (0, 1), (0, 2)]
        """
        return list(self._grille.meilleur_chemin()) or None

    @commande
    def texte(self, chemin: Iterable[Case] | None = ()) -> str:
        r"""Renvoie le texte du labyrinthe, avec des points sur les cases du chemin.

        >>> Labyrinthe("D  A").texte([(0, 1)])
        'D._A\n'
        """
        return texte_relisible(self._grille.ecrire(self._grille.exiger_un_chemin(chemin or ())))

    @commande
    def grille(self) -> list[list[str]]:
        r"""Renvoie une nouvelle liste de listes : grille[ligne][colonne] est un caractère.

        Une case libre y est une espace. Modifier cette liste ne change pas le labyrinthe.

        >>> Labyrinthe("D_*\n*_A").grille()
        [['D', ' ', '*'], ['*', ' ', 'A']]
        """
        return [list(ligne) for ligne in self._grille.lignes]

    def __eq__(self, autre: object) -> bool:
        return isinstance(autre, Labyrinthe) and self._identite() == autre._identite()

    def __hash__(self) -> int:
        return hash(self._identite())

    def _identite(self) -> tuple[int, tuple[str, ...]]:
        return self._grille.nb_etages, tuple(self._grille.lignes)

    def _repr_html_(self) -> str:
        """Ce que montre un carnet quand une cellule finit par un labyrinthe."""
        return en_image(svg_du_labyrinthe(Journal(self._grille, Lieu("", 0))), repr(self))

    def __repr__(self) -> str:
        return f"<Labyrinthe {self.nb_lignes} x {self.nb_colonnes}, départ {self.depart}>"


def labyrinthe_de(grille: Grille) -> Labyrinthe:
    labyrinthe = Labyrinthe.__new__(Labyrinthe)
    labyrinthe._grille = grille
    return labyrinthe


def grille_de(labyrinthe: Labyrinthe) -> Grille:
    return labyrinthe._grille


# === 2. Les erreurs et les messages ===============================================================

# --- Les lieux du programme -----------------------------------------------------------------------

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


# --- Les erreurs ----------------------------------------------------------------------------------


class ErreurLabyrinthe(Exception):
    """Toute erreur du module : son message dit ce qui s'est passé, où, et quoi essayer.

    >>> try:
    ...     speed(0)
    ... except ErreurLabyrinthe:
    ...     print("vitesse refusée")
    vitesse refusée
    """

    # Le décorateur « commande » les remplit.
    lieu: Lieu | None = None  # la ligne de l'élève
    commande = ""  # celle qu'elle y appelait

    def __init__(self, *message: object, refusee: Any = None) -> None:
        """La première ligne du message dit la cause ; les suivantes, le remède."""
        super().__init__(*message)
        self.refusee = refusee  # la valeur reçue à la place d'une case ou d'un chemin

    @property
    def cause(self) -> str:
        return super().__str__().partition("\n")[0]

    @property
    def remede(self) -> str:
        return super().__str__().partition("\n")[2]

    def __str__(self) -> str:
        debut = self.lieu.annoncer(f"{self.commande}()") if self.lieu else ""
        return debut + super().__str__()


class ErreurMur(ErreurLabyrinthe):
    r"""Le marcheur a tenté un pas impossible ; il est resté sur sa case.

    >>> laby = load("D*\n A")
    >>> try:
    ...     avancer()
    ... except ErreurMur:
    ...     print(position())
    (0, 0)
    """


class ErreurObjet(ErreurLabyrinthe):
    r"""Le marcheur a voulu ramasser quelque chose dans une case vide.

    >>> laby = load("D A\n")
    >>> try:
    ...     ramasser()
    ... except ErreurObjet:
    ...     print("rien ici")
    rien ici
    """


class ErreurFichier(ErreurLabyrinthe):
    """Le labyrinthe est introuvable ou mal écrit.

    >>> try:
    ...     load("absent.txt")
    ... except ErreurFichier:
    ...     print("introuvable")
    introuvable
    """

    constat = ""  # le message, sans les appels à load() qu'il propose
    suggestions: Sequence[tuple[str, dict[str, Any]]] = ()  # l'hypothèse et les mots-clés de chacun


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


# --- Écrire un message ----------------------------------------------------------------------------


def dire(message: str, flux: Any) -> None:
    """Écrit une ligne, même sur une console absente ou pauvre en caractères."""
    if flux is not None:
        codage = getattr(flux, "encoding", None) or "utf-8"
        print(message.encode(codage, "replace").decode(codage), file=flux, flush=True)


def avertir(message: str) -> None:
    dire(f"Attention : {message}", sys.stderr)


def en_chiffres(nombre: int) -> str:
    """Un nombre dont les chiffres sont groupés par trois : 5 000 000."""
    return f"{nombre:,}".replace(",", " ")


def compter(nombre: int, nom: str) -> str:
    """« 1 virage », « 2 virages »."""
    return f"{nombre} {nom}s" if nombre > 1 else f"{nombre} {nom}"


def citer(valeur: object) -> str:
    """La valeur telle qu'on l'écrirait dans un programme, raccourcie au besoin."""
    try:
        if isinstance(valeur, (FunctionType, MethodType)):
            return f"la fonction {valeur.__name__}"
        texte = re.sub(r" at 0x\w+>", ">", repr(valeur))  # sans son adresse en mémoire
    except Exception:  # la méthode __repr__ de l'élève est fausse
        texte = f"<{type(valeur).__name__}>"
    return texte if len(texte) <= 40 else texte[:39] + "…"


def entre_guillemets(texte: str) -> str:
    """Le texte comme chaîne Python, de préférence entre guillemets doubles."""
    if '"' in texte:
        return repr(texte)
    return '"' + repr(texte)[1:-1] + '"'


def remede_a_un_texte(valeur: object) -> str:
    """La fin d'un message, quand le nombre attendu est écrit dans un texte."""
    if not isinstance(valeur, str) or not re.fullmatch(r"\s*\d+(\.\d*)?\s*", valeur):
        return ""
    conversion = "float" if "." in valeur else "int"
    return f"\nC'est un texte : écrivez le nombre sans guillemets, ou utilisez {conversion}()."


def exiger_entier(valeur: object, nom: str, minimum: int) -> None:
    if isinstance(valeur, bool) or not isinstance(valeur, int) or valeur < minimum:
        raise ErreurLabyrinthe(
            f"{nom} doit être un nombre entier, au moins {minimum}, et non {citer(valeur)}."
            + remede_a_un_texte(valeur)
        )


# --- Les cadres d'exécution -----------------------------------------------------------------------
#
# Python tient un cadre pour chaque appel en cours. Ceux de l'élève sont les seuls à lui montrer.

FICHIER_DU_MODULE = sys._getframe().f_code.co_filename
DOSSIER_DE_PYTHON = os.path.join(os.path.dirname(linecache.__file__), "")
DOSSIER_DES_PAQUETS = re.compile(r"[/\\](site|dist)-packages[/\\]")


@lru_cache(maxsize=None)
def est_installe(fichier: str) -> bool:
    return fichier.startswith(DOSSIER_DE_PYTHON) or bool(DOSSIER_DES_PAQUETS.search(fichier))


def est_du_module(cadre: FrameType) -> bool:
    return cadre.f_code.co_filename == FICHIER_DU_MODULE


def est_de_l_eleve(cadre: FrameType) -> bool:
    """Faux pour ce module, pour ceux de Python et pour ceux qu'on a installés."""
    fichier = cadre.f_code.co_filename
    if fichier == FICHIER_DU_MODULE:
        return False
    if fichier.startswith(("<frozen ", "<string>")):  # du code que Python s'écrit à lui-même
        return cadre.f_globals.get("__name__") == "__main__" and cadre.f_code.co_name[0] != "_"
    return not est_installe(fichier)


def est_des_outils(cadre: FrameType) -> bool:
    """Ceux du professeur, qui entourent le programme quand ils le vérifient ou le filment."""
    return str(cadre.f_globals.get("__package__")).startswith("labyrinthe_outils")


def pile_d_appels(cadre: FrameType | None) -> Iterator[FrameType]:
    """Ce cadre, puis ceux qui l'ont appelé. Avec sys._getframe(), ce sont les appels en cours."""
    while cadre:
        yield cadre
        cadre = cadre.f_back


def appel_en_cours(nom: str) -> FrameType | None:
    """Le plus récent des appels en cours à une fonction de ce nom."""
    cadres = pile_d_appels(sys._getframe(1))
    return next((cadre for cadre in cadres if cadre.f_code.co_name == nom), None)


def fichier_appelant() -> str:
    """Le fichier de l'élève qui s'exécute en ce moment ; vide s'il n'y en a pas."""
    cadre = next(filter(est_de_l_eleve, pile_d_appels(sys._getframe(1))), None)
    return cadre.f_code.co_filename if cadre else ""


def etapes_de(erreur: BaseException) -> Iterator[TracebackType]:
    """Les appels qu'une erreur a traversés, du programme principal à celui où elle est née."""
    etape = erreur.__traceback__
    while etape:
        yield etape
        etape = etape.tb_next


# --- Le débogueur de Thonny -----------------------------------------------------------------------
#
# Il réécrit ce fichier pour en noter chaque pas, ce qui le rendrait bien trop lent. On le suspend
# ici ; demarrer(), tout en bas, relit le vrai fichier puis lui rend la main.

DEBOGUEUR = sys.gettrace()
FICHIERS_REECRITS = getattr(getattr(DEBOGUEUR, "__self__", None), "_instrumented_files", ())
EST_REECRIT = sys._getframe().f_code.co_filename in FICHIERS_REECRITS
if EST_REECRIT:
    sys.settrace(None)


# === 3. La grille =================================================================================

# --- Les directions et les symboles ---------------------------------------------------------------

Case = Tuple[int, int]  # (ligne, colonne) ; les lignes se suivent d'un étage à l'autre

NORD, EST, SUD, OUEST, HAUT, BAS = "nord", "est", "sud", "ouest", "haut", "bas"
CAPS = (NORD, EST, SUD, OUEST)  # les directions dans lesquelles le marcheur peut regarder
DIRECTIONS = (*CAPS, HAUT, BAS)
A_GAUCHE = {NORD: OUEST, EST: NORD, SUD: EST, OUEST: SUD}
A_DROITE = {NORD: EST, EST: SUD, SUD: OUEST, OUEST: NORD}
OPPOSE = {NORD: SUD, EST: OUEST, SUD: NORD, OUEST: EST, HAUT: BAS, BAS: HAUT}

MUR, LIBRE, DEPART, ARRIVEE, ASCENSEUR = "*", " ", "D", "A", "H"
FLECHES = {"^": NORD, ">": EST, "v": SUD, "<": OUEST}
CHIFFRES = "23456789"  # le terrain lent
CAILLOU, CLE, PORTE = "o", "C", "P"
OBJETS = (CAILLOU, CLE, PORTE)
SYMBOLES = (MUR, LIBRE, DEPART, ARRIVEE, ASCENSEUR, *FLECHES, *CHIFFRES, *OBJETS)


def permet(symbole: str, direction: str) -> bool:
    """Vrai si un pas dans cette direction peut partir d'une telle case, ou y arriver."""
    if direction in (HAUT, BAS):
        return symbole == ASCENSEUR
    if symbole in FLECHES:
        return direction != OPPOSE[FLECHES[symbole]]
    return symbole != MUR


# Pour chaque direction, les symboles qui la permettent.
PRATICABLES = {
    direction: {symbole for symbole in SYMBOLES if permet(symbole, direction)}
    for direction in DIRECTIONS
}
PRATICABLES_SANS_CLE = {direction: PRATICABLES[direction] - {PORTE} for direction in DIRECTIONS}

# Pour chaque symbole, ce qu'il en coûte d'entrer dans la case.
COUTS = {symbole: int(symbole) if symbole in CHIFFRES else 1 for symbole in SYMBOLES}


# --- La recherche rapide du meilleur chemin -------------------------------------------------------
#
# Cette partie est écrite pour la vitesse avant la clarté : vous pouvez la sauter. La même idée
# tient en quinze lignes dans exemples/moins_cher.py.
#
# Il s'agit de l'algorithme de Dijkstra, accéléré de trois façons.
#
# 1. Les cases sont rangées bout à bout. Une case n'est qu'un indice, et faire un pas revient à
#    ajouter un saut à cet indice. Une direction n'est que son rang dans DIRECTIONS.
# 2. Seuls les carrefours attendent leur tour, rangés par coût. Dans un couloir, il n'y a rien à
#    choisir : on le suit d'une traite.
# 3. La forme de chaque case, c'est-à-dire ses côtés ouverts, est calculée d'avance pour toute la
#    grille. Une table dit ensuite où continue le couloir.
#
# S'il y a des portes, deux copies de la grille se suivent : elles sont des murs dans la première,
# et des cases libres dans la seconde. Une clé fait passer de l'une à l'autre.

# La marque d'une case est la direction du pas qui l'a atteinte, ou l'une de celles-ci.
PAR_LA_CLE, ORIGINE, INEXPLOREE = 6, 7, 8

# La forme d'une case est une somme : 1, 2, 4 et 8 si le côté nord, est, sud ou ouest est ouvert,
# et SPECIALE si elle porte un symbole autre qu'un caillou.
SPECIALE = 16
FORMES = range(2 * SPECIALE)
COTES_OUVERTS = [[cote for cote in range(len(CAPS)) if forme & 2**cote] for forme in FORMES]

CARREFOUR, IMPASSE = -1, -2  # les deux façons de finir, pour un couloir


def suite_du_couloir(direction: int, forme: int) -> int:
    """La direction à prendre après être entré dans une case de cette forme."""
    retour = DIRECTIONS.index(OPPOSE[DIRECTIONS[direction]])
    autres = [cote for cote in COTES_OUVERTS[forme] if cote != retour]
    if forme >= SPECIALE or len(autres) > 1:
        return CARREFOUR
    return autres[0] if autres else IMPASSE


SUITES = [
    [suite_du_couloir(direction, forme) for forme in FORMES] for direction in range(len(DIRECTIONS))
]


class Attente(Dict[int, List[Tuple[int, int]]]):
    """Pour chaque coût, les carrefours atteints à ce prix, et la direction qui y mène.

    Dans une grande salle, des centaines de cases ont le même coût : un tas de coûts est bien plus
    léger qu'un tas de cases.
    """

    def __init__(self) -> None:
        self.couts: list[int] = []

    def __missing__(self, cout: int) -> list[tuple[int, int]]:
        heappush(self.couts, cout)
        return self.setdefault(cout, [])

    def servir(self) -> Iterator[tuple[int, int, int]]:
        """Du moins coûteux au plus coûteux, y compris ceux qui arrivent entre-temps."""
        while self.couts:
            cout = heappop(self.couts)
            for carrefour, venue in sorted(self.pop(cout)):
                yield cout, carrefour, venue


class Recherche:
    """Explore les cases depuis D jusqu'au A le moins coûteux, s'il y en a un."""

    def __init__(self, cases: str, sauts: dict[str, int]) -> None:
        self.taille = len(cases)  # celle d'une copie
        self.a_des_portes = PORTE in cases
        if self.a_des_portes:
            cases = cases.replace(PORTE, MUR) + cases.replace(PORTE, LIBRE).replace(CLE, LIBRE)
        self.cases = cases
        self.sauts = [sauts[direction] for direction in DIRECTIONS] + [self.taille]
        self.praticables = [PRATICABLES[direction] for direction in DIRECTIONS]
        self.marques = bytearray([INEXPLOREE]) * len(cases)
        self.arrivee = self.explorer()

    def calculer_les_formes(self) -> bytes:
        """Un octet par case. Vue comme un seul très grand entier, la grille se décale d'un coup."""
        octets = self.cases.encode()
        est_ouverte = bytes(chr(code) != MUR for code in range(256))
        est_speciale = bytes(chr(code) not in (MUR, LIBRE, CAILLOU) for code in range(256))
        ouvertes = int.from_bytes(octets.translate(est_ouverte), "little")
        formes = SPECIALE * int.from_bytes(octets.translate(est_speciale), "little")
        for cote, saut in enumerate(self.sauts[: len(CAPS)]):
            voisines = ouvertes >> 8 * saut if saut > 0 else ouvertes << 8 * -saut
            formes += 2**cote * voisines
        return formes.to_bytes(len(octets), "little")

    def issues(self, indice: int) -> list[int]:
        """Les directions permises depuis une case qui porte un symbole."""
        return [
            direction
            for direction, praticables in enumerate(self.praticables)
            if self.cases[indice] in praticables
            and self.cases[indice + self.sauts[direction]] in praticables
        ]

    def explorer(self) -> int | None:
        """Marque les cases atteintes, et rend l'indice de l'arrivée."""
        cases = self.cases
        sauts = self.sauts
        marques = self.marques
        praticables = self.praticables
        formes = self.calculer_les_formes()
        attente = Attente()
        attente[0].append((cases.index(DEPART), ORIGINE))
        for cout, carrefour, venue in attente.servir():
            if marques[carrefour] != INEXPLOREE:
                continue
            marques[carrefour] = venue
            if cases[carrefour] == ARRIVEE:
                return carrefour
            forme = formes[carrefour]
            if forme < SPECIALE:
                issues = COTES_OUVERTS[forme]
            elif self.a_des_portes and cases[carrefour] == CLE:
                attente[cout].append((carrefour + self.taille, PAR_LA_CLE))
                continue
            else:
                issues = self.issues(carrefour)
            for direction in issues:
                ici = carrefour + sauts[direction]
                if marques[ici] != INEXPLOREE:
                    continue
                total = cout
                suite = SUITES[direction][formes[ici]]
                while suite >= 0:  # le couloir continue
                    marques[ici] = direction
                    direction = suite
                    ici += sauts[direction]
                    total += 1
                    suite = SUITES[direction][formes[ici]]
                if suite == IMPASSE:
                    marques[ici] = direction
                elif cases[ici] in praticables[direction]:
                    attente[total + COUTS[cases[ici]]].append((ici, direction))
        return None

    def chemin(self) -> list[int]:
        """Les indices de D à A, retrouvés en remontant les marques ; vide sans arrivée."""
        if self.arrivee is None:
            return []
        indice = self.arrivee
        chemin = [indice]
        while self.marques[indice] != ORIGINE:
            indice -= self.sauts[self.marques[indice]]
            chemin.append(indice)
        if self.a_des_portes:  # la clé y est deux fois : une par copie
            chemin = [i % self.taille for i in chemin if self.marques[i] != PAR_LA_CLE]
        return chemin[::-1]

    def atteintes(self) -> bytes:
        """Un octet par indice : 255 si la recherche est passée par là, sinon 0."""
        table = bytes(0 if marque == INEXPLOREE else 255 for marque in range(256))
        atteintes = bytes(self.marques.translate(table))
        if self.a_des_portes:
            return bytes(map(max, atteintes[: self.taille], atteintes[self.taille :]))
        return atteintes


# --- La grille ------------------------------------------------------------------------------------

CASES_MAX = 5_000_000


class Grille:
    """Les cases d'un labyrinthe, et la règle qui permet de passer de l'une à l'autre.

    À l'intérieur, toutes les cases sont bout à bout dans un seul texte, où chacune a son indice.
    Un mur invisible entoure chaque étage, et un étage plein sert de toit (un indice négatif y
    tombe aussi). Aucun pas ne sort donc du texte, sans qu'il faille tester les bords.
    """

    def __init__(
        self,
        etages: Sequence[Sequence[str]],
        nom: str = "",
        avis: Sequence[str] = (),
        depart: Case | None = None,
    ) -> None:
        """Le départ n'est à donner que s'il n'y a pas de D, dans un dessin inachevé."""
        self.nom = nom  # celui du fichier
        self.avis = avis  # ce qui a paru étrange à la lecture
        self.lignes = [ligne for etage in etages for ligne in etage]
        self.nb_etages = len(etages)
        self.nb_lignes = len(self.lignes)
        self.nb_colonnes = len(self.lignes[0])
        self.hauteur = len(etages[0])  # le nombre de lignes d'un étage

        largeur = self.nb_colonnes + 1  # avec le mur invisible
        niveau = largeur * (self.hauteur + 1)
        entoures = (MUR * largeur + MUR.join(etage) + MUR for etage in etages)
        self._texte = "".join(entoures) + MUR * niveau
        self._sauts = {NORD: -largeur, EST: 1, SUD: largeur, OUEST: -1, HAUT: niveau, BAS: -niveau}
        self._debuts = [largeur * (n + n // self.hauteur + 1) for n in range(self.nb_lignes)]
        self._deplacements = {
            NORD: (-1, 0),
            EST: (0, 1),
            SUD: (1, 0),
            OUEST: (0, -1),
            HAUT: (self.hauteur, 0),
            BAS: (-self.hauteur, 0),
        }
        self._cases_par_symbole: dict[str, tuple[Case, ...]] = {}
        self._meilleur_chemin: list[Case] | None = None

        self.depart = depart or self._case(self._texte.index(DEPART))
        self.terrain_lent = any(chiffre in self._texte for chiffre in CHIFFRES)

    @staticmethod
    def verifier_taille(lignes: int, colonnes: int, sujet: str, erreur: type[Exception]) -> None:
        if lignes * colonnes > CASES_MAX:
            taille = f"{en_chiffres(lignes)} lignes sur {en_chiffres(colonnes)} colonnes"
            limite = f"La limite est de {en_chiffres(CASES_MAX)} cases."
            raise erreur(f"{sujet} est trop grand ({taille}).\n{limite}")

    def _case(self, indice: int) -> Case:
        ligne_du_texte, colonne = divmod(indice, self._sauts[SUD])
        etage = indice // self._sauts[HAUT]
        murs_invisibles = etage + 1  # au-dessus de cette ligne
        return ligne_du_texte - murs_invisibles, colonne

    def contient(self, case: Case) -> bool:
        ligne, colonne = case
        return 0 <= ligne < self.nb_lignes and 0 <= colonne < self.nb_colonnes

    def symbole(self, case: Case) -> str:
        ligne, colonne = case
        return self.lignes[ligne][colonne]

    def etage(self, case: Case) -> int:
        return case[0] // self.hauteur

    def cout(self, case: Case) -> int:
        return COUTS[self.symbole(case)]

    def cases_de(self, symbole: str) -> tuple[Case, ...]:
        """Celles qui portent ce symbole, dans l'ordre de lecture."""
        if symbole not in self._cases_par_symbole:
            cases = []
            indice = self._texte.find(symbole)
            while indice >= 0:
                cases.append(self._case(indice))
                indice = self._texte.find(symbole, indice + 1)
            self._cases_par_symbole[symbole] = tuple(cases)
        return self._cases_par_symbole[symbole]

    def arrivees(self) -> tuple[Case, ...]:
        return self.cases_de(ARRIVEE)

    def passe(self, case: Case, direction: str, avec_une_cle: bool = True) -> bool:
        """La règle de tout déplacement : les deux cases doivent le permettre."""
        ligne, colonne = case
        ici = self._debuts[ligne] + colonne
        la_bas = ici + self._sauts[direction]
        praticables = (PRATICABLES if avec_une_cle else PRATICABLES_SANS_CLE)[direction]
        return self._texte[la_bas] in praticables and self._texte[ici] in praticables

    def voisine(self, case: Case, direction: str) -> Case:
        """La case où mènerait un pas, qu'il soit permis ou non."""
        lignes, colonnes = self._deplacements[direction]
        return case[0] + lignes, case[1] + colonnes

    def se_touchent(self, case: Case, direction: str) -> bool:
        """Vrai s'il existe une case dans cette direction : un étage s'arrête à son bord."""
        voisine = self.voisine(case, direction)
        if not self.contient(voisine):
            return False
        return direction in (HAUT, BAS) or self.etage(voisine) == self.etage(case)

    def voisines(self, case: Case) -> list[Case]:
        """Les cases où l'on peut aller en un pas, si les portes sont ouvertes."""
        return [self.voisine(case, vers) for vers in DIRECTIONS if self.passe(case, vers)]

    def meilleur_chemin(self) -> list[Case]:
        """Les cases du chemin le moins coûteux de D à un A ; aucune s'il n'y en a pas.

        Il passe sur une clé avant toute porte, et peut donc revenir sur ses pas.
        """
        if self._meilleur_chemin is None:
            indices = Recherche(self._texte, self._sauts).chemin()
            self._meilleur_chemin = [self._case(indice) for indice in indices]
        return self._meilleur_chemin

    def explorer(self) -> tuple[list[Case], bytes]:
        """Le meilleur chemin et, ligne après ligne, un octet par case : 255 si elle a été vue."""
        recherche = Recherche(self._texte, self._sauts)
        atteintes = recherche.atteintes()
        masque = b"".join(atteintes[debut : debut + self.nb_colonnes] for debut in self._debuts)
        return [self._case(indice) for indice in recherche.chemin()], masque

    def ecrire(self, chemin: Iterable[Case] = ()) -> str:
        """Le texte du labyrinthe, avec des points sur le chemin."""
        cases = [list(ligne) for ligne in self.lignes]
        for ligne, colonne in chemin:
            if cases[ligne][colonne] not in (DEPART, ARRIVEE, ASCENSEUR, *OBJETS):
                cases[ligne][colonne] = "."
        lignes = ["".join(ligne) for ligne in cases]
        debuts = range(0, self.nb_lignes, self.hauteur)
        etages = [ecrire_un_etage(lignes[debut : debut + self.hauteur]) for debut in debuts]
        separation = "=" * max(3, self.nb_colonnes) + "\n"
        return separation.join(etages)

    def exiger(self, valeur: object) -> Case:
        """La case que désigne une valeur donnée par l'élève ; elle doit être dans la grille."""
        case = lire_case(valeur)
        if not self.contient(case):
            raise ErreurLabyrinthe(
                f"la case {case} est hors du labyrinthe.\nLes lignes vont de 0 à "
                f"{self.nb_lignes - 1} et les colonnes de 0 à {self.nb_colonnes - 1}."
            )
        return case

    def exiger_un_chemin(self, valeur: Any) -> list[Case]:
        if not hasattr(valeur, "__iter__"):
            raise ErreurLabyrinthe(
                f"{citer(valeur)} n'est pas un chemin.\n"
                "Donnez une liste de cases, par exemple [(1, 1), (1, 2)].",
                refusee=valeur,
            )
        if type(valeur) in (tuple, list) and len(valeur) == 2:
            if all(type(element) is int for element in valeur):
                raise ErreurLabyrinthe(
                    f"{citer(valeur)} est une seule case, et non un chemin.\n"
                    f"Donnez une liste de cases, entre crochets : [{citer(tuple(valeur))}]."
                )
        return [self.exiger(case) for case in valeur]


def ecrire_un_etage(lignes: list[str]) -> str:
    """Au bord, une case libre s'écrit « _ » : une espace se perdrait à la relecture."""
    lignes = [re.sub("^ | $", "_", ligne) for ligne in lignes]
    lignes[0] = lignes[0].replace(LIBRE, "_")
    lignes[-1] = lignes[-1].replace(LIBRE, "_")
    return "\n".join(lignes) + "\n"


def lire_case(valeur: Any) -> Case:
    """Accepte tout couple d'entiers, même écrit comme une liste."""
    try:
        ligne, colonne = valeur
        if type(valeur) is tuple and type(ligne) is int and type(colonne) is int:
            return valeur
        return int(ligne.__index__()), int(colonne.__index__())
    except (TypeError, ValueError, AttributeError):
        raise ErreurLabyrinthe(
            f"{citer(valeur)} n'est pas une case.\n"
            "Une case est un couple d'entiers (ligne, colonne), par exemple (1, 3).",
            refusee=valeur,
        ) from None


# === 4. Le marcheur et son parcours ===============================================================

# --- Le tableau des commandes, et les événements --------------------------------------------------

Champs = Tuple[str, Lieu, Case, str, object, Optional[Case], str]  # ceux d'un Evenement

# Une visée donne, pour chaque cap du marcheur, la direction qui intéresse une commande.
DEVANT = {cap: cap for cap in CAPS}
AU_DESSUS = {cap: HAUT for cap in CAPS}
EN_DESSOUS = {cap: BAS for cap in CAPS}


class Genre(Enum):
    PAS = "déplace le marcheur, s'il peut passer"
    VIRAGE = "le fait tourner"
    MARQUE = "change une case, qui est la cible de l'événement"
    OBJET = "prend ou pose un objet dans sa case, qui est la cible de l'événement"
    CAPTEUR_DE_MUR = "répond True s'il ne peut pas passer"
    QUESTION = "répond autre chose"
    TEMPS = "fait avancer les concurrents d'une course"


class Commande(NamedTuple):
    genre: Genre
    visee: dict[str, str] | None = None
    dure: bool = False  # elle prend du temps à l'écran : c'est une action


COMMANDES = {
    "avancer": Commande(Genre.PAS, DEVANT, dure=True),
    "monter": Commande(Genre.PAS, AU_DESSUS, dure=True),
    "descendre": Commande(Genre.PAS, EN_DESSOUS, dure=True),
    "tourner_gauche": Commande(Genre.VIRAGE, A_GAUCHE, dure=True),
    "tourner_droite": Commande(Genre.VIRAGE, A_DROITE, dure=True),
    "colorier": Commande(Genre.MARQUE, dure=True),
    "etiqueter": Commande(Genre.MARQUE),
    "ramasser": Commande(Genre.OBJET, dure=True),
    "deposer": Commande(Genre.OBJET, dure=True),
    "mur_devant": Commande(Genre.CAPTEUR_DE_MUR, DEVANT),
    "mur_a_gauche": Commande(Genre.CAPTEUR_DE_MUR, A_GAUCHE),
    "mur_a_droite": Commande(Genre.CAPTEUR_DE_MUR, A_DROITE),
    "peut_monter": Commande(Genre.QUESTION, AU_DESSUS),
    "peut_descendre": Commande(Genre.QUESTION, EN_DESSOUS),
    "porte_devant": Commande(Genre.QUESTION, DEVANT),
    "cailloux_ici": Commande(Genre.QUESTION),
    "cle_ici": Commande(Genre.QUESTION),
    "est_A": Commande(Genre.QUESTION),
    "position": Commande(Genre.QUESTION),
    "orientation": Commande(Genre.QUESTION),
    "comparer": Commande(Genre.TEMPS, dure=True),
}


def commandes_du_genre(*genres: Genre) -> set[str]:
    return {nom for nom in COMMANDES if COMMANDES[nom].genre in genres}


# Tout ce qui suit se déduit du tableau.
PAS = commandes_du_genre(Genre.PAS)
VIRAGES = commandes_du_genre(Genre.VIRAGE)
MANIPULATIONS = commandes_du_genre(Genre.OBJET)
TRACES = commandes_du_genre(Genre.PAS, Genre.MARQUE, Genre.OBJET)  # elles changent une case
CAPTEURS_DE_MUR = commandes_du_genre(Genre.CAPTEUR_DE_MUR)
QUESTIONS = commandes_du_genre(Genre.CAPTEUR_DE_MUR, Genre.QUESTION)
EFFETS = set(COMMANDES) - QUESTIONS  # tout ce qui change le dessin
ACTIONS = {nom for nom in COMMANDES if COMMANDES[nom].dure}
VISEES = {nom: COMMANDES[nom].visee or {} for nom in COMMANDES}


class Evenement(NamedTuple):
    """Un appel du programme, ou l'erreur qui l'arrête.

    Un pas qui porte un message est un choc : le marcheur est resté sur sa case. Le texte de
    ramasser() et de deposer() est le nombre de cailloux qui restent là, ou C pour une clé prise.
    """

    commande: str  # son nom, comme "avancer" ou "mur_devant", ou bien "erreur"
    lieu: Lieu
    case: Case  # celle du marcheur, après l'appel
    cap: str  # de même
    reponse: object = None  # ce qu'a répondu un capteur
    cible: Case | None = None  # la case qui change
    texte: str = ""  # sa couleur, son étiquette, ou le message d'une erreur ou d'un choc

    @property
    def est_une_action(self) -> bool:
        return self.commande in ACTIONS

    @property
    def est_une_question(self) -> bool:
        return self.commande in QUESTIONS

    @property
    def est_un_pas(self) -> bool:
        """Vrai si le marcheur a changé de case."""
        return self.commande in PAS and not self.texte

    @property
    def est_un_choc(self) -> bool:
        """Vrai si le marcheur a tenté un pas impossible."""
        return self.commande in PAS and bool(self.texte)

    @property
    def erreur(self) -> str:
        """Le message à montrer, si l'appel a échoué."""
        return self.texte if self.commande in PAS or self.commande == "erreur" else ""

    @property
    def regarde_a_cote(self) -> bool:
        """Vrai pour un capteur qui examine une case voisine, au même étage."""
        return self.est_une_question and VISEES[self.commande].get(self.cap) in CAPS

    @property
    def direction(self) -> str:
        """La direction d'un pas, ou celle où regarde un capteur."""
        return VISEES[self.commande][self.cap]

    def appel(self) -> str:
        """L'appel tel qu'on l'écrirait, avec ses arguments."""
        if self.cible is None or self.commande in MANIPULATIONS:
            return f"{self.commande}()"
        argument = entre_guillemets(self.texte) if self.texte else "None"
        return f"{self.commande}({self.cible}, {argument})"


faire_un_evenement = partial(tuple.__new__, Evenement)  # comme Evenement(*champs), en plus rapide


class Conseil(NamedTuple):
    """Une remarque sur le programme, qui ne l'arrête pas."""

    rang: int  # le nombre d'événements qui la précèdent
    texte: str


# --- Le journal -----------------------------------------------------------------------------------

NB_CHAMPS = len(Evenement._fields)


class Journal:
    """Tous les événements d'un parcours, dans l'ordre. Il se lit comme une liste.

    Un million d'objets pèseraient lourd. Le journal range donc tous les champs à la suite, dans
    une seule liste, et refait un Evenement quand on le lui demande.
    """

    def __init__(self, grille: Grille, origine: Lieu) -> None:
        self.grille = grille
        self.origine = origine  # l'appel à load()
        self.conseils = [Conseil(0, avis) for avis in grille.avis]
        self.vitesses: dict[int, float] = {}  # celles de speed(), selon le rang où elles changent
        self.releves: list[Any] = []  # les variables du programme, si une vue les observe
        self.lignes: dict[int, list[Any]] = {}  # de même, après chaque ligne qui suit un rang
        self._champs: list[Any] = []
        self.ajouter = self._champs.extend  # reçoit un Evenement, ou le tuple de ses champs

    def conseiller(self, texte: str, rang: int) -> None:
        self.conseils.append(Conseil(rang, texte))

    def parcours_montres(self) -> list[Journal]:
        """Ce journal lui-même ; pour une course, ceux des concurrents."""
        return [self]

    def lignes_apres(self, rang: int) -> int:
        """Le nombre de lignes relevées entre ce rang et l'événement suivant."""
        return len(self.lignes.get(rang, ()))

    def lieu_a(self, rang: int, lignes: int = 0) -> Lieu:
        """La ligne du programme qui vient de s'exécuter, tant de lignes après ce rang."""
        if lignes:
            lieu: Lieu = self.lignes[rang][lignes - 1].lieu
            return lieu
        return self[rang - 1].lieu if rang else self.origine

    def lieux_a(self, rang: int, lignes: int = 0) -> list[Lieu]:
        """Cette ligne ; pour une course, celle de chaque concurrent."""
        return [self.lieu_a(rang, lignes)]

    def __len__(self) -> int:
        return len(self._champs) // NB_CHAMPS

    def __getitem__(self, rang: int) -> Evenement:
        debut = range(0, len(self._champs), NB_CHAMPS)[rang]
        return faire_un_evenement(self._champs[debut : debut + NB_CHAMPS])

    def __iter__(self) -> Iterator[Evenement]:
        return self.entre(0, len(self))

    def _colonne(self, champ: str, debut: int, bout: int) -> list[Any]:
        """Les valeurs d'un seul champ, d'un rang à l'autre."""
        premiere = debut * NB_CHAMPS + Evenement._fields.index(champ)
        return self._champs[premiere : bout * NB_CHAMPS : NB_CHAMPS]

    def _lignes(self, debut: int, bout: int) -> Iterator[tuple[Any, ...]]:
        return zip(*(self._colonne(champ, debut, bout) for champ in Evenement._fields))

    def entre(self, debut: int, bout: int) -> Iterator[Evenement]:
        """Les événements du rang « debut » au rang « bout », exclu."""
        return map(faire_un_evenement, self._lignes(debut, bout))

    def parmi(self, commandes: set[str], debut: int, bout: int) -> Iterator[Evenement]:
        """Les mêmes, sans perdre de temps sur ceux des autres commandes."""
        a_garder = map(commandes.__contains__, self._colonne("commande", debut, bout))
        return map(faire_un_evenement, compress(self._lignes(debut, bout), a_garder))

    def actions_entre(self, debut: int, bout: int) -> Iterator[Evenement]:
        return self.parmi(ACTIONS, debut, bout)

    def compter(self, commandes: set[str], debut: int, bout: int) -> int:
        """Le nombre d'appels de ces commandes, entre ces deux rangs."""
        return sum(map(commandes.__contains__, self._colonne("commande", debut, bout)))

    def premier_passage(self, lieux: set[Lieu], debut: int, bout: int) -> int | None:
        """Le rang du premier appel, entre ces deux rangs, qui vient d'un de ces lieux."""
        rangs = enumerate(self._colonne("lieu", debut, bout), debut)
        return next((rang for rang, lieu in rangs if lieu in lieux), None)

    def rangs_ou(self, champ: str, valeur: object, debut: int = 0) -> list[int]:
        """Les rangs des événements dont un champ a cette valeur."""
        valeurs = self._colonne(champ, debut, len(self))
        return [rang for rang, autre in enumerate(valeurs, debut) if autre == valeur]

    def se_repete(self, periode: int, debut: int) -> bool:
        """Vrai si, de ce rang à la fin, chaque appel est le même qu'une période plus tôt.

        Peu importe de quelle ligne du programme il vient.
        """
        bout = len(self)
        return all(
            self._colonne(champ, debut, bout)
            == self._colonne(champ, debut - periode, bout - periode)
            for champ in Evenement._fields
            if champ != "lieu"
        )

    def rangs_des_actions(self, debut: int) -> list[int]:
        commandes = self._colonne("commande", debut, len(self))
        return [rang for rang, commande in enumerate(commandes, debut) if commande in ACTIONS]

    def prochaine_action(self, debut: int) -> int | None:
        """Le rang de la première action à partir de ce rang, s'il y en a une."""
        commande = Evenement._fields.index("commande")
        for rang in range(debut, len(self)):
            if self._champs[rang * NB_CHAMPS + commande] in ACTIONS:
                return rang
        return None


# --- Les boucles sans fin -------------------------------------------------------------------------

TOURS_POUR_CONCLURE = 4
APPELS_POUR_CONCLURE = 100
PASSAGES_EXAMINES = 200
QUESTIONS_POUR_CONCLURE = 10_000


def ne_fait_que_questionner(journal: Journal) -> bool:
    """Tant que le marcheur ne fait rien, ses capteurs répondent toujours de même."""
    total = len(journal)
    debut = max(0, total - QUESTIONS_POUR_CONCLURE)
    return journal.compter(QUESTIONS, debut, total) == QUESTIONS_POUR_CONCLURE


def tourne_en_rond(journal: Journal) -> bool:
    """Vrai si les derniers appels répètent plusieurs fois exactement le même trajet.

    Un appel qui change un tas en note la hauteur : tant qu'elle varie, rien ne se répète.
    """
    total = len(journal)
    if total == 0:
        return False
    # Un tour a pu commencer à chacun des passages récents sur la case où est le marcheur.
    debut = total - total // TOURS_POUR_CONCLURE - 1
    passages = journal.rangs_ou("case", journal[-1].case, debut)[:-1]
    for rang in reversed(passages[-PASSAGES_EXAMINES:]):
        periode = total - 1 - rang
        if se_repete(journal, periode):
            un_tour = journal.actions_entre(total - periode, total)
            return any(action.commande != "colorier" for action in un_tour)
    return False


def se_repete(journal: Journal, periode: int) -> bool:
    """Vrai si chacun des derniers appels est le même qu'une période plus tôt."""
    total = len(journal)
    debut = total - max((TOURS_POUR_CONCLURE - 1) * periode, APPELS_POUR_CONCLURE)
    if debut < periode:
        return False
    # Les tout derniers appels suffisent presque toujours à répondre non.
    recents = total - APPELS_POUR_CONCLURE
    return journal.se_repete(periode, recents) and journal.se_repete(periode, debut)


# --- Le monde : tout ce qu'une commande peut changer ----------------------------------------------


class Objets(NamedTuple):
    """Ce qui est à terre dans une case."""

    cailloux: int
    cle: bool


class Monde:
    """Le marcheur, les objets et les marques, dans une grille qui, elle, ne change jamais.

    Le parcours en direct et l'état qu'on rejoue sont deux mondes. Ils ne changent que par
    appliquer() : les mêmes événements les mènent donc toujours au même point.
    """

    def __init__(self, grille: Grille) -> None:
        self.grille = grille
        self.case = grille.depart
        self.cap = EST
        self.a_une_cle = False  # elle ouvre toutes les portes
        self.cles = set(grille.cases_de(CLE))  # celles qui sont encore à terre
        self.cailloux = dict.fromkeys(grille.cases_de(CAILLOU), 1)  # une case vide n'y est pas
        self.couleurs: dict[Case, str] = {}
        self.etiquettes: dict[Case, str] = {}

    @property
    def est_sorti(self) -> bool:
        ligne, colonne = self.case
        return self.grille.lignes[ligne][colonne] == ARRIVEE

    def objets(self, case: Case) -> Objets | None:
        if case in self.cailloux or case in self.cles:
            return Objets(self.cailloux.get(case, 0), case in self.cles)
        return None

    def appliquer(self, evenement: Champs) -> None:
        """Tout événement dit où est le marcheur ; celui qui a une cible change aussi cette case."""
        commande, _, self.case, self.cap, _, cible, texte = evenement
        if cible is None:
            return
        if commande not in MANIPULATIONS:
            marques = self.couleurs if commande == "colorier" else self.etiquettes
            if texte:
                marques[cible] = texte
            else:
                marques.pop(cible, None)
        elif texte == CLE:
            self.cles.remove(cible)
            self.a_une_cle = True
        elif texte == "0":
            del self.cailloux[cible]
        else:
            self.cailloux[cible] = int(texte)


# --- Un parcours et ses vues ----------------------------------------------------------------------

APPELS_PERMIS = 1_000_000
APPELS_PERMIS_PAR_CASE = 10  # dans un grand labyrinthe, il en faut davantage
APPELS_ENTRE_DEUX_CONTROLES = 40  # plus le quart de ceux qui sont déjà faits
TOUT_DE_SUITE = 0.0  # deux instants, pour Vue.prochain_regard()
JAMAIS = float("inf")
VERS = {NORD: "vers le nord", EST: "vers l'est", SUD: "vers le sud", OUEST: "vers l'ouest"}


class Vue:
    """Ce qui regarde un parcours. Une vue ne redéfinit que les méthodes qui lui servent."""

    def montrer(self, evenement: Evenement) -> None:
        """Un événement vient d'entrer au journal. La vue peut faire attendre le programme."""

    def montrer_la_ligne(self) -> None:
        """Une ligne du programme vient d'être relevée. La vue peut le faire attendre."""

    def prochain_regard(self) -> float:
        """D'ici cette heure, elle peut manquer des appels, sauf un choc, une erreur ou fin()."""
        return TOUT_DE_SUITE

    def conseiller(self, texte: str) -> None:
        """Un conseil vient d'entrer au journal."""

    def regler_vitesse(self, vitesse: float) -> None:
        """Le programme a appelé speed()."""

    def patienter(self) -> None:
        """Le programme s'agite sans rien ajouter au journal : il répète la même erreur."""

    def conclure(self) -> None:
        """Le programme, ou la cellule d'un carnet, s'est achevé."""

    def proclamer(self) -> None:
        """La course de comparer() est finie."""

    def finir(self, lieu: Lieu) -> None:
        """Le programme a appelé fin(), et toutes les vues ont montré cet appel."""


class Parcours(Monde):
    """Un marcheur dans une grille. Chaque appel est noté au journal, puis montré aux vues."""

    def __init__(self, grille: Grille, origine: Lieu, limite: int | None = None) -> None:
        super().__init__(grille)
        self.journal = Journal(grille, origine)
        self.vues: list[Vue] = []
        self.prochain_regard = TOUT_DE_SUITE  # celui de la vue la plus pressée
        self.appels = 0
        self.prochain_controle = 0  # le nombre d'appels où l'on cherchera une boucle sans fin
        self.limiter(limite)

    # Ce que fait le marcheur

    def marcher(self, commande: str, lieu: Lieu, au_nom_de: str = "") -> None:
        """Avance, monte ou descend. Un pas impossible est noté, puis lève ErreurMur."""
        direction = VISEES[commande][self.cap]
        if self.grille.passe(self.case, direction, self.a_une_cle):
            voisine = self.grille.voisine(self.case, direction)
            self.noter(commande, lieu, voisine, self.cap)
            return
        explication = f"{self.cause_du_choc(commande)}\n{self.remede_au_choc(commande)}".strip()
        message = lieu.annoncer(f"{au_nom_de or commande}()") + explication
        # Avec intern(), mille chocs pareils ne gardent qu'un seul texte en mémoire.
        self.noter_pour_tous(commande, lieu, sys.intern(message))
        raise ErreurMur(explication)

    def cause_du_choc(self, commande: str) -> str:
        if commande != "avancer":
            return f"aucun ascenseur ne permet de {commande} d'ici (case {self.case})."
        if self.symbole_devant() == MUR:
            cause = "il y a un mur devant le marcheur"
        elif self.grille.passe(self.case, self.cap, avec_une_cle=True):
            cause = "la porte est fermée, et le marcheur n'a pas de clé"
        else:
            cause = "un sens unique interdit ce pas"
        return f"{cause} (case {self.case}, {VERS[self.cap]})."

    def remede_au_choc(self, commande: str) -> str:
        if commande != "avancer":
            return f"Testez peut_{commande}() avant de {commande}."
        if self.grille.passe(self.case, self.cap, avec_une_cle=True):
            return "Allez d'abord sur une clé C, et prenez-la avec ramasser()."
        if self.journal and self.journal[-1].commande == "mur_devant":
            return "mur_devant() vient de répondre True : n'avancez que s'il répond False."
        return "Testez mur_devant() avant d'avancer."

    def symbole_devant(self) -> str:
        if not self.grille.se_touchent(self.case, self.cap):
            return MUR
        return self.grille.symbole(self.grille.voisine(self.case, self.cap))

    def tourner(self, commande: str, lieu: Lieu) -> None:
        self.noter(commande, lieu, self.case, VISEES[commande][self.cap])

    def colorier(self, cible: Case, couleur: str, lieu: Lieu) -> None:
        """Une couleur vide efface."""
        self.noter("colorier", lieu, self.case, self.cap, None, cible, couleur)

    def etiqueter(self, cible: Case, texte: str, lieu: Lieu) -> None:
        """Un texte vide efface."""
        self.noter("etiqueter", lieu, self.case, self.cap, None, cible, texte)

    def ramasser(self, lieu: Lieu) -> None:
        if self.case in self.cles:
            texte = CLE
        elif self.case in self.cailloux:
            texte = str(self.cailloux[self.case] - 1)
        else:
            capteurs = "cailloux_ici() > 0"
            if self.grille.cases_de(CLE):
                capteurs += " ou cle_ici()"
            raise ErreurObjet(
                f"il n'y a rien à ramasser ici (case {self.case}).\n"
                f"Testez {capteurs} avant de ramasser."
            )
        self.noter("ramasser", lieu, self.case, self.cap, None, self.case, texte)

    def deposer(self, lieu: Lieu) -> None:
        tas = self.cailloux.get(self.case, 0) + 1
        self.noter("deposer", lieu, self.case, self.cap, None, self.case, str(tas))

    def suivre(self, chemin: list[Case], lieu: Lieu) -> None:
        """Vérifie d'abord que les cases se touchent, puis les parcourt en prenant les clés."""
        if chemin[:1] != [self.case]:
            chemin = [self.case, *chemin]
        directions = [self.direction_entre(*voisines) for voisines in zip(chemin, chemin[1:])]
        if directions and self.case in self.cles:
            self.ramasser(lieu)
        for direction in directions:
            while direction in CAPS and direction != self.cap:
                a_gauche = direction == A_GAUCHE[self.cap]
                self.tourner("tourner_gauche" if a_gauche else "tourner_droite", lieu)
            commande = {HAUT: "monter", BAS: "descendre"}.get(direction, "avancer")
            self.marcher(commande, lieu, au_nom_de="suivre")
            if self.case in self.cles:
                self.ramasser(lieu)

    def direction_entre(self, case: Case, suivante: Case) -> str:
        for direction in DIRECTIONS:
            if self.grille.voisine(case, direction) == suivante:
                if self.grille.se_touchent(case, direction):
                    return direction
        raise ErreurLabyrinthe(
            f"la case {suivante} n'est pas voisine de la case {case}.\n"
            "Le chemin doit partir du marcheur et avancer d'une case à la fois. Est-il à l'envers ?"
        )

    # Ce qu'il répond

    def sonder(self, commande: str, lieu: Lieu) -> bool:
        """Répond à mur_devant(), à peut_monter() et à leurs semblables."""
        passe = self.grille.passe(self.case, VISEES[commande][self.cap], self.a_une_cle)
        reponse = not passe if commande in CAPTEURS_DE_MUR else passe
        self.noter(commande, lieu, self.case, self.cap, reponse)
        return reponse

    def est_arrive(self, lieu: Lieu) -> bool:
        reponse = self.est_sorti
        self.noter("est_A", lieu, self.case, self.cap, reponse)
        return reponse

    def porte_devant(self, lieu: Lieu) -> bool:
        reponse = self.symbole_devant() == PORTE
        self.noter("porte_devant", lieu, self.case, self.cap, reponse)
        return reponse

    def cle_ici(self, lieu: Lieu) -> bool:
        reponse = self.case in self.cles
        self.noter("cle_ici", lieu, self.case, self.cap, reponse)
        return reponse

    def cailloux_ici(self, lieu: Lieu) -> int:
        reponse = self.cailloux.get(self.case, 0)
        self.noter("cailloux_ici", lieu, self.case, self.cap, reponse)
        return reponse

    def position(self, lieu: Lieu) -> Case:
        self.noter("position", lieu, self.case, self.cap, self.case)
        return self.case

    def orientation(self, lieu: Lieu) -> str:
        self.noter("orientation", lieu, self.case, self.cap, self.cap)
        return self.cap

    def finir(self, lieu: Lieu) -> None:
        """fin() reste permise une fois la limite atteinte, mais pas en boucle."""
        if self.journal and self.journal[-1].commande != "fin":
            self.prochain_controle = max(self.prochain_controle, self.appels + 1)
        self.noter_pour_tous("fin", lieu)
        for vue in self.vues:
            vue.finir(lieu)

    # Le journal

    def noter(
        self,
        commande: str,
        lieu: Lieu,
        case: Case,
        cap: str,
        reponse: object = None,
        cible: Case | None = None,
        texte: str = "",
    ) -> None:
        """Tout passe par ici : l'événement est compté, appliqué, écrit, puis montré."""
        if self.appels >= self.prochain_controle:
            self.controler()
        self.appels += 1
        champs = commande, lieu, case, cap, reponse, cible, texte
        if reponse is None:  # une question ne change rien
            self.appliquer(champs)
        self.journal.ajouter(champs)
        if self.vues and perf_counter() >= self.prochain_regard:
            self.montrer(faire_un_evenement(champs))

    def noter_pour_tous(self, commande: str, lieu: Lieu, message: str = "") -> None:
        """Aucune vue ne doit manquer un choc, une erreur ou fin()."""
        self.prochain_regard = TOUT_DE_SUITE
        self.noter(commande, lieu, self.case, self.cap, texte=message)

    def montrer(self, evenement: Evenement) -> None:
        self.prochain_regard = TOUT_DE_SUITE  # une vue peut lever une exception
        prochain_regard = JAMAIS
        for vue in self.vues:
            vue.montrer(evenement)
            if prochain_regard > TOUT_DE_SUITE:
                prochain_regard = min(prochain_regard, vue.prochain_regard())
        self.prochain_regard = prochain_regard

    def noter_erreur(self, message: str, lieu: Lieu) -> None:
        """Une erreur qui se répète, ou un choc déjà noté, n'entre pas deux fois au journal."""
        deja_notee = self.journal and self.journal[-1].erreur == message
        if deja_notee or self.appels > self.limite:
            for vue in self.vues:
                vue.patienter()
        else:  # cette erreur peut être celle de la limite : elle passe sans contrôle
            self.prochain_controle = max(self.prochain_controle, self.appels + 1)
            self.noter_pour_tous("erreur", lieu, message)

    def regler_vitesse(self, vitesse: float) -> None:
        self.journal.vitesses[len(self.journal)] = vitesse
        self.prochain_regard = TOUT_DE_SUITE
        for vue in self.vues:
            vue.regler_vitesse(vitesse)

    def conseiller(self, texte: str) -> None:
        if not self.a_conseille(texte):
            self.journal.conseiller(texte, len(self.journal))
            self.prochain_regard = TOUT_DE_SUITE
            for vue in self.vues:
                vue.conseiller(texte)

    def a_conseille(self, texte: str) -> bool:
        return any(conseil.texte == texte for conseil in self.journal.conseils)

    def chercher_une_issue(self) -> None:
        if not self.grille.meilleur_chemin():
            self.conseiller("aucun chemin ne mène du départ à une arrivée dans ce labyrinthe.")

    # La garde contre les boucles sans fin

    def limiter(self, limite: int | None) -> None:
        cases = self.grille.nb_lignes * self.grille.nb_colonnes
        self.limite = limite or max(APPELS_PERMIS, APPELS_PERMIS_PAR_CASE * cases)
        self.prochain_controle = 0

    def controler(self) -> None:
        """Cherche une boucle sans fin, de plus en plus rarement à mesure que le journal grandit."""
        if self.appels >= self.limite:
            raise ErreurBoucle(
                f"le programme a fait {en_chiffres(self.limite)} appels : sans doute une boucle "
                "sans fin.\nVérifiez que sa condition finit par changer. S'il faut vraiment plus "
                f"d'appels, écrivez limite({self.limite * 10}) au début."
            )
        ecart = APPELS_ENTRE_DEUX_CONTROLES + self.appels // 4
        self.prochain_controle = min(self.limite, self.appels + ecart)
        conseil = "le marcheur tourne en rond : il refait sans cesse exactement le même trajet."
        if not self.a_conseille(conseil) and tourne_en_rond(self.journal):
            self.conseiller(conseil)
        elif ne_fait_que_questionner(self.journal):
            self.conseiller("le programme interroge sans cesse le marcheur, sans le faire bouger.")


# === 5. Tirer un labyrinthe au hasard =============================================================

# --- Les labyrinthes tirés au hasard --------------------------------------------------------------
#
# Une graine doit redonner le même labyrinthe sur tout Python. On n'emploie donc que random(), le
# seul tirage qui soit garanti d'une version à l'autre.

INTACTE = "?"  # une cellule que l'on n'a pas encore creusée
Pioche = TypeVar("Pioche")


class Chantier:
    """Des cellules séparées par des cloisons, que l'on abat. Les lignes sont bout à bout."""

    def __init__(self, largeur: int, hauteur: int, graine: int | str | None) -> None:
        self.largeur = largeur
        self.hauteur = hauteur
        self.hasard = random.Random(graine).random
        self.nb_colonnes = 2 * largeur + 1
        self.premiere = self.nb_colonnes + 1  # la cellule en haut à gauche
        # D'une cellule à sa voisine, on saute par-dessus une cloison.
        self.a_droite = 2
        self.en_bas = 2 * self.nb_colonnes
        self.sauts = (-self.en_bas, self.a_droite, self.en_bas, -self.a_droite)
        pleine = MUR * self.nb_colonnes
        cellules = (MUR + INTACTE) * largeur + MUR
        self.taille = self.nb_colonnes * (2 * hauteur + 1)
        # Une ligne pleine de plus sert de marge ; les indices négatifs y tombent aussi.
        self.cases = list(pleine + (cellules + pleine) * hauteur + pleine)

    def tirer(self, possibilites: int) -> int:
        return int(self.hasard() * possibilites)

    def piocher(self, sac: list[Pioche]) -> Pioche:
        """Retire un élément au hasard. Le dernier prend sa place : il n'y a rien à décaler."""
        choix = self.tirer(len(sac))
        element = sac[choix]
        sac[choix] = sac[-1]
        sac.pop()
        return element

    def cellules(self) -> list[int]:
        debuts = range(self.premiere, self.taille, self.en_bas)
        return [
            debut + colonne * self.a_droite for debut in debuts for colonne in range(self.largeur)
        ]

    def ouvrir_une_cellule(self) -> int:
        """Creuse une cellule prise au hasard, et la renvoie."""
        ligne = self.tirer(self.hauteur)
        colonne = self.tirer(self.largeur)
        cellule = self.premiere + ligne * self.en_bas + colonne * self.a_droite
        self.cases[cellule] = LIBRE
        return cellule

    def relier(self, cellule: int, voisine: int) -> None:
        """Creuse deux cellules, et abat la cloison qui est à mi-chemin."""
        cases = self.cases
        cases[cellule] = cases[(cellule + voisine) // 2] = cases[voisine] = LIBRE

    def tout_abattre(self) -> None:
        """Ne laisse qu'une grande salle, dans le mur d'enceinte."""
        ligne = [LIBRE] * (self.nb_colonnes - 2)
        for debut in range(self.premiere, self.taille - self.nb_colonnes, self.nb_colonnes):
            self.cases[debut : debut + len(ligne)] = ligne

    def percer(self, boucles: int) -> None:
        """Abat des cloisons de plus. Elles sont aux indices impairs, hors du pourtour."""
        cloisons = [
            indice
            for indice in range(self.nb_colonnes + 2, self.taille - self.nb_colonnes, 2)
            if self.cases[indice] == MUR and 0 < indice % self.nb_colonnes < self.nb_colonnes - 1
        ]
        for _ in range(boucles):
            self.cases[self.piocher(cloisons)] = LIBRE

    def placer_les_extremites(self) -> None:
        """Le départ est en haut à gauche, l'arrivée en bas à droite."""
        self.cases[self.premiere] = DEPART
        self.cases[self.taille - self.nb_colonnes - 2] = ARRIVEE

    def semer(self, cailloux: int) -> None:
        libres = [indice for indice, symbole in enumerate(self.cases) if symbole == LIBRE]
        for _ in range(cailloux):
            self.cases[self.piocher(libres)] = CAILLOU

    def grille(self) -> Grille:
        debuts = range(0, self.taille, self.nb_colonnes)
        return Grille([["".join(self.cases[debut : debut + self.nb_colonnes]) for debut in debuts]])


# --- Cinq façons de creuser un labyrinthe ---------------------------------------------------------
#
# Chacune donne un labyrinthe parfait : d'une cellule à une autre, il y a un chemin, et un seul.
# Une cellule est un indice dans chantier.cases ; ajouter un saut à cet indice donne une voisine.

COTE_MAX_POUR_WILSON = 2000  # au hasard, il faut environ n * n pas pour s'éloigner de n cellules


def creuser_en_profondeur(chantier: Chantier) -> None:
    """Avance au hasard, et ne recule que dans une impasse : les couloirs sont longs."""
    cases = chantier.cases
    sauts = chantier.sauts
    pile = [chantier.ouvrir_une_cellule()]
    while pile:
        ici = pile[-1]
        voisines = []
        for saut in sauts:
            if cases[ici + saut] == INTACTE:
                voisines.append(ici + saut)
        if voisines:
            voisine = voisines[chantier.tirer(len(voisines))]
            # Comme chantier.relier(), en plus rapide : la cloison est à mi-chemin.
            cases[(ici + voisine) // 2] = LIBRE
            cases[voisine] = LIBRE
            pile.append(voisine)
        else:
            pile.pop()


def creuser_selon_prim(chantier: Chantier) -> None:
    """Agrandit la zone creusée par n'importe quel point de son bord : les impasses abondent."""
    cases = chantier.cases
    premiere = chantier.ouvrir_une_cellule()
    bord = [(premiere, premiere + saut) for saut in chantier.sauts]
    while bord:
        dedans, dehors = chantier.piocher(bord)
        if cases[dehors] == INTACTE:
            chantier.relier(dedans, dehors)
            for saut in chantier.sauts:
                if cases[dehors + saut] == INTACTE:
                    bord.append((dehors, dehors + saut))


def creuser_selon_kruskal(chantier: Chantier) -> None:
    """Prend les cloisons dans le désordre, et abat celles qui séparent deux régions."""
    parents = {cellule: cellule for cellule in chantier.cellules()}

    def region(cellule: int) -> int:
        """La cellule qui donne son nom à la région : on y arrive de parent en parent."""
        while parents[cellule] != cellule:
            parents[cellule] = parents[parents[cellule]]  # un raccourci, pour la prochaine fois
            cellule = parents[cellule]
        return cellule

    cloisons = [
        (cellule, cellule + saut)
        for cellule in parents
        for saut in (chantier.a_droite, chantier.en_bas)
        if cellule + saut in parents
    ]
    while cloisons:
        une, autre = chantier.piocher(cloisons)
        if region(une) != region(autre):
            parents[region(une)] = region(autre)
            chantier.relier(une, autre)


def creuser_selon_wilson(chantier: Chantier) -> None:
    """Erre jusqu'à la zone creusée, puis creuse ce trajet, sans ses boucles.

    Tous les labyrinthes parfaits ont ainsi la même chance de sortir.
    """
    cases = chantier.cases
    chantier.ouvrir_une_cellule()
    for debut in chantier.cellules():
        suivantes = {}  # repasser par une cellule change sa suivante : la boucle est oubliée
        ici = debut
        while cases[ici] == INTACTE:
            voisine = ici + chantier.sauts[chantier.tirer(4)]
            if cases[voisine] != MUR:
                suivantes[ici] = voisine
                ici = voisine
        ici = debut
        while ici in suivantes:
            chantier.relier(ici, suivantes[ici])
            ici = suivantes[ici]


def creuser_par_division(chantier: Chantier) -> None:
    """Coupe une salle en deux par un mur percé d'une porte, puis recommence de chaque côté."""
    cases = chantier.cases
    hasard = chantier.hasard  # int(hasard() * n) vaut chantier.tirer(n), en plus rapide
    nb_colonnes = chantier.nb_colonnes  # ce qu'on ajoute à un indice pour descendre d'une case

    def dresser_un_mur(debut: int, longueur: int, pas: int) -> None:
        """Le mur longe des cellules, qui sont à deux pas l'une de l'autre. L'une a la porte."""
        bout = debut + 2 * longueur * pas
        cases[debut:bout:pas] = [MUR] * (2 * longueur)  # bien plus rapide qu'une boucle
        porte = debut + 2 * int(hasard() * longueur) * pas
        cases[porte] = LIBRE

    def diviser(coin: int, largeur: int, hauteur: int) -> None:
        """Une salle a au moins deux cellules de côté : un couloir ne se divise plus."""
        if largeur > hauteur or (largeur == hauteur and hasard() < 0.5):
            colonnes = 1 + int(hasard() * (largeur - 1))
            mur = coin + 2 * colonnes - 1
            dresser_un_mur(mur, hauteur, nb_colonnes)  # vertical
            if colonnes > 1:
                diviser(coin, colonnes, hauteur)
            if largeur - colonnes > 1:
                diviser(mur + 1, largeur - colonnes, hauteur)
        else:
            lignes = 1 + int(hasard() * (hauteur - 1))
            mur = coin + (2 * lignes - 1) * nb_colonnes
            dresser_un_mur(mur, largeur, 1)  # horizontal
            if lignes > 1:
                diviser(coin, largeur, lignes)
            if hauteur - lignes > 1:
                diviser(mur + nb_colonnes, largeur, hauteur - lignes)

    chantier.tout_abattre()
    if chantier.largeur > 1 and chantier.hauteur > 1:
        diviser(chantier.premiere, chantier.largeur, chantier.hauteur)


METHODES = {
    "profondeur": creuser_en_profondeur,
    "prim": creuser_selon_prim,
    "kruskal": creuser_selon_kruskal,
    "wilson": creuser_selon_wilson,
    "division": creuser_par_division,
}


def creuser_selon(methode: object, chantier: Chantier) -> None:
    """Applique la méthode que l'élève a nommée, avec ou sans majuscule."""
    nom = methode.strip().lower() if isinstance(methode, str) else ""
    if nom not in METHODES:
        noms = ", ".join(f'"{connu}"' for connu in METHODES)
        raise ErreurLabyrinthe(
            f"la méthode {citer(methode)} est inconnue.\nChoisissez parmi {noms}."
        )
    if nom == "wilson" and max(chantier.largeur, chantier.hauteur) > COTE_MAX_POUR_WILSON:
        raise ErreurLabyrinthe(
            f"la méthode de Wilson est trop lente au-delà de {en_chiffres(COTE_MAX_POUR_WILSON)} "
            "cellules de côté.\nRaccourcissez le labyrinthe, ou changez de méthode."
        )
    METHODES[nom](chantier)


# ==================================================================================================
# Vous pouvez vous arrêter ici : la suite lit les fichiers, dessine, et explique les erreurs.
# ==================================================================================================


# === 6. Lire un labyrinthe, tel que chacun l'écrit ================================================

# --- L'alphabet d'un fichier ----------------------------------------------------------------------

# Pour chaque rôle, les caractères admis d'office ; le premier est le symbole ordinaire.
ROLES = {"mur": "*#X█", "libre": " ._\xa0", "depart": "Dd", "arrivee": "Aa"}
ENTIERS = {"libre": 0, "mur": 1, "depart": 2, "arrivee": 3}  # comme au baccalauréat
EXTREMITES = ("depart", "arrivee")
SEPARATEURS = "\t;,"
LIGNE_DE_TAILLE = r"\d{1,7} ?[ xX×,;] ?\d{1,7}[ ,;]*"  # « 20x20 », « 8 20 »

Signe = Union[str, int]  # ce qui est écrit dans une case, avant qu'on en sache le sens
Choix = Dict[str, Any]  # les mots-clés mur, libre, depart et arrivee de load()


class Alphabet:
    """Le sens de chaque signe, d'après les mots-clés mur, libre, depart et arrivee."""

    def __init__(self, choix: Choix) -> None:
        self.choix = {role: valeur for role, valeur in choix.items() if valeur is not None}
        self.cases: dict[str, Case] = {}  # les rôles donnés par une case
        self.declares: dict[str, list[str]] = {}  # les rôles donnés par des signes
        for role, valeur in self.choix.items():
            if designe_une_case(role, valeur):
                self.cases[role] = lire_la_case_choisie(role, valeur)
            else:
                self.declares[role] = lire_les_signes_choisis(role, valeur)
        self.choisis = self.sens_choisis()
        self.table = self.sens_habituels()  # le sens des caractères
        self.table.update((signe, sens) for signe, sens in self.choisis.items() if len(signe) == 1)
        self.objets_au_bord = False  # vrai si « D o o A » est une rangée, même en haut ou en bas
        self.separateurs = [signe for signe in SEPARATEURS if signe not in self.table]
        ponctuation = [signe for signe in SEPARATEURS + '"' if signe not in self.table]
        self.sans_blancs = str.maketrans("", "", " " + "".join(ponctuation))

    def sens_habituels(self) -> dict[str, str]:
        table = {symbole: symbole for symbole in (*CHIFFRES, *FLECHES, ASCENSEUR, LIBRE, *OBJETS)}
        for role, signes in ROLES.items():
            if role not in self.declares:
                table.update(dict.fromkeys(signes, signes[0]))
        return table

    def sens_choisis(self) -> dict[str, str]:
        table: dict[str, str] = {}
        for role, signes in self.declares.items():
            symbole = ROLES[role][0]
            for signe in signes:
                if table.setdefault(signe, symbole) != symbole:
                    raise ErreurFichier(f"« {signe} » a deux rôles.\nGardez-en un seul.")
        return table

    def sens(self, signe: Signe) -> str | None:
        """Le symbole ordinaire que désigne un caractère ou un entier ; None s'il est inconnu."""
        if isinstance(signe, str):
            return self.table.get(signe)
        if str(signe) in self.choisis:
            return self.choisis[str(signe)]
        for role, entier in ENTIERS.items():
            if signe == entier and role not in self.declares:
                return ROLES[role][0]
        return None

    def contenu(self, ligne: str) -> str:
        """La ligne sans blancs ni séparateurs."""
        return ligne.translate(self.sans_blancs)

    def connait(self, ligne: str) -> bool:
        return self.table.keys() >= set(self.contenu(ligne))

    def oublier_l_objet(self, signe: Signe | None) -> None:
        """Dans ce texte, le signe ne désigne pas un objet : il redevient inconnu."""
        if isinstance(signe, str) and self.table.get(signe) in OBJETS:
            del self.table[signe]

    def a_des_murs(self, texte: str) -> bool:
        """Un seul ne compte pas : un X isolé marque souvent la sortie."""
        return sum(texte.count(signe) for signe, sens in self.table.items() if sens == MUR) > 1

    def est_une_coupure(self, ligne: str) -> bool:
        """Vrai pour une ligne « === », entre deux étages."""
        if "=" not in ligne or "=" in self.table:
            return False
        return re.fullmatch("={3,}", self.contenu(ligne)) is not None

    def est_hors_grille(self, ligne: str) -> bool:
        """Vrai pour une ligne vide, une taille, un titre ou une note."""
        contenu = self.contenu(ligne)
        if not contenu:
            return True
        if est_une_taille(ligne):
            return not set(contenu).issubset(self.choisis)
        symboles = Counter(map(self.table.get, contenu))
        if self.objets_au_bord and not symboles[None]:
            return False
        inconnus = sum(symboles[sens] for sens in (None, *OBJETS))  # comme le o de « Top »
        ordinaires = symboles[MUR] + symboles[LIBRE]
        return inconnus >= 2 and ordinaires < len(contenu) / 2


def est_une_taille(ligne: str) -> bool:
    mots = " ".join(ligne.replace('"', " ").split())
    return re.fullmatch(LIGNE_DE_TAILLE, mots) is not None


def est_un_entier(valeur: object) -> bool:
    """True et False n'en sont pas : rien ne dit lequel des deux est le mur."""
    return hasattr(type(valeur), "__index__") and not (
        isinstance(valeur, bool) or hasattr(valeur, "__len__")
    )


def designe_une_case(role: str, valeur: object) -> bool:
    return role in EXTREMITES and isinstance(valeur, (tuple, list))


def lire_la_case_choisie(role: str, valeur: object) -> Case:
    try:
        return lire_case(valeur)
    except ErreurLabyrinthe as erreur:
        raise ErreurFichier(f"{role}={erreur}") from None


def lire_les_signes_choisis(role: str, valeur: Any) -> list[str]:
    """Un entier est un seul signe. Seule une case libre peut s'écrire avec une simple espace."""
    if est_un_entier(valeur):
        return [str(int(valeur))]
    if isinstance(valeur, str) and (valeur.strip(" ") or (valeur and role == "libre")):
        return list(valeur.replace(" ", ""))
    exemples = f'des caractères entre guillemets, comme {role}="1", ou un entier'
    if role in EXTREMITES:
        exemples = f'une case, comme {role}=(1, 0), ou des caractères entre guillemets : {role}="S"'
    raise ErreurFichier(f"{role}={citer(valeur)} ne convient pas.\nDonnez {exemples}.")


# --- Les ouvertures du mur d'enceinte -------------------------------------------------------------

PART_DES_OUVERTURES = 0.1  # au plus, dans un bord qui est fait d'un seul signe


def pourtour(hauteur: int, largeur: int) -> list[Case]:
    """Les cases du bord, dans le sens des aiguilles d'une montre ; aucune sans intérieur."""
    if min(hauteur, largeur) < 3:
        return []
    bas = hauteur - 1
    droite = largeur - 1
    return [
        *((0, colonne) for colonne in range(droite)),
        *((ligne, droite) for ligne in range(bas)),
        *((bas, colonne) for colonne in range(droite, 0, -1)),
        *((ligne, 0) for ligne in range(bas, 0, -1)),
    ]


def signe_du_bord(rangees: Sequence[Sequence[Signe]]) -> Signe | None:
    """Celui dont tout le bord est fait, à quelques ouvertures près."""
    bord = pourtour(len(rangees), max(map(len, rangees), default=0))
    signes = Counter(rangees[n][c] for n, c in bord if c < len(rangees[n]))
    for signe, compte in signes.most_common(1):
        if len(bord) - compte <= max(2, PART_DES_OUVERTURES * len(bord)):
            return signe
    return None


def trouver_les_ouvertures(lignes: Sequence[str]) -> list[Case]:
    """La case du milieu de chaque ouverture ; d'abord celles du haut et de la gauche."""

    def est_un_mur(case: Case) -> bool:
        ligne, colonne = case
        return lignes[ligne][colonne] == MUR

    bord = pourtour(len(lignes), len(lignes[0]))
    murs = [rang for rang, case in enumerate(bord) if est_un_mur(case)]
    if len(murs) <= len(bord) / 2:
        return []  # il n'y a pas de mur d'enceinte
    bord = bord[murs[0] :] + bord[: murs[0]]  # partir d'un mur ne coupe aucune ouverture en deux
    ouvertures = [sorted(cases) for ferme, cases in groupby(bord, est_un_mur) if not ferme]
    milieux = [cases[(len(cases) - 1) // 2] for cases in ouvertures]
    return sorted(milieux, key=lambda case: (0 not in case, case))


# --- Ce que toutes les lectures ont en commun -----------------------------------------------------

SIGNES_NOMMES = 6  # au plus, dans un message
LIGNES_NOMMEES = 12


class Lecture:
    """De la source à la grille, par une suite d'étapes. Dans le doute, on refuse.

    Chaque sorte de source a sa classe fille, qui écrit lire_les_lignes() et comprendre().
    """

    def __init__(self, source: Any, fichier: str, choix: Choix) -> None:
        self.source = source
        self.fichier = fichier  # vide si le labyrinthe est écrit dans le programme
        self.nom = fichier or "le texte"
        self.support = "du fichier" if fichier else "du texte"
        self.alphabet = Alphabet(choix)
        self.lignes: dict[int, str] = {}  # celles de la grille, par numéro de ligne de la source
        self.coupures: list[int] = []  # les numéros des lignes « === »
        self.retrait = 0  # la colonne du fichier où commence la grille
        self.ecart = 1  # le nombre de colonnes du fichier pour une case
        self.est_un_rectangle = False  # toutes les lignes ont la même longueur, espaces comprises
        self.avis: list[str] = []

    def grille(self) -> Grille:
        self.lire_les_lignes()
        self.verifier_longueurs()
        courtes = self.lignes_courtes()
        self.egaliser_les_etages()
        self.placer_les_cases_choisies()
        self.entrer_par_les_ouvertures()
        self.verifier_depart_et_arrivee()
        grille = Grille(self.etages(), os.path.basename(self.fichier), self.avis)
        if courtes and not self.est_un_rectangle:
            self.verifier_le_mur_de_droite(grille, courtes)
        return grille

    def lire_les_lignes(self) -> None:
        """Remplit self.lignes, avec un symbole ordinaire par case."""
        raise NotImplementedError

    def comprendre(self, erreur: ErreurFichier) -> tuple[str, Sequence[Sequence[Signe]]]:
        """Ce qu'il faut dire de l'erreur de grille(), et les signes de ce qui semblait une grille.

        Cette lecture ne peut plus resservir.
        """
        raise NotImplementedError

    def situer(self, numero: int, colonne: int | None = None) -> str:
        """Le début d'un message, avec la ligne et la colonne du fichier."""
        endroit = f"{self.nom}, ligne {numero} {self.support}"
        if colonne is not None:
            endroit += f", colonne {self.retrait + colonne * self.ecart + 1}"
        return endroit

    def signes_habituels(self, role: str) -> Sequence[Signe]:
        return ROLES[role]

    def signe(self, role: str) -> str:
        """Le signe à citer pour ce rôle dans un message ; vide si un autre rôle l'a pris."""
        if self.alphabet.declares.get(role):
            return self.alphabet.declares[role][0]
        for signe in self.signes_habituels(role):
            if self.alphabet.sens(signe) == ROLES[role][0]:
                return str(signe)
        return ""

    def nommer(self, nom: str, role: str) -> str:
        """« départ D », mais « départ (2) », qui n'est pas le deuxième départ."""
        signe = self.signe(role)
        return f"{nom} ({signe})" if signe.isdigit() else f"{nom} {signe}".rstrip()

    def expliquer(self, inconnus: Sequence[str]) -> str:
        """Ce qu'il faut dire du premier de ces signes inconnus, et des suivants."""
        noms = [f"« {s} »" if s.isprintable() else f"invisible U+{ord(s):04X}" for s in inconnus]
        autres = f", tout comme {en_liste(noms[1:], SIGNES_NOMMES)}" if noms[1:] else ""
        le, son = ("les", "leur") if autres else ("le", "son")
        libre = self.signe("libre").replace(LIBRE, "une espace")
        connus = " ou ".join(filter(None, [self.signe("mur"), libre]))
        return (
            f"le symbole {noms[0]} est inconnu{autres}.\nRemplacez-{le} par "
            f"{connus or 'un autre'}, ou déclarez {son} rôle : mur, libre, depart ou arrivee."
        )

    def verifier_longueurs(self) -> None:
        """Une seule ligne d'une autre longueur, c'est sans doute une faute de frappe."""
        longueurs = Counter(map(len, self.lignes.values())).most_common()
        if len(longueurs) != 2:
            return
        (normale, normales), (autre, autres) = longueurs
        if autres > 1 or normales == 1:
            return
        numero = next(n for n, ligne in self.lignes.items() if len(ligne) == autre)
        ecart = f"cette ligne a {compter(autre, 'case')} et toutes les autres en ont {normale}."
        if autre > normale:
            endroit = self.situer(numero, normale)
            raise ErreurFichier(f"{endroit} : {ecart}\nRetirez ce qui dépasse.")
        self.avis.append(
            f"{self.situer(numero)} : {ecart} "
            "Elle est complétée par des cases libres ; écrivez des _ si c'est voulu."
        )

    def lignes_courtes(self) -> dict[int, int]:
        """Le nombre de cases écrites sur chacune de celles qu'il faudra compléter."""
        largeur = max(map(len, self.lignes.values()), default=0)
        return {n: len(ligne) for n, ligne in self.lignes.items() if len(ligne) < largeur}

    def verifier_le_mur_de_droite(self, grille: Grille, courtes: dict[int, int]) -> None:
        """Dans un labyrinthe fermé à droite, compléter des lignes ne doit pas créer le chemin."""
        fins = [ligne[-1] for numero, ligne in self.lignes.items() if numero not in courtes]
        if not (fins[:1] == fins[-1:] == [MUR] and set(fins) <= {MUR, DEPART, ARRIVEE}):
            return
        # Là où le départ ou l'arrivée a été placé, la ligne est ouverte exprès.
        breches = {n: bout for n, bout in courtes.items() if not self.lignes[n][bout:].strip()}
        numeros = list(self.lignes)
        traversees = {
            numeros[ligne]
            for ligne, colonne in grille.meilleur_chemin()
            if colonne >= breches.get(numeros[ligne], grille.nb_colonnes)
        }
        if not traversees:
            return
        if len(traversees) == 1:
            constat = f"{self.situer(min(traversees))} : cette ligne est trop courte"
        else:
            liste = en_liste([str(numero) for numero in sorted(traversees)], LIGNES_NOMMEES)
            constat = f"{self.nom}, lignes {liste} {self.support} : elles sont trop courtes"
        remede = "Finissez le mur, ou écrivez des _ si le passage est voulu."
        for numero, bout in breches.items():
            self.lignes[numero] = self.lignes[numero][:bout].ljust(grille.nb_colonnes, MUR)
        if not Grille(self.etages()).meilleur_chemin():
            raise ErreurFichier(f"{constat}, et le seul chemin passe par cette brèche.\n{remede}")
        grille.avis = self.avis or [f"{constat}, et le meilleur chemin passe par là. {remede}"]

    def etages(self) -> list[list[str]]:
        etages: list[list[str]] = [[] for _ in range(len(self.coupures) + 1)]
        for numero, ligne in self.lignes.items():
            coupures_au_dessus = bisect(self.coupures, numero)
            etages[coupures_au_dessus].append(ligne)
        return etages

    def egaliser_les_etages(self) -> None:
        """Complète les lignes courtes par des cases libres."""
        tailles = [(len(lignes), max(map(len, lignes), default=0)) for lignes in self.etages()]
        hauteur, largeur = tailles[0]
        for etage, (lignes, colonnes) in enumerate(tailles):
            if (lignes, colonnes) != (hauteur, largeur):
                raise ErreurFichier(
                    f"{self.situer(self.coupures[etage - 1])} : l'étage {etage} a {lignes} lignes "
                    f"et {colonnes} colonnes, l'étage 0 en a {hauteur} et {largeur}.\n"
                    "Donnez la même taille à tous les étages."
                )
        self.lignes = {numero: ligne.ljust(largeur) for numero, ligne in self.lignes.items()}

    def contient(self, symbole: str) -> bool:
        return any(symbole in ligne for ligne in self.lignes.values())

    def poser(self, symbole: str, case: Case) -> None:
        ligne, colonne = case
        numero = list(self.lignes)[ligne]
        ancienne = self.lignes[numero]
        self.lignes[numero] = ancienne[:colonne] + symbole + ancienne[colonne + 1 :]

    def placer_les_cases_choisies(self) -> None:
        """Avec depart=(1, 0), le D qui était écrit devient une case libre ; de même pour les A."""
        for role in self.alphabet.cases:
            self.lignes = {n: t.replace(ROLES[role][0], LIBRE) for n, t in self.lignes.items()}
        for role, case in self.alphabet.cases.items():
            self.verifier_la_case(role, case)
            self.poser(ROLES[role][0], case)

    def verifier_la_case(self, role: str, case: Case) -> None:
        lignes = list(self.lignes.values())
        largeur = max(map(len, lignes), default=0)
        ligne, colonne = case
        debut = f"dans {self.nom}, la case {role}={case}"
        if not (0 <= ligne < len(lignes) and 0 <= colonne < largeur):
            raise ErreurFichier(
                f"{debut} est hors du labyrinthe.\nLes lignes vont de 0 à {len(lignes) - 1} "
                f"et les colonnes de 0 à {largeur - 1}."
            )
        occupants = {MUR: "un mur", DEPART: "déjà le départ", ARRIVEE: "déjà une arrivée"}
        if lignes[ligne][colonne] in occupants:
            raise ErreurFichier(
                f"{debut} est {occupants[lignes[ligne][colonne]]}.\n"
                "Choisissez une case libre : (ligne, colonne), en comptant à partir de 0."
            )

    def entrer_par_les_ouvertures(self) -> None:
        """Sans départ ni arrivée, deux ouvertures dans le mur d'enceinte en tiennent lieu."""
        if self.contient(DEPART) or self.contient(ARRIVEE) or self.coupures:
            return
        if "depart" in self.alphabet.choix or "arrivee" in self.alphabet.choix:
            return  # le signe demandé est absent : c'est une erreur
        ouvertures = trouver_les_ouvertures(list(self.lignes.values()))
        if len(ouvertures) != 2:
            return
        depart, arrivee = ouvertures
        self.poser(DEPART, depart)
        self.poser(ARRIVEE, arrivee)
        if self.est_un_rectangle:
            self.avis.clear()  # la ligne courte n'a perdu que les espaces de son ouverture
        self.avis.append(
            f"{self.nom} n'a ni départ ni arrivée. Ses deux ouvertures en tiennent lieu : "
            f"D est en {depart} et A en {arrivee}."
        )

    def verifier_depart_et_arrivee(self) -> None:
        departs = [n for n, ligne in self.lignes.items() for _ in range(ligne.count(DEPART))]
        a_une_arrivee = self.contient(ARRIVEE)
        if departs and a_une_arrivee:
            self.verifier_un_seul_depart(departs)
            return
        depart = self.nommer("départ", "depart")
        arrivee = self.nommer("arrivée", "arrivee")
        if departs:
            manque = f"pas d'{arrivee}"
        elif a_une_arrivee:
            manque = f"pas de {depart}"
        else:
            manque = f"ni {depart} ni {arrivee}"
        raise ErreurFichier(
            f"{self.nom} ne contient {manque}.\n"
            f"Écrivez un {depart} et au moins une {arrivee}, "
            "ou désignez leurs cases par depart et arrivee."
        )

    def verifier_un_seul_depart(self, numeros: list[int]) -> None:
        if len(numeros) == 1:
            return
        departs = self.nommer("départs", "depart")
        if len(numeros) == 2:
            combien = f"deux {departs},"
        else:
            combien = f"{en_chiffres(len(numeros))} {departs}, dont deux"
        if numeros[0] == numeros[-1]:
            endroit = f"à la ligne {numeros[0]}"
        else:
            endroit = f"aux lignes {numeros[0]} et {numeros[-1]}"
        raise ErreurFichier(
            f"{self.nom} contient {combien} {endroit} {self.support}.\nGardez-en un seul."
        )


def en_liste(noms: Sequence[str], maximum: int) -> str:
    """« 3, 4 et 5 », ou « 3, 4 et d'autres »."""
    *premiers, dernier = noms if len(noms) <= maximum else [*noms[:maximum], "d'autres"]
    return f"{', '.join(premiers)} et {dernier}" if premiers else dernier


# --- Une liste écrite dans un texte ---------------------------------------------------------------

LONGUEUR_D_UN_EXTRAIT = 500_000  # en caractères ; au-delà, l'analyse prendrait trop de mémoire

DEBUT_DE_LISTE = r"(?m)^[ \t]*([\w.]+ *[=(] *)*\["  # « [ », « laby = [ », « array([ »

# Ce qu'on lit en passant d'une rangée à la suivante, comme « 1], [0 » ou « ", " ».
FIN_DE_CASE = r"""(\d|True|False|["'])"""
ENTRE_DEUX_RANGEES = FIN_DE_CASE + r""" *[\])],?\s*(#.*\s*)?[\[(]|["'],\s*(#.*\s*)?["']"""


def extraire_la_liste(texte: str) -> str:
    """La liste, d'un crochet à l'autre, si elle a des rangées ; sinon un texte vide."""
    debut = "[" in texte and re.search(DEBUT_DE_LISTE, texte)
    if not debut:
        return ""
    extrait = texte[debut.end() - 1 : texte.rfind("]") + 1]
    return extrait if re.search(ENTRE_DEUX_RANGEES, extrait[:LONGUEUR_D_UN_EXTRAIT]) else ""


def liste_ecrite_dans(texte: str) -> Any:
    """La liste que contient le texte, ou None. Rien n'y est exécuté."""
    if len(texte) > LONGUEUR_D_UN_EXTRAIT:
        return None
    extrait = extraire_la_liste(texte)
    return evaluer_la_liste(extrait) if extrait else tableau_d_entiers(texte)


def evaluer_la_liste(extrait: str) -> Any:
    if not re.search("""["']""", extrait):  # print() et NumPy omettent des virgules
        extrait = re.sub(r"\]\s*\[", "],[", extrait)
        if not re.search(r"\d *,", extrait):
            extrait = re.sub(r"(?<=\d)\s+(?=-?\d)", ",", extrait)
    try:
        liste = ast.literal_eval(f"({extrait}\n)")
    except (SyntaxError, ValueError, TypeError, MemoryError, RecursionError):
        return None
    return liste if isinstance(liste, (list, tuple)) else None


def tableau_d_entiers(texte: str) -> list[list[int]] | None:
    """Un tableau qui contient des -1 ne peut pas se lire à raison d'un caractère par case."""
    if not re.search(r"-\d", texte):
        return None
    lignes = [ligne.strip(" ") for ligne in texte.splitlines() if ligne.strip()]
    rangees = [re.split(" *[,;\t] *| +", ligne) for ligne in lignes]
    champs = {champ for rangee in rangees for champ in rangee}
    if len(rangees[0]) < 2 or not all(re.fullmatch(r"-?\d{1,9}", champ) for champ in champs):
        return None
    return [list(map(int, rangee)) for rangee in rangees]


# --- Les textes qu'aucun mot-clé ne rendrait lisibles ---------------------------------------------
#
# En donnant un rôle à chacun de leurs signes, on obtiendrait un labyrinthe, mais pas le bon.

NUMERO_DECISIF = 4  # de 0 à 3, ce peut être : libre, mur, départ, arrivée


def expliquer_la_meprise(texte: str, lignes: Sequence[str], rangees: Sequence[str]) -> str:
    """La suite d'une phrase dont le texte est le sujet ; vide s'il n'a rien de tel."""
    if extraire_la_liste(texte):
        return (
            "ressemble à une liste Python, mais elle est mal formée ou trop longue.\n"
            "Vérifiez ses crochets et ses virgules, ou copiez-la dans le programme pour la "
            "donner à load()."
        )
    if lignes_numerotees(lignes) or colonnes_numerotees(rangees):
        return "a des numéros de lignes ou de colonnes.\nSupprimez-les : ce ne sont pas des cases."
    if est_en_tirets_bas("\n".join(lignes)):
        return (
            "est un dessin fait de _ et de |, où un même caractère est une case et un mur.\n"
            "Redessinez-le avec un * par mur, ou avec des traits +--+ et |."
        )
    return ""


def lignes_numerotees(lignes: Sequence[str]) -> bool:
    """La première ligne peut être celle des noms de colonnes."""
    debuts = [re.match(r'[\s"]*(\d{1,7})(?!\d)', ligne) for ligne in lignes]
    numeros = [int(debut[1]) if debut else -1 for debut in debuts]
    return se_suivent(numeros) or se_suivent(numeros[1:])


def se_suivent(numeros: list[int]) -> bool:
    """À partir de 0 ou de 1 ; après 9, on n'écrit parfois que les unités."""
    if NUMERO_DECISIF not in numeros or numeros[0] not in (0, 1):
        return False
    return all(numero in (rang, rang % 10) for rang, numero in enumerate(numeros, numeros[0]))


def colonnes_numerotees(rangees: Sequence[str]) -> bool:
    return bool(rangees) and rangees[0].lstrip(" 0").startswith("1234")


def est_en_tirets_bas(dessin: str) -> bool:
    """Vrai pour « |_| | » : les murs couchés y sont des _, et jamais une suite de |."""
    return "|" in dessin and "_" in dessin and not re.search(r"\|\||[-*#█]", dessin)


# --- La lecture d'un texte ------------------------------------------------------------------------

PLACE_DES_TITRES = 10_000  # les caractères admis en plus des cases
LETTRES_D_UNE_RANGEE = 4  # avec plus de lettres inconnues différentes, ce sont des mots
LIGNES_A_EXAMINER = 20_000  # assez pour trouver la cause d'un refus, sans faire attendre


def trop_grand(nom: str) -> ErreurFichier:
    limite = en_chiffres(CASES_MAX)
    return ErreurFichier(f"{nom} est trop grand.\nLa limite est de {limite} cases.")


class LectureDeTexte(Lecture):
    """Un caractère par case, une fois ôtés les titres, le retrait et les séparateurs."""

    def __init__(self, texte: str, fichier: str, choix: Choix) -> None:
        super().__init__(texte, fichier, choix)
        if self.alphabet.table.get("\xa0") == LIBRE:
            texte = texte.replace("\xa0", LIBRE)
        self.refuser_la_demesure(texte)
        self.originales = dict(enumerate(texte.splitlines(), 1))
        self.titres_douteux: list[int] = []  # ceux qui pourraient être des rangées

    def lire_les_lignes(self) -> None:
        self.retirer_titres()
        self.retirer_lignes_vides()
        self.isoler_les_cases()
        self.traduire(self.alphabet.table)

    def grille(self) -> Grille:
        grille = super().grille()
        for numero in self.titres_douteux[:1]:
            grille.avis = [
                *grille.avis,
                f"{self.situer(numero)} : cette ligne est prise pour un titre. "
                "Si c'est une rangée, bordez le labyrinthe d'une ligne de murs.",
            ]
        return grille

    def refuser_la_demesure(self, texte: str) -> None:
        """Un simple décompte suffit à refuser, sans faire attendre, un texte bien trop grand."""
        signes = self.alphabet.contenu(texte)
        cases = len(signes) - sum(map(signes.count, "\r\n="))
        if cases > CASES_MAX + PLACE_DES_TITRES or signes.count("\n") > 4 * CASES_MAX:
            raise trop_grand(self.nom)

    def retirer_titres(self) -> None:
        self.lignes = dict(self.originales)
        self.rogner(list(self.lignes))
        self.rogner(list(self.lignes)[::-1])
        if self.lignes:
            return
        if any(map(self.alphabet.contenu, self.originales.values())):
            raise ErreurFichier(self.pas_un_labyrinthe())
        raise ErreurFichier(f"{self.nom} est vide.\nDessinez-y des murs *, un D et un A.")

    def rogner(self, numeros: list[int]) -> None:
        """Retire ces lignes une à une, jusqu'à rencontrer la grille."""
        for numero in numeros:
            if not self.alphabet.est_hors_grille(self.lignes[numero]):
                return
            titre = self.lignes.pop(numero)
            if self.alphabet.connait(titre) and any(objet in titre for objet in OBJETS):
                self.titres_douteux.append(numero)

    def retirer_lignes_vides(self) -> None:
        """Retire aussi les lignes « === », et note leur place."""
        pleines = [n for n, ligne in self.lignes.items() if self.alphabet.contenu(ligne)]
        self.coupures = [n for n in pleines if self.alphabet.est_une_coupure(self.lignes[n])]
        coupures = set(self.coupures)
        intervalles = {
            numero: suivante - numero
            for numero, suivante in zip(pleines, pleines[1:])
            if numero not in coupures and suivante not in coupures
        }
        double_interligne = set(intervalles.values()) == {2}
        for numero, intervalle in intervalles.items():
            if intervalle > 1 and not double_interligne:
                raise ErreurFichier(
                    f"{self.situer(numero + 1)} : une ligne vide coupe le labyrinthe.\n"
                    "Supprimez-la, ou écrivez des _ si c'est un couloir."
                )
        self.lignes = {n: self.lignes[n] for n in pleines if n not in coupures}

    def isoler_les_cases(self) -> None:
        self.separer_champs()
        self.retirer_retrait()
        self.resserrer()

    def separer_champs(self) -> None:
        """Lit ce qu'exporte un tableur : une case par champ."""
        for separateur in self.alphabet.separateurs:
            if all(separateur in ligne for ligne in self.lignes.values()):
                self.separer_par(separateur)

    def separer_par(self, separateur: str) -> None:
        """Ne change rien si un champ a plus d'un caractère."""
        lignes = {}
        for numero, ligne in self.lignes.items():
            champs = ligne.split(separateur)
            signes = {champ: champ.strip().strip('"') or LIBRE for champ in set(champs)}
            if any(len(signe) > 1 for signe in signes.values()):
                return
            lignes[numero] = "".join([signes[champ] for champ in champs])
        self.lignes = lignes

    def retirer_retrait(self) -> None:
        """Ôte aussi les blancs de la fin."""
        lignes = self.lignes.values()
        self.est_un_rectangle = len(set(map(len, lignes))) == 1
        # Ce par quoi commencent la première et la dernière, une fois triées, est commun à toutes.
        colonnes = zip(min(lignes, default=""), max(lignes, default=""))
        self.retrait = len(list(takewhile(lambda c: c[0] == c[1] and c[0] in " \t", colonnes)))
        self.lignes = {n: ligne[self.retrait :].rstrip(" \t") for n, ligne in self.lignes.items()}

    def resserrer(self) -> None:
        """Lit les cases séparées par des espaces."""
        lignes = self.lignes.values()
        if len(lignes) < 2 or any(ligne[1::2].strip(" ") for ligne in lignes):
            return
        largeur = max(map(len, lignes))
        if any(len(ligne) == largeur and " " not in ligne[::2] for ligne in lignes):
            self.lignes = {numero: ligne[::2] for numero, ligne in self.lignes.items()}
            self.ecart = 2

    def traduire(self, sens: dict[str, str]) -> None:
        """Remplace chaque caractère par son symbole ordinaire."""
        largeur = max(map(len, self.lignes.values()), default=0)
        Grille.verifier_taille(len(self.lignes), largeur, self.nom, ErreurFichier)
        texte = "\n".join(self.lignes.values())
        table = str.maketrans({**sens, "\n": "\n"})
        inconnus = list(dict.fromkeys(texte.translate(dict.fromkeys(table))))
        if inconnus:
            if "\t" in inconnus:
                inconnus = ["\t"]
            numero = next(n for n, ligne in self.lignes.items() if inconnus[0] in ligne)
            endroit = self.situer(numero, self.lignes[numero].index(inconnus[0]))
            raise ErreurFichier(f"{endroit} : {self.expliquer(inconnus)}")
        self.lignes = dict(zip(self.lignes, texte.translate(table).split("\n")))

    def expliquer(self, inconnus: Sequence[str]) -> str:
        signe = inconnus[0]
        if signe == "\t":
            return "une tabulation n'a pas de largeur fixe.\nRemplacez-la par des espaces."
        if signe in self.alphabet.separateurs:
            return (
                f"« {signe} » ne sépare pas régulièrement les cases.\n"
                "Mettez-en dans chaque ligne, avec un seul caractère par case, ou supprimez-les."
            )
        return super().expliquer(inconnus)

    def pas_un_labyrinthe(self) -> str:
        return (
            f"{self.nom} ne ressemble pas à un labyrinthe.\n"
            "Écrivez un caractère par case : * pour un mur, une espace pour un couloir, D et A."
        )

    def comprendre(self, erreur: ErreurFichier) -> tuple[str, list[str]]:
        """Des murs inconnus passent pour des titres : l'erreur est alors trompeuse."""
        ecrites = {
            numero: ligne
            for numero, ligne in islice(self.originales.items(), LIGNES_A_EXAMINER)
            if self.alphabet.contenu(ligne) and not self.alphabet.est_une_coupure(ligne)
        }
        self.lignes = self.retrouver_la_grille(ecrites)
        lignes = list(self.lignes.values())
        self.ecart = 1
        self.isoler_les_cases()
        rangees = list(self.lignes.values())
        meprise = expliquer_la_meprise(self.source, lignes, rangees)
        if meprise:
            return f"{self.nom} {meprise}", []
        if self.alphabet.a_des_murs("".join(rangees)):
            return str(erreur), rangees
        if sum(map(self.a_des_mots, ecrites.values())) > len(ecrites) / 2:
            return self.pas_un_labyrinthe(), []
        try:
            self.traduire(self.alphabet.table)
        except ErreurFichier as symbole_inconnu:
            erreur = symbole_inconnu
        return str(erreur), rangees

    def a_des_mots(self, ligne: str) -> bool:
        inconnus = [signe for signe in set(ligne) if self.alphabet.sens(signe) in (None, *OBJETS)]
        lettres = [signe for signe in inconnus if signe.isalnum()]
        return len(lettres) > LETTRES_D_UNE_RANGEE

    def retrouver_la_grille(self, ecrites: dict[int, str]) -> dict[int, str]:
        """Faute de murs connus, ses rangées se reconnaissent à leur largeur, la plus fréquente."""
        numeros = [n for n, ligne in ecrites.items() if not self.alphabet.est_hors_grille(ligne)]
        if not self.alphabet.a_des_murs("".join(ecrites[numero] for numero in numeros)):
            largeurs = {
                numero: len(ligne.rstrip())
                for numero, ligne in ecrites.items()
                if not self.a_des_mots(ligne) and not est_une_taille(ligne)
            }
            for frequente, _ in Counter(largeurs.values()).most_common(1):
                numeros += [numero for numero in largeurs if largeurs[numero] == frequente]
        etendue = range(min(numeros, default=0), max(numeros, default=0) + 1)
        return {numero: ligne for numero, ligne in ecrites.items() if numero in etendue}


class LectureSansBord(LectureDeTexte):
    """Une ligne d'objets, comme « D o o A », n'y passe pas pour un titre."""

    def __init__(self, texte: str, fichier: str, choix: Choix) -> None:
        super().__init__(texte, fichier, choix)
        self.alphabet.objets_au_bord = True


# --- La lecture d'un dessin fait de traits --------------------------------------------------------
#
#     +--+--+        *****
#     D  |  |        D * *
#     +  +  +   ->   * * *
#     |     A        *   A
#     +--+--+        *****
#
# Chaque salle, chaque cloison et chaque coin devient une case.

COINS = "+o"
ALIGNEZ = "Alignez les coins et les traits, pour que toutes les salles aient la même taille."


def est_un_bord(ligne: str) -> bool:
    """Vrai pour « +--+  + » ou « o---o D o »."""
    ligne = ligne.strip()
    if len(ligne) < 3 or ligne[0] not in COINS or ligne[-1] != ligne[0]:
        return False
    return sum(map(ligne.count, (ligne[0], "-", " "))) > len(ligne) / 2


class LectureDeTraits(LectureDeTexte):
    """Des lignes de coins, entre lesquelles sont les salles."""

    def __init__(self, texte: str, fichier: str, choix: Choix) -> None:
        super().__init__(texte, fichier, choix)
        self.bords = [numero for numero, ligne in self.originales.items() if est_un_bord(ligne)]
        self.dessin: dict[int, str] = {}
        self.coin = ""
        if self.bords:
            numeros = range(self.bords[0], self.bords[-1] + 1)
            self.dessin = {numero: self.originales[numero].rstrip() for numero in numeros}
            self.coin = self.dessin[self.bords[0]][-1]
        self.traits = self.coin + "-|"

    def est_un_dessin(self) -> bool:
        """Faux si les traits sont des symboles déclarés, ou le cadre d'un titre."""
        if len(self.bords) < 2 or any(trait in self.alphabet.choisis for trait in self.traits):
            return False
        autour = [ligne for numero, ligne in self.originales.items() if numero not in self.dessin]
        cases_autour = "".join(t for t in autour if not self.alphabet.est_hors_grille(t))
        texte = "".join(self.dessin.values())
        if "-" not in texte or self.alphabet.a_des_murs(cases_autour):
            return False
        return "|" in texte or len(self.bords) > 2

    def lire_les_lignes(self) -> None:
        self.refuser_les_etages()
        self.cadrer()
        self.traduire({**self.alphabet.table, **{trait: trait for trait in self.traits}})
        pas = self.mesurer_le_pas()
        self.verifier_l_alignement(pas)
        bandes = self.former_les_bandes()
        self.lignes = {bande[0]: self.reduire(bande, pas) for bande in bandes}

    def refuser_les_etages(self) -> None:
        self.coupures = [n for n, t in self.dessin.items() if self.alphabet.est_une_coupure(t)]
        if self.coupures:
            raise ErreurFichier(
                f"{self.situer(self.coupures[0])} : un dessin fait de traits n'a qu'un étage.\n"
                "Pour en avoir plusieurs, écrivez un caractère par case, avec un * par mur."
            )

    def cadrer(self) -> None:
        """Ne garde que le dessin, dont rien ne doit dépasser."""
        haut = self.dessin[self.bords[0]]
        self.retrait = haut.index(self.coin)
        for numero, ligne in self.originales.items():
            if numero in self.dessin:
                depasse = bool(ligne[: self.retrait].strip() or ligne[len(haut) :].strip())
            else:
                depasse = "|" in ligne or not self.alphabet.est_hors_grille(ligne)
            if depasse:
                raise ErreurFichier(
                    f"{self.situer(numero)} : cette ligne dépasse du dessin.\n"
                    "Fermez-le par des traits, et placez D et A dans une salle ou une ouverture."
                )
        self.est_un_rectangle = len({len(self.originales[numero]) for numero in self.dessin}) == 1
        self.lignes = {n: t.ljust(len(haut))[self.retrait :] for n, t in self.dessin.items()}

    def mesurer_le_pas(self) -> int:
        """L'écart le plus fréquent entre deux coins ; un long mur peut en sauter."""
        colonnes = {
            trait.start()
            for ligne in self.lignes.values()
            for trait in re.finditer(f"[{self.coin}|]", ligne)
        }
        ecarts = Counter(
            len(cloison) + 1
            for numero in self.bords
            for cloison in self.lignes[numero].split(self.coin)[1:-1]
        )
        reguliers = [pas for pas in ecarts if colonnes == set(range(0, max(colonnes) + 1, pas))]
        return max(2, max(reguliers or ecarts, key=ecarts.__getitem__, default=0))

    def verifier_l_alignement(self, pas: int) -> None:
        for numero, ligne in self.lignes.items():
            for trait in re.finditer(f"[{self.coin}|]", ligne):
                if trait.start() % pas:
                    endroit = self.situer(numero, trait.start())
                    raise ErreurFichier(
                        f"{endroit} : ce « {trait.group()} » est décalé.\n{ALIGNEZ}"
                    )

    def former_les_bandes(self) -> list[list[int]]:
        """Tour à tour, le numéro d'une ligne de coins, puis ceux d'une rangée de salles."""
        murs = [n for n, ligne in self.lignes.items() if self.coin in ligne or "-" in ligne]
        hauteur = murs[1] - murs[0]
        bandes = [[murs[0]]]
        for dessus, dessous in zip(murs, murs[1:]):
            if dessous - dessus != hauteur or hauteur < 2:
                raise ErreurFichier(f"{self.situer(dessous)} : ce mur est décalé.\n{ALIGNEZ}")
            bandes += [list(range(dessus + 1, dessous)), [dessous]]
        return bandes

    def reduire(self, bande: list[int], pas: int) -> str:
        """Une rangée de cases : un coin ou un trait debout, puis ce qui mène au suivant."""
        lignes = [re.sub(f"[{self.coin}|-]", MUR, self.lignes[numero]) for numero in bande]
        largeur = len(lignes[0])
        debuts = sorted([*range(0, largeur, pas), *range(1, largeur, pas)])
        bornes = list(zip(debuts, [*debuts[1:], largeur]))
        decoupees = [[ligne[debut:fin] for debut, fin in bornes] for ligne in lignes]
        morceaux = list(map("".join, zip(*decoupees)))
        cases = {morceau: morceau.strip()[:1] or LIBRE for morceau in dict.fromkeys(morceaux)}
        for morceau, symbole in cases.items():
            if morceau.strip(LIBRE + symbole):
                endroit = self.situer(bande[0], debuts[morceaux.index(morceau)])
                raise ErreurFichier(
                    f"{endroit} : plusieurs symboles sont dans la même case.\n"
                    "Gardez-en un seul par salle, et un seul par ouverture."
                )
        return "".join([cases[morceau] for morceau in morceaux])

    def lignes_courtes(self) -> dict[int, int]:
        largeur = max(map(len, self.dessin.values()))
        courtes = [numero for numero in self.lignes if len(self.dessin[numero]) < largeur]
        return {numero: len(self.lignes[numero].rstrip()) for numero in courtes}

    def comprendre(self, erreur: ErreurFichier) -> tuple[str, list[str]]:
        en_murs = str.maketrans(self.traits, MUR * len(self.traits))
        rangees = [ligne[self.retrait :].translate(en_murs) for ligne in self.dessin.values()]
        return str(erreur), [] if self.coupures else rangees


# --- La lecture d'une liste de rangées ------------------------------------------------------------

EXEMPLE_DE_LISTE = 'Donnez une liste de rangées, comme [[2, 0], [1, 3]] ou ["D ", "*A"].'


def retrouver_l_entier(valeur: object, liste: Sequence[Any]) -> object:
    """Un terminal ne donne que des textes : "-1" désigne l'entier -1, s'il est dans la liste."""
    if not (isinstance(valeur, str) and re.fullmatch(r"-[1-9]|-?[1-9][0-9]{1,8}", valeur)):
        return valeur
    cases = (case for rangee in liste if isinstance(rangee, (list, tuple)) for case in rangee)
    return int(valeur) if int(valeur) in filter(est_un_entier, cases) else valeur


class LectureDeListe(Lecture):
    """Ni titre ni retrait : liste[ligne][colonne] est la case (ligne, colonne)."""

    def __init__(self, liste: Sequence[Any], fichier: str, choix: Choix) -> None:
        choix = {role: retrouver_l_entier(valeur, liste) for role, valeur in choix.items()}
        super().__init__(liste, fichier, choix)
        self.nom = fichier or "la liste"
        self.support = "de la liste (en comptant à partir de 0)"
        self.rangees: dict[int, Sequence[Signe]] = {}

    def grille(self) -> Grille:
        grille = super().grille()
        if self.parait_a_l_envers(grille):
            grille.avis = [
                *grille.avis,
                f"dans {self.nom}, le bord est fait de 0, lus comme des cases libres. "
                "Si ce sont des murs, ajoutez mur=0, libre=1 ; sinon, libre=0 ôte cet avis.",
            ]
        return grille

    def parait_a_l_envers(self, grille: Grille) -> bool:
        """Vrai si les 0 font une enceinte, et que des 1 touchent le départ et une arrivée."""
        if "mur" in self.alphabet.choix or "libre" in self.alphabet.choix:
            return False
        rangees = list(self.rangees.values())

        def touche_un_mur(case: Case) -> bool:
            n, c = case
            voisines = [(n - 1, c), (n, c + 1), (n + 1, c), (n, c - 1)]
            return any(grille.contient(v) and grille.symbole(v) == MUR for v in voisines)

        return (
            ENTIERS["libre"] in list(rangees[0])
            and touche_un_mur(grille.depart)
            and signe_du_bord(rangees) == ENTIERS["libre"]
            and any(map(touche_un_mur, grille.arrivees()))
        )

    def lire_les_lignes(self) -> None:
        self.rangees = self.copier_les_rangees()
        self.verifier_la_forme()
        self.lignes = {numero: self.traduire(numero) for numero in self.rangees}

    def comprendre(self, erreur: ErreurFichier) -> tuple[str, Sequence[Sequence[Signe]]]:
        return str(erreur), list(self.rangees.values())

    def situer(self, numero: int, colonne: int | None = None) -> str:
        if colonne is None:
            return f"{self.nom}, rangée [{numero}]"
        return f"{self.nom}, case [{numero}][{colonne}]"

    def signes_habituels(self, role: str) -> Sequence[Signe]:
        en_entiers = any(isinstance(rangee[0], int) for rangee in self.rangees.values())
        return [ENTIERS[role]] if en_entiers else super().signes_habituels(role)

    def copier_les_rangees(self) -> dict[int, Sequence[Signe]]:
        for numero, rangee in enumerate(self.source):
            if not isinstance(rangee, (str, list, tuple)):
                raise ErreurFichier(
                    f"{self.situer(numero)} : {citer(rangee)} n'est pas une rangée de cases.\n"
                    f"{EXEMPLE_DE_LISTE}"
                )
        largeur = max(map(len, self.source), default=0)
        Grille.verifier_taille(len(self.source), largeur, self.nom, ErreurFichier)
        rangees: dict[int, Sequence[Signe]] = {}
        for numero, rangee in enumerate(self.source):
            if not isinstance(rangee, str):
                rangees[numero] = self.lire_les_signes(numero, rangee)
            elif self.alphabet.est_une_coupure(rangee.strip()):
                self.coupures.append(numero)
            elif rangee.strip("\r\n"):  # readlines() laisse les fins de ligne
                rangees[numero] = rangee.lstrip("\ufeff").rstrip("\r\n")
        return rangees

    def lire_les_signes(self, numero: int, rangee: Sequence[Any]) -> Sequence[Signe]:
        if set(map(type, rangee)) == {int}:
            return list(rangee)
        return [self.lire_un_signe(numero, colonne, v) for colonne, v in enumerate(rangee)]

    def lire_un_signe(self, numero: int, colonne: int, valeur: Any) -> Signe:
        if est_un_entier(valeur):
            return int(valeur)
        if isinstance(valeur, str) and len(valeur.strip()) <= 1:
            return valeur.strip() or LIBRE
        raise ErreurFichier(
            f"{self.situer(numero, colonne)} : {citer(valeur)} ne convient pas.\n"
            "Mettez dans chaque case un seul caractère, ou un entier : 0 libre, 1 mur."
        )

    def verifier_la_forme(self) -> None:
        """Seule une rangée écrite comme un texte peut omettre ses dernières cases libres."""
        largeur = max(map(len, self.rangees.values()), default=0)
        if largeur == 0:
            raise ErreurFichier(f"la liste est vide.\n{EXEMPLE_DE_LISTE}")
        presentes = {*self.rangees, *self.coupures}
        for numero in range(min(presentes), max(presentes) + 1):
            rangee = self.rangees.get(numero, [])
            if (
                numero not in self.coupures
                and not isinstance(rangee, str)
                and len(rangee) < largeur
            ):
                raise ErreurFichier(
                    f"{self.situer(numero)} : elle a {compter(len(rangee), 'case')}, et la plus "
                    f"longue en a {largeur}.\nDonnez la même longueur à toutes les rangées."
                )

    def traduire(self, numero: int) -> str:
        rangee = self.rangees[numero]
        symboles = {signe: self.alphabet.sens(signe) or "" for signe in set(rangee)}
        ligne = "".join([symboles[signe] for signe in rangee])
        if len(ligne) < len(rangee):
            colonne = next(rang for rang, signe in enumerate(rangee) if not symboles[signe])
            signes = dict.fromkeys(chain.from_iterable(self.rangees.values()))
            inconnus = [str(signe) for signe in signes if not self.alphabet.sens(signe)]
            raise ErreurFichier(f"{self.situer(numero, colonne)} : {self.expliquer(inconnus)}")
        return ligne


# --- Les mots-clés à proposer ---------------------------------------------------------------------
#
# Quand un labyrinthe est refusé, deux règles donnent un rôle à ses signes inconnus : l'une pour le
# départ et l'arrivée, l'autre pour les murs. Seules les lectures qui ont un chemin sont proposées.

CASES_A_RELIRE = 2_000_000  # au-delà, l'erreur se ferait attendre
MURS_USUELS = "1WwMm%@"

# Un départ et une arrivée, en majuscules ou non, et ce qu'on suppose en les lisant ainsi.
EXTREMITES_USUELLES = {
    "ES": "Si E est l'entrée et S la sortie",
    "SE": "Si, comme en anglais, S est le départ (start) et E l'arrivée (end)",
    **dict.fromkeys(["AB", "23", "IF", "SF", "SG", "SX", "DF", "DS", "DX"], ""),
}


class ChercheurDeMotsCles:
    """Cherche les mots-clés qui manquent à une lecture refusée."""

    def __init__(self, lecture: Lecture, rangees: Sequence[Sequence[Signe]]) -> None:
        self.lecture = lecture
        self.alphabet = lecture.alphabet
        self.comptes = Counter(chain.from_iterable(rangees))  # dans l'ordre d'apparition
        self.bord = signe_du_bord(rangees)
        self.sens = {signe: self.sens_certain(signe) for signe in self.comptes}

    def sens_certain(self, signe: Signe) -> str | None:
        """Dans une liste qui n'est pas entourée de 1, on ne sait plus ce que sont 0 et 1."""
        bord_inattendu = isinstance(self.bord, int) and self.bord != ENTIERS["mur"]
        if signe in (0, 1) and bord_inattendu and str(signe) not in self.alphabet.choisis:
            return None
        est_un_filet = "─" <= str(signe) <= "╿"  # comme ┌ et ║
        return self.alphabet.sens(signe) or (MUR if est_un_filet else None)

    def signes_de(self, symbole: str | None) -> list[Signe]:
        return [signe for signe, sens in self.sens.items() if sens == symbole]

    def chercher(self) -> Iterator[tuple[str, Choix]]:
        """Chaque lecture vient avec son hypothèse, s'il faut la dire."""
        if max(len(self.lecture.source), sum(self.comptes.values())) > CASES_A_RELIRE:
            return
        for signe in map(str, self.signes_de(None)):
            if signe in self.alphabet.separateurs or not signe.isprintable():
                return  # il fausse la place des cases : lui donner un rôle n'y changerait rien
        for hypothese, bouts in self.extremites_possibles():
            sans_marques = not bouts and len(self.extremites_absentes()) == 2
            inconnus = [signe for signe in self.signes_de(None) if signe not in bouts.values()]
            for rang, murs in enumerate(self.murs_possibles(inconnus)):
                choix = self.mots_cles(bouts, murs, [s for s in inconnus if s not in murs])
                chemin = self.chemin_selon(choix)
                if chemin:
                    yield hypothese, choix
                elif chemin is None and rang == 0 and sans_marques:
                    choix.update(self.premiere_et_derniere_case(choix))
                    if self.chemin_selon(choix):
                        yield "Pour aller de la première case libre à la dernière", choix

    def extremites_absentes(self) -> list[str]:
        return [
            role
            for role in EXTREMITES
            if role not in self.alphabet.choix and not self.signes_de(ROLES[role][0])
        ]

    def extremites_possibles(self) -> list[tuple[str, dict[str, Signe]]]:
        """Une paire usuelle ; à défaut, les signes inconnus qui ne sont écrits qu'une fois."""
        absentes = self.extremites_absentes()
        fond = [signe for signe, compte in self.comptes.most_common(2) if compte > 1]
        rares = {str(signe).upper(): signe for signe in self.comptes if signe not in fond}
        usuelles = [
            (hypothese, {role: rares[lettre] for role, lettre in zip(EXTREMITES, paire)})
            for paire, hypothese in EXTREMITES_USUELLES.items()
            if absentes and rares.keys() >= set(paire)
        ]
        if usuelles:
            return usuelles
        seuls = [signe for signe in self.signes_de(None) if self.comptes[signe] == 1]
        if len(seuls) < len(absentes):  # un P isolé est peut-être le départ, et non une porte
            seuls += [s for s, sens in self.sens.items() if sens in OBJETS and self.comptes[s] == 1]
        if not absentes or not 1 <= len(seuls) <= 2:
            return [("", {})]
        return [("", dict(zip(absentes, ordre))) for ordre in permutations(seuls, len(absentes))]

    def murs_possibles(self, inconnus: list[Signe]) -> list[list[Signe]]:
        """Les inconnus prennent le rôle qui manque, celui des murs ou celui des couloirs.

        S'il manque les deux, le mur est le signe de l'enceinte, ou un mur usuel.
        """
        a_des_murs = sum(self.comptes[signe] for signe in self.signes_de(MUR)) > 1
        a_des_couloirs = bool(self.signes_de(LIBRE))
        if not inconnus or (a_des_murs and not a_des_couloirs):
            return [[]]
        if a_des_couloirs:
            return [[], inconnus] if a_des_murs else [inconnus]
        usuels = [signe for signe in inconnus if signe == self.bord or str(signe) in MURS_USUELS]
        usuels.sort(key=lambda signe: signe != self.bord)
        return [[signe] for signe in (usuels or inconnus)[:2]]

    def mots_cles(self, bouts: dict[str, Signe], murs: list[Signe], libres: list[Signe]) -> Choix:
        """Un mot-clé remplace les signes habituels de son rôle : il doit donc les reprendre."""
        roles = {"mur": self.signes_de(MUR) + murs, "libre": self.signes_de(LIBRE) + libres}
        for role, signes in roles.items():
            roles[role] = [signe for signe in signes if signe not in (LIBRE, *bouts.values())]
        roles.update((role, [signe]) for role, signe in bouts.items())
        choix = dict(self.alphabet.choix)
        for role, signes in roles.items():
            if any(self.alphabet.sens(signe) != ROLES[role][0] for signe in signes):
                tel_quel = len(signes) == 1 and not self.lecture.fichier  # un entier, peut-être
                choix[role] = signes[0] if tel_quel else "".join(map(str, signes))
        return choix

    def relire(self, choix: Choix) -> Lecture:
        return type(self.lecture)(self.lecture.source, self.lecture.fichier, choix)

    def chemin_selon(self, choix: Choix) -> list[Case] | None:
        """None si la lecture échoue."""
        try:
            return self.relire(choix).grille().meilleur_chemin()
        except ErreurFichier:
            return None

    def premiere_et_derniere_case(self, choix: Choix) -> Choix:
        """Parmi les cases libres, en guise de départ et d'arrivée."""
        try:
            lecture = self.relire(choix)
            lecture.lire_les_lignes()
        except ErreurFichier:
            return {}
        lignes = [(n, ligne) for n, ligne in enumerate(lecture.lignes.values()) if LIBRE in ligne]
        if not lignes:
            return {}
        haut, premiere = lignes[0]
        bas, derniere = lignes[-1]
        return {"depart": (haut, premiere.index(LIBRE)), "arrivee": (bas, derniere.rindex(LIBRE))}


# --- Les fichiers ---------------------------------------------------------------------------------

OCTETS_MAX = 12 * CASES_MAX  # un tableur peut écrire une douzaine d'octets par case
OCTETS_ORDINAIRES = 100_000
MARQUES_UTF_16 = (b"\xff\xfe", b"\xfe\xff")
MARQUES_D_IMAGE = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"BM")


def trouver_fichier(fichier: Any, programme: str = "") -> str:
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
    ici = os.path.abspath(nom)
    a_cote = os.path.abspath(os.path.join(os.path.dirname(programme), nom))
    chemins = [ici] if ici == a_cote else [ici, a_cote]
    for chemin in chemins:
        if os.path.exists(chemin):
            return chemin
    dossiers = " et dans ".join(os.path.dirname(chemin) for chemin in chemins)
    raise ErreurFichier(
        f"le fichier {nom} est introuvable (cherché dans {dossiers}).\n{proposer_un_nom(chemins)}"
    )


def proposer_un_nom(chemins: list[str]) -> str:
    """Cherche un fichier au nom voisin : « mon_laby.txt.txt » est un classique de Windows."""
    for chemin in chemins:
        dossier, nom = os.path.split(chemin)
        with suppress(OSError):
            voisins = {n.lower(): n for n in os.listdir(dossier) if not n.endswith(".py")}
            proches = get_close_matches(nom.lower(), voisins, n=1, cutoff=0.66)
            if proches:
                return f'Vouliez-vous dire "{voisins[proches[0]]}" ?'
    return "Vérifiez son nom, et placez-le dans le même dossier que votre programme."


def lire_texte(chemin: str) -> str:
    """Le contenu d'un fichier en UTF-8, UTF-16 ou cp1252, sans la marque de son codage."""
    nom = os.path.basename(chemin)
    if os.path.isdir(chemin):
        raise ErreurFichier(f"{chemin} est un dossier.\nDonnez le nom d'un fichier texte.")
    try:
        with open(chemin, "rb") as fichier:
            # En deux fois, car read() réserve toute la place qu'on lui demande.
            octets = fichier.read(OCTETS_ORDINAIRES)
            if len(octets) == OCTETS_ORDINAIRES:
                octets += fichier.read(OCTETS_MAX)
    except OSError:
        raise ErreurFichier(f"impossible d'ouvrir {chemin}.\nVérifiez vos droits.") from None
    if len(octets) > OCTETS_MAX:
        raise trop_grand(nom)
    codages = ["utf-16"] if octets.startswith(MARQUES_UTF_16) else ["utf-8-sig", "cp1252"]
    for codage in codages:
        with suppress(UnicodeError):
            texte = octets.decode(codage)
            if est_du_texte_brut(texte):
                return texte
    if octets.startswith(MARQUES_D_IMAGE):
        raise ErreurFichier(
            f"{nom} est une image, et non un fichier de texte brut.\nPour en tirer un labyrinthe, "
            "la commande du professeur est : labyrinthe resoudre IMAGE -o mon_laby.txt"
        )
    raise ErreurFichier(
        f"{nom} n'est pas un fichier de texte brut.\n"
        "Enregistrez le labyrinthe au format .txt, avec IDLE ou le Bloc-notes."
    )


def est_du_texte_brut(texte: str) -> bool:
    binaire = any(chr(code) in texte for code in range(ord("\t")))
    return not binaire and not texte.startswith(("{\\rtf", "%PDF"))


# --- De toute source à sa grille ------------------------------------------------------------------


def lire_fichier(fichier: Any, choix: Choix, programme: str) -> Grille:
    texte = lire_texte(trouver_fichier(fichier, programme))
    return lire_grille(texte, choix, os.fsdecode(fichier))


def lire_grille(source: Any, choix: Choix, fichier: str = "") -> Grille:
    """La source est un texte, ou une liste de rangées."""
    for lecture in lectures_possibles(source, fichier, choix):
        try:
            grille = lecture.grille()
        except ErreurFichier as erreur:
            dernier_echec = erreur
        else:
            for avis in grille.avis:
                avertir(avis)
            return grille
    raise expliquer_le_refus(lecture, dernier_echec, nommer_la_source(source, fichier))


def lectures_possibles(source: Any, fichier: str, choix: Choix) -> Iterator[Lecture]:
    """Ce qui se lit à raison d'un caractère par case n'est jamais pris pour autre chose."""
    en_texte = None
    if isinstance(source, str):
        source = source.lstrip("\ufeff")  # open() laisse la marque du codage
        try:
            en_texte = LectureDeTexte(source, fichier, choix)
            en_texte.alphabet.oublier_l_objet(signe_des_murs(en_texte))
            yield en_texte
        except ErreurFichier:  # mur="-1" et libre="1" ne se contredisent pas dans une liste
            if liste_ecrite_dans(source) is None:
                raise
        liste = liste_ecrite_dans(source)
        texte = source
    else:
        liste = source
    if liste is not None:
        yield LectureDeListe(liste, fichier, choix)
        if not all(isinstance(rangee, str) for rangee in liste):
            return
        texte = "\n".join(rangee.rstrip("\r\n") for rangee in liste)
    dessin = LectureDeTraits(texte, fichier, choix)
    if dessin.est_un_dessin():
        yield dessin
    elif en_texte and en_texte.titres_douteux and liste is None:
        yield LectureSansBord(texte, fichier, choix)


def signe_des_murs(lecture: LectureDeTexte) -> Signe | None:
    """Un o peut être le coin d'un dessin en traits, ou l'enceinte d'un texte sans autre mur."""
    texte = lecture.source
    if not any(objet in texte for objet in OBJETS):
        return None
    dessin = LectureDeTraits(texte, lecture.fichier, lecture.alphabet.choix)
    if dessin.est_un_dessin():
        return dessin.coin
    if lecture.alphabet.a_des_murs(texte):
        return None
    return signe_du_bord([ligne.strip() for ligne in texte.splitlines() if ligne.strip()])


def texte_relisible(texte: str) -> str:
    """Si une rangée d'objets devait passer pour un titre, le même labyrinthe écrit en liste."""
    rangees = texte.splitlines()
    if not any(map(Alphabet({}).est_hors_grille, (rangees[0], rangees[-1]))):
        return texte
    for lecture in lectures_possibles(texte, "", {}):
        with suppress(ErreurFichier):
            if not lecture.grille().avis:
                return texte
            break
    return "[" + ",\n ".join(map(entre_guillemets, rangees)) + "]\n"


def expliquer_le_refus(lecture: Lecture, echec: ErreurFichier, nom: str) -> ErreurFichier:
    """La cause de l'échec et, s'il s'en trouve, des appels qui réussissent."""
    constat, rangees = lecture.comprendre(echec)
    suggestions = list(ChercheurDeMotsCles(lecture, rangees).chercher()) if rangees else []
    appels = [(si, f"load({nom}, {en_mots_cles(choix)})") for si, choix in suggestions]
    erreur = ErreurFichier(ajouter_les_lectures(constat, appels))
    erreur.constat = constat
    erreur.suggestions = suggestions
    return erreur


def ajouter_les_lectures(constat: str, lectures: Sequence[tuple[str, str]]) -> str:
    """Ajoute une ligne par lecture : son hypothèse, puis ce qu'il faut taper pour l'obtenir."""
    lignes = [constat]
    for hypothese, a_taper in lectures[:1]:
        hypothese = hypothese or "Pour lire ce labyrinthe tel quel (vérifiez le résultat)"
        lignes.append(f"{hypothese}, essayez {a_taper}.")
    for hypothese, a_taper in lectures[1:]:
        lignes.append(f"{hypothese or 'Pour le lire autrement'}, écrivez {a_taper}.")
    return "\n".join(lignes)


def nommer_la_source(source: Any, fichier: str) -> str:
    """Le premier argument d'un appel donné en exemple."""
    if fichier:
        return entre_guillemets(fichier)
    return "texte" if isinstance(source, str) else "grille"


def en_mots_cles(choix: Choix) -> str:
    def ecrire(valeur: object) -> str:
        return entre_guillemets(valeur) if isinstance(valeur, str) else str(valeur)

    return ", ".join(f"{role}={ecrire(choix[role])}" for role in ROLES if role in choix)


# === 7. Rejouer un parcours, ou plusieurs de front ================================================

# --- L'état d'un parcours à un instant ------------------------------------------------------------


class Etat(Monde):
    """Le monde qu'on obtient en rejouant le début d'un journal, avec la trace du marcheur.

    Un état ne fait qu'avancer : pour revenir en arrière, on repart d'un plus ancien. Le lire
    ne le change pas, si bien que plusieurs scènes peuvent dessiner le même.
    """

    def __init__(self, journal: Journal, rang: int = 0) -> None:
        super().__init__(journal.grille)
        self.journal = journal
        self.rang = 0  # le nombre d'événements rejoués
        self.lignes = 0  # celui des lignes du programme exécutées depuis le dernier
        self.pas = 0
        self.virages = 0
        self.cout = 0
        # Pour chaque case foulée, les côtés déjà franchis, et la case qui est de l'autre côté.
        self.franchis: dict[Case, dict[str, Case]] = {self.case: {}}
        self.foulees = self.franchis.keys()
        # La route va du départ au marcheur, sans les impasses ni les boucles. Pour chacune de ses
        # cases, on retient la direction du pas qui y mène, et celle du pas qui en repart.
        self.route = {self.case: ""}
        self.suites: dict[Case, str] = {}
        self.derniere_cible = self.case
        self.retouches: list[Case] = []  # les cases dont l'aspect a pu changer, dans l'ordre
        self.rejouer(rang)

    def copier(self) -> Etat:
        """Un état pareil, qui avancera sans changer celui-ci."""
        copie = Etat(self.journal)
        for nom, valeur in vars(self).items():
            setattr(copie, nom, valeur.copy() if isinstance(valeur, (dict, list, set)) else valeur)
        copie.franchis = {case: dict(cotes) for case, cotes in self.franchis.items()}
        copie.foulees = copie.franchis.keys()
        return copie

    @property
    def dernier(self) -> Evenement | None:
        return self.journal[self.rang - 1] if self.rang else None

    @property
    def instant(self) -> tuple[int, int]:
        return self.rang, self.lignes

    @property
    def lieu(self) -> Lieu:
        """La ligne du programme qui vient de s'exécuter."""
        return self.journal.lieu_a(self.rang, self.lignes)

    @property
    def a_bouge(self) -> bool:
        return self.pas + self.virages > 0

    @property
    def foyer(self) -> Case:
        """La case à ne pas perdre de vue : le marcheur ou, tant qu'il attend, la recherche."""
        return self.case if self.a_bouge else self.derniere_cible

    def rejouer(self, rang: int, lignes: int = 0) -> None:
        """Applique les événements suivants, jusqu'à ce rang."""
        for evenement in self.journal.parmi(TRACES, self.rang, rang):
            commande, _, case, cap, _, cible, _ = evenement
            if cible is not None:
                self.derniere_cible = cible
                self.retouches.append(cible)
            elif case != self.case:  # sinon, c'est un choc
                self.tracer_un_pas(case, VISEES[commande][cap])
            self.appliquer(evenement)
        # Des autres événements, il ne reste que le nombre de virages, et le cap du dernier.
        self.virages += self.journal.compter(VIRAGES, self.rang, rang)
        self.rang, self.lignes = rang, lignes
        dernier = self.dernier
        if dernier and dernier.commande not in TRACES:
            self.appliquer(dernier)

    def tracer_un_pas(self, case: Case, direction: str) -> None:
        self.pas += 1
        self.cout += self.grille.cout(case) if self.grille.terrain_lent else 1
        if direction not in self.franchis[self.case]:
            self.franchis[self.case][direction] = case
            self.franchis.setdefault(case, {})[OPPOSE[direction]] = self.case
        self.retouches += self.case, case
        if case in self.route:
            self.raccourcir_la_route(case)
        else:
            self.suites[self.case] = direction
            self.route[case] = direction

    def raccourcir_la_route(self, retrouvee: Case) -> None:
        """Revenir sur la route en retranche l'impasse ou la boucle qu'on vient de parcourir."""
        case = self.case
        while case != retrouvee:
            venue = self.route.pop(case)
            case = self.franchis[case][OPPOSE[venue]]
            del self.suites[case]
            self.retouches.append(case)

    def trace(self, case: Case) -> tuple[list[str], list[str]]:
        """Les côtés d'une case que traverse la route, puis les autres côtés déjà franchis."""
        route, quittes = [], []
        entree = OPPOSE.get(self.route.get(case, ""))
        sortie = self.suites.get(case)
        for cote in self.franchis.get(case, ()):
            if cote not in CAPS:  # un ascenseur ne laisse pas de trace
                continue
            if cote in (entree, sortie):
                route.append(cote)
            else:
                quittes.append(cote)
        return route, quittes

    def aspect(self, case: Case) -> tuple[object, ...]:
        """Tant que cette valeur reste la même, le dessin de la case aussi."""
        objets = self.objets(case)
        return (
            self.route.get(case),
            self.suites.get(case),
            len(self.franchis.get(case, ())),
            self.couleurs.get(case),
            self.etiquettes.get(case),
            objets,
            objets and case == self.case,
        )

    def mesures(self) -> list[str]:
        """Les compteurs. Ceux du marcheur n'apprennent rien pendant une recherche."""
        mesures = []
        if self.couleurs:
            accord = "cases coloriées" if len(self.couleurs) > 1 else "case coloriée"
            mesures.append(f"{len(self.couleurs)} {accord}")
        if self.a_bouge or not self.couleurs:
            mesures += f"{self.pas} pas", compter(self.virages, "virage")
            if self.grille.terrain_lent:
                mesures.append(f"coût {self.cout}")
            if self.grille.nb_etages > 1:
                mesures.append(f"étage {self.grille.etage(self.case)}")
        return mesures

    def bilan(self) -> str:
        """La phrase de fin()."""
        if not self.est_sorti:
            ou = f"le marcheur est sur la case {self.case}"
            return f"Sortie non atteinte : {ou} après {self.pas} pas."
        meilleur = self.grille.meilleur_chemin()[1:]
        if self.grille.terrain_lent:
            minimum = sum(map(self.grille.cout, meilleur))
            couts = f"coût {self.cout} (coût minimal : {minimum})"
            return f"Sortie atteinte en {self.pas} pas, {couts}."
        return f"Sortie atteinte en {self.pas} pas (plus court chemin : {len(meilleur)})."


class Brouillard:
    """Les cases que le marcheur a foulées, sondées ou heurtées : il ignore toutes les autres."""

    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.rang = 0
        self.connues = {journal.grille.depart}

    def lever(self, rang: int) -> set[Case]:
        """Avance jusqu'à ce rang, et rend les cases découvertes."""
        grille = self.journal.grille
        senties = set()
        for evenement in self.journal.entre(self.rang, rang):
            senties.add(evenement.case)
            heurte = evenement.est_un_choc and evenement.commande == "avancer"
            voit_une_porte = evenement.commande == "porte_devant" and evenement.reponse
            if heurte or voit_une_porte or evenement.commande in CAPTEURS_DE_MUR:
                if grille.se_touchent(evenement.case, evenement.direction):
                    senties.add(grille.voisine(evenement.case, evenement.direction))
        decouvertes = senties - self.connues
        self.connues |= decouvertes
        self.rang = rang
        return decouvertes


# --- Une course : plusieurs parcours sur une même frise -------------------------------------------
#
# Les concurrents ont déjà couru, chacun de son côté. La course est un parcours de plus, dont chaque
# événement est un temps : à chaque temps, tous les concurrents font une action.

APPELS_PAR_TEMPS = 1000  # ceux qu'on peut voir un à un, entre deux actions


class Concurrent:
    def __init__(self, nom: str, journal: Journal, erreur: str) -> None:
        self.nom = nom
        self.erreur = erreur  # celle qui l'a arrêté, s'il y en a une
        self.journal = journal
        self.fins_des_actions = [rang + 1 for rang in journal.rangs_des_actions(0)]

    @property
    def duree(self) -> int:
        """Un temps par action, et un dernier pour tout ce qui les suit."""
        return len(self.fins_des_actions) + 1

    def rang_au_temps(self, temps: int) -> int:
        if temps >= self.duree:
            return len(self.journal)
        return self.fins_des_actions[temps - 1] if temps else 0

    def instants(self, temps: int) -> list[tuple[int, int]]:
        """Où il en est à ce temps, puis à chacune de ses lignes, jusqu'à son action suivante."""
        debut = self.rang_au_temps(temps)
        bout = self.rang_au_temps(temps + 1) + (temps + 1 == self.duree)
        instants = [
            (rang, lignes)
            for rang in range(debut, min(bout, debut + APPELS_PAR_TEMPS))
            if rang in self.journal.lignes
            for lignes in range(self.journal.lignes_apres(rang) + 1)
        ]
        return sorted({(debut, 0), *instants})

    def instant_a(self, temps: int, lignes: int) -> tuple[int, int]:
        """Celui qui a le moins de lignes à exécuter attend les autres."""
        if temps >= self.duree:
            return len(self.journal), 0
        return self.instants(temps)[: lignes + 1][-1] if lignes else (self.rang_au_temps(temps), 0)


class JournalDeCourse(Journal):
    def __init__(self, grille: Grille, origine: Lieu, concurrents: list[Concurrent]) -> None:
        super().__init__(grille, origine)
        self.concurrents = concurrents
        for concurrent in sorted(concurrents, key=lambda concurrent: concurrent.duree):
            if concurrent.erreur:
                self.conseiller(f"{concurrent.nom}, {concurrent.erreur}", concurrent.duree)

    def parcours_montres(self) -> list[Journal]:
        return [concurrent.journal for concurrent in self.concurrents]

    def lignes_apres(self, rang: int) -> int:
        return max(len(concurrent.instants(rang)) for concurrent in self.concurrents) - 1

    def lieu_a(self, rang: int, lignes: int = 0) -> Lieu:
        return super().lieu_a(rang)

    def lieux_a(self, rang: int, lignes: int = 0) -> list[Lieu]:
        return [c.journal.lieu_a(*c.instant_a(rang, lignes)) for c in self.concurrents]

    def premier_passage(self, lieux: set[Lieu], debut: int, bout: int) -> int | None:
        """Le premier temps où l'un des concurrents passe par l'un de ces lieux."""
        for temps in range(debut, bout):
            for concurrent in self.concurrents:
                rangs = concurrent.rang_au_temps(temps), concurrent.rang_au_temps(temps + 1)
                if concurrent.journal.premier_passage(lieux, *rangs) is not None:
                    return temps
        return None


class Course(Parcours):
    journal: JournalDeCourse

    def __init__(self, grille: Grille, origine: Lieu, concurrents: list[Concurrent]) -> None:
        super().__init__(grille, origine)
        self.journal = JournalDeCourse(grille, origine, concurrents)

    def courir(self) -> None:
        for _ in range(max(concurrent.duree for concurrent in self.journal.concurrents)):
            self.noter("comparer", self.journal.origine, self.case, self.cap)
        for vue in self.vues:
            vue.proclamer()

    def noter(self, commande: str, *champs: Any, **autres: Any) -> None:
        if commande not in ("comparer", "fin", "erreur"):
            raise ErreurLabyrinthe(
                "après comparer(), il n'y a plus de marcheur à commander.\n"
                "Placez cette ligne dans une des fonctions comparées, ou appelez d'abord load()."
            )
        super().noter(commande, *champs, **autres)

    def controler(self) -> None:
        """Une course a toujours une fin : chaque concurrent a eu sa propre limite."""


# --- La vue dans la console -----------------------------------------------------------------------

LARGEUR_DE_LA_CONSOLE = 76  # celle d'IDLE, moins une marge
ENTRE_DEUX_DESSINS = 4
LARGEUR_D_UNE_ETIQUETTE = 6


class VueConsole(Vue):
    """Écrit les conseils et le bilan ; faute de fenêtre, elle écrit aussi le labyrinthe."""

    def __init__(self, journal: Journal, avec_le_labyrinthe: bool) -> None:
        self.etat = Etat(journal)
        self.avec_le_labyrinthe = avec_le_labyrinthe

    def prochain_regard(self) -> float:
        return JAMAIS

    def conseiller(self, texte: str) -> None:
        avertir(texte)

    def finir(self, lieu: Lieu) -> None:
        etat = self.etat
        if isinstance(etat.journal, JournalDeCourse):
            return  # ses résultats sont déjà proclamés
        etat.rejouer(len(etat.journal))
        if self.avec_le_labyrinthe:
            dire("\n".join(en_lignes(etat)), sys.stdout)
        dire(etat.bilan(), sys.stdout)

    def proclamer(self) -> None:
        journal = self.etat.journal
        assert isinstance(journal, JournalDeCourse)
        etats = [Etat(c.journal, len(c.journal)) for c in journal.concurrents]
        if self.avec_le_labyrinthe:
            dessins = [
                [f"[{concurrent.nom}]", *en_lignes(etat, avec_les_couleurs=True)]
                for concurrent, etat in zip(journal.concurrents, etats)
            ]
            dire(cote_a_cote(dessins), sys.stdout)
        for concurrent, etat in zip(journal.concurrents, etats):
            dire(f"{concurrent.nom} : {resultat(concurrent, etat)}", sys.stdout)


def resultat(concurrent: Concurrent, etat: Etat) -> str:
    """Ce qu'a fait un concurrent, en une ligne."""
    mesures = ", ".join(etat.mesures())
    if concurrent.erreur:
        return f"{mesures}, puis une erreur, {' '.join(concurrent.erreur.splitlines())}"
    if etat.est_sorti:
        return f"{mesures}, sortie atteinte."
    return f"{mesures}, sortie non atteinte." if etat.pas else f"{mesures}."


def en_lignes(etat: Etat, avec_les_couleurs: bool = False) -> list[str]:
    """Un point sur une case foulée, un + sur une case coloriée, les objets et les étiquettes."""
    lignes = etat.grille.ecrire(etat.foulees).splitlines()
    ecrits = {**objets_en_texte(etat), **etat.etiquettes}
    if avec_les_couleurs:
        for case in etat.couleurs:
            if etat.grille.symbole(case) == LIBRE and case not in etat.foulees:
                ecrits.setdefault(case, "+")
    if not ecrits:
        return lignes
    largeur = min(max(map(len, ecrits.values())), LARGEUR_D_UNE_ETIQUETTE)
    largeur += 1 if largeur > 1 else 0  # deux nombres voisins ne doivent pas se toucher
    cases = [
        [signe * largeur if signe in (MUR, "=") else signe.rjust(largeur) for signe in ligne]
        for ligne in lignes
    ]
    for (ligne, colonne), texte in ecrits.items():
        separations = etat.grille.etage((ligne, colonne))  # les lignes « === » au-dessus
        cases[ligne + separations][colonne] = abreger_l_etiquette(texte).rjust(largeur)
    return ["".join(ligne) for ligne in cases]


def objets_en_texte(etat: Etat) -> dict[Case, str]:
    """Pour les cases où le marcheur a pris ou posé quelque chose. « o3 » est un tas de trois."""
    grille = etat.grille
    ecrits = {}
    for case in etat.foulees & {*grille.cases_de(CAILLOU), *grille.cases_de(CLE), *etat.cailloux}:
        symbole = grille.symbole(case)
        texte = "" if symbole in (LIBRE, CAILLOU, CLE) and case not in etat.cles else symbole
        nombre = etat.cailloux.get(case, 0)
        if nombre:
            texte += CAILLOU if nombre == 1 else f"{CAILLOU}{nombre}"
        ecrits[case] = texte or "."
    return ecrits


def abreger_l_etiquette(texte: str) -> str:
    if len(texte) > LARGEUR_D_UNE_ETIQUETTE:
        return texte[: LARGEUR_D_UNE_ETIQUETTE - 1] + "…"
    return texte


def cote_a_cote(dessins: list[list[str]]) -> str:
    """Les dessins de front s'ils tiennent dans la console, sinon l'un sous l'autre."""
    largeur = max(len(ligne) for dessin in dessins for ligne in dessin) + ENTRE_DEUX_DESSINS
    if largeur * len(dessins) > LARGEUR_DE_LA_CONSOLE + ENTRE_DEUX_DESSINS:
        return "\n\n".join(map("\n".join, dessins))
    rangees = zip_longest(*dessins, fillvalue="")
    return "\n".join("".join(ligne.ljust(largeur) for ligne in r).rstrip() for r in rangees)


# --- Le transport : lecture, pause, retour en arrière ---------------------------------------------

VITESSE_DE_DEPART = 50
VITESSE_MAX = 100  # aucune attente
CADENCE_EN_PAUSE = 5.0
TEMPS_DE_POSE = 0.7  # les secondes laissées pour voir où est le marcheur, avant qu'il parte
APPELS_APRES_LE_JALON = 5000  # on peut reculer d'autant sans rejouer depuis le début
CRAN_DE_VITESSE = 10
RETARD_MAX = 0.1  # un retard plus court se rattrape ; au-delà, le programme faisait autre chose


def actions_par_seconde(vitesse: float) -> float:
    """1 à la vitesse 1, 10 à 50, 100 à 99."""
    return float(10 ** ((vitesse - 1) / 49))


class Transport:
    """Fait avancer un état dans le temps, comme un lecteur de vidéos."""

    def __init__(self, journal: Journal, vitesse: float, pose: float = TEMPS_DE_POSE) -> None:
        self.journal = journal
        self.vitesse = vitesse
        self.etat = Etat(journal)
        self.jalon = Etat(journal)  # un état plus ancien, d'où repartir pour reculer
        self.points_d_arret: set[Lieu] = set()
        self.en_pause = False
        self.par_ligne = False  # sinon, on va d'un appel au suivant
        # De 1 à 0 pendant que l'action en cours se joue ; négative si la suivante est en retard.
        self.part_restante = 0.0
        self.demandes = 0  # les crans réclamés un à un pendant la pause
        self.but: tuple[int, int] | None = None  # l'instant où sauter au prochain battement
        self.horloge = perf_counter()
        self.heure_du_depart = self.horloge + pose

    @property
    def cadence(self) -> float:
        return CADENCE_EN_PAUSE if self.en_pause else actions_par_seconde(self.vitesse)

    def lignes_apres(self, rang: int) -> int:
        """Celles où l'on s'arrête, avant l'appel suivant."""
        return self.journal.lignes_apres(rang) if self.par_ligne else 0

    @property
    def dernier_instant(self) -> tuple[int, int]:
        return len(self.journal), self.lignes_apres(len(self.journal))

    def place_sur_la_frise(self, rang: int, lignes: int) -> float:
        """Les lignes se partagent l'intervalle entre deux appels."""
        return rang + (lignes / (self.lignes_apres(rang) + 1) if lignes else 0)

    @property
    def avancement(self) -> float:
        """La part du journal déjà montrée, de 0 à 1."""
        total = self.place_sur_la_frise(*self.dernier_instant)
        return self.place_sur_la_frise(*self.etat.instant) / total if total else 0

    @property
    def a_une_suite(self) -> bool:
        return self.etat.rang < len(self.journal) or self.etat.instant < self.dernier_instant

    @property
    def au_bout(self) -> bool:
        """Vrai quand tout le journal a été montré."""
        return not self.a_une_suite and self.part_restante <= 0 and self.but is None

    @property
    def va_a_toute_vitesse(self) -> bool:
        return self.vitesse == VITESSE_MAX and not self.en_pause and not self.points_d_arret

    @property
    def attend_les_lignes(self) -> bool:
        """Vrai si le programme doit attendre que chacune de ses lignes ait été montrée."""
        return self.par_ligne and not self.va_a_toute_vitesse

    def est_instantane(self, evenement: Evenement) -> bool:
        if self.en_pause or self.points_d_arret or self.attend_les_lignes:
            return False
        return self.vitesse == VITESSE_MAX or not evenement.est_une_action

    # Les ordres

    def obeir(self, ordre: str) -> None:
        """Celui d'une touche, ou d'un bouton de la barre."""
        if ordre == "lecture":
            self.basculer()
        elif ordre == "suivant":
            self.avancer_d_un_cran()
        elif ordre == "precedent":
            self.reculer_d_un_cran()
        elif ordre == "debut":
            self.aller_en_pause(0)
        elif ordre == "bout":
            self.aller(*self.dernier_instant)
        elif ordre == "accelerer":
            self.regler_vitesse(self.vitesse + CRAN_DE_VITESSE)
        elif ordre == "ralentir":
            self.regler_vitesse(self.vitesse - CRAN_DE_VITESSE)

    def aller(self, rang: int, lignes: int = 0) -> None:
        self.but = max((0, 0), min((rang, lignes), self.dernier_instant))
        self.part_restante = 0
        self.demandes = 0

    def aller_en_pause(self, rang: int, lignes: int = 0) -> None:
        self.en_pause = True
        self.aller(rang, lignes)

    def aller_a_la_part(self, part: float) -> None:
        """À cet endroit de la frise, de 0 à 1."""
        place = part * self.place_sur_la_frise(*self.dernier_instant)
        rang = int(place)
        crans = self.lignes_apres(rang) + 1
        appels, lignes = divmod(round((place - rang) * crans), crans)
        self.aller_en_pause(rang + appels, lignes)

    def basculer(self) -> None:
        self.en_pause = not self.en_pause
        self.demandes = 0

    def reprendre(self, rang: int) -> None:
        self.en_pause = False
        self.aller(rang)

    def avancer_d_un_cran(self) -> None:
        self.en_pause = True
        self.part_restante = 0
        self.demandes += 1

    def reculer_d_un_cran(self) -> None:
        rang, lignes = self.but or self.etat.instant
        if lignes:
            self.aller_en_pause(rang, lignes - 1)
        else:
            self.aller_en_pause(rang - 1, self.lignes_apres(rang - 1) if rang else 0)

    def regler_par_ligne(self, par_ligne: bool) -> None:
        self.par_ligne = par_ligne
        rang, lignes = self.but or self.etat.instant
        if lignes and not par_ligne:
            self.aller(rang)

    def regler_vitesse(self, vitesse: float) -> None:
        self.vitesse = max(1, min(vitesse, VITESSE_MAX))

    # Le temps qui passe

    def battre(self, instant: float) -> None:
        """Amène l'état là où il doit être à cet instant."""
        self.laisser_passer(instant - self.horloge)
        self.horloge = instant
        try:
            self.sauter_au_but()
            self.jouer_les_demandes()
            if self.par_ligne:
                self.jouer_les_lignes()
            elif not self.en_pause:
                self.jouer_la_suite()
        except KeyboardInterrupt:
            self.refaire_l_etat()
            raise

    def refaire_l_etat(self) -> None:
        """Un Ctrl+C a pu le laisser à moitié rejoué, ou à moitié dessiné."""
        if self.but is None:
            self.but = self.etat.instant
        self.etat = Etat(self.journal)
        self.jalon = Etat(self.journal)

    def laisser_passer(self, secondes: float) -> None:
        """Le temps pris par le dessin et par le programme compte aussi : le rythme est exact."""
        if self.part_restante > 0:
            secondes = min(secondes, RETARD_MAX)  # après un à-coup, on voit la fin du mouvement
        self.part_restante -= secondes * self.cadence
        a_l_arret = self.en_pause or self.horloge < self.heure_du_depart
        if self.part_restante < 0 and (
            a_l_arret or -self.part_restante > RETARD_MAX * self.cadence
        ):
            self.part_restante = 0

    def sauter_au_but(self) -> None:
        if self.but is None:
            return
        if self.but < self.etat.instant:
            self.poser_le_jalon(self.but[0])
            self.etat = self.jalon.copier()
        self.etat.rejouer(*self.but)
        self.but = None

    def poser_le_jalon(self, but: int) -> None:
        """Posé un peu avant le but, il servira aussi aux reculs suivants, sans tout rejouer."""
        if self.jalon.rang > but:
            self.jalon = Etat(self.journal)
        self.jalon.rejouer(max(self.jalon.rang, but - APPELS_APRES_LE_JALON))

    def jouer_un_cran(self) -> None:
        rang, lignes = self.etat.instant
        if lignes < self.lignes_apres(rang):
            self.etat.rejouer(rang, lignes + 1)
        else:
            self.etat.rejouer(rang + 1)

    def jouer_les_demandes(self) -> None:
        while self.demandes and self.a_une_suite:
            self.demandes -= 1
            self.jouer_un_cran()
            dernier = None if self.etat.lignes else self.etat.dernier
            self.part_restante = 1 if dernier and dernier.est_une_action else 0

    def jouer_les_lignes(self) -> None:
        """Chaque ligne dure autant qu'une action."""
        if self.va_a_toute_vitesse:
            self.part_restante = 0
            self.etat.rejouer(*self.dernier_instant)
        elif self.horloge < self.heure_du_depart:
            return
        while not self.en_pause and self.part_restante <= 0 and self.a_une_suite:
            self.jouer_un_cran()
            if self.points_d_arret.intersection(self.journal.lieux_a(*self.etat.instant)):
                self.en_pause = True
                self.part_restante = 0
            elif self.vitesse < VITESSE_MAX:
                self.part_restante += 1

    def jouer_la_suite(self) -> None:
        if self.vitesse == VITESSE_MAX:
            self.part_restante = 0
            self.jouer_jusqu_a(len(self.journal))
        while not self.en_pause and self.part_restante <= 0 and self.etat.rang < len(self.journal):
            action = self.journal.prochaine_action(self.etat.rang)
            if action is None:
                self.jouer_jusqu_a(len(self.journal))
            elif self.horloge < self.heure_du_depart:
                self.jouer_jusqu_a(action)
                return
            else:
                self.part_restante += 1
                self.jouer_jusqu_a(action + 1)

    def jouer_jusqu_a(self, rang: int) -> None:
        """S'arrête plus tôt, et se met en pause, sur un appel qui a un point d'arrêt."""
        if self.points_d_arret:
            arret = self.journal.premier_passage(self.points_d_arret, self.etat.rang, rang)
            if arret is not None:
                rang = arret + 1
                self.en_pause = True
                self.part_restante = 0
        self.etat.rejouer(rang)


# === 8. Les variables du programme ================================================================

# --- Les valeurs figées ---------------------------------------------------------------------------
#
# Pour revoir une variable telle qu'elle était, il en faut une copie qui ne changera plus.
# Un nombre, un texte, ou un petit tuple de ces valeurs, sert tel quel. Le reste devient un
# Contenant ou une Boite.

SUITE, TUPLE, ENSEMBLE, DICTIONNAIRE, OBJET = "suite", "tuple", "ensemble", "dictionnaire", "objet"
CHAINE = "chaîne"  # des maillons, mis à la suite
PARENTHESES = {
    CHAINE: "[{}]",
    SUITE: "[{}]",
    TUPLE: "({})",
    ENSEMBLE: "{{{}}}",
    DICTIONNAIRE: "{{{}}}",
    OBJET: "({})",
}
ELEMENTS_DECRITS = 6
SIGNES_DECRITS = 60

# Des éléments rangés par paquets : d'une copie à la suivante, un paquet inchangé est partagé.
Paquets = Tuple[Tuple[Any, ...], ...]


class Contenant(NamedTuple):
    """La copie d'une liste, d'un ensemble, d'un dictionnaire ou d'un objet de l'élève."""

    genre: str
    classe: str
    taille: int
    paquets_de_valeurs: Paquets
    paquets_de_cles: Paquets = ()  # pour un objet, les noms de ses attributs

    def valeurs(self) -> Iterator[Any]:
        return chain.from_iterable(self.paquets_de_valeurs)

    def cles(self) -> Iterator[Any]:
        return chain.from_iterable(self.paquets_de_cles)

    def paires(self) -> Iterator[tuple[Any, Any]]:
        return zip(self.cles(), self.valeurs())

    @property
    def est_entier(self) -> bool:
        """Faux s'il était trop gros pour être copié : on n'en a que le début."""
        parties = (self.paquets_de_valeurs, self.paquets_de_cles or self.paquets_de_valeurs)
        return all(sum(map(len, paquets)) == self.taille for paquets in parties)


class Boite(NamedTuple):
    """Une valeur que l'on n'ouvre pas, comme un fichier ou un itérateur."""

    etiquette: str


def decrire(valeur: Any) -> str:
    """Une valeur figée, écrite presque comme dans un programme, et raccourcie."""
    if isinstance(valeur, Boite):
        return valeur.etiquette
    if isinstance(valeur, Contenant):
        return decrire_un_contenant(valeur)
    if isinstance(valeur, tuple):
        return decrire_un_contenant(Contenant(TUPLE, "tuple", len(valeur), (valeur,)))
    bornes = (valeur.start, valeur.stop, valeur.step) if isinstance(valeur, range) else (valeur,)
    if any(isinstance(borne, int) and abs(borne) > 10**SIGNES_DECRITS for borne in bornes):
        return "une valeur gigantesque"
    if isinstance(valeur, str):
        return entre_guillemets(raccourcir(valeur))
    return raccourcir(repr(valeur))


def raccourcir(texte: str) -> str:
    return texte if len(texte) <= SIGNES_DECRITS else texte[: SIGNES_DECRITS - 1] + "…"


def decrire_un_contenant(contenant: Contenant) -> str:
    if contenant.genre == ENSEMBLE and not contenant.taille:
        return "set()"
    if contenant.genre == OBJET:
        textes = (f"{nom}={decrire(valeur)}" for nom, valeur in contenant.paires())
    elif contenant.genre == DICTIONNAIRE:
        textes = (f"{decrire(cle)}: {decrire(valeur)}" for cle, valeur in contenant.paires())
    else:
        textes = (decrire(valeur) for valeur in contenant.valeurs())
    contenu = ", ".join(islice(textes, ELEMENTS_DECRITS))
    if contenant.taille > ELEMENTS_DECRITS:
        contenu += ", …"
    elif contenant.genre == TUPLE and contenant.taille == 1:
        contenu += ","
    classe = contenant.classe if contenant.genre == OBJET else ""
    return raccourcir(classe + PARENTHESES[contenant.genre].format(contenu))


def decrire_la_taille(contenant: Contenant, nom: str = "élément") -> str:
    return compter(contenant.taille, nom) if contenant.taille else "vide"


# --- Les maillons : une pile ou une file chaînée se lit comme une suite, si longue soit-elle ------

MAILLONS_MAX = 5000


def valeurs_emboitees(couple: Any) -> list[Any]:
    """a, b et c pour (a, (b, (c, None))) ; rien, si ces couples ne finissent pas par du vide."""
    classe = type(couple)
    valeurs: list[Any] = []
    while type(couple) is classe and len(couple) == 2 and len(valeurs) < MAILLONS_MAX:
        valeur, couple = couple
        valeurs.append(valeur)
    finit_bien = couple is None or (type(couple) is classe and not couple)
    return valeurs if finit_bien and len(valeurs) > 1 else []


def objets_enchaines(
    premier: object, attributs_de: Callable[[object], dict[str, Any]]
) -> list[Any]:
    """Les objets d'une même classe qui se suivent par un même attribut ; rien pour un arbre."""
    classe = type(premier)

    def liens_de(objet: object) -> dict[str, object]:
        return {nom: autre for nom, autre in attributs_de(objet).items() if type(autre) is classe}

    for lien in liens_de(premier):
        chaine: dict[int, object] = {}
        atteints: set[int] = set()
        maillon: object = premier
        while maillon is not None and id(maillon) not in chaine and len(chaine) < MAILLONS_MAX:
            chaine[id(maillon)] = maillon
            liens = liens_de(maillon)
            atteints.update(map(id, liens.values()))
            maillon = liens.get(lien)
        if len(chaine) > 1 and atteints <= chaine.keys():
            return list(chaine.values())
    return []


# --- Le photographe : il fige les valeurs ---------------------------------------------------------
#
# Regarder ne doit rien changer. On n'appelle donc aucune méthode de l'élève : une liste est lue
# avec les méthodes de list, même si sa classe les redéfinit, et un itérateur n'est jamais ouvert.

# Par leur id(), car chercher une classe de l'élève dans un ensemble pourrait appeler son code.
ATOMES = set(map(id, (type(None), bool, int, float, complex, str, bytes, range)))
NOMBRES = ATOMES - {id(str)}  # un texte, lui, se paie selon sa longueur
GENRES: dict[Any, str] = {
    list: SUITE,
    deque: SUITE,
    tuple: TUPLE,
    set: ENSEMBLE,
    frozenset: ENSEMBLE,
}
PROFONDEUR_MAX = 5  # elle suffit aussi à sortir d'une structure qui se contient elle-même
TAILLE_D_UN_PAQUET = 64
CONTENANTS_PAR_VARIABLE = 3000  # d'une variable qui en a davantage, on ne garde que le début

# Le travail se compte en éléments relus. Le reste coûte plus cher, en temps et en mémoire.
TRAVAIL_PAR_COPIE = 6
TRAVAIL_PAR_CONTENANT = 300
TRAVAIL_PAR_OBJET = 400  # en plus, pour trouver les attributs d'un objet de l'élève


def est_immuable(valeur: Any, profondeur: int = PROFONDEUR_MAX) -> bool:
    if type(valeur) is tuple and profondeur and len(valeur) <= TAILLE_D_UN_PAQUET:
        return all(id(type(x)) in ATOMES or est_immuable(x, profondeur - 1) for x in valeur)
    return id(type(valeur)) in ATOMES


def sont_des_atomes(valeurs: Iterable[Any]) -> bool:
    return ATOMES.issuperset(map(id, map(type, valeurs)))


def sont_des_nombres_ou_des_couples(paquet: tuple[Any, ...]) -> bool:
    """Presque tous les paquets : on les garde tels quels, sans examiner chaque élément."""
    classes = set(map(id, map(type, paquet)))
    if classes == {id(tuple)} and max(map(len, paquet)) <= TAILLE_D_UN_PAQUET:
        return sont_des_atomes(chain.from_iterable(paquet))
    return classes <= NOMBRES


@lru_cache(maxsize=None)
def boite(etiquette: str) -> Boite:
    """Toujours la même, pour que ce qui la contient paraisse inchangé."""
    return Boite(etiquette)


def attributs_de(objet: object) -> dict[str, Any]:
    """Ce qui est rangé dans l'objet, sans passer par ses propriétés ni par __getattr__."""
    attributs = {}
    for classe in type(objet).__mro__:
        membres = vars(classe)
        if type(membres.get("__dict__")) is GetSetDescriptorType:
            attributs.update(membres["__dict__"].__get__(objet))
        if "__slots__" in membres:
            for nom, membre in membres.items():
                if type(membre) is MemberDescriptorType:
                    with suppress(AttributeError):  # cet attribut n'a pas encore de valeur
                        attributs[nom] = membre.__get__(objet)
    return attributs


class Photographe:
    """Fige des valeurs, en reprenant de la photo précédente tout ce qui n'a pas changé."""

    def __init__(self, est_de_l_eleve: Callable[[type], bool]) -> None:
        self.est_de_l_eleve = est_de_l_eleve
        self.precedents: dict[tuple[int, ...], Contenant] = {}  # par id(), et par façon de copier
        self.actuels: dict[tuple[int, ...], Contenant] = {}
        self.maillons: set[int] = set()  # ceux de la variable en cours, par leur id()
        self.travail = 0
        self.ouverts = 0  # les contenants de la variable en cours

    def nouvelle_photo(self) -> None:
        self.precedents = self.actuels
        self.actuels = {}
        self.travail = 0

    def figer(self, valeur: Any) -> Any:
        """La copie d'une variable."""
        cle = id(valeur), 0, True
        ancien = self.precedents.get(cle)
        if ancien and est_inchange(valeur, ancien):
            self.travail += TRAVAIL_PAR_COPIE + ancien.taille * (2 if ancien.paquets_de_cles else 1)
            self.actuels[cle] = ancien
            return ancien
        self.ouverts = 0
        self.maillons.clear()
        return self.copier(valeur, 0, derouler=True)

    def copier(self, valeur: Any, profondeur: int, derouler: bool = False) -> Any:
        """On déroule les maillons d'une variable ou d'un attribut, pas ceux d'un élément."""
        if id(type(valeur)) in ATOMES:
            self.travail += len(valeur) if type(valeur) is str else 0
            return valeur
        maillons = self.maillons_de(valeur) if derouler else []
        if not maillons and est_immuable(valeur):
            return valeur
        if profondeur == PROFONDEUR_MAX or self.ouverts > CONTENANTS_PAR_VARIABLE:
            return boite("…")
        cle = id(valeur), profondeur, derouler
        if cle not in self.actuels:
            contenu = (CHAINE, tuple(maillons), ()) if maillons else self.ouvrir(valeur)
            if contenu is None:
                return boite(f"<{type(valeur).__name__}>")
            genre, valeurs, cles = contenu
            ancien = self.precedents.get(cle) or Contenant("", "", 0, ())
            self.ouverts += 1
            self.travail += TRAVAIL_PAR_CONTENANT + len(valeurs) + len(cles)
            suite = profondeur + 1, derouler and genre == OBJET
            nouveau = Contenant(
                genre,
                type(valeur).__name__,
                len(valeurs),
                self.empaqueter(valeurs, ancien.paquets_de_valeurs, *suite),
                self.empaqueter(cles, ancien.paquets_de_cles, *suite),
            )
            self.actuels[cle] = ancien if sont_les_memes(ancien, nouveau) else nouveau
        return self.actuels[cle]

    def maillons_de(self, valeur: Any) -> list[Any]:
        classe = type(valeur)
        if classe is tuple or classe is list:
            maillons = valeurs_emboitees(valeur)
        elif classe is not dict and classe is not set and self.est_de_l_eleve(classe):
            maillons = objets_enchaines(valeur, attributs_de)
        else:
            return []
        self.maillons.update(map(id, maillons))
        return maillons

    def ouvrir(self, valeur: Any) -> tuple[str, tuple[Any, ...], tuple[Any, ...]] | None:
        """Le genre d'un contenant, ses valeurs et ses clés ; None s'il ne faut pas l'ouvrir."""
        classe = type(valeur)
        for base, genre in GENRES.items():
            if issubclass(classe, base):
                return genre, tuple(base.__iter__(valeur)), ()
        if issubclass(classe, dict):
            table: Any = OrderedDict if issubclass(classe, OrderedDict) else dict
            return DICTIONNAIRE, tuple(table.values(valeur)), tuple(table.keys(valeur))
        if classe.__module__ == "queue" and "queue" in attributs_de(valeur):
            return self.ouvrir(attributs_de(valeur)["queue"])
        if self.est_de_l_eleve(classe):
            self.travail += TRAVAIL_PAR_OBJET
            attributs = attributs_de(valeur)
            if id(valeur) in self.maillons:  # sa place dans la chaîne dit déjà qui le suit
                attributs = {nom: v for nom, v in attributs.items() if type(v) is not classe}
            return OBJET, tuple(attributs.values()), tuple(attributs)
        return None

    def empaqueter(
        self, elements: tuple[Any, ...], anciens: Paquets, profondeur: int, derouler: bool
    ) -> Paquets:
        """S'arrête dès qu'on voit qu'à ce train, il y aurait trop de contenants à ouvrir."""
        paquets = []
        debuts = range(0, len(elements), TAILLE_D_UN_PAQUET)
        for rang, debut in enumerate(debuts):
            ancien = anciens[rang] if rang < len(anciens) else ()
            paquet = elements[debut : debut + TAILLE_D_UN_PAQUET]
            if sont_identiques(paquet, ancien):
                paquets.append(ancien)
                continue
            deja_ouverts = self.ouverts
            paquets.append(self.figer_un_paquet(paquet, ancien, profondeur, derouler))
            a_venir = (self.ouverts - deja_ouverts) * (len(debuts) - rang - 1)
            if self.ouverts + a_venir > CONTENANTS_PAR_VARIABLE:
                break
        return tuple(paquets)

    def figer_un_paquet(
        self, paquet: tuple[Any, ...], ancien: tuple[Any, ...], profondeur: int, derouler: bool
    ) -> tuple[Any, ...]:
        self.travail += TRAVAIL_PAR_COPIE * len(paquet)
        if not derouler and sont_des_nombres_ou_des_couples(paquet):
            return paquet
        deja_figes = set(map(id, ancien))
        figes = tuple(
            [x if id(x) in deja_figes else self.copier(x, profondeur, derouler) for x in paquet]
        )
        return ancien if sont_identiques(figes, ancien) else figes


def est_inchange(valeur: Any, copie: Contenant) -> bool:
    """Vite vu, pour une liste, un ensemble ou un dictionnaire dont les éléments sont immuables."""
    classe = type(valeur)
    if classe is not list and classe is not set and classe is not dict:
        return False
    if len(valeur) != copie.taille or classe.__name__ != copie.classe or copie.genre == CHAINE:
        return False
    if classe is dict:
        return all(map(is_, chain(valeur, valeur.values()), chain(copie.cles(), copie.valeurs())))
    return all(map(is_, valeur, copie.valeurs()))


def sont_identiques(uns: tuple[Any, ...], autres: tuple[Any, ...]) -> bool:
    """Compare avec « is » : « == » appellerait les méthodes de l'élève."""
    return len(uns) == len(autres) and all(map(is_, uns, autres))


def sont_les_memes(un: Contenant, autre: Contenant) -> bool:
    return (
        (un.genre, un.classe, un.taille) == (autre.genre, autre.classe, autre.taille)
        and sont_identiques(un.paquets_de_valeurs, autre.paquets_de_valeurs)
        and sont_identiques(un.paquets_de_cles, autre.paquets_de_cles)
    )


# --- Les relevés : les variables à un instant -----------------------------------------------------

TRAVAIL_PAR_RELEVE = 4000
TRAVAIL_PAR_CADRE = 10

APPELS_NOMMES = 5  # les derniers de la pile ; les autres sont seulement comptés
SANS_INTERET = (ModuleType, FunctionType, BuiltinFunctionType, MethodType, type)
MODULES_SANS_INTERET = (__name__, "__future__", "typing")
PROGRAMME = "<module>"  # le nom que Python donne à la portée du programme
DRAPEAU_DES_FONCTIONS = 1  # CO_OPTIMIZED
COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")


class Portee(NamedTuple):
    """Les variables d'une fonction en cours, ou celles du programme."""

    nom: str
    variables: dict[str, Any]


class AppelEnCours(NamedTuple):
    fonction: str
    arguments: list[Any]  # un argument simple est gardé ; d'un autre, il ne reste que le nom

    def __str__(self) -> str:
        """Par exemple « explorer((3, 4), vues) »."""
        return f"{self.fonction}({', '.join(map(decrire, self.arguments))})"


class Releve(NamedTuple):
    rang: int  # le nombre d'événements au journal
    profondeur: int  # le nombre de fonctions en cours
    appels: list[AppelEnCours]  # les plus récentes de ces fonctions
    portees: list[Portee]  # de la fonction qui s'exécute jusqu'au programme
    lieu: Lieu | None = None  # la ligne qui vient de s'exécuter, si ce n'est pas une commande

    def variables(self) -> dict[str, Any]:
        """Quand deux portées ont le même nom de variable, la plus proche l'emporte."""
        return {n: v for portee in reversed(self.portees) for n, v in portee.variables.items()}

    def a_les_valeurs_de(self, autre: Releve) -> bool:
        return self.portees == autre.portees


def dernier_releve(journal: Journal, rang: int) -> Releve | None:
    """Celui de ce rang ou, s'il n'a pas été gardé, le précédent."""
    suivant = bisect(journal.releves, (rang + 1,))
    return journal.releves[suivant - 1] if suivant else None


def releve_de(etat: Etat) -> Releve | None:
    """Celui de la ligne ou de l'appel que montre un état ; à défaut, un plus ancien."""
    if etat.lignes and etat.rang in etat.journal.lignes:  # une course n'en a pas en propre
        releve: Releve = etat.journal.lignes[etat.rang][etat.lignes - 1]
        return releve
    return dernier_releve(etat.journal, etat.rang)


def releves_depuis(etat: Etat, sens: int) -> Iterator[Releve]:
    """Celui de cet état, puis les suivants (1) ou les précédents (-1), lignes comprises."""
    journal = etat.journal
    depart = bisect(journal.releves, (etat.rang + 1,)) - 1
    if depart < 0:
        return
    for numero in range(depart, len(journal.releves) if sens > 0 else -1, sens):
        releve = journal.releves[numero]
        groupe = [releve, *journal.lignes.get(releve.rang, ())]
        yield from groupe[etat.lignes :: sens] if numero == depart else groupe[::sens]


class Releveur:
    """Fait les relevés d'un parcours, et dit ce qu'a coûté le dernier."""

    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.photographe = Photographe(est_une_classe_de_l_eleve)
        self.mots: dict[str, set[str]] = {}  # ceux de chaque programme
        self.tous_les_noms: tuple[str, ...] = ()  # un fichier et ses globales, au dernier relevé
        self.noms_ecrits: list[str] = []
        self.classes_ignorees: dict[int, type] = {}  # par leur id()
        self.dernier: Releve | None = None
        self.travail = 0

    def relever(self, cadres: list[FrameType], lieu: Lieu | None = None) -> Releve:
        self.photographe.nouvelle_photo()
        fonctions = [cadre for cadre in cadres if cadre.f_code.co_name != PROGRAMME]
        par_nom: dict[str, Portee] = {}
        appels: list[AppelEnCours] = []
        for rang, cadre in enumerate(fonctions):
            nom = cadre.f_code.co_name
            if nom in par_nom and rang >= APPELS_NOMMES:
                continue
            locales = locales_de(cadre)
            if nom not in par_nom:  # d'une fonction récursive, on ne voit que le dernier appel
                par_nom[nom] = Portee(nom, self.figer(locales, locales))
            if rang < APPELS_NOMMES:
                appels.insert(0, figer_l_appel(cadre.f_code, locales))
        globales = self.figer(self.noms_du_programme(cadres[-1]), cadres[-1].f_globals)
        portees = [*par_nom.values(), Portee(PROGRAMME, globales)]
        self.dernier = Releve(len(self.journal), len(fonctions), appels, portees, lieu)
        self.travail = TRAVAIL_PAR_RELEVE + TRAVAIL_PAR_CADRE * len(cadres)
        self.travail += self.photographe.travail
        return self.dernier

    def noms_du_programme(self, cadre: FrameType) -> list[str]:
        """Ceux qu'il écrit : pas ceux de « from math import * », ni ceux de l'éditeur."""
        fichier = cadre.f_code.co_filename
        if fichier not in self.mots:
            self.mots[fichier] = set(re.findall(r"\w+", "".join(Lieu(fichier, 1).programme())))
        tous = fichier, *cadre.f_globals
        if tous != self.tous_les_noms:
            mots = self.mots[fichier]
            self.tous_les_noms = tous
            self.noms_ecrits = [nom for nom in tous[1:] if nom in mots or not mots]
        return self.noms_ecrits

    def figer(self, noms: Iterable[str], variables: dict[str, Any]) -> dict[str, Any]:
        """C'est la boucle la plus parcourue : elle règle elle-même les cas les plus fréquents."""
        figees = {}
        for nom in noms:
            valeur = variables.get(nom)
            classe = id(type(valeur))
            if classe in self.classes_ignorees or nom == "_" or nom[:2] == "__":
                continue
            if classe in NOMBRES:
                figees[nom] = valeur
            elif classe not in ATOMES and est_sans_interet(type(valeur)):
                self.classes_ignorees[classe] = type(valeur)
            else:
                figees[nom] = self.photographe.figer(valeur)
        return figees


def est_une_classe_de_l_eleve(classe: type) -> bool:
    module = sys.modules.get(classe.__module__)
    if module is None or classe.__module__ == "__main__":
        return True
    fichier = vars(module).get("__file__")
    return bool(fichier) and not est_installe(str(fichier)) and classe.__module__ != __name__


def est_a_relever(cadre: FrameType) -> bool:
    est_a_elle = est_de_l_eleve(cadre) and not est_des_outils(cadre)
    return est_a_elle and cadre.f_code.co_name not in COMPREHENSIONS


def est_une_fonction(cadre: FrameType) -> bool:
    return bool(cadre.f_code.co_flags & DRAPEAU_DES_FONCTIONS)


def cadres_en_cours(depuis: FrameType | None) -> list[FrameType]:
    """Les fonctions de l'élève qui s'exécutent, de la plus récente au programme lui-même."""
    cadres = []
    cadre = depuis
    while cadre:  # sans pile_d_appels() : le suivi des lignes serait prévenu de chacun de ses pas
        code = cadre.f_code
        if code.co_filename != FICHIER_DU_MODULE and est_a_relever(cadre):
            cadres.append(cadre)
            if code.co_name == PROGRAMME:
                break
        cadre = cadre.f_back
    return cadres


def cadres_de_l_erreur() -> list[FrameType]:
    """Les fonctions qu'une erreur a interrompues ne sont plus que dans sa trace."""
    erreur = sys.exc_info()[1] or getattr(sys, "last_value", None)
    traverses = [etape.tb_frame for etape in etapes_de(erreur)] if erreur else []
    en_cours = cadres_en_cours(sys._getframe())
    return list(dict.fromkeys([*filter(est_a_relever, reversed(traverses)), *en_cours]))


def locales_de(cadre: FrameType) -> dict[str, Any]:
    """Avant Python 3.13, f_locals est une copie qui garderait les valeurs en vie : on la vide."""
    copie = cadre.f_locals
    locales = dict(copie)
    if type(copie) is dict and est_une_fonction(cadre):
        for nom in cadre.f_code.co_varnames:
            copie.pop(nom, None)
    return locales


def est_sans_interet(classe: type) -> bool:
    return issubclass(classe, SANS_INTERET) or classe.__module__ in MODULES_SANS_INTERET


def figer_l_appel(code: CodeType, locales: dict[str, Any]) -> AppelEnCours:
    arguments = []
    for nom in code.co_varnames[: code.co_argcount]:
        est_simple = nom in locales and est_immuable(locales[nom])
        arguments.append(locales[nom] if est_simple else boite(nom))
    return AppelEnCours(code.co_name, arguments)


# --- Le budget des relevés ------------------------------------------------------------------------
#
# Un relevé coûte d'autant plus que les variables sont grandes. Pour qu'un long programme ne
# ralentisse pas de plus en plus, on les paie sur un budget de travail. Une fois à découvert, on en
# saute, et chaque appel ou chaque seconde d'attente rend un peu de crédit.

CREDIT_DE_DEPART = 25_000_000
CREDIT_PAR_APPEL = 10
CREDIT_PAR_SECONDE = 300_000


class Budget:
    def __init__(self, plafond: float, par_seconde: float) -> None:
        self.plafond = plafond
        self.par_seconde = par_seconde
        self.credit = plafond
        self.heure = perf_counter()

    def solde(self) -> float:
        """Une longue pause ne rend jamais plus que le crédit de départ."""
        heure = perf_counter()
        self.credit = min(self.plafond, self.credit + self.par_seconde * (heure - self.heure))
        self.heure = heure
        return self.credit

    def depenser(self, travail: float) -> None:
        self.credit -= travail


# --- Le suivi des lignes : un relevé après chaque ligne du programme ------------------------------
#
# Python prévient une seule fonction de chaque ligne qu'il exécute : celle de sys.settrace(). Un
# débogueur passe donc avant nous. Les lignes sont rangées à côté des événements, sans en être :
# elles ne comptent dans aucune limite, et ne prennent rien au crédit des commandes.

PRIX_A_TOUTE_VITESSE = 16  # après speed(100), une ligne coûte d'autant plus : on est pressé
RECHARGE_DES_LIGNES = 4  # elles sont plus nombreuses que les commandes : leur crédit revient vite
PART_POUR_REPRENDRE = 0.1  # de leur crédit : reprendre pour deux ou trois lignes ne servirait pas
TRAVAIL_PAR_TOUR = 400  # celui d'une boucle écrite sur une ligne, qui ne fait qu'un relevé
TRAVAIL_PAR_CASE = 100  # le suivi ralentit aussi nos calculs : un géant commence à découvert
ATTENTE_NOTABLE = 0.005  # en secondes
PART_DE_LA_PILE = 1 / 3  # plus bas, nos appels risqueraient d'avancer une RecursionError


def ne_rien_suivre(*_: object) -> None:
    """Pour un hôte qui a besoin de sys.settrace(), mais laisse les lignes à qui les veut."""


def suivi_en_cours() -> SuiviDesLignes | None:
    suivi = getattr(sys.gettrace(), "__self__", None)
    return suivi if isinstance(suivi, SuiviDesLignes) else None


def cesser_de_suivre_les_lignes() -> None:
    suivi = suivi_en_cours()
    if suivi:
        suivi.arreter()


@contextmanager
def sans_suivre_les_lignes() -> Iterator[None]:
    """Le temps de dessiner : même le code que l'on ne suit pas serait ralenti."""
    suivi = suivi_en_cours()
    if suivi:
        sys.settrace(None)
    try:
        yield
    finally:
        if suivi and sys.gettrace() is None:
            sys.settrace(suivi.a_l_appel)


def lieu_du_cadre(cadre: FrameType) -> Lieu:
    return Lieu(cadre.f_code.co_filename, cadre.f_lineno or 0)


def est_a_suivre(cadre: FrameType) -> bool:
    """Ni une lambda, ni le corps d'une classe, ni ce qu'on a tapé dans une console."""
    nom = cadre.f_code.co_name
    est_nommee = est_une_fonction(cadre) and not nom.startswith("<")
    if not (est_nommee or nom == PROGRAMME) or not est_a_relever(cadre):
        return False
    return not lieu_du_cadre(cadre).dans_la_console


class SuiviDesLignes:
    """Une ligne est relevée quand elle s'achève, ou quand elle appelle une fonction de l'élève."""

    def __init__(self, parcours: Parcours, releveur: Releveur) -> None:
        self.parcours = parcours
        self.journal = parcours.journal
        self.releveur = releveur
        self.budget = Budget(CREDIT_DE_DEPART, RECHARGE_DES_LIGNES * CREDIT_PAR_SECONDE)
        grille = parcours.grille
        self.budget.depenser(TRAVAIL_PAR_CASE * grille.nb_lignes * grille.nb_colonnes)
        self.regler_vitesse(self.journal.vitesses.get(0, 0))
        self.ligne = self.journal.origine  # celle qui s'exécute
        self.deja_vue = False  # elle a appelé une commande, qui l'a montrée
        self.interrompue = False  # par une erreur, qui remonte d'appel en appel
        self.premier_cadre = 0  # son id() : le garder retiendrait ses variables
        self.traceur_de_l_hote: Any = None

    def regler_vitesse(self, vitesse: float) -> None:
        self.prix = PRIX_A_TOUTE_VITESSE if vitesse == VITESSE_MAX else 1

    @property
    def est_actif(self) -> bool:
        return sys.gettrace() == self.a_l_appel

    def apres_une_commande(self, cadres: list[FrameType]) -> None:
        """Elle vient d'être relevée. C'est l'occasion de commencer, ou de reprendre."""
        if self.est_actif:
            self.budget.depenser(self.prix * self.releveur.travail)
        elif self.budget.solde() > PART_POUR_REPRENDRE * self.budget.plafond:
            self.commencer(cadres)
        else:
            return
        if self.est_actif and self.peut_continuer(cadres):
            self.deja_vue = True
            self.journal.lignes[len(self.journal)] = []

    def commencer(self, cadres: list[FrameType]) -> None:
        suivis = list(filter(est_a_suivre, cadres))
        if suivis and sys.gettrace() in (None, ne_rien_suivre):
            self.traceur_de_l_hote = sys.gettrace()
            self.ligne = lieu_du_cadre(suivis[0])
            self.interrompue = False
            self.premier_cadre = id(suivis[-1])
            for cadre in suivis:
                cadre.f_trace = self.a_la_ligne
            sys.settrace(self.a_l_appel)

    def arreter(self) -> None:
        if self.est_actif:
            sys.settrace(self.traceur_de_l_hote)
        for cadre in pile_d_appels(sys._getframe()):
            if cadre.f_trace == self.a_la_ligne:
                cadre.f_trace = None

    def peut_continuer(self, cadres: list[FrameType]) -> bool:
        if self.budget.solde() > 0 and len(cadres) < PART_DE_LA_PILE * sys.getrecursionlimit():
            return True
        self.arreter()
        return False

    # Ce qu'appelle Python

    def a_l_appel(self, cadre: FrameType, evenement: str, detail: object) -> Any:
        if cadre.f_code.co_filename == FICHIER_DU_MODULE:  # le cas le plus fréquent
            return None
        if not est_une_fonction(cadre) or not est_a_suivre(cadre):
            return None
        self.achever_la_ligne(cadre, cadres_en_cours(cadre.f_back))
        self.ligne = lieu_du_cadre(cadre)  # celle du def, où l'on verra les arguments
        return self.a_la_ligne if self.est_actif else None

    def a_la_ligne(self, cadre: FrameType, evenement: str, detail: object) -> None:
        if not self.est_actif:  # un débogueur a pris notre place
            return
        if evenement == "exception":
            self.interrompue = True
        elif evenement == "return":
            self.au_retour(cadre)
        elif lieu_du_cadre(cadre) != self.ligne:
            self.interrompue = False
            self.achever_la_ligne(cadre, cadres_en_cours(cadre))
            self.ligne = lieu_du_cadre(cadre)
        else:
            self.budget.depenser(self.prix * TRAVAIL_PAR_TOUR)
            self.peut_continuer([])

    def au_retour(self, cadre: FrameType) -> None:
        if not self.interrompue:
            self.achever_la_ligne(cadre, cadres_en_cours(cadre))
        appelant = next(filter(est_a_suivre, pile_d_appels(cadre.f_back)), None)
        if appelant and id(cadre) != self.premier_cadre:
            self.ligne = lieu_du_cadre(appelant)
        else:
            self.arreter()

    def prevenir_les_vues(self) -> None:
        debut = perf_counter()
        for vue in self.parcours.vues:
            vue.montrer_la_ligne()
        if self.prix > 1 and perf_counter() - debut > ATTENTE_NOTABLE:
            self.budget.depenser((1 - self.prix) * self.releveur.travail)  # rien ne pressait

    def achever_la_ligne(self, suivi: FrameType, cadres: list[FrameType]) -> None:
        """Une commande a déjà montré sa ligne : on n'y revient que si une variable a changé."""
        if not cadres or not self.peut_continuer(cadres):
            return
        try:
            precedent = self.releveur.dernier
            releve = self.releveur.relever(cadres, self.ligne)
            self.budget.depenser(self.prix * self.releveur.travail)
            if not (self.deja_vue and precedent and releve.a_les_valeurs_de(precedent)):
                self.journal.lignes.setdefault(releve.rang, []).append(releve)
                self.prevenir_les_vues()
            self.deja_vue = False
        except BaseException:  # Ctrl+C, ou la fenêtre qu'on ferme
            self.arreter()
            raise
        finally:
            if est_une_fonction(suivi):
                # Avant 3.13, Python va recopier f_locals, que le relevé a vidé, dans les variables
                # de la fonction. Le lire suffit à le remplir de nouveau.
                suivi.f_locals  # noqa: B018


# --- L'observateur : la vue qui relève les variables ----------------------------------------------

PAUSE_A_DECOUVERT = 0.001  # en secondes, avant de refaire ses comptes


class Observateur(Vue):
    """Ajoute au journal un relevé à chaque appel et à chaque ligne, si son budget le permet."""

    def __init__(self, parcours: Parcours) -> None:
        self.journal = journal = parcours.journal
        self.releveur = Releveur(journal)
        self.budget = Budget(CREDIT_DE_DEPART, CREDIT_PAR_SECONDE)
        self.lignes = SuiviDesLignes(parcours, self.releveur)
        cesser_de_suivre_les_lignes()  # celles du parcours précédent
        fichier = journal.origine.fichier  # une régie a pu s'intercaler entre lui et nous
        cadres = cadres_en_cours(sys._getframe())
        self.relever(list(dropwhile(lambda c: c.f_code.co_filename != fichier, cadres)))

    def montrer(self, evenement: Evenement) -> None:
        commande = evenement.commande
        if commande == "erreur":
            self.relever(cadres_de_l_erreur(), suivre=self.lignes.est_actif)
        elif commande == "fin" or self.a_du_credit():
            self.relever(cadres_en_cours(sys._getframe()))

    def a_du_credit(self) -> bool:
        if self.budget.credit > 0 or self.lignes.est_actif:
            return True
        return self.budget.solde() + CREDIT_PAR_APPEL * len(self.journal) > 0

    def regler_vitesse(self, vitesse: float) -> None:
        self.lignes.regler_vitesse(vitesse)

    def prochain_regard(self) -> float:
        return TOUT_DE_SUITE if self.a_du_credit() else perf_counter() + PAUSE_A_DECOUVERT

    def relever(self, cadres: list[FrameType], suivre: bool = True) -> None:
        if not cadres:
            return
        self.journal.releves.append(self.releveur.relever(cadres))
        self.budget.depenser(self.releveur.travail)
        if suivre:
            self.lignes.apres_une_commande(cadres)


# --- La case que désigne une valeur ---------------------------------------------------------------
#
# Une valeur est une case si elle en donne la ligne et la colonne. Sinon, elle vaut pour la case
# qu'elle contient : la première, comme dans (cout, case) ou dans un objet, ou la dernière d'une
# liste, qui est alors un chemin.

COORDONNEES = (
    ("ligne", "colonne"),
    ("lig", "col"),
    ("l", "c"),
    ("i", "j"),
    ("row", "col"),
    ("y", "x"),
)
CHAMPS_D_UNE_FICHE = 8  # un tuple ou un dictionnaire plus long ne parle pas d'une seule case


def elements_de(valeur: Any) -> list[Any] | None:
    """Ce que contient, dans l'ordre, une liste, un tuple ou une chaîne de maillons."""
    if type(valeur) is tuple:
        return list(valeur)
    if isinstance(valeur, Contenant) and valeur.genre in (SUITE, TUPLE, CHAINE):
        return list(valeur.valeurs())
    return None


def couple_d_entiers(ligne: Any, colonne: Any) -> Case | None:
    return (ligne, colonne) if type(ligne) is int and type(colonne) is int else None


def comme_case(valeur: Any) -> Case | None:
    """Un couple d'entiers, ou deux attributs nommés comme des coordonnées."""
    if type(valeur) is tuple:
        return couple_d_entiers(*valeur) if len(valeur) == 2 else None
    if not isinstance(valeur, Contenant):
        return None
    if valeur.genre in (SUITE, TUPLE):
        return comme_case(tuple(valeur.valeurs())) if valeur.taille == 2 else None
    if valeur.genre != OBJET and valeur.taille > CHAMPS_D_UNE_FICHE:
        return None
    # Python range l'attribut __x d'un Point sous le nom _Point__x.
    champs = {
        nom.rpartition("__")[2].lstrip("_").lower(): contenu
        for nom, contenu in valeur.paires()
        if isinstance(nom, str)
    }
    couples = (couple_d_entiers(champs.get(ligne), champs.get(col)) for ligne, col in COORDONNEES)
    return next(filter(None, couples), None)


def case_de(valeur: Any) -> Case | None:
    """La case que désigne une valeur figée, qu'elle soit dans le labyrinthe ou non."""
    case = comme_case(valeur)
    if case:
        return case
    if type(valeur) is tuple:
        genre, contenu = TUPLE, list(valeur)
    elif isinstance(valeur, Contenant) and valeur.genre != ENSEMBLE:
        genre, contenu = valeur.genre, list(valeur.valeurs())
    else:
        return None
    if genre == DICTIONNAIRE and len(contenu) > CHAMPS_D_UNE_FICHE:
        return None
    candidats = contenu[::-1] if genre == SUITE else contenu
    cases = chain(map(comme_case, candidats), map(case_de, candidats))  # la sienne avant son père
    return next(filter(None, cases), None) or case_du_debut(genre, contenu)


def case_de_la_fin(valeur: Any) -> Case | None:
    """Celle de (cout, ligne, colonne)."""
    if type(valeur) is tuple and 2 < len(valeur) <= CHAMPS_D_UNE_FICHE:
        return couple_d_entiers(*valeur[-2:])
    return None


def case_du_debut(genre: str, contenu: list[Any]) -> Case | None:
    """Celle de (ligne, colonne, cap). Une liste qui n'a que des nombres n'en désigne aucune."""
    if genre not in (SUITE, TUPLE) or not 2 < len(contenu) <= CHAMPS_D_UNE_FICHE:
        return None
    if genre == SUITE and isinstance(contenu[2], (int, float)):
        return None
    return couple_d_entiers(*contenu[:2])


# --- Les calques : ce qu'une variable dessine sur le labyrinthe, d'après sa forme -----------------

ANNEAU, RANGS, POINTS, VALEURS, PARENTS = "anneau", "rangs", "points", "valeurs", "parents"


class Calque(NamedTuple):
    """Pour chaque case : son rang dans une liste, sa valeur, sa case mère, ou None."""

    genre: str
    cases: dict[Case, Any]
    bouts: tuple[Case, ...] = ()  # d'une suite, la première case et la dernière
    prochaine: Case | None = None  # celle des deux qui va en sortir, si on le sait


def est_un_scalaire(valeur: Any) -> bool:
    return not isinstance(valeur, (tuple, Contenant, Boite))


def calquer(valeur: Any, grille: Grille) -> Calque | None:
    """Le calque d'une valeur figée ; None si elle n'a rien à dessiner.

    Une recherche empile souvent une case avant de voir qu'elle est dehors : celle-là est omise.
    """
    if isinstance(valeur, Contenant) and not valeur.est_entier:
        return None
    calque = calquer_selon_la_forme(valeur, grille)
    if calque is None:
        return None
    dedans = {case: detail for case, detail in calque.cases.items() if grille.contient(case)}
    return calque._replace(cases=dedans) if dedans else None


def calquer_selon_la_forme(valeur: Any, grille: Grille) -> Calque | None:
    case = comme_case(valeur)
    if case:
        return Calque(ANNEAU, {case: None})
    genre = valeur.genre if isinstance(valeur, Contenant) else ""
    if genre == OBJET:
        return calquer_un_objet(valeur, grille)
    if genre == ENSEMBLE:
        cases = cases_de(list(valeur.valeurs()), grille)
        return Calque(POINTS, dict.fromkeys(cases))
    if genre == DICTIONNAIRE:
        return calquer_un_dictionnaire(valeur, grille)
    elements = elements_de(valeur) or []
    calque = calquer_un_tableau(elements, grille) or calquer_une_suite(elements, grille)
    return calque or Calque(ANNEAU, dict.fromkeys(cases_de([valeur], grille)))


def cases_de(elements: list[Any], grille: Grille) -> list[Case]:
    """La case de chaque élément ; aucune, si l'un d'eux n'en a pas.

    (ligne, colonne, cap) ressemble à (cout, ligne, colonne) : on lit du côté où sont les couloirs.
    """

    def libres(cases: list[Case]) -> int:
        return sum(grille.contient(case) and grille.symbole(case) != MUR for case in cases)

    du_debut, de_la_fin = (
        lire_les_cases(elements, case_de),
        lire_les_cases(elements, case_de_la_fin),
    )
    return de_la_fin if de_la_fin and libres(de_la_fin) > libres(du_debut) else du_debut


def lire_les_cases(elements: list[Any], lire: Callable[[Any], Case | None]) -> list[Case]:
    cases = []
    for element in elements:
        case = lire(element)
        if case is None:
            return []
        cases.append(case)
    return cases


def calquer_une_suite(elements: list[Any], grille: Grille) -> Calque | None:
    """Une case présente deux fois garde son premier rang. None est une place vide."""
    cases = cases_de([element for element in elements if element is not None], grille)
    rangs: dict[Case, Any] = {}
    for rang, case in enumerate(cases, 1):
        rangs.setdefault(case, rang)
    return Calque(RANGS, rangs, (cases[0], cases[-1])) if cases else None


def calquer_un_tableau(lignes: list[Any], grille: Grille) -> Calque | None:
    """Une liste de listes de la taille du labyrinthe. Rien n'est écrit sur les murs."""
    if len(lignes) != grille.nb_lignes:
        return None
    cases = {}
    for numero, ligne in enumerate(lignes):
        valeurs = list(ligne) if isinstance(ligne, str) else elements_de(ligne)
        if valeurs is None or len(valeurs) != grille.nb_colonnes:
            return None
        if type(ligne) is tuple and case_de(ligne) and len(ligne) <= 3:  # une case, et son cap
            return None
        for colonne, valeur in enumerate(valeurs):
            if grille.lignes[numero][colonne] != MUR:
                cases[numero, colonne] = valeur
    return calquer_des_paires(cases)


def calquer_un_dictionnaire(dictionnaire: Contenant, grille: Grille) -> Calque | None:
    """S'il n'y a rien à écrire ni à flécher, on montre au moins ses clés."""
    cases = cases_de(list(dictionnaire.cles()), grille)
    calque = calquer_des_paires(dict(zip(cases, dictionnaire.valeurs())))
    return calque if calque and calque.cases else Calque(POINTS, dict.fromkeys(cases))


def calquer_des_paires(cases: dict[Case, Any]) -> Calque | None:
    """Des nombres s'écrivent ; des cases sont des mères. None, comme pour la racine, est omis."""
    remplies = {case: valeur for case, valeur in cases.items() if valeur is not None}
    if all(map(est_un_scalaire, remplies.values())):
        return Calque(VALEURS, remplies)
    meres = {case: mere_de(valeur) for case, valeur in remplies.items()}
    vraies = {case: mere for case, mere in meres.items() if mere}
    racines = len(meres) - len(vraies)  # une seule, dont la mère est par exemple -1
    return Calque(PARENTS, vraies) if vraies and racines <= 1 else None


def mere_de(valeur: Any) -> Case | None:
    """Une case, ou un tuple comme (case, cap) ; une liste de voisines n'est pas une mère."""
    if type(valeur) is tuple and sum(map(bool, map(comme_case, valeur))) < 2:
        return case_de(valeur)
    return comme_case(valeur)


def calquer_un_objet(objet: Contenant, grille: Grille) -> Calque | None:
    """Une Pile montre sa liste, un Noeud sa case : l'attribut qui a le plus de cases.

    D'une File faite de deux piles, on ne connaît pas l'ordre : ses cases ne sont pas numérotées.
    """
    calques = [calque for calque in (calquer(v, grille) for v in objet.valeurs()) if calque]
    plus_grand = max(calques, key=lambda calque: len(calque.cases), default=None)
    if plus_grand and all(calque.genre == RANGS for calque in calques):
        toutes = {case: None for calque in calques for case in calque.cases}
        if len(toutes) > len(plus_grand.cases):
            return Calque(POINTS, toutes)
    return plus_grand


# --- Le bout par où sortent les éléments : c'est ce qui distingue une file d'une pile -------------
#
# Une même liste peut servir aux deux. On regarde donc ce que le programme en a retiré, un peu avant
# et un peu après l'instant montré.

PREMIER, DERNIER, AILLEURS = "premier", "dernier", "ailleurs"
RELEVES_EXAMINES = 150  # dans chaque sens
RETRAITS_EXAMINES = 3  # de même


def suite_de(valeur: Any) -> Contenant | None:
    """La liste elle-même, ou la plus longue de celles que contient un objet."""
    if not isinstance(valeur, Contenant):
        return None
    if valeur.genre == OBJET:
        suites = filter(None, map(suite_de, valeur.valeurs()))
        return max(suites, key=lambda suite: suite.taille, default=None)
    return valeur if valeur.genre in (SUITE, CHAINE) else None


def bout_retire(avant: Contenant, apres: Contenant) -> str:
    """Vide si l'on n'a pas retiré un seul élément, ou si ce peut être par l'un ou l'autre bout."""
    if apres.taille != avant.taille - 1:
        return ""
    anciens, restants = list(avant.valeurs()), list(apres.valeurs())
    if restants == anciens[:-1]:
        return "" if restants == anciens[1:] else DERNIER
    if restants == anciens[1:]:
        return PREMIER
    if not all(restant in anciens for restant in restants[:2] + restants[-2:]):
        return ""  # c'est une autre liste, sous le même nom
    return AILLEURS if anciens[0] in restants else PREMIER  # un tas se range après chaque retrait


def retraits(etat: Etat, nom: str, sens: int) -> Iterator[str]:
    """Ceux qui suivent cet état (1) ou le précèdent (-1), tant que la variable existe."""
    voisine = None
    for releve in islice(releves_depuis(etat, sens), RELEVES_EXAMINES):
        portee = next((portee for portee in releve.portees if nom in portee.variables), None)
        if portee is None:
            return
        suite = suite_de(portee.variables[nom])
        if suite and voisine:
            yield bout_retire(voisine, suite) if sens > 0 else bout_retire(suite, voisine)
        voisine = suite


def bout_de_sortie(etat: Etat, nom: str, valeur: Any) -> str:
    """PREMIER, DERNIER, AILLEURS si cela dépend, ou vide si l'on n'en sait encore rien."""
    suite = suite_de(valeur)
    if suite is None:
        return ""
    bouts: set[str] = set()
    for sens in (1, -1):
        bouts.update(islice(filter(None, retraits(etat, nom, sens)), RETRAITS_EXAMINES))
    if not bouts:
        return PREMIER if suite.genre == CHAINE else ""  # on n'en atteint que le premier maillon
    return bouts.pop() if len(bouts) == 1 else AILLEURS


# === 9. Le dessin =================================================================================

# --- Les couleurs et les polices ------------------------------------------------------------------


class Charte:
    """La charte graphique, commune à la fenêtre et à toutes les images."""

    PAPIER = "#f3f1ea"
    BLANC = "#ffffff"
    ENCRE = "#1c2433"
    ARDOISE = "#273149"
    GRIS = "#526077"
    GRIS_CLAIR = "#8e9bb1"
    GRIS_DOUX = "#d8dfea"
    GRIS_PALE = "#e9edf4"
    BRUME = "#9ea7b8"
    BLEU = "#2563eb"
    BLEU_NUIT = "#1e3a8a"
    BLEU_PALE = "#bfdbfe"
    VERT = "#15803d"
    VERT_VIF = "#22c55e"
    CANARD = "#0f766e"
    VIOLET = "#6d28d9"
    ORANGE = "#f97316"
    ORANGE_PALE = "#fed7aa"
    BRIQUE = "#d1490b"
    FRAMBOISE = "#be185d"
    BRUN = "#7c2d12"
    BOIS = "#e0a45e"
    OR = "#fbbf24"
    JAUNE_PALE = "#fef0b8"
    ROUGE = "#c81e1e"
    ROUGE_VIF = "#ef4444"
    ROUGE_PALE = "#fee2e2"
    SABLES = "#fbf0d0 #f7e4b2 #f2d797 #ebc87f #e3b96b #d9a95a #cf994d #c48942".split()

    # La couleur de fond d'une case, selon son symbole.
    SOLS = {
        MUR: ARDOISE,
        LIBRE: BLANC,
        DEPART: BLEU_PALE,
        ARRIVEE: VERT,
        ASCENSEUR: "#ddd0fb",
        **dict.fromkeys(FLECHES, "#d5f3ef"),
        **dict.fromkeys(OBJETS, BLANC),
        **dict(zip(CHIFFRES, SABLES)),
    }

    POLICE = {"win32": "Segoe UI", "darwin": "Helvetica"}.get(sys.platform, "DejaVu Sans")
    POLICE_FIXE = {"win32": "Consolas", "darwin": "Menlo"}.get(sys.platform, "DejaVu Sans Mono")

    @staticmethod
    def code(couleur: str) -> str:
        """Le code "#rrvvbb" d'une couleur de colorier()."""
        return COULEURS.get(couleur, couleur)

    @staticmethod
    def est_sombre(fond: str) -> bool:
        rouge, vert, bleu = en_octets(fond)
        return 0.3 * rouge + 0.6 * vert + 0.1 * bleu < 120

    @staticmethod
    def quadriller(fond: str) -> str:
        """La couleur du quadrillage sur ce fond : à peine plus sombre, ou plus claire."""
        return "#" + en_octets(fond).translate(VERS_LE_QUADRILLAGE).hex()


VERS_LE_QUADRILLAGE = bytes(round(0.78 * niveau + 0.22 * 120) for niveau in range(256))


# Les noms qu'accepte colorier().
COULEURS = {
    "rouge": "#f26d6d",
    "orange": "#fdb060",
    "jaune": "#fde25b",
    "vert": "#7ddc8f",
    "bleu": "#8ec1fb",
    "violet": "#bb9af7",
    "rose": "#f9b0d5",
    "gris": "#c4c9d2",
    "marron": "#b5835a",
    "brun": "#b5835a",
    "beige": "#eadfc4",
    "mauve": "#d9b8ec",
    "cyan": "#7fe5f2",
    "turquoise": "#5fdcc8",
    "magenta": "#ec74e0",
    "noir": "#000000",
    "blanc": "#ffffff",
}


def lire_couleur(couleur: object) -> str:
    """Le nom ou le code d'une couleur donnée par l'élève ; un texte vide pour None."""
    if type(couleur) is str and couleur in COULEURS:  # une recherche passe ici pour chaque case
        return couleur
    if couleur is None:
        return ""
    if isinstance(couleur, str):
        nom = couleur.strip().lower()
        if nom in COULEURS or re.fullmatch("#[0-9a-fA-F]{6}", couleur):
            return sys.intern(nom)
    raise ErreurLabyrinthe(
        f"la couleur {citer(couleur)} est inconnue.\n"
        f'Choisissez parmi {", ".join(COULEURS)}, ou écrivez un code comme "#ff8800".'
    )


def en_octets(couleur: str) -> bytes:
    """Le rouge, le vert et le bleu d'un code "#rrvvbb"."""
    return bytes.fromhex(couleur[1:])


def melanger(une: str, autre: str, part: float) -> str:
    """La couleur qui est à cette part du chemin de l'une à l'autre."""
    canaux = zip(en_octets(une), en_octets(autre))
    return "#" + bytes(round(a + part * (b - a)) for a, b in canaux).hex()


# --- La toile -------------------------------------------------------------------------------------


class Style(NamedTuple):
    """L'aspect d'un texte ; la taille est en pixels."""

    taille: float
    couleur: str = Charte.ENCRE
    gras: bool = False


class Toile(ABC):
    """Ce sur quoi l'on dessine : une fenêtre, une image, une page.

    Chaque élément reçoit un numéro, qui sert à l'effacer. Les points s'écrivent à la suite :
    x0, y0, x1, y1… Une couleur vide ne peint rien.
    """

    @abstractmethod
    def trait(self, points: Sequence[float], couleur: str, epaisseur: float) -> int:
        """Une ligne brisée, aux bouts ronds."""

    @abstractmethod
    def forme(self, points: Sequence[float], fond: str, bord: str = "", trait: float = 0) -> int:
        """Un polygone ; « trait » est l'épaisseur de son bord."""

    @abstractmethod
    def texte(self, x: float, y: float, texte: str, style: Style, ancre: str = "center") -> int:
        """Une ligne de texte, dont (x, y) est la gauche ("w"), le milieu ou la droite ("e")."""

    @abstractmethod
    def image(self, x: int, y: int, largeur: int, hauteur: int, pixels: bytes) -> int:
        """Une image de trois octets par pixel, glissée sous tous les autres éléments."""

    @abstractmethod
    def retoucher(self, image: int, zone: tuple[int, int, int, int], couleur: str) -> None:
        """Repeint un rectangle (gauche, haut, droite, bas) d'une image."""

    @abstractmethod
    def effacer(self, numeros: Sequence[int] | None = None) -> None:
        """Efface ces éléments, ou tous."""

    @abstractmethod
    def mesurer(self, texte: str, style: Style) -> float:
        """La largeur qu'aurait ce texte."""

    def abreger(self, texte: str, style: Style, largeur: float) -> str:
        """Le texte, coupé au besoin pour tenir dans cette largeur."""
        texte = texte[:120]
        mesure = self.mesurer(texte, style)
        while len(texte) > 1 and mesure > largeur:
            gardes = min(int(len(texte) * max(0, largeur) / mesure), len(texte) - 2)
            texte = texte[:gardes] + "…"
            mesure = self.mesurer(texte, style)
        return texte


# --- Les formes -----------------------------------------------------------------------------------

Point = Tuple[float, float]

VECTEURS = {NORD: (0, -1), EST: (1, 0), SUD: (0, 1), OUEST: (-1, 0)}  # y croît vers le bas
QUARTS_DE_TOUR = {NORD: -1, EST: 0, SUD: 1, OUEST: 2}  # vers la droite, à partir de l'est

# Ces formes regardent vers l'est, et tiennent dans un carré de côté 1 centré sur (0, 0).
FORME_DU_MARCHEUR = (0.44, 0, -0.34, 0.36, -0.15, 0, -0.34, -0.36)
FORME_DE_FLECHE = (0.4, 0, 0, 0.34, 0, 0.13, -0.36, 0.13, -0.36, -0.13, 0, -0.13, 0, -0.34)
FORME_DE_POINTE = (0.33, 0, 0.05, 0.22, 0.05, -0.22)


def placer(forme: Sequence[float], centre: Point, taille: float, quarts: float = 0) -> list[float]:
    """Agrandit une forme, la tourne de quelques quarts de tour, et la déplace."""
    x, y = centre
    cosinus = math.cos(quarts * math.pi / 2)
    sinus = math.sin(quarts * math.pi / 2)
    points = []
    for dx, dy in zip(forme[::2], forme[1::2]):
        points.append(x + taille * (dx * cosinus - dy * sinus))
        points.append(y + taille * (dx * sinus + dy * cosinus))
    return points


def decaler(point: Point, cap: str, distance: float) -> Point:
    dx, dy = VECTEURS[cap]
    return point[0] + dx * distance, point[1] + dy * distance


def arrondi(gauche: float, haut: float, droite: float, bas: float, rayon: float) -> list[float]:
    """Les sommets d'un rectangle aux coins arrondis."""
    if rayon == 0:
        return [droite, bas, gauche, bas, gauche, haut, droite, haut]
    centres_des_coins = (
        (droite - rayon, bas - rayon),
        (gauche + rayon, bas - rayon),
        (gauche + rayon, haut + rayon),
        (droite - rayon, haut + rayon),
    )
    points = []
    for quart, (x, y) in enumerate(centres_des_coins):
        for degres in range(90 * quart, 90 * quart + 91, 15):
            points.append(x + rayon * math.cos(math.radians(degres)))
            points.append(y + rayon * math.sin(math.radians(degres)))
    return points


def carre(centre: Point, demi_cote: float, rondeur: float = 0.3) -> list[float]:
    """Un carré aux coins vifs si sa rondeur est 0, un disque si elle est 1."""
    x, y = centre
    return arrondi(x - demi_cote, y - demi_cote, x + demi_cote, y + demi_cote, demi_cote * rondeur)


def disque(centre: Point, rayon: float) -> list[float]:
    return carre(centre, rayon, rondeur=1)


# --- Les cailloux, les clés et les portes ---------------------------------------------------------

# Chaque contour tient dans un carré de côté 1, centré sur (0, 0).
FORME_DE_CAILLOU = (
    *(-0.48, 0.12, -0.42, -0.14, -0.24, -0.34, 0.04, -0.42, 0.3, -0.32),
    *(0.46, -0.08, 0.48, 0.16, 0.34, 0.34, 0.02, 0.4, -0.32, 0.34),
)
FORME_DE_CLE = (
    *(-0.05, 0.06, -0.12, 0.17, -0.24, 0.22, -0.38, 0.17, -0.46, 0.06),  # le bas de l'anneau
    *(-0.46, -0.06, -0.38, -0.17, -0.24, -0.22, -0.12, -0.17, -0.05, -0.06),  # son haut
    *(0.46, -0.06, 0.46, 0.24, 0.34, 0.24, 0.34, 0.06),  # la tige, et une dent
    *(0.26, 0.06, 0.26, 0.2, 0.14, 0.2, 0.14, 0.06),  # l'autre
)
FORME_DU_CHAMBRANLE = (-0.38, 0.44, -0.38, -0.44, 0.38, -0.44, 0.38, 0.44)
FORME_DE_SERRURE = (
    *(-0.1, 0.22, -0.04, 0, -0.11, -0.07, -0.09, -0.17, 0, -0.21),
    *(0.09, -0.17, 0.11, -0.07, 0.04, 0, 0.1, 0.22),
)
PART_D_UN_COIN = 0.68  # la taille d'un objet, quand le milieu de sa case est pris
TAS_LISIBLE = 18  # en pixels : un tas déborde plutôt que de taire son nombre


def dessiner_un_tas(toile: Toile, centre: Point, taille: float, nombre: int) -> Iterator[int]:
    largeur = 0.52 * taille if nombre == 1 else max(0.84 * taille, TAS_LISIBLE)
    contour = placer(FORME_DE_CAILLOU, centre, largeur)
    yield toile.forme(contour, Charte.GRIS, Charte.BLANC, taille / 24)
    if nombre > 1:
        corps = largeur * min(0.68, 1.15 / len(str(nombre)))
        yield toile.texte(*centre, str(nombre), Style(corps, Charte.BLANC, gras=True))


def dessiner_une_cle(toile: Toile, centre: Point, taille: float) -> Iterator[int]:
    trait = taille / 22
    yield toile.forme(placer(FORME_DE_CLE, centre, taille, -0.5), Charte.OR, Charte.BRUN, trait)
    x, y = placer((-0.26, 0), centre, taille, -0.5)
    yield toile.forme(disque((x, y), 0.08 * taille), Charte.BRUN)


def dessiner_une_porte(
    toile: Toile, centre: Point, taille: float, ouverture: float = 0
) -> Iterator[int]:
    """Son battant pivote autour du bord gauche, de 0 (fermée) à 1 (ouverte)."""
    trait = taille / 16
    yield toile.trait(placer(FORME_DU_CHAMBRANLE, centre, taille), Charte.BRUN, trait)
    bord = 0.38 - 0.56 * ouverture
    haut = 0.44 - 0.12 * ouverture
    battant = placer((-0.38, 0.44, -0.38, -0.44, bord, -haut, bord, haut), centre, taille)
    yield toile.forme(battant, Charte.BOIS, Charte.BRUN, 1.3 * trait)
    if ouverture == 0:
        yield toile.forme(placer(FORME_DE_SERRURE, centre, 1.2 * taille), Charte.ENCRE)


def dessiner_les_objets(
    toile: Toile, objets: Objets, centre: Point, taille: float, dans_les_coins: bool
) -> Iterator[int]:
    """La clé et les cailloux d'une case. À deux, ils prennent chacun un coin."""
    gauche = droite = centre
    if dans_les_coins or (objets.cle and objets.cailloux):
        x, y = centre
        gauche = x - 0.26 * taille, y + 0.26 * taille
        droite = x + 0.28 * taille, y + 0.3 * taille
        taille *= PART_D_UN_COIN
    if objets.cle:
        yield from dessiner_une_cle(toile, gauche, taille)
    if objets.cailloux:
        yield from dessiner_un_tas(toile, droite, taille, objets.cailloux)


# --- Le symbole d'une case ------------------------------------------------------------------------


def dessiner_symbole(
    toile: Toile, grille: Grille, case: Case, centre: Point, taille: float
) -> list[int]:
    """Dessine la lettre, la flèche, l'ascenseur, le chiffre ou l'objet d'une case, au départ."""
    symbole = grille.symbole(case)
    if symbole in (DEPART, ARRIVEE):
        encre = Charte.BLANC if symbole == ARRIVEE else Charte.BLEU_NUIT
        style = Style(max(0.62 * taille, min(taille, 14)), encre, gras=True)
        fond = toile.forme(carre(centre, taille / 2, rondeur=0), Charte.SOLS[symbole])
        return [fond, toile.texte(*centre, symbole, style)]
    if symbole in FLECHES:
        fleche = placer(FORME_DE_FLECHE, centre, taille, QUARTS_DE_TOUR[FLECHES[symbole]])
        return [toile.forme(fleche, Charte.CANARD, Charte.BLANC, taille / 24)]
    if symbole == ASCENSEUR:
        cabine = carre(centre, 0.42 * taille)
        numeros = [toile.forme(cabine, Charte.BLANC, Charte.VIOLET, taille / 16)]
        for direction, cap in ((HAUT, NORD), (BAS, SUD)):
            encre = Charte.VIOLET if grille.passe(case, direction) else Charte.GRIS_PALE
            pointe = placer(FORME_DE_POINTE, centre, taille, QUARTS_DE_TOUR[cap])
            numeros.append(toile.forme(pointe, encre))
        return numeros
    if symbole in CHIFFRES:
        style = Style(max(0.5 * taille, min(taille, 12)), Charte.BRUN, gras=True)
        fond = toile.forme(disque(centre, 0.31 * taille), Charte.SOLS[symbole])
        return [fond, toile.texte(*centre, symbole, style)]
    if symbole == CAILLOU:
        return list(dessiner_un_tas(toile, centre, taille, 1))
    if symbole == CLE:
        return list(dessiner_une_cle(toile, centre, taille))
    if symbole == PORTE:
        return list(dessiner_une_porte(toile, centre, taille))
    return []


# --- Le cadrage : la place de chaque case à l'écran -----------------------------------------------
#
# Les longueurs sont en pixels. L'unité vaut 1 sur un écran ordinaire, et grandit avec la fenêtre.

ETAGES_VISIBLES = 12  # au-delà, on ne montre que celui du marcheur
CASE_MAX, CASE_RAPPROCHEE = 130, 34  # en unités
CASE_DETAILLEE = 6  # en dessous, on ne dessine ni trait ni symbole dans une case
CASE_ENTIERE = 12  # à partir de là, toutes les cases ont le même nombre de pixels


class Axe:
    """Les lignes ou les colonnes visibles d'un étage, et leur place."""

    def __init__(self, numeros: range, origine: float, taille: float) -> None:
        self.numeros = numeros
        self.origine = int(origine)
        self.taille = taille
        self.longueur = max(1, math.ceil(len(numeros) * taille))
        self._echantillon: list[int] = []

    def bord(self, numero: int) -> int:
        """La distance de l'origine au début de cette ligne ou de cette colonne."""
        return math.ceil((numero - self.numeros.start) * self.taille)

    def milieu(self, numero: int) -> float:
        return self.origine + (self.bord(numero) + self.bord(numero + 1)) / 2

    def echantillon(self) -> list[int]:
        """Le numéro que montre chaque pixel."""
        if not self._echantillon:
            self._echantillon = [self.numero_du_pixel(pixel) for pixel in range(self.longueur)]
        return self._echantillon

    def numero_du_pixel(self, pixel: int) -> int:
        if self.taille >= 1:
            rang = int(pixel / self.taille)
        else:  # on saute les cases deux par deux : murs et couloirs alternent, sans moiré
            rang = 2 * int(pixel // 2 / self.taille) + pixel % 2
        return self.numeros[min(rang, len(self.numeros) - 1)]

    def montre_les_abords(self, numero: int, existants: range) -> bool:
        abords = len(self.numeros) // 5
        premier = max(numero - abords, existants[0])
        dernier = min(numero + abords, existants[-1])
        return premier in self.numeros and dernier in self.numeros


class Volet(NamedTuple):
    """La partie visible d'un étage."""

    colonnes: Axe
    lignes: Axe


class Cadrage:
    """Dispose les étages ; en vue rapprochée, ne garde que les abords du marcheur."""

    def __init__(
        self,
        grille: Grille,
        marcheur: Case,
        place: tuple[int, int],
        unite: float,
        proche: bool,
        choisis: Sequence[int] = (),
        case_max: float = CASE_MAX,
    ) -> None:
        self.grille = grille
        self._centres: dict[Case, Point] = {}
        self.largeur, self.hauteur = place
        # À gauche et au-dessus d'un étage, il faut la place de ses numéros et de son titre.
        self.marge_x = 30 * unite
        self.marge_y = (50 if grille.nb_etages > 1 else 22) * unite

        if choisis:
            etages = list(choisis)
        elif proche or grille.nb_etages > ETAGES_VISIBLES:
            etages = [grille.etage(marcheur)]
        else:
            etages = list(range(grille.nb_etages))
        tailles = {n: self.taille_pour(n, len(etages)) for n in range(len(etages), 0, -1)}
        par_rangee = max(tailles, key=tailles.__getitem__)

        self.taille = min(tailles[par_rangee], case_max * unite)
        if proche:
            self.taille = max(self.taille, CASE_RAPPROCHEE * unite)
        if self.taille >= CASE_ENTIERE:
            self.taille = int(self.taille)
        self.detaille = self.taille >= CASE_DETAILLEE
        self.volets = self.disposer(etages, par_rangee, marcheur)

    def taille_pour(self, par_rangee: int, nb_etages: int) -> float:
        """La taille d'une case si l'on met tant d'étages par rangée."""
        largeur, hauteur = self.place_d_un_etage(par_rangee, math.ceil(nb_etages / par_rangee))
        return min(largeur / self.grille.nb_colonnes, hauteur / self.grille.hauteur)

    def place_d_un_etage(self, par_rangee: int, rangees: int) -> tuple[float, float]:
        largeur = self.largeur / par_rangee - 1.3 * self.marge_x
        hauteur = self.hauteur / rangees - 1.3 * self.marge_y
        return max(largeur, 9), max(hauteur, 9)

    def autour(self, centre: int, total: int, pixels: float) -> range:
        """Les numéros qui tiennent dans ces pixels, centrés autant que possible."""
        visibles = max(1, min(total, int(pixels / self.taille + 0.01)))
        debut = max(0, min(centre - visibles // 2, total - visibles))
        return range(debut, debut + visibles)

    def disposer(self, etages: list[int], par_rangee: int, marcheur: Case) -> dict[int, Volet]:
        grille = self.grille
        largeur, hauteur = self.place_d_un_etage(1, 1)
        colonnes = self.autour(marcheur[1], grille.nb_colonnes, largeur)
        lignes = self.autour(marcheur[0] % grille.hauteur, grille.hauteur, hauteur)
        pas_x = len(colonnes) * self.taille + self.marge_x
        pas_y = len(lignes) * self.taille + self.marge_y
        rangees = math.ceil(len(etages) / par_rangee)
        gauche = (self.largeur - pas_x * par_rangee) / 2 + 0.75 * self.marge_x
        haut = (self.hauteur - pas_y * rangees) / 2 + 0.75 * self.marge_y
        volets = {}
        for rang, etage in enumerate(etages):
            rangee, place = divmod(rang, par_rangee)
            premiere = etage * grille.hauteur + lignes.start
            volets[etage] = Volet(
                Axe(colonnes, gauche + place * pas_x, self.taille),
                Axe(range(premiere, premiere + len(lignes)), haut + rangee * pas_y, self.taille),
            )
        return volets

    def volet_de(self, case: Case) -> Volet | None:
        """Le volet qui montre cette case, si elle est visible."""
        ligne, colonne = case
        volet = self.volets.get(self.grille.etage(case))
        if volet and ligne in volet.lignes.numeros and colonne in volet.colonnes.numeros:
            return volet
        return None

    def centre(self, case: Case) -> Point | None:
        if case not in self._centres:
            volet = self.volet_de(case)
            if volet is None:
                return None
            self._centres[case] = volet.colonnes.milieu(case[1]), volet.lignes.milieu(case[0])
        return self._centres[case]

    def chercher(self, motif: str) -> Iterator[Case]:
        """Les cases visibles dont le symbole répond à une expression régulière."""
        expression = re.compile(motif)
        for colonnes, lignes in self.volets.values():
            for ligne in lignes.numeros:
                texte = self.grille.lignes[ligne]
                for signe in expression.finditer(
                    texte, colonnes.numeros.start, colonnes.numeros.stop
                ):
                    yield ligne, signe.start()

    def convient(self, case: Case) -> bool:
        """Vrai si l'on voit la case et ses abords."""
        volet = self.volet_de(case)
        if volet is None:
            return False
        premiere = self.grille.etage(case) * self.grille.hauteur
        lignes = range(premiere, premiere + self.grille.hauteur)
        if not volet.lignes.montre_les_abords(case[0], lignes):
            return False
        return volet.colonnes.montre_les_abords(case[1], range(self.grille.nb_colonnes))

    def hauteur_utile(self) -> int:
        """La hauteur qui suffirait aux étages ainsi disposés, marges comprises."""
        hauts = {volet.lignes.origine for volet in self.volets.values()}
        bas = max(volet.lignes.origine + volet.lignes.longueur for volet in self.volets.values())
        return min(self.hauteur, bas - min(hauts) + 70 * len(hauts))


# --- Le sol ---------------------------------------------------------------------------------------
#
# Un million de rectangles seraient bien trop longs à dessiner. Le fond des cases est donc une seule
# image par étage, que l'on retouche.

RETOUCHES_MAX = 500  # au-delà, refaire l'image va plus vite
CASE_QUADRILLEE = 8  # à partir de cette taille, le dernier pixel de chaque case est plus terne


class Sol:
    """La couleur de fond de chaque case."""

    def __init__(self, toile: Toile, cadrage: Cadrage, couleurs: dict[str, str]) -> None:
        """Au départ, chaque case a la couleur de son symbole."""
        self.toile = toile
        self.cadrage = cadrage
        self.quadrille = cadrage.taille >= CASE_QUADRILLEE
        self.images: dict[int, int] = {}  # le numéro de l'image de chaque étage
        symboles = "".join(cadrage.grille.lignes).encode()
        self.pixels = bytearray(3 * len(symboles))  # un pixel par case, ligne après ligne
        connus = "".join(couleurs).encode()
        for canal in range(3):
            niveaux = bytes(en_octets(couleur)[canal] for couleur in couleurs.values())
            self.pixels[canal::3] = symboles.translate(bytes.maketrans(connus, niveaux))

    def peindre(self, couleurs: dict[Case, str]) -> None:
        octets = {couleur: en_octets(couleur) for couleur in set(couleurs.values())}
        nb_colonnes = self.cadrage.grille.nb_colonnes
        changees = []
        for case, couleur in couleurs.items():
            debut = 3 * (case[0] * nb_colonnes + case[1])
            if not self.pixels.startswith(octets[couleur], debut):
                self.pixels[debut : debut + 3] = octets[couleur]
                changees.append(case)
        plus_fin_qu_un_pixel = self.cadrage.taille < 1
        if not self.images or len(changees) > RETOUCHES_MAX or (changees and plus_fin_qu_un_pixel):
            self.refaire_les_images()
        else:
            for case in changees:
                self.retoucher(case, couleurs[case])

    def retoucher(self, case: Case, couleur: str) -> None:
        volet = self.cadrage.volet_de(case)
        if volet is None:
            return
        ligne, colonne = case
        image = self.images[self.cadrage.grille.etage(case)]
        gauche, droite = volet.colonnes.bord(colonne), volet.colonnes.bord(colonne + 1)
        haut, bas = volet.lignes.bord(ligne), volet.lignes.bord(ligne + 1)
        if self.quadrille:
            self.toile.retoucher(image, (gauche, haut, droite, bas), Charte.quadriller(couleur))
            droite -= 1
            bas -= 1
        self.toile.retoucher(image, (gauche, haut, droite, bas), couleur)

    def refaire_les_images(self) -> None:
        self.toile.effacer(list(self.images.values()))
        for etage, volet in self.cadrage.volets.items():
            colonnes, lignes = volet
            self.images[etage] = self.toile.image(
                colonnes.origine,
                lignes.origine,
                colonnes.longueur,
                lignes.longueur,
                self.mettre_a_l_echelle(volet),
            )

    def mettre_a_l_echelle(self, volet: Volet) -> bytes:
        """Les pixels d'un volet. Pour aller vite, on copie une colonne entière à la fois."""
        echantillon = volet.lignes.echantillon()
        lignes = sorted(set(echantillon))
        etroite = 3 * self.cadrage.grille.nb_colonnes  # les octets d'une ligne, avant et après
        large = 3 * volet.colonnes.longueur
        origine = b"".join(self.pixels[n * etroite : (n + 1) * etroite] for n in lignes)
        ternie = origine.translate(VERS_LE_QUADRILLAGE) if self.quadrille else origine
        etirees = bytearray(large * len(lignes))
        bords = self.derniers_pixels(volet.colonnes)
        for x, colonne in enumerate(volet.colonnes.echantillon()):
            modele = ternie if x in bords else origine
            for canal in range(3):
                etirees[3 * x + canal :: large] = modele[3 * colonne + canal :: etroite]
        bandes = {n: etirees[rang * large : (rang + 1) * large] for rang, n in enumerate(lignes)}
        rangees = [bandes[ligne] for ligne in echantillon]
        for y in self.derniers_pixels(volet.lignes):
            rangees[y] = rangees[y].translate(VERS_LE_QUADRILLAGE)
            for x in bords:  # un croisement n'est terni qu'une fois
                rangees[y][3 * x : 3 * x + 3] = bandes[echantillon[y]][3 * x : 3 * x + 3]
        return b"".join(rangees)

    def derniers_pixels(self, axe: Axe) -> set[int]:
        """Ceux par où passe le quadrillage."""
        if not self.quadrille:
            return set()
        return {axe.bord(numero + 1) - 1 for numero in axe.numeros}


SOLS_DANS_LA_BRUME = dict.fromkeys(Charte.SOLS, Charte.BRUME)


# --- Le dessin du marcheur ------------------------------------------------------------------------


def epaisseur_de_la_route(cadrage: Cadrage) -> float:
    return max(0.26 * cadrage.taille, 3)


def est_en_chemin(dernier: Evenement | None, part_restante: float) -> bool:
    """Vrai si le marcheur est entre deux cases d'un même étage."""
    return (
        part_restante > 0
        and dernier is not None
        and dernier.est_un_pas
        and dernier.commande == "avancer"
    )


class Figurine:
    """Dessine le marcheur et ce qu'il regarde. Chaque méthode rend les numéros de ses éléments."""

    def __init__(self, toile: Toile, etat: Etat, cadrage: Cadrage, unite: float) -> None:
        self.toile = toile
        self.etat = etat
        self.cadrage = cadrage
        self.unite = unite

    def centre(self) -> Point:
        centre = self.cadrage.centre(self.etat.case)
        assert centre, "la scène ne dessine le marcheur que s'il est dans le cadre"
        return centre

    def taille(self) -> float:
        return max(self.cadrage.taille, 24 * self.unite)

    def marcheur(self, part_restante: float) -> Iterator[int]:
        """« part_restante » est ce qui n'est pas encore joué de la dernière action."""
        dernier = self.etat.dernier
        commande = dernier.commande if dernier else ""
        centre = self.centre()
        taille = self.taille()
        quarts: float = QUARTS_DE_TOUR[self.etat.cap]
        if est_en_chemin(dernier, part_restante):
            if self.cadrage.detaille:
                centre = decaler(centre, self.etat.cap, -part_restante * self.cadrage.taille)
                yield self.bout_de_route(centre)
        elif dernier and dernier.est_un_choc:
            if commande == "avancer":
                rebond = 0.25 * self.cadrage.taille * math.sin(math.pi * part_restante)
                centre = decaler(centre, self.etat.cap, rebond)
        elif commande == "tourner_gauche":
            quarts += part_restante
        elif commande == "tourner_droite":
            quarts -= part_restante
        elif commande in ("monter", "descendre"):
            taille *= 1 - 0.8 * part_restante
        pointe = placer(FORME_DU_MARCHEUR, centre, taille, quarts)
        yield self.toile.forme(pointe, Charte.BLANC, Charte.BLANC, taille / 7)
        yield self.toile.forme(pointe, Charte.ORANGE, Charte.BRUN, taille / 20)
        if self.etat.a_une_cle:
            yield from self.cle_en_main(centre, taille)

    def cle_en_main(self, marcheur: Point, taille: float) -> Iterator[int]:
        """Dans un médaillon : on ne la prend pas pour une clé à terre."""
        rayon = max(0.27 * taille, 11 * self.unite)
        centre = marcheur[0] + 1.2 * rayon, marcheur[1] - 1.4 * rayon
        yield self.toile.forme(disque(centre, rayon), Charte.BLANC, Charte.BRUN, taille / 30)
        yield from dessiner_une_cle(self.toile, centre, 1.8 * rayon)

    def bout_de_route(self, marcheur: Point) -> int:
        """Pendant un pas, la route s'allonge derrière le marcheur, ou raccourcit devant lui."""
        etat = self.etat
        attache = self.centre()
        if etat.route[etat.case] == etat.cap:
            attache = decaler(attache, OPPOSE[etat.cap], self.cadrage.taille)
        epaisseur = epaisseur_de_la_route(self.cadrage)
        return self.toile.trait((*attache, *marcheur), Charte.BLEU, epaisseur)

    def choc(self, evenement: Evenement) -> Iterator[int]:
        """Barre d'une croix le mur heurté, ou encadre la case qui n'a pas d'ascenseur."""
        taille = max(self.cadrage.taille, 14)
        if evenement.commande != "avancer":
            yield self.cadre(self.centre(), taille, Charte.ROUGE)
            return
        mur = decaler(self.centre(), evenement.cap, taille)
        yield self.toile.forme(
            carre(mur, 0.48 * taille), Charte.ROUGE_VIF, Charte.BLANC, taille / 20
        )
        for quarts in (-0.5, 0.5):
            barre = placer((-0.3, 0, 0.3, 0), mur, taille, quarts)
            yield self.toile.trait(barre, Charte.BLANC, taille / 8)

    def reponse(self, question: Evenement) -> Iterator[int]:
        """Encadre la case qu'un capteur a regardée, et écrit sa réponse à côté."""
        taille = max(self.cadrage.taille, 14)
        regardee = self.centre()
        cote = NORD
        if question.regarde_a_cote:
            regardee = decaler(regardee, question.direction, taille)
            if question.direction == SUD:
                cote = SUD  # sinon, la bulle cacherait le marcheur
        yield self.cadre(regardee, taille, Charte.ORANGE)
        place = decaler(regardee, cote, taille / 2 + 15 * self.unite)
        yield from self.bulle(repr(question.reponse), place)

    def cadre(self, centre: Point, taille: float, couleur: str) -> int:
        return self.toile.forme(carre(centre, 0.46 * taille), "", couleur, max(2, taille / 12))

    def bulle(self, texte: str, centre: Point) -> Iterator[int]:
        style = Style(15 * self.unite, gras=True)
        demi_largeur = self.toile.mesurer(texte, style) / 2 + 7 * self.unite
        demi_hauteur = 12 * self.unite
        x = max(demi_largeur, min(centre[0], self.cadrage.largeur - demi_largeur))
        y = max(demi_hauteur, min(centre[1], self.cadrage.hauteur - demi_hauteur))
        contour = arrondi(
            x - demi_largeur, y - demi_hauteur, x + demi_largeur, y + demi_hauteur, demi_hauteur / 2
        )
        yield self.toile.forme(contour, Charte.JAUNE_PALE, Charte.BRUN, 1)
        yield self.toile.texte(x, y, texte, style)


# --- Les marques que les variables et les étiquettes laissent dans une case -----------------------

ENCRES_DES_CALQUES = {
    ANNEAU: (Charte.VIOLET, Charte.FRAMBOISE, Charte.CANARD),
    RANGS: (Charte.BRIQUE, Charte.FRAMBOISE, Charte.CANARD),
    POINTS: (Charte.CANARD, Charte.FRAMBOISE, Charte.VIOLET),
    VALEURS: (Charte.ENCRE, Charte.FRAMBOISE, Charte.CANARD),
    PARENTS: (Charte.ARDOISE, Charte.FRAMBOISE, Charte.CANARD),
}
CORPS_LISIBLE = 7  # en dessous, en pixels, un nombre devient une teinte et un texte un point
NUANCES = 12
CASE_NUMEROTEE = 16  # en dessous, une liste n'a que ses deux bouts de numérotés
RANGS_NUMEROTES = 150
POINTE_DE_PARENT = (0.15, 0, -0.11, 0.14, -0.11, -0.14)


class Marque(NamedTuple):
    genre: str
    encre: str
    detail: Any = None  # le texte d'une valeur, ou la case d'un parent
    part: float | None = None  # pour un nombre, sa place de 0 (le plus petit) à 1


class Calques:
    """Les calques des variables choisies. Celui d'une valeur inchangée n'est pas recalculé."""

    def __init__(self, grille: Grille) -> None:
        self.grille = grille
        self.connus: dict[str, tuple[Any, Calque | None]] = {}
        self.sorties: dict[str, tuple[Any, str]] = {}

    def calque(self, nom: str, valeur: Any) -> Calque | None:
        if nom not in self.connus or self.connus[nom][0] is not valeur:
            self.connus[nom] = valeur, calquer(valeur, self.grille)
        return self.connus[nom][1]

    def sortie(self, etat: Etat, nom: str, valeur: Any) -> str:
        """PREMIER, DERNIER ou vide. Faute de retrait aux alentours, ce qu'on savait reste vrai."""
        ancienne, bout = self.sorties.get(nom, (None, ""))
        if ancienne is not valeur:
            bout = bout_de_sortie(etat, nom, valeur) or bout
            self.sorties[nom] = valeur, bout
        return "" if bout == AILLEURS else bout

    def choisis(self, etat: Etat, noms: Sequence[str]) -> dict[str, tuple[Calque, str]]:
        """Le calque et l'encre de chaque variable. Un relevé trop ancien n'est jamais dessiné."""
        releve = releve_de(etat) if noms else None
        variables = releve.variables() if releve and releve.rang == etat.rang else {}
        choisis: dict[str, tuple[Calque, str]] = {}
        for nom in noms:
            calque = self.calque(nom, variables[nom]) if nom in variables else None
            if calque is None:
                continue
            sortie = self.sortie(etat, nom, variables[nom]) if calque.bouts else ""
            if sortie:
                calque = calque._replace(prochaine=calque.bouts[0 if sortie == PREMIER else -1])
            encres = ENCRES_DES_CALQUES[calque.genre]
            pareils = sum(autre.genre == calque.genre for autre, _ in choisis.values())
            choisis[nom] = calque, encres[pareils % len(encres)]
        return choisis


def ecrire_une_valeur(valeur: Any) -> str:
    if isinstance(valeur, bool):
        return "V" if valeur else "F"
    if valeur == math.inf:
        return "∞"
    if isinstance(valeur, float):
        return f"{round(valeur, 2):.10g}"
    if isinstance(valeur, int) and abs(valeur) > 10**12:
        return "…"
    return str(valeur)[:20].strip()


def marques_de(calque: Calque, encre: str, avec_teintes: bool) -> dict[Case, Marque]:
    if calque.genre == PARENTS:
        return {case: Marque(PARENTS, encre, mere) for case, mere in calque.cases.items()}
    if calque.genre != VALEURS:
        return dict.fromkeys(calque.cases, Marque(calque.genre, encre))
    parts = parts_des_nombres(calque.cases) if avec_teintes else {}
    return {
        case: Marque(VALEURS, encre, ecrire_une_valeur(valeur), parts.get(case))
        for case, valeur in calque.cases.items()
    }


def parts_des_nombres(valeurs: dict[Case, Any]) -> dict[Case, float]:
    """La place de chaque nombre entre le plus petit et le plus grand, arrondie à une nuance."""
    nombres = {c: v for c, v in valeurs.items() if isinstance(v, (int, float)) and abs(v) < 1e12}
    minimum = min(nombres.values(), default=0)
    etendue = max(nombres.values(), default=0) - minimum or 1
    return {c: round(NUANCES * (v - minimum) / etendue) / NUANCES for c, v in nombres.items()}


def teinte_de(marque: Marque) -> str:
    """La couleur d'une marque, là où il n'y a de place que pour une couleur."""
    if marque.part is None:
        return marque.encre
    return melanger(Charte.JAUNE_PALE, Charte.FRAMBOISE, marque.part)


def corps_d_un_texte(texte: str, taille: float) -> float:
    """Le corps qui fait tenir ce texte dans une case."""
    return min(0.46 * taille, 1.25 * taille / max(1, len(texte)))


def dessiner_les_marques(
    toile: Toile,
    marques: Sequence[Marque],
    case: Case,
    centre: Point,
    taille: float,
    fond: str,
    a_un_symbole: bool,
) -> Iterator[int]:
    """Plusieurs valeurs d'une même case s'écrivent l'une sous l'autre."""
    textes = [marque for marque in marques if marque.genre == VALEURS and marque.detail]
    centre_pris = a_un_symbole or bool(textes)
    x, y = centre
    for rang, marque in enumerate(textes):
        ligne = x, y + 0.8 * taille * ((rang + 0.5) / len(textes) - 0.5)
        yield ecrire_dans_la_case(toile, marque, ligne, taille, len(textes), fond)
    for marque in marques:
        if marque.genre == RANGS:
            yield toile.forme(carre(centre, 0.44 * taille), "", marque.encre, max(2, taille / 15))
        elif marque.genre == POINTS and len(marques) == 1 and not centre_pris:
            yield toile.forme(disque(centre, max(2, 0.15 * taille)), marque.encre)
        elif marque.genre == POINTS:
            coin = x - 0.3 * taille, y + 0.3 * taille
            yield toile.forme(disque(coin, max(1.5, 0.09 * taille)), marque.encre)
        elif marque.genre == PARENTS and marque.detail != case:
            yield from flecher(toile, marque, case, centre, taille, centre_pris)


def ecrire_dans_la_case(
    toile: Toile, marque: Marque, centre: Point, taille: float, lignes: int, fond: str
) -> int:
    texte = marque.detail
    signes_lisibles = int(1.25 * taille / CORPS_LISIBLE)
    if len(texte) > signes_lisibles >= 4:
        texte = texte[: signes_lisibles - 1] + "…"
    corps = min(corps_d_un_texte(texte, taille), 0.72 * taille / lignes)
    if corps >= CORPS_LISIBLE:
        encre = Charte.BLANC if Charte.est_sombre(fond) else marque.encre
        return toile.texte(*centre, texte, Style(corps, encre, gras=True))
    if marque.part is None:
        return toile.forme(disque(centre, max(1, 0.12 * taille)), marque.encre)
    return toile.forme(carre(centre, 0.46 * taille, rondeur=0), teinte_de(marque))


def flecher(
    toile: Toile, marque: Marque, case: Case, centre: Point, taille: float, laisser_le_centre: bool
) -> Iterator[int]:
    """Une flèche d'une case vers sa mère : de flèche en flèche, on remonte à la racine."""
    quarts = math.atan2(marque.detail[0] - case[0], marque.detail[1] - case[1]) / (math.pi / 2)
    if laisser_le_centre:
        x, y = placer((0.38, 0), centre, taille, quarts)
        yield toile.forme(placer(POINTE_DE_PARENT, (x, y), 0.75 * taille, quarts), marque.encre)
    else:
        hampe = placer((-0.26, 0, 0.15, 0), centre, taille, quarts)
        x, y = placer((0.22, 0), centre, taille, quarts)
        yield toile.trait(hampe, marque.encre, max(1, taille / 14))
        yield toile.forme(placer(POINTE_DE_PARENT, (x, y), 1.2 * taille, quarts), marque.encre)


def dessiner_un_anneau(toile: Toile, centre: Point, taille: float, encre: str) -> int:
    return toile.forme(disque(centre, max(0.43 * taille, 8)), "", encre, max(3, taille / 13))


def encadrer_la_prochaine(toile: Toile, centre: Point, taille: float, encre: str) -> list[int]:
    """La case qui va sortir d'une pile ou d'une file a un cadre épais, doublé de jaune."""
    cadre = carre(centre, max(0.46 * taille, 7))
    epaisseur = max(6, taille / 4.5)
    return [
        toile.forme(cadre, "", encre, epaisseur),
        toile.forme(cadre, "", Charte.code("jaune"), epaisseur / 2),
    ]


def rangs_a_numeroter(calque: Calque, taille: float) -> list[tuple[Case, int]]:
    rangs = list(calque.cases.items())
    if len(rangs) > 2 and taille < CASE_NUMEROTEE:
        return [rangs[0], rangs[-1]]
    if len(rangs) > RANGS_NUMEROTES:
        return rangs[: RANGS_NUMEROTES // 2] + rangs[-RANGS_NUMEROTES // 2 :]
    return rangs


def dessiner_un_rang(
    toile: Toile, centre: Point, taille: float, rang: int, encre: str
) -> list[int]:
    """Une pastille numérotée, au coin d'une case."""
    rayon = max(7, min(0.24 * taille, 16))
    ecart = max(0.42 * taille, rayon)
    coin = centre[0] + ecart, centre[1] - ecart
    corps = rayon * min(1.35, 2.5 / len(str(rang)))
    pastille = toile.forme(disque(coin, rayon), encre)
    return [pastille, toile.texte(*coin, str(rang), Style(corps, Charte.BLANC, gras=True))]


# --- La surimpression : les variables choisies, par-dessus une scène ------------------------------


def est_le_meme_choix(un: tuple[Calque, str] | None, autre: tuple[Calque, str] | None) -> bool:
    """Le même calque, et pas seulement un calque égal : 1 et True ne s'écrivent pas pareil."""
    return (
        un is not None and autre is not None and un[0].cases is autre[0].cases and un[1] == autre[1]
    )


class Surimpression:
    """Sait quelles marques porte chaque case, et lesquelles viennent de changer."""

    def __init__(self, etat: Etat, cadrage: Cadrage) -> None:
        self.etat = etat
        self.cadrage = cadrage
        self.calques = Calques(etat.grille)
        self.choisis: dict[str, tuple[Calque, str]] = {}
        self.marques: dict[str, dict[Case, Marque]] = {}  # celles de chaque variable

    def mettre_a_jour(self, noms: Sequence[str]) -> set[Case]:
        """Rend les cases à redessiner."""
        choisis = self.calques.choisis(self.etat, noms)
        trop_petit = corps_d_un_texte("000", self.cadrage.taille) < CORPS_LISIBLE
        changees: set[Case] = set()
        for nom in {**self.choisis, **choisis}:
            if not est_le_meme_choix(choisis.get(nom), self.choisis.get(nom)):
                anciennes = self.marques.get(nom, {})
                nouvelles = {}
                if nom in choisis and choisis[nom][0].genre != ANNEAU:
                    nouvelles = marques_de(*choisis[nom], avec_teintes=trop_petit)
                changees.update(case for case, _ in anciennes.items() ^ nouvelles.items())
                self.marques[nom] = nouvelles
        self.choisis = choisis
        return changees

    def marques_de_la_case(self, case: Case) -> list[Marque]:
        if not self.choisis:
            return []
        return [self.marques[nom][case] for nom in self.choisis if case in self.marques[nom]]

    def dessiner_le_dessus(self, toile: Toile) -> Iterator[int]:
        """Les anneaux et les numéros débordent de leur case : ils passent après tout le reste."""
        taille = self.cadrage.taille
        for calque, encre in self.choisis.values():
            if calque.genre not in (ANNEAU, RANGS):
                continue
            centre = calque.prochaine and self.cadrage.centre(calque.prochaine)
            if centre:
                yield from encadrer_la_prochaine(toile, centre, taille, encre)
            for case, rang in rangs_a_numeroter(calque, taille):
                centre = self.cadrage.centre(case)
                if centre and calque.genre == ANNEAU:
                    yield dessiner_un_anneau(toile, centre, taille, encre)
                elif centre:
                    yield from dessiner_un_rang(toile, centre, taille, rang, encre)


# --- La scène -------------------------------------------------------------------------------------

ARRIVEES_REPEREES = 20


class DessinDeCase(NamedTuple):
    """Ce qui est dessiné dans une case."""

    route: list[str]  # les côtés que traverse la route
    quittes: list[str]  # les autres côtés franchis
    marques: list[Marque]
    fond: str  # il décide de l'encre des marques
    objets: Objets | None
    ouverture: float  # celle d'une porte, de 0 à 1


class Scene:
    """Dessine un état sur une toile, puis seulement ce qui a changé depuis la dernière fois."""

    # Une scène dérivée, comme celle du papier, peut imposer ses étages et borner ses cases.
    etages: Sequence[int] = ()
    case_max: float = CASE_MAX

    def __init__(
        self,
        toile: Toile,
        etat: Etat,
        place: tuple[int, int],
        unite: float = 1,
        proche: bool = False,
        brouillard: bool = False,
    ) -> None:
        self.toile = toile
        self.etat = etat
        self.grille = etat.grille
        self.place = place
        self.unite = unite
        self.proche = proche
        self.brouillard = Brouillard(etat.journal) if brouillard else None
        self.cadrer()

    def cadrer(self) -> None:
        """Choisit ce que l'on voit, et repart d'une toile vide."""
        etat = self.etat
        self.cadrage = Cadrage(
            self.grille,
            self.foyer(),
            self.place,
            self.unite,
            self.proche,
            self.etages,
            self.case_max,
        )
        sols = SOLS_DANS_LA_BRUME if self.brouillard else Charte.SOLS
        self.sol = Sol(self.toile, self.cadrage, sols)
        self.figurine = Figurine(self.toile, etat, self.cadrage, self.unite)
        self.surimpression = Surimpression(etat, self.cadrage)
        self.aspects: dict[Case, object] = {}
        self.dessins: dict[Case, DessinDeCase] = {}
        self.numeros: dict[Case, list[int]] = {}
        self.traits: dict[tuple[Any, ...], list[float]] = {}  # les points déjà calculés
        self.mobiles: list[int] = []  # ce qui est redessiné à chaque image, par-dessus le reste
        self.retouches_vues = len(etat.retouches)
        self.a_redessiner = {*etat.foulees, *etat.couleurs, *etat.etiquettes}
        self.a_redessiner.update(etat.cailloux, etat.cles, self.grille.cases_de(PORTE))
        self.ouverture = 0.0  # celle des portes
        if self.brouillard:
            self.a_redessiner.update(self.brouillard.connues)
        if self.cadrage.detaille:
            self.a_redessiner.update(self.cadrage.chercher(f"[^{MUR}{LIBRE}]"))
        self.bornes: list[Case] = []  # le départ et les arrivées, s'ils sont durs à voir
        if self.cadrage.taille < 15 * self.unite or not self.cadrage.detaille:
            arrivees = islice(self.cadrage.chercher(ARRIVEE), ARRIVEES_REPEREES)
            self.bornes = [self.grille.depart, *arrivees]
        self.toile.effacer()
        for etage, volet in self.cadrage.volets.items():
            self.numeroter(etage, volet)

    def foyer(self) -> Case:
        """La case à garder en vue."""
        return self.etat.foyer

    def changer_de_grille(self, etat: Etat, changees: Iterable[Case]) -> None:
        """Pour une scène sans parcours : le labyrinthe n'a changé que dans ces cases."""
        self.etat = etat
        self.grille = etat.grille
        self.cadrage.grille = etat.grille
        for case in changees:
            self.dessins.pop(case, None)
            self.a_redessiner.add(case)

    def numeroter(self, etage: int, volet: Volet) -> None:
        """Écrit le titre d'un étage, et les numéros de ses lignes et de ses colonnes."""
        colonnes, lignes = volet
        unite = self.unite
        if self.grille.nb_etages > 1:
            titre = Style(15 * unite, gras=True)
            y = lignes.origine - 31 * unite
            self.toile.texte(colonnes.origine, y, f"Étage {etage}", titre, "w")
        if not self.cadrage.detaille or lignes.numeros[-1] >= 1000:
            return
        chiffres = len(str(max(colonnes.numeros[-1], lignes.numeros[-1])))
        tous_tiennent = self.cadrage.taille >= max(14, 10.5 * chiffres) * unite
        style = Style(12 * unite, Charte.GRIS)
        for colonne in colonnes.numeros:
            if tous_tiennent or colonne % 5 == 0:
                y = lignes.origine - 10 * unite
                self.toile.texte(colonnes.milieu(colonne), y, str(colonne), style)
        for ligne in lignes.numeros:
            if tous_tiennent or ligne % 5 == 0:
                x = colonnes.origine - 4 * unite
                self.toile.texte(x, lignes.milieu(ligne), str(ligne), style, "e")

    def hauteur_utile(self) -> int:
        return self.cadrage.hauteur_utile()

    def dessiner(
        self, part_restante: float = 0, en_pause: bool = False, variables: Sequence[str] = ()
    ) -> None:
        """Met la toile à jour, avec les variables qui portent ces noms.

        « part_restante » est ce qui n'est pas encore joué de la dernière action.
        """
        part_restante = max(0, part_restante)
        if self.etat.lignes:  # le dernier appel est passé : ni mouvement, ni réponse à montrer
            part_restante, en_pause = 0, False
        self.dessiner_sans_le_marcheur(part_restante, variables)
        self.mobiles += self.marcheur(part_restante, en_pause)

    def dessiner_sans_le_marcheur(
        self, part_restante: float = 0, variables: Sequence[str] = ()
    ) -> None:
        if not self.cadrage.convient(self.foyer()):
            self.cadrer()
        self.ouvrir_les_portes(part_restante)
        cases = self.cases_changees() | self.surimpression.mettre_a_jour(variables)
        cotes_caches = self.cotes_du_pas_en_cours(part_restante)
        self.a_redessiner.update(cotes_caches)  # il faudra les montrer à l'image suivante
        self.sol.peindre({case: self.couleur_du_sol(case) for case in cases})
        if self.cadrage.detaille:
            for case in sorted(cases.union(cotes_caches)):
                self.dessiner_case(case, cotes_caches.get(case))
        self.toile.effacer(self.mobiles)
        self.mobiles = [*self.reperes(), *self.surimpression.dessiner_le_dessus(self.toile)]

    def ouvrir_les_portes(self, part_restante: float) -> None:
        """Elles pivotent toutes pendant que le marcheur ramasse sa première clé."""
        etat = self.etat
        if not etat.a_une_cle:
            return
        dernier = etat.dernier
        prend_une_cle = dernier and dernier.commande == "ramasser" and dernier.texte == CLE
        est_la_premiere = len(self.grille.cases_de(CLE)) - len(etat.cles) == 1
        ouverture = 1 - part_restante if prend_une_cle and est_la_premiere else 1
        if ouverture != self.ouverture:
            self.ouverture = ouverture
            self.a_redessiner.update(self.grille.cases_de(PORTE))

    def marcheur(self, part_restante: float, en_pause: bool) -> Iterator[int]:
        """Tant qu'il n'a pas bougé, il s'efface devant ce qui est écrit dans sa case."""
        etat = self.etat
        dernier = etat.dernier
        centre = self.cadrage.centre(etat.case)
        if centre is None:
            return
        if etat.a_bouge or not self.porte_un_texte(self.marques(etat.case)):
            yield from self.figurine.marcheur(part_restante)
        objets = etat.objets(etat.case)
        if objets:  # par-dessus le marcheur, qui les cacherait
            taille = self.figurine.taille()
            yield from dessiner_les_objets(self.toile, objets, centre, taille, dans_les_coins=True)
        if dernier and dernier.est_un_choc:
            yield from self.figurine.choc(dernier)
        elif dernier and dernier.est_une_question and en_pause:
            yield from self.figurine.reponse(dernier)

    def marques(self, case: Case) -> list[Marque]:
        """Celles des variables, puis l'étiquette si elle ne dit pas la même chose."""
        marques = self.surimpression.marques_de_la_case(case)
        etiquette = self.etat.etiquettes.get(case)
        if etiquette and not any(marque.detail == etiquette for marque in marques):
            marques.append(Marque(VALEURS, Charte.ENCRE, etiquette))
        return marques

    def porte_un_texte(self, marques: list[Marque]) -> bool:
        return any(
            marque.genre == VALEURS
            and marque.detail
            and corps_d_un_texte(marque.detail, self.cadrage.taille) >= CORPS_LISIBLE
            for marque in marques
        )

    def cases_changees(self) -> set[Case]:
        cases = self.a_redessiner
        retouchees = set(self.etat.retouches[self.retouches_vues :])
        if self.cadrage.detaille:  # sinon, repeindre une case coûte moins que de l'examiner
            retouchees = set(filter(self.a_change, retouchees))
        cases.update(retouchees)
        if self.brouillard:
            decouvertes = self.brouillard.lever(self.etat.rang)
            for case in decouvertes:
                self.dessins.pop(case, None)  # son symbole apparaît
            cases.update(decouvertes)
        self.retouches_vues = len(self.etat.retouches)
        self.a_redessiner = set()
        return cases

    def a_change(self, case: Case) -> bool:
        """Un marcheur qui tourne en rond repasse sur bien des cases sans rien y changer."""
        ancien = self.aspects.get(case)
        nouveau = self.aspects[case] = self.etat.aspect(case)
        return nouveau != ancien

    def cotes_du_pas_en_cours(self, part_restante: float) -> dict[Case, str]:
        """La trace d'un pas ne doit pas devancer le marcheur : on la cache des deux côtés."""
        etat = self.etat
        if not est_en_chemin(etat.dernier, part_restante):
            return {}
        retour = OPPOSE[etat.cap]
        return {etat.case: retour, self.grille.voisine(etat.case, retour): etat.cap}

    def est_connue(self, case: Case) -> bool:
        return self.brouillard is None or case in self.brouillard.connues

    def couleur_du_sol(self, case: Case) -> str:
        """Quand les cases sont trop petites pour un trait, tout devient une couleur de fond."""
        etat = self.etat
        if not self.cadrage.detaille:
            if case in etat.foulees:
                return Charte.BLEU if case in etat.route else Charte.GRIS_CLAIR
            marques = self.surimpression.marques_de_la_case(case)
            if marques:
                return teinte_de(marques[-1])
        if case in etat.couleurs:
            return Charte.code(etat.couleurs[case])
        return self.couleur_de_la_case(case) if self.est_connue(case) else Charte.BRUME

    def couleur_de_la_case(self, case: Case) -> str:
        """Sans trace ni marque. Un objet trop petit pour être dessiné lui donne la sienne."""
        symbole = self.grille.symbole(case)
        if not self.cadrage.detaille:
            if case in self.etat.cles:
                return Charte.OR
            if case in self.etat.cailloux:
                return Charte.BRUME
            if symbole == PORTE and not self.etat.a_une_cle:
                return Charte.BRIQUE
        return Charte.SOLS[symbole]

    def fond_des_marques(self, case: Case) -> str:
        """Même coloriés, le départ et les arrivées gardent leur couleur."""
        symbole = self.grille.symbole(case)
        return Charte.SOLS[symbole] if symbole in (DEPART, ARRIVEE) else self.couleur_du_sol(case)

    def dessiner_case(self, case: Case, cote_cache: str | None) -> None:
        route, quittes = self.etat.trace(case)
        if cote_cache:
            route = [cote for cote in route if cote != cote_cache]
            quittes = [cote for cote in quittes if cote != cote_cache]
        marques = self.marques(case)
        fond = self.fond_des_marques(case) if marques else ""
        symbole = self.grille.symbole(case)
        est_sous_le_marcheur = self.etat.rang and case == self.etat.case
        objets = None if est_sous_le_marcheur else self.etat.objets(case)
        ouverture = self.ouverture if symbole == PORTE else 0
        dessin = DessinDeCase(route, quittes, marques, fond, objets, ouverture)
        if self.dessins.get(case) == dessin:
            return
        centre = self.cadrage.centre(case)
        if centre is None:
            return
        if self.numeros.get(case):
            self.toile.effacer(self.numeros[case])
        epaisseur = epaisseur_de_la_route(self.cadrage)
        numeros = []
        if quittes:
            numeros.append(self.relier(centre, quittes, Charte.GRIS_CLAIR, 0.4 * epaisseur))
        if route:
            numeros.append(self.relier(centre, route, Charte.BLEU, epaisseur))
        taille = self.cadrage.taille
        a_un_symbole = symbole not in (LIBRE, CAILLOU, CLE)
        a_un_texte = bool(marques) and self.porte_un_texte(marques)
        if a_un_texte:  # il prend la place du symbole
            if symbole in (DEPART, ARRIVEE):
                numeros.append(self.toile.forme(carre(centre, taille / 2, rondeur=0), fond))
            elif route or quittes:
                numeros.append(self.toile.forme(disque(centre, 0.36 * taille), fond))
            if symbole == PORTE and self.est_connue(case):
                coin = centre[0] - 0.32 * taille, centre[1] - 0.3 * taille
                numeros += dessiner_une_porte(self.toile, coin, 0.38 * taille, ouverture)
        elif symbole == PORTE and self.est_connue(case):
            numeros += dessiner_une_porte(self.toile, centre, taille, ouverture)
        elif a_un_symbole and self.est_connue(case):
            numeros += dessiner_symbole(self.toile, self.grille, case, centre, taille)
        if objets and self.est_connue(case):
            centre_pris = a_un_symbole or a_un_texte
            numeros += dessiner_les_objets(self.toile, objets, centre, taille, centre_pris)
        if marques:
            numeros += dessiner_les_marques(
                self.toile, marques, case, centre, taille, fond, a_un_symbole or bool(objets)
            )
        self.dessins[case] = dessin
        self.numeros[case] = numeros

    def relier(self, centre: Point, cotes: list[str], couleur: str, epaisseur: float) -> int:
        """Un trait du centre d'une case à chacun de ces côtés."""
        cle = (centre, *cotes)
        if cle not in self.traits:
            self.traits[cle] = []
            for cote in cotes:
                self.traits[cle] += centre + decaler(centre, cote, self.cadrage.taille / 2)
        return self.toile.trait(self.traits[cle], couleur, epaisseur)

    def reperes(self) -> Iterator[int]:
        """Sur de petites cases, le départ et les arrivées sont entourés, ou même grossis."""
        for case in self.bornes:
            centre = self.cadrage.centre(case)
            if centre is None or not self.est_connue(case):
                continue
            if self.cadrage.detaille:
                encre = Charte.BLEU if case == self.grille.depart else Charte.VERT_VIF
                yield self.toile.forme(disque(centre, 15 * self.unite), "", encre, 3 * self.unite)
            else:
                yield from dessiner_symbole(self.toile, self.grille, case, centre, 18 * self.unite)


# --- Les pistes d'une course : une scène par concurrent -------------------------------------------

HAUTEUR_D_UN_DOSSARD = 86  # en unités : le nom d'un concurrent, ses compteurs, sa ligne


class Decoupe(Toile):
    """Une partie d'une toile, avec sa propre origine. Elle n'efface que ses éléments."""

    def __init__(self, toile: Toile, gauche: int, haut: int) -> None:
        self.toile = toile
        self.gauche = gauche
        self.haut = haut
        self.numeros: set[int] = set()

    def deplacer(self, points: Sequence[float]) -> list[float]:
        origine = self.gauche, self.haut
        return [valeur + origine[rang % 2] for rang, valeur in enumerate(points)]

    def retenir(self, numero: int) -> int:
        self.numeros.add(numero)
        return numero

    def trait(self, points: Sequence[float], couleur: str, epaisseur: float) -> int:
        return self.retenir(self.toile.trait(self.deplacer(points), couleur, epaisseur))

    def forme(self, points: Sequence[float], fond: str, bord: str = "", trait: float = 0) -> int:
        return self.retenir(self.toile.forme(self.deplacer(points), fond, bord, trait))

    def texte(self, x: float, y: float, texte: str, style: Style, ancre: str = "center") -> int:
        return self.retenir(self.toile.texte(x + self.gauche, y + self.haut, texte, style, ancre))

    def image(self, x: int, y: int, largeur: int, hauteur: int, pixels: bytes) -> int:
        numero = self.toile.image(x + self.gauche, y + self.haut, largeur, hauteur, pixels)
        return self.retenir(numero)

    def retoucher(self, image: int, zone: tuple[int, int, int, int], couleur: str) -> None:
        self.toile.retoucher(image, zone, couleur)

    def effacer(self, numeros: Sequence[int] | None = None) -> None:
        numeros = list(self.numeros) if numeros is None else numeros
        self.toile.effacer(numeros)
        self.numeros.difference_update(numeros)

    def mesurer(self, texte: str, style: Style) -> float:
        return self.toile.mesurer(texte, style)


class Piste:
    """Un concurrent : son dossard, et sa scène en dessous."""

    def __init__(self, concurrent: Concurrent, dossard: Decoupe, scene: Scene) -> None:
        self.concurrent = concurrent
        self.dossard = dossard
        self.scene = scene
        self.ecrit: object = None
        self.programmes: dict[str, list[str]] = {}  # les lignes de chaque fichier déjà lu

    def dessiner(
        self, course: Etat, part_restante: float, variables: Sequence[str], suivie: bool
    ) -> None:
        etat = self.scene.etat
        a_fini = course.rang >= self.concurrent.duree
        etat.rejouer(*self.concurrent.instant_a(*course.instant))
        self.scene.dessiner(0 if a_fini else part_restante, False, variables)
        if self.ecrit != (etat.instant, a_fini, suivie):
            self.ecrit = etat.instant, a_fini, suivie
            self.ecrire_le_dossard(a_fini, suivie)
            if etat.instant > (0, 0):
                self.ecrire_la_ligne(etat.lieu, a_fini)

    def ecrire_la_ligne(self, lieu: Lieu, a_fini: bool) -> None:
        """Celle que sa fonction vient d'exécuter, si l'on peut la lire."""
        if lieu.fichier not in self.programmes:
            self.programmes[lieu.fichier] = lieu.programme()
        code = "".join(self.programmes[lieu.fichier][lieu.ligne - 1 : lieu.ligne]).strip()
        if not code:
            return
        toile, unite, largeur = self.dossard, self.scene.unite, self.scene.place[0]
        fond = Charte.ROUGE_PALE if self.concurrent.erreur else Charte.GRIS_PALE
        demi = min(largeur / 2 - 8 * unite, 220 * unite)
        gauche, droite = largeur / 2 - demi, largeur / 2 + demi
        cartouche = arrondi(gauche, 61 * unite, droite, 85 * unite, 5 * unite)
        toile.forme(cartouche, fond if a_fini else Charte.JAUNE_PALE)
        style = Style(15 * unite)
        texte = toile.abreger(f"{lieu.ligne}   {code}", style, 2 * demi - 16 * unite)
        toile.texte(gauche + 8 * unite, 73 * unite, texte, style, "w")

    def ecrire_le_dossard(self, a_fini: bool, suivie: bool) -> None:
        toile = self.dossard
        etat = self.scene.etat
        unite = self.scene.unite
        milieu = self.scene.place[0] / 2
        place = self.scene.place[0] - 16 * unite
        titre = self.concurrent.nom
        encre = Charte.ENCRE
        if a_fini and self.concurrent.erreur:
            titre += " : erreur"
            encre = Charte.ROUGE
        elif etat.est_sorti:
            titre += " : sortie atteinte"
            encre = Charte.VERT
        elif a_fini:
            titre += " : terminé"
        toile.effacer()
        style = Style(19 * unite, encre, gras=True)
        titre = toile.abreger(titre, style, place)
        toile.texte(milieu, 22 * unite, titre, style)
        if suivie:
            demi = toile.mesurer(titre, style) / 2
            toile.trait((milieu - demi, 35 * unite, milieu + demi, 35 * unite), Charte.BLEU, 2)
        style = Style(16 * unite, Charte.GRIS)
        toile.texte(
            milieu, 48 * unite, toile.abreger(" · ".join(etat.mesures()), style, place), style
        )


def ranger_les_pistes(
    journal: Journal, place: tuple[int, int], unite: float
) -> tuple[int, Cadrage]:
    """Le nombre de pistes par rangée qui donne les plus grandes cases, et le cadrage de chacune."""
    nombre = len(journal.parcours_montres())
    dossard = round(HAUTEUR_D_UN_DOSSARD * unite)
    cadrages = {}
    for par_rangee in range(nombre, 0, -1):
        rangees = math.ceil(nombre / par_rangee)
        piste = place[0] // par_rangee, max(40, place[1] // rangees - dossard)
        cadrages[par_rangee] = Cadrage(journal.grille, journal.grille.depart, piste, unite, False)
    return max(cadrages.items(), key=lambda choix: choix[1].taille)


class Pistes:
    """Se dessine comme une Scene, à partir de l'état d'une course."""

    def __init__(
        self,
        toile: Toile,
        etat: Etat,
        place: tuple[int, int],
        unite: float,
        proche: bool,
        brouillard: bool,
    ) -> None:
        assert isinstance(etat.journal, JournalDeCourse)
        concurrents = etat.journal.concurrents
        self.etat = etat
        self.suivie: int | None = None  # la piste dont on montre le programme
        self.pistes: list[Piste] = []
        dossard = round(HAUTEUR_D_UN_DOSSARD * unite)
        par_rangee, cadrage = ranger_les_pistes(etat.journal, place, unite)
        piste = cadrage.largeur, cadrage.hauteur if proche else cadrage.hauteur_utile()
        self.hauteur = math.ceil(len(concurrents) / par_rangee) * (dossard + piste[1])
        toile.effacer()
        for rang, concurrent in enumerate(concurrents):
            rangee, colonne = divmod(rang, par_rangee)
            x = colonne * piste[0]
            y = (place[1] - self.hauteur) // 2 + rangee * (dossard + piste[1])
            decoupe = Decoupe(toile, x, y + dossard)
            scene = Scene(decoupe, Etat(concurrent.journal), piste, unite, proche, brouillard)
            self.pistes.append(Piste(concurrent, Decoupe(toile, x, y), scene))

    def dessiner(
        self, part_restante: float = 0, en_pause: bool = False, variables: Sequence[str] = ()
    ) -> None:
        dernier = self.etat.dernier
        if dernier is None or dernier.commande != "comparer" or self.etat.lignes:
            part_restante = 0
        for rang, piste in enumerate(self.pistes):
            piste.dessiner(self.etat, part_restante, variables, suivie=rang == self.suivie)

    def etats(self) -> list[Etat]:
        """Celui de chaque concurrent, au dernier dessin."""
        return [piste.scene.etat for piste in self.pistes]

    def hauteur_utile(self) -> int:
        return self.hauteur

    def piste_en(self, x: int, y: int) -> int:
        """Le rang de la piste qui est sous ce point."""
        rangs = [
            rang
            for rang, piste in enumerate(self.pistes)
            if piste.dossard.gauche <= x and piste.dossard.haut <= y
        ]
        return max(rangs, default=0)


def creer_scene(
    toile: Toile,
    etat: Etat,
    place: tuple[int, int],
    unite: float = 1,
    proche: bool = False,
    brouillard: bool = False,
) -> Scene | Pistes:
    """Ce qui dessine cet état, qu'il soit celui d'un marcheur ou d'une course."""
    genre = Pistes if isinstance(etat.journal, JournalDeCourse) else Scene
    return genre(toile, etat, place, unite, proche, brouillard)


# --- L'en-tête : le nom du labyrinthe, la ligne d'état, les compteurs ; et le bandeau -------------

HAUTEUR_DE_L_ENTETE = 56  # en unités
LONGUEUR_D_UN_MESSAGE = 400


def ecrire_compteurs(etat: Etat) -> str:
    if isinstance(etat.journal, JournalDeCourse):
        return ""  # chaque piste a les siens
    return "  ·  ".join(etat.mesures())


def ecrire_la_conclusion(etat: Etat) -> tuple[str, str]:
    """Un marcheur qui n'a pas encore bougé n'a pas échoué."""
    if etat.a_bouge:
        return etat.bilan(), (Charte.VERT if etat.est_sorti else Charte.ROUGE)
    if etat.retouches:
        return "Programme terminé", Charte.GRIS
    return "À vous : le marcheur attend vos commandes.", Charte.BLEU


def ecrire_statut(etat: Etat, en_pause: bool, est_un_echec: bool = False) -> tuple[str, str]:
    """Le texte de la ligne d'état, et sa couleur. Dans un contre-exemple, sortir ne suffit pas."""
    dernier = etat.dernier
    en_course = isinstance(etat.journal, JournalDeCourse)
    if etat.lignes and not en_course and not (dernier and dernier.commande == "fin"):
        return ("En pause  ·  " if en_pause else "") + f"ligne {etat.lieu.ligne}", Charte.GRIS
    if dernier is None:
        return ("En pause  ·  au départ" if en_pause else ""), Charte.GRIS
    if en_course and not dernier.erreur:
        return ("En pause" if en_pause else ""), Charte.GRIS
    if dernier.commande == "fin":
        return ("", Charte.GRIS) if est_un_echec and etat.est_sorti else ecrire_la_conclusion(etat)
    if dernier.est_un_choc:
        return "Passage impossible", Charte.ROUGE
    if dernier.erreur:
        return "Erreur dans le programme", Charte.ROUGE
    if en_pause and dernier.est_une_question:
        return f"En pause  ·  {dernier.appel()} a répondu {dernier.reponse!r}", Charte.GRIS
    if en_pause:
        return f"En pause  ·  {dernier.appel()}", Charte.GRIS
    if etat.est_sorti and not est_un_echec:
        return "Sortie atteinte !", Charte.VERT
    return "", Charte.GRIS


def ecrire_le_bandeau(journal: Journal, rang: int) -> tuple[str, str]:
    """L'erreur et les conseils à montrer sous le labyrinthe, et la couleur de leur fond."""
    erreur = journal[rang - 1].erreur if rang else ""
    conseils = [f"Attention : {c.texte}" for c in journal.conseils if c.rang <= rang]
    if erreur:
        messages = [re.sub("^ligne", "Ligne", erreur), *conseils[-1:]]
        fond = Charte.ROUGE_PALE
    else:
        messages = conseils[-3:]
        fond = Charte.JAUNE_PALE if conseils else Charte.PAPIER
    return "\n".join(message[:LONGUEUR_D_UN_MESSAGE] for message in messages), fond


def dessiner_entete(
    toile: Toile,
    etat: Etat,
    largeur: int,
    unite: float = 1,
    en_pause: bool = False,
    est_un_echec: bool = False,
) -> None:
    """Faute de place, la ligne d'état passe avant le nom, puis avant les compteurs."""
    marge = 20 * unite
    y = HAUTEUR_DE_L_ENTETE * unite / 2
    gras = Style(19 * unite, gras=True)
    nom = toile.abreger(etat.grille.nom or "Labyrinthe", gras, largeur / 4)
    compteurs = ecrire_compteurs(etat)
    statut, couleur = ecrire_statut(etat, en_pause, est_un_echec)
    style = Style(17 * unite, couleur, gras=couleur != Charte.GRIS)

    gauche = marge + toile.mesurer(nom, gras) + 26 * unite
    droite = largeur - 2 * marge - toile.mesurer(compteurs, gras)
    besoin = toile.mesurer(statut, style) if statut else 0
    if besoin > droite - gauche:
        nom = ""
        gauche = marge
    if besoin > droite - gauche:
        compteurs = ""
        droite = largeur - marge

    toile.effacer()
    toile.texte(marge, y, nom, gras, "w")
    if statut:
        toile.texte(gauche, y, toile.abreger(statut, style, droite - gauche), style, "w")
    toile.texte(largeur - marge, y, compteurs, gras, "e")


# --- Les fiches : ce que le panneau dit de chaque variable ----------------------------------------

ELEMENTS_PAR_BOUT = 12  # plus qu'il n'en tient dans la largeur du panneau
ATTRIBUTS_MONTRES = 8
ABSENTE = object()
APPELS_ENTRE_DEUX_ACTIONS = 50
TROP_DE_VALEURS = "Trop de valeurs : celles-ci sont anciennes."
SANS_LES_LIGNES = "Lignes non suivies (vitesse, ou débogueur)."


class Element(NamedTuple):
    """Une boîte dans la rangée d'une liste."""

    texte: str
    est_nouveau: bool


class Fiche(NamedTuple):
    nom: str
    resume: str
    a_change: bool = False
    est_dessinable: bool = False
    est_un_attribut: bool = False
    elements: tuple[Element, ...] = ()  # d'une longue liste, seulement les deux bouts
    taille: int = 0
    sortie: str = ""  # le bout de la rangée par où sort le prochain élément : PREMIER ou DERNIER


class Variables(NamedTuple):
    """Tout ce que dit le panneau, à un instant."""

    releve: Releve | None
    note: str  # ce qui manque, s'il manque quelque chose
    portees: dict[str, list[Fiche]]  # celles qui ont des variables
    encres: dict[str, str]  # celle de chaque variable dessinée
    sont_anciennes: bool = False


def resumer(valeur: Any, calque: Calque | None) -> str:
    if not isinstance(valeur, Contenant):
        return decrire(valeur)
    if valeur.genre == OBJET:
        return valeur.classe
    genre = calque.genre if calque and valeur.taille else ""
    if genre == ANNEAU:
        return decrire(valeur)
    if valeur.genre == CHAINE:
        return compter(valeur.taille, "maillon")
    if genre in (RANGS, POINTS):
        return compter(valeur.taille, "case")
    if valeur.genre == DICTIONNAIRE and calque and genre in (VALEURS, PARENTS):
        des_nombres = all(isinstance(v, (int, float)) for v in calque.cases.values())
        cibles = "nombres" if des_nombres else "valeurs"
        return f"{compter(valeur.taille, 'case')} → {'cases' if genre == PARENTS else cibles}"
    if genre == VALEURS:
        return f"{compter(valeur.taille, 'ligne')}, comme le labyrinthe"
    if not valeur.est_entier:
        return f"{decrire_la_taille(valeur)}, trop pour les suivre"
    if valeur.genre == SUITE:
        return decrire_la_taille(valeur)
    if valeur.taille > 3:
        return f"{decrire_la_taille(valeur)} : {decrire(valeur)}"
    return decrire(valeur)


def est_une_permutation(valeurs: list[Any], anciennes: list[Any]) -> bool:
    """Vrai si aucun élément n'est nouveau, mais que certains ont pu changer de place."""
    return len(valeurs) == len(anciennes) and set(map(id, valeurs)) <= set(map(id, anciennes))


def decrire_un_element(liste: Contenant, valeur: Any) -> str:
    """D'un maillon, on n'écrit que ce qu'il porte."""
    if liste.genre == CHAINE and isinstance(valeur, Contenant) and valeur.classe == liste.classe:
        if valeur.genre == OBJET:
            return ", ".join(decrire(v) for v in valeur.valeurs() if v is not None)
    return decrire(valeur)


def elements_d_une_liste(liste: Contenant, ancienne: Any) -> tuple[Element, ...]:
    valeurs = list(liste.valeurs())
    if len(valeurs) > 2 * ELEMENTS_PAR_BOUT:
        valeurs = valeurs[:ELEMENTS_PAR_BOUT] + valeurs[-ELEMENTS_PAR_BOUT:]
    textes = [decrire_un_element(liste, valeur) for valeur in valeurs]
    if not isinstance(ancienne, Contenant) or ancienne is liste:
        return tuple(Element(texte, False) for texte in textes)
    anciennes = list(ancienne.valeurs())
    if est_une_permutation(valeurs, anciennes):
        nouveaux = [valeur != avant for valeur, avant in zip(valeurs, anciennes)]
    else:
        nouveaux = [valeur not in anciennes for valeur in valeurs]
    return tuple(map(Element, textes, nouveaux))


def remplir_la_fiche(nom: str, valeur: Any, ancienne: Any, calque: Calque | None) -> Fiche:
    a_change = valeur is not ancienne and valeur != ancienne
    fiche = Fiche(nom, resumer(valeur, calque), a_change)
    est_une_liste = isinstance(valeur, Contenant) and valeur.genre in (SUITE, CHAINE)
    if est_une_liste and valeur.est_entier and not (calque and calque.genre in (ANNEAU, VALEURS)):
        return fiche._replace(elements=elements_d_une_liste(valeur, ancienne), taille=valeur.taille)
    return fiche


def fiches_d_une_variable(
    nom: str, valeur: Any, ancienne: Any, calque: Calque | None, sortie: str
) -> Iterator[Fiche]:
    """Celle de la variable puis, pour un objet, celles de ses attributs."""
    yield remplir_la_fiche(nom, valeur, ancienne, calque)._replace(sortie=sortie)
    if isinstance(valeur, Contenant) and valeur.genre == OBJET:
        etait_un_objet = isinstance(ancienne, Contenant) and ancienne.genre == OBJET
        anciens = dict(ancienne.paires()) if etait_un_objet else {}
        for attribut, contenu in islice(valeur.paires(), ATTRIBUTS_MONTRES):
            fiche = remplir_la_fiche(f".{attribut}", contenu, anciens.get(attribut, ABSENTE), None)
            if isinstance(contenu, Contenant) and contenu.genre == OBJET:
                fiche = fiche._replace(resume=decrire(contenu))
            sa_sortie = sortie if contenu is suite_de(valeur) else ""
            yield fiche._replace(est_un_attribut=True, sortie=sa_sortie)


def releve_de_comparaison(etat: Etat, par_ligne: bool) -> Releve | None:
    """Celui du cran précédent. D'une action à la suivante, on ne voit pas passer les capteurs."""
    if par_ligne:
        return next(islice(releves_depuis(etat, -1), 1, None), None)
    if etat.dernier and etat.dernier.est_une_action:
        for rang in range(etat.rang - 1, max(0, etat.rang - APPELS_ENTRE_DEUX_ACTIONS), -1):
            if etat.journal[rang - 1].est_une_action:
                return dernier_releve(etat.journal, rang)
    return dernier_releve(etat.journal, etat.rang - 1)


class Inventaire:
    """Remplit les fiches d'un parcours, instant après instant."""

    def __init__(self) -> None:
        self.calques: Calques | None = None
        self.dessinables: set[str] = set()  # une file qui se vide un instant garde sa case à cocher

    def lire(self, etat: Etat, dessinees: Sequence[str], par_ligne: bool = False) -> Variables:
        releve = releve_de(etat)
        if releve is None:
            return Variables(None, "", {}, {})
        if self.calques is None or self.calques.grille is not etat.grille:
            self.calques = Calques(etat.grille)
            self.dessinables = set()
        self.dessinables.update(dessinees)
        if releve.rang != etat.rang:
            note, precedent = TROP_DE_VALEURS, None
        else:
            est_suivi = etat.rang in etat.journal.lignes or etat.rang == len(etat.journal)
            note = SANS_LES_LIGNES if par_ligne and not est_suivi else ""
            precedent = releve_de_comparaison(etat, par_ligne)
        portees = self.fiches(etat, self.calques, releve, precedent or releve)
        encres = {nom: encre for nom, (_, encre) in self.calques.choisis(etat, dessinees).items()}
        return Variables(releve, note, portees, encres, releve.rang != etat.rang)

    def fiches(
        self, etat: Etat, calques: Calques, releve: Releve, precedent: Releve
    ) -> dict[str, list[Fiche]]:
        anciennes = {portee.nom: portee.variables for portee in precedent.portees}
        visibles = releve.variables()
        fiches: dict[str, list[Fiche]] = {}
        for portee in releve.portees:
            for nom, valeur in portee.variables.items():
                ancienne = anciennes.get(portee.nom, {}).get(nom, ABSENTE)
                est_visible = visibles[nom] is valeur  # sinon, une plus proche porte le même nom
                calque = calques.calque(nom, valeur)
                sortie = calques.sortie(etat, nom, valeur) if est_visible else ""
                fiche, *attributs = fiches_d_une_variable(nom, valeur, ancienne, calque, sortie)
                if calque:
                    self.dessinables.add(nom)
                se_coche = bool(calque) or (nom in self.dessinables and est_vide(valeur))
                fiche = fiche._replace(est_dessinable=est_visible and se_coche)
                fiches.setdefault(portee.nom, []).extend([fiche, *attributs])
        return fiches


def est_vide(valeur: Any) -> bool:
    """Vrai aussi pour une Pile dont aucun attribut ne contient rien."""
    if not isinstance(valeur, Contenant):
        return valeur is None or valeur == ()
    if valeur.genre == OBJET:
        return all(est_vide(v) or not isinstance(v, tuple) for v in valeur.valeurs())
    return not valeur.taille


# --- Le panneau des variables ---------------------------------------------------------------------

INVITATION = "Cochez une variable pour la dessiner."
LARGEUR_D_UNE_COLONNE = 13  # en corps de texte ; plus étroites, elles s'empilent
FLECHE_DE_SORTIE = (-1, 0, 0, -0.9, 0, -0.35, 1, -0.35, 1, 0.35, 0, 0.35, 0, 0.9)  # vers la gauche


class PanneauVariables:
    """Les variables d'un parcours ; pour une course, celles de chaque concurrent, de front."""

    def __init__(self, toile: Toile) -> None:
        self.toile = toile
        self.largeur = self.hauteur = 0
        self.corps = 16.0
        self.defilement = 0  # le nombre de fiches passées sous le titre
        self.colonnes: list[ColonneDeVariables] = []
        self.inventaires: dict[int, Inventaire] = {}  # celui de chaque colonne

    def variable_en(self, x: float, y: float) -> str:
        """Le nom de la variable que coche un clic en ce point."""
        touchees = [c for c in self.colonnes if c.toile.gauche <= x and c.toile.haut <= y]
        return touchees[-1].variable_en(y - touchees[-1].toile.haut) if touchees else ""

    def faire_defiler(self, crans: int) -> None:
        if crans < 0 or any(colonne.deborde for colonne in self.colonnes):
            self.defilement = max(0, self.defilement + crans)

    def etats_montres(self, etat: Etat) -> list[tuple[str, Etat]]:
        """Chacun sous son titre. On n'y lit que l'instant : il est inutile de les rejouer."""
        if not isinstance(etat.journal, JournalDeCourse):
            return [("", etat)]
        etats = []
        for concurrent in etat.journal.concurrents:
            sien = Etat(concurrent.journal)
            sien.rang, sien.lignes = concurrent.instant_a(*etat.instant)
            etats.append((concurrent.nom, sien))
        return etats

    def montrer(self, etat: Etat, dessinees: Sequence[str], par_ligne: bool = False) -> None:
        self.toile.effacer()
        etats = self.etats_montres(etat)
        de_front = self.largeur >= len(etats) * LARGEUR_D_UNE_COLONNE * self.corps
        de_front = de_front or self.largeur > 2 * self.hauteur
        largeur = self.largeur // len(etats) if de_front else self.largeur
        hauteur = self.hauteur if de_front else self.hauteur // len(etats)
        self.colonnes = []
        for rang, (titre, sien) in enumerate(etats):
            coin = (rang * largeur, 0) if de_front else (0, rang * hauteur)
            colonne = ColonneDeVariables(Decoupe(self.toile, *coin), largeur, hauteur, self.corps)
            inventaire = self.inventaires.setdefault(rang, Inventaire())
            colonne.montrer(titre, inventaire.lire(sien, dessinees, par_ligne), self.defilement)
            self.colonnes.append(colonne)
        self.defilement = max(colonne.defilement for colonne in self.colonnes)


class ColonneDeVariables:
    """Dessine la pile des appels, puis les variables. Les longueurs sont en corps de texte."""

    def __init__(self, toile: Decoupe, largeur: int, hauteur: int, corps: float) -> None:
        self.toile = toile
        self.largeur = largeur
        self.hauteur = hauteur
        self.corps = corps
        self.defilement = 0
        self.deborde = False
        self.zones: dict[str, tuple[float, float]] = {}  # le haut et le bas de ce qui se coche
        self.y = 0.4 * corps  # où écrire la suite

    def variable_en(self, y: float) -> str:
        return next((nom for nom, (haut, bas) in self.zones.items() if haut <= y < bas), "")

    def montrer(self, concurrent: str, variables: Variables, defilement: int) -> None:
        """Un concurrent a peu de place : ses appels sont comptés, sans être nommés."""
        releve, note, portees, encres, est_ancien = variables
        self.defilement = defilement if portees else 0
        self.ecrire_le_titre(concurrent or "Variables", releve)
        if releve and releve.profondeur and not concurrent:
            self.ecrire_les_appels(releve)
        if note:
            self.ecrire_une_note(note, Charte.ROUGE)
        self.ecrire_les_portees(portees, encres, est_ancien)
        if not portees:
            self.ecrire_une_note("Aucune variable pour l'instant.")
        elif self.zones and not encres and self.tient(1.5):
            self.ecrire_une_note(INVITATION)

    def tient(self, hauteur: float) -> bool:
        return self.y + hauteur * self.corps <= self.hauteur

    def ligne_suivante(self, hauteur: float) -> float:
        """Réserve une ligne, et rend l'ordonnée de son milieu."""
        self.y += hauteur * self.corps
        return self.y - hauteur * self.corps / 2

    def ecrire(self, x: float, y: float, texte: str, style: Style, fond: str = "") -> float:
        """Écrit sans dépasser le bord, et rend l'abscisse de la fin du texte."""
        texte = self.toile.abreger(texte, style, self.largeur - x - 0.6 * self.corps)
        droite = x + self.toile.mesurer(texte, style)
        if fond:
            dx, dy = 0.25 * self.corps, 0.68 * self.corps
            self.toile.forme(arrondi(x - dx, y - dy, droite + dx, y + dy, dx), fond)
        self.toile.texte(x, y, texte, style, "w")
        return droite

    def ecrire_une_note(self, texte: str, encre: str = Charte.GRIS) -> None:
        self.ecrire(
            0.8 * self.corps, self.ligne_suivante(1.4), texte, Style(0.88 * self.corps, encre)
        )

    def ecrire_le_titre(self, titre: str, releve: Releve | None) -> None:
        corps = self.corps
        y = self.ligne_suivante(1.4)
        droite = self.ecrire(0.8 * corps, y, titre, Style(corps, Charte.GRIS, gras=True))
        if releve and releve.profondeur:
            appels = f"{compter(releve.profondeur, 'appel')} en cours"
            style = Style(0.88 * corps, Charte.GRIS)
            if droite + 1.6 * corps + self.toile.mesurer(appels, style) <= self.largeur:
                self.ecrire(droite + corps, y, appels, style)

    def ecrire_les_appels(self, releve: Releve) -> None:
        """Les derniers ; puis, s'ils s'empilent, une brique par fonction en cours."""
        corps = self.corps
        marge = 0.8 * corps
        style = Style(0.88 * corps, Charte.GRIS)
        appels = ["programme", *map(str, releve.appels)]
        if releve.profondeur > len(releve.appels):
            appels[0] = "…"
        place = self.largeur - 2 * marge
        while len(appels) > 2 and self.toile.mesurer(" › ".join(appels), style) > place:
            appels[:2] = ["…"]
        self.ecrire(
            marge,
            self.ligne_suivante(1.3),
            " › ".join(appels),
            style._replace(couleur=Charte.ENCRE),
        )
        if releve.profondeur == 1:
            return
        y = self.ligne_suivante(0.9)
        pas = min(0.7 * corps, place / releve.profondeur)
        briques = releve.profondeur if pas >= 3 else 1
        largeur = 0.75 * pas if pas >= 3 else place
        for rang in range(briques):
            gauche = marge + rang * pas
            brique = arrondi(gauche, y - 0.18 * corps, gauche + largeur, y + 0.18 * corps, 0)
            self.toile.forme(brique, Charte.BLEU)

    def ecrire_les_portees(
        self, portees: dict[str, list[Fiche]], encres: dict[str, str], est_ancien: bool
    ) -> None:
        lignes = [(portee, fiche) for portee in portees for fiche in portees[portee]]
        self.defilement = min(self.defilement, max(0, len(lignes) - 1))
        en_cours = next(iter(portees), "")
        for rang, (portee, fiche) in enumerate(lignes[self.defilement :], self.defilement):
            hauteur = (3.2 if fiche.elements else 1.55) + (1.4 if portee != en_cours else 0)
            if not self.tient(hauteur + (1.2 if rang + 1 < len(lignes) else 0)):
                self.deborde = True
                reste = len(lignes) - rang
                self.ecrire_une_note(f"↓ {compter(reste, 'autre')}, avec la molette")
                return
            if portee != en_cours:
                en_cours = portee
                self.ecrire_une_note(
                    "Dans le programme" if portee == PROGRAMME else f"Dans {portee}"
                )
            encre = encres.get(fiche.nom, "") if fiche.est_dessinable else ""
            self.ecrire_une_fiche(fiche, encre, Charte.GRIS_CLAIR if est_ancien else Charte.ENCRE)

    def ecrire_une_fiche(self, fiche: Fiche, encre: str, encre_du_texte: str) -> None:
        """« encre » est celle de la variable sur le labyrinthe, si elle y est dessinée."""
        corps = self.corps
        haut = self.y
        y = self.ligne_suivante(1.55)
        gauche = (3.2 if fiche.est_un_attribut else 2.4) * corps
        style = Style(corps, encre_du_texte, gras=not fiche.est_un_attribut)
        droite = self.ecrire(gauche, y, fiche.nom, style)
        fond = Charte.JAUNE_PALE if fiche.a_change else ""
        self.ecrire(droite + 0.8 * corps, y, fiche.resume, Style(corps, encre_du_texte), fond)
        if fiche.elements:
            self.ecrire_une_rangee(fiche, gauche, encre or Charte.GRIS_CLAIR, encre_du_texte)
        if fiche.est_dessinable:
            centre = 1.35 * corps, y
            case = carre(centre, 0.55 * corps)
            self.toile.forme(case, encre or Charte.BLANC, encre or Charte.GRIS_CLAIR, 2)
            coche = placer((-1, 0, -0.3, 0.8, 1, -0.8), centre, 0.28 * corps)
            self.toile.trait(coche, Charte.BLANC, 2)
            self.zones[fiche.nom] = haut, self.y

    def ecrire_une_rangee(self, fiche: Fiche, x: float, bord: str, encre: str) -> None:
        """Une boîte par élément ; s'ils sont trop nombreux, on garde les deux bouts.

        Une flèche montre le côté par où ils sortent.
        """
        corps = self.corps
        y = self.ligne_suivante(1.65)
        style = Style(0.85 * corps, encre)
        place = self.largeur - x - (1.7 if fiche.sortie == DERNIER else 0.5) * corps
        elements = [
            element._replace(
                texte=self.toile.abreger(element.texte, style, place / 2 - 1.9 * corps)
            )
            for element in fiche.elements
        ]
        largeurs = [self.toile.mesurer(element.texte, style) + 0.9 * corps for element in elements]
        coupure = len(elements) // 2 if fiche.taille > len(elements) else None
        while len(elements) > 2 and sum(largeurs) + (1.2 * corps if coupure else 0) > place:
            coupure = len(elements) // 2
            del elements[coupure], largeurs[coupure]
        prochain = {PREMIER: 0, DERNIER: len(elements) - 1}.get(fiche.sortie)
        for rang, (element, largeur) in enumerate(zip(elements, largeurs)):
            if rang == coupure:
                self.toile.texte(x + 0.45 * corps, y, "…", style)
                x += 1.2 * corps
            droite = x + largeur - 0.25 * corps
            boite = arrondi(x, y - 0.68 * corps, droite, y + 0.68 * corps, 0.25 * corps)
            fond = Charte.JAUNE_PALE if element.est_nouveau else ""
            self.toile.forme(boite, fond, bord, 3.5 if rang == prochain else 1.5)
            self.toile.texte((x + droite) / 2, y, element.texte, style)
            if rang == prochain:
                cote = -1 if fiche.sortie == PREMIER else 1
                centre = (x + droite) / 2 + cote * ((droite - x) / 2 + 0.75 * corps), y
                self.toile.forme(placer(FLECHE_DE_SORTIE, centre, 0.45 * corps, cote + 1), bord)
            x += largeur


# === 10. Les carnets : un parcours dans une page web ==============================================

# --- Une image PNG --------------------------------------------------------------------------------

NOIR_EN_PRESQUE_NOIR = bytes([1, *range(1, 256)])  # le vrai noir est réservé à la transparence
ZERO_OU_TOUT = bytes([0] + [255] * 255)


class Pixels(NamedTuple):
    """Une image de trois octets par pixel, et sa place."""

    x: int
    y: int
    largeur: int
    hauteur: int
    octets: bytearray

    def lignes(self) -> list[bytes]:
        longueur = 3 * self.largeur
        octets = bytes(self.octets).translate(NOIR_EN_PRESQUE_NOIR)
        return [octets[debut : debut + longueur] for debut in range(0, len(octets), longueur)]


def garder_les_changements(avant: bytes, apres: bytes) -> bytes:
    """Les pixels d'après, transparents là où rien n'a changé.

    Vues comme de très grands entiers, deux lignes se comparent d'un seul coup.
    """
    ecarts = int.from_bytes(avant, "big") ^ int.from_bytes(apres, "big")
    par_pixel = (ecarts | ecarts >> 8 | ecarts >> 16).to_bytes(len(apres), "big")[2::3]
    masque = bytearray(len(apres))
    masque[0::3] = masque[1::3] = masque[2::3] = par_pixel.translate(ZERO_OU_TOUT)
    gardes = int.from_bytes(apres, "big") & int.from_bytes(masque, "big")
    return gardes.to_bytes(len(apres), "big")


def en_png(lignes: list[bytes]) -> str:
    """L'adresse « data: » d'un PNG où le noir est transparent."""
    import base64
    import zlib

    def bloc(genre: bytes, contenu: bytes) -> bytes:
        controle = zlib.crc32(genre + contenu)
        return len(contenu).to_bytes(4, "big") + genre + contenu + controle.to_bytes(4, "big")

    taille = (len(lignes[0]) // 3).to_bytes(4, "big") + len(lignes).to_bytes(4, "big")
    trois_canaux_de_8_bits = bytes([8, 2, 0, 0, 0])
    sans_filtre = b"\0"
    png = (
        b"\x89PNG\r\n\x1a\n"
        + bloc(b"IHDR", taille + trois_canaux_de_8_bits)
        + bloc(b"tRNS", bytes(6))
        + bloc(b"IDAT", zlib.compress(sans_filtre + sans_filtre.join(lignes)))
        + bloc(b"IEND", b"")
    )
    return "data:image/png;base64," + base64.b64encode(png).decode()


# --- Écrire du SVG --------------------------------------------------------------------------------

ANCRES_SVG = {"w": "start", "center": "middle", "e": "end"}
INTERDITS_EN_XML = "[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]"
DU_MILIEU_A_LA_LIGNE_DE_BASE = 0.36  # en part de la taille d'un texte


def echapper(texte: str) -> str:
    """Un texte qui reste du texte, dans du HTML comme dans du SVG."""
    from html import escape

    return escape(re.sub(INTERDITS_EN_XML, "?", texte))


class EcritureSvg:
    """Écrit ce que dessine une toile, pour un film comme pour une image fixe.

    Ses attributs sont entre apostrophes : le dessin peut ainsi tenir dans un src="…".
    """

    def __init__(self, decimales: int) -> None:
        self.decimales = decimales

    def nombre(self, valeur: float) -> str:
        return f"{round(valeur, self.decimales) or 0:.10g}"  # jamais « -0 »

    def place(self, x: float, y: float) -> str:
        return f"x='{self.nombre(x)}' y='{self.nombre(y)}'"

    def sommets(self, points: Sequence[float]) -> str:
        nombres = [self.nombre(valeur) for valeur in points]
        return " ".join(f"{x},{y}" for (x, y), _ in groupby(zip(nombres[::2], nombres[1::2])))

    def contour(self, couleur: str, epaisseur: float) -> str:
        return f"stroke='{couleur}' stroke-width='{self.nombre(epaisseur)}'"

    def trait(self, points: Sequence[float], couleur: str, epaisseur: float) -> str:
        """Les attributs d'un <path>. Avec « h0 », un trait réduit à un point se voit encore."""
        return f"d='M{self.sommets(points)}h0' {self.contour(couleur, epaisseur)}"

    def forme(self, points: Sequence[float], fond: str, bord: str, epaisseur: float) -> str:
        """Les attributs d'un <path> fermé."""
        attributs = f"d='M{self.sommets(points)}z'"
        if fond:
            attributs += f" fill='{fond}'"
        if bord:
            attributs += f" {self.contour(bord, epaisseur)}"
        return attributs

    def police(self, style: Style, ancre: str) -> str:
        """En CSS."""
        police = f"font-size:{self.nombre(style.taille)}px;fill:{style.couleur}"
        police += f";text-anchor:{ANCRES_SVG[ancre]}"
        return f"{police};font-weight:bold" if style.gras else police

    def texte(self, x: float, y: float, texte: str, taille: float, attributs: str) -> str:
        """Une balise <text>, dont y est le milieu."""
        place = self.place(x, y + DU_MILIEU_A_LA_LIGNE_DE_BASE * taille)
        return f"<text {attributs} {place}>{echapper(texte)}</text>"

    def dessin(self, largeur: int, hauteur: int, fond: str, contenu: str, description: str) -> str:
        """La balise <svg> ; la description est lue à qui ne voit pas le dessin."""
        taille = f"width='{largeur}' height='{hauteur}'"
        return (
            "<svg xmlns='http://www.w3.org/2000/svg' xml:space='preserve' role='img' "
            f"aria-label='{echapper(description)}' viewBox='0 0 {largeur} {hauteur}' {taille} "
            "fill='none' stroke-linecap='round' stroke-linejoin='round' "
            "font-family='Helvetica,Arial,sans-serif'>"
            f"<rect {taille} fill='{fond}'/>{contenu}</svg>"
        )


# --- Une toile qui s'écrit en SVG animé -----------------------------------------------------------
#
# Elle note à quelle image chaque élément apparaît, puis disparaît. L'animation n'est faite que de
# CSS : elle joue même là où les scripts sont interdits.

SVG_D_UN_FILM = EcritureSvg(decimales=1)


def depuis_le_premier(points: Sequence[float]) -> list[float]:
    """Comptée depuis son premier point, une forme s'écrit partout de la même façon."""
    return [valeur - points[rang % 2] for rang, valeur in enumerate(points)]


class Balise:
    """Un élément, visible de l'image « debut » à l'image « bout », exclue."""

    def __init__(self, texte: str, debut: int) -> None:
        self.texte = texte
        self.debut = debut
        self.bout: int | None = None


class ToileAnimee(Toile):
    def __init__(self, largeur: int, hauteur: int) -> None:
        self.largeur = largeur
        self.hauteur = hauteur
        self.durees: list[int] = []  # celle de chaque image déjà prise, en millisecondes
        self.balises: list[Balise] = []
        self.presentes: dict[int, Balise | Pixels] = {}
        self.numeros = 0
        # Ce qui se répète n'est écrit qu'une fois, sous un numéro.
        self.traces: dict[str, int] = {}
        self.polices: dict[str, int] = {}
        # Le sol s'écrit à part : une image entière, puis seulement les pixels qui changent.
        self.sols: list[Balise] = []
        self.sols_pris: dict[tuple[int, ...], list[bytes]] = {}
        self.sol_retouche = False

    def ajouter(self, element: Balise | Pixels) -> int:
        self.numeros += 1
        self.presentes[self.numeros] = element
        return self.numeros

    def baliser(self, texte: str) -> int:
        self.balises.append(Balise(texte, len(self.durees)))
        return self.ajouter(self.balises[-1])

    def tracer(self, trace: str, x: float, y: float) -> int:
        numero = self.traces.setdefault(trace, len(self.traces))
        return self.baliser(f"<use href='#t{numero}' {SVG_D_UN_FILM.place(x, y)}/>")

    def trait(self, points: Sequence[float], couleur: str, epaisseur: float) -> int:
        trace = SVG_D_UN_FILM.trait(depuis_le_premier(points), couleur, epaisseur)
        return self.tracer(trace, points[0], points[1])

    def forme(self, points: Sequence[float], fond: str, bord: str = "", trait: float = 0) -> int:
        trace = SVG_D_UN_FILM.forme(depuis_le_premier(points), fond, bord, trait)
        return self.tracer(trace, points[0], points[1])

    def texte(self, x: float, y: float, texte: str, style: Style, ancre: str = "center") -> int:
        numero = self.polices.setdefault(SVG_D_UN_FILM.police(style, ancre), len(self.polices))
        return self.baliser(SVG_D_UN_FILM.texte(x, y, texte, style.taille, f"class='p{numero}'"))

    def image(self, x: int, y: int, largeur: int, hauteur: int, pixels: bytes) -> int:
        self.sol_retouche = True
        return self.ajouter(Pixels(x, y, largeur, hauteur, bytearray(pixels)))

    def retoucher(self, image: int, zone: tuple[int, int, int, int], couleur: str) -> None:
        pixels = self.presentes[image]
        assert isinstance(pixels, Pixels)
        gauche, haut, droite, bas = zone
        bande = en_octets(couleur) * (min(droite, pixels.largeur) - gauche)
        for y in range(haut, min(bas, pixels.hauteur)):
            debut = 3 * (y * pixels.largeur + gauche)
            pixels.octets[debut : debut + len(bande)] = bande
        self.sol_retouche = True

    def effacer(self, numeros: Sequence[int] | None = None) -> None:
        if numeros is None:
            numeros = list(self.presentes)
        for numero in numeros:
            element = self.presentes.pop(numero)
            if isinstance(element, Balise):
                element.bout = len(self.durees)
            else:
                self.sol_retouche = True

    def mesurer(self, texte: str, style: Style) -> float:
        """Une estimation : c'est le navigateur qui choisira la police."""
        return (0.58 if style.gras else 0.53) * style.taille * len(texte)

    def prendre(self, duree: int) -> None:
        """Ce qui est dessiné devient une image de l'animation, de tant de millisecondes."""
        if self.sol_retouche:
            self.prendre_les_sols()
        self.durees.append(duree)

    def prendre_les_sols(self) -> None:
        sols = [element for element in self.presentes.values() if isinstance(element, Pixels)]
        actuels = {(sol.x, sol.y, sol.largeur, sol.hauteur): sol for sol in sols}
        if actuels.keys() != self.sols_pris.keys():  # le cadrage a changé : on repart de rien
            self.sols_pris = {}
            for balise in self.sols:
                if balise.bout is None:
                    balise.bout = len(self.durees)
        for place, sol in actuels.items():
            lignes = sol.lignes()
            if place in self.sols_pris:
                self.poser_les_changements(sol, self.sols_pris[place], lignes)
            else:
                self.poser_un_sol(sol, 0, lignes)
            self.sols_pris[place] = lignes
        self.sol_retouche = False

    def poser_les_changements(self, sol: Pixels, avant: list[bytes], apres: list[bytes]) -> None:
        changees = [y for y in range(sol.hauteur) if avant[y] != apres[y]]
        if not changees:
            return
        lignes = [bytes(3 * sol.largeur)] * sol.hauteur
        for y in changees:
            if y and (avant[y], apres[y]) == (avant[y - 1], apres[y - 1]):
                lignes[y] = lignes[y - 1]
            else:
                lignes[y] = garder_les_changements(avant[y], apres[y])
        self.poser_un_sol(sol, changees[0], lignes[changees[0] : changees[-1] + 1])

    def poser_un_sol(self, sol: Pixels, haut: int, lignes: list[bytes]) -> None:
        place = f"x='{sol.x}' y='{sol.y + haut}' width='{sol.largeur}' height='{len(lignes)}'"
        self.sols.append(Balise(f"<image {place} href='{en_png(lignes)}'/>", len(self.durees)))

    def groupes(self) -> Iterator[tuple[int, int, str]]:
        """Du dessous au dessus, les éléments voisins qui vivent pendant les mêmes images."""

        def vie(balise: Balise) -> tuple[int, int]:
            return balise.debut, len(self.durees) if balise.bout is None else balise.bout

        for (debut, bout), balises in groupby([*self.sols, *self.balises], vie):
            if debut < bout:
                yield debut, bout, "".join(balise.texte for balise in balises)

    def poids_de_la_fin(self) -> int:
        """En octets, celui du dernier dessin sans son sol : ôter des images n'y change rien."""
        return sum(len(balise.texte) for balise in self.balises if balise.bout is None)

    def en_svg(self, fond: str, description: str) -> str:
        """La classe d'un groupe dit sa première image (a), sa dernière (z) et sa durée (d)."""
        instants = [0, *accumulate(self.durees)]
        total = instants[-1]
        regles = {f".p{numero}{{{police}}}" for police, numero in self.polices.items()}
        traces = "".join(f"<path id='t{numero}' {trace}/>" for trace, numero in self.traces.items())
        contenu = [f"<defs>{traces}</defs>"]
        for debut, bout, texte in self.groupes():
            duree = instants[bout] - instants[debut]
            if duree == total:
                contenu.append(texte)
                continue
            contenu.append(f"<g class='a{debut} z{bout - 1} d{duree}'>{texte}</g>")
            regles.add(f".a{debut}{{animation-delay:{instants[debut]}ms}}")
            regles.add(
                f".d{duree}{{animation-name:d{duree}}}@keyframes d{duree}"
                f"{{0%{{visibility:visible}}{100 * duree / total:.4f}%{{visibility:hidden}}}}"
            )
        derniere = f".z{len(self.durees) - 1}{{visibility:visible}}"
        style = (
            "image{image-rendering:pixelated}text{white-space:pre}"
            f"g{{visibility:hidden;animation:{total}ms step-end infinite}}{''.join(sorted(regles))}"
            f"@media print{{g{{animation:none!important}}{derniere}}}"
        )
        corps = f"<style>{style}</style>{''.join(contenu)}"
        return SVG_D_UN_FILM.dessin(self.largeur, self.hauteur, fond, corps, description)


# --- Le film : quels instants d'un parcours deviennent des images ---------------------------------

PRISES_MAX, PRISES_MIN = 300, 4
PRISES_D_UN_ABREGE = 90  # quand il y a trop d'actions pour les montrer une à une
QUESTIONS_MAX = 900  # au-delà, le pas à pas ne s'arrête pas sur les capteurs
PRISES_PAR_ACTION = 4  # au plus, pour que le mouvement soit fluide
POIDS_MAX = 230_000  # en octets ; au-delà, on recommence avec moins d'images
POIDS_DU_MOUVEMENT = 100_000  # lui reste accordé, même si le dernier dessin pèse très lourd
DUREE_MAX, DUREE_D_UNE_PRISE = 20_000, 30  # en millisecondes
POSE_DU_DEBUT, POSE_DE_LA_FIN = 700, 4000
INTERLIGNE_DU_BANDEAU = 21
UNITE_DE_L_ENTETE = 0.875
HAUT_DE_LA_SCENE = round(HAUTEUR_DE_L_ENTETE * UNITE_DE_L_ENTETE)


class Prise(NamedTuple):
    """Une image du film : le parcours, rejoué jusqu'à ce rang."""

    rang: int
    duree: int  # en millisecondes ; 0 pour une question, que seul le pas à pas montre
    part_restante: float = 0


class Film(NamedTuple):
    svg: str
    largeur: int
    prises: list[Prise]
    lieux: list[list[Lieu]]  # à chaque prise, la ligne du programme, ou celle de chaque concurrent
    reponses: list[str]  # de même, celle d'un capteur
    description: str
    poids_permis: int


class FabriqueDeFilm:
    """Filme un journal à partir d'un rang."""

    def __init__(
        self, journal: Journal, depuis: int, place: tuple[int, int], variables: Sequence[str]
    ) -> None:
        self.journal = journal
        self.depuis = depuis
        self.largeur = place[0]
        self.variables = variables
        self.vitesses = {0: VITESSE_DE_DEPART, **journal.vitesses}
        self.rangs_des_vitesses = sorted(self.vitesses)
        self.actions = [rang + 1 for rang in journal.rangs_des_actions(depuis)]
        self.hauteur = creer_scene(ToileAnimee(*place), Etat(journal), place).hauteur_utile()

    def duree_d_une_action(self, rang: int) -> float:
        changement = bisect(self.rangs_des_vitesses, rang - 1) - 1
        return 1000 / actions_par_seconde(self.vitesses[self.rangs_des_vitesses[changement]])

    def echantillonner(self, maximum: int) -> list[tuple[int, float]]:
        """Les rangs à montrer, et le temps que le script met à passer de l'un à l'autre."""
        total = len(self.actions)
        nombre = total if total <= maximum else min(maximum, PRISES_D_UN_ABREGE)
        instants = []
        deja_jouees = 0
        for numero in range(1, nombre + 1):
            jouees = numero * total // nombre
            rang = self.actions[jouees - 1]
            instants.append((rang, (jouees - deja_jouees) * self.duree_d_une_action(rang)))
            deja_jouees = jouees
        return instants

    def decomposer(self, rang: int, duree: float, maximum: int) -> list[Prise]:
        """Une action lente a plusieurs prises, s'il en reste."""
        disponibles = min(maximum, PRISES_D_UN_ABREGE) // len(self.actions)
        nombre = max(1, min(PRISES_PAR_ACTION, disponibles, int(duree / DUREE_D_UNE_PRISE)))
        duree_d_une_prise = max(1, round(duree / nombre))
        return [Prise(rang, duree_d_une_prise, reste / nombre) for reste in reversed(range(nombre))]

    def questions(self) -> list[Prise]:
        evenements = self.journal.entre(self.depuis, len(self.journal))
        prises = []
        for rang, evenement in enumerate(evenements, self.depuis + 1):
            if evenement.est_une_question:
                prises.append(Prise(rang, 0))
                if len(prises) > QUESTIONS_MAX:
                    return []
        return prises

    def choisir_les_prises(self, maximum: int) -> list[Prise]:
        instants = self.echantillonner(maximum)
        acceleration = max(1, sum(duree for _, duree in instants) / DUREE_MAX)
        prises = [Prise(self.depuis, POSE_DU_DEBUT)] if instants else []
        for rang, duree in instants:
            prises += self.decomposer(rang, duree / acceleration, maximum)
        if 0 < len(instants) == len(self.actions):
            prises = sorted(prises + self.questions(), key=lambda prise: prise.rang)
        return [*prises, Prise(len(self.journal), POSE_DE_LA_FIN)]

    def filmer(self, maximum: int) -> Film:
        """Le film a au plus tant de dessins ; moins s'il pèse trop lourd."""
        while True:
            film = self.dessiner(self.choisir_les_prises(maximum))
            maximum = min(maximum, sum(prise.duree > 0 for prise in film.prises))
            if len(film.svg) <= film.poids_permis or maximum <= PRISES_MIN:
                return film
            maximum = max(PRISES_MIN, int(0.8 * maximum * film.poids_permis / len(film.svg)))

    def dessiner(self, prises: list[Prise]) -> Film:
        from textwrap import wrap

        etat = Etat(self.journal, self.depuis)
        messages, fond = ecrire_le_bandeau(self.journal, len(self.journal))
        signes = self.largeur // 8
        lignes = [ligne for texte in messages.splitlines() for ligne in wrap(texte, signes)]
        bas = HAUT_DE_LA_SCENE + self.hauteur
        bandeau = INTERLIGNE_DU_BANDEAU * (len(lignes) + 1) if lignes else 0
        toile = ToileAnimee(self.largeur, bas + bandeau)
        toile.forme(arrondi(0, 0, self.largeur, HAUT_DE_LA_SCENE, 0), Charte.BLANC)
        entete = Decoupe(toile, 0, 0)
        decoupe = Decoupe(toile, 0, HAUT_DE_LA_SCENE)
        scene = creer_scene(decoupe, etat, (self.largeur, self.hauteur))
        for numero, prise in enumerate(prises, 1):
            if prise.duree:
                if numero == 1 or prise.rang != etat.rang:
                    etat.rejouer(prise.rang)
                    dessiner_entete(entete, etat, self.largeur, UNITE_DE_L_ENTETE)
                scene.dessiner(prise.part_restante, False, self.variables)
            if numero == len(prises) and lignes:
                dessiner_le_bandeau(Decoupe(toile, 0, bas), lignes, self.largeur, fond)
            toile.prendre(prise.duree)
        description = "Parcours dans un labyrinthe"
        if ecrire_compteurs(etat):
            description += f" : {', '.join(etat.mesures())}"
        return Film(
            svg=toile.en_svg(Charte.PAPIER, description),
            largeur=self.largeur,
            prises=prises,
            lieux=[self.journal.lieux_a(prise.rang) for prise in prises],
            reponses=[self.reponse_de(prise) for prise in prises],
            description=description,
            poids_permis=max(POIDS_MAX, toile.poids_de_la_fin() + POIDS_DU_MOUVEMENT),
        )

    def reponse_de(self, prise: Prise) -> str:
        if prise.duree:
            return ""
        question = self.journal[prise.rang - 1]
        return f"{question.appel()} → {question.reponse!r}"


def dessiner_le_bandeau(toile: Toile, lignes: list[str], largeur: int, fond: str) -> None:
    toile.forme(arrondi(0, 0, largeur, INTERLIGNE_DU_BANDEAU * (len(lignes) + 1), 0), fond)
    for rang, ligne in enumerate(lignes, 1):
        toile.texte(18, INTERLIGNE_DU_BANDEAU * rang, ligne, Style(15), "w")


def svg_du_labyrinthe(journal: Journal, place: tuple[int, int] = (640, 400)) -> str:
    """Le labyrinthe seul, en SVG fixe."""
    etat = Etat(journal)
    hauteur = creer_scene(ToileAnimee(*place), etat, place).hauteur_utile()
    toile = ToileAnimee(place[0], hauteur)
    Scene(toile, etat, (place[0], hauteur)).dessiner_sans_le_marcheur()
    toile.prendre(POSE_DE_LA_FIN)
    return toile.en_svg(Charte.PAPIER, "Labyrinthe")


# --- Le lecteur : le HTML d'un film ---------------------------------------------------------------
#
# Le film est une simple image animée. Là où les scripts sont permis, celui-ci la remplace par un
# lecteur. Chaque lecteur vit dans son « shadow DOM » : ni la page ni ses voisins ne le dérangent.

LIGNES_DU_LECTEUR = 300  # d'un programme plus long, il ne montre que les lignes exécutées
SIGNES_PAR_LIGNE_DU_LECTEUR = 200

SCRIPT_DU_LECTEUR = """
document.querySelectorAll("div[data-labyrinthe]").forEach(function (hote) {
  if (hote.shadowRoot) return;
  const film = JSON.parse(hote.dataset.labyrinthe);
  const image = hote.querySelector("img");
  const racine = hote.attachShadow({mode: "open"});
  racine.innerHTML = decodeURIComponent(image.getAttribute("src").replace(/^[^,]*,/, "")) + `
    <style>
      :host { display: block; font: 15px Helvetica, Arial, sans-serif; color: #1c2433;
              background: #fff; border: 1px solid #d8dfea; }
      svg { display: block; width: 100%; height: auto; max-height: max(340px, 52vh); }
      svg g { animation: none !important; }
      nav { display: flex; flex-wrap: wrap; gap: 6px; align-items: center; padding: 8px; }
      button { width: 42px; height: 34px; border: 0; border-radius: 8px; font: inherit;
               background: #e9edf4; color: #273149; cursor: pointer; }
      #lecture { width: 84px; background: #2563eb; color: #fff; }
      input { flex: 1; min-width: 120px; margin: 0 10px; accent-color: #2563eb; }
      pre { position: relative; margin: 0; max-height: 147px; overflow: auto;
            font: 14px/21px Consolas, "DejaVu Sans Mono", monospace; }
      pre div { min-width: max-content; padding: 0 12px; }
      .active { background: #fef0b8; }
      output { flex: 0 0 15em; height: 21px; font-weight: bold; color: #1d4ed8; }
    </style>
    <nav>
      <button id="debut" title="Revenir au départ">|‹</button>
      <button id="precedent" title="Reculer d'un cran (←)">‹</button>
      <button id="lecture" title="Espace"></button>
      <button id="suivant" title="Avancer d'un cran (→)">›</button>
      <button id="bout" title="Aller à la fin">›|</button>
      <input type="range" min="0" aria-label="Frise du temps">
      <output></output>
    </nav>
    <pre></pre>`;
  const trouver = (selecteur) => racine.querySelector(selecteur);
  const frise = trouver("input"), code = trouver("pre"), derniere = film.durees.length - 1;
  const groupes = Array.from(racine.querySelectorAll("g"), function (groupe) {
    const [, debut, bout] = groupe.getAttribute("class").match(/a([0-9]+) z([0-9]+)/).map(Number);
    return {style: groupe.style, debut, bout};
  });
  for (const texte of film.programme) {
    code.appendChild(document.createElement("div")).textContent = texte;
  }
  let numero = 0, minuterie = null;

  function dessin_suivant() {
    return film.durees.findIndex((duree, n) => n > numero && duree > 0);
  }

  function montrer(voulu, en_marche) {
    numero = Math.max(0, Math.min(voulu, derniere));
    clearTimeout(minuterie);
    minuterie = null;
    if (en_marche && numero < derniere) {
      minuterie = setTimeout(() => montrer(dessin_suivant(), true), film.durees[numero]);
    }
    for (const {style, debut, bout} of groupes) {
      style.visibility = debut <= numero && numero <= bout ? "visible" : "hidden";
    }
    Array.from(code.children).forEach(function (ligne, rang) {
      ligne.className = film.lignes[numero].includes(rang) ? "active" : "";
    });
    const active = trouver(".active");
    if (active) code.scrollTop = active.offsetTop - (code.clientHeight - active.offsetHeight) / 2;
    trouver("output").textContent = film.textes_des_reponses[film.reponses[numero]];
    frise.value = numero;
    trouver("#lecture").textContent = minuterie ? "Pause" : "Lecture";
  }

  trouver("#debut").onclick = () => montrer(0);
  trouver("#precedent").onclick = () => montrer(film.arrets.filter((n) => n < numero).pop() || 0);
  trouver("#suivant").onclick = () => montrer(film.arrets.find((n) => n > numero) || derniere);
  trouver("#bout").onclick = () => montrer(derniere);
  trouver("#lecture").onclick = () =>
    minuterie ? montrer(numero) : montrer(numero < derniere ? numero : 0, true);
  if (derniere === 0) trouver("nav").style.display = "none";
  if (!film.textes_des_reponses.join("")) trouver("output").style.display = "none";

  // Seul dans sa page, le lecteur écoute tout le clavier ; ailleurs, il faut d'abord le cliquer.
  const boutons = {" ": "#lecture", ArrowLeft: "#precedent", ArrowRight: "#suivant"};
  hote.tabIndex = 0;
  (film.est_seul ? document : hote).addEventListener("keydown", function (frappe) {
    if (!boutons[frappe.key] || frappe.altKey || frappe.ctrlKey || frappe.metaKey) return;
    frappe.preventDefault();
    frappe.stopPropagation();
    trouver(boutons[frappe.key]).click();
  });
  frise.max = derniere;
  frise.oninput = () => montrer(Number(frise.value));
  montrer(film.demarre ? 0 : derniere, film.demarre);
});
"""


def en_image(svg: str, description: str) -> str:
    """Dans une balise <img>, un SVG s'affiche même dans un carnet « non fiable »."""
    adresse = svg.replace("%", "%25").replace("#", "%23").replace("&", "%26")
    return (
        f'<img alt="{echapper(description)}" style="max-width:100%" '
        f'src="data:image/svg+xml;charset=utf-8,{adresse}">'
    )


def programmes_du_film(film: Film) -> dict[str, list[str]]:
    """La première prise montre ce qui précède le film, et vient peut-être d'une autre cellule."""
    prises = film.lieux[1:] or film.lieux
    un_lieu_par_fichier = {lieu.fichier: lieu for lieux in prises for lieu in lieux}
    return {fichier: lieu.programme() for fichier, lieu in un_lieu_par_fichier.items()}


def listing(film: Film, programmes: dict[str, list[str]]) -> tuple[list[str], list[list[int]]]:
    """Leurs lignes numérotées et, pour chaque prise, le rang de celles qui s'exécutent."""
    textes: list[str] = []
    rangs = {}
    executees = {lieu for lieux in film.lieux for lieu in lieux}
    for fichier, lignes in programmes.items():
        for numero, ligne in enumerate(lignes, 1):
            if len(lignes) <= LIGNES_DU_LECTEUR or (fichier, numero) in executees:
                rangs[fichier, numero] = len(textes)
                texte = ligne.rstrip().expandtabs(4)[:SIGNES_PAR_LIGNE_DU_LECTEUR]
                textes.append(f"{numero:3}  {texte}")
    return textes, [[rangs[lieu] for lieu in lieux if lieu in rangs] for lieux in film.lieux]


class Lecteur:
    """Le film d'un journal. Un carnet en affiche le HTML ou, à défaut, la description."""

    SCRIPT = SCRIPT_DU_LECTEUR

    def __init__(
        self,
        journal: Journal,
        depuis: int = 0,
        place: tuple[int, int] = (800, 480),
        variables: Sequence[str] = (),
        prises: int = PRISES_MAX,
    ) -> None:
        self.journal = journal
        self.film = FabriqueDeFilm(journal, depuis, place, variables).filmer(prises)
        self.programme_affiche: list[str] | None = None

    def fichier_de(self, programme: list[str]) -> str:
        """Le fichier du parcours dont le plus d'appels se lisent dans ce programme."""
        appels = {(evenement.lieu, evenement.commande) for evenement in self.journal}
        scores = {self.journal.origine.fichier: 0}
        for lieu, commande in sorted(appels | {(self.journal.origine, "load")}):
            est_lisible = 0 < lieu.ligne <= len(programme) and commande in programme[lieu.ligne - 1]
            scores[lieu.fichier] = scores.get(lieu.fichier, 0) + est_lisible
        return max(scores, key=scores.__getitem__)

    def sans_le_script(
        self, programme: list[str] | None = None, demarre: bool = True, est_seul: bool = False
    ) -> str:
        """Une page à plusieurs lecteurs n'a besoin du script qu'une fois, après eux.

        « programme » donne les lignes du script, quand son fichier n'existe plus.
        """
        import json

        film = self.film
        if programme is None:
            programmes = programmes_du_film(film)
        else:
            lignes_utiles = "\n".join(programme).rstrip().split("\n")
            programmes = {self.fichier_de(programme): lignes_utiles}
        textes, lignes = listing(film, programmes)
        reponses = sorted(set(film.reponses))
        donnees = {
            "durees": [prise.duree for prise in film.prises],
            "arrets": [n for n, prise in enumerate(film.prises) if prise.part_restante == 0],
            "programme": textes,
            "lignes": lignes,
            "textes_des_reponses": reponses,
            "reponses": [reponses.index(reponse) for reponse in film.reponses],
            "demarre": demarre,
            "est_seul": est_seul,
        }
        attribut = echapper(json.dumps(donnees, separators=(",", ":")))
        image = en_image(film.svg, film.description)
        return f'<div data-labyrinthe="{attribut}" style="max-width:{film.largeur}px">{image}</div>'

    def afficher(self, programme: list[str] | None = None) -> None:
        """Sous la cellule en cours ; hors d'un carnet, écrit son HTML."""
        from importlib import import_module

        self.programme_affiche = programme
        for module in ("basthon", "IPython.display"):
            if module.partition(".")[0] in sys.modules:
                import_module(module).display(self)
                return
        print(self._repr_html_())

    def _repr_html_(self) -> str:
        return f"{self.sans_le_script(self.programme_affiche)}<script>{self.SCRIPT}</script>"

    def __repr__(self) -> str:
        return self.film.description


# --- Ce qu'une cellule peut écrire ----------------------------------------------------------------
#
# Un print() dans une boucle sans fin remplirait la page, jusqu'à figer le navigateur.

LIGNES_PAR_CELLULE, SIGNES_PAR_CELLULE = 500, 50_000
DERNIERES_LIGNES, DERNIERS_SIGNES = 10, 2000  # ce qui est encore montré, quand la cellule s'achève
TROP_DE_TEXTE = (
    "cette cellule écrit trop de texte : seules ses dernières lignes suivront.\n"
    "Y a-t-il un print() dans une boucle ?"
)


class SortieLimitee:
    """Tient lieu de sys.stdout. D'une cellule qui écrit trop, ne passent que le début et la fin.

    Un texte écrit d'un seul coup n'est pas coupé : une grande carte reste entière.
    """

    def __init__(self, flux: Any) -> None:
        self.flux = flux
        self.lignes = 0
        self.signes = 0
        self.fin_retenue = ""

    def __getattr__(self, nom: str) -> Any:
        return getattr(self.flux, nom)

    def write(self, texte: str) -> int:
        est_pleine = self.lignes >= LIGNES_PAR_CELLULE or self.signes >= SIGNES_PAR_CELLULE
        if not est_pleine:
            self.flux.write(texte)
            self.lignes += texte.count("\n")
            self.signes += len(texte)
        elif texte.strip() or self.fin_retenue:
            if not self.fin_retenue:
                self.flux.flush()
                avertir(TROP_DE_TEXTE)
            self.fin_retenue = (self.fin_retenue + texte)[-DERNIERS_SIGNES:]
        return len(texte)

    def achever_la_cellule(self) -> None:
        self.flux.write("".join(self.fin_retenue.splitlines(True)[-DERNIERES_LIGNES:]))
        self.lignes = 0
        self.signes = 0
        self.fin_retenue = ""


# --- Le carnet comme vue d'un parcours ------------------------------------------------------------

FILMS_PAR_CELLULE = 8  # sans compter celui qui la termine
TROP_DE_FILMS = (
    f"cette cellule a déjà montré {FILMS_PAR_CELLULE} films : seul le dernier suivra.\n"
    "Pour voir les autres parcours, donnez-leur une autre cellule."
)
FIN_REPETEE = (
    "fin() est appelée plusieurs fois : la suite du parcours tiendra en un seul film.\n"
    "Si elle est dans une boucle, placez-la après, sans retrait."
)


class VueCarnet(Vue):
    """Montre en un film ce qui s'est passé depuis le précédent : à fin(), et après la cellule."""

    films_demandes = 0  # par la cellule en cours, pour tous ses parcours

    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.deja_montres = 0
        self.rang_de_notre_erreur = 0
        self.appels_de_fin: dict[Lieu, int] = {}  # dans la cellule en cours

    def montrer(self, evenement: Evenement) -> None:
        if not evenement.erreur:
            return
        if evenement.est_un_choc or isinstance(sys.exc_info()[1], ErreurLabyrinthe):
            self.rang_de_notre_erreur = len(self.journal)

    def finir(self, lieu: Lieu) -> None:
        self.appels_de_fin[lieu] = self.appels_de_fin.get(lieu, 0) + 1
        if self.appels_de_fin[lieu] == 2:
            avertir(lieu.situer(FIN_REPETEE))
        if self.appels_de_fin[lieu] == 1 and (self.deja_montres == 0 or self.a_du_nouveau()):
            self.demander_un_film()

    def proclamer(self) -> None:
        self.demander_un_film()

    def conclure(self) -> None:
        if self.a_du_nouveau():
            self.afficher_le_film()
        self.deja_montres = len(self.journal)
        self.appels_de_fin.clear()
        VueCarnet.films_demandes = 0

    def a_du_nouveau(self) -> bool:
        """Une erreur de Python, si le marcheur n'a rien fait, ne vaut pas un film."""
        if self.rang_de_notre_erreur > self.deja_montres:
            return True
        return any(self.journal.parmi(EFFETS, self.deja_montres, len(self.journal)))

    def demander_un_film(self) -> None:
        VueCarnet.films_demandes += 1
        if VueCarnet.films_demandes <= FILMS_PAR_CELLULE:
            self.afficher_le_film()
        elif VueCarnet.films_demandes == FILMS_PAR_CELLULE + 1:
            avertir(TROP_DE_FILMS)

    def afficher_le_film(self) -> None:
        lecteur = Lecteur(self.journal, self.deja_montres)
        self.deja_montres = len(self.journal)
        lecteur.afficher()


# === 11. La fenêtre ===============================================================================

# --- Ce qui dépend du système ---------------------------------------------------------------------
#
# tkinter n'est importé qu'au moment de s'en servir : tout le reste fonctionne sans lui.

SANS_ECRAN = (
    "aucun écran n'est disponible. Pour voir la fenêtre, travaillez sur un bureau graphique."
)
SANS_TKINTER = (
    "tkinter est absent. Pour voir la fenêtre, installez le paquet python3-tk (Linux) ou cochez "
    "« tcl/tk and IDLE » dans l'installateur de Python."
)
DANS_UN_NAVIGATEUR = (
    "ce site ne peut pas ouvrir de fenêtre. Pour voir le marcheur, utilisez un carnet Jupyter, "
    "Basthon ou Capytale."
)
# Ce que dit tkinter quand on l'appelle d'un autre fil d'exécution que le sien.
REFUS_D_UN_AUTRE_FIL = ("main thread is not in main loop", "Calling Tcl from different")
DEPUIS_UN_AUTRE_FIL = (
    "la fenêtre n'obéit qu'au fil d'exécution (thread) qui l'a ouverte.\n"
    "Appelez load() et toutes les commandes depuis le programme principal."
)


def decrire_la_panne(erreur: Exception) -> str:
    cause = str(erreur).strip().partition("\n")[0].rstrip(": ")
    message = f"tkinter est installé, mais ne démarre pas (« {cause} »). Pour voir la fenêtre, "
    for variable in ("TCL_LIBRARY", "TK_LIBRARY"):
        if variable in os.environ:
            return message + f"retirez la variable d'environnement {variable}, ou réparez Python."
    return message + "faites réparer ou réinstaller Python."


def creer_racine() -> tk.Tk:
    """Ouvre une fenêtre vide, ou dit pourquoi c'est impossible."""
    if sys.platform == "emscripten":
        raise ErreurLabyrinthe(DANS_UN_NAVIGATEUR)
    try:
        import tkinter as tk
    except ImportError as erreur:
        absent = "No module named" in str(erreur)
        raise ErreurLabyrinthe(SANS_TKINTER if absent else decrire_la_panne(erreur)) from None
    if sys.platform == "win32":  # sans cela, la fenêtre est floue sur un écran fin
        with suppress(AttributeError, ImportError, OSError):
            import ctypes

            ctypes.windll.shcore.SetProcessDpiAwareness(1)
    try:
        return tk.Tk(className="labyrinthe")
    except tk.TclError as erreur:
        sans_ecran = str(erreur).startswith(("no display name", "couldn't connect to display"))
        raise ErreurLabyrinthe(SANS_ECRAN if sans_ecran else decrire_la_panne(erreur)) from None


def laisser_tkinter_a_l_eleve(racine: tk.Tk) -> None:
    """StringVar() et mainloop() vont à la racine par défaut : ce sera la sienne, pas la nôtre."""
    reglages = vars(sys.modules["tkinter"])
    if reglages.get("_default_root") is racine:
        reglages["_default_root"] = None


def mainloop_est_orpheline() -> bool:
    """Vrai si l'élève a fermé sa fenêtre, et que seule la nôtre retient encore son mainloop()."""
    reglages = vars(sys.modules["tkinter"])
    boucle = appel_en_cours("mainloop")
    est_de_tkinter = boucle is not None and boucle.f_globals is reglages
    return est_de_tkinter and reglages.get("_default_root", "désactivée") is None


def finesse_de_l_ecran(racine: tk.Tk) -> float:
    return max(1, racine.winfo_fpixels("1i") / 96)


def taille_de_depart(racine: tk.Tk) -> tuple[int, int]:
    finesse = finesse_de_l_ecran(racine)
    largeur = min(1280 * finesse, 0.96 * racine.winfo_screenwidth())
    hauteur = min(760 * finesse, 0.86 * racine.winfo_screenheight())
    return int(largeur), int(hauteur)


# --- La toile de Tk -------------------------------------------------------------------------------


def police(style: Style, famille: str = Charte.POLICE) -> tuple[str, int, str]:
    """Pour Tk, une taille négative est en pixels."""
    return famille, -max(1, round(style.taille)), "bold" if style.gras else "normal"


def affichable(texte: str) -> str:
    """Remplace ce qui fait planter certains Tk, comme les émojis."""
    return re.sub("[\0-\x08\x0b-\x1f\ud800-\udfff\U00010000-\U0010ffff]", "?", texte)


class ToileTk(Toile):
    def __init__(self, parent: tk.Misc, fond: str) -> None:
        import tkinter as tk

        self.canevas = tk.Canvas(parent, background=fond, highlightthickness=0)
        self.nom = str(self.canevas)
        self.photos: dict[int, tk.PhotoImage] = {}
        self.polices: set[tuple[str, int, str]] = set()

    def creer(self, *arguments: object) -> int:
        """Appelle Tk sans passer par create_line() et ses sœurs, bien plus lentes."""
        return int(self.canevas.tk.call(self.nom, "create", *arguments))

    def trait(self, points: Sequence[float], couleur: str, epaisseur: float) -> int:
        """Tk lit plus vite les points d'un seul tenant, et une épaisseur déjà écrite en texte."""
        options = "-fill", couleur, "-width", str(round(epaisseur)), "-capstyle", "round"
        return self.creer("line", points, *options)

    def forme(self, points: Sequence[float], fond: str, bord: str = "", trait: float = 0) -> int:
        return self.creer("polygon", *points, "-fill", fond, "-outline", bord, "-width", trait)

    def texte(self, x: float, y: float, texte: str, style: Style, ancre: str = "center") -> int:
        self.garder_la_police(style)
        options = "-font", police(style), "-fill", style.couleur, "-anchor", ancre
        return self.creer("text", x, y, "-text", affichable(texte), *options)

    def image(self, x: int, y: int, largeur: int, hauteur: int, pixels: bytes) -> int:
        import tkinter as tk

        entete_ppm = f"P6 {largeur} {hauteur} 255\n".encode()
        photo = tk.PhotoImage(master=self.canevas, data=entete_ppm + pixels, format="ppm")
        numero = self.creer("image", x, y, "-image", photo, "-anchor", "nw")
        self.canevas.tag_lower(numero)
        self.photos[numero] = photo
        return numero

    def retoucher(self, image: int, zone: tuple[int, int, int, int], couleur: str) -> None:
        self.photos[image].put(couleur, zone)

    def effacer(self, numeros: Sequence[int] | None = None) -> None:
        if numeros is None:
            self.canevas.delete("!police")
            self.photos.clear()
            return
        self.canevas.tk.call(self.nom, "delete", *numeros)
        for numero in numeros:
            self.photos.pop(numero, None)

    def garder_la_police(self, style: Style) -> None:
        """Tk recharge, lentement, toute police que rien n'emploie : un texte caché la retient."""
        if police(style) not in self.polices:
            self.polices.add(police(style))
            self.creer("text", 0, 0, "-font", police(style), "-tags", "police")

    def mesurer(self, texte: str, style: Style) -> float:
        self.garder_la_police(style)
        return float(self.canevas.tk.call("font", "measure", police(style), affichable(texte)))


# --- La molette et le pavé tactile ----------------------------------------------------------------

PIXELS_PAR_CRAN = 30
BIT_DE_MAJUSCULE = 1


def ecouter_la_molette(zone: tk.Misc, defiler: Callable[[int, int], object]) -> None:
    """Appelle defiler(crans vers le bas, crans vers la droite) ; un nombre négatif fait reculer."""
    import tkinter as tk

    bas = droite = 0  # les pixels parcourus sur le pavé, qui ne font pas encore un cran

    def a_la_molette(molette: tk.Event[Any]) -> None:
        sens = -1 if molette.num == 4 or molette.delta > 0 else 1
        if int(molette.state) & BIT_DE_MAJUSCULE:
            defiler(0, sens)
        else:
            defiler(sens, 0)

    def au_pave(geste: tk.Event[Any]) -> None:
        """Tk range deux déplacements de 16 bits dans un seul nombre."""
        nonlocal bas, droite
        dx, dy = struct.unpack(">hh", struct.pack(">I", geste.delta % 2**32))
        bas -= dy
        droite -= dx
        lignes, colonnes = int(bas / PIXELS_PAR_CRAN), int(droite / PIXELS_PAR_CRAN)
        bas -= lignes * PIXELS_PAR_CRAN
        droite -= colonnes * PIXELS_PAR_CRAN
        if lignes or colonnes:
            defiler(lignes, colonnes)

    for molette in ("<MouseWheel>", "<Button-4>", "<Button-5>"):  # selon le système
        zone.bind(molette, a_la_molette)
    with suppress(tk.TclError):  # avant Tk 9, le pavé passe pour une molette
        zone.bind("<TouchpadScroll>", au_pave)


# --- Les préférences, retenues d'une fois sur l'autre ---------------------------------------------
#
# Elles ne sont qu'un confort : un fichier abîmé ou impossible à écrire est ignoré.

PROGRAMMES_RETENUS = 50


def fichier_des_preferences() -> str:
    dossier = os.environ.get("APPDATA") or os.environ.get("XDG_CONFIG_HOME")
    dossier = dossier or os.path.expanduser("~/.config")
    return os.path.join(dossier, "labyrinthe", "preferences.json")


class Preferences:
    def __init__(self) -> None:
        self.fichier = fichier_des_preferences()
        self.valeurs: dict[str, Any] = {}
        with suppress(OSError, ValueError, TypeError):
            with open(self.fichier, encoding="utf-8") as fichier:
                import json

                self.valeurs.update(json.load(fichier))

    def lire(self, nom: str, defaut: Any) -> Any:
        valeur = self.valeurs.get(nom)
        return valeur if type(valeur) is type(defaut) else defaut

    def nombre(self, nom: str, defaut: float, minimum: float, maximum: float) -> float:
        valeur: float = self.lire(nom, defaut)
        return valeur if minimum <= valeur <= maximum else defaut

    def retenir(self, nom: str, valeur: Any) -> None:
        import json

        self.valeurs[nom] = valeur
        with suppress(OSError):
            os.makedirs(os.path.dirname(self.fichier), exist_ok=True)
            with open(self.fichier, "w", encoding="utf-8") as fichier:
                json.dump(self.valeurs, fichier)

    def variables_dessinees(self, programme: str) -> list[str]:
        noms = self.lire("dessinees", {}).get(cle_du_programme(programme))
        return [nom for nom in noms if isinstance(nom, str)] if isinstance(noms, list) else []

    def retenir_les_variables(self, programme: str, noms: list[str]) -> None:
        choix = self.lire("dessinees", {})
        choix.pop(cle_du_programme(programme), None)
        choix[cle_du_programme(programme)] = noms
        self.retenir("dessinees", dict(list(choix.items())[-PROGRAMMES_RETENUS:]))


def cle_du_programme(programme: str) -> str:
    """Tout ce qui est tapé dans une console compte pour un seul programme."""
    return "console" if programme.startswith("<") else os.path.normcase(os.path.realpath(programme))


# --- La coloration d'un programme -----------------------------------------------------------------

ENCRES_DU_CODE = {
    "mot_cle": "#9a3412",
    "appel": "#1d4ed8",
    "texte": Charte.VERT,
    "nombre": Charte.VIOLET,
    "commentaire": Charte.GRIS,
}
MOTIFS_DU_CODE = {
    "commentaire": r"#[^\n]*",
    "texte": (  # entre guillemets simples, il finit avec sa ligne, qui a pu être abrégée
        r"""(?:\b[rbfRBF]{1,2})?(?:(?P<triple>"{3}|'{3})(?:\\.|[^\\])*?(?P=triple)"""
        r"""|(?P<simple>["'])(?:\\.|[^\\\n])*?(?:(?P=simple)|(?=\n)))"""
    ),
    "nombre": r"\d[\w.]*",
    "nom": r"\w+",
}


def colorer(programme: str) -> Iterator[tuple[str, int, int]]:
    """Le genre de chaque morceau à colorer, son début et sa fin."""
    motif = "|".join(f"(?P<{genre}>{motif})" for genre, motif in MOTIFS_DU_CODE.items())
    for morceau in re.finditer(motif, programme, re.DOTALL):
        genre = morceau.lastgroup or ""
        if genre == "nom" and iskeyword(morceau.group()):
            genre = "mot_cle"
        elif genre == "nom" and programme.startswith("(", morceau.end()):
            genre = "appel"
        if genre in ENCRES_DU_CODE:
            yield genre, morceau.start(), morceau.end()


def lignes_colorees(lignes: list[str]) -> Iterator[list[tuple[str, str]]]:
    """Pour chaque ligne, ses morceaux de texte et leur genre."""
    programme = "\n".join(lignes)
    morceaux: list[tuple[str, str]] = []
    position = 0
    for genre, debut, bout in colorer(programme):
        morceaux += (programme[position:debut], ""), (programme[debut:bout], genre)
        position = bout
    morceaux.append((programme[position:], ""))
    ligne: list[tuple[str, str]] = []
    for texte, genre in morceaux:
        *finies, entamee = texte.split("\n")
        for fin_de_ligne in finies:
            yield [*ligne, (fin_de_ligne, genre)]
            ligne = []
        ligne.append((entamee, genre))
    if lignes:
        yield ligne


# --- Le panneau du programme ----------------------------------------------------------------------

COMMANDES_PAR_PAGE = 100
LARGEUR_D_UN_SIGNE = 0.61  # celle d'un caractère du programme, rapportée à son corps
HAUTEUR_D_UNE_LIGNE = 1.45  # de même
SIGNES_DE_LA_MARGE = 5  # le point d'arrêt, le numéro, une espace
SIGNES_PAR_LIGNE = 240  # une grille tapée sur une ligne remplirait le panneau, et Tk y peinerait
RETRAIT_MAX = 24  # celui de la suite d'une ligne trop longue
INSECABLE = "\u00a0"  # trop longue, une ligne se plie à une espace, mais pas dans sa marge
LIGNE_DE_CODE = r"^\s*(?!else\b)[^#\s]"
APPEL_D_UNE_COMMANDE = rf"^[^#]*\b({'|'.join([*EFFETS, *QUESTIONS])}|suivre|fin) *\("


class PageDeCode(NamedTuple):
    titre: str
    lignes: list[str]
    premier_numero: int = 1
    fichier: str = ""  # vide pour la liste des commandes


class PanneauCode:
    """Le programme de l'élève ou, pour une console, la liste des commandes appelées."""

    def __init__(self, parent: tk.Misc, pointer: Callable[[Lieu], None]) -> None:
        import tkinter as tk

        self.zone = tk.Text(
            parent,
            background=Charte.BLANC,
            foreground=Charte.ENCRE,
            borderwidth=0,
            highlightthickness=0,
            cursor="arrow",
            state="disabled",
            exportselection=False,
            takefocus=0,
            wrap="word",
        )
        self.pointer = pointer  # reçoit la ligne dont on a cliqué le numéro
        self.programmes: dict[str, list[str]] = {}  # les lignes de chaque fichier déjà lu
        self.page = PageDeCode("", [])
        self.arrets: set[Lieu] = set()
        self.par_ligne = False
        self.ligne_eclairee = 1
        self.a_relire = "", 0  # le titre d'une page, et la ligne que désigne un verdict
        self.suit_le_parcours = True  # sinon, aucune ligne n'est en cours
        self.corps = 16.0
        self.zone.bind("<Configure>", self.garder_en_vue)
        self.zone.bind("<FocusIn>", lambda _: parent.focus_set())  # le clavier reste à la fenêtre
        self.zone.tag_bind("numero", "<Button-1>", self.au_clic)
        self.zone.tag_bind("numero", "<Enter>", lambda _: self.zone.configure(cursor="hand2"))
        self.zone.tag_bind("numero", "<Leave>", lambda _: self.zone.configure(cursor="arrow"))

    def programme(self, lieu: Lieu) -> list[str]:
        if lieu.fichier not in self.programmes:
            self.programmes[lieu.fichier] = lieu.programme()
        return self.programmes[lieu.fichier]

    def au_clic(self, souris: tk.Event[Any]) -> None:
        """Hors du mode « par ligne », on s'arrête sur une commande : la prochaine du texte."""
        motif = LIGNE_DE_CODE if self.par_ligne else APPEL_D_UNE_COMMANDE
        ligne_de_tk = int(self.zone.index(f"@{souris.x},{souris.y}").split(".")[0])
        if not self.page.fichier:
            return
        for numero, ligne in enumerate(self.page.lignes, 1):
            lieu = Lieu(self.page.fichier, numero)
            if numero >= ligne_de_tk - 1 and (lieu in self.arrets or re.search(motif, ligne)):
                self.pointer(lieu)
                return

    def garder(self, fonte: tuple[str, int, str]) -> tuple[str, int, str]:
        """Une marque sans texte retient la police : Tk ne la libère pas sous une ligne affichée."""
        self.zone.tag_configure("police_{}_{}_{}".format(*fonte), font=fonte)
        return fonte

    def regler(self, corps: float) -> None:
        """Règle la taille des caractères."""
        zone = self.zone
        self.corps = corps
        interligne = round(corps / 8)
        du_code = self.garder(police(Style(corps), Charte.POLICE_FIXE))
        zone.configure(font=du_code, pady=round(corps / 2))
        zone.configure(spacing1=interligne, spacing3=interligne)
        for retrait in range(RETRAIT_MAX + 1):
            signes = SIGNES_DE_LA_MARGE + retrait + 2
            zone.tag_configure(
                f"retrait{retrait}", lmargin2=round(signes * LARGEUR_D_UN_SIGNE * corps)
            )
        zone.tag_configure("numero", foreground=Charte.GRIS)
        zone.tag_configure("arret", foreground=Charte.ROUGE)
        zone.tag_configure(
            "titre",
            font=self.garder(police(Style(corps, gras=True))),
            foreground=Charte.GRIS,
            lmargin1=round(0.8 * corps),
            spacing3=round(corps / 3),
        )
        for genre, encre in ENCRES_DU_CODE.items():
            zone.tag_configure(genre, foreground=encre)
        zone.tag_configure("a_relire", background=Charte.ORANGE_PALE)
        zone.tag_configure("active", background=Charte.JAUNE_PALE)
        zone.tag_configure(
            "fautive", background=Charte.ROUGE_PALE, foreground=Charte.ROUGE, underline=True
        )

    def montrer(self, etat: Etat, arrets: set[Lieu], par_ligne: bool) -> None:
        self.par_ligne = par_ligne
        dernier = None if etat.lignes else etat.dernier
        lieu = etat.lieu
        if self.programme(lieu):
            page = PageDeCode(os.path.basename(lieu.fichier), self.programme(lieu), 1, lieu.fichier)
            numero = lieu.ligne
        else:
            page = page_des_commandes(etat)
            numero = etat.rang
        if page != self.page or arrets != self.arrets:
            self.ecrire(page, arrets)
        self.zone.tag_remove("active", "1.0", "end")
        self.zone.tag_remove("fautive", "1.0", "end")
        self.ligne_eclairee = 1
        if self.suit_le_parcours and (etat.rang or (par_ligne and page.fichier)):
            ligne = numero - page.premier_numero + 2  # Tk compte à partir de 1, titre compris
            marque = "fautive" if dernier and dernier.erreur else "active"
            self.zone.tag_add(marque, f"{ligne}.0", f"{ligne + 1}.0")
            self.ligne_eclairee = ligne
        self.signaler_la_ligne_a_relire(en_vue=etat.rang == len(etat.journal))
        self.garder_en_vue()

    def signaler_la_ligne_a_relire(self, en_vue: bool) -> None:
        titre, numero = self.a_relire
        self.zone.tag_remove("a_relire", "1.0", "end")
        if numero and titre == self.page.titre:
            self.zone.tag_add("a_relire", f"{numero + 1}.0", f"{numero + 2}.0")
            if en_vue:
                self.ligne_eclairee = numero + 1

    def garder_en_vue(self, *_: object) -> None:
        """S'il faut faire défiler, on montre surtout les lignes qui précèdent, et la suivante."""
        zone = self.zone
        if not all(zone.bbox(f"{self.ligne_eclairee + apres}.0") for apres in (0, 1)):
            visibles = int(zone.winfo_height() / (HAUTEUR_D_UNE_LIGNE * self.corps))
            zone.yview(f"{max(1, self.ligne_eclairee - visibles + 4)}.0")
        zone.see(f"{self.ligne_eclairee}.0")

    def ecrire(self, page: PageDeCode, arrets: set[Lieu]) -> None:
        defilement = self.zone.yview()[0] if page == self.page else 0
        self.page = page
        self.arrets = set(arrets)
        lignes = [affichable(preparer_la_ligne(ligne)) for ligne in page.lignes]
        contenu = [affichable(page.titre) + "\n", "titre"]  # un texte, puis ses marques
        for numero, morceaux in enumerate(lignes_colorees(lignes), page.premier_numero):
            point = "●" if Lieu(page.fichier, numero) in arrets else INSECABLE
            ligne = lignes[numero - page.premier_numero]
            retrait = f"retrait{min(len(ligne) - len(ligne.lstrip()), RETRAIT_MAX)}"
            marge = f"{numero:3} ".replace(" ", INSECABLE)
            contenu += point, f"{retrait} numero arret", marge, f"{retrait} numero"
            for texte, genre in morceaux:
                contenu += texte, f"{retrait} {genre}"
            contenu += "\n", retrait
        self.zone.configure(state="normal")
        self.zone.delete("1.0", "end")
        self.zone.insert("end", *contenu)
        self.zone.configure(state="disabled")
        self.zone.yview_moveto(defilement)


def preparer_la_ligne(ligne: str) -> str:
    ligne = ligne.rstrip().expandtabs(4)
    ligne = ligne.lstrip().rjust(len(ligne), INSECABLE)
    return ligne if len(ligne) <= SIGNES_PAR_LIGNE else ligne[:SIGNES_PAR_LIGNE] + "…"


def page_des_commandes(etat: Etat) -> PageDeCode:
    debut = max(0, etat.rang - 1) // COMMANDES_PAR_PAGE * COMMANDES_PAR_PAGE
    lignes = [
        "# erreur" if evenement.commande == "erreur" else evenement.appel()
        for evenement in etat.journal.entre(debut, debut + COMMANDES_PAR_PAGE)
    ]
    return PageDeCode("Commandes", lignes, debut + 1)


# --- La barre de lecture --------------------------------------------------------------------------

HAUTEUR_DE_LA_BARRE = 68  # en unités
BOUTONS_DE_LECTURE = ("debut", "precedent", "lecture", "suivant", "bout")
CURSEURS = ("frise", "vitesse")
ICONES = {  # des lignes brisées, dans un carré de côté 2
    "debut": ((0.6, -0.8, -0.3, 0, 0.6, 0.8), (-0.7, -0.8, -0.7, 0.8)),
    "precedent": ((0.4, -0.8, -0.5, 0, 0.4, 0.8),),
    "suivant": ((-0.4, -0.8, 0.5, 0, -0.4, 0.8),),
    "bout": ((-0.6, -0.8, 0.3, 0, -0.6, 0.8), (0.7, -0.8, 0.7, 0.8)),
}


class Barre:
    """Les boutons, la frise du temps et le curseur de vitesse."""

    def __init__(
        self, parent: tk.Misc, agir: Callable[[str], None], glisser: Callable[[str, float], None]
    ) -> None:
        self.toile = ToileTk(parent, Charte.BLANC)
        self.agir = agir  # reçoit le nom d'un bouton
        self.glisser = glisser  # reçoit le nom d'un curseur, et sa place entre 0 et 1
        self.zones: dict[str, tuple[float, float]] = {}  # les bords gauche et droit de chacun
        self.saisi = ""
        self.unite = 1.0
        self.toile.canevas.bind("<Button-1>", self.au_clic)
        self.toile.canevas.bind("<B1-Motion>", self.au_glissement)
        self.toile.canevas.bind("<Motion>", self.au_survol)

    def viser(self, x: float) -> str:
        for nom, (gauche, droite) in self.zones.items():
            tolerance = (14 if nom in CURSEURS else 2) * self.unite
            if gauche - tolerance <= x <= droite + tolerance:
                return nom
        return ""

    def au_survol(self, souris: tk.Event[Any]) -> None:
        self.toile.canevas.configure(cursor="hand2" if self.viser(souris.x) else "")

    def au_clic(self, souris: tk.Event[Any]) -> None:
        self.saisi = self.viser(souris.x)
        if self.saisi in CURSEURS:
            self.au_glissement(souris)
        elif self.saisi:
            self.agir(self.saisi)

    def au_glissement(self, souris: tk.Event[Any]) -> None:
        if self.saisi in CURSEURS:
            gauche, droite = self.zones[self.saisi]
            part = (souris.x - gauche) / (droite - gauche)
            self.glisser(self.saisi, max(0, min(part, 1)))

    def dessiner(self, transport: Transport, en_marche: bool, largeur: int, unite: float) -> None:
        self.unite = unite
        toile = self.toile
        y = HAUTEUR_DE_LA_BARRE * unite / 2
        style = Style(16 * unite)
        toile.effacer()
        for rang, nom in enumerate(BOUTONS_DE_LECTURE):
            gauche = (20 + 52 * rang) * unite
            if nom == "lecture":
                self.icone_de_lecture(self.bouton(nom, gauche, 44, Charte.BLEU), en_marche)
            else:
                centre = self.bouton(nom, gauche, 44)
                for icone in ICONES[nom]:
                    toile.trait(placer(icone, centre, 10 * unite), Charte.ARDOISE, 3 * unite)

        fond, encre = Charte.GRIS_PALE, Charte.ENCRE
        if transport.par_ligne:
            fond, encre = Charte.ARDOISE, Charte.BLANC
        centre = self.bouton("lignes", 280 * unite, 96, fond)
        toile.texte(*centre, "Par ligne", style._replace(couleur=encre))

        self.curseur("frise", 402 * unite, largeur - 420 * unite, transport.avancement, Charte.BLEU)

        toile.texte(largeur - 338 * unite, y, "Vitesse", style, "e")
        part = (transport.vitesse - 1) / 99
        self.curseur("vitesse", largeur - 322 * unite, largeur - 236 * unite, part, Charte.ARDOISE)
        toile.texte(largeur - 220 * unite, y, f"{transport.vitesse:.0f}", style, "w")

        toile.texte(*self.bouton("menu", largeur - 176 * unite, 104), "Affichage", style)
        toile.texte(
            *self.bouton("aide", largeur - 64 * unite, 44), "?", Style(19 * unite, gras=True)
        )

    def bouton(self, nom: str, gauche: float, unites: int, fond: str = Charte.GRIS_PALE) -> Point:
        """Dessine un bouton vide, large de quelques unités, et rend son centre."""
        unite = self.unite
        droite = gauche + unites * unite
        self.zones[nom] = gauche, droite
        self.toile.forme(arrondi(gauche, 14 * unite, droite, 54 * unite, 9 * unite), fond)
        return (gauche + droite) / 2, HAUTEUR_DE_LA_BARRE * unite / 2

    def icone_de_lecture(self, centre: Point, en_marche: bool) -> None:
        taille = 10 * self.unite
        if en_marche:
            for x in (-0.5, 0.5):
                self.toile.trait(
                    placer((x, -0.8, x, 0.8), centre, taille), Charte.BLANC, taille / 2
                )
        else:
            self.toile.forme(placer((1, 0, -0.7, 1, -0.7, -1), centre, taille), Charte.BLANC)

    def curseur(self, nom: str, gauche: float, droite: float, part: float, couleur: str) -> None:
        self.zones[nom] = gauche, droite
        x = gauche + part * (droite - gauche)
        y = HAUTEUR_DE_LA_BARRE * self.unite / 2
        self.toile.trait((gauche, y, droite, y), Charte.GRIS_DOUX, 6 * self.unite)
        self.toile.trait((gauche, y, x, y), couleur, 6 * self.unite)
        self.toile.trait((x, y, x, y), couleur, 20 * self.unite)


# --- Les touches, et leur liste -------------------------------------------------------------------


class Touche(NamedTuple):
    codes: str  # les noms que Tk 8 et Tk 9 lui donnent, précédés de « Ctrl+ » s'il le faut
    nom: str
    effet: str
    ordre: str


TOUCHES_DE_LECTURE = (
    Touche("space", "Espace", "Lecture ou pause", "lecture"),
    Touche("Right", "→", "Appel suivant, ou ligne suivante", "suivant"),
    Touche("Left", "←", "Appel ou ligne d'avant", "precedent"),
    Touche("Home", "Début", "Revenir au départ", "debut"),
    Touche("End", "Fin", "Aller au dernier appel", "bout"),
    Touche("plus + KP_Add equal =", "+", "Plus vite", "accelerer"),
    Touche("minus - KP_Subtract", "-", "Moins vite", "ralentir"),
)
TOUCHES_DU_MENU = (  # chacune active ou désactive un réglage
    Touche("l L", "L", "Par ligne", "lignes"),
    Touche("c C", "C", "Montrer le programme", "code"),
    Touche("v V", "V", "Montrer les variables", "variables"),
    Touche("b B", "B", "Brouillard", "brouillard"),
    Touche("z Z", "Z", "Vue rapprochée", "proche"),
    Touche("F11", "F11", "Plein écran", "plein"),
)
TOUCHES_DU_TEXTE = (
    Touche(
        "Ctrl+plus Ctrl++ Ctrl+KP_Add Ctrl+equal Ctrl+=", "Ctrl +", "Agrandir le texte", "agrandir"
    ),
    Touche("Ctrl+minus Ctrl+- Ctrl+KP_Subtract", "Ctrl -", "Réduire le texte", "reduire"),
)
TOUCHES_D_AIDE = (
    Touche("question ? F1", "?", "Liste des touches", "aide"),
    Touche("Escape", "Échap", "Fermer la liste, le plein écran", "echap"),
)
BIT_DE_CTRL = 4
BIT_DE_COMMANDE = 8  # la touche Cmd de macOS ; sous Windows, ce bit est le verrou numérique


def ordre_de_la_touche(frappe: tk.Event[Any], touches: Sequence[Touche]) -> str:
    """L'ordre que donne une frappe au clavier ; vide si elle n'en donne aucun."""
    code = frappe.keysym
    bits = BIT_DE_CTRL | BIT_DE_COMMANDE if sys.platform == "darwin" else BIT_DE_CTRL
    if int(frappe.state) & bits:
        code = "Ctrl+" + code
    for touche in touches:
        if code in touche.codes.split():
            return touche.ordre
    return ""


class ListeDeTouches:
    """La liste des touches, ou le seul menu « Affichage » ; chaque ligne se clique."""

    def __init__(self, parent: tk.Misc, agir: Callable[[str], None]) -> None:
        self.toile = ToileTk(parent, Charte.BLANC)
        self.agir = agir
        self.touches: Sequence[Touche] = ()
        self.interligne = 1.0
        self.toile.canevas.bind("<Button-1>", self.au_clic)

    def au_clic(self, souris: tk.Event[Any]) -> None:
        ligne = int(souris.y / self.interligne - 0.5)
        self.agir(self.touches[min(ligne, len(self.touches) - 1)].ordre)

    def cacher(self) -> None:
        self.toile.canevas.place_forget()

    def montrer(
        self, touches: Sequence[Touche], actifs: set[str], droite: float, bas: float, unite: float
    ) -> None:
        """Coche les réglages actifs, et pose la liste par son coin en bas à droite."""
        toile = self.toile
        self.touches = touches
        self.interligne = min(34 * unite, bas / (len(touches) + 3))
        largeur = 440 * unite
        hauteur = (len(touches) + 1) * self.interligne
        toile.effacer()
        toile.forme(arrondi(1, 1, largeur - 2, hauteur - 2, 0), Charte.BLANC, Charte.ARDOISE, 2)
        for rang, touche in enumerate(touches, 1):
            y = rang * self.interligne
            if touche in TOUCHES_DU_MENU:
                centre = 26 * unite, y
                fond = Charte.BLEU if touche.ordre in actifs else Charte.BLANC
                toile.forme(carre(centre, 9 * unite), fond, Charte.GRIS, 1)
                toile.trait(placer((-1, 0, -0.3, 0.8, 1, -0.8), centre, 5 * unite), Charte.BLANC, 2)
            toile.texte(48 * unite, y, touche.effet, Style(16 * unite), "w")
            style = Style(16 * unite, Charte.BLEU, gras=True)
            toile.texte(largeur - 20 * unite, y, touche.nom, style, "e")
        toile.canevas.place(x=droite, y=bas - 8 * unite, anchor="se", width=largeur, height=hauteur)


# --- Le bandeau des messages ----------------------------------------------------------------------


class Bandeau:
    """L'erreur et les conseils, sous le labyrinthe."""

    def __init__(self, parent: tk.Misc) -> None:
        import tkinter as tk

        self.etiquette = tk.Label(
            parent, anchor="w", justify="left", borderwidth=0, foreground=Charte.ENCRE
        )
        self.hauteur = 0  # elle ne fait que grandir, pour que le labyrinthe ne sautille pas

    def montrer(self, etat: Etat, taille: tuple[int, int], unite: float) -> None:
        texte, fond = ecrire_le_bandeau(etat.journal, etat.rang)
        self.etiquette.configure(text=affichable(texte), background=fond)
        if texte:
            largeur, hauteur = taille
            self.etiquette.configure(
                font=police(Style(17 * unite)),
                padx=20 * unite,
                pady=10 * unite,
                wraplength=largeur - 40 * unite,
            )
            voulue = min(self.etiquette.winfo_reqheight(), hauteur // 3)
            self.hauteur = max(self.hauteur, voulue)


# --- La disposition : la place du labyrinthe et des panneaux --------------------------------------

A_COTE, DESSOUS = "a_cote", "dessous"  # où sont les panneaux, par rapport au labyrinthe
PART_MIN, PART_MAX = 0.15, 0.8  # de la fenêtre, pour les panneaux
PARTS_EN_COURSE = {A_COTE: 0.27, DESSOUS: 0.3}  # celles des variables, quand elles sont seules


class Zone(NamedTuple):
    x: int
    y: int
    largeur: int
    hauteur: int

    def couper(self, sens: str, longueur: float, ecart: int = 0) -> tuple[Zone, Zone]:
        """Une première zone de cette longueur, puis le reste, à côté ou dessous."""
        premiere = round(longueur)
        suite = premiere + ecart
        if sens == A_COTE:
            reste = Zone(self.x + suite, self.y, self.largeur - suite, self.hauteur)
            return self._replace(largeur=premiere), reste
        reste = Zone(self.x, self.y + suite, self.largeur, self.hauteur - suite)
        return self._replace(hauteur=premiere), reste

    def longueur(self, sens: str) -> int:
        return self.largeur if sens == A_COTE else self.hauteur


def poser(element: tk.Widget, zone: Zone | None) -> None:
    if zone:
        element.place(x=zone.x, y=zone.y, width=zone.largeur, height=zone.hauteur)
    else:
        element.place_forget()


class Disposition:
    """Partage une zone. Un panneau qui n'est pas montré n'a pas de zone."""

    def __init__(self, zone: Zone, unite: float, corps: float) -> None:
        self.zone = zone
        self.unite = unite
        self.corps = corps  # celui du texte des panneaux
        self.marge = round(12 * unite)
        self.sens = A_COTE
        self.scene = zone
        self.poignee: Zone | None = None
        self.code: Zone | None = None
        self.variables: Zone | None = None

    def partager(
        self, journal: Journal, lignes: list[str], panneaux: set[str], parts: dict[str, float]
    ) -> None:
        """« parts » est la place des panneaux dans chaque sens, ou 0 si on ne l'a pas choisie."""
        if not panneaux:
            return
        habituelles = {A_COTE: self.part_d_une_colonne(lignes), DESSOUS: 0.44}
        if isinstance(journal, JournalDeCourse):
            habituelles = habituelles if "code" in panneaux else PARTS_EN_COURSE
            self.sens = self.sens_d_une_course(journal, habituelles)
        else:
            self.sens = self.meilleur_sens(journal.grille, habituelles)
        part = parts[self.sens] or habituelles[self.sens]
        self.scene, reste = self.zone.couper(self.sens, (1 - part) * self.zone.longueur(self.sens))
        self.poignee, (x, y, largeur, hauteur) = reste.couper(self.sens, self.marge)
        if self.sens == A_COTE:
            reste = Zone(x, y + self.marge, largeur - self.marge, hauteur - 2 * self.marge)
        else:
            reste = Zone(x + self.marge, y, largeur - 2 * self.marge, hauteur - self.marge)
        if panneaux == {"code"}:
            self.code = reste
        elif panneaux == {"variables"}:
            self.variables = reste
        elif self.sens == A_COTE:
            tout_le_programme = (len(lignes) + 2.5) * HAUTEUR_D_UNE_LIGNE * self.corps
            haut = min(tout_le_programme, 0.5 * reste.hauteur) if lignes else 0.4 * reste.hauteur
            self.code, self.variables = reste.couper(DESSOUS, haut, self.marge)
        else:
            self.code, self.variables = reste.couper(A_COTE, 0.5 * reste.largeur, self.marge)

    def part_d_une_colonne(self, lignes: list[str]) -> float:
        """De quoi loger la plus longue ligne, dans des limites raisonnables."""
        signes = SIGNES_DE_LA_MARGE + max(30, min(max(map(len, lignes), default=0), 46))
        largeur = signes * LARGEUR_D_UN_SIGNE * self.corps + 2 * self.marge
        agrandissement = self.corps / (17 * self.unite)
        return min(largeur / self.zone.largeur, 0.43 * max(1, agrandissement), 0.6)

    def meilleur_sens(self, grille: Grille, parts: dict[str, float]) -> str:
        """Les panneaux ne passent dessous que si le labyrinthe y gagne nettement."""
        cases = {}
        for sens, part in parts.items():
            scene, _ = self.zone.couper(sens, (1 - part) * self.zone.longueur(sens))
            place = scene.largeur, scene.hauteur
            cases[sens] = Cadrage(grille, grille.depart, place, self.unite, False).taille
        if cases[DESSOUS] > 1.25 * cases[A_COTE] and cases[A_COTE] < 10 * self.unite:
            return DESSOUS
        return A_COTE

    def sens_d_une_course(self, journal: Journal, parts: dict[str, float]) -> str:
        """Celui qui laisse aux pistes les plus grandes cases."""

        def taille_des_cases(sens: str) -> float:
            scene, _ = self.zone.couper(sens, (1 - parts[sens]) * self.zone.longueur(sens))
            return ranger_les_pistes(journal, (scene.largeur, scene.hauteur), self.unite)[1].taille

        return max((DESSOUS, A_COTE), key=taille_des_cases)

    def part_pour(self, x: int, y: int) -> float:
        """La part des panneaux, si l'on amène la poignée à ce point de la fenêtre."""
        position = x - self.zone.x if self.sens == A_COTE else y - self.zone.y
        part = 1 - (position - self.marge / 2) / self.zone.longueur(self.sens)
        return max(PART_MIN, min(part, PART_MAX))


# --- La place de la fenêtre sur l'écran -----------------------------------------------------------

# En pixels d'un écran ordinaire.
LARGEUR_D_UN_EDITEUR = 680  # il s'ouvre à gauche
LARGEUR_A_COTE_MIN = 660
BORD_DE_L_ECRAN = 12
PRISE = 120  # ce qu'il faut voir d'une fenêtre pour pouvoir la déplacer

DELAI_AVANT_DE_RETENIR = 250  # en millisecondes, après son dernier mouvement
GEOMETRIE = r"(\d+)x(\d+)\+(-?\d+)\+(-?\d+)"  # comme l'écrit Tk


def place_par_defaut(racine: tk.Tk, avec_un_editeur: bool) -> Zone:
    """À droite de l'éditeur si l'écran est assez large ; sinon, au milieu."""
    largeur, hauteur = taille_de_depart(racine)
    ecran, finesse = racine.winfo_screenwidth(), finesse_de_l_ecran(racine)
    libre = round(ecran - (LARGEUR_D_UN_EDITEUR + BORD_DE_L_ECRAN) * finesse)
    if avec_un_editeur and libre >= LARGEUR_A_COTE_MIN * finesse:
        largeur = min(largeur, libre)
        x = ecran - largeur - round(BORD_DE_L_ECRAN * finesse)
    else:
        x = (ecran - largeur) // 2
    return Zone(x, (racine.winfo_screenheight() - hauteur) // 5, largeur, hauteur)


def place_retenue(geometrie: str, bureau: Zone) -> Zone | None:
    """None si elle est hors du bureau, qui réunit les écrans d'aujourd'hui."""
    nombres = re.fullmatch(GEOMETRIE, geometrie)
    if not nombres:
        return None
    largeur, hauteur, x, y = map(int, nombres.groups())
    tient = PRISE <= largeur <= bureau.largeur and PRISE <= hauteur <= bureau.hauteur
    en_vue = PRISE - largeur <= x - bureau.x <= bureau.largeur - PRISE
    a_son_titre = -BORD_DE_L_ECRAN <= y - bureau.y <= bureau.hauteur - PRISE
    return Zone(x, y, largeur, hauteur) if tient and en_vue and a_son_titre else None


class Placement:
    """Remet la fenêtre où on l'a laissée. F5 la tue sans prévenir : on note chaque mouvement."""

    def __init__(self, racine: tk.Tk, preferences: Preferences, avec_un_editeur: bool) -> None:
        self.racine = racine
        self.preferences = preferences
        bureau = Zone(
            racine.winfo_vrootx(),
            racine.winfo_vrooty(),
            racine.winfo_vrootwidth(),
            racine.winfo_vrootheight(),
        )
        retenue = place_retenue(preferences.lire("place", ""), bureau)
        self.place = retenue or place_par_defaut(racine, avec_un_editeur)
        self.geometrie = f"{self.place.largeur}x{self.place.hauteur}+{self.place.x}+{self.place.y}"
        self.minuterie = ""
        racine.geometry(self.geometrie)
        racine.bind("<Configure>", self.au_mouvement, add=True)

    def au_mouvement(self, evenement: tk.Event[Any]) -> None:
        if evenement.widget is self.racine:
            self.annuler()
            self.minuterie = self.racine.after(DELAI_AVANT_DE_RETENIR, self.retenir)

    def annuler(self) -> None:
        if self.minuterie:
            self.racine.after_cancel(self.minuterie)
        self.minuterie = ""

    def conclure(self) -> None:
        """Juste avant de fermer la fenêtre, qui est peut-être déjà détruite."""
        import tkinter as tk

        with suppress(tk.TclError):
            if self.minuterie:
                self.retenir()

    def retenir(self) -> None:
        """Sauf si elle n'a pas bougé, ou si elle occupe tout l'écran."""
        self.annuler()
        racine = self.racine
        est_ordinaire = racine.state() == "normal" and not racine.attributes("-fullscreen")
        if est_ordinaire and racine.geometry() != self.geometrie:
            self.geometrie = racine.geometry()
            self.preferences.retenir("place", self.geometrie)


# --- L'encart du verdict, au-dessus du labyrinthe -------------------------------------------------

# Des lignes brisées, dans un carré de côté 2.
COCHE = ((-1, 0, -0.3, 0.8, 1, -0.8),)
CROIX = ((-0.8, -0.8, 0.8, 0.8), (-0.8, 0.8, 0.8, -0.8))
TIRET = ((-0.8, 0, 0.8, 0),)
PASTILLES = {"oui": (COCHE, Charte.VERT), "non": (CROIX, Charte.BRIQUE)}
REDUCTIONS = (1, 0.92, 0.84)  # celles du texte, avant de le faire défiler


class Encart:
    """Écrit un bilan de haut en bas. Seul son titre est toujours présent."""

    def __init__(self, parent: tk.Misc, agir: Callable[[str], None]) -> None:
        import tkinter as tk

        self.toile = ToileTk(parent, Charte.BLANC)
        canevas = self.toile.canevas
        self.ascenseur = tk.Scrollbar(canevas, command=canevas.yview, takefocus=0)
        canevas.configure(yscrollcommand=self.ascenseur.set)
        canevas.tag_bind("croix", "<Button-1>", lambda _: agir("masquer"))
        ecouter_la_molette(canevas, lambda crans, _: canevas.yview_scroll(crans, "units"))
        self.largeur = 0
        self.corps = 16.0
        self.bas = 0.0  # celui de ce qui est déjà écrit

    def montrer(self, bilan: dict[str, Any], place: Zone, corps: float, fermable: bool) -> Zone:
        """Rend la zone qu'il lui faut, en haut de cette place."""
        self.largeur = place.largeur
        for reduction in REDUCTIONS:
            self.corps = reduction * corps
            self.ecrire(bilan)
            if self.bas <= place.hauteur:
                break
        canevas = self.toile.canevas
        canevas.configure(scrollregion=(0, 0, self.largeur, max(self.bas, 1)))
        canevas.yview_moveto(0)
        if self.bas > place.hauteur:
            self.ascenseur.place(relx=1, y=0, relheight=1, width=round(0.8 * corps), anchor="ne")
        else:
            self.ascenseur.place_forget()
        if fermable:
            self.dessiner_la_croix()
        return place._replace(hauteur=min(round(self.bas), place.hauteur))

    def ecrire(self, bilan: dict[str, Any]) -> None:
        corps = self.corps
        est_reussi = bilan.get("reussi")
        couleur = Charte.VERT if est_reussi else Charte.BRIQUE if "reussi" in bilan else Charte.BLEU
        fond = melanger(Charte.BLANC, Charte.VERT_VIF, 0.14) if est_reussi else Charte.BLANC
        self.toile.effacer()
        self.toile.canevas.configure(background=fond)
        self.bas = 0.7 * corps
        if est_reussi:
            self.pastille(2.1 * corps, self.bas + 0.95 * corps, 0.9 * corps, "oui")
            self.paragraphe(bilan["titre"], Style(1.6 * corps, couleur, gras=True), 2.4 * corps)
        else:
            self.paragraphe(bilan["titre"], Style(1.25 * corps, gras=True))
        self.paragraphe(bilan.get("constat", ""), Style(corps))
        self.paragraphe(bilan.get("retouche", ""), Style(corps, Charte.BRIQUE, gras=True))
        self.paragraphe(bilan.get("conseil", ""), Style(corps, Charte.GRIS))
        self.paragraphe("\n".join(bilan.get("chiffres", ())), Style(corps))
        self.aligner_les_criteres(bilan.get("criteres", []))
        for remarque in bilan.get("remarques", ()):
            self.paragraphe(remarque, Style(0.9 * corps, Charte.GRIS))
        self.paragraphe(bilan.get("suivant", ""), Style(corps, Charte.BLEU, gras=True))
        self.bas += 0.4 * corps
        self.toile.trait((0, 0, 0, 10 * self.bas + self.largeur), couleur, 0.7 * corps)

    def paragraphe(self, texte: str, style: Style, retrait: float = 0) -> None:
        """Une ligne qui commence par des espaces est du code."""
        canevas = self.toile.canevas
        gauche = 1.2 * self.corps + retrait
        largeur = max(self.corps, self.largeur - gauche - 1.2 * self.corps)
        for ligne in filter(None, texte.split("\n")):
            numero = self.toile.texte(gauche, self.bas, ligne, style, "nw")
            famille = Charte.POLICE_FIXE if ligne.startswith("  ") else Charte.POLICE
            canevas.itemconfigure(numero, width=largeur, font=police(style, famille))
            self.bas = canevas.bbox(numero)[3]
        if texte:
            self.bas += 0.4 * self.corps

    def aligner_les_criteres(self, criteres: list[list[str]]) -> None:
        """À la suite, tant que la ligne a de la place."""
        corps = self.corps
        style = Style(0.9 * corps, Charte.GRIS)
        retrait, haut = 0.0, self.bas
        for libelle, mention in criteres:
            texte = libelle if mention in PASTILLES else f"{libelle} : {mention}"
            longueur = 1.4 * corps + self.toile.mesurer(texte, style)
            if retrait + longueur > self.largeur - 2.4 * corps:
                retrait, haut = 0, self.bas - 0.2 * corps
            self.bas = haut
            self.pastille(retrait + 1.7 * corps, haut + 0.55 * corps, 0.5 * corps, mention)
            self.paragraphe(texte, style, retrait + 1.35 * corps)
            retrait += longueur + corps

    def pastille(self, x: float, y: float, rayon: float, mention: str) -> None:
        signe, couleur = PASTILLES.get(mention, (TIRET, Charte.GRIS_CLAIR))
        self.toile.forme(disque((x, y), rayon), couleur)
        for trait in signe:
            self.toile.trait(placer(trait, (x, y), 0.48 * rayon), Charte.BLANC, max(2, rayon / 4))

    def dessiner_la_croix(self) -> None:
        centre = self.largeur - 1.7 * self.corps, 1.3 * self.corps
        numeros = [self.toile.forme(disque(centre, 0.8 * self.corps), Charte.GRIS_PALE)]
        for trait in CROIX:
            numeros.append(self.toile.trait(placer(trait, centre, self.corps / 3), Charte.GRIS, 2))
        for numero in numeros:
            self.toile.canevas.addtag_withtag("croix", numero)


# --- Ce qu'un exercice ajoute au tableau : ses boutons, ses onglets, son verdict ------------------

HAUTEUR_DES_BOUTONS = 56  # en unités
PART_DE_L_ENCART = 0.55  # au plus, dans la hauteur du labyrinthe
SON_PARCOURS, CONTRE_EXEMPLE = "son_parcours", "contre_exemple"
ONGLETS = {SON_PARCOURS: "Mon parcours", CONTRE_EXEMPLE: "Contre-exemple"}


def signaler_des_cases(
    scene: Scene, case: Sequence[int] | None, marquees: Sequence[Sequence[int]]
) -> list[int]:
    """À la fin du contre-exemple : celles que l'élève a marquées, et celle de la faute."""
    toile, taille = scene.toile, scene.cadrage.taille
    signes: list[int] = []
    if scene.etat.rang < len(scene.etat.journal):
        return signes
    for ligne, colonne in marquees:
        centre = scene.cadrage.centre((ligne, colonne))
        if centre:
            rond = disque(centre, 0.32 * taille)
            signes.append(toile.forme(rond, "", Charte.BLEU, max(1, taille / 14)))
    centre = scene.cadrage.centre((case[0], case[1])) if case else None
    if centre:
        anneau = disque(centre, max(0.46 * taille, 8 * scene.unite))
        signes.append(toile.forme(anneau, "", Charte.ROUGE, 4 * scene.unite))
    return signes


class PanneauExercice:
    """Tant qu'il n'a pas de script, il ne prend aucune place."""

    def __init__(self, parent: tk.Misc, agir: Callable[[str], None]) -> None:
        self.boutons = ToileTk(parent, Charte.ARDOISE)
        self.marge = ToileTk(parent, Charte.PAPIER)  # ce qui entoure l'encart
        self.encart = Encart(parent, agir)
        self.agir = agir
        self.zones: dict[str, tuple[float, float]] = {}  # les bords de chaque bouton
        self.unite = 1.0
        self.signes: list[int] = []  # ce qui est dessiné sur le labyrinthe
        self.boutons.canevas.bind("<Button-1>", self.au_clic)
        self.boutons.canevas.bind("<Motion>", self.au_survol)

        # Ce qu'il montre.
        self.script = ""
        self.bilan: dict[str, Any] = {}
        self.onglet = ""  # aucun, tant qu'il n'y a pas de contre-exemple
        self.est_occupe = False
        self.sans_parcours = False  # le programme n'a pas appelé load()
        self.est_perime = False  # le script a changé depuis son parcours

    def apparence(self) -> object:
        du_parcours = self.sans_parcours, self.est_perime
        return self.script, self.bilan, self.onglet, self.est_occupe, du_parcours

    @property
    def explique_l_erreur(self) -> bool:
        """Le bandeau ne ferait alors que répéter le verdict."""
        return self.onglet == CONTRE_EXEMPLE and bool(self.bilan)

    def ligne_a_relire(self) -> tuple[str, int]:
        """Le nom du script, et la ligne que désigne le verdict ; 0 s'il n'y en a pas."""
        return os.path.basename(self.script), self.bilan.get("ligne", 0)

    @property
    def montre_un_ancien_parcours(self) -> bool:
        """Ses lignes ne sont plus celles du script."""
        return self.est_perime and self.onglet != CONTRE_EXEMPLE

    def rappel(self) -> str:
        nom = os.path.basename(self.script)
        if self.est_perime:
            return f"{nom} a changé : relancez-le pour voir son nouveau parcours."
        return f"« Vérifier » juge {nom} tel qu'il est enregistré."

    def viser(self, x: float) -> str:
        return next((nom for nom, (gauche, fin) in self.zones.items() if gauche <= x <= fin), "")

    def au_survol(self, souris: tk.Event[Any]) -> None:
        self.boutons.canevas.configure(cursor="hand2" if self.viser(souris.x) else "")

    def au_clic(self, souris: tk.Event[Any]) -> None:
        if self.viser(souris.x):
            self.agir(self.viser(souris.x))

    def poser_les_boutons(self, fenetre: Zone, unite: float) -> Zone:
        """Rend ce qui reste de la fenêtre."""
        self.unite = unite
        haut, reste = fenetre.couper(DESSOUS, HAUTEUR_DES_BOUTONS * unite)
        poser(self.boutons.canevas, haut if self.script else None)
        if not self.script:
            return fenetre
        self.boutons.effacer()
        self.zones = {}
        droite = haut.largeur / unite - 20
        self.bouton("enonce", "Énoncé", droite - 278, 108, Charte.GRIS_PALE)
        if self.est_occupe:
            self.bouton("verifier", "Vérification…", droite - 160, 160, Charte.GRIS)
        else:
            self.bouton("verifier", "     Vérifier", droite - 160, 160, Charte.VERT)
            centre = (droite - 122) * unite, haut.hauteur / 2
            self.boutons.trait(placer(COCHE[0], centre, 7 * unite), Charte.BLANC, 3 * unite)
        if self.onglet:
            for rang, (nom, libelle) in enumerate(ONGLETS.items()):
                fond = Charte.BLEU_PALE if nom == self.onglet else Charte.GRIS
                self.bouton(nom, libelle, 20 + 188 * rang, 180, fond)
        else:
            style = Style(16 * unite, Charte.GRIS_DOUX)
            rappel = self.boutons.abreger(self.rappel(), style, (droite - 310) * unite)
            self.boutons.texte(20 * unite, haut.hauteur / 2, rappel, style, "w")
        return reste

    def bouton(self, nom: str, libelle: str, gauche: float, largeur: float, fond: str) -> None:
        """Ses mesures sont en unités."""
        unite = self.unite
        debut, fin = self.zones[nom] = gauche * unite, (gauche + largeur) * unite
        y = HAUTEUR_DES_BOUTONS * unite / 2
        self.boutons.forme(arrondi(debut, y - 19 * unite, fin, y + 19 * unite, 9 * unite), fond)
        encre = Charte.BLANC if Charte.est_sombre(fond) else Charte.ENCRE
        self.boutons.texte((debut + fin) / 2, y, libelle, Style(16 * unite, encre, gras=True))

    def poser_l_encart(self, scene: Zone, corps: float) -> Zone:
        """Rend ce qui reste au labyrinthe. S'il n'y en a pas, l'encart en cache la place."""
        if not self.bilan:
            poser(self.marge.canevas, None)
            poser(self.encart.toile.canevas, None)
            return scene
        marge = round(12 * self.unite)
        est_seul = self.sans_parcours and self.onglet != CONTRE_EXEMPLE
        hauteur = scene.hauteur - 2 * marge if est_seul else round(PART_DE_L_ENCART * scene.hauteur)
        place = Zone(scene.x + marge, scene.y + marge, scene.largeur - 2 * marge, hauteur)
        encart = self.encart.montrer(self.bilan, place, corps, fermable=not self.sans_parcours)
        haut, reste = scene.couper(DESSOUS, marge + encart.hauteur)
        poser(self.marge.canevas, scene if est_seul else haut)
        poser(self.encart.toile.canevas, encart)
        return scene if est_seul else reste

    def signaler_les_cases(self, scene: Scene) -> None:
        scene.toile.effacer(self.signes)
        self.signes = []
        if self.onglet == CONTRE_EXEMPLE:
            case, marquees = self.bilan.get("case"), self.bilan.get("marquees", ())
            self.signes = signaler_des_cases(scene, case, marquees)


# --- Le tableau : tous les morceaux de la fenêtre -------------------------------------------------


class Tableau:
    """Montre l'état d'un transport, en ne redessinant que les morceaux qui ont changé."""

    def __init__(
        self,
        racine: tk.Tk,
        touches: Sequence[Touche],
        agir: Callable[[str], None],
        glisser: Callable[[str, float], None],
        pointer: Callable[[Lieu], None],
    ) -> None:
        self.entete = ToileTk(racine, Charte.BLANC)
        self.toile = ToileTk(racine, Charte.PAPIER)
        self.poignee = ToileTk(racine, Charte.PAPIER)
        self.panneau = PanneauCode(racine, pointer)
        self.toile_des_variables = ToileTk(racine, Charte.BLANC)
        self.variables = PanneauVariables(self.toile_des_variables)
        self.barre = Barre(racine, agir, glisser)
        self.bandeau = Bandeau(racine)
        self.exercice = PanneauExercice(racine, agir)
        self.liste = ListeDeTouches(racine, agir)
        self.touches = touches
        self.deja_peint: dict[str, object] = {}

        # Ce que l'on choisit, au clavier ou à la souris.
        self.taille = taille_de_depart(racine)
        self.reglages: set[str] = set()  # ceux du menu qui sont actifs
        self.liste_ouverte = ""  # "aide", "menu", ou aucune
        self.agrandissement = 1.0  # celui du texte des panneaux
        self.parts = {A_COTE: 0.0, DESSOUS: 0.0}
        self.dessinees: list[str] = []  # les variables à dessiner sur le labyrinthe
        self.piste_suivie = 0

    @property
    def unite(self) -> float:
        """Tout grandit avec la fenêtre, tant que la barre tient dans sa largeur."""
        largeur, hauteur = self.taille
        return min(math.sqrt(largeur * hauteur) / 900, largeur / 940)

    def a_change(self, morceau: str, *donnees: object) -> bool:
        """Vrai si le morceau a été peint avec d'autres données, la dernière fois."""
        anciennes = self.deja_peint.get(morceau)
        self.deja_peint[morceau] = donnees
        return donnees != anciennes

    def peindre(self, transport: Transport, en_marche: bool) -> None:
        etat = transport.etat
        journal = etat.journal
        largeur = self.taille[0]
        instant = self.taille, etat, etat.instant, transport.en_pause
        if self.a_change("hauteur du bandeau", self.taille, journal):
            self.bandeau.hauteur = 0
        if self.a_change("bandeau", instant, len(journal.conseils)):
            self.bandeau.montrer(etat, self.taille, self.unite)
        choix = set(self.reglages), self.liste_ouverte, self.agrandissement, dict(self.parts)
        autour = self.bandeau.hauteur, self.exercice.apparence()
        if self.a_change("disposition", self.taille, journal, autour, choix):
            self.disposer(etat)
        self.peindre_la_scene(transport)
        est_un_echec = self.exercice.onglet == CONTRE_EXEMPLE or self.exercice.est_perime
        if self.a_change("entête", instant, est_un_echec):
            dessiner_entete(
                self.entete, etat, largeur, self.unite, transport.en_pause, est_un_echec
            )
        self.peindre_les_panneaux(transport)
        lecture = transport.avancement, transport.vitesse, transport.par_ligne, en_marche
        if self.a_change("barre", self.taille, lecture):
            self.barre.dessiner(transport, en_marche, largeur, self.unite)

    def peindre_la_scene(self, transport: Transport) -> None:
        etat = transport.etat
        place = self.disposition.scene.largeur, self.disposition.scene.hauteur
        cadre = etat, place, self.unite, "proche" in self.reglages, "brouillard" in self.reglages
        if self.a_change("cadre", cadre):
            self.scene = creer_scene(self.toile, *cadre)
        suivie = self.piste_suivie if self.disposition.code else None
        if isinstance(self.scene, Pistes):
            self.scene.suivie = suivie
        part_restante = 0 if etat.lignes else max(0, transport.part_restante)
        instant = etat.instant, transport.en_pause, part_restante
        if self.a_change("scène", cadre, instant, list(self.dessinees), suivie):
            self.scene.dessiner(transport.part_restante, transport.en_pause, self.dessinees)
            if not isinstance(self.scene, Pistes):
                self.exercice.signaler_les_cases(self.scene)

    def peindre_les_panneaux(self, transport: Transport) -> None:
        """Pendant une course, le programme est celui du concurrent sur lequel on a cliqué."""
        etat = suivi = transport.etat
        if isinstance(self.scene, Pistes):
            suivi = self.scene.etats()[self.piste_suivie]
        par_ligne = transport.par_ligne
        instant = self.disposition, etat, etat.instant, par_ligne
        arrets = set(transport.points_d_arret)
        a_relire = self.panneau.a_relire
        # a_change() passe en premier : un panneau masqué retiendrait l'ancien parcours en mémoire.
        if self.a_change("code", instant, suivi, len(etat.journal), arrets, a_relire):
            if self.disposition.code:
                self.panneau.montrer(suivi, arrets, par_ligne)
        choix = list(self.dessinees), self.variables.defilement
        if self.a_change("variables", instant, choix) and self.disposition.variables:
            self.variables.montrer(etat, self.dessinees, par_ligne)

    def disposer(self, etat: Etat) -> None:
        unite = self.unite
        reste = self.exercice.poser_les_boutons(Zone(0, 0, *self.taille), unite)
        entete, reste = reste.couper(DESSOUS, HAUTEUR_DE_L_ENTETE * unite)
        reste, barre = reste.couper(DESSOUS, reste.hauteur - HAUTEUR_DE_LA_BARRE * unite)
        messages = 0 if self.exercice.explique_l_erreur else self.bandeau.hauteur
        milieu, bandeau = reste.couper(DESSOUS, reste.hauteur - messages)
        corps = 17 * unite * self.agrandissement
        disposition = self.disposition = Disposition(milieu, unite, corps)
        programme = self.panneau.programme(etat.journal.origine)
        panneaux = self.reglages & {"code", "variables"}
        disposition.partager(etat.journal, programme, panneaux, self.parts)

        disposition.scene = self.exercice.poser_l_encart(disposition.scene, corps)
        self.panneau.a_relire = self.exercice.ligne_a_relire()
        self.panneau.suit_le_parcours = not self.exercice.montre_un_ancien_parcours
        poser(self.entete.canevas, entete)
        poser(self.toile.canevas, disposition.scene)
        poser(self.poignee.canevas, disposition.poignee)
        poser(self.panneau.zone, disposition.code)
        poser(self.toile_des_variables.canevas, disposition.variables)
        poser(self.bandeau.etiquette, bandeau if messages else None)
        poser(self.barre.toile.canevas, barre)
        if disposition.poignee:
            self.dessiner_la_poignee(disposition.poignee, disposition.sens)
        if disposition.code:
            self.panneau.regler(corps)
        if disposition.variables:
            self.variables.largeur = disposition.variables.largeur
            self.variables.hauteur = disposition.variables.hauteur
            self.variables.corps = corps
        if self.liste_ouverte:
            menu = (*TOUCHES_DU_MENU, *TOUCHES_DU_TEXTE)
            touches = self.touches if self.liste_ouverte == "aide" else menu
            self.liste.montrer(touches, self.reglages, barre.largeur - 20 * unite, barre.y, unite)
        else:
            self.liste.cacher()

    def dessiner_la_poignee(self, zone: Zone, sens: str) -> None:
        x, y = zone.largeur / 2, zone.hauteur / 2
        demi = 18 * self.unite
        trait = (x, y - demi, x, y + demi) if sens == A_COTE else (x - demi, y, x + demi, y)
        curseur = "sb_h_double_arrow" if sens == A_COTE else "sb_v_double_arrow"
        self.poignee.effacer()
        self.poignee.trait(trait, Charte.GRIS_CLAIR, 4 * self.unite)
        self.poignee.canevas.configure(cursor=curseur)


# --- Le poste de lecture : ce que font le clavier et la souris ------------------------------------

AGRANDISSEMENT_MIN, AGRANDISSEMENT_MAX = 0.6, 2.5


class Poste:
    """Un tableau, le transport qu'il montre, et les ordres qui les pilotent."""

    transport: Transport

    def __init__(self, racine: tk.Tk, touches: Sequence[Touche]) -> None:
        self.racine = racine
        toutes = (*touches, *TOUCHES_DU_MENU, *TOUCHES_DU_TEXTE, *TOUCHES_D_AIDE)
        self.tableau = Tableau(racine, toutes, self.agir, self.glisser, self.pointer)
        self.points_d_arret: set[Lieu] = set()
        self.guette_les_variables = False  # leur panneau s'ouvrira dès qu'il y en aura une
        self.preferences = Preferences()
        self.appliquer_les_preferences()
        racine.geometry("{}x{}".format(*self.tableau.taille))
        racine.minsize(560, 380)
        racine.configure(background=Charte.PAPIER)
        racine.bind("<Key>", self.a_la_frappe)
        racine.bind("<Configure>", self.au_redimensionnement)
        self.ecouter_la_souris()

    def appliquer_les_preferences(self) -> None:
        tableau = self.tableau
        nombre = self.preferences.nombre
        tableau.agrandissement = nombre(
            "agrandissement", 1.0, AGRANDISSEMENT_MIN, AGRANDISSEMENT_MAX
        )
        tableau.parts = {sens: nombre(sens, 0.0, PART_MIN, PART_MAX) for sens in tableau.parts}

    def ecouter_la_souris(self) -> None:
        tableau = self.tableau
        tableau.toile.canevas.bind("<Button-1>", self.au_clic_sur_la_scene)
        tableau.poignee.canevas.bind("<B1-Motion>", self.au_glissement_de_la_poignee)
        tableau.poignee.canevas.bind("<ButtonRelease-1>", self.au_lacher_de_la_poignee)
        variables = tableau.toile_des_variables.canevas
        variables.bind("<Button-1>", self.au_clic_sur_une_variable)
        variables.bind("<Motion>", self.au_survol_d_une_variable)
        ecouter_la_molette(variables, lambda crans, _: tableau.variables.faire_defiler(crans))

    def charger(self, journal: Journal, vitesse: float, deja_joue: bool = False) -> None:
        """Montre un nouveau parcours, depuis son début ou là où il en est."""
        if self.tableau.deja_peint:  # on garde la vitesse réglée pour le parcours précédent
            vitesse = self.transport.vitesse
        if deja_joue:
            self.transport = Transport(journal, vitesse, pose=0)
            self.transport.aller(len(journal))
        else:
            self.transport = Transport(journal, vitesse)
        self.transport.points_d_arret = self.points_d_arret
        self.titrer(journal.grille.nom)
        self.relire_le_programme()
        self.choisir_les_panneaux(journal)

    def choisir_les_panneaux(self, journal: Journal) -> None:
        """Une course a d'abord besoin de toute la place."""
        tableau = self.tableau
        est_seul = not isinstance(journal, JournalDeCourse)
        self.regler("code", est_seul and self.preferences.lire("code", True), retenir=False)
        self.regler("variables", False, retenir=False)
        self.guette_les_variables = est_seul and self.preferences.lire("variables", True)
        self.regler("lignes", self.preferences.lire("lignes", False), retenir=False)
        tableau.dessinees = self.preferences.variables_dessinees(self.programme_montre())
        tableau.piste_suivie = 0

    def programme_montre(self) -> str:
        return self.transport.journal.origine.fichier

    @staticmethod
    def variables_cochees(programme: str) -> list[str]:
        """Celles qu'on a choisi de dessiner, la dernière fois que ce fichier était affiché."""
        return Preferences().variables_dessinees(programme)

    def titrer(self, sujet: str) -> None:
        self.racine.title(affichable(f"Labyrinthe – {sujet}") if sujet else "Labyrinthe")

    def relire_le_programme(self) -> None:
        self.tableau.panneau.programmes.clear()
        self.tableau.deja_peint.pop("code", None)

    def est_terminee(self) -> bool:
        """Vrai quand il n'y a plus rien à montrer."""
        return self.transport.au_bout

    def peindre(self) -> None:
        transport = self.transport
        transport.battre(perf_counter())
        if self.est_terminee():
            transport.demandes = 0
        releves = [*transport.journal.releves[-1:], releve_de(transport.etat)]
        if self.guette_les_variables and any(releve and releve.variables() for releve in releves):
            self.regler("variables", True, retenir=False)
        en_marche = not transport.en_pause and not self.est_terminee()
        self.tableau.peindre(transport, en_marche)

    # Le clavier et la souris

    def au_redimensionnement(self, evenement: tk.Event[Any]) -> None:
        if evenement.widget is self.racine and min(evenement.width, evenement.height) > 50:
            self.tableau.taille = evenement.width, evenement.height

    def au_clic_sur_la_scene(self, souris: tk.Event[Any]) -> None:
        self.tableau.liste_ouverte = ""
        if isinstance(self.tableau.scene, Pistes):
            self.tableau.piste_suivie = self.tableau.scene.piste_en(souris.x, souris.y)

    def au_glissement_de_la_poignee(self, souris: tk.Event[Any]) -> None:
        disposition = self.tableau.disposition
        x = souris.x_root - self.racine.winfo_rootx()
        y = souris.y_root - self.racine.winfo_rooty()
        self.tableau.parts[disposition.sens] = disposition.part_pour(x, y)

    def au_lacher_de_la_poignee(self, souris: tk.Event[Any]) -> None:
        sens = self.tableau.disposition.sens
        self.preferences.retenir(sens, self.tableau.parts[sens])

    def au_survol_d_une_variable(self, souris: tk.Event[Any]) -> None:
        curseur = "hand2" if self.tableau.variables.variable_en(souris.x, souris.y) else ""
        self.tableau.toile_des_variables.canevas.configure(cursor=curseur)

    def au_clic_sur_une_variable(self, souris: tk.Event[Any]) -> None:
        dessinees = self.tableau.dessinees
        nom = self.tableau.variables.variable_en(souris.x, souris.y)
        if not nom:
            return
        if nom in dessinees:
            dessinees.remove(nom)
        else:
            dessinees.append(nom)
        self.preferences.retenir_les_variables(self.programme_montre(), dessinees)

    def pointer(self, lieu: Lieu) -> None:
        """Pose un point d'arrêt sur une ligne, ou le retire."""
        self.points_d_arret ^= {lieu}

    def a_la_frappe(self, frappe: tk.Event[Any]) -> None:
        ordre = ordre_de_la_touche(frappe, self.tableau.touches)
        if ordre:
            self.agir(ordre)

    def agir(self, ordre: str) -> None:
        """Exécute l'ordre d'une touche, d'un bouton ou d'une ligne du menu."""
        tableau = self.tableau
        liste_ouverte = tableau.liste_ouverte
        tableau.liste_ouverte = ""
        if ordre in ("aide", "menu"):
            if ordre != liste_ouverte:
                tableau.liste_ouverte = ordre
        elif ordre == "echap":
            if not liste_ouverte:
                self.regler("plein", False)
        elif ordre in ("agrandir", "reduire"):
            self.agrandir(1.15 if ordre == "agrandir" else 1 / 1.15)
            tableau.liste_ouverte = liste_ouverte  # on clique souvent plusieurs fois
        elif any(touche.ordre == ordre for touche in TOUCHES_DU_MENU):
            self.regler(ordre, ordre not in tableau.reglages)
        else:
            self.piloter(ordre)

    def regler(self, reglage: str, actif: bool, retenir: bool = True) -> None:
        if actif:
            self.tableau.reglages.add(reglage)
        else:
            self.tableau.reglages.discard(reglage)
        if reglage == "plein":
            self.racine.attributes("-fullscreen", actif)
        if reglage == "variables":
            self.guette_les_variables = False
        en_course = isinstance(self.transport.journal, JournalDeCourse)
        if reglage == "lignes":
            self.transport.regler_par_ligne(actif)
            if actif and retenir:  # de quoi voir ce que fait une ligne ; une course écrit la sienne
                self.tableau.reglages.update(["variables"] if en_course else ["code", "variables"])
        a_retenir = ("lignes",) if en_course else ("lignes", "code", "variables")
        if retenir and reglage in a_retenir:
            self.preferences.retenir(reglage, actif)

    def agrandir(self, facteur: float) -> None:
        voulu = facteur * self.tableau.agrandissement
        self.tableau.agrandissement = max(AGRANDISSEMENT_MIN, min(voulu, AGRANDISSEMENT_MAX))
        self.preferences.retenir("agrandissement", self.tableau.agrandissement)

    def piloter(self, ordre: str) -> None:
        if ordre == "lecture" and self.est_terminee():
            self.transport.reprendre(0)
        else:
            self.transport.obeir(ordre)

    def glisser(self, curseur: str, part: float) -> None:
        self.tableau.liste_ouverte = ""
        if curseur == "frise":
            self.transport.aller_a_la_part(part)
        else:
            self.transport.regler_vitesse(round(1 + 99 * part))


# --- La fenêtre, et l'attente ---------------------------------------------------------------------

# En secondes. À toute vitesse, des images plus rares laissent plus de temps au programme.
ENTRE_DEUX_IMAGES = 1 / 30
PERIODE_A_TOUTE_VITESSE = 1 / 17
PERIODE_D_UN_GEANT = 1 / 5  # un labyrinthe géant est repeint en entier à chaque image
SOMMEIL = 0.008

CASES_D_UN_GEANT = 250_000


class Vie(Enum):
    """Où en est la fenêtre."""

    EN_COURS = "le programme s'exécute"
    AU_REPOS = "le programme est fini ; on peut revoir son parcours"
    RETENUE = "fin() attend qu'on la ferme"
    INTERROMPUE = "fermée pendant le programme, qui doit s'arrêter"
    CONGEDIEE = "fermée pendant fin() : le programme continue sans elle"
    FERMEE = "fermée : il faut un nouveau load()"


APRES_FERMETURE = {
    Vie.EN_COURS: Vie.INTERROMPUE,
    Vie.AU_REPOS: Vie.FERMEE,
    Vie.RETENUE: Vie.CONGEDIEE,
}


class Fenetre(Poste):
    """Fait vivre un poste de lecture, et retient le programme tant que l'image est en retard."""

    def __init__(self, touches: Sequence[Sequence[str]] = TOUCHES_DE_LECTURE) -> None:
        """Chaque touche est donnée par ses codes, son nom, son effet et son ordre."""
        super().__init__(creer_racine(), [Touche(*champs) for champs in touches])
        laisser_tkinter_a_l_eleve(self.racine)
        self.vie = Vie.EN_COURS
        self.prochaine_image = 0.0
        self.dans_update = False
        self.incident: BaseException | None = None
        self.racine.protocol("WM_DELETE_WINDOW", self.fermer)
        self.racine.report_callback_exception = self.retenir_l_incident
        self.racine.tk.createcommand("bgerror", self.repecher_l_incident)
        self.minuterie = self.racine.after(20, self.veiller)

    @property
    def ouverte(self) -> bool:
        return self.vie in APRES_FERMETURE

    def charger(self, journal: Journal, vitesse: float, deja_joue: bool = False) -> None:
        self.vie = Vie.EN_COURS
        super().charger(journal, vitesse, deja_joue)
        self.rafraichir()

    def fermer(self) -> None:
        import tkinter as tk

        self.vie = APRES_FERMETURE.get(self.vie, self.vie)
        with suppress(tk.TclError):  # la fenêtre est peut-être déjà détruite
            self.racine.after_cancel(self.minuterie)
            self.racine.destroy()

    def retenir_l_incident(self, genre: object, erreur: BaseException, trace: object) -> None:
        """Tk avalerait un Ctrl+C reçu pendant un événement : rafraichir() le relancera."""
        self.incident = erreur
        with suppress(Exception):  # c'est peut-être veiller() qui vient d'être interrompue
            self.racine.after_cancel(self.minuterie)
            self.minuterie = self.racine.after(15, self.veiller)

    def repecher_l_incident(self, *message_de_tcl: str) -> None:
        """Reçu tout au début d'un événement, un Ctrl+C échappe même à retenir_l_incident().

        tkinter le met alors de côté, et ne le rend qu'à mainloop(). Avec un tel seuil de
        fenêtres, celle-ci revient aussitôt. Une erreur de Tcl lui-même est ignorée, comme le fait
        tkinter.
        """
        try:
            self.racine.tk.mainloop(1_000_000)
        except BaseException as erreur:
            self.retenir_l_incident(type(erreur), erreur, None)

    def est_terminee(self) -> bool:
        """Vrai quand il n'y a plus rien à montrer, ni à attendre du programme."""
        return self.vie is not Vie.EN_COURS and self.transport.au_bout

    def rafraichir(self) -> None:
        """Peint, traite les événements, puis fixe l'heure de l'image suivante."""
        import tkinter as tk

        debut = perf_counter()
        self.transport.battre(debut)
        debut_du_dessin = perf_counter()  # rejouer les appels ne compte pas dans le prix de l'image
        deja_dans_update = self.dans_update  # un bouton de l'élève peut appeler une commande
        self.dans_update = True
        try:
            self.peindre()
            self.racine.update()
        except tk.TclError:
            self.fermer()
        except KeyboardInterrupt:
            self.transport.refaire_l_etat()
            raise
        finally:
            self.dans_update = deja_dans_update
        self.prevoir_l_image_suivante(debut, perf_counter() - debut_du_dessin)
        if self.incident:
            incident = self.incident
            self.incident = None
            raise incident

    def prevoir_l_image_suivante(self, debut: float, duree_du_dessin: float) -> None:
        """Le programme reçoit toujours au moins autant de temps qu'en a pris le dessin."""
        maintenant = perf_counter()
        grille = self.transport.journal.grille
        if not self.transport.va_a_toute_vitesse:
            heure = maintenant + ENTRE_DEUX_IMAGES
        elif grille.nb_lignes * grille.nb_colonnes < CASES_D_UN_GEANT:
            heure = debut + PERIODE_A_TOUTE_VITESSE
        else:
            heure = debut + PERIODE_D_UN_GEANT
        self.prochaine_image = max(heure, maintenant + duree_du_dessin)

    def veiller(self) -> None:
        """Si un autre fait tourner Tk, le programme est fini, ou attend dans mainloop()."""
        self.minuterie = self.racine.after(15, self.veiller)
        if not self.dans_update:
            self.incident = None
            self.se_reposer()
            self.peindre()
            if mainloop_est_orpheline():
                self.racine.quit()

    def se_reposer(self) -> None:
        self.vie = Vie.AU_REPOS

    def attendre(self, condition: Callable[[], bool]) -> None:
        """La seule boucle d'attente : contrairement à mainloop(), elle répond à Ctrl+C."""
        while self.ouverte and not condition():
            fin_de_l_action = self.transport.part_restante / self.transport.cadence
            sleep(fin_de_l_action if 0 < fin_de_l_action < SOMMEIL else SOMMEIL)
            self.rafraichir()

    def rattraper(self) -> None:
        """Ne rend la main au programme qu'une fois son dernier appel montré."""
        transport = self.transport
        if self.vie is Vie.AU_REPOS:  # une commande tapée après coup reprend le parcours
            self.vie = Vie.EN_COURS
            transport.reprendre(len(transport.journal) - 1)
            self.rafraichir()
        elif perf_counter() >= self.prochaine_image:
            self.rafraichir()
        else:
            transport.battre(perf_counter())
        self.attendre(lambda: transport.au_bout)

    def retenir(self) -> None:
        """Attend qu'on ferme la fenêtre."""
        if self.ouverte:
            self.vie = Vie.RETENUE
            self.attendre(lambda: False)


# --- Le vérificateur, vu de la fenêtre ------------------------------------------------------------
#
# Il est dans le kit, à côté du programme, et tourne dans un autre processus. Ce qu'il envoie est
# déjà en français : ici, on ne juge rien.

ARCHIVE_DU_KIT = "_verificateur.zip"
ENONCE_DU_KIT = "enonce.html"


def a_cote_de(script: str, nom: str) -> str:
    return os.path.join(os.path.dirname(script), nom)


def script_d_un_exercice() -> str:
    """Le programme qui s'exécute, s'il est dans un dossier du kit ; sinon, un texte vide."""
    for cadre in filter(est_de_l_eleve, pile_d_appels(sys._getframe(1))):
        if cadre.f_globals.get("__name__") == "__main__":
            script = os.path.abspath(cadre.f_code.co_filename)
            if os.path.isfile(script) and os.path.basename(script) != "contre_exemple.py":
                return script if est_dans_un_kit(script) else ""
    return ""


def est_dans_un_kit(script: str) -> bool:
    """Même sans son archive. Un kit de la version 1, lui, ne sait pas répondre à la fenêtre."""

    def voisine(nom: str) -> bool:
        return os.path.exists(a_cote_de(script, nom))

    est_incomplet = voisine(ENONCE_DU_KIT) and voisine("verifier.py")
    return voisine(ARCHIVE_DU_KIT) or (est_incomplet and not voisine("_verificateur"))


def ouvrir_un_temporaire(nom: str, options: int) -> int:
    """Windows ne rouvre un fichier temporaire qu'avec cette option."""
    return os.open(nom, options | getattr(os, "O_TEMPORARY", 0))


class VerificationEnCours:
    """Les messages passent par un fichier : contrairement à un tuyau, il se lit sans attendre."""

    def __init__(self, script: str) -> None:
        import subprocess
        import tempfile

        with tempfile.NamedTemporaryFile(prefix="labyrinthe_") as sortie:
            self.processus = subprocess.Popen(
                [sys.executable, a_cote_de(script, ARCHIVE_DU_KIT), script],
                stdin=subprocess.DEVNULL,
                stdout=sortie,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
            self.messages = open(sortie.name, "rb", opener=ouvrir_un_temporaire)
        self.ligne_entamee = b""
        self.est_finie = False

    def nouvelles(self) -> Iterator[dict[str, Any]]:
        """Les messages arrivés depuis la dernière fois."""
        import json

        self.est_finie = self.processus.poll() is not None
        *lignes, self.ligne_entamee = (self.ligne_entamee + self.messages.read()).split(b"\n")
        if self.est_finie:
            self.messages.close()
        return (json.loads(ligne) for ligne in lignes if ligne.startswith(b"{"))


# --- La fenêtre d'un exercice : « Énoncé », « Vérifier », et le contre-exemple --------------------

VITESSE_DU_CONTRE_EXEMPLE = 30
POUR_ETRE_VERIFIE = "Cliquez sur « Vérifier » pour faire essayer votre programme."
TOUCHES_DE_L_EXERCICE = (
    Touche("Return KP_Enter", "Entrée", "Vérifier", "verifier"),
    Touche("e E", "E", "Lire l'énoncé", "enonce"),
)


class FenetreDExercice(Fenetre):
    """Hors d'un exercice, c'est une simple fenêtre."""

    def __init__(self) -> None:
        super().__init__()
        self.exercice = self.tableau.exercice
        self.verification: VerificationEnCours | None = None
        self.transports: dict[str, Transport] = {}  # celui de chaque onglet

    def accompagner(self, script: str) -> None:
        if not self.exercice.script:
            self.tableau.touches = (*TOUCHES_DE_L_EXERCICE, *self.tableau.touches)
        self.exercice.script = script

    def annoncer(self, titre: str, constat: str) -> None:
        self.exercice.bilan = {"titre": titre, "constat": constat}

    def charger(self, journal: Journal, vitesse: float, deja_joue: bool = False) -> None:
        self.oublier_le_contre_exemple()
        self.exercice.bilan = {}
        self.exercice.sans_parcours = self.exercice.est_perime = False
        super().charger(journal, vitesse, deja_joue)

    def ouvrir_sans_parcours(self, explication: str) -> None:
        """Le programme s'est achevé avant tout load(), peut-être sur une erreur."""
        origine = Lieu(self.exercice.script, 1)
        Poste.charger(self, Journal(Grille([["DA"]], ""), origine), VITESSE_DE_DEPART)
        self.exercice.sans_parcours, self.exercice.est_perime = True, False
        self.annoncer("Aucun labyrinthe n'a été chargé", explication or POUR_ETRE_VERIFIE)
        self.se_reposer()

    def agir(self, ordre: str) -> None:
        if ordre == "verifier":
            self.verifier()
        elif ordre == "enonce":
            self.ouvrir_l_enonce()
        elif ordre == "masquer":
            self.exercice.bilan = {}
        elif ordre in ONGLETS:
            self.changer_d_onglet(ordre)
        else:
            super().agir(ordre)

    def fichier_du_kit(self, nom: str) -> str:
        """Son chemin ; s'il manque, on le dit."""
        fichier = a_cote_de(self.exercice.script, nom)
        if os.path.isfile(fichier):
            return fichier
        self.annoncer(f"Il manque {nom}", "Extrayez de nouveau le kit, puis copiez-y ce script.")
        return ""

    def ouvrir_l_enonce(self) -> None:
        import pathlib
        import webbrowser

        enonce = self.fichier_du_kit(ENONCE_DU_KIT)
        if enonce and not webbrowser.open(pathlib.Path(enonce).as_uri()):
            self.annoncer("Aucun navigateur ne s'ouvre", f"L'énoncé est le fichier {enonce}.")

    # La vérification

    def verifier(self) -> None:
        if self.verification or not self.fichier_du_kit(ARCHIVE_DU_KIT):
            return
        self.oublier_le_contre_exemple()
        self.comparer_au_texte_enregistre()
        self.annoncer("Vérification…", f"{os.path.basename(self.exercice.script)} est à l'essai.")
        try:
            self.verification = VerificationEnCours(self.exercice.script)
        except OSError:
            self.annoncer_la_panne()
        self.exercice.est_occupe = self.verification is not None

    def comparer_au_texte_enregistre(self) -> None:
        """Le verdict va citer les lignes de ce texte : c'est lui qu'il faut montrer."""
        origine = self.transport.journal.origine
        if self.tableau.panneau.programme(origine) != origine.programme():
            self.exercice.est_perime = not self.exercice.sans_parcours
            self.relire_le_programme()

    def annoncer_la_panne(self) -> None:
        self.annoncer("Le vérificateur ne répond pas", "Lancez verifier.py : il dira pourquoi.")

    def peindre(self) -> None:
        if self.verification:
            self.lire_les_nouvelles(self.verification)
        super().peindre()

    def lire_les_nouvelles(self, verification: VerificationEnCours) -> None:
        for message in verification.nouvelles():
            self.recevoir(message)
        if verification.est_finie:
            self.verification = None
            if self.exercice.est_occupe:
                self.annoncer_la_panne()
            self.exercice.est_occupe = False

    def recevoir(self, message: dict[str, Any]) -> None:
        if "bilan" in message:
            self.exercice.bilan = message["bilan"]
            self.exercice.est_occupe = False
        else:
            self.montrer_le_contre_exemple(bytes.fromhex(message["contre_exemple"]))

    # Le contre-exemple

    def montrer_le_contre_exemple(self, octets: bytes) -> None:
        """Son journal est déjà tout écrit : rien du programme ne s'exécute ici."""
        import pickle

        try:
            journal, programmes = pickle.loads(octets)
        except (AttributeError, ImportError, TypeError):  # ce fichier-ci n'est pas celui du kit
            return
        for fichier, texte in programmes.items():
            linecache.cache[fichier] = (0, None, texte.splitlines(True), fichier)
            self.tableau.panneau.programmes.pop(fichier, None)
        journal.grille.nom = ONGLETS[CONTRE_EXEMPLE]
        transport = Transport(journal, VITESSE_DU_CONTRE_EXEMPLE, pose=0)
        transport.points_d_arret = self.points_d_arret
        self.transports = {SON_PARCOURS: self.transport, CONTRE_EXEMPLE: transport}
        self.changer_d_onglet(CONTRE_EXEMPLE)
        transport.obeir("bout")

    def changer_d_onglet(self, onglet: str) -> None:
        self.exercice.onglet = onglet
        self.transport = self.transports[onglet]
        journal = self.transport.journal
        self.choisir_les_panneaux(journal)
        if onglet == CONTRE_EXEMPLE and journal.prochaine_action(0) is None:
            self.regler("lignes", True, retenir=False)  # sinon, il n'y aurait rien à jouer
            self.regler("variables", True, retenir=False)

    def oublier_le_contre_exemple(self) -> None:
        if self.transports:
            self.changer_d_onglet(SON_PARCOURS)
        self.transports = {}
        self.exercice.onglet = ""

    def rattraper(self) -> None:
        """Un programme en cours attend qu'on revienne à son parcours ; une commande y ramène."""
        if self.vie is Vie.EN_COURS:
            self.attendre(lambda: self.exercice.onglet != CONTRE_EXEMPLE)
        if self.ouverte:
            if self.exercice.onglet == CONTRE_EXEMPLE:
                self.changer_d_onglet(SON_PARCOURS)
            super().rattraper()

    def est_terminee(self) -> bool:
        if self.exercice.onglet == CONTRE_EXEMPLE:
            return self.transport.au_bout
        return super().est_terminee()

    def programme_montre(self) -> str:
        """Le contre-exemple vient d'une copie du script : on y dessine les mêmes variables."""
        if self.exercice.onglet == CONTRE_EXEMPLE:
            return self.exercice.script
        return super().programme_montre()


# === 12. Les conseils sur le programme ============================================================

# --- L'arbre syntaxique du programme --------------------------------------------------------------

# Python 3.7 a un genre de nœud pour chaque genre de constante.
NOEUDS_CONSTANTS = ("Constant", "Num", "Str", "NameConstant")
SIGNES_DES_OPERATIONS = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
}


def analyser_le_programme(source: str) -> ast.Module:
    """L'arbre d'un programme ; il est vide si le fichier a été abîmé depuis son lancement."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Python les a déjà donnés
        try:
            return ast.parse(source)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return ast.parse("")


def nom_appele(noeud: ast.AST | None) -> str:
    """« f » pour l'appel f(…) ; vide pour tout autre nœud."""
    if isinstance(noeud, ast.Call) and isinstance(noeud.func, ast.Name):
        return noeud.func.id
    return ""


def est_une_constante(noeud: ast.AST | None) -> bool:
    return type(noeud).__name__ in NOEUDS_CONSTANTS


def indice_de(acces: ast.Subscript) -> ast.expr:
    """« i » dans liste[i]. Avant Python 3.9, un nœud Index l'enveloppe."""
    if type(acces.slice).__name__ == "Index":
        return next(noeud for noeud in ast.walk(acces.slice) if isinstance(noeud, ast.expr))
    return acces.slice


def reecrire(noeud: ast.AST | None) -> str:
    """Le texte d'une expression ; ce qui serait trop long à citer devient « … »."""
    if isinstance(noeud, ast.Name):
        return noeud.id
    if isinstance(noeud, ast.Attribute):
        return f"{reecrire(noeud.value)}.{noeud.attr}"
    if isinstance(noeud, ast.Subscript):
        return f"{reecrire(noeud.value)}[{reecrire(indice_de(noeud))}]"
    if isinstance(noeud, ast.Call):
        return f"{reecrire(noeud.func)}({', '.join(map(reecrire, noeud.args))})"
    if isinstance(noeud, ast.Tuple):
        return f"({', '.join(map(reecrire, noeud.elts))})"
    if isinstance(noeud, ast.UnaryOp) and isinstance(noeud.op, ast.USub):
        return f"-{reecrire_un_terme(noeud.operand)}"
    if isinstance(noeud, ast.BinOp) and type(noeud.op) in SIGNES_DES_OPERATIONS:
        signe = SIGNES_DES_OPERATIONS[type(noeud.op)]
        return f"{reecrire_un_terme(noeud.left)} {signe} {reecrire_un_terme(noeud.right)}"
    if noeud and est_une_constante(noeud):
        texte = repr(ast.literal_eval(noeud))
        if len(texte) <= 20:
            return texte
    return "…"


def reecrire_un_terme(noeud: ast.AST) -> str:
    return f"({reecrire(noeud)})" if isinstance(noeud, ast.BinOp) else reecrire(noeud)


def dans_la_portee(portee: ast.AST) -> Iterator[ast.AST]:
    """Les nœuds d'un module ou d'une fonction, sans ce qui a ses propres variables."""
    a_voir = list(ast.iter_child_nodes(portee))
    while a_voir:
        noeud = a_voir.pop()
        yield noeud
        if isinstance(noeud, ast.comprehension):
            a_voir += [noeud.iter, *noeud.ifs]
        elif not isinstance(noeud, (ast.FunctionDef, ast.ClassDef, ast.Lambda)):
            a_voir += ast.iter_child_nodes(noeud)


def nom_cree(noeud: ast.AST) -> str:
    """Le nom d'une variable affectée, d'un paramètre, d'une fonction ou d'une classe."""
    if isinstance(noeud, ast.Name) and isinstance(noeud.ctx, ast.Store):
        return noeud.id
    if isinstance(noeud, ast.arg):
        return noeud.arg
    if isinstance(noeud, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
        return noeud.name
    return ""


def ligne_de(noeud: ast.AST) -> int:
    """0 pour les nœuds qui n'ont pas de place dans le texte."""
    return getattr(noeud, "lineno", 0)


def creations_de(nom: str, noeuds: Iterable[ast.AST]) -> list[ast.AST]:
    """Ceux de ces nœuds qui donnent une valeur à ce nom. « pas: int » n'en donne pas."""
    tous = list(noeuds)
    annonces = {n.target for n in tous if isinstance(n, ast.AnnAssign) and n.value is None}
    return [noeud for noeud in tous if nom and nom_cree(noeud) == nom and noeud not in annonces]


def noms_lus(noeuds: Iterable[ast.AST]) -> set[str]:
    noms = (noeud for noeud in noeuds if isinstance(noeud, ast.Name))
    return {nom.id for nom in noms if isinstance(nom.ctx, ast.Load)}


# --- Les fautes de frappe -------------------------------------------------------------------------
#
# Deux noms qui se ressemblent peuvent dire le contraire, comme rien_devant et mur_devant. On ne
# propose donc un nom que s'il a les mêmes mots, à une lettre près.

LETTRES_D_UN_MOT_RECONNAISSABLE = 4


def nom_mal_tape(nom: str, connus: Iterable[str]) -> str:
    """Le seul nom connu dont celui-ci soit une faute de frappe ; vide sinon."""
    mots = mots_du_nom(nom)
    autres = {connu: mots_du_nom(connu) for connu in connus if connu != nom}
    proches = [connu for connu in autres if "".join(autres[connu]) == "".join(mots)]
    proches = proches or [connu for connu in autres if un_seul_mot_mal_tape(mots, autres[connu])]
    return proches[0] if len(proches) == 1 else ""


def mots_du_nom(nom: str) -> list[str]:
    """Sans majuscules ni accents, et sans le « a » de mur_a_gauche."""
    lettres = unicodedata.normalize("NFD", nom.lower())
    sans_accents = "".join(lettre for lettre in lettres if not unicodedata.combining(lettre))
    return sans_accents.replace("_a_", "_").split("_")


def un_seul_mot_mal_tape(mots: list[str], autres: list[str]) -> bool:
    ecarts = [(mot, autre) for mot, autre in zip(mots, autres) if mot != autre]
    if len(mots) != len(autres) or len(ecarts) != 1:
        return False
    mot, autre = ecarts[0]
    if max(len(mot), len(autre)) < LETTRES_D_UN_MOT_RECONNAISSABLE:
        return False
    # pile n'est pas file, et case1 n'est pas case2.
    return mot[:1] == autre[:1] and (mot + autre).isalpha() and a_une_lettre_pres(mot, autre)


def a_une_lettre_pres(mot: str, autre: str) -> bool:
    """Une lettre en plus, en moins, à la place d'une autre, ou échangée avec la suivante."""
    while mot and mot[:1] == autre[:1]:
        mot, autre = mot[1:], autre[1:]
    echange = mot[1:2] + mot[:1] + mot[2:]
    return mot[1:] in (autre, autre[1:]) or autre[1:] == mot or echange == autre


# --- Un fichier qui porte le nom d'un module de Python --------------------------------------------
#
# Python cherche d'abord un module à côté du programme : un random.py y cache donc le vrai. Nos
# imports, en tête de ce fichier, s'en protègent ; ceux de l'élève, non.

# Ceux qu'on n'importe d'ordinaire qu'au moment de s'en servir, nous ou Python.
# tkinter n'en est pas : un tkinter.py voisin reste un moyen de le remplacer.
IMPORTS_TARDIFS = (
    "ctypes", "inspect", "json", "html", "base64", "zlib", "textwrap", "tokenize", "traceback",
    "dataclasses", "pathlib", "pickle", "subprocess", "tempfile", "webbrowser",
)  # fmt: skip


def est_un_module_de_python(nom: str) -> bool:
    """Le paquet test ne sert qu'à ceux qui écrivent Python : un test.py ne gêne personne."""
    chemin = os.path.join(DOSSIER_DE_PYTHON, nom)
    est_un_paquet = os.path.exists(os.path.join(chemin, "__init__.py"))
    return nom != "test" and (est_un_paquet or os.path.exists(chemin + ".py"))


def chercher_les_homonymes(dossier: str) -> list[str]:
    with suppress(OSError):
        if not os.path.samefile(dossier, DOSSIER_DE_PYTHON):
            noms = [fichier[:-3] for fichier in os.listdir(dossier) if fichier.endswith(".py")]
            return sorted(filter(est_un_module_de_python, noms))
    return []


def signaler_les_homonymes() -> None:
    chemins = sys.path[:]
    homonymes = chercher_les_homonymes(os.path.abspath(chemins[0])) if chemins else []
    for nom in homonymes:
        avertir(
            f"votre fichier {nom}.py porte le nom d'un module de Python, et risque de le cacher. "
            f"Renommez-le, par exemple en mon_{nom}.py."
        )
    if homonymes:  # plus tard, un de nos imports exécuterait son fichier
        sys.path.sort(key=lambda dossier: dossier in ("", chemins[0]))
        est_lance = os.path.basename(fichier_appelant()) == "tkinter.py"  # il se relancerait
        for module in (*IMPORTS_TARDIFS, "tkinter") if est_lance else IMPORTS_TARDIFS:
            with suppress(ImportError):  # on le dira au moment de s'en servir
                import_module(module)
        sys.path[:] = chemins


# --- Les étourderies classiques -------------------------------------------------------------------
#
# On les cherche dans l'arbre syntaxique du programme, sans l'exécuter. Aucune recherche ne relit le
# programme pour chacune de ses lignes : un long programme ne fait pas attendre load().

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


# --- Un labyrinthe sans issue ---------------------------------------------------------------------

CASES_EXAMINEES_D_EMBLEE = 40_000


class GardeDeLIssue(Vue):
    """Prévient qu'aucun chemin ne mène à une arrivée.

    Dans un très grand labyrinthe, la recherche ferait attendre load(). On la remet donc au moment
    où sa réponse devient utile : quand le marcheur tourne en rond, s'arrête ou échoue.
    """

    def __init__(self, parcours: Parcours) -> None:
        self.parcours = parcours

    def commencer(self) -> None:
        grille = self.parcours.grille
        if grille.nb_lignes * grille.nb_colonnes <= CASES_EXAMINEES_D_EMBLEE:
            self.parcours.chercher_une_issue()
        else:
            self.parcours.vues.insert(0, self)

    def montrer(self, evenement: Evenement) -> None:
        if evenement.commande == "fin" or evenement.erreur:
            self.parcours.chercher_une_issue()

    def prochain_regard(self) -> float:
        return JAMAIS

    def conclure(self) -> None:
        self.parcours.chercher_une_issue()

    def conseiller(self, texte: str) -> None:
        self.parcours.chercher_une_issue()


# --- Un marcheur qui n'a pas bougé ----------------------------------------------------------------


class GardeDeLImmobilite(Vue):
    """Garde des conseils pour la fin du programme, et les oublie si le marcheur agit."""

    def __init__(self, conseils: list[str]) -> None:
        self.conseils = conseils
        self.parcours: Parcours | None = None

    def suivre(self, parcours: Parcours) -> None:
        self.parcours = parcours
        if self.conseils:  # sinon, inutile de ralentir chaque commande
            parcours.vues.insert(0, self)

    def montrer(self, evenement: Evenement) -> None:
        if self.conseils and evenement.est_une_action:
            self.conseils = []
        elif evenement.commande == "fin":
            self.parler()

    def prochain_regard(self) -> float:
        return TOUT_DE_SUITE if self.conseils else JAMAIS

    def parler(self) -> None:
        while self.parcours and self.conseils:
            self.parcours.conseiller(self.conseils.pop(0))


# --- Une boucle qui tourne sans appeler de commande -----------------------------------------------
#
# Dans « while True: pass », ce module ne reprend jamais la main, et la fenêtre se fige. Un second
# fil d'exécution regarde donc où en est le programme. Il ne fait que parler, sans rien arrêter.

ENTRE_DEUX_COUPS_D_OEIL = 0.1  # en secondes
CALCUL_SUSPECT = 3  # en secondes de processeur : input() et sleep() n'en prennent pas


class Guetteur:
    """Suit un programme jusqu'à sa fin, ou jusqu'à ce qu'il l'ait vu s'enfermer dans un while.

    Il ne garde aucun cadre : ses variables resteraient en vie, et un fichier que l'élève a oublié
    de fermer ne serait jamais écrit.
    """

    def __init__(self, programme: CodeType) -> None:
        self.programme: CodeType | None = programme
        self.fichier = programme.co_filename
        self.fil = _thread.get_ident()
        self.suivre(None)
        with suppress(RuntimeError):  # dans un navigateur, Python n'a qu'un fil
            _thread.start_new_thread(self.guetter, ())

    def suivre(self, parcours: Parcours | None) -> None:
        """Repart de zéro : le programme vient d'agir."""
        self.parcours = parcours
        self.appels = parcours.appels if parcours else 0
        self.debut = process_time()
        self.lignes_vues: list[set[int]] = []  # pour chaque appel resté en cours

    def guetter(self) -> None:
        while self.programme:
            sleep(ENTRE_DEUX_COUPS_D_OEIL)
            ramassait = gc.isenabled()
            gc.disable()  # il libérerait depuis ce fil-ci des objets de Tk, qui ne le supporte pas
            with suppress(Exception):  # ce fil ne doit jamais déranger le programme
                self.jeter_un_oeil()
            if ramassait:
                gc.enable()

    def jeter_un_oeil(self) -> None:
        cadres = list(pile_d_appels(sys._current_frames().get(self.fil)))
        if not any(cadre.f_code is self.programme for cadre in cadres):
            self.programme = None
            return
        a_la_main = cadres[0].f_code.co_filename == self.fichier
        if not a_la_main or any(cadre.f_trace for cadre in cadres):  # la fenêtre, un débogueur…
            return
        if self.parcours and self.parcours.appels != self.appels:
            self.suivre(self.parcours)
        lignes = [{c.f_lineno} for c in reversed(cadres) if c.f_code.co_filename == self.fichier]
        self.lignes_vues = [a | b for a, b in zip(self.lignes_vues or lignes, lignes)]
        if process_time() - self.debut >= CALCUL_SUSPECT:
            self.chercher_la_boucle()
            self.suivre(self.parcours)

    def chercher_la_boucle(self) -> None:
        arbre = analyser_le_programme("".join(Lieu(self.fichier, 1).programme()))
        boucles = [noeud for noeud in ast.walk(arbre) if isinstance(noeud, ast.While)]
        for vues in reversed(self.lignes_vues):
            lignes = set(filter(None, vues))  # certaines instructions n'ont pas de ligne
            for boucle in reversed(boucles):  # les plus intérieures d'abord
                if lignes and lignes <= set(map(ligne_de, ast.walk(boucle))):
                    self.prevenir(boucle.lineno)
                    return

    def prevenir(self, ligne: int) -> None:
        conseil = Lieu(self.fichier, ligne).situer(
            "cette boucle while tourne depuis plusieurs secondes sans faire agir le marcheur. Si "
            "ce n'est pas voulu, arrêtez-la avec Ctrl+C, et vérifiez que sa condition peut changer."
        )
        avertir(conseil)
        if self.parcours:  # sans passer par les vues : Tk n'obéit qu'au fil du programme
            self.parcours.journal.conseiller(conseil, len(self.parcours.journal))
        self.programme = None


# --- Regarder les valeurs de l'élève --------------------------------------------------------------
#
# Aucune de ses méthodes n'est appelée : un __repr__ ou un __getitem__ peut être faux, ou sans fin.
# On ne lit donc que les valeurs dont le type est exactement l'un de ceux de Python.

VALEUR_INCONNUE: Any = object()
TYPES_SIMPLES = (int, float, bool, str, type(None))
TYPES_A_INDICES = (list, tuple, str, range, deque)
ELEMENTS_CITES = 12
CALCULS_SANS_RISQUE = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul}
TYPES_EN_FRANCAIS = {
    "int": "un entier",
    "float": "un nombre à virgule",
    "bool": "un booléen",
    "str": "un texte",
    "list": "une liste",
    "tuple": "un tuple",
    "dict": "un dictionnaire",
    "set": "un ensemble",
    "range": "un range",
    "deque": "une file",
    "function": "une fonction",
    "builtin_function_or_method": "une fonction",
    "method": "une méthode",
    "module": "un module",
    "type": "une classe",
    "TextIOWrapper": "un fichier ouvert",
    "NoneType": "None",
}


def en_francais(nom_du_type: str) -> str:
    nom = nom_du_type.rpartition(".")[2]
    return TYPES_EN_FRANCAIS.get(nom, f"un objet {nom}")


def est_simple(valeur: Any, profondeur: int = 2) -> bool:
    """Vrai pour un nombre, un texte, ou une petite collection qui ne contient rien d'autre."""
    if type(valeur) in (tuple, list, set, deque, dict) and profondeur > 0:
        elements = chain(valeur, valeur.values() if type(valeur) is dict else ())
        petite = len(valeur) <= ELEMENTS_CITES
        return petite and all(est_simple(element, profondeur - 1) for element in elements)
    return type(valeur) in TYPES_SIMPLES


def decrire_la_valeur(valeur: object) -> str:
    """« vaut 3 », ou « est une liste » s'il faudrait une méthode de l'élève pour l'écrire."""
    if est_simple(valeur):
        return f"vaut {citer(valeur)}"
    return f"est {en_francais(type(valeur).__name__)}"


def attributs_propres(objet: object) -> dict[str, Any]:
    try:
        return dict(object.__getattribute__(objet, "__dict__"))
    except AttributeError:
        return {}


def noms_des_attributs(objet: object) -> set[str]:
    """Comme dir(objet), qui appellerait sa méthode __dir__."""
    classes = objet.__mro__ if type(objet) is type else type(objet).__mro__
    noms = set(attributs_propres(objet)).union(*map(vars, classes))
    return {nom for nom in noms if not nom.startswith("_")}


def evaluer(noeud: ast.AST | None, variables: dict[str, Any]) -> Any:
    """La valeur d'une expression, si on peut la retrouver sans rien exécuter du programme."""
    if isinstance(noeud, ast.Name):
        return variables.get(noeud.id, VALEUR_INCONNUE)
    if isinstance(noeud, ast.Attribute):
        return attribut_de(evaluer(noeud.value, variables), noeud.attr)
    if isinstance(noeud, ast.Subscript):
        return element_de(evaluer(noeud.value, variables), evaluer(indice_de(noeud), variables))
    if isinstance(noeud, (ast.Tuple, ast.List)):
        elements = [evaluer(element, variables) for element in noeud.elts]
        return tuple(elements) if isinstance(noeud, ast.Tuple) else elements
    if noeud and est_une_constante(noeud):
        return ast.literal_eval(noeud)
    return calculer_un_nombre(noeud, variables)


def attribut_de(objet: object, nom: str) -> Any:
    """Un attribut ou une méthode ; lire une propriété exécuterait du code."""
    methode = vars(type(objet)).get(nom)
    defaut = MethodType(methode, objet) if type(methode) is FunctionType else VALEUR_INCONNUE
    return attributs_propres(objet).get(nom, defaut)


def element_de(collection: Any, indice: Any) -> Any:
    if type(collection) in (*TYPES_A_INDICES, dict) and est_simple(indice):
        with suppress(LookupError, TypeError):
            return collection[indice]
    return VALEUR_INCONNUE


def calculer_un_nombre(noeud: ast.AST | None, variables: dict[str, Any]) -> Any:
    """De quoi retrouver un indice : i + 1, -1, len(liste)."""
    if isinstance(noeud, ast.BinOp) and type(noeud.op) in CALCULS_SANS_RISQUE:
        termes = [evaluer(noeud.left, variables), evaluer(noeud.right, variables)]
        if all(type(terme) in (int, float) for terme in termes):
            return CALCULS_SANS_RISQUE[type(noeud.op)](*termes)
    if isinstance(noeud, ast.UnaryOp) and isinstance(noeud.op, ast.USub):
        nombre = evaluer(noeud.operand, variables)
        if type(nombre) in (int, float):
            return -nombre
    if isinstance(noeud, ast.Call) and nom_appele(noeud) == "len" and noeud.args:
        collection = evaluer(noeud.args[0], variables)
        if variables.get("len") is len and type(collection) in TYPES_A_INDICES:
            return len(collection)
    return VALEUR_INCONNUE


# --- Ce que disent les messages de Python ---------------------------------------------------------
#
# Ces phrases disent ce qui s'est passé, jamais pourquoi : elles sont vraies de tout programme.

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


# --- L'enquête sur une erreur de Python -----------------------------------------------------------
#
# Ce qui s'est passé est toujours dit : c'est le message de Python traduit, avec les valeurs de la
# ligne. Une fonction décorée par @constate peut le dire plus précisément. Une fonction décorée par
# @remedie propose un remède, seulement si le programme ou ses variables en confirment la cause.
# Dans le doute, toutes rendent un texte vide : un mauvais conseil est pire qu'aucun.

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


# --- Un nom, un attribut ou un module inconnu -----------------------------------------------------

MOTS_SEULS_SUR_LEUR_LIGNE = ("break", "continue", "pass", "return")
# Ceux du lycée, dont le nom n'est pas aussi celui d'une variable ordinaire (queue, code…).
MODULES_COURANTS = "labyrinthe random math time turtle tkinter sys os collections heapq".split()
FONCTIONS_COURANTES = {
    "randint": "random",
    "randrange": "random",
    "choice": "random",
    "shuffle": "random",
    "sqrt": "math",
    "sleep": "time",
    "deque": "collections",
    "heappush": "heapq",
    "heappop": "heapq",
    "deepcopy": "copy",
}
MOTS_FRANCAIS = {
    "vrai": "En Python, vrai s'écrit True.",
    "faux": "En Python, faux s'écrit False.",
    "demi_tour": "Pour faire demi-tour, appelez deux fois tourner_gauche().",
    "reculer": "Pour reculer, appelez deux fois tourner_gauche(), puis avancer().",
}
METHODES_EQUIVALENTES = {
    ("list", "add"): "append()",
    ("list", "push"): "append()",
    ("list", "popleft"): "pop(0)",
    ("set", "append"): "add()",
}


def suggerer(nom: str, connus: set[str], suite: str = "") -> str:
    proche = nom_mal_tape(nom, connus)
    return f"Vouliez-vous dire {proche}{suite} ?" if proche else ""


# NameError


def premieres_valeurs(nom: str, portee: ast.AST) -> list[ast.AST]:
    """Ce qui donne une valeur à ce nom sans avoir besoin de la précédente."""
    noeuds = list(dans_la_portee(portee))
    calculs = [noeud for noeud in noeuds if isinstance(noeud, (ast.Assign, ast.AugAssign))]
    mises_a_jour = {
        noeud
        for calcul in calculs
        if isinstance(calcul, ast.AugAssign) or nom in noms_lus(ast.walk(calcul.value))
        for noeud in ast.walk(calcul)
    }
    return [creation for creation in creations_de(nom, noeuds) if creation not in mises_a_jour]


def a_pu_disparaitre(nom: str, arbre: ast.AST) -> bool:
    """Vrai si « del nom » ou « except … as nom » l'efface quelque part."""
    return any(
        (isinstance(noeud, ast.Delete) and nom in map(reecrire, noeud.targets))
        or (isinstance(noeud, ast.ExceptHandler) and noeud.name == nom)
        for noeud in ast.walk(arbre)
    )


@constate(NameError)
def nom_sans_valeur(enquete: Enquete) -> str:
    nom = enquete.nom
    ouvertes = enquete.fonctions_ouvertes()
    if a_pu_disparaitre(nom, enquete.arbre):
        return ""
    est_local = isinstance(enquete.erreur, UnboundLocalError)
    portee = ouvertes[-1] if est_local and ouvertes else enquete.arbre
    lignes = sorted(map(ligne_de, premieres_valeurs(nom, portee)))
    if lignes:
        return f"le nom « {nom} » sert avant que la ligne {lignes[0]} l'ait créé."
    if creations_de(nom, dans_la_portee(portee)):
        return f"la variable « {nom} » est lue avant d'avoir reçu une première valeur."
    if enquete.appelle(nom) and not creations_de(nom, ast.walk(enquete.arbre)):
        return f"la fonction {nom}() n'existe pas."
    for fonction in ast.walk(enquete.arbre):
        if isinstance(fonction, ast.FunctionDef) and premieres_valeurs(nom, fonction):
            noeuds = dans_la_portee(fonction)
            globaux = [noeud.names for noeud in noeuds if isinstance(noeud, ast.Global)]
            if fonction not in ouvertes and not any(nom in noms for noms in globaux):
                return (
                    f"« {nom} » est inconnu ici : celui de la fonction {fonction.name}() n'existe "
                    "qu'à l'intérieur de celle-ci."
                )
    return ""


@remedie(UnboundLocalError)
def nom_masque(enquete: Enquete) -> str:
    """Affecter un nom dans une fonction en fait une variable locale, dès sa première ligne."""
    nom = enquete.nom
    ouvertes = enquete.fonctions_ouvertes()
    if not ouvertes or not enquete.lieu:
        return ""
    masque = enquete.variables.get(nom, VALEUR_INCONNUE)
    if callable(masque) and enquete.appelle(nom):
        return f"Cette variable masque la fonction {nom}() : donnez-lui un autre nom."
    lignes = map(ligne_de, premieres_valeurs(nom, ouvertes[-1]))
    if any(ligne < enquete.lieu.ligne for ligne in lignes):
        return ""
    for fonction in reversed(ouvertes[:-1]):
        if premieres_valeurs(nom, fonction):
            return (
                f"Pour modifier celle de {fonction.name}(), écrivez nonlocal {nom} au début de "
                f"{ouvertes[-1].name}()."
            )
    if masque is not VALEUR_INCONNUE and not callable(masque):
        return f"Pour modifier celle du programme, écrivez global {nom} au début de la fonction."
    return ""


@remedie(NameError)
def remede_a_un_nom_inconnu(enquete: Enquete) -> str:
    nom = enquete.nom
    portees = [enquete.arbre, *enquete.fonctions_ouvertes()]
    creations = [creation for portee in portees for creation in premieres_valeurs(nom, portee)]
    if not nom or nom in enquete.variables:
        return ""
    if not creations:
        regles = guillemets_oublies, import_oublie, proprietaire_oublie, nom_mal_ecrit
        return next(filter(None, (regle(enquete, nom) for regle in regles)), "")
    # Au premier niveau du programme, un def ou un class plus bas ne peut pas avoir été exécuté.
    if len(creations) == 1 and creations[0] in enquete.arbre.body:
        return "Python lit de haut en bas : placez cette définition avant de vous en servir."
    return ""


def guillemets_oublies(enquete: Enquete, nom: str) -> str:
    for appel in enquete.chercher(ast.Call):
        if f"{nom}.txt" in map(reecrire, appel.args):
            return f'Un nom de fichier se met entre guillemets : "{nom}.txt".'
    est_un_cap = nom in CAPS and enquete.appelle("orientation")
    if est_un_cap or (nom in COULEURS and enquete.appelle("colorier")):
        return f'Un texte se met entre guillemets : "{nom}".'
    return ""


def import_oublie(enquete: Enquete, nom: str) -> str:
    if nom in __all__ and enquete.appelle(nom):
        return "Écrivez from labyrinthe import * au début du programme."
    if nom in FONCTIONS_COURANTES and enquete.appelle(nom):
        return f"Écrivez from {FONCTIONS_COURANTES[nom]} import {nom} au début du programme."
    for acces in enquete.chercher(ast.Attribute):
        if nom in MODULES_COURANTS and reecrire(acces.value) == nom:
            if nom != "labyrinthe" or acces.attr in __all__:  # c'est aussi un nom de variable
                return f"Écrivez import {nom} au début du programme."
    return ""


def proprietaire_oublie(enquete: Enquete, nom: str) -> str:
    """contenu pour self.contenu, voisins() pour laby.voisins()"""
    if nom in noms_des_attributs(enquete.variables.get("self")):
        return f"Pour celui de l'objet, écrivez self.{nom}."
    for variable, valeur in enquete.variables.items():
        if type(valeur).__name__ == "Labyrinthe" and not variable.startswith("_"):
            if enquete.appelle(nom) and callable(getattr(valeur, nom, None)):
                return f"Pour la méthode du labyrinthe, écrivez {variable}.{nom}(…)."
    return ""


def nom_mal_ecrit(enquete: Enquete, nom: str) -> str:
    """Seuls comptent les noms qui pourraient servir là où il est."""
    if nom.lower() in MOTS_FRANCAIS:
        return MOTS_FRANCAIS[nom.lower()]
    if nom in map(reecrire, enquete.instructions()):
        return suggerer(nom, set(MOTS_SEULS_SUR_LEUR_LIGNE))
    connus = {connu: valeur for connu, valeur in enquete.variables.items() if connu[0] != "_"}
    if enquete.appelle(nom):
        fonctions = {connu for connu in connus if callable(connus[connu])}
        if nom not in map(nom_appele, enquete.instructions()):
            fonctions -= COMMANDES_SANS_RESULTAT
        return suggerer(nom, fonctions, "()")
    variables = {connu for connu in connus if not callable(connus[connu])}
    for acces in enquete.chercher(ast.Attribute):
        if reecrire(acces.value) == nom:
            porteurs = {v for v in variables if acces.attr in noms_des_attributs(connus[v])}
            return suggerer(nom, porteurs)
    return suggerer(nom, variables - {nom + "s", nom.rstrip("s")})  # case n'est pas cases


# AttributeError et ImportError


@remedie(AttributeError)
@remedie(ImportError)
def absent_du_module(enquete: Enquete) -> str:
    module = enquete.champs.get("module", "")
    if not module or not enquete.nom:
        return ""
    contenu = attributs_propres(sys.modules.get(module))
    fichier = contenu.get("__file__") or getattr(enquete.erreur, "path", None)
    if fichier and not est_installe(fichier) and est_un_module_de_python(module):
        return f"Votre fichier {module}.py cache le module de Python : renommez-le."
    return suggerer(enquete.nom, set(contenu.get("__all__", contenu)))


@remedie(ModuleNotFoundError)
def module_introuvable(enquete: Enquete) -> str:
    module = enquete.champs.get("module", "")
    if module.endswith(".py"):
        return f"Un module s'importe sans son extension : écrivez {module[:-3]}."
    if module == "PIL":
        return "Il s'installe avec python -m pip install pillow."
    return suggerer(module, {*MODULES_COURANTS, "PIL"})


@remedie(AttributeError)
def attribut_inconnu(enquete: Enquete) -> str:
    nom = enquete.nom
    porteurs = [acces.value for acces in enquete.chercher(ast.Attribute) if acces.attr == nom]
    objets = [enquete.valeur(noeud) for noeud in porteurs if noeud in enquete.suspects()]
    if not objets:
        return ""
    objet = objets[0]
    classe = type(objet).__name__
    if classe == "Labyrinthe" and nom in __all__:
        return f"C'est une commande : écrivez {nom}(), sans rien devant."
    if type(objet) is dict and not objet and hasattr(set, nom):
        return "{} est un dictionnaire vide ; un ensemble vide s'écrit set()."
    if (classe, nom) in METHODES_EQUIVALENTES:
        return f"Sa méthode équivalente est {METHODES_EQUIVALENTES[classe, nom]}."
    for methode in getattr(enquete.definition(classe), "body", ()):
        if getattr(methode, "name", "") == "__init__":
            if creations_de(nom, dans_la_portee(methode)):
                return f"Pour que l'objet garde « {nom} », écrivez self.{nom} = … dans __init__."
    return suggerer(nom, noms_des_attributs(objet))


# --- Une valeur du mauvais type, un appel mal fait ------------------------------------------------

METHODES_SANS_RESULTAT = "append extend insert remove sort reverse add update".split()
TYPES_DE_NOMBRES = {"int", "float"}


def parentheses_a_ajouter(enquete: Enquete, valeur: object, nom: str) -> str:
    """Le remède, si cette valeur est une fonction sans paramètre, et qui renvoie quelque chose."""
    fonction = valeur.__func__ if type(valeur) is MethodType else valeur
    if type(fonction) is not FunctionType:
        return ""
    definition = enquete.definition(fonction.__name__)
    if fonction.__code__.co_filename == FICHIER_DU_MODULE:
        convient = fonction.__name__ in (*QUESTIONS, "plus_court_chemin", "grille", "texte")
    elif isinstance(definition, ast.FunctionDef) and renvoie_une_valeur(definition):
        convient = fonction.__code__.co_argcount == (type(valeur) is MethodType)  # self
    else:
        convient = False
    return f"Pour l'appeler, il faut des parenthèses : {nom}()." if convient else ""


@remedie(TypeError)
@remedie(AttributeError)
def fonction_non_appelee(enquete: Enquete) -> str:
    modifies = [calcul.target for calcul in enquete.chercher(ast.AugAssign)]
    lus = [noeud for noeud in enquete.suspects() if noeud not in modifies]
    remedes = (parentheses_a_ajouter(enquete, enquete.valeur(lu), reecrire(lu)) for lu in lus)
    return next(filter(None, remedes), "")


@remedie(TypeError)
@remedie(AttributeError)
def origine_de_none(enquete: Enquete) -> str:
    if "NoneType" not in enquete.types:
        return ""
    utilises = [
        appel for appel in enquete.chercher(ast.Call) if appel not in enquete.instructions()
    ]
    for noeud in [*enquete.suspects(), *utilises]:
        appel = enquete.provenance(noeud)
        if not isinstance(appel, ast.Call):
            continue
        nom = reecrire(appel.func).rpartition(".")[2]
        vaut_none = appel is not noeud
        fonction = enquete.definition(nom)
        if isinstance(fonction, ast.FunctionDef):
            if not renvoie_une_valeur(fonction):
                return f"La fonction {nom}() ne renvoie rien : elle n'a pas de return."
        elif nom in (*COMMANDES_SANS_RESULTAT, "print") or (
            vaut_none and nom in METHODES_SANS_RESULTAT
        ):
            return f"{nom}() agit, mais ne renvoie rien : appelez-la seule sur sa ligne."
        elif vaut_none and nom == "plus_court_chemin":
            return "plus_court_chemin() renvoie None quand il n'y a aucun chemin."
        if vaut_none:
            return f"Ce None a été renvoyé par {nom}(), à la ligne {appel.lineno}."
    return ""


def renvoie_une_valeur(fonction: ast.FunctionDef) -> bool:
    sorties = ast.Return, ast.Yield, ast.YieldFrom
    return any(isinstance(noeud, sorties) for noeud in dans_la_portee(fonction))


@remedie(TypeError)
def texte_et_nombre(enquete: Enquete) -> str:
    if "str" not in enquete.types:
        return ""
    suspects = enquete.suspects()
    for somme in enquete.chercher(ast.BinOp):
        for mot, nombre in (somme.left, somme.right), (somme.right, somme.left):
            texte = enquete.valeur(mot) if est_une_constante(mot) else None
            est_un_mot = type(texte) is str and not ecrit_un_nombre(texte)
            if est_un_mot and isinstance(somme.op, ast.Add) and nombre in suspects:
                if type(enquete.valeur(nombre)) in (int, float):
                    return f"Pour en faire un texte, écrivez str({reecrire(nombre)})."
    for noeud in suspects:
        texte = enquete.valeur(noeud)
        est_saisi = nom_appele(enquete.provenance(noeud)) == "input"
        if est_saisi and ecrit_un_nombre(texte) and enquete.types <= {"str", *TYPES_DE_NOMBRES}:
            return "input() renvoie toujours un texte : pour un entier, écrivez int(input())."
    return ""


def ecrit_un_nombre(texte: object) -> bool:
    return type(texte) is str and re.fullmatch(r"\s*[-+]?\d+\s*", texte) is not None


@remedie(TypeError)
def entier_attendu(enquete: Enquete) -> str:
    indices = [indice_de(acces) for acces in enquete.chercher(ast.Subscript)]
    appels = [appel for appel in enquete.chercher(ast.Call) if nom_appele(appel) == "range"]
    bornes = [borne for appel in appels for borne in appel.args]
    for noeud in [*indices, *bornes]:
        origine = enquete.provenance(noeud)
        if enquete.types == {"float"} and isinstance(getattr(origine, "op", None), ast.Div):
            return "La division / donne toujours un nombre à virgule ; // donne un entier."
        if enquete.types == {"list"} and bornes == [noeud] and noeud in enquete.suspects():
            return f"Pour parcourir ses indices, écrivez range(len({reecrire(noeud)}))."
    for boucle in enquete.chercher(ast.For):
        origine = enquete.provenance(boucle.iter)
        est_un_compte = est_une_constante(origine) or nom_appele(origine) in ("len", "int")
        if enquete.types == {"int"} and est_un_compte and "not iterable" in enquete.message:
            return f"Pour répéter ou compter, écrivez range({reecrire(boucle.iter)})."
    return ""


@remedie(TypeError)
def case_en_indice(enquete: Enquete) -> str:
    if enquete.types != {"tuple"} or "list indices" not in enquete.message:
        return ""
    for acces in enquete.chercher(ast.Subscript):
        grille = enquete.valeur(acces.value)
        if type(grille) is list and grille and type(grille[0]) in (list, str):
            if est_une_case(enquete, indice_de(acces)):
                return f"Donnez un indice à la fois : {reecrire(acces.value)}[ligne][colonne]."
    return ""


def est_une_case(enquete: Enquete, noeud: ast.expr) -> bool:
    valeur = enquete.valeur(noeud)
    est_un_couple = type(valeur) is tuple and list(map(type, valeur)) == [int, int]
    return est_un_couple or reecrire(noeud).rpartition(".")[2] in ("position()", "depart")


@remedie(TypeError)
def nombre_pris_pour_une_case(enquete: Enquete) -> str:
    attendait_un_couple = re.search("non-iterable int|'int' .* subscriptable", enquete.message)
    return case_defaite(enquete) if attendait_un_couple else ""


def case_defaite(enquete: Enquete) -> str:
    """deque(case) et set(case) ne contiennent pas la case, mais ses deux nombres."""
    for appel in ast.walk(enquete.arbre):
        if isinstance(appel, ast.Call) and len(appel.args) == 1:
            fonction, case = reecrire(appel.func), reecrire(appel.args[0])
            if fonction in ("set", "deque", "collections.deque"):
                if est_une_case(enquete, appel.args[0]):
                    return (
                        f"À la ligne {appel.lineno}, {fonction}({case}) sépare les deux nombres "
                        f"de la case : écrivez {fonction}([{case}])."
                    )
    return ""


# Les appels


@remedie(TypeError)
def fonction_remplacee(enquete: Enquete) -> str:
    for appel in enquete.chercher(ast.Call):
        nom = nom_appele(appel)
        if appel.func in enquete.suspects() and (nom in __all__ or nom in vars(builtins)):
            return f"Votre variable a remplacé la fonction {nom}() : donnez-lui un autre nom."
    ici = [fonction.name for fonction in enquete.fonctions_ouvertes()[-1:]]
    if ici == [enquete.nom] and enquete.nom in EFFETS and enquete.appelle(enquete.nom):
        return commande_remplacee(enquete.nom)
    return ""


@remedie(TypeError)
def parentheses_pour_crochets(enquete: Enquete) -> str:
    for appel in enquete.chercher(ast.Call):
        if appel.func in enquete.suspects() and len(appel.args) == 1:
            collection, indice = appel.func, appel.args[0]
            element = element_de(enquete.valeur(collection), enquete.valeur(indice))
            if element is not VALEUR_INCONNUE:
                return f"Un élément se lit entre crochets : {reecrire(collection)}[…]."
    return ""


def commande_remplacee(nom: str) -> str:
    """Pour une fonction de l'élève qui s'appelle elle-même, en croyant appeler une commande."""
    return (
        f"Votre fonction a remplacé la commande {nom}(), et s'appelle donc elle-même : donnez-lui "
        "un autre nom."
    )


@constate(TypeError)
def methode_sans_objet(enquete: Enquete) -> str:
    for acces in enquete.chercher(ast.Attribute):
        if acces.attr == enquete.nom and type(enquete.valeur(acces.value)) is type:
            if parametres_de(enquete.definition(acces.attr))[:1] == ["self"]:
                return f"{acces.attr}() est appelée sur la classe, et non sur un objet."
    return ""


def parametres_de(fonction: ast.AST | None) -> list[str]:
    if isinstance(fonction, ast.FunctionDef):
        return [parametre.arg for parametre in fonction.args.args]
    return []


@remedie(TypeError)
def methode_mal_definie(enquete: Enquete) -> str:
    definition = enquete.definition(enquete.nom)
    if isinstance(definition, ast.ClassDef) and "takes no arguments" in enquete.message:
        for nom in (getattr(methode, "name", "") for methode in definition.body):
            if nom.strip("_") == "init":
                return f"Écrivez __init__, avec deux tirets bas de chaque côté, et non {nom}."
    classes = [noeud for noeud in ast.walk(enquete.arbre) if isinstance(noeud, ast.ClassDef)]
    est_une_methode = any(definition in classe.body for classe in classes)
    parametres = parametres_de(definition)
    objet_en_trop = re.search(rf"but {len(parametres) + 1} w\w+ given", enquete.message)
    if est_une_methode and objet_en_trop and parametres[:1] not in (["self"], ["cls"]):
        if not getattr(definition, "decorator_list", None):
            return "Une méthode reçoit aussi l'objet : ajoutez self en premier paramètre."
    return ""


# --- Un indice, une clé ou un fichier absent ; une ligne mal écrite -------------------------------

# Un motif, ce qui le remplace, et le remède à donner si la ligne devient alors correcte.
RETOUCHES_DE_SYNTAXE = (
    ("[«»“”‘’]", '"', 'Les guillemets de Python sont droits : "texte".'),
    (r"^else\s+if\b", "elif", "« else if » s'écrit elif."),
    (r"^else\s+(?=\w.*:)", "elif ", "else ne prend pas de condition : utilisez elif."),
    (r"^((?:if|elif|while)\b.*?[^=!<>])=(?!=)", r"\1==", "Pour comparer, écrivez ==, et non =."),
    (r"^((?:if|elif|else|while|for|def|class|try|except|with)\b[^#]*?)[;.]?\s*(#.*)?$", r"\1:",
     "Il manque « : » à la fin."),
    (r" *\{$", ":", "Un bloc commence par « : », sans accolades."),
    (r"^print\s+(.+)", r"print(\1)", "Il manque les parenthèses : print(…)."),
    (r"([-+])\1;?$", r" \1= 1", "++ et -- n'existent pas en Python : écrivez += 1 ou -= 1."),
    (r"=([<>!])", r"\1=", "Le signe = vient en second : <=, >= ou !=."),
    ("[\u00a0\u202f]", " ", "Une espace insécable s'y cache, venue d'un copier-coller."),
)  # fmt: skip


def acces_manque(enquete: Enquete, types: tuple[type, ...]) -> ast.Subscript | None:
    """Le seul collection[indice] de la ligne dont on sait qu'il n'existe pas."""
    manques = {}
    for acces in enquete.chercher(ast.Subscript):
        collection = enquete.valeur(acces.value)
        indice = enquete.valeur(indice_de(acces))
        if type(collection) is dict and isinstance(acces.ctx, ast.Store):
            if not enquete.chercher(ast.AugAssign):
                continue  # une affectation crée la clé
        if type(collection) in types and est_simple(indice):
            if element_de(collection, indice) is VALEUR_INCONNUE:
                manques[reecrire(acces)] = acces
    return manques.popitem()[1] if len(manques) == 1 else None


@constate(IndexError)
def indice_trop_grand(enquete: Enquete) -> str:
    acces = acces_manque(enquete, TYPES_A_INDICES)
    if acces is None or not re.search("(?<!pop) index out of range", enquete.message):
        return ""
    nom = reecrire(acces.value)
    longueur = len(enquete.valeur(acces.value))
    indice = enquete.valeur(indice_de(acces))
    constat = f"il n'y a rien à l'indice {indice}"
    if reecrire(indice_de(acces)) != str(indice):
        constat += f" (la valeur de {reecrire(indice_de(acces))})"
    if longueur == 0:
        return f"{constat} : « {nom} » est vide."
    taille = compter(longueur, "élément")
    return f"{constat} : « {nom} » a {taille}, et son dernier indice est {longueur - 1}."


def dictionnaire_sans_la_cle(enquete: Enquete) -> ast.expr | None:
    acces = acces_manque(enquete, (dict,))
    if acces and est_simple(enquete.erreur.args):
        if enquete.erreur.args == (enquete.valeur(indice_de(acces)),):
            return acces.value
    return None


@constate(KeyError)
def cle_absente(enquete: Enquete) -> str:
    dictionnaire = dictionnaire_sans_la_cle(enquete)
    if len(enquete.erreur.args) != 1 or not est_simple(enquete.erreur.args[0]):
        return ""
    cle = citer(enquete.erreur.args[0])
    if dictionnaire:
        return f"la clé {cle} n'est pas dans le dictionnaire « {reecrire(dictionnaire)} »."
    est_une_phrase = " " in enquete.message  # Python explique, au lieu de citer la clé
    return "" if est_une_phrase else f"{cle} n'est pas dans le dictionnaire ou dans l'ensemble."


@remedie(KeyError)
def cle_mal_ecrite(enquete: Enquete) -> str:
    dictionnaire = dictionnaire_sans_la_cle(enquete)
    if dictionnaire is None:
        return ""
    cle = enquete.erreur.args[0]
    for autre in enquete.valeur(dictionnaire):
        if type(autre) in (str, int) and str(autre).lower().strip() == str(cle).lower().strip():
            return f"Il y a bien {citer(autre)}, mais pour Python c'est une autre clé."
    return ""


@constate(FileNotFoundError)
def fichier_introuvable(enquete: Enquete) -> str:
    chemin = getattr(enquete.erreur, "filename", None)
    if type(chemin) is not str:
        return ""
    dossier = os.path.dirname(chemin)
    if dossier and not os.path.isdir(dossier):
        return f"le dossier {citer(dossier)} est introuvable."
    return f"le fichier {citer(chemin)} est introuvable."


@remedie(FileNotFoundError)
def fichier_ailleurs(enquete: Enquete) -> str:
    chemin = getattr(enquete.erreur, "filename", None)
    if type(chemin) is not str or not enquete.lieu:
        return ""
    if os.path.exists(os.path.join(os.path.dirname(enquete.lieu.fichier), chemin)):
        return "Il est à côté du programme, mais celui-ci est lancé depuis un autre dossier."
    dossier, nom = os.path.split(chemin)
    with suppress(OSError):
        voisins = os.listdir(dossier or ".")
        for voisin in voisins:
            if os.path.splitext(voisin)[0] == nom:  # Windows cache les extensions
                return f"Vouliez-vous dire {voisin} ?"
        base, extension = os.path.splitext(nom)
        bases = {voisin[: -len(extension)] for voisin in voisins if voisin.endswith(extension)}
        return suggerer(base, bases, extension)
    return ""


def est_une_ligne_correcte(ligne: str) -> bool:
    """On lui prête au besoin le if qui la précède, et le bloc qui la suit."""
    essais = (f"if 0: pass\n{ligne}{suite}" for suite in ("", "\n pass"))
    return any(analyser_le_programme(essai).body for essai in essais)


@remedie(SyntaxError)
def ligne_mal_ecrite(enquete: Enquete) -> str:
    ligne = (getattr(enquete.erreur, "text", None) or "").strip()
    if not est_une_ligne_correcte(ligne):
        for motif, retouche, remede in RETOUCHES_DE_SYNTAXE:
            if est_une_ligne_correcte(re.sub(motif, retouche, ligne)):
                return remede
    return ""


# --- Trop d'appels récursifs : une récursion sans fin, ou un labyrinthe trop profond ? ------------

APPELS_D_UNE_RECURSION = 20  # en deçà, ce n'est pas une fonction de l'élève qui s'emballe
APPELS_PAR_CASE = 8  # un marcheur qui progresse découvre une case tous les quelques appels
ECART_ENTRE_VOISINES = 2  # un générateur saute par-dessus les murs


class Recursion:
    """Les appels de la fonction qui occupe le plus la pile."""

    def __init__(self, enquete: Enquete) -> None:
        codes = Counter(etape.tb_frame.f_code for etape in enquete.etapes)
        nommes = [code for code, _ in codes.most_common() if not code.co_name.startswith("<")]
        self.etapes = [etape for etape in enquete.etapes if [etape.tb_frame.f_code] == nommes[:1]]
        self.nom = nommes[0].co_name if nommes else ""
        self.est_une_methode = bool(nommes) and nommes[0].co_varnames[:1] == ("self",)
        self.a_des_parametres = bool(nommes) and nommes[0].co_argcount > self.est_une_methode
        self.appels = [arguments_simples(etape.tb_frame) for etape in self.etapes]
        self.parcours = vars(enquete.erreur).get("parcours")  # noté par le décorateur des commandes

    def tourne_en_rond(self) -> bool:
        return self.parcours is not None and tourne_en_rond(self.parcours.journal)

    def progresse(self) -> bool:
        """Vrai si elle ne cesse de découvrir des cases."""
        if self.parcours and not self.tourne_en_rond():
            foulees = {evenement.case for evenement in self.parcours.journal}
            if len(foulees) * APPELS_PAR_CASE > len(self.appels):
                return True
        return serpente([case for case in map(case_de_l_appel, self.appels) if case])


@constate(RecursionError)
def recursion_trop_longue(enquete: Enquete) -> str:
    recursion = Recursion(enquete)
    appels = recursion.appels
    if len(appels) < APPELS_D_UNE_RECURSION or not enquete.lieu:
        return ""
    # La ligne à montrer est celle de l'appel récursif, et non celle où Python a renoncé.
    ((ligne, _),) = Counter(etape.tb_lineno for etape in recursion.etapes).most_common(1)
    enquete.lieu = Lieu(recursion.etapes[0].tb_frame.f_code.co_filename, ligne)
    constat = f"{recursion.nom}() a fait {en_chiffres(len(appels))} appels récursifs"
    if recursion.progresse():
        return f"{constat}, et progresse encore : ce labyrinthe est trop profond pour Python."
    constat += " sans atteindre de cas d'arrêt"
    if appels[-1] and finit_par_se_repeter(appels):
        valeurs = ", ".join(f"{nom} = {citer(valeur)}" for nom, valeur in appels[-1].items())
        return f"{constat} : elle revient sans cesse à {valeurs}."
    if recursion.tourne_en_rond() and not recursion.a_des_parametres:
        return f"{constat} : le marcheur refait toujours la même chose."
    return f"{constat}{evolution(appels)}."


@remedie(RecursionError)
def remede_a_une_recursion(enquete: Enquete) -> str:
    recursion = Recursion(enquete)
    if len(recursion.appels) < APPELS_D_UNE_RECURSION:
        return ""
    if recursion.progresse():
        return "Remplacez la récursion par une boucle while, avec une pile s'il le faut."
    est_une_commande = recursion.nom in (*EFFETS, *QUESTIONS) and not recursion.est_une_methode
    if est_une_commande and recursion.appels[0] == recursion.appels[-1]:
        return commande_remplacee(recursion.nom)
    return ""


def arguments_simples(cadre: FrameType) -> dict[str, Any]:
    """Sans les listes : partagées entre les appels, elles ne disent rien de chacun."""
    code = cadre.f_code
    variables = dict(cadre.f_locals)
    arguments = {nom: variables.get(nom, []) for nom in code.co_varnames[: code.co_argcount]}
    return {
        nom: valeur
        for nom, valeur in arguments.items()
        if type(valeur) in (*TYPES_SIMPLES, tuple) and est_simple(valeur)
    }


def case_de_l_appel(arguments: dict[str, Any]) -> Case | None:
    """La case que reçoit explorer(case), ou explorer(ligne, colonne)."""
    valeurs = list(arguments.values())
    entiers = tuple(valeur for valeur in valeurs if type(valeur) is int)
    for valeur in [*valeurs, entiers[:2]]:
        if type(valeur) is tuple and list(map(type, valeur)) == [int, int]:
            return valeur[0], valeur[1]
    return None


def finit_par_se_repeter(suite: Sequence[object]) -> bool:
    """Vrai si la seconde moitié de la suite ne fait que redire un même motif."""
    moitie = len(suite) // 2
    periodes = range(1, moitie // 2)
    return any(suite[moitie:] == suite[moitie - periode : -periode] for periode in periodes)


def serpente(cases: list[Case]) -> bool:
    """Vrai pour un chemin de cases toutes différentes, qui ne file pas tout droit sans fin."""
    if not cases or len(set(cases)) < len(cases) or min(map(min, cases)) < 0:
        return False
    pas = [(b[0] - a[0], b[1] - a[1]) for a, b in zip(cases, cases[1:])]
    courts = [abs(ligne) + abs(colonne) <= ECART_ENTRE_VOISINES for ligne, colonne in pas]
    return all(courts) and len(set(pas[len(pas) // 2 :])) > 1


def evolution(appels: list[dict[str, Any]]) -> str:
    for nom, premiere in appels[0].items():
        derniere = appels[-1].get(nom, premiere)
        if derniere != premiere:
            return f" ({nom} est passé de {citer(premiere)} à {citer(derniere)})"
    return ""


# --- Les erreurs de Python, dites en français -----------------------------------------------------

ETAPES_D_UNE_RECURSION = 3  # celles de l'élève qu'on garde : les suivantes se répètent
DETAIL_MAX = 200  # caractères cités du message de Python


class Explication(NamedTuple):
    lieu: Lieu | None  # la dernière ligne de l'élève que l'erreur a traversée, s'il y en a une
    cause: str  # ce qui s'est passé
    remede: str = ""  # quoi essayer, quand on en est sûr

    @property
    def texte(self) -> str:
        return f"{self.cause}\n{self.remede}" if self.remede else self.cause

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
    conclusion = enquete.traduction, ""
    with suppress(Exception):  # une enquête qui échoue ne doit pas cacher l'erreur de l'élève
        conclusion = enquete.conclure()
    if isinstance(erreur, SyntaxError) and erreur.filename and erreur.lineno:
        if not erreur.filename.startswith("<"):  # elle est dans un fichier importé
            return Explication(Lieu(erreur.filename, erreur.lineno), *conclusion)
    return Explication(enquete.lieu, *conclusion)


def preciser_le_refus(erreur: ErreurLabyrinthe, cadre: FrameType) -> None:
    """Une commande a refusé une valeur : le programme dit parfois d'où vient la méprise."""
    refusee = erreur.refusee
    if type(refusee) not in (int, FunctionType, MethodType):
        return
    enquete = Enquete(erreur)
    enquete.observer(Lieu(cadre.f_code.co_filename, cadre.f_lineno), cadre)
    if type(refusee) is int:
        remede = case_defaite(enquete)
    else:
        remede = parentheses_a_ajouter(enquete, refusee, refusee.__name__)
    if remede:
        erreur.args = (f"{erreur.cause}\n{remede}",)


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
    if isinstance(erreur, NameError):  # pour libre_devant, Python proposerait mur_devant
        setattr(erreur, "name", None)  # noqa: B010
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


# --- Le conseiller --------------------------------------------------------------------------------


class Conseiller:
    """Donne ses conseils à chaque nouveau parcours ; un programme n'est examiné qu'une fois."""

    def __init__(self) -> None:
        self.programmes_examines: set[str] = set()
        self.importateur = fichier_appelant()
        self.immobilite = GardeDeLImmobilite([])
        self.guetteur: Guetteur | None = None
        self.guetter(None)

    def accueillir(self, parcours: Parcours) -> None:
        self.relire(parcours.journal.origine, parcours.conseiller)
        self.immobilite.suivre(parcours)
        GardeDeLIssue(parcours).commencer()
        self.guetter(parcours)

    def conclure(self, parcours: Parcours | None) -> None:
        """Le programme s'achève sans erreur, peut-être sans avoir appelé load() ni fin()."""
        if parcours:
            self.immobilite.parler()
            return
        self.relire(Lieu(self.importateur, 1), avertir)
        while self.immobilite.conseils:
            avertir(self.immobilite.conseils.pop(0))

    def expliquer(self, erreur: Exception) -> str:
        """Pour les outils, qui ne montrent pas de trace : le français, puis ce que dit Python."""
        explication = expliquer_l_erreur(erreur)
        if explication is None:
            return str(erreur)
        return f"{explication.texte}\nPython dit : {message_de_python(erreur)}"

    def examiner(self, programme: str) -> list[str]:
        """Pour les outils aussi : les conseils sur un programme, dans l'ordre de ses lignes."""
        return Relecture(programme).conseils()

    def relire(self, origine: Lieu, conseiller: Callable[[str], None]) -> None:
        programme = "".join(origine.programme())
        if programme not in self.programmes_examines:
            self.programmes_examines.add(programme)
            relecture = Relecture(programme)
            for conseil in relecture.conseils(origine.fichier):
                conseiller(conseil)
            oublis = rediger_les_conseils(origine.fichier, *relecture.fonctions_jamais_appelees())
            self.immobilite = GardeDeLImmobilite(oublis)

    def guetter(self, parcours: Parcours | None) -> None:
        """Seul le fichier qu'on a lancé est guetté : ni une console, ni un module importé."""
        fichier = fichier_appelant()
        for cadre in pile_d_appels(sys._getframe(1)):
            code = cadre.f_code
            if code.co_name == "<module>" and cadre.f_globals.get("__name__") == "__main__":
                est_nouveau = self.guetteur is None or self.guetteur.programme is not code
                if est_nouveau and code.co_filename == fichier and not fichier.startswith("<"):
                    self.guetteur = Guetteur(code)
                break
        if self.guetteur:
            self.guetteur.suivre(parcours)


# === 13. Les hôtes : IDLE, Thonny, les carnets… ===================================================

# --- La veille : ce qui se passe quand le programme s'arrête --------------------------------------

# Spyder recharge ce module à chaque exécution : ce qui doit lui survivre est rangé dans sys.
CLE_DE_LA_VEILLE = "_veille_du_labyrinthe"


class Fermeture(SystemExit):
    """Arrête le programme sans bruit quand on ferme la fenêtre."""


class FenetreFermee(KeyboardInterrupt):
    """Le même arrêt, pour une console Python qu'un SystemExit ferait quitter."""

    def __str__(self) -> str:
        return "la fenêtre a été fermée"


def derniere_erreur() -> BaseException | None:
    """Presque tous les hôtes rangent ici l'erreur qui a arrêté le programme."""
    return getattr(sys, "last_value", None)


class Veille:
    """L'hôte la prévient d'une erreur ou de la fin du programme, et lui fait animer la fenêtre."""

    def __init__(self, conseiller: Conseiller, sans_fenetre: Callable[[str], None]) -> None:
        """« sans_fenetre » est appelée si le programme s'achève sans en avoir ouvert."""
        self.sans_fenetre = sans_fenetre
        self.conseiller = conseiller
        self.parcours: Parcours | None = None
        self.fenetre: Fenetre | None = None
        self.fil_de_la_fenetre = _thread.get_ident()
        self.hotes_branches: set[str] = set()
        self.a_conclu = False
        self.erreurs_vues = [derniere_erreur()]
        # Jamais libérées : Tk arrête Python si le ramasse-miettes le fait depuis un autre fil.
        self.anciennes_fenetres: list[Fenetre] = []

    def prendre_la_releve(self, hote: str, brancher: Callable[[], None]) -> None:
        """Devient la veille actuelle. L'hôte reste branché d'une veille à la suivante."""
        precedente = vars(sys).get(CLE_DE_LA_VEILLE, self)
        vars(sys)[CLE_DE_LA_VEILLE] = self
        if precedente is not self:
            precedente.quitter_la_fenetre()
            self.anciennes_fenetres = precedente.anciennes_fenetres
            self.hotes_branches = precedente.hotes_branches
        if hote not in self.hotes_branches:
            self.hotes_branches.add(hote)
            brancher()

    def suivre(self, parcours: Parcours, fenetre: Fenetre | None) -> None:
        if fenetre is not self.fenetre:
            self.quitter_la_fenetre()
            self.fil_de_la_fenetre = _thread.get_ident()
        self.parcours = parcours
        self.fenetre = fenetre
        self.a_conclu = False

    # La fin du programme

    def expliquer(self, erreur: BaseException | None) -> str:
        """Montre l'erreur dans la fenêtre, abrège sa trace, et rend le texte qui doit la suivre."""
        if erreur is None or any(erreur is vue for vue in self.erreurs_vues):
            return ""
        self.erreurs_vues = [erreur, derniere_erreur()]
        self.a_conclu = True
        self.reposer_la_fenetre()
        explication = None
        with suppress(Exception):  # quoi qu'il arrive, l'hôte doit afficher l'erreur de Python
            explication = expliquer_l_erreur(erreur)
            if self.parcours and isinstance(erreur, Exception):
                noter_l_erreur_de_python(self.parcours, erreur)
            abreger_la_trace(erreur)  # en dernier : l'explication a besoin de la trace entière
        return str(explication) if explication else ""

    def signaler(self, erreur: BaseException | None, afficher: Callable[[], object] | None) -> None:
        """Laisse l'hôte afficher l'erreur, si ce n'est déjà fait, puis écrit son explication."""
        explication = self.expliquer(erreur)
        if afficher and not isinstance(erreur, FenetreFermee):
            afficher()
        if explication:
            dire(explication, sys.stderr)
        if self.fenetre is None and not isinstance(self.erreurs_vues[0], KeyboardInterrupt):
            self.sans_fenetre(explication)

    def guetter(self) -> None:
        """Explique après coup une erreur que l'hôte a affichée sans nous prévenir."""
        self.signaler(derniere_erreur(), afficher=None)

    def conclure(self) -> None:
        """Le programme, ou la ligne tapée dans la console, s'est achevé, bien ou mal."""
        self.guetter()
        self.reposer_la_fenetre()
        interrompu = self.fenetre is not None and self.fenetre.vie is Vie.INTERROMPUE
        if not self.a_conclu and not interrompu:
            self.a_conclu = True
            if self.fenetre and self.fenetre.ouverte and not self.fenetre_ouverte:
                avertir(DEPUIS_UN_AUTRE_FIL)
                return
            self.conseiller.conclure(self.parcours)
        if self.parcours and not interrompu:
            for vue in self.parcours.vues:
                vue.conclure()

    # La fenêtre

    @property
    def fenetre_ouverte(self) -> Fenetre | None:
        """None aussi quand un autre fil l'a ouverte : elle ne nous obéirait pas."""
        if self.fil_de_la_fenetre != _thread.get_ident():
            return None
        return self.fenetre if self.fenetre and self.fenetre.ouverte else None

    def reposer_la_fenetre(self) -> None:
        if self.fenetre_ouverte:
            self.fenetre_ouverte.se_reposer()

    def animer(self) -> None:
        """Une image de plus, pendant que l'hôte attend."""
        if self.fenetre_ouverte and not self.fenetre_ouverte.dans_update:
            self.fenetre_ouverte.rafraichir()

    def conclure_et_retenir(self) -> None:
        """Pour un hôte qui laisserait mourir la fenêtre : on attend qu'elle soit fermée."""
        with suppress(KeyboardInterrupt):
            self.conclure()
            if self.fenetre_ouverte and not isinstance(self.erreurs_vues[0], KeyboardInterrupt):
                self.fenetre_ouverte.retenir()

    def quitter_la_fenetre(self) -> None:
        if self.fenetre_ouverte:
            self.fenetre_ouverte.se_reposer()
            self.fenetre_ouverte.fermer()
        if self.fenetre:
            self.anciennes_fenetres.append(self.fenetre)
        self.fenetre = None


def veille_actuelle() -> Veille:
    return cast(Veille, vars(sys)[CLE_DE_LA_VEILLE])


# --- Brancher la veille sur un hôte ---------------------------------------------------------------
#
# Aucun hôte ne dit de la même façon qu'un programme s'achève. Chaque fonction « brancher » s'insère
# dans le sien ; si une autre version de l'hôte n'a pas ce qu'elle cherche, elle le laisse tel quel.


def intercaler(objet: object, nom: str, relais: Callable[..., Any]) -> None:
    """Désormais, objet.nom(…) appelle relais(la fonction d'origine, …)."""
    if hasattr(objet, nom):
        setattr(objet, nom, functools.partial(relais, getattr(objet, nom)))


def afficher_puis_expliquer(afficher: Callable[..., None], *arguments: Any, **options: Any) -> None:
    """Le relais de la fonction par laquelle un hôte affiche l'erreur qu'il vient d'attraper."""
    veille_actuelle().signaler(sys.exc_info()[1], lambda: afficher(*arguments, **options))


def relayer_excepthook(
    afficher: Callable[..., None], genre: type, erreur: BaseException, trace: TracebackType | None
) -> None:
    veille_actuelle().signaler(erreur, lambda: afficher(genre, erreur, erreur.__traceback__))


def conclure_d_abord(suite: Callable[[], None]) -> None:
    if sys.exc_info()[1] is None:  # sinon, l'hôte est en train d'afficher une erreur
        veille_actuelle().conclure()
    suite()


def brancher_le_terminal() -> None:
    intercaler(sys, "excepthook", relayer_excepthook)
    atexit.register(lambda: veille_actuelle().conclure_et_retenir())


def brancher_la_console() -> None:
    intercaler(sys, "excepthook", relayer_excepthook)
    intercaler(sys, "__interactivehook__", conclure_d_abord)  # « python -i », après le script


def brancher_idle() -> None:
    """IDLE 3.7 ignore sys.excepthook, et les suivants affichent mal ce qui passe par lui."""
    executeur = sys.modules["idlelib.run"]
    intercaler(executeur, "print_exception", afficher_puis_expliquer)
    intercaler(executeur, "flush_stdout", conclure_d_abord)  # appelée après chaque exécution


def brancher_pyzo() -> None:
    interprete = vars(sys)["_pyzoInterpreter"]

    def obeir_puis_animer(obeir: Callable[[], None]) -> None:
        """Pyzo passe ici dix fois par seconde, même arrêté dans son débogueur."""
        obeir()
        if not getattr(interprete, "_dbFrames", None):
            veille_actuelle().conclure()
        veille_actuelle().animer()

    intercaler(interprete, "showtraceback", afficher_puis_expliquer)
    intercaler(interprete, "_process_commands", obeir_puis_animer)


# IPython, dans un terminal ou comme noyau de Spyder et de Jupyter


def console_ipython() -> Any:
    """None hors d'IPython, et sous « ipython programme.py », qui ne rend pas la main."""
    obtenir = getattr(sys.modules.get("IPython"), "get_ipython", None)
    console = obtenir() if obtenir else None
    return console if console and getattr(console.parent, "interact", True) else None


def noyau_accapare() -> bool:
    """Vrai si une boucle graphique autre que Tk (« %matplotlib qt ») occupe le noyau."""
    noyau = getattr(console_ipython(), "kernel", None)
    boucle = getattr(noyau, "eventloop", None)
    return boucle is not None and "tk" not in boucle.__name__.split("_")


class Animateur:
    """Anime la fenêtre dans la boucle asyncio où IPython attend la ligne suivante."""

    def __init__(self) -> None:
        self.rendez_vous: Any = None

    def relancer(self, *_: object) -> None:
        import asyncio

        if self.rendez_vous:
            self.rendez_vous.cancel()
        if veille_actuelle().fenetre_ouverte:
            self.rendez_vous = asyncio.get_event_loop().call_later(ENTRE_DEUX_IMAGES, self.battre)

    def battre(self) -> None:
        self.relancer()
        veille_actuelle().animer()


def apres_une_cellule(resultat: object = None) -> None:
    if noyau_accapare():
        veille_actuelle().conclure_et_retenir()
    else:
        veille_actuelle().conclure()


def brancher_ipython() -> None:
    console = console_ipython()
    intercaler(console, "showtraceback", afficher_puis_expliquer)
    console.events.register("post_run_cell", apres_une_cellule)
    if hasattr(console, "kernel"):
        console.events.register("post_run_cell", Animateur().relancer)
    elif getattr(console, "pt_app", None):  # dans un terminal, chaque invite a sa propre boucle
        console.pt_app.app.on_reset += Animateur().relancer


# Les carnets


def limiter_la_sortie() -> SortieLimitee:
    sortie = SortieLimitee(sys.stdout)
    sys.stdout = sortie
    return sortie


def brancher_jupyter() -> None:
    sortie = limiter_la_sortie()
    console_ipython().events.register("post_run_cell", lambda *_: sortie.achever_la_cellule())
    brancher_ipython()


def brancher_basthon() -> None:
    """Chaque cellule finit par une méthode de sa console : pour son résultat, ou son erreur."""
    basthon = sys.modules["basthon"]
    vars(builtins).setdefault("display", basthon.display)  # comme dans Jupyter
    console = getattr(getattr(basthon, "__kernel__", None), "_console", None)
    if not hasattr(console, "roll_out_history"):
        return
    sortie = limiter_la_sortie()

    def conclure() -> None:
        sortie.achever_la_cellule()
        veille_actuelle().conclure()

    def conclure_puis_ranger(ranger: Callable[[object], None], resultat: object) -> None:
        conclure()
        ranger(resultat)

    def rediger_en_francais(rediger: Callable[[BaseException], str], erreur: BaseException) -> str:
        explication = veille_actuelle().expliquer(erreur)
        conclure()
        return rediger(erreur) + explication

    intercaler(console, "roll_out_history", conclure_puis_ranger)
    intercaler(console, "formattraceback", rediger_en_francais)
    intercaler(console, "formatsyntaxerror", rediger_en_francais)


# PyScripter, l'éditeur d'EduPython


def lanceur_de_pyscripter() -> FrameType | None:
    """L'appel par lequel PyScripter exécute le programme, hors de son débogueur."""
    return appel_en_cours("run_nodebug")


def guetter_le_lanceur(cadre: FrameType, evenement: str, detail: Any) -> Any:
    if evenement == "exception" and detail[2].tb_next:  # elle vient du programme
        sys.last_value = detail[1]
    elif evenement == "return":
        sys.settrace(None)
        veille_actuelle().hotes_branches.discard("EduPython")  # chaque exécution a son lanceur
        veille_actuelle().conclure_et_retenir()
    return guetter_le_lanceur


def brancher_pyscripter() -> None:
    """Il n'appelle ni sys.excepthook ni atexit : on suit son lanceur, comme un débogueur."""
    lanceur = lanceur_de_pyscripter()
    if lanceur and sys.gettrace() is None:
        lanceur.f_trace = guetter_le_lanceur
        sys.settrace(ne_rien_suivre)  # sans cela, Python ne prévient personne


# --- Brancher la veille sur Thonny ----------------------------------------------------------------


def completer_le_rapport(rediger: Callable[[], dict[str, Any]]) -> dict[str, Any]:
    """Thonny n'écrit pas une erreur : il en envoie les lignes à son interface."""
    explication = veille_actuelle().expliquer(sys.exc_info()[1])
    rapport = rediger()
    if explication:
        rapport["items"].append((explication + "\n", None, None, None))
    return rapport


def conclure_avant_l_invite(envoyer: Callable[[object], None], message: object) -> None:
    if type(message).__name__ == "ToplevelResponse":
        veille_actuelle().conclure()
    envoyer(message)


class Standardiste:
    """Attend les ordres de Thonny dans un autre fil, pour que celui-ci anime la fenêtre.

    Elle répond ainsi après le programme, pendant un input(), et entre deux pas du débogueur.
    """

    def __init__(self) -> None:
        self.fil: Any = None
        self.ordre: Any = None  # si un Ctrl+C interrompt l'attente, la suivante la reprend

    def attendre(self, lire: Callable[..., object], *arguments: Any, **options: Any) -> object:
        if self.ordre is None and not veille_actuelle().fenetre_ouverte:
            return lire(*arguments, **options)
        from concurrent.futures import ThreadPoolExecutor, wait

        self.fil = self.fil or ThreadPoolExecutor(max_workers=1)
        self.ordre = self.ordre or self.fil.submit(lire, *arguments, **options)
        while not self.ordre.done():
            veille_actuelle().animer()
            wait([self.ordre], timeout=2 * SOMMEIL)
        recu = self.ordre
        self.ordre = None
        return recu.result()


def ignorer_ce_module(est_a_suivre: Callable[[str], object], fichier: str) -> object:
    """Pour le débogueur, avancer() est un seul pas, comme print()."""
    return fichier != sys._getframe().f_code.co_filename and est_a_suivre(fichier)


def garder_une_copie_compilee() -> None:
    """Thonny n'en écrit pas ; or, s'il en trouve une, son débogueur ne réécrit pas ce fichier."""
    from importlib.machinery import SourceFileLoader

    reglage = sys.dont_write_bytecode
    sys.dont_write_bytecode = False
    try:
        SourceFileLoader(__name__, __file__).get_code(__name__)  # l'écrit si elle n'est pas à jour
    finally:
        sys.dont_write_bytecode = reglage


def brancher_thonny() -> None:
    moteur = getattr(sys.stdin, "_backend", None)
    intercaler(moteur, "_prepare_user_exception", completer_le_rapport)
    intercaler(moteur, "send_message", conclure_avant_l_invite)
    intercaler(moteur, "_fetch_next_incoming_message", Standardiste().attendre)
    debogueur = getattr(moteur, "_current_executor", None)
    intercaler(debogueur, "_is_interesting_module_file", ignorer_ce_module)
    if __name__ != "__main__":
        garder_une_copie_compilee()


# --- Les hôtes : ce qui exécute le programme ------------------------------------------------------


class Hote(NamedTuple):
    nom: str
    est_la: Callable[[], object]
    brancher: Callable[[], None]  # lui fait prévenir la veille, et tenir la fenêtre en vie
    fin_attend: bool  # sinon, fin() rend la main à la console
    arret: type[BaseException]  # ce que lève une commande après la fermeture
    vue: str = "fenetre"  # ou "carnet" ; LABYRINTHE_AFFICHAGE peut en imposer une autre


def est_une_console() -> bool:
    """IPython définit sys.ps1 même quand il ne fait qu'exécuter un fichier."""
    invite = getattr(sys, "ps1", None)
    return invite not in (None, "In : ") or bool(sys.flags.interactive)


def est_basthon() -> bool:
    if sys.platform == "emscripten":  # Python tourne dans un navigateur
        with suppress(ImportError):
            __import__("basthon")
    return "basthon" in sys.modules


def est_un_carnet() -> bool:
    """La console de Spyder est aussi un noyau, mais elle n'affiche pas de HTML."""
    return hasattr(console_ipython(), "kernel") and "spyder_kernels" not in sys.modules


# Le premier hôte reconnu l'emporte ; un hôte inconnu est traité comme un terminal.
HOTES = (
    Hote(
        "IDLE",
        lambda: "idlelib.run" in sys.modules,
        brancher_idle,
        fin_attend=False,
        arret=Fermeture,
    ),
    Hote(
        "Thonny",
        lambda: "thonny" in sys.modules,
        brancher_thonny,
        fin_attend=True,
        arret=Fermeture,
    ),
    Hote(
        "Pyzo",
        lambda: hasattr(sys, "_pyzoInterpreter"),
        brancher_pyzo,
        fin_attend=False,
        arret=FenetreFermee,
    ),
    Hote(
        "Basthon, Capytale",
        est_basthon,
        brancher_basthon,
        fin_attend=False,
        arret=FenetreFermee,
        vue="carnet",
    ),
    Hote(
        "Jupyter, VS Code, Colab",
        est_un_carnet,
        brancher_jupyter,
        fin_attend=False,
        arret=FenetreFermee,
        vue="carnet",
    ),
    Hote(
        "IPython, Spyder",
        console_ipython,
        brancher_ipython,
        fin_attend=False,
        arret=FenetreFermee,
    ),
    Hote(
        "EduPython",
        lanceur_de_pyscripter,
        brancher_pyscripter,
        fin_attend=True,
        arret=Fermeture,
    ),
    Hote(
        "console",
        est_une_console,
        brancher_la_console,
        fin_attend=False,
        arret=FenetreFermee,
    ),
    Hote(
        "terminal",
        lambda: True,
        brancher_le_terminal,
        fin_attend=True,
        arret=Fermeture,
    ),
)


def hote_actuel() -> Hote:
    return next(hote for hote in HOTES if hote.est_la())


# --- La fenêtre comme vue d'un parcours -----------------------------------------------------------

ARRETS_IGNORES = 1000  # au-delà, c'est qu'un « except: » avale chaque arrêt


def programme_en_cours() -> CodeType | None:
    """Le script, ou la ligne tapée dans la console, qui s'exécute en ce moment."""
    cadre = appel_en_cours("<module>")
    return cadre.f_code if cadre else None


class VueFenetre(FenetreDExercice, Vue):
    """Lie la vie de la fenêtre à celle du programme, quel que soit l'hôte."""

    def __init__(self) -> None:
        super().__init__()
        self.hote = hote_actuel()
        avec_un_editeur = self.hote.nom not in ("terminal", "console")
        self.placement = Placement(self.racine, self.preferences, avec_un_editeur)
        self.tableau.taille = self.placement.place.largeur, self.placement.place.hauteur

    def regarder(self, parcours: Parcours, vitesse: float, en_pause: bool = False) -> None:
        self.parcours = parcours
        parcours.vues.append(self)
        with sans_suivre_les_lignes():
            self.charger(parcours.journal, vitesse)
        self.transport.en_pause |= en_pause

    def montrer(self, evenement: Evenement) -> None:
        if self.vie is Vie.EN_COURS and self.transport.est_instantane(evenement):
            if perf_counter() < self.prochaine_image:
                return  # la prochaine image le montrera
        if evenement.commande == "erreur" and self.vie is not Vie.EN_COURS:
            self.transport.aller(len(self.parcours.journal))  # le programme est déjà arrêté
            return
        self.faire_attendre()

    def montrer_la_ligne(self) -> None:
        if self.vie is Vie.EN_COURS and self.transport.attend_les_lignes:
            self.faire_attendre()

    def faire_attendre(self) -> None:
        if self.ouverte:
            with sans_suivre_les_lignes():
                self.rattraper()
        if not self.ouverte:
            self.arreter_le_programme()

    def prochain_regard(self) -> float:
        if self.vie is Vie.EN_COURS and self.transport.va_a_toute_vitesse:
            return self.prochaine_image
        return TOUT_DE_SUITE

    def patienter(self) -> None:
        if self.vie is Vie.EN_COURS and perf_counter() >= self.prochaine_image:
            self.rafraichir()
        if self.vie is Vie.INTERROMPUE and self.programme_arrete is programme_en_cours():
            self.arreter_le_programme()

    def conseiller(self, texte: str) -> None:
        if self.ouverte:
            self.rafraichir()

    def regler_vitesse(self, vitesse: float) -> None:
        self.transport.battre(perf_counter())  # ce qui précède garde l'ancienne vitesse
        self.transport.regler_vitesse(vitesse)

    def finir(self, lieu: Lieu) -> None:
        if self.ouverte:
            self.rafraichir()
        tapee_dans_un_editeur = lieu.dans_la_console and self.hote.nom != "terminal"
        if self.hote.fin_attend and not tapee_dans_un_editeur:
            with sans_suivre_les_lignes():
                self.retenir()

    def fermer(self) -> None:
        self.programme_arrete = programme_en_cours()
        self.arrets_demandes = 0
        self.placement.conclure()
        super().fermer()

    def arreter_le_programme(self) -> None:
        """La fenêtre est fermée : le programme s'arrête, une commande tapée ensuite échoue."""
        if self.programme_arrete is not programme_en_cours():
            self.vie = Vie.FERMEE
        if self.vie is Vie.FERMEE:
            raise ErreurLabyrinthe("la fenêtre a été fermée.\nAppelez de nouveau load().")
        if self.vie is Vie.INTERROMPUE:
            self.arrets_demandes += 1
            if self.arrets_demandes > ARRETS_IGNORES and self.hote.arret is Fermeture:
                os._exit(0)
            raise self.hote.arret

    def veiller(self) -> None:
        super().veiller()
        if self.vie is Vie.AU_REPOS:  # un sys.excepthook de l'élève a pu remplacer le nôtre
            veille_actuelle().guetter()


# === 14. La séance, qui relie tout le reste =======================================================

# --- La régie : ce qui se passe autour de load() --------------------------------------------------


def est_le_texte_d_un_labyrinthe(source: object) -> bool:
    r"""Un nom de fichier n'a qu'une ligne, sauf un chemin mal écrit comme "C:\nsi\laby.txt"."""
    if not isinstance(source, str) or not re.search("[\r\n]", source):
        return False
    return not re.fullmatch(r"[^*#]*\w\.txt", source)


def vue_demandee() -> str:
    """Celle de l'hôte, sauf si la variable d'environnement en impose une."""
    imposee = os.environ.get("LABYRINTHE_AFFICHAGE", "").strip().lower().replace("ê", "e")
    return imposee if imposee in ("fenetre", "carnet", "texte") else hote_actuel().vue


class Regie:
    """Lit les labyrinthes et donne ses vues à chaque parcours.

    Les outils du professeur ont leur propre régie, qui impose le labyrinthe et n'affiche rien.
    """

    def __init__(self) -> None:
        self.fenetre: VueFenetre | None = None
        self.fenetre_impossible = False
        self.depart_en_pause = os.environ.get("LABYRINTHE_DEPART") == "pause"  # au premier load()
        self.conseiller = Conseiller()
        self.veille = Veille(self.conseiller, self.proposer_de_verifier)
        self.script = ""  # celui de l'exercice en cours, dans un kit

    def veiller(self) -> None:
        """À partir d'ici, une erreur est expliquée, et la fenêtre survit au programme."""
        hote = hote_actuel()
        self.veille.prendre_la_releve(hote.nom, hote.brancher)
        self.script = script_d_un_exercice() or self.script

    def proposer_de_verifier(self, explication: str) -> None:
        """Un exercice a sa fenêtre même sans load(), s'il y a quelqu'un pour la refermer."""
        if self.script and sys.stdout and sys.stdout.isatty():
            self.veille.fenetre = fenetre = self.ouvrir_la_fenetre()
            if fenetre:
                fenetre.ouvrir_sans_parcours(explication)

    def lire(self, source: Any, choix: Choix, lieu: Lieu) -> Grille:
        """La grille que désigne l'argument de load()."""
        if isinstance(source, Grille):
            return source
        if isinstance(source, (list, tuple)) or est_le_texte_d_un_labyrinthe(source):
            return lire_grille(source, choix)
        return lire_fichier(source, choix, lieu.fichier)

    def limite(self, demandee: int | None) -> int | None:
        """Le nombre d'appels accordé à un programme qui demande celui-ci."""
        return demandee

    def accueillir(self, parcours: Parcours, vitesse: float) -> None:
        """D'abord l'image, puis les conseils."""
        self.veiller()
        fenetre = self.ouvrir_la_fenetre()
        self.veille.suivre(parcours, fenetre)
        en_carnet = vue_demandee() == "carnet"
        en_texte = fenetre is None and not en_carnet
        parcours.vues.append(VueConsole(parcours.journal, avec_le_labyrinthe=en_texte))
        if en_carnet:
            parcours.vues.append(VueCarnet(parcours.journal))
        if fenetre:
            self.observer_les_variables(parcours)
            fenetre.regarder(parcours, vitesse, self.depart_en_pause)
            self.depart_en_pause = False
        self.conseiller.accueillir(parcours)

    def veut_une_fenetre(self) -> bool:
        return vue_demandee() == "fenetre" and not self.fenetre_impossible

    def veut_les_variables(self) -> bool:
        """Sans fenêtre, personne ne les verrait."""
        return self.veut_une_fenetre()

    def observer_les_variables(self, parcours: Parcours) -> None:
        """Une course ne montre que celles de ses concurrents."""
        if self.veut_les_variables() and not isinstance(parcours, Course):
            parcours.vues.append(Observateur(parcours))

    def ouvrir_la_fenetre(self) -> VueFenetre | None:
        if not self.veut_une_fenetre():
            return None
        if self.fenetre and self.fenetre.ouverte:
            self.fenetre.rafraichir()  # une demande de fermeture attend peut-être
        if self.fenetre and self.fenetre.ouverte:
            return self.fenetre
        try:
            self.fenetre = VueFenetre()
            if self.script:
                self.fenetre.accompagner(self.script)
        except ErreurLabyrinthe as erreur:
            self.fenetre = None
            self.fenetre_impossible = True
            avertir(f"{erreur} D'ici là, fin() affiche le parcours en texte.")
        return self.fenetre


# --- La séance : le parcours en cours, et les réglages --------------------------------------------


class Seance:
    """Ce que les commandes ont en commun."""

    def __init__(self) -> None:
        self.recommencer(Regie())

    def recommencer(self, regie: Regie) -> None:
        """Oublie le parcours et les réglages."""
        self.regie = regie
        self.parcours: Parcours | None = None
        self.vitesse: float = VITESSE_DE_DEPART
        self.limite: int | None = None

    def en_cours(self) -> Parcours:
        if self.parcours is None:
            raise ErreurLabyrinthe(
                "aucun labyrinthe n'est chargé.\nAppelez d'abord load(\"mon_laby.txt\")."
            )
        return self.parcours

    def charger(self, source: Any, choix: Choix, lieu: Lieu) -> Grille:
        grille = self.regie.lire(source, choix, lieu)
        self.commencer(Parcours(grille, lieu, self.regie.limite(self.limite)))
        return grille

    def commencer(self, parcours: Parcours) -> None:
        self.parcours = parcours
        parcours.journal.vitesses[0] = self.vitesse
        self.regie.accueillir(parcours, self.vitesse)

    def regler_vitesse(self, vitesse: float) -> None:
        self.vitesse = vitesse
        if self.parcours:
            self.parcours.regler_vitesse(vitesse)

    def limiter(self, limite: int) -> None:
        self.limite = limite
        if self.parcours:
            self.parcours.limiter(self.regie.limite(limite))


seance = Seance()


# --- Quand une commande échoue --------------------------------------------------------------------


def nom_de_la_commande(fonction: Callable[..., Any]) -> str:
    return fonction.__qualname__.replace(".__init__", "")


def traduire(erreur: Exception, fonction: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
    """Ne fait rien, sauf si Python ou Tk a refusé l'appel : lève alors une erreur en français."""
    est_nee_plus_loin = erreur.__traceback__ and erreur.__traceback__.tb_next
    if isinstance(erreur, TypeError) and not est_nee_plus_loin:
        raise ErreurLabyrinthe(mode_d_emploi(fonction, arguments))
    if isinstance(erreur, RuntimeError) and str(erreur).startswith(REFUS_D_UN_AUTRE_FIL):
        refus = ErreurLabyrinthe(DEPUIS_UN_AUTRE_FIL)
        # Déjà située, elle ne sera pas signalée : la fenêtre ne répond pas à ce fil.
        refus.lieu = lieu_de_l_appel()
        refus.commande = nom_de_la_commande(fonction)
        raise refus


def signaler(erreur: ErreurLabyrinthe, fonction: Callable[..., Any]) -> None:
    """Complète le message, et note l'erreur au journal pour que les vues la montrent."""
    erreur.lieu = lieu_de_l_appel()
    erreur.commande = nom_de_la_commande(fonction)
    preciser_le_refus(erreur, sys._getframe(2))
    if seance.parcours:
        seance.parcours.noter_erreur(str(erreur), erreur.lieu)


def masquer_le_module(erreur: BaseException) -> None:
    """Retire nos lignes de la trace d'erreur (avant Python 3.11, il en reste une)."""
    if erreur.__traceback__:
        erreur.__traceback__.tb_next = None
    erreur.__traceback__ = None
    erreur.__suppress_context__ = True


def mode_d_emploi(fonction: Callable[..., Any], arguments: tuple[Any, ...]) -> str:
    """Ce qu'il faut dire quand une fonction reçoit trop ou trop peu d'arguments."""
    code = fonction.__code__
    attendus = [nom for nom in code.co_varnames[: code.co_argcount] if nom not in ("self", "cls")]
    attendus += [f"{nom}=…" for nom in fonction.__kwdefaults__ or ()]
    nom = nom_de_la_commande(fonction)
    if code.co_varnames[:1] == ("self",) and "." in nom:
        nom = f"laby.{fonction.__name__}"
        if not arguments or not hasattr(arguments[0], "_grille"):
            return (
                "cette méthode s'appelle sur un labyrinthe, et non sur la classe.\n"
                f"Écrivez laby = load(…), puis {nom}({', '.join(attendus)})."
            )
    if attendus:
        return f"les arguments ne conviennent pas.\nÉcrivez {nom}({', '.join(attendus)})."
    message = f"cette commande ne prend pas d'argument.\nÉcrivez {nom}()."
    if nom in ("avancer", "tourner_gauche", "tourner_droite"):
        message += " Pour la répéter, utilisez une boucle for."
    return message


# --- Les concurrents de comparer() ----------------------------------------------------------------


class Coulisses(Regie):
    """La régie des concurrents : ils courent hors de la vue, et la course les montre ensuite."""

    def __init__(self, regie: Regie) -> None:
        super().__init__()
        self.regie = regie

    def lire(self, source: Any, choix: Choix, lieu: Lieu) -> Grille:
        return self.regie.lire(source, choix, lieu)

    def limite(self, demandee: int | None) -> int | None:
        return self.regie.limite(demandee)

    def accueillir(self, parcours: Parcours, vitesse: float) -> None:
        self.regie.observer_les_variables(parcours)


def verifier_les_fonctions(fonctions: Sequence[object]) -> None:
    exemple = 'comparer("mon_laby.txt", main_droite, main_gauche)'
    if not 2 <= len(fonctions) <= 4:
        raise ErreurLabyrinthe(
            f"il faut de deux à quatre fonctions, et non {len(fonctions)}.\n"
            f"Écrivez par exemple {exemple}."
        )
    for fonction in fonctions:
        if not callable(fonction):
            raise ErreurLabyrinthe(
                f"{citer(fonction)} n'est pas une fonction.\n"
                f"Donnez son nom, sans parenthèses ni guillemets : {exemple}."
            )


def prend_un_argument(fonction: Callable[..., object]) -> bool:
    from inspect import signature  # ce module est long à importer

    try:
        signature(fonction).bind("le labyrinthe")
    except (TypeError, ValueError):
        return False
    return True


def faire_courir(fonction: Callable[..., object], grille: Grille, lieu: Lieu) -> Concurrent:
    """Une erreur n'arrête que ce concurrent : elle reste dans son journal."""
    seance.charger(grille, {}, lieu)
    arguments = [labyrinthe_de(grille)] if prend_un_argument(fonction) else []
    message = ""
    try:
        fonction(*arguments)
    except SystemExit:
        pass
    except Exception as erreur:
        parcours = seance.en_cours()
        explication = expliquer_l_erreur(erreur)
        if explication is None:  # c'est une des nôtres, qui dit déjà où elle est née
            message = str(erreur)
        else:
            message = f"{explication}\n{message_de_python(erreur)}"
            parcours.noter_erreur(message, explication.lieu or lieu)
    nom = getattr(fonction, "__name__", type(fonction).__name__)
    return Concurrent(nom, seance.en_cours().journal, message)


def lancer_la_course(
    source: object, fonctions: Sequence[Callable[..., object]], lieu: Lieu
) -> None:
    verifier_les_fonctions(fonctions)
    regie = seance.regie
    grille = regie.lire(grille_de(source) if isinstance(source, Labyrinthe) else source, {}, lieu)
    seance.regie = Coulisses(regie)
    try:
        concurrents = [faire_courir(fonction, grille, lieu) for fonction in fonctions]
    finally:
        seance.regie = regie
        cesser_de_suivre_les_lignes()
    course = Course(grille, lieu, concurrents)
    seance.commencer(course)
    course.courir()


# --- Le démarrage ---------------------------------------------------------------------------------


def importe_par_les_outils() -> bool:
    """Les outils du professeur ne sont pas un programme d'élève : rien n'y est à expliquer."""
    return any(map(est_des_outils, pile_d_appels(sys._getframe(1))))


def relire_sans_le_debogueur() -> None:
    from importlib.machinery import SourceFileLoader

    debogueur = DEBOGUEUR  # la relecture va le redéfinir
    try:
        SourceFileLoader(__name__, __file__).exec_module(sys.modules[__name__])
    finally:
        sys.settrace(debogueur)


def demarrer() -> None:
    if EST_REECRIT and __name__ != "__main__":
        relire_sans_le_debogueur()
    elif not importe_par_les_outils():
        signaler_les_homonymes()
        seance.regie.veiller()


demarrer()


# --- La démonstration -----------------------------------------------------------------------------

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
    module = sys.modules.setdefault("labyrinthe", sys.modules[__name__])
    linecache.cache["demo.py"] = (0, None, PROGRAMME_DEMO.splitlines(True), "demo.py")
    laby = module.Labyrinthe(LABYRINTHE_DEMO)  # son texte s'afficherait parmi les variables
    exec(compile(PROGRAMME_DEMO, "demo.py", "exec"), {"LABYRINTHE_DEMO": laby})


if __name__ == "__main__":
    demonstration()
