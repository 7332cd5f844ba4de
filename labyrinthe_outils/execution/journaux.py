"""Écrit un journal en JSON, et le relit : il peut ainsi passer d'un processus à l'autre."""

from __future__ import annotations

import json

from labyrinthe_outils.commun.porte import Evenement, Grille, Journal, Lieu


def en_json(journal: Journal, evenements: list[Evenement] | None = None) -> str:
    """Le journal entier, ou avec ces seuls événements."""
    grille = journal.grille
    debuts = range(0, grille.nb_lignes, grille.hauteur)
    contenu = {
        "nom": grille.nom,
        "etages": [grille.lignes[debut : debut + grille.hauteur] for debut in debuts],
        "origine": journal.origine,
        "conseils": journal.conseils,
        "evenements": list(journal) if evenements is None else evenements,
    }
    return json.dumps(contenu, separators=(",", ":"))


def depuis_json(texte: str) -> Journal:
    """JSON ne connaît que les listes : chaque case redevient ici un couple."""
    contenu = json.loads(texte)
    journal = Journal(Grille(contenu["etages"], contenu["nom"]), Lieu(*contenu["origine"]))
    for rang, conseil in contenu["conseils"]:
        journal.conseiller(conseil, rang)
    for champs in contenu["evenements"]:
        evenement = Evenement._make(tuple(c) if isinstance(c, list) else c for c in champs)
        journal.ajouter(evenement._replace(lieu=Lieu(*evenement.lieu)))
    return journal
