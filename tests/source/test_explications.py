"""Les erreurs de Python, dites en français."""

import linecache
import shutil
import traceback
import warnings

import pytest
from aides import RACINE, ecrire, programme, python_nu
from fautes import ATTRIBUTS, CHARGE, MARCHER, NOMS, RECURSIONS, TYPES, VALEURS

import labyrinthe
from labyrinthe import abreger_la_trace, expliquer_l_erreur
from labyrinthe_outils.execution.explications import expliquer
from labyrinthe_outils.execution.programme import faute_de_syntaxe

FAUTES = NOMS + ATTRIBUTS + TYPES + VALEURS


def erreur_de(corps, variables=None):
    script = programme(corps + "\n")
    linecache.clearcache()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        code = compile(script.read_bytes(), str(script), "exec")
    with pytest.raises(Exception) as prise:
        exec(code, {} if variables is None else variables)
    return prise.value


def verifier_les_mots(texte, mots):
    texte = texte.replace("« ", "").replace(" »", "")
    for mot in mots:
        assert mot[1:] not in texte if mot.startswith("!") else mot in texte, texte
    assert texte.count("\n") <= 1 and len(texte) <= 220 and texte.endswith((".", "?"))


@pytest.mark.parametrize("faute", FAUTES, ids=lambda faute: faute[0][-40:])
def test_une_faute_est_expliquee_a_sa_ligne(faute):
    corps, *mots = faute
    explication = expliquer_l_erreur(erreur_de(corps))
    verifier_les_mots(explication.texte, mots)
    ligne = corps.partition("#!")[0].count("\n") + 2
    assert str(explication).startswith(f"ligne {ligne} du programme : ")


@pytest.mark.parametrize("faute", FAUTES, ids=lambda faute: faute[0][-40:])
@pytest.mark.parametrize("perte", ["la trace", "le fichier"])
def test_sans_trace_ou_sans_fichier_l_explication_reste_juste(faute, perte):
    erreur = erreur_de(faute[0])
    if perte == "la trace":
        erreur.__traceback__ = None
    else:
        ecrire("eleve.py", "")
    labyrinthe.Enquete(erreur).conclure()  # ici, rien ne rattraperait un accident
    interdits = [mot for mot in faute[1:] if mot.startswith("!") and mot != "!7"]
    verifier_les_mots(expliquer_l_erreur(erreur).texte, interdits)


@pytest.mark.parametrize("faute", RECURSIONS, ids=range(len(RECURSIONS)))
def test_une_recursion_sans_fin_n_est_pas_un_labyrinthe_trop_profond(faute):
    corps, *mots = faute
    erreur = erreur_de(corps)
    abreger_la_trace(erreur)
    verifier_les_mots(expliquer_l_erreur(erreur).texte, mots)
    assert expliquer_l_erreur(erreur).lieu.ligne == corps.count("\n") + 1
    fichiers = [etape.filename for etape in traceback.extract_tb(erreur.__traceback__)]
    assert len(fichiers) <= 3 and labyrinthe.__file__ not in fichiers


@pytest.mark.parametrize(
    "refus",
    [
        ("n = '3'\nspeed(n)", "int(n)", "!guillemets"),
        ("n = '2.5'\nspeed(v=n)", "float(n)"),
        ("n = 'vite'\nspeed(n)", "Donnez un nombre", "!guillemets"),
        ("h = '3'\naleatoire(2, h)", "int(h)"),
        ("colorier(position, 'rouge')", "la fonction position n'est pas", "position().", "!0x"),
        ("colorier((0, 0), orientation)", "orientation().", "!0x"),
        ("suivre([position])", "n'est pas une case", "!0x"),
        ("colorier(object(), 'rouge')", "n'est pas une case", "!0x"),
        ("comparer('DA\\n', avancer, object())", "n'est pas une fonction", "!0x"),
        ("suivre(position())", "(0, 0) est une seule case", "[(0, 0)]"),
        ("vues = set(position())\ncolorier(vues.pop(), 'rouge')", "set([position()])"),
        ("Labyrinthe.voisins((0, 0))", "laby = load(…), puis laby.voisins(case)"),
        ("Labyrinthe.grille()", "puis laby.grille()"),
        ("Labyrinthe('DA').est_mur(0, 0)", "Écrivez laby.est_mur(case)"),
        ("Labyrinthe.lire()", "Écrivez Labyrinthe.lire(fichier"),
    ],
    ids=lambda refus: refus[0][-40:],
)
def test_un_argument_refuse_recoit_le_conseil_qui_lui_convient(refus):
    corps, *mots = refus
    erreur = erreur_de(CHARGE + corps)
    assert isinstance(erreur, labyrinthe.ErreurLabyrinthe)
    verifier_les_mots(str(erreur), mots)


