"""Les appels que fait le vérificateur. Ce fichier ne va pas dans le kit."""

from labyrinthe import Labyrinthe


def arguments_de_etats_suivants(laby: Labyrinthe) -> list:
    """À côté d'une porte, avec et sans la clé ; à côté d'une clé ; sur D, avec la clé."""
    etats = [(laby.depart, True)]
    for objet in (*laby.portes[:1], *laby.cles[:1]):
        ordinaires = [c for c in laby.voisins(objet) if c not in laby.portes + laby.cles]
        etats += [(case, False) for case in ordinaires[:1]]
        etats += [(case, True) for case in ordinaires[:1] if objet in laby.portes]
    return [(etat,) for etat in etats]
