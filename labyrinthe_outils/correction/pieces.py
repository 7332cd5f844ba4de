"""L'inventaire de ce qu'une classe a rendu : un arbre de pièces, tous les zips ouverts."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

import labyrinthe
from labyrinthe import ErreurFichier
from labyrinthe_outils.commun.fichiers import lire_script
from labyrinthe_outils.correction.archive import Extraction
from labyrinthe_outils.correction.carnet import Carnet, lire_carnet
from labyrinthe_outils.correction.moodle import TEXTES_EN_LIGNE, nom_d_origine, texte_tape
from labyrinthe_outils.correction.noms import separer_le_numero
from labyrinthe_outils.verification.lanceurs import LANCEURS

OCTET_NON_DECODE = "[\udc80-\udcff]"  # ce que met Python là où il n'a pas su lire un nom
FICHIERS_TECHNIQUES = re.compile(
    r"\..*|__MACOSX|__pycache__|(.*_)?_verificateur(\.zip)?|Thumbs\.db|desktop\.ini|venv"
)
SCRIPTS_DU_KIT = ("labyrinthe.py", "verificateur.py", *LANCEURS)
APPEL_D_UN_LANCEUR = r"\w+_le_(kit|carnet)"  # comme verifier_le_kit
CONTENU_DU_KIT = re.compile(
    r"^class ErreurLabyrinthe\(Exception\):"
    rf"|^ *from labyrinthe_outils.* {APPEL_D_UN_LANCEUR}"
    r"|^    class RegieDuContreExemple\(Regie\):",
    re.MULTILINE,
)
FIN_DU_LANCEUR = re.compile(rf"^(    {APPEL_D_UN_LANCEUR}|rejouer)\(.*\)\s*\Z", re.MULTILINE)
FEUILLETS = ("enonce.html", "aide_memoire.html", "index.html")
NOM_DE_PROGRAMME = re.compile(r".*\.(pyw?|ipynb)(\.txt|\.json)?", re.IGNORECASE)
EXTENSIONS = re.compile(r"(?<=.)(\.(pyw?|ipynb|tar))?\.[a-z0-9]{1,5}$", re.IGNORECASE)
LIGNE_DE_PYTHON = re.compile(r"^(from \w+ import |import \w+|def \w+\()", re.MULTILINE)
PROFONDEUR_MAX = 12  # dossiers ou zips emboîtés


@dataclass(eq=False)
class Piece:
    """Un fichier, un dossier ou un zip."""

    noms: tuple[str, ...]  # son chemin, depuis le dossier ou le zip de la classe
    fichier: Path
    contenu: list[Piece] = field(default_factory=list)
    est_un_dossier: bool = False  # un zip ouvert en est un
    source: str | None = None  # le texte d'un programme
    carnet: Carnet | None = None  # si ce texte en est tiré
    probleme: str = ""  # ce qui empêche de la lire
    ignoree: str = ""  # la raison

    @property
    def nom(self) -> str:
        return self.noms[-1]

    @property
    def chemin(self) -> str:
        return "/".join(self.noms)

    @property
    def radical(self) -> str:
        """Son nom, sans les extensions d'un fichier."""
        return self.nom if self.fichier.is_dir() else EXTENSIONS.sub("", self.nom)

    def programmes(self) -> list[str]:
        return [feuille.source for feuille in self.feuilles() if feuille.source is not None]

    def feuilles(self) -> Iterator[Piece]:
        """Ses fichiers. Un dossier vide, illisible ou ignoré compte pour un seul."""
        if self.ignoree or not self.contenu:
            yield self
        else:
            for piece in self.contenu:
                yield from piece.feuilles()


def nom_lisible(nom: str) -> str:
    """macOS écrit « é » en deux caractères, la lettre et son accent."""
    return unicodedata.normalize("NFC", re.sub(OCTET_NON_DECODE, "?", nom))


