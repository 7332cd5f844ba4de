"""Fait passer les essais à un script, puis cherche son plus petit contre-exemple."""

from __future__ import annotations

import warnings
from itertools import islice
from pathlib import Path

from labyrinthe import examiner
from labyrinthe_outils.execution.programme import faute_de_syntaxe
from labyrinthe_outils.fichiers import lire_script
from labyrinthe_outils.verification.essais import Essais, taille
from labyrinthe_outils.verification.modele import (
    FOURNIS,
    HASARD,
    METHODE,
    Constat,
    Echec,
    Essai,
    Verdict,
)
from labyrinthe_outils.verification.processus import Processus

CANDIDATS_MAX = 400
REMARQUES_MAX = 6

# Compiler un script d'élève fait parler Python (« invalid escape sequence »), en anglais.
warnings.filterwarnings("ignore", category=SyntaxWarning)


def verifier(essais: Essais, script: Path, voisins: bool = True) -> Verdict:
    """Juge un script ; « voisins » dit si les fichiers de son dossier sont aussi à l'élève."""
    verdict, source = Verdict(essais.exercice), lire_script(script)
    faute = faute_de_syntaxe(source, script.name)
    if faute:
        verdict.echecs.append(Echec(essais.exercice.criteres[0], faute))
        return verdict
    verdict.remarques += examiner(source)
    with Processus(essais.exercice, script, source, voisins) as processus:
        passer_les_essais(processus, essais, verdict)
        echecs = [echec for echec in verdict.echecs if echec.critere.exige]
        if echecs and verdict.remplis.get(METHODE, True):
            verdict.contre_exemple = reduire(processus, essais, echecs)
    verdict.remarques = list(dict.fromkeys(verdict.remarques))[:REMARQUES_MAX]
    return verdict


def passer_les_essais(processus: Processus, essais: Essais, verdict: Verdict) -> None:
    abandonnees = set()  # une série s'arrête dès qu'elle n'a plus rien à nous apprendre
    for essai in essais.tous:
        if essai.serie in abandonnees:
            continue
        constat = processus.essayer(essai)
        if constat.fautes.get(METHODE):  # rien de ce qui précède ne compte
            verdict.remplis, verdict.echecs = {}, []
            enregistrer(verdict, essai, constat)
            return
        enregistrer(verdict, essai, constat)
        if constat.trop_long or constat.fautes.get(essai.serie):
            abandonnees.add(essai.serie)
    series = [verdict.remplis[serie] for serie in (FOURNIS, HASARD) if serie in verdict.remplis]
    if series and not any(series):  # quelques réussites par chance ne rapportent aucun point
        verdict.remplis = {cle: False for cle, rempli in verdict.remplis.items() if not rempli}


def enregistrer(verdict: Verdict, essai: Essai, constat: Constat) -> None:
    verdict.essais += 1
    verdict.remarques += constat.remarques
    for critere in verdict.exercice.criteres:
        if critere.cle in constat.fautes and verdict.remplis.get(critere.cle, True):
            verdict.remplis[critere.cle] = not constat.fautes[critere.cle]
            if constat.fautes[critere.cle]:
                verdict.echecs.append(Echec(critere, constat.fautes[critere.cle], essai, constat))


def reduire(processus: Processus, essais: Essais, echecs: list[Echec]) -> Echec:
    """Le plus petit échec trouvé. Dans un exercice par étapes, à la première étape manquée."""
    criteres = [critere for critere in essais.exercice.criteres if critere.exige]
    if essais.exercice.juge == "generateur":
        echecs = [min(echecs, key=lambda echec: criteres.index(echec.critere))]
        criteres = [echecs[0].critere]
    connu = min(echecs, key=lambda echec: taille(echec.essai) if echec.essai else 0)
    assert connu.essai
    for essai in islice(essais.plus_petits_que(connu.essai), CANDIDATS_MAX):
        constat = processus.essayer(essai)
        for critere in criteres:
            if constat.fautes.get(critere.cle):
                return Echec(critere, constat.fautes[critere.cle], essai, constat)
        if constat.trop_long:
            break
    return connu
