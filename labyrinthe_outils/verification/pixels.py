"""Ce que partagent les deux juges d'images."""

from __future__ import annotations

import base64
import io
from collections.abc import Sequence
from typing import Any

from PIL import Image

from labyrinthe import citer
from labyrinthe_outils.fichiers import PIXELS_MAX
from labyrinthe_outils.verification.epreuve import Epreuve
from labyrinthe_outils.verification.espion import remplacer
from labyrinthe_outils.verification.modele import Faute


def obtenir_une_image(
    epreuve: Epreuve, fonction: str, arguments: Sequence[Any], graine: int = 0
) -> Image.Image:
    def ne_pas_montrer(*arguments: object, **options: object) -> None:
        epreuve.remarquer("l'appel à show() est ignoré pendant la vérification.")

    with remplacer(Image.Image, "show", ne_pas_montrer):
        resultat = epreuve.appeler(fonction, arguments, graine)
    if resultat.erreur:
        raise Faute(resultat.explication)
    if not isinstance(resultat.valeur, Image.Image):
        rendu = citer(resultat.valeur)
        raise Faute(f"{fonction}() renvoie {rendu}, pas une image.\nFinissez par « return image ».")
    if not 0 < resultat.valeur.width * resultat.valeur.height <= PIXELS_MAX:
        raise Faute("l'image renvoyée est vide, ou dépasse 25 millions de pixels.")
    return resultat.valeur


def joindre(epreuve: Epreuve, image: Image.Image) -> None:
    """Joint l'image au constat, si elle montre une faute."""
    if any(epreuve.constat.fautes.values()):
        tampon = io.BytesIO()
        image.save(tampon, "PNG")
        epreuve.constat.image = base64.b64encode(tampon.getvalue()).decode()
