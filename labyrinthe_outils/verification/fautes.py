"""Une faute est une donnée : son code choisit ses phrases, que ses valeurs complètent."""

import errno
from dataclasses import dataclass, field
from typing import Dict, Optional, Tuple

from labyrinthe import ErreurMur
from labyrinthe_outils.commun.messages import situer
from labyrinthe_outils.execution.explications import expliquer
from labyrinthe_outils.execution.garde_fous import Mort, TropLent, TropLong
from labyrinthe_outils.execution.programme import Incident
from labyrinthe_outils.verification.phrases import CONSTANTES, EN_GENERAL, PHRASES

CODES_DES_ERREURS = {ErreurMur: "choc", TropLong: "trop_long", TropLent: "trop_lent", Mort: "mort"}


@dataclass
class Faute:
    """Sert aussi pour une simple remarque."""

    code: str
    ligne: int = 0  # 0 si elle n'en a pas
    valeurs: Dict[str, str] = field(default_factory=dict)
    case: Optional[Tuple[int, int]] = None  # celle qu'il faut regarder
    cause: Optional["Faute"] = None

    DERIVES = ("constat", "conseil")

    @property
    def constat(self) -> str:
        """Ce que l'on a vu."""
        return self.remplir(PHRASES[self.code][0])

    @property
    def conseil(self) -> str:
        """Ce que l'on peut essayer."""
        return self.remplir(PHRASES[self.code][1])

    def premiere_cause(self) -> "Faute":
        return self.cause.premiere_cause() if self.cause else self

    def en_general(self) -> "Faute":
        """La même, sans ce qui change d'un essai ou d'un programme à l'autre."""
        code = EN_GENERAL.get(self.code, self.code)
        valeurs = {nom: texte if nom in CONSTANTES else "…" for nom, texte in self.valeurs.items()}
        return Faute(code, 0, valeurs, cause=self.cause and self.cause.en_general())

    def remplir(self, phrase: str) -> str:
        return phrase.format(case=self.case or "…", cause=self.cause, **self.valeurs).strip()

    def __str__(self) -> str:
        return situer(self.ligne, f"{self.constat}\n{self.conseil}".rstrip())


class Echec(Exception):
    """Ce que lève un contrôle. La ligne et la case de sa cause valent aussi pour lui."""

    def __init__(
        self,
        code: str,
        ligne: int = 0,
        case: Optional[Tuple[int, int]] = None,
        cause: Optional[Faute] = None,
        **valeurs: object,
    ) -> None:
        if cause:
            ligne, case = ligne or cause.ligne, case or cause.case
        textes = {nom: str(valeur) for nom, valeur in valeurs.items()}
        self.faute = Faute(code, ligne, textes, case, cause)


def echec_de(incident: Incident, code: str = "erreur") -> Echec:
    if code == "erreur":
        code = CODES_DES_ERREURS.get(type(incident.erreur), code)
    if getattr(incident.erreur, "errno", None) in (errno.ENOSPC, errno.EDQUOT):
        code = "disque_plein"
    constat, conseil = incident.explication
    exception = type(incident.erreur).__name__
    return Echec(code, incident.ligne, exception=exception, constat=constat, conseil=conseil)


def faute_de(erreur: BaseException, code: str = "erreur") -> Faute:
    """Pour une erreur qui ne vient pas d'une exécution : une syntaxe fausse, un processus mort."""
    ligne = getattr(erreur, "lineno", 0) or 0
    return echec_de(Incident(erreur, ligne, expliquer(erreur), []), code).faute
