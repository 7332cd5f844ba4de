"""Le mode « par ligne » : le suivi des lignes, et le transport qui les parcourt."""

import sys

import pytest
from aides import programme
from ecran import Script, attendre
from enregistreur import Enregistreur
from observation import observe

import labyrinthe
from labyrinthe import (
    Etat,
    Inventaire,
    Lieu,
    PanneauVariables,
    Transport,
    creer_scene,
    decrire,
    releve_de,
)

FILE = """\
file = [(0, 1), (0, 2)]
while file:
    case = file.pop(0)
avancer()
cap = orientation()
"""
COURSE = """\
def lente():
    n = 1
    n = 2
    avancer()
def vive():
    avancer()
comparer("D_A\\n", lente, vive)
"""


def par_ligne(journal, vitesse=50):
    transport = Transport(journal, vitesse, pose=0)
    transport.regler_par_ligne(True)
    return transport


def cran(transport, ordre):
    transport.obeir(ordre)
    transport.battre(transport.horloge)
    return transport.etat


def lire(etat):
    """Le texte de la ligne montrée, et les variables."""
    variables = {nom: decrire(valeur) for nom, valeur in releve_de(etat).variables().items()}
    return etat.lieu.programme()[etat.lieu.ligne - 1].strip(), variables


def crans(journal):
    transport, vus = par_ligne(journal), []
    while transport.a_une_suite:
        vus.append(lire(cran(transport, "suivant")))
    return vus


def test_chaque_ligne_montre_ce_qu_elle_vient_de_faire():
    assert [(ligne, vues.get("file")) for ligne, vues in crans(observe(FILE))] == [
        ("file = [(0, 1), (0, 2)]", "[(0, 1), (0, 2)]"),
        ("while file:", "[(0, 1), (0, 2)]"),
        ("case = file.pop(0)", "[(0, 2)]"),
        ("while file:", "[(0, 2)]"),
        ("case = file.pop(0)", "[]"),
        ("while file:", "[]"),
        ("avancer()", "[]"),
        ("cap = orientation()", "[]"),  # la réponse, puis l'affectation
        ("cap = orientation()", "[]"),
    ]


def test_en_arriere_on_repasse_par_les_memes_crans():
    journal = observe(FILE)
    transport = par_ligne(journal)
    vus = [lire(cran(transport, "bout"))]
    while transport.etat.instant > (0, 1):
        vus.insert(0, lire(cran(transport, "precedent")))
    assert vus == crans(journal) and transport.etat.pas == 0
    assert [cran(transport, "precedent").instant for _ in range(2)] == [(0, 0), (0, 0)]


def test_la_frise_atteint_chaque_ligne_et_quitter_le_mode_revient_a_l_appel():
    transport = par_ligne(observe(FILE))
    while transport.a_une_suite:
        instant = cran(transport, "suivant").instant
        transport.aller_a_la_part(transport.avancement)
        assert transport.but == instant
    assert transport.avancement == 1
    transport.regler_par_ligne(False)
    assert cran(transport, "precedent").instant == (1, 0)


def test_on_entre_dans_une_fonction_et_ses_variables_restent_intactes():
    corps = "def f(n):\n    m = [n for _ in 'abc']\n    est_A()\n    return m[0]\nx = f(4)\n"
    assert crans(observe(corps))[1:] == [
        ("x = f(4)", {}),
        ("def f(n):", {"n": "4"}),
        ("m = [n for _ in 'abc']", {"n": "4", "m": "[4, 4, 4]"}),
        ("est_A()", {"n": "4", "m": "[4, 4, 4]"}),
        ("return m[0]", {"n": "4", "m": "[4, 4, 4]"}),
        ("x = f(4)", {"x": "4"}),
    ]


def test_la_lecture_s_arrete_sur_une_ligne_sans_commande():
    journal = observe(FILE)
    for vitesse in (99, 100):
        transport = par_ligne(journal, vitesse)
        transport.points_d_arret.add(Lieu(journal.origine.fichier, journal.origine.ligne + 3))
        for _ in range(20):
            transport.battre(transport.horloge + 0.02)
        assert transport.en_pause and lire(transport.etat)[1]["case"] == "(0, 1)"


def test_seul_ce_que_la_ligne_a_change_ressort_et_le_dessin_la_suit():
    journal, toile = observe(FILE), Enregistreur()
    etat = Etat(journal)
    scene = creer_scene(toile, etat, (800, 600))
    for lignes, changees, cadres in (
        (2, [], 2),
        (3, ["case", "file"], 1),
        (4, [], 1),
        (5, None, 0),
    ):
        etat.rejouer(0, lignes)
        scene.dessiner(0, True, ["file"])
        (fiches,) = Inventaire().lire(etat, [], par_ligne=True).portees.values()
        assert changees in (None, sorted(fiche.nom for fiche in fiches if fiche.a_change))
        assert len(toile.chercher("forme", couleur=labyrinthe.Charte.BRIQUE)) == cadres


