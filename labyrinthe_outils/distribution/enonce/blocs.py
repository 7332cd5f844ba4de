"""Les blocs d'un énoncé. Chacun sait quelles lignes le prolongent, et s'écrire en HTML."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from html import escape

from labyrinthe_outils.distribution.enonce.en_ligne import en_ligne
from labyrinthe_outils.distribution.enonce.modele import Enonce

RETRAIT_DU_CODE = 4
CHEVRON = re.compile(r" {0,3}> ?")
BARRE = re.compile(r"(?<!\\)\|")


def retrait(ligne: str) -> int:
    return len(ligne) - len(ligne.lstrip())


def cellules(ligne: str) -> list[str]:
    textes = BARRE.split(ligne.strip())
    if not textes[0]:
        del textes[0]
    if textes and not textes[-1]:
        del textes[-1]
    return [texte.strip().replace("\\|", "|") for texte in textes]


class Bloc:
    def html(self, enonce: Enonce) -> str:
        raise NotImplementedError


class Filet(Bloc):
    def html(self, enonce: Enonce) -> str:
        return "<hr>\n"


@dataclass
class Paragraphe(Bloc):
    numero: int  # celui de sa première ligne dans le fichier
    lignes: list[str]
    balise: str = "p"  # un titre est un paragraphe dont la balise va de h1 à h6

    @property
    def niveau(self) -> int:
        """Celui d'un titre, ou 0."""
        return int(self.balise[1]) if self.balise.startswith("h") else 0

    def html(self, enonce: Enonce) -> str:
        texte = en_ligne("\n".join(self.lignes).rstrip(), enonce, self.numero)
        return f"<{self.balise}>{texte}</{self.balise}>\n"


@dataclass
class Code(Bloc):
    lignes: list[str]
    langage: str = ""

    def html(self, enonce: Enonce) -> str:
        classe = f' class="language-{escape(self.langage)}"' if self.langage else ""
        texte = "".join(ligne + "\n" for ligne in self.lignes)
        return f"<pre><code{classe}>{escape(texte)}</code></pre>\n"


class CodeEnRetrait(Code):
    def html(self, enonce: Enonce) -> str:
        while not self.lignes[-1].strip():
            self.lignes.pop()
        return super().html(enonce)


@dataclass
class CodeCloture(Code):
    cloture: str = "```"
    marge: int = 0
    numero: int = 0

    def est_ferme_par(self, ligne: str) -> bool:
        texte = ligne.strip()
        est_une_cloture = texte.startswith(self.cloture) and not texte.strip(self.cloture[0])
        return est_une_cloture and retrait(ligne) < RETRAIT_DU_CODE


@dataclass
class Tableau(Bloc):
    numero: int
    titres: str
    traits: list[str]  # ceux qui soulignent les titres : « --: » aligne sa colonne à droite
    lignes: list[str] = field(default_factory=list)

    def html(self, enonce: Enonce) -> str:
        titres = self.rangee(self.titres, "th", enonce, self.numero)
        corps = "".join(
            self.rangee(ligne, "td", enonce, numero)
            for numero, ligne in enumerate(self.lignes, self.numero + 2)
        )
        if corps:
            corps = f"<tbody>\n{corps}</tbody>\n"
        return f"<table>\n<thead>\n{titres}</thead>\n{corps}</table>\n"

    def rangee(self, ligne: str, balise: str, enonce: Enonce, numero: int) -> str:
        contenu = "".join(
            f"<{balise}{self.alignement(colonne)}>{en_ligne(texte, enonce, numero)}</{balise}>"
            for colonne, texte in enumerate(cellules(ligne))
        )
        return f"<tr>{contenu}</tr>\n"

    def alignement(self, colonne: int) -> str:
        trait = self.traits[colonne] if colonne < len(self.traits) else "-"
        cote = {":-": "left", "::": "center", "-:": "right"}.get(trait[0] + trait[-1])
        return f' style="text-align:{cote}"' if cote else ""


class Conteneur(Bloc):
    """Un bloc fait d'autres blocs, à commencer par l'énoncé entier."""

    def __init__(self) -> None:
        self.blocs: list[Bloc] = []

    def suite(self, ligne: str) -> str | None:
        """La ligne sans la marge du conteneur, ou None si elle n'en fait pas partie."""
        return ligne

    def html(self, enonce: Enonce) -> str:
        return "".join(bloc.html(enonce) for bloc in self.blocs)


class Citation(Conteneur):
    def suite(self, ligne: str) -> str | None:
        chevron = CHEVRON.match(ligne)
        return ligne[chevron.end() :] if chevron else None

    def html(self, enonce: Enonce) -> str:
        return f"<blockquote>\n{super().html(enonce)}</blockquote>\n"


class Repli(Conteneur):
    """Un bloc qui se déplie d'un clic, de <details> à </details>."""

    def __init__(self, numero: int, ouvert: bool) -> None:
        super().__init__()
        self.numero = numero
        self.ouvert = ouvert

    def html(self, enonce: Enonce) -> str:
        return deroulant(super().html(enonce), self.ouvert)


class Encadre(Conteneur):
    """Le « !!! » de MkDocs, ou son « ??? », qui est replié. Son texte est en retrait."""

    def __init__(self, numero: int, marque: str, titre: str) -> None:
        super().__init__()
        self.est_replie = "?" in marque
        self.ouvert = "+" in marque
        self.retrait = retrait(marque)
        self.marge = 0  # celle de son texte, que donne sa première ligne
        self.titre = Paragraphe(numero, [titre], "summary" if self.est_replie else "strong")
        self.blocs.append(self.titre)

    def suite(self, ligne: str) -> str | None:
        if ligne.strip():
            if retrait(ligne) <= self.retrait:
                return None
            self.marge = self.marge or min(retrait(ligne), self.retrait + RETRAIT_DU_CODE)
        return ligne[min(self.marge, retrait(ligne)) :]

    def html(self, enonce: Enonce) -> str:
        if self.est_replie:
            return deroulant(super().html(enonce), self.ouvert)
        return f'<blockquote class="encadre">\n{super().html(enonce)}</blockquote>\n'


def deroulant(html: str, ouvert: bool) -> str:
    return f"<details{' open' if ouvert else ''}>{html}</details>\n"


class Point(Conteneur):
    """Un élément d'une liste."""

    def __init__(self, marge: int) -> None:
        super().__init__()
        self.marge = marge

    def suite(self, ligne: str) -> str | None:
        if ligne.strip():
            continue_ici = retrait(ligne) >= self.marge
        else:
            continue_ici = bool(self.blocs)
        return ligne[self.marge :] if continue_ici else None

    def html(self, enonce: Enonce) -> str:
        return f"<li>{super().html(enonce)}</li>\n"


@dataclass
class Liste(Bloc):
    puce: str  # la première : « - », « 3. »...
    points: list[Point] = field(default_factory=list)

    def html(self, enonce: Enonce) -> str:
        points = "".join(point.html(enonce) for point in self.points)
        if len(self.puce) == 1:
            return f"<ul>\n{points}</ul>\n"
        premier = int(self.puce[:-1])
        debut = "" if premier == 1 else f' start="{premier}"'
        return f"<ol{debut}>\n{points}</ol>\n"
