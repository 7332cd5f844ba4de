"""Un exercice que réussit une fonction vide donnerait 20 à tout le monde : on le refuse."""

from __future__ import annotations

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.fichiers import lire_script
from labyrinthe_outils.exercice.modele import Exercice
from labyrinthe_outils.verification.essais import Script
from labyrinthe_outils.verification.plan_d_essais import FaireUnExecuteur, PlanDEssais
from labyrinthe_outils.verification.verificateur import Verification


def preparer(exercice: Exercice, faire_un_executeur: FaireUnExecuteur) -> PlanDEssais:
    """Le plan d'essais. Ceux du cours sont contrôlés par les tests, et ceux d'un kit l'ont été."""
    plan = PlanDEssais(exercice, faire_un_executeur)
    if (
        exercice.consignes
        and not exercice.numero
        and exercice.corrige
        and exercice.corrige.is_file()
    ):
        refuser_une_fonction_vide(plan)
    return plan


def refuser_une_fonction_vide(plan: PlanDEssais) -> None:
    """Chaque fonction est vidée à son tour ; les autres restent celles du corrigé."""
    exercice = plan.exercice
    corrige = lire_script(exercice.exiger_le_corrige())
    with plan.executeur() as executeur:
        for rang, consigne in enumerate(exercice.consignes):
            source = f"{corrige}\n\ndef {consigne.fonction}(*arguments, **options):\n    pass\n"
            verification = Verification(plan, Script(exercice.script, source), executeur)
            juges = (
                verification.juge(e, illustre=False) for e in plan.essais if e.consigne == rang
            )
            if all(j.essai.serie in verification.jouer(j).reussis for j in juges):
                raise ErreurLabyrinthe(
                    f"dans {exercice.dossier}, une fonction {consigne.fonction}() vide réussirait "
                    "tous ses essais : on ne voit rien de ce que fait le corrigé.\n"
                    "Renvoyez un résultat, ou dites quoi juger avec « arrivee » ou « juge »."
                )
