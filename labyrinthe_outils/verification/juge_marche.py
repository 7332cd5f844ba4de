"""Juge un script qui doit faire sortir le marcheur."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from labyrinthe import ErreurBoucle, ErreurMur, Labyrinthe
from labyrinthe_outils.commun.porte import Etat, Journal, grille_de
from labyrinthe_outils.execution.boucles import APPELS_RECENTS, boucles_autour
from labyrinthe_outils.execution.explications import situer
from labyrinthe_outils.execution.garde_fous import Saisie, TropLong
from labyrinthe_outils.execution.journaux import en_json
from labyrinthe_outils.execution.programme import Resultat
from labyrinthe_outils.execution.rondes import Vigie, est_sans_memoire
from labyrinthe_outils.execution.temoins import Temoin
from labyrinthe_outils.verification.emploi import Emploi
from labyrinthe_outils.verification.espion import Espion
from labyrinthe_outils.verification.examinateur import Examinateur
from labyrinthe_outils.verification.modele import FOURNIS, METHODE
from labyrinthe_outils.verification.progres import part_du_chemin

CARTE = ("plus_court_chemin", "voisins", "est_mur", "cout", "texte", "grille", "arrivees")
CAPTEURS_DE_MUR = ("mur_devant", "mur_a_gauche", "mur_a_droite")
PAS_OFFERTS = 100
PAS_PAR_CASE = 20
APPELS_PAR_PAS = 12
PAS_PAR_CASE_AU_PLUS_JUSTE = 3  # il en faut deux pour tout explorer
APPELS_PAR_CASE_AU_PLUS_JUSTE = 60
APPELS_REJOUES = 300  # pour voir si le hasard s'en mêle
PARCOURS_JUGES = 20  # les derniers, si le script appelle load() plus souvent
APPELS_DESSINES = 20_000  # ceux que garde le dessin d'un contre-exemple
# De même pour une boucle sans fin : le dessin s'arrête avant notre limite, même abrégée.
APPELS_D_UNE_BOUCLE = APPELS_RECENTS
FIN_TROP_TOT = (
    "fin() est dans la boucle : elle annonce à chaque tour que la sortie n'est pas atteinte.\n"
    "Placez-la en dernier, contre la marge."
)
PILE_VIDE = (
    "la pile est vide : le marcheur est au départ, et croit avoir tout exploré.\n"
    "Regarde-t-il dans les quatre directions ? Empile-t-il chaque case qu'il quitte ?"
)


def juger(examinateur: Examinateur) -> None:
    laby = examinateur.laby
    libres = sum(len(ligne) - ligne.count("*") for ligne in grille_de(laby).lignes)
    pas_permis = PAS_OFFERTS + PAS_PAR_CASE * libres
    plafond = APPELS_PAR_PAS * pas_permis
    if examinateur.essai.au_plus_juste:
        pas_permis = PAS_PAR_CASE_AU_PLUS_JUSTE * libres
        plafond = APPELS_PAR_CASE_AU_PLUS_JUSTE * libres
    espion = Espion(examinateur.programme.fichier)
    with espion.membres(CARTE, None), espion.fichiers(None):
        resultat = lancer_devant_temoins(examinateur, laby, plafond)
    if espion.lectures and depend_de_la_carte(examinateur, laby, resultat, plafond):
        examinateur.noter(METHODE, faute_de_carte(espion))
        return
    etat = meilleur_parcours(resultat)
    if etat is None:
        faute = resultat.explication or "le programme n'appelle pas load()."
        examinateur.noter(examinateur.essai.serie, faute)
        return
    faute = faute_du_parcours(examinateur, resultat, etat, pas_permis)
    # Sans famille, les essais sont si peu nombreux qu'on peut sortir de tous en errant.
    if faute or (not examinateur.exercice.famille and a_erre(etat)):
        examinateur.observations.au_hasard = depend_du_hasard(examinateur, laby, resultat)
    if examinateur.noter(examinateur.essai.serie, faute):
        juger_la_maniere(examinateur, etat, libres)
        faire_des_remarques(examinateur, resultat, etat)
        if examinateur.essai.serie == FOURNIS:
            examinateur.observations.bilan = etat.bilan()
    else:
        garder_l_echec(examinateur, resultat, etat)


def a_erre(etat: Etat) -> bool:
    """Vrai si le marcheur a refait un pas, dans le même sens."""
    actions = etat.journal.actions_entre(0, etat.rang)
    return etat.pas > len({(pas.case, pas.direction) for pas in actions if pas.est_un_pas})


def lancer_devant_temoins(examinateur: Examinateur, laby: Labyrinthe, plafond: int) -> Resultat:
    temoins: list[Temoin] = []
    if est_sans_memoire(examinateur.programme.source):
        temoins.append(Vigie())
    if not examinateur.exercice.constructions:
        return examinateur.lancer(laby, plafond, temoins)
    emploi = Emploi(examinateur.programme)
    resultat = examinateur.lancer(laby, plafond, [*temoins, emploi])
    examinateur.observations.constructions = emploi.constructions()
    return resultat


def garder_l_echec(examinateur: Examinateur, resultat: Resultat, etat: Etat) -> None:
    """Seul le premier échec d'une série peut être montré."""
    observations = examinateur.observations
    observations.progres = part_du_chemin(etat.grille, [etat.case])
    if not examinateur.essai.au_plus_juste:
        sans_fin = isinstance(resultat.erreur, ErreurBoucle)
        dessines = APPELS_D_UNE_BOUCLE if sans_fin else APPELS_DESSINES
        observations.trace = sorted(etat.foulees)
        observations.journal = en_json(etat.journal, min(etat.rang, dessines))


