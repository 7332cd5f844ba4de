"""Dix exercices ordinaires, et pour chacun quatre programmes faux, à la façon des débutants.

Ils sont écrits par un modèle de langage, et non par des élèves. La liste des retouches ne doit pas
être réglée sur eux : ils servent à la mesurer.
"""

from typing import NamedTuple

from verdicts import exercice_de


class Sujet(NamedTuple):
    corrige: str
    appels: str
    copies: str  # séparées par une ligne vide


SUJETS = {
    "maximum": Sujet(
        "def maximum(t): return max(t)",
        "[([3, 9, 2],), ([7],), ([-4, -2, -8],), ([1, 2, 3],), ([5, 5, 1],), ([0, -1],)]",
        """\
def maximum(t):
    m = 0
    for x in t:
        if x > m:
            m = x
    return m

def maximum(t):
    m = t[0]
    for i in range(len(t)):
        if t[i] > m:
            m = t[i]
        return m

def maximum(t):
    for i in range(len(t)):
        if t[i] > t[i+1]:
            maxi = t[i]
    print(maxi)

def maximum(liste):
    maxi = liste[0]
    for i in liste:
        if liste[i] > maxi:
            maxi = liste[i]
    return maxi
""",
    ),
    "moyenne": Sujet(
        "def moyenne(notes): return sum(notes) / len(notes)",
        "[([10, 15],), ([8],), ([0, 20, 10, 11],), ([12, 12, 15],), ([1, 2, 3, 4],)]",
        """\
def moyenne(notes):
    s = 0
    for n in notes:
        s = s + n
    return s // len(notes)

def moyenne(notes):
    for n in notes:
        somme = 0
        somme += n
    return somme / len(notes)

def moyenne(notes):
    notes = [10, 15]
    total = notes[0] + notes[1]
    return total / 2

def moyenne(notes)
    total = 0
    for i in range(1, len(notes)):
        total = total + notes[i]
    return total / i
""",
    ),
    "occurrences": Sujet(
        "def occurrences(lettre, mot): return mot.count(lettre)",
        "[('a', 'banane'), ('z', 'python'), ('e', 'e'), ('s', 'assises'), ('a', ''), ('n', 'non')]",
        """\
def occurrences(lettre, mot):
    compteur = 0
    for c in mot:
        if c == "lettre":
            compteur = compteur + 1
    return compteur

def occurrences(lettre, mot):
    n = 0
    for i in range(len(mot) - 1):
        if mot[i] == lettre:
            n += 1
    return n

def occurrences(lettre, mot):
    n = 0
    for lettre in mot:
        n = n + 1
    return n

def occurrences(lettre, mot):
    n = 0
    if lettre in mot:
        n + 1
    else:
        return 0
    return n
""",
    ),
    "est_premier": Sujet(
        "def est_premier(n): return n > 1 and all(n % d for d in range(2, n))",
        "[(n,) for n in (0, 1, 2, 3, 4, 9, 15, 17, 25, 49, 97, 1009)]",
        """\
def est_premier(n):
    for i in range(2, n):
        if n % i == 0:
            return False
    return True

def est_premier(n):
    if n < 2:
        return False
    for i in range(2, n):
        if n % i == 0:
            return False
        else:
            return True

def est_premier(n):
    if n <= 1:
        return False
    d = 2
    while d * d < n:
        if n % d == 0:
            return False
        d = d + 1
    return True

def est_premier(n):
    if n / n == 1 and n / 1 == n:
        return "True"
    else:
        return "False"
""",
    ),
    "bissextile": Sujet(
        "def bissextile(a): return a % 4 == 0 and (a % 100 != 0 or a % 400 == 0)",
        "[(a,) for a in (1900, 1996, 2000, 2019, 2022, 2024, 2100, 2400)]",
        """\
def bissextile(annee):
    if annee % 4 == 0:
        return True
    return False

def bissextile(annee):
    if annee % 4 == 0 and annee % 100 != 0 and annee % 400 == 0:
        return True
    else:
        return False

def bissextile(annee):
    if annee % 400 = 0:
        print("bissextile")
    elif annee % 4 = 0:
        print("bissextile")

def bissextile(annee):
    if annee % 4 == 0:
        return True
    elif annee % 100 == 0:
        return False
    elif annee % 400 == 0:
        return True
    return False
""",
    ),
    "recherche": Sujet(
        "def recherche(x, t): return t.index(x) if x in t else -1",
        "[(3, [1, 3, 5]), (4, [1, 3]), (1, []), (2, [2, 7, 2]), (9, [4, 6, 8, 9]), (0, [5, 0, 0])]",
        """\
def recherche(x, t):
    for i in range(len(t)):
        if t[i] == x:
            return i
        else:
            return -1

def recherche(x, t):
    indice = -1
    for i in range(len(t)):
        if t[i] == x:
            indice = i
    return indice

def recherche(x, t):
    i = 0
    while t[i] != x and i < len(t):
        i += 1
    return i

def recherche(x, t):
    for i in range(len(t)):
        if i == x:
            return i
    return -1
""",
    ),
    "inverser": Sujet(
        "def inverser(mot): return mot[::-1]",
        "[('bonjour',), ('',), ('a',), ('ab',), ('kayak',), ('un mot',)]",
        """\
def inverser(mot):
    resultat = ""
    for lettre in mot:
        resultat = resultat + lettre
    return resultat

def inverser(mot):
    r = ""
    for i in range(len(mot) - 1, 0, -1):
        r += mot[i]
    return r

def inverser(mot):
    r = []
    for i in range(len(mot)):
        r.append(mot[-i])
    return r

def inverser(mot):
    mot = input("Entrez un mot")
    return mot.reverse()
""",
    ),
    "factorielle": Sujet(
        "import math\ndef factorielle(n): return math.factorial(n)",
        "[(n,) for n in (0, 1, 2, 3, 5, 10, 20)]",
        """\
def factorielle(n):
    f = 1
    for i in range(n):
        f = f * i
    return f

def factorielle(n):
    if n == 1:
        return 1
    return n * factorielle(n - 1)

def factorielle(n):
    resultat = 0
    while n > 0:
        resultat = resultat * n
    return resultat

def factorielle(n):
    return n * (n - 1) * (n - 2)
""",
    ),
    "pairs": Sujet(
        "def pairs(t): return [x for x in t if x % 2 == 0]",
        "[([1, 2, 3, 4],), ([],), ([1, 3, 5],), ([0, 8, 8],), ([7, 9, -2, 10, 11],)]",
        """\
def pairs(t):
    resultat = []
    for x in t:
        if x % 2 == 0:
            resultat = resultat.append(x)
    return resultat

def pairs(t):
    for x in t:
        if x % 2 == 1:
            t.remove(x)
    return t

def pairs(t):
    l = []
    for i in range(len(t)):
        if i % 2 == 0:
            l.append(i)
    return l

def pairs(t):
    l = []
    for x in t:
        if x % 2 == 0:
            l.append(x)
            print(l)
""",
    ),
    "est_triee": Sujet(
        "def est_triee(t): return t == sorted(t)",
        "[([1, 2, 3],), ([],), ([4],), ([2, 1],), ([1, 1, 2],), ([1, 3, 2],), ([3, 1, 2, 5],)]",
        """\
def est_triee(t):
    for i in range(len(t)):
        if t[i] > t[i + 1]:
            return False
    return True

def est_triee(t):
    for i in range(len(t) - 1):
        if t[i] < t[i + 1]:
            ok = True
        else:
            ok = False
    return ok

def est_triee(t):
    if t == t.sort():
        return true
    else:
        return false

def est_triee(t):
    i = 0
    while i < len(t) - 1:
        if t[i] <= t[i + 1]:
            return True
        i = i + 1
    return False
""",
    ),
}


def plan_du_sujet(nom):
    """Son dossier est écrit dans le dossier courant."""
    sujet = SUJETS[nom]
    corrige = f"{sujet.corrige}\ndef arguments_de_{nom}(laby): return {sujet.appels}\n"
    return exercice_de(f"fonction = {nom}\nargument = aucun\n", corrige)


def copies_du_sujet(nom):
    return SUJETS[nom].copies.split("\n\n")
