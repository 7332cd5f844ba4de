"""Des fautes de débutant : le programme, des mots de la cause, puis des mots du remède.

Sans remède attendu, il ne doit y en avoir aucun. La ligne fautive est celle qui porte « #! », ou à
défaut la dernière. Les guillemets « » qui entourent les noms sont omis.
"""

PILE = "class Pile:\n    def __init__(self):\n        self.contenu = []\n"
LABY = 'laby = Labyrinthe("D_A")\n'
CHARGE = 'load("D_A\\n")\n'
FILE = "from collections import deque\n"
SAISIE = "def input(): return '5'\n"
IMBRIQUEE = "def f():\n    pas = 0\n    def g():\n        pas = pas + 1 #!\n    g()\nf()"

NOMS = [
    ("fini = false", "false est inconnu", "dire False ?"),
    ("while Vrai: pass", "Vrai est inconnu", "True"),
    ("load(mon_laby.txt)", "mon_laby est inconnu", '"mon_laby.txt"'),
    ("load(carte)", "carte est inconnu"),
    ("reculer()", "reculer() n'existe pas", "deux fois tourner_gauche()"),
    ("colorier((0, 0), rouge)", "rouge est inconnu", '"rouge"'),
    ("colorier((0, 0), couleur)", "couleur est inconnu"),
    (CHARGE + "orientation() == nord", "nord est inconnu", '"nord"'),
    ("x = nord + 1", "nord est inconnu"),
    ("print(resultat)", "resultat est inconnu"),
    # Les fautes de frappe, et ce qui leur ressemble
    ("avance()", "avance() n'existe pas", "dire avancer() ?"),
    ("Print(1)", "Print() n'existe pas", "dire print() ?"),
    ("if mur_gauche(): pass", "n'existe pas", "dire mur_a_gauche() ?"),
    ("tourne_à_droite()", "n'existe pas", "dire tourner_droite() ?"),
    ("if murDevant(): pass", "n'existe pas", "dire mur_devant() ?"),
    ("while True:\n    braek", "braek est inconnu", "dire break ?"),
    ("compteur = 0\nprint(conpteur)", "conpteur est inconnu", "dire compteur ?"),
    ("def f():\n    total = 0\n    totl = totl + 1 #!\nf()", "totl est lue avant", "dire total ?"),
    ("vues = []\nvue.append(1)", "vue est inconnu", "dire vues ?"),
    ("def voisin(c): pass\nvoisins(1)", "voisins() n'existe pas", "dire voisin() ?"),
    ("while rien_devant(): pass", "rien_devant() n'existe pas"),
    ("if libre_a_droite(): pass", "n'existe pas"),
    ("if pas_mur_devant(): pass", "n'existe pas"),
    ("if mur_derriere(): pass", "n'existe pas"),
    ("if peut_avancer(): pass", "n'existe pas"),
    ("if est_D(): pass", "n'existe pas"),
    ("while not fini(): pass", "fini() n'existe pas"),
    ("tourner()", "n'existe pas"),
    ("case1 = 0\nprint(case2)", "case2 est inconnu"),
    ("file = []\npile.append(1)", "pile est inconnu"),
    ("lignes = []\nligne += 1", "ligne est lue avant"),
    ("x_min = 0\nprint(x_max)", "x_max est inconnu"),
    # Les imports
    ("del load\nload('x')", "load est inconnu", "from labyrinthe import *"),
    ("labyrinthe.load('x')", "labyrinthe est inconnu", "import labyrinthe"),
    ("labyrinthe.voisins((0, 0))", "labyrinthe est inconnu"),
    ("turtle.forward(50)", "turtle est inconnu", "import turtle"),
    ("queue.append(1)", "queue est inconnu"),
    ("print(time)", "time est inconnu"),
    ("x = randint(1, 6)", "randint() n'existe pas", "from random import randint"),
    ("import randon", "randon est introuvable", "dire random ?"),
    ("import outils_perdus", "outils_perdus est introuvable"),
    ("import os.pathe", "os.pathe est introuvable"),
    ("import labyrinthe.py", "introuvable", "sans son extension"),
    ("from labyrinthe import avance", "labyrinthe ne contient pas avance", "avancer ?"),
    ("from random import randit", "random ne contient pas randit", "randint ?"),
    # Les portées
    ("sortir() #!\ndef sortir(): pass", "avant que la ligne 3", "placez cette définition avant"),
    ("if False:\n    pas = 0\nprint(pas)", "avant que la ligne 3"),
    ("for i in []: pass\nprint(i)", "avant que la ligne 2"),
    ("[i for i in 'a']\nprint(i)", "i est inconnu"),
    ("x = 1\ndel x\nprint(x)", "x est inconnu"),
    ("pas += 1", "pas est lue avant d'avoir reçu une première valeur"),
    ("pas: 0\npas = pas + 1", "pas est lue avant d'avoir reçu une première valeur"),
    ("def f():\n    total = 1\nf()\nprint(total)", "celui de la fonction f() n'existe qu'à"),
    ("def f():\n    global total\n    total = 1\nprint(total)", "total est inconnu."),
    ("pas = 0\ndef f():\n    pas += 1 #!\nf()", "pas est lue avant", "global pas"),
    ("x = 0\ndef f():\n    if False: x = 1\n    return x #!\nf()", "avant que la ligne 4"),
    (IMBRIQUEE, "pas est lue avant", "nonlocal pas au début de g()"),
    ("pas = 9\n" + IMBRIQUEE, "pas est lue avant", "nonlocal pas"),
    ("def f():\n    position = position() #!\nf()", "est lue avant", "masque la fonction position"),
    ("def f(l):\n    min = min(l) #!\nf([1])", "min est lue avant", "masque la fonction min()"),
    ("def f():\n    sum += 1 #!\nf()", "sum est lue avant"),
    (LABY + "voisins((0, 0))", "voisins() n'existe pas", "laby.voisins(…)"),
    (LABY + "grille[0]", "grille est inconnu"),
    (PILE + "    def f(self): contenu += [1] #!\nPile().f()", "est lue avant", "self.contenu"),
    (PILE + "    def f(self): return contenu #!\nPile().f()", "est inconnu", "self.contenu"),
]

