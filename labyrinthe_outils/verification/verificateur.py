"""Fait passer une batterie d'essais à un script, puis cherche son plus petit contre-exemple."""

from __future__ import annotations

import warnings
from itertools import islice
from pathlib import Path

from labyrinthe_outils.commun.fichiers import lire_script
from labyrinthe_outils.commun.porte import seance
from labyrinthe_outils.execution.programme import faute_de_syntaxe
from labyrinthe_outils.verification.batterie import Batterie
from labyrinthe_outils.verification.contraintes import appel_interdit, faute_de_structure
from labyrinthe_outils.verification.modele import (
    METHODE,
    STRUCTURE,
    CritereManque,
    Essai,
    Observations,
    Score,
    Verdict,
)
from labyrinthe_outils.verification.processus import Processus

CANDIDATS_MAX = 400
REMARQUES_MAX = 6

# Compiler un script d'élève fait parler Python (« invalid escape sequence »), en anglais.
warnings.filterwarnings("ignore", category=SyntaxWarning)


def verifier(
    batterie: Batterie, script: Path, voisins: bool = True, lanceur: type[Processus] = Processus
) -> Verdict:
    """Juge un script ; « voisins » dit si les fichiers de son dossier sont aussi à l'élève."""
    exercice = batterie.exercice
    source = lire_script(script)
    faute = faute_de_syntaxe(source, script.name)
    if faute:
        return Verdict(exercice, manques=[CritereManque(exercice.criteres[0], faute)])
    with lanceur(exercice, script, source, voisins) as processus:
        return juger(batterie, processus, en_entier=False)


def juger(batterie: Batterie, processus: Processus, en_entier: bool) -> Verdict:
    """Un échec suffit à un élève ; pour le noter, il faut passer la batterie en entier."""
    verdict = Verdict(batterie.exercice)
    verdict.remarques += seance.regie.conseiller.examiner(processus.source)
    passer_les_essais(processus, batterie, verdict, en_entier)
    methode_refusee = verdict.remplis.get(METHODE) is False
    if methode_refusee and en_entier:
        verdict.interdit_douteux = interdit_douteux(processus)
    a_illustrer = [m for m in verdict.manques_graves if m.critere.cle != STRUCTURE]
    if a_illustrer and not methode_refusee and not verdict.au_hasard:
        verdict.contre_exemple = reduire(processus, batterie, a_illustrer)
    sans_doublons = list(dict.fromkeys(verdict.remarques))
    verdict.remarques = sans_doublons[:REMARQUES_MAX]
    return verdict


def interdit_douteux(processus: Processus) -> str:
    """La faute que fait un appel interdit, s'il n'y en a que dans des contrôles du résultat."""
    exercice = processus.exercice
    jugees = exercice.genre.fonctions_jugees(exercice)
    consigne = (processus.source, processus.script, exercice.interdits, jugees)
    if appel_interdit(*consigne, hors_controles=True):
        return ""
    return appel_interdit(*consigne)


def passer_les_essais(
    processus: Processus, batterie: Batterie, verdict: Verdict, en_entier: bool
) -> None:
    abandonnees = set()  # une série s'arrête dès qu'elle n'a plus rien à nous apprendre
    passes = []
    for essai in batterie.essais:
        if essai.serie in abandonnees:
            passes.append((essai, Observations()))
            continue
        a_deja_echoue = verdict.remplis.get(essai.serie) is False
        observations = processus.essayer(essai._replace(au_plus_juste=a_deja_echoue))
        if observations.fautes.get(METHODE):  # rien de ce qui précède ne compte
            verdict.remplis.clear()
            verdict.manques.clear()
            enregistrer(verdict, essai, observations)
            return
        enregistrer(verdict, essai, observations)
        if en_entier and observations.au_hasard:  # la suite ne mesurerait que sa chance
            verdict.au_hasard = True
            return
        passes.append((essai, observations))
        if observations.trop_long or (observations.fautes.get(essai.serie) and not en_entier):
            abandonnees.add(essai.serie)
    if en_entier:
        compter_les_scores(verdict, passes, processus)
    oublier_les_coups_de_chance(verdict)


def compter_les_scores(
    verdict: Verdict, passes: list[tuple[Essai, Observations]], processus: Processus
) -> None:
    """Une série compte tous ses essais ; un autre critère, ceux qui ont permis de le juger."""
    for essai, observations in passes:
        reussi = observations.fautes.get(essai.serie) == ""
        verdict.scores.setdefault(essai.serie, []).append(Score(reussi, observations.progres))
        for cle, faute in observations.fautes.items():
            if cle != essai.serie:
                verdict.scores.setdefault(cle, []).append(Score(not faute))
    exercice = verdict.exercice
    if exercice.constructions:  # chacune compte pour sa part, et se lit même sans réussite
        jugees = exercice.genre.fonctions_jugees(exercice)
        verdict.scores[STRUCTURE] = [
            Score(
                not faute_de_structure(processus.source, processus.script, (construction,), jugees)
            )
            for construction in exercice.constructions
        ]


def enregistrer(verdict: Verdict, essai: Essai, observations: Observations) -> None:
    """Un critère est rempli tant qu'aucun essai ne l'a pris en faute."""
    verdict.nb_essais += 1
    verdict.remarques += observations.remarques
    verdict.constructions.update(observations.constructions)
    for critere in verdict.exercice.criteres:
        deja_manque = verdict.remplis.get(critere.cle) is False
        if deja_manque or critere.cle not in observations.fautes:
            continue
        faute = observations.fautes[critere.cle]
        verdict.remplis[critere.cle] = not faute
        if faute:
            verdict.manques.append(CritereManque(critere, faute, essai, observations))


def oublier_les_coups_de_chance(verdict: Verdict) -> None:
    """Si aucune série n'est réussie, les quelques essais passés ne remplissent aucun critère."""
    cles = verdict.exercice.genre.series(verdict.exercice)
    series = [verdict.remplis[serie] for serie in cles if serie in verdict.remplis]
    if series and not any(series):
        verdict.remplis = {cle: False for cle, rempli in verdict.remplis.items() if not rempli}


def taille_de_l_essai(manque: CritereManque) -> int:
    assert manque.essai
    return manque.essai.taille


def reduire(
    processus: Processus, batterie: Batterie, manques: list[CritereManque]
) -> CritereManque:
    """Cherche le plus petit essai qui fait manquer un critère exigé.

    Dans un exercice par étapes, seule compte la première étape manquée.
    """
    criteres = [critere for critere in batterie.exercice.exiges if critere.cle != STRUCTURE]
    if batterie.genre.etapes(batterie.exercice):
        connu = min(manques, key=lambda manque: criteres.index(manque.critere))
        criteres = [connu.critere]
    else:
        connu = min(manques, key=taille_de_l_essai)
    assert connu.essai
    for essai in islice(batterie.plus_petits_que(connu.essai), CANDIDATS_MAX):
        observations = processus.essayer(essai)
        for critere in criteres:
            faute = observations.fautes.get(critere.cle)
            if faute:
                return CritereManque(critere, faute, essai, observations)
        if observations.trop_long:
            break
    return connu
