"""Le début du rapport : la classe d'un coup d'œil. Tout texte d'élève y passe par escape()."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path
from urllib.parse import quote

from labyrinthe_outils.commun.messages import phrase
from labyrinthe_outils.commun.porte import compter
from labyrinthe_outils.correction.bilan import A_EXAMINER, Bilan, CopieRelue, Ligne, moyenne
from labyrinthe_outils.correction.fiche import signe
from labyrinthe_outils.correction.ressemblances import copies_identiques
from labyrinthe_outils.correction.tableau import defaut, genre_d_echec
from labyrinthe_outils.correction.tableur import decimal

GENRES_D_ECHEC_MAX = 6


def noms_de(copies: Sequence[CopieRelue]) -> str:
    return escape(", ".join(copie.place.nom for copie in copies))


def echecs_frequents(copies: Sequence[CopieRelue], precision: str) -> Iterator[str]:
    par_genre = defaultdict(list)
    for copie in copies:
        if copie.verdict and not copie.verdict.reussi:
            par_genre[genre_d_echec(copie)].append(copie)
    if not par_genre:
        return
    genres = sorted(par_genre, key=lambda genre: len(par_genre[genre]), reverse=True)
    yield f"<h2>Les échecs les plus fréquents{precision}</h2><ol>"
    for genre in genres[:GENRES_D_ECHEC_MAX]:
        yield f"<li><b>{compter(len(par_genre[genre]), 'copie')}</b> : {escape(genre)}"
        yield f'<br><span class="discret">{noms_de(par_genre[genre])}</span>'
    yield "</ol>"


def chiffres_de_la_classe(copies: Sequence[CopieRelue]) -> str:
    rendues = sum(copie.fichier is not None for copie in copies)
    reussies = sum(bool(copie.verdict and copie.verdict.reussi) for copie in copies)
    sur_combien = f" sur {len(copies)}" if rendues < len(copies) else ""
    chiffres = {
        ("copies" if rendues > 1 else "copie") + sur_combien: rendues,
        "réussies" if reussies > 1 else "réussie": reussies,
        A_EXAMINER: sum(copie.est_a_examiner for copie in copies),
        "de moyenne": decimal(moyenne(copies), 1) or "–",
    }
    cases = "".join(f"<p><b>{valeur}</b>{nom}</p>" for nom, valeur in chiffres.items())
    return f'<div class="chiffres">{cases}</div>'


def lien_vers_la_fiche(rang: int, ligne: Ligne) -> str:
    return f'<a href="#copie{rang}">{escape(ligne.place.nom)}</a>'


def a_examiner(bilan: Bilan) -> Iterator[str]:
    avec_un_nom = {alerte for copie in bilan.copies for alerte in copie.alertes}
    elements = [escape(remarque) for remarque in bilan.remarques if remarque not in avec_un_nom]
    for rang, ligne in enumerate(bilan.lignes):
        for copie in ligne.copies:
            if copie.est_a_examiner:
                causes = [*map(phrase, copie.alertes), "" if copie.note_ecrite else defaut(copie)]
                texte = escape(f"{bilan.precision(copie)} : {' '.join(causes)}")
                elements.append(lien_vers_la_fiche(rang, ligne) + texte)
    if elements:
        yield f'<h2>À examiner</h2><ul class="a_examiner"><li>{"<li>".join(elements)}</ul>'


def case_de_la_note(copie: CopieRelue) -> str:
    note = f"<b>{copie.note_ecrite}</b> " if copie.note_ecrite else ""
    if copie.est_a_examiner:
        return f'<td>{note}<span class="pastille">{A_EXAMINER}</span>'
    if not note:
        return f'<td class="discret">{copie.resultat}'
    return f"<td>{note}" + ("" if copie.note_decidee is None else "✎")


def tableau_de_la_classe(bilan: Bilan, pages: Sequence[Path]) -> Iterator[str]:
    """Avec un seul exercice, il donne ses critères, là où l'écran est assez large."""
    un_seul = len(bilan.sujets) == 1
    criteres = bilan.sujets[0].criteres if un_seul else []
    titres = ["Note"] if un_seul else [*(sujet.titre_court for sujet in bilan.sujets), "Moyenne"]
    yield '<div class="large"><table><thead><tr><th>Élève'
    yield "".join(f'<th class="critere">{escape(critere.libelle)}' for critere in criteres)
    yield "".join(f"<th>{escape(titre)}" for titre in titres)
    yield '<th class="ecran">À rendre<tbody>'
    for rang, (ligne, page) in enumerate(zip(bilan.lignes, pages)):
        yield f"<tr><td>{lien_vers_la_fiche(rang, ligne)}"
        yield "".join(f'<td class="critere">{signe(ligne.copies[0].verdict, c)}' for c in criteres)
        yield "".join(map(case_de_la_note, ligne.copies))
        if not un_seul:
            yield f"<td><b>{decimal(ligne.moyenne) or '–'}</b>"
        yield f'<td class="ecran"><a href="{quote(page.as_posix())}">sa page</a>'
    legende = '<span class="critere">✓ rempli · ≈ en partie · ✗ manqué · – non jugé · </span>'
    yield f'</table></div><p class="discret">{legende if un_seul else ""}✎ votre note</p>'


def identiques(copies: Sequence[CopieRelue], precision: str) -> Iterator[str]:
    groupes = copies_identiques(copies)
    if groupes:
        yield f"<h2>Des copies identiques{precision}</h2><ul>"
        yield from (f"<li>{noms_de(groupe)}" for groupe in groupes)
        yield '</ul><p class="discret">Aucune note n\'en tient compte.</p>'


def synthese(bilan: Bilan, pages: Sequence[Path]) -> Iterator[str]:
    yield chiffres_de_la_classe(bilan.copies)
    yield from a_examiner(bilan)
    yield "<h2>La classe</h2>"
    yield from tableau_de_la_classe(bilan, pages)
    for rang, sujet in enumerate(bilan.sujets):
        precision = f" · {escape(sujet.titre_court)}" if len(bilan.sujets) > 1 else ""
        yield from echecs_frequents(bilan.copies_du_sujet(rang), precision)
        yield from identiques(bilan.copies_du_sujet(rang), precision)
