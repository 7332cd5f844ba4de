"""Prépare pour JSON des dataclass et des NamedTuple, et les refait d'après leurs types."""

from __future__ import annotations

from dataclasses import is_dataclass
from functools import lru_cache
from typing import Any, Union, get_type_hints


@lru_cache(maxsize=None)
def champs_de(classe: type) -> dict[str, Any]:
    """Aucun, pour toute autre classe."""
    return get_type_hints(classe) if is_dataclass(classe) or hasattr(classe, "_fields") else {}


def aplatir(donnee: Any) -> Any:
    """Ce que json sait écrire. Une classe y ajoute les propriétés que cite son DERIVES."""
    champs = champs_de(donnee.__class__)
    if champs:
        noms = [*champs, *getattr(donnee, "DERIVES", ())]
        return {nom: aplatir(getattr(donnee, nom)) for nom in noms}
    if isinstance(donnee, dict):
        return {cle: aplatir(valeur) for cle, valeur in donnee.items()}
    if isinstance(donnee, (list, tuple)):
        return [aplatir(element) for element in donnee]
    return donnee


def refaire(genre: Any, plat: Any) -> Any:
    """L'inverse d'aplatir(). Un champ absent prend sa valeur par défaut."""
    if not isinstance(plat, (list, dict)):
        return plat
    origine = getattr(genre, "__origin__", None)
    if origine is Union:  # Optional[…]
        return refaire(genre.__args__[0], plat)
    if origine in (list, tuple):
        return origine(refaire(genre.__args__[0], element) for element in plat)
    assert isinstance(plat, dict)
    if origine is dict:
        return {cle: refaire(genre.__args__[1], valeur) for cle, valeur in plat.items()}
    champs = champs_de(genre)
    return genre(**{nom: refaire(champs[nom], plat[nom]) for nom in champs if nom in plat})
