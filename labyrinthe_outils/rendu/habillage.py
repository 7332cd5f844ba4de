"""L'aspect des widgets de ttk, dans l'éditeur et dans la fenêtre du professeur.

C'est celui de la fenêtre des élèves.
"""

from __future__ import annotations

import tkinter as tk
from contextlib import suppress
from tkinter import ttk
from typing import Any

from labyrinthe_outils.commun.porte import Charte
from labyrinthe_outils.rendu.vignettes import peindre, rectangle, segment

BLEU_FONCE = "#1d4ed8"
BLEU_LEGER = "#e3edfe"
PAPIER_FONCE = "#e7e4d9"
PETIT_ECRAN = (1024, 768)  # les mesures sont prévues pour lui
PIXELS_PAR_POUCE = 96


def px(widget: tk.Misc, mesure: float) -> int:
    """En pixels : plus sur un écran fin, mais jamais au point que la fenêtre en déborde."""
    unite = min(
        max(1, widget.winfo_fpixels("1i") / PIXELS_PAR_POUCE),
        widget.winfo_screenwidth() / PETIT_ECRAN[0],
        widget.winfo_screenheight() / PETIT_ECRAN[1],
    )
    return round(mesure * unite)


def police(
    widget: tk.Misc, taille: int = 14, graisse: str = "normal", famille: str = Charte.POLICE
) -> tuple[str, int, str]:
    return famille, -px(widget, taille), graisse


