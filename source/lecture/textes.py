"""La lecture d'un texte"""

from __future__ import annotations

from collections import Counter
from itertools import islice, takewhile
from typing import TYPE_CHECKING

from source.base.erreurs import ErreurFichier
from source.base.messages import en_chiffres
from source.carte.grille import CASES_MAX, Grille
from source.carte.symboles import LIBRE, OBJETS
from source.lecture.alphabet import Choix, est_une_taille
from source.lecture.lecture import Lecture
from source.lecture.meprises import expliquer_la_meprise

if TYPE_CHECKING:
    from collections.abc import Sequence

PLACE_DES_TITRES = 10_000  # les caractères admis en plus des cases
LETTRES_D_UNE_RANGEE = 4  # avec plus de lettres inconnues différentes, ce sont des mots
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
        self.originales = dict(enumerate(texte.splitlines(), 1))
        self.titres_douteux: list[int] = []  # ceux qui pourraient être des rangées

    def lire_les_lignes(self) -> None:
        self.retirer_titres()
        self.retirer_lignes_vides()
        self.isoler_les_cases()
        self.traduire(self.alphabet.table)

    def grille(self) -> Grille:
        grille = super().grille()
        for numero in self.titres_douteux[:1]:
            grille.avis = [
                *grille.avis,
                f"{self.situer(numero)} : cette ligne est prise pour un titre. "
                "Si c'est une rangée, bordez le labyrinthe d'une ligne de murs.",
            ]
        return grille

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
            titre = self.lignes.pop(numero)
            if self.alphabet.connait(titre) and any(objet in titre for objet in OBJETS):
                self.titres_douteux.append(numero)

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
        """Ôte aussi les blancs de la fin."""
        lignes = self.lignes.values()
        self.est_un_rectangle = len(set(map(len, lignes))) == 1
        # Ce par quoi commencent la première et la dernière, une fois triées, est commun à toutes.
        colonnes = zip(min(lignes, default=""), max(lignes, default=""))
        self.retrait = len(list(takewhile(lambda c: c[0] == c[1] and c[0] in " \t", colonnes)))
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
        inconnus = list(dict.fromkeys(texte.translate(dict.fromkeys(table))))
        if inconnus:
            if "\t" in inconnus:
                inconnus = ["\t"]
            numero = next(n for n, ligne in self.lignes.items() if inconnus[0] in ligne)
            endroit = self.situer(numero, self.lignes[numero].index(inconnus[0]))
            raise ErreurFichier(f"{endroit} : {self.expliquer(inconnus)}")
        self.lignes = dict(zip(self.lignes, texte.translate(table).split("\n")))

    def expliquer(self, inconnus: Sequence[str]) -> str:
        signe = inconnus[0]
        if signe == "\t":
            return "une tabulation n'a pas de largeur fixe.\nRemplacez-la par des espaces."
        if signe in self.alphabet.separateurs:
            return (
                f"« {signe} » ne sépare pas régulièrement les cases.\n"
                "Mettez-en dans chaque ligne, avec un seul caractère par case, ou supprimez-les."
            )
        return super().expliquer(inconnus)

    def pas_un_labyrinthe(self) -> str:
        return (
            f"{self.nom} ne ressemble pas à un labyrinthe.\n"
            "Écrivez un caractère par case : * pour un mur, une espace pour un couloir, D et A."
        )

    def comprendre(self, erreur: ErreurFichier) -> tuple[str, list[str]]:
        """Des murs inconnus passent pour des titres : l'erreur est alors trompeuse."""
        ecrites = {
            numero: ligne
            for numero, ligne in islice(self.originales.items(), LIGNES_A_EXAMINER)
            if self.alphabet.contenu(ligne) and not self.alphabet.est_une_coupure(ligne)
        }
        self.lignes = self.retrouver_la_grille(ecrites)
        lignes = list(self.lignes.values())
        self.ecart = 1
        self.isoler_les_cases()
        rangees = list(self.lignes.values())
        meprise = expliquer_la_meprise(self.source, lignes, rangees)
        if meprise:
            return f"{self.nom} {meprise}", []
        if self.alphabet.a_des_murs("".join(rangees)):
            return str(erreur), rangees
        if sum(map(self.a_des_mots, ecrites.values())) > len(ecrites) / 2:
            return self.pas_un_labyrinthe(), []
        try:
            self.traduire(self.alphabet.table)
        except ErreurFichier as symbole_inconnu:
            erreur = symbole_inconnu
        return str(erreur), rangees

    def a_des_mots(self, ligne: str) -> bool:
        inconnus = [signe for signe in set(ligne) if self.alphabet.sens(signe) in (None, *OBJETS)]
        lettres = [signe for signe in inconnus if signe.isalnum()]
        return len(lettres) > LETTRES_D_UNE_RANGEE

    def retrouver_la_grille(self, ecrites: dict[int, str]) -> dict[int, str]:
        """Faute de murs connus, ses rangées se reconnaissent à leur largeur, la plus fréquente."""
        numeros = [n for n, ligne in ecrites.items() if not self.alphabet.est_hors_grille(ligne)]
        if not self.alphabet.a_des_murs("".join(ecrites[numero] for numero in numeros)):
            largeurs = {
                numero: len(ligne.rstrip())
                for numero, ligne in ecrites.items()
                if not self.a_des_mots(ligne) and not est_une_taille(ligne)
            }
            for frequente, _ in Counter(largeurs.values()).most_common(1):
                numeros += [numero for numero in largeurs if largeurs[numero] == frequente]
        etendue = range(min(numeros, default=0), max(numeros, default=0) + 1)
        return {numero: ligne for numero, ligne in ecrites.items() if numero in etendue}


class LectureSansBord(LectureDeTexte):
    """Une ligne d'objets, comme « D o o A », n'y passe pas pour un titre."""

    def __init__(self, texte: str, fichier: str, choix: Choix) -> None:
        super().__init__(texte, fichier, choix)
        self.alphabet.objets_au_bord = True
