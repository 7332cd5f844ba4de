"""Les valeurs figées

Pour revoir une variable telle qu'elle était, il en faut une copie qui ne changera plus.
Un nombre, un texte, ou un petit tuple de ces valeurs, sert tel quel. Le reste devient un
Contenant ou une Boite.
"""

from __future__ import annotations

from itertools import chain, islice
from typing import TYPE_CHECKING, Any, NamedTuple, Tuple

from source.base.messages import compter, entre_guillemets

if TYPE_CHECKING:
    from collections.abc import Iterator

SUITE, TUPLE, ENSEMBLE, DICTIONNAIRE, OBJET = "suite", "tuple", "ensemble", "dictionnaire", "objet"
CHAINE = "chaîne"  # des maillons, mis à la suite
PARENTHESES = {
    CHAINE: "[{}]",
    SUITE: "[{}]",
    TUPLE: "({})",
    ENSEMBLE: "{{{}}}",
    DICTIONNAIRE: "{{{}}}",
    OBJET: "({})",
}
ELEMENTS_DECRITS = 6
SIGNES_DECRITS = 60

# Des éléments rangés par paquets : d'une copie à la suivante, un paquet inchangé est partagé.
Paquets = Tuple[Tuple[Any, ...], ...]


class Contenant(NamedTuple):
    """La copie d'une liste, d'un ensemble, d'un dictionnaire ou d'un objet de l'élève."""

    genre: str
    classe: str
    taille: int
    paquets_de_valeurs: Paquets
    paquets_de_cles: Paquets = ()  # pour un objet, les noms de ses attributs

    def valeurs(self) -> Iterator[Any]:
        return chain.from_iterable(self.paquets_de_valeurs)

    def cles(self) -> Iterator[Any]:
        return chain.from_iterable(self.paquets_de_cles)

    def paires(self) -> Iterator[tuple[Any, Any]]:
        return zip(self.cles(), self.valeurs())

    @property
    def est_entier(self) -> bool:
        """Faux s'il était trop gros pour être copié : on n'en a que le début."""
        parties = (self.paquets_de_valeurs, self.paquets_de_cles or self.paquets_de_valeurs)
        return all(sum(map(len, paquets)) == self.taille for paquets in parties)


class Boite(NamedTuple):
    """Une valeur que l'on n'ouvre pas, comme un fichier ou un itérateur."""

    etiquette: str


def decrire(valeur: Any) -> str:
    """Une valeur figée, écrite presque comme dans un programme, et raccourcie."""
    if isinstance(valeur, Boite):
        return valeur.etiquette
    if isinstance(valeur, Contenant):
        return decrire_un_contenant(valeur)
    if isinstance(valeur, tuple):
        return decrire_un_contenant(Contenant(TUPLE, "tuple", len(valeur), (valeur,)))
    bornes = (valeur.start, valeur.stop, valeur.step) if isinstance(valeur, range) else (valeur,)
    if any(isinstance(borne, int) and abs(borne) > 10**SIGNES_DECRITS for borne in bornes):
        return "une valeur gigantesque"
    if isinstance(valeur, str):
        return entre_guillemets(raccourcir(valeur))
    return raccourcir(repr(valeur))


def raccourcir(texte: str) -> str:
    return texte if len(texte) <= SIGNES_DECRITS else texte[: SIGNES_DECRITS - 1] + "…"


def decrire_un_contenant(contenant: Contenant) -> str:
    if contenant.genre == ENSEMBLE and not contenant.taille:
        return "set()"
    if contenant.genre == OBJET:
        textes = (f"{nom}={decrire(valeur)}" for nom, valeur in contenant.paires())
    elif contenant.genre == DICTIONNAIRE:
        textes = (f"{decrire(cle)}: {decrire(valeur)}" for cle, valeur in contenant.paires())
    else:
        textes = (decrire(valeur) for valeur in contenant.valeurs())
    contenu = ", ".join(islice(textes, ELEMENTS_DECRITS))
    if contenant.taille > ELEMENTS_DECRITS:
        contenu += ", …"
    elif contenant.genre == TUPLE and contenant.taille == 1:
        contenu += ","
    classe = contenant.classe if contenant.genre == OBJET else ""
    return raccourcir(classe + PARENTHESES[contenant.genre].format(contenu))


def decrire_la_taille(contenant: Contenant, nom: str = "élément") -> str:
    return compter(contenant.taille, nom) if contenant.taille else "vide"
