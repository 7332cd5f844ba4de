"""Les pages d'un kit : l'énoncé, avec ou sans ses indices, et l'aide-mémoire."""

from __future__ import annotations

import re
from pathlib import Path

from labyrinthe_outils.distribution.enonce import page_du_texte
from labyrinthe_outils.verification.chargeur import RESSOURCES
from labyrinthe_outils.verification.ini import lire_un_document

ENONCE = "README.md"
AIDE_MEMOIRE = RESSOURCES / "docs" / "aide_memoire.md"
RENVOI_AU_MANUEL = re.compile(r" \(\[[^]]*\]\(\w+\.md\)\)")
TITRE = re.compile(r"(?P<dieses>#{1,6})\s+(?P<texte>.*)")
TITRE_DES_INDICES = re.compile(r"\W*indices?\b", re.IGNORECASE)
INDICE_REPLIE = re.compile(r"<details>\s*<summary>\s*indice.*?</details>", re.I | re.DOTALL)
TITRE_SOULIGNE = re.compile(r"^(\w.*)\n(=+|-+)[ \t]*$", re.MULTILINE)


def avec_des_dieses(markdown: str) -> str:
    """Un titre souligné devient un titre à dièses, sauf dans du code."""
    morceaux = markdown.split("```")
    morceaux[::2] = [
        TITRE_SOULIGNE.sub(lambda t: f"{'#' if '=' in t[2] else '##'} {t[1]}\n", morceau)
        for morceau in morceaux[::2]
    ]
    return "```".join(morceaux)


def sans_les_indices(markdown: str) -> str:
    """Ôte les parties titrées « Indice » ou « Indices », et les indices repliés ailleurs.

    Des lignes vides prennent leur place : une erreur cite ainsi la bonne ligne.
    """
    gardees = []
    dans_du_code = False
    niveau_des_indices = None  # celui de leur titre, tant qu'on est dans leur partie
    for ligne in avec_des_dieses(markdown).split("\n"):
        if ligne.lstrip().startswith(("```", "~~~")):
            dans_du_code = not dans_du_code
        titre = None if dans_du_code else TITRE.match(ligne)
        if titre:
            niveau = len(titre["dieses"])
            if niveau_des_indices is None or niveau <= niveau_des_indices:
                est_un_indice = niveau > 1 and TITRE_DES_INDICES.match(titre["texte"])
                niveau_des_indices = niveau if est_un_indice else None
        gardees.append(ligne if niveau_des_indices is None else "")
    return INDICE_REPLIE.sub(lambda indice: "\n" * indice[0].count("\n"), "\n".join(gardees))


def en_page(markdown: str) -> bytes:
    return page_du_texte(markdown, Path(ENONCE)).encode()


def page_de_l_enonce(dossier: Path, avec_indices: bool) -> bytes:
    markdown = lire_un_document(dossier / ENONCE)
    if not avec_indices:
        markdown = sans_les_indices(markdown)
    return page_du_texte(markdown, dossier / ENONCE).encode()


def page_de_l_aide_memoire() -> bytes:
    """Sans ses renvois au manuel, que l'élève n'a pas."""
    return en_page(RENVOI_AU_MANUEL.sub("", lire_un_document(AIDE_MEMOIRE)))
