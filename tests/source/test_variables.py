"""Les variables de l'élève : ce qu'on en retient, ce qu'en dit le panneau, ce qu'on en dessine."""

import random

import pytest
from aides import programme
from enregistreur import Enregistreur, Plan
from observation import SALLE, observe
from PIL import Image

import labyrinthe
from labyrinthe import Etat, PanneauVariables, Preferences, Scene, decrire
from labyrinthe_outils.commande import principal

JAUNE, BRIQUE, VIOLET, CANARD, ARDOISE = "#fef0b8", "#d1490b", "#6d28d9", "#0f766e", "#273149"
PILE = """\
class Pile:
    def __init__(self, *elements):
        self.elements = list(elements)
class Objet:
    def __init__(self, **attributs):
        vars(self).update(attributs)
def enchainer(valeurs):
    maillons = [Objet(valeur=valeur, suite=None) for valeur in valeurs]
    for maillon, suivant in zip(maillons, maillons[1:]):
        maillon.suite = suivant
    return maillons
"""


def variables(journal, rang=-1):
    return {nom: decrire(valeur) for nom, valeur in journal.releves[rang].variables().items()}


def panneau(journal, rang=None, dessinees=(), largeur=500, hauteur=600):
    panneau = PanneauVariables(Enregistreur())
    panneau.largeur, panneau.hauteur = largeur, hauteur
    panneau.montrer(Etat(journal, len(journal) if rang is None else rang), dessinees)
    return panneau


def lignes(panneau):
    textes = panneau.toile.chercher("texte")
    ordonnees = sorted({texte.centre[1] for texte in textes})
    return [" ".join(t.texte for t in textes if t.centre[1] == y) for y in ordonnees]


def surlignes(panneau):
    fonds = panneau.toile.chercher("forme", couleur=JAUNE)
    return {
        texte.texte
        for texte in panneau.toile.chercher("texte")
        for fond in fonds
        if abs(texte.centre[1] - fond.centre[1]) < 2
        and abs(texte.centre[0] - fond.centre[0]) < fond.largeur / 2
    }


def dessin(corps, *noms):
    journal = observe(corps + "\nest_A()")
    toile = Enregistreur()
    Scene(toile, Etat(journal, len(journal)), (800, 600)).dessiner(0, False, noms)
    return Plan(toile, labyrinthe.Labyrinthe("D___\n____\n___A"))


def ecrits(plan, couleur):
    return {case: t.texte for case, t in plan.par_case("texte", couleur=couleur).items()}


# Ce qu'on retient


def test_chaque_appel_garde_ses_valeurs_d_alors():
    journal = observe("t = [[0]]\nfor i in range(3):\n    t[0].append(i)\n    est_A()\nt.clear()")
    assert [variables(journal, rang) for rang in range(4)] == [
        {},
        {"t": "[[0, 0]]", "i": "0"},
        {"t": "[[0, 0, 1]]", "i": "1"},
        {"t": "[[0, 0, 1, 2]]", "i": "2"},
    ]


@pytest.mark.a_part("lents")
@pytest.mark.parametrize("graine", range(5))
def test_une_copie_figee_egale_toujours_l_original(graine):
    hasard, photographe = random.Random(graine), labyrinthe.Photographe(lambda classe: False)
    liste, ensemble, table, copies = [], set(), {}, []
    for _ in range(400):
        n = hasard.randrange(90)
        liste.insert(hasard.randint(0, len(liste)), [n])
        hasard.choice(liste)[0] += 1
        ensemble ^= {(n, n)}
        table[n] = table.pop(hasard.randrange(90), 0) + 1000
        photographe.nouvelle_photo()
        vraies = [element[0] for element in liste], set(ensemble), list(table.items())
        copies.append((vraies, [photographe.figer(valeur) for valeur in (liste, ensemble, table)]))
    for vraies, (liste, ensemble, table) in copies:
        nombres = [next(element.valeurs()) for element in liste.valeurs()]
        assert (nombres, set(ensemble.valeurs()), list(table.paires())) == vraies


def test_modules_fonctions_et_noms_du_module_restent_dehors():
    corps = (
        "import os\nfrom math import *\ndef f(): pass\nclass C: pass\ng = avancer\nn = 1\nest_A()"
    )
    assert variables(observe(corps)) == {"n": "1"}


