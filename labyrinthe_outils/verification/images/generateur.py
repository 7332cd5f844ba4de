"""Juge generer_labyrinthe() : lit dans l'image l'étape à laquelle l'élève est arrivée."""

from __future__ import annotations

from contextlib import suppress

from labyrinthe_outils.commun.porte import Case, Grille
from labyrinthe_outils.execution.conditions import Conditions
from labyrinthe_outils.execution.programme import Appel, Resultat
from labyrinthe_outils.exercice.modele import Exercice
from labyrinthe_outils.verification.essai_en_cours import CONTRE_EXEMPLE, Controle
from labyrinthe_outils.verification.essais import DELAI_MAX, Essai, Tirage
from labyrinthe_outils.verification.fautes import Echec
from labyrinthe_outils.verification.images.decor import PERSONNAGES, controler_le_decor
from labyrinthe_outils.verification.images.dessin import Dessin
from labyrinthe_outils.verification.images.pixels import (
    LIBRE,
    MUR,
    EssaiEnImages,
    en_base_64,
    point,
)

TIRAGES_FOURNIS = (Tirage(40, 20, graine=0), Tirage(75, 50, graine=0))
TAILLE_DU_TEST_DE_VARIETE = (8, 6)
GRAINES_DU_TEST_DE_VARIETE = range(1, 9)


class Generateur(EssaiEnImages):
    fonction = "generer_labyrinthe"
    dessin: Dessin | None = None

    @classmethod
    def essais_fournis(cls, exercice: Exercice) -> list[Essai]:
        return [cls.essai_de(tirage)._replace(secondes=DELAI_MAX) for tirage in TIRAGES_FOURNIS]

    @classmethod
    def essai_de(cls, tirage: Tirage) -> Essai:
        return Essai("etape_1", f"{tirage.largeur} x {tirage.hauteur} cellules", tirage=tirage)

    @property
    def tirage(self) -> Tirage:
        assert self.essai.tirage
        return self.essai.tirage

    def controles_du_genre(self) -> list[Controle]:
        """Il faut un vrai labyrinthe pour voir s'il change, et s'il en reste un au second appel."""
        a_comparer = self.tirage[:2] == TAILLE_DU_TEST_DE_VARIETE
        return [
            Controle("etape_2", self.arbre, [self.reponse]),
            Controle("etape_3", self.ouvertures, [self.arbre]),
            Controle("etape_4", self.decor, [self.ouvertures]),
            Controle("variete", self.variete, [self.arbre], a_comparer),
            Controle("variete", self.second_appel, [self.arbre], bool(self.essai.precedent)),
        ]

    def controles(self) -> list[Controle]:
        grille_seule = (self.essai.serie, self.second_appel)
        return [controle for controle in super().controles() if controle[:2] != grille_seule]

    def conditions(self) -> Conditions:
        return super().conditions()._replace(graine=self.tirage.graine)

    def appel(self, essai: Essai) -> Appel:
        assert essai.tirage
        largeur, hauteur, _ = essai.tirage
        return Appel(lambda definitions: definitions[self.fonction](largeur, hauteur))

    def grille_de(self, resultat: Resultat) -> Dessin:
        self.dessin = Dessin(self.image_de(resultat), self.tirage.largeur, self.tirage.hauteur)
        controler_la_grille(self.dessin)
        return self.dessin

    def reponse(self) -> None:
        self.grille = self.grille_de(self.resultat)

    def controler(self, resultat: Resultat) -> None:
        controler_l_arbre(self.grille_de(resultat))

    def arbre(self) -> None:
        controler_l_arbre(self.grille)

    def ouvertures(self) -> None:
        for personnage in PERSONNAGES:
            trous = self.grille.ouvertures(personnage.rang_du_mur)
            if len(trous) != 1:
                echec = Echec("ouvertures", mur=personnage.mur, obtenu=len(trous))
                raise soupconner_le_decor(self.grille, echec)
            if trous[0] % 2 == 0:
                raise Echec("ouverture_a_l_angle", mur=personnage.mur)
        if any(ligne[-1] != MUR for ligne in self.grille.lignes):
            raise Echec("mur_perce")

    def decor(self) -> None:
        controler_le_decor(self.exercice.dossier, self.grille)

    def variete(self) -> None:
        dessins = []
        for graine in GRAINES_DU_TEST_DE_VARIETE:
            with suppress(Echec):
                dessins.append(self.grille_de(self.executer([self.essai], graine=graine)))
        self.dessin = self.grille
        if len({b"".join(dessin.lignes[1:-1]) for dessin in dessins}) < 2:
            raise Echec("monotone")
        for personnage in PERSONNAGES:
            murs = {dessin.lignes[personnage.rang_du_mur] for dessin in dessins}
            if dessins[0].ouvertures(personnage.rang_du_mur) and len(murs) < 2:
                raise Echec("porte_fixe", porte=personnage.porte)

    def ajouter_au_rejeu(self, essai: Essai, nom: str) -> None:
        assert essai.tirage
        if self.dessin and nom == CONTRE_EXEMPLE:
            self.illustration.fichiers[f"{nom}.png"] = en_base_64(self.dessin.image)
        appel = f"{self.fonction}({essai.tirage.largeur}, {essai.tirage.hauteur})"
        self.illustration.rejeu += ["import random", f"random.seed({self.tirage.graine})", appel]


def soupconner_le_decor(dessin: Dessin, echec: Echec) -> Echec:
    """Une marge au-dessus de la grille annonce des personnages, qui peuvent mordre sur elle."""
    return Echec("sous_un_dessin", cause=echec.faute) if dessin.placement.y > 0 else echec


def controler_la_grille(dessin: Dessin) -> None:
    trouvee = dessin.reperer()
    if not trouvee or dessin.defauts:
        couche = Dessin(dessin.image, largeur=dessin.hauteur, hauteur=dessin.largeur)
        if couche.reperer() and not couche.defauts:
            raise Echec("dimensions_echangees")
    if not trouvee:
        largeur, hauteur = dessin.image.size
        echelle = largeur // dessin.nb_colonnes
        a_la_taille = (largeur, hauteur) == (
            echelle * dessin.nb_colonnes,
            echelle * dessin.nb_lignes,
        )
        raise Echec(
            "sans_cellules" if a_la_taille else "mauvaise_taille",
            cellules=f"{dessin.largeur} x {dessin.hauteur}",
            attendu=f"{dessin.nb_colonnes} x {dessin.nb_lignes}",
            obtenu=f"{largeur} x {hauteur}",
        )
    for y in range(1, dessin.nb_lignes - 1):  # le haut et le bas attendront les ouvertures
        attendu, code = (LIBRE, "cellule_noire") if y % 2 else (MUR, "angle_blanc")
        for x in range(y % 2, dessin.nb_colonnes, 2):
            if dessin.lignes[y][x] != attendu:
                raise soupconner_le_decor(dessin, Echec(code, point=point(x, y)))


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
        raise Echec("aucun_passage")
    isolee = premiere_case_isolee([ligne.decode() for ligne in interieur])
    if isolee:
        y, x = isolee
        raise Echec("point_isole", point=point(x + 1, y + 1))
    if passages >= cellules:
        raise Echec("boucle", obtenu=passages, attendu=cellules - 1)
