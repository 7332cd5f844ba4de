"""Une faute de syntaxe a la même ligne et la même cause avec tous les Python."""

import pytest

from labyrinthe_outils.execution.syntaxe import erreur_de_syntaxe
from labyrinthe_outils.verification.fautes_de_syntaxe import faute_de_syntaxe

DEBUT = 'from labyrinthe import *\nload("""\nD A\n""")  # l\'exemple (court\n'
SUITE = "\n\navancer()\nfin()\n"


@pytest.mark.parametrize(
    "corps, ligne, cause",
    [
        ("while not est_A()\n    avancer()", 1, "il manque « : »"),
        ("while not est_A()  # jusqu'au bout\n    avancer()", 1, "il manque « : »"),
        ("while not est_A();\n    avancer()", 1, "il manque « : »"),
        ("def f()\n    if est_A()\n        fin()", 1, "il manque « : »"),
        ("if est_A():\n    fin()\nelse\n    avancer()", 3, "il manque « : »"),
        ("if orientation() = 'est':\n    avancer()", 1, "écrivez =="),
        ("if a = 1 and b = 2:\n    avancer()", 1, "écrivez =="),
        ("if a =< 1:\n    avancer()", 1, "vient en second"),
        ("if a: pass\nelse if b: pass", 2, "s'écrit elif"),
        ("print(position()", 1, "le signe ( n'est jamais refermé"),
        ("print(position()\nprint(len(t)", 1, "le signe ( n'est jamais refermé"),
        ("for i in range(len(t):\n    avancer()", 1, "le signe ( n'est jamais refermé"),
        ("t = [1, 2", 1, "le signe [ n'est jamais refermé"),
        ("t = [1, 2)", 1, "le signe [ n'est jamais refermé"),
        ("t = [\n    1,\n    2,", 1, "le signe [ n'est jamais refermé"),
        ("avancer())", 1, "le signe ) ne referme rien"),
        ('print("bonjour)', 1, "il manque un guillemet"),
        ('print(bonjour")', 1, "il manque un guillemet"),
        ("print(\"bonjour')", 1, "il manque un guillemet"),
        ('"""Mon programme', 1, "guillemet"),
        ("print('voici l'arrivée')", 1, "une apostrophe"),
        ("print(“a”)", 1, "sont droits"),
        ('print "bonjour"', 1, "print(…)"),
        ('print("pas :" pas)', 1, "il manque une virgule"),
        ("while not est_A():\n    pas++", 2, "+= 1"),
        ("pas\u00a0= 1", 1, "insécable"),
        ("pas = 1\u200b", 1, "invisible"),
        ("pas = 1\0", 1, "invisible"),
        ("pas = 2 × 3", 1, "le signe ×"),
        ("While not est_A():\n    avancer()", 1, "vouliez-vous dire while,"),
        ("whlie not est_A():\n    avancer()", 1, "vouliez-vous dire while,"),
        ("def f():\n    retrun 1", 2, "vouliez-vous dire return,"),
        ("def f:\n    avancer()", 1, "parenthèses"),
        ("marche():\n    avancer()", 1, "def"),
        ("if a && b:\n    avancer()", 1, "and"),
        ("if !est_A():\n    avancer()", 1, "not"),
        ("Tant que not est_A():\n    avancer()", 1, "« tant que » s'écrit while"),
        ("if a: pass\nsinon:\n    avancer()", 2, "« sinon » s'écrit else"),
        ("if a et b:\n    print('a et b')", 1, "« et » s'écrit and"),
        ("if pas ≠ 2:\n    avancer()", 1, "s'écrit !="),
        ("for i range(3):\n    avancer()", 1, "il manque in"),
        ("pass = 0", 1, "nommez autrement"),
        ("speed(05)", 1, "ne commence pas par 0"),
        (r'load("C:\Users")', 1, "écrivez /"),
        ("while not est_A() {\n    avancer()\n}", 1, "sans accolades"),
        ("pas = 2 € 3", 1, "le signe €"),
        ("nb pas = 0", 1, "espace"),
        ("pas + 1 = pas", 1, "à gauche de ="),
        ("while not est_A():\navancer()", 2, "l'indentation manque"),
        ("avancer()\n  avancer()", 2, "aucun bloc ne commence"),
        ("if a:\n    avancer()\n  avancer()", 3, "aucun bloc ouvert"),
        ("if a:\n    avancer()\n\tavancer()", 3, "tabulations"),
        ("if a:\n    avancer()\n    else:\n        fin()", 3, "aligné"),
        ("if a:\n    avancer()\nfin()\nelse:\n    fin()", 4, "aligné"),
        ("return 1", 1, "dans aucune fonction"),
        ("break", 1, "dans aucune boucle"),
    ],
)
def test_une_faute_de_syntaxe_a_sa_ligne_et_sa_cause(corps, ligne, cause):
    source = DEBUT + corps + SUITE
    faute = faute_de_syntaxe(source, erreur_de_syntaxe(source, "eleve.py"))
    assert cause in faute.constat
    assert faute.ligne == DEBUT.count("\n") + ligne
