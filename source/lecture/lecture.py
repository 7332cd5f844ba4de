"""Ce que toutes les lectures ont en commun"""

from __future__ import annotations

import os
from bisect import bisect
from collections import Counter
from typing import TYPE_CHECKING, Any

from source.base.erreurs import ErreurFichier
from source.base.messages import compter, en_chiffres
from source.carte.grille import Grille
from source.carte.symboles import ARRIVEE, DEPART, LIBRE, MUR, Case
from source.lecture.alphabet import ROLES, Alphabet, Choix, Signe
from source.lecture.ouvertures import trouver_les_ouvertures

if TYPE_CHECKING:
    from collections.abc import Sequence

SIGNES_NOMMES = 6  # au plus, dans un message
LIGNES_NOMMEES = 12


class Lecture:
    """De la source à la grille, par une suite d'étapes. Dans le doute, on refuse.

    Chaque sorte de source a sa classe fille, qui écrit lire_les_lignes() et comprendre().
    """

    def __init__(self, source: Any, fichier: str, choix: Choix) -> None:
        self.source = source
        self.fichier = fichier  # vide si le labyrinthe est écrit dans le programme
        self.nom = fichier or "le texte"
        self.support = "du fichier" if fichier else "du texte"
        self.alphabet = Alphabet(choix)
        self.lignes: dict[int, str] = {}  # celles de la grille, par numéro de ligne de la source
        self.coupures: list[int] = []  # les numéros des lignes « === »
        self.retrait = 0  # la colonne du fichier où commence la grille
        self.ecart = 1  # le nombre de colonnes du fichier pour une case
        self.est_un_rectangle = False  # toutes les lignes ont la même longueur, espaces comprises
        self.avis: list[str] = []

    def grille(self) -> Grille:
        self.lire_les_lignes()
        self.verifier_longueurs()
        courtes = self.lignes_courtes()
        self.egaliser_les_etages()
        self.placer_les_cases_choisies()
        self.entrer_par_les_ouvertures()
        self.verifier_depart_et_arrivee()
        grille = Grille(self.etages(), os.path.basename(self.fichier), self.avis)
        if courtes and not self.est_un_rectangle:
            self.verifier_le_mur_de_droite(grille, courtes)
        return grille

    def lire_les_lignes(self) -> None:
        """Remplit self.lignes, avec un symbole ordinaire par case."""
        raise NotImplementedError

    def comprendre(self, erreur: ErreurFichier) -> tuple[str, Sequence[Sequence[Signe]]]:
        """Ce qu'il faut dire de l'erreur de grille(), et les signes de ce qui semblait une grille.

        Cette lecture ne peut plus resservir.
        """
        raise NotImplementedError

    def situer(self, numero: int, colonne: int | None = None) -> str:
        """Le début d'un message, avec la ligne et la colonne du fichier."""
        endroit = f"{self.nom}, ligne {numero} {self.support}"
        if colonne is not None:
            endroit += f", colonne {self.retrait + colonne * self.ecart + 1}"
        return endroit

    def signes_habituels(self, role: str) -> Sequence[Signe]:
        return ROLES[role]

    def signe(self, role: str) -> str:
        """Le signe à citer pour ce rôle dans un message ; vide si un autre rôle l'a pris."""
        if self.alphabet.declares.get(role):
            return self.alphabet.declares[role][0]
        for signe in self.signes_habituels(role):
            if self.alphabet.sens(signe) == ROLES[role][0]:
                return str(signe)
        return ""

    def nommer(self, nom: str, role: str) -> str:
        """« départ D », mais « départ (2) », qui n'est pas le deuxième départ."""
        signe = self.signe(role)
        return f"{nom} ({signe})" if signe.isdigit() else f"{nom} {signe}".rstrip()

    def expliquer(self, inconnus: Sequence[str]) -> str:
        """Ce qu'il faut dire du premier de ces signes inconnus, et des suivants."""
        noms = [f"« {s} »" if s.isprintable() else f"invisible U+{ord(s):04X}" for s in inconnus]
        autres = f", tout comme {en_liste(noms[1:], SIGNES_NOMMES)}" if noms[1:] else ""
        le, son = ("les", "leur") if autres else ("le", "son")
        libre = self.signe("libre").replace(LIBRE, "une espace")
        connus = " ou ".join(filter(None, [self.signe("mur"), libre]))
        return (
            f"le symbole {noms[0]} est inconnu{autres}.\nRemplacez-{le} par "
            f"{connus or 'un autre'}, ou déclarez {son} rôle : mur, libre, depart ou arrivee."
        )

    def verifier_longueurs(self) -> None:
        """Une seule ligne d'une autre longueur, c'est sans doute une faute de frappe."""
        longueurs = Counter(map(len, self.lignes.values())).most_common()
        if len(longueurs) != 2:
            return
        (normale, normales), (autre, autres) = longueurs
        if autres > 1 or normales == 1:
            return
        numero = next(n for n, ligne in self.lignes.items() if len(ligne) == autre)
        ecart = f"cette ligne a {compter(autre, 'case')} et toutes les autres en ont {normale}."
        if autre > normale:
            endroit = self.situer(numero, normale)
            raise ErreurFichier(f"{endroit} : {ecart}\nRetirez ce qui dépasse.")
        self.avis.append(
            f"{self.situer(numero)} : {ecart} "
            "Elle est complétée par des cases libres ; écrivez des _ si c'est voulu."
        )

    def lignes_courtes(self) -> dict[int, int]:
        """Le nombre de cases écrites sur chacune de celles qu'il faudra compléter."""
        largeur = max(map(len, self.lignes.values()), default=0)
        return {n: len(ligne) for n, ligne in self.lignes.items() if len(ligne) < largeur}

    def verifier_le_mur_de_droite(self, grille: Grille, courtes: dict[int, int]) -> None:
        """Dans un labyrinthe fermé à droite, compléter des lignes ne doit pas créer le chemin."""
        fins = [ligne[-1] for numero, ligne in self.lignes.items() if numero not in courtes]
        if not (fins[:1] == fins[-1:] == [MUR] and set(fins) <= {MUR, DEPART, ARRIVEE}):
            return
        # Là où le départ ou l'arrivée a été placé, la ligne est ouverte exprès.
        breches = {n: bout for n, bout in courtes.items() if not self.lignes[n][bout:].strip()}
        numeros = list(self.lignes)
        traversees = {
            numeros[ligne]
            for ligne, colonne in grille.meilleur_chemin()
            if colonne >= breches.get(numeros[ligne], grille.nb_colonnes)
        }
        if not traversees:
            return
        if len(traversees) == 1:
            constat = f"{self.situer(min(traversees))} : cette ligne est trop courte"
        else:
            liste = en_liste([str(numero) for numero in sorted(traversees)], LIGNES_NOMMEES)
            constat = f"{self.nom}, lignes {liste} {self.support} : elles sont trop courtes"
        remede = "Finissez le mur, ou écrivez des _ si le passage est voulu."
        for numero, bout in breches.items():
            self.lignes[numero] = self.lignes[numero][:bout].ljust(grille.nb_colonnes, MUR)
        if not Grille(self.etages()).meilleur_chemin():
            raise ErreurFichier(f"{constat}, et le seul chemin passe par cette brèche.\n{remede}")
        grille.avis = self.avis or [f"{constat}, et le meilleur chemin passe par là. {remede}"]

    def etages(self) -> list[list[str]]:
        etages: list[list[str]] = [[] for _ in range(len(self.coupures) + 1)]
        for numero, ligne in self.lignes.items():
            coupures_au_dessus = bisect(self.coupures, numero)
            etages[coupures_au_dessus].append(ligne)
        return etages

    def egaliser_les_etages(self) -> None:
        """Complète les lignes courtes par des cases libres."""
        tailles = [(len(lignes), max(map(len, lignes), default=0)) for lignes in self.etages()]
        hauteur, largeur = tailles[0]
        for etage, (lignes, colonnes) in enumerate(tailles):
            if (lignes, colonnes) != (hauteur, largeur):
                raise ErreurFichier(
                    f"{self.situer(self.coupures[etage - 1])} : l'étage {etage} a {lignes} lignes "
                    f"et {colonnes} colonnes, l'étage 0 en a {hauteur} et {largeur}.\n"
                    "Donnez la même taille à tous les étages."
                )
        self.lignes = {numero: ligne.ljust(largeur) for numero, ligne in self.lignes.items()}

    def contient(self, symbole: str) -> bool:
        return any(symbole in ligne for ligne in self.lignes.values())

    def poser(self, symbole: str, case: Case) -> None:
        ligne, colonne = case
        numero = list(self.lignes)[ligne]
        ancienne = self.lignes[numero]
        self.lignes[numero] = ancienne[:colonne] + symbole + ancienne[colonne + 1 :]

    def placer_les_cases_choisies(self) -> None:
        """Avec depart=(1, 0), le D qui était écrit devient une case libre ; de même pour les A."""
        for role in self.alphabet.cases:
            self.lignes = {n: t.replace(ROLES[role][0], LIBRE) for n, t in self.lignes.items()}
        for role, case in self.alphabet.cases.items():
            self.verifier_la_case(role, case)
            self.poser(ROLES[role][0], case)

    def verifier_la_case(self, role: str, case: Case) -> None:
        lignes = list(self.lignes.values())
        largeur = max(map(len, lignes), default=0)
        ligne, colonne = case
        debut = f"dans {self.nom}, la case {role}={case}"
        if not (0 <= ligne < len(lignes) and 0 <= colonne < largeur):
            raise ErreurFichier(
                f"{debut} est hors du labyrinthe.\nLes lignes vont de 0 à {len(lignes) - 1} "
                f"et les colonnes de 0 à {largeur - 1}."
            )
        occupants = {MUR: "un mur", DEPART: "déjà le départ", ARRIVEE: "déjà une arrivée"}
        if lignes[ligne][colonne] in occupants:
            raise ErreurFichier(
                f"{debut} est {occupants[lignes[ligne][colonne]]}.\n"
                "Choisissez une case libre : (ligne, colonne), en comptant à partir de 0."
            )

    def entrer_par_les_ouvertures(self) -> None:
        """Sans départ ni arrivée, deux ouvertures dans le mur d'enceinte en tiennent lieu."""
        if self.contient(DEPART) or self.contient(ARRIVEE) or self.coupures:
            return
        if "depart" in self.alphabet.choix or "arrivee" in self.alphabet.choix:
            return  # le signe demandé est absent : c'est une erreur
        ouvertures = trouver_les_ouvertures(list(self.lignes.values()))
        if len(ouvertures) != 2:
            return
        depart, arrivee = ouvertures
        self.poser(DEPART, depart)
        self.poser(ARRIVEE, arrivee)
        if self.est_un_rectangle:
            self.avis.clear()  # la ligne courte n'a perdu que les espaces de son ouverture
        self.avis.append(
            f"{self.nom} n'a ni départ ni arrivée. Ses deux ouvertures en tiennent lieu : "
            f"D est en {depart} et A en {arrivee}."
        )

    def verifier_depart_et_arrivee(self) -> None:
        departs = [n for n, ligne in self.lignes.items() for _ in range(ligne.count(DEPART))]
        a_une_arrivee = self.contient(ARRIVEE)
        if departs and a_une_arrivee:
            self.verifier_un_seul_depart(departs)
            return
        depart = self.nommer("départ", "depart")
        arrivee = self.nommer("arrivée", "arrivee")
        if departs:
            manque = f"pas d'{arrivee}"
        elif a_une_arrivee:
            manque = f"pas de {depart}"
        else:
            manque = f"ni {depart} ni {arrivee}"
        raise ErreurFichier(
            f"{self.nom} ne contient {manque}.\n"
            f"Écrivez un {depart} et au moins une {arrivee}, "
            "ou désignez leurs cases par depart et arrivee."
        )

    def verifier_un_seul_depart(self, numeros: list[int]) -> None:
        if len(numeros) == 1:
            return
        departs = self.nommer("départs", "depart")
        if len(numeros) == 2:
            combien = f"deux {departs},"
        else:
            combien = f"{en_chiffres(len(numeros))} {departs}, dont deux"
        if numeros[0] == numeros[-1]:
            endroit = f"à la ligne {numeros[0]}"
        else:
            endroit = f"aux lignes {numeros[0]} et {numeros[-1]}"
        raise ErreurFichier(
            f"{self.nom} contient {combien} {endroit} {self.support}.\nGardez-en un seul."
        )


def en_liste(noms: Sequence[str], maximum: int) -> str:
    """« 3, 4 et 5 », ou « 3, 4 et d'autres »."""
    *premiers, dernier = noms if len(noms) <= maximum else [*noms[:maximum], "d'autres"]
    return f"{', '.join(premiers)} et {dernier}" if premiers else dernier
