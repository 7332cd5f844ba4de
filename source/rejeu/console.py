"""La vue dans la console"""

from __future__ import annotations

import sys
from itertools import zip_longest

from source.base.lieux import Lieu
from source.base.messages import avertir, dire
from source.carte.symboles import CAILLOU, CLE, LIBRE, MUR, Case
from source.parcours.journal import Journal
from source.parcours.parcours import JAMAIS, Vue
from source.rejeu.course import Concurrent, JournalDeCourse
from source.rejeu.etat import Etat

LARGEUR_DE_LA_CONSOLE = 76  # celle d'IDLE, moins une marge
ENTRE_DEUX_DESSINS = 4
LARGEUR_D_UNE_ETIQUETTE = 6


class VueConsole(Vue):
    """Écrit les conseils et le bilan ; faute de fenêtre, elle écrit aussi le labyrinthe."""

    def __init__(self, journal: Journal, avec_le_labyrinthe: bool) -> None:
        self.etat = Etat(journal)
        self.avec_le_labyrinthe = avec_le_labyrinthe

    def prochain_regard(self) -> float:
        return JAMAIS

    def conseiller(self, texte: str) -> None:
        avertir(texte)

    def finir(self, lieu: Lieu) -> None:
        etat = self.etat
        if isinstance(etat.journal, JournalDeCourse):
            return  # ses résultats sont déjà proclamés
        etat.rejouer(len(etat.journal))
        if self.avec_le_labyrinthe:
            dire("\n".join(en_lignes(etat)), sys.stdout)
        dire(etat.bilan(), sys.stdout)

    def proclamer(self) -> None:
        journal = self.etat.journal
        assert isinstance(journal, JournalDeCourse)
        etats = [Etat(c.journal, len(c.journal)) for c in journal.concurrents]
        if self.avec_le_labyrinthe:
            dessins = [
                [f"[{concurrent.nom}]", *en_lignes(etat, avec_les_couleurs=True)]
                for concurrent, etat in zip(journal.concurrents, etats)
            ]
            dire(cote_a_cote(dessins), sys.stdout)
        for concurrent, etat in zip(journal.concurrents, etats):
            dire(f"{concurrent.nom} : {resultat(concurrent, etat)}", sys.stdout)


def resultat(concurrent: Concurrent, etat: Etat) -> str:
    """Ce qu'a fait un concurrent, en une ligne."""
    mesures = ", ".join(etat.mesures())
    if concurrent.erreur:
        return f"{mesures}, puis une erreur, {' '.join(concurrent.erreur.splitlines())}"
    if etat.est_sorti:
        return f"{mesures}, sortie atteinte."
    return f"{mesures}, sortie non atteinte." if etat.pas else f"{mesures}."


def en_lignes(etat: Etat, avec_les_couleurs: bool = False) -> list[str]:
    """Un point sur une case foulée, un + sur une case coloriée, les objets et les étiquettes."""
    lignes = etat.grille.ecrire(etat.foulees).splitlines()
    ecrits = {**objets_en_texte(etat), **etat.etiquettes}
    if avec_les_couleurs:
        for case in etat.couleurs:
            if etat.grille.symbole(case) == LIBRE and case not in etat.foulees:
                ecrits.setdefault(case, "+")
    if not ecrits:
        return lignes
    largeur = min(max(map(len, ecrits.values())), LARGEUR_D_UNE_ETIQUETTE)
    largeur += 1 if largeur > 1 else 0  # deux nombres voisins ne doivent pas se toucher
    cases = [
        [signe * largeur if signe in (MUR, "=") else signe.rjust(largeur) for signe in ligne]
        for ligne in lignes
    ]
    for (ligne, colonne), texte in ecrits.items():
        separations = etat.grille.etage((ligne, colonne))  # les lignes « === » au-dessus
        cases[ligne + separations][colonne] = abreger_l_etiquette(texte).rjust(largeur)
    return ["".join(ligne) for ligne in cases]


def objets_en_texte(etat: Etat) -> dict[Case, str]:
    """Pour les cases où le marcheur a pris ou posé quelque chose. « o3 » est un tas de trois."""
    grille = etat.grille
    ecrits = {}
    for case in etat.foulees & {*grille.cases_de(CAILLOU), *grille.cases_de(CLE), *etat.cailloux}:
        symbole = grille.symbole(case)
        texte = "" if symbole in (LIBRE, CAILLOU, CLE) and case not in etat.cles else symbole
        nombre = etat.cailloux.get(case, 0)
        if nombre:
            texte += CAILLOU if nombre == 1 else f"{CAILLOU}{nombre}"
        ecrits[case] = texte or "."
    return ecrits


def abreger_l_etiquette(texte: str) -> str:
    if len(texte) > LARGEUR_D_UNE_ETIQUETTE:
        return texte[: LARGEUR_D_UNE_ETIQUETTE - 1] + "…"
    return texte


def cote_a_cote(dessins: list[list[str]]) -> str:
    """Les dessins de front s'ils tiennent dans la console, sinon l'un sous l'autre."""
    largeur = max(len(ligne) for dessin in dessins for ligne in dessin) + ENTRE_DEUX_DESSINS
    if largeur * len(dessins) > LARGEUR_DE_LA_CONSOLE + ENTRE_DEUX_DESSINS:
        return "\n\n".join(map("\n".join, dessins))
    rangees = zip_longest(*dessins, fillvalue="")
    return "\n".join("".join(ligne.ljust(largeur) for ligne in r).rstrip() for r in rangees)