def test_regarder_n_appelle_aucune_methode_et_ne_consomme_rien():
    corps = """\
appels = []
def piege(self, *arguments):
    appels.append(arguments)
    raise RuntimeError
NOMS = "__repr__ __str__ __eq__ __len__ __bool__ __iter__ __getitem__ __getattribute__ keys values"
PIEGES = dict.fromkeys(NOMS.split(), piege)
PIEGES.update(__class__=property(piege), __module__=__name__)
objet, liste, table = (type("C", (base,), PIEGES)() for base in (object, list, dict))
objet.x = 3
list.append(liste, objet)
boucle = [liste, table]
boucle.append(boucle)
objet.boucle = boucle
suite, flot = iter([1, 2]), (n for n in (3, 4))
est_A(), est_A()
assert appels == [] and [*suite, *flot] == [1, 2, 3, 4]
"""
    journal = observe(corps)
    vues = variables(journal)
    assert vues["objet"].startswith("C(x=3, boucle=[") and vues["flot"] == "<generator>"
    assert vues["liste"].startswith("[C(x=3") and vues["table"] == "{}"
    assert "objet C" in lignes(panneau(journal, hauteur=2000))


def test_sans_vue_rien_n_est_releve():
    assert observe("n = 1\nest_A()", avec_variables=False).releves == []
    labyrinthe.load("D A\n")
    labyrinthe.est_A()
    assert labyrinthe.seance.parcours.journal.releves == []


def test_une_erreur_garde_les_variables_de_la_fonction_fautive():
    corps = (
        "def f(n):\n    m = n + 1\n    colorier((9, m), 'bleu')\ntry: f(4)\nexcept Exception: pass"
    )
    assert variables(observe(corps)) == {"n": "4", "m": "5"}


EN_LARGEUR = """\
vues, parents, file = {laby.depart}, {}, [laby.depart]
while file:
    case = file.pop(0)
    colorier(case, "bleu")
    for v in laby.voisins(case):
        if v not in vues:
            vues.add(v); parents[v] = case; file.append(v); colorier(v, "orange")
"""


def test_une_recherche_du_cours_garde_toutes_ses_etapes(monkeypatch):
    monkeypatch.setattr(labyrinthe, "CREDIT_PAR_SECONDE", 0)
    journal = observe(EN_LARGEUR, "laby = load(aleatoire(26, 22, graine=1, boucles=20))\n")
    assert len(journal.releves) == len(journal) + 1 > 2300


def test_a_decouvert_chaque_appel_rend_un_peu_de_credit(monkeypatch):
    monkeypatch.setattr(labyrinthe, "CREDIT_PAR_SECONDE", 0)
    monkeypatch.setattr(labyrinthe, "CREDIT_DE_DEPART", 0)
    monkeypatch.setattr(labyrinthe, "PAUSE_A_DECOUVERT", 0)
    journal = observe("for n in range(1000):\n    est_A()")
    assert [releve.rang for releve in journal.releves] == [0, 402, 803]


def test_passe_son_budget_le_panneau_le_dit_et_rien_d_ancien_n_est_dessine(monkeypatch):
    monkeypatch.setattr(labyrinthe, "CREDIT_PAR_SECONDE", 0)
    monkeypatch.setattr(labyrinthe, "CREDIT_DE_DEPART", 17_000)
    journal = observe("for n in range(50):\n    case = (1, 1)\n    est_A()\nfin()")
    gardes = [releve.rang for releve in journal.releves]
    assert gardes == [0, 1, 2, 3, 4, 51]
    assert "n 3" in lignes(panneau(journal, 4)) and "anciennes" not in str(
        lignes(panneau(journal, 4))
    )
    assert "Trop de valeurs : celles-ci sont anciennes." in lignes(panneau(journal, 30))
    toile, etat = Enregistreur(), Etat(journal)
    scene = Scene(toile, etat, (800, 600))
    for rang, anneaux in ((4, 1), (30, 0), (51, 1)):
        etat.rejouer(rang)
        scene.dessiner(0, False, ["case"])
        assert len(toile.chercher("forme", bord=VIOLET)) == anneaux


# Le panneau


def test_le_panneau_montre_la_pile_puis_les_locales_puis_les_globales():
    corps = "mot = 'a'\ndef f(n, t):\n    est_A()\n    if n: f(n - 1, t)\n    est_A()\nf(2, {1: 2})"
    journal = observe(corps)
    assert lignes(panneau(journal, 3)) == [
        "Variables 3 appels en cours",
        "programme › f(2, t) › f(1, t) › f(0, t)",
        "n 0",
        "t {1: 2}",
        "Dans le programme",
        'mot "a"',
    ]
    briques = [
        len(panneau(journal, n).toile.chercher("forme", couleur="#2563eb")) for n in range(7)
    ]
    assert briques == [0, 0, 2, 3, 3, 2, 0]


