"""Le vérificateur, vu de la fenêtre

Il est dans le kit, à côté du programme, et tourne dans un autre processus. Ce qu'il envoie est
déjà en français : ici, on ne juge rien.
"""

from __future__ import annotations

import os
import sys
from typing import TYPE_CHECKING, Any

from source.base.cadres import est_de_l_eleve, pile_d_appels

if TYPE_CHECKING:
    from collections.abc import Iterator

ARCHIVE_DU_KIT = "_verificateur.zip"
ENONCE_DU_KIT = "enonce.html"


def a_cote_de(script: str, nom: str) -> str:
    return os.path.join(os.path.dirname(script), nom)


def script_d_un_exercice() -> str:
    """Le programme qui s'exécute, s'il est dans un dossier du kit ; sinon, un texte vide."""
    for cadre in filter(est_de_l_eleve, pile_d_appels(sys._getframe(1))):
        if cadre.f_globals.get("__name__") == "__main__":
            script = os.path.abspath(cadre.f_code.co_filename)
            if os.path.isfile(script) and os.path.basename(script) != "contre_exemple.py":
                return script if est_dans_un_kit(script) else ""
    return ""


def est_dans_un_kit(script: str) -> bool:
    """Même sans son archive. Un kit de la version 1, lui, ne sait pas répondre à la fenêtre."""

    def voisine(nom: str) -> bool:
        return os.path.exists(a_cote_de(script, nom))

    est_incomplet = voisine(ENONCE_DU_KIT) and voisine("verifier.py")
    return voisine(ARCHIVE_DU_KIT) or (est_incomplet and not voisine("_verificateur"))


def ouvrir_un_temporaire(nom: str, options: int) -> int:
    """Windows ne rouvre un fichier temporaire qu'avec cette option."""
    return os.open(nom, options | getattr(os, "O_TEMPORARY", 0))


class VerificationEnCours:
    """Les messages passent par un fichier : contrairement à un tuyau, il se lit sans attendre."""

    def __init__(self, script: str) -> None:
        import subprocess
        import tempfile

        with tempfile.NamedTemporaryFile(prefix="labyrinthe_") as sortie:
            self.processus = subprocess.Popen(
                [sys.executable, a_cote_de(script, ARCHIVE_DU_KIT), script],
                stdin=subprocess.DEVNULL,
                stdout=sortie,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
            self.messages = open(sortie.name, "rb", opener=ouvrir_un_temporaire)
        self.ligne_entamee = b""
        self.est_finie = False

    def nouvelles(self) -> Iterator[dict[str, Any]]:
        """Les messages arrivés depuis la dernière fois."""
        import json

        self.est_finie = self.processus.poll() is not None
        *lignes, self.ligne_entamee = (self.ligne_entamee + self.messages.read()).split(b"\n")
        if self.est_finie:
            self.messages.close()
        return (json.loads(ligne) for ligne in lignes if ligne.startswith(b"{"))
