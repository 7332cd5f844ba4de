"""La fenêtre de relecture : ses trois colonnes, son clavier, et ce qui les relie."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from tkinter import filedialog, messagebox, ttk

from labyrinthe_outils.commun.fenetres import FENETRES_A_GARDER, fermer_sur_cmd_q
from labyrinthe_outils.commun.messages import phrase
from labyrinthe_outils.commun.porte import Charte, affichable, compter
from labyrinthe_outils.correction.bilan import CopieRelue
from labyrinthe_outils.correction.relecture import Relecture
from labyrinthe_outils.correction.sortie import RAPPORT, est_a_jour
from labyrinthe_outils.correction.tableau import nom_et_note
from labyrinthe_outils.professeur import taches
from labyrinthe_outils.professeur.page import cause_de_l_echec, dernier_dossier
from labyrinthe_outils.professeur.relecture import dialogues
from labyrinthe_outils.professeur.relecture.aspect import ALERTE, MARGE, habiller
from labyrinthe_outils.professeur.relecture.classe import FILTRES, Classe
from labyrinthe_outils.professeur.relecture.copie import VueDeLaCopie, VueDesCriteres
from labyrinthe_outils.professeur.relecture.ecriture import Ecriture
from labyrinthe_outils.professeur.relecture.entete import Entete
from labyrinthe_outils.professeur.relecture.rejeu import VueDuContreExemple
from labyrinthe_outils.professeur.relecture.saisie import Saisie
from labyrinthe_outils.professeur.travail import Travail
from labyrinthe_outils.rendu.habillage import police, px

TAILLE_MIN, TAILLE_MAX = (980, 560), (1360, 860)
BORDS_DE_L_ECRAN = (16, 100)  # le cadre, le titre et la barre des tâches
MILLISECONDES_PAR_IMAGE = 30
MILLISECONDES_ENTRE_DEUX_RELEVES = 300
TOUCHES = (
    "↑ ↓ copies  ·  Tab commentaire  ·  Échap annuler  ·  F2 noms  ·  F3 filtre  ·  F4 fichier  ·  "
    "F5 rejouer  ·  F6 F7 pas à pas"
)


def en_une_ligne(texte: str) -> str:
    return affichable(phrase(texte)).replace("\n", " ")


class Ecran:
    def __init__(self, racine: tk.Tk, relecture: Relecture) -> None:
        FENETRES_A_GARDER.append(self)
        self.racine = racine
        self.relecture = relecture
        self.ecriture = Ecriture(relecture.dossier, self.avertir)
        self.habillage = habiller(racine)
        self.sujet = 0  # le rang de l'exercice montré
        self.rang = 0  # celui de l'élève
        self.se_ferme = False
        self.minuteries: dict[str, str] = {}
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
        racine.title("Labyrinthe – relire les copies")
        racine.geometry(f"{largeur}x{hauteur}+{(ecran[0] - largeur) // 2}+{px(racine, 8)}")
        racine.minsize(*(px(racine, mesure) for mesure in TAILLE_MIN))
        racine.protocol("WM_DELETE_WINDOW", self.demander_a_fermer)
        fermer_sur_cmd_q(racine)
        racine.report_callback_exception = lambda genre, erreur, trace: self.a_l_incident(erreur)

    def construire(self) -> None:
        racine, marge = self.racine, px(self.racine, MARGE)
        actions: dict[str, Callable[[], object]] = {
            "Rendre dans Moodle…": self.rendre_dans_moodle,
            "Copier les notes": self.proposer_de_copier,
            "Rapport": partial(self.ouvrir_a_jour, self.relecture.dossier / RAPPORT),
        }
        self.entete = Entete(racine, actions, self.proposer_les_sujets, self.masquer)
        self.entete.pack(fill="x")
        self.message = ttk.Label(racine, style="Papier.Note.TLabel", width=1)
        self.message.configure(wraplength=px(racine, TAILLE_MIN[0] - 20))
        self.message.pack(side="bottom", fill="x", padx=2 * marge, pady=marge // 2)
        self.remarque = ttk.Label(racine, style="Papier.Note.TLabel", width=1, foreground=ALERTE)
        self.remarque.configure(wraplength=self.message["wraplength"])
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
        self.vue = VueDeLaCopie(milieu, self.relecture, self.proposer_les_fichiers)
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
            "<F4>": self.proposer_les_fichiers,
            "<F8>": self.entete.sujet.invoke,
            "<F5>": partial(self.exemple.piloter, "lecture"),
            "<F6>": partial(self.exemple.piloter, "precedent"),
            "<F7>": partial(self.exemple.piloter, "suivant"),
        }
        for touche, ordre in ordres.items():
            self.racine.bind(touche, partial(lambda ordre, _: ordre(), ordre))
        self.saisie.note.bind("<Up>", lambda _: self.avancer(-1))
        self.saisie.note.bind("<Down>", lambda _: self.avancer(1))

    def repeter(self, action: Callable[[], None], millisecondes: int) -> None:
        def battre() -> None:
            self.repeter(action, millisecondes)
            action()

        self.minuteries[action.__name__] = self.racine.after(millisecondes, battre)

    def animer(self) -> None:
        while self.minuteries:
            try:
                self.racine.mainloop()
                return
            except KeyboardInterrupt:
                self.demander_a_fermer()

    def a_l_incident(self, erreur: BaseException) -> None:
        if isinstance(erreur, KeyboardInterrupt):
            self.demander_a_fermer()
            return
        self.dire(cause_de_l_echec(erreur), Charte.ROUGE)
        if self.se_ferme:
            self.se_ferme = False
            question = affichable(f"{phrase(cause_de_l_echec(erreur))}\n\nFermer quand même ?")
            if messagebox.askyesno("Fermer ?", question, parent=self.racine, default="no"):
                self.fermer()

    def demander_a_fermer(self) -> None:
        """Quand les notes et les pages seront à jour."""
        self.se_ferme = True
        self.enregistrer(pour_de_bon=True)
        self.quand_tout_est_a_jour(self.fermer)

    def fermer(self) -> None:
        while self.minuteries:
            self.racine.after_cancel(self.minuteries.popitem()[1])
        self.racine.destroy()

    # Ce qui est montré

    @property
    def copies(self) -> list[CopieRelue]:
        return self.relecture.bilan.copies_du_sujet(self.sujet)

    @property
    def sans_noms(self) -> bool:
        return self.entete.sans_noms.get()

    def dire(self, texte: str, couleur: str = Charte.GRIS) -> None:
        self.message.configure(text=en_une_ligne(texte), foreground=couleur)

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
        verdict = copie.fichier.verdict if copie.fichier else None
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
        self.dire(TOUCHES)
        self.remarque.pack_forget()
        if bilan.remarques and not self.sans_noms:
            suite = f" (et {len(bilan.remarques) - 1} de plus dans le rapport)"
            texte = bilan.remarques[0] + (suite if bilan.remarques[1:] else "")
            self.remarque.configure(text=en_une_ligne(texte))
            marge = px(self.racine, MARGE)
            self.remarque.pack(
                after=self.message, side="bottom", fill="x", padx=2 * marge, pady=(marge // 2, 0)
            )

    # Les décisions

    def relever(self) -> None:
        """Ce qui est tapé est enregistré sans attendre, et ce qui change sur le disque est relu."""
        self.ecriture.relever()
        if not self.minuteries:  # la fenêtre vient de se fermer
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
        self.relecture.decider(copies, note, commentaire)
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
            self.dire("c'était la dernière copie de cette liste. Tout est enregistré.", Charte.VERT)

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
        filtre = self.classe.filtre
        filtre.set(FILTRES[(FILTRES.index(filtre.get()) + 1) % len(FILTRES)])
        self.filtrer()

    def masquer(self) -> None:
        """Les noms disparaissent même si la note tapée est refusée."""
        try:
            self.enregistrer(pour_de_bon=True)
        finally:
            self.tout_montrer(self.copie.place.nom)

    # Les menus et les boutons

    def proposer(self, sous: tk.Misc, actions: Mapping[str, Callable[[], object]]) -> None:
        self.menu = tk.Menu(self.racine, tearoff=False, font=police(sous), background=Charte.BLANC)
        self.menu.configure(activebackground=Charte.BLEU_PALE, activeborderwidth=0, relief="solid")
        for libelle, action in actions.items():
            self.menu.add_command(label=affichable(libelle), command=action)
        self.menu.after_idle(self.menu.activate, 0)
        self.menu.tk_popup(sous.winfo_rootx(), sous.winfo_rooty() + sous.winfo_height())

    def proposer_les_sujets(self) -> None:
        def choisir(rang: int) -> None:
            self.modifier(partial(setattr, self, "sujet", rang))

        sujets = enumerate(self.relecture.bilan.sujets)
        self.proposer(self.entete.sujet, {s.intitule: partial(choisir, n) for n, s in sujets})

    def proposer_les_fichiers(self) -> None:
        copie, relecture = self.copies[self.rang], self.relecture
        if not copie.fichier or self.sans_noms:
            return

        def choisir(chemin: str) -> None:
            self.modifier(lambda: relecture.choisir(copie, chemin))

        def donner(nom: str) -> None:
            self.modifier(lambda: relecture.donner(copie, nom), nom)

        actions: dict[str, Callable[[], object]] = {}
        if len(copie.fichiers) > 1 or copie.probleme != copie.fichier.doute:
            for rang, fichier in enumerate(copie.fichiers, 1):
                libelle = f"{rang}. Faire compter {nom_et_note(fichier)}"
                actions[libelle] = partial(choisir, fichier.chemin)
        if copie.decision.fichier:
            actions["Annuler le choix de ce fichier"] = partial(choisir, "")
        actions["Donner ce fichier à un autre élève…"] = partial(
            dialogues.demander_l_eleve, self.racine, relecture.bilan, copie, donner
        )
        self.proposer(self.vue.fichier, actions)

    def proposer_de_copier(self) -> None:
        if len(self.relecture.bilan.sujets) == 1:
            self.copier(0)
            return
        actions = {
            "Celles de cet exercice": partial(self.copier, self.sujet),
            "Les moyennes": partial(self.copier, None),
        }
        self.proposer(self.entete.boutons["Copier les notes"], actions)

    def copier(self, sujet: int | None) -> None:
        self.aller(self.rang)
        notes = self.relecture.colonne(sujet)
        self.racine.clipboard_clear()
        self.racine.clipboard_append("".join(f"{note}\n" for note in notes))
        message = f"copié : {compter(len(notes), 'ligne')}, dont {notes.count('')} sans note"
        if self.relecture.bilan.liste.inscrits:
            self.dire(f"{message}, dans l'ordre de la liste de la classe.", Charte.VERT)
        else:
            self.dire(f"{message}. Sans liste de la classe, les absents manquent.", ALERTE)

    def quand_tout_est_a_jour(self, suite: Callable[[], object]) -> None:
        self.dire("mise à jour des notes et des pages…")
        self.ecriture.puis(suite)
        self.ecriture.relever()

    def ouvrir_a_jour(self, chemin: Path) -> None:
        def ouvrir() -> None:
            self.dire(f"ouverture de {chemin}")
            Travail.de_la_tache(taches.ouvrir, chemin)

        self.aller(self.rang)
        self.quand_tout_est_a_jour(ouvrir)

    def rendre_dans_moodle(self) -> None:
        def guider() -> None:
            self.actualiser()
            ouvrir = partial(self.ouvrir_a_jour, self.relecture.dossier)
            dialogues.guider_vers_moodle(self.racine, self.relecture.bilan, ouvrir)

        self.aller(self.rang)
        if self.relecture.bilan.liste.formulaire:
            self.quand_tout_est_a_jour(guider)
        else:
            dialogues.demander_le_formulaire(self.racine, self.choisir_le_formulaire)

    def choisir_le_formulaire(self) -> None:
        titre = "Le formulaire d'évaluation de Moodle"
        chemin = filedialog.askopenfilename(
            parent=self.racine, title=titre, initialdir=dernier_dossier()
        )
        if chemin:
            self.modifier(partial(self.relecture.prendre_le_formulaire, Path(chemin)))
            self.rendre_dans_moodle()
