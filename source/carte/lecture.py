"""La lecture d'un texte"""

from __future__ import annotations

import os
import re
from bisect import bisect
from collections import Counter

from source.base.erreurs import ErreurFichier
from source.base.messages import avertir, en_chiffres, entre_guillemets
from source.carte.alphabet import SEPARATEURS, Alphabet, Choix, suggerer_des_mots_cles
from source.carte.grille import CASES_MAX, Grille
from source.carte.symboles import ARRIVEE, DEPART, LIBRE

PLACE_DES_TITRES = 10_000  # les caractères admis en plus des cases


def trop_grand(nom: str) -> ErreurFichier:
    limite = en_chiffres(CASES_MAX)
    return ErreurFichier(f"{nom} est trop grand.\nLa limite est de {limite} cases.")


class Lecture:
    """Du texte à la grille, par une suite d'étapes. Dans le doute, on refuse."""

    def __init__(self, texte: str, fichier: str, choix: Choix) -> None:
        self.fichier = fichier  # vide si le texte est écrit dans le programme
        self.nom = fichier or "le texte"
        self.support = "du fichier" if fichier else "du texte"
        self.alphabet = Alphabet(choix)
        if self.alphabet.table.get("\xa0") == LIBRE:
            texte = texte.replace("\xa0", LIBRE)
        self.refuser_la_demesure(texte)
        self.originales = dict(enumerate(texte.lstrip("\ufeff").splitlines(), 1))
        self.lignes = dict(self.originales)  # ce qu'il en reste, par numéro de ligne du fichier
        self.coupures: list[int] = []  # les numéros des lignes « === »
        self.retrait = 0  # la colonne du fichier où commence la grille
        self.ecart = 1  # le nombre de colonnes du fichier pour une case
        self.avis: list[str] = []

    def grille(self) -> Grille:
        self.retirer_titres()
        self.retirer_lignes_vides()
        self.separer_champs()
        self.retirer_retrait()
        self.resserrer()
        self.traduire()
        self.verifier_longueurs()
        etages = self.former_etages()
        self.verifier_depart_et_arrivee()
        for avis in self.avis:
            avertir(avis)
        return Grille(etages, os.path.basename(self.fichier), self.avis)

    def situer(self, numero: int, colonne: int | None = None) -> str:
        """Le début d'un message, avec la ligne et la colonne du fichier."""
        lieu = f"{self.nom}, ligne {numero} {self.support}"
        if colonne is not None:
            lieu += f", colonne {self.retrait + colonne * self.ecart + 1}"
        return lieu

    def refuser_la_demesure(self, texte: str) -> None:
        """Un simple décompte suffit à refuser, sans faire attendre, un texte bien trop grand."""
        signes = self.alphabet.contenu(texte)
        cases = len(signes) - sum(map(signes.count, "\r\n="))
        if cases > CASES_MAX + PLACE_DES_TITRES or signes.count("\n") > 4 * CASES_MAX:
            raise trop_grand(self.nom)

    def retirer_titres(self) -> None:
        self.rogner(list(self.lignes))
        self.rogner(list(self.lignes)[::-1])
        if self.lignes:
            return
        pleines = {n: ligne for n, ligne in self.originales.items() if self.alphabet.contenu(ligne)}
        if not pleines:
            raise ErreurFichier(f"{self.nom} est vide.\nDessinez-y des murs *, un D et un A.")
        # Aucun symbole n'est connu. On garde ce qui ressemble à une grille : traduire() dira
        # quels symboles déclarer.
        largeur, _ = Counter(map(len, pleines.values())).most_common(1)[0]
        self.lignes = {n: ligne for n, ligne in pleines.items() if len(ligne) == largeur}

    def rogner(self, numeros: list[int]) -> None:
        """Retire ces lignes une à une, jusqu'à rencontrer la grille."""
        for numero in numeros:
            if not self.alphabet.est_hors_grille(self.lignes[numero]):
                return
            del self.lignes[numero]

    def retirer_lignes_vides(self) -> None:
        """Retire aussi les lignes « === », et note leur place."""
        contenus = {numero: self.alphabet.contenu(ligne) for numero, ligne in self.lignes.items()}
        pleines = [numero for numero, contenu in contenus.items() if contenu]
        if "=" not in self.alphabet.table:
            self.coupures = [n for n in pleines if re.fullmatch("={3,}", contenus[n])]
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

    def traduire(self) -> None:
        """Remplace chaque caractère par son symbole ordinaire."""
        largeur = max(map(len, self.lignes.values()), default=0)
        Grille.verifier_taille(len(self.lignes), largeur, self.nom, ErreurFichier)
        texte = "\n".join(self.lignes.values())
        table = str.maketrans({**self.alphabet.table, "\n": "\n"})
        inconnus = texte.translate(dict.fromkeys(table))
        if inconnus:
            signe = "\t" if "\t" in inconnus else inconnus[0]
            numero = next(n for n, ligne in self.lignes.items() if signe in ligne)
            lieu = self.situer(numero, self.lignes[numero].index(signe))
            raise ErreurFichier(f"{lieu} : {self.expliquer(signe)}")
        self.lignes = dict(zip(self.lignes, texte.translate(table).split("\n")))

    def expliquer(self, signe: str) -> str:
        """Ce qu'il faut dire d'un caractère inconnu."""
        if signe == "\t":
            return "une tabulation n'a pas de largeur fixe.\nRemplacez-la par des espaces."
        if signe in SEPARATEURS:
            return (
                f"« {signe} » ne sépare pas régulièrement les cases.\n"
                "Mettez-en dans chaque ligne, avec un seul caractère par case, ou supprimez-les."
            )
        if signe in "o+-|" and re.search(r"[o+]--+[o+]", "\n".join(self.originales.values())):
            return (
                "ce dessin fait de traits n'est pas une grille de cases.\n"
                "Écrivez un caractère par case : * pour un mur, une espace pour un couloir."
            )
        nom = f"« {signe} »" if signe.isprintable() else f"invisible U+{ord(signe):04X}"
        return f"le symbole {nom} est inconnu.\nRemplacez-le par * ou une espace{self.suggerer()}."

    def suggerer(self) -> str:
        """L'appel à load() qui lirait sans doute ce texte."""
        largeur = max(len(self.originales[numero]) for numero in self.lignes)
        # Une ligne de murs inconnus a pu passer pour un titre : sa largeur la trahit.
        lignes = [
            ligne
            for numero, ligne in self.originales.items()
            if numero in self.lignes or len(ligne) == largeur
        ]
        mots_cles = suggerer_des_mots_cles(self.alphabet, "".join(lignes))
        if not mots_cles:
            return ""
        source = entre_guillemets(self.fichier) if self.fichier else "texte"
        return f", ou essayez load({source}, {mots_cles})"

    def verifier_longueurs(self) -> None:
        """Une seule ligne d'une autre longueur, c'est sans doute une faute de frappe."""
        longueurs = Counter(map(len, self.lignes.values())).most_common()
        if len(longueurs) != 2:
            return
        (normale, normales), (autre, autres) = longueurs
        if autres > 1 or normales == 1:
            return
        numero = next(n for n, ligne in self.lignes.items() if len(ligne) == autre)
        ecart = f"cette ligne a {autre} cases et toutes les autres en ont {normale}."
        if autre > normale:
            lieu = self.situer(numero, normale)
            raise ErreurFichier(f"{lieu} : {ecart}\nRetirez ce qui dépasse.")
        self.avis.append(
            f"{self.situer(numero)} : {ecart} "
            "Elle est complétée par des cases libres ; écrivez des _ si c'est voulu."
        )

    def former_etages(self) -> list[list[str]]:
        etages: list[list[str]] = [[] for _ in range(len(self.coupures) + 1)]
        for numero, ligne in self.lignes.items():
            coupures_au_dessus = bisect(self.coupures, numero)
            etages[coupures_au_dessus].append(ligne)
        tailles = [(len(lignes), max(map(len, lignes), default=0)) for lignes in etages]
        hauteur, largeur = tailles[0]
        for etage, (lignes, colonnes) in enumerate(tailles):
            if (lignes, colonnes) != (hauteur, largeur):
                raise ErreurFichier(
                    f"{self.situer(self.coupures[etage - 1])} : l'étage {etage} a {lignes} lignes "
                    f"et {colonnes} colonnes, l'étage 0 en a {hauteur} et {largeur}.\n"
                    "Donnez la même taille à tous les étages."
                )
        return [[ligne.ljust(largeur) for ligne in lignes] for lignes in etages]

    def verifier_depart_et_arrivee(self) -> None:
        depart = self.alphabet.signe("depart")
        arrivee = self.alphabet.signe("arrivee")
        departs = [n for n, ligne in self.lignes.items() for _ in range(ligne.count(DEPART))]
        a_une_arrivee = any(ARRIVEE in ligne for ligne in self.lignes.values())
        if departs and a_une_arrivee:
            self.verifier_un_seul_depart(departs)
            return
        if departs:
            manque = f"pas d'arrivée {arrivee}"
        elif a_une_arrivee:
            manque = f"pas de départ {depart}"
        else:
            manque = f"ni départ {depart} ni arrivée {arrivee}"
        raise ErreurFichier(
            f"{self.nom} ne contient {manque}.\n"
            f"Écrivez un départ {depart} et au moins une arrivée {arrivee}."
        )

    def verifier_un_seul_depart(self, numeros: list[int]) -> None:
        if len(numeros) == 1:
            return
        depart = self.alphabet.signe("depart")
        if len(numeros) == 2:
            combien = f"deux départs {depart},"
        else:
            combien = f"{en_chiffres(len(numeros))} départs {depart}, dont deux"
        if numeros[0] == numeros[-1]:
            lieu = f"à la ligne {numeros[0]}"
        else:
            lieu = f"aux lignes {numeros[0]} et {numeros[-1]}"
        raise ErreurFichier(
            f"{self.nom} contient {combien} {lieu} {self.support}.\nGardez-en un seul."
        )
