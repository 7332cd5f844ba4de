"""La dernière étape du générateur : la souris à l'entrée, et le fromage à la sortie."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from labyrinthe_outils.verification.fautes import Echec
from labyrinthe_outils.verification.images.dessin import Dessin
from labyrinthe_outils.verification.images.silhouettes import encre_de, est_coupe, est_plutot

LARGEUR_AVEC_DU_FOND = 100  # sur une page plus étroite, un personnage peut cacher tout le fond
CASES_D_ECART_TOLEREES = 4  # entre un personnage et son ouverture


class Personnage(NamedTuple):
    nom: str
    fichier: str
    porte: str
    mur: str
    rang_du_mur: int  # parmi les lignes de la grille


SOURIS = Personnage("la souris", "souris.png", "l'entrée", "du haut", 0)
FROMAGE = Personnage("le fromage", "fromage.png", "la sortie", "du bas", -1)
PERSONNAGES = (SOURIS, FROMAGE)


def controler_le_decor(dossier: Path, dessin: Dessin) -> None:
    """Un pixel est laissé de côté le long de la grille : un agrandissement flou y bave."""
    placement = dessin.placement
    if placement.echelle < 2:
        raise Echec("pas_agrandi")
    bas_de_la_grille = placement.y + dessin.nb_lignes * placement.echelle
    controler_un_personnage(dossier, dessin, SOURIS, 0, placement.y - 1)
    controler_un_personnage(dossier, dessin, FROMAGE, bas_de_la_grille + 1, dessin.image.height)


def controler_un_personnage(
    dossier: Path, dessin: Dessin, personnage: Personnage, haut: int, bas: int
) -> None:
    """Cherche le personnage dans la bande de l'image qui va de « haut » à « bas »."""
    nom, fichier, porte = personnage.nom, personnage.fichier, personnage.porte
    largeur = dessin.image.width
    bande = dessin.image.crop((0, haut, largeur, max(haut, bas)))
    encre = encre_de(bande)
    cadre = encre.getbbox()
    if cadre is None:
        raise Echec("personnage_absent", personnage=nom, porte=porte)
    pixels_de_papier = encre.histogram()[0]
    if largeur >= LARGEUR_AVEC_DU_FOND and pixels_de_papier <= largeur:
        raise Echec("fond")
    autre = FROMAGE if personnage is SOURIS else SOURIS
    if est_plutot(bande, dossier / autre.fichier, dossier / fichier):
        raise Echec("intrus", intrus=autre.nom, porte=porte, fichier=fichier)
    gauche, _, droite, _ = cadre
    echelle = dessin.placement.echelle
    colonne = dessin.ouvertures(personnage.rang_du_mur)[0]
    milieu_de_l_ouverture = dessin.placement.x + (colonne + 0.5) * echelle
    ecart = max(gauche - milieu_de_l_ouverture, milieu_de_l_ouverture - droite)
    if ecart > max(droite - gauche, CASES_D_ECART_TOLEREES * echelle):
        raise Echec("personnage_loin", personnage=nom, porte=porte)
    if largeur >= LARGEUR_AVEC_DU_FOND and est_coupe(bande, dossier / fichier):
        raise Echec("personnage_coupe", fichier=fichier)
