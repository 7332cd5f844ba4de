"""Relit le texte que « generer » et « resoudre » joignent à leurs PNG."""

from __future__ import annotations

import math

from PIL import Image, ImageChops

from labyrinthe import ErreurLabyrinthe, Labyrinthe
from labyrinthe_outils.commun import png_a_texte as png
from labyrinthe_outils.import_image import TexteJoint
from labyrinthe_outils.import_image.masques import PLEIN, VIDE, epaissir, est_vide, plein_si

BORD_D_UN_MUR = 2  # en pixels : le quadrillage ou un symbole peut le couvrir


def texte_joint(image: Image.Image) -> TexteJoint | None:
    """None si l'image n'en a pas, ou si ses murs ont été retouchés depuis."""
    try:
        laby = Labyrinthe(image.info[png.CLE_DU_TEXTE])
    except (KeyError, ErreurLabyrinthe):
        return None
    personnages = image.info.get(png.CLE_DU_DESSIN) != png.RESOLU_SANS_PERSONNAGES
    cases = cases_murees(laby, personnages)
    cote = png.cote_d_une_case(laby, avec_texte=True)
    largeur, hauteur = cote * cases.width, cote * cases.height
    gauche, haut = (image.width - largeur) // 2, (image.height - hauteur) // 2
    if min(gauche, haut) < 0:
        return None
    dessin = image.convert("L").crop((gauche, haut, gauche + largeur, haut + hauteur))
    noirs = plein_si(dessin, lambda niveau: niveau == 0)
    murs = cases.resize(noirs.size, Image.Resampling.NEAREST)
    ajoutes = ImageChops.subtract(noirs, murs)
    effaces = ImageChops.subtract(murs, epaissir(noirs, BORD_D_UN_MUR))
    return TexteJoint(laby, personnages) if est_vide(ajoutes) and est_vide(effaces) else None


def cases_murees(laby: Labyrinthe, personnages: bool) -> Image.Image:
    """Un pixel par case. Une case sépare deux étages, et trois cases deux rangées d'étages."""
    nb_etages = laby.etage((laby.nb_lignes - 1, 0)) + 1
    largeur, hauteur = laby.nb_colonnes, laby.nb_lignes // nb_etages
    lignes = [ligne for ligne in laby.texte().splitlines() if not ligne.startswith("=")]
    pixels = bytes(PLEIN if symbole == "*" else VIDE for symbole in "".join(lignes))
    cases = Image.frombytes("L", (largeur, laby.nb_lignes), pixels)
    if personnages:  # une ouverture au-dessus de D, une autre au-dessous de A
        for (ligne, colonne), pas in ((laby.depart, -1), (laby.arrivees[0], 1)):
            cases.paste(VIDE, (colonne, ligne + pas, colonne + 1, ligne + pas + 1))

    par_rangee = max(1, min(nb_etages, round(math.sqrt(laby.nb_lignes / largeur))))
    nb_rangees = math.ceil(nb_etages / par_rangee)
    murs = Image.new("L", (par_rangee * (largeur + 1) - 1, nb_rangees * (hauteur + 3) - 3))
    for etage in range(nb_etages):
        rangee, rang = divmod(etage, par_rangee)
        plan = cases.crop((0, etage * hauteur, largeur, (etage + 1) * hauteur))
        murs.paste(plan, (rang * (largeur + 1), rangee * (hauteur + 3)))
    return murs
