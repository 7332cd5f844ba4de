"""Des copies pour les exercices à partir du 12 : chacune est la correction, retouchée."""

from copies import modele

MANHATTAN = "abs(case[0] - arrivee[0]) + abs(case[1] - arrivee[1])"
A_REBOURS = "range(len(trajet) - 1, -1, -1)"
TOUTES_LES_LIGNES = "ligne in range(len(grille))"
CAS_D_ARRET = "if not est_seche(grille, ligne, colonne):\n        return 0"


def avec(numero, definitions):
    """La correction, dont ces définitions remplacent celles de même nom."""
    return modele(numero, "if __name__", f"{definitions}\nif __name__")


EN_LARGEUR = """
def a_etoile(laby):
    meres = {laby.depart: None}
    file = [laby.depart]
    for case in file:
        if case in laby.arrivees:
            return remonter(meres, case)
        for voisine in laby.voisins(case):
            if voisine not in meres:
                meres[voisine] = case
                file.append(voisine)
"""
INONDER_AVEC_UNE_PILE = """
def inonder(grille, ligne, colonne):
    pile = [(ligne, colonne)]
    total = 0
    while pile:
        i, j = pile.pop()
        if est_seche(grille, i, j):
            grille[i][j] = "~"
            total += 1
            pile += [(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)]
    return total
"""
INONDER_AVEC_UN_COMPTEUR_GLOBAL = """
total = 0
def inonder(grille, ligne, colonne):
    global total
    if not est_seche(grille, ligne, colonne):
        return 0
    grille[ligne][colonne] = "~"
    total += 1
    for i, j in (-1, 0), (1, 0), (0, -1), (0, 1):
        inonder(grille, ligne + i, colonne + j)
    return total
"""
INONDER_PAR_MAP = """
def inonder(grille, i, j):
    if not est_seche(grille, i, j):
        return 0
    grille[i][j] = "~"
    return 1 + sum(map(inonder, [grille] * 4, [i - 1, i + 1, i, i], [j, j, j - 1, j + 1]))
"""
MARQUE_EN_SORTANT = """
def carte_des_distances(laby, origine):
    distances = {}
    file = deque([(origine, 0)])
    while file:
        case, distance = file.popleft()
        if %s:
            distances[case] = distance
            file.extend((v, distance + 1) for v in laby.voisins(case) if v not in distances)
    return distances
"""
ROUTE_SANS_BOUSSOLE = """
def suivre_la_route(route):
    cap = 1
    for lettre in route:
        while "neso"[cap % 4] != lettre:
            tourner_droite()
            cap += 1
        avancer()
"""
SANS_LE_PAS = """
vrai_pas = un_pas_main_droite
def un_pas_main_droite():
    avancer()
"""
PARFAIT_DEPUIS_LE_COIN = """
def est_parfait(graphe):
    meres = {}
    return not cycle_depuis(graphe, (1, 1), meres) and len(meres) == len(graphe)
"""
PILE_CHAINEE = """
class Pile:
    def __init__(self):
        self.tete = None
    def est_vide(self):
        return self.tete is None
    def empiler(self, valeur):
        self.tete = (valeur, self.tete)
        return self
    def sommet(self):
        return self.tete[0]
    def depiler(self):
        valeur, self.tete = self.tete
        return valeur
"""
CYCLE_PAR_ELAGAGE = """
def a_un_cycle(graphe):
    feuilles = [case for case in graphe if len(graphe[case]) == 1]
    for case in feuilles:
        while graphe[case]:
            voisine = graphe[case].pop()
            graphe[voisine].remove(case)
            if len(graphe[voisine]) == 1:
                feuilles.append(voisine)
    return any(graphe.values())
"""


def en_miroir(source):
    return source.replace("droite", "@").replace("gauche", "droite").replace("@", "gauche")


