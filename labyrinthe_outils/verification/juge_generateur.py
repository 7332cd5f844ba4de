"""Juge generer_labyrinthe() : lit dans l'image l'étape à laquelle l'élève est arrivé."""

from __future__ import annotations

import ast
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from labyrinthe_outils.commun.porte import Case, Grille
from labyrinthe_outils.execution.explications import situer
from labyrinthe_outils.verification.contraintes import appels, nom_appele
from labyrinthe_outils.verification.dessin import Dessin
from labyrinthe_outils.verification.examinateur import AU_DEUXIEME_APPEL, Examinateur
from labyrinthe_outils.verification.modele import ETAPES, Faute, Tirage
from labyrinthe_outils.verification.pixels import LIBRE, MUR, joindre, obtenir_une_image
from labyrinthe_outils.verification.silhouettes import encre_de, est_coupe, est_plutot

# Les rangs des deux murs à ouvrir, parmi les lignes de la grille.
HAUT = 0
BAS = -1

TAILLE_DU_TEST_DE_VARIETE = (8, 6)
GRAINES_DU_TEST_DE_VARIETE = range(1, 9)
ETAPES_AVANT_LA_VARIETE = 2  # il faut un vrai labyrinthe pour voir s'il change

LARGEUR_AVEC_DU_FOND = 100  # sur une page plus étroite, un personnage peut cacher tout le fond
CASES_D_ECART_TOLEREES = 4  # entre un personnage et son ouverture


class Personnage(NamedTuple):
    """La souris ou le fromage : son mur, et ce qu'on dit quand il n'est pas à sa place."""

    rang_du_mur: int
    si_absent: str
    si_loin: str
    fichier: str
    intrus: str  # le fichier de l'autre
    si_intrus: str


LA_SOURIS = Personnage(
    rang_du_mur=HAUT,
    si_absent="il n'y a pas de souris au-dessus du labyrinthe.",
    si_loin="la souris est loin de l'entrée.",
    fichier="souris.png",
    intrus="fromage.png",
    si_intrus="c'est le fromage qui est à l'entrée, à la place de la souris.",
)
LE_FROMAGE = Personnage(
    rang_du_mur=BAS,
    si_absent="il n'y a pas de fromage sous le labyrinthe.",
    si_loin="le fromage est loin de la sortie.",
    fichier="fromage.png",
    intrus="souris.png",
    si_intrus="c'est la souris qui est à la sortie, à la place du fromage.",
)


def juger(examinateur: Examinateur) -> None:
    tirage = examinateur.essai.tirage
    assert tirage
    try:
        dessin = faire_dessiner(examinateur, tirage)
    except Faute as faute:
        examinateur.noter("variete", str(faute))
        return
    etape_atteinte = passer_les_etapes(examinateur, dessin)
    if etape_atteinte < len(ETAPES):
        examinateur.observations.progres = etape_atteinte / len(ETAPES)
    taille = (tirage.largeur, tirage.hauteur)
    if etape_atteinte >= ETAPES_AVANT_LA_VARIETE and taille == TAILLE_DU_TEST_DE_VARIETE:
        examinateur.controler("variete", controler_la_variete, examinateur)
    joindre(examinateur, dessin.image)


def faire_dessiner(examinateur: Examinateur, tirage: Tirage) -> Dessin:
    largeur, hauteur, graine = tirage
    image = obtenir_une_image(examinateur, "generer_labyrinthe", (largeur, hauteur), graine)
    return Dessin(image, largeur, hauteur)


def passer_les_etapes(examinateur: Examinateur, dessin: Dessin) -> int:
    """S'arrête à la première étape manquée, et rend le nombre d'étapes réussies."""
    controles: tuple[Callable[[Dessin], None], ...] = (
        controler_la_grille,
        controler_l_arbre,
        controler_les_ouvertures,
        partial(controler_le_decor, examinateur.exercice.dossier),
    )
    reussies = 0
    for etape, controle in zip(ETAPES, controles):
        if not examinateur.controler(etape, controle, dessin):
            break
        reussies += 1
    return reussies


