from collections import deque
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


def explorer(grille: list, depart: tuple) -> dict:
    parents = {depart: None}  # l'arbre : chaque case connaît sa mère
    file = deque([depart])
    while file:
        case = file.popleft()
        if grille[case[0]][case[1]] == "A":
            break
        for voisine in voisines(grille, case):
            if voisine not in parents:
                parents[voisine] = case
                file.append(voisine)
    return parents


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
    parents = explorer(grille, trouver_depart(grille))
    for i, j in parents:  # dans l'ordre où les cases ont été vues
        if grille[i][j] == "A":
            ecrire(grille, parents, (i, j), cible)
            return True
    return False


if __name__ == "__main__":
    dossier = Path(__file__).resolve().parent.parent / "exercices" / "06_arbre"
    if resoudre(str(dossier / "laby_exemple.txt"), "solution.txt"):
        print(Path("solution.txt").read_text(encoding="utf-8"))
