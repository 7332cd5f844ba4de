"""La fenêtre du professeur : son en-tête, son sommaire, et la page choisie."""

from __future__ import annotations

import shutil
import tempfile
import tkinter as tk
from functools import partial
from pathlib import Path
from tkinter import messagebox, ttk

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.cadre import Cadre, cause_de_l_echec
from labyrinthe_outils.execution.processus import RACINE
from labyrinthe_outils.exercice.cours import COURS, PROGRESSION, trouver
from labyrinthe_outils.professeur.champs import CHOIX_MODIFIE
from labyrinthe_outils.professeur.listes import Catalogue
from labyrinthe_outils.professeur.page import Page
from labyrinthe_outils.professeur.pages.corriger import Corriger
from labyrinthe_outils.professeur.pages.creer import Creer
from labyrinthe_outils.professeur.pages.dessiner import Dessiner
from labyrinthe_outils.professeur.pages.distribuer import Distribuer
from labyrinthe_outils.professeur.pages.enonces import Enonces
from labyrinthe_outils.professeur.pages.imprimer import Imprimer
from labyrinthe_outils.professeur.pages.programmes import Projeter
from labyrinthe_outils.rendu.habillage import Habillage, px

SOMMAIRE: dict[str, list[type[Page]]] = {
    "Programmes": [Projeter],
    "Exercices": [Enonces, Creer, Distribuer, Corriger],
    "Labyrinthes": [Dessiner, Imprimer],
}
TAILLE = (980, 630)  # en 1024 × 768, il reste la place du titre et de la barre des tâches
MILLISECONDES_ENTRE_DEUX_RELEVES = 50
EXEMPLES = Path(RACINE) / "exemples"
CORRIGES = {exercice.corrige: exercice for exercice in PROGRESSION if exercice.corrige}
PREMIERS_EXEMPLES = ("main_gauche.py", "sortir_laby.py", "ilot.py", "mon_laby.txt")


def exemples(motif: str) -> list[Path]:
    """Les plus simples d'abord ; ni le relais du module, ni un labyrinthe déjà résolu."""
    tous = [*(EXEMPLES / nom for nom in PREMIERS_EXEMPLES), *sorted(EXEMPLES.glob(motif))]
    return [
        fichier
        for fichier in tous
        if fichier.match(motif) and fichier.stem != "labyrinthe" and "solution" not in fichier.stem
    ]


def nommer_le_fichier(fichier: Path) -> str:
    if fichier in CORRIGES:
        return f"Corrigé {CORRIGES[fichier].numero}. {CORRIGES[fichier].titre}"
    return fichier.name if fichier.parent == EXEMPLES else f"{fichier.name} ({fichier.parent.name})"


def nommer_l_exercice(dossier: Path) -> str:
    du_cours = {exercice.dossier: exercice for exercice in COURS}
    exercice = du_cours.get(dossier) or trouver(str(dossier))
    if exercice.numero:
        return f"{exercice.numero}. {exercice.titre}"
    if not exercice.labyrinthes():
        raise ErreurLabyrinthe(
            f"{dossier} n'est pas un exercice : il n'a aucun labyrinthe en .txt."
        )
    return dossier.name if exercice.titre == dossier.name else f"{dossier.name} : {exercice.titre}"


