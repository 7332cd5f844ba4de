"""Le rapport d'une classe, et la page de chaque élève. Tout texte d'élève passe par escape()."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from html import escape
from pathlib import Path

from labyrinthe_outils.commun.porte import Charte
from labyrinthe_outils.correction.bilan import A_EXAMINER, Bilan, Ligne
from labyrinthe_outils.correction.decisions import ANNOTATIONS, Decision
from labyrinthe_outils.correction.fiche import fiche
from labyrinthe_outils.correction.synthese import synthese
from labyrinthe_outils.rendu.lecteur import page_avec_lecteurs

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
h3 { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 1rem; }
h4 { margin: .6rem 0 .2rem; } section ul { list-style: none; padding: 0; }
section li { margin: 0; } .copie { display: grid; grid-template-columns: 1fr 1fr; gap: 1.5rem; }
.copie > div { min-width: 0; } .copie pre { margin: 0; font-size: .8em; }
pre i { color: #526077; font-style: normal; user-select: none; } mark { background: #fdd0d0; }
svg { height: auto; }
svg, img { max-width: 100%; image-rendering: pixelated; } img { min-width: 10rem; }
.faute { white-space: pre-line; background: #fee2e2; border-radius: 8px; padding: .5rem .8rem; }
.attente { color: #92400e; } h3 { break-after: avoid; }
.doute { white-space: pre-line; background: #fef8dc; border-radius: 8px; padding: .5rem .8rem; }
.copie .doute, .copie ul { margin-top: 0; }
.releve { font-size: .9em; overflow-wrap: anywhere; table-layout: fixed; }
.releve td, .releve th { text-align: left; white-space: normal; }
.retouche, .commentaire { white-space: pre-wrap; border-radius: 8px; padding: .5rem .8rem; }
.retouche { background: #dcfce7; }
.commentaire { background: #eef3fd; border-left: 4px solid #1d4ed8; }
.a_examiner { background: #fef8dc; border-radius: 8px; padding: .5rem .8rem .5rem 2rem; }
.pastille { background: #fde68a; color: #7c2d12; font-size: .85em; font-weight: 600;
            border-radius: 1em; padding: .1em .6em; }
.large { overflow-x: auto; } .papier { display: none; }
@media screen and (max-width: 56rem) { .copie { grid-template-columns: 1fr; gap: 1rem; } }
@media screen and (max-width: 44rem) {
  body { margin: 1rem auto; padding: 0 .8rem; } h1 { font-size: 1.5rem; }
  .critere { display: none; } td, th { padding: .4rem; } td:first-child { min-width: 7rem; }
  .chiffres { display: grid; grid-template-columns: 1fr 1fr; gap: .5rem; } }
@media print { .papier { display: block; } .ecran { display: none; } }
@media print { body { font-size: 9.5pt; max-width: none; } td, th { padding: .15rem .4rem; }
               a { color: inherit; text-decoration: none; }
               article, .annexe { break-before: page; }
               section + section { break-inside: avoid; }
               pre, .faute, .doute, .retouche {
                 background: none; border: 1px solid #d8dfea; } }
"""
MURS_CLAIRS = f'@media print {{ svg [fill="{Charte.ARDOISE}"] {{ fill: {Charte.GRIS_DOUX}; }} }}'


def mettre_en_page(titre: str, morceaux: Iterable[str]) -> str:
    return page_avec_lecteurs(titre, "\n".join(morceaux).replace("\0", " "), STYLE + MURS_CLAIRS)


def page_a_rendre(nom: str, lignes: Sequence[Ligne]) -> str:
    """À un élève, ou à tout un groupe : elle ne dit alors que ce qui vaut pour chacun."""
    morceaux = [f"<h1>{escape(nom)}</h1>"]
    premiere, *autres = lignes
    if not autres and len(premiere.copies) > 1 and premiere.note_a_rendre not in ("", *ANNOTATIONS):
        morceaux.append(f"<p>Moyenne : <b>{premiere.note_a_rendre} / 20</b></p>")
    for copies in zip(*(ligne.copies for ligne in lignes)):
        copie = min(copies, key=lambda c: bool(c.decision.fichier))  # le fichier du groupe
        est_commune = len({(c.note_ecrite, c.decision.commentaire) for c in copies}) == 1
        if not est_commune:
            copie = replace(copie, decision=Decision())
        morceaux.append(fiche(copie, False, avec_la_note=est_commune))
    return mettre_en_page(nom, morceaux)


def releve(bilan: Bilan) -> Iterator[str]:
    """Ce qu'est devenu chaque fichier rendu."""
    emplois = defaultdict(list)
    for copie in bilan.copies:
        if copie.fichier and copie.a_un_programme:
            sort = "corrigé" if copie.note_ecrite else A_EXAMINER
            eleve = copie.place.nom + bilan.precision(copie)
            emplois[copie.fichier.chemin].append(f"{sort} : {eleve}")
    yield '<div class="annexe"><h2>Les fichiers rendus</h2><table class="releve">'
    yield "<thead><tr><th>Fichier<th>Ce qu'il est devenu<tbody>"
    for chemin, sort in bilan.resultats.sorts.items():
        yield f"<tr><td>{escape(chemin)}<td>{escape(' ; '.join(emplois[chemin]) or sort)}"
    yield "</table></div>"


def rapport(bilan: Bilan, pages: Sequence[Path]) -> str:
    """« pages » donne le chemin de celle de chaque élève, depuis le rapport."""
    titre = bilan.sujets[0].intitule
    if len(bilan.sujets) > 1:
        titre = ", ".join(sujet.titre_court for sujet in bilan.sujets)
    morceaux = [f"<h1>{escape(titre)}</h1>", *synthese(bilan, pages)]
    for rang, ligne in enumerate(bilan.lignes):
        morceaux.append(f'<article id="copie{rang}"><h2>{escape(ligne.place.nom)}</h2>')
        morceaux += [fiche(copie, pour_le_professeur=True) for copie in ligne.copies]
        morceaux.append("</article>")
    return mettre_en_page(titre, [*morceaux, *releve(bilan)])
