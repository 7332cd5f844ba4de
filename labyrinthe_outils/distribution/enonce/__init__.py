"""Traduit en HTML le Markdown des énoncés, tel que docs/markdown.md le décrit."""

from __future__ import annotations

import re
from html import unescape
from pathlib import Path

from labyrinthe_outils.commun.page import page
from labyrinthe_outils.distribution.enonce.lecture import lire_les_blocs

TITRE = re.compile(r"<h[1-6]>(.*?)</h[1-6]>", re.DOTALL)
BALISE = re.compile(r"<[^>]*>")


def page_du_texte(texte: str, fichier: Path) -> str:
    """Une page autonome. Son premier titre, ou à défaut son dossier, lui donne son nom."""
    corps = html_de_markdown(texte, fichier)
    titre = TITRE.search(corps)
    nom = unescape(BALISE.sub("", titre[1])) if titre else fichier.resolve().parent.name
    return page(nom, corps)


def html_de_markdown(texte: str, fichier: Path) -> str:
    """Le fichier d'où vient le texte sert à trouver les images, et à situer les erreurs."""
    return lire_les_blocs(texte).html(fichier)
