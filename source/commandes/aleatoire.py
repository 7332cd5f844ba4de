"""Un labyrinthe au hasard"""

from __future__ import annotations

from source.base.erreurs import ErreurLabyrinthe
from source.base.messages import citer, exiger_entier
from source.carte.grille import Grille
from source.commandes.decorateur import commande
from source.commandes.labyrinthes import Labyrinthe, labyrinthe_de
from source.tirage.hasard import Chantier
from source.tirage.methodes import creuser_selon


@commande
def aleatoire(
    largeur: int,
    hauteur: int,
    *,
    graine: int | str | None = None,
    boucles: int = 0,
    methode: str = "profondeur",
    cailloux: int = 0,
) -> Labyrinthe:
    """Renvoie un labyrinthe tiré au hasard, à donner à load().

    Il a 2 * hauteur + 1 lignes et 2 * largeur + 1 colonnes. La même graine redonne le même
    labyrinthe ; boucles est le nombre de murs abattus en plus. La méthode est
    "profondeur", "prim", "kruskal", "wilson" ou "division". Les cailloux sont semés sur des cases
    libres, sans changer les murs.

    >>> aleatoire(10, 4, graine=1)
    <Labyrinthe 9 x 21, départ (1, 1)>
    """
    exiger_entier(largeur, "la largeur", 1)
    exiger_entier(hauteur, "la hauteur", 1 if largeur > 1 else 2)  # D et A : deux cases
    exiger_entier(boucles, "le nombre de boucles", 0)
    exiger_entier(cailloux, "le nombre de cailloux", 0)
    Grille.verifier_taille(2 * hauteur + 1, 2 * largeur + 1, "ce labyrinthe", ErreurLabyrinthe)
    cloisons = (largeur - 1) * (hauteur - 1)
    if boucles > cloisons:
        raise ErreurLabyrinthe(f"trop de boucles : pour cette taille, le maximum est {cloisons}.")
    libres = 2 * largeur * hauteur - 1 + boucles - 2  # les cellules et les passages, sauf D et A
    if cailloux > libres:
        raise ErreurLabyrinthe(f"trop de cailloux : pour cette taille, le maximum est {libres}.")
    if graine is not None and not isinstance(graine, (int, str)):
        raise ErreurLabyrinthe(f"la graine doit être un entier ou un texte, pas {citer(graine)}.")
    chantier = Chantier(largeur, hauteur, graine)
    creuser_selon(methode, chantier)
    if boucles:
        chantier.percer(boucles)
    chantier.placer_les_extremites()
    if cailloux:
        chantier.semer(cailloux)
    return labyrinthe_de(chantier.grille())
