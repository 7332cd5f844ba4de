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


def verifier_les_mots(explication, cause, remede=""):
    """Un remède qu'on n'attend pas est une faute."""
    assert cause in explication.cause.replace("« ", "").replace(" »", "")
    assert remede in explication.remede and bool(remede) == bool(explication.remede)
    texte = explication.cause + explication.remede
    assert "\n" not in texte and len(texte) <= 220 and texte.endswith((".", "?"))


@pytest.mark.parametrize("faute", FAUTES, ids=lambda faute: faute[0][-40:])
def test_une_faute_est_expliquee_a_sa_ligne(faute):
    corps, *mots = faute
    explication = expliquer_l_erreur(erreur_de(corps))
    verifier_les_mots(explication, *mots)
    ligne = corps.partition("#!")[0].count("\n") + 2
    assert str(explication).startswith(f"ligne {ligne} du programme : ")


@pytest.mark.parametrize("perte", ["la trace", "le fichier"])
def test_sans_trace_ou_sans_fichier_aucun_remede_n_est_invente(perte):
    for corps, _, *remede in FAUTES:
        erreur = erreur_de(corps)
        if perte == "la trace":
            erreur.__traceback__ = None
        else:
            ecrire("eleve.py", "")
        cause, propose = labyrinthe.Enquete(erreur).conclure()  # rien ne rattraperait un accident
        assert cause and (not propose or (remede and remede[0] in propose)), (corps, propose)


def test_la_variable_d_une_comprehension_n_est_pas_celle_du_programme():
    erreur = erreur_de("l = [1]\ni = 7\n[l[i] for i in range(3)]")
    assert "7" not in expliquer_l_erreur(erreur).texte


@pytest.mark.parametrize("faute", RECURSIONS, ids=range(len(RECURSIONS)))
def test_une_recursion_sans_fin_n_est_pas_un_labyrinthe_trop_profond(faute):
    corps, *mots = faute
    erreur = erreur_de(corps)
    abreger_la_trace(erreur)
    verifier_les_mots(expliquer_l_erreur(erreur), *mots)
    assert expliquer_l_erreur(erreur).lieu.ligne == corps.count("\n") + 1
    fichiers = [etape.filename for etape in traceback.extract_tb(erreur.__traceback__)]
    assert len(fichiers) <= 3 and labyrinthe.__file__ not in fichiers


@pytest.mark.parametrize(
    "refus",
    [
        ("n = '3'\nspeed(n)", "et non '3'", "int()"),
        ("speed(v='2.5')", "et non '2.5'", "sans guillemets, ou utilisez float()"),
        ("speed('vite')", "et non 'vite'", "par exemple speed(50)."),
        ("h = '3'\naleatoire(2, h)", "la hauteur", "int()"),
        ("colorier(position, 'rouge')", "la fonction position n'est pas", "position()."),
        ("colorier(avancer, 'rouge')", "la fonction avancer n'est pas", "couple d'entiers"),
        ("suivre(Labyrinthe('DA').plus_court_chemin)", "pas un chemin", "plus_court_chemin()."),
        ("colorier(object(), 'rouge')", "<object object> n'est pas une case", "couple"),
        ("comparer('DA\\n', avancer, object())", "<object object> n'est pas une fonction", "nom"),
        ("suivre(position())", "(0, 0) est une seule case", "[(0, 0)]"),
        ("vues = set(position())\ncolorier(vues.pop(), 'rouge')", "0 n'est", "set([position()])"),
        ("Labyrinthe.voisins((0, 0))", "sur la classe", "laby = load(…), puis laby.voisins(case)"),
        ("Labyrinthe.grille()", "sur la classe", "puis laby.grille()"),
        ("Labyrinthe('DA').est_mur(0, 0)", "les arguments", "Écrivez laby.est_mur(case)"),
        ("Labyrinthe.lire()", "les arguments", "Écrivez Labyrinthe.lire(fichier"),
    ],
    ids=lambda refus: refus[0][-40:],
)
def test_un_argument_refuse_recoit_le_conseil_qui_lui_convient(refus):
    corps, *mots = refus
    erreur = erreur_de(CHARGE + corps)
    assert isinstance(erreur, labyrinthe.ErreurLabyrinthe)
    assert erreur.lieu.ligne == corps.count("\n") + 3
    verifier_les_mots(erreur, *mots)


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
        ("{}[p]", "est absent"),
        ("l = [p]\nl()", "« l » est une liste."),
        ("p.taile", "taille ?"),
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
    assert str(expliquer(erreur_de(PIEGE + "{}[p]"))).endswith("Python dit : KeyError")
    corps = "class V:\n    def __repr__(self): return 1 / 0\nspeed(V())"
    assert "et non <V>" in str(erreur_de(corps))


@pytest.mark.parametrize("erreur", [labyrinthe.ErreurMur("mur"), SystemExit(), KeyboardInterrupt()])
def test_nos_erreurs_et_les_arrets_voulus_n_ont_pas_d_explication(erreur):
    assert expliquer_l_erreur(erreur) is None


def test_les_outils_donnent_la_meme_explication():
    assert str(expliquer(erreur_de("pile = []\npile.pop()"))) == (
        "on retire un élément alors qu'il n'en reste aucun. Ici, « pile » vaut [].\n"
        "Python dit : IndexError: pop from empty list"
    )


@pytest.mark.parametrize(
    "source, cause, remede",
    [
        ("while not est_A()\n    pass", "mal écrite", "Il manque « : »"),
        ("if orientation() = 'est':\n    pass", "mal écrite", "écrivez =="),
        ("if x: pass\nelse if y: pass", "mal écrite", "elif"),
        ("if x: pass\nelse y > 1: pass", "mal écrite", "elif"),
        ("load(“a.txt”)", "mal écrite", "guillemets de Python sont droits"),
        ("if x:\npass", "l'indentation manque", ""),
        ("x = 1\n  y = 2", "aucun bloc ne commence", ""),
        ("print 'a'", "les parenthèses de print()", "print(…)"),
        ("pas++", "mal écrite", "+= 1"),
        ("if x => 1:\n    pass", "mal écrite", ">="),
        ("while x y\n    pass", "mal écrite", ""),
        ("if f(a=1) +:\n    pass", "mal écrite", ""),
    ],
)
def test_une_faute_de_syntaxe_n_a_un_remede_que_s_il_repare_la_ligne(source, cause, remede):
    with pytest.raises(SyntaxError) as prise:
        compile(source, "eleve.py", "exec")
    verifier_les_mots(expliquer_l_erreur(prise.value), cause, remede)


def lancer_directement(corps):
    shutil.copy(RACINE / "labyrinthe.py", ".")
    return python_nu(programme(corps)).stderr.splitlines()


def test_la_console_garde_la_ligne_de_python_puis_explique():
    *_, de_python, cause, remede = lancer_directement("pile = []\npile.push(1)")
    assert de_python.startswith("AttributeError: 'list' object has no attribute 'push'")
    assert cause == "ligne 3 du programme : une liste n'a pas de .push. Ici, « pile » vaut []."
    assert remede == "Sa méthode équivalente est append()."


def test_une_recursion_tient_en_quelques_lignes():
    lignes = lancer_directement(MARCHER.format("aleatoire(70, 70, graine=1)"))
    assert len(lignes) <= 13 and "trop profond" in lignes[-2]
    assert "labyrinthe.py" not in "".join(lignes)
