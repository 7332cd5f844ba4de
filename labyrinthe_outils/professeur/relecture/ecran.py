"""La fenêtre de relecture : ses trois colonnes, son clavier, et ce qui les relie."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import messagebox, ttk

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.cadre import Cadre
from labyrinthe_outils.commun.messages import phrase
from labyrinthe_outils.commun.porte import Charte, affichable
from labyrinthe_outils.correction.bilan import CopieRelue
from labyrinthe_outils.correction.relecture import Relecture
from labyrinthe_outils.correction.sortie import RAPPORT, est_a_jour
from labyrinthe_outils.professeur.relecture import menus, remise
from labyrinthe_outils.professeur.relecture.aspect import MARGE, habiller
from labyrinthe_outils.professeur.relecture.classe import FILTRES, Classe
from labyrinthe_outils.professeur.relecture.copie import VueDeLaCopie, VueDesCriteres
from labyrinthe_outils.professeur.relecture.ecriture import Ecriture
from labyrinthe_outils.professeur.relecture.entete import Entete
from labyrinthe_outils.professeur.relecture.pied import Pied
from labyrinthe_outils.professeur.relecture.rejeu import VueDuContreExemple
from labyrinthe_outils.professeur.relecture.saisie import Saisie
from labyrinthe_outils.rendu.habillage import px

TAILLE_MIN, TAILLE_MAX = (980, 560), (1360, 860)
BORDS_DE_L_ECRAN = (16, 100)  # le cadre, le titre et la barre des tâches
MILLISECONDES_PAR_IMAGE = 30
MILLISECONDES_ENTRE_DEUX_RELEVES = 300
TOUCHES = (
    "↑ ↓ copies  ·  Tab commentaire  ·  Échap annuler  ·  F2 noms  ·  F3 filtre  ·  F4 fichier  ·  "
    "F5 rejouer  ·  F6 F7 pas à pas"
)


class Ecran(Cadre):
    def __init__(self, racine: tk.Tk, relecture: Relecture) -> None:
        super().__init__(racine, "relire les copies")
        self.relecture = relecture
        self.ecriture = Ecriture(relecture.dossier, self.avertir)
        self.habillage = habiller(racine)
        self.sujet = 0  # le rang de l'exercice montré
        self.rang = 0  # celui de l'élève
        self.se_ferme = False
        self.cadrer()
        self.construire()
        self.ecouter_le_clavier()
        self.tout_montrer()
        if not est_a_jour(relecture.dossier, relecture.bilan):
            self.ecriture.prevoir()
        self.repeter(self.exemple.peindre, MILLISECONDES_PAR_IMAGE)
        self.repeter(self.relever, MILLISECONDES_ENTRE_DEUX_RELEVES)

    # La fenêtre

    def cadrer(self) -> None:
        racine = self.racine
        ecran = racine.winfo_screenwidth(), racine.winfo_screenheight()
        largeur, hauteur = (
            min(px(racine, maximum), place - px(racine, bord))
            for maximum, place, bord in zip(TAILLE_MAX, ecran, BORDS_DE_L_ECRAN)
        )
        racine.geometry(f"{largeur}x{hauteur}+{(ecran[0] - largeur) // 2}+{px(racine, 8)}")
        racine.minsize(*(px(racine, mesure) for mesure in TAILLE_MIN))

    def construire(self) -> None:
        racine, marge = self.racine, px(self.racine, MARGE)
        actions: dict[str, Callable[[], object]] = {
            "Rendre dans Moodle…": partial(remise.rendre_dans_moodle, self),
            "Copier les notes": partial(remise.proposer_de_copier, self),
            "Rapport": partial(remise.ouvrir_a_jour, self, self.relecture.dossier / RAPPORT),
        }
        self.entete = Entete(
            racine, actions, partial(menus.proposer_les_sujets, self), self.masquer
        )
        self.entete.pack(fill="x")
        self.pied = Pied(racine)
        self.pied.pack(side="bottom", fill="x")
        corps = ttk.Frame(racine, style="Papier.TFrame", padding=(marge, marge, 0, 0))
        corps.pack(fill="both", expand=True)
        colonnes = [ttk.Frame(corps, style="Papier.TFrame") for _ in range(3)]
        for rang, (colonne, largeur) in enumerate(zip(colonnes, (256, 420, 290))):
            colonne.pack_propagate(False)
            colonne.grid(row=0, column=rang, sticky="nsew", padx=(0, marge))
            corps.columnconfigure(rang, minsize=px(racine, largeur) + marge, weight=(1, 3, 2)[rang])
        corps.rowconfigure(0, weight=1)
        gauche, milieu, droite = colonnes
        self.classe = Classe(gauche, self.aller, self.filtrer)
        self.classe.pack(fill="both", expand=True)
        self.saisie = Saisie(milieu, self.valider)
        self.saisie.pack(side="bottom", fill="x", pady=(marge, 0))
        self.vue = VueDeLaCopie(milieu, self.relecture, partial(menus.proposer_les_fichiers, self))
        self.vue.pack(fill="both", expand=True)
        self.exemple = VueDuContreExemple(droite, self.vue.suivre)
        self.criteres = VueDesCriteres(droite, self.relecture)

    def ecouter_le_clavier(self) -> None:
        ordres: dict[str, Callable[[], object]] = {
            "<Prior>": partial(self.avancer, -1),
            "<Next>": partial(self.avancer, 1),
            "<Escape>": self.annuler,
            "<F2>": self.entete.masque.invoke,
            "<F3>": self.passer_au_filtre_suivant,
            "<F4>": self.vue.fichier.invoke,
            "<F8>": self.entete.sujet.invoke,
            "<F5>": partial(self.exemple.piloter, "lecture"),
            "<F6>": partial(self.exemple.piloter, "precedent"),
            "<F7>": partial(self.exemple.piloter, "suivant"),
        }
        for touche, ordre in ordres.items():
            self.racine.bind(touche, partial(lambda ordre, _: ordre(), ordre))
        self.saisie.note.bind("<Up>", lambda _: self.avancer(-1))
        self.saisie.note.bind("<Down>", lambda _: self.avancer(1))

    def signaler(self, cause: str) -> None:
        self.pied.dire(cause, Charte.ROUGE)
        if self.se_ferme:
            self.se_ferme = False
            question = affichable(f"{phrase(cause)}\n\nFermer quand même ?")
            if messagebox.askyesno("Fermer ?", question, parent=self.racine, default="no"):
                self.fermer()

    def demander_a_fermer(self) -> None:
        """Quand les notes et les pages seront à jour."""
        self.se_ferme = True
        self.enregistrer(pour_de_bon=True)
        self.quand_tout_est_a_jour(self.fermer)

    def quand_tout_est_a_jour(self, suite: Callable[[], object]) -> None:
        self.pied.dire("mise à jour des notes et des pages…")
        self.ecriture.puis(suite)
        self.ecriture.relever()

    # Ce qui est montré

    @property
    def copies(self) -> list[CopieRelue]:
        return self.relecture.bilan.copies_du_sujet(self.sujet)

    @property
    def sans_noms(self) -> bool:
        return self.entete.sans_noms.get()

    def avertir(self, texte: str) -> None:
        messagebox.showinfo("Labyrinthe", affichable(phrase(texte)), parent=self.racine)

    def tout_montrer(self, nom: str = "") -> None:
        """Après un changement qui a pu ajouter ou ôter des élèves, en restant sur celui-là."""
        self.sujet = min(self.sujet, len(self.relecture.bilan.sujets) - 1)
        noms = [copie.place.nom.casefold() for copie in self.copies]
        self.classe.remplir(self.copies, self.sans_noms)
        self.rang = noms.index(nom.casefold()) if nom.casefold() in noms else 0
        self.montrer_la_copie()

    def montrer_la_copie(self) -> None:
        copie = self.copie = self.copies[self.rang]  # telle qu'elle était en arrivant dessus
        self.saisie.montrer(copie)
        self.derniere_saisie = self.saisie.lire()
        self.semblables = self.relecture.a_decider_avec(copie)
        self.saisie.proposer_pour(len(self.semblables))
        self.vue.montrer(copie, self.classe.anonymats.get(self.rang, ""))
        self.criteres.montrer(copie, self.sans_noms)
        verdict = copie.verdict_du_fichier
        exemple = verdict.contre_exemple if verdict else None
        part = 0.58 if exemple else 0
        marge = px(self.racine, MARGE) if exemple else 0
        self.exemple.place(relwidth=1, relheight=part)
        self.criteres.place(relwidth=1, rely=part, y=marge, relheight=1 - part, height=-marge)
        self.exemple.montrer(exemple)
        self.actualiser()

    def actualiser(self) -> None:
        """Ce qu'une décision peut changer."""
        bilan, copies = self.relecture.bilan, self.copies
        copie = copies[self.rang]
        self.vue.expliquer(copie, len(self.relecture.semblables(copie)), self.sans_noms)
        self.classe.actualiser(copies, self.rang)
        self.entete.montrer(copies, len(bilan.sujets) > 1)
        self.pied.dire(TOUCHES)
        self.pied.remarquer([] if self.sans_noms else bilan.remarques)

    # Les décisions

    def relever(self) -> None:
        """Ce qui est tapé est enregistré sans attendre, et ce qui change sur le disque est relu."""
        self.ecriture.relever()
        if not self.est_ouvert:  # l'écriture était la dernière
            return
        if self.saisie.lire() != self.derniere_saisie:
            self.enregistrer()
        elif self.relecture.a_change():
            self.modifier(self.relecture.actualiser)

    def enregistrer(self, pour_de_bon: bool = False, confirmer: bool = False) -> None:
        """Les copies semblables ne reçoivent la décision qu'une fois la saisie finie."""
        note, commentaire = saisie = self.saisie.lire()
        copies = [self.copie]
        if pour_de_bon and self.saisie.pour_toutes.get():
            note, copies = self.saisie.note.get(), copies + self.semblables
        elif saisie == self.derniere_saisie and not confirmer:
            return
        noms = [copie.place.nom for copie in self.copies]
        try:
            self.relecture.decider(copies, note, commentaire)
        except ErreurLabyrinthe:  # une note mal tapée ne doit pas faire perdre le commentaire
            if commentaire != self.derniere_saisie[1]:
                self.relecture.decider([self.copie], self.derniere_saisie[0], commentaire)
                self.derniere_saisie = self.derniere_saisie[0], commentaire
                self.ecriture.prevoir()
            raise
        self.derniere_saisie = saisie
        self.ecriture.prevoir()
        if noms == [copie.place.nom for copie in self.copies]:
            self.actualiser()
        else:
            self.tout_montrer(self.copie.place.nom)

    def modifier(self, action: Callable[[], None], nom: str = "") -> None:
        """Pour ce qui change les copies elles-mêmes ; on va ensuite à l'élève qui a ce nom."""
        self.enregistrer(pour_de_bon=True)
        action()
        if not est_a_jour(self.relecture.dossier, self.relecture.bilan):
            self.ecriture.prevoir()
        self.tout_montrer(nom or self.copie.place.nom)

    def annuler(self) -> None:
        """Remet la décision qu'avait la copie en arrivant dessus."""
        self.saisie.montrer(self.copie)
        if self.saisie.lire() != self.derniere_saisie:
            self.relecture.retablir(self.copie)
            self.derniere_saisie = self.saisie.lire()
            self.ecriture.prevoir()
        self.actualiser()

    def valider(self) -> None:
        """Sur une copie qui a changé, Entrée confirme la décision."""
        self.enregistrer(pour_de_bon=True, confirmer=self.copie.a_change)
        self.saisie.pour_toutes.set(False)
        if not self.avancer(1):
            self.montrer_la_copie()
            self.pied.dire(
                "c'était la dernière copie de la liste. Tout est enregistré.", Charte.VERT
            )

    # D'une copie à l'autre

    def avancer(self, sens: int) -> bool:
        voisin = self.classe.voisin(self.rang, sens)
        if voisin is not None:
            self.aller(voisin)
        return voisin is not None

    def aller(self, rang: int) -> None:
        self.enregistrer(pour_de_bon=True)
        self.rang = min(rang, len(self.copies) - 1)
        self.montrer_la_copie()

    def filtrer(self) -> None:
        self.enregistrer(pour_de_bon=True)
        self.classe.remplir(self.copies, self.sans_noms)
        self.rang = next(iter(self.classe.rangs), self.rang)
        self.montrer_la_copie()

    def passer_au_filtre_suivant(self) -> None:
        self.enregistrer(pour_de_bon=True)
        filtre = self.classe.filtre
        filtre.set(FILTRES[(FILTRES.index(filtre.get()) + 1) % len(FILTRES)])
        self.filtrer()

    def masquer(self) -> None:
        """Les noms disparaissent même si la note tapée est refusée."""
        try:
            self.enregistrer(pour_de_bon=True)
        finally:
            self.tout_montrer(self.copie.place.nom)
