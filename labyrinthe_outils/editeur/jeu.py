"""Le jeu au clavier : chaque touche écrit une ligne de programme, et la fait jouer au marcheur."""

from __future__ import annotations

import json
import linecache
import os
from collections import deque
from collections.abc import Mapping
from contextlib import suppress

from labyrinthe import ErreurLabyrinthe, ErreurMur, ErreurObjet, Labyrinthe
from labyrinthe_outils.commun.fenetres import FENETRES_A_GARDER, fermer_sur_cmd_q
from labyrinthe_outils.commun.fichiers import exiger_le_fichier
from labyrinthe_outils.commun.porte import (
    Case,
    Evenement,
    Fenetre,
    Grille,
    Lieu,
    Parcours,
    grille_de,
)

FICHIER = "ma_partie.py"
LIGNE_DE_LOAD = 3
VITESSE = 50
TOUCHES_DU_JEU = (  # les codes de Tk, le nom, l'effet, et l'ordre que reçoit piloter()
    ("Up", "↑", "Avancer", "avancer"),
    ("Left", "←", "Tourner à gauche", "tourner_gauche"),
    ("Right", "→", "Tourner à droite", "tourner_droite"),
    ("m M Prior", "M", "Monter", "monter"),
    ("d D Next", "D", "Descendre", "descendre"),
    ("r R", "R", "Ramasser", "ramasser"),
    ("p P", "P", "Poser un caillou", "deposer"),
    ("BackSpace", "Retour arrière", "Annuler", "annuler"),
    ("Ctrl+c Ctrl+C", "Ctrl+C", "Copier le programme", "copier"),
)
TOUCHE_DE_RETOUR = ("e E F5", "E", "Revenir au dessin", "quitter")


class ParcoursAuClavier(Parcours):
    def remede_au_choc(self, commande: str) -> str:
        """Au clavier, il n'y a pas de capteur à tester."""
        return ""


def commande_de(coup: Evenement) -> str:
    """Au clavier, la seule erreur qui ne soit pas un choc est de ramasser dans une case vide."""
    return "ramasser" if coup.commande == "erreur" else coup.commande


class Partie:
    """Les coups joués, et le parcours qui en résulte."""

    def __init__(self, grille: Grille, appel_a_load: str) -> None:
        self.appel_a_load = appel_a_load
        self.commencer(grille)

    def commencer(self, grille: Grille) -> None:
        self.parcours = ParcoursAuClavier(grille, Lieu(FICHIER, LIGNE_DE_LOAD))
        self.parcours.chercher_une_issue()

    def jouer(self, commande: str) -> None:
        lieu = Lieu(FICHIER, LIGNE_DE_LOAD + len(self.parcours.journal) + 1)
        if commande.startswith("tourner"):
            self.parcours.tourner(commande, lieu)
        elif commande == "deposer":
            self.parcours.deposer(lieu)
        elif commande == "ramasser":
            try:
                self.parcours.ramasser(lieu)
            except ErreurObjet as erreur:
                self.parcours.noter_erreur(lieu.annoncer("ramasser()") + erreur.cause, lieu)
        else:
            with suppress(ErreurMur):  # le choc reste au journal
                self.parcours.marcher(commande, lieu)

    def annuler(self) -> None:
        """Rejoue tous les coups sauf le dernier."""
        journal = self.parcours.journal
        self.commencer(journal.grille)
        for coup in list(journal)[:-1]:
            self.jouer(commande_de(coup))

    def programme(self) -> str:
        """Mis en commentaire, un coup impossible n'arrêtera pas le programme copié."""
        lignes = ["from labyrinthe import *", "", self.appel_a_load]
        for coup in self.parcours.journal:
            appel = f"{commande_de(coup)}()"
            lignes.append(f"# {appel} : impossible" if coup.erreur else appel)
        return "\n".join([*lignes, "fin()\n"])


class FenetreDeJeu(Fenetre):
    def __init__(self, partie: Partie, depuis_l_editeur: bool = False) -> None:
        touches = [*TOUCHES_DU_JEU, TOUCHE_DE_RETOUR] if depuis_l_editeur else TOUCHES_DU_JEU
        super().__init__(touches)
        fermer_sur_cmd_q(self.racine)
        self.ordres_du_jeu = {ordre for _, _, _, ordre in touches}
        self.partie = partie
        self.ordres: deque[str] = deque()

    def piloter(self, ordre: str) -> None:
        """Un ordre du jeu attend son tour : on ne joue pas au milieu d'un événement de Tk."""
        if ordre in self.ordres_du_jeu:
            self.ordres.append(ordre)
        else:
            super().piloter(ordre)

    def publier(self) -> None:
        """Rangé dans linecache, le programme se lit comme un vrai fichier."""
        linecache.cache[FICHIER] = (0, None, self.partie.programme().splitlines(True), FICHIER)
        self.relire_le_programme()

    def montrer_la_partie(self) -> None:
        self.publier()
        self.charger(self.partie.parcours.journal, VITESSE, deja_joue=True)
        self.regler("code", True, retenir=False)

    def obeir(self, ordre: str) -> None:
        if ordre == "copier":
            self.racine.clipboard_clear()
            self.racine.clipboard_append(self.partie.programme())
            self.titrer("programme copié")
        elif ordre == "quitter":
            self.fermer()
        elif ordre == "annuler":
            self.partie.annuler()
            self.montrer_la_partie()
        else:
            self.partie.jouer(ordre)
            self.publier()
            self.rattraper()

    def animer(self) -> None:
        self.agir("aide")
        self.montrer_la_partie()
        while self.ouverte:
            self.se_reposer()
            self.attendre(lambda: bool(self.ordres))
            if self.ouverte:
                self.obeir(self.ordres.popleft())


def en_python(valeur: str | Case) -> str:
    """Un texte de JSON est aussi un texte de Python, entre guillemets doubles."""
    if isinstance(valeur, str):
        return json.dumps(valeur, ensure_ascii=False)
    return repr(valeur)


def ecrire_l_appel(fichier: str, symboles: Mapping[str, str | Case]) -> str:
    arguments = [en_python(fichier.replace(os.sep, "/"))]
    for role, valeur in symboles.items():
        arguments.append(f"{role}={en_python(valeur)}")
    return f"load({', '.join(arguments)})"


def exiger_une_fenetre(outil: str) -> None:
    if os.environ.get("LABYRINTHE_AFFICHAGE", "").lower() == "texte":
        raise ErreurLabyrinthe(
            f"{outil} a besoin d'une fenêtre.\nRetirez LABYRINTHE_AFFICHAGE=texte."
        )


def animer(partie: Partie, depuis_l_editeur: bool = False) -> None:
    """Montre la partie, jusqu'à la fermeture de sa fenêtre."""
    fenetre = FenetreDeJeu(partie, depuis_l_editeur)
    FENETRES_A_GARDER.append(fenetre)
    try:
        fenetre.animer()
    finally:
        fenetre.fermer()


def jouer(fichier: str, symboles: dict[str, str]) -> str:
    """Ouvre le jeu, et rend le programme écrit quand on ferme la fenêtre."""
    exiger_le_fichier(fichier)
    grille = grille_de(Labyrinthe.lire(fichier, **symboles))
    partie = Partie(grille, ecrire_l_appel(fichier, symboles))
    exiger_une_fenetre("le jeu")
    animer(partie)
    return partie.programme()
