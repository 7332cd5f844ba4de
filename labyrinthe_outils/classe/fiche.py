"""La fiche d'une copie, dans le rapport. Tout texte d'élève y passe par escape()."""

from __future__ import annotations

from collections.abc import Iterator
from html import escape

from labyrinthe import Labyrinthe
from labyrinthe_outils.classe.copies import Copie, nom_lisible
from labyrinthe_outils.classe.notes import decimal, note, resultat
from labyrinthe_outils.execution.explications import ligne_citee, phrase
from labyrinthe_outils.execution.journaux import depuis_json
from labyrinthe_outils.porte import grille_de
from labyrinthe_outils.portrait import en_svg, pointilles_en_svg
from labyrinthe_outils.verification.modele import Critere, CritereManque, Observations, Verdict

LIGNES_DE_CODE_MAX = 400
CARACTERES_PAR_LIGNE_MAX = 500
LIGNES_D_AFFICHAGE_MAX = 8
CARACTERES_D_AFFICHAGE_MAX = 600
CASES_DESSINEES_MAX = 20_000
LARGEUR_DU_DESSIN = 480
HAUTEUR_DU_DESSIN = 440
PIXELS_PAR_LIGNE = 36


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


def dessin_du_contre_exemple(texte: str, observations: Observations) -> str:
    """Le parcours du marcheur ou, à défaut, les cases marquées par l'élève."""
    grille = grille_de(Labyrinthe(texte))
    hauteur = min(HAUTEUR_DU_DESSIN, PIXELS_PAR_LIGNE * (grille.nb_lignes + 1))
    if observations.journal:
        journal = depuis_json(observations.journal)
        return en_svg(journal, LARGEUR_DU_DESSIN, hauteur, "contre-exemple")
    points = [(ligne, colonne) for ligne, colonne in observations.trace]
    return pointilles_en_svg(grille, points, LARGEUR_DU_DESSIN, hauteur, "contre-exemple")


def contre_exemple(manque: CritereManque) -> Iterator[str]:
    assert manque.essai and manque.observations
    texte = manque.essai.texte
    yield f"<h4>Contre-exemple : {escape(manque.essai.nom)}</h4>"
    if texte and len(texte) < CASES_DESSINEES_MAX:
        yield dessin_du_contre_exemple(texte, manque.observations)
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


def details(verdict: Verdict) -> Iterator[str]:
    criteres = "".join(
        f"<li>{signe(verdict, critere)} {escape(critere.libelle)}"
        for critere in verdict.exercice.criteres
    )
    yield f"<ul>{criteres}</ul>"
    manque = verdict.manque_principal
    if manque:
        yield f'<p class="faute">{escape(phrase(manque.message))}</p>'
        if verdict.contre_exemple:
            yield from contre_exemple(verdict.contre_exemple)
        if manque.observations and manque.observations.affichage:
            yield debut_de_l_affichage(manque.observations.affichage)
    for remarque in remarques(verdict):
        yield f'<p class="discret">Remarque : {escape(remarque)}</p>'


def fiche(rang: int, copie: Copie) -> Iterator[str]:
    """Le code de l'élève à gauche et son verdict à droite, ou ce qui a empêché de le juger."""
    verdict = copie.verdict
    bilan = resultat(copie)
    if verdict:
        bilan += f" · {decimal(note(verdict))} / 20"
    teinte = "oui" if verdict and verdict.reussi else "non"
    yield f'<section id="copie{rang}"><h3><span class="{teinte}">{bilan}</span>'
    yield f"{escape(copie.eleve)}</h3>"
    if verdict and copie.script:
        manque = verdict.manque_principal
        ligne_fautive = ligne_citee(manque.message) if manque else 0
        code = "".join(code_numerote(copie.source, ligne_fautive))
        nom = escape(nom_lisible(copie.script.name))
        yield f'<div class="copie"><div><pre><i>{nom}</i>\n{code}</pre></div><div>'
        yield from details(verdict)
        yield "</div></div>"
    else:
        yield f'<p class="faute">{escape(phrase(copie.probleme))}</p>'
    yield "</section>"
