"""Ce que fait le corrigé dans chaque labyrinthe : c'est ce qu'attendent les essais."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, Dict, List, Tuple

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.fichiers import lire_script
from labyrinthe_outils.execution.executeur import Executeur
from labyrinthe_outils.execution.garde_fous import Arret
from labyrinthe_outils.execution.syntaxe import exiger_la_syntaxe
from labyrinthe_outils.exercice.genres import EFFETS
from labyrinthe_outils.exercice.modele import ATTENDUS, Exercice
from labyrinthe_outils.verification.essais import TIRE_AU_HASARD, Essai, Script
from labyrinthe_outils.verification.fautes import faute_de
from labyrinthe_outils.verification.juges.reponses import Refus, Reponse, interroger
from labyrinthe_outils.verification.juges.valeurs import coder

ARGUMENTS = "arguments.py"

Appel = Tuple[List[Any], Dict[str, Any]]  # ses arguments, et ce qu'il doit laisser
Attendus = Dict[str, List[Appel]]  # par fonction et par labyrinthe


def empreinte_de(essai: Essai) -> str:
    return hashlib.sha256(essai.texte.encode()).hexdigest()[:16]


def cle_de(essai: Essai) -> str:
    return f"{essai.consigne} {empreinte_de(essai)}"


def lire_les_attendus(exercice: Exercice, essais: Sequence[Essai]) -> Attendus | None:
    """Dans un kit, un fichier de réponses tient lieu de corrigé."""
    fichier = exercice.dossier / ATTENDUS
    if not fichier.is_file() or (exercice.corrige and exercice.corrige.is_file()):
        return None
    try:
        attendus = json.loads(fichier.read_bytes())
        if not any(cle[0].isdigit() for cle in attendus):
            return convertir(exercice, essais, attendus)
        return {cle_de(essai): attendus[cle_de(essai)] for essai in essais}
    except (ValueError, KeyError):
        raise ErreurLabyrinthe(
            f"le vérificateur de {exercice.dossier.name} est modifié, ou vient d'une autre "
            "version.\nExtrayez de nouveau le kit, ou donnez le dossier d'origine de l'exercice."
        ) from None


def convertir(exercice: Exercice, essais: Sequence[Essai], anciens: dict[str, Any]) -> Attendus:
    """Un kit de la version 1 n'a que la valeur et la case finale, sous le nom de la fonction.

    Un labyrinthe tiré au hasard dont il n'a pas la réponse ne donne lieu à aucun appel.
    """
    reponses: dict[int, dict[str, list[Reponse]]] = {}
    for essai in essais:
        cle = f"{exercice.consignes[essai.consigne].fonction} {empreinte_de(essai)}"
        appels = anciens.get(cle, []) if essai.nom == TIRE_AU_HASARD else anciens[cle]
        reponses.setdefault(essai.consigne, {})[cle_de(essai)] = [
            Reponse(
                arguments,
                {"valeur": valeur, "case": coder(tuple(case))},
                changes=[] if valeur is None else ["valeur"],
            )
            for arguments, valeur, case in appels
        ]
    attendus = trier(exercice, reponses)
    if not all(attendu for appels in attendus.values() for _, attendu in appels):
        raise ErreurLabyrinthe(
            f"le kit de {exercice.dossier.name} ne dit pas ce que change son corrigé, qui ne "
            "renvoie rien.\nDonnez le dossier d'origine de l'exercice."
        )
    return attendus


def script_du_professeur(fichier: Path) -> Script:
    source = lire_script(fichier)
    exiger_la_syntaxe(source, fichier)
    return Script(fichier.name, source)


def demander_les_attendus(
    exercice: Exercice, essais: Sequence[Essai], executeur: Executeur
) -> Attendus:
    """Le corrigé tourne comme un programme d'élève : à part, et en temps limité."""
    fichier = exercice.exiger_le_corrige()
    corrige = script_du_professeur(fichier)
    a_part = exercice.dossier / ARGUMENTS
    arguments = script_du_professeur(a_part) if a_part.is_file() else corrige
    reponses: dict[int, dict[str, list[Reponse]]] = {}
    for essai in essais:
        siennes = reponses.setdefault(essai.consigne, {})
        if cle_de(essai) in siennes:  # un petit labyrinthe sort souvent
            continue
        try:
            question = partial(interroger, exercice, essai, corrige, arguments)
            reponse = executeur.executer(question, essai.secondes)
        except Arret as arret:
            reponse = Refus(corrige.nom, faute_de(arret))
        if isinstance(reponse, Refus):
            fautif = fichier if reponse.script == corrige.nom else a_part
            raise ErreurLabyrinthe(f"{fautif} échoue avec {essai.nom} :\n{reponse.faute}")
        siennes[cle_de(essai)] = reponse
    return trier(exercice, reponses)


def trier(exercice: Exercice, reponses: dict[int, dict[str, list[Reponse]]]) -> Attendus:
    """De tout ce que laisse chaque fonction du corrigé, garde ce que l'on juge."""
    attendus = {}
    for consigne, par_labyrinthe in reponses.items():
        toutes = [reponse for siennes in par_labyrinthe.values() for reponse in siennes]
        juges = ce_qu_on_juge(exercice, consigne, toutes)
        for cle, siennes in par_labyrinthe.items():
            attendus[cle] = [(r.arguments, r.garder(juges)) for r in siennes]
    return attendus


def ce_qu_on_juge(exercice: Exercice, consigne: int, reponses: Sequence[Reponse]) -> list[str]:
    """Sans clé « juge », un corrigé qui ne renvoie rien est jugé sur tout ce qu'il change."""
    juges = list(exercice.juges)
    if not exercice.consignes:
        return juges
    arrivee = exercice.consignes[consigne].arrivee
    if any("valeur" in reponse.changes for reponse in reponses):
        juges.append("valeur")
    elif not juges and arrivee == "libre":
        juges = [effet for effet in EFFETS if any(effet in r.changes for r in reponses)]
    return juges + {"corrige": ["case"], "trajet": ["case", "trajet"]}.get(arrivee, [])
