"""Un énoncé traduit, et ce que son auteur doit en savoir."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from html import unescape
from pathlib import Path

from labyrinthe import ErreurFichier
from labyrinthe_outils.commun.page import page

TITRE = re.compile(r"<h[1-6]>(.*?)</h[1-6]>", re.DOTALL)
BALISE = re.compile(r"<[^>]*>")


@dataclass
class Enonce:
    fichier: Path
    html: str = ""
    images: set[Path] = field(default_factory=set)  # celles qui y sont incorporées
    # Par numéro de ligne :
    otes: dict[int, str] = field(default_factory=dict)
    doutes: dict[int, str] = field(default_factory=dict)

    def erreur(self, numero: int, message: str) -> ErreurFichier:
        return ErreurFichier(f"{self.fichier}, ligne {numero} : {message}")

    def page(self) -> bytes:
        """Une page autonome. Son premier titre, ou à défaut son dossier, lui donne son nom."""
        titre = TITRE.search(self.html)
        nom = unescape(BALISE.sub("", titre[1])) if titre else self.fichier.resolve().parent.name
        return page(nom, self.html).encode()
