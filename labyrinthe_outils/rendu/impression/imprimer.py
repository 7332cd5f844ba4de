"""imprimer(), que la commande et la fenêtre du professeur appellent toutes deux."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from pathlib import Path

from labyrinthe import ErreurLabyrinthe, Labyrinthe
from labyrinthe_outils.commun.dependances import exiger_pillow
from labyrinthe_outils.commun.fichiers import enumerer, preparer
from labyrinthe_outils.commun.images import livrer
from labyrinthe_outils.commun.porte import grille_de
from labyrinthe_outils.rendu.feuille import MILLIMETRE, PIXELS_PAR_POINT
from labyrinthe_outils.rendu.impression.corriges import CORRIGES, DISTANCES, etat_de
from labyrinthe_outils.rendu.impression.image import Montage
from labyrinthe_outils.rendu.impression.pages import Figure, decouper, en_pdf
from labyrinthe_outils.rendu.impression.scene import CASE_POUR_ECRIRE
from labyrinthe_outils.rendu.toiles.pdf import transcrire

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
        raise ErreurLabyrinthe(f"le corrigé « {corrige} » n'existe pas.\nChoisissez {choix}.")
    if not labyrinthes:
        raise ErreurLabyrinthe("il n'y a aucun labyrinthe à imprimer.")

    # macOS détache les accents d'un nom de fichier, et le PDF ne saurait pas les écrire ainsi.
    grilles = [(unicodedata.normalize("NFC", nom), grille_de(laby)) for nom, laby in labyrinthes]
    remarques = [
        f"aucun chemin ne mène de D à A dans {nom}."
        for nom, grille in grilles
        if not grille.meilleur_chemin()
    ]
    if extension == ".pdf":  # une image, elle, grandit avec ses labyrinthes
        decoupes = [decouper(nom, grille) for nom, grille in grilles]
        premieres = [figures[0] for figures in decoupes]
        for figure in premieres:
            exiger_lisible(figure, corrige)
        remarques += remarques_sur_la_taille(premieres)
        remarques += [remarque_sur_le_titre(nom) for nom, _ in grilles if transcrire(nom) != nom]
        livrer(en_pdf([figure for figures in decoupes for figure in figures], corrige), sortie)
    elif extension == ".svg":
        livrer(Montage(grilles, corrige).en_svg(), sortie)
    else:
        livrer(Montage(grilles, corrige).en_png(), sortie)
    return remarques


def remarque_sur_le_titre(nom: str) -> str:
    absentes = [f"« {lettre} »" for lettre in dict.fromkeys(nom) if transcrire(lettre) != lettre]
    return (
        f"la police du PDF n'a pas {enumerer(absentes)} : le titre « {nom} » y devient "
        f"« {transcrire(nom)} ». Pour en choisir un autre, renommez le fichier."
    )


def en_millimetres(pixels: float) -> str:
    return f"{pixels / MILLIMETRE:.1f} mm".replace(".", ",")


def taille_pour_ecrire(figure: Figure) -> str:
    """En portrait, puis en paysage. Le titre d'un étage prend la place de deux lignes."""
    if figure.grille.nb_etages > 1:
        return "37 lignes sur 29 colonnes (14x18 cellules) par étage, ou 23 sur 44 (21x11)"
    return "39 lignes sur 29 colonnes (14x19 cellules), ou 25 sur 44 (21x12)"


def exiger_lisible(figure: Figure, corrige: str | None) -> None:
    grille = figure.grille
    if figure.cote() < CASE_LISIBLE:
        raise ErreurLabyrinthe(
            f"« {figure.nom} », avec {grille.hauteur} lignes sur {grille.nb_colonnes} colonnes, "
            "serait illisible sur une page A4.\nPour écrire dans les cases, ne dépassez pas "
            f"{taille_pour_ecrire(figure)}."
        )
    if corrige == DISTANCES:
        if figure.scene(etat_de(grille, corrige)).corps_des_distances() < CORPS_LISIBLE:
            raise ErreurLabyrinthe(
                f"les distances de « {figure.nom} » seraient illisibles, dans des cases de "
                f"{en_millimetres(figure.cote())}.\nDemandez le chemin, ou écrivez un .svg."
            )


def remarques_sur_la_taille(figures: Sequence[Figure]) -> list[str]:
    """Une seule pour tous les labyrinthes dont les cases sont aussi petites."""
    noms: dict[str, list[str]] = {}
    for figure in figures:
        if figure.cote() < CASE_POUR_ECRIRE:
            constat = (
                f"des cases de {en_millimetres(figure.cote())}. Il en faut de 6 mm pour y écrire : "
                f"ne dépassez pas {taille_pour_ecrire(figure)}."
            )
            noms.setdefault(constat, []).append(f"« {figure.nom} »")
    return [f"{sujet(ses_noms)} {constat}" for constat, ses_noms in noms.items()]


def sujet(noms: Sequence[str]) -> str:
    if len(noms) == 1:
        return f"{noms[0]} a"
    return f"{len(noms)} labyrinthes, dont {noms[0]}, ont"