def soupconner_le_decor(dessin: Dessin, message: str) -> str:
    """Une marge au-dessus de la grille annonce des personnages, qui peuvent mordre sur elle."""
    if dessin.placement.y > 0:
        return f"{message}\nUn dessin le recouvre-t-il ?"
    return message


def controler_la_grille(dessin: Dessin) -> None:
    trouvee = dessin.reperer()
    if not trouvee or dessin.defauts:
        couche = Dessin(dessin.image, largeur=dessin.hauteur, hauteur=dessin.largeur)
        if couche.reperer() and not couche.defauts:
            raise Faute("la largeur et la hauteur sont échangées.\nPillow attend (x, y).")
    if not trouvee:
        raise Faute(
            f"on ne retrouve pas {dessin.largeur} x {dessin.hauteur} cellules blanches "
            "entre des murs noirs.\n"
            f"Il faut {dessin.nb_colonnes} x {dessin.nb_lignes} pixels, ou un multiple entier ; "
            f"votre image en a {dessin.image.width} x {dessin.image.height}."
        )
    controler_l_ossature(dessin)


def controler_l_ossature(dessin: Dessin) -> None:
    """Les murs du haut et du bas attendront l'étape des ouvertures."""
    for y in range(1, dessin.nb_lignes - 1):
        if y % 2 == 1:
            attendu = LIBRE
            role = "une cellule blanche"
        else:
            attendu = MUR
            role = "un angle de mur noir"
        for x in range(y % 2, dessin.nb_colonnes, 2):
            if dessin.lignes[y][x] != attendu:
                message = f"le point (x={x}, y={y}) de la grille devrait être {role}."
                raise Faute(soupconner_le_decor(dessin, message))


def premiere_case_isolee(lignes: list[str]) -> Case | None:
    """Une case libre qu'on ne peut pas atteindre depuis celle d'en haut à gauche."""
    _, atteintes = Grille([["D" + lignes[0][1:], *lignes[1:]]]).explorer()
    for rang, (symbole, atteinte) in enumerate(zip("".join(lignes), atteintes)):
        if symbole == " " and not atteinte:
            return divmod(rang, len(lignes[0]))
    return None


def controler_l_arbre(dessin: Dessin) -> None:
    """Des cellules toutes reliées n'ont pas de boucle s'il y a un passage de moins qu'elles."""
    interieur = [ligne[1:-1] for ligne in dessin.lignes[1:-1]]
    cellules = dessin.largeur * dessin.hauteur
    passages = b"".join(interieur).count(LIBRE) - cellules
    if not passages:
        raise Faute("aucun mur n'est encore abattu entre les cellules.")
    isolee = premiere_case_isolee([ligne.decode() for ligne in interieur])
    if isolee:
        y, x = isolee
        raise Faute(
            f"le point (x={x + 1}, y={y + 1}) de la grille n'est pas relié à tout le reste."
        )
    if passages >= cellules:
        raise Faute(
            f"le labyrinthe a une boucle : {passages} murs abattus au lieu de {cellules - 1}.\n"
            "Ne creusez que vers une cellule jamais visitée, et marquez aussi la première."
        )


def controler_les_ouvertures(dessin: Dessin) -> None:
    for rang, nom in ((HAUT, "du haut"), (BAS, "du bas")):
        trous = dessin.ouvertures(rang)
        if len(trous) != 1:
            message = f"il faut une ouverture dans le mur {nom} ; il en a {len(trous)}."
            raise Faute(soupconner_le_decor(dessin, message))
        if trous[0] % 2 == 0:
            raise Faute(f"l'ouverture {nom} est sur un angle de mur.\nChoisissez un x impair.")
    if any(ligne[-1] != MUR for ligne in dessin.lignes):
        raise Faute("le mur de droite est percé.")


def controler_le_decor(dossier: Path, dessin: Dessin) -> None:
    """Un pixel est laissé de côté le long de la grille : un agrandissement flou y bave."""
    placement = dessin.placement
    if placement.echelle < 2:
        raise Faute("le labyrinthe n'est pas encore agrandi.")
    bas_de_la_grille = placement.y + dessin.nb_lignes * placement.echelle
    controler_un_personnage(dossier, dessin, LA_SOURIS, 0, placement.y - 1)
    controler_un_personnage(dossier, dessin, LE_FROMAGE, bas_de_la_grille + 1, dessin.image.height)


