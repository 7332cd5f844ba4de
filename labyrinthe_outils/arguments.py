"""Un analyseur d'arguments qui parle français."""

from __future__ import annotations

import argparse
import re
from typing import Any, NoReturn

TRADUCTIONS = {
    r"the following arguments are required: ": "il manque : ",
    r"unrecognized arguments: ": "arguments inconnus : ",
    r"invalid choice: (.*?) \(choose from (.*)\)": r"\1 n'existe pas (choisissez parmi \2)",
    r"invalid choice: (.*)": r"\1 n'existe pas",
    r"invalid int value: (.*)": r"\1 n'est pas un nombre entier",
    r"expected one argument": "il manque sa valeur",
    r"ignored explicit argument (.*)": r"ne prend pas de valeur (\1)",
    r"^argument (\S+): ": r"\1 : ",
}


class Analyseur(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(add_help=False, allow_abbrev=False, **options)
        self._positionals.title, self._optionals.title = "arguments ", "options "
        self.add_argument("-h", "--help", action="help", help="affiche cette aide")

    def format_usage(self) -> str:
        return super().format_usage().replace("usage:", "usage :", 1)

    def format_help(self) -> str:
        return super().format_help().replace("usage:", "usage :", 1)

    def error(self, message: str) -> NoReturn:
        for anglais, francais in TRADUCTIONS.items():
            message = re.sub(anglais, francais, message)
        self.exit(2, f"{self.format_usage()}Erreur : {message}\n")
