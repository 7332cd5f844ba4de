"""La fenêtre de l'éditeur : ce que font ses boutons et ses touches."""

from __future__ import annotations

import os
import sys
import tkinter as tk
from collections.abc import Callable
from pathlib import Path
from tkinter import filedialog
from typing import Any

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.cadre import Cadre
from labyrinthe_outils.commun.images import EXTENSIONS_D_IMAGES
from labyrinthe_outils.commun.messages import phrase
from labyrinthe_outils.commun.porte import Charte, Grille, affichable
from labyrinthe_outils.commun.suggestions import Refus
from labyrinthe_outils.editeur import dialogues, jeu, panneaux
from labyrinthe_outils.editeur.bilan import Bilan, ce_qui_manque, dresser_le_bilan
from labyrinthe_outils.editeur.dessin import Dessin
from labyrinthe_outils.editeur.dialogues import RENONCER, Dialogue
from labyrinthe_outils.editeur.document import Document, en_txt, exiger_un_labyrinthe
from labyrinthe_outils.editeur.plan import CHIFFRES, FLECHES, Plan
from labyrinthe_outils.editeur.table import BIT_DE_MAJUSCULE, Table
from labyrinthe_outils.rendu.habillage import Habillage

TAILLE_DE_DEPART = 1180, 760  # en unités, si l'écran le permet
TAILLE_MIN = 920, 656
CASE_COMMODE = 9  # en unités ; plus petite, elle est dure à viser
CASES_EN_DIRECT = 50_000  # au-delà, le chemin attend la fin du geste
GENRES_DE_FICHIER = [("Labyrinthes", "*.txt"), ("Tous les fichiers", "*")]
GENRES_A_OUVRIR = [
    ("Textes et images", (".txt", *EXTENSIONS_D_IMAGES)),
    ("Tous les fichiers", ("*",)),
]
BIT_DE_CTRL = 4
BIT_DE_CMD = 8  # sous macOS seulement : ailleurs, c'est Alt ou Verr. num.
BIT_DE_ALT = 0x20000  # sous Windows, pour qui AltGr est Ctrl+Alt
TOUCHES = {
    **{touche.lower(): symbole for symbole, (_, touche) in panneaux.OUTILS.items()},
    **{signe: signe for signe in CHIFFRES + FLECHES},
    **panneaux.TOUCHES_DES_OBJETS,
    "c": "chemin",
    "z": "loupe",
    "e": "essayer",
    "F5": "essayer",
    "Prior": "monter",
    "Next": "descendre",
    "Up": "nord",
    "Down": "sud",
    "Left": "ouest",
    "Right": "est",
}
TOUCHES_AVEC_CTRL = {
    "n": "nouveau",
    "o": "ouvrir",
    "s": "enregistrer",
    "Maj+s": "enregistrer_sous",
    "z": "annuler",
    "y": "retablir",
    "Maj+z": "retablir",
    "q": "fermer",
}


def ordre_de_la_frappe(frappe: tk.Event[Any]) -> str:
    enfoncees = int(frappe.state)
    avec_cmd = sys.platform == "darwin" and enfoncees & BIT_DE_CMD
    avec_altgr = sys.platform == "win32" and enfoncees & BIT_DE_ALT
    if (enfoncees & BIT_DE_CTRL and not avec_altgr) or avec_cmd:
        majuscule = "Maj+" if enfoncees & BIT_DE_MAJUSCULE else ""
        return TOUCHES_AVEC_CTRL.get(majuscule + frappe.keysym.lower(), "")
    return TOUCHES.get(frappe.char.lower()) or TOUCHES.get(frappe.keysym, "")