class Pupitre(Cadre):
    def __init__(self, racine: tk.Tk) -> None:
        super().__init__(racine, "professeur")
        self.habillage = Habillage(racine)
        self.programmes = Catalogue("programmes", nommer_le_fichier, [*exemples("*.py"), *CORRIGES])
        self.labyrinthes = Catalogue("labyrinthes", nommer_le_fichier, exemples("*.txt"))
        du_cours = [exercice.dossier for exercice in PROGRESSION]
        self.exercices = Catalogue("exercices", nommer_l_exercice, du_cours)
        self.brouillons: list[str] = []
        self.pages: dict[type[Page], Page] = {}  # chacune est construite à sa première visite
        self.onglet = tk.StringVar(racine)
        self.cadrer()
        self.placer_l_en_tete()
        self.placer_le_sommaire()
        self.montrer(Projeter)
        racine.bind(CHOIX_MODIFIE, lambda _: self.page.oublier_le_refus())
        self.repeter(self.relever, MILLISECONDES_ENTRE_DEUX_RELEVES)

    def signaler(self, cause: str) -> None:
        self.page.suivi.refuser(cause)

    def cadrer(self) -> None:
        racine = self.racine
        largeur, hauteur = (px(racine, mesure) for mesure in TAILLE)
        x = (racine.winfo_screenwidth() - largeur) // 2
        y = (racine.winfo_screenheight() - hauteur) // 6
        racine.geometry(f"{largeur}x{hauteur}+{x}+{y}")
        racine.minsize(largeur, hauteur)
        racine.columnconfigure(1, weight=1)
        racine.rowconfigure(1, weight=1)

    def placer_l_en_tete(self) -> None:
        en_tete = ttk.Frame(self.racine, padding=(px(self.racine, 20), px(self.racine, 11)))
        en_tete.grid(row=0, columnspan=2, sticky="ew")
        ttk.Label(en_tete, text="Labyrinthe", style="Titre.TLabel").pack(side="left")
        devise = ttk.Label(en_tete, text="Le pupitre du professeur", style="Devise.TLabel")
        devise.pack(side="left", padx=px(self.racine, 16))

    def placer_le_sommaire(self) -> None:
        sommaire = ttk.Frame(self.racine, style="Papier.TFrame")
        sommaire.grid(row=1, column=0, sticky="ns", padx=px(self.racine, 12))
        for rubrique, genres in SOMMAIRE.items():
            titre = ttk.Label(sommaire, text=rubrique, style="Papier.Rubrique.TLabel")
            titre.pack(anchor="w", padx=px(sommaire, 8), pady=(px(sommaire, 20), px(sommaire, 6)))
            for genre in genres:
                onglet = ttk.Radiobutton(sommaire, text=genre.onglet, style="Onglet.Toolbutton")
                onglet.configure(variable=self.onglet, value=genre.onglet)
                onglet.configure(command=partial(self.montrer, genre))
                onglet.pack(fill="x", pady=1)

    def montrer(self, genre: type[Page]) -> None:
        if genre not in self.pages:
            self.pages[genre] = genre(self)
        for page in self.pages.values():
            page.grid_remove()
            page.suivi.grid_remove()
        self.page = self.pages[genre]
        marge = px(self.racine, 12)
        self.page.grid(row=1, column=1, sticky="nsew", padx=(0, marge), pady=marge)
        self.page.suivi.grid(row=2, columnspan=2, sticky="ew")
        self.onglet.set(genre.onglet)

    def relever(self) -> None:
        for page in self.pages.values():
            try:
                page.relever()
            except Exception as erreur:
                page.suivi.refuser(cause_de_l_echec(erreur))

    def brouillon(self) -> Path:
        """Un nouveau dossier, qui sera effacé à la fermeture."""
        self.brouillons.append(tempfile.mkdtemp(prefix="labyrinthe_"))
        return Path(self.brouillons[-1])

    def demander_a_fermer(self) -> None:
        """Pas sous une boîte de dialogue : celles que Tk dessine attendraient pour toujours."""
        if self.racine.tk.splitlist(self.racine.tk.call("grab", "current")):
            self.racine.bell()
            return
        suivis = [page.suivi for page in self.pages.values()]
        en_cours = []
        if any(suivi.en_cours for suivi in suivis):
            en_cours.append("Un travail est en cours.")
        if any(suivi.programmes() for suivi in suivis):
            en_cours.append("Un programme projeté tourne encore.")
        question = "\n".join([*en_cours, "", "Voulez-vous tout arrêter et fermer la fenêtre ?"])
        if not en_cours or messagebox.askyesno("Fermer ?", question, parent=self.racine):
            self.fermer()

    def fermer(self) -> None:
        """L'éditeur, le jeu et les documents ouverts restent là."""
        for page in self.pages.values():
            page.suivi.annuler()
            page.suivi.arreter_les_programmes()
        for dossier in self.brouillons:
            shutil.rmtree(dossier, ignore_errors=True)
        super().fermer()
