"""Le poste de lecture : ce que font le clavier et la souris"""

from __future__ import annotations

from time import perf_counter
from typing import TYPE_CHECKING, Any

from source.base.lieux import Lieu
from source.dessin.charte import Charte
from source.dessin.pistes import Pistes
from source.fenetre.disposition import PART_MAX, PART_MIN
from source.fenetre.molette import ecouter_la_molette
from source.fenetre.preferences import Preferences
from source.fenetre.tableau import Tableau
from source.fenetre.toile_tk import affichable
from source.fenetre.touches import (
    TOUCHES_D_AIDE,
    TOUCHES_DU_MENU,
    TOUCHES_DU_TEXTE,
    Touche,
    ordre_de_la_touche,
)
from source.parcours.journal import Journal
from source.rejeu.course import JournalDeCourse
from source.rejeu.transport import Transport
from source.variables.releves import releve_de

if TYPE_CHECKING:
    import tkinter as tk
    from collections.abc import Sequence

AGRANDISSEMENT_MIN, AGRANDISSEMENT_MAX = 0.6, 2.5


class Poste:
    """Un tableau, le transport qu'il montre, et les ordres qui les pilotent."""

    transport: Transport

    def __init__(self, racine: tk.Tk, touches: Sequence[Touche]) -> None:
        self.racine = racine
        toutes = (*touches, *TOUCHES_DU_MENU, *TOUCHES_DU_TEXTE, *TOUCHES_D_AIDE)
        self.tableau = Tableau(racine, toutes, self.agir, self.glisser, self.pointer)
        self.points_d_arret: set[Lieu] = set()
        self.guette_les_variables = False  # leur panneau s'ouvrira dès qu'il y en aura une
        self.preferences = Preferences()
        self.appliquer_les_preferences()
        racine.geometry("{}x{}".format(*self.tableau.taille))
        racine.minsize(560, 380)
        racine.configure(background=Charte.PAPIER)
        racine.bind("<Key>", self.a_la_frappe)
        racine.bind("<Configure>", self.au_redimensionnement)
        self.ecouter_la_souris()

    def appliquer_les_preferences(self) -> None:
        tableau = self.tableau
        nombre = self.preferences.nombre
        tableau.agrandissement = nombre(
            "agrandissement", 1.0, AGRANDISSEMENT_MIN, AGRANDISSEMENT_MAX
        )
        tableau.parts = {sens: nombre(sens, 0.0, PART_MIN, PART_MAX) for sens in tableau.parts}

    def ecouter_la_souris(self) -> None:
        tableau = self.tableau
        tableau.toile.canevas.bind("<Button-1>", self.au_clic_sur_la_scene)
        tableau.poignee.canevas.bind("<B1-Motion>", self.au_glissement_de_la_poignee)
        tableau.poignee.canevas.bind("<ButtonRelease-1>", self.au_lacher_de_la_poignee)
        variables = tableau.toile_des_variables.canevas
        variables.bind("<Button-1>", self.au_clic_sur_une_variable)
        variables.bind("<Motion>", self.au_survol_d_une_variable)
        ecouter_la_molette(variables, lambda crans, _: tableau.variables.faire_defiler(crans))

    def charger(self, journal: Journal, vitesse: float, deja_joue: bool = False) -> None:
        """Montre un nouveau parcours, depuis son début ou là où il en est."""
        if self.tableau.deja_peint:  # on garde la vitesse réglée pour le parcours précédent
            vitesse = self.transport.vitesse
        if deja_joue:
            self.transport = Transport(journal, vitesse, pose=0)
            self.transport.aller(len(journal))
        else:
            self.transport = Transport(journal, vitesse)
        self.transport.points_d_arret = self.points_d_arret
        self.titrer(journal.grille.nom)
        self.relire_le_programme()
        self.choisir_les_panneaux(journal)

    def choisir_les_panneaux(self, journal: Journal) -> None:
        """Une course a d'abord besoin de toute la place."""
        tableau = self.tableau
        est_seul = not isinstance(journal, JournalDeCourse)
        self.regler("code", est_seul and self.preferences.lire("code", True), retenir=False)
        self.regler("variables", False, retenir=False)
        self.guette_les_variables = est_seul and self.preferences.lire("variables", True)
        self.regler("lignes", self.preferences.lire("lignes", False), retenir=False)
        tableau.dessinees = self.preferences.variables_dessinees(self.programme_montre())
        tableau.piste_suivie = 0

    def programme_montre(self) -> str:
        return self.transport.journal.origine.fichier

    @staticmethod
    def variables_cochees(programme: str) -> list[str]:
        """Celles qu'on a choisi de dessiner, la dernière fois que ce fichier était affiché."""
        return Preferences().variables_dessinees(programme)

    def titrer(self, sujet: str) -> None:
        self.racine.title(affichable(f"Labyrinthe – {sujet}") if sujet else "Labyrinthe")

    def relire_le_programme(self) -> None:
        self.tableau.panneau.programmes.clear()
        self.tableau.deja_peint.pop("code", None)

    def est_terminee(self) -> bool:
        """Vrai quand il n'y a plus rien à montrer."""
        return self.transport.au_bout

    def peindre(self) -> None:
        transport = self.transport
        transport.battre(perf_counter())
        if self.est_terminee():
            transport.demandes = 0
        releves = [*transport.journal.releves[-1:], releve_de(transport.etat)]
        if self.guette_les_variables and any(releve and releve.variables() for releve in releves):
            self.regler("variables", True, retenir=False)
        en_marche = not transport.en_pause and not self.est_terminee()
        self.tableau.peindre(transport, en_marche)

    # Le clavier et la souris

    def au_redimensionnement(self, evenement: tk.Event[Any]) -> None:
        if evenement.widget is self.racine and min(evenement.width, evenement.height) > 50:
            self.tableau.taille = evenement.width, evenement.height

    def au_clic_sur_la_scene(self, souris: tk.Event[Any]) -> None:
        self.tableau.liste_ouverte = ""
        if isinstance(self.tableau.scene, Pistes):
            self.tableau.piste_suivie = self.tableau.scene.piste_en(souris.x, souris.y)

    def au_glissement_de_la_poignee(self, souris: tk.Event[Any]) -> None:
        disposition = self.tableau.disposition
        x = souris.x_root - self.racine.winfo_rootx()
        y = souris.y_root - self.racine.winfo_rooty()
        self.tableau.parts[disposition.sens] = disposition.part_pour(x, y)

    def au_lacher_de_la_poignee(self, souris: tk.Event[Any]) -> None:
        sens = self.tableau.disposition.sens
        self.preferences.retenir(sens, self.tableau.parts[sens])

    def au_survol_d_une_variable(self, souris: tk.Event[Any]) -> None:
        curseur = "hand2" if self.tableau.variables.variable_en(souris.x, souris.y) else ""
        self.tableau.toile_des_variables.canevas.configure(cursor=curseur)

    def au_clic_sur_une_variable(self, souris: tk.Event[Any]) -> None:
        dessinees = self.tableau.dessinees
        nom = self.tableau.variables.variable_en(souris.x, souris.y)
        if not nom:
            return
        if nom in dessinees:
            dessinees.remove(nom)
        else:
            dessinees.append(nom)
        self.preferences.retenir_les_variables(self.programme_montre(), dessinees)

    def pointer(self, lieu: Lieu) -> None:
        """Pose un point d'arrêt sur une ligne, ou le retire."""
        self.points_d_arret ^= {lieu}

    def a_la_frappe(self, frappe: tk.Event[Any]) -> None:
        ordre = ordre_de_la_touche(frappe, self.tableau.touches)
        if ordre:
            self.agir(ordre)

    def agir(self, ordre: str) -> None:
        """Exécute l'ordre d'une touche, d'un bouton ou d'une ligne du menu."""
        tableau = self.tableau
        liste_ouverte = tableau.liste_ouverte
        tableau.liste_ouverte = ""
        if ordre in ("aide", "menu"):
            if ordre != liste_ouverte:
                tableau.liste_ouverte = ordre
        elif ordre == "echap":
            if not liste_ouverte:
                self.regler("plein", False)
        elif ordre in ("agrandir", "reduire"):
            self.agrandir(1.15 if ordre == "agrandir" else 1 / 1.15)
            tableau.liste_ouverte = liste_ouverte  # on clique souvent plusieurs fois
        elif any(touche.ordre == ordre for touche in TOUCHES_DU_MENU):
            self.regler(ordre, ordre not in tableau.reglages)
        else:
            self.piloter(ordre)

    def regler(self, reglage: str, actif: bool, retenir: bool = True) -> None:
        if actif:
            self.tableau.reglages.add(reglage)
        else:
            self.tableau.reglages.discard(reglage)
        if reglage == "plein":
            self.racine.attributes("-fullscreen", actif)
        if reglage == "variables":
            self.guette_les_variables = False
        en_course = isinstance(self.transport.journal, JournalDeCourse)
        if reglage == "lignes":
            self.transport.regler_par_ligne(actif)
            if actif and retenir:  # de quoi voir ce que fait une ligne ; une course écrit la sienne
                self.tableau.reglages.update(["variables"] if en_course else ["code", "variables"])
        a_retenir = ("lignes",) if en_course else ("lignes", "code", "variables")
        if retenir and reglage in a_retenir:
            self.preferences.retenir(reglage, actif)

    def agrandir(self, facteur: float) -> None:
        voulu = facteur * self.tableau.agrandissement
        self.tableau.agrandissement = max(AGRANDISSEMENT_MIN, min(voulu, AGRANDISSEMENT_MAX))
        self.preferences.retenir("agrandissement", self.tableau.agrandissement)

    def piloter(self, ordre: str) -> None:
        if ordre == "lecture" and self.est_terminee():
            self.transport.reprendre(0)
        else:
            self.transport.obeir(ordre)

    def glisser(self, curseur: str, part: float) -> None:
        self.tableau.liste_ouverte = ""
        if curseur == "frise":
            self.transport.aller_a_la_part(part)
        else:
            self.transport.regler_vitesse(round(1 + 99 * part))
