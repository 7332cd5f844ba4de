"""La fiche d'une copie, dans le rapport. Tout texte d'élève y passe par escape()."""

from __future__ import annotations

from collections.abc import Iterator
from html import escape

from labyrinthe import Labyrinthe
from labyrinthe_outils.commun.messages import phrase
from labyrinthe_outils.commun.porte import Lecteur, grille_de
from labyrinthe_outils.correction.copies import Copie
from labyrinthe_outils.correction.tableau import decimal, fichier_choisi, resultat, sur_20
from labyrinthe_outils.execution.journaux import depuis_json
from labyrinthe_outils.exercice.modele import Critere
from labyrinthe_outils.rendu.portrait import en_svg, pointilles_en_svg
from labyrinthe_outils.verification.compte_rendu import autres_fautes, mention
from labyrinthe_outils.verification.points import points_obtenus
from labyrinthe_outils.verification.verdict import ContreExemple, Verdict

LIGNES_DE_CODE_MAX = 400
CARACTERES_PAR_LIGNE_MAX = 500
LIGNES_D_AFFICHAGE_MAX = 8
CARACTERES_D_AFFICHAGE_MAX = 600
CASES_DESSINEES_MAX = 20_000
LARGEUR_DU_DESSIN = 480
HAUTEUR_DU_DESSIN = 440
PIXELS_PAR_LIGNE = 36
SIGNES = {
    "oui": '<b class="oui">✓</b>',
    "non": '<b class="non">✗</b>',
    "en partie": '<b class="attente">≈</b>',
    "non jugé": "–",
}
PRISES_DU_FILM = 40  # un contre-exemple est court, et un rapport en a beaucoup


def signe(verdict: Verdict | None, critere: Critere) -> str:
    return SIGNES[mention(verdict, critere)] if verdict else "–"


def code_numerote(source: str, ligne_fautive: int) -> Iterator[str]:
    lignes = source.rstrip().split("\n")
    for numero, ligne in enumerate(lignes[:LIGNES_DE_CODE_MAX], 1):
        texte = escape(ligne[:CARACTERES_PAR_LIGNE_MAX].expandtabs(4))
        if numero == ligne_fautive:
            texte = f"<mark>{texte}</mark>"
        yield f"<i>{numero:3}  </i>{texte}\n"
    if len(lignes) > LIGNES_DE_CODE_MAX:
        yield f"<i>… et {len(lignes) - LIGNES_DE_CODE_MAX} autres lignes</i>"


def dessin_du_contre_exemple(exemple: ContreExemple, source: str) -> str:
    """Le parcours, à rejouer ou à imprimer ; à défaut, les cases marquées par l'élève."""
    grille = grille_de(Labyrinthe(exemple.texte))
    hauteur = min(HAUTEUR_DU_DESSIN, PIXELS_PAR_LIGNE * (grille.nb_lignes + 1))
    if exemple.journal:
        journal = depuis_json(exemple.journal)
        lecteur = Lecteur(journal, place=(LARGEUR_DU_DESSIN, hauteur), prises=PRISES_DU_FILM)
        film = lecteur.sans_le_script(source.split("\n"), demarre=False)
        fixe = en_svg(journal, LARGEUR_DU_DESSIN, hauteur, "contre-exemple")
        return f'<div class="ecran">{film}</div><div class="papier">{fixe}</div>'
    return pointilles_en_svg(grille, exemple.trace, LARGEUR_DU_DESSIN, hauteur, "contre-exemple")


def contre_exemple(exemple: ContreExemple, source: str) -> Iterator[str]:
    yield f"<h4>Contre-exemple : {escape(exemple.nom)}</h4>"
    image = exemple.fichiers.get("contre_exemple.png")
    if exemple.texte and len(exemple.texte) < CASES_DESSINEES_MAX:
        yield dessin_du_contre_exemple(exemple, source)
    elif image:
        yield f'<img alt="contre-exemple" src="data:image/png;base64,{escape(image)}">'
    if exemple.affichage:
        yield debut_de_l_affichage(exemple.affichage)


def debut_de_l_affichage(affichage: str) -> str:
    lignes = affichage[:CARACTERES_D_AFFICHAGE_MAX].splitlines()
    debut = "\n".join(lignes[:LIGNES_D_AFFICHAGE_MAX])
    return f"<h4>Ce qu'affiche le programme</h4><pre>{escape(debut)}</pre>"


def ligne_du_critere(verdict: Verdict, critere: Critere, points: float) -> str:
    """Un critère qui n'a pas été jugé n'a ni score ni points."""
    reussis, total = verdict.score(critere.cle)
    precisions = ""
    if mention(verdict, critere) != "non jugé":
        if reussis < total and total > 1:
            precisions += f" ({reussis}&nbsp;sur&nbsp;{total})"
        if critere.points:
            precisions += f" · {decimal(points)}&nbsp;/&nbsp;{decimal(critere.points)}"
    libelle = escape(critere.libelle)
    return f'<li>{signe(verdict, critere)} {libelle}<span class="discret">{precisions}</span>'


def details(verdict: Verdict, source: str) -> Iterator[str]:
    points = points_obtenus(verdict)
    yield "<ul>"
    yield from (ligne_du_critere(verdict, c, points[c.cle]) for c in verdict.criteres)
    yield "</ul>"
    if verdict.faute:
        yield f'<p class="faute">{escape(phrase(str(verdict.faute)))}</p>'
    if verdict.contre_exemple:
        yield from contre_exemple(verdict.contre_exemple, source)
    for remarque in autres_fautes(verdict) + verdict.remarques:
        yield f'<p class="discret">Remarque : {escape(str(remarque))}</p>'


def fiche(copie: Copie) -> Iterator[str]:
    """Le code de l'élève à gauche et, à droite, ce qui empêche de le noter, puis son verdict."""
    probleme = f'<p class="doute">{escape(phrase(copie.probleme))}</p>' if copie.probleme else ""
    script = copie.retenu
    if script is None:
        yield probleme
        return
    faute = script.verdict.faute if script.verdict else None
    code = "".join(code_numerote(script.source, faute.ligne if faute else 0))
    yield f'<div class="copie"><div><pre><i>{escape(script.nom)}</i>\n{code}</pre></div><div>'
    yield probleme
    if script.verdict:
        yield from details(script.verdict, script.source)
    if len(copie.scripts) > 1:
        yield f'<p class="discret">{escape(fichier_choisi(copie))}</p>'
    yield "</div></div>"


def bandeau(copie: Copie, titre: str) -> str:
    """Le titre d'une fiche, avec le résultat et la note."""
    if copie.verdict is None:
        bilan = f'<span class="attente">{resultat(copie)}</span>'
    else:
        teinte = "oui" if copie.verdict.reussi else "non"
        bilan = f'<span class="{teinte}">{resultat(copie)} · {sur_20(copie)} / 20</span>'
    return f"<h3>{bilan}{escape(titre)}</h3>"
