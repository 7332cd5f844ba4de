"""Le labyrinthe tel que l'élève le voit"""

from __future__ import annotations

import os
import re
from typing import TYPE_CHECKING

from source.base.erreurs import ErreurFichier
from source.base.lieux import Lieu, lieu_de_l_appel
from source.base.messages import citer
from source.carnet.film import svg_du_labyrinthe
from source.carnet.lecteur import en_image
from source.carte.grille import Grille, lire_case
from source.carte.symboles import CAILLOU, CLE, MUR, PORTE, Case
from source.commandes.decorateur import commande
from source.lecture.sources import lire_fichier, lire_grille, texte_relisible
from source.parcours.journal import Journal

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence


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
