"""Les erreurs"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from source.base.lieux import Lieu

if TYPE_CHECKING:
    from collections.abc import Sequence


class ErreurLabyrinthe(Exception):
    """Toute erreur du module : son message dit ce qui s'est passé, où, et quoi essayer.

    >>> try:
    ...     speed(0)
    ... except ErreurLabyrinthe:
    ...     print("vitesse refusée")
    vitesse refusée
    """

    # Le décorateur « commande » les remplit.
    lieu: Lieu | None = None  # la ligne de l'élève
    commande = ""  # celle qu'elle y appelait

    def __init__(self, *message: object, refusee: Any = None) -> None:
        """La première ligne du message dit la cause ; les suivantes, le remède."""
        super().__init__(*message)
        self.refusee = refusee  # la valeur reçue à la place d'une case ou d'un chemin

    @property
    def cause(self) -> str:
        return super().__str__().partition("\n")[0]

    @property
    def remede(self) -> str:
        return super().__str__().partition("\n")[2]

    def __str__(self) -> str:
        debut = self.lieu.annoncer(f"{self.commande}()") if self.lieu else ""
        return debut + super().__str__()


class ErreurMur(ErreurLabyrinthe):
    r"""Le marcheur a tenté un pas impossible ; il est resté sur sa case.

    >>> laby = load("D*\n A")
    >>> try:
    ...     avancer()
    ... except ErreurMur:
    ...     print(position())
    (0, 0)
    """


class ErreurObjet(ErreurLabyrinthe):
    r"""Le marcheur a voulu ramasser quelque chose dans une case vide.

    >>> laby = load("D A\n")
    >>> try:
    ...     ramasser()
    ... except ErreurObjet:
    ...     print("rien ici")
    rien ici
    """


class ErreurFichier(ErreurLabyrinthe):
    """Le labyrinthe est introuvable ou mal écrit.

    >>> try:
    ...     load("absent.txt")
    ... except ErreurFichier:
    ...     print("introuvable")
    introuvable
    """

    constat = ""  # le message, sans les appels à load() qu'il propose
    suggestions: Sequence[tuple[str, dict[str, Any]]] = ()  # l'hypothèse et les mots-clés de chacun


class ErreurBoucle(ErreurLabyrinthe):
    r"""Le programme a dépassé le nombre d'appels permis par limite().

    >>> limite(100)
    >>> laby = load("D A\n")
    >>> try:
    ...     while not est_A():
    ...         tourner_gauche()
    ... except ErreurBoucle:
    ...     print("boucle sans fin")
    boucle sans fin
    """
