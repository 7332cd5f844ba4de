"""Les erreurs de Python"""

from __future__ import annotations

from source.base.lieux import Lieu
from source.parcours.parcours import Parcours


def noter_l_erreur_de_python(parcours: Parcours, erreur: Exception) -> None:
    """Note l'erreur au journal, à la dernière ligne du programme qu'elle a traversée."""
    journal = parcours.journal
    fichier = (journal[-1].lieu if journal else journal.origine).fichier
    lieu = None
    trace = erreur.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == fichier:
            lieu = Lieu(fichier, trace.tb_lineno)
        trace = trace.tb_next
    if lieu:
        parcours.noter_erreur(lieu.annoncer(type(erreur).__name__) + str(erreur), lieu)