def depend_du_hasard(examinateur: Examinateur, laby: Labyrinthe, vrai: Resultat) -> bool:
    """Relance le script avec d'autres tirages, pour voir s'il change de trajet.

    Le début suffit, sauf s'il s'est servi de random : ce peut être une fois perdu, bien plus tard.
    """
    programme = examinateur.programme
    if examinateur.observations.trop_long or est_sans_memoire(programme.source):
        return False
    examinateur.atelier.ranger()
    appels = APPELS_REJOUES
    if vrai.a_tire_au_sort:
        appels = max(appels, *map(len, vrai.journaux))
    autre = programme.lancer(examinateur.essai.delai, laby, appels, autre_hasard=True)
    if isinstance(autre.erreur, TropLong):
        return False
    pas_a_pas = zip(debut_du_trajet(vrai, appels), debut_du_trajet(autre, appels))
    return any(un != deux for un, deux in pas_a_pas)


def debut_du_trajet(resultat: Resultat, appels: int) -> list[str]:
    """Celui du premier parcours où le marcheur bouge."""
    for journal in resultat.journaux:
        for montre in journal.parcours_montres():
            actions = montre.actions_entre(0, min(len(montre), appels))
            debut = [action.commande for action in actions if action.commande != "colorier"]
            if debut:
                return debut
    return []


def faute_de_carte(espion: Espion) -> str:
    quoi, ligne = next(iter(espion.lectures.items()))
    faute = f"le programme lit la carte ({quoi}).\nLe marcheur ne connaît que ses capteurs."
    return situer(ligne, faute)


def fausse_carte(laby: Labyrinthe) -> Labyrinthe:
    """Une salle vide de même taille, avec la sortie ailleurs."""
    salle = [["_"] * laby.nb_colonnes for _ in range(laby.nb_lignes + 1)]
    ligne, colonne = laby.depart
    salle[ligne][colonne] = "D"
    salle[-1][0] = "A"
    return Labyrinthe("\n".join(map("".join, salle)))


@contextmanager
def tromper(examinateur: Examinateur, laby: Labyrinthe) -> Iterator[None]:
    """Dans ce bloc, le programme qui lit la carte en voit une fausse."""
    fausse = fausse_carte(laby)

    def mentir(fonction: Any, interroge: Labyrinthe, *arguments: Any, **options: Any) -> Any:
        return fonction(fausse, *arguments, **options)

    espion = Espion(examinateur.programme.fichier)
    with espion.fichiers(fausse.texte()), espion.membres(CARTE, mentir):
        yield


