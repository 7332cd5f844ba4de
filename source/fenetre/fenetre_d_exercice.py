"""La fenêtre d'un exercice : « Énoncé », « Vérifier », et le contre-exemple"""

from __future__ import annotations

import linecache
import os
from typing import Any

from source.base.lieux import Lieu
from source.carte.grille import Grille
from source.fenetre.exercice import CONTRE_EXEMPLE, ONGLETS, SON_PARCOURS
from source.fenetre.fenetre import Fenetre, Vie
from source.fenetre.poste import Poste
from source.fenetre.touches import Touche
from source.fenetre.verificateur import (
    ARCHIVE_DU_KIT,
    ENONCE_DU_KIT,
    VerificationEnCours,
    a_cote_de,
)
from source.parcours.journal import Journal
from source.rejeu.transport import VITESSE_DE_DEPART, Transport

VITESSE_DU_CONTRE_EXEMPLE = 30
POUR_ETRE_VERIFIE = "Cliquez sur « Vérifier » pour faire essayer votre programme."
TOUCHES_DE_L_EXERCICE = (
    Touche("Return KP_Enter", "Entrée", "Vérifier", "verifier"),
    Touche("e E", "E", "Lire l'énoncé", "enonce"),
)


class FenetreDExercice(Fenetre):
    """Hors d'un exercice, c'est une simple fenêtre."""

    def __init__(self) -> None:
        super().__init__()
        self.exercice = self.tableau.exercice
        self.verification: VerificationEnCours | None = None
        self.transports: dict[str, Transport] = {}  # celui de chaque onglet

    def accompagner(self, script: str) -> None:
        if not self.exercice.script:
            self.tableau.touches = (*TOUCHES_DE_L_EXERCICE, *self.tableau.touches)
        self.exercice.script = script

    def annoncer(self, titre: str, constat: str) -> None:
        self.exercice.bilan = {"titre": titre, "constat": constat}

    def charger(self, journal: Journal, vitesse: float, deja_joue: bool = False) -> None:
        self.oublier_le_contre_exemple()
        self.exercice.bilan = {}
        self.exercice.sans_parcours = self.exercice.est_perime = False
        super().charger(journal, vitesse, deja_joue)

    def ouvrir_sans_parcours(self, explication: str) -> None:
        """Le programme s'est achevé avant tout load(), peut-être sur une erreur."""
        origine = Lieu(self.exercice.script, 1)
        Poste.charger(self, Journal(Grille([["DA"]], ""), origine), VITESSE_DE_DEPART)
        self.exercice.sans_parcours, self.exercice.est_perime = True, False
        self.annoncer("Aucun labyrinthe n'a été chargé", explication or POUR_ETRE_VERIFIE)
        self.se_reposer()

    def agir(self, ordre: str) -> None:
        if ordre == "verifier":
            self.verifier()
        elif ordre == "enonce":
            self.ouvrir_l_enonce()
        elif ordre == "masquer":
            self.exercice.bilan = {}
        elif ordre in ONGLETS:
            self.changer_d_onglet(ordre)
        else:
            super().agir(ordre)

    def fichier_du_kit(self, nom: str) -> str:
        """Son chemin ; s'il manque, on le dit."""
        fichier = a_cote_de(self.exercice.script, nom)
        if os.path.isfile(fichier):
            return fichier
        self.annoncer(f"Il manque {nom}", "Extrayez de nouveau le kit, puis copiez-y ce script.")
        return ""

    def ouvrir_l_enonce(self) -> None:
        import pathlib
        import webbrowser

        enonce = self.fichier_du_kit(ENONCE_DU_KIT)
        if enonce and not webbrowser.open(pathlib.Path(enonce).as_uri()):
            self.annoncer("Aucun navigateur ne s'ouvre", f"L'énoncé est le fichier {enonce}.")

    # La vérification

    def verifier(self) -> None:
        if self.verification or not self.fichier_du_kit(ARCHIVE_DU_KIT):
            return
        self.oublier_le_contre_exemple()
        self.comparer_au_texte_enregistre()
        self.annoncer("Vérification…", f"{os.path.basename(self.exercice.script)} est à l'essai.")
        try:
            self.verification = VerificationEnCours(self.exercice.script)
        except OSError:
            self.annoncer_la_panne()
        self.exercice.est_occupe = self.verification is not None

    def comparer_au_texte_enregistre(self) -> None:
        """Le verdict va citer les lignes de ce texte : c'est lui qu'il faut montrer."""
        origine = self.transport.journal.origine
        if self.tableau.panneau.programme(origine) != origine.programme():
            self.exercice.est_perime = not self.exercice.sans_parcours
            self.relire_le_programme()

    def annoncer_la_panne(self) -> None:
        self.annoncer("Le vérificateur ne répond pas", "Lancez verifier.py : il dira pourquoi.")

    def peindre(self) -> None:
        if self.verification:
            self.lire_les_nouvelles(self.verification)
        super().peindre()

    def lire_les_nouvelles(self, verification: VerificationEnCours) -> None:
        for message in verification.nouvelles():
            self.recevoir(message)
        if verification.est_finie:
            self.verification = None
            if self.exercice.est_occupe:
                self.annoncer_la_panne()
            self.exercice.est_occupe = False

    def recevoir(self, message: dict[str, Any]) -> None:
        if "bilan" in message:
            self.exercice.bilan = message["bilan"]
            self.exercice.est_occupe = False
        else:
            self.montrer_le_contre_exemple(bytes.fromhex(message["contre_exemple"]))

    # Le contre-exemple

    def montrer_le_contre_exemple(self, octets: bytes) -> None:
        """Son journal est déjà tout écrit : rien du programme ne s'exécute ici."""
        import pickle

        try:
            journal, programmes = pickle.loads(octets)
        except (AttributeError, ImportError, TypeError):  # ce fichier-ci n'est pas celui du kit
            return
        for fichier, texte in programmes.items():
            linecache.cache[fichier] = (0, None, texte.splitlines(True), fichier)
            self.tableau.panneau.programmes.pop(fichier, None)
        journal.grille.nom = ONGLETS[CONTRE_EXEMPLE]
        transport = Transport(journal, VITESSE_DU_CONTRE_EXEMPLE, pose=0)
        transport.points_d_arret = self.points_d_arret
        self.transports = {SON_PARCOURS: self.transport, CONTRE_EXEMPLE: transport}
        self.changer_d_onglet(CONTRE_EXEMPLE)
        transport.obeir("bout")

    def changer_d_onglet(self, onglet: str) -> None:
        self.exercice.onglet = onglet
        self.transport = self.transports[onglet]
        journal = self.transport.journal
        self.choisir_les_panneaux(journal)
        if onglet == CONTRE_EXEMPLE and journal.prochaine_action(0) is None:
            self.regler("lignes", True, retenir=False)  # sinon, il n'y aurait rien à jouer
            self.regler("variables", True, retenir=False)

    def oublier_le_contre_exemple(self) -> None:
        if self.transports:
            self.changer_d_onglet(SON_PARCOURS)
        self.transports = {}
        self.exercice.onglet = ""

    def rattraper(self) -> None:
        """Un programme en cours attend qu'on revienne à son parcours ; une commande y ramène."""
        if self.vie is Vie.EN_COURS:
            self.attendre(lambda: self.exercice.onglet != CONTRE_EXEMPLE)
        if self.ouverte:
            if self.exercice.onglet == CONTRE_EXEMPLE:
                self.changer_d_onglet(SON_PARCOURS)
            super().rattraper()

    def est_terminee(self) -> bool:
        if self.exercice.onglet == CONTRE_EXEMPLE:
            return self.transport.au_bout
        return super().est_terminee()

    def programme_montre(self) -> str:
        """Le contre-exemple vient d'une copie du script : on y dessine les mêmes variables."""
        if self.exercice.onglet == CONTRE_EXEMPLE:
            return self.exercice.script
        return super().programme_montre()
