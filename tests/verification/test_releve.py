"""« emploie », « interdit » et « methode » se jugent sur ce que le script exécute."""

import pytest
from aides import ecrire
from copies import marcheur, modele
from verdicts import IMPORT, exercice_de, juger, noter

MARCHE = "avancer(); avancer(); tourner_droite(); avancer(); avancer(); tourner_gauche()\n"
FINIR = "avancer(); avancer()\n"
RECOPIE = MARCHE * 4 + FINIR
BOUCLE = f"def f():\n    for _ in range(4):\n        {MARCHE}"
LONGUEUR = "def f(laby): return laby.nb_colonnes\n"


@pytest.mark.parametrize(
    "corps, note",
    [
        (BOUCLE + "f()\n" + FINIR, 20),
        (BOUCLE + RECOPIE, 12),
        (BOUCLE + "if False:\n    f()\n" + RECOPIE, 12),
        ("def f():\n    for _ in range(4):\n        pass\nf()\n" + RECOPIE, 16),
        (f"def f():\n    {MARCHE}for _ in range(1):\n    f()\nf()\nf()\nf()\n{FINIR}", 16),
        (f"for _ in range(4):\n    {MARCHE}{FINIR}", 16),
    ],
)
def test_une_construction_ne_compte_que_si_elle_sert(corps, note):
    assert noter(1, marcheur(corps)) == note


def test_les_constructions_d_un_module_de_l_eleve_comptent():
    ecrire("eleve/outils/module.py", IMPORT + BOUCLE)
    verdict = juger(1, marcheur("from outils.module import f as g\ng()\n" + FINIR))
    assert verdict.rempli("structure")


@pytest.mark.parametrize(
    "construction, aide, appel, compte",
    [
        ("recursion", "def g(n): return n and sum(map(g, [n - 1]))", "g(2)", True),
        ("recursion", "def g(n): return n and h(n)\ndef h(n): return g(n - 1)", "g(2)", True),
        ("recursion", "def g(n): return n and g(n - 1)", "g(0)", False),
        ("recursion", "def g(n): return n and g(n - 1)\ng(3)", "0", False),
        ("classe", "class C:\n    def m(self): return 0", "C().m()", True),
        ("classe", "class C:\n    def m(self): return 0", "0", False),
        ("while", "def g(n):\n    while n: n -= 1\n    return n", "g(2)", True),
        ("while", "def g(n):\n    while n: n -= 1\n    return n", "g(1)", False),
    ],
)
def test_une_fonction_emploie_ce_qu_elle_execute(construction, aide, appel, compte):
    plan = exercice_de(f"fonction = f\nemploie = {construction}", LONGUEUR)
    verdict = juger(plan, f"{aide}\ndef f(laby): return laby.nb_colonnes + {appel}")
    assert verdict.manques == ([] if compte else ["structure"])


TRI = "def f(laby): return sorted([laby.nb_colonnes, laby.nb_lignes])\n"
A_LA_MAIN = "def f(laby):\n    t = [laby.nb_colonnes, laby.nb_lignes]\n    {}\n    return {}\n"


@pytest.mark.parametrize(
    "instruction, reponse, est_permis",
    [
        ("pass", "sorted(t)", False),
        ("ranger = sorted", "ranger(t)", False),
        ("from builtins import sorted as ranger", "ranger(t)", False),
        ("import builtins", "getattr(builtins, 'sorted')(t)", False),
        ("pass", "list(map(sorted, [t]))[0]", False),
        ("t.sort()", "t", False),
        ("pass", "[min(t), 7]", False),
        ("pass", "t[::-1]", True),
        ("print(sorted(t)[0], min(t))", "t[::-1]", True),
        ("assert sorted(t) == t[::-1]", "t[::-1]", True),
        ("min = 3", "[min, 7]", True),
        ("def sorted(t): return t[::-1]", "sorted(t)", True),
    ],
)
def test_un_appel_interdit_se_voit_sous_tout_nom_s_il_sert(instruction, reponse, est_permis):
    plan = exercice_de("fonction = f\ninterdit = sorted, sort, min", TRI)
    verdict = juger(plan, A_LA_MAIN.format(instruction, reponse))
    assert verdict.manques == ([] if est_permis else ["methode"])
    assert est_permis or verdict.faute.ligne in (3, 4)


@pytest.mark.a_part("lents")
@pytest.mark.parametrize(
    "retouches, note",
    [
        (("for _ in range(pas)", "fini = est_A\n    while not fini()"), 0),
        (("for _ in range(pas)", "from outils import fini\n    while not fini()"), 0),
        (("\n\n\nif __name__", "\n    print(est_A())\n    assert est_A()\nif __name__"), 20),
    ],
)
def test_une_commande_interdite(retouches, note):
    ecrire("eleve/outils.py", IMPORT + "def fini(): return est_A()")
    verdict = juger(12, modele(12, *retouches))
    assert (verdict.reussi, verdict.est_interdit) == (note == 20, note == 0)


def test_la_faute_nomme_l_emprunt_qui_sert_et_non_celui_qu_on_affiche():
    ecrire("mien/un.txt", "*****\n*D A*\n*****\n")
    corps = "print(laby.texte(laby.plus_court_chemin()))\nwhile position() != laby.arrivees[0]:"
    faute = juger("mien", marcheur(corps + " avancer()")).faute
    assert (faute.code, faute.ligne, faute.valeurs) == ("carte", 4, {"emprunt": "arrivees"})
