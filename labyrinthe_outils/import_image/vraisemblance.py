"""Écarte ce qui n'est manifestement pas un labyrinthe : photo, texte, logo, bruit."""

from __future__ import annotations

import re
from collections.abc import Sequence

from PIL import Image, ImageChops, ImageOps

from labyrinthe_outils.import_image.gabarit import Gabarit, mesurer
from labyrinthe_outils.import_image.masques import (
    PLEIN,
    aire,
    decaler,
    est_vide,
    ou_tient,
    taches,
    transposer,
)
from labyrinthe_outils.import_image.murs import (
    COTE_MIN,
    FLOU_D_UN_MUR,
    TROUS_MAX,
    ouvertures,
    seuil,
)
from labyrinthe_outils.import_image.quadrillage import lectures_fideles
from labyrinthe_outils.rendu.toiles.memoire import Zone

ENCEINTE_MIN = 0.45  # la part du pourtour que couvre le mur
ENCEINTE_FLOUE = 0.7  # le flou en ronge les coins
ENCEINTE_FRANCHE = 0.8
CONTRASTE_D_UN_DESSIN = 0.85  # 1 s'il n'y a que deux tons ; 0,75 pour un dégradé régulier
CONTRASTE_D_UN_DESSIN_NET = 0.96
CONTRASTE_D_UN_DESSIN_FLOU = 0.7
BORDS_DROITS_MIN = 0.9
PART_D_UNE_BARRE = 0.9  # du rectangle qui la contient
DEBORD_MAX = 0.25  # la part du pourtour où l'encre continue au-dehors
MURS_D_UN_DEDALE = 3  # par ligne
REGULARITE_D_UN_DEDALE = 0.65
VIDE_MAX_D_UN_DEDALE = 0.15


def objection(
    clarte: Image.Image, encre: Image.Image, boite: Zone, murs: Image.Image
) -> str | None:
    """Pourquoi les murs de cette boîte ne sont pas un labyrinthe ; None s'ils peuvent l'être."""
    if clarte.getcolors(1):
        return "l'image est unie, sans aucun mur et sans aucune ouverture"
    nettete = contraste(clarte.crop(boite).histogram())
    if nettete < CONTRASTE_D_UN_DESSIN_FLOU:
        return "ses tons sont fondus, comme sur une photo"
    enceinte = part_de_l_enceinte(murs)
    if enceinte < ENCEINTE_MIN:
        return "on n'y trouve pas de mur d'enceinte rectangulaire"
    nb_trous = len(ouvertures(murs))
    if nb_trous > TROUS_MAX or (nb_trous > 2 and enceinte < ENCEINTE_FRANCHE):
        return "son pourtour est percé de toutes parts"
    if murs.getcolors(1):
        return "on n'y trouve aucun couloir"
    gabarit = mesurer(murs)
    isole = est_isole(encre, boite, FLOU_D_UN_MUR)
    dessin = isole and nettete >= CONTRASTE_D_UN_DESSIN
    if dessin and est_trace_a_la_regle(murs, gabarit):
        return None
    if nb_trous == 2:  # entre deux portes, les murs peuvent être flous, obliques ou ronds
        if nettete < CONTRASTE_D_UN_DESSIN_NET and enceinte >= ENCEINTE_FLOUE:
            if isole or est_isole(encre, boite, 2 * FLOU_D_UN_MUR + gabarit.mur):
                return None
        if isole and enceinte >= ENCEINTE_FRANCHE and gabarit.mur <= gabarit.couloir / 2:
            return None
    regulier = gabarit.regularite >= REGULARITE_D_UN_DEDALE
    if (regulier or (dessin and enceinte >= ENCEINTE_FRANCHE)) and est_un_dedale(murs, gabarit):
        return None
    if isole and any(lectures_fideles(murs)):
        return None
    return "ses formes ne sont pas des murs et des couloirs"


def est_isole(encre: Image.Image, boite: Zone, distance: int) -> bool:
    return part_de_l_enceinte(encre.crop(boite.elargie(distance, distance))) <= DEBORD_MAX


def objection_aux_couleurs(murs: Image.Image, couleurs: Image.Image) -> str | None:
    """Deux barres d'un graphique ne sont pas les murs d'un couloir."""
    if 2 * aire(ImageChops.darker(murs, couleurs)) > aire(murs):
        barres = [tache for tache in taches(murs) if est_pleine(murs, tache)]
        if len(barres) >= 2 and sum(aire(murs.crop(barre)) for barre in barres) == aire(murs):
            return "ce ne sont que des barres de couleur"
    return None