# Par numéro et par nom : le script.
JUSTES = {
    (12, "compte à rebours"): modele(
        12, "for _ in range(pas):", "while pas > 0:\n        pas -= 1"
    ),
    (12, "renvoie sa mesure"): modele(12, "    avancer()\n\n", "    avancer()\n    return pas\n\n"),
    (13, "aire par les pas permis"): modele(13, "aller_au_mur() + 1", "avancer_au_plus(10**6) + 1"),
    (14, "par les indices"): avec(
        14, "def suivre_la_route(r):\n    for i in range(len(r)): faire_un_pas(r[i])"
    ),
    (14, "vers la gauche"): en_miroir(modele(14)),
    (15, "sur une copie"): avec(15, "def revenir(t):\n    for d in t[::-1]: reculer(d)"),
    (16, "dans un autre ordre"): modele(16, "for case in passages", "for case in sorted(passages)"),
    (16, "avec get"): modele(16, "[case] = 1", "[case] = passages.get(case, 0) + 1"),
    (17, "par ce qui est libre"): modele(17, '!= "*"', 'in " DA"'),
    (18, "main gauche"): en_miroir(modele(18)),
    (18, "en degrés"): modele(18, "compteur - 1", "compteur + 90", "compteur + 1", "compteur - 90"),
    (19, "par map"): avec(19, INONDER_PAR_MAP),
    (20, "marquée en sortant, une seule fois"): avec(
        20, MARQUE_EN_SORTANT % "case not in distances"
    ),
    (19, "en testant d'abord"): modele(
        19,
        "inonder(grille, ligne, colonne) > 0",
        "est_seche(grille, ligne, colonne)",
        "regions += 1",
        "regions += 1; inonder(grille, ligne, colonne)",
    ),
    (20, "avec une liste"): modele(20, "deque([origine])", "[origine]", "popleft()", "pop(0)"),
    (21, "pile chaînée"): avec(21, PILE_CHAINEE),
    (22, "en largeur"): modele(
        22, "pile.pop()", "pile.pop(0)", "voisins(case)", "voisins(case)[::-1]"
    ),
    (22, "par élagage"): avec(22, CYCLE_PAR_ELAGAGE),
    (23, "égalités au mieux"): modele(23, "poids=1", "poids=1.0001"),
    (23, "égalités au pire"): modele(23, "poids=1", "poids=0.9999"),
    (24, "avec un while"): modele(24, "if cailloux_ici() > 0", "while cailloux_ici()"),
    (25, "en comptant les pas"): modele(
        25, "not porte_devant()", "not (porte_devant() or mur_devant())"
    ),
    (26, "avec max"): modele(
        26, "if longueur > record:\n            record = longueur", "record = max(record, longueur)"
    ),
    (27, "en faisant tourner une copie"): modele(
        27, "motif[pas % len(motif)]", "motif[0]", "pas = pas + 1", "motif = motif[1:] + motif[:1]"
    ),
    (28, "en coloriant"): modele(
        28, "    traversees = c", "    colorier(position(), 'jaune')\n    traversees = c"
    ),
    (28, "sans récursion"): modele(
        28,
        "demi_tour()\n        essayer_le_couloir()",
        "demi_tour(); avancer(); deposer(); avancer()",
    ),
    (29, "dans un autre ordre"): modele(29, "laby.voisins(case)", "laby.voisins(case)[::-1]"),
}

