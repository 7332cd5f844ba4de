"""Les erreurs de Python, dites en français"""

from __future__ import annotations

import re
from contextlib import suppress
from types import FrameType, FunctionType, MethodType
from typing import NamedTuple

from source.base.cadres import est_de_l_eleve, est_du_module, etapes_de
from source.base.erreurs import ErreurLabyrinthe
from source.base.lieux import Lieu
from source.conseils.enquete import Enquete
from source.conseils.erreurs_de_types import case_defaite, parentheses_a_ajouter
from source.parcours.parcours import Parcours

ETAPES_D_UNE_RECURSION = 3  # celles de l'élève qu'on garde : les suivantes se répètent
DETAIL_MAX = 200  # caractères cités du message de Python


class Explication(NamedTuple):
    lieu: Lieu | None  # la dernière ligne de l'élève que l'erreur a traversée, s'il y en a une
    cause: str  # ce qui s'est passé
    remede: str = ""  # quoi essayer, quand on en est sûr

    @property
    def texte(self) -> str:
        return f"{self.cause}\n{self.remede}" if self.remede else self.cause

    def __str__(self) -> str:
        """Le message entier, tel qu'on l'écrit dans la console."""
        return self.lieu.situer(self.texte) if self.lieu else self.texte


def expliquer_l_erreur(erreur: BaseException) -> Explication | None:
    """None pour nos erreurs, qui s'expliquent seules, et pour un arrêt voulu.

    L'erreur garde son explication : sa trace et les variables peuvent ensuite disparaître.
    """
    if isinstance(erreur, ErreurLabyrinthe) or not isinstance(erreur, Exception):
        return None
    explication = vars(erreur).get("explication_en_francais")
    if not isinstance(explication, Explication):
        explication = enqueter(erreur)
        vars(erreur)["explication_en_francais"] = explication
    return explication


def enqueter(erreur: Exception) -> Explication:
    enquete = Enquete(erreur)
    conclusion = enquete.traduction, ""
    with suppress(Exception):  # une enquête qui échoue ne doit pas cacher l'erreur de l'élève
        conclusion = enquete.conclure()
    if isinstance(erreur, SyntaxError) and erreur.filename and erreur.lineno:
        if not erreur.filename.startswith("<"):  # elle est dans un fichier importé
            return Explication(Lieu(erreur.filename, erreur.lineno), *conclusion)
    return Explication(enquete.lieu, *conclusion)


def preciser_le_refus(erreur: ErreurLabyrinthe, cadre: FrameType) -> None:
    """Une commande a refusé une valeur : le programme dit parfois d'où vient la méprise."""
    refusee = erreur.refusee
    if type(refusee) not in (int, FunctionType, MethodType):
        return
    enquete = Enquete(erreur)
    enquete.observer(Lieu(cadre.f_code.co_filename, cadre.f_lineno), cadre)
    if type(refusee) is int:
        remede = case_defaite(enquete)
    else:
        remede = parentheses_a_ajouter(enquete, refusee, refusee.__name__)
    if remede:
        erreur.args = (f"{erreur.cause}\n{remede}",)


def message_de_python(erreur: BaseException) -> str:
    """Le nom de l'erreur et son texte, sur une seule ligne."""
    detail = ""
    with suppress(Exception):  # str() peut appeler une méthode de l'élève
        detail = erreur.msg if isinstance(erreur, SyntaxError) else str(erreur)
    message = re.sub(r"\s+", " ", f"{type(erreur).__name__}: {detail}")
    return message[:DETAIL_MAX].rstrip(": ")


def abreger_la_trace(erreur: BaseException) -> None:
    """Retire nos lignes de erreur.__traceback__, et de la trace des erreurs qui l'ont causée."""
    expliquer_l_erreur(erreur)  # tant que la trace est entière
    if isinstance(erreur, NameError):  # pour libre_devant, Python proposerait mur_devant
        setattr(erreur, "name", None)  # noqa: B010
    vues = set()
    maillon: BaseException | None = erreur
    while maillon is not None and id(maillon) not in vues:
        vues.add(id(maillon))
        if isinstance(maillon, RecursionError) and isinstance(maillon.__context__, RecursionError):
            maillon.__suppress_context__ = True
        abreger_une_trace(maillon)
        maillon = maillon.__context__ if maillon.__cause__ is None else maillon.__cause__


def abreger_une_trace(erreur: BaseException) -> None:
    gardees = []
    de_l_eleve = 0
    dans_le_module = False  # ce que nous appelons, tkinter par exemple, disparaît avec nous
    for etape in etapes_de(erreur):
        if est_de_l_eleve(etape.tb_frame):
            de_l_eleve += 1
            dans_le_module = False
        elif est_du_module(etape.tb_frame):
            dans_le_module = True
        if not dans_le_module:
            gardees.append(etape)
        assez = de_l_eleve >= ETAPES_D_UNE_RECURSION or len(gardees) >= 5 * ETAPES_D_UNE_RECURSION
        if isinstance(erreur, RecursionError) and assez:
            break
    for etape, suivante in zip(gardees, [*gardees[1:], None]):
        etape.tb_next = suivante
    erreur.__traceback__ = gardees[0] if gardees else None


def noter_l_erreur_de_python(parcours: Parcours, erreur: Exception) -> None:
    """Note l'erreur au journal, pour que les vues la montrent : le français, puis Python."""
    explication = expliquer_l_erreur(erreur)
    if explication and explication.lieu:
        parcours.noter_erreur(f"{explication}\n{message_de_python(erreur)}", explication.lieu)
