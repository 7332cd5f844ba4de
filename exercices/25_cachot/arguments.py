"""Les appels que fait le vérificateur. Ce fichier ne va pas dans le kit."""

from labyrinthe import Labyrinthe


def arguments_de_chercher_la_cle(laby: Labyrinthe) -> list:
    """Quand la clé était au fond, on voit si elle a bien été ramassée."""
    if any(laby.est_mur((ligne, colonne + 1)) for ligne, colonne in laby.cles):
        return [("chercher_la_cle()", "cle_ici()  # encore par terre ?")]
    return [("chercher_la_cle()",)]
