"""Les arguments de la commande « labyrinthe », avec une aide et des erreurs en français."""

from __future__ import annotations

import argparse
import re
from pathlib import Path
from typing import Any, NoReturn

from labyrinthe_outils.commun.codes import REFUS
from labyrinthe_outils.commun.fichiers import enumerer
from labyrinthe_outils.exercice.generation import METHODES

ROLES = ("mur", "libre", "depart", "arrivee")  # les symboles qu'on peut choisir dans load()
TRADUCTIONS = {
    r"the following arguments are required: ": "il manque : ",
    r"unrecognized arguments: ": "arguments inconnus : ",
    r"invalid int value: .(.*).": r"« \1 » n'est pas un nombre entier",
    r"expected one argument": "il manque sa valeur",
    r"ignored explicit argument .(.*).": r"cette option ne prend pas de valeur, ôtez « \1 »",
    r"^argument (\S+): ": r"\1 : ",
}


class Analyseur(argparse.ArgumentParser):
    """Un ArgumentParser qui parle français, espace avant les deux-points comprise."""

    def __init__(self, **options: Any) -> None:
        super().__init__(add_help=False, allow_abbrev=False, **options)
        self._positionals.title = "arguments "
        self._optionals.title = "options "
        self.add_argument("-h", "--help", action="help", help="affiche cette aide")

    def format_usage(self) -> str:
        return super().format_usage().replace("usage:", "usage :", 1)

    def format_help(self) -> str:
        return super().format_help().replace("usage:", "usage :", 1)

    def error(self, message: str) -> NoReturn:
        for anglais, francais in TRADUCTIONS.items():
            message = re.sub(anglais, francais, message)
        self.exit(REFUS, f"{self.format_usage()}Erreur : {message}\n")

    def _check_value(self, action: argparse.Action, value: Any) -> None:
        """Ce refus ne se traduit pas après coup : argparse l'écrit autrement selon sa version."""
        if action.choices is not None and value not in action.choices:
            refus = f"« {value} » n'existe pas.\nChoisissez {enumerer(list(action.choices))}."
            raise argparse.ArgumentError(action, refus)

    def accepter_les_symboles(self) -> None:
        for role in ROLES:
            aide = f"comme {role}= dans load()"
            if role in ("depart", "arrivee"):
                aide += " ; une case s'écrit 1,0"
            self.add_argument(f"--{role}", metavar="SYMBOLES", help=aide)

    def accepter_une_sortie(self, modele: str, aide: str, exigee: bool = False) -> None:
        self.add_argument(
            "-o", dest="sortie", type=Path, metavar=modele, help=aide, required=exigee
        )
        self.accepter_force()

    def accepter_force(self) -> None:
        self.add_argument("--force", action="store_true", help="remplace un fichier existant")

    def accepter_un_exercice(self) -> None:
        aide = "un numéro du cours, ou le dossier d'un exercice"
        self.add_argument("exercice", metavar="EXERCICE", help=aide)


def decrire_jouer(commande: Analyseur) -> None:
    commande.add_argument("laby", metavar="LABY", help="un labyrinthe en texte")
    commande.accepter_les_symboles()


def decrire_editer(commande: Analyseur) -> None:
    aide = "un labyrinthe en texte, à modifier ou à créer"
    commande.add_argument("laby", metavar="LABY", type=Path, nargs="?", help=aide)
    commande.accepter_les_symboles()


def decrire_verifier(commande: Analyseur) -> None:
    commande.accepter_un_exercice()
    commande.add_argument("script", metavar="SCRIPT", type=Path, help="le programme de l'élève")
    commande.add_argument("--json", action="store_true", help="écrit le verdict en JSON")


def decrire_kit(commande: Analyseur) -> None:
    aide = "le fichier à créer : un .zip, ou une page web en .html"
    commande.add_argument("sortie", metavar="SORTIE", type=Path, help=aide)
    aide = "seconde, premiere, terminale, ou une liste comme 1-3,mon_dossier ; sinon, tout le cours"
    commande.add_argument("--exercices", metavar="LISTE", help=aide)
    commande.add_argument("--sans-indices", action="store_true", help="ôte les indices des énoncés")
    aide = "un carnet par exercice, pour Jupyter, Basthon ou Capytale"
    commande.add_argument("--carnets", action="store_true", help=aide)
    aide = "pour une page web : où prendre pyodide/ et codemirror/, au lieu de les télécharger"
    commande.add_argument("--paquets", metavar="DOSSIER", type=Path, help=aide)
    commande.accepter_force()


def decrire_nouveau(commande: Analyseur) -> None:
    commande.add_argument("dossier", metavar="DOSSIER", type=Path, help="le dossier à créer")
    genres = ("marche", "chemin", "fonction")
    commande.add_argument("--genre", choices=genres, default="marche", help="sinon, marche")
    commande.accepter_force()


