"""Le début du rapport : la classe d'un coup d'œil. Tout texte d'élève y passe par escape()."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from html import escape
from statistics import mean

from labyrinthe_outils.commun.messages import phrase
from labyrinthe_outils.correction.copies import Classe, Copie, Eleve
from labyrinthe_outils.correction.fiche import signe
from labyrinthe_outils.correction.note import faute_a_dire
from labyrinthe_outils.correction.ressemblances import copies_identiques
from labyrinthe_outils.correction.tableau import decimal, resultat, sur_20, titre_court
from labyrinthe_outils.verification.verdict import Verdict

GENRES_D_ECHEC_MAX = 6


def genre_d_echec(verdict: Verdict) -> str:
    """Ce que l'on a vu, sans ce qui varie d'une copie à l'autre."""
    faute = faute_a_dire(verdict)
    return phrase(faute.en_general().constat) if faute else ""


def echecs_frequents(copies: Sequence[Copie], precision: str) -> Iterator[str]:
    eleves_par_genre = defaultdict(list)
    for copie in copies:
        if copie.verdict and not copie.verdict.reussi:
            eleves_par_genre[genre_d_echec(copie.verdict)].append(copie.eleve.nom)
    if not eleves_par_genre:
        return
    genres = sorted(eleves_par_genre, key=lambda genre: len(eleves_par_genre[genre]), reverse=True)
    yield f"<h2>Les échecs les plus fréquents{precision}</h2><ol>"
    for genre in genres[:GENRES_D_ECHEC_MAX]:
        eleves = eleves_par_genre[genre]
        effectif = "1 copie" if len(eleves) == 1 else f"{len(eleves)} copies"
        noms = ", ".join(eleves)
        yield f"<li><b>{effectif}</b> : {escape(genre)}"
        yield f'<br><span class="discret">{escape(noms)}</span>'
    yield "</ol>"


def chiffres_de_la_classe(copies: Sequence[Copie]) -> str:
    notes = [copie.note for copie in copies if copie.note is not None]
    reussies = sum(1 for copie in copies if copie.verdict and copie.verdict.reussi)
    chiffres = {
        "copies" if len(copies) > 1 else "copie": len(copies),
        "réussies" if reussies > 1 else "réussie": reussies,
        "à examiner": len(copies) - len(notes),
        "de moyenne": f"{decimal(mean(notes))} / 20" if notes else "–",
    }
    cases = "".join(f"<p><b>{valeur}</b>{nom}</p>" for nom, valeur in chiffres.items())
    return f'<div class="chiffres">{cases}</div>'


def debut_de_ligne(rang: int, eleve: Eleve) -> str:
    return f'<tr><td><a href="#copie{rang}">{escape(eleve.nom)}</a>'


def tableau_des_criteres(classe: Classe) -> Iterator[str]:
    criteres = classe.exercices[0].criteres
    yield "<table><thead><tr><th>Élève"
    yield "".join(f"<th>{escape(critere.libelle)}" for critere in criteres)
    yield "<th>Résultat<th>Note proposée<tbody>"
    for rang, copie in enumerate(classe.copies):
        yield debut_de_ligne(rang, copie.eleve)
        yield "".join(f"<td>{signe(copie.verdict, critere)}" for critere in criteres)
        yield f"<td>{resultat(copie)}<td><b>{sur_20(copie) or '–'}</b>"
    yield '</table><p class="discret">✓ rempli · ≈ en partie · ✗ manqué · – non jugé</p>'


def tableau_des_exercices(classe: Classe) -> Iterator[str]:
    yield "<table><thead><tr><th>Élève"
    yield "".join(f"<th>{escape(titre_court(exercice))}" for exercice in classe.exercices)
    yield "<tbody>"
    for rang, eleve in enumerate(classe.eleves):
        yield debut_de_ligne(rang, eleve)
        for copie in eleve.copies:
            yield f"<td><b>{sur_20(copie)}</b>" if copie.verdict else f"<td>{resultat(copie)}"
    yield "</table>"


def identiques(copies: Sequence[Copie], precision: str) -> Iterator[str]:
    groupes = copies_identiques(copies)
    if groupes:
        yield f"<h2>Des copies identiques{precision}</h2><ul>"
        for groupe in groupes:
            yield f"<li>{escape(', '.join(copie.eleve.nom for copie in groupe))}"
        yield '</ul><p class="discret">Aucune note n\'en tient compte.</p>'


def synthese(classe: Classe) -> Iterator[str]:
    un_seul = len(classe.exercices) == 1
    yield chiffres_de_la_classe(classe.copies)
    yield "<h2>La classe</h2>"
    yield from tableau_des_criteres(classe) if un_seul else tableau_des_exercices(classe)
    for exercice in classe.exercices:
        precision = "" if un_seul else f" · {escape(titre_court(exercice))}"
        yield from echecs_frequents(classe.copies_de(exercice), precision)
        yield from identiques(classe.copies_de(exercice), precision)