def controler_un_personnage(
    dossier: Path, dessin: Dessin, personnage: Personnage, haut: int, bas: int
) -> None:
    """Cherche le personnage dans la bande de l'image qui va de « haut » à « bas »."""
    if haut >= bas:
        raise Faute(personnage.si_absent)
    largeur = dessin.image.width
    bande = dessin.image.crop((0, haut, largeur, bas))
    encre = encre_de(bande)
    cadre = encre.getbbox()
    if cadre is None:
        raise Faute(personnage.si_absent)
    pixels_de_papier = encre.histogram()[0]
    if largeur >= LARGEUR_AVEC_DU_FOND and pixels_de_papier <= largeur:
        raise Faute("le fond de la page n'est pas blanc.")
    if est_plutot(bande, dossier / personnage.intrus, dossier / personnage.fichier):
        raise Faute(f"{personnage.si_intrus}\nCollez-y {personnage.fichier}.")

    gauche, _, droite, _ = cadre
    echelle = dessin.placement.echelle
    colonne = dessin.ouvertures(personnage.rang_du_mur)[0]
    milieu_de_l_ouverture = dessin.placement.x + (colonne + 0.5) * echelle
    ecart = max(gauche - milieu_de_l_ouverture, milieu_de_l_ouverture - droite)
    if ecart > max(droite - gauche, CASES_D_ECART_TOLEREES * echelle):
        raise Faute(f"{personnage.si_loin}\nPensez à multiplier sa position par l'échelle.")
    if largeur >= LARGEUR_AVEC_DU_FOND and est_coupe(bande, dossier / personnage.fichier):
        raise Faute(
            f"le bord de la page coupe {personnage.fichier}.\n"
            "Prévoyez des marges, ou décalez un peu ce dessin."
        )


def dessins_a_comparer(examinateur: Examinateur) -> list[Dessin]:
    """Un dessin par graine, sauf ceux qui échouent ou dont on ne retrouve pas la grille."""
    largeur, hauteur = TAILLE_DU_TEST_DE_VARIETE
    dessins = []
    for graine in GRAINES_DU_TEST_DE_VARIETE:
        try:
            dessin = faire_dessiner(examinateur, Tirage(largeur, hauteur, graine))
        except Faute:
            continue
        if dessin.reperer():
            dessins.append(dessin)
    return dessins


def faute_de_monotonie(source: str) -> str:
    constat = "le labyrinthe est le même à chaque appel"
    for appel in appels(ast.parse(source)):
        if nom_appele(appel) in ("seed", "Random") and appel.args:
            cause = f"la graine donnée à {nom_appele(appel)}() fixe tous les tirages"
            return situer(appel.lineno, f"{constat} : {cause}.\nÔtez cette graine.")
    return f"{constat}.\nTirez les voisines au hasard, avec le module random."


def controler_le_deuxieme_appel(examinateur: Examinateur) -> None:
    taille = TAILLE_DU_TEST_DE_VARIETE
    try:
        image = obtenir_une_image(examinateur, "generer_labyrinthe", taille, rappel=lambda: taille)
        dessin = Dessin(image, *taille)
        controler_la_grille(dessin)
        controler_l_arbre(dessin)
    except Faute as faute:
        raise Faute(AU_DEUXIEME_APPEL.format(faute)) from None


def controler_la_variete(examinateur: Examinateur) -> None:
    dessins = dessins_a_comparer(examinateur)
    interieurs = {b"".join(dessin.lignes[1:-1]) for dessin in dessins}
    if len(interieurs) < 2:
        raise Faute(faute_de_monotonie(examinateur.programme.source))
    controler_le_deuxieme_appel(examinateur)
    for rang, nom in ((HAUT, "l'entrée"), (BAS, "la sortie")):
        murs = {dessin.lignes[rang] for dessin in dessins}
        if dessins[0].ouvertures(rang) and len(murs) < 2:
            raise Faute(f"{nom} est toujours au même endroit.\nTirez sa place au hasard.")
