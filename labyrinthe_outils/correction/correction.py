"""Corrige une classe : ramasse ses copies, les essaie en parallèle, puis écrit les résultats."""

from __future__ import annotations

import os
import tempfile
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from pathlib import Path
from typing import TypeVar

from labyrinthe import ErreurFichier
from labyrinthe_outils.correction.appariement import cle_de_l_auteur
from labyrinthe_outils.correction.bilan import Bilan
from labyrinthe_outils.correction.choix import Tri
from labyrinthe_outils.correction.copies import Classe
from labyrinthe_outils.correction.correcteur import Correcteur
from labyrinthe_outils.correction.decisions import Decisions
from labyrinthe_outils.correction.enregistrement import resultats_de
from labyrinthe_outils.correction.liste import comprendre_la_liste, lire_la_liste
from labyrinthe_outils.correction.pieces import Inventaire
from labyrinthe_outils.correction.publication import publier
from labyrinthe_outils.correction.ramassage import Ramassage
from labyrinthe_outils.correction.resultats import RESULTATS, lire_les_resultats
from labyrinthe_outils.correction.sortie import Sortie
from labyrinthe_outils.correction.surveillance import Surveillant, exiger_de_la_place
from labyrinthe_outils.correction.zeros import douter_des_zeros, proposer_d_autres_scripts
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
                    pass  # sous Windows, Ctrl-C n'interrompt pas une attente sans délai
                recevoir(travail.result())
        finally:
            en_cours = {travail for travail in travaux if not (travail.cancel() or travail.done())}
            while en_cours:
                surveillant.tout_arreter()
                en_cours = wait(en_cours, SECONDES_ENTRE_DEUX_CONTROLES).not_done
    return [travail.result() for travail in travaux]


def ramasser(
    exercices: Sequence[Exercice],
    source: Path,
    sortie: Path,
    inventaire: Inventaire,
    liste: str = "",
) -> Classe:
    classe = Ramassage(exercices, sortie, liste).ramasser(inventaire.dresser(source))
    tri = Tri(exercices)
    for eleve in classe.eleves:
        eleve.copies = [tri.copie(eleve, exercice) for exercice in exercices]
    return classe


def noter(classe: Classe, progresser: Callable[[int, int], None]) -> None:
    """Les copies dont l'échec est suspect sont reprises à la fin, une à une."""
    copies = classe.copies
    faites = 0

    def compter(finie: bool) -> None:
        nonlocal faites
        if finie:
            faites += 1
            progresser(faites, len(copies))

    progresser(0, len(copies))
    surveillant = Surveillant()
    correcteurs = {e.dossier: Correcteur(e, surveillant) for e in classe.exercices}
    taches = [partial(correcteurs[copie.exercice.dossier].corriger, copie) for copie in copies]
    ensemble = [partial(tache, seule=False) for tache in taches]
    finies = executer(ensemble, nombre_de_coeurs(), surveillant, compter)
    reprises = [partial(tache, seule=True) for tache, finie in zip(taches, finies) if not finie]
    executer(reprises, 1, surveillant, compter)
    douter_des_zeros(classe)
    proposer_d_autres_scripts(classe)
    autres = [partial(correcteurs[c.exercice.dossier].essayer_les_autres, c) for c in copies]
    executer(autres, nombre_de_coeurs(), surveillant)


def ancien_bilan(dossier: Path) -> Bilan | None:
    """Des décisions illisibles arrêtent tout ; des résultats illisibles seront refaits."""
    decisions = Decisions(dossier)
    try:
        return Bilan(lire_les_resultats(dossier), decisions)
    except ErreurFichier:
        return None


def copies_rendues(bilan: Bilan) -> Counter[tuple[str, str]]:
    auteurs = map(cle_de_l_auteur, bilan.resultats.auteurs)
    return Counter((auteur, sujet.dossier) for auteur in auteurs for sujet in bilan.sujets)


def corriger(
    exercices: Sequence[Exercice],
    source: Path,
    dossier: Path,
    forcer: bool,
    progresser: Callable[[int, int], None],
    liste: Path | None = None,
) -> Bilan:
    """Appelle progresser(copies faites, total). Sans « liste », celle du dossier sert encore."""
    ancien = ancien_bilan(dossier)
    ancienne_liste = ancien.resultats.liste if ancien else ""
    texte_de_la_liste = lire_la_liste(liste) if liste else ancienne_liste
    pour_moodle = any(
        comprendre_la_liste(t).formulaire for t in (ancienne_liste, texte_de_la_liste)
    )
    exiger_de_la_place()
    with tempfile.TemporaryDirectory(prefix="labyrinthe_") as brouillon:
        inventaire = Inventaire(Path(brouillon))
        classe = ramasser(exercices, source, dossier, inventaire, texte_de_la_liste)
        exiger_de_la_place()  # sinon, le zip d'un élève passerait pour illisible
        sortie = Sortie(dossier, forcer, pour_moodle)
        noter(classe, progresser)
        resultats = resultats_de(classe)
    resultats.liste = texte_de_la_liste
    resultats.copies_vues = ancien.copies_vues() if ancien else {}
    bilan = Bilan(resultats, Decisions(dossier))
    if not liste and not any(place.inscrit and place.auteur for place in bilan.places):
        resultats.liste = ""  # l'ancienne était celle d'une autre classe
        bilan = Bilan(resultats, Decisions(dossier))
    sortie.a_tout_garder = not ancien or bool(copies_rendues(ancien) - copies_rendues(bilan))
    publier(bilan, sortie, {dossier / RESULTATS: resultats.en_json()})
    return bilan
