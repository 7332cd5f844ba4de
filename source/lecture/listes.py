"""La lecture d'une liste de rangées"""

from __future__ import annotations

import re
from itertools import chain
from typing import TYPE_CHECKING, Any

from source.base.erreurs import ErreurFichier
from source.base.messages import citer, compter
from source.carte.grille import Grille
from source.carte.symboles import LIBRE, MUR, Case
from source.lecture.alphabet import ENTIERS, Choix, Signe, est_un_entier
from source.lecture.lecture import Lecture
from source.lecture.ouvertures import signe_du_bord

if TYPE_CHECKING:
    from collections.abc import Sequence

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
