"""Des copies d'élèves réalistes, justes ou fausses, pour les tests et le banc d'essai."""

from aides import MAIN_DROITE, RACINE


def modele(numero, *retouches):
    """La correction d'un exercice, après des remplacements (avant, après, avant, après…)."""
    (fichier,) = (RACINE / "corrections").glob(f"{numero:02}_*.py")
    source = fichier.read_text(encoding="utf-8")
    for avant, apres in zip(retouches[::2], retouches[1::2]):
        assert avant in source, avant
        source = source.replace(avant, apres)
    return source


def marcheur(corps):
    """Le corps commence à la ligne 3."""
    return f'from labyrinthe import *\nlaby = load("dedale.txt")\n{corps}\nfin()\n'


MAIN_GAUCHE = MAIN_DROITE.replace("droite", "@").replace("gauche", "droite").replace("@", "gauche")
DROITE_D_ABORD = """\
while not est_A():
    tourner_droite()
    while mur_devant():
        tourner_gauche()
    avancer()
"""
A_TATONS = """\
while not est_A():
    tourner_droite()
    while True:
        try:
            avancer()
            break
        except ErreurMur:
            tourner_gauche()
"""
RECURSIF = """\
vues = set()
def explorer():
    if position() in vues:
        return False
    vues.add(position())
    if est_A():
        return True
    for _ in range(4):
        if not mur_devant():
            avancer()
            if explorer():
                return True
            tourner_gauche(); tourner_gauche(); avancer(); tourner_gauche(); tourner_gauche()
        tourner_droite()
    return False
explorer()
"""
AU_HASARD = """\
import random
while not est_A():
    random.choice([tourner_gauche, tourner_droite, est_A])()
    if not mur_devant():
        avancer()
"""
SANS_ENTRER = MAIN_DROITE.replace("droite()\n        avancer()", "droite()")
TOUT_DROIT_D_ABORD = """\
while not est_A():
    if not mur_devant():
        avancer()
    else:
        tourner_droite()
"""
AVEC_LE_MODULE = """\
from labyrinthe import *
def resoudre(source, cible):
    laby = load(source)
    chemins = [[laby.depart]]
    vues = {laby.depart}
    for chemin in chemins:
        colorier(chemin[-1], "jaune")
        if chemin[-1] in laby.arrivees:
            assert len(chemin) == len(laby.plus_court_chemin())
            open(cible, "w").write(laby.texte(chemin))
            return True
        chemins += [chemin + [v] for v in laby.voisins(chemin[-1]) if v not in vues]
        vues.update(laby.voisins(chemin[-1]))
    return False
"""
PAR_LE_MODULE = """\
from labyrinthe import Labyrinthe
def resoudre(source, cible):
    laby = Labyrinthe.lire(source)
    chemin = laby.plus_court_chemin()
    if chemin:
        open(cible, "w").write(laby.texte(chemin))
    return chemin is not None
"""
EN_PROFONDEUR_RECURSIVE = """\
def resoudre(source, cible):
    g = [list(ligne.rstrip("\\n")) for ligne in open(source)]
    vues = set()
    def aller(i, j):
        if not (0 <= i < len(g) and 0 <= j < len(g[0])) or g[i][j] == "*" or (i, j) in vues:
            return False
        vues.add((i, j))
        if g[i][j] == "A" or aller(i+1, j) or aller(i, j+1) or aller(i-1, j) or aller(i, j-1):
            g[i][j] = g[i][j].replace(" ", ".")
            return True
    if aller(*[(i, l.index("D")) for i, l in enumerate(g) if "D" in l][0]):
        f = open(cible, "w")
        f.write("\\n".join(map("".join, g)))
"""
SANS_FIN = """\
def patienter():
    while True:
        try:
            while True:
                pass
        except:
            pass
"""
