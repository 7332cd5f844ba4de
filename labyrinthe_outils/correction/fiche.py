"""La fiche d'une copie, dans le rapport. Tout texte d'élève y passe par escape()."""

from __future__ import annotations

from collections.abc import Iterator
from html import escape

from labyrinthe import Labyrinthe
from labyrinthe_outils.commun.porte import Lecteur, grille_de
from labyrinthe_outils.correction.copies import Copie, Script
from labyrinthe_outils.correction.notes import poids
from labyrinthe_outils.correction.tableau import decimal, fichier_choisi, resultat, sur_20
from labyrinthe_outils.execution.explications import ligne_citee, phrase
from labyrinthe_outils.execution.journaux import depuis_json
from labyrinthe_outils.rendu.portrait import en_svg, pointilles_en_svg
from labyrinthe_outils.verification.modele import Critere, CritereManque, Observations, Verdict

LIGNES_DE_CODE_MAX = 400
CARACTERES_PAR_LIGNE_MAX = 500
LIGNES_D_AFFICHAGE_MAX = 8
CARACTERES_D_AFFICHAGE_MAX = 600
CASES_DESSINEES_MAX = 20_000
LARGEUR_DU_DESSIN = 480
HAUTEUR_DU_DESSIN = 440
PIXELS_PAR_LIGNE = 36
PRISES_DU_FILM = 40  # un contre-exemple est court, et un rapport en a beaucoup


def signe(verdict: Verdict | None, critere: Critere) -> str:
    if verdict is None or critere.cle not in verdict.remplis:
        return "–"
    if verdict.remplis[critere.cle]:
        return '<b class="oui">✓</b>'
    return '<b class="non">✗</b>'


def code_numerote(source: str, ligne_fautive: int) -> Iterator[str]:
    lignes = source.rstrip().split("\n")
    for numero, ligne in enumerate(lignes[:LIGNES_DE_CODE_MAX], 1):
        texte = escape(ligne[:CARACTERES_PAR_LIGNE_MAX].expandtabs(4))
        if numero == ligne_fautive:
            texte = f"<mark>{texte}</mark>"
        yield f"<i>{numero:3}  </i>{texte}\n"
    if len(lignes) > LIGNES_DE_CODE_MAX:
        yield f"<i>… et {len(lignes) - LIGNES_DE_CODE_MAX} autres lignes</i>"


def dessin_du_contre_exemple(texte: str, observations: Observations, source: str) -> str:
    """Le parcours, à rejouer ou à imprimer ; à défaut, les cases marquées par l'élève."""
    grille = grille_de(Labyrinthe(texte))
    hauteur = min(HAUTEUR_DU_DESSIN, PIXELS_PAR_LIGNE * (grille.nb_lignes + 1))
    if observations.journal:
        journal = depuis_json(observations.journal)
        lecteur = Lecteur(journal, place=(LARGEUR_DU_DESSIN, hauteur), prises=PRISES_DU_FILM)
        film = lecteur.sans_le_script(source.split("\n"), demarre=False)
        fixe = en_svg(journal, LARGEUR_DU_DESSIN, hauteur, "contre-exemple")
        return f'<div class="ecran">{film}</div><div class="papier">{fixe}</div>'
    points = [(ligne, colonne) for ligne, colonne in observations.trace]
    return pointilles_en_svg(grille, points, LARGEUR_DU_DESSIN, hauteur, "contre-exemple")


def contre_exemple(manque: CritereManque, source: str) -> Iterator[str]:
    assert manque.essai and manque.observations
    texte = manque.essai.texte
    yield f"<h4>Contre-exemple : {escape(manque.essai.nom)}</h4>"
    if texte and len(texte) < CASES_DESSINEES_MAX:
        yield dessin_du_contre_exemple(texte, manque.observations, source)
    elif manque.observations.image:
        contenu = escape(manque.observations.image)
        yield f'<img alt="contre-exemple" src="data:image/png;base64,{contenu}">'


def debut_de_l_affichage(affichage: str) -> str:
    lignes = affichage[:CARACTERES_D_AFFICHAGE_MAX].splitlines()
    debut = "\n".join(lignes[:LIGNES_D_AFFICHAGE_MAX])
    return f"<h4>Ce qu'affiche le programme</h4><pre>{escape(debut)}</pre>"


def remarques(verdict: Verdict) -> list[str]:
    """Les bonus manqués ne sont expliqués que s'il n'y a rien de plus grave."""
    if verdict.manque_principal:
        return verdict.remarques
    return [manque.message for manque in verdict.manques] + verdict.remarques


def essais_reussis(verdict: Verdict, critere: Critere) -> str:
    """Pour un critère manqué, la part des essais qui l'ont tout de même rempli."""
    scores = verdict.scores.get(critere.cle, [])
    if verdict.remplis.get(critere.cle) is not False or len(scores) < 2:
        return ""
    reussis = sum(score.reussi for score in scores)
    return f' <span class="discret">({reussis}&nbsp;sur&nbsp;{len(scores)})</span>'


def points_du_critere(verdict: Verdict, script: Script, critere: Critere) -> str:
    maximum = poids(verdict.exercice).get(critere.cle)
    if not maximum:
        return ""
    obtenus = script.points.get(critere.cle, 0)
    return f' <span class="discret">· {decimal(obtenus)}&nbsp;/&nbsp;{decimal(maximum)}</span>'


def details(verdict: Verdict, script: Script) -> Iterator[str]:
    yield "<ul>"
    for critere in verdict.exercice.criteres:
        libelle = escape(critere.libelle) + essais_reussis(verdict, critere)
        points = points_du_critere(verdict, script, critere)
        yield f"<li>{signe(verdict, critere)} {libelle}{points}"
    yield "</ul>"
    manque = verdict.manque_principal
    if manque:
        yield f'<p class="faute">{escape(phrase(manque.message))}</p>'
        if verdict.contre_exemple:
            yield from contre_exemple(verdict.contre_exemple, script.source)
        if manque.observations and manque.observations.affichage:
            yield debut_de_l_affichage(manque.observations.affichage)
    for remarque in remarques(verdict):
        yield f'<p class="discret">Remarque : {escape(remarque)}</p>'


def fiche(copie: Copie) -> Iterator[str]:
    """Le code de l'élève à gauche et, à droite, son verdict ou ce qui a empêché de le noter."""
    verdict = copie.verdict
    probleme = f'<p class="doute">{escape(phrase(copie.probleme))}</p>'
    if copie.retenu is None:
        yield probleme
        return
    manque = verdict.manque_principal if verdict else None
    ligne_fautive = ligne_citee(manque.message if manque else copie.probleme)
    code = "".join(code_numerote(copie.retenu.source, ligne_fautive))
    yield f'<div class="copie"><div><pre><i>{escape(copie.retenu.nom)}</i>\n{code}</pre></div><div>'
    if verdict:
        yield from details(verdict, copie.retenu)
        if len(copie.scripts) > 1:
            yield f'<p class="discret">{escape(fichier_choisi(copie))}</p>'
    else:
        yield probleme
    yield "</div></div>"


def bandeau(copie: Copie, titre: str) -> str:
    """Le titre d'une fiche, avec le résultat et la note."""
    if copie.verdict is None:
        bilan = f'<span class="attente">{resultat(copie)}</span>'
    else:
        teinte = "oui" if copie.verdict.reussi else "non"
        bilan = f'<span class="{teinte}">{resultat(copie)} · {sur_20(copie)} / 20</span>'
    return f"<h3>{bilan}{escape(titre)}</h3>"
