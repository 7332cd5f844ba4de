"""La retouche : sa liste, sa recherche, et ce que chacun en voit."""

import json
import shutil
from pathlib import Path

import pytest
from aides import ecrire, python_nu
from copies import modele
from verdicts import IMPORT, plan_de, retoucher

from labyrinthe_outils.commande import principal
from labyrinthe_outils.execution.processus import Processus
from labyrinthe_outils.execution.sur_place import SurPlace
from labyrinthe_outils.exercice.cours import COURS, trouver
from labyrinthe_outils.verification.essais import Script
from labyrinthe_outils.verification.lignes_de_code import lignes_de_code
from labyrinthe_outils.verification.plan_d_essais import PlanDEssais
from labyrinthe_outils.verification.retouche import recherche
from labyrinthe_outils.verification.retouche.blocs import lignes_en_cause
from labyrinthe_outils.verification.retouche.modifications import Modifications
from labyrinthe_outils.verification.verificateur import Verification

COULOIR = (
    IMPORT + 'load("couloir.txt")\nwhile not est_a():  # jusqu\'au bout\n    avancer()\nfin()\n'
)
SOMME = "def somme(t):\n    s = 0\n    for x in t:\n        s += x\n    return s\n"


def candidats(source):
    lignes = lignes_de_code(source)
    return {m.appliquer(source) for m in Modifications(lignes, ["somme"]).de(lignes)}


def plan_de_la_somme(reglages=""):
    appels = "def arguments_de_somme(laby): return [([],), ([2, 3],), ([4, 0, 9],)]\n"
    entete = "[exercice]\ntitre = Somme\ngenre = fonction\nscript = eleve.py\n"
    ecrire("mien/exercice.ini", entete + "fonction = somme\nargument = aucun\n" + reglages)
    ecrire("mien/corrige.py", SOMME + appels)
    ecrire("mien/un.txt", "D A\n")
    return PlanDEssais(trouver("mien"), SurPlace)


# La liste


@pytest.mark.parametrize(
    "ecrit, voulu",
    [
        ("n = 1", "n = 0"),
        ("t[-1]", "t[0]"),
        ("for i in range(len(t)): f()", "for i in range(len(t) - 1): f()"),
        ("x = t[i + 1]", "x = t[i]"),
        ("return n", "return n + 1"),
        ("if a<b: f()", "if a<=b: f()"),
        ("x = a / b", "x = a // b"),
        ("x = a - b", "x = b - a"),
        ("if a and b: f()", "if a or b: f()"),
        ("while est_A(): f()", "while not est_A(): f()"),
        ("if x not in t: f()", "if x in t: f()"),
        ("if not d.get(x): f()", "if x not in d: f()"),
        ("def f(a, b):\n    return a", "def f(a, b):\n    return b"),
        ("x = false", "x = False"),
        ("est_a()", "est_A()"),
        ("compteur = 0\nconpteur = 1", "compteur = 0\ncompteur = 1"),
        ("def some(t): pass", "def somme(t): pass"),
        ("tourner_gauche()", "tourner_droite()"),
        ("if mur_devant(): f()", "while mur_devant(): f()"),
        ("avancer", "avancer()"),
        ("if file.est_vide: f()", "if file.est_vide(): f()"),
        ("if a:\n\tf()\ng()", "if a:\n\tf()\n\tg()"),
        ("if a:\n  f()\n  g()", "if a:\n  f()\ng()"),
        ("avancer()", "avancer()\navancer()"),
        ("f()\ng()", "f()\n"),
        ("if a: f()\nelse:\n  vu = False", "if a: f()\nelse:\n  pass"),
        ("def f():\n    n = 1", "def f():\n    n = 1\n    return n"),
        ("f(n - 1)", "return f(n - 1)"),
        ("print('a', n)  # fini", "return 'a', n  # fini"),
        ("n =+ 1", "n += 1"),
        ("trouve == 1", "trouve = 1"),
        ("if c == 'D' or 'A': f()", "if c == 'D' or c == 'A': f()"),
    ],
)
def test_la_liste_connait_cette_etourderie(ecrit, voulu):
    assert voulu in candidats(ecrit)


def test_ni_un_texte_ni_un_commentaire_ne_sont_modifies():
    for candidat in candidats('"""Si 1 < 2\nnot 3"""\nx = "1 + #2"  # 3 < 4, l\'an'):
        assert candidat.startswith('"""Si 1 < 2\nnot 3"""\n')
        assert candidat.endswith("\n") or ('"1 + #2"' in candidat and "# 3 < 4" in candidat)


def test_seules_les_lignes_dont_depend_la_fonction_sont_en_cause():
    source = "N = 1\ndef a():\n b()\ndef b():\n pass\ndef c():\n a()\nif __name__ == '':\n c()"
    assert sorted(n.numero for n in lignes_en_cause(lignes_de_code(source), "a")) == [1, 2, 3, 4, 5]


# La recherche


