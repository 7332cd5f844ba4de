"""La disposition : la place du labyrinthe et des panneaux"""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from source.carte.grille import Grille
from source.dessin.cadrage import Cadrage
from source.dessin.pistes import ranger_les_pistes
from source.fenetre.panneau_code import HAUTEUR_D_UNE_LIGNE, LARGEUR_D_UN_SIGNE, SIGNES_DE_LA_MARGE
from source.parcours.journal import Journal
from source.rejeu.course import JournalDeCourse

if TYPE_CHECKING:
    import tkinter as tk

A_COTE, DESSOUS = "a_cote", "dessous"  # où sont les panneaux, par rapport au labyrinthe
PART_MIN, PART_MAX = 0.15, 0.8  # de la fenêtre, pour les panneaux
PARTS_EN_COURSE = {A_COTE: 0.27, DESSOUS: 0.3}  # celles des variables, quand elles sont seules


class Zone(NamedTuple):
    x: int
    y: int
    largeur: int
    hauteur: int

    def couper(self, sens: str, longueur: float, ecart: int = 0) -> tuple[Zone, Zone]:
        """Une première zone de cette longueur, puis le reste, à côté ou dessous."""
        premiere = round(longueur)
        suite = premiere + ecart
        if sens == A_COTE:
            reste = Zone(self.x + suite, self.y, self.largeur - suite, self.hauteur)
            return self._replace(largeur=premiere), reste
        reste = Zone(self.x, self.y + suite, self.largeur, self.hauteur - suite)
        return self._replace(hauteur=premiere), reste

    def longueur(self, sens: str) -> int:
        return self.largeur if sens == A_COTE else self.hauteur


def poser(element: tk.Widget, zone: Zone | None) -> None:
    if zone:
        element.place(x=zone.x, y=zone.y, width=zone.largeur, height=zone.hauteur)
    else:
        element.place_forget()


class Disposition:
    """Partage une zone. Un panneau qui n'est pas montré n'a pas de zone."""

    def __init__(self, zone: Zone, unite: float, corps: float) -> None:
        self.zone = zone
        self.unite = unite
        self.corps = corps  # celui du texte des panneaux
        self.marge = round(12 * unite)
        self.sens = A_COTE
        self.scene = zone
        self.poignee: Zone | None = None
        self.code: Zone | None = None
        self.variables: Zone | None = None

    def partager(
        self, journal: Journal, lignes: list[str], panneaux: set[str], parts: dict[str, float]
    ) -> None:
        """« parts » est la place des panneaux dans chaque sens, ou 0 si on ne l'a pas choisie."""
        if not panneaux:
            return
        habituelles = {A_COTE: self.part_d_une_colonne(lignes), DESSOUS: 0.44}
        if isinstance(journal, JournalDeCourse):
            habituelles = habituelles if "code" in panneaux else PARTS_EN_COURSE
            self.sens = self.sens_d_une_course(journal, habituelles)
        else:
            self.sens = self.meilleur_sens(journal.grille, habituelles)
        part = parts[self.sens] or habituelles[self.sens]
        self.scene, reste = self.zone.couper(self.sens, (1 - part) * self.zone.longueur(self.sens))
        self.poignee, (x, y, largeur, hauteur) = reste.couper(self.sens, self.marge)
        if self.sens == A_COTE:
            reste = Zone(x, y + self.marge, largeur - self.marge, hauteur - 2 * self.marge)
        else:
            reste = Zone(x + self.marge, y, largeur - 2 * self.marge, hauteur - self.marge)
        if panneaux == {"code"}:
            self.code = reste
        elif panneaux == {"variables"}:
            self.variables = reste
        elif self.sens == A_COTE:
            tout_le_programme = (len(lignes) + 2.5) * HAUTEUR_D_UNE_LIGNE * self.corps
            haut = min(tout_le_programme, 0.5 * reste.hauteur) if lignes else 0.4 * reste.hauteur
            self.code, self.variables = reste.couper(DESSOUS, haut, self.marge)
        else:
            self.code, self.variables = reste.couper(A_COTE, 0.5 * reste.largeur, self.marge)

    def part_d_une_colonne(self, lignes: list[str]) -> float:
        """De quoi loger la plus longue ligne, dans des limites raisonnables."""
        signes = SIGNES_DE_LA_MARGE + max(30, min(max(map(len, lignes), default=0), 46))
        largeur = signes * LARGEUR_D_UN_SIGNE * self.corps + 2 * self.marge
        agrandissement = self.corps / (17 * self.unite)
        return min(largeur / self.zone.largeur, 0.43 * max(1, agrandissement), 0.6)

    def meilleur_sens(self, grille: Grille, parts: dict[str, float]) -> str:
        """Les panneaux ne passent dessous que si le labyrinthe y gagne nettement."""
        cases = {}
        for sens, part in parts.items():
            scene, _ = self.zone.couper(sens, (1 - part) * self.zone.longueur(sens))
            place = scene.largeur, scene.hauteur
            cases[sens] = Cadrage(grille, grille.depart, place, self.unite, False).taille
        if cases[DESSOUS] > 1.25 * cases[A_COTE] and cases[A_COTE] < 10 * self.unite:
            return DESSOUS
        return A_COTE

    def sens_d_une_course(self, journal: Journal, parts: dict[str, float]) -> str:
        """Celui qui laisse aux pistes les plus grandes cases."""

        def taille_des_cases(sens: str) -> float:
            scene, _ = self.zone.couper(sens, (1 - parts[sens]) * self.zone.longueur(sens))
            return ranger_les_pistes(journal, (scene.largeur, scene.hauteur), self.unite)[1].taille

        return max((DESSOUS, A_COTE), key=taille_des_cases)

    def part_pour(self, x: int, y: int) -> float:
        """La part des panneaux, si l'on amène la poignée à ce point de la fenêtre."""
        position = x - self.zone.x if self.sens == A_COTE else y - self.zone.y
        part = 1 - (position - self.marge / 2) / self.zone.longueur(self.sens)
        return max(PART_MIN, min(part, PART_MAX))
