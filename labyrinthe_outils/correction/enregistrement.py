"""Tire d'une classe corrigée les résultats à enregistrer."""

from __future__ import annotations

import hashlib
import re
from collections import Counter

from labyrinthe_outils.correction.copies import Classe, Copie, Eleve, Script
from labyrinthe_outils.correction.note import faute_a_dire, note_proposee
from labyrinthe_outils.correction.releve import sorts
from labyrinthe_outils.correction.resultats import Auteur, Depot, Fichier, Resultats, Sujet
from labyrinthe_outils.correction.zeros import sources_lancees
from labyrinthe_outils.exercice.depart import programme_de_depart
from labyrinthe_outils.exercice.modele import Exercice
from labyrinthe_outils.verification.verdict import Retouche, Verdict

PAS_ESSAYE = "ce programme n'a pas été essayé."
FAUTES_DE_PYTHON = ("syntaxe", "erreur")


def resumer(*donnees: object) -> str:
    """Le « c » du début empêche un tableur d'y voir un nombre."""
    return "c" + hashlib.sha256(ascii(donnees).encode()).hexdigest()[:12]


def mots_changes(retouche: Retouche) -> tuple[list[str], list[str]]:
    """Ceux qu'elle ôte et ceux qu'elle ajoute : le reste de la ligne varie selon l'élève."""
    avant, apres = (Counter(re.findall(r"\w+|\S", t)) for t in (retouche.avant, retouche.apres))
    return sorted(avant - apres), sorted(apres - avant)


def facon_d_echouer(verdict: Verdict, source: str) -> str:
    """La même faute, avec la même retouche ou, à défaut, les mêmes essais manqués."""
    faute = faute_a_dire(verdict)
    if verdict.reussi or faute is None:
        return ""
    if verdict.retouche:
        return resumer(faute.en_general(), mots_changes(verdict.retouche))
    ligne = ""
    if faute.ligne and faute.premiere_cause().code in FAUTES_DE_PYTHON:
        ligne = "".join(source.split("\n")[faute.ligne - 1 : faute.ligne])
    return resumer(faute.en_general(), [e.reussis for e in verdict.essais], "".join(ligne.split()))


def fichier_de(copie: Copie, script: Script) -> Fichier:
    verdict = script.verdict
    est_probant = verdict and script.note == note_proposee(verdict)
    return Fichier(
        script.piece.chemin,
        script.nom,
        resumer(sources_lancees(copie, script)),
        script.source,
        script.note,
        (script.doute or PAS_ESSAYE) if script.note is None else "",
        facon_d_echouer(verdict, script.source) if verdict and est_probant else "",
        verdict.en_json() if verdict else "",
    )


def depot_de(copie: Copie) -> Depot:
    fichiers = [fichier_de(copie, script) for script in copie.scripts_par_piece().values()]
    if copie.retenu is None:
        eleve = copie.eleve
        pieces = [piece for piece in eleve.pieces() if piece.fichier.is_file()]
        empreinte = resumer([(eleve.nommer(p), p.fichier.stat().st_size) for p in pieces])
        fichiers.insert(0, Fichier(eleve.nom, "aucun programme", empreinte, doute=copie.probleme))
    return Depot(fichiers, copie.probleme)


def auteur_de(eleve: Eleve) -> Auteur:
    nb_programmes = sum(piece.source is not None for piece in eleve.pieces())
    depots = [depot_de(copie) for copie in eleve.copies]
    return Auteur(eleve.nom, eleve.nom_rendu, eleve.numero_moodle, nb_programmes, depots)


def sujet_de(exercice: Exercice) -> Sujet:
    return Sujet(
        exercice.dossier.name,
        exercice.numero,
        exercice.titre,
        exercice.intitule,
        list(exercice.criteres),
        programme_de_depart(exercice),
    )


def resultats_de(classe: Classe) -> Resultats:
    return Resultats(
        [sujet_de(exercice) for exercice in classe.exercices],
        [auteur_de(eleve) for eleve in classe.eleves],
        {piece.chemin: sort for piece, sort in sorts(classe).items()},
        [piece.chemin for piece in classe.joints],
    )
