"""La commande « filmer » : lance un script sans fenêtre, et écrit son dernier parcours."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.dependances import exiger_pillow
from labyrinthe_outils.commun.fichiers import ecrire, lire_script
from labyrinthe_outils.commun.messages import phrase
from labyrinthe_outils.commun.porte import (
    Etat,
    Evenement,
    Fenetre,
    Journal,
    Lieu,
    avertir,
    calquer,
    dire,
)
from labyrinthe_outils.execution.conditions import Conditions
from labyrinthe_outils.execution.programme import Programme, Resultat
from labyrinthe_outils.execution.syntaxe import exiger_la_syntaxe
from labyrinthe_outils.rendu.lecteur import page_d_un_parcours

DELAI = 20  # en secondes


def executer(script: Path, avec_variables: bool = False) -> Resultat:
    """Lance le script sans fenêtre ; il doit avoir chargé au moins un labyrinthe."""
    source = lire_script(script)
    exiger_la_syntaxe(source, script.name)
    programme = Programme(source, os.path.abspath(script))
    resultat = programme.lancer(Conditions(DELAI, avec_variables=avec_variables))
    if isinstance(resultat.erreur, SystemExit):
        resultat.incident = None
    if not resultat.journaux:
        cause = resultat.incident or "le programme n'appelle pas load()."
        raise ErreurLabyrinthe(f"rien à filmer dans {script.name} : {cause}")
    return resultat


def journal_a_filmer(journaux: list[Journal]) -> Journal:
    """Le dernier journal où il s'est passé quelque chose, s'il y en a un."""
    for journal in reversed(journaux):
        if len(journal) > 0:
            return journal
    return journaux[-1]


def noter_l_erreur(journal: Journal, resultat: Resultat) -> None:
    """Les erreurs de Python ne sont pas encore au journal."""
    if resultat.incident and not (journal and journal[-1].erreur):
        etat = Etat(journal, len(journal))
        lieu = Lieu(journal.origine.fichier, resultat.incident.ligne)
        journal.ajouter(
            Evenement("erreur", lieu, etat.case, etat.cap, texte=str(resultat.incident))
        )


def est_dessinee(nom: str, journal: Journal) -> bool:
    """Vrai si la variable a eu quelque chose à dessiner, ne serait-ce qu'un instant."""
    releves = (releve for suivi in journal.parcours_montres() for releve in suivi.releves)
    return any(calquer(releve.variables().get(nom), journal.grille) for releve in releves)


def filmer(script: Path, sortie: Path, variables: Sequence[str] | None = None) -> None:
    """Par défaut, dessine les variables que l'on a cochées dans la fenêtre, pour ce script."""
    en_html = sortie.suffix.lower() == ".html"
    if not en_html:
        exiger_pillow()
    if variables is None:
        variables = Fenetre.variables_cochees(str(script))
    resultat = executer(script, avec_variables=bool(variables))
    journal = journal_a_filmer(resultat.journaux)
    if en_html:
        noter_l_erreur(journal, resultat)
        ecrire(sortie, page_d_un_parcours(script.name, journal, variables))
    else:
        from labyrinthe_outils.rendu import film

        film.enregistrer(
            film.Camera(journal, phrase(str(resultat.incident or "")), variables=variables), sortie
        )
    variables = [nom for nom in variables if est_dessinee(nom, journal)]
    if variables:
        dire(f"Variables dessinées, comme dans la fenêtre : {', '.join(variables)}.", sys.stderr)
        if any(len(suivi.releves) < len(suivi) for suivi in journal.parcours_montres()):
            avertir("il y a trop de valeurs pour tout garder : certaines images n'en ont aucune.")
    if resultat.erreur:
        avertir(f"le film s'arrête sur une erreur, {resultat.incident}")
