"""Traduit en HTML le Markdown simple des énoncés."""

from __future__ import annotations

import base64
import re
from html import escape
from pathlib import Path

from labyrinthe_outils.page import page

INSECABLE = "\xa0"
BLOC = re.compile(r"```.*?\n```|(?:[^\n]+\n?)+", re.DOTALL)  # du code, ou des lignes non vides
TITRE = re.compile(r"(?P<dieses>#+) (?P<texte>.*)")
IMAGE = re.compile(r"!\[(?P<description>.*)\]\((?P<fichier>.*)\)")
PUCE = re.compile(r"^(?:-|\d+\.) ", re.MULTILINE)
GRAS = re.compile(r"\*\*(.+?)\*\*")
ESPACE_AVANT_UNE_PONCTUATION = re.compile(" (?=[:;?!»])")


def page_de_markdown(fichier: Path) -> str:
    texte = fichier.read_text(encoding="utf-8")
    premiere_ligne = texte.partition("\n")[0]
    blocs = [convertir(bloc.strip(), fichier.parent) for bloc in BLOC.findall(texte)]
    return page(premiere_ligne.lstrip("# "), "\n".join(blocs))


def convertir(bloc: str, dossier: Path) -> str:
    if bloc.startswith("```"):
        return code(bloc)
    titre = TITRE.match(bloc)
    if titre:
        balise = f"h{len(titre['dieses'])}"
        return f"<{balise}>{en_ligne(titre['texte'])}</{balise}>"
    image = IMAGE.match(bloc)
    if image:
        return image_incorporee(dossier / image["fichier"], image["description"])
    if bloc.startswith(("<details>", "</details>")):
        return bloc
    if bloc.startswith("|"):
        return tableau(bloc)
    if PUCE.match(bloc):
        return liste(bloc)
    return f"<p>{en_ligne(bloc)}</p>"


def code(bloc: str) -> str:
    sans_les_clotures = "\n".join(bloc.splitlines()[1:-1])
    return f"<pre>{escape(sans_les_clotures)}</pre>"


def image_incorporee(fichier: Path, description: str) -> str:
    contenu = base64.b64encode(fichier.read_bytes()).decode()
    return f'<p><img alt="{escape(description)}" src="data:image/png;base64,{contenu}"></p>'


def tableau(bloc: str) -> str:
    """La deuxième ligne d'un tableau ne fait que souligner ses titres."""
    lignes = bloc.splitlines()
    titres = rangee(lignes[0], "th")
    contenu = "".join(rangee(ligne, "td") for ligne in lignes[2:])
    return f"<table>{titres}{contenu}</table>"


def rangee(ligne: str, balise: str) -> str:
    textes = [en_ligne(cellule.strip()) for cellule in ligne.strip("|").split("|")]
    return "<tr>" + "".join(f"<{balise}>{texte}</{balise}>" for texte in textes)


def liste(bloc: str) -> str:
    points = "".join(f"<li>{en_ligne(point)}" for point in PUCE.split(bloc)[1:])
    if bloc.startswith("-"):
        return f"<ul>{points}</ul>"
    premier_numero = bloc.partition(".")[0]
    return f'<ol start="{premier_numero}">{points}</ol>'


def en_ligne(texte: str) -> str:
    """Coupé aux accents graves, le texte alterne la prose et le code."""
    morceaux = []
    for rang, morceau in enumerate(escape(texte).split("`")):
        if rang % 2 == 0:
            morceaux.append(prose(morceau))
        else:
            morceaux.append(f"<code>{morceau}</code>")
    return "".join(morceaux)


def prose(texte: str) -> str:
    texte = GRAS.sub(r"<strong>\1</strong>", texte)
    texte = ESPACE_AVANT_UNE_PONCTUATION.sub(INSECABLE, texte)
    return texte.replace("« ", "«" + INSECABLE)
