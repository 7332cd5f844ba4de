"""Ce que l'élève lit après une vérification."""

from __future__ import annotations

import base64
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path

from labyrinthe import ErreurLabyrinthe, Labyrinthe, dire
from labyrinthe_outils.execution.explications import phrase
from labyrinthe_outils.fichiers import ecrire, lire_script
from labyrinthe_outils.verification.essais import Essais
from labyrinthe_outils.verification.exercices import intitule, trouver
from labyrinthe_outils.verification.modele import Critere, Echec, Exercice, Verdict
from labyrinthe_outils.verification.verificateur import verifier

POUR_REVOIR = {
    "marche": 'Pour regarder ce parcours, écrivez load("contre_exemple.txt") dans votre programme.',
    "chemin": 'Pour le rejouer : resoudre("contre_exemple.txt", "solution.txt")',
    "souris": 'Pour le rejouer : resoudre_image(Image.open("contre_exemple.png")).show()',
    "generateur": "Pour le rejouer : import random; random.seed({2}); generer_labyrinthe({0}, {1})",
}


def mention(verdict: Verdict, critere: Critere) -> str:
    return {True: "oui", False: "non", None: "non jugé"}[verdict.remplis.get(critere.cle)]


def conclusion(verdict: Verdict) -> str:
    if verdict.reussi:
        return "Exercice réussi."
    etapes = [numero for numero in range(1, 5) if not verdict.remplis.get(f"etape_{numero}")]
    if verdict.exercice.juge == "generateur" and etapes and etapes[0] > 1:
        return f"Exercice à poursuivre : l'étape {etapes[0] - 1} sur 4 est atteinte."
    return "Exercice pas encore réussi."


def decaler(texte: str) -> str:
    return textwrap.indent(texte.rstrip("\n"), "    ")


def lignes_du_verdict(verdict: Verdict) -> Iterator[str]:
    for critere in verdict.exercice.criteres:
        case = f"[{mention(verdict, critere)}]"
        yield f"  {case:11}{critere.libelle}"
    graves = [echec for echec in verdict.echecs if echec.critere.exige]
    for echec in graves[:1] or verdict.echecs:
        if not verdict.contre_exemple or echec.message != verdict.contre_exemple.message:
            yield f"\nAvec {echec.essai.nom} :" if echec.essai else ""
            yield decaler(phrase(echec.message))
    if verdict.remarques:
        yield ""
    for remarque in verdict.remarques:
        yield f"Remarque : {remarque}"


def lignes_du_contre_exemple(exercice: Exercice, echec: Echec, dossier: Path) -> Iterator[str]:
    """Enregistre aussi le contre-exemple dans le dossier."""
    assert echec.essai and echec.constat
    essai, constat = echec.essai, echec.constat
    titre = "Plus petit contre-exemple trouvé" if exercice.famille else "Contre-exemple"
    yield f"\n{titre} ({essai.nom}) :\n"
    if exercice.juge != "generateur" and len(essai.texte) < 4000:
        yield decaler(Labyrinthe(essai.texte).texte(constat.trace)) + "\n"
    yield decaler(phrase(echec.message)) + "\n"
    fichier = dossier / ("contre_exemple.png" if exercice.en_images else "contre_exemple.txt")
    contenu = base64.b64decode(constat.image) if exercice.en_images else essai.texte
    try:
        if contenu:
            ecrire(fichier, contenu)
            yield f"Il est enregistré à côté de votre programme, dans {fichier.name}."
        if contenu or exercice.juge == "generateur":
            yield POUR_REVOIR[exercice.juge].format(*essai.texte.split())
    except ErreurLabyrinthe as erreur:
        yield phrase(erreur.args[0])


def verifier_et_raconter(designation: str, script: Path) -> bool:
    exercice = trouver(designation)
    lire_script(script)  # un script introuvable est refusé avant de préparer les essais
    essais = Essais(exercice)
    dire(f"{intitule(exercice)}\nVérification de {script.name}…\n", sys.stdout)
    verdict = verifier(essais, script.resolve())
    lignes = list(lignes_du_verdict(verdict))
    if verdict.contre_exemple:
        lignes += lignes_du_contre_exemple(exercice, verdict.contre_exemple, script.parent)
    dire("\n".join([*lignes, "", conclusion(verdict)]), sys.stdout)
    return verdict.reussi


def verifier_le_kit(numero: str, script: Path) -> None:
    """Ce que fait verifier.py sous F5 : jamais de trace d'erreur."""
    try:
        verifier_et_raconter(numero, script)
    except ErreurLabyrinthe as erreur:
        dire(f"Erreur : {erreur.args[0]}", sys.stderr)
    except KeyboardInterrupt:
        dire("Vérification interrompue.", sys.stderr)
