"""Le panneau du programme"""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any, NamedTuple

from source.base.lieux import Lieu
from source.dessin.charte import Charte
from source.dessin.toile import Style
from source.fenetre.toile_tk import affichable, police
from source.parcours.etat import Etat

if TYPE_CHECKING:
    import tkinter as tk

COMMANDES_PAR_PAGE = 100


class PageDeCode(NamedTuple):
    titre: str
    lignes: list[str]
    premier_numero: int = 1


class PanneauCode:
    """Le programme de l'élève ou, pour une console, la liste des commandes appelées."""

    def __init__(self, parent: tk.Misc) -> None:
        import tkinter as tk

        self.zone = tk.Text(
            parent,
            background=Charte.BLANC,
            foreground=Charte.ENCRE,
            borderwidth=0,
            highlightthickness=0,
            cursor="arrow",
            state="disabled",
            takefocus=0,
            wrap="word",
        )
        self.zone.bind("<FocusIn>", lambda _: parent.focus_set())  # le clavier reste à la fenêtre
        self.programmes: dict[str, list[str]] = {}  # les lignes de chaque fichier déjà lu
        self.page: PageDeCode | None = None

    def programme(self, lieu: Lieu) -> list[str]:
        if lieu.fichier not in self.programmes:
            self.programmes[lieu.fichier] = lieu.programme()
        return self.programmes[lieu.fichier]

    def regler(self, corps: float) -> None:
        """Règle la taille des caractères."""
        zone = self.zone
        interligne = round(corps / 5)
        zone.configure(font=police(Style(corps), Charte.POLICE_FIXE), pady=round(corps / 2))
        zone.configure(spacing1=interligne, spacing3=interligne)
        zone.tag_configure("ligne", lmargin2=round(6 * corps))
        zone.tag_configure(
            "titre",
            font=police(Style(0.9 * corps, gras=True)),
            foreground=Charte.GRIS,
            lmargin1=round(corps),
            spacing3=round(corps / 2),
        )
        zone.tag_configure("discret", foreground=Charte.GRIS)
        zone.tag_configure("active", background=Charte.JAUNE_PALE)
        zone.tag_configure(
            "fautive", background=Charte.ROUGE_PALE, foreground=Charte.ROUGE, underline=True
        )

    def montrer(self, etat: Etat) -> None:
        dernier = etat.dernier
        lieu = dernier.lieu if dernier else etat.journal.origine
        if self.programme(lieu):
            page = PageDeCode(os.path.basename(lieu.fichier), self.programme(lieu))
            numero = lieu.ligne
        else:
            page = page_des_commandes(etat)
            numero = etat.rang
        if page != self.page:
            self.ecrire(page)
        self.zone.tag_remove("active", "1.0", "end")
        self.zone.tag_remove("fautive", "1.0", "end")
        if dernier:
            ligne = numero - page.premier_numero + 2  # Tk compte à partir de 1, titre compris
            marque = "fautive" if dernier.erreur else "active"
            self.zone.tag_add(marque, f"{ligne}.0", f"{ligne + 1}.0")
            self.zone.see(f"{ligne}.0")

    def ecrire(self, page: PageDeCode) -> None:
        self.page = page
        morceaux: list[Any] = [affichable(page.titre) + "\n", "titre"]  # un texte, puis ses marques
        for numero, ligne in enumerate(page.lignes, page.premier_numero):
            ligne = affichable(ligne.rstrip().expandtabs(4))
            est_un_commentaire = ligne.lstrip().startswith("#")
            morceaux += f"{numero:3}\xa0\xa0", "ligne discret"
            morceaux += ligne + "\n", "ligne discret" if est_un_commentaire else "ligne"
        self.zone.configure(state="normal")
        self.zone.delete("1.0", "end")
        self.zone.insert("end", *morceaux)
        self.zone.configure(state="disabled")


def page_des_commandes(etat: Etat) -> PageDeCode:
    debut = max(0, etat.rang - 1) // COMMANDES_PAR_PAGE * COMMANDES_PAR_PAGE
    lignes = [
        "# erreur" if evenement.commande == "erreur" else f"{evenement.commande}()"
        for evenement in etat.journal.entre(debut, debut + COMMANDES_PAR_PAGE)
    ]
    return PageDeCode("Commandes", lignes, debut + 1)
