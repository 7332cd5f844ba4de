"""Le tableau : tous les morceaux de la fenêtre"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Callable

from source.base.lieux import Lieu
from source.dessin.charte import Charte
from source.dessin.entete import HAUTEUR_DE_L_ENTETE, dessiner_entete
from source.dessin.panneau_variables import PanneauVariables
from source.dessin.pistes import Pistes, creer_scene
from source.fenetre.bandeau import Bandeau
from source.fenetre.barre import HAUTEUR_DE_LA_BARRE, Barre
from source.fenetre.disposition import A_COTE, DESSOUS, Disposition, Zone, poser
from source.fenetre.exercice import CONTRE_EXEMPLE, PanneauExercice
from source.fenetre.panneau_code import PanneauCode
from source.fenetre.systeme import taille_de_depart
from source.fenetre.toile_tk import ToileTk
from source.fenetre.touches import TOUCHES_DU_MENU, TOUCHES_DU_TEXTE, ListeDeTouches, Touche
from source.rejeu.etat import Etat
from source.rejeu.transport import Transport

if TYPE_CHECKING:
    import tkinter as tk
    from collections.abc import Sequence


class Tableau:
    """Montre l'état d'un transport, en ne redessinant que les morceaux qui ont changé."""

    def __init__(
        self,
        racine: tk.Tk,
        touches: Sequence[Touche],
        agir: Callable[[str], None],
        glisser: Callable[[str, float], None],
        pointer: Callable[[Lieu], None],
    ) -> None:
        self.entete = ToileTk(racine, Charte.BLANC)
        self.toile = ToileTk(racine, Charte.PAPIER)
        self.poignee = ToileTk(racine, Charte.PAPIER)
        self.panneau = PanneauCode(racine, pointer)
        self.toile_des_variables = ToileTk(racine, Charte.BLANC)
        self.variables = PanneauVariables(self.toile_des_variables)
        self.barre = Barre(racine, agir, glisser)
        self.bandeau = Bandeau(racine)
        self.exercice = PanneauExercice(racine, agir)
        self.liste = ListeDeTouches(racine, agir)
        self.touches = touches
        self.deja_peint: dict[str, object] = {}

        # Ce que l'on choisit, au clavier ou à la souris.
        self.taille = taille_de_depart(racine)
        self.reglages: set[str] = set()  # ceux du menu qui sont actifs
        self.liste_ouverte = ""  # "aide", "menu", ou aucune
        self.agrandissement = 1.0  # celui du texte des panneaux
        self.parts = {A_COTE: 0.0, DESSOUS: 0.0}
        self.dessinees: list[str] = []  # les variables à dessiner sur le labyrinthe
        self.piste_suivie = 0

    @property
    def unite(self) -> float:
        """Tout grandit avec la fenêtre, tant que la barre tient dans sa largeur."""
        largeur, hauteur = self.taille
        return min(math.sqrt(largeur * hauteur) / 900, largeur / 940)

    def a_change(self, morceau: str, *donnees: object) -> bool:
        """Vrai si le morceau a été peint avec d'autres données, la dernière fois."""
        anciennes = self.deja_peint.get(morceau)
        self.deja_peint[morceau] = donnees
        return donnees != anciennes

    def peindre(self, transport: Transport, en_marche: bool) -> None:
        etat = transport.etat
        journal = etat.journal
        largeur = self.taille[0]
        instant = self.taille, etat, etat.instant, transport.en_pause
        if self.a_change("hauteur du bandeau", self.taille, journal):
            self.bandeau.hauteur = 0
        if self.a_change("bandeau", instant, len(journal.conseils)):
            self.bandeau.montrer(etat, self.taille, self.unite)
        choix = set(self.reglages), self.liste_ouverte, self.agrandissement, dict(self.parts)
        autour = self.bandeau.hauteur, self.exercice.apparence()
        if self.a_change("disposition", self.taille, journal, autour, choix):
            self.disposer(etat)
        self.peindre_la_scene(transport)
        est_un_echec = self.exercice.onglet == CONTRE_EXEMPLE or self.exercice.est_perime
        if self.a_change("entête", instant, est_un_echec):
            dessiner_entete(
                self.entete, etat, largeur, self.unite, transport.en_pause, est_un_echec
            )
        self.peindre_les_panneaux(transport)
        lecture = transport.avancement, transport.vitesse, transport.par_ligne, en_marche
        if self.a_change("barre", self.taille, lecture):
            self.barre.dessiner(transport, en_marche, largeur, self.unite)

    def peindre_la_scene(self, transport: Transport) -> None:
        etat = transport.etat
        place = self.disposition.scene.largeur, self.disposition.scene.hauteur
        cadre = etat, place, self.unite, "proche" in self.reglages, "brouillard" in self.reglages
        if self.a_change("cadre", cadre):
            self.scene = creer_scene(self.toile, *cadre)
        suivie = self.piste_suivie if self.disposition.code else None
        if isinstance(self.scene, Pistes):
            self.scene.suivie = suivie
        part_restante = 0 if etat.lignes else max(0, transport.part_restante)
        instant = etat.instant, transport.en_pause, part_restante
        if self.a_change("scène", cadre, instant, list(self.dessinees), suivie):
            self.scene.dessiner(transport.part_restante, transport.en_pause, self.dessinees)
            if not isinstance(self.scene, Pistes):
                self.exercice.signaler_les_cases(self.scene)

    def peindre_les_panneaux(self, transport: Transport) -> None:
        """Pendant une course, le programme est celui du concurrent sur lequel on a cliqué."""
        etat = suivi = transport.etat
        if isinstance(self.scene, Pistes):
            suivi = self.scene.etats()[self.piste_suivie]
        par_ligne = transport.par_ligne
        instant = self.disposition, etat, etat.instant, par_ligne
        arrets = set(transport.points_d_arret)
        a_relire = self.panneau.a_relire
        # a_change() passe en premier : un panneau masqué retiendrait l'ancien parcours en mémoire.
        if self.a_change("code", instant, suivi, len(etat.journal), arrets, a_relire):
            if self.disposition.code:
                self.panneau.montrer(suivi, arrets, par_ligne)
        choix = list(self.dessinees), self.variables.defilement
        if self.a_change("variables", instant, choix) and self.disposition.variables:
            self.variables.montrer(etat, self.dessinees, par_ligne)

    def disposer(self, etat: Etat) -> None:
        unite = self.unite
        reste = self.exercice.poser_les_boutons(Zone(0, 0, *self.taille), unite)
        entete, reste = reste.couper(DESSOUS, HAUTEUR_DE_L_ENTETE * unite)
        reste, barre = reste.couper(DESSOUS, reste.hauteur - HAUTEUR_DE_LA_BARRE * unite)
        messages = 0 if self.exercice.explique_l_erreur else self.bandeau.hauteur
        milieu, bandeau = reste.couper(DESSOUS, reste.hauteur - messages)
        corps = 17 * unite * self.agrandissement
        disposition = self.disposition = Disposition(milieu, unite, corps)
        programme = self.panneau.programme(etat.journal.origine)
        panneaux = self.reglages & {"code", "variables"}
        disposition.partager(etat.journal, programme, panneaux, self.parts)

        disposition.scene = self.exercice.poser_l_encart(disposition.scene, corps)
        self.panneau.a_relire = self.exercice.ligne_a_relire()
        self.panneau.suit_le_parcours = not self.exercice.montre_un_ancien_parcours
        poser(self.entete.canevas, entete)
        poser(self.toile.canevas, disposition.scene)
        poser(self.poignee.canevas, disposition.poignee)
        poser(self.panneau.zone, disposition.code)
        poser(self.toile_des_variables.canevas, disposition.variables)
        poser(self.bandeau.etiquette, bandeau if messages else None)
        poser(self.barre.toile.canevas, barre)
        if disposition.poignee:
            self.dessiner_la_poignee(disposition.poignee, disposition.sens)
        if disposition.code:
            self.panneau.regler(corps)
        if disposition.variables:
            self.variables.largeur = disposition.variables.largeur
            self.variables.hauteur = disposition.variables.hauteur
            self.variables.corps = corps
        if self.liste_ouverte:
            menu = (*TOUCHES_DU_MENU, *TOUCHES_DU_TEXTE)
            touches = self.touches if self.liste_ouverte == "aide" else menu
            self.liste.montrer(touches, self.reglages, barre.largeur - 20 * unite, barre.y, unite)
        else:
            self.liste.cacher()

    def dessiner_la_poignee(self, zone: Zone, sens: str) -> None:
        x, y = zone.largeur / 2, zone.hauteur / 2
        demi = 18 * self.unite
        trait = (x, y - demi, x, y + demi) if sens == A_COTE else (x - demi, y, x + demi, y)
        curseur = "sb_h_double_arrow" if sens == A_COTE else "sb_v_double_arrow"
        self.poignee.effacer()
        self.poignee.trait(trait, Charte.GRIS_CLAIR, 4 * self.unite)
        self.poignee.canevas.configure(cursor=curseur)
