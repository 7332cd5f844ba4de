"""Les commandes du marcheur"""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from source.base.erreurs import ErreurFichier, ErreurLabyrinthe
from source.base.lieux import lieu_de_l_appel
from source.base.messages import citer, exiger_entier, remede_a_un_texte
from source.carte.symboles import Case
from source.commandes.decorateur import commande
from source.commandes.labyrinthes import Labyrinthe, grille_de, labyrinthe_de
from source.dessin.charte import lire_couleur
from source.lecture.alphabet import designe_une_case
from source.seance.seance import seance

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence


@commande
def load(
    source: str | os.PathLike[str] | Sequence[Sequence[str | int]] | Labyrinthe,
    *,
    mur: str | int | None = None,
    libre: str | int | None = None,
    depart: str | int | Case | None = None,
    arrivee: str | int | Case | None = None,
) -> Labyrinthe:
    """Affiche un labyrinthe et pose le marcheur sur D, tourné vers l'est.

    La source est un nom de fichier, un texte de plusieurs lignes, une liste de rangées ou un
    Labyrinthe. Si elle emploie d'autres symboles, indiquez-les : load("autre.txt", mur="1",
    libre="0"). Le départ et l'arrivée peuvent être des cases.

    >>> load("mon_laby.txt")
    <Labyrinthe 9 x 20, départ (1, 0)>
    >>> load([[0, 0, 1], [1, 0, 0]], depart=(0, 0), arrivee=(1, 2))
    <Labyrinthe 2 x 3, départ (0, 0)>
    """
    choix = dict(mur=mur, libre=libre, depart=depart, arrivee=arrivee)
    if not isinstance(source, Labyrinthe):
        return labyrinthe_de(seance.charger(source, choix, lieu_de_l_appel()))
    donnes = {role: valeur for role, valeur in choix.items() if valeur not in (None, "")}
    if not all(designe_une_case(role, valeur) for role, valeur in donnes.items()):
        raise ErreurFichier("ce labyrinthe est déjà lu.\nAppelez load() sans symboles.")
    if donnes:
        return labyrinthe_de(seance.charger(source.texte(), donnes, lieu_de_l_appel()))
    grille = seance.charger(grille_de(source), choix, lieu_de_l_appel())
    return source if grille is grille_de(source) else labyrinthe_de(grille)


@commande
def speed(v: float) -> None:
    """Règle la vitesse, de 1 (une action par seconde) à 100 (aucune attente).

    >>> speed(50)  # dix actions par seconde
    """
    if isinstance(v, bool) or not isinstance(v, (int, float)) or not 1 <= v <= 100:
        remede = remede_a_un_texte(v) or "\nÉcrivez par exemple speed(50)."
        raise ErreurLabyrinthe(
            f"la vitesse doit être un nombre de 1 à 100, et non {citer(v)}.{remede}"
        )
    seance.regler_vitesse(v)


@commande
def limite(n: int) -> None:
    """Fixe le nombre d'appels permis dans un parcours, capteurs compris.

    Par défaut, un million (plus dans un grand labyrinthe). Le réglage survit à load().

    >>> limite(5000)
    """
    exiger_entier(n, "la limite", 1)
    seance.limiter(n)


@commande
def avancer() -> None:
    r"""Avance d'une case. Contre un mur, lève ErreurMur.

    >>> laby = load("D A\n")
    >>> avancer()
    >>> position()
    (0, 1)
    """
    seance.en_cours().marcher("avancer", lieu_de_l_appel())


@commande
def tourner_gauche() -> None:
    r"""Tourne d'un quart de tour à gauche, sans changer de case.

    >>> laby = load("D A\n")
    >>> tourner_gauche()
    >>> orientation()
    'nord'
    """
    seance.en_cours().tourner("tourner_gauche", lieu_de_l_appel())


@commande
def tourner_droite() -> None:
    r"""Tourne d'un quart de tour à droite, sans changer de case.

    >>> laby = load("D A\n")
    >>> tourner_droite()
    >>> orientation()
    'sud'
    """
    seance.en_cours().tourner("tourner_droite", lieu_de_l_appel())


@commande
def monter() -> None:
    r"""Prend l'ascenseur H vers l'étage du dessus ; cela compte pour un pas.

    >>> laby = load("DH\n===\nAH")
    >>> avancer()
    >>> monter()
    >>> position()
    (1, 1)
    """
    seance.en_cours().marcher("monter", lieu_de_l_appel())


@commande
def descendre() -> None:
    r"""Prend l'ascenseur H vers l'étage du dessous ; cela compte pour un pas.

    >>> laby = load("AH\n===\nDH")
    >>> avancer()
    >>> descendre()
    >>> position()
    (0, 1)
    """
    seance.en_cours().marcher("descendre", lieu_de_l_appel())


@commande
def mur_devant() -> bool:
    r"""Renvoie True si un mur, le bord, un sens unique ou une porte fermée est devant.

    >>> laby = load("D A\n")
    >>> mur_devant()
    False
    """
    return seance.en_cours().sonder("mur_devant", lieu_de_l_appel())


@commande
def mur_a_gauche() -> bool:
    r"""Renvoie True si un pas vers la gauche du marcheur est impossible.

    >>> laby = load("**\nDA")
    >>> mur_a_gauche()
    True
    """
    return seance.en_cours().sonder("mur_a_gauche", lieu_de_l_appel())


