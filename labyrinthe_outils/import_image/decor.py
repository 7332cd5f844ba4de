"""Ôte les marques de couleur posées dans un labyrinthe ouvert : ce ne sont pas des murs."""

from __future__ import annotations

from PIL import Image

from labyrinthe_outils.import_image.gabarit import JEU_D_UNE_CASE, mesurer
from labyrinthe_outils.import_image.marques import Marque, sans_les_miettes
from labyrinthe_outils.import_image.masques import VIDE, aire
from labyrinthe_outils.rendu.toiles.memoire import Zone

ALLONGEMENT_MAX = 2  # au-delà, une tache est un trait
PART_PLEINE_MIN = 0.3  # du rectangle qui la contient ; en deçà, elle est faite de traits
PART_D_UN_BOUCHON = 0.75  # de la largeur du couloir


def effacer_le_decor(murs: Image.Image, taches: list[Marque]) -> list[Marque]:
    """Renvoie les marques effacées. Un bouchon est un obstacle, sauf dans une paire de marques."""
    marques = [tache for tache in taches if est_ramassee(tache)]
    if not marques:
        return []
    couloir = couloir_sans(marques, murs)
    if len(sans_les_miettes(taches)) != 2:
        marques = [marque for marque in marques if not est_un_bouchon(marque, couloir)]
    effacees = []
    for marque in marques:
        zone = place_a_l_ecart(marque, murs) or place_contre_un_mur(marque, murs, couloir)
        if zone and max(zone.largeur, zone.hauteur) <= couloir + JEU_D_UNE_CASE:
            murs.paste(VIDE, zone)
            effacees.append(marque)
    return effacees


def est_ramassee(tache: Marque) -> bool:
    petit, grand = sorted(tache.pixels.size)
    pleine = aire(tache.pixels) >= PART_PLEINE_MIN * petit * grand
    return pleine and grand <= ALLONGEMENT_MAX * petit


def couloir_sans(marques: list[Marque], murs: Image.Image) -> int:
    """Les marques font paraître les couloirs plus étroits. Les très grandes sont des murs."""
    degages = murs.copy()
    for marque in marques:
        if 2 * max(marque.pixels.size) < min(murs.size):
            degages.paste(VIDE, marque.zone.elargie(1, 1))
    return mesurer(degages).couloir


def est_un_bouchon(marque: Marque, couloir: int) -> bool:
    return min(marque.pixels.size) >= PART_D_UN_BOUCHON * couloir


def place_a_l_ecart(marque: Marque, murs: Image.Image) -> Zone | None:
    """La zone qu'elle occupe avec son contour, si elle ne touche aucun mur."""
    for marge in range(marque.contour_max + 1):
        zone = marque.zone.elargie(marge, marge)
        if not any(parts_bordees(zone, murs)):
            return zone
    return None


def place_contre_un_mur(marque: Marque, murs: Image.Image, couloir: int) -> Zone | None:
    """La zone qu'elle occupe avec son bord flou ; None si elle peut cacher un mur.

    Un mur qui longe cette zone en borde tout un côté ; un mur qui y entre, une partie seulement.
    """
    zone = marque.zone
    for _ in range(JEU_D_UNE_CASE + 1):
        gauche, haut, droite, bas = parts = parts_bordees(zone, murs)
        if all(part in (0, 1) for part in parts):
            entre_deux_murs = (gauche and droite) or (haut and bas)
            return None if entre_deux_murs and not est_un_bouchon(marque, couloir) else zone
        zone = Zone(
            zone.gauche - int(0 < gauche < 1),
            zone.haut - int(0 < haut < 1),
            zone.droite + int(0 < droite < 1),
            zone.bas + int(0 < bas < 1),
        )
    return None


def parts_bordees(zone: Zone, murs: Image.Image) -> list[float]:
    """La part de chaque côté que l'encre borde au-dehors : à gauche, en haut, à droite, en bas."""
    gauche, haut, droite, bas = zone
    cotes = (
        Zone(gauche - 1, haut, gauche, bas),
        Zone(gauche, haut - 1, droite, haut),
        Zone(droite, haut, droite + 1, bas),
        Zone(gauche, bas, droite, bas + 1),
    )
    return [aire(murs.crop(cote)) / (cote.largeur * cote.hauteur) for cote in cotes]