ATTRIBUTS = [
    ("import math\nmath.sqr(4)", "math ne contient pas sqr", "sqrt ?"),
    ("pile = []\npile.push(1)", "une liste n'a pas de .push. Ici, pile vaut []", "append()"),
    ("pile = []\npile.apend(1)", ".apend", "dire append ?"),
    ("pile = []\npile.prepend(1)", ".prepend"),
    ("vues = set()\nvues.append(1)", "un ensemble n'a pas de .append", "add()"),
    ("vues = {}\nvues.add(1)", "vues vaut {}", "set()"),
    ("vues = {1: 2}\nvues.add(1)", "un dictionnaire n'a pas de .add"),
    ("class R:\n    def __init__(self):\n        pas = 0\nr = R()\nr.pas", ".pas", "self.pas = …"),
    (PILE + "p = Pile()\np.hauteur", "p est un objet Pile"),
    ("case = (1, 2)\ncase.x", "case vaut (1, 2)"),
    ("pile = []\npile = pile.append(1)\npile.append(2)", "pile vaut None", "append() agit"),
    ("def f(): pass\nf().append(1)", "None n'a pas de .append", "f() ne renvoie rien"),
    ("def f(l=None):\n    l.append(1) #!\nl = print()\nf()", "l vaut None"),
    ("l = None\nif False: l = [].sort()\nl.pop()", "l vaut None"),
    (LABY + "laby.avancer()", ".avancer", "avancer(), sans rien devant"),
    (LABY + "laby.voisin((0, 0))", ".voisin", "voisins ?"),
    (LABY + "laby.depart = (0, 1)", "ne se modifie pas"),
]

