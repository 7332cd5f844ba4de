"""Corrige une classe : ramasse ses copies, les essaie en parallèle, puis écrit les résultats."""

from __future__ import annotations

import os
import tempfile
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from pathlib import Path
from typing import TypeVar

from labyrinthe_outils.correction.choix import Tri
from labyrinthe_outils.correction.copies import Classe
from labyrinthe_outils.correction.correcteur import Correcteur
from labyrinthe_outils.correction.pieces import Inventaire
from labyrinthe_outils.correction.ramassage import Ramassage
from labyrinthe_outils.correction.rapport import Pages
from labyrinthe_outils.correction.sortie import Sortie
from labyrinthe_outils.correction.surveillance import Surveillant, exiger_de_la_place
from labyrinthe_outils.correction.tableau import tableau
from labyrinthe_outils.correction.zeros import douter_des_zeros
from labyrinthe_outils.exercice.modele import Exercice

SECONDES_ENTRE_DEUX_CONTROLES = 0.05

Resultat = TypeVar("Resultat")


def nombre_de_coeurs() -> int:
    """Ceux que ce processus a le droit d'employer, quand le système sait le dire."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def executer(
    taches: Sequence[Callable[[], Resultat]],
    nb_fils: int,
    surveillant: Surveillant,
    recevoir: Callable[[Resultat], None] = lambda resultat: None,
) -> list[Resultat]:
    """Rend leurs résultats dans l'ordre. À la première erreur, Ctrl-C compris, tout s'arrête."""
    with ThreadPoolExecutor(nb_fils) as fils:
        travaux = []
        try:
            for tache in taches:
                travaux.append(fils.submit(tache))
            for travail in travaux:
                while not wait([travail], SECONDES_ENTRE_DEUX_CONTROLES).done:
                    surveillant.veiller()
                recevoir(travail.result())
        finally:
            en_cours = {travail for travail in travaux if not (travail.cancel() or travail.done())}
            while en_cours:
                surveillant.tout_arreter()
                en_cours = wait(en_cours, SECONDES_ENTRE_DEUX_CONTROLES).not_done
    return [travail.result() for travail in travaux]


def ramasser(
    exercices: Sequence[Exercice], source: Path, sortie: Path, inventaire: Inventaire
) -> Classe:
    classe = Ramassage(exercices, str(sortie.resolve())).ramasser(inventaire.dresser(source))
    tri = Tri(exercices)
    for eleve in classe.eleves:
        inventaire.veiller()
        eleve.copies = [tri.copie(eleve, exercice) for exercice in exercices]
    return classe


def noter(
    classe: Classe,
    surveillant: Surveillant,
    progresser: Callable[[int, int], None],
) -> None:
    """Les copies dont l'échec est suspect sont reprises à la fin, une à une."""
    copies = classe.copies
    faites = 0

    def compter(finie: bool) -> None:
        nonlocal faites
        if finie:
            faites += 1
            progresser(faites, len(copies))

    progresser(0, len(copies))
    correcteurs = {}
    for exercice in classe.exercices:
        surveillant.veiller()
        correcteurs[exercice.dossier] = Correcteur(exercice, surveillant)
    taches = [partial(correcteurs[copie.exercice.dossier].corriger, copie) for copie in copies]
    ensemble = [partial(tache, seule=False) for tache in taches]
    finies = executer(ensemble, nombre_de_coeurs(), surveillant, compter)
    reprises = [partial(tache, seule=True) for tache, finie in zip(taches, finies) if not finie]
    executer(reprises, 1, surveillant, compter)
    douter_des_zeros(classe)


def corriger(
    exercices: Sequence[Exercice],
    source: Path,
    dossier: Path,
    forcer: bool,
    progresser: Callable[[int, int], None],
    arret: threading.Event | None = None,
) -> Classe:
    """Appelle progresser(copies faites, total). Lève Annulation dès que « arret » est donné."""
    surveillant = Surveillant(arret or threading.Event())
    exiger_de_la_place()
    with tempfile.TemporaryDirectory(prefix="labyrinthe_") as nom:
        brouillon = Path(nom)
        classe = ramasser(exercices, source, dossier, Inventaire(brouillon, surveillant.veiller))
        exiger_de_la_place()  # sinon, le zip d'un élève passerait pour illisible
        sortie = Sortie(dossier, forcer)
        noter(classe, surveillant, progresser)
    pages = Pages(classe, surveillant.veiller)
    des_eleves = [(eleve.nom, pages.de_l_eleve(eleve)) for eleve in classe.eleves]
    rapport = pages.de_la_classe()
    surveillant.veiller()
    classe.notes_gardees = sortie.ecrire(tableau(classe), rapport, des_eleves)
    return classe


def bilan(classe: Classe) -> str:
    copies = classe.copies
    verdicts = [copie.verdict for copie in copies if copie.verdict]
    reussies = sum(1 for verdict in verdicts if verdict.reussi)
    a_examiner = len(copies) - len(verdicts)
    texte = f"Copies : {len(copies)}. Réussies : {reussies}. À examiner : {a_examiner}."
    if classe.joints:
        noms = ", ".join(piece.chemin for piece in classe.joints)
        texte += f"\nLus comme des fichiers joints au devoir, et non comme des copies : {noms}"
    if classe.notes_gardees:
        texte += f"\nLes anciennes notes, peut-être modifiées, sont dans {classe.notes_gardees}"
    return texte
