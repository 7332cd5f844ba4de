"""L'alphabet d'un fichier"""

from __future__ import annotations

import re
from collections import Counter
from typing import Dict, Optional

from source.base.erreurs import ErreurFichier
from source.base.messages import citer, entre_guillemets
from source.carte.symboles import ASCENSEUR, CHIFFRES, FLECHES, LIBRE, MUR

# Pour chaque rôle, les caractères admis d'office ; le premier est le symbole ordinaire.
ROLES = {"mur": "*#X█", "libre": " ._\xa0", "depart": "Dd", "arrivee": "Aa"}
SEPARATEURS = "\t;,"
LIGNE_DE_TAILLE = r"\d{1,7} ?[ xX×,;] ?\d{1,7}[ ,;]*"  # « 20x20 », « 8 20 »

# Les habitudes des fichiers venus d'ailleurs.
DEPARTS_USUELS = "AESIesi"  # de A à B, entrée, start, initial
MURS_USUELS = "1MWmwx|+■▓"  # mur, wall
VIDES_USUELS = "0E"  # empty

Choix = Dict[str, Optional[str]]  # les mots-clés mur, libre, depart et arrivee de load()


class Alphabet:
    """Le sens de chaque caractère, d'après les mots-clés mur, libre, depart et arrivee."""

    def __init__(self, choix: Choix) -> None:
        self.choix = {role: signes for role, signes in choix.items() if signes is not None}
        self.table = {**self.sens_habituels(), **self.sens_choisis()}
        self.separateurs = "".join(signe for signe in SEPARATEURS if signe not in self.table)
        blancs = " " + self.separateurs
        if '"' not in self.table:
            blancs += '"'
        self.sans_blancs = str.maketrans("", "", blancs)

    def sens_habituels(self) -> dict[str, str]:
        table = {symbole: symbole for symbole in (*CHIFFRES, *FLECHES, ASCENSEUR, LIBRE)}
        for role, signes in ROLES.items():
            if role not in self.choix:
                table.update(dict.fromkeys(signes, signes[0]))
        return table

    def sens_choisis(self) -> dict[str, str]:
        table: dict[str, str] = {}
        for role, signes in self.choix.items():
            verifier_le_choix(role, signes)
            symbole = ROLES[role][0]
            for signe in signes.replace(" ", ""):
                if table.setdefault(signe, symbole) != symbole:
                    raise ErreurFichier(f"« {signe} » a deux rôles.\nGardez-en un seul.")
        return table

    def signe(self, role: str) -> str:
        """Le caractère à citer pour ce rôle dans un message."""
        return self.choix.get(role, ROLES[role])[0]

    def contenu(self, ligne: str) -> str:
        """La ligne sans blancs ni séparateurs."""
        return ligne.translate(self.sans_blancs)

    def est_hors_grille(self, ligne: str) -> bool:
        """Vrai pour une ligne vide, une taille, un titre ou une note."""
        contenu = self.contenu(ligne)
        if not contenu:
            return True
        mots = " ".join(ligne.replace('"', " ").split())
        if re.fullmatch(LIGNE_DE_TAILLE, mots):
            declares = "".join(self.choix.values())
            return not set(contenu).issubset(declares)
        symboles = Counter(map(self.table.get, contenu))
        inconnus = symboles[None]
        ordinaires = symboles[MUR] + symboles[LIBRE]
        return inconnus >= 2 and ordinaires < len(contenu) / 2


def verifier_le_choix(role: str, signes: object) -> None:
    """Seule une case libre peut s'écrire avec une simple espace."""
    if isinstance(signes, str) and (signes.strip(" ") or (signes and role == "libre")):
        return
    raise ErreurFichier(
        f"{role}={citer(signes)} ne convient pas.\nDonnez un ou plusieurs "
        f'caractères entre guillemets, par exemple {role}="1".'
    )


def suggerer_des_mots_cles(alphabet: Alphabet, texte: str) -> str:
    """Les mots-clés qui donneraient un rôle à chaque caractère inconnu du texte."""
    comptes = Counter(alphabet.contenu(texte))
    inconnus = [signe for signe in comptes if signe not in alphabet.table and signe != "="]
    if not inconnus or len(inconnus) > 6:
        return ""
    attribues = {
        role: [signe for signe in comptes if alphabet.table.get(signe) == habituels[0]]
        for role, habituels in ROLES.items()
    }
    va_de_a_a_b = not attribues["depart"] and attribues["arrivee"] == ["A"] and "B" in inconnus
    if va_de_a_a_b:
        attribues["arrivee"] = []
        inconnus.append("A")

    def departs_d_abord(signe: str) -> tuple[bool, bool, str]:
        return comptes[signe] > 1, signe not in DEPARTS_USUELS, signe

    choix = dict(alphabet.choix)
    for signe in sorted(inconnus, key=departs_d_abord):
        if comptes[signe] == 1 and not attribues["depart"]:
            role = "depart"
        elif comptes[signe] <= max(1, len(texte) // 50) and not attribues["arrivee"]:
            role = "arrivee"
        elif signe in MURS_USUELS or (signe not in VIDES_USUELS and not attribues["mur"]):
            role = "mur"
        else:
            role = "libre"
        attribues[role].append(signe)
        choix[role] = "".join(attribues[role])
    return ", ".join(f"{role}={entre_guillemets(choix[role])}" for role in ROLES if role in choix)
