"""Ce que l'élève lit après une vérification."""

from __future__ import annotations

import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path

from labyrinthe import ErreurLabyrinthe, Labyrinthe
from labyrinthe_outils.execution.explications import phrase
from labyrinthe_outils.fichiers import lire_script
from labyrinthe_outils.porte import dire
from labyrinthe_outils.verification.batterie import Batterie
from labyrinthe_outils.verification.exercices import intitule, trouver
from labyrinthe_outils.verification.modele import Critere, CritereManque, Exercice, Verdict
from labyrinthe_outils.verification.verificateur import verifier

CARACTERES_MAX = 4000  # au-delà, un contre-exemple est enregistré sans être affiché


def mention(verdict: Verdict, critere: Critere) -> str:
    if critere.cle not in verdict.remplis:
        return "non jugé"
    return "oui" if verdict.remplis[critere.cle] else "non"


def etape_atteinte(verdict: Verdict, etapes: tuple[str, ...]) -> int:
    """Le nombre d'étapes réussies à la suite, depuis la première."""
    atteinte = 0
    for etape in etapes:
        if not verdict.remplis.get(etape):
            break
        atteinte += 1
    return atteinte


def conclusion(verdict: Verdict) -> str:
    exercice = verdict.exercice
    if verdict.reussi and exercice.suivant:
        return f"Exercice réussi.\nExercice suivant : {exercice.suivant}"
    if verdict.reussi:
        return "Exercice réussi."
    etapes = exercice.genre.etapes(exercice)
    etape = etape_atteinte(verdict, etapes)
    if 0 < etape < len(etapes):
        return f"Exercice à poursuivre : l'étape {etape} sur {len(etapes)} est atteinte."
    return "Exercice pas encore réussi."


def decaler(texte: str) -> str:
    return textwrap.indent(texte.rstrip("\n"), "    ")


def manques_a_expliquer(verdict: Verdict) -> list[CritereManque]:
    """Le premier manque grave, ou à défaut tous les bonus ; sans répéter le contre-exemple."""
    manques = verdict.manques
    if verdict.manques_graves:
        manques = verdict.manques_graves[:1]
    if verdict.contre_exemple:
        return [manque for manque in manques if manque.message != verdict.contre_exemple.message]
    return manques


def lignes_du_verdict(verdict: Verdict) -> Iterator[str]:
    for critere in verdict.exercice.criteres:
        etiquette = f"[{mention(verdict, critere)}]"
        yield f"  {etiquette:11}{critere.libelle}"
    for manque in manques_a_expliquer(verdict):
        yield ""
        if manque.essai:
            yield f"Avec {manque.essai.nom} :"
        yield decaler(phrase(manque.message))
    if verdict.remarques:
        yield ""
    for remarque in verdict.remarques:
        yield f"Remarque : {remarque}"


def lignes_du_contre_exemple(
    exercice: Exercice, manque: CritereManque, dossier: Path
) -> Iterator[str]:
    """Enregistre aussi le contre-exemple dans le dossier."""
    assert manque.essai and manque.observations
    essai = manque.essai
    titre = "Plus petit contre-exemple trouvé" if exercice.famille else "Contre-exemple"
    yield f"\n{titre} ({essai.nom}) :\n"
    if essai.texte and len(essai.texte) < CARACTERES_MAX:
        yield decaler(Labyrinthe(essai.texte).texte(manque.observations.trace)) + "\n"
    yield decaler(phrase(manque.message)) + "\n"
    try:
        fichier = exercice.genre.enregistrer(essai, manque.observations, dossier)
    except ErreurLabyrinthe as erreur:
        yield phrase(erreur.args[0])
        return
    if fichier:
        yield f"Il est enregistré à côté de votre programme, dans {fichier.name}."
    conseil = exercice.genre.pour_rejouer(essai, manque.observations)
    if conseil:
        yield conseil


def verifier_et_raconter(designation: str, script: Path) -> bool:
    exercice = trouver(designation)
    lire_script(script)  # un script introuvable est refusé avant de préparer les essais
    batterie = Batterie(exercice)
    dire(f"{intitule(exercice)}\nVérification de {script.name}…\n", sys.stdout)
    verdict = verifier(batterie, script.resolve())
    lignes = list(lignes_du_verdict(verdict))
    if verdict.contre_exemple:
        lignes += lignes_du_contre_exemple(exercice, verdict.contre_exemple, script.parent)
    lignes += ["", conclusion(verdict)]
    dire("\n".join(lignes), sys.stdout)
    return verdict.reussi


def verifier_le_kit(designation: str, script: Path) -> None:
    """Ce que fait verifier.py sous F5 : jamais de trace d'erreur."""
    try:
        verifier_et_raconter(designation, script)
    except ErreurLabyrinthe as erreur:
        dire(f"Erreur : {erreur.args[0]}", sys.stderr)
    except KeyboardInterrupt:
        dire("Vérification interrompue.", sys.stderr)
