"""Ce que l'élève lit après une vérification."""

from __future__ import annotations

import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.fichiers import lire_script
from labyrinthe_outils.commun.messages import dire_l_erreur
from labyrinthe_outils.commun.porte import dire
from labyrinthe_outils.execution.explications import phrase
from labyrinthe_outils.verification.batterie import Batterie
from labyrinthe_outils.verification.croquis import croquis
from labyrinthe_outils.verification.etapes_du_chemin import ETAPES_DU_CHEMIN
from labyrinthe_outils.verification.examinateur import vient_d_un_rappel
from labyrinthe_outils.verification.exercices import intitule, trouver
from labyrinthe_outils.verification.modele import (
    FOURNIS,
    HASARD,
    Critere,
    CritereManque,
    Exercice,
    Verdict,
)
from labyrinthe_outils.verification.processus import Processus
from labyrinthe_outils.verification.rejeu import ecrire_le_rejeu
from labyrinthe_outils.verification.verificateur import verifier

CARACTERES_MAX = 4000  # au-delà, un contre-exemple est enregistré sans être affiché
BILANS_MAX = 4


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


def etapes_hors_bareme(verdict: Verdict) -> dict[str, str]:
    """Les fautes des étapes qui mènent à resoudre(), si elle échoue ; "" pour une étape réussie."""
    for manque in verdict.manques_graves:
        if manque.observations and manque.observations.etapes:
            return manque.observations.etapes
    return {}


def avancement(verdict: Verdict) -> tuple[int, int]:
    """L'étape atteinte, et le nombre d'étapes."""
    fautes = list(etapes_hors_bareme(verdict).values())
    if fautes:
        return fautes.count(""), len(ETAPES_DU_CHEMIN)
    etapes = verdict.exercice.genre.etapes(verdict.exercice)
    return etape_atteinte(verdict, etapes), len(etapes)


def conclusion(verdict: Verdict) -> str:
    exercice = verdict.exercice
    if verdict.reussi and exercice.suivant:
        return f"Exercice réussi.\nExercice suivant : {exercice.suivant}"
    if verdict.reussi:
        return "Exercice réussi."
    etape, nb_etapes = avancement(verdict)
    if 0 < etape < nb_etapes:
        return f"Exercice à poursuivre : l'étape {etape} sur {nb_etapes} est atteinte."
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


def ligne_a_cocher(reponse: str, libelle: str) -> str:
    etiquette = f"[{reponse}]"
    return f"  {etiquette:11}{libelle}"


def lignes_des_etapes(fautes: dict[str, str]) -> Iterator[str]:
    """Quand les autres étapes sont réussies, l'échec de resoudre() revient à la dernière."""
    manquee = "".join(fautes.values())
    for etape in ETAPES_DU_CHEMIN:
        if etape in fautes:
            yield ligne_a_cocher("non" if fautes[etape] else "oui", etape)
        else:
            yield ligne_a_cocher("non jugé" if manquee else "non", etape)
    yield ""
    if manquee:
        yield decaler(phrase(manquee))


def en_est_aux_premieres_etapes(verdict: Verdict) -> bool:
    """Tant que resoudre() ne trace rien, son contre-exemple n'apprendrait rien à l'élève."""
    a_trace = any(manque.observations and manque.observations.trace for manque in verdict.manques)
    a_reussi = verdict.remplis.get(FOURNIS) or verdict.remplis.get(HASARD)
    return any(etapes_hors_bareme(verdict).values()) and not a_trace and not a_reussi


def lignes_du_verdict(verdict: Verdict) -> Iterator[str]:
    for critere in verdict.exercice.criteres:
        yield ligne_a_cocher(mention(verdict, critere), critere.libelle)
    for manque in manques_a_expliquer(verdict):
        yield ""
        if manque.essai:
            yield f"Avec {manque.essai.nom} :"
        yield decaler(phrase(manque.message))


