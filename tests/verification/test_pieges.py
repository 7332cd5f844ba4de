"""Chaque piège que nomme un indice, et chaque exigence d'un énoncé, a sa copie refusée.

Les pièges les plus simples sont dans test_verificateur.py.
"""

import re

import pytest
from copies import MAIN_GAUCHE, marcheur, modele
from verdicts import cas, juger, plan_de

from labyrinthe import Labyrinthe
from labyrinthe_outils.exercice.modele import HASARD

DEPASSE = """\
while not est_A():
    if mur_devant():
        tourner_droite() if mur_a_gauche() else tourner_gauche()
    while not mur_devant():
        avancer()
"""
TROIS_PAS_PAR_TOUR = """\
while not est_A():
    if not mur_devant(): avancer()
    if not mur_a_gauche(): tourner_gauche(); avancer()
    if not mur_a_droite(): tourner_droite(); avancer()
"""
BORNEE = "for _ in range(1000):\n    if est_A(): break"
ETAGE_VOISIN = "0 <= k < len(grille) and grille[k][j]"
SANS_FIN_DE_LIGNE = ' + "\\n")', ")"
SOURIS_RECURSIVE = """\
def explorer(image, entree, sortie):
    parents = {entree: None}
    def aller(x, y):
        for voisine in [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]:
            if voisine not in parents and est_libre(image, voisine):
                parents[voisine] = (x, y)
                aller(*voisine)
    aller(*entree)
    return parents
def resoudre_image"""


def global_a(numero, creation, remplissage, variable):
    """La correction, dont une variable n'est créée qu'une fois pour tous les appels."""
    return f"{variable}\n" + modele(numero, creation, remplissage)


PIEGES = [
    cas("gauche de l'écran", 1, modele(1, "tourner_droite", "tourner_gauche"), "un mur"),
    cas("ne se retourne pas", 1, modele(1, "    tourner_gauche()\n", ""), "un mur"),
    cas("sans not", 2, modele(2, "not ", ""), "pas bougé"),
    cas("fin() décalée", 2, modele(2, "\nfin()", "    fin()"), "fin() est dans la boucle"),
    cas("bornée", 2, modele(2, "while not est_A():", BORNEE), "pas la sortie"),
    cas("dépasse", 3, marcheur(DEPASSE), "passe sur la sortie"),
    cas("sans elif", 3, marcheur(TROIS_PAS_PAR_TOUR), "sur la sortie"),
    cas("bornée", 4, modele(4, "while not est_A():", BORNEE), "pas la sortie"),
    cas(
        "bornée, à gauche",
        4,
        marcheur(MAIN_GAUCHE.replace("while not est_A():", BORNEE)),
        "pas la sortie",
    ),
    cas(
        "devant d'abord",
        4,
        modele(4, "not mur_a_droite()", "mur_devant() and not mur_a_droite()"),
        "tourne en rond",
    ),
    cas("coin à droite", 4, modele(4, "tourner_gauche", "tourner_droite"), "tourne en rond"),
    cas(
        "bornée", 5, modele(5, "while not est_A():", BORNEE.replace("1000", "400")), "pas la sortie"
    ),
    cas(
        "nord en bas", 5, modele(5, '"nord": (-1', '"nord": (1', '"sud": (1', '"sud": (-1'), "ligne"
    ),
    cas(
        "empile au retour",
        5,
        modele(5, "pile.pop()", "pile.pop(); pile.append(position())"),
        "tourne en rond",
    ),
    cas("trois directions", 5, modele(5, "range(4)", "range(3)"), "IndexError"),
    cas(
        "une file",
        5,
        modele(5, "pile.pop()", "pile.pop(0)"),
        "ligne 33 du programme : boucle sans fin",
    ),
    cas(
        "deuxième appel",
        6,
        global_a(6, "parents = {depart: None}", "parents[depart] = None", "parents = {}"),
        "au deuxième",
    ),
    cas("ajoute", 6, modele(6, '"w"', '"a"'), "ne remplace pas"),
    cas("refuse d'écraser", 6, modele(6, '"w"', '"x"'), "ne remplace pas"),
    cas("source en dur", 6, modele(6, "open(source", 'open("petit.txt"'), "ignore « source »"),
    cas("cible en dur", 6, modele(6, "open(cible", 'open("solution.txt"'), "« cible »"),
    cas("une seule ligne", 6, modele(6, *SANS_FIN_DE_LIGNE), "Chaque ligne doit finir"),
    cas(
        "crée la cible",
        6,
        modele(6, "    return False", "    open(cible, 'w'); return False"),
        "est créé",
    ),
    cas("ligne -1", 6, modele(6, "0 <= k <", "k <"), "chemin"),
    cas("bord du bas", 6, modele(6, "0 <= k < len(grille)", "0 <= k"), "IndexError"),
    cas("chiffre en texte", 7, modele(7, "int(symbole)", "symbole"), "TypeError"),
    cas(
        "couple à l'envers",
        7,
        modele(
            7,
            "(0, depart)",
            "(depart, 0)",
            "total, case =",
            "case, total =",
            "(total + cout(grille, voisine), voisine)",
            "(voisine, total + cout(grille, voisine))",
        ),
        "votre chemin coûte",
    ),
    cas("garde les chiffres", 7, modele(7, 'not in "DA"', '== " "'), "s'interrompt"),
    cas("colonne -1", 7, modele(7, "0 <= m <", "m <"), "chemin"),
    cas("évite la ligne 0", 7, modele(7, "0 <= k <", "0 < k <"), "renvoie False"),
    cas("flèches à l'envers", 8, modele(8, '1): "<"', '1): ">"', '-1): ">"', '-1): "<"'), "chemin"),
    cas("en sortant", 8, modele(8, " and grille[k][m] != fleche", ""), "sens unique"),
    cas(
        "jamais de côté",
        8,
        modele(
            8,
            "grille[k][m] != fleche",
            'grille[k][m] not in "<>^v" or grille[k][m] == CONTRESENS[-di, -dj]',
        ),
        "chemin",
    ),
    cas("marche sur =", 9, modele(9, '"*="', '"*"'), "sépare deux étages"),
    cas(
        "étage -1",
        9,
        modele(
            9,
            ETAGE_VOISIN,
            "k < len(grille) and grille[k][j]",
            "append((k, j))",
            "append((k % len(grille), j))",
        ),
        "chemin",
    ),
    cas(
        "du rez-de-chaussée au toit",
        9,
        modele(9, "i - saut]", "(i - saut) % (len(grille) + 1)]"),
        "chemin",
    ),
    cas("étage négatif", 9, modele(9, ETAGE_VOISIN, ETAGE_VOISIN[5:]), "IndexError"),
    cas("H de la ligne 0", 9, modele(9, ETAGE_VOISIN, "0 < " + ETAGE_VOISIN[5:]), "chemin"),
    cas(
        "ligne -1",
        9,
        modele(9, "0 <= k < len(grille) and 0", "-1 <= k < len(grille) and 0"),
        "chemin",
    ),
    cas("ligne -1", 8, modele(8, "0 <= k <", "-1 <= k <"), "chemin"),
    cas("un seul H", 9, modele(9, 'grille[k][j] == "H"', 'grille[k][j] != "*"'), "chemin"),
    cas("recouvre H", 9, modele(9, '"DAH"', '"DA"'), "Gardez les H"),
    cas(
        "ôte ===",
        9,
        modele(9, "for ligne in grille:", "for ligne in [l for l in grille if '=' not in l]:"),
        "pas gardé",
    ),
    cas(
        "sans bord",
        10,
        modele(10, "largeur + 1, 2 * hauteur + 1", "largeur, 2 * hauteur"),
        "angle de mur",
    ),
    cas(
        "échangés",
        10,
        modele(10, "[(souris, entree", "[(fromage, entree", "(fromage, sortie", "(souris, sortie"),
        "le fromage qui est à l'entrée",
    ),
    cas(
        "deux souris",
        10,
        modele(10, '"fromage.png"', '"souris.png"'),
        "la souris qui est à la sortie",
    ),
    cas("coupés", 10, modele(10, "x = max(0, min(x, page.width - dessin.width))", "pass"), "coupe"),
    cas("recouvre", 10, modele(10, "(souris, entree, 0)", "(souris, entree, 30)"), "recouvre"),
    cas(
        "graine fixe",
        10,
        modele(10, "    image = creer", "    random.seed(42)\n    image = creer"),
        "sans fixer la graine",
    ),
    cas(
        "deuxième appel",
        10,
        global_a(10, "visitees = {pile[0]}", "visitees.add(pile[0])", "visitees = set()"),
        "au deuxième",
    ),
    cas(
        "y = -1", 11, modele(11, "0 <= y <", "y <", " and sortie not in parents", ""), "IndexError"
    ),
    cas("récursive", 11, modele(11, "def resoudre_image", SOURIS_RECURSIVE), "récursi"),
    cas("sans la sortie", 11, modele(11, "case = sortie", "case = parents[sortie]"), "pas rouge"),
    cas(
        "deuxième appel",
        11,
        global_a(11, "parents = {entree: None}", "parents[entree] = None", "parents = {}"),
        "au deuxième",
    ),
]


