"""Lit un export de Moodle : le nom qu'il donne à chaque rendu, et le texte tapé en ligne."""

from __future__ import annotations

import re
from html.parser import HTMLParser

# « Prénom Nom_123_assignsubmission_file » pour un dossier, suivi de « _tp.py » pour un fichier.
# Dans un devoir de groupe, le numéro est celui du groupe ; le groupe par défaut n'en a pas.
NOM_DE_RENDU = re.compile(
    r"(?P<nom>.+?)(_(?P<numero>\d+))?_assignsubmission_[a-z]+_?(?P<fichier>.*)"
)
TEXTES_EN_LIGNE = ("onlinetext.html", "texteenligne.html")
BLOCS = ("p", "div", "pre", "li", "tr", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6")


def nom_d_origine(nom: str) -> str:
    """Le nom que l'élève avait donné à son fichier, avant que Moodle ne l'allonge."""
    rendu = NOM_DE_RENDU.fullmatch(nom)
    return rendu["fichier"] if rendu else nom


class LecteurDeTexte(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lignes = [""]

    def finir_la_ligne(self) -> None:
        if self.lignes[-1]:
            self.lignes.append("")

    def handle_starttag(self, balise: str, attributs: object) -> None:
        if balise == "br":
            self.lignes.append("")
        elif balise in BLOCS:
            self.finir_la_ligne()

    def handle_endtag(self, balise: str) -> None:
        if balise in BLOCS:
            self.finir_la_ligne()

    def handle_data(self, texte: str) -> None:
        if not self.lignes[-1]:
            texte = texte.lstrip("\n")  # une balise vient déjà d'aller à la ligne
        self.lignes += (self.lignes.pop() + texte).split("\n")


def texte_tape(page: str) -> str:
    """Ce que l'élève voyait dans l'éditeur de Moodle, qui indente par des espaces insécables."""
    lecteur = LecteurDeTexte()
    lecteur.feed(page)
    lecteur.close()
    return "\n".join(lecteur.lignes).replace("\N{NO-BREAK SPACE}", " ")
