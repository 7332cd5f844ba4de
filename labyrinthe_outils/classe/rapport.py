"""Le rapport d'une classe : une seule page HTML. Tout texte d'élève y passe par escape()."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from html import escape
from statistics import mean

from labyrinthe_outils.classe.copies import Copie
from labyrinthe_outils.classe.fiche import fiche, signe
from labyrinthe_outils.classe.notes import commentaire, decimal, note, resultat
from labyrinthe_outils.execution.explications import phrase
from labyrinthe_outils.page import page
from labyrinthe_outils.verification.exercices import intitule
from labyrinthe_outils.verification.modele import Exercice

STYLE = """
body { max-width: 66rem; font-size: 16px; overflow-wrap: anywhere; print-color-adjust: exact;
       -webkit-print-color-adjust: exact; }
table { width: 100%; overflow-wrap: normal; } tr { break-inside: avoid; }
th { font-size: .8em; vertical-align: bottom; line-height: 1.25; }
td:first-child { overflow-wrap: anywhere; min-width: 9rem; }
td + td, th + th { text-align: center; } td + td { white-space: nowrap; }
.chiffres { display: flex; gap: 1rem; } .chiffres b { display: block; font-size: 1.7em; }
.chiffres p { flex: 1; background: #f3f1ea; border-radius: 8px; padding: .6rem 1rem; margin: 0; }
.oui { color: #15803d; } .non { color: #c81e1e; } .discret { color: #526077; }
section { break-inside: avoid; border-top: 1px solid #d8dfea; margin-top: 1.4rem; }
h3 span { float: right; } h4 { margin: .6rem 0 .2rem; } section ul { list-style: none; padding: 0; }
section li { margin: 0; } .copie { display: grid; grid-template-columns: 1fr 1fr; gap: 1.5rem; }
.copie > div { min-width: 0; } .copie pre { margin: 0; font-size: .8em; }
pre i { color: #526077; font-style: normal; user-select: none; } mark { background: #fdd0d0; }
svg { height: auto; }
svg, img { max-width: 100%; image-rendering: pixelated; } img { min-width: 10rem; }
.faute { white-space: pre-line; background: #fee2e2; border-radius: 8px; padding: .5rem .8rem; }
@media print { body { font-size: 9.5pt; max-width: none; } td, th { padding: .15rem .4rem; }
               a { color: inherit; text-decoration: none; } }
"""
GENRES_D_ECHEC_MAX = 6

# Ce qui varie d'une copie à l'autre, dans deux messages qui disent la même chose.
LIEU = re.compile(r"^ligne \d+ du programme : | \(case .*\)", re.IGNORECASE)
COORDONNEES_OU_NOMBRE = re.compile(r"\((x=)?\d+, (y=)?\d+\)|(?<![\w(])\d+")


def chiffres_de_la_classe(copies: Sequence[Copie]) -> str:
    verdicts = [copie.verdict for copie in copies if copie.verdict]
    moyenne = "–"
    if verdicts:
        moyenne = decimal(mean(note(verdict) for verdict in verdicts)) + " / 20"
    chiffres = {
        "copies": len(copies),
        "réussies": sum(1 for verdict in verdicts if verdict.reussi),
        "à examiner": len(copies) - len(verdicts),
        "de moyenne": moyenne,
    }
    return "".join(f"<p><b>{valeur}</b>{nom}</p>" for nom, valeur in chiffres.items())


def vue_d_ensemble(exercice: Exercice, copies: Sequence[Copie]) -> Iterator[str]:
    chiffres = chiffres_de_la_classe(copies)
    yield f'<div class="chiffres">{chiffres}</div><h2>La classe</h2><table><thead><tr><th>Élève'
    yield "".join(f"<th>{escape(critere.libelle)}" for critere in exercice.criteres)
    yield "<th>Résultat<th>Note proposée<tbody>"
    for rang, copie in enumerate(copies):
        yield f'<tr><td><a href="#copie{rang}">{escape(copie.eleve)}</a>'
        yield "".join(f"<td>{signe(copie.verdict, critere)}" for critere in exercice.criteres)
        sur_20 = decimal(note(copie.verdict)) if copie.verdict else "–"
        yield f"<td>{resultat(copie)}<td><b>{sur_20}</b>"
    yield '</table><p class="discret">✓ rempli · ✗ manqué · – non jugé</p>'


def genre_d_echec(copie: Copie) -> str:
    """Le commentaire sans ce qui varie d'une copie à l'autre."""
    sans_lieu = LIEU.sub("", commentaire(copie))
    return phrase(COORDONNEES_OU_NOMBRE.sub("…", sans_lieu))


def echecs_frequents(copies: Sequence[Copie]) -> Iterator[str]:
    eleves_par_genre = defaultdict(list)
    for copie in copies:
        if copie.verdict and not copie.verdict.reussi:
            eleves_par_genre[genre_d_echec(copie)].append(copie.eleve)
    if not eleves_par_genre:
        return
    genres = sorted(eleves_par_genre, key=lambda genre: len(eleves_par_genre[genre]), reverse=True)
    yield "<h2>Les échecs les plus fréquents</h2><ol>"
    for genre in genres[:GENRES_D_ECHEC_MAX]:
        eleves = eleves_par_genre[genre]
        effectif = "1 copie" if len(eleves) == 1 else f"{len(eleves)} copies"
        noms = ", ".join(eleves)
        yield f"<li><b>{effectif}</b> : {escape(genre)}"
        yield f'<br><span class="discret">{escape(noms)}</span>'
    yield "</ol>"


def rapport(exercice: Exercice, copies: Sequence[Copie]) -> str:
    titre = intitule(exercice)
    morceaux = [f"<h1>{escape(titre)}</h1>"]
    morceaux += vue_d_ensemble(exercice, copies)
    morceaux += echecs_frequents(copies)
    morceaux.append("<h2>Les copies</h2>")
    for rang, copie in enumerate(copies):
        morceaux += fiche(rang, copie)
    corps = "\n".join(morceaux).replace("\0", " ")
    return page(titre, corps, STYLE)
