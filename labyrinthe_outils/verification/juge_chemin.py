"""Juge la fonction resoudre(source, cible)."""

from __future__ import annotations

import gc
from contextlib import suppress
from typing import Any

from labyrinthe import Case, Labyrinthe, citer
from labyrinthe_outils.execution.explications import situer
from labyrinthe_outils.execution.programme import Resultat
from labyrinthe_outils.verification.epreuve import Epreuve
from labyrinthe_outils.verification.espion import Espion
from labyrinthe_outils.verification.modele import IMPOSSIBLE, METHODE, Faute
from labyrinthe_outils.verification.pointilles import cout_du_trace, lire_les_points


def juger(epreuve: Epreuve) -> None:
    espion = Espion(epreuve.programme.fichier)
    with espion.membres(["plus_court_chemin"], None):
        resultat, ecrit = resoudre(epreuve)
    if espion.lectures and ecrit:
        with espion.membres(["plus_court_chemin"], faux_chemin):
            trompe = resoudre(epreuve)[1]
        if trompe != ecrit:
            faute = "c'est plus_court_chemin() qui trouve le chemin.\nÉcrivez votre recherche."
            epreuve.noter(METHODE, situer(next(iter(espion.lectures.values())), faute))
            return
    if resultat.erreur and not (ecrit and isinstance(resultat.erreur, SystemExit)):
        epreuve.noter(epreuve.essai.serie, resultat.explication)
    elif epreuve.essai.serie == IMPOSSIBLE:
        juger_le_refus(epreuve, resultat.valeur, ecrit)
    else:
        juger_la_solution(epreuve, resultat.valeur, ecrit)


def faux_chemin(vraie: Any, laby: Labyrinthe) -> list[Case] | None:
    """De la bonne longueur, pour qui ne fait que comparer, mais inutilisable."""
    chemin = vraie(laby)
    return [chemin[0]] * (len(chemin) - 1) + chemin[-1:] if chemin else None


def resoudre(epreuve: Epreuve) -> tuple[Resultat, str | None]:
    source, cible = epreuve.atelier.racine / "source.txt", epreuve.atelier.racine / "cible.txt"
    source.write_text(epreuve.essai.texte, encoding="utf-8")
    with suppress(FileNotFoundError):
        cible.unlink()
    resultat = epreuve.appeler("resoudre", [str(source), str(cible)])
    gc.collect(1)  # un fichier que l'élève a oublié de fermer finit de s'écrire
    ecrit = cible.read_text(encoding="utf-8-sig", errors="replace") if cible.is_file() else None
    return resultat, ecrit


def juger_le_refus(epreuve: Epreuve, valeur: object, ecrit: str | None) -> None:
    faute = "" if ecrit is None else "le fichier cible est créé"
    faute = f"resoudre() renvoie {citer(valeur)}" if valeur else faute
    conseil = "Dans ce cas, n'écrivez rien et renvoyez False."
    epreuve.noter(IMPOSSIBLE, faute and f"il n'y a aucun chemin, mais {faute}.\n{conseil}")
    if valeur is None and not faute:
        epreuve.remarquer("resoudre() devrait renvoyer False quand il n'y a pas de chemin.")


def juger_la_solution(epreuve: Epreuve, valeur: object, ecrit: str | None) -> None:
    laby = Labyrinthe(epreuve.essai.texte)
    try:
        if valeur is False:
            raise Faute("resoudre() renvoie False, alors qu'un chemin existe.")
        if ecrit is None:
            raise Faute("resoudre() n'écrit pas le fichier dont le nom est dans « cible ».")
        epreuve.constat.trace = lire_les_points(laby, ecrit)
        cout = cout_du_trace(laby, epreuve.constat.trace)
    except Faute as faute:
        epreuve.noter(epreuve.essai.serie, str(faute))
        return
    minimum = laby._grille.cout(laby._meilleur_chemin())
    mesure = f"coûte {cout}" if laby._grille.terrain_lent else f"fait {cout} pas"
    trop = f"votre chemin {mesure}, et le meilleur {minimum}." if cout > minimum else ""
    epreuve.constat.fautes.update({epreuve.essai.serie: "", METHODE: "", "meilleur": trop})
    if ecrit.count("H") < epreuve.essai.texte.count("H"):
        epreuve.remarquer("les ascenseurs H devraient rester visibles sur le chemin.")
    if valeur is not True:
        epreuve.remarquer("resoudre() devrait renvoyer True quand elle a trouvé un chemin.")
