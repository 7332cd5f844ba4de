"""Des paires de copies : un professeur mettrait la première devant la seconde.

Elles sont écrites et classées par un modèle de langage.
"""

# Selon l'exercice, puis le nom du fichier ; « from labyrinthe import * » précède chacune.
COPIES = {
    1: {
        "a_plat": """\
load("escalier.txt")
avancer(); avancer(); tourner_droite(); avancer(); avancer(); tourner_gauche()
avancer(); avancer(); tourner_droite(); avancer(); avancer(); tourner_gauche()
avancer(); avancer(); tourner_droite(); avancer(); avancer(); tourner_gauche()
avancer(); avancer(); tourner_droite(); avancer(); avancer(); tourner_gauche()
avancer(); avancer(); fin()
""",
        "un_pas_court": """\
load("escalier.txt")
def descendre_une_marche():
    avancer()
    avancer()
    tourner_droite()
    avancer()
    avancer()
    tourner_gauche()
for i in range(4):
    descendre_une_marche()
avancer()
fin()
""",
    },
    2: {
        "cinq_pas": """\
load("couloir.txt")
avancer()
avancer()
avancer()
avancer()
avancer()
fin()
""",
        "est_a_minuscule": """\
load("couloir.txt")
while not est_a():
    avancer()
fin()
""",
        "false_minuscule": """\
load("couloir.txt")
while est_A() == false:
    avancer()
fin()
""",
        "neuf_pas": """\
load("couloir.txt")
for _ in range(9):
    avancer()
fin()
""",
    },
    12: {
        "cinq_et_cinq": """\
def sortir():
    for i in range(5):
        avancer()
    tourner_droite()
    for i in range(5):
        avancer()
""",
        "devine_selon_le_mur": """\
def sortir():
    while not mur_devant():
        avancer()
    tourner_droite()
    for i in range(5):
        avancer()
    if position()[1] > 6:
        for i in range(7):
            avancer()
""",
        "juste_sous_main": """\
def sortir():
    pas = 0
    etiqueter(position(), pas)
if __name__ == "__main__":
    load("equerre.txt")
    pas = 0
    while not mur_devant():
        avancer()
        pas = pas + 1
    tourner_droite()
    for i in range(pas):
        avancer()
    fin()
""",
        "mauvais_cote": """\
def sortir():
    pas = 0
    while not mur_devant():
        avancer()
        pas = pas + 1
    tourner_gauche()
    for i in range(pas):
        avancer()
""",
        "mur_puis_cinq": """\
def sortir():
    while not mur_devant():
        avancer()
    tourner_droite()
    for i in range(5):
        avancer()
""",
        "mur_puis_mur": """\
def sortir():
    while not mur_devant():
        avancer()
    tourner_droite()
    while not mur_devant():
        avancer()
""",
        "un_de_moins": """\
def sortir():
    pas = 0
    while not mur_devant():
        avancer()
        pas = pas + 1
    tourner_droite()
    for i in range(1, pas):
        avancer()
""",
        "un_de_trop": """\
def sortir():
    pas = 0
    while not mur_devant():
        avancer()
        pas = pas + 1
    tourner_droite()
    for i in range(pas + 1):
        avancer()
""",
    },
    13: {
        "aire_juste_pas_de_trop": """\
def aller_au_mur():
    nb = 0
    while not mur_devant():
        avancer()
        nb = nb + 1
    return nb
def aire():
    a = aller_au_mur()
    tourner_droite()
    b = aller_au_mur()
    return (a + 1) * (b + 1)
def avancer_au_plus(n):
    fait = 0
    while fait <= n and not mur_devant():
        avancer()
        fait = fait + 1
    return fait
""",
        "constantes": """\
def aller_au_mur():
    for i in range(8):
        avancer()
    return 8
def aire():
    return 45
def avancer_au_plus(n):
    for i in range(n):
        avancer()
    return n
""",
        "print_au_lieu_de_return": """\
def aller_au_mur():
    nb = 0
    while not mur_devant():
        avancer()
        nb = nb + 1
    print(nb)
def aire():
    a = aller_au_mur()
    tourner_droite()
    b = aller_au_mur()
    print((a + 1) * (b + 1))
def avancer_au_plus(n):
    fait = 0
    while fait < n and not mur_devant():
        avancer()
        fait = fait + 1
    print(fait)
""",
        "tout_recharge": """\
def aller_au_mur():
    load("salle.txt")
    nb = 0
    while not mur_devant():
        avancer()
        nb = nb + 1
    return nb
def aire():
    load("salle.txt")
    a = aller_au_mur()
    tourner_droite()
    b = 0
    while not mur_devant():
        avancer()
        b = b + 1
    return (a + 1) * (b + 1)
def avancer_au_plus(n):
    fait = 0
    while fait < n and not mur_devant():
        avancer()
        fait = fait + 1
    return fait
""",
    },
    19: {
        "oublie_D_et_A": """\
def est_seche(grille, ligne, colonne):
    if 0 <= ligne < len(grille) and 0 <= colonne < len(grille[0]):
        return grille[ligne][colonne] not in "*~"
    return False
def inonder(grille, ligne, colonne):
    if not est_seche(grille, ligne, colonne):
        return 0
    grille[ligne][colonne] = "~"
    n = 1
    for a, b in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        n += inonder(grille, ligne + a, colonne + b)
    return n
def compter_les_regions(grille):
    nb = 0
    for i in range(len(grille)):
        for j in range(len(grille[0])):
            if grille[i][j] == " ":
                inonder(grille, i, j)
                nb += 1
    return nb
""",
        "recursion_par_map": """\
def est_seche(grille, ligne, colonne):
    if 0 <= ligne < len(grille) and 0 <= colonne < len(grille[0]):
        return grille[ligne][colonne] not in "*~"
    return False
def inonder(grille, ligne, colonne):
    if not est_seche(grille, ligne, colonne):
        return 0
    grille[ligne][colonne] = "~"
    lignes = [ligne - 1, ligne + 1, ligne, ligne]
    colonnes = [colonne, colonne, colonne - 1, colonne + 1]
    return 1 + sum(map(inonder, [grille] * 4, lignes, colonnes))
def compter_les_regions(grille):
    nb = 0
    for i in range(len(grille)):
        for j in range(len(grille[0])):
            if est_seche(grille, i, j):
                inonder(grille, i, j)
                nb += 1
    return nb
""",
    },
    20: {
        "depuis_un": """\
from collections import deque
def carte_des_distances(laby, origine):
    dist = {origine: 1}
    file = deque([origine])
    while file:
        case = file.popleft()
        for v in laby.voisins(case):
            if v not in dist:
                dist[v] = dist[case] + 1
                file.append(v)
    return dist
""",
        "queue": """\
from queue import Queue
def carte_des_distances(laby, origine):
    dist = {origine: 0}
    file = Queue()
    file.put(origine)
    while not file.empty():
        case = file.get()
        for v in laby.voisins(case):
            if v not in dist:
                dist[v] = dist[case] + 1
                file.put(v)
    return dist
""",
        "get_oublie_zero": """\
from collections import deque
def carte_des_distances(laby, origine):
    dist = {origine: 0}
    file = deque([origine])
    while file:
        case = file.popleft()
        for v in laby.voisins(case):
            if not dist.get(v):
                dist[v] = dist[case] + 1
                file.append(v)
    return dist
""",
        "manhattan": """\
from collections import deque
def carte_des_distances(laby, origine):
    d = {}
    for i in range(laby.nb_lignes):
        for j in range(laby.nb_colonnes):
            if not laby.est_mur((i, j)):
                d[(i, j)] = abs(i - origine[0]) + abs(j - origine[1])
    return d
""",
        "voisines_seules": """\
from collections import deque
def carte_des_distances(laby, origine):
    d = {origine: 0}
    for v in laby.voisins(origine):
        d[v] = 1
    return d
""",
    },
}
PAIRES = [
    (12, "un_de_trop", "cinq_et_cinq"),
    (12, "un_de_moins", "mur_puis_cinq"),
    (12, "mauvais_cote", "devine_selon_le_mur"),
    (12, "juste_sous_main", "mur_puis_mur"),
    (2, "false_minuscule", "neuf_pas"),
    (2, "est_a_minuscule", "cinq_pas"),
    (1, "un_pas_court", "a_plat"),
    (20, "get_oublie_zero", "manhattan"),
    (20, "depuis_un", "voisines_seules"),
    (13, "print_au_lieu_de_return", "constantes"),
    (13, "aire_juste_pas_de_trop", "tout_recharge"),
    (19, "recursion_par_map", "oublie_D_et_A"),
    (20, "queue", "manhattan"),
    (2, "neuf_pas", "cinq_pas"),
]