TYPES = [
    ("pas = 3\nprint('pas : ' + pas)", "pas vaut 3", "str(pas)"),
    ("pas = 3\nprint(pas + ' pas')", "entre un entier et un texte", "str(pas)"),
    ("pas = 3\npas + '1'", "pas vaut 3"),
    ("pas = ''\npas + 1", "pas vaut ''"),
    (SAISIE + "n = input()\nn + 1", "n vaut '5'", "int(input())"),
    (SAISIE + "n = input()\nif n > 3: pass", "> est impossible", "int(input())"),
    (SAISIE + "n = input()\nfor i in range(n): pass", "il faut un entier", "int(input())"),
    ("def input(): return 'nord'\ncap = input()\ncap + 1", "cap vaut 'nord'"),
    ("pas = 0,\npas = pas + 1", "entre un tuple et un entier. Ici, pas vaut (0,)"),
    ("chemin = []\ncase = (0, 1)\nchemin + case", "chemin vaut [], case vaut (0, 1)"),
    ("'a' * 1.5", "par un entier"),
    ("def f(): pass\nx = f() + 1", "entre None et un entier", "n'a pas de return"),
    ("def f(n):\n    if n: return 1\nx = f(0)\nx + 1", "x vaut None", "par f(), à la ligne 4"),
    ("c = Labyrinthe('D*A').plus_court_chemin()\nlen(c)", "c vaut None", "aucun chemin"),
    (CHARGE + "avancer() * 3", "* est impossible", "avancer() agit"),
    ("for i in range(5 / 2): pass", "et non un nombre à virgule", "//"),
    ("for i in range(2.5): pass", "et non un nombre à virgule"),
    ("l = [1, 2]\nm = 2 / 2\nl[m]", "m vaut 1.0", "//"),
    ("l = [1]\nfor i in range(l): pass", "l vaut [1]", "range(len(l))"),
    ("n = 4\nfor i in n: pass", "n vaut 4", "range(n)"),
    ("l = [1]\nfor x in l[0]: pass", "parcourir un entier. Ici, l[0] vaut 1"),
    ("g = [[1]]\ng[0, 0]", "et non un tuple", "g[ligne][colonne]"),
    (CHARGE + "g = [[1]]\ng[position()]", "et non un tuple", "g[ligne][colonne]"),
    ("vues = []\nvues[0, 0] = 1", "et non un tuple"),
    ("t = ['a']\nfor c in t: t[c]", "c vaut 'a'"),
    ("position[0]", "position est une fonction", "position()"),
    ("l, c = position", "répartir une fonction", "position()"),
    (LABY + "len(laby.grille)", "laby.grille est une méthode", "laby.grille()"),
    ("def case(): return 0, 1\ncase[0]", "case est une fonction", "case()"),
    ("def pas(): avancer()\nprint(pas + 1)", "pas est une fonction"),
    ("def pas(): return 1\npas += 1", "pas est une fonction"),
    ("len[0]", "len est une fonction"),
    ("max += 1", "max est une fonction"),
    ("if limite > 3: pass", "limite est une fonction"),
    ("def f(n): pass\nf[1]", "f est une fonction"),
    ("g = [1]\ng[0][0]", "g[0] vaut 1"),
    (LABY + "len(laby)", "un objet Labyrinthe n'a pas de longueur"),
    ("g = ['ab']\ng[0][1] = '.'", "modifier un élément dans un texte"),
    ("vues = set()\nvues.add([0, 1])", "une liste ne peut ni servir de clé"),
    (CHARGE + FILE + "f = deque(position())\nl, c = f.pop()", "un entier", "deque([position()])"),
    ("d = (1, 2)\nfor case in set(d): case[0]", "case vaut 1", "ligne 3, set(d) sépare"),
    ("d = (1, 2)\nset(d)\nlen(3)", "un entier n'a pas de longueur"),
    ("for l, c in set([1]): pass", "répartir un entier"),
    ("fin = False\nfin()", "fin vaut False", "a remplacé la fonction fin()"),
    ("max = 3\nmax(1, 2)", "max vaut 3", "a remplacé la fonction max()"),
    ("l = [1]\nl(0)", "l vaut [1]", "l[…]"),
    ("vues = []\nvues((0, 1))", "vues vaut []"),
    (LABY + "laby.depart()", "des parenthèses suivent un tuple"),
    ("def f(a, b): pass\nf()", "il manque les arguments a et b à f()"),
    ("import random\nrandom.randint(1)", "il manque l'argument b à randint()"),
    ("def avancer(n):\n    avancer() #!\navancer(2)", "l'argument n", "a remplacé la commande"),
    ("def f(): pass\nf(1)", "f() reçoit trop d'arguments"),
    ("def f(a): pass\nf(b=1)", "pas de paramètre b"),
    ("def f(a): pass\nf(1, a=1)", "deux fois a"),
    (PILE + "    def vider(): pass\nPile().vider()", "trop d'arguments", "ajoutez self"),
    (PILE + "    def vider(self): pass\nPile().vider(1)", "trop d'arguments"),
    (PILE + "    def vider(self): pass\nPile.vider()", "sur la classe"),
    ("class Case:\n    def _init_(self, x): pass\nCase(1)", "Case() ne prend", "deux tirets bas"),
    ("class Case: pass\nCase(1)", "Case() ne prend pas d'argument"),
    ("l = []\nl.append(1, 2)", "append() attend un seul argument, et en reçoit 2"),
    ("''.join([1])", "et non un entier"),
    ("abs('a')", "pas le type attendu"),
]

