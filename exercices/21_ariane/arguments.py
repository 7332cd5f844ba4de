"""Les appels que fait le vérificateur. Ce fichier ne va pas dans le kit."""

from labyrinthe import Labyrinthe

PAS_MAX = 60


def arguments_de_Pile(laby: Labyrinthe) -> list:
    a = laby.depart
    b = laby.arrivees[0]
    empiler = ("p = Pile()", "p.est_vide()", f"p.empiler({a})", "p.est_vide()", f"p.empiler({b})")
    return [
        (*empiler, "p.sommet()", "p.depiler()", "p.sommet()", "p.depiler()", "p.est_vide()"),
        (*empiler, f"p.empiler({a})", "p.depiler()", "p.depiler()", "p.depiler()"),
        ("p = Pile()", f"p.empiler({a})", "q = Pile()", "q.est_vide()", "p.est_vide()"),
    ]


def scenario(trajet: list, longueur_du_fil: int) -> tuple:
    vider = f"[fil.depiler() for i in range({longueur_du_fil})]"
    return f"fil = tendre_le_fil({trajet})", "isinstance(fil, Pile)", vider, "fil.est_vide()"


def arguments_de_tendre_le_fil(laby: Labyrinthe) -> list:
    """Un parcours en profondeur, qui s'arrête sur A ou au bout de PAS_MAX pas."""
    trajet = [laby.depart]
    fil = [laby.depart]
    while fil[-1] not in laby.arrivees and len(trajet) <= PAS_MAX:
        nouvelles = [case for case in laby.voisins(fil[-1]) if case not in trajet]
        if nouvelles:
            fil.append(nouvelles[0])
        else:
            fil.pop()
        trajet.append(fil[-1])
    return [scenario(trajet, len(fil)), scenario([laby.depart], 1)]
