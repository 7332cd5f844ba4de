"""Les erreurs"""


class ErreurLabyrinthe(Exception):
    """Toute erreur du module : son message dit ce qui s'est passé, où, et quoi essayer.

    >>> try:
    ...     speed(0)
    ... except ErreurLabyrinthe:
    ...     print("vitesse refusée")
    vitesse refusée
    """

    lieu = ""  # « ligne 7 du programme, avancer() : », rempli par le décorateur « commande »

    def __str__(self) -> str:
        return self.lieu + super().__str__()


class ErreurMur(ErreurLabyrinthe):
    r"""Le marcheur a tenté un pas impossible ; il est resté sur sa case.

    >>> laby = load("D*\n A")
    >>> try:
    ...     avancer()
    ... except ErreurMur:
    ...     print(position())
    (0, 0)
    """


class ErreurFichier(ErreurLabyrinthe):
    """Le labyrinthe est introuvable ou mal écrit.

    >>> try:
    ...     load("absent.txt")
    ... except ErreurFichier:
    ...     print("introuvable")
    introuvable
    """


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
