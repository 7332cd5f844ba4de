"""Juge la fonction resoudre(source, cible)."""

from __future__ import annotations

import gc
from contextlib import suppress
from typing import Any, NamedTuple

from labyrinthe import Labyrinthe
from labyrinthe_outils.commun.porte import Case, grille_de
from labyrinthe_outils.execution.explications import phrase, situer
from labyrinthe_outils.execution.programme import Resultat
from labyrinthe_outils.verification.espion import Espion
from labyrinthe_outils.verification.etapes_du_chemin import passer_les_etapes
from labyrinthe_outils.verification.examinateur import AU_DEUXIEME_APPEL, Examinateur
from labyrinthe_outils.verification.modele import HASARD, IMPOSSIBLE, METHODE, Faute
from labyrinthe_outils.verification.pointilles import cout_du_trace, lire_les_points, part_tracee
from labyrinthe_outils.verification.valeurs import montrer

SURVEILLES = ("plus_court_chemin",)
SOURCE = "source.txt"
ANCIEN_CONTENU = "une ancienne solution\n"


class Reponse(NamedTuple):
    """Ce qu'a donné un appel à resoudre()."""

    resultat: Resultat
    ecrit: str | None  # le contenu du fichier cible, s'il existe

    @property
    def a_echoue(self) -> bool:
        """Un exit() est pardonné quand le fichier est déjà écrit."""
        if self.ecrit and isinstance(self.resultat.erreur, SystemExit):
            return False
        return bool(self.resultat.erreur)


def juger(examinateur: Examinateur) -> None:
    espion = Espion(examinateur.programme.fichier)
    guetteur = Espion(examinateur.programme.fichier)
    serie = examinateur.essai.serie
    with espion.membres(SURVEILLES, None), guetteur.fichiers(None):
        reponse = resoudre(examinateur)
    if espion.lectures and reponse.ecrit and depend_du_module(examinateur, espion, reponse):
        ligne = espion.lectures["plus_court_chemin()"]
        faute = "c'est plus_court_chemin() qui trouve le chemin.\nÉcrivez votre recherche."
        examinateur.noter(METHODE, situer(ligne, faute))
        return
    if reponse.a_echoue:
        examinateur.noter(serie, reponse.resultat.explication)
    elif serie == IMPOSSIBLE:
        juger_le_refus(examinateur, reponse)
    else:
        juger_la_solution(examinateur, reponse)
    if examinateur.observations.fautes[serie]:
        chercher_la_cause(examinateur, guetteur.lectures)


def chercher_la_cause(examinateur: Examinateur, fichiers_lus: dict[str, int]) -> None:
    """L'échec vient peut-être d'un nom de fichier écrit en dur, ou d'une étape manquée."""
    if fichiers_lus and f"le fichier {SOURCE}" not in fichiers_lus:
        fichier, ligne = list(fichiers_lus.items())[-1]
        faute = (
            f"resoudre() ignore « source » : le programme lit toujours {fichier}.\n"
            "Écrivez open(source), sans guillemets autour de source."
        )
        examinateur.noter(examinateur.essai.serie, situer(ligne, faute))
    if examinateur.exercice.guide and not examinateur.observations.trop_long:
        examinateur.observations.etapes = passer_les_etapes(examinateur)


def en_miroir(texte: str) -> str:
    lignes = [ligne[::-1] for ligne in texte.splitlines()]
    return "\n".join(lignes).translate(str.maketrans("<>", "><")) + "\n"


def resoudre(examinateur: Examinateur, deux_fois: bool = False) -> Reponse:
    """Avec deux appels, le premier reçoit le labyrinthe en miroir ; au second, la cible existe."""
    source = examinateur.atelier.racine / SOURCE
    cible = examinateur.atelier.racine / "cible.txt"
    arguments = [str(source), str(cible)]
    source.write_text(examinateur.essai.texte, encoding="utf-8")
    with suppress(FileNotFoundError):
        cible.unlink()

    def rappel() -> list[str]:
        gc.collect(1)
        cible.write_text(ANCIEN_CONTENU, encoding="utf-8")
        return arguments

    if deux_fois:
        miroir = source.with_name("miroir.txt")
        miroir.write_text(en_miroir(examinateur.essai.texte), encoding="utf-8")
        resultat = examinateur.appeler("resoudre", [str(miroir), str(cible)], rappel=rappel)
    else:
        resultat = examinateur.appeler("resoudre", arguments)
    gc.collect(1)  # un fichier que l'élève a oublié de fermer finit de s'écrire
    if not cible.is_file():
        return Reponse(resultat, None)
    return Reponse(resultat, cible.read_text(encoding="utf-8-sig", errors="replace"))


def depend_du_module(examinateur: Examinateur, espion: Espion, reponse: Reponse) -> bool:
    """Vrai si le fichier écrit change quand plus_court_chemin() ment."""
    with espion.membres(SURVEILLES, faux_chemin):
        return resoudre(examinateur).ecrit != reponse.ecrit


def faux_chemin(vraie: Any, laby: Labyrinthe) -> list[Case] | None:
    """De la bonne longueur, pour qui ne fait que comparer, mais inutilisable."""
    chemin = vraie(laby)
    if not chemin:
        return None
    sur_place = [chemin[0]] * (len(chemin) - 1)
    return [*sur_place, chemin[-1]]