@pytest.mark.a_part("lents")
@pytest.mark.parametrize("numero, source, message", PIEGES)
def test_un_piege_est_refuse_et_explique(numero, source, message):
    verdict = juger(numero, source)
    assert not verdict.reussi
    assert message in "\n".join(map(str, verdict.fautes.values()))


@pytest.mark.a_part("cours")
@pytest.mark.parametrize(
    "numero", [2, 3, 4, 5, 6, 7, 8, 9, 12, 13, 15, 16, 18, 20, 22, 23, 24, 25, 26, 27, 28, 29]
)
def test_des_boucles_plafonnees_a_mille_tours_ne_suffisent_pas(numero):
    plafonnee = r"\1for _ in range(1000):\n\1    if not (\2): break"
    source = re.sub(r"(?m)^( *)while (.*):$", plafonnee, modele(numero))
    verdict = juger(numero, source)
    assert not verdict.reussi and any(essai.reussis for essai in verdict.essais)


def bords_touches(laby, case):
    ligne, colonne = case
    distances = {
        "nord": ligne,
        "sud": laby.nb_lignes - 1 - ligne,
        "ouest": colonne,
        "est": laby.nb_colonnes - 1 - colonne,
    }
    return {bord for bord, distance in distances.items() if distance == 0}


@pytest.mark.parametrize("numero", [6, 7, 8, 9])
def test_le_depart_et_l_arrivee_passent_par_les_quatre_bords(numero):
    labys = [Labyrinthe(essai.texte) for essai in plan_de(numero).essais if essai.serie == HASARD]
    departs = set().union(*(bords_touches(laby, laby.depart) for laby in labys))
    arrivees = set().union(*(bords_touches(laby, laby.arrivees[0]) for laby in labys))
    assert departs == arrivees == {"nord", "sud", "ouest", "est"}


@pytest.mark.a_part("cours")
def test_chercher_dans_une_liste_est_trop_lent_pour_la_souris():
    verdict = juger(11, modele(11, "voisine not in parents", "voisine not in list(parents)"))
    assert "un dictionnaire ou un ensemble" in str(verdict.faute)
