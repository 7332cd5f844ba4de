"""L'en-tête : le nom du labyrinthe, la ligne d'état, les compteurs ; et le bandeau"""

from __future__ import annotations

import re

from source.dessin.charte import Charte
from source.dessin.toile import Style, Toile
from source.parcours.journal import Journal
from source.rejeu.course import JournalDeCourse
from source.rejeu.etat import Etat

HAUTEUR_DE_L_ENTETE = 56  # en unités
LONGUEUR_D_UN_MESSAGE = 400


def ecrire_compteurs(etat: Etat) -> str:
    if isinstance(etat.journal, JournalDeCourse):
        return ""  # chaque piste a les siens
    return "  ·  ".join(etat.mesures())


def ecrire_la_conclusion(etat: Etat) -> tuple[str, str]:
    """Un marcheur qui n'a pas encore bougé n'a pas échoué."""
    if etat.a_bouge:
        return etat.bilan(), (Charte.VERT if etat.est_sorti else Charte.ROUGE)
    if etat.retouches:
        return "Programme terminé", Charte.GRIS
    return "À vous : le marcheur attend vos commandes.", Charte.BLEU


def ecrire_statut(etat: Etat, en_pause: bool, est_un_echec: bool = False) -> tuple[str, str]:
    """Le texte de la ligne d'état, et sa couleur. Dans un contre-exemple, sortir ne suffit pas."""
    dernier = etat.dernier
    en_course = isinstance(etat.journal, JournalDeCourse)
    if etat.lignes and not en_course and not (dernier and dernier.commande == "fin"):
        return ("En pause  ·  " if en_pause else "") + f"ligne {etat.lieu.ligne}", Charte.GRIS
    if dernier is None:
        return ("En pause  ·  au départ" if en_pause else ""), Charte.GRIS
    if en_course and not dernier.erreur:
        return ("En pause" if en_pause else ""), Charte.GRIS
    if dernier.commande == "fin":
        return ("", Charte.GRIS) if est_un_echec and etat.est_sorti else ecrire_la_conclusion(etat)
    if dernier.est_un_choc:
        return "Passage impossible", Charte.ROUGE
    if dernier.erreur:
        return "Erreur dans le programme", Charte.ROUGE
    if en_pause and dernier.est_une_question:
        return f"En pause  ·  {dernier.appel()} a répondu {dernier.reponse!r}", Charte.GRIS
    if en_pause:
        return f"En pause  ·  {dernier.appel()}", Charte.GRIS
    if etat.est_sorti and not est_un_echec:
        return "Sortie atteinte !", Charte.VERT
    return "", Charte.GRIS


def ecrire_le_bandeau(journal: Journal, rang: int) -> tuple[str, str]:
    """L'erreur et les conseils à montrer sous le labyrinthe, et la couleur de leur fond."""
    erreur = journal[rang - 1].erreur if rang else ""
    conseils = [f"Attention : {c.texte}" for c in journal.conseils if c.rang <= rang]
    if erreur:
        messages = [re.sub("^ligne", "Ligne", erreur), *conseils[-1:]]
        fond = Charte.ROUGE_PALE
    else:
        messages = conseils[-3:]
        fond = Charte.JAUNE_PALE if conseils else Charte.PAPIER
    return "\n".join(message[:LONGUEUR_D_UN_MESSAGE] for message in messages), fond


def dessiner_entete(
    toile: Toile,
    etat: Etat,
    largeur: int,
    unite: float = 1,
    en_pause: bool = False,
    est_un_echec: bool = False,
) -> None:
    """Faute de place, la ligne d'état passe avant le nom, puis avant les compteurs."""
    marge = 20 * unite
    y = HAUTEUR_DE_L_ENTETE * unite / 2
    gras = Style(19 * unite, gras=True)
    nom = toile.abreger(etat.grille.nom or "Labyrinthe", gras, largeur / 4)
    compteurs = ecrire_compteurs(etat)
    statut, couleur = ecrire_statut(etat, en_pause, est_un_echec)
    style = Style(17 * unite, couleur, gras=couleur != Charte.GRIS)

    gauche = marge + toile.mesurer(nom, gras) + 26 * unite
    droite = largeur - 2 * marge - toile.mesurer(compteurs, gras)
    besoin = toile.mesurer(statut, style) if statut else 0
    if besoin > droite - gauche:
        nom = ""
        gauche = marge
    if besoin > droite - gauche:
        compteurs = ""
        droite = largeur - marge

    toile.effacer()
    toile.texte(marge, y, nom, gras, "w")
    if statut:
        toile.texte(gauche, y, toile.abreger(statut, style, droite - gauche), style, "w")
    toile.texte(largeur - marge, y, compteurs, gras, "e")