PIEGE = """\
appels = []
class Piege(list):
    def noter(self, *arguments):
        appels.append(arguments)
        raise ValueError
    __repr__ = __str__ = __len__ = __eq__ = __dir__ = __iter__ = __bool__ = noter
    __class__ = taille = property(noter)
    def __hash__(self): return 1
p = Piege()
"""


@pytest.mark.parametrize(
    "ligne, mot",
    [
        ("p[3]", "ne désigne aucun élément"),
        ("{}[p]", "l'entrée cherchée"),
        ("l = [p]\nl()", "« l » est une liste :"),
        ("p.tail", "taille ?"),
        ("p - 1", "un objet Piege"),
        ("inconnu", "inconnu"),
        ("def f(x): f(x)\nf(p)", "cas d'arrêt"),
        ("assert p is None", "est fausse"),
    ],
)
def test_aucune_methode_de_l_eleve_n_est_appelee(ligne, mot):
    variables = {}
    erreur = erreur_de(PIEGE + ligne, variables)
    variables["appels"].clear()
    assert mot in expliquer_l_erreur(erreur).texte
    assert len(variables["appels"]) == 0


def test_un_repr_faux_ne_gene_ni_le_bandeau_ni_nos_messages():
    assert expliquer(erreur_de(PIEGE + "{}[p]")).endswith("Python dit : KeyError")
    corps = "class V:\n    def __repr__(self): return 1 / 0\nspeed(V())"
    assert "et non <V>" in str(erreur_de(corps))


@pytest.mark.parametrize("erreur", [labyrinthe.ErreurMur("mur"), SystemExit(), KeyboardInterrupt()])
def test_nos_erreurs_et_les_arrets_voulus_n_ont_pas_d_explication(erreur):
    assert expliquer_l_erreur(erreur) is None


def test_les_outils_donnent_la_meme_explication():
    assert expliquer(erreur_de("pile = []\npile.pop()")) == (
        "« pile » est vide : il n'y a plus rien à en retirer.\nTestez d'abord len(pile) > 0.\n"
        "Python dit : IndexError: pop from empty list"
    )


@pytest.mark.parametrize(
    "source, conseil",
    [
        ("while not est_A()\n    pass", "Il manque « : »"),
        ("if orientation() = 'est':\n    pass", "écrivez =="),
        ("if x: pass\nelse if y: pass", "elif"),
        ("load(“a.txt”)", "guillemets de Python sont droits"),
        ("if x:\npass", "indentation"),
        ("if f(a=1) +:\n    pass", "Vérifiez les « : »"),
    ],
)
def test_une_faute_de_syntaxe_a_son_conseil(source, conseil):
    assert conseil in faute_de_syntaxe(source, "eleve.py")


def lancer_directement(corps):
    shutil.copy(RACINE / "labyrinthe.py", ".")
    return python_nu(programme(corps)).stderr.splitlines()


def test_la_console_garde_la_ligne_de_python_puis_explique():
    assert lancer_directement("pile = []\npile.pop()")[-3:] == [
        "IndexError: pop from empty list",
        "ligne 3 du programme : « pile » est vide : il n'y a plus rien à en retirer.",
        "Testez d'abord len(pile) > 0.",
    ]


def test_une_recursion_tient_en_quelques_lignes():
    lignes = lancer_directement(MARCHER.format("aleatoire(70, 70, graine=1)"))
    assert len(lignes) <= 13 and "trop profond" in lignes[-2]
    assert "labyrinthe.py" not in "".join(lignes)