def test_ce_qui_vient_de_changer_ressort():
    journal = observe("a, b, t = 1, 2, [7, 8]\nest_A()\nb = 3\nt.append(9)\nest_A()\nest_A()")
    assert surlignes(panneau(journal, 2)) == {"3", "3 éléments", "9"}
    assert surlignes(panneau(journal, 3)) == set()


@pytest.mark.parametrize("genre", ["list", "deque"])
def test_une_longue_liste_montre_ses_deux_bouts(genre):
    journal = observe(f"from collections import deque\nt = {genre}(range(1000))\nest_A()")
    resume, rangee = lignes(panneau(journal))[1:]
    assert resume == "t 1000 éléments"
    assert rangee.startswith("0 1 2 ") and " … " in rangee and rangee.endswith(" 998 999")
    assert max(texte.centre[0] for texte in panneau(journal).toile.chercher("texte")) < 500


def test_un_objet_de_l_eleve_montre_ses_attributs():
    noeud = "class Noeud:\n    __slots__ = 'valeur', 'suite'\nn = Noeud()\nn.valeur = 5\n"
    journal = observe(PILE + noeud + "p = Pile(1, 2)\nest_A()")
    attendues = ["n Noeud", ".valeur 5", "p Pile", ".elements 2 éléments", "1 2"]
    assert lignes(panneau(journal))[1:6] == attendues


def test_seules_les_variables_dessinables_se_cochent_et_le_panneau_defile():
    corps = "".join(f"n{k} = {k}\n" for k in range(20)) + "case, dehors = (1, 1), (9, 9)\nest_A()"
    journal = observe(corps)
    petit = panneau(journal, hauteur=200)
    assert "avec la molette" in lignes(petit)[-1] and petit.colonnes[0].zones == {}
    for _ in range(40):
        petit.faire_defiler(1)
        petit.montrer(Etat(journal, 1), [])
    assert list(petit.colonnes[0].zones) == ["case"] and "dehors (9, 9)" in lignes(petit)


@pytest.mark.parametrize("hauteur", range(120, 220, 7))
def test_ce_qui_deborde_du_panneau_est_annonce_sans_en_sortir(hauteur):
    petit = panneau(
        observe("".join(f"n{k} = {k}\n" for k in range(20)) + "est_A()"), hauteur=hauteur
    )
    note = petit.toile.chercher("texte")[-1]
    assert "avec la molette" in note.texte and note.centre[1] + petit.corps / 2 <= hauteur


def test_un_panneau_qui_a_defile_trop_loin_montre_sa_derniere_variable():
    journal = observe("a = 1\nb = 2\nest_A()")
    petit = panneau(journal)
    petit.defilement = 9
    petit.montrer(Etat(journal, 1), [])
    assert "b 2" in lignes(petit)


# Sur le labyrinthe


def test_une_case_est_un_anneau():
    assert set(dessin("c = (1, 2)", "c").par_case("forme", bord=VIOLET)) == {(1, 2)}
    assert dessin("c = (1, 2)").par_case("forme", bord=VIOLET) == {}


@pytest.mark.parametrize(
    "valeur",
    [
        "[(2, 1), (0, 2), (1, 1)]",
        "deque([(2, 1), (0, 2), (1, 1)])",
        "[[2, 1], [0, 2], [1, 1]]",
        "[(1, (2, 1)), (2.5, (0, 2)), (7, (1, 1))]",
        "[((2, 1), []), ((0, 2), []), ((1, 1), [])]",
        "Pile((2, 1), (0, 2), (1, 1))",
        "[(2, 1, 'est'), (0, 2, 7), [1, 1, 'sud']]",
        "[(0, 2, 1), (1, 0, 2), (7, 1, 1)]",
        "[(0.5, 2, 1), (1.5, 0, 2), (2.5, 1, 1)]",
        "[(1, 0, (2, 1)), (2, 0, (0, 2)), (2, 2, (1, 1))]",
        "[[(0, 0), (2, 1)], [(0, 2)], [(0, 0), (1, 0), (1, 1)]]",
        "[(3, [(0, 0), (2, 1)]), (4, [(0, 2)]), (5, [(1, 0), (1, 1)])]",
        "[Objet(pere=Objet(pere=None, case=(0, 0)), case=case) for case in CASES]",
        "[None, *CASES, None]",
        "[Objet(ligne=l, colonne=c) for l, c in CASES]",
        "Pile(*[Objet(x=c, y=l, parent=Objet(x=0, y=0)) for l, c in CASES])",
        "[Objet(_Objet__ligne=l, _colonne=c) for l, c in CASES]",
        "[{'cout': 1, 'case': case} for case in CASES]",
        "((2, 1), ((0, 2), ((1, 1), None)))",
        "Pile(); v.elements = [(2, 1), [(0, 2), [(1, 1), []]]]",
        "Pile(); v.elements = enchainer(CASES)[0]",
        "Pile(); m = enchainer(CASES); v.queue, v.tete = m[-1], m[0]",
        "enchainer(CASES); v[1].avant, v[2].avant = v[:2]; v = v[0]",
        "enchainer(CASES); v[-1].suite = v = v[0]",
        "Queue()\nfor c in (2, 1), (0, 2), (1, 1): v.put(c)",
    ],
)
def test_une_suite_de_cases_est_encadree_et_numerotee(valeur):
    plan = dessin(
        f"from collections import deque\nfrom queue import Queue\n{PILE}"
        f"CASES = (2, 1), (0, 2), (1, 1)\nv = {valeur}",
        "v",
    )
    assert set(plan.par_case("forme", bord=BRIQUE)) == {(2, 1), (0, 2), (1, 1)}
    rangs = ecrits(plan, "#ffffff")
    assert rangs == {(2, 1): "1", (0, 2): "2", (1, 1): "3", (2, 3): "A"}


