import shutil
from pathlib import Path

import copies
import pytest
from aides import EXEMPLES, MAIN_DROITE, ecrire, outil, python_nu
from copies import marcheur, modele
from copies_du_debut import FAUSSES
from verdicts import cas, juger, plan_de

from labyrinthe import Labyrinthe
from labyrinthe_outils.correction.note import note_proposee
from labyrinthe_outils.exercice.cours import COURS
from labyrinthe_outils.verification.compte_rendu import conclusion
from labyrinthe_outils.verification.verificateur import verifier

NUMEROS = [exercice.numero for exercice in COURS]


@pytest.mark.a_part("lents")
@pytest.mark.parametrize("numero", NUMEROS)
def test_la_correction_a_vingt(numero):
    verdict = juger(numero, modele(numero))
    assert (verdict.fautes, verdict.remarques, note_proposee(verdict)) == ({}, [], 20)
    assert len(verdict.essais) >= (24 if COURS[numero - 1].famille else 1)


@pytest.mark.parametrize("numero", NUMEROS)
def test_le_programme_de_depart_a_zero_et_un_contre_exemple(numero):
    exercice = COURS[numero - 1]
    verdict = verifier(plan_de(numero), exercice.dossier / exercice.script)
    assert note_proposee(verdict) == 0
    assert "Python dit" not in str(verdict.faute)


@pytest.mark.a_part("lents")
@pytest.mark.parametrize(
    "numero, source",
    [
        cas("main droite", 1, marcheur(MAIN_DROITE)),
        cas("puis son labyrinthe", 1, modele(1) + 'load("a_moi.txt")\ntourner_gauche()\navancer()'),
        cas("jusqu'au mur", 2, marcheur("while not mur_devant():\n    avancer()")),
        cas("exit à la sortie", 2, marcheur("while True:\n    avancer()\n    if est_A(): exit()")),
        cas("main gauche", 3, marcheur(copies.MAIN_GAUCHE)),
        cas("droite d'abord", 4, marcheur(copies.DROITE_D_ABORD)),
        cas("à tâtons", 4, marcheur(copies.A_TATONS)),
        cas("affiche la carte", 4, marcheur("print(laby.texte())\n" + MAIN_DROITE)),
        cas("dort puis attend", 4, marcheur(f"import time\ntime.sleep(99)\n{MAIN_DROITE}input()")),
        cas("récursif", 5, marcheur(copies.RECURSIF)),
        cas("avec une pile", 6, modele(6, "popleft", "pop")),
        cas("récursif", 6, copies.EN_PROFONDEUR_RECURSIVE),
        cas("regarde et compare", 6, copies.AVEC_LE_MODULE),
        cas(
            "tkinter",
            6,
            "import tkinter as tk\n" + modele(6, "return True", "tk.Tk().mainloop(); return True"),
        ),
        cas(
            "sans tas",
            7,
            modele(
                7,
                "heappop(frontiere)",
                "min(frontiere); frontiere.remove((total, case))",
                "heappush(frontiere, ",
                "frontiere.append(",
            ),
        ),
        cas("avec le module", 8, copies.AVEC_LE_MODULE),
        cas("avec le module", 9, copies.AVEC_LE_MODULE),
        cas("flou, échelle 5", 10, modele(10, "= 8", "= 5", ", Image.NEAREST", "")),
        cas(
            "en gris, marges",
            10,
            modele(
                10,
                "(grand.width, ",
                "(grand.width + 9, ",
                "(0, souris",
                "(4, souris",
                "return page",
                'return page.convert("L")',
            ),
        ),
        cas(
            "en profondeur", 11, modele(11, "popleft", "pop", "(128, 128, 128)", "(200, 200, 200)")
        ),
    ],
)
def test_une_autre_methode_correcte_reussit(numero, source):
    verdict = juger(numero, source)
    assert verdict.reussi, verdict.fautes


@pytest.mark.a_part("lents")
@pytest.mark.parametrize("numero, source, critere, message", FAUSSES)
def test_une_reponse_fausse_echoue_pour_la_bonne_raison(numero, source, critere, message):
    verdict = juger(numero, source)
    fautes = {cle: str(faute) for cle, faute in verdict.fautes.items()}
    assert not verdict.reussi and message in fautes[critere]
    assert message != "échangées" or message in str(verdict.faute)


@pytest.mark.a_part("lents")
@pytest.mark.parametrize(
    "corps, message",
    [
        ("while not est_A()\n    avancer()", "ligne 3 du programme : il manque « : »"),
        ("while input() != 'o': pass", "ligne 3 du programme : le programme appelle input()"),
        ("exit()", "exit()"),
        ("while True: pass", "trop longtemps"),
        ("while True:\n    try: avancer()\n    except: pass", "trop longtemps"),
        ("while True: print('coucou' * 100)", "trop de texte"),
        ("def f(): f()\nf()", "récursifs"),
        ("import os\nos.write(1, b'{}\\n')\nos.abort()", "brutalement"),
        ("raise KeyboardInterrupt", "brutalement"),
    ],
)
def test_un_accident_finit_par_un_verdict(corps, message):
    assert message in str(juger(1, marcheur(corps)).faute)


