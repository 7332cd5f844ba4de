"""La grille"""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any

from source.base.erreurs import ErreurLabyrinthe
from source.base.messages import citer, en_chiffres
from source.carte.recherche import Recherche
from source.carte.symboles import (
    ARRIVEE,
    ASCENSEUR,
    BAS,
    CHIFFRES,
    COUTS,
    DEPART,
    DIRECTIONS,
    EST,
    HAUT,
    LIBRE,
    MUR,
    NORD,
    OBJETS,
    OUEST,
    PRATICABLES,
    PRATICABLES_SANS_CLE,
    SUD,
    Case,
)

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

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
