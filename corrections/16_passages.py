from labyrinthe import *


def un_pas_main_droite() -> None:
    """Avance d'une case en gardant la main droite sur le mur."""
    if not mur_a_droite():
        tourner_droite()
    while mur_devant():
        tourner_gauche()
    avancer()


def compter_les_passages() -> dict:
    """Va jusqu'à A, et renvoie le nombre de passages sur chaque case foulée."""
    passages = {position(): 1}
    while not est_A():
        un_pas_main_droite()
        case = position()
        if case in passages:
            passages[case] = passages[case] + 1
        else:
            passages[case] = 1
        etiqueter(case, passages[case])
    return passages


def les_plus_frequentees(passages: dict) -> list:
    """Renvoie la liste des cases qui ont le plus de passages."""
    record = max(passages.values())
    cases = []
    for case in passages:
        if passages[case] == record:
            cases.append(case)
    return cases


if __name__ == "__main__":
    speed(60)
    load("../exercices/16_passages/galeries.txt")
    passages = compter_les_passages()
    for case in les_plus_frequentees(passages):
        colorier(case, "orange")
    fin()
