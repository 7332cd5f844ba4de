"""De quoi faire juger un script, sur un exercice du cours ou sur un exercice écrit pour le test."""

from functools import lru_cache

import pytest
from aides import ecrire

from labyrinthe_outils.correction.note import note_proposee
from labyrinthe_outils.execution.processus import Processus
from labyrinthe_outils.exercice.cours import COURS, trouver
from labyrinthe_outils.verification.compte_rendu import conclusion, raconter
from labyrinthe_outils.verification.essais import Script
from labyrinthe_outils.verification.fonction_vide import preparer
from labyrinthe_outils.verification.retouche import chercher_la_retouche
from labyrinthe_outils.verification.verificateur import Verification, verifier

IMPORT = "from labyrinthe import *\n"
COULOIR = "*******\n*D   A*\n*******\n"


def cas(nom, *valeurs):
    return pytest.param(*valeurs, id=f"{valeurs[0]} {nom}")


@lru_cache(maxsize=None)
def plan_du_cours(numero):
    return preparer(COURS[numero - 1], Processus)


def plan_de(exercice):
    """Celui d'un numéro du cours ou d'un dossier ; un plan est rendu tel quel."""
    if isinstance(exercice, int):
        return plan_du_cours(exercice)
    return preparer(trouver(exercice), Processus) if isinstance(exercice, str) else exercice


def exercice_de(reglages, corrige, genre="fonction", labyrinthe=COULOIR, executeur=Processus):
    entete = f"[exercice]\ntitre = Essai\ngenre = {genre}\nscript = eleve.py\n"
    ecrire("mien/exercice.ini", entete + reglages)
    ecrire("mien/corrige.py", IMPORT + corrige)
    ecrire("mien/un.txt", labyrinthe)
    return preparer(trouver("mien"), executeur)


def juger(exercice, source):
    """Comme pour une élève : chaque série s'arrête à son premier échec."""
    return verifier(plan_de(exercice), ecrire("eleve/script.py", source))


def juger_en_entier(exercice, source):
    plan = plan_de(exercice)
    with plan.executeur() as executeur:
        verification = Verification(plan, Script("script.py", source), executeur, complete=True)
        return verification.rendre_le_verdict()


def retoucher(plan, source):
    with plan.executeur() as executeur:
        verification = Verification(plan, Script("script.py", source), executeur)
        verification.rendre_le_verdict()
        return chercher_la_retouche(verification)


def noter(exercice, source):
    return note_proposee(juger_en_entier(exercice, source))


def lire(exercice, source):
    verdict = juger(exercice, source)
    return "\n".join([*raconter(verdict), conclusion(verdict)])
