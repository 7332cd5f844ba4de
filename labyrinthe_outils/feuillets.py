"""Les pages d'un kit : l'énoncé, avec ou sans ses indices, et l'aide-mémoire."""

from __future__ import annotations

import re
import shutil
import tempfile
from pathlib import Path

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.enonce import page_de_markdown
from labyrinthe_outils.verification.chargeur import RESSOURCES
from labyrinthe_outils.verification.ini import lire_un_document

ENONCE = "README.md"
AIDE_MEMOIRE = RESSOURCES / "docs" / "aide_memoire.md"
RENVOI_AU_MANUEL = re.compile(r" \(\[[^]]*\]\(\w+\.md\)\)")
TITRE = re.compile(r"(?P<dieses>#{1,6})\s+(?P<texte>.*)")
TITRE_DES_INDICES = re.compile(r"\W*indices?\b", re.IGNORECASE)
INDICE_REPLIE = re.compile(r"<details>\s*<summary>\s*indice.*?</details>", re.I | re.DOTALL)
IMAGES = (".png", ".jpg", ".jpeg", ".gif", ".svg")


def sans_les_indices(markdown: str) -> str:
    """Ôte les parties titrées « Indice » ou « Indices », et les indices repliés ailleurs."""
    gardees = []
    dans_du_code = False
    niveau_des_indices = None  # celui de leur titre, tant qu'on est dans leur partie
    for ligne in markdown.split("\n"):
        if ligne.lstrip().startswith(("```", "~~~")):
            dans_du_code = not dans_du_code
        titre = None if dans_du_code else TITRE.match(ligne)
        if titre:
            niveau = len(titre["dieses"])
            if niveau_des_indices is None or niveau <= niveau_des_indices:
                est_un_indice = niveau > 1 and TITRE_DES_INDICES.match(titre["texte"])
                niveau_des_indices = niveau if est_un_indice else None
        if niveau_des_indices is None:
            gardees.append(ligne)
    return INDICE_REPLIE.sub("", "\n".join(gardees))


def en_page(markdown: str, images: Path | None = None) -> bytes:
    """Le convertisseur lit un fichier : on lui en écrit un, à côté d'une copie des images."""
    with tempfile.TemporaryDirectory(prefix="labyrinthe_") as brouillon:
        if images:
            copier_les_images(images, Path(brouillon))
        fichier = Path(brouillon, ENONCE)
        fichier.write_bytes(markdown.encode())
        return page_de_markdown(fichier).encode()


def copier_les_images(origine: Path, destination: Path) -> None:
    for image in origine.rglob("*"):
        if image.suffix.lower() in IMAGES and image.is_file():
            copie = destination / image.relative_to(origine)
            copie.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(image, copie)


def page_de_l_enonce(dossier: Path, avec_indices: bool) -> bytes:
    markdown = lire_un_document(dossier / ENONCE)
    try:
        return en_page(markdown if avec_indices else sans_les_indices(markdown), dossier)
    except FileNotFoundError as erreur:
        raise ErreurLabyrinthe(
            f"{dossier / ENONCE} montre l'image {Path(erreur.filename).name}, introuvable.\n"
            "Placez-la dans le dossier de l'exercice."
        ) from None


def page_de_l_aide_memoire() -> bytes:
    """Sans ses renvois au manuel, que l'élève n'a pas."""
    return en_page(RENVOI_AU_MANUEL.sub("", lire_un_document(AIDE_MEMOIRE)))
