"""Les appels que fait le vérificateur. Ce fichier ne va pas dans le kit."""

from labyrinthe import Labyrinthe

PAS_MAX = 60
GRANDE_GRILLE = 450  # en cases
# Ses valeurs sont hors d'atteinte : une fonction qui lit les attributs d'une pile échoue avec elle.
PILE_FERMEE = (
    "Pile = tendre_le_fil.__globals__['Pile'] = type('PileFermee', (), {'__init__': lambda p: "
    "(lambda v: vars(p).update(est_vide=lambda: not v, empiler=v.append, sommet=lambda: v[-1], "
    "depiler=v.pop))([])})  # Pile est remplacée par une classe qui n'a que les quatre méthodes"
)


def est_grand(laby: Labyrinthe) -> bool:
    return laby.nb_lignes * laby.nb_colonnes > GRANDE_GRILLE


def remplir_puis_vider(*valeurs: object) -> tuple:
    lignes = ["p = Pile()", "p.est_vide()"]
    for valeur in valeurs:
        lignes += [f"p.empiler({valeur!r})", "p.est_vide()"]
    return (*lignes, *["p.sommet()", "p.depiler()"] * len(valeurs), "p.est_vide()")


def arguments_de_Pile(laby: Labyrinthe) -> list:
    """Des cases ; des valeurs répétées ou nulles ; deux piles ; parfois beaucoup de valeurs."""
    a = laby.depart
    b = laby.arrivees[0]
    valeurs = [(a, b, a), (a, a), (0, 0), (a[0], 0), ("", None, "a")][sum(b) % 5]
    deux = ("p = Pile()", f"p.empiler({a})", "q = Pile()", "q.est_vide()", "p.est_vide()")
    remplie_de_nouveau = (*remplir_puis_vider(a, b), f"p.empiler({b})", "p.sommet()")
    if est_grand(laby):
        empiler = "faits = [p.empiler(i) for i in range(1100)]"
        return [("p = Pile()", empiler, "[p.depiler() for i in range(1100)]", "p.est_vide()")]
    return [remplie_de_nouveau, remplir_puis_vider(*valeurs), deux]


def scenario(trajet: object, longueur_du_fil: int) -> tuple:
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
    ordinaire = scenario(trajet, len(fil))
    if est_grand(laby):
        return [ordinaire, scenario(f"{trajet[:2]} * 510 + {fil[:3]}", len(fil[:3]))]
    if len(fil) == 1 or sum(laby.depart) % 2 == 0:
        return [ordinaire, scenario([laby.depart], 1)]
    return [ordinaire, (PILE_FERMEE, *ordinaire)]