def est_pleine(murs: Image.Image, tache: Zone) -> bool:
    return aire(murs.crop(tache)) >= PART_D_UNE_BARRE * tache.largeur * tache.hauteur


def objection_sans_portes(murs: Image.Image, gabarit: Gabarit) -> str | None:
    """Un graphique ou un plateau de jeu ont eux aussi un cadre et des taches de couleur."""
    retrait = min(gabarit.mur + gabarit.couloir // 4, (min(murs.size) - 1) // 2)
    dedans = taches(ImageOps.crop(murs, retrait))
    if all(max(tache.largeur, tache.hauteur) < gabarit.couloir / 2 for tache in dedans):
        return "son cadre ne contient aucun mur"
    if est_un_quadrillage(murs):
        return "c'est un quadrillage, dont toutes les cases sont fermées"
    return None


def est_un_quadrillage(murs: Image.Image) -> bool:
    """Vrai s'il y a plusieurs cases dans chaque sens, et qu'aucun couloir n'en relie deux."""
    gabarit = mesurer(murs)
    if gabarit.murs_par_ligne < MURS_D_UN_DEDALE:
        return False
    dedans = ImageOps.invert(ImageOps.crop(murs, min(gabarit.mur, (min(murs.size) - 1) // 2)))
    return all(
        est_vide(ou_tient(sens, 2 * gabarit.couloir, gabarit.couloir // 2 + 1))
        for sens in (dedans, transposer(dedans))
    )


def est_un_dedale(murs: Image.Image, gabarit: Gabarit) -> bool:
    """Vrai s'il y a des murs partout : ils peuvent alors être courbes ou flous."""
    if gabarit.murs_par_ligne < MURS_D_UN_DEDALE:
        return False
    cote = min(murs.size) // 3 + 1
    grands_vides = ou_tient(ImageOps.invert(murs), cote, cote)
    return aire(grands_vides) <= VIDE_MAX_D_UN_DEDALE * murs.width * murs.height


def part_de_l_enceinte(murs: Image.Image) -> float:
    largeur, hauteur = murs.size
    if min(largeur, hauteur) < COTE_MIN:
        return 0
    cotes = [(0, y, largeur, y + 1) for y in (0, hauteur - 1)]
    cotes += [(x, 1, x + 1, hauteur - 1) for x in (0, largeur - 1)]
    pourtour = 2 * (largeur + hauteur) - 4
    return sum(aire(murs.crop(cote)) for cote in cotes) / pourtour


def est_trace_a_la_regle(murs: Image.Image, gabarit: Gabarit) -> bool:
    """Vrai si les bords des murs restent horizontaux ou verticaux sur une fraction de case."""
    d_un_mur_a_l_autre = min(murs.size) / max(1, gabarit.murs_par_ligne)
    longueur = int(max(gabarit.couloir / 3, d_un_mur_a_l_autre / 6))
    if longueur <= 1:
        return True
    bord_droit = re.compile(bytes([PLEIN]) * longueur + b"+")
    tous = 0
    droits = 0
    for masque in (murs, transposer(murs)):
        changements = ImageChops.difference(masque, decaler(masque, 0, 1))
        bords = changements.crop((0, 0, masque.width, masque.height - 1))
        tous += aire(bords)
        droits += sum(map(len, bord_droit.findall(bords.tobytes())))
    return droits >= BORDS_DROITS_MIN * tous


def contraste(histogramme: Sequence[int]) -> float:
    """La part de la variance des gris qu'explique le partage entre l'encre et le papier."""
    limite = seuil(histogramme) + 1
    restante = dispersion(histogramme[:limite]) + dispersion(histogramme[limite:])
    return 1 - restante / (dispersion(histogramme) or 1)


def dispersion(histogramme: Sequence[int]) -> float:
    """La somme des carrés des écarts à la moyenne."""
    somme = sum(niveau * nombre for niveau, nombre in enumerate(histogramme))
    moyenne = somme / (sum(histogramme) or 1)
    return sum(nombre * (niveau - moyenne) ** 2 for niveau, nombre in enumerate(histogramme))
