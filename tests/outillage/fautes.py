"""Des fautes de débutant : le programme, puis les mots attendus dans l'explication.

La ligne fautive est celle qui porte « #! », ou à défaut la dernière. Un mot précédé de « ! » ne
doit pas figurer dans l'explication. Les guillemets « » qui entourent les noms sont omis.
"""

PILE = "class Pile:\n    def __init__(self):\n        self.contenu = []\n"
LABY = 'laby = Labyrinthe("D_A")\n'
CHARGE = 'load("D_A\\n")\n'
FILE = "from collections import deque\n"
SAISIE = "def input(): return '5'\n"

NOMS = [
    ("fini = false", "Écrivez False"),
    ("while Vrai: pass", "Écrivez True"),
    ("x = null", "Écrivez None"),
    ("load(mon_laby.txt)", 'Écrivez "mon_laby.txt"'),
    ("load(mon_laby)", 'écrivez "mon_laby"'),
    ("reculer()", "reculer() n'existe pas", "deux fois tourner_gauche()", "puis avancer()"),
    ("forward(10)", "Écrivez avancer()"),
    ("avance()", "Vouliez-vous dire avancer() ?"),
    ("Print(1)", "Vouliez-vous dire print() ?"),
    ("compteur = 0\nprint(conteur)", "Vouliez-vous dire compteur ?"),
    ("colorier((0, 0), rouge)", 'écrivez "rouge"'),
    ("x = 'est' == nord", 'écrivez "nord"'),
    ("x = gauche", "le nom gauche est inconnu", "!tourner"),
    ("zigzag()", "zigzag() n'existe pas", "def"),
    ("del load\nimport labyrinthe\nload('x')", "from labyrinthe import *"),
    ("labyrinthe.load('x')", "import labyrinthe"),
    ("x = random.random()", "import random"),
    ("x = randint(1, 6)", "from random import randint"),
    ("sortir() #!\ndef sortir(): pass", "plus bas, à la ligne 3"),
    ("pas += 1", "pas n'a pas encore de valeur", "pas = 0"),
    ("total = total + 1", "total = 0 plus haut"),
    ("mot += 'a'", 'mot = ""'),
    ("def f():\n    total = total * 2 #!\nf()", "total = 1 au début de la fonction"),
    ("voisins((0, 0))", "laby = load(…), puis laby.voisins(case)"),
    ("carte = Labyrinthe('DA')\nvoisins = voisins((0, 0))", "Écrivez carte.voisins(case)"),
    ("def voisin(c): pass\nvoisins(1)", "Vouliez-vous dire voisin() ?"),
    (PILE + "    def f(self): contenu += [1] #!\nPile().f()", "Écrivez self.contenu"),
    ("if False:\n    pas = 0\nprint(pas)", "malgré la ligne 3"),
    ("def f():\n    total = 1\nf()\nprint(total)", "à l'intérieur de la fonction f()", "return"),
    ("def f():\n    global total\n    total = 1\nprint(total)", "Appelez d'abord f()"),
    (PILE + "    def f(self): return contenu #!\nPile().f()", "self.contenu"),
    ("pas = 0\ndef f():\n    pas += 1 #!\nf()", "global pas"),
    ("def f():\n    if False: x = 1\n    return x #!\nf()", "x est lue avant", "!global"),
    ("def f():\n    position = position() #!\nf()", "masque la commande position()", "!global"),
    ("import randon", "Vouliez-vous dire random ?"),
    ("import outils_perdus", "placez outils_perdus.py"),
    ("import labyrinthe.py", "sans .py"),
    ("from labyrinthe import avance", "labyrinthe ne contient pas avance", "avancer ?"),
    ("from random import randit", "random ne contient pas randit", "randint ?"),
]

ATTRIBUTS = [
    ("import math\nmath.sqr(4)", "math ne contient pas sqr", "sqrt ?"),
    ("pile = []\npile.push(1)", "pile est une liste", "append()"),
    ("pile = []\npile.apend(1)", "Vouliez-vous dire append ?"),
    ("vues = set()\nvues.append(1)", "vues est un ensemble", "add()"),
    ("vues = {}\nvues.add(1)", "vues = set()"),
    ("vues = {1: 2}\nvues.add(1)", "dictionnaire[cle] = valeur", "!set()"),
    ("class R:\n    def __init__(self):\n        pas = 0\nR().pas", "ligne 4, écrivez self.pas"),
    ("pile = [1]\npile.length", "len()"),
    ("case = (1, 2)\ncase.x", "case est le tuple (1, 2)", "ligne, colonne = case"),
    ("pile = []\npile = pile.append(1)\npile.append(2)", "pile vaut None", "append() agit"),
    ("def f(): pass\nf().append(1)", "f() vaut None", "ajoutez-lui un return"),
    (LABY + "laby.avancer()", "simplement avancer()"),
    (LABY + "laby.voisin((0, 0))", "voisins ?"),
    (LABY + "laby.depart = (0, 1)", "ne se modifie pas"),
    (PILE + "p = Pile()\np.hauteur", "p est un objet Pile", "self.hauteur"),
    ("t = 'a b'\nt.split.pop()", "t.split est une fonction", "t.split()"),
]