def test_les_lignes_ne_changent_ni_le_journal_ni_les_limites():
    corps = "limite(3)\nfor i in range(500):\n    x = i\n" + FILE
    assert list(observe(corps)) == list(observe(corps, avec_variables=False))
    descente = "def f(n):\n    try:\n        return f(n + 1)\n    except RecursionError:\n"
    descente += "        return n\netiqueter((0, 0), f(0))"
    assert observe(descente)[0].texte == observe(descente, avec_variables=False)[0].texte


@pytest.mark.parametrize("fin", ["", "1 / 0", "while True:\n    avancer()", "raise SystemExit"])
def test_le_suivi_finit_avec_le_programme(fin):
    try:
        observe(FILE + fin)
    except (ZeroDivisionError, SystemExit, labyrinthe.ErreurMur):
        assert fin
    assert sys.gettrace() is None


@pytest.mark.parametrize(
    "boucle", ["for i in range(9999):\n    x = i", "for i in range(9999): x = i"]
)
def test_passe_leur_budget_les_lignes_laissent_le_leur_aux_commandes(boucle, monkeypatch):
    monkeypatch.setattr(labyrinthe, "CREDIT_PAR_SECONDE", 0)
    monkeypatch.setattr(labyrinthe, "CREDIT_DE_DEPART", 100_000)
    journal = observe(f"{boucle}\nimport sys\nassert not sys.gettrace()\nest_A()\nest_A()")
    assert journal.lignes_apres(0) <= 100_000 / labyrinthe.TRAVAIL_PAR_RELEVE
    assert len(journal.releves) == 3
    assert "non suivies" in Inventaire().lire(Etat(journal, 1), [], par_ligne=True).note


def test_un_debogueur_garde_la_main():
    vues = []

    def deboguer(cadre, evenement, detail):
        if cadre.f_code.co_filename.endswith("eleve.py"):
            vues.append(evenement)
            return deboguer

    sys.settrace(deboguer)
    try:
        journal = observe(FILE)
        assert sys.gettrace() is deboguer
    finally:
        sys.settrace(None)
    assert vues.count("line") == 10 and not journal.lignes and len(journal.releves) == 3


def test_un_debogueur_arrive_apres_nous_la_garde_aussi():
    corps = "import sys\ndef d(*_): pass\nsys.settrace(d)\nest_A()\ngarde = sys.gettrace() is d\n"
    journal = observe(corps + "est_A()\nsys.settrace(None)")
    assert journal.releves[-1].variables()["garde"] is True


def test_dans_une_course_chacun_avance_d_une_ligne_et_attend_les_autres():
    transport, toile = par_ligne(observe(COURSE, debut="")), Enregistreur()
    scene, vus = creer_scene(toile, transport.etat, (1000, 600)), []
    panneau = PanneauVariables(Enregistreur())
    panneau.largeur, panneau.hauteur = 1000, 200
    while not transport.etat.rang:
        etat = cran(transport, "suivant")
        scene.dessiner()
        panneau.montrer(etat, [], par_ligne=True)
        lignes = sorted((t.centre, t.texte) for t in toile.chercher("texte") if "   " in t.texte)
        vus.append(([texte for _, texte in lignes], "2" in panneau.toile.textes()))
    assert vus == [
        (["2   def lente():", "6   def vive():"], False),
        (["3   n = 1", "6   def vive():"], False),
        (["4   n = 2", "6   def vive():"], True),
        (["5   avancer()", "7   avancer()"], True),
    ]


@pytest.mark.fenetre
def test_dans_la_fenetre_le_programme_attend_chaque_ligne(ecran, monkeypatch):
    monkeypatch.setenv("LABYRINTHE_DEPART", "pause")
    corps = (
        'load("petit.txt")\nest_A()\nn = 0\nwhile n < 999:\n    n += 1\n    print(n, flush=True)'
    )
    with Script(programme(corps)) as script:
        script.voir(pause=True, rang=0)
        script.cliquer("lignes")
        script.taper(*["Right"] * 7)
        script.voir(active=6, entete="ligne 6", variables="n | 2")
        attendre(lambda: script.imprime().split() == ["1", "2"])
        script.taper("Left", "Left", "Left")
        script.voir(active=6, variables="n | 1")
        script.taper("space")
        attendre(lambda: "4" in script.imprime())
        script.taper("alt+F4")
        assert script.code_de_sortie() == 0 and "Traceback" not in script.imprime()
