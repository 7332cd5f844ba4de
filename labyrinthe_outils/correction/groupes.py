"""Un dossier est celui d'un élève, sauf dans les rangements que le guide dit être des groupes.

Un dossier d'élève où plusieurs noms restent possibles sera à examiner : voir choix.py.
"""

from __future__ import annotations

import re

from labyrinthe_outils.correction import capytale, moodle
from labyrinthe_outils.correction.noms_d_exercices import NomsDExercices
from labyrinthe_outils.correction.pieces import Piece
from labyrinthe_outils.correction.sources import noms_importes

MOT_DES_GROUPES = "groupe"  # au début du nom d'un dossier, il lève le doute
LETTRES_D_UN_NOM_MIN = 3
PLUSIEURS_MOTS = re.compile(r"[^\W\d_]+([ _'’-][^\W\d_]+)+")


def groupes_de(classe: Piece, exercices: NomsDExercices) -> list[Piece]:
    travaux = [piece for piece in classe.contenu if piece.programmes()]
    que_des_groupes = sont_tous_des_groupes(travaux, exercices)
    return [
        piece
        for piece in classe.contenu
        if est_un_groupe(piece, exercices) or (que_des_groupes and piece in travaux)
    ]


def est_un_groupe(dossier: Piece, exercices: NomsDExercices) -> bool:
    if contient_un_export(dossier):
        return True
    nom = exercices.sans_l_exercice(dossier.radical)
    if not nom or nom.lower().startswith(MOT_DES_GROUPES):
        return bool(noms_des_travaux(dossier, exercices))
    return not est_un_nom_complet(nom) and reunit_des_noms_complets(dossier, exercices)


def doute_sur_le_nom(dossier: Piece, classe: Piece, exercices: NomsDExercices) -> str:
    """« 2nde B/nom.py » est un élève, mais lequel des deux noms est le sien ?"""
    nom = exercices.sans_l_exercice(dossier.radical)
    dedans = noms_des_travaux(dossier, exercices)
    if len(dedans) != 1 or est_un_nom_complet(nom):
        return ""
    (autre_nom,) = dedans
    if nom.casefold() in autre_nom.casefold():
        return ""
    voisins = [piece for piece in classe.contenu if piece is not dossier and piece.programmes()]
    parmi_des_groupes = sont_tous_des_groupes(voisins, exercices) or any(
        est_un_groupe(voisin, exercices) for voisin in voisins
    )
    if not parmi_des_groupes and not est_un_nom_complet(autre_nom):
        return ""
    return (
        f"ce dossier est peut-être un groupe, dont le seul élève serait « {autre_nom} ».\n"
        f"Si c'est le cas, faites commencer son nom par « {MOT_DES_GROUPES} ». "
        "Sinon, notez cette copie en relisant."
    )


def reunit_des_noms_complets(dossier: Piece, exercices: NomsDExercices) -> bool:
    pieces = [piece for piece in dossier.contenu if not piece.ignoree]
    if len(pieces) == 1:
        return reunit_des_noms_complets(pieces[0], exercices)
    noms = {piece: exercices.sans_l_exercice(piece.radical) for piece in pieces}
    signees = [piece for piece in pieces if est_un_nom_complet(noms[piece])]
    return len({noms[piece] for piece in signees}) > 1 and any(map(Piece.programmes, signees))


def sont_tous_des_groupes(dossiers: list[Piece], exercices: NomsDExercices) -> bool:
    """Chacun réunit plusieurs travaux, dont les noms changent d'un dossier à l'autre."""
    nommes = [d for d in dossiers if peut_nommer_quelqu_un(exercices.sans_l_exercice(d.radical))]
    if len(dossiers) > 1 and not all(reunit_des_noms_complets(d, exercices) for d in nommes):
        return False  # ce sont peut-être des élèves, et leurs brouillons
    listes = [noms_des_travaux(dossier, exercices) for dossier in dossiers]
    noms = [nom for liste in listes for nom in liste]
    return all(len(liste) > 1 for liste in listes) and len(set(noms)) > len(noms) / 2


def contient_un_export(dossier: Piece) -> bool:
    return bool(capytale.inscrits(dossier)) or any(
        moodle.NOM_DE_RENDU.fullmatch(piece.nom) or contient_un_export(piece)
        for piece in dossier.contenu
    )


def est_un_nom_complet(nom: str) -> bool:
    """Comme « Prénom Nom » : des lettres seulement, et deux mots à majuscule."""
    mots = nom.replace("_", " ").split()
    return bool(PLUSIEURS_MOTS.fullmatch(nom)) and sum(mot[0].isupper() for mot in mots) > 1


def peut_nommer_quelqu_un(nom: str) -> bool:
    """« Prénom Nom » ou « dupont », mais ni « 1G2 » ni « TA »."""
    return est_un_nom_complet(nom) or (nom.isalpha() and len(nom) >= LETTRES_D_UN_NOM_MIN)


def noms_des_travaux(dossier: Piece, exercices: NomsDExercices) -> set[str]:
    """Les noms de ses élèves, si c'est un groupe. Un module qu'on importe n'en est pas un."""
    modules = noms_importes(dossier.programmes())
    travaux = [p for p in dossier.contenu if p.programmes() and p.radical not in modules]
    noms = set()
    for piece in travaux:
        nom = exercices.sans_l_exercice(piece.radical)
        dedans = noms_des_travaux(piece, exercices) if not nom or travaux == [piece] else set()
        noms |= dedans if not nom or len(dedans) > 1 else {nom}
    return noms
