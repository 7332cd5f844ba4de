"""Une case, telle que l'interface publique la donne : un couple (ligne, colonne)."""

from typing import Tuple

Case = Tuple[int, int]