@commande
def mur_a_droite() -> bool:
    r"""Renvoie True si un pas vers la droite du marcheur est impossible.

    >>> laby = load("D*\nA*")
    >>> mur_a_droite()
    False
    """
    return seance.en_cours().sonder("mur_a_droite", lieu_de_l_appel())


@commande
def peut_monter() -> bool:
    r"""Renvoie True si le marcheur est dans un ascenseur qui monte.

    >>> laby = load("DH\n===\nAH")
    >>> avancer()
    >>> peut_monter()
    True
    """
    return seance.en_cours().sonder("peut_monter", lieu_de_l_appel())


@commande
def peut_descendre() -> bool:
    r"""Renvoie True si le marcheur est dans un ascenseur qui descend.

    >>> laby = load("DH\n===\nAH")
    >>> avancer()
    >>> peut_descendre()
    False
    """
    return seance.en_cours().sonder("peut_descendre", lieu_de_l_appel())


@commande
def est_A() -> bool:
    r"""Renvoie True si le marcheur est sur une arrivée A.

    >>> laby = load("DA\n")
    >>> avancer()
    >>> est_A()
    True
    """
    return seance.en_cours().est_arrive(lieu_de_l_appel())


@commande
def cailloux_ici() -> int:
    r"""Renvoie le nombre de cailloux qui sont dans la case du marcheur.

    >>> laby = load("DoA\n")
    >>> avancer()
    >>> cailloux_ici()
    1
    """
    return seance.en_cours().cailloux_ici(lieu_de_l_appel())


@commande
def ramasser() -> None:
    r"""Prend la clé de la case, ou sinon un caillou. S'il n'y a rien, lève ErreurObjet.

    >>> laby = load("DoA\n")
    >>> avancer()
    >>> ramasser()
    >>> cailloux_ici()
    0
    """
    seance.en_cours().ramasser(lieu_de_l_appel())


@commande
def deposer() -> None:
    r"""Pose un caillou dans la case du marcheur, qui n'en manque jamais.

    >>> laby = load("D A\n")
    >>> deposer()
    >>> deposer()
    >>> cailloux_ici()
    2
    """
    seance.en_cours().deposer(lieu_de_l_appel())


@commande
def cle_ici() -> bool:
    r"""Renvoie True si une clé est dans la case. Ramassée, elle ouvre toutes les portes.

    >>> laby = load("DCA\n")
    >>> avancer()
    >>> cle_ici()
    True
    """
    return seance.en_cours().cle_ici(lieu_de_l_appel())


@commande
def porte_devant() -> bool:
    r"""Renvoie True si la case de devant est une porte, ouverte ou non.

    >>> laby = load("DP\nCA")
    >>> porte_devant(), mur_devant()
    (True, True)
    """
    return seance.en_cours().porte_devant(lieu_de_l_appel())


@commande
def position() -> Case:
    """Renvoie la case du marcheur : (ligne, colonne), à partir de 0.

    >>> laby = load("mon_laby.txt")
    >>> position()
    (1, 0)
    """
    return seance.en_cours().position(lieu_de_l_appel())


@commande
def orientation() -> str:
    """Renvoie la direction du marcheur : "nord", "est", "sud" ou "ouest".

    >>> laby = load("mon_laby.txt")
    >>> orientation()
    'est'
    """
    return seance.en_cours().orientation(lieu_de_l_appel())


@commande
def colorier(case: Case, couleur: str | None) -> None:
    """Colorie la case (ligne, colonne) en "jaune", "bleu"… ou "#rrvvbb" ; None l'efface.

    >>> laby = load("mon_laby.txt")
    >>> colorier((1, 2), "jaune")
    """
    parcours = seance.en_cours()
    parcours.colorier(parcours.grille.exiger(case), lire_couleur(couleur), lieu_de_l_appel())


@commande
def etiqueter(case: Case, texte: object) -> None:
    """Écrit un nombre ou un mot dans la case (ligne, colonne) ; None l'efface.

    >>> laby = load("mon_laby.txt")
    >>> etiqueter((1, 2), 2)
    """
    parcours = seance.en_cours()
    etiquette = "" if texte is None else " ".join(str(texte).split())
    parcours.etiqueter(parcours.grille.exiger(case), etiquette, lieu_de_l_appel())


@commande
def suivre(chemin: Iterable[Case]) -> None:
    r"""Fait parcourir au marcheur une liste de cases voisines, en tournant quand il faut.

    Il ramasse les clés sur lesquelles il passe.

    >>> laby = load("D_*\n*_A")
    >>> suivre([(0, 0), (0, 1), (1, 1), (1, 2)])
    >>> est_A()
    True
    """
    parcours = seance.en_cours()
    parcours.suivre(parcours.grille.exiger_un_chemin(chemin), lieu_de_l_appel())


@commande
def fin() -> None:
    r"""Annonce si le marcheur est sorti, et en combien de pas. La fenêtre reste ouverte.

    >>> laby = load("D A\n")
    >>> avancer()
    >>> avancer()
    >>> fin()  # sans fenêtre, le labyrinthe est affiché en texte
    D.A
    Sortie atteinte en 2 pas (plus court chemin : 2).
    """
    seance.en_cours().finir(lieu_de_l_appel())
