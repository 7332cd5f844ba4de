"""La fiche d'une copie, dans le rapport. Tout texte d'élève y passe par escape()."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from html import escape

from labyrinthe import Labyrinthe
from labyrinthe_outils.commun.messages import phrase
from labyrinthe_outils.commun.porte import Lecteur, grille_de
from labyrinthe_outils.correction.bilan import CopieRelue
from labyrinthe_outils.correction.resultats import lire_un_verdict
from labyrinthe_outils.correction.tableau import (
    doit_sa_note_a_la_retouche,
    fichier_choisi,
    lignes_a_relire,
    retouche_en_clair,
    score_et_points,
)
from labyrinthe_outils.correction.tableur import decimal
from labyrinthe_outils.execution.journaux import depuis_json
from labyrinthe_outils.exercice.modele import Critere
from labyrinthe_outils.rendu.portrait import en_svg, pointilles_en_svg
from labyrinthe_outils.verification.compte_rendu import autres_fautes, dire_la_retouche, mention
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


def code_numerote(source: str, lignes_fautives: list[int]) -> Iterator[str]:
    lignes = source.rstrip().split("\n")
    for numero, ligne in enumerate(lignes[:LIGNES_DE_CODE_MAX], 1):
        texte = escape(ligne[:CARACTERES_PAR_LIGNE_MAX].expandtabs(4))
        if numero in lignes_fautives:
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


@lru_cache(maxsize=None)  # il est dans le rapport, puis dans la page de l'élève
def contre_exemple(verdict_en_json: str, source: str) -> str:
    exemple = lire_un_verdict(verdict_en_json).contre_exemple
    if not exemple:
        return ""
    morceaux = [f"<h4>Contre-exemple : {escape(exemple.nom)}</h4>"]
    image = exemple.fichiers.get("contre_exemple.png")
    if exemple.texte and len(exemple.texte) < CASES_DESSINEES_MAX:
        morceaux.append(dessin_du_contre_exemple(exemple, source))
    elif image:
        morceaux.append(f'<img alt="contre-exemple" src="data:image/png;base64,{escape(image)}">')
    if exemple.affichage:
        morceaux.append(debut_de_l_affichage(exemple.affichage))
    return "\n".join(morceaux)


def debut_de_l_affichage(affichage: str) -> str:
    lignes = affichage[:CARACTERES_D_AFFICHAGE_MAX].splitlines()
    debut = "\n".join(lignes[:LIGNES_D_AFFICHAGE_MAX])
    return f"<h4>Ce qu'affiche le programme</h4><pre>{escape(debut)}</pre>"


def criteres(verdict: Verdict, avec_les_points: bool) -> Iterator[str]:
    yield "<ul>"
    for critere in verdict.criteres:
        score, points = (t.replace(" ", "&nbsp;") for t in score_et_points(verdict, critere))
        precisions = f" ({score})" if score else ""
        precisions += f" · {points}" if points and avec_les_points else ""
        libelle = escape(critere.libelle)
        yield f'<li>{signe(verdict, critere)} {libelle}<span class="discret">{precisions}</span>'
    yield "</ul>"


def encadre(genre: str, texte: str) -> str:
    return f'<p class="{genre}">{escape(texte)}</p>' if texte else ""


def retouche_de(copie: CopieRelue, verdict: Verdict, pour_le_professeur: bool) -> str:
    """L'élève n'en apprend que la ligne."""
    if not verdict.retouche:
        return ""
    texte = dire_la_retouche(verdict)
    if pour_le_professeur:
        texte = f"Juste à une retouche près, {retouche_en_clair(verdict.retouche)}"
    if not copie.decision.note and doit_sa_note_a_la_retouche(copie):
        texte += "\nLa note vient de cette retouche."
    return encadre("retouche", texte)


def corps(copie: CopieRelue, pour_le_professeur: bool) -> Iterator[str]:
    """Le code à gauche et, à droite, ce qui empêche de le noter, puis son verdict."""
    if pour_le_professeur:
        yield from (encadre("doute", phrase(alerte)) for alerte in copie.alertes)
    yield encadre("commentaire", copie.decision.commentaire)
    if copie.fichier_est_douteux and not (pour_le_professeur or copie.note_ecrite):
        yield encadre("doute", "Votre professeur doit encore examiner cette copie.")
        return
    doute = "" if copie.note_ecrite else encadre("doute", phrase(copie.probleme))
    fichier = copie.fichier
    if fichier is None or fichier.source is None:
        yield doute
        return
    verdict = fichier.verdict
    code = "".join(code_numerote(fichier.source, lignes_a_relire(verdict)))
    yield f'<div class="copie"><div><pre><i>{escape(fichier.nom)}</i>\n{code}</pre></div><div>'
    yield doute
    if verdict:
        yield from criteres(verdict, pour_le_professeur or not copie.decision.note)
        yield retouche_de(copie, verdict, pour_le_professeur)
        yield encadre("faute", phrase(str(verdict.faute or "")))
        yield contre_exemple(fichier.verdict_en_json, fichier.source)
        for remarque in autres_fautes(verdict) + verdict.remarques:
            yield encadre("discret", f"Remarque : {remarque}")
    if len(copie.fichiers) > 1 and (pour_le_professeur or not copie.decision.fichier):
        yield encadre("discret", fichier_choisi(copie))
    yield "</div></div>"


def fiche(copie: CopieRelue, pour_le_professeur: bool, avec_la_note: bool = True) -> str:
    bilan = copie.resultat
    if avec_la_note and (copie.note_ecrite if pour_le_professeur else copie.note_a_rendre):
        bilan += f" · {copie.note_ecrite}" + ("" if copie.note is None else " / 20")
    if pour_le_professeur and copie.note_decidee is not None and copie.note_proposee is not None:
        bilan += f" (proposée : {decimal(copie.note_proposee)})"
    teinte = ("oui" if copie.verdict.reussi else "non") if copie.verdict else "attente"
    titre = f'<h3>{escape(copie.sujet.intitule)} <span class="{teinte}">{bilan}</span></h3>'
    return "\n".join(["<section>", titre, *corps(copie, pour_le_professeur), "</section>"])
