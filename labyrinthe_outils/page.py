"""Fait une page HTML autonome, au besoin à partir du Markdown simple des énoncés."""

from __future__ import annotations

import base64
import re
from collections.abc import Iterator
from html import escape
from pathlib import Path

STYLE = """
body { font: 17px/1.55 system-ui, "Segoe UI", sans-serif; color: #1c2433; background: #fff;
       max-width: 54rem; margin: 2rem auto; padding: 0 1.2rem; }
h1 { font-size: 1.9rem; line-height: 1.2; }
h2 { font-size: 1.3rem; margin-top: 2rem; border-bottom: 2px solid #e9edf4; break-after: avoid; }
code, pre { font-family: Consolas, "DejaVu Sans Mono", monospace; font-size: .9em; }
code { background: #f3f1ea; padding: .1em .3em; border-radius: 4px; white-space: pre-wrap; }
pre { background: #f3f1ea; padding: .7rem 1rem; border-radius: 8px; line-height: 1.35;
      white-space: pre-wrap; overflow-wrap: anywhere; }
table { border-collapse: collapse; }
th, td { text-align: left; padding: .3rem .7rem; border-bottom: 1px solid #d8dfea; }
img { max-width: 100%; }
li { margin: .3rem 0; }
a { color: #1d4ed8; }
details { background: #fef8dc; border-radius: 8px; padding: .5rem 1rem; margin: .5rem 0; }
summary { cursor: pointer; font-weight: 600; }
@media print { body { font-size: 10.5pt; margin: 0; max-width: none; } }
"""
SANS_SCRIPT = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
BLOCS = r"```.*?\n```|(?:[^\n]+\n?)+"


def page(titre: str, corps: str, style: str = "") -> str:
    return (
        '<!DOCTYPE html>\n<html lang="fr">\n<meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{SANS_SCRIPT}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(titre)}</title>\n<style>{STYLE}{style}</style>\n{corps}\n</html>\n"
    )


def en_ligne(texte: str) -> str:
    morceaux = escape(texte).split("`")
    morceaux[1::2] = [f"<code>{code}</code>" for code in morceaux[1::2]]
    for k in range(0, len(morceaux), 2):
        morceau = re.sub(r"\*\*(.+?)\*\*", r"<strong>\1</strong>", morceaux[k])
        morceaux[k] = re.sub(r" ([:;?!»])", "\xa0\\1", morceau).replace("« ", "«\xa0")
    return "".join(morceaux)


def tableau(bloc: str) -> Iterator[str]:
    for rang, ligne in enumerate(bloc.splitlines()):
        balise, cases = "td" if rang else "th", ligne.strip("|").split("|")
        if rang != 1:
            yield "<tr>" + "".join(f"<{balise}>{en_ligne(c.strip())}</{balise}>" for c in cases)


def convertir(bloc: str, dossier: Path) -> str:
    titre, image = re.match(r"(#+) (.*)", bloc), re.match(r"!\[(.*)\]\((.*)\)", bloc)
    if bloc.startswith("```"):
        return "<pre>{}</pre>".format(escape("\n".join(bloc.splitlines()[1:-1])))
    if titre:
        return f"<h{len(titre[1])}>{en_ligne(titre[2])}</h{len(titre[1])}>"
    if image:
        contenu = base64.b64encode((dossier / image[2]).read_bytes()).decode()
        return f'<p><img alt="{escape(image[1])}" src="data:image/png;base64,{contenu}"></p>'
    if bloc.startswith(("<details>", "</details>")):
        return bloc
    if bloc.startswith("|"):
        return f"<table>{''.join(tableau(bloc))}</table>"
    if re.match(r"(-|\d+\.) ", bloc):
        points = "".join(f"<li>{en_ligne(p)}" for p in re.split(r"(?m)^(?:-|\d+\.) ", bloc)[1:])
        return f"<ul>{points}</ul>" if bloc[0] == "-" else f'<ol start="{bloc[0]}">{points}</ol>'
    return f"<p>{en_ligne(bloc)}</p>"


def page_de_markdown(fichier: Path) -> str:
    texte = fichier.read_text(encoding="utf-8")
    blocs = [
        convertir(bloc.strip(), fichier.parent) for bloc in re.findall(BLOCS, texte, re.DOTALL)
    ]
    return page(texte.partition("\n")[0].lstrip("# "), "\n".join(blocs))
