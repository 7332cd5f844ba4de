"""Des copies fausses des exercices 1 à 11 : le critère manqué, et un extrait du message."""

import copies
from aides import MAIN_DROITE
from copies import marcheur, modele
from verdicts import cas

LIT_LE_FICHIER = 'n = open("couloir.txt").read().count(" ")\nfor _ in range(n + 1): avancer()'
TOUT_MARQUE = "case = file.popleft()\n        if grille[case[0]][case[1]] == ' ':\n"
TOUT_MARQUE += "            grille[case[0]][case[1]] = '.'"

FAUSSES = [
    cas("ment", 1, 'print("Sortie atteinte en 18 pas")', "fournis", "n'appelle pas load()"),
    cas("carte", 1, marcheur("suivre(laby.plus_court_chemin())"), "methode", "ligne 3"),
    cas("un de trop", 1, modele(1, "range(4)", "range(5)"), "fournis", "un tour de trop"),
    cas("longueur fixe", 2, marcheur("for i in range(9): avancer()"), "hasard", "passe sur"),
    cas("fichier", 2, marcheur(LIT_LE_FICHIER), "methode", "le fichier couloir.txt"),
    cas("parenthèses", 2, marcheur("while not est_A: avancer()"), "fournis", "pas bougé"),
    cas(
        "deux pas",
        2,
        marcheur("while not est_A(): avancer(); avancer()"),
        "hasard",
        "passe sur",
    ),
    cas("à droite", 3, marcheur(copies.TOUT_DROIT_D_ABORD), "hasard", "tourne en rond"),
    cas("sans if", 3, marcheur("while not est_A(): avancer()"), "fournis", "ligne 3"),
    cas(
        "sans avancer",
        3,
        marcheur("while not est_A(): tourner_gauche()"),
        "hasard",
        "reste sur",
    ),
    cas("sans entrer", 4, marcheur(copies.SANS_ENTRER), "hasard", "ligne 3"),
    cas("hasard", 4, marcheur(copies.AU_HASARD), "hasard", "erre"),
    cas(
        "sans arrêt",
        4,
        marcheur(MAIN_DROITE.replace("not est_A()", "True")),
        "hasard",
        "passe sur",
    ),
    cas("main droite", 5, marcheur(MAIN_DROITE), "hasard", "tourne en rond"),
    cas("sans retour", 5, modele(5, "pile.pop()", "pile[-1]"), "hasard", "boucle sans fin"),
    cas("impasses", 6, modele(6, "case = file.popleft()", TOUT_MARQUE), "hasard", "impasse"),
    cas("module", 6, copies.PAR_LE_MODULE, "methode", "ligne 4"),
    cas("écrase D", 6, modele(6, '"DA"', '"A"'), "fournis", "« D » est devenu « . »"),
    cas("dit vrai", 6, modele(6, "return False", "return True"), "impossible", "aucun chemin"),
    cas("sans bords", 6, modele(6, "0 <= m < len(grille[k]) and ", ""), "hasard", "indice"),
    cas("indice négatif", 6, modele(6, "0 <= m <", "m <"), "impossible", "aucun chemin"),
    cas("en largeur", 7, modele(6), "meilleur", "votre chemin coûte"),
    cas("glouton", 7, modele(7, "total + ", ""), "meilleur", "votre chemin coûte"),
    cas("chiffres = murs", 7, modele(7, '!= "*"', 'in " A"'), "hasard", "renvoie False"),
    cas("en profondeur", 8, modele(8, "popleft", "pop"), "meilleur", "votre chemin fait"),
    cas("oublie ===", 9, modele(9, "return i + 1", "return i"), "fournis", "renvoie False"),
    cas("sans flèches", 8, modele(6), "hasard", "contre un sens unique"),
    cas("en entrant", 8, modele(8, "grille[i][j] != fleche and ", ""), "hasard", "sens unique"),
    cas("sans ascenseur", 9, modele(6), "fournis", "renvoie False"),
    cas("ne descend pas", 9, modele(9, ", i - saut]", "]"), "fournis", "renvoie False"),
    cas("boucle", 10, modele(10, "{pile[0]}", "set()"), "etape_2", "a une boucle"),
    cas("s'arrête", 10, modele(10, "pile.pop()", "break"), "etape_2", "pas relié"),
    cas(
        "échange",
        10,
        modele(10, "image = creer", "largeur, hauteur = hauteur, largeur; image = creer"),
        "etape_1",
        "échangées",
    ),
    cas(
        "x pair",
        10,
        modele(10, "(1, image.width, 2)", "(1, image.width - 1)"),
        "etape_3",
        "un angle",
    ),
    cas(
        "entrée fixe",
        10,
        modele(10, "random.randrange(1, image.width, 2)", "1"),
        "variete",
        "même endroit",
    ),
    cas("sans échelle", 10, modele(10, "porte * ECHELLE", "porte"), "etape_4", "est loin"),
    cas("sans return", 10, modele(10, "return decorer", "decorer"), "etape_1", "renvoie None"),
    cas("fond noir", 10, modele(10, "height), BLANC", "height), NOIR"), "etape_4", "pas blanc"),
    cas("tout rouge", 11, modele(11, "case, GRIS", "case, ROUGE"), "hasard", "pas sur le chemin"),
    cas("sans gris", 11, modele(11, "resultat.putpixel(case, GRIS)", "pass"), "gris", "grise"),
    cas("en bleu", 11, modele(11, "(128, 128, 128)", "(0, 0, 255)"), "intact", "ni rouge"),
]