TYPES = [
    ("pas = 3\nprint('pas : ' + pas)", "pas est l'entier 3", "str(pas)"),
    (SAISIE + "n = input()\nn + 1", "int(input())"),
    (SAISIE + "n = input()\nif n > 3: pass", "n est le texte '5'", "int(input())"),
    (SAISIE + "n = input()\nfor i in range(n): pass", "n est le texte", "int(input())"),
    ("n = '5'\nx = 1 - n", "- est impossible entre un entier et un texte", "int(n)"),
    ("chemin = []\ncase = (0, 1)\nchemin + case", "append(case)"),
    ("case = (0, 1)\ncase - 1", "la ligne et la colonne"),
    ("'a' * 1.5", "par un entier"),
    ("def f(): pass\nx = f() + 1", "f() vaut None", "return"),
    ("def f(n):\n    if n: return 1\nx = f(0)\nx + 1", "x vaut None", "dans tous les cas"),
    ("for i in range(5 / 2): pass", "5 / 2 est un nombre à virgule", "//"),
    ("l = [1]\nfor i in range(l): pass", "range(len(l))"),
    ("n = 4\nfor i in n: pass", "n est l'entier 4", "range(n)"),
    ("sum(3)", "3 est un entier", "!range"),
    ("l = [1, 2]\nm = 2 / 2\nl[m]", "m est le nombre à virgule 1.0", "//"),
    ("g = [[1]]\ng[0, 0]", "grille[ligne][colonne]"),
    ("t = 'ab'\nfor c in t: t[c]", "c est le texte 'a'", "donne déjà l'élément"),
    ("position[0]", "position est une fonction", "position()"),
    ("l, c = position", "position est une fonction", "parenthèses"),
    ("g = [1]\ng[0][0]", "g[0] est l'entier 1", "crochets de trop"),
    (LABY + "laby[0]", "est_mur(case)"),
    (LABY + "len(laby)", "nb_lignes"),
    ("c = Labyrinthe('D*A').plus_court_chemin()\nlen(c)", "c vaut None", "aucun chemin"),
    ("g = ['ab']\ng[0][1] = '.'", "g[0] est le texte 'ab'", "list()"),
    ("case = (0, 1)\ncase[0] += 1", "case est le tuple", "nouveau tuple"),
    ("vues = set()\nvues.add([0, 1])", "une liste ne peut", "tuple"),
    ("fin = False\nfin()", "fin est le booléen False", "a remplacé la fonction fin()"),
    ("max = 3\nmax(1, 2)", "a remplacé la fonction max()"),
    ("l = [1]\nl(0)", "l[…]"),
    ("l = [(0, 1) (1, 0)]", "une virgule"),
    ("import random\nrandom()", "random est un module"),
    (LABY + "laby.depart()", "laby.depart est un tuple", "Retirez les parenthèses"),
    ("def f(a, b): pass\nf()", "il manque les arguments a et b à f()", "sa ligne def", "!aussi"),
    ("def f(a, b): pass\nf(1)", "il manque l'argument b à f()"),
    ("import random\nrandom.randint(1)", "l'argument b", "help(random.randint)", "!def"),
    ("from random import randint\nrandint(1, 2, 3)", "trop d'arguments", "help(randint)", "!def"),
    ("import random\nrandom.randint(1, fin=2)", "help(random.randint)", "!def"),
    ("def avancer(n):\n    avancer() #!\navancer(2)", "a remplacé la commande avancer()"),
    ("pas = 3\nprint(pas + ' pas')", "pas est l'entier 3", "str(pas)", "!int(' pas')"),
    ("l, c = 1, 2\nprint(l + ',' + c + '.')", "str(l)"),
    ("mot = 'pas'\n3 - mot", "ne représente pas un nombre", "!int(mot)"),
    ("3 + '4'", "sans guillemets"),
    ("n = '2.5'\n3 + n", "float(n)"),
    (
        CHARGE + "dirs = ['nord', 'est']\ndirs[orientation()]",
        "dirs.index(orientation())",
        "!convertissez",
    ),
    (CHARGE + "pas = [(0, 1)]\npas[orientation()]", "un dictionnaire", "!convertissez"),
    (CHARGE + "g = [[1]]\ng[position()]", "ligne, colonne = position(), puis g[ligne][colonne]"),
    (CHARGE + "avancer() * 3", "for i in range(3): avancer()"),
    ("2 * tourner_gauche", "for i in range(2): tourner_gauche()"),
    (CHARGE + FILE + "f = deque(position())\nl, c = f.popleft()", "ligne 4", "deque([position()])"),
    (CHARGE + "v = set(position())\nfor l, c in v: pass", "v contient un", "set([position()])"),
    ("d = (1, 2)\nfor case in set(d): case[0]", "set([d])"),
    ("for l, c in set([1]): pass", "une valeur par variable", "!sépare", "!une valeur est"),
    (FILE + "f = deque([1])\nf.pop(0)", "f.popleft()"),
    ("s = {1}\ns.pop(0)", "pop() ne prend pas d'argument", "!popleft"),
    ("def f(): pass\nf(1)", "reçoit 1 argument, mais en attend 0"),
    ("def f(a): pass\nf(b=1)", "pas de paramètre b"),
    ("def f(a): pass\nf(1, a=1)", "deux fois a"),
    (PILE + "    def vider(): pass\nPile().vider()", "Ajoutez self"),
    (PILE + "    def vider(self): pass\nPile().vider(1)", "reçoit 1 argument, mais en attend 0"),
    (PILE + "    def vider(self): pass\nPile.vider()", "sur la classe"),
    ("class Case:\n    def _init_(self, x): pass\nCase(1)", "deux tirets bas"),
    ("l = []\nl.append(1, 2)", "append((ligne, colonne))"),
    ("''.join([1])", "non un entier", "str()"),
    ("abs('a')", "pas le type attendu"),
]