def lire_le_programme(piece: Piece) -> str | None:
    """Un programme se reconnaît à son extension ou, dans un simple texte, à ses lignes."""
    extension = NOM_DE_PROGRAMME.fullmatch(piece.nom)
    if extension and extension[1].lower() == "ipynb":
        piece.carnet = lire_carnet(piece.fichier, piece.nom)
        return piece.carnet.programme
    if extension:
        return lire_script(piece.fichier)
    texte = ""
    if nom_d_origine(piece.nom) in TEXTES_EN_LIGNE:
        texte = texte_tape(lire_script(piece.fichier))
        if not texte.strip():
            piece.ignoree = "texte en ligne vide"
    elif piece.fichier.suffix.lower() in ("", ".txt"):
        with suppress(ErreurFichier):
            texte = lire_script(piece.fichier)
    return texte if LIGNE_DE_PYTHON.search(texte) else None


@lru_cache(maxsize=None)
def texte_du_module() -> str:
    return lire_script(Path(labyrinthe.__file__)).strip()


def classer_le_programme(piece: Piece, source: str) -> None:
    """Le module a pu être renommé ou retouché, et un élève a pu donner ce nom à son programme."""
    nom, _ = separer_le_numero(nom_d_origine(piece.radical))
    a_un_nom_du_kit = f"{nom.lower()}.py" in SCRIPTS_DU_KIT
    if CONTENU_DU_KIT.search(source):
        if source.strip() != texte_du_module() and not FIN_DU_LANCEUR.search(source):
            piece.probleme = f"{piece.nom} diffère du fichier du kit : un travail y est peut-être."
        if a_un_nom_du_kit or not piece.probleme:
            piece.ignoree = "fichier du kit" + (", retouché ou ancien" if piece.probleme else "")
    elif a_un_nom_du_kit and not source.strip():
        piece.ignoree = "fichier du kit"
    else:
        piece.source = source


class Inventaire:
    def __init__(self, brouillon: Path) -> None:
        self.extraction = Extraction(brouillon)

    def dresser(self, source: Path) -> Piece:
        if not os.path.exists(source):
            raise ErreurFichier(f"{source} est introuvable.\nDonnez un dossier ou un zip.")
        if source.is_file() and NOM_DE_PROGRAMME.fullmatch(source.name):
            raise ErreurFichier(
                f"{source} est un script.\nDonnez le dossier de toute la classe ou, pour une "
                "seule copie, utilisez « labyrinthe verifier »."
            )
        racine = Piece((), source)
        self.ouvrir(racine, ())
        return racine

    def ouvrir(self, piece: Piece, parents: tuple[str, ...]) -> None:
        dossier = piece.fichier
        if not dossier.is_dir():
            dossier = self.extraction.ouvrir(dossier)
        lieu = os.path.realpath(dossier)
        if lieu in parents or len(parents) > PROFONDEUR_MAX:
            raise ErreurFichier(f"{piece.nom} est emboîté dans trop de dossiers.")
        piece.est_un_dossier = True
        for fichier in sorted(dossier.iterdir()):
            element = Piece((*piece.noms, nom_lisible(fichier.name)), fichier)
            piece.contenu.append(element)
            try:
                self.examiner(element, (*parents, lieu))
            except ErreurFichier as erreur:
                element.probleme = erreur.args[0]
            except OSError:
                element.probleme = f"{element.nom} est illisible."

    def examiner(self, piece: Piece, parents: tuple[str, ...]) -> None:
        if FICHIERS_TECHNIQUES.fullmatch(piece.nom):
            piece.ignoree = "fichier du système, d'un éditeur ou du kit"
        elif piece.fichier.is_dir() or piece.fichier.suffix.lower() == ".zip":
            self.ouvrir(piece, parents)
        elif not piece.fichier.is_file():
            piece.probleme = f"{piece.nom} est un lien qui ne mène à aucun fichier."
        else:
            source = lire_le_programme(piece)
            if source is not None:
                classer_le_programme(piece, source)
