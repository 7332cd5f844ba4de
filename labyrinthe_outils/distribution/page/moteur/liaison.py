"""Le seul passage entre Python et le navigateur : des messages en JSON. L'autre bout est fil.js."""

from __future__ import annotations

import json
from importlib import import_module
from typing import Any, Dict

Message = Dict[str, Any]


class Liaison:
    def __init__(self, fil: Any) -> None:
        self.fil = fil
        self.sait_attendre = bool(fil.saitAttendre)  # il y faut JSPI, qui manque à certains

    def envoyer(self, genre: str, **champs: object) -> None:
        self.fil.envoyer(json.dumps({"genre": genre, **champs}))

    def relever(self) -> list[Message]:
        return list(json.loads(self.fil.relever()))

    def patienter(self, secondes: float) -> None:
        """Au plus : un message l'abrège. Aucun n'arrive tant que Python ne patiente pas."""
        if self.sait_attendre:
            import_module("pyodide.ffi").run_sync(self.fil.patienter(secondes))

    def mesurer(self, texte: str, taille: float, gras: bool) -> float:
        return float(self.fil.mesurer(texte, taille, gras))
