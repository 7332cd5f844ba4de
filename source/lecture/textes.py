"""La lecture d'un texte"""

from __future__ import annotations

import os
from collections import Counter
from itertools import islice

from source.base.erreurs import ErreurFichier
from source.base.messages import en_chiffres
from source.carte.grille import CASES_MAX, Grille
from source.carte.symboles import LIBRE
from source.lecture.alphabet import Choix, est_une_taille
from source.lecture.lecture import Lecture, Refus
from source.lecture.meprises import expliquer_la_meprise

PLACE_DES_TITRES = 10_000  # les caractères admis en plus des cases

# Avec plus de lettres inconnues différentes, ce sont des mots, et non des cases.
LETTRES_D_UNE_RANGEE = 4
LETTRES_D_UNE_GRILLE = 8

LIGNES_A_EXAMINER = 20_000  # assez pour trouver la cause d'un refus, sans faire attendre


def trop_grand(nom: str) -> ErreurFichier:
    limite = en_chiffres(CASES_MAX)
    return ErreurFichier(f"{nom} est trop grand.\nLa limite est de {limite} cases.")


class LectureDeTexte(Lecture):
    """Un caractère par case, une fois ôtés les titres, le retrait et les séparateurs."""

    def __init__(self, texte: str, fichier: str, choix: Choix) -> None:
        super().__init__(texte, fichier, choix)
        if self.alphabet.table.get("\xa0") == LIBRE:
            texte = texte.replace("\xa0", LIBRE)
        self.refuser_la_demesure(texte)
        self.originales = dict(enumerate(texte.lstrip("\ufeff").splitlines(), 1))

    def lire_les_lignes(self) -> None:
        self.retirer_titres()
        self.retirer_lignes_vides()
        self.isoler_les_cases()
        self.traduire(self.alphabet.table)

    def refuser_la_demesure(self, texte: str) -> None:
        """Un simple décompte suffit à refuser, sans faire attendre, un texte bien trop grand."""
        signes = self.alphabet.contenu(texte)
        cases = len(signes) - sum(map(signes.count, "\r\n="))
        if cases > CASES_MAX + PLACE_DES_TITRES or signes.count("\n") > 4 * CASES_MAX:
            raise trop_grand(self.nom)

    def retirer_titres(self) -> None:
        self.lignes = dict(self.originales)
        self.rogner(list(self.lignes))
        self.rogner(list(self.lignes)[::-1])
        if self.lignes:
            return
        if any(map(self.alphabet.contenu, self.originales.values())):
            raise ErreurFichier(self.pas_un_labyrinthe())
        raise ErreurFichier(f"{self.nom} est vide.\nDessinez-y des murs *, un D et un A.")

    def rogner(self, numeros: list[int]) -> None:
        """Retire ces lignes une à une, jusqu'à rencontrer la grille."""
        for numero in numeros:
            if not self.alphabet.est_hors_grille(self.lignes[numero]):
                return
            del self.lignes[numero]

    def retirer_lignes_vides(self) -> None:
        """Retire aussi les lignes « === », et note leur place."""
        pleines = [n for n, ligne in self.lignes.items() if self.alphabet.contenu(ligne)]
        self.coupures = [n for n in pleines if self.alphabet.est_une_coupure(self.lignes[n])]
        coupures = set(self.coupures)
        intervalles = {
            numero: suivante - numero
            for numero, suivante in zip(pleines, pleines[1:])
            if numero not in coupures and suivante not in coupures
        }
        double_interligne = set(intervalles.values()) == {2}
        for numero, intervalle in intervalles.items():
            if intervalle > 1 and not double_interligne:
                raise ErreurFichier(
                    f"{self.situer(numero + 1)} : une ligne vide coupe le labyrinthe.\n"
                    "Supprimez-la, ou écrivez des _ si c'est un couloir."
                )
        self.lignes = {n: self.lignes[n] for n in pleines if n not in coupures}

    def isoler_les_cases(self) -> None:
        self.separer_champs()
        self.retirer_retrait()
        self.resserrer()

    def separer_champs(self) -> None:
        """Lit ce qu'exporte un tableur : une case par champ."""
        for separateur in self.alphabet.separateurs:
            if all(separateur in ligne for ligne in self.lignes.values()):
                self.separer_par(separateur)

    def separer_par(self, separateur: str) -> None:
        """Ne change rien si un champ a plus d'un caractère."""
        lignes = {}
        for numero, ligne in self.lignes.items():
            champs = ligne.split(separateur)
            signes = {champ: champ.strip().strip('"') or LIBRE for champ in set(champs)}
            if any(len(signe) > 1 for signe in signes.values()):
                return
            lignes[numero] = "".join([signes[champ] for champ in champs])
        self.lignes = lignes

    def retirer_retrait(self) -> None:
        debut = os.path.commonprefix(list(self.lignes.values()))
        self.retrait = len(debut) - len(debut.lstrip(" \t"))
        self.lignes = {n: ligne[self.retrait :].rstrip(" \t") for n, ligne in self.lignes.items()}

    def resserrer(self) -> None:
        """Lit les cases séparées par des espaces."""
        lignes = self.lignes.values()
        if len(lignes) < 2 or any(ligne[1::2].strip(" ") for ligne in lignes):
            return
        largeur = max(map(len, lignes))
        if any(len(ligne) == largeur and " " not in ligne[::2] for ligne in lignes):
            self.lignes = {numero: ligne[::2] for numero, ligne in self.lignes.items()}
            self.ecart = 2

    def traduire(self, sens: dict[str, str]) -> None:
        """Remplace chaque caractère par son symbole ordinaire."""
        largeur = max(map(len, self.lignes.values()), default=0)
        Grille.verifier_taille(len(self.lignes), largeur, self.nom, ErreurFichier)
        texte = "\n".join(self.lignes.values())
        table = str.maketrans({**sens, "\n": "\n"})
        inconnus = texte.translate(dict.fromkeys(table))
        if inconnus:
            signe = "\t" if "\t" in inconnus else inconnus[0]
            numero = next(n for n, ligne in self.lignes.items() if signe in ligne)
            endroit = self.situer(numero, self.lignes[numero].index(signe))
            raise ErreurFichier(f"{endroit} : {self.expliquer(signe)}")
        self.lignes = dict(zip(self.lignes, texte.translate(table).split("\n")))

    def est_ecrite_jusqu_au_bord(self) -> bool:
        lignes = [self.originales[numero] for numero in self.lignes]
        return min(map(len, lignes)) >= max(len(ligne.rstrip()) for ligne in lignes)

    def expliquer(self, signe: str) -> str:
        if signe == "\t":
            return "une tabulation n'a pas de largeur fixe.\nRemplacez-la par des espaces."
        if signe in self.alphabet.separateurs:
            return (
                f"« {signe} » ne sépare pas régulièrement les cases.\n"
                "Mettez-en dans chaque ligne, avec un seul caractère par case, ou supprimez-les."
            )
        return super().expliquer(signe)

    def pas_un_labyrinthe(self) -> str:
        return (
            f"{self.nom} ne ressemble pas à un labyrinthe.\n"
            "Écrivez un caractère par case : * pour un mur, une espace pour un couloir, D et A."
        )

    def comprendre(self, erreur: ErreurFichier) -> Refus:
        """Des murs inconnus passent pour des titres ou du vide : l'erreur est alors trompeuse."""
        self.recommencer_sans_connaitre_les_murs()
        lignes = [self.originales[numero] for numero in self.lignes]
        rangees = list(self.lignes.values())
        meprise = expliquer_la_meprise(self.source, lignes, rangees)
        if meprise:
            return Refus(f"{self.nom} {meprise}", [])
        cases = "".join(rangees)
        if self.alphabet.a_des_murs(cases):
            return Refus(str(erreur), rangees)
        if len(self.lettres_inconnues(cases)) > LETTRES_D_UNE_GRILLE or self.est_de_la_prose():
            return Refus(self.pas_un_labyrinthe(), [])
        try:
            self.traduire(self.alphabet.table)
        except ErreurFichier as symbole_inconnu:
            return Refus(str(symbole_inconnu), rangees)
        return Refus(str(erreur), rangees)

    def recommencer_sans_connaitre_les_murs(self) -> None:
        """Refait self.lignes, sans les traduire, et rend à la grille sa fausse ponctuation."""
        self.originales = dict(islice(self.originales.items(), LIGNES_A_EXAMINER))
        if not self.alphabet.a_des_murs(self.source):
            self.alphabet.choisir_la_ponctuation(sauf=[*self.alphabet.table, *self.faux_blancs()])
        self.lignes = self.retrouver_la_grille()
        self.ecart = 1
        self.isoler_les_cases()

    def lettres_inconnues(self, texte: str) -> set[str]:
        return {signe for signe in set(texte) - self.alphabet.table.keys() if signe.isalnum()}

    def est_de_la_prose(self) -> bool:
        """Vrai si une ligne au plus ressemble à une rangée, au milieu de mots."""
        lettres = self.lettres_inconnues(self.source)
        return len(self.lignes) < 2 and len(lettres) > LETTRES_D_UNE_RANGEE

    def faux_blancs(self) -> list[str]:
        """La ponctuation qui sert de mur : elle remplit une ligne, sans former de colonnes."""
        lignes = [ligne.strip() for ligne in self.originales.values() if ligne.strip()]
        return [
            signe
            for signe in self.alphabet.ponctuation
            if any(not ligne.strip(signe + " ") for ligne in lignes)
            and len({ligne.count(signe) for ligne in lignes}) > 1
        ]

    def retrouver_la_grille(self) -> dict[int, str]:
        """Une rangée prise pour un titre se trahit par sa largeur, ou par ses signes."""
        alphabet = self.alphabet
        pleines = {
            numero: ligne
            for numero, ligne in self.originales.items()
            if alphabet.contenu(ligne) and not alphabet.est_une_coupure(ligne)
        }
        sures = {n: ligne for n, ligne in pleines.items() if not alphabet.est_hors_grille(ligne)}
        possibles = {
            numero: ligne.rstrip()
            for numero, ligne in pleines.items()
            if len(self.lettres_inconnues(ligne)) <= LETTRES_D_UNE_RANGEE
            and not est_une_taille(ligne)
        }
        connu = alphabet.contenu("".join(sures.values()))
        if alphabet.a_des_murs(connu):  # ce qui n'a rien de commun avec eux est un ornement
            communs = set(connu)
            possibles = {n: ligne for n, ligne in possibles.items() if communs & set(ligne)}
        largeurs = Counter(map(len, possibles.values()))
        largeur = max(largeurs, key=largeurs.__getitem__, default=0)
        signes = set("".join(ligne for ligne in possibles.values() if len(ligne) == largeur))
        numeros = [*sures, *(n for n, ligne in possibles.items() if signes.issuperset(ligne))]
        etendue = range(min(numeros, default=0), max(numeros, default=0) + 1)
        return {numero: ligne for numero, ligne in pleines.items() if numero in etendue}
