"""La lecture d'un dessin fait de traits

    +--+--+        *****
    D  |  |        D * *
    +  +  +   ->   * * *
    |     A        *   A
    +--+--+        *****

Chaque salle, chaque cloison et chaque coin devient une case.
"""

from __future__ import annotations

import re
from collections import Counter

from source.base.erreurs import ErreurFichier
from source.carte.symboles import LIBRE, MUR
from source.lecture.alphabet import Choix
from source.lecture.textes import LectureDeTexte

COINS = "+o"
ALIGNEZ = "Alignez les coins et les traits, pour que toutes les salles aient la même taille."


def est_un_bord(ligne: str) -> bool:
    """Vrai pour « +--+  + » ou « o---o D o »."""
    ligne = ligne.strip()
    if len(ligne) < 3 or ligne[0] not in COINS or ligne[-1] != ligne[0]:
        return False
    return sum(map(ligne.count, (ligne[0], "-", " "))) > len(ligne) / 2


class LectureDeTraits(LectureDeTexte):
    """Des lignes de coins, entre lesquelles sont les salles."""

    def __init__(self, texte: str, fichier: str, choix: Choix) -> None:
        super().__init__(texte, fichier, choix)
        self.bords = [numero for numero, ligne in self.originales.items() if est_un_bord(ligne)]
        self.dessin: dict[int, str] = {}
        self.coin = ""
        if self.bords:
            numeros = range(self.bords[0], self.bords[-1] + 1)
            self.dessin = {numero: self.originales[numero].rstrip() for numero in numeros}
            self.coin = self.dessin[self.bords[0]][-1]
        self.traits = self.coin + "-|"

    def est_un_dessin(self) -> bool:
        """Faux si les traits sont des symboles déclarés, ou le cadre d'un titre."""
        if len(self.bords) < 2 or any(trait in self.alphabet.choisis for trait in self.traits):
            return False
        autour = [ligne for numero, ligne in self.originales.items() if numero not in self.dessin]
        cases_autour = "".join(t for t in autour if not self.alphabet.est_hors_grille(t))
        texte = "".join(self.dessin.values())
        if "-" not in texte or self.alphabet.a_des_murs(cases_autour):
            return False
        return "|" in texte or len(self.bords) > 2

    def lire_les_lignes(self) -> None:
        self.refuser_les_etages()
        self.cadrer()
        self.traduire({**self.alphabet.table, **{trait: trait for trait in self.traits}})
        pas = self.mesurer_le_pas()
        self.verifier_l_alignement(pas)
        bandes = self.former_les_bandes()
        self.lignes = {bande[0]: self.reduire(bande, pas) for bande in bandes}

    def refuser_les_etages(self) -> None:
        self.coupures = [n for n, t in self.dessin.items() if self.alphabet.est_une_coupure(t)]
        if self.coupures:
            raise ErreurFichier(
                f"{self.situer(self.coupures[0])} : un dessin fait de traits n'a qu'un étage.\n"
                "Pour en avoir plusieurs, écrivez un caractère par case, avec un * par mur."
            )

    def cadrer(self) -> None:
        """Ne garde que le dessin, dont rien ne doit dépasser."""
        haut = self.dessin[self.bords[0]]
        self.retrait = haut.index(self.coin)
        for numero, ligne in self.originales.items():
            if numero in self.dessin:
                depasse = bool(ligne[: self.retrait].strip() or ligne[len(haut) :].strip())
            else:
                depasse = "|" in ligne or not self.alphabet.est_hors_grille(ligne)
            if depasse:
                raise ErreurFichier(
                    f"{self.situer(numero)} : cette ligne dépasse du dessin.\n"
                    "Fermez-le par des traits, et placez D et A dans une salle ou une ouverture."
                )
        self.est_un_rectangle = len({len(self.originales[numero]) for numero in self.dessin}) == 1
        self.lignes = {n: t.ljust(len(haut))[self.retrait :] for n, t in self.dessin.items()}

    def mesurer_le_pas(self) -> int:
        """L'écart le plus fréquent entre deux coins ; un long mur peut en sauter."""
        colonnes = {
            trait.start()
            for ligne in self.lignes.values()
            for trait in re.finditer(f"[{self.coin}|]", ligne)
        }
        ecarts = Counter(
            len(cloison) + 1
            for numero in self.bords
            for cloison in self.lignes[numero].split(self.coin)[1:-1]
        )
        reguliers = [pas for pas in ecarts if colonnes == set(range(0, max(colonnes) + 1, pas))]
        return max(2, max(reguliers or ecarts, key=ecarts.__getitem__, default=0))

    def verifier_l_alignement(self, pas: int) -> None:
        for numero, ligne in self.lignes.items():
            for trait in re.finditer(f"[{self.coin}|]", ligne):
                if trait.start() % pas:
                    endroit = self.situer(numero, trait.start())
                    raise ErreurFichier(
                        f"{endroit} : ce « {trait.group()} » est décalé.\n{ALIGNEZ}"
                    )

    def former_les_bandes(self) -> list[list[int]]:
        """Tour à tour, le numéro d'une ligne de coins, puis ceux d'une rangée de salles."""
        murs = [n for n, ligne in self.lignes.items() if self.coin in ligne or "-" in ligne]
        hauteur = murs[1] - murs[0]
        bandes = [[murs[0]]]
        for dessus, dessous in zip(murs, murs[1:]):
            if dessous - dessus != hauteur or hauteur < 2:
                raise ErreurFichier(f"{self.situer(dessous)} : ce mur est décalé.\n{ALIGNEZ}")
            bandes += [list(range(dessus + 1, dessous)), [dessous]]
        return bandes

    def reduire(self, bande: list[int], pas: int) -> str:
        """Une rangée de cases : un coin ou un trait debout, puis ce qui mène au suivant."""
        lignes = [re.sub(f"[{self.coin}|-]", MUR, self.lignes[numero]) for numero in bande]
        largeur = len(lignes[0])
        debuts = sorted([*range(0, largeur, pas), *range(1, largeur, pas)])
        bornes = list(zip(debuts, [*debuts[1:], largeur]))
        decoupees = [[ligne[debut:fin] for debut, fin in bornes] for ligne in lignes]
        morceaux = list(map("".join, zip(*decoupees)))
        cases = {morceau: morceau.strip()[:1] or LIBRE for morceau in dict.fromkeys(morceaux)}
        for morceau, symbole in cases.items():
            if morceau.strip(LIBRE + symbole):
                endroit = self.situer(bande[0], debuts[morceaux.index(morceau)])
                raise ErreurFichier(
                    f"{endroit} : plusieurs symboles sont dans la même case.\n"
                    "Gardez-en un seul par salle, et un seul par ouverture."
                )
        return "".join([cases[morceau] for morceau in morceaux])

    def lignes_courtes(self) -> dict[int, int]:
        largeur = max(map(len, self.dessin.values()))
        courtes = [numero for numero in self.lignes if len(self.dessin[numero]) < largeur]
        return {numero: len(self.lignes[numero].rstrip()) for numero in courtes}

    def comprendre(self, erreur: ErreurFichier) -> tuple[str, list[str]]:
        en_murs = str.maketrans(self.traits, MUR * len(self.traits))
        rangees = [ligne[self.retrait :].translate(en_murs) for ligne in self.dessin.values()]
        return str(erreur), [] if self.coupures else rangees
