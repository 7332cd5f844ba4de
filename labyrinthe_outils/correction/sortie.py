"""Le dossier des résultats : contrôlé avant la correction, puis remplacé d'un seul coup."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.fichiers import cause_de, ecrire_ensemble, exiger_l_ecriture, preparer
from labyrinthe_outils.correction.bilan import Bilan
from labyrinthe_outils.correction.noms import Plan, nom_libre
from labyrinthe_outils.correction.resultats import RESULTATS
from labyrinthe_outils.correction.retours import FORMULAIRE, RETOURS

NOTES = "notes.csv"
NOTES_GARDEES = "notes_gardees"
RAPPORT = "rapport.html"
RAPPORT_GARDE = "rapport_garde"
ELEVES = "eleves"
SIGNATURE = b"<!-- labyrinthe corriger -->\n"  # la dernière ligne de nos pages


def est_une_de_nos_pages(fichier: Path) -> bool:
    with suppress(OSError):
        return fichier.suffix == ".html" and lire(fichier).endswith(SIGNATURE)
    return False


def empreinte(contenu: bytes) -> bytes:
    return f"<!-- {hashlib.sha256(contenu).hexdigest()} -->\n".encode()


def signer(page: str, *temoins: bytes) -> bytes:
    """Le rapport garde l'empreinte des notes écrites avec lui, et de ce dont il découle."""
    return page.encode("utf-8", "replace") + b"".join(map(empreinte, temoins)) + SIGNATURE


def sources_de(bilan: Bilan) -> bytes:
    """Ce qui peut changer sans nouvelle correction."""
    return ascii([bilan.decisions.texte, bilan.resultats.liste]).encode()


def est_a_jour(dossier: Path, bilan: Bilan) -> bool:
    return empreinte(sources_de(bilan)) in lire(dossier / RAPPORT)


def lire(fichier: Path) -> bytes:
    return fichier.read_bytes() if os.path.isfile(fichier) else b""


class Sortie:
    """Dans « eleves », seules nos propres pages sont remplacées ou effacées."""

    def __init__(self, dossier: Path, forcer: bool, pour_moodle: bool) -> None:
        self.dossier = dossier
        self.eleves = dossier / ELEVES
        self.a_tout_garder = False  # les anciennes notes, et leur rapport
        self.pour_moodle = [dossier / FORMULAIRE, dossier / RETOURS] if pour_moodle else []
        creer(dossier)
        anciens = [dossier / NOTES, dossier / RAPPORT, dossier / RESULTATS]
        anciens += self.pour_moodle + self.anciennes_pages()
        for fichier in anciens:
            preparer(fichier, forcer)
            exiger_l_ecriture(fichier)
        exiger_l_ecriture(dossier)
        if os.path.lexists(self.eleves):
            creer(self.eleves)
            exiger_l_ecriture(self.eleves)

    def anciennes_pages(self) -> list[Path]:
        return [page for page in sorted(self.eleves.glob("*.html")) if est_une_de_nos_pages(page)]

    def fichiers_des_pages(self, eleves: Sequence[str]) -> list[Path]:
        plan = Plan(self.eleves)
        for etranger in set(self.eleves.glob("*")).difference(self.anciennes_pages()):
            plan.fichier([etranger.name])
        return [plan.fichier([e.replace("/", "_").replace("\\", "_") + ".html"]) for e in eleves]

    def fichier_libre(self, radical: str, extension: str) -> Path:
        """« notes_gardees.csv », « notes_gardees (2).csv », etc."""
        pris = {fichier.stem.casefold() for fichier in self.dossier.iterdir()}
        return self.dossier / (nom_libre(radical, pris) + extension)

    def ecrire(self, contenus: Mapping[Path, bytes]) -> Path | None:
        """Ce qu'on ne saurait pas refaire est gardé sous un autre nom. Dit où sont les notes."""
        notes, rapport = lire(self.dossier / NOTES), lire(self.dossier / RAPPORT)
        gardes = {}
        sauvegarde = None
        if notes and (self.a_tout_garder or empreinte(notes) not in rapport):
            sauvegarde = self.fichier_libre(NOTES_GARDEES, ".csv")
            gardes[sauvegarde] = notes
        if rapport and self.a_tout_garder:
            gardes[self.fichier_libre(RAPPORT_GARDE, ".html")] = rapport
        creer(self.eleves)
        ecrire_ensemble({**gardes, **contenus}, self.anciennes_pages() + self.pour_moodle)
        return sauvegarde


def creer(dossier: Path) -> None:
    try:
        dossier.mkdir(parents=True, exist_ok=True)
    except OSError as erreur:
        raise ErreurLabyrinthe(
            f"impossible de créer le dossier {dossier} ({cause_de(erreur)}).\n"
            "Choisissez un autre dossier pour les résultats."
        ) from None
