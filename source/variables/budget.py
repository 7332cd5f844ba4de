"""Le budget des relevés

Un relevé coûte d'autant plus que les variables sont grandes. Pour qu'un long programme ne
ralentisse pas de plus en plus, on les paie sur un budget de travail. Une fois à découvert, on en
saute, et chaque appel ou chaque seconde d'attente rend un peu de crédit.
"""

from __future__ import annotations

from time import perf_counter

CREDIT_DE_DEPART = 25_000_000
CREDIT_PAR_APPEL = 10
CREDIT_PAR_SECONDE = 300_000


class Budget:
    def __init__(self, plafond: float, par_seconde: float) -> None:
        self.plafond = plafond
        self.par_seconde = par_seconde
        self.credit = plafond
        self.heure = perf_counter()

    def solde(self) -> float:
        """Une longue pause ne rend jamais plus que le crédit de départ."""
        heure = perf_counter()
        self.credit = min(self.plafond, self.credit + self.par_seconde * (heure - self.heure))
        self.heure = heure
        return self.credit

    def depenser(self, travail: float) -> None:
        self.credit -= travail
