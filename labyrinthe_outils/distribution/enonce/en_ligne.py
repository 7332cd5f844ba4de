"""Traduit le texte d'un bloc : code, liens, images, italique et gras."""

from __future__ import annotations

import re
import string
from collections import defaultdict, deque
from html import escape
from pathlib import Path
from urllib.parse import quote

from labyrinthe import ErreurFichier
from labyrinthe_outils.distribution.enonce.emphase import Delimiteur, apparier
from labyrinthe_outils.distribution.enonce.images import ImageRefusee, incorporer

SIGNES_CITES = 80  # au plus, quand une erreur cite une adresse
INSECABLE = "\xa0"
ESPACE_A_NE_PAS_COUPER = re.compile(" (?=[:;?!»])|(?<=«) ")
ACCENTS_GRAVES = re.compile("`+")
# (adresse "titre"), où l'adresse peut contenir des parenthèses, mais pas emboîtées.
CIBLE = r'\((?P<adresse>(?:[^()"\n]|\([^()"\n]*\))+)(?:"(?P<titre>[^"]*)" *)?\)'
FIN_DE_LIEN = re.compile(CIBLE)
MARQUE = re.compile(
    rf"(?P<echappe>\\[{re.escape(string.punctuation)}])"
    r"|(?P<saut>\\\n|(?<! ) +\n)"
    r"|(?P<code>`+)"
    r"|(?P<emphase>\*+|_+)"
    r"|(?P<adresse_seule><(?i:https?:|mailto:)[^\s<>]+>)"
    rf"|(?P<image>!\[(?P<description>(?:[^\[\]]|\[[^\[\]]*\])*)\]{CIBLE})"
    r"|(?P<crochet>\[)"
    r"|(?P<lien>\])"
)
ADRESSE_PERMISE = re.compile(r"(?i:https?:|mailto:)|(?![/\\])[^:/?#]*(?:[/?#]|$)")


def en_ligne(texte: str, fichier: Path, numero: int) -> str:
    """Le texte commence à la ligne `numero` du fichier."""
    return Traduction(texte, fichier, numero).html()


def prose(texte: str) -> str:
    return escape(ESPACE_A_NE_PAS_COUPER.sub(INSECABLE, texte))


def sans_chevrons(adresse: str) -> str:
    return adresse[1:-1] if adresse.startswith("<") and adresse.endswith(">") else adresse


def infobulle(titre: str | None) -> str:
    return f' title="{escape(titre)}"' if titre else ""


def debut_de_lien(adresse: str, titre: str | None = None) -> str:
    adresse = quote(adresse, safe="%/:?#@!$&'()*+,;=")
    return f'<a href="{escape(adresse)}"{infobulle(titre)}>'


class Traduction:
    """Lit le texte de gauche à droite. Chaque méthode traduit la MARQUE qui porte son nom."""

    def __init__(self, texte: str, fichier: Path, numero: int) -> None:
        self.texte = texte
        self.fichier = fichier
        self.numero = numero
        self.position = 0
        self.morceaux: list[str | Delimiteur] = []
        self.delimiteurs: list[Delimiteur] = []
        # Pour chaque [ en attente, le nombre de morceaux et de délimiteurs qui le précèdent.
        self.crochets: list[tuple[int, int]] = []
        # Où commencent les suites d'accents graves, selon leur longueur.
        self.accents: dict[int, deque[int]] = defaultdict(deque)
        for accents in ACCENTS_GRAVES.finditer(texte):
            self.accents[len(accents[0])].append(accents.start())

    def html(self) -> str:
        marque = MARQUE.search(self.texte)
        while marque:
            self.morceaux.append(prose(self.texte[self.position : marque.start()]))
            self.position = marque.end()
            traduire = getattr(self, str(marque.lastgroup))
            self.morceaux.append(traduire(marque))
            marque = MARQUE.search(self.texte, self.position)
        self.morceaux.append(prose(self.texte[self.position :]))
        apparier(self.delimiteurs)
        return "".join(map(str, self.morceaux))

    def echappe(self, marque: re.Match[str]) -> str:
        return escape(marque[0][1])

    def saut(self, marque: re.Match[str]) -> str:
        return "\n" if marque[0] == " \n" else "<br>\n"

    def code(self, marque: re.Match[str]) -> str:
        fins = self.accents[len(marque[0])]
        while fins and fins[0] < self.position:
            fins.popleft()
        if not fins:
            return marque[0]
        code = self.texte[self.position : fins[0]].replace("\n", " ")
        self.position = fins[0] + len(marque[0])
        if code.strip() and code[0] == code[-1] == " ":
            code = code[1:-1]
        return f"<code>{escape(code)}</code>"

    def emphase(self, marque: re.Match[str]) -> Delimiteur:
        avant = self.texte[marque.start() - 1] if marque.start() else " "
        apres = self.texte[self.position] if self.position < len(self.texte) else " "
        self.delimiteurs.append(Delimiteur(avant, marque[0], apres))
        return self.delimiteurs[-1]

    def adresse_seule(self, marque: re.Match[str]) -> str:
        self.crochets.clear()  # pas de lien dans un lien
        adresse = sans_chevrons(marque[0])
        return f"{debut_de_lien(adresse)}{escape(adresse)}</a>"

    def image(self, marque: re.Match[str]) -> str:
        adresse = sans_chevrons(marque["adresse"].strip())
        try:
            source = incorporer(adresse, self.fichier.parent)
        except ImageRefusee as refus:
            numero = self.numero + self.texte.count("\n", 0, marque.start())
            if len(adresse) > SIGNES_CITES:
                adresse = adresse[:SIGNES_CITES] + "…"
            raise ErreurFichier(
                f"{self.fichier}, ligne {numero} : l'image {adresse!r} {refus}"
            ) from None
        description = escape(marque["description"])
        return f'<img src="{source}" alt="{description}"{infobulle(marque["titre"])}>'

    def crochet(self, marque: re.Match[str]) -> str:
        self.crochets.append((len(self.morceaux), len(self.delimiteurs)))
        return "["

    def lien(self, marque: re.Match[str]) -> str:
        if not self.crochets:
            return "]"
        rang_du_crochet, premier_delimiteur = self.crochets.pop()
        cible = FIN_DE_LIEN.match(self.texte, self.position)
        if not cible:
            return "]"
        ecrite = cible["adresse"].strip()
        adresse = sans_chevrons(ecrite)
        bien_ecrite = adresse != ecrite or len(adresse.split()) == 1
        if not bien_ecrite or not ADRESSE_PERMISE.match(adresse):
            return "]"
        self.position = cible.end()
        self.morceaux[rang_du_crochet] = debut_de_lien(adresse, cible["titre"])
        apparier(self.delimiteurs[premier_delimiteur:])
        del self.delimiteurs[premier_delimiteur:]
        self.crochets.clear()
        return "</a>"