class Editeur(Cadre):
    def __init__(self, racine: tk.Tk, document: Document) -> None:
        super().__init__(racine, "éditeur")
        self.occupe = False  # un ordre attend une réponse, ou la fin d'un essai
        self.avec_le_chemin = True
        self.prochaine_image = ""
        self.unite = self.dimensionner()
        self.entete = panneaux.Entete(racine, self.unite, self.agir)
        self.palette = panneaux.Palette(racine, self.unite, self.agir)
        self.barre = panneaux.Barre(racine, self.unite, self.agir)
        self.table = Table(racine, Dessin(document.plan), self.unite, self.prevenir)
        self.conseil = tk.Label(racine, anchor="w", justify="left")
        self.position = tk.Label(racine, anchor="e", width=11, foreground=Charte.GRIS)
        self.disposer()
        self.charger(document)
        self.habillage = Habillage(racine)
        racine.bind("<Key>", lambda frappe: self.agir(ordre_de_la_frappe(frappe)))
        self.repeter(lambda: None, 200)  # Python ne remarque un Ctrl+C que si Tk lui rend la main

    def dimensionner(self) -> float:
        """Rend l'unité : elle suit la finesse de l'écran, tant que la fenêtre y tient."""
        racine = self.racine
        ecran = 0.96 * racine.winfo_screenwidth(), 0.87 * racine.winfo_screenheight()
        finesse = max(1, racine.winfo_fpixels("1i") / 96)
        unite = min(finesse, ecran[0] / TAILLE_MIN[0], ecran[1] / TAILLE_MIN[1])
        largeur, hauteur = (int(min(unite * n, place)) for n, place in zip(TAILLE_DE_DEPART, ecran))
        racine.geometry(f"{largeur}x{hauteur}")
        racine.minsize(int(unite * TAILLE_MIN[0]), int(unite * TAILLE_MIN[1]))
        return unite

    def disposer(self) -> None:
        unite = self.unite
        self.racine.columnconfigure(1, weight=1)
        self.racine.rowconfigure(1, weight=1)
        entete, palette, barre = (p.toile.canevas for p in (self.entete, self.palette, self.barre))
        entete.configure(height=unite * panneaux.HAUTEUR_DE_L_ENTETE)
        palette.configure(width=unite * panneaux.LARGEUR_DE_LA_PALETTE, height=1)
        barre.configure(height=unite * panneaux.HAUTEUR_DE_LA_BARRE)
        entete.grid(row=0, columnspan=3, sticky="ew")
        palette.grid(row=1, rowspan=2, sticky="ns", pady=2)
        self.table.toile.canevas.grid(row=1, column=1, columnspan=2, sticky="nsew")
        for colonne, etiquette in enumerate((self.conseil, self.position), 1):
            etiquette.configure(background=Charte.PAPIER, font=(Charte.POLICE, -round(14 * unite)))
            etiquette.grid(row=2, column=colonne, sticky="ew", padx=10, pady=(0, 6))
        barre.grid(row=3, columnspan=3, sticky="ew")

    def charger(self, document: Document) -> None:
        self.document = document
        self.table.dessin = Dessin(document.plan)
        self.table.regarder((0, 0))
        self.bilan = dresser_le_bilan(document.plan)
        self.plan_du_bilan = document.plan
        self.annoncer(document.avis.strip(), Charte.BRIQUE)
        self.prevenir()

    @property
    def plan(self) -> Plan:
        return self.table.dessin.plan

    @property
    def est_modifie(self) -> bool:
        return self.plan != self.document.plan

    def demander_a_fermer(self) -> None:
        self.agir("fermer")

    def signaler(self, cause: str) -> None:
        Dialogue(self.racine, "Labyrinthe", phrase(cause)).demander("D'accord")

    # L'affichage

    def prevenir(self) -> None:
        """Une seule image montrera tous les mouvements de souris déjà arrivés."""
        if self.est_ouvert and not self.prochaine_image:
            self.prochaine_image = self.racine.after_idle(self.montrer)

    def annoncer(self, texte: str, couleur: str) -> None:
        """L'annonce reste jusqu'au prochain ordre, ou à la prochaine retouche."""
        self.annonce = texte, couleur

    def montrer(self) -> None:
        self.prochaine_image = ""
        table, dessin, plan = self.table, self.table.dessin, self.plan
        bilan = self.bilan_a_jour()
        table.montrer(bilan.chemin if self.avec_le_chemin else ())
        self.entete.montrer(self.document.nom, self.est_modifie, bilan)
        self.palette.montrer(
            table.outil, plan.dimensions, table.etage, self.avec_le_chemin, table.proche
        )
        self.barre.montrer(bool(dessin.passe), bool(dessin.avenir))
        self.conseiller(bilan)
        self.position.configure(text=str(table.case_visee or ""))
        titre = affichable(f"Labyrinthe – éditeur – {self.document.nom}")
        if titre != self.racine.title():
            self.racine.title(titre)

    def bilan_a_jour(self) -> Bilan:
        plan = self.plan
        if plan != self.plan_du_bilan:
            if self.table.dessin.geste and len(plan.lignes) * plan.largeur > CASES_EN_DIRECT:
                return Bilan("…", Charte.GRIS)
            self.bilan = dresser_le_bilan(plan)
            self.plan_du_bilan = plan
            self.annoncer("", "")
        return self.bilan

    def conseiller(self, bilan: Bilan) -> None:
        """Pendant un geste, rien ne change : une ligne de plus déplacerait les cases."""
        if self.table.dessin.geste:
            return
        texte, couleur = self.annonce
        if not texte and bilan.remarque:
            texte, couleur = bilan.remarque, Charte.BRIQUE
        elif not texte:
            texte, couleur = self.mode_d_emploi(), Charte.GRIS
        place = self.table.toile.canevas.winfo_width() - self.position.winfo_reqwidth() - 44
        self.conseil.configure(text=affichable(texte), foreground=couleur, wraplength=place)

    def mode_d_emploi(self) -> str:
        table = self.table
        if table.proche:
            return "Flèches et molette déplacent la vue. Page haut et Page bas changent d'étage."
        if table.scene and table.scene.cadrage.taille < CASE_COMMODE * self.unite:
            return "Pour agrandir un endroit, placez-y la souris et appuyez sur Z."
        return panneaux.MODES_D_EMPLOI[table.outil]

    # Les ordres

    def ordres(self) -> dict[str, Callable[[], object]]:
        table = self.table
        return {
            "nouveau": self.nouveau,
            "ouvrir": self.ouvrir,
            "enregistrer": self.enregistrer,
            "enregistrer_sous": self.enregistrer_sous,
            "fermer": self.quitter,
            "essayer": self.essayer,
            "annuler": table.dessin.annuler,
            "retablir": table.dessin.retablir,
            "hasard": lambda: self.remplacer(dialogues.tirer_au_hasard(self.racine, self.plan)),
            "taille": lambda: self.remplacer(dialogues.redimensionner(self.racine, self.plan)),
            "ajouter": self.ajouter_un_etage,
            "retirer": self.retirer_l_etage,
            "chemin": self.basculer_le_chemin,
            "loupe": table.basculer_la_loupe,
            "monter": lambda: table.aller_a_l_etage(table.etage + 1),
            "descendre": lambda: table.aller_a_l_etage(table.etage - 1),
            "nord": lambda: table.defiler(-1, 0),
            "sud": lambda: table.defiler(1, 0),
            "ouest": lambda: table.defiler(0, -1),
            "est": lambda: table.defiler(0, 1),
        }

    def agir(self, ordre: str) -> None:
        """Un ordre est un nom de ordres(), ou le symbole d'un outil."""
        if not ordre or self.occupe:
            return
        self.table.dessin.relacher()
        self.bilan_a_jour()
        self.annoncer("", "")
        self.occupe = True
        try:
            if ordre in panneaux.MODES_D_EMPLOI:
                self.table.outil = ordre
            else:
                self.ordres()[ordre]()
        except ErreurLabyrinthe as erreur:
            self.signaler(erreur.args[0])
        finally:
            self.occupe = False
        self.prevenir()

    def remplacer(self, plan: Plan | None) -> None:
        if plan:
            self.table.dessin.remplacer(plan)

    def ajouter_un_etage(self) -> None:
        self.remplacer(self.plan.ajouter_un_etage())
        self.table.aller_a_l_etage(self.plan.nb_etages - 1)

    def retirer_l_etage(self) -> None:
        if self.plan.nb_etages > 1:
            self.table.aller_a_l_etage(self.table.etage)
            self.remplacer(self.plan.retirer_l_etage(self.table.etage))

    def basculer_le_chemin(self) -> None:
        self.avec_le_chemin = not self.avec_le_chemin

    def essayer(self) -> None:
        """Le jeu prend la place de l'éditeur, qui revient à sa fermeture."""
        exiger_un_labyrinthe(self.plan)
        grille = Grille(self.plan.etages(), "Essai (E : retour)")
        partie = jeu.Partie(grille, jeu.ecrire_l_appel(self.document.propose.name, {}))
        self.racine.withdraw()
        try:
            jeu.animer(partie, depuis_l_editeur=True)
        finally:
            self.racine.deiconify()

    # Les fichiers

    def peut_quitter_le_dessin(self) -> bool:
        if not self.est_modifie:
            return True
        boite = Dialogue(self.racine, "Enregistrer ?", "Votre dessin n'est pas enregistré.")
        reponse = boite.demander("Enregistrer", "Ne pas enregistrer", RENONCER)
        if reponse == "Enregistrer":
            return self.enregistrer()
        return reponse != RENONCER

    def nouveau(self) -> None:
        if self.peut_quitter_le_dessin():
            self.charger(self.document.suivant())

    def ouvrir(self) -> None:
        if not self.peut_quitter_le_dessin():
            return
        nom = filedialog.askopenfilename(
            parent=self.racine,
            title="Ouvrir un labyrinthe",
            initialdir=self.document.propose.absolute().parent,
            filetypes=GENRES_A_OUVRIR,
        )
        if nom:
            self.ouvrir_le_fichier(Path(nom))

    def ouvrir_le_fichier(self, chemin: Path) -> None:
        try:
            self.charger(Document.lire(chemin, {}))
        except ErreurLabyrinthe as erreur:
            refus = Refus.du_fichier(chemin, erreur)
            if not refus.suggestions:
                raise ErreurLabyrinthe(refus.message) from None
            mots_cles = dialogues.choisir_une_lecture(self.racine, refus)
            if mots_cles:
                self.charger(Document.lire(chemin, mots_cles))

    def enregistrer(self) -> bool:
        """Faux si l'on y renonce."""
        chemin = self.document.chemin
        if chemin is None:
            return self.enregistrer_sous()
        if self.document.a_change_ailleurs():
            texte = f"Un autre programme a modifié {chemin.name} depuis son ouverture."
            boite = Dialogue(self.racine, "Remplacer ?", texte)
            reponse = boite.demander("Enregistrer sous…", "Remplacer", RENONCER)
            if reponse == RENONCER:
                return False
            if reponse == "Enregistrer sous…":
                return self.enregistrer_sous()
        self.ecrire(chemin)
        return True

    def enregistrer_sous(self) -> bool:
        self.document.rediger(self.plan)  # s'il faut refuser, que ce soit avant de choisir un nom
        propose = self.document.propose.absolute()
        nom = filedialog.asksaveasfilename(
            parent=self.racine,
            title="Enregistrer le labyrinthe",
            initialdir=propose.parent,
            initialfile=propose.name,
            defaultextension=".txt",
            filetypes=GENRES_DE_FICHIER,
        )
        if not nom:
            return False
        chemin = en_txt(Path(nom))
        if chemin != Path(nom) and os.path.exists(chemin):  # le choix du nom n'en a rien dit
            boite = Dialogue(self.racine, "Remplacer ?", f"{chemin.name} existe déjà.")
            if boite.demander(RENONCER, "Remplacer") == RENONCER:
                return False
        self.ecrire(chemin)
        return True

    def ecrire(self, chemin: Path) -> None:
        self.document.enregistrer(self.plan, chemin)
        manque = ce_qui_manque(self.plan)
        if manque:
            self.annoncer(f"Enregistré. Il reste à placer {manque}.", Charte.BRIQUE)
        else:
            appel = jeu.ecrire_l_appel(chemin.name, {})
            self.annoncer(f"Enregistré. Dans un programme du même dossier : {appel}", Charte.VERT)

    def quitter(self) -> None:
        if self.peut_quitter_le_dessin():
            self.racine.quit()
            self.fermer()