VALEURS = [
    ("pile = []\npile.pop()", "il n'en reste aucun. Ici, pile vaut []"),
    (FILE + "file = deque()\nfile.popleft()", "file vaut deque([])"),
    ("d = {}\nd.popitem()", "d'un dictionnaire vide"),
    ("s = set()\ns.pop()", "il n'en reste aucun"),
    ("pile = []\npile[-1]", "rien à l'indice -1 : pile est vide"),
    ("l = [1, 2, 3]\nl[len(l)]", "3 (la valeur de len(l)) : l a 3 éléments"),
    ("g = ['ab', 'c']\ni = 1\ng[i][i + 1]", "g[i] a 1 élément, et son dernier indice est 0"),
    ("l = [1]\ni = 7\n[l[i] for i in range(3)]", "indice"),
    ("l = [1]\nl[int('4')]", "ne désigne aucun élément"),
    ("import random\nrandom.choice([])", "collection vide"),
    ("min([])", "collection vide"),
    ("d = {}\ncase = (1, 2)\nd[case]", "la clé (1, 2) n'est pas dans le dictionnaire d"),
    ("d = {}\nd['a'] += 1", "la clé 'a'"),
    ("d = {'nord': 1}\nd['Nord']", "la clé 'Nord'", "Il y a bien 'nord'"),
    ("d = {'est': 1}\nd['ouest']", "la clé 'ouest'"),
    ("d = {1: 2}\nd['1']", "la clé '1'", "Il y a bien 1"),
    ("vues = set()\nvues.remove(3)", "3 n'est pas dans"),
    ("int('2.5')", "'2.5' comme un entier"),
    ("case = (1, 2, 3)\nl, c = case", "plus de valeurs que de variables"),
    ("for a, b in [(1,)]: pass", "moins de valeurs"),
    ("l = [1]\nx = 4\nl.remove(x)", "est absent. Ici, l vaut [1], x vaut 4"),
    ("import random\nrandom.randint(0, -1)", "aucun nombre à tirer"),
    ("import math\nmath.sqrt(-1)", "hors du domaine"),
    ("n = 0\n3 / n", "divise par zéro. Ici, n vaut 0"),
    ("d = {1: 1}\nfor k in d: d[k + 1] = 1", "modifie la collection"),
    ("open('eleves.py')", "'eleves.py' est introuvable", "eleve.py ?"),
    ("open('eleve')", "'eleve' est introuvable", "eleve.py ?"),
    ("open('eleve2.py')", "introuvable"),
    ("open('absent/a.txt', 'w')", "le dossier 'absent' est introuvable"),
    ("with open('eleve.py') as f: pass\nf.read()", "déjà fermé"),
    ("with open('eleve.py') as f: f.write('a')", "pas ouvert en écriture"),
    ("n = 3\nassert n == 4", "n vaut 3"),
    ("raise KeyError('non')", "lève lui-même"),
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
    ("def f(): f()\nf()", "sans atteindre de cas d'arrêt."),
    ("def avancer(): avancer()\navancer()", "avancer() a fait", "a remplacé la commande avancer()"),
    ("def suivre(n): suivre(n + 1)\nsuivre(0)", "cas d'arrêt"),
    ("def f(n): f(n)\nf(3)", "sans cesse à n = 3"),
    ("def f(n): f(n - 1)\nf(3)", "n est passé de 3 à -"),
    ("def f(l, c): f(l, c + 1)\nf(0, 0)", "cas d'arrêt"),
    (EXPLORER.format("True"), "revient sans cesse à case = "),
    (EXPLORER.format("voisine not in vues"), "trop profond", "une pile"),
    (
        "load('D A\\n')\ndef f(t):\n    if t: tourner_gauche(); f(t[1:])\nf([0] * 2000)",
        "de cas d'arrêt.",
    ),
    (MARCHER.format("'D_*A\\n'"), "refait toujours"),
    (MARCHER.format("aleatoire(70, 70, graine=1)"), "trop profond", "une pile"),
]