def test_une_longue_chaine_est_lue_jusqu_au_bout():
    journal = observe(PILE + "v = enchainer(range(2000))[0]\nest_A()")
    resume, rangee = lignes(panneau(journal))[1:]
    assert resume == "v 2000 maillons" and rangee.startswith("0 1 ") and rangee.endswith(" 1999")


@pytest.mark.parametrize(
    "debut, retrait, prochaine",
    [
        ("list(CASES)", "v.pop()", (1, 2)),
        ("list(CASES)", "v.pop(0)", (1, 0)),
        ("list(CASES)", "v = v[1:]", (1, 0)),
        ("deque(CASES)", "v.popleft()", (1, 0)),
        ("Pile(*CASES)", "v.elements.pop()", (1, 2)),
        ("[(1, (0, 1)), (3, (1, 1)), (2, (1, 0)), (4, (1, 2))]", "heappop(v)", (1, 0)),
        ("enchainer(CASES)[0]", "v = v.suite", (1, 0)),
        ("list(CASES)", "v.pop(1)", None),
        ("list(CASES)", "v.append((2, 2))", None),
    ],
)
def test_le_bout_qui_va_sortir_est_marque(debut, retrait, prochaine):
    entete = f"from collections import deque\nfrom heapq import heappop\n{PILE}"
    corps = f"{entete}CASES = (0, 1), (1, 0), (1, 2), (2, 0)\nv = {debut}\n{retrait}"
    marquees = dessin(corps, "v").par_case("forme", bord="#fde25b")
    assert list(marquees) == ([prochaine] if prochaine else [])


@pytest.mark.parametrize(
    "valeur", ["[]", "{}", "Pile()", "[3, 1, 2]", "['a']", "[(9, 9)]", "Objet(a=1, b=2)", "{1: 2}"]
)
def test_ce_qui_ne_dessine_rien_ne_se_coche_pas(valeur):
    assert panneau(observe(f"{PILE}v = {valeur}\nest_A()")).colonnes[0].zones == {}


def test_une_file_cochee_qui_se_vide_peut_etre_decochee():
    assert list(panneau(observe("v = []\nest_A()"), dessinees=["v"]).colonnes[0].zones) == ["v"]


def test_d_une_variable_enorme_on_ne_copie_que_le_debut():
    journal = observe("v = {(0, i): [[i]] for i in range(9000)}\nest_A()")
    assert len(list(journal.releves[-1].variables()["v"].valeurs())) == 64
    assert lignes(panneau(journal))[1:] == ["v 9000 éléments, trop pour les suivre"]


@pytest.mark.parametrize(
    "valeur",
    [
        "{(1, 0), (0, 3)}",
        "{(1, 0, 'est'), (0, 3, 'sud'), (0, 3, 'est')}",
        "{(1, 0): [(0, 0), (1, 1)], (0, 3): [(0, 2)]}",
    ],
)
def test_un_ensemble_marque_ses_cases(valeur):
    assert set(dessin(f"v = {valeur}", "v").par_case("forme", couleur=CANARD)) == {
        (1, 0),
        (0, 3),
    }


