from collections import deque
from pathlib import Path

# Pour chaque pas, la flèche qui l'interdit.
CONTRESENS = {(-1, 0): "v", (0, 1): "<", (1, 0): "^", (0, -1): ">"}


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
    for (di, dj), fleche in CONTRESENS.items():
        k, m = i + di, j + dj
        if 0 <= k < len(grille) and 0 <= m < len(grille[k]) and grille[k][m] != "*":
            if grille[i][j] != fleche and grille[k][m] != fleche:
                resultat.append((k, m))
    return resultat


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
    parents = {depart: None}  # l'arbre : chaque case connaît sa mère
    file = deque([depart])
    while file:
        case = file.popleft()
        if grille[case[0]][case[1]] == "A":
            ecrire(grille, parents, case, cible)
            return True
        for voisine in voisines(grille, case):
            if voisine not in parents:
                parents[voisine] = case
                file.append(voisine)
    return False


if __name__ == "__main__":
    dossier = Path(__file__).resolve().parent.parent / "exercices" / "08_sens_unique"
    if resoudre(str(dossier / "ville.txt"), "solution.txt"):
        print(Path("solution.txt").read_text(encoding="utf-8"))
