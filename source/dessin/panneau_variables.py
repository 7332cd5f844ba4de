"""Le panneau des variables"""

from __future__ import annotations

from typing import TYPE_CHECKING

from source.base.messages import compter
from source.dessin.charte import Charte
from source.dessin.fiches import Fiche, Inventaire, Variables
from source.dessin.formes import arrondi, carre, placer
from source.dessin.pistes import Decoupe
from source.dessin.toile import Style, Toile
from source.rejeu.course import JournalDeCourse
from source.rejeu.etat import Etat
from source.variables.releves import PROGRAMME, Releve
from source.variables.sorties import DERNIER, PREMIER

if TYPE_CHECKING:
    from collections.abc import Sequence

INVITATION = "Cochez une variable pour la dessiner."
LARGEUR_D_UNE_COLONNE = 13  # en corps de texte ; plus étroites, elles s'empilent
FLECHE_DE_SORTIE = (-1, 0, 0, -0.9, 0, -0.35, 1, -0.35, 1, 0.35, 0, 0.35, 0, 0.9)  # vers la gauche


class PanneauVariables:
    """Les variables d'un parcours ; pour une course, celles de chaque concurrent, de front."""

    def __init__(self, toile: Toile) -> None:
        self.toile = toile
        self.largeur = self.hauteur = 0
        self.corps = 16.0
        self.defilement = 0  # le nombre de fiches passées sous le titre
        self.colonnes: list[ColonneDeVariables] = []
        self.inventaires: dict[int, Inventaire] = {}  # celui de chaque colonne

    def variable_en(self, x: float, y: float) -> str:
        """Le nom de la variable que coche un clic en ce point."""
        touchees = [c for c in self.colonnes if c.toile.gauche <= x and c.toile.haut <= y]
        return touchees[-1].variable_en(y - touchees[-1].toile.haut) if touchees else ""

    def faire_defiler(self, crans: int) -> None:
        if crans < 0 or any(colonne.deborde for colonne in self.colonnes):
            self.defilement = max(0, self.defilement + crans)

    def etats_montres(self, etat: Etat) -> list[tuple[str, Etat]]:
        """Chacun sous son titre. On n'y lit que l'instant : il est inutile de les rejouer."""
        if not isinstance(etat.journal, JournalDeCourse):
            return [("", etat)]
        etats = []
        for concurrent in etat.journal.concurrents:
            sien = Etat(concurrent.journal)
            sien.rang, sien.lignes = concurrent.instant_a(*etat.instant)
            etats.append((concurrent.nom, sien))
        return etats

    def montrer(self, etat: Etat, dessinees: Sequence[str], par_ligne: bool = False) -> None:
        self.toile.effacer()
        etats = self.etats_montres(etat)
        de_front = self.largeur >= len(etats) * LARGEUR_D_UNE_COLONNE * self.corps
        de_front = de_front or self.largeur > 2 * self.hauteur
        largeur = self.largeur // len(etats) if de_front else self.largeur
        hauteur = self.hauteur if de_front else self.hauteur // len(etats)
        self.colonnes = []
        for rang, (titre, sien) in enumerate(etats):
            coin = (rang * largeur, 0) if de_front else (0, rang * hauteur)
            colonne = ColonneDeVariables(Decoupe(self.toile, *coin), largeur, hauteur, self.corps)
            inventaire = self.inventaires.setdefault(rang, Inventaire())
            colonne.montrer(titre, inventaire.lire(sien, dessinees, par_ligne), self.defilement)
            self.colonnes.append(colonne)
        self.defilement = max(colonne.defilement for colonne in self.colonnes)


class ColonneDeVariables:
    """Dessine la pile des appels, puis les variables. Les longueurs sont en corps de texte."""

    def __init__(self, toile: Decoupe, largeur: int, hauteur: int, corps: float) -> None:
        self.toile = toile
        self.largeur = largeur
        self.hauteur = hauteur
        self.corps = corps
        self.defilement = 0
        self.deborde = False
        self.zones: dict[str, tuple[float, float]] = {}  # le haut et le bas de ce qui se coche
        self.y = 0.4 * corps  # où écrire la suite

    def variable_en(self, y: float) -> str:
        return next((nom for nom, (haut, bas) in self.zones.items() if haut <= y < bas), "")

    def montrer(self, concurrent: str, variables: Variables, defilement: int) -> None:
        """Un concurrent a peu de place : ses appels sont comptés, sans être nommés."""
        releve, note, portees, encres, est_ancien = variables
        self.defilement = defilement if portees else 0
        self.ecrire_le_titre(concurrent or "Variables", releve)
        if releve and releve.profondeur and not concurrent:
            self.ecrire_les_appels(releve)
        if note:
            self.ecrire_une_note(note, Charte.ROUGE)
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

    def ecrire_le_titre(self, titre: str, releve: Releve | None) -> None:
        corps = self.corps
        y = self.ligne_suivante(1.4)
        droite = self.ecrire(0.8 * corps, y, titre, Style(corps, Charte.GRIS, gras=True))
        if releve and releve.profondeur:
            appels = f"{compter(releve.profondeur, 'appel')} en cours"
            style = Style(0.88 * corps, Charte.GRIS)
            if droite + 1.6 * corps + self.toile.mesurer(appels, style) <= self.largeur:
                self.ecrire(droite + corps, y, appels, style)

    def ecrire_les_appels(self, releve: Releve) -> None:
        """Les derniers ; puis, s'ils s'empilent, une brique par fonction en cours."""
        corps = self.corps
        marge = 0.8 * corps
        style = Style(0.88 * corps, Charte.GRIS)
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
        if releve.profondeur == 1:
            return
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
        """Une boîte par élément ; s'ils sont trop nombreux, on garde les deux bouts.

        Une flèche montre le côté par où ils sortent.
        """
        corps = self.corps
        y = self.ligne_suivante(1.65)
        style = Style(0.85 * corps, encre)
        place = self.largeur - x - (1.7 if fiche.sortie == DERNIER else 0.5) * corps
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
        prochain = {PREMIER: 0, DERNIER: len(elements) - 1}.get(fiche.sortie)
        for rang, (element, largeur) in enumerate(zip(elements, largeurs)):
            if rang == coupure:
                self.toile.texte(x + 0.45 * corps, y, "…", style)
                x += 1.2 * corps
            droite = x + largeur - 0.25 * corps
            boite = arrondi(x, y - 0.68 * corps, droite, y + 0.68 * corps, 0.25 * corps)
            fond = Charte.JAUNE_PALE if element.est_nouveau else ""
            self.toile.forme(boite, fond, bord, 3.5 if rang == prochain else 1.5)
            self.toile.texte((x + droite) / 2, y, element.texte, style)
            if rang == prochain:
                cote = -1 if fiche.sortie == PREMIER else 1
                centre = (x + droite) / 2 + cote * ((droite - x) / 2 + 0.75 * corps), y
                self.toile.forme(placer(FLECHE_DE_SORTIE, centre, 0.45 * corps, cote + 1), bord)
            x += largeur
