"""Ce qu'une cellule peut écrire

Un print() dans une boucle sans fin remplirait la page, jusqu'à figer le navigateur.
"""

from __future__ import annotations

from typing import Any

from source.base.messages import avertir

LIGNES_PAR_CELLULE, SIGNES_PAR_CELLULE = 500, 50_000
DERNIERES_LIGNES, DERNIERS_SIGNES = 10, 2000  # ce qui est encore montré, quand la cellule s'achève
TROP_DE_TEXTE = (
    "cette cellule écrit trop de texte : seules ses dernières lignes suivront.\n"
    "Y a-t-il un print() dans une boucle ?"
)


class SortieLimitee:
    """Tient lieu de sys.stdout. D'une cellule qui écrit trop, ne passent que le début et la fin.

    Un texte écrit d'un seul coup n'est pas coupé : une grande carte reste entière.
    """

    def __init__(self, flux: Any) -> None:
        self.flux = flux
        self.lignes = 0
        self.signes = 0
        self.fin_retenue = ""

    def __getattr__(self, nom: str) -> Any:
        return getattr(self.flux, nom)

    def write(self, texte: str) -> int:
        est_pleine = self.lignes >= LIGNES_PAR_CELLULE or self.signes >= SIGNES_PAR_CELLULE
        if not est_pleine:
            self.flux.write(texte)
            self.lignes += texte.count("\n")
            self.signes += len(texte)
        elif texte.strip() or self.fin_retenue:
            if not self.fin_retenue:
                self.flux.flush()
                avertir(TROP_DE_TEXTE)
            self.fin_retenue = (self.fin_retenue + texte)[-DERNIERS_SIGNES:]
        return len(texte)

    def achever_la_cellule(self) -> None:
        self.flux.write("".join(self.fin_retenue.splitlines(True)[-DERNIERES_LIGNES:]))
        self.lignes = 0
        self.signes = 0
        self.fin_retenue = ""