class Habillage:
    """Gardez cet objet : Tk efface les images que Python ne retient plus."""

    def __init__(self, racine: tk.Tk) -> None:
        self.racine = racine
        self.images: list[tk.PhotoImage] = []
        self.style: Any = ttk.Style(racine)
        self.style.theme_use("clam")
        racine.configure(background=Charte.PAPIER)
        self.habiller_les_textes()
        self.habiller_les_boutons()
        self.habiller_les_cases()
        self.habiller_les_champs()
        self.habiller_les_listes()
        with suppress(tk.TclError):  # sous Linux, Tk dessine lui-même ses boîtes de dialogue
            racine.tk.eval("msgcat::mclocale fr; msgcat::mcload [file join $tk_library msgs]")
        racine.option_add("*Dialog.msg.font", police(racine))

    def px(self, mesure: float) -> int:
        return px(self.racine, mesure)

    def habiller_les_textes(self) -> None:
        regler = self.style.configure
        regler(".", background=Charte.BLANC, foreground=Charte.ENCRE, font=police(self.racine))
        self.style.map(".", background=[])
        regler("Papier.TFrame", background=Charte.PAPIER)
        regler("Titre.TLabel", font=police(self.racine, 19, "bold"))
        regler("Devise.TLabel", font=police(self.racine, 19), foreground=Charte.GRIS)
        regler("Rubrique.TLabel", font=police(self.racine, 14, "bold"), foreground=Charte.GRIS)
        regler("Papier.Rubrique.TLabel", background=Charte.PAPIER)
        regler("Lien.TButton", font=police(self.racine, 13), foreground=Charte.BLEU, padding=0)
        self.style.layout("Lien.TButton", [("Button.focus", {"children": [("Button.label", {})]})])
        regler("Note.TLabel", font=police(self.racine, 13), foreground=Charte.GRIS)

    def pastille(self, couleur: str, fond: str, bord: str = "") -> tk.PhotoImage:
        largeur, hauteur, rayon = self.px(48), self.px(34), self.px(8)
        couches = [(rectangle(largeur, hauteur, rayon), bord or couleur)]
        if bord:
            couches.append((rectangle(largeur, hauteur, rayon, self.px(2)), couleur))
        self.images.append(peindre(self.racine, largeur, hauteur, fond, *couches))
        return self.images[-1]

    def arrondir(self, nom: str, normale: tk.PhotoImage, *etats: tuple[Any, ...]) -> None:
        """Le style prend pour fond une image étirée, qui dépend de son état."""
        self.style.element_create(
            f"{nom}.fond", "image", normale, *etats, border=self.px(9), padding=0, sticky="nsew"
        )
        texte: Any = [("Button.padding", {"sticky": "nsew", "children": [("Button.label", {})]})]
        self.style.layout(nom, [(f"{nom}.fond", {"sticky": "nsew", "children": texte})])

    def habiller_les_boutons(self) -> None:
        blanc, papier = Charte.BLANC, Charte.PAPIER
        pale = self.pastille(Charte.GRIS_PALE, blanc)
        self.arrondir(
            "TButton",
            pale,
            ("disabled", pale),
            ("active", self.pastille(Charte.GRIS_DOUX, blanc)),
            ("focus", self.pastille(Charte.GRIS_PALE, blanc, Charte.BLEU)),
        )
        self.arrondir(
            "Fort.TButton",
            self.pastille(Charte.BLEU, blanc),
            ("disabled", pale),
            ("active", self.pastille(BLEU_FONCE, blanc)),
            ("focus", self.pastille(Charte.BLEU, blanc, Charte.ENCRE)),
        )
        self.arrondir(
            "Onglet.Toolbutton",
            self.pastille(papier, papier),
            ("selected", self.pastille(Charte.ARDOISE, papier)),
            ("active", self.pastille(PAPIER_FONCE, papier)),
            ("focus", self.pastille(papier, papier, Charte.BLEU)),
        )
        marges = (self.px(14), 0)
        self.style.configure("TButton", padding=marges, width=0)
        self.style.map("TButton", background=[], foreground=[("disabled", Charte.GRIS_CLAIR)])
        self.style.configure("Fort.TButton", foreground=blanc, font=police(self.racine, 14, "bold"))
        self.style.configure("Onglet.Toolbutton", padding=marges, background=papier, anchor="w")
        self.style.map("Onglet.Toolbutton", background=[], foreground=[("selected", blanc)])

    def case(self, rayon: float, cochee: bool) -> tk.PhotoImage:
        """Une case à cocher, suivie d'un espace ; assez arrondie, c'est un bouton radio."""
        cote = self.px(18)
        rayon *= cote
        couches = [(rectangle(cote, cote, rayon), Charte.BLEU if cochee else Charte.GRIS_CLAIR)]
        if not cochee:
            couches.append((rectangle(cote, cote, rayon, cote / 12), Charte.BLANC))
        elif rayon >= cote / 2:
            couches.append((rectangle(cote, cote, rayon, cote * 0.3), Charte.BLANC))
        else:
            pointe = (0.43 * cote, 0.7 * cote)
            for bout in ((0.26 * cote, 0.52 * cote), (0.75 * cote, 0.31 * cote)):
                couches.append((segment(pointe, bout, cote / 9), Charte.BLANC))
        self.images.append(peindre(self.racine, cote + self.px(8), cote, Charte.BLANC, *couches))
        return self.images[-1]

    def habiller_les_cases(self) -> None:
        self.cases = {cochee: self.case(0.22, cochee) for cochee in (False, True)}
        ronds = {cochee: self.case(0.5, cochee) for cochee in (False, True)}
        self.style.map("TRadiobutton", background=[], foreground=[("disabled", Charte.GRIS_CLAIR)])
        for nom, images in (("Checkbutton", self.cases), ("Radiobutton", ronds)):
            self.style.element_create(
                f"{nom}.case", "image", images[False], ("selected", images[True])
            )
            texte: Any = {"side": "left", "children": [(f"{nom}.label", {})]}
            self.style.layout(
                f"T{nom}", [(f"{nom}.case", {"side": "left"}), (f"{nom}.focus", texte)]
            )

    def habiller_les_champs(self) -> None:
        doux, pale = Charte.GRIS_DOUX, Charte.GRIS_PALE
        for nom in ("TEntry", "TCombobox", "TSpinbox"):
            self.racine.option_add(f"*{nom}.font", police(self.racine))
            self.style.configure(
                nom,
                padding=self.px(5),
                bordercolor=Charte.BRUME,
                lightcolor=Charte.BLANC,
                darkcolor=Charte.BLANC,
                arrowcolor=Charte.GRIS,
                arrowsize=self.px(14),
            )
            self.style.map(
                nom,
                bordercolor=[("focus", Charte.BLEU)],
                lightcolor=[("focus", Charte.BLEU)],
                background=[("active", pale)],
                fieldbackground=[("readonly", Charte.BLANC)],
                foreground=[("disabled", Charte.GRIS_CLAIR)],
                selectbackground=[("readonly", Charte.BLANC), ("focus", Charte.BLEU)],
                selectforeground=[("readonly", Charte.ENCRE)],
            )
        self.racine.option_add("*TCombobox*Listbox.font", police(self.racine))
        self.aplatir("TProgressbar", Charte.BLEU, doux, self.px(6))

    def aplatir(self, nom: str, couleur: str, rail: str, epaisseur: int) -> None:
        """Une barre sans relief, qui glisse dans son rail."""
        self.style.configure(nom, background=couleur, lightcolor=couleur, darkcolor=couleur)
        self.style.configure(nom, troughcolor=rail, bordercolor=rail, arrowsize=epaisseur)

    def habiller_les_listes(self) -> None:
        self.style.layout("Treeview", [("Treeview.treearea", {"sticky": "nsew"})])
        contenu = [
            ("Treeitem.image", {"side": "left", "sticky": ""}),
            ("Treeitem.text", {"side": "left"}),
        ]
        self.style.layout("Treeview.Item", [("Treeitem.padding", {"children": contenu})])
        self.style.configure("Treeview.Item", padding=(self.px(8), 0))
        self.style.configure("Treeview", rowheight=self.px(27), font=police(self.racine))
        self.style.map(
            "Treeview",
            background=[("selected", BLEU_LEGER)],
            foreground=[("selected", Charte.BLEU_NUIT)],
        )
        for sens, etendue in (("Vertical", "ns"), ("Horizontal", "ew")):
            curseur = [(f"{sens}.Scrollbar.thumb", {"sticky": "nsew"})]
            rail = (f"{sens}.Scrollbar.trough", {"sticky": etendue, "children": curseur})
            self.style.layout(f"{sens}.TScrollbar", [rail])
        self.aplatir("TScrollbar", Charte.BRUME, Charte.BLANC, self.px(10))
        self.style.configure("TScrollbar", gripcount=0, gripsize=0)
        cachee = [("disabled", Charte.BLANC)]
        self.style.map("TScrollbar", background=cachee, lightcolor=cachee, darkcolor=cachee)
