"""Les tâches que la page confie à Python : montrer un labyrinthe, exécuter, vérifier."""

from __future__ import annotations

import math
import os
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from time import perf_counter
from typing import Any

from labyrinthe import ErreurLabyrinthe, Labyrinthe
from labyrinthe_outils.commun.messages import phrase
from labyrinthe_outils.commun.porte import grille_de
from labyrinthe_outils.distribution.page.moteur.direct import Direct
from labyrinthe_outils.distribution.page.moteur.liaison import Liaison, Message
from labyrinthe_outils.distribution.page.moteur.page import Page
from labyrinthe_outils.execution.sonde import Sonde

DOSSIER_DE_TRAVAIL = Path("/travail")
# Importés un à un, à temps perdu : la page est prête sans attendre le vérificateur.
A_IMPORTER = (
    "exercice.chargeur",
    "verification.essai_en_cours",
    "verification.plan_d_essais",
    "verification.verificateur",
    "distribution.page.moteur.verification",
)


class Moteur:
    def __init__(self, fil: Any) -> None:
        self.page = Page(Liaison(fil))
        self.a_importer = list(A_IMPORTER)
        self.deposes: dict[Path, str] = {}
        Sonde.a_chaque_controle = self.page.rester_a_l_ecoute

    def tour(self) -> float:
        """Fait ce qu'il y a à faire, et dit dans combien de secondes revenir, sauf message."""
        page = self.page
        page.lire_les_messages()
        tache, page.tache = page.tache, None
        if tache:
            self.accomplir(tache)
        page.rafraichir()
        if tache:
            page.liaison.envoyer("fini")
        if page.tache or not page.lecteur.est_immobile:
            return page.prochaine_image - perf_counter()
        if self.a_importer and not tache:
            import_module(f"labyrinthe_outils.{self.a_importer.pop(0)}")
        return 0 if self.a_importer else math.inf

    def accomplir(self, tache: Message) -> None:
        dossier = DOSSIER_DE_TRAVAIL / tache["dossier"]
        dossier.mkdir(parents=True, exist_ok=True)
        os.chdir(dossier)
        fichiers = {dossier / nom: texte for nom, texte in tache["fichiers"].items()}
        if fichiers != self.deposes:  # ses pas, ses lignes et ses variables seraient d'un autre
            self.page.lecteur.oublier_le_parcours()
        self.deposer(fichiers)
        fichier = dossier / tache["fichier"]
        with suppress(KeyboardInterrupt):
            if tache["action"] == "montrer":
                self.montrer(fichier)
            elif tache["action"] == "executer":
                Direct(self.page, fichier, tache).lancer()
            else:
                from labyrinthe_outils.distribution.page.moteur.verification import verifier

                verifier(self.page, fichier, tache)

    def deposer(self, fichiers: dict[Path, str]) -> None:
        """Ce que l'élève a supprimé s'en va ; ce que son programme a écrit reste."""
        for ancien in self.deposes.keys() - fichiers.keys():
            with suppress(FileNotFoundError):
                ancien.unlink()
        for fichier, texte in fichiers.items():
            fichier.write_bytes(texte.encode(errors="replace"))
        self.deposes = fichiers

    def montrer(self, fichier: Path) -> None:
        try:
            grille = grille_de(Labyrinthe.lire(fichier))
        except ErreurLabyrinthe as erreur:
            champs = {"constat": phrase(erreur.cause), "conseil": erreur.remede, "ligne": 0}
            self.page.liaison.envoyer("erreur", titre="Labyrinthe à revoir", **champs)
            return
        self.page.lecteur.montrer_un_apercu(fichier.name, grille)
