"""Ce qui, du dossier d'un exercice, entre dans un kit ; et ce qu'on en dit au professeur."""

from __future__ import annotations

import re
import sys
import unicodedata
from html import unescape
from pathlib import Path
from urllib.parse import unquote

from labyrinthe_outils.commun.png_a_texte import CLE_DU_DESSIN
from labyrinthe_outils.commun.porte import avertir, dire
from labyrinthe_outils.distribution import feuillets
from labyrinthe_outils.distribution.enonce.indices import FAUX_TITRE
from labyrinthe_outils.distribution.enonce.modele import Enonce
from labyrinthe_outils.exercice.depart import programme_de_depart
from labyrinthe_outils.exercice.modele import PREFIXES_ECARTES, REGLAGES, Exercice
from labyrinthe_outils.exercice.resolus import a_des_points_epars, resolus

IMAGES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".svg")
ILLUSTRATION = "attendu.png"  # dans le cours, elle ne sert qu'à la page de l'énoncé
MARQUE_D_UN_PNG_RESOLU = CLE_DU_DESSIN.encode() + b"\0"  # l'annexe qu'y joint « resoudre »
ENREGISTREMENT = re.compile(r"\.save\(.*")
TOUJOURS_LA = (REGLAGES, "labyrinthe.py", "__pycache__")


def nomme(texte: str, fichier: Path) -> bool:
    """« grand_plan.png » et « vues/plan.png » ne nomment pas plan.png."""
    nom = re.escape(unicodedata.normalize("NFC", fichier.name))
    return bool(re.search(rf"(?<![\w.-])(?<!\w/){nom}(?!\w)", texte, re.IGNORECASE))


def images(exercice: Exercice, avec_indices: bool) -> list[Path]:
    """Celles que nomme le sujet, sauf une solution, ou ce que le programme doit enregistrer."""
    enonce = feuillets.enonce(exercice, avec_indices)
    depart = programme_de_depart(exercice)
    sujet = unquote(unescape(enonce.html)) + depart
    resultats = " ".join(ENREGISTREMENT.findall(depart))
    return [
        fichier
        for fichier in sorted(exercice.dossier.iterdir())
        if fichier.suffix.lower() in IMAGES
        and (fichier in enonce.images or nomme(sujet, fichier))
        and not nomme(resultats, fichier)
        and not fichier.name.lower().startswith((*PREFIXES_ECARTES, ILLUSTRATION))
        and MARQUE_D_UN_PNG_RESOLU not in fichier.read_bytes()
    ]


def rendre_compte_de_l_enonce(enonce: Enonce) -> None:
    fichier = Path(enonce.fichier.parent.name, enonce.fichier.name)
    for numero, doute in sorted(enonce.doutes.items()):
        avertir(f"{fichier}, ligne {numero} : {doute}")
    otes = [f"{quoi} (ligne {numero})" for numero, quoi in sorted(enonce.otes.items())]
    dire_la_liste(f"Ôté de {fichier}", otes)


def signaler_les_aides_du_depart(exercice: Exercice) -> None:
    """Il part tel quel : on ne sait pas où finit un « # Indice : »."""
    for numero, ligne in enumerate(programme_de_depart(exercice).split("\n"), 1):
        commentaire = ligne.partition("#")[2].strip()
        if FAUX_TITRE.search(commentaire):
            avertir(
                f"{Path(exercice.dossier.name, exercice.script)}, ligne {numero} : "
                f"« {commentaire} » reste dans le programme. Si c'est une aide, ôtez-la."
            )


def rendre_compte(exercice: Exercice, avec_indices: bool) -> None:
    enonce = feuillets.enonce(exercice, avec_indices)
    rendre_compte_de_l_enonce(enonce)
    if not avec_indices:
        signaler_les_aides_du_depart(exercice)
    if exercice.numero:
        return
    depart = feuillets.fichier_de_depart(exercice)
    donnes = {enonce.fichier, depart, *exercice.labyrinthes_fournis()}
    donnes.update(images(exercice, avec_indices))
    for image in enonce.images:
        donnes.update([image, *image.parents])
    fichiers = sorted(exercice.dossier.iterdir())
    solutions = resolus([fichier for fichier in fichiers if fichier.suffix.lower() == ".txt"])
    pris, laisses = [], []
    for fichier in fichiers:
        if fichier in donnes:
            pris.append(fichier.name)
        elif fichier in solutions:
            laisses.append(f"{fichier.name} (labyrinthe résolu)")
        elif not fichier.name.lower().startswith((".", *TOUJOURS_LA)):
            laisses.append(fichier.name)
    for fichier in filter(a_des_points_epars, exercice.labyrinthes_fournis()):
        avertir(f"{fichier.name} part avec ses points. S'ils montrent le chemin, ôtez-les.")
    dire_la_liste(f"Pris dans {exercice.dossier.name}", pris)
    dire_la_liste("Laissé hors du kit", laisses)


def dire_la_liste(titre: str, elements: list[str]) -> None:
    if elements:
        dire(f"{titre} : {', '.join(elements)}.", sys.stdout)
