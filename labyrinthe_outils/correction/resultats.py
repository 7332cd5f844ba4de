"""Ce que la correction enregistre : de quoi tout relire et tout récrire, sans rien relancer."""

import json
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Dict, List, NamedTuple, Optional

from labyrinthe import ErreurFichier
from labyrinthe_outils.commun.donnees import aplatir, refaire
from labyrinthe_outils.exercice.modele import Critere
from labyrinthe_outils.verification.verdict import Verdict

RESULTATS = "resultats.json"
VERSION = 1  # un champ nouveau, s'il a une valeur par défaut, ne la change pas

lire_un_verdict = lru_cache(maxsize=1024)(Verdict.depuis_json)


class Sujet(NamedTuple):
    """Un exercice, dont le dossier n'est peut-être plus là."""

    dossier: str
    numero: Optional[int]
    titre: str
    intitule: str
    criteres: List[Critere]
    depart: str

    @property
    def titre_court(self) -> str:
        return f"Exercice {self.numero}" if self.numero else self.titre


class Fichier(NamedTuple):
    """Un programme face à un exercice. Sans source, il tient lieu d'un rendu qui n'en a pas."""

    chemin: str  # depuis le dossier ou le zip de la classe
    nom: str
    empreinte: str
    source: Optional[str] = None
    note: Optional[float] = None
    doute: str = ""  # ce qui le prive de note
    echec: str = ""  # le même pour deux programmes qui échouent de la même façon
    verdict_en_json: str = ""

    @property
    def verdict(self) -> Optional[Verdict]:
        """Il n'est lu qu'au besoin : une grande classe s'ouvre aussi vite qu'une petite."""
        return lire_un_verdict(self.verdict_en_json) if self.verdict_en_json else None


class Depot(NamedTuple):
    """Ce qu'un auteur a rendu pour un exercice."""

    fichiers: List[Fichier]  # le premier est celui que la correction a retenu
    probleme: str


class Auteur(NamedTuple):
    """Un élève, ou un groupe, tel que les copies le nomment."""

    nom: str
    nom_rendu: str  # sans ce qui le distingue de ses homonymes
    numero_moodle: str
    nb_programmes: int
    depots: List[Depot]  # un par sujet


@dataclass
class Resultats:
    sujets: List[Sujet]
    auteurs: List[Auteur]
    sorts: Dict[str, str]  # pour le chemin de chaque fichier rendu, ce qu'il est devenu
    joints: List[str]
    liste: str = ""  # le texte de la liste de la classe
    # Pour une décision écrite sans empreinte, celle qu'avait alors la copie.
    copies_vues: Dict[str, str] = field(default_factory=dict)

    def en_json(self) -> bytes:
        return json.dumps({"version": VERSION, **aplatir(self)}).encode()


def lire_les_resultats(dossier: Path) -> Resultats:
    fichier = dossier / RESULTATS
    recommencer = "Corrigez de nouveau les copies vers ce dossier : vos notes y seront gardées."
    if not dossier.is_dir():
        raise ErreurFichier(f"{dossier} n'est pas un dossier.\nDonnez celui des résultats.")
    if not fichier.is_file():
        raise ErreurFichier(
            f"{dossier} ne contient pas {RESULTATS} : ce n'est pas un dossier de résultats, "
            f"ou il vient d'une ancienne version.\n{recommencer}"
        )
    try:
        contenu = json.loads(fichier.read_bytes())
        if contenu["version"] > VERSION:
            raise ErreurFichier(
                f"{fichier} vient d'une version plus récente de labyrinthe.\nUtilisez celle-là."
            )
        resultats: Resultats = refaire(Resultats, contenu)
    except (ValueError, TypeError, KeyError, AssertionError):
        raise ErreurFichier(f"{fichier} est abîmé.\n{recommencer}") from None
    return resultats
