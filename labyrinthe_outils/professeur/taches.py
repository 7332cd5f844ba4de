"""Ce que la fenêtre fait faire à un autre processus, quand aucune commande ne convient.

Le kit et la correction appellent les fonctions de leur commande, car une liste comme « 1-3,mien »
ne peut pas nommer un dossier dont le chemin contient une virgule.
"""

from __future__ import annotations

import os
import subprocess
import sys
import webbrowser
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.fichiers import ecrire, preparer
from labyrinthe_outils.commun.porte import avertir, dire
from labyrinthe_outils.exercice.cours import trouver
from labyrinthe_outils.exercice.modele import Exercice
from labyrinthe_outils.professeur.nouvelles import envoyer_l_avancement
from labyrinthe_outils.professeur.projection import executer_sur


def projeter_sur(script: str, labyrinthe: str) -> None:
    executer_sur(Path(script), Path(labyrinthe))


def fabriquer_le_kit(
    dossiers: list[str], sortie: str, avec_indices: bool, en_carnets: bool
) -> None:
    from labyrinthe_outils.distribution import kit
    from labyrinthe_outils.distribution.archive import Fichier
    from labyrinthe_outils.distribution.carnets import fabrique

    preparer(Path(sortie), True, [".zip"])
    exercices = [trouver(dossier) for dossier in dossiers]
    rangs = count()
    contenu = fabrique.contenu if en_carnets else kit.contenu

    def garnir(exercice: Exercice, avec_indices: bool) -> Iterator[Fichier]:
        envoyer_l_avancement(next(rangs), len(exercices))
        return contenu(exercice, avec_indices)

    kit.fabriquer(exercices, Path(sortie), avec_indices, garnir)


def fabriquer_la_page(dossiers: list[str], sortie: str, avec_indices: bool) -> None:
    from labyrinthe_outils.distribution.page.fabrique import fabriquer

    preparer(Path(sortie), True, [".html"])
    exercices = [trouver(dossier) for dossier in dossiers]
    fabriquer(exercices, Path(sortie), avec_indices, progres=envoyer_l_avancement)


def corriger(dossiers: list[str], copies: str, sortie: str, liste: str | None) -> None:
    from labyrinthe_outils.correction import correction, tableau

    exercices = [trouver(dossier) for dossier in dossiers]
    classe = Path(liste) if liste else None
    bilan = correction.corriger(
        exercices, Path(copies), Path(sortie), True, envoyer_l_avancement, classe
    )
    dire(tableau.en_bref(bilan), sys.stdout)
    for remarque in bilan.remarques:
        avertir(remarque)


def mettre_a_jour(resultats: str) -> None:
    from labyrinthe_outils.correction import publication

    gardees = publication.mettre_a_jour(Path(resultats)).notes_gardees
    if gardees:
        dire(f"les notes modifiées à la main sont gardées dans {gardees}", sys.stdout)


def transcrire(image: str, sortie: str) -> None:
    from labyrinthe_outils import import_image

    preparer(Path(sortie), True, [".txt"])
    ecrire(Path(sortie), import_image.transcrire(Path(image)).texte())


def lire_l_enonce(dossier: str, avec_indices: bool, page: str) -> None:
    from labyrinthe_outils.distribution import feuillets, inventaire

    enonce = feuillets.enonce(trouver(dossier), avec_indices)
    ecrire(Path(page), enonce.page())
    inventaire.rendre_compte_de_l_enonce(enonce)
    ouvrir(page)


def lire_l_aide_memoire(page: str) -> None:
    from labyrinthe_outils.distribution.feuillets import page_de_l_aide_memoire

    ecrire(Path(page), page_de_l_aide_memoire())
    ouvrir(page)


def ouvrir(chemin: str) -> None:
    """Ouvre un fichier ou un dossier, comme le ferait un double clic."""
    if not os.path.exists(chemin):
        raise ErreurLabyrinthe(f"{chemin} n'existe plus.")
    with suppress(OSError, subprocess.CalledProcessError):
        confier_au_systeme(chemin)
        return
    if not (chemin.endswith(".html") and webbrowser.open(Path(chemin).as_uri())):
        raise ErreurLabyrinthe(f"aucun logiciel ne s'est proposé pour ouvrir {chemin}.")


def confier_au_systeme(chemin: str) -> None:
    if sys.platform == "win32":
        os.startfile(chemin)
    else:
        programme = "open" if sys.platform == "darwin" else "xdg-open"
        muet = subprocess.DEVNULL
        subprocess.run([programme, chemin], stdout=muet, stderr=muet, check=True)
