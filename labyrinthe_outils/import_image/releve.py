"""Relève dans une image ce qu'il faut pour la résoudre : ses murs et ses deux bouts."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps

from labyrinthe import ErreurFichier
from labyrinthe_outils.import_image.cases import sans_le_quadrillage
from labyrinthe_outils.import_image.decor import effacer_le_decor, est_un_bouchon
from labyrinthe_outils.import_image.gabarit import Gabarit, mesurer
from labyrinthe_outils.import_image.lettres import murs_sans_lettres, vestibule
from labyrinthe_outils.import_image.marques import (
    Marque,
    pixels_colores,
    taches_de_couleur,
    trouver_les_marques,
)
from labyrinthe_outils.import_image.masques import PLEIN, est_vide
from labyrinthe_outils.import_image.murs import (
    Ouverture,
    cadre,
    clarte_de,
    effacer_les_fleches,
    masque_des_murs,
    ouvertures,
    sans_le_cadre_de_page,
    zone_de,
)
from labyrinthe_outils.import_image.negatif import est_en_negatif, est_sombre
from labyrinthe_outils.import_image.vraisemblance import (
    ENCEINTE_FRANCHE,
    objection,
    objection_aux_couleurs,
    objection_sans_portes,
    part_de_l_enceinte,
)
from labyrinthe_outils.rendu.toiles.memoire import Zone

ECART_MAX = 1.5  # entre deux morceaux d'un labyrinthe, en largeurs de couloir
MARQUE_MAX = 1.25  # la taille d'une marque, en largeurs de couloir


class Releve(NamedTuple):
    cadre: Zone  # dans l'image ; tout le reste se repère dans ce cadre
    murs: Image.Image
    gabarit: Gabarit
    dessins: Image.Image  # les lettres, les marques et le quadrillage, ôtés des murs
    portes: list[Ouverture]  # le départ puis l'arrivée, sauf si ce sont les marques
    marques: list[Marque]
    decor: list[Marque]  # les marques qui ne sont pas les bouts

    @property
    def passage(self) -> int:
        """La largeur de la plus étroite des portes ou, à défaut, celle des couloirs."""
        return min(map(len, self.portes), default=self.gabarit.couloir)

    def a_ses_portes_bouchees(self) -> bool:
        """Vrai si le décor est fait de deux marques, qui seraient alors plutôt les bouts."""
        return (
            len(self.decor) == 2
            and sont_aux_portes(self.decor, self.portes, self.gabarit)
            and any(est_un_bouchon(marque, self.gabarit.couloir) for marque in self.decor)
        )


class Page:
    """Une image à lire. Un relevé impossible lève une ErreurFichier, qui dit pourquoi."""

    def __init__(self, image: Image.Image, nom: str, clarte: Image.Image | None = None) -> None:
        self.image = image
        self.nom = nom
        self.clarte = clarte or clarte_de(image)
        self.encre = masque_des_murs(self.clarte)
        cases = sans_le_quadrillage(self.encre)
        self.quadrillee = cases is not None
        self.filets = Image.new("L", image.size)
        if cases is not None:
            self.filets = ImageChops.subtract(self.encre, cases)
            self.encre = cases
            self.clarte = ImageOps.invert(cases)
        self.couleurs = pixels_colores(image)

    def entre_les_portes(self, encre: Image.Image, boite: Zone | None = None) -> Releve:
        boite = boite or cadre(encre)
        gabarit = mesurer(encre.crop(boite))
        murs = murs_sans_lettres(encre, boite, gabarit)
        decor = []
        if not est_vide(self.couleurs):
            taches = taches_de_couleur(self.image.crop(boite), murs)
            decor = effacer_le_decor(murs, taches)
        if decor:
            gabarit = mesurer(murs)
        dessins = ImageChops.subtract(encre.crop(boite), murs)
        for marque in decor:
            dessins.paste(PLEIN, marque.zone, marque.pixels)
        effacer_les_fleches(murs, encre, boite)
        self.refuser(objection(self.clarte, encre, boite, murs))
        self.refuser(objection_aux_couleurs(murs, self.couleurs.crop(boite)))
        portes = sorted(ouvertures(murs), key=celle_du_haut_d_abord)
        if len(portes) != 2:
            raise ErreurFichier(
                f"{self.nom} : {compter_les_ouvertures(len(portes))} dans le mur d'enceinte.\n"
                "Il en faut deux, ou bien deux marques de couleur, sur un labyrinthe rectangulaire "
                "et bien droit. Au besoin, recadrez l'image et effacez ce qui touche les murs."
            )
        return Releve(boite, murs, gabarit, self.avec_les_filets(dessins, boite), portes, [], decor)

    def de_part_en_part(self, encre: Image.Image) -> Releve | None:
        """Un couloir droit, d'une ouverture à l'autre, sépare le dessin en deux morceaux."""
        boite = cadre(encre, d_un_seul_tenant=False)
        if boite != cadre(encre):
            with suppress(ErreurFichier):
                releve = self.entre_les_portes(encre, boite)
                if max(map(len, releve.portes)) <= ECART_MAX * releve.gabarit.couloir:
                    return releve
        return None

    def en_negatif_avec_un_decor(self) -> Releve | None:
        """Un labyrinthe ouvert, clair sur sombre, dont les couloirs portent deux marques."""
        if est_sombre(self.encre) and not est_vide(self.couleurs):
            with suppress(ErreurFichier):
                releve = self.entre_les_portes(ImageOps.invert(self.encre))
                if len(releve.decor) == 2:
                    return releve
        return None

    def entre_les_marques(self) -> Releve | None:
        """None s'il n'y a pas exactement deux marques, ou si ce ne sont pas les bouts."""
        if est_vide(self.couleurs):
            return None
        en_negatif = est_en_negatif(self.encre, self.couleurs)
        entiere = ImageOps.invert(self.encre) if en_negatif else self.encre
        for encre in (sans_le_cadre_de_page(entiere), entiere):
            boite = cadre(encre)
            murs = encre.crop(boite)
            if encre is entiere or part_de_l_enceinte(murs) >= ENCEINTE_FRANCHE:
                marques = trouver_les_marques(self.image.crop(boite), murs)
                if len(marques) == 2:
                    return self.sans_les_marques(encre, boite, marques)
        return None

    def sans_les_marques(
        self, encre: Image.Image, boite: Zone, marques: list[Marque]
    ) -> Releve | None:
        murs = encre.crop(boite)
        dessins = Image.new("L", murs.size)
        for marque in marques:
            marque.effacer(murs)
            dessins.paste(marque.pixels, marque.zone)
        for marque in marques:
            marque.effacer_le_contour(murs, mesurer(murs))
        gabarit = mesurer(murs)
        portes = ouvertures(murs)
        if len(portes) >= 2 and not sont_aux_portes(marques, portes, gabarit):
            return None
        self.refuser(objection(self.clarte, encre, boite, murs))
        self.refuser(objection_sans_portes(murs, gabarit))
        if any(min(marque.pixels.size) > MARQUE_MAX * gabarit.couloir for marque in marques):
            raise ErreurFichier(
                f"{self.nom} : une marque de couleur est plus large que les couloirs.\n"
                "Dessinez-la plus petite, pour qu'elle ne cache aucun mur."
            )
        dessins = ImageChops.lighter(dessins, ImageChops.subtract(encre.crop(boite), murs))
        return Releve(boite, murs, gabarit, self.avec_les_filets(dessins, boite), [], marques, [])

    def avec_les_filets(self, dessins: Image.Image, boite: Zone) -> Image.Image:
        return ImageChops.lighter(dessins, self.filets.crop(boite))

    def refuser(self, raison: str | None) -> None:
        if raison:
            raise ErreurFichier(
                f"{self.nom} ne ressemble pas à un labyrinthe : {raison}.\n"
                "Donnez le dessin net d'un labyrinthe rectangulaire et bien droit. "
                "Au besoin, recadrez l'image."
            )


def sont_aux_portes(marques: list[Marque], portes: list[Ouverture], gabarit: Gabarit) -> bool:
    """Ailleurs que dans ses deux portes, les marques d'un labyrinthe ouvert sont un décor."""
    entrees = [vestibule(zone_de(porte), gabarit.mur + gabarit.couloir) for porte in portes]
    return len(portes) == 2 and any(
        all(marque.zone.touche(entree) for marque, entree in zip(marques, ordre))
        for ordre in (entrees, entrees[::-1])
    )


def compter_les_ouvertures(nombre: int) -> str:
    return {0: "aucune ouverture", 1: "une seule ouverture"}.get(nombre, f"{nombre} ouvertures")


def celle_du_haut_d_abord(porte: Ouverture) -> tuple[bool, int, int]:
    """Le départ est la porte du mur du haut, ou à défaut la plus à gauche."""
    x, y = porte[0]
    return y > 0, x, y