def test_la_memoire_est_limitee():
    pytest.importorskip("resource")
    assert "mémoire" in str(juger(1, marcheur("x = bytearray(2 * 10**9)")).faute)


def test_rien_ne_passe_d_un_labyrinthe_au_suivant():
    ecrire("eleve/outils.py", "vus = []  # déjà vus")
    traces = """\
import builtins, os, labyrinthe, outils
assert not (outils.vus or os.path.exists("t") or "T" in os.environ)
assert not (hasattr(builtins, "t") or hasattr(labyrinthe, "t"))
outils.vus.append(1); open("t", "w").close(); os.environ["T"] = builtins.t = labyrinthe.t = "é"
"""
    ecrire("eleve/labyrinthe.py", "raise SystemExit")
    assert juger(4, marcheur(traces + MAIN_DROITE)).reussi
    assert not Path("eleve/t").exists()


@pytest.mark.a_part("lents")
def test_le_code_d_essai_et_les_oublis_ne_sont_que_des_remarques():
    avant = 'from PIL import Image\nImage.open("D:/moi/a.png").show()\nwhile True: pass\n'
    apres = "img = generer_labyrinthe(5000, 5000)\nimg.show()\n"
    verdict = juger(10, avant + modele(10, "return page", "page.show(); return page") + apres)
    remarques = " ".join(map(str, verdict.remarques))
    assert verdict.reussi and all(m in remarques for m in ("ligne 2", "essai ignoré", "show()"))
    assert "fin()" in juger(2, modele(2, "fin()", "")).remarques[0].constat
    assert "renvoyer True" in juger(6, modele(6, "return True", "return")).remarques[0].constat


def test_une_marche_manquee_signale_la_fonction_jamais_appelee():
    script = 'from labyrinthe import *\nload("couloir.txt")\ndef aller():\n    avancer()\nfin()\n'
    (remarque,) = juger(2, script).remarques
    assert remarque.ligne == 3 and "aller() est définie, mais jamais appelée" in str(remarque)


def test_le_plus_court_chemin_est_un_bonus_a_l_exercice_6():
    verdict = juger(6, modele(6, "popleft", "pop"))
    assert verdict.reussi and list(verdict.fautes) == ["meilleur"]


@pytest.mark.parametrize(
    "etape, apres", [(1, "    creuser(i"), (2, "    entree = "), (3, "    return dec")]
)
@pytest.mark.parametrize("echelle", [1, 3])
def test_l_etape_du_generateur_se_lit_dans_l_image(etape, apres, echelle):
    arret = f"    return image.resize((image.width * {echelle}, image.height * {echelle}), 0)\n"
    assert f"l'étape {etape} sur 4" in conclusion(juger(10, modele(10, apres, arret + apres)))


@pytest.mark.a_part("lents")
@pytest.mark.parametrize("echelle, marge", [(2, 30), (3, 30), (5, 20), (12, 0)])
def test_le_generateur_est_reconnu_a_toute_echelle_et_avec_des_marges(echelle, marge):
    retouches = "= 8", f"= {echelle}", "(grand.width, ", f"(grand.width + {2 * marge}, "
    retouches += "(0, souris", f"({marge}, souris", "x = porte", f"x = {marge} + porte"
    assert juger(10, modele(10, *retouches)).fautes == {}


def test_le_contre_exemple_est_petit_et_se_rejoue():
    script = ecrire("eleve.py", marcheur(MAIN_DROITE))
    ecrire("contre_exemple.txt", "ancien")
    resultat, laby = outil("verifier", 5, script), Labyrinthe.lire("contre_exemple.txt")
    assert resultat.returncode == 1 and "ouvrez contre_exemple.py" in resultat.stdout
    assert laby.nb_lignes * laby.nb_colonnes <= 35 and laby.plus_court_chemin()
    shutil.copy(EXEMPLES.parent / "labyrinthe.py", ".")
    ecrire("eleve.py", marcheur("limite(5000)\nprint(laby.texte())\n" + MAIN_DROITE))
    rejeu = python_nu("contre_exemple.py")
    assert laby.texte() in rejeu.stdout and "ErreurBoucle" in rejeu.stderr


def test_les_labyrinthes_de_l_exercice_4_sont_sans_boucle():
    for essai in plan_de(4).essais:
        laby = Labyrinthe(essai.texte)
        cases = [(i, j) for i in range(laby.nb_lignes) for j in range(laby.nb_colonnes)]
        cases = [case for case in cases if not laby.est_mur(case)]
        assert sum(len(laby.voisins(case)) for case in cases) == 2 * (len(cases) - 1)


def test_le_dossier_d_un_professeur():
    script = ecrire("eleve.py", marcheur(MAIN_DROITE))
    ecrire("à moi/Un.TXT", "Titre\r\n#####\r\n#D.A#\r\n#####", "utf-16")
    assert outil("verifier", "à moi", script).returncode == 0
    shutil.copy(EXEMPLES / "ilot.txt", "à moi")
    assert "(ilot.txt)" in outil("verifier", "à moi", script).stdout
    ecrire("à moi/ferme.txt", "D*A")
    resultat = outil("verifier", "à moi", script)
    assert resultat.returncode == 2 and "ferme.txt" in resultat.stderr