def depend_de_la_carte(
    examinateur: Examinateur, laby: Labyrinthe, vrai: Resultat, plafond: int
) -> bool:
    """Relance le script en lui montrant une fausse carte, pour voir s'il change de trajet."""
    with tromper(examinateur, laby):
        trompe = examinateur.lancer(laby, plafond)
    return not examinateur.observations.trop_long and trajet(trompe) != trajet(vrai)


def journaux_a_juger(resultat: Resultat) -> list[Journal]:
    """Les concurrents de comparer() ne comptent que si le script ne marche pas lui-même."""
    siens = [journal for journal in resultat.journaux if journal in journal.parcours_montres()]
    if any(journal.rangs_ou("commande", "avancer") for journal in siens):
        return siens
    return [montre for journal in resultat.journaux for montre in journal.parcours_montres()]


def trajet(resultat: Resultat) -> list[str]:
    return [
        action.commande
        for journal in journaux_a_juger(resultat)
        for action in journal.actions_entre(0, len(journal))
        if action.commande != "colorier"
    ]


def etat_a_juger(journal: Journal) -> Etat:
    """Un parcours est jugé à son premier fin() sur une arrivée, sinon à son dernier appel."""
    for rang in journal.rangs_ou("commande", "fin"):
        if journal[rang].case in journal.grille.arrivees():
            return Etat(journal, rang + 1)
    return Etat(journal, len(journal))


def meilleur_parcours(resultat: Resultat) -> Etat | None:
    """Un script peut appeler load() plusieurs fois : un parcours réussi suffit."""
    derniers = journaux_a_juger(resultat)[-PARCOURS_JUGES:]
    etats = [etat_a_juger(journal) for journal in reversed(derniers)]
    return max(etats, key=lambda etat: etat.est_sorti, default=None)


def a_fini(etat: Etat) -> bool:
    return etat.dernier is not None and etat.dernier.commande == "fin"


def fin_dans_une_boucle(etat: Etat) -> int:
    """La ligne d'un fin() que le marcheur a déjà rencontré en chemin, ou 0."""
    fins = [etat.journal[rang] for rang in etat.journal.rangs_ou("commande", "fin")]
    en_chemin = {fin.lieu for fin in fins if fin.case != etat.case}
    if a_fini(etat) and etat.dernier and etat.dernier.lieu in en_chemin:
        return etat.dernier.lieu.ligne
    return 0


def a_croise_la_sortie(etat: Etat) -> bool:
    return not etat.foulees.isdisjoint(etat.grille.arrivees())


def debut_de_la_boucle(source: str, ligne: int) -> int:
    """Le plus petit while qui entoure la ligne, s'il y en a un."""
    boucles = boucles_autour(ast.parse(source), ligne)
    return boucles[-1].lineno if boucles else ligne


def faute_du_parcours(
    examinateur: Examinateur, resultat: Resultat, etat: Etat, pas_permis: int
) -> str:
    """Ce qui ne va pas ; rien si le marcheur est sorti."""
    est_sorti_a_temps = etat.est_sorti and etat.pas <= pas_permis
    if est_sorti_a_temps:
        ligne = fin_dans_une_boucle(etat)
        if ligne:
            return situer(ligne, FIN_TROP_TOT)
        termine = a_fini(etat) or etat.journal is not resultat.journaux[-1]
        if termine or not resultat.erreur or isinstance(resultat.erreur, (SystemExit, Saisie)):
            return ""
    if isinstance(resultat.erreur, ErreurBoucle) or etat.pas > pas_permis:
        return situer(resultat.ligne, errance(etat, pas_permis))
    if isinstance(resultat.erreur, ErreurMur):
        return situer(resultat.ligne, faute_du_choc(examinateur, resultat.erreur, etat))
    if a_vide_sa_pile(resultat, etat):
        return situer(resultat.ligne, PILE_VIDE)
    if resultat.erreur:
        return resultat.explication
    if not etat.pas or etat.dernier is None:
        return "le marcheur n'a pas bougé.\nAucun avancer() n'a été exécuté après load()."
    if a_croise_la_sortie(etat):
        faute = (
            f"le marcheur passe sur la sortie, puis repart jusqu'à la case {etat.case}.\n"
            + pour_s_arreter(examinateur)
        )
    else:
        faute = f"le marcheur finit sur la case {etat.case}, qui n'est pas la sortie."
    return situer(etat.dernier.lieu.ligne, faute)


