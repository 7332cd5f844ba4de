"""imprimer(), que la commande et la fenêtre du professeur appellent toutes deux."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from pathlib import Path

from labyrinthe import ErreurLabyrinthe, Labyrinthe
from labyrinthe_outils.dependances import exiger_pillow
from labyrinthe_outils.fichiers import enumerer, preparer
from labyrinthe_outils.impression.corriges import CORRIGES, DISTANCES, etat_de
from labyrinthe_outils.impression.image import Montage
from labyrinthe_outils.impression.pages import Figure, decouper, en_pdf
from labyrinthe_outils.impression.scene import CASE_POUR_ECRIRE, MILLIMETRE, PIXELS_PAR_POINT
from labyrinthe_outils.porte import citer, grille_de
from labyrinthe_outils.solutions import livrer

EXTENSIONS = (".pdf", ".png", ".svg")
CASE_LISIBLE = 1.5 * MILLIMETRE
CORPS_LISIBLE = 3.5 * PIXELS_PAR_POINT


def imprimer(
    labyrinthes: Sequence[tuple[str, Labyrinthe]],
    sortie: Path,
    corrige: str | None = None,
    forcer: bool = False,
) -> list[str]:
    """Écrit ces labyrinthes, donnés avec leur nom, et renvoie ce qu'il faut en dire au professeur.

    Le corrigé est "chemin" ou "distances". Un .pdf l'a sur des pages à part ; une image ne montre
    que lui. Tout refus est une ErreurLabyrinthe, et rien n'est alors écrit.
    """
    preparer(sortie, forcer, EXTENSIONS)
    extension = sortie.suffix.lower()
    if extension == ".png":
        exiger_pillow()
    if corrige is not None and corrige not in CORRIGES:
        choix = enumerer(CORRIGES)
        raise ErreurLabyrinthe(f"le corrigé {citer(corrige)} n'existe pas.\nChoisissez {choix}.")
    if not labyrinthes:
        raise ErreurLabyrinthe("il n'y a aucun labyrinthe à imprimer.")

    # macOS détache les accents d'un nom de fichier, et le PDF ne saurait pas les écrire ainsi.
    grilles = [(unicodedata.normalize("NFC", nom), grille_de(laby)) for nom, laby in labyrinthes]
    figures = []
    remarques = []
    for nom, grille in grilles:
        ses_figures = decouper(nom, grille)
        exiger_lisible(ses_figures[0], corrige if extension == ".pdf" else None)
        remarques += remarques_sur(ses_figures[0])
        figures += ses_figures

    if extension == ".pdf":
        livrer(en_pdf(figures, corrige), sortie)
    elif extension == ".svg":
        livrer(Montage(grilles, corrige).en_svg(), sortie)
    else:
        livrer(Montage(grilles, corrige).en_png(), sortie)
    return remarques


def en_millimetres(pixels: float) -> str:
    return f"{pixels / MILLIMETRE:.1f} mm".replace(".", ",")


def taille_pour_ecrire(figure: Figure) -> str:
    """En portrait, puis en paysage. Le titre d'un étage prend la place de deux lignes."""
    if figure.grille.nb_etages > 1:
        return "37 lignes sur 29 colonnes par étage, ou 23 sur 44"
    return "39 lignes sur 29 colonnes, ou 25 sur 44"


def exiger_lisible(figure: Figure, corrige: str | None) -> None:
    grille = figure.grille
    if figure.cote() < CASE_LISIBLE:
        raise ErreurLabyrinthe(
            f"{figure.nom} ({grille.hauteur} lignes sur {grille.nb_colonnes} colonnes) serait "
            "illisible sur une page A4.\nRéduisez-le : pour écrire dans les cases, ne dépassez pas "
            f"{taille_pour_ecrire(figure)}."
        )
    if corrige == DISTANCES:
        if figure.scene(etat_de(grille, corrige)).corps_des_distances() < CORPS_LISIBLE:
            raise ErreurLabyrinthe(
                f"les distances de {figure.nom} seraient illisibles, dans des cases de "
                f"{en_millimetres(figure.cote())}.\nDemandez le chemin, ou écrivez un .svg."
            )


def remarques_sur(figure: Figure) -> list[str]:
    remarques = []
    if figure.cote() < CASE_POUR_ECRIRE:
        remarques.append(
            f"{figure.nom} est trop grand pour qu'on écrive dans ses cases : sur une page A4, "
            f"elles font {en_millimetres(figure.cote())}. Pour avoir 6 mm, ne dépassez pas "
            f"{taille_pour_ecrire(figure)}."
        )
    if not figure.grille.meilleur_chemin():
        remarques.append(f"aucun chemin ne mène de D à A dans {figure.nom}.")
    return remarques
