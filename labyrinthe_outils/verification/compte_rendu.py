"""Ce que l'élève lit après une vérification."""

from __future__ import annotations

import base64
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path

from labyrinthe import ErreurLabyrinthe, Labyrinthe
from labyrinthe_outils.execution.explications import phrase
from labyrinthe_outils.fichiers import ecrire, lire_script
from labyrinthe_outils.porte import dire
from labyrinthe_outils.verification.batterie import Batterie
from labyrinthe_outils.verification.exercices import intitule, trouver
from labyrinthe_outils.verification.modele import (
    CHEMIN,
    ETAPES,
    GENERATEUR,
    MARCHE,
    SOURIS,
    Critere,
    CritereManque,
    Essai,
    Exercice,
    Observations,
    Verdict,
)
from labyrinthe_outils.verification.verificateur import verifier

CARACTERES_MAX = 4000  # au-delà, un contre-exemple est enregistré sans être affiché
POUR_REVOIR = {
    MARCHE: 'Pour regarder ce parcours, écrivez load("contre_exemple.txt") dans votre programme.',
    CHEMIN: 'Pour le rejouer : resoudre("contre_exemple.txt", "solution.txt")',
    SOURIS: 'Pour le rejouer : resoudre_image(Image.open("contre_exemple.png")).show()',
}


def mention(verdict: Verdict, critere: Critere) -> str:
    if critere.cle not in verdict.remplis:
        return "non jugé"
    return "oui" if verdict.remplis[critere.cle] else "non"


def etape_atteinte(verdict: Verdict) -> int:
    """Le nombre d'étapes du générateur réussies à la suite, depuis la première."""
    atteinte = 0
    for etape in ETAPES:
        if not verdict.remplis.get(etape):
            break
        atteinte += 1
    return atteinte


def conclusion(verdict: Verdict) -> str:
    if verdict.reussi:
        return "Exercice réussi."
    if verdict.exercice.juge == GENERATEUR:
        etape = etape_atteinte(verdict)
        if 0 < etape < len(ETAPES):
            return f"Exercice à poursuivre : l'étape {etape} sur {len(ETAPES)} est atteinte."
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
        fichier = enregistrer(exercice, essai, manque.observations, dossier)
    except ErreurLabyrinthe as erreur:
        yield phrase(erreur.args[0])
        return
    if fichier:
        yield f"Il est enregistré à côté de votre programme, dans {fichier.name}."
    if essai.tirage:
        largeur, hauteur, graine = essai.tirage
        appel = f"generer_labyrinthe({largeur}, {hauteur})"
        yield f"Pour le rejouer : import random; random.seed({graine}); {appel}"
    elif fichier:
        yield POUR_REVOIR[exercice.juge]


def enregistrer(
    exercice: Exercice, essai: Essai, observations: Observations, dossier: Path
) -> Path | None:
    """Écrit le contre-exemple et rend son fichier, ou None si l'essai n'a laissé aucune image."""
    if not exercice.en_images:
        fichier = dossier / "contre_exemple.txt"
        ecrire(fichier, essai.texte)
        return fichier
    if observations.image:
        fichier = dossier / "contre_exemple.png"
        ecrire(fichier, base64.b64decode(observations.image))
        return fichier
    return None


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


def verifier_le_kit(numero: str, script: Path) -> None:
    """Ce que fait verifier.py sous F5 : jamais de trace d'erreur."""
    try:
        verifier_et_raconter(numero, script)
    except ErreurLabyrinthe as erreur:
        dire(f"Erreur : {erreur.args[0]}", sys.stderr)
    except KeyboardInterrupt:
        dire("Vérification interrompue.", sys.stderr)
