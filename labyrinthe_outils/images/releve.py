"""Relève dans une image ce qu'il faut pour la résoudre : ses murs et ses deux bouts."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps

from labyrinthe import ErreurFichier
from labyrinthe_outils.images.gabarit import Gabarit, mesurer
from labyrinthe_outils.images.lettres import murs_sans_lettres
from labyrinthe_outils.images.marques import Marque, pixels_colores, trouver_les_marques
from labyrinthe_outils.images.masques import aire, est_vide
from labyrinthe_outils.images.murs import (
    Ouverture,
    cadre,
    clarte_de,
    effacer_les_fleches,
    masque_des_murs,
    ouvertures,
)
from labyrinthe_outils.images.vraisemblance import objection, part_de_l_enceinte
from labyrinthe_outils.toiles.memoire import Zone

PART_D_ENCRE_MAX = 0.6  # d'un labyrinthe noir sur blanc, s'il n'a pas d'enceinte
ECART_MAX = 1.5  # entre deux morceaux d'un labyrinthe, en largeurs de couloir
DEBORD_MAX = 1.25  # la taille d'une marque, en largeurs de couloir


class Releve(NamedTuple):
    cadre: Zone  # dans l'image ; tout le reste se repère dans ce cadre
    murs: Image.Image
    gabarit: Gabarit
    dessins: Image.Image  # les lettres et les marques, ôtées des murs
    portes: list[Ouverture]  # le départ puis l'arrivée, sauf si ce sont les marques
    marques: list[Marque]


class Page:
    """Une image à lire. Un relevé impossible lève une ErreurFichier, qui dit pourquoi."""

    def __init__(self, image: Image.Image, nom: str) -> None:
        self.image = image
        self.nom = nom
        self.clarte = clarte_de(image)
        self.encre = masque_des_murs(self.clarte)

    def entre_les_portes(self, encre: Image.Image, boite: Zone | None = None) -> Releve:
        boite = boite or cadre(encre)
        gabarit = mesurer(encre.crop(boite))
        murs = murs_sans_lettres(encre, boite, gabarit)
        lettres = ImageChops.subtract(encre.crop(boite), murs)
        effacer_les_fleches(murs, encre, boite)
        self.exiger_un_labyrinthe(encre, boite, murs)
        portes = sorted(ouvertures(murs), key=celle_du_haut_d_abord)
        if len(portes) != 2:
            raise ErreurFichier(
                f"{self.nom} : {compter_les_ouvertures(len(portes))} dans le mur d'enceinte.\n"
                "Il en faut deux, ou bien deux marques de couleur, sur un labyrinthe rectangulaire "
                "et bien droit. Au besoin, recadrez l'image et effacez ce qui touche les murs."
            )
        return Releve(boite, murs, gabarit, lettres, portes, [])

    def de_part_en_part(self) -> Releve | None:
        """Un couloir droit, d'une ouverture à l'autre, sépare le dessin en deux morceaux."""
        boite = cadre(self.encre, d_un_seul_tenant=False)
        if boite != cadre(self.encre):
            with suppress(ErreurFichier):
                releve = self.entre_les_portes(self.encre, boite)
                if max(map(len, releve.portes)) <= ECART_MAX * releve.gabarit.couloir:
                    return releve
        return None

    def entre_les_marques(self) -> Releve | None:
        """None s'il n'y a pas exactement deux marques, ou si l'enceinte est trop ouverte."""
        if est_vide(pixels_colores(self.image)):
            return None
        encre = ImageOps.invert(self.encre) if est_en_negatif(self.encre) else self.encre
        boite = cadre(encre)
        murs = encre.crop(boite)
        marques = trouver_les_marques(self.image.crop(boite), murs)
        if len(marques) != 2:
            return None
        dessins = Image.new("L", murs.size)
        for marque in marques:
            marque.effacer(murs)
            dessins.paste(marque.pixels, marque.zone)
        for marque in marques:
            marque.effacer_le_contour(murs, mesurer(murs))
        if len(ouvertures(murs)) > 2:
            return None
        gabarit = mesurer(murs)
        self.exiger_un_labyrinthe(encre, boite, murs)
        if any(min(marque.pixels.size) > DEBORD_MAX * gabarit.couloir for marque in marques):
            raise ErreurFichier(
                f"{self.nom} : une marque de couleur est plus large que les couloirs.\n"
                "Dessinez-la plus petite, pour qu'elle ne cache aucun mur."
            )
        dessins = ImageChops.lighter(dessins, ImageChops.subtract(encre.crop(boite), murs))
        return Releve(boite, murs, gabarit, dessins, [], marques)

    def exiger_un_labyrinthe(self, encre: Image.Image, boite: Zone, murs: Image.Image) -> None:
        raison = objection(self.clarte, encre, boite, murs)
        if raison:
            raise ErreurFichier(
                f"{self.nom} ne ressemble pas à un labyrinthe : {raison}.\n"
                "Donnez le dessin net d'un labyrinthe rectangulaire et bien droit. "
                "Au besoin, recadrez l'image."
            )


def est_en_negatif(encre: Image.Image) -> bool:
    """Pour un labyrinthe fermé : vrai si le sombre domine, et que l'enceinte est claire."""
    part_du_sombre = aire(encre) / (encre.width * encre.height)
    if part_du_sombre < 0.5:
        return False
    negatif = ImageOps.invert(encre)
    sombre = encre.crop(cadre(encre))
    clair = negatif.crop(cadre(negatif))
    if not est_ferme(clair):
        return False
    if est_ferme(sombre):  # de deux enceintes, celle du dehors est la marge
        return clair.width < sombre.width
    return part_du_sombre > PART_D_ENCRE_MAX


def est_ferme(murs: Image.Image) -> bool:
    return part_de_l_enceinte(murs) == 1


def compter_les_ouvertures(nombre: int) -> str:
    return {0: "aucune ouverture", 1: "une seule ouverture"}.get(nombre, f"{nombre} ouvertures")


def celle_du_haut_d_abord(porte: Ouverture) -> tuple[bool, int, int]:
    """Le départ est la porte du mur du haut, ou à défaut la plus à gauche."""
    x, y = porte[0]
    return y > 0, x, y
