"""Rejoue le contre-exemple en notant les variables, dans les mêmes limites qu'un essai."""

from __future__ import annotations

import linecache
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from labyrinthe_outils.commun.porte import Journal
from labyrinthe_outils.execution.dossier_jetable import DossierJetable
from labyrinthe_outils.execution.garde_fous import Arret
from labyrinthe_outils.execution.programme import Appel, Definitions, Resultat
from labyrinthe_outils.verification.essai_en_cours import CONTRE_EXEMPLE, EssaiEnCours
from labyrinthe_outils.verification.essais import Script
from labyrinthe_outils.verification.juges.marche import meilleur_parcours
from labyrinthe_outils.verification.rejeu import enregistrer_les_fichiers
from labyrinthe_outils.verification.verdict import ContreExemple
from labyrinthe_outils.verification.verificateur import Verification

# Personne n'en regardera davantage.
COMMANDES_MAX = 200_000
PASSAGES_MAX = 200_000  # des tours de boucle, et des appels
ANNONCE = "# Ce que fait le vérificateur :"


class ParcoursRejoue(NamedTuple):
    journal: Journal
    programmes: dict[str, str]  # le texte de chaque fichier que peut citer le journal


def rejouer_le_contre_exemple(verification: Verification) -> ParcoursRejoue | None:
    """None s'il n'y a pas de labyrinthe à montrer, ou si le programme ne l'a pas chargé."""
    exemple = verification.verdict.contre_exemple
    if not exemple or not exemple.texte or verification.exercice.est_en_images:
        return None
    echecs = verification.echecs
    essai, _ = echecs.get(exemple.critere) or next(iter(echecs.values()))
    juge = verification.juge(essai._replace(texte=exemple.texte))
    juge.passages = PASSAGES_MAX
    try:
        rejeu = partial(rejouer, juge, verification.script, exemple)
        return verification.executeur.executer(rejeu, essai.secondes)
    except Arret:
        return None


def rejouer(
    juge: EssaiEnCours, script: Script, exemple: ContreExemple, dossier: DossierJetable
) -> ParcoursRejoue | None:
    """Chez l'exécuteur."""
    juge.installer(script, dossier)
    source = script.source
    if exemple.rejeu:
        appels = lignes_de_l_appel(exemple.rejeu)
        source = "\n".join([source.rstrip(), "", "", ANNONCE, *appels, ""])
        resultat = appeler(juge, exemple, source, appels)
        journal = resultat.journaux[-1] if resultat.journaux else None
    else:
        etat = meilleur_parcours(juge.executer([juge.essai], avec_variables=True))
        journal = etat.journal if etat else None
    if journal is None:
        return None
    programmes = {
        str(dossier.travail / nom): octets.decode("utf-8", "replace")
        for nom, octets in dossier.fichiers.items()
        if nom.endswith(".py")
    }
    return ParcoursRejoue(journal, {**programmes, juge.programme.fichier: source})


def lignes_de_l_appel(rejeu: Sequence[str]) -> list[str]:
    """Une fonction qui lit elle-même son fichier ne charge rien."""
    chargement = f'load("{CONTRE_EXEMPLE}.txt")'
    est_charge = any(chargement in ligne for ligne in rejeu)
    return [*rejeu] if est_charge else [chargement, *rejeu]


def appeler(juge: EssaiEnCours, exemple: ContreExemple, source: str, appels: list[str]) -> Resultat:
    """Les appels s'exécutent comme s'ils étaient les dernières lignes du programme."""
    fichier = juge.programme.fichier
    texte = "\n".join(appels)
    au_dessus = source.count("\n") - len(texte.split("\n"))
    code = compile("\n" * au_dessus + texte, fichier, "exec", dont_inherit=True)

    def faire(definitions: Definitions) -> None:
        linecache.cache[fichier] = (0, None, source.splitlines(True), fichier)
        siennes = dict(definitions)
        exec("from labyrinthe import *", definitions)
        definitions.update(siennes)
        exec(code, definitions)

    juge.dossier.remettre_a_neuf()
    enregistrer_les_fichiers(exemple, juge.dossier.travail)
    conditions = juge.conditions()
    commandes = conditions.commandes or COMMANDES_MAX
    conditions = conditions._replace(avec_variables=True, commandes=commandes)
    return juge.programme.appeler(juge.fonction, [Appel(faire)], conditions)
