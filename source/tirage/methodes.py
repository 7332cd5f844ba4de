"""Cinq façons de creuser un labyrinthe

Chacune donne un labyrinthe parfait : d'une cellule à une autre, il y a un chemin, et un seul.
Une cellule est un indice dans chantier.cases ; ajouter un saut à cet indice donne une voisine.
"""

from __future__ import annotations

from source.base.erreurs import ErreurLabyrinthe
from source.base.messages import citer, en_chiffres
from source.carte.symboles import LIBRE, MUR
from source.tirage.hasard import INTACTE, Chantier

COTE_MAX_POUR_WILSON = 2000  # au hasard, il faut environ n * n pas pour s'éloigner de n cellules


def creuser_en_profondeur(chantier: Chantier) -> None:
    """Avance au hasard, et ne recule que dans une impasse : les couloirs sont longs."""
    cases = chantier.cases
    sauts = chantier.sauts
    pile = [chantier.ouvrir_une_cellule()]
    while pile:
        ici = pile[-1]
        voisines = []
        for saut in sauts:
            if cases[ici + saut] == INTACTE:
                voisines.append(ici + saut)
        if voisines:
            voisine = voisines[chantier.tirer(len(voisines))]
            # Comme chantier.relier(), en plus rapide : la cloison est à mi-chemin.
            cases[(ici + voisine) // 2] = LIBRE
            cases[voisine] = LIBRE
            pile.append(voisine)
        else:
            pile.pop()


def creuser_selon_prim(chantier: Chantier) -> None:
    """Agrandit la zone creusée par n'importe quel point de son bord : les impasses abondent."""
    cases = chantier.cases
    premiere = chantier.ouvrir_une_cellule()
    bord = [(premiere, premiere + saut) for saut in chantier.sauts]
    while bord:
        dedans, dehors = chantier.piocher(bord)
        if cases[dehors] == INTACTE:
            chantier.relier(dedans, dehors)
            for saut in chantier.sauts:
                if cases[dehors + saut] == INTACTE:
                    bord.append((dehors, dehors + saut))


def creuser_selon_kruskal(chantier: Chantier) -> None:
    """Prend les cloisons dans le désordre, et abat celles qui séparent deux régions."""
    parents = {cellule: cellule for cellule in chantier.cellules()}

    def region(cellule: int) -> int:
        """La cellule qui donne son nom à la région : on y arrive de parent en parent."""
        while parents[cellule] != cellule:
            parents[cellule] = parents[parents[cellule]]  # un raccourci, pour la prochaine fois
            cellule = parents[cellule]
        return cellule

    cloisons = [
        (cellule, cellule + saut)
        for cellule in parents
        for saut in (chantier.a_droite, chantier.en_bas)
        if cellule + saut in parents
    ]
    while cloisons:
        une, autre = chantier.piocher(cloisons)
        if region(une) != region(autre):
            parents[region(une)] = region(autre)
            chantier.relier(une, autre)


def creuser_selon_wilson(chantier: Chantier) -> None:
    """Erre jusqu'à la zone creusée, puis creuse ce trajet, sans ses boucles.

    Tous les labyrinthes parfaits ont ainsi la même chance de sortir.
    """
    cases = chantier.cases
    chantier.ouvrir_une_cellule()
    for debut in chantier.cellules():
        suivantes = {}  # repasser par une cellule change sa suivante : la boucle est oubliée
        ici = debut
        while cases[ici] == INTACTE:
            voisine = ici + chantier.sauts[chantier.tirer(4)]
            if cases[voisine] != MUR:
                suivantes[ici] = voisine
                ici = voisine
        ici = debut
        while ici in suivantes:
            chantier.relier(ici, suivantes[ici])
            ici = suivantes[ici]


def creuser_par_division(chantier: Chantier) -> None:
    """Coupe une salle en deux par un mur percé d'une porte, puis recommence de chaque côté."""
    cases = chantier.cases
    hasard = chantier.hasard  # int(hasard() * n) vaut chantier.tirer(n), en plus rapide
    nb_colonnes = chantier.nb_colonnes  # ce qu'on ajoute à un indice pour descendre d'une case

    def dresser_un_mur(debut: int, longueur: int, pas: int) -> None:
        """Le mur longe des cellules, qui sont à deux pas l'une de l'autre. L'une a la porte."""
        bout = debut + 2 * longueur * pas
        cases[debut:bout:pas] = [MUR] * (2 * longueur)  # bien plus rapide qu'une boucle
        porte = debut + 2 * int(hasard() * longueur) * pas
        cases[porte] = LIBRE

    def diviser(coin: int, largeur: int, hauteur: int) -> None:
        """Une salle a au moins deux cellules de côté : un couloir ne se divise plus."""
        if largeur > hauteur or (largeur == hauteur and hasard() < 0.5):
            colonnes = 1 + int(hasard() * (largeur - 1))
            mur = coin + 2 * colonnes - 1
            dresser_un_mur(mur, hauteur, nb_colonnes)  # vertical
            if colonnes > 1:
                diviser(coin, colonnes, hauteur)
            if largeur - colonnes > 1:
                diviser(mur + 1, largeur - colonnes, hauteur)
        else:
            lignes = 1 + int(hasard() * (hauteur - 1))
            mur = coin + (2 * lignes - 1) * nb_colonnes
            dresser_un_mur(mur, largeur, 1)  # horizontal
            if lignes > 1:
                diviser(coin, largeur, lignes)
            if hauteur - lignes > 1:
                diviser(mur + nb_colonnes, largeur, hauteur - lignes)

    chantier.tout_abattre()
    if chantier.largeur > 1 and chantier.hauteur > 1:
        diviser(chantier.premiere, chantier.largeur, chantier.hauteur)


METHODES = {
    "profondeur": creuser_en_profondeur,
    "prim": creuser_selon_prim,
    "kruskal": creuser_selon_kruskal,
    "wilson": creuser_selon_wilson,
    "division": creuser_par_division,
}


def creuser_selon(methode: object, chantier: Chantier) -> None:
    """Applique la méthode que l'élève a nommée, avec ou sans majuscule."""
    nom = methode.strip().lower() if isinstance(methode, str) else ""
    if nom not in METHODES:
        noms = ", ".join(f'"{connu}"' for connu in METHODES)
        raise ErreurLabyrinthe(
            f"la méthode {citer(methode)} est inconnue.\nChoisissez parmi {noms}."
        )
    if nom == "wilson" and max(chantier.largeur, chantier.hauteur) > COTE_MAX_POUR_WILSON:
        raise ErreurLabyrinthe(
            f"la méthode de Wilson est trop lente au-delà de {en_chiffres(COTE_MAX_POUR_WILSON)} "
            "cellules de côté.\nRaccourcissez le labyrinthe, ou changez de méthode."
        )
    METHODES[nom](chantier)