@pytest.mark.parametrize(
    "valeur",
    [
        "{(0, 1): 4, (1, 2): 2.5, (2, 0): float('inf')}",
        "[[None, 4, None, None], [None, None, 2.5, None], [float('inf'), None, None, None]]",
    ],
)
def test_des_nombres_s_ecrivent_dans_leurs_cases(valeur):
    assert ecrits(dessin(f"v = {valeur}", "v"), "#1c2433") == {
        (0, 1): "4",
        (1, 2): "2.5",
        (2, 0): "∞",
    }


def test_un_dictionnaire_de_parents_est_un_arbre_de_fleches():
    plan = dessin("v = {(1, 1): None, (1, 2): (1, 1), (0, 1): (1, 1), (2, 1): (1, 1)}", "v")
    fleches = plan.par_case("forme", couleur=ARDOISE)
    assert {case: f.azimut for case, f in fleches.items()} == {(1, 2): 270, (0, 1): 180, (2, 1): 0}


def test_dessiner_pas_a_pas_donne_la_meme_image_que_d_un_coup():
    journal = observe(EN_LARGEUR + "etiqueter((1, 1), 'ici')\nsuivre([(0, 1), (1, 1)])")
    noms, etat, toile = ["vues", "file", "parents", "case"], Etat(journal), Enregistreur()
    scene = Scene(toile, etat, (800, 600))
    for rang in range(len(journal) + 1):
        etat.rejouer(rang)
        scene.dessiner(0, False, noms)
        neuve = Enregistreur()
        Scene(neuve, Etat(journal, rang), (800, 600)).dessiner(0, False, noms)
        assert toile.contenu() == neuve.contenu()


def test_filmer_dessine_les_variables_cochees(capsys):
    def violets():
        assert principal(["filmer", "eleve.py", "-o", "f.png", "--force"]) == 0
        return sum(n for n, c in Image.open("f.png").getcolors(10**6) if c == (0x6D, 0x28, 0xD9))

    script = programme(SALLE + "case = (1, 2)\navancer()")
    assert violets() == 0
    Preferences().retenir_les_variables(str(script), ["case"])
    assert violets() > 500 and "case" in capsys.readouterr().err


@pytest.mark.parametrize(
    "contenu", ["", "[1]", "3", '{"dessinees": 1, "agrandissement": 1e9}', "\0"]
)
def test_des_preferences_abimees_sont_ignorees(contenu):
    Preferences().retenir("code", True)
    with open(Preferences().fichier, "w") as fichier:
        fichier.write(contenu)
    assert Preferences().variables_dessinees("e.py") == []
    assert Preferences().nombre("agrandissement", 1.0, 0.5, 3) == 1


def test_une_case_hors_du_labyrinthe_ou_une_racine_a_moins_un_sont_omises():
    assert set(dessin("v = [(-1, 0), (1, 1)]", "v").par_case("forme", bord=BRIQUE)) == {(1, 1)}
    plan = dessin("v = {(1, 1): -1, (1, 2): (1, 1)}", "v")
    assert set(plan.par_case("forme", couleur=ARDOISE)) == {(1, 2)}


def test_une_file_faite_de_deux_piles_marque_ses_cases():
    corps = PILE + "v = Pile()\ndel v.elements\nv.entree, v.sortie = Pile((1, 1)), Pile((0, 2))"
    assert set(dessin(corps, "v").par_case("forme", couleur=CANARD)) == {(1, 1), (0, 2)}


def test_un_capteur_entre_deux_actions_ne_cache_pas_un_changement():
    journal = observe("n = 1\navancer()\nn = 2\nmur_devant()\navancer()")
    assert surlignes(panneau(journal)) == {"2"}


@pytest.mark.filterwarnings("ignore::ResourceWarning")  # l'élève oublie close()
def test_regarder_ne_garde_pas_un_fichier_ouvert():
    corps = "def f():\n    o = open('t', 'w'); o.write('abc'); est_A(); o = open('t')\n"
    journal = observe(corps + "    with o: return o.read()\nlu = f()\nest_A()")
    assert variables(journal) == {"lu": '"abc"'}


def test_des_valeurs_rares_s_ecrivent_juste():
    corps = """\
from collections import OrderedDict
table = OrderedDict(a=1, b=2)
table.move_to_end("a")
immense = range(10**5000)
est_A()
"""
    assert variables(observe(corps)) == {
        "table": '{"b": 2, "a": 1}',
        "immense": "une valeur gigantesque",
    }
    plan = dessin("v = {(0, 1): 1234.0, (0, 2): 100.5}", "v")
    assert ecrits(plan, "#1c2433") == {(0, 1): "1234", (0, 2): "100.5"}
