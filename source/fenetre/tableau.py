"""Le tableau : la disposition des morceaux dans la fenêtre"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Callable

from source.dessin.cadrage import Cadrage
from source.dessin.charte import Charte
from source.dessin.entete import HAUTEUR_DE_L_ENTETE, dessiner_entete
from source.dessin.scene import Scene
from source.fenetre.bandeau import Bandeau
from source.fenetre.barre import HAUTEUR_DE_LA_BARRE, Barre
from source.fenetre.panneau_code import PanneauCode
from source.fenetre.systeme import code_est_masque, taille_de_depart
from source.fenetre.toile_tk import ToileTk
from source.fenetre.touches import TOUCHES_DU_MENU, ListeDeTouches, Touche
from source.parcours.etat import Etat
from source.parcours.transport import Transport

if TYPE_CHECKING:
    import tkinter as tk
    from collections.abc import Sequence

LARGEUR_D_UN_SIGNE = 0.62  # celle d'un caractère du programme, rapportée à son corps


class Tableau:
    """Montre l'état d'un transport, en ne redessinant que les morceaux qui ont changé."""

    def __init__(
        self,
        racine: tk.Tk,
        touches: Sequence[Touche],
        agir: Callable[[str], None],
        glisser: Callable[[str, float], None],
    ) -> None:
        self.entete = ToileTk(racine, Charte.BLANC)
        self.toile = ToileTk(racine, Charte.PAPIER)
        self.panneau = PanneauCode(racine)
        self.barre = Barre(racine, agir, glisser)
        self.bandeau = Bandeau(racine)
        self.liste = ListeDeTouches(racine, agir)
        self.touches = touches
        self.reglages = set() if code_est_masque() else {"code"}  # les réglages actifs
        self.liste_ouverte = ""  # "aide", "menu", ou aucune
        self.taille = taille_de_depart(racine)
        self.place_de_la_scene = self.taille
        self.deja_peint: dict[str, object] = {}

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
        instant = self.taille, etat, etat.rang, transport.en_pause
        reglages = set(self.reglages)
        if self.a_change("hauteur du bandeau", self.taille, journal):
            self.bandeau.hauteur = 0
        if self.a_change("bandeau", instant, len(journal.conseils)):
            self.bandeau.montrer(etat, self.taille, self.unite)
        disposition = self.taille, journal, self.bandeau.hauteur, reglages, self.liste_ouverte
        if self.a_change("disposition", disposition):
            self.disposer(etat)
        self.peindre_la_scene(transport)
        if self.a_change("entête", instant):
            dessiner_entete(self.entete, etat, largeur, self.unite, transport.en_pause)
        if self.a_change("code", instant, disposition, len(journal)):
            self.panneau.montrer(etat)
        if self.a_change("barre", instant, len(journal), transport.vitesse, en_marche):
            self.barre.dessiner(transport, en_marche, largeur, self.unite)

    def peindre_la_scene(self, transport: Transport) -> None:
        etat = transport.etat
        proche = "proche" in self.reglages
        brouillard = "brouillard" in self.reglages
        cadre = etat, self.place_de_la_scene, self.unite, proche, brouillard
        if self.a_change("cadre", cadre):
            self.scene = Scene(self.toile, *cadre)
        if self.a_change("scène", cadre, etat.rang, transport.en_pause, max(0, transport.reste)):
            self.scene.dessiner(transport.reste, transport.en_pause)

    def disposer(self, etat: Etat) -> None:
        largeur, hauteur = self.taille
        haut = round(HAUTEUR_DE_L_ENTETE * self.unite)
        bas = hauteur - round(HAUTEUR_DE_LA_BARRE * self.unite)
        milieu = bas - haut - self.bandeau.hauteur
        self.entete.canevas.place(x=0, y=0, width=largeur, height=haut)
        self.bandeau.etiquette.place(
            x=0, y=haut + milieu, width=largeur, height=self.bandeau.hauteur
        )
        self.barre.toile.canevas.place(x=0, y=bas, width=largeur, height=hauteur - bas)
        if "code" in self.reglages:
            place = self.placer_le_panneau(etat, haut, largeur, milieu)
        else:
            place = largeur, milieu
            self.panneau.zone.place_forget()
        self.place_de_la_scene = place
        self.toile.canevas.place(x=0, y=haut, width=place[0], height=place[1])
        if self.liste_ouverte:
            touches = self.touches if self.liste_ouverte == "aide" else TOUCHES_DU_MENU
            self.liste.montrer(touches, self.reglages, largeur - 20 * self.unite, bas, self.unite)
        else:
            self.liste.cacher()

    def placer_le_panneau(
        self, etat: Etat, haut: int, largeur: int, hauteur: int
    ) -> tuple[int, int]:
        """À droite, ou dessous si le labyrinthe y gagne nettement ; rend la place restante."""
        unite = self.unite
        marge = round(14 * unite)
        plus_longue = max(map(len, self.panneau.programme(etat.journal.origine)), default=0)
        signes = 6 + max(24, min(plus_longue, 44))  # avec le numéro de la ligne
        colonne = round(min(signes * LARGEUR_D_UN_SIGNE * 16 * unite, 0.36 * largeur))
        a_gauche = largeur - colonne - marge, hauteur
        au_dessus = largeur, round(0.56 * hauteur)
        case_a_gauche = Cadrage(etat.grille, etat.case, a_gauche, unite, False).taille
        case_au_dessus = Cadrage(etat.grille, etat.case, au_dessus, unite, False).taille
        if case_au_dessus > 1.25 * case_a_gauche and case_a_gauche < 14 * unite:
            place = au_dessus
            x, y = marge, place[1]
            self.panneau.regler(15 * unite)
        else:
            place = a_gauche
            x, y = place[0], marge
            self.panneau.regler(max(13.5 * unite, colonne / (signes * LARGEUR_D_UN_SIGNE)))
        self.panneau.zone.place(
            x=x, y=haut + y, width=largeur - x - marge, height=hauteur - y - marge
        )
        return place
