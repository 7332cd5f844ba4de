"""Les préférences, retenues d'une fois sur l'autre

Elles ne sont qu'un confort : un fichier abîmé ou impossible à écrire est ignoré.
"""

from __future__ import annotations

import os
from contextlib import suppress
from typing import Any

PROGRAMMES_RETENUS = 50


def fichier_des_preferences() -> str:
    dossier = os.environ.get("APPDATA") or os.environ.get("XDG_CONFIG_HOME")
    dossier = dossier or os.path.expanduser("~/.config")
    return os.path.join(dossier, "labyrinthe", "preferences.json")


class Preferences:
    def __init__(self) -> None:
        self.fichier = fichier_des_preferences()
        self.valeurs: dict[str, Any] = {}
        with suppress(OSError, ValueError, TypeError):
            with open(self.fichier, encoding="utf-8") as fichier:
                import json

                self.valeurs.update(json.load(fichier))

    def lire(self, nom: str, defaut: Any) -> Any:
        valeur = self.valeurs.get(nom)
        return valeur if type(valeur) is type(defaut) else defaut

    def nombre(self, nom: str, defaut: float, minimum: float, maximum: float) -> float:
        valeur: float = self.lire(nom, defaut)
        return valeur if minimum <= valeur <= maximum else defaut

    def retenir(self, nom: str, valeur: Any) -> None:
        import json

        self.valeurs[nom] = valeur
        with suppress(OSError):
            os.makedirs(os.path.dirname(self.fichier), exist_ok=True)
            with open(self.fichier, "w", encoding="utf-8") as fichier:
                json.dump(self.valeurs, fichier)

    def variables_dessinees(self, programme: str) -> list[str]:
        noms = self.lire("dessinees", {}).get(cle_du_programme(programme))
        return [nom for nom in noms if isinstance(nom, str)] if isinstance(noms, list) else []

    def retenir_les_variables(self, programme: str, noms: list[str]) -> None:
        choix = self.lire("dessinees", {})
        choix.pop(cle_du_programme(programme), None)
        choix[cle_du_programme(programme)] = noms
        self.retenir("dessinees", dict(list(choix.items())[-PROGRAMMES_RETENUS:]))


def cle_du_programme(programme: str) -> str:
    """Tout ce qui est tapé dans une console compte pour un seul programme."""
    return "console" if programme.startswith("<") else os.path.normcase(os.path.realpath(programme))
