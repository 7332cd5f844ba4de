"""Épaissit les murs jusqu'à ne laisser que l'axe des couloirs, et cherche un chemin sur cet axe."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from labyrinthe_outils.commun.porte import Case, Grille
from labyrinthe_outils.import_image.enceinte import Ouverture
from labyrinthe_outils.import_image.lignes import en_lignes, inonder, placer, sans_repetition
from labyrinthe_outils.import_image.masques import Pixel, epaissir
from labyrinthe_outils.import_image.releve import Releve

RAYON_D_UN_DEFAUT = 2  # en pixels : de quoi boucher une fente entre deux murs
COULOIR_ETROIT = 2  # en pixels : on le parcourt aussi vite qu'on l'inonde


class Exploration(NamedTuple):
    rayon: int  # de combien de pixels les murs ont été épaissis
    grille: Grille  # une case par pixel
    chemin: list[Case]
    visitees: bytes  # un octet par case, les lignes bout à bout : PLEIN si elle a été visitée


def explorer(releve: Releve) -> Exploration | None:
    """Cherche avec les murs les plus épais qui laissent un passage."""
    rayons = rayons_a_essayer(releve)
    if rayons == [0] and releve.gabarit.couloir <= COULOIR_ETROIT:
        return chercher(0, en_texte(releve, 0))
    lignes: list[str] = []
    bouche, ouvert = -1, len(rayons)  # par dichotomie, entre ceux qui bouchent et les autres
    rang = 0  # le plus grand convient presque toujours
    while bouche < rang < ouvert:
        essai = en_texte(releve, rayons[rang])
        if communiquent(essai):
            ouvert, lignes = rang, essai
        else:
            bouche = rang
        rang = (bouche + ouvert) // 2 if lignes else len(rayons) - 1
    return chercher(rayons[ouvert], lignes) if lignes else None


def rayons_a_essayer(releve: Releve) -> list[int]:
    """Du plus grand au plus petit ; plus bas, on passerait par les défauts de l'image."""
    rayons = [(releve.passage - 1) // 2]
    minimum = rayons[0] // 4
    if releve.marques:  # sans porte, rien ne dit la largeur du plus étroit passage
        minimum = min(minimum, RAYON_D_UN_DEFAUT)
    while rayons[-1] > minimum:
        rayons.append(max(minimum, rayons[-1] - 1 - rayons[-1] // 8))
    return rayons


def chercher(rayon: int, lignes: Sequence[str]) -> Exploration | None:
    if not lignes:
        return None
    grille = Grille([lignes])  # sans la limite de taille d'un Labyrinthe
    chemin, visitees = grille.explorer()
    return Exploration(rayon, grille, chemin, visitees) if chemin else None


def en_texte(releve: Releve, rayon: int) -> list[str]:
    """Une case par pixel, avec D et A ; aucune ligne si l'un des deux n'a plus de place."""
    lignes = en_lignes(epaissir(releve.murs, rayon))
    for rang, symbole in enumerate("DA"):
        if releve.portes:
            place = au_milieu(releve.portes[rang], lignes)
        else:
            place = au_plus_pres(releve.marques[rang].centre, rayon, lignes)
        if place is None:
            return []
        placer(symbole, place, lignes)
    return lignes


def au_milieu(porte: Ouverture, lignes: Sequence[str]) -> Pixel | None:
    libres = [(x, y) for x, y in porte if lignes[y][x] == " "]
    return libres[len(libres) // 2] if libres else None


def au_plus_pres(centre: Pixel, rayon: int, lignes: Sequence[str]) -> Pixel | None:
    """Un pixel libre n'a aucun mur à moins d'un rayon : il est donc du même côté que le centre."""
    x, y = centre
    libres = []
    for rang in range(max(0, y - rayon), min(len(lignes), y + rayon + 1)):
        a_gauche = lignes[rang].rfind(" ", max(0, x - rayon), x + 1)
        a_droite = lignes[rang].find(" ", x, x + rayon + 1)
        libres += [(colonne, rang) for colonne in (a_gauche, a_droite) if colonne >= 0]
    return min(libres, key=lambda pixel: abs(pixel[0] - x) + abs(pixel[1] - y), default=None)


def communiquent(lignes: Sequence[str]) -> bool:
    """Vrai si D mène à A. C'est bien plus vite su que le chemin lui-même."""
    distinctes = sans_repetition(lignes)
    departs = [(ligne.index("D"), y) for y, ligne in enumerate(distinctes) if "D" in ligne]
    return bool(departs) and b"A" not in inonder(distinctes, departs)
