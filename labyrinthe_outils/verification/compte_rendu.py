"""Un verdict en français, pour la console. Rien ici n'exécute ni n'écrit quoi que ce soit."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from itertools import takewhile

from labyrinthe_outils.commun.messages import phrase
from labyrinthe_outils.exercice.modele import METHODE, PROGRAMME, Critere
from labyrinthe_outils.verification.croquis import croquis
from labyrinthe_outils.verification.fautes import Faute
from labyrinthe_outils.verification.phrases import CHIFFRES
from labyrinthe_outils.verification.verdict import Chiffre, Verdict

CHIFFRES_MAX = 4


def etape_atteinte(verdict: Verdict) -> tuple[int, int]:
    """Son numéro, et le nombre d'étapes."""
    etapes = [critere.cle for critere in verdict.criteres if critere.est_une_etape]
    if etapes:  # lancer le programme entier est alors la dernière
        etapes += [critere.cle for critere in verdict.criteres if critere.cle == PROGRAMME]
    return len(list(takewhile(verdict.rempli, etapes))), len(etapes)


def mention(verdict: Verdict, critere: Critere) -> str:
    rempli = verdict.rempli(critere.cle)
    if rempli is not None:
        return "oui" if rempli else "non"
    reussis, _ = verdict.score(critere.cle)
    if not reussis or not verdict.est_complet:
        return "non jugé"
    return "oui" if critere.cle == METHODE else "en partie"


def dire_la_retouche(verdict: Verdict) -> str:
    """L'élève apprend où chercher, mais pas ce qu'il faut écrire."""
    if not verdict.retouche:
        return ""
    return f"Une seule retouche suffirait : relisez la ligne {verdict.retouche.ligne}."


def conclusion(verdict: Verdict) -> str:
    if verdict.reussi and verdict.suivant:
        return f"Exercice réussi.\nExercice suivant : {verdict.suivant}"
    if verdict.reussi:
        return "Exercice réussi."
    atteinte, total = etape_atteinte(verdict)
    if 0 < atteinte < total:
        return f"Exercice à poursuivre : l'étape {atteinte} sur {total} est atteinte."
    return "Exercice pas encore réussi."


def dire_le_chiffre(chiffre: Chiffre) -> str:
    return f"{chiffre.essai} : {CHIFFRES[chiffre.mesure].format(**chiffre._asdict())}"


def autres_fautes(verdict: Verdict) -> list[Faute]:
    """À dire en plus de la principale : une étape manquée ou, après une réussite, les bonus."""
    facultatifs = [c for c in verdict.criteres if not c.exige and c.cle in verdict.fautes]
    fautes = [verdict.fautes[c.cle] for c in facultatifs if c.est_une_etape or verdict.reussi]
    principale = verdict.faute
    return [f for f in fautes if not (principale and f.cause and f.cause.code == principale.code)]


def decaler(texte: object) -> str:
    return "\n" + textwrap.indent(phrase(str(texte)), "    ")


def raconter(verdict: Verdict) -> Iterator[str]:
    """Tout sauf la conclusion, pour laisser dire d'abord comment rejouer le contre-exemple."""
    for critere in verdict.criteres:
        yield f"  {f'[{mention(verdict, critere)}]':12}{critere.libelle}"
    yield from map(decaler, autres_fautes(verdict))
    if verdict.remarques:
        yield ""
        yield from (f"Remarque : {' '.join(str(r).splitlines())}" for r in verdict.remarques)
    exemple = verdict.contre_exemple
    if exemple:
        titre = (
            "Plus petit contre-exemple trouvé" if exemple.est_le_plus_petit else "Contre-exemple"
        )
        yield f"\n{titre} ({exemple.nom}) :"
        if exemple.texte:
            yield decaler(croquis(exemple, verdict.faute))
    if verdict.faute:
        yield decaler(verdict.faute)
    if verdict.chiffres:
        yield ""
        yield from map(dire_le_chiffre, verdict.chiffres[-CHIFFRES_MAX:])
