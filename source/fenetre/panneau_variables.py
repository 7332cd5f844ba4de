"""Le panneau des variables"""

from __future__ import annotations

from typing import TYPE_CHECKING

from source.base.messages import compter
from source.dessin.charte import Charte
from source.dessin.formes import arrondi, carre, placer
from source.dessin.marques import Calques
from source.dessin.toile import Style, Toile
from source.fenetre.fiches import Fiche, fiches_du_releve
from source.rejeu.etat import Etat
from source.variables.releves import PROGRAMME, Releve, dernier_releve

if TYPE_CHECKING:
    from collections.abc import Sequence

TROP_DE_VALEURS = "Trop de valeurs : celles-ci sont anciennes."
APPELS_ENTRE_DEUX_ACTIONS = 50
INVITATION = "Cochez une variable pour la dessiner."


def rang_de_comparaison(etat: Etat) -> int:
    """D'une action à la suivante, on ne voit pas passer les capteurs : on compare les actions."""
    if etat.dernier and etat.dernier.est_une_action:
        for rang in range(etat.rang - 1, max(0, etat.rang - APPELS_ENTRE_DEUX_ACTIONS), -1):
            if etat.journal[rang - 1].est_une_action:
                return rang
    return etat.rang - 1


class PanneauVariables:
    """Dessine la pile des appels, puis les variables. Les longueurs sont en corps de texte."""

    def __init__(self, toile: Toile) -> None:
        self.toile = toile
        self.calques: Calques | None = None
        self.largeur = self.hauteur = 0
        self.corps = 16.0
        self.defilement = 0  # le nombre de fiches passées sous le titre
        self.deborde = False
        self.zones: dict[str, tuple[float, float]] = {}  # le haut et le bas de ce qui se coche
        self.y = 0.0  # où écrire la suite

    def variable_en(self, y: float) -> str:
        return next((nom for nom, (haut, bas) in self.zones.items() if haut <= y < bas), "")

    def faire_defiler(self, crans: int) -> None:
        if crans < 0 or self.deborde:
            self.defilement = max(0, self.defilement + crans)

    def montrer(self, etat: Etat, dessinees: Sequence[str]) -> None:
        self.toile.effacer()
        self.zones = {}
        self.deborde = False
        self.y = 0.4 * self.corps
        releve = dernier_releve(etat.journal, etat.rang)
        self.ecrire_le_titre(releve)
        if releve is None:
            return
        if self.calques is None or self.calques.grille is not etat.grille:
            self.calques = Calques(etat.grille)
        est_ancien = releve.rang != etat.rang
        if est_ancien:
            self.ecrire_une_note(TROP_DE_VALEURS, Charte.ROUGE)
        precedent = None if est_ancien else dernier_releve(etat.journal, rang_de_comparaison(etat))
        portees = fiches_du_releve(releve, precedent, self.calques)
        encres = {nom: encre for nom, (_, encre) in self.calques.choisis(releve, dessinees).items()}
        self.ecrire_les_portees(portees, encres, est_ancien)
        if not portees:
            self.ecrire_une_note("Aucune variable pour l'instant.")
        elif self.zones and not encres and self.tient(1.5):
            self.ecrire_une_note(INVITATION)

    def tient(self, hauteur: float) -> bool:
        return self.y + hauteur * self.corps <= self.hauteur

    def ligne_suivante(self, hauteur: float) -> float:
        """Réserve une ligne, et rend l'ordonnée de son milieu."""
        self.y += hauteur * self.corps
        return self.y - hauteur * self.corps / 2

    def ecrire(self, x: float, y: float, texte: str, style: Style, fond: str = "") -> float:
        """Écrit sans dépasser le bord, et rend l'abscisse de la fin du texte."""
        texte = self.toile.abreger(texte, style, self.largeur - x - 0.6 * self.corps)
        droite = x + self.toile.mesurer(texte, style)
        if fond:
            dx, dy = 0.25 * self.corps, 0.68 * self.corps
            self.toile.forme(arrondi(x - dx, y - dy, droite + dx, y + dy, dx), fond)
        self.toile.texte(x, y, texte, style, "w")
        return droite

    def ecrire_une_note(self, texte: str, encre: str = Charte.GRIS) -> None:
        self.ecrire(
            0.8 * self.corps, self.ligne_suivante(1.4), texte, Style(0.88 * self.corps, encre)
        )

    def ecrire_le_titre(self, releve: Releve | None) -> None:
        """Sous le titre, les derniers appels, puis une brique par fonction en cours."""
        corps = self.corps
        marge = 0.8 * corps
        y = self.ligne_suivante(1.4)
        droite = self.ecrire(marge, y, "Variables", Style(corps, Charte.GRIS, gras=True))
        if releve is None or not releve.profondeur:
            return
        style = Style(0.88 * corps, Charte.GRIS)
        self.ecrire(droite + corps, y, f"{compter(releve.profondeur, 'appel')} en cours", style)
        appels = ["programme", *map(str, releve.appels)]
        if releve.profondeur > len(releve.appels):
            appels[0] = "…"
        place = self.largeur - 2 * marge
        while len(appels) > 2 and self.toile.mesurer(" › ".join(appels), style) > place:
            appels[:2] = ["…"]
        self.ecrire(
            marge,
            self.ligne_suivante(1.3),
            " › ".join(appels),
            style._replace(couleur=Charte.ENCRE),
        )
        y = self.ligne_suivante(0.9)
        pas = min(0.7 * corps, place / releve.profondeur)
        briques = releve.profondeur if pas >= 3 else 1
        largeur = 0.75 * pas if pas >= 3 else place
        for rang in range(briques):
            gauche = marge + rang * pas
            brique = arrondi(gauche, y - 0.18 * corps, gauche + largeur, y + 0.18 * corps, 0)
            self.toile.forme(brique, Charte.BLEU)

    def ecrire_les_portees(
        self, portees: dict[str, list[Fiche]], encres: dict[str, str], est_ancien: bool
    ) -> None:
        lignes = [(portee, fiche) for portee in portees for fiche in portees[portee]]
        self.defilement = min(self.defilement, max(0, len(lignes) - 1))
        en_cours = next(iter(portees), "")
        for rang, (portee, fiche) in enumerate(lignes[self.defilement :], self.defilement):
            hauteur = (3.2 if fiche.elements else 1.55) + (1.4 if portee != en_cours else 0)
            if not self.tient(hauteur + (1.2 if rang + 1 < len(lignes) else 0)):
                self.deborde = True
                reste = len(lignes) - rang
                self.ecrire_une_note(f"↓ {compter(reste, 'autre')}, avec la molette")
                return
            if portee != en_cours:
                en_cours = portee
                self.ecrire_une_note(
                    "Dans le programme" if portee == PROGRAMME else f"Dans {portee}"
                )
            encre = encres.get(fiche.nom, "") if fiche.est_dessinable else ""
            self.ecrire_une_fiche(fiche, encre, Charte.GRIS_CLAIR if est_ancien else Charte.ENCRE)

    def ecrire_une_fiche(self, fiche: Fiche, encre: str, encre_du_texte: str) -> None:
        """« encre » est celle de la variable sur le labyrinthe, si elle y est dessinée."""
        corps = self.corps
        haut = self.y
        y = self.ligne_suivante(1.55)
        gauche = (3.2 if fiche.est_un_attribut else 2.4) * corps
        style = Style(corps, encre_du_texte, gras=not fiche.est_un_attribut)
        droite = self.ecrire(gauche, y, fiche.nom, style)
        fond = Charte.JAUNE_PALE if fiche.a_change else ""
        self.ecrire(droite + 0.8 * corps, y, fiche.resume, Style(corps, encre_du_texte), fond)
        if fiche.elements:
            self.ecrire_une_rangee(fiche, gauche, encre or Charte.GRIS_CLAIR, encre_du_texte)
        if fiche.est_dessinable:
            centre = 1.35 * corps, y
            case = carre(centre, 0.55 * corps)
            self.toile.forme(case, encre or Charte.BLANC, encre or Charte.GRIS_CLAIR, 2)
            coche = placer((-1, 0, -0.3, 0.8, 1, -0.8), centre, 0.28 * corps)
            self.toile.trait(coche, Charte.BLANC, 2)
            self.zones[fiche.nom] = haut, self.y

    def ecrire_une_rangee(self, fiche: Fiche, x: float, bord: str, encre: str) -> None:
        """Une boîte par élément ; s'ils sont trop nombreux, on garde les deux bouts."""
        corps = self.corps
        y = self.ligne_suivante(1.65)
        style = Style(0.85 * corps, encre)
        place = self.largeur - x - 0.5 * corps
        elements = [
            element._replace(
                texte=self.toile.abreger(element.texte, style, place / 2 - 1.9 * corps)
            )
            for element in fiche.elements
        ]
        largeurs = [self.toile.mesurer(element.texte, style) + 0.9 * corps for element in elements]
        coupure = len(elements) // 2 if fiche.taille > len(elements) else None
        while len(elements) > 2 and sum(largeurs) + (1.2 * corps if coupure else 0) > place:
            coupure = len(elements) // 2
            del elements[coupure], largeurs[coupure]
        for rang, (element, largeur) in enumerate(zip(elements, largeurs)):
            if rang == coupure:
                self.toile.texte(x + 0.45 * corps, y, "…", style)
                x += 1.2 * corps
            droite = x + largeur - 0.25 * corps
            boite = arrondi(x, y - 0.68 * corps, droite, y + 0.68 * corps, 0.25 * corps)
            self.toile.forme(boite, Charte.JAUNE_PALE if element.est_nouveau else "", bord, 1.5)
            self.toile.texte((x + droite) / 2, y, element.texte, style)
            x += largeur
