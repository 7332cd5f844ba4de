"""Ce que partagent les deux juges d'images."""

from __future__ import annotations

import base64
import io
from collections.abc import Sequence
from typing import Any

from PIL import Image

from labyrinthe_outils.commun.fichiers import PIXELS_MAX
from labyrinthe_outils.execution.programme import Rappel
from labyrinthe_outils.verification.espion import remplacer
from labyrinthe_outils.verification.examinateur import Examinateur
from labyrinthe_outils.verification.modele import Faute
from labyrinthe_outils.verification.valeurs import montrer

MUR = ord("*")
LIBRE = ord(" ")
CASE_SELON_LA_CLARTE = bytes(MUR if clarte < 128 else LIBRE for clarte in range(256))


def murs_et_libres(image: Image.Image) -> bytes:
    """Un octet par pixel, ligne après ligne : MUR s'il est sombre, LIBRE s'il est clair."""
    return image.convert("L").tobytes().translate(CASE_SELON_LA_CLARTE)


def obtenir_une_image(
    examinateur: Examinateur,
    fonction: str,
    arguments: Sequence[Any],
    graine: int = 0,
    rappel: Rappel | None = None,
) -> Image.Image:
    """Appelle la fonction de l'élève, et lève Faute si elle ne renvoie pas une image."""

    def ne_pas_montrer(*arguments: object, **options: object) -> None:
        examinateur.remarquer("l'appel à show() est ignoré pendant la vérification.")

    with remplacer(Image.Image, "show", ne_pas_montrer):
        resultat = examinateur.appeler(fonction, arguments, graine, rappel)
    if resultat.erreur:
        raise Faute(resultat.explication)
    if not isinstance(resultat.valeur, Image.Image):
        rendu = montrer(resultat.valeur)
        raise Faute(f"{fonction}() renvoie {rendu}, pas une image.\nFinissez par « return image ».")
    if not 0 < resultat.valeur.width * resultat.valeur.height <= PIXELS_MAX:
        raise Faute("l'image renvoyée est vide, ou dépasse 25 millions de pixels.")
    return resultat.valeur


def joindre(examinateur: Examinateur, image: Image.Image) -> None:
    """Joint l'image aux observations, si elle montre une faute."""
    if any(examinateur.observations.fautes.values()):
        tampon = io.BytesIO()
        image.save(tampon, "PNG")
        examinateur.observations.image = base64.b64encode(tampon.getvalue()).decode()
