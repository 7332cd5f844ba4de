"""Un parcours dans une page : le même lecteur que dans un carnet."""

from __future__ import annotations

import base64
import hashlib
from collections.abc import Sequence
from html import escape

from labyrinthe_outils.commun.page import page
from labyrinthe_outils.commun.porte import Journal, Lecteur

EMPREINTE = base64.b64encode(hashlib.sha256(Lecteur.SCRIPT.encode()).digest()).decode()


def page_avec_lecteurs(titre: str, corps: str, style: str = "") -> str:
    """La page n'autorise qu'un script, celui du lecteur, reconnu à son empreinte."""
    if "data-labyrinthe" not in corps:
        return page(titre, corps, style)
    corps += f"<script>{Lecteur.SCRIPT}</script>"
    return page(titre, corps, style, scripts=f"'sha256-{EMPREINTE}'")


def page_d_un_parcours(titre: str, journal: Journal, variables: Sequence[str]) -> str:
    lecteur = Lecteur(journal, variables=variables).sans_le_script(est_seul=True)
    return page_avec_lecteurs(titre, f"<h1>{escape(titre)}</h1>{lecteur}")
