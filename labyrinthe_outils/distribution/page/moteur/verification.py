"""« Vérifier » : le verdict d'abord, puis le contre-exemple, puis la retouche."""

from __future__ import annotations

from functools import lru_cache, partial
from pathlib import Path

from labyrinthe_outils.commun.dossiers import RACINE
from labyrinthe_outils.commun.porte import Transport, signaler_des_cases
from labyrinthe_outils.distribution.page.moteur.lecteur import CONTRE_EXEMPLE, Film
from labyrinthe_outils.distribution.page.moteur.liaison import Message
from labyrinthe_outils.distribution.page.moteur.page import Page
from labyrinthe_outils.execution.sur_place import SurPlace
from labyrinthe_outils.exercice.chargeur import charger
from labyrinthe_outils.verification.bilan import Bilan, bilan_de
from labyrinthe_outils.verification.essais import Script
from labyrinthe_outils.verification.parcours_rejoue import rejouer_le_contre_exemple
from labyrinthe_outils.verification.plan_d_essais import PlanDEssais
from labyrinthe_outils.verification.rejeu import enregistrer_les_fichiers
from labyrinthe_outils.verification.retouche import chercher_la_retouche
from labyrinthe_outils.verification.verificateur import Verification


@lru_cache(maxsize=1)
def plan_de(dossier_dans_l_archive: str) -> PlanDEssais:
    return PlanDEssais(charger(RACINE / dossier_dans_l_archive), SurPlace)


def montrer_le_contre_exemple(page: Page, verification: Verification, bilan: Bilan) -> None:
    rejoue = rejouer_le_contre_exemple(verification)
    if rejoue:
        transport = Transport(rejoue.journal, page.lecteur.vitesse, pose=0)
        transport.aller(len(rejoue.journal))
        script = str(verification.executeur.dossier.travail / verification.script.nom)
        annoter = partial(signaler_des_cases, case=bilan.case, marquees=bilan.marquees)
        film = Film("Contre-exemple", transport, script, annoter)
        page.lecteur.charger(CONTRE_EXEMPLE, film)


def verifier(page: Page, fichier: Path, tache: Message) -> None:
    page.lecteur.retirer_le_contre_exemple()
    plan = plan_de(tache["archive"])
    textes = dict(tache["fichiers"])
    script = Script(fichier.name, textes.pop(fichier.name))
    with plan.executeur({nom: texte.encode() for nom, texte in textes.items()}) as executeur:
        verification = Verification(plan, script, executeur)
        verdict = verification.rendre_le_verdict()
        bilan = bilan_de(verdict)
        page.liaison.envoyer("bilan", **bilan._asdict())
        if verdict.contre_exemple:
            enregistrer_les_fichiers(verdict.contre_exemple, fichier.parent)
            montrer_le_contre_exemple(page, verification, bilan)
        verdict.retouche = chercher_la_retouche(verification)
        if verdict.retouche:
            page.liaison.envoyer("bilan", **bilan_de(verdict)._asdict())
