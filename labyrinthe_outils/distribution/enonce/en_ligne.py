"""Traduit le texte d'un bloc : code, liens, images, italique et gras."""

from __future__ import annotations

import re
import string
from html import escape, unescape
from urllib.parse import quote

from labyrinthe_outils.distribution.enonce.emphase import Delimiteur, apparier
from labyrinthe_outils.distribution.enonce.images import ImageRefusee, incorporer
from labyrinthe_outils.distribution.enonce.modele import Enonce

SIGNES_CITES = 80  # au plus, dans un message
INSECABLE = "\xa0"
ESPACE_A_NE_PAS_COUPER = re.compile(" (?=[:;?!»])|(?<=«) ")
# (adresse "titre"), où l'adresse peut contenir des parenthèses, mais pas emboîtées.
CIBLE = r'\((?P<adresse>(?:[^()"\n]|\([^()"\n]*\))+)(?:"(?P<titre>[^"]*)" *)?\)'
FIN_DE_LIEN = re.compile(CIBLE)
MARQUE = re.compile(
    rf"(?P<echappe>\\[{re.escape(string.punctuation)}])"
    r"|(?P<saut>\\\n|(?<! ) +\n)"
    r"|(?P<code>(?P<accents>`+)(?!`)(?:(?P<source>(?s:.+?))(?<!`)(?P=accents)(?!`))?)"
    r"|(?P<emphase>\*+|_+)"
    r"|(?P<adresse_seule><(?i:https?:|mailto:)[^\s<>]+>)"
    rf"|(?P<image>!\[(?P<description>(?:[^\[\]]|\[[^\[\]]*\])*)\]{CIBLE})"
    r"""|(?P<balise_img><(?i:img)\s(?:"[^"]*"|'[^']*'|[^<>"'])*>)"""
    r"|(?P<crochet>\[)"
    r"|(?P<lien>\])"
)
ADRESSE_PERMISE = re.compile(r"(?i:https?:|mailto:)|(?![/\\])[^:/?#]*(?:[/?#]|$)")
ATTRIBUT = re.compile(r"""([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+?)(?=\s|/?>))""")
ATTRIBUTS_PERMIS = ("alt", "title", "width", "height")
# Ce qu'un autre lecteur de Markdown mettrait en forme.
AUTRE_BALISAGE = re.compile(
    r"""
      </?[A-Za-z][\w-]*(\s+[\w-]+\s*=[^<>]*|\s*/?)> | &\#?\w+;  # du HTML
    | ^\[[^\[\]]+\]: | \]\(.* | !\[.*                           # un lien, une image
    | \[[\^!]\w+\] | ^\[([ xX]|TOC)\]                           # une note, une case à cocher
    | \$\$ | \$[^$\s][^$\n]*\$                                  # une formule
    | (?P<effet>~~|==|\+\+|\^\^)\w.*?(?P=effet)                 # un mot barré, surligné...
    | (?<!\w):[a-z][\w-]+:                                      # un émoji
    | \{[{%:].* | \{\ ?([.\#][a-z]|\w+=).*                      # une macro, des attributs
    | ^(===|:::|///|!!!|\?\?\?|--8<--).*                        # un autre genre de bloc
    """,
    re.MULTILINE | re.VERBOSE,
)


def en_ligne(texte: str, enonce: Enonce, numero: int) -> str:
    """Le texte commence à la ligne `numero` du fichier."""
    return Traduction(texte, enonce, numero).html()


def abreger(texte: str) -> str:
    return texte if len(texte) <= SIGNES_CITES else texte[:SIGNES_CITES] + "…"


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

    def __init__(self, texte: str, enonce: Enonce, numero: int) -> None:
        self.texte = texte
        self.enonce = enonce
        self.numero = numero
        self.position = 0
        self.morceaux: list[str | Delimiteur] = []
        self.delimiteurs: list[Delimiteur] = []
        # Pour chaque [ en attente, le nombre de morceaux et de délimiteurs qui le précèdent.
        self.crochets: list[tuple[int, int]] = []
        self.non_traduit = list(texte)

    def html(self) -> str:
        marque = MARQUE.search(self.texte)
        while marque:
            self.morceaux.append(prose(self.texte[self.position : marque.start()]))
            self.position = marque.end()
            traduit = getattr(self, str(marque.lastgroup))(marque)
            self.morceaux.append(traduit)
            if str(traduit) != escape(marque[0]):
                longueur = self.position - marque.start()
                self.non_traduit[marque.start() : self.position] = " " * longueur
            marque = MARQUE.search(self.texte, self.position)
        self.morceaux.append(prose(self.texte[self.position :]))
        apparier(self.delimiteurs)
        for autre in AUTRE_BALISAGE.finditer("".join(self.non_traduit)):
            cite = abreger(" ".join(autre[0].split()))
            self.enonce.doutes.setdefault(self.ligne_de(autre), f"« {cite} » s'affiche tel quel.")
        return "".join(map(str, self.morceaux))

    def ligne_de(self, trouve: re.Match[str]) -> int:
        return self.numero + self.texte.count("\n", 0, trouve.start())

    def echappe(self, marque: re.Match[str]) -> str:
        return escape(marque[0][1])

    def saut(self, marque: re.Match[str]) -> str:
        return "\n" if marque[0] == " \n" else "<br>\n"

    def code(self, marque: re.Match[str]) -> str:
        if marque["source"] is None:
            return marque[0]
        code = marque["source"].replace("\n", " ")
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
            source = incorporer(adresse, self.enonce)
        except ImageRefusee as refus:
            message = f"l'image {abreger(adresse)!r} {refus}"
            raise self.enonce.erreur(self.ligne_de(marque), message) from None
        description = escape(marque["description"])
        return f'<img src="{source}" alt="{description}"{infobulle(marque["titre"])}>'

    def balise_img(self, marque: re.Match[str]) -> str:
        lus = {nom.lower(): unescape("".join(v)) for nom, *v in ATTRIBUT.findall(marque[0])}
        adresse = lus.get("src", "")
        try:
            source = incorporer(adresse, self.enonce)
        except ImageRefusee as refus:
            self.enonce.doutes[self.ligne_de(marque)] = f"l'image {abreger(adresse)!r} {refus}"
            return escape(marque[0])
        permis = "".join(f' {nom}="{escape(lus[nom])}"' for nom in ATTRIBUTS_PERMIS if nom in lus)
        return f'<img src="{source}"{permis}>'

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
