"""Un programme inattendu reçoit quand même le bon verdict."""

import pytest
from copies import marcheur
from verdicts import exercice_de, juger, juger_en_entier

from labyrinthe_outils.execution.sur_place import SurPlace
from labyrinthe_outils.verification.fautes import Echec
from labyrinthe_outils.verification.juges.valeurs import comparer

LACET = "*****\n*D  *\n*** *\n*A  *\n*****\n"
SORTIR = """\
while not est_A():
    tourner_droite()
    while mur_devant(): tourner_gauche()
    avancer()
"""
AU_HASARD = """\
while not est_A():
    random.choice([tourner_gauche, tourner_droite])()
    if not mur_devant(): avancer()
"""
PAR_LES_CASES_VUES = """\
vues = set()
while not est_A():
    if position() in vues: tourner_droite()
    vues.add(position())
    if not mur_devant(): avancer()
"""


def marche(reglages=""):
    return exercice_de(reglages, "", "marche", LACET, SurPlace)


@pytest.mark.parametrize(
    "corps, code",
    [
        ("print(laby.plus_court_chemin()[2])\n" + SORTIR, None),
        ("if 0: pass\nelse: print(laby.texte().index('*'))\n" + SORTIR, None),
        ("print(laby.texte())\nassert avancer() is None\n" + SORTIR, None),
        ("import random\nrandom.seed()\nprint(laby.texte())\n" + AU_HASARD, None),
        ("print(laby.texte())\nassert False\n" + SORTIR, "erreur"),
        ("print(laby.texte(), inconnue)\n" + SORTIR, "erreur"),
        ("print(suivre(laby.plus_court_chemin()))", "carte"),
    ],
)
def test_montrer_la_carte_n_est_pas_s_en_servir(corps, code):
    faute = juger(marche(), marcheur(corps)).faute
    assert (faute and faute.code) == code


def test_un_trajet_qui_change_a_chaque_fois_est_juge_sur_sa_reussite():
    selon_l_heure = "import os\nfor bit in os.urandom(60):\n    if bit % 2: tourner_droite()\n"
    selon_l_heure += "    else: tourner_gauche()\n"
    assert juger(marche(), marcheur("print(laby.texte())\n" + selon_l_heure + SORTIR)).reussi
    assert juger(
        marche(), marcheur(selon_l_heure + "suivre(laby.plus_court_chemin())")
    ).est_interdit


@pytest.mark.parametrize(
    "interdit, corps", [("tourner_gauche", SORTIR), ("position", PAR_LES_CASES_VUES)]
)
def test_une_action_ou_un_repere_interdits_sont_refuses(interdit, corps):
    assert juger(marche(), marcheur(corps)).reussi
    assert juger(marche(f"interdit = {interdit}"), marcheur(corps)).est_interdit


@pytest.mark.parametrize(
    "attente",
    [
        "fin()\nwhile True: pass",
        "fin()\nwhile True: input()",
        "fin()\nwhile True: print('gagné' * 10_000)",
        "while True: input()",
    ],
)
def test_attendre_apres_la_sortie_ne_coute_rien(attente):
    plan = marche()
    plan.essais *= 3
    verdict = juger_en_entier(plan, marcheur(SORTIR + attente))
    assert verdict.reussi and verdict.score("fournis") == (3, 3)


@pytest.mark.parametrize("attente", ["fin()\nwhile True: input()", "while True: input()"])
def test_attendre_apres_la_sortie_ne_cache_pas_la_carte(attente):
    assert juger(marche(), marcheur(f"suivre(laby.plus_court_chemin())\n{attente}")).est_interdit


def test_une_erreur_du_module_levee_sans_message_est_nommee():
    assert "ErreurMur" in juger(marche(), marcheur("raise ErreurMur()")).faute.constat


@pytest.mark.parametrize(
    "classe, valeur, obtenu",
    [
        ("class P:\n    def __repr__(self): return 'P(1)'", "P()", "P(1)"),
        ("class P:\n    def __repr__(self): return self.x", "P()", "<objet P>"),
        ("class P:\n    def __hash__(self): return 1", "{P(): 1}", "{<objet P>: 1}"),
        ("class deque: pass", "deque()", "<objet deque>"),
        ("", "(n for n in [3])", "<objet generator>"),
        ("t = []; t += [t, t]", "t", "[[[["),
        ("class P(list):\n    def __iter__(self): return iter(self[:])", "{1: P([3])}", None),
        ("class P(int):\n    def __eq__(self, autre): return True", "{1: [P(4)]}", "{1: [4]}"),
    ],
)
def test_une_valeur_rendue_est_jugee_sans_ses_methodes(classe, valeur, obtenu):
    reglages = "fonction = f\ncomparaison = sans_ordre"
    plan = exercice_de(reglages, "def f(laby): return {1: [3]}", executeur=SurPlace)
    faute = juger(plan, f"{classe}\ndef f(laby): return {valeur}").faute
    assert faute.valeurs["obtenu"].startswith(obtenu) if obtenu else faute is None


def test_une_etape_du_chemin_peut_rendre_un_objet():
    plan = exercice_de("etapes = oui", "", "chemin", executeur=SurPlace)
    source = "class G:\n    def __eq__(self, autre): return self.x\n" + "".join(
        f"def {nom}(*arguments): return G()\n"
        for nom in ("lire", "trouver_depart", "voisines", "explorer", "resoudre")
    )
    assert juger(plan, source).fautes["etape_1"].cause.valeurs["obtenu"] == "<objet G>"


def test_un_scenario_retient_chaque_valeur_telle_qu_elle_etait():
    source = "def f(): return [[1]]\n"
    scenario = "def arguments_de_f(laby): return [('t = f()', 't', 't[0].append(2)')]"
    plan = exercice_de("fonction = f\nargument = scenario", source + scenario, executeur=SurPlace)
    assert plan.essais[0].attendu["valeur"][2] == ["list", ["list", 1]]


def test_un_entier_vaut_un_nombre_a_virgule_mal_arrondi():
    comparer(0.1 * 3 * 10, 3)
    for faux in (3.001, 10**400):
        with pytest.raises(Echec):
            comparer(3.0, faux)