def decrire_corriger(commande: Analyseur) -> None:
    aide = "un numéro du cours, le dossier d'un exercice, ou une liste comme 1-4"
    commande.add_argument("exercice", metavar="EXERCICES", help=aide)
    commande.add_argument("copies", metavar="DOSSIER_OU_ZIP", type=Path, help="les copies")
    aide = "un nom par ligne, ou le formulaire d'évaluation de Moodle"
    commande.add_argument("--classe", metavar="LISTE", type=Path, help=aide)
    commande.accepter_une_sortie("DOSSIER", "où écrire les notes et les pages", exigee=True)


def decrire_relire(commande: Analyseur) -> None:
    aide = "le dossier qu'a écrit « corriger »"
    commande.add_argument("resultats", metavar="RESULTATS", type=Path, help=aide)


def decrire_le_tirage(commande: Analyseur) -> None:
    ajouter = commande.add_argument
    ajouter("--graine", metavar="N", type=int, help="la même graine redonne le même labyrinthe")
    aide = "l'algorithme qui creuse le labyrinthe (profondeur)"
    ajouter("--methode", type=str.lower, choices=METHODES, default="profondeur", help=aide)
    ajouter("--boucles", metavar="N", type=int, default=0, help="abat N murs de plus par étage")
    ajouter("--lent", action="store_true", help="ajoute du terrain lent")
    ajouter("--sens-uniques", action="store_true", help="ajoute des sens uniques")
    ajouter("--etages", metavar="N", type=int, default=1, help="le nombre d'étages")


def decrire_generer(commande: Analyseur) -> None:
    ajouter = commande.add_argument
    ajouter("largeur", metavar="LARGEUR", type=int, help="en cellules")
    ajouter("hauteur", metavar="HAUTEUR", type=int, help="en cellules")
    decrire_le_tirage(commande)
    ajouter("--nombre", metavar="N", type=int, help="le nombre de labyrinthes d'un .pdf (4)")
    commande.accepter_une_sortie("FICHIER", "un .txt, un .png ou un .pdf ; sinon, à l'écran")


def decrire_imprimer(commande: Analyseur) -> None:
    aide = "un labyrinthe (texte ou image), un dossier, ou une taille comme 6x4 pour en tirer un"
    commande.add_argument("labys", metavar="LABY", nargs="+", help=aide)
    commande.accepter_une_sortie("FICHIER", "un .pdf, un .png ou un .svg", exigee=True)
    aide = "ajoute ce corrigé au .pdf, ou le dessine sur l'image"
    commande.add_argument("--corrige", choices=("chemin", "distances"), help=aide)
    decrire_le_tirage(commande)
    commande.accepter_les_symboles()


def decrire_resoudre(commande: Analyseur) -> None:
    commande.add_argument("entree", metavar="ENTREE", type=Path, help="un texte ou une image")
    commande.accepter_une_sortie("SORTIE", "un .txt ou un .png ; sinon, à l'écran")
    commande.accepter_les_symboles()


def decrire_filmer(commande: Analyseur) -> None:
    commande.add_argument("script", metavar="SCRIPT", type=Path, help="le programme à filmer")
    commande.accepter_une_sortie("FICHIER", "un .gif, un .html, ou un .png de la fin", exigee=True)


def analyseur() -> Analyseur:
    racine = Analyseur(prog="labyrinthe", description="Sans commande, lance la démonstration.")
    racine.set_defaults(commande="demonstration")
    commandes = racine.add_subparsers(title="commandes ", metavar="COMMANDE", prog="labyrinthe")

    def ajouter(nom: str, aide: str) -> Analyseur:
        commande = commandes.add_parser(nom, help=aide, description=f"{aide.capitalize()}.")
        commande.set_defaults(commande=nom)
        return commande

    decrire_jouer(ajouter("jouer", "dirige le marcheur au clavier"))
    decrire_editer(ajouter("editer", "dessine un labyrinthe à la souris"))
    decrire_verifier(ajouter("verifier", "vérifie un script et cherche un contre-exemple"))
    decrire_nouveau(ajouter("nouveau", "écrit un petit exercice, à modifier"))
    decrire_kit(ajouter("kit", "fabrique le zip, ou la page web, à distribuer aux élèves"))
    decrire_corriger(ajouter("corriger", "corrige une classe entière"))
    decrire_relire(ajouter("relire", "ouvre les copies corrigées, pour noter et commenter"))
    decrire_generer(ajouter("generer", "fabrique un labyrinthe, ou une fiche à imprimer"))
    decrire_imprimer(ajouter("imprimer", "imprime des labyrinthes quadrillés et numérotés"))
    decrire_resoudre(ajouter("resoudre", "résout un labyrinthe en texte ou en image"))
    decrire_filmer(ajouter("filmer", "filme le parcours d'un script"))
    return racine