# Par numéro et par nom : le critère manqué, un extrait du message, puis les retouches.
FAUSSES = {
    (12, "remis à zéro"): ("hasard", "pas la sortie", "pas = pas + 1", "pas = 0; pas = pas + 1"),
    (12, "jamais rangé"): ("hasard", "pas la sortie", "pas = pas + 1", "pas + 1"),
    (12, "mal décalé"): ("hasard", "pas la sortie", "    pas = pas + 1\n    ", "pas = pas + 1\n"),
    (12, "cinq pas"): ("hasard", "mur devant", "range(pas)", "range(5)"),
    (12, "jusqu'au mur"): (
        "hasard",
        "pas la sortie",
        "for _ in range(pas)",
        "while not mur_devant()",
    ),
    (12, "avec est_A"): (
        "methode",
        "est_A() est interdit",
        "for _ in range(pas)",
        "while not est_A()",
    ),
    (12, "compteur global"): (
        "fournis",
        "au deuxième",
        "    pas = 0",
        "    global pas",
        "def sortir",
        "pas = 0\ndef sortir",
    ),
    (12, "est_A renommé"): (
        "methode",
        "est_A() est interdit",
        "for _ in range(pas)",
        "arrive = est_A\n    while not arrive()",
    ),
    (12, "parti de (1, 1)"): ("hasard", "marcheur", "range(pas)", "range(position()[1] - 1)"),
    (13, "print"): ("etape_1", "un return", "return pas", "print(pas)"),
    (13, "return dans la boucle"): (
        "etape_1",
        "au lieu de",
        "etiqueter(position(), pas)",
        "return pas",
    ),
    (13, "un pas d'office"): ("etape_1", "mur devant", "pas = 0", "avancer(); pas = 1"),
    (13, "les pas, pas les cases"): ("etape_2", "aire() renvoie", "mur() + 1", "mur()"),
    (13, "un carré"): ("etape_2", "aire() renvoie", "largeur * hauteur", "largeur * largeur"),
    (13, "or"): ("etape_3", "mur devant", "n and not", "n or not"),
    (13, "sans voir le mur"): ("etape_3", "mur devant", " and not mur_devant()", ""),
    (13, "un pas de trop"): ("etape_3", "(0) vaut 1 au lieu de 0", "pas < n", "pas <= n"),
    (13, "recharge la salle"): (
        "etape_2",
        "charge un autre",
        "    largeur =",
        "    load('salle.txt')\n    largeur =",
    ),
    (13, "toujours vers l'est"): (
        "etape_3",
        "au lieu de",
        "pas < n and",
        "pas < n and orientation() == 'est' and",
    ),
    (13, "parti du mur"): (
        "etape_1",
        "au lieu de",
        "    return pas\n\n\ndef aire",
        "    return max(position()) - 1\n\n\ndef aire",
    ),
    (14, "le mot entier"): ("etape_1", "ne s'arrête pas", "orientation()[0]", "orientation()"),
    (14, "un seul quart de tour"): ("etape_1", "marcheur", "while orientation", "if orientation"),
    (14, "entre guillemets"): ("etape_2", "ne s'arrête pas", "pas(lettre)", 'pas("lettre")'),
    (14, "jamais vide"): ("etape_2", "IndexError", "in route:", "in route[0] + route[1:]:"),
    (14, "s'arrête sur A"): (
        "etape_2",
        "au lieu de",
        "faire_un_pas(lettre)",
        "est_A() or faire_un_pas(lettre)",
    ),
    (14, "saute les demi-tours"): (
        "etape_2",
        "pas au lieu de",
        "in route:",
        "in route.replace('eo', '').replace('ns', ''):",
    ),
    (14, "route inachevée"): ("programme", "pas la sortie", "nnoonneeeessssee", ""),
    (14, "mille lettres"): ("etape_2", "1000 pas au lieu de 1020", "in route:", "in route[:1000]:"),
    (15, "noté avant le pas"): (
        "etape_2",
        "aller()",
        "        trajet.append(orientation())\n",
        "",
        "est_A():",
        "est_A():\n        trajet.append(orientation())",
    ),
    (15, "append affecté"): ("etape_2", "None", "trajet.append", "trajet = trajet.append"),
    (15, "dans l'ordre"): ("etape_3", "mur devant", A_REBOURS, "range(len(trajet))"),
    (15, "sans demi-tour"): ("etape_3", "position() vaut", "    tourner_gauche()\n" * 2, ""),
    (15, "sans l'indice 0"): ("etape_3", "position() vaut", "- 1, -1, -1", "- 1, 0, -1"),
    (15, "pop"): ("etape_3", "trajet vaut []", "trajet[i]", "trajet.pop()"),
    (15, "reverse"): (
        "etape_3",
        "trajet",
        f"for i in {A_REBOURS}",
        "trajet.reverse()\n    for i in range(len(trajet))",
    ),
    (15, "jamais vide"): ("etape_3", "IndexError", "    for i in", "    trajet[0]\n    for i in"),
    (15, "à la main droite"): (
        "etape_3",
        "position() vaut",
        "reculer(trajet[i])",
        "un_pas_main_droite()",
    ),
    (15, "retour de mille pas"): ("etape_3", "position() vaut", A_REBOURS, A_REBOURS + "[:1000]"),
    (16, "clé absente"): ("etape_2", "KeyError", "if case in passages", "if True"),
    (16, "sans D"): ("etape_2", "compter_les_passages()", "{position(): 1}", "{}"),
    (16, "à partir de 0"): ("etape_2", "vaut 0 au lieu de 1", "[case] = 1", "[case] = 0"),
    (16, "toujours 1"): ("etape_2", "vaut 1 au lieu de", "passages[case] + 1", "1"),
    (16, "compté avant le pas"): (
        "etape_2",
        "devrait contenir la clé",
        "{position(): 1}",
        "{}",
        "un_pas_main_droite()\n        case = position()",
        "case = position(); un_pas_main_droite()",
    ),
    (16, "la plus grande clé"): ("etape_3", "devrait contenir", "passages.values()", "passages"),
    (16, "une seule case"): ("etape_3", "devrait contenir", "return cases", "return cases[:1]"),
    (16, "mille cases"): (
        "etape_3",
        "devrait contenir",
        "for case in passages",
        "for case in list(passages)[:1000]",
    ),
    (16, "record de quatre"): (
        "etape_3",
        "devrait contenir",
        "max(passages.values())",
        "min(4, max(passages.values()))",
    ),
    (17, "ligne négative"): ("etape_1", "True au lieu de False", "0 <= ligne", "ligne"),
    (17, "colonne négative"): ("etape_1", "True au lieu de False", "0 <= colonne", "colonne"),
    (17, "indice trop grand"): ("etape_1", "IndexError", "< len(grille) ", "<= len(grille) "),
    (17, "sans D ni A"): ("etape_1", "False au lieu de True", '!= "*"', '== " "'),
    (17, "en diagonale"): ("etape_2", "voisines(laby.grille()", "(0, -1)]", "(0, -1), (1, 1)]"),
    (17, "sans les bords"): (
        "etape_3",
        "au lieu de",
        TOUTES_LES_LIGNES,
        "ligne in range(1, len(grille) - 1)",
    ),
    (17, "les murs aussi"): (
        "etape_3",
        "au lieu de",
        "if est_libre(grille, ligne, colonne)",
        "if True",
    ),
    (17, "les cases isolées aussi"): ("etape_3", "au lieu de", "voisines == 1", "voisines <= 1"),
    (17, "recharge le quartier"): (
        "etape_3",
        "charge un autre",
        "    impasses = 0",
        "    impasses = 0; grille = load('quartier.txt').grille()",
    ),
    (17, "cent lignes"): ("etape_3", "au lieu de", TOUTES_LES_LIGNES, TOUTES_LES_LIGNES + "[:100]"),
    (18, "main droite seule"): ("hasard", "tourne en rond", "compteur != 0 and ", ""),
    (18, "un virage oublié"): ("hasard", "tourne en rond", "compteur - 1", "compteur"),
    (18, "dans le même sens"): ("hasard", "tourne en rond", "compteur - 1", "compteur + 1"),
    (18, "à la boussole"): ("hasard", "tourne en rond", "compteur != 0", "compteur % 4 != 0"),
    (18, "à deux tours près"): ("fournis", "tourne en rond", "compteur != 0", "compteur % 8 != 0"),
    (18, "boussole dans le crochet"): (
        "fournis",
        "en rond",
        "compteur != 0",
        "orientation() != 'est'",
    ),
    (18, "avec la carte"): (
        "methode",
        "lit la carte",
        "compteur = 0",
        "suivre(load('cour.txt').plus_court_chemin())",
    ),
    (19, "mouillée trop tard"): (
        "etape_1",
        "RecursionError",
        '    grille[ligne][colonne] = "~"\n',
        "",
        "return 1 +",
        'grille[ligne][colonne] = "~"; return 1 +',
    ),
    (19, "résultats perdus"): ("etape_1", "vaut 1 au lieu de", "return 1 +", "return 1  #"),
    (19, "sans cas d'arrêt"): ("etape_1", "hors du labyrinthe", CAS_D_ARRET, "pass"),
    (19, "des murs pour de l'eau"): ("etape_1", "for ligne in grille]", '= "~"', '= "*"'),
    (19, "en diagonale"): (
        "etape_1",
        "inonder(grille",
        "1 + au_nord",
        "1 + inonder(grille, ligne + 1, colonne + 1) + au_nord",
    ),
    (19, "sans les cases seules"): ("etape_2", "au lieu de", "colonne) > 0", "colonne) > 1"),
    (19, "sans les bords"): (
        "etape_2",
        "au lieu de",
        TOUTES_LES_LIGNES,
        "ligne in range(1, len(grille))",
    ),
    (19, "sans D seul"): (
        "etape_2",
        "au lieu de",
        "if inonder(",
        "if grille[ligne][colonne] != 'D' and inonder(",
    ),
    (19, "sans A seul"): (
        "etape_2",
        "au lieu de",
        "if inonder(",
        "if grille[ligne][colonne] != 'A' and inonder(",
    ),
    (20, "une pile"): ("hasard", "L'élément", "popleft", "pop"),
    (20, "les tours de boucle"): ("hasard", "L'élément", "distances[case] + 1", "len(distances)"),
    (20, "sans mémoire"): (
        "hasard",
        "L'élément",
        "voisine not in distances",
        "distances[case] < 4 and (voisine not in distances or voisine == origine)",
    ),
    (20, "s'arrête sur A"): (
        "hasard",
        "devrait contenir",
        "while file",
        "while file and file[0] not in laby.arrivees",
    ),
    (20, "toujours depuis D"): (
        "hasard",
        "L'élément",
        "    distances = {",
        "    origine = laby.depart\n    distances = {",
    ),
    (20, "avec les cases hors d'atteinte"): (
        "hasard",
        "en trop",
        "return distances",
        "return {laby.depart: -1, **distances}",
    ),
    (20, "par le module"): (
        "methode",
        "est interdit",
        "    while file",
        "    if len(laby.plus_court_chemin() or ()) > 2: return {}\n    while file",
    ),
    (20, "le coût pour les pas"): (
        "hasard",
        "L'élément",
        "[case] + 1",
        "[case] + laby.cout(voisine)",
    ),
    (21, "liste commune"): (
        "etape_1",
        "est_vide() vaut False",
        "def __init__(self) -> None:\n        self.valeurs",
        "valeurs",
    ),
    (21, "None pour vide"): (
        "etape_1",
        "p.est_vide()",
        "len(self.valeurs) == 0",
        "self.valeurs[-1:] in ([], [None])",
    ),
    (21, "une file"): ("etape_1", "p.depiler() vaut", "pop()", "pop(0)"),
    (21, "sommet qui dépile"): ("etape_1", "p.depiler() vaut", "valeurs[-1]", "valeurs.pop()"),
    (21, "sans return"): ("etape_1", "un return", "return self.valeurs.pop", "self.valeurs.pop"),
    (21, "une liste"): (
        "etape_2",
        "isinstance(fil, Pile) vaut False",
        "return fil",
        "return fil.valeurs",
    ),
    (21, "pile vide"): ("etape_2", "IndexError", "not fil.est_vide() and ", ""),
    (21, "sans rembobiner"): ("etape_2", "fil.", "fil.sommet() == case", "quittee == case"),
    (21, "sans remettre"): ("etape_2", "IndexError", "fil.empiler(quittee)", "pass"),
    (21, "lit les valeurs"): (
        "etape_2",
        "que les quatre méthodes",
        "not fil.est_vide()",
        "fil.valeurs",
    ),
    (21, "jamais deux fois"): (
        "etape_1",
        "p.",
        "self.valeurs.append",
        "self.valeurs[-1:] == [valeur] or self.valeurs.append",
    ),
    (21, "zéro pour vide"): (
        "etape_1",
        "est_vide() vaut True",
        "len(self.valeurs) == 0",
        "not any(self.valeurs)",
    ),
    (21, "mille valeurs"): (
        "etape_1",
        "p.depiler()",
        "append(valeur)",
        "append(valeur); del self.valeurs[:-1000]",
    ),
    (21, "mille cases"): ("etape_2", "fil.", "trajet[1:]", "trajet[1:1000]"),
    (22, "sans les cases isolées"): (
        "etape_1",
        "devrait contenir la clé",
        "est_mur(case)",
        "est_mur(case) and laby.voisins(case)",
    ),
    (22, "sans les bords"): (
        "etape_1",
        "devrait contenir la clé",
        "range(laby.nb_lignes)",
        "range(1, laby.nb_lignes)",
    ),
    (22, "avec les murs"): ("etape_1", "en trop", "not laby.est_mur(case)", "True"),
    (22, "la mère"): ("etape_2", "True au lieu de False", "elif voisine != meres[case]", "else"),
    (22, "une seule région"): (
        "etape_2",
        "False au lieu de True",
        "case not in meres and",
        "not meres and",
    ),
    (22, "arêtes en double"): ("etape_3", "False au lieu de True", " // 2", ""),
    (22, "le compte seul"): ("etape_3", "True au lieu de False", "not a_un_cycle(graphe) and ", ""),
    (22, "sans cycle seulement"): (
        "etape_3",
        "True au lieu de False",
        " and aretes == len(graphe) - 1",
        "",
    ),
    (23, "Dijkstra"): ("guidee", "la recherche examine", "poids=1", "poids=0"),
    (23, "sans abs"): ("etape_1", "estimer(", "abs(", "("),
    (23, "à vol d'oiseau"): (
        "etape_1",
        "estimer(",
        MANHATTAN,
        "abs(complex(*case) - complex(*arrivee))",
    ),
    (23, "l'estimation seule"): ("etape_2", "Votre chemin coûte", "total + poids", "poids"),
    (23, "estimation cumulée"): (
        "etape_2",
        "Votre chemin coûte",
        "laby.cout(voisine)",
        "laby.cout(voisine) + estimer(voisine, arrivee)",
    ),
    (23, "estimation triplée"): ("etape_2", "Votre chemin coûte", "poids=1", "poids=3"),
    (23, "total jamais corrigé"): (
        "etape_2",
        "Votre chemin coûte",
        " or total < totaux[voisine]",
        "",
    ),
    (23, "sans la boue"): ("etape_2", "Votre chemin coûte", "laby.cout(voisine)", "1"),
    (23, "à l'envers"): ("etape_2", "doit commencer", "chemin[::-1]", "chemin"),
    (23, "jamais None"): ("etape_2", "il faut None", "return None", "return []"),
    (23, "par la grille"): (
        "methode",
        "grille() est interdit",
        "    totaux = {",
        "    if '*' not in laby.grille()[0]: return None\n    totaux = {",
    ),
    (23, "sans estimer"): (
        "etape_1",
        "vaut 0",
        "return " + MANHATTAN,
        "return 0",
        "estimer(voisine, arrivee)",
        f"({MANHATTAN.replace('case', 'voisine')})",
    ),
    (24, "sans regarder"): ("hasard", "rien à ramasser", "cailloux_ici() > 0", "True"),
    (24, "sans ramasser"): ("hasard", "la case", "    ramasser()\n", "    pass\n"),
    (24, "compte les pas"): (
        "hasard",
        "au lieu de",
        "    total = total + 1\n    ",
        "total = total + 1\n",
    ),
    (24, "avance sous le if"): (
        "hasard",
        "ne s'arrête pas",
        "        avancer()\n",
        "",
        "etiqueter(position(), total)",
        "avancer()",
    ),
    (24, "jusqu'au mur"): ("hasard", "a 0 caillou au lieu de 1 caillou", "est_A()", "mur_devant()"),
    (25, "oublie"): (
        "etape_1",
        "False au lieu de True",
        '"jaune")',
        '"jaune")\n        else: trouvee = False',
    ),
    (25, "regarde avant le pas"): (
        "etape_1",
        "False au lieu de True",
        "avancer()\n        if cle_ici",
        "if cle_ici",
        '"jaune")',
        '"jaune")\n        avancer()',
    ),
    (25, "sans ramasser"): ("etape_1", "cle_ici() vaut True", "ramasser()", "pass"),
    (25, "s'arrête sur la clé"): (
        "etape_1",
        "le marcheur est sur",
        "trouvee = True",
        "return True",
    ),
    (25, "force la porte"): ("etape_2", "porte", "if a_la_cle", "if True"),
    (25, "jusqu'au mur"): ("etape_2", "le marcheur est sur", "est_A()", "mur_devant()"),
    (26, "un pas en arrière"): (
        "hasard",
        "pas",
        "    return record",
        "    for i in (1, 2): tourner_gauche(); tourner_gauche(); avancer()\n    return record",
    ),
    (26, "jamais à zéro"): ("hasard", "au lieu de", "else:\n            longueur = 0", ""),
    (26, "la dernière rangée"): ("hasard", "au lieu de", "longueur > record", "longueur > 0"),
    (26, "record de 1"): ("hasard", "1 au lieu de 0", "record = 0", "record = 1"),
    (26, "sans la dernière"): (
        "hasard",
        "au lieu de",
        "    longueur = 0\n        if longueur > record:\n            record = longueur",
        "    record, longueur = max(record, longueur), 0",
        "avancer()\n        if cailloux_ici() > 0:",
        "avancer()\n        if est_A(): break\n        if cailloux_ici() > 0:",
    ),
    (26, "ramasse"): ("hasard", "la case", "etiqueter(position(), longueur)", "ramasser()"),
    (27, "relevé avant le pas"): (
        "etape_1",
        "relever(",
        "avancer()\n        motif.append(cailloux_ici())",
        "motif.append(cailloux_ici()); avancer()",
    ),
    (27, "sans les tas"): (
        "etape_1",
        "[1] au lieu de [2]",
        "append(cailloux_ici())",
        "append(min(1, cailloux_ici()))",
    ),
    (27, "sans le reste"): ("etape_2", "IndexError", " % len(motif)", ""),
    (27, "un seul caillou"): (
        "etape_2",
        "la case",
        "for _ in range(motif[pas % len(motif)])",
        "if motif[pas % len(motif)]",
    ),
    (27, "d'après la colonne"): ("etape_2", "la case", "pas % len", "(position()[1] - 2) % len"),
    (27, "modifie le motif"): (
        "etape_2",
        "motif vaut",
        "pas = pas + 1",
        "motif.append(motif.pop(0))",
    ),
    (28, "fuit toute salle marquée"): (
        "etape_1",
        "au lieu de",
        "elif traversees == 0",
        "else",
        "demi_tour()\n        essayer_le_couloir()",
        "demi_tour(); avancer(); deposer(); avancer()",
    ),
    (28, "ne fuit jamais"): ("etape_1", "au lieu de", "elif traversees == 0", "elif False"),
    (28, "trois cailloux"): ("etape_1", "au lieu de", "traversees == 2", "False"),
    (28, "sans marquer D"): ("etape_2", "la case", "deposer()\n    while", "while"),
    (28, "main gauche"): (
        "etape_2",
        "la case",
        "droite()\n        while mur_devant():\n            tourner_gauche",
        "gauche()\n        while mur_devant():\n            tourner_droite",
    ),
    (28, "avec position"): (
        "methode",
        "position() est interdit",
        "def demi_tour",
        "vues = set()\ndef demi_tour",
        "cailloux_ici() == 0:",
        "position() not in vues:\n        vues.add(position())",
        "    while not est_A",
        "    vues.clear(); vues.add(position())\n    while not est_A",
    ),
    (29, "sans les portes"): (
        "etape_1",
        "en trop",
        "if a_la_cle or voisine not in laby.portes",
        "if True",
    ),
    (29, "perd la clé"): ("etape_1", "devrait contenir", "(voisine, a_la_cle or ", "(voisine, "),
    (29, "clé prise trop tard"): (
        "etape_1",
        "devrait contenir",
        "voisine in laby.cles",
        "case in laby.cles",
    ),
    (29, "marque les cases"): (
        "etape_2",
        "chemin_le_plus_court",
        "suivant not in meres",
        "{(suivant[0], False), (suivant[0], True)}.isdisjoint(meres)",
    ),
    (29, "clé obligatoire"): (
        "etape_2",
        "chemin_le_plus_court",
        "if case in laby.arrivees",
        "if a_la_cle and case in laby.arrivees",
    ),
    (29, "des états"): ("etape_2", "liste de cases", "append(etat[0])", "append(etat)"),
    (29, "une pile"): ("etape_2", "Votre chemin coûte", "popleft", "pop"),
    (29, "par le module"): (
        "methode",
        "est interdit",
        "    while file",
        "    return laby.plus_court_chemin()\n    while file",
    ),
}
REECRITES = {
    (14, "parti vers l'est"): ("etape_2", "marcheur", avec(14, ROUTE_SANS_BOUSSOLE)),
    (15, "sans un_pas_main_droite"): (
        "etape_1",
        "marcheur",
        modele(15, "  un_pas_main_droite()", "  vrai_pas()") + SANS_LE_PAS,
    ),
    (16, "sans un_pas_main_droite"): (
        "etape_1",
        "marcheur",
        modele(16, "  un_pas_main_droite()", "  vrai_pas()") + SANS_LE_PAS,
    ),
    (20, "marquée trop tard"): ("hasard", "", avec(20, MARQUE_EN_SORTANT % "True")),
    (22, "parti de (1, 1)"): ("etape_3", "KeyError", avec(22, PARFAIT_DEPUIS_LE_COIN)),
    (19, "avec une pile"): ("structure", "fonction récursive", avec(19, INONDER_AVEC_UNE_PILE)),
    (19, "compteur global"): ("etape_1", "au lieu de", avec(19, INONDER_AVEC_UN_COMPTEUR_GLOBAL)),
    (23, "en largeur"): ("etape_2", "Votre chemin coûte", avec(23, EN_LARGEUR)),
}


def fausses():
    """Le numéro, le nom, le critère manqué, un extrait du message, et le script."""
    for (numero, nom), (critere, extrait, *retouches) in FAUSSES.items():
        yield numero, nom, critere, extrait, modele(numero, *retouches)
    for (numero, nom), suite in REECRITES.items():
        yield (numero, nom, *suite)