@pytest.mark.parametrize("executeur", [Processus, SurPlace])
def test_la_retouche_garde_la_ligne_de_l_eleve(executeur):
    assert retoucher(PlanDEssais(COURS[1], executeur), COULOIR) == (
        3,
        "while not est_a():  # jusqu'au bout",
        "while not est_A():  # jusqu'au bout",
        20,
    )


def test_une_faute_de_syntaxe_se_retouche_si_elle_est_la_seule():
    plan = plan_de_la_somme()
    sans_deux_points = SOMME.replace("in t:", "in t")
    assert retoucher(plan, sans_deux_points)[:3] == (3, "    for x in t", "    for x in t:")
    assert retoucher(plan, sans_deux_points.replace("s = 0", "s = 1")) is None


@pytest.mark.parametrize("debut", ["v = int(input())", "import un_module_de_chez_moi"])
def test_une_ligne_qui_n_echoue_que_chez_nous_n_est_pas_a_effacer(debut):
    assert retoucher(PlanDEssais(COURS[1], SurPlace), f"{debut}\n{modele(2)}") is None


def test_un_candidat_doit_remplir_tous_les_criteres_exiges():
    plan = plan_de_la_somme("emploie = for\n")
    assert retoucher(plan, "def somme(t):\n    print(sum(t))\n") is None
    assert retoucher(plan, SOMME.replace("return s", "print(s)")).apres == "    return s"


def test_une_methode_interdite_n_a_pas_de_retouche():
    plan = plan_de_la_somme("interdit = sum\n")
    assert retoucher(plan, SOMME.replace("    return s", "    s += sum(t)\n    return s")) is None
    assert retoucher(plan, "def somme(t)\n    return sum(t)\n") is None


def test_l_erreur_que_l_exercice_demande_de_trouver_n_est_pas_une_retouche():
    depart = SOMME.replace("s = 0", "s = 1")
    ecrire("mien/eleve.py", depart)
    plan = plan_de_la_somme()
    assert retoucher(plan, depart) is None
    assert retoucher(plan, depart + "print('je cherche')\n") is None
    assert retoucher(plan, SOMME.replace("+=", "=+")).ligne == 4


@pytest.mark.parametrize(
    "tour",
    ["n = n * n", "t[0] *= t[0]", "t += t", "t.extend(t)", "n = n ** n", "print(t)", "position()"],
)
def test_un_candidat_sans_fin_est_arrete_par_un_compte(tour):
    """Sur place, rien d'autre ne sauverait le carnet de l'élève."""
    plan = plan_de_la_somme()
    source = f"{IMPORT}def somme(t):\n    n, t = 2, [3] * 50\n    while True:\n        {tour}\n"
    with plan.executeur() as executeur:
        verification = Verification(plan, Script("a.py", source), executeur, passages=5000)
        observations = verification.jouer(verification.juge(plan.essais[0], illustre=False))
    assert observations.fautes and 5000 <= observations.passages < 25_000


def test_la_recherche_s_arrete_a_son_effort(monkeypatch):
    plan = plan_de_la_somme()
    source = SOMME.replace("return s", "return x")
    assert retoucher(plan, source).apres == "    return s"
    monkeypatch.setattr(recherche, "EFFORT_MAX", 3 * recherche.EFFORT_PAR_ESSAI)
    assert retoucher(plan, source) is None


@pytest.mark.a_part("cours")
@pytest.mark.parametrize("numero", [4, 10, 11, 23])
def test_un_corrige_tient_dans_les_limites_d_un_candidat(numero):
    source = modele(numero) + "\nprint(0\n"
    assert retoucher(plan_de(numero), source)[2:] == ("print(0)", 20)


# Ce que l'on en voit


def test_verifier_dit_la_ligne_apres_le_verdict_sans_la_modification(capsys):
    script = ecrire("couloir.py", COULOIR.replace("not est_a", "est_A"))
    assert principal(["verifier", "2", str(script)]) == 1
    sortie = capsys.readouterr().out
    assert sortie.endswith("réussi.\nUne seule retouche suffirait : relisez la ligne 3.\n")
    assert "not est_A" not in sortie


def test_le_json_donne_la_retouche(capsys):
    assert principal(["verifier", "2", str(ecrire("couloir.py", COULOIR)), "--json"]) == 1
    assert json.loads(capsys.readouterr().out)["retouche"]["ligne"] == 3


@pytest.mark.a_part("lents")
@pytest.mark.parametrize("options", [[], ["--sans-indices"]])
def test_un_kit_sans_indices_ne_dit_rien_de_la_retouche(options):
    assert principal(["kit", "kit.zip", "--exercices", "2", *options]) == 0
    shutil.unpack_archive("kit.zip", "kit")
    dossier = Path("kit", COURS[1].dossier.name).resolve()
    ecrire(dossier / COURS[1].script, COULOIR)
    sortie = python_nu(dossier / "verifier.py").stdout
    assert "pas encore réussi" in sortie and ("retouche" in sortie) == (not options)