VALEURS = [
    ("pile = []\npile.pop()", "pile est vide", "len(pile) > 0", "!bords"),
    ("pile = []\npile[-1]", "pile est vide", "indice -1", "!bords"),
    ("from collections import deque\nfile = deque()\nfile.popleft()", "file est vide", "!bords"),
    ("l = []\nl[0] = 1", "append()"),
    ("l = [1, 2, 3]\nl[len(l)]", "l a 3 éléments", "indice 3", "len(l)", "de 0 à 2"),
    ("g = ['ab', 'c']\ni = 1\ng[i][i + 1]", "g[i] a 1 élément", "indice 2 (la valeur de i + 1)"),
    ("l = [1]\ni = 7\n[l[i] for i in range(3)]", "indice", "!7"),
    ("l = [1]\nl[int('4')]", "ne désigne aucun élément", "!bords"),
    ("import random\nrandom.choice([])", "liste vide", "!bords"),
    ("min([])", "liste vide"),
    ("d = {}\ncase = (1, 2)\nd[case]", "la clé (1, 2)", "if case in d"),
    ("d = {}\nd['a'] += 1", "la clé 'a'", "dictionnaire d"),
    ("d = {'nord': 1}\nd['Nord']", "Vouliez-vous dire 'nord' ?"),
    ("d = {1: 2}\nd['1']", "Il y a bien 1"),
    ("vues = set()\nvues.remove(3)", "3 n'est pas dans vues", "!clé"),
    ("int('trois')", "'trois' comme un entier"),
    ("int('')", "texte vide"),
    ("int('2.5')", "float()"),
    ("float('2,5')", "avec un point"),
    ("case = (1, 2, 3)\nl, c = case", "case contient 3 valeurs pour 2 variables"),
    ("for a, b in [(1,)]: pass", "1 valeur pour 2 variables"),
    ("l = [1]\nx = 4\nl.remove(x)", "4 n'est pas dans l", "if x in l"),
    ("import random\nrandom.randint(0, -1)", "aucun nombre à tirer"),
    ("import math\nmath.sqrt(-1)", "hors du domaine"),
    ("l = []\n3 / len(l)", "len(l) vaut 0"),
    ("1 / 0", "divise par zéro"),
    ("d = {1: 1}\nfor k in d: d[k + 1] = 1", "list(d)"),
    ("open('eleve.pi')", "'eleve.pi' est introuvable", "eleve.py ?"),
    ("with open('eleve.py') as f: pass\nf.read()", "déjà fermé"),
    ("with open('eleve.py') as f: f.write('a')", '"w"'),
    ("n = 3\nassert n == 4", "n vaut 3"),
    ("raise Exception('non')", "une erreur arrête"),
]

EXPLORER = """\
laby = aleatoire(70, 70, graine=1)
vues = set()
def explorer(case):
    vues.add(case)
    for voisine in laby.voisins(case):
        if {}: explorer(voisine)
explorer(laby.depart)"""
MARCHER = """\
load({})
def sortir():
    if est_A(): return
    tourner_droite()
    while mur_devant(): tourner_gauche()
    avancer()
    sortir()
sortir()"""

# Ici, la ligne fautive est l'avant-dernière : celle de l'appel récursif.
RECURSIONS = [
    ("def f(): f()\nf()", "f() a fait", "cas d'arrêt", "!profond"),
    ("def avancer(): avancer()\navancer()", "a remplacé la commande avancer()", "!cas d'arrêt"),
    ("def suivre(n): suivre(n + 1)\nsuivre(0)", "cas d'arrêt", "!remplacé"),
    ("def f(n): f(n)\nf(3)", "sans fin, avec n = 3"),
    ("def f(n): f(n - 1)\nf(3)", "n est passé de 3 à -", "!profond"),
    ("def f(l, c): f(l, c + 1)\nf(0, 0)", "cas d'arrêt", "!profond"),
    (EXPLORER.format("True"), "sans fin", "cases déjà visitées", "!profond"),
    (EXPLORER.format("voisine not in vues"), "trop profond", "une pile", "!sans fin"),
    (MARCHER.format("'D_*A\\n'"), "sans fin", "refait toujours", "!profond"),
    (MARCHER.format("aleatoire(70, 70, graine=1)"), "trop profond", "!sans fin"),
]