def a_vide_sa_pile(resultat: Resultat, etat: Etat) -> bool:
    erreur = resultat.erreur
    pop_de_trop = isinstance(erreur, IndexError) and str(erreur).startswith("pop from")
    return pop_de_trop and etat.case == etat.grille.depart


def pour_s_arreter(examinateur: Examinateur) -> str:
    """Dans un labyrinthe connu d'avance, l'élève n'a peut-être encore appris aucun capteur."""
    if examinateur.exercice.famille or "est_A" in examinateur.programme.source:
        return "Testez est_A() après chaque pas."
    return "Ôtez les commandes en trop : une boucle fait-elle un tour de trop ?"


def faute_du_choc(examinateur: Examinateur, erreur: ErreurMur, etat: Etat) -> str:
    """Ne conseille un capteur de mur qu'à qui en connaît déjà un."""
    cause, _, conseil = str(erreur.args[0]).partition("\n")
    if a_croise_la_sortie(etat):
        constat = "le marcheur était sur la sortie, mais le programme a continué"
        return f"{constat} : {cause}\n{pour_s_arreter(examinateur)}"
    if not any(capteur in examinateur.programme.source for capteur in CAPTEURS_DE_MUR):
        conseil = "Regardez le parcours appel par appel : où le marcheur devait-il tourner ?"
    return f"{cause}\n{conseil}"


def errance(etat: Etat, pas_permis: int) -> str:
    if etat.est_sorti and etat.pas > pas_permis:
        return f"le marcheur erre : il sort en {etat.pas} pas, et {pas_permis} étaient permis."
    if a_croise_la_sortie(etat):
        return "le marcheur passe sur la sortie sans s'arrêter.\nTestez est_A() après chaque pas."
    total = len(etat.journal)
    recents = list(etat.journal.entre(max(0, total - APPELS_RECENTS), total))
    if not any(evenement.est_un_pas for evenement in recents):
        commandes = sorted({f"{evenement.commande}()" for evenement in recents[:-1]})
        return (
            f"boucle sans fin : le marcheur reste sur la case {etat.case}.\n"
            f"Le programme répète {', '.join(commandes)} sans jamais réussir un pas."
        )
    return "le marcheur tourne en rond ou erre sans trouver la sortie."


def juger_la_maniere(examinateur: Examinateur, etat: Etat, libres: int) -> None:
    """Note les bonus d'un parcours réussi."""
    fautes = dict.fromkeys((METHODE, "sans_choc", "sans_detour", "econome"), "")
    chocs = [action for action in etat.journal.actions_entre(0, etat.rang) if action.est_un_choc]
    if chocs:
        fautes["sans_choc"] = situer(chocs[0].lieu.ligne, "le marcheur heurte un mur.")
    minimum = len(etat.grille.meilleur_chemin()) - 1
    if etat.pas > minimum:
        fautes["sans_detour"] = f"le marcheur fait {etat.pas} pas, et {minimum} suffisent."
    if etat.pas > 2 * libres:
        fautes["econome"] = f"le marcheur fait {etat.pas} pas pour {libres} cases libres."
    for critere, faute in fautes.items():
        examinateur.noter(critere, faute)


def faire_des_remarques(examinateur: Examinateur, resultat: Resultat, etat: Etat) -> None:
    if not a_fini(etat):
        examinateur.remarquer("il manque fin() à la fin du programme.")
    if resultat.erreur and not isinstance(resultat.erreur, SystemExit):
        examinateur.remarquer(situer(resultat.ligne, "le programme s'interrompt après la sortie."))
