from labyrinthe import *


def un_pas_main_droite() -> None:
    """Avance d'une case en gardant la main droite sur le mur."""
    # À vous : tournez d'abord, comme à l'exercice 4.
    avancer()


def compter_les_passages() -> dict:
    """Va jusqu'à A, et renvoie le nombre de passages sur chaque case foulée."""
    passages = {position(): 1}
    un_pas_main_droite()
    # À vous : répétez jusqu'à A, et comptez chaque passage.
    return passages


def les_plus_frequentees(passages: dict) -> list:
    """Renvoie la liste des cases qui ont le plus de passages."""
    # À vous.
    return []


if __name__ == "__main__":
    speed(60)
    load("galeries.txt")
    passages = compter_les_passages()
    for case in les_plus_frequentees(passages):
        colorier(case, "orange")
    fin()
