"""Cherche le contre-exemple : le plus petit essai que manque un script."""

from __future__ import annotations

from itertools import islice
from typing import TYPE_CHECKING

from labyrinthe_outils.exercice.modele import METHODE
from labyrinthe_outils.verification.essai_en_cours import Observations
from labyrinthe_outils.verification.essais import Essai

if TYPE_CHECKING:
    from labyrinthe_outils.verification.verificateur import Verification

CANDIDATS_MAX = 400
PASSAGES_DES_CANDIDATS = 400_000  # pour eux tous


def chercher_le_contre_exemple(verification: Verification) -> None:
    """Il fait manquer un critère exigé ou, s'il y a des étapes, la première qui est manquée."""
    verdict, echecs = verification.verdict, verification.echecs
    manques = [cle for cle in verdict.manques if cle in echecs]
    if not manques or verdict.est_interdit:
        return
    cherches = [critere.cle for critere in verdict.criteres if critere.exige]
    if verdict.criteres[0].est_une_etape:
        manques = cherches = manques[:1]
    critere = min(manques, key=lambda cle: echecs[cle][0].taille)
    essai, observations = echecs[critere]
    if observations.fautes[critere].code == "introuvable":  # il n'y a aucun appel à rejouer
        return
    if not verdict.tient_a_la_chance(critere):  # sinon, on ne chercherait qu'une malchance
        plus_petit = echec_plus_petit(verification, essai, cherches)
        critere, observations = plus_petit or (critere, observations)
    assert observations.contre_exemple
    verdict.fautes[critere] = observations.fautes[critere]
    verdict.contre_exemple = observations.contre_exemple
    verdict.contre_exemple.critere = critere
    verdict.contre_exemple.est_le_plus_petit = bool(verification.exercice.famille)


def echec_plus_petit(
    verification: Verification, connu: Essai, criteres: list[str]
) -> tuple[str, Observations] | None:
    passages = 0
    for essai in islice(verification.plan.plus_petits_que(connu), CANDIDATS_MAX):
        observations = verification.jouer(verification.juge(essai))
        manques = [critere for critere in criteres if critere in observations.fautes]
        if manques and METHODE not in observations.fautes:
            return manques[0], observations
        passages += observations.passages
        if passages > PASSAGES_DES_CANDIDATS:
            break
    return None
