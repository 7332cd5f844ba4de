"""Les couleurs et les polices"""

from __future__ import annotations

import re
import sys

from source.base.erreurs import ErreurLabyrinthe
from source.base.messages import citer
from source.carte.symboles import ARRIVEE, ASCENSEUR, CHIFFRES, DEPART, FLECHES, LIBRE, MUR, OBJETS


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
