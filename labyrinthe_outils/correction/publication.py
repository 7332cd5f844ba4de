"""Écrit tout ce qui découle du bilan : les notes, les pages, et ce qui retourne dans Moodle."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from labyrinthe_outils.correction import retours
from labyrinthe_outils.correction.bilan import Bilan
from labyrinthe_outils.correction.rapport import page_a_rendre, rapport
from labyrinthe_outils.correction.relecture import lire_le_bilan
from labyrinthe_outils.correction.sortie import NOTES, RAPPORT, Sortie, signer, sources_de
from labyrinthe_outils.correction.tableau import tableau


def publier(bilan: Bilan, sortie: Sortie, en_plus: Mapping[Path, bytes]) -> None:
    dossier = sortie.dossier
    fichiers = sortie.fichiers_des_pages([ligne.place.nom for ligne in bilan.lignes])
    notes = tableau(bilan)
    de_la_classe = rapport(bilan, [fichier.relative_to(dossier) for fichier in fichiers])
    contenus = {
        **en_plus,
        dossier / NOTES: notes,
        dossier / RAPPORT: signer(de_la_classe, notes, sources_de(bilan)),
    }
    for fichier, ligne in zip(fichiers, bilan.lignes):
        contenus[fichier] = signer(page_a_rendre(ligne.place.nom, [ligne]))
    if bilan.liste.formulaire:
        a_rendre = {
            (nom, numero): signer(page_a_rendre(nom, lignes))
            for (nom, numero), lignes in retours.destinataires(bilan).items()
        }
        contenus[dossier / retours.FORMULAIRE] = retours.formulaire_rempli(bilan)
        contenus[dossier / retours.RETOURS] = retours.zip_des_retours(a_rendre)
    bilan.notes_gardees = sortie.ecrire(contenus)


def mettre_a_jour(dossier: Path) -> Bilan:
    """D'après les seuls résultats enregistrés, et les décisions."""
    bilan = lire_le_bilan(dossier)
    publier(bilan, Sortie(dossier, True, bool(bilan.liste.formulaire)), {})
    return bilan
