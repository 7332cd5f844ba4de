"""Le rapport d'une classe : une seule page HTML. Tout texte d'élève y passe par escape()."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from html import escape
from statistics import mean

from labyrinthe_outils.classe.copies import Copie, nom_lisible
from labyrinthe_outils.classe.notes import commentaire, decimal, note, resultat
from labyrinthe_outils.classe.vignette import vignette
from labyrinthe_outils.execution.explications import phrase
from labyrinthe_outils.page import page
from labyrinthe_outils.verification.exercices import intitule
from labyrinthe_outils.verification.modele import Critere, Echec, Exercice, Verdict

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
svg, img { max-width: 100%; image-rendering: pixelated; } img { min-width: 10rem; }
.faute { white-space: pre-line; background: #fee2e2; border-radius: 8px; padding: .5rem .8rem; }
@media print { body { font-size: 9.5pt; max-width: none; } td, th { padding: .15rem .4rem; }
               a { color: inherit; text-decoration: none; } }
"""
LIGNES_MAX = 400
SIGNES = {True: '<b class="oui">✓</b>', False: '<b class="non">✗</b>', None: "–"}


def signe(verdict: Verdict | None, critere: Critere) -> str:
    return SIGNES[verdict.remplis.get(critere.cle) if verdict else None]


def vue_d_ensemble(exercice: Exercice, copies: Sequence[Copie]) -> Iterator[str]:
    verdicts = [copie.verdict for copie in copies if copie.verdict]
    chiffres = {
        "copies": len(copies),
        "réussies": sum(verdict.reussi for verdict in verdicts),
        "à examiner": len(copies) - len(verdicts),
        "de moyenne": decimal(mean(map(note, verdicts))) + " / 20" if verdicts else "–",
    }
    cases = "".join(f"<p><b>{valeur}</b>{nom}</p>" for nom, valeur in chiffres.items())
    yield f'<div class="chiffres">{cases}</div><h2>La classe</h2><table><thead><tr><th>Élève'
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
    texte = re.sub(r"(?i)^ligne \d+ du programme : | \(case .*\)", "", commentaire(copie))
    return phrase(re.sub(r"\((x=)?\d+, (y=)?\d+\)|(?<![\w(])\d+", "…", texte))


def echecs_frequents(copies: Sequence[Copie]) -> Iterator[str]:
    eleves = defaultdict(list)
    for copie in copies:
        if copie.verdict and not copie.verdict.reussi:
            eleves[genre_d_echec(copie)].append(copie.eleve)
    if eleves:
        yield "<h2>Les échecs les plus fréquents</h2><ol>"
        for genre, noms in sorted(eleves.items(), key=lambda paire: -len(paire[1]))[:6]:
            yield f"<li><b>{len(noms)} copie{'s' * (len(noms) > 1)}</b> : {escape(genre)}"
            yield f'<br><span class="discret">{escape(", ".join(noms))}</span>'
        yield "</ol>"


def code(source: str, message: str) -> Iterator[str]:
    fautive, lignes = re.match(r"ligne (\d+)", message), source.rstrip().split("\n")
    for numero, ligne in enumerate(lignes[:LIGNES_MAX], 1):
        texte = escape(ligne[:500].expandtabs(4))
        texte = f"<mark>{texte}</mark>" if fautive and int(fautive[1]) == numero else texte
        yield f"<i>{numero:3}  </i>{texte}\n"
    if len(lignes) > LIGNES_MAX:
        yield f"<i>… et {len(lignes) - LIGNES_MAX} autres lignes</i>"


def contre_exemple(exercice: Exercice, echec: Echec) -> Iterator[str]:
    assert echec.essai and echec.constat
    yield f"<h4>Contre-exemple : {escape(echec.essai.nom)}</h4>"
    if exercice.juge != "generateur" and len(echec.essai.texte) < 20_000:
        yield vignette(echec.essai.texte, echec.constat.trace, exercice.juge == "marche")
    elif echec.constat.image:
        contenu = escape(echec.constat.image)
        yield f'<img alt="contre-exemple" src="data:image/png;base64,{contenu}">'


def details(verdict: Verdict) -> Iterator[str]:
    criteres, echec = verdict.exercice.criteres, verdict.echec_principal
    yield (
        "<ul>" + "".join(f"<li>{signe(verdict, c)} {escape(c.libelle)}" for c in criteres) + "</ul>"
    )
    if echec:
        yield f'<p class="faute">{escape(phrase(echec.message))}</p>'
    if verdict.contre_exemple:
        yield from contre_exemple(verdict.exercice, verdict.contre_exemple)
    if echec and echec.constat and echec.constat.affichage:
        debut = "\n".join(echec.constat.affichage[:600].splitlines()[:8])
        yield f"<h4>Ce qu'affiche le programme</h4><pre>{escape(debut)}</pre>"
    for remarque in [*(e.message for e in verdict.echecs if not echec), *verdict.remarques]:
        yield f'<p class="discret">Remarque : {escape(remarque)}</p>'


def fiche(rang: int, copie: Copie) -> Iterator[str]:
    verdict = copie.verdict
    bilan = resultat(copie) + (f" · {decimal(note(verdict))} / 20" if verdict else "")
    teinte = "oui" if verdict and verdict.reussi else "non"
    yield f'<section id="copie{rang}"><h3><span class="{teinte}">{bilan}</span>'
    yield f"{escape(copie.eleve)}</h3>"
    if verdict and copie.script:
        echec = verdict.echec_principal
        lignes = "".join(code(copie.source, echec.message if echec else ""))
        nom = escape(nom_lisible(copie.script.name))
        yield f'<div class="copie"><div><pre><i>{nom}</i>\n{lignes}</pre></div><div>'
        yield from details(verdict)
        yield "</div></div>"
    else:
        yield f'<p class="faute">{escape(phrase(copie.probleme))}</p>'
    yield "</section>"


def rapport(exercice: Exercice, copies: Sequence[Copie]) -> str:
    morceaux = [f"<h1>{escape(intitule(exercice))}</h1>", *vue_d_ensemble(exercice, copies)]
    morceaux += [*echecs_frequents(copies), "<h2>Les copies</h2>"]
    morceaux += [morceau for rang, copie in enumerate(copies) for morceau in fiche(rang, copie)]
    return page(intitule(exercice), "\n".join(morceaux).replace("\0", " "), STYLE)
