"""La commande « filmer » : lance un script sans fenêtre, et écrit son dernier parcours."""

from __future__ import annotations

import linecache
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.codes import REFUS
from labyrinthe_outils.commun.dependances import exiger_pillow
from labyrinthe_outils.commun.fichiers import ecrire, lire_script
from labyrinthe_outils.commun.porte import Etat, Evenement, Fenetre, Journal, Lieu, avertir, dire
from labyrinthe_outils.execution.explications import phrase
from labyrinthe_outils.execution.garde_fous import Chronometre
from labyrinthe_outils.execution.programme import Programme, Resultat, faute_de_syntaxe
from labyrinthe_outils.rendu.lecteur import page_d_un_parcours

DELAI = 20  # en secondes


def executer(script: Path, avec_variables: bool = False) -> Resultat:
    """Lance le script sans fenêtre ; il doit avoir chargé au moins un labyrinthe."""
    source = lire_script(script)
    faute = faute_de_syntaxe(source, script.name)
    if faute:
        raise ErreurLabyrinthe(f"{script.name}, {faute}")
    sys.path.insert(0, os.path.abspath(script.parent))
    try:
        programme = Programme(source, os.path.abspath(script), Chronometre(REFUS))
        programme.avec_variables = avec_variables
        resultat = programme.lancer(DELAI)
    finally:
        del sys.path[0]
    if isinstance(resultat.erreur, SystemExit):
        resultat.erreur = None
    if not resultat.journaux:
        cause = resultat.explication or "le programme n'appelle pas load()."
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
    if resultat.erreur and not (journal and journal[-1].erreur):
        etat = Etat(journal, len(journal))
        lieu = Lieu(journal.origine.fichier, resultat.ligne)
        journal.ajouter(Evenement("erreur", lieu, etat.case, etat.cap, texte=resultat.explication))


def retenir_les_lignes(script: Path) -> None:
    """Le lecteur les demande à linecache, qui ne sait pas deviner leur codage."""
    fichier = os.path.abspath(script)
    lignes = [f"{ligne}\n" for ligne in lire_script(script).rstrip().split("\n")]
    linecache.cache[fichier] = (0, None, lignes, fichier)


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
        retenir_les_lignes(script)
        ecrire(sortie, page_d_un_parcours(script.name, journal, variables))
    else:
        from labyrinthe_outils.rendu import film

        film.enregistrer(
            film.Camera(journal, phrase(resultat.explication), variables=variables), sortie
        )
    releves = [releve for suivi in journal.parcours_montres() for releve in suivi.releves]
    variables = [nom for nom in variables if any(nom in releve.variables() for releve in releves)]
    if variables:
        dire(f"Variables dessinées, comme dans la fenêtre : {', '.join(variables)}.", sys.stderr)
        if any(len(suivi.releves) < len(suivi) for suivi in journal.parcours_montres()):
            avertir("il y a trop de valeurs pour tout garder : certaines images n'en ont aucune.")
    if resultat.erreur:
        avertir(f"le film s'arrête sur une erreur, {resultat.explication}")
