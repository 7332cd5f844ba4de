"""Ce que partagent les deux juges d'images."""

from __future__ import annotations

import base64
import io
from collections.abc import Sequence
from typing import Any

from PIL import Image

from labyrinthe_outils.commun.fichiers import PIXELS_MAX
from labyrinthe_outils.execution.programme import Resultat
from labyrinthe_outils.execution.releve import remplacer
from labyrinthe_outils.verification.essai_en_cours import EssaiEnCours
from labyrinthe_outils.verification.essais import Essai
from labyrinthe_outils.verification.fautes import Echec
from labyrinthe_outils.verification.juges.valeurs import montrer

MUR = ord("*")
LIBRE = ord(" ")
CASE_SELON_LA_CLARTE = bytes(MUR if clarte < 128 else LIBRE for clarte in range(256))


def murs_et_libres(image: Image.Image) -> bytes:
    """Un octet par pixel, ligne après ligne : MUR s'il est sombre, LIBRE s'il est clair."""
    return image.convert("L").tobytes().translate(CASE_SELON_LA_CLARTE)


def point(x: int, y: int) -> str:
    return f"(x={x}, y={y})"


def en_base_64(image: Image.Image) -> str:
    tampon = io.BytesIO()
    image.save(tampon, "PNG")
    return base64.b64encode(tampon.getvalue()).decode()


class EssaiEnImages(EssaiEnCours):
    def executer(self, essais: Sequence[Essai], **conditions: Any) -> Resultat:
        with remplacer(Image.Image, "show", lambda *_, **__: self.remarquer("show")):
            return super().executer(essais, **conditions)

    def image_de(self, resultat: Resultat) -> Image.Image:
        self.exiger_qu_il_finisse(resultat)
        image = resultat.valeur
        if not isinstance(image, Image.Image):
            raise Echec("pas_une_image", fonction=self.fonction, obtenu=montrer(image))
        if not 0 < image.width * image.height <= PIXELS_MAX:
            raise Echec("image_demesuree")
        return image
