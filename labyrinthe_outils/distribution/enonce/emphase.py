"""Apparie les étoiles et les tirets bas qui font l'italique et le gras, selon CommonMark."""

from __future__ import annotations

import unicodedata


def est_une_ponctuation(caractere: str) -> bool:
    return unicodedata.category(caractere)[0] in "PS"


def touche_un_mot(dedans: str, dehors: str) -> bool:
    """Dit si un délimiteur, entre ces deux caractères, borde le texte situé du côté « dedans »."""
    if est_une_ponctuation(dedans):
        return dehors.isspace() or est_une_ponctuation(dehors)
    return not dedans.isspace()


class Delimiteur:
    """Une suite de * ou de _. Les signes qui ne trouvent pas leur pareil restent du texte."""

    def __init__(self, avant: str, signes: str, apres: str) -> None:
        self.signe = signes[0]
        self.longueur = len(signes)
        self.libres = len(signes)
        self.ouvertes: list[str] = []
        self.fermees: list[str] = []
        self.peut_ouvrir = touche_un_mot(apres, avant)
        self.peut_fermer = touche_un_mot(avant, apres)
        if self.signe == "_" and self.peut_ouvrir and self.peut_fermer:  # comme dans mur_a_droite
            self.peut_ouvrir = est_une_ponctuation(avant)
            self.peut_fermer = est_une_ponctuation(apres)

    def __str__(self) -> str:
        return "".join([*self.fermees, self.signe * self.libres, *reversed(self.ouvertes)])

    def va_avec(self, fin: Delimiteur) -> bool:
        """Dans *un**deux**trois*, le premier ** ne doit pas fermer l'italique."""
        ambigu = self.peut_fermer or fin.peut_ouvrir
        if ambigu and (self.longueur + fin.longueur) % 3 == 0 and fin.longueur % 3 != 0:
            return False
        return self.signe == fin.signe and self.libres > 0

    def entourer_jusqu_a(self, fin: Delimiteur) -> None:
        signes = min(self.libres, fin.libres, 2)
        balise = "strong" if signes == 2 else "em"
        self.ouvertes.append(f"<{balise}>")
        fin.fermees.append(f"</{balise}>")
        self.libres -= signes
        fin.libres -= signes


def apparier(delimiteurs: list[Delimiteur]) -> None:
    pile: list[Delimiteur] = []
    # Pour chaque sorte de délimiteur, la hauteur de pile déjà fouillée en vain.
    planchers: dict[tuple[str, bool, int], int] = {}
    for delimiteur in delimiteurs:
        sorte = (delimiteur.signe, delimiteur.peut_ouvrir, delimiteur.longueur % 3)
        rang = len(pile) - 1
        while delimiteur.peut_fermer and delimiteur.libres:
            if rang < planchers.get(sorte, 0):
                planchers[sorte] = len(pile)
                break
            if pile[rang].va_avec(delimiteur):
                pile[rang].entourer_jusqu_a(delimiteur)
                del pile[rang + 1 if pile[rang].libres else rang :]
                planchers = {cle: min(haut, len(pile)) for cle, haut in planchers.items()}
                rang = len(pile)
            rang -= 1
        if delimiteur.peut_ouvrir and delimiteur.libres:
            pile.append(delimiteur)
