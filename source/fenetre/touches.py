"""Les touches, et leur liste"""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Any, Callable, NamedTuple

from source.dessin.charte import Charte
from source.dessin.formes import arrondi, carre, placer
from source.dessin.toile import Style
from source.fenetre.toile_tk import ToileTk

if TYPE_CHECKING:
    import tkinter as tk
    from collections.abc import Sequence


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