def lignes_des_remarques(verdict: Verdict) -> Iterator[str]:
    if verdict.remarques:
        yield ""
    for remarque in verdict.remarques:
        yield f"Remarque : {remarque}"


def lignes_du_contre_exemple(
    exercice: Exercice, manque: CritereManque, script: Path
) -> Iterator[str]:
    """Enregistre aussi le contre-exemple à côté du script, avec de quoi le rejouer."""
    assert manque.essai and manque.observations
    essai = manque.essai
    titre = "Plus petit contre-exemple trouvé" if exercice.famille else "Contre-exemple"
    yield f"\n{titre} ({essai.nom}) :\n"
    if essai.texte and len(essai.texte) < CARACTERES_MAX:
        yield decaler(croquis(essai.texte, manque.observations)) + "\n"
    yield decaler(phrase(manque.message)) + "\n"
    try:
        fichier = exercice.genre.enregistrer(essai, manque.observations, script.parent)
        if exercice.genre.lance_tout_le_script:
            ecrire_le_rejeu(script)
    except ErreurLabyrinthe as erreur:
        yield phrase(erreur.args[0])
        return
    if fichier:
        yield f"Il est enregistré à côté de votre programme, dans {fichier.name}."
    conseil = exercice.genre.pour_rejouer(essai, manque.observations)
    if conseil:
        yield conseil
    if vient_d_un_rappel(manque.message):
        yield "Faites précéder cet appel d'un autre, sur un autre labyrinthe."


def lignes_des_bilans(batterie: Batterie, script: Path, lanceur: type[Processus]) -> list[str]:
    """Les chiffres de l'élève, dans les petits labyrinthes qu'il a sous les yeux."""
    fournis = [essai for essai in batterie.essais if essai.serie == FOURNIS]
    petits = [essai for essai in fournis if 0 < len(essai.texte) < CARACTERES_MAX]
    if not petits or not batterie.genre.fait_un_bilan:
        return []
    with lanceur(batterie.exercice, script, lire_script(script), voisins=True) as processus:
        bilans = {essai.nom: processus.essayer(essai).bilan for essai in petits[-BILANS_MAX:]}
    return [
        "",
        *(f"{nom} : {bilan[0].lower()}{bilan[1:]}" for nom, bilan in bilans.items() if bilan),
    ]


def raconter(
    batterie: Batterie, verdict: Verdict, script: Path, lanceur: type[Processus] = Processus
) -> Iterator[str]:
    etapes = etapes_hors_bareme(verdict)
    if etapes:
        yield from lignes_des_etapes(etapes)
    if en_est_aux_premieres_etapes(verdict):
        yield from lignes_des_remarques(verdict)
    else:
        if any(etapes.values()):
            yield ""
        yield from lignes_du_verdict(verdict)
        yield from lignes_des_remarques(verdict)
        if verdict.contre_exemple:
            yield from lignes_du_contre_exemple(verdict.exercice, verdict.contre_exemple, script)
    if verdict.reussi:
        yield from lignes_des_bilans(batterie, script.resolve(), lanceur)
    yield ""
    yield conclusion(verdict)


def verifier_et_raconter(designation: str, script: Path) -> bool:
    exercice = trouver(designation)
    lire_script(script)  # un script introuvable est refusé avant de préparer les essais
    batterie = Batterie(exercice, complete=False)
    dire(f"{intitule(exercice)}\nVérification de {script.name}…\n", sys.stdout)
    verdict = verifier(batterie, script.resolve())
    dire("\n".join(raconter(batterie, verdict, script)), sys.stdout)
    return verdict.reussi


def verifier_le_kit(designation: str, script: Path) -> None:
    """Ce que fait verifier.py sous F5 : jamais de trace d'erreur."""
    try:
        verifier_et_raconter(designation, script)
    except ErreurLabyrinthe as erreur:
        dire_l_erreur(erreur.args[0])
    except KeyboardInterrupt:
        dire("Vérification interrompue.", sys.stderr)
