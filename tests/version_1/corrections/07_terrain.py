from heapq import heappop, heappush
from pathlib import Path


def lire(source: str) -> list:
    with open(source, encoding="utf-8") as fichier:
        return [list(ligne) for ligne in fichier.read().splitlines()]


def trouver_depart(grille: list) -> tuple:
    for i in range(len(grille)):
        if "D" in grille[i]:
            return (i, grille[i].index("D"))
    raise ValueError("ce labyrinthe n'a pas de départ")


def voisines(grille: list, case: tuple) -> list:
    i, j = case
    resultat = []
    for k, m in [(i - 1, j), (i, j + 1), (i + 1, j), (i, j - 1)]:
        if 0 <= k < len(grille) and 0 <= m < len(grille[k]) and grille[k][m] != "*":
            resultat.append((k, m))
    return resultat


def cout(grille: list, case: tuple) -> int:
    symbole = grille[case[0]][case[1]]
    return int(symbole) if symbole.isdigit() else 1


def ecrire(grille: list, parents: dict, case: tuple, cible: str) -> None:
    """Remonte l'arbre depuis case, en semant des points, puis écrit la grille."""
    while case is not None:
        i, j = case
        if grille[i][j] not in "DA":
            grille[i][j] = "."
        case = parents[case]
    with open(cible, "w", encoding="utf-8") as fichier:
        for ligne in grille:
            fichier.write("".join(ligne) + "\n")


def resoudre(source: str, cible: str) -> bool:
    grille = lire(source)
    depart = trouver_depart(grille)
    parents = {depart: None}
    frontiere = [(0, depart)]  # un tas : le plus petit coût en sort le premier
    while frontiere:
        total, case = heappop(frontiere)
        if grille[case[0]][case[1]] == "A":
            ecrire(grille, parents, case, cible)
            return True
        for voisine in voisines(grille, case):
            # Le coût ne dépend que de la case où l'on entre : sa première mère est la meilleure.
            if voisine not in parents:
                parents[voisine] = case
                heappush(frontiere, (total + cout(grille, voisine), voisine))
    return False


if __name__ == "__main__":
    dossier = Path(__file__).resolve().parent.parent / "exercices" / "07_terrain"
    if resoudre(str(dossier / "marais.txt"), "solution.txt"):
        print(Path("solution.txt").read_text(encoding="utf-8"))
