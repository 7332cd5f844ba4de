"""L'alphabet d'un fichier"""

from __future__ import annotations

import re
from collections import Counter
from typing import Any, Dict, Union

from source.base.erreurs import ErreurFichier, ErreurLabyrinthe
from source.base.messages import citer
from source.carte.grille import lire_case
from source.carte.symboles import ASCENSEUR, CHIFFRES, FLECHES, LIBRE, MUR, OBJETS, Case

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