def juger_le_refus(examinateur: Examinateur, reponse: Reponse) -> None:
    if examinateur.controler(IMPOSSIBLE, controler_le_refus, reponse):
        if reponse.resultat.valeur is None:
            examinateur.remarquer("resoudre() devrait renvoyer False quand il n'y a pas de chemin.")
    elif reponse.ecrit:
        montrer_le_faux_chemin(examinateur, reponse.ecrit)


def montrer_le_faux_chemin(examinateur: Examinateur, ecrit: str) -> None:
    """L'élève croit avoir trouvé un chemin : lui dire où il est faux l'aide plus que tout."""
    laby = Labyrinthe(examinateur.essai.texte)
    observations = examinateur.observations
    try:
        observations.trace = lire_les_points(laby, ecrit)
        if observations.trace:
            cout_du_trace(laby, observations.trace)
    except Faute as faute:
        constat = observations.fautes[IMPOSSIBLE].partition("\n")[0]
        examinateur.noter(IMPOSSIBLE, f"{constat}\n{phrase(str(faute))}")


def controler_le_refus(reponse: Reponse) -> None:
    if reponse.resultat.valeur:
        tort = f"resoudre() renvoie {montrer(reponse.resultat.valeur)}"
    elif reponse.ecrit is not None:
        tort = "le fichier cible est créé"
    else:
        return
    conseil = "Dans ce cas, n'écrivez rien et renvoyez False."
    raise Faute(f"il n'y a aucun chemin, mais {tort}.\n{conseil}")


def juger_la_solution(examinateur: Examinateur, reponse: Reponse) -> None:
    essai = examinateur.essai
    laby = Labyrinthe(essai.texte)
    try:
        ecrit = solution_ecrite(reponse)
        points = lire_les_points(laby, ecrit)
        examinateur.observations.trace = points
        cout = cout_du_trace(laby, points)
    except Faute as faute:
        examinateur.noter(essai.serie, str(faute))
        examinateur.observations.progres = part_tracee(laby, examinateur.observations.trace)
        return
    examinateur.noter(essai.serie, "")
    if examinateur.merite_un_rappel and not reponse.resultat.erreur:
        examinateur.controler(essai.serie, controler_le_deuxieme_appel, examinateur, laby)
    examinateur.noter(METHODE, "")
    examinateur.observations.bilan = bilan(laby, cout)
    if not examinateur.controler("meilleur", controler_le_cout, laby, cout):
        examinateur.observations.progres = meilleur_cout(laby) / cout
        examinateur.observations.meilleure_trace = grille_de(laby).meilleur_chemin()
    if ecrit.count("H") < essai.texte.count("H"):
        if essai.serie == HASARD:  # ce défaut ne coûte qu'une série : le chemin, lui, est juste
            examinateur.noter(
                HASARD, "un point recouvre un ascenseur.\nGardez les H, comme D et A."
            )
        else:
            examinateur.remarquer("les ascenseurs H devraient rester visibles sur le chemin.")
    if reponse.resultat.valeur is not True:
        examinateur.remarquer("resoudre() devrait renvoyer True quand elle a trouvé un chemin.")


def controler_le_deuxieme_appel(examinateur: Examinateur, laby: Labyrinthe) -> None:
    reponse = resoudre(examinateur, deux_fois=True)
    a_garde_l_ancien = (reponse.ecrit or "").startswith(ANCIEN_CONTENU)
    a_cru_reussir = not reponse.a_echoue and reponse.resultat.valeur is not False
    if isinstance(reponse.resultat.erreur, FileExistsError) or (a_garde_l_ancien and a_cru_reussir):
        raise Faute(
            "quand le fichier cible existe déjà, resoudre() ne remplace pas son contenu.\n"
            'Ouvrez-le avec open(cible, "w").'
        )
    try:
        if reponse.a_echoue:
            raise Faute(reponse.resultat.explication)
        cout_du_trace(laby, lire_les_points(laby, solution_ecrite(reponse)))
    except Faute as faute:
        raise Faute(AU_DEUXIEME_APPEL.format(faute)) from None


def solution_ecrite(reponse: Reponse) -> str:
    if reponse.resultat.valeur is False:
        raise Faute("resoudre() renvoie False, alors qu'un chemin existe.")
    if reponse.ecrit is None:
        raise Faute("resoudre() n'écrit pas le fichier dont le nom est dans « cible ».")
    return reponse.ecrit


def meilleur_cout(laby: Labyrinthe) -> int:
    grille = grille_de(laby)
    return sum(map(grille.cout, grille.meilleur_chemin()[1:]))


def bilan(laby: Labyrinthe, cout: int) -> str:
    if grille_de(laby).terrain_lent:
        return f"Votre chemin coûte {cout} (coût minimal : {meilleur_cout(laby)})."
    return f"Votre chemin fait {cout} pas (plus court chemin : {meilleur_cout(laby)})."


def controler_le_cout(laby: Labyrinthe, cout: int) -> None:
    minimum = meilleur_cout(laby)
    if cout > minimum:
        mesure = f"coûte {cout}" if grille_de(laby).terrain_lent else f"fait {cout} pas"
        raise Faute(f"votre chemin {mesure}, et le meilleur {minimum}.")
