"""kit --carnets : les mêmes verdicts que sur un poste, sans processus ni fil d'exécution."""

import json
import os
import random
import re
import sys
import zipfile
from importlib import import_module
from itertools import count, islice
from pathlib import Path

import pytest
from aides import MAIN_DROITE, RACINE, ecrire, outil
from carnets import Geste, dans_basthon, dans_un_noyau

import labyrinthe
from labyrinthe_outils.distribution.carnets import redaction, sablier
from labyrinthe_outils.distribution.carnets.cellules import Cellule
from labyrinthe_outils.distribution.carnets.montage import monter
from labyrinthe_outils.distribution.carnets.sur_place import SurPlace
from labyrinthe_outils.distribution.carnets.verification import dans_les_cellules
from labyrinthe_outils.execution.journaux import depuis_json
from labyrinthe_outils.verification.batterie import Batterie
from labyrinthe_outils.verification.exercices import trouver
from labyrinthe_outils.verification.modele import FOURNIS, Essai
from labyrinthe_outils.verification.verificateur import verifier

DEBUT = 'from labyrinthe import *\nload("couloir.txt")\n'
JUSTE = DEBUT + "while not est_A():\n    avancer()\nfin()\n"
TROIS_PAS = DEBUT + "for i in range(3):\n    avancer()\nfin()\n"
# Une récursion sans fin déborde à quelques appels près.
DETAIL = re.compile(r"(?<=recursion depth exceeded).*|a fait .* appels récursifs.*")
SANS_FIN = """\
def patienter():
    while True:
        try:
            while True:
                pass
        except:
            pass
"""


def resume(verdict):
    manques = [*verdict.manques, verdict.contre_exemple]
    messages = [(m.critere.cle, DETAIL.sub("", m.message), m.essai) for m in manques if m]
    return verdict.remplis, messages, verdict.remarques, verdict.nb_essais


class BatterieAbregee(Batterie):
    """De chaque sorte d'essai, les deux premiers, et le dernier, qui est le plus grand."""

    def __init__(self, exercice):
        super().__init__(exercice)
        sortes = {}
        for essai in self.essais:
            taille_demandee = essai.tirage and essai.taille  # à un générateur
            sortes.setdefault((essai.serie, essai.consigne, taille_demandee), []).append(essai)
        gardes = [essai for essais in sortes.values() for essai in essais[:2] + essais[-1:]]
        self.essais = [essai for essai in self.essais if essai in gardes]

    def plus_petits_que(self, essai):
        return islice(super().plus_petits_que(essai), 10)


def comparer_les_verdicts(batterie, source):
    script = Path(ecrire(batterie.exercice.script, source)).resolve()
    sur_place = verifier(batterie, script, lanceur=SurPlace)
    assert resume(sur_place) == resume(verifier(batterie, script))
    return sur_place.reussi


def comparer_le_corrige_et_le_depart(numero):
    exercice = trouver(str(numero))
    batterie = BatterieAbregee(exercice)
    assert comparer_les_verdicts(batterie, exercice.corrige.read_text("utf-8"))
    depart = exercice.dossier / exercice.script
    assert not comparer_les_verdicts(batterie, depart.read_text("utf-8"))


@pytest.mark.parametrize(
    "numero", [2, RACINE / "exercices/modeles/fonction"], ids=["2", "fonction"]
)
def test_memes_verdicts_que_sur_un_poste(numero):
    comparer_le_corrige_et_le_depart(numero)


@pytest.mark.a_part("carnets")
@pytest.mark.parametrize("numero", sorted(set(range(1, 24)) - {2}))
def test_memes_verdicts_dans_le_reste_du_cours(numero):
    comparer_le_corrige_et_le_depart(numero)


@pytest.mark.parametrize(
    "suite",
    [
        "for i in range(3):\n    avancer()",
        "while True:\n    tourner_gauche()",
        "avancr()",
        "def f(n):\n    '''Sans fin.'''\n    f(n + 1)\nf(0)",
        "print([1 / n for n in range(3)])",
        "laby = load('couloir.txt')\nfor case in laby.plus_court_chemin()[1:]:\n    avancer()",
        "import sys\nsys.exit()",
    ],
)
def test_memes_verdicts_pour_un_script_faux(suite):
    assert not comparer_les_verdicts(BatterieAbregee(trouver("2")), DEBUT + suite + "\n")


def essayer(source, delai=0.02, fois=1):
    script = Path(ecrire("eleve.py", source)).resolve()
    essai = Essai(FOURNIS, "essai", "*****\n*D_A*\n*****", delai=delai)
    with SurPlace(trouver("2"), script, source, voisins=True) as lanceur:
        return [lanceur.essayer(essai) for _ in range(fois)][-1]


@pytest.fixture
def horloge(monkeypatch):
    """Elle avance de 10 µs à chaque lecture, et se fige une seconde toutes les mille."""
    lectures = count(1)

    def heure():
        nombre = next(lectures)
        return nombre * 1e-5 + nombre // 1000

    monkeypatch.setattr(sablier, "monotonic", heure)
    monkeypatch.setattr(sablier, "temps_de_calcul", heure)


@pytest.mark.parametrize(
    ("suite", "ligne"),
    [
        ("while True:\n    pass", 3),
        (SANS_FIN + "patienter()", 6),  # seule la boucle intérieure tourne
        ("while True:\n    n = 0\n    while n < 50:\n        n += 1", 3),
        ("import itertools\nn = sum(0 for i in itertools.count())", 4),
        ("cases = [0]\nfor case in cases:\n    cases.append(0)", 4),
        ("g = lambda n: n and g(n - 1) + g(n - 1)\ng(99)", 3),
        ("async def f(n):\n    n and (await f(n - 1), await f(n - 1))\nf(99).send(None)", 3),
        ("import attente\nattente.patienter()", 4),
    ],
)
def test_une_boucle_sans_fin_est_arretee_a_sa_ligne(suite, ligne, horloge):
    ecrire("attente.py", SANS_FIN.replace("except:", "except ValueError:"))
    observations = essayer(DEBUT + suite + "\n")
    assert observations.trop_long
    assert observations.fautes[FOURNIS].startswith(
        f"ligne {ligne} du programme : le programme calc"
    )


def test_apres_une_boucle_sans_fin_les_autres_essais_attendent_moins(horloge):
    debut = sablier.monotonic()
    assert essayer(DEBUT + "while True: pass\n", delai=100, fois=3).trop_long
    assert 150 < sablier.monotonic() - debut < 300


@pytest.mark.parametrize("nom", ["memoire", "mes_outils.memoire"])
def test_un_module_de_l_eleve_est_relu_puis_rendu_au_carnet(nom, monkeypatch):
    ecrire(nom.replace(".", "/") + ".py", "vues = []")
    monkeypatch.syspath_prepend(Path.cwd())
    memoire = import_module(nom)
    memoire.vues.append(1)
    source = JUSTE + f"from {nom} import vues\nprint(vues)\nvues.append(2)\n"
    affichage = essayer(source, delai=60, fois=2).affichage
    assert sys.modules.pop(nom) is memoire and memoire.vues == [1]
    assert affichage.endswith("[]\n")


def test_python_est_rendu_tel_qu_il_etait():
    def etat():
        reglages = os.getcwd(), list(sys.path), sys.getrecursionlimit(), sys.stdout
        return reglages, random.getstate(), labyrinthe.position(), labyrinthe.avancer

    labyrinthe.load("*****\n*D_A*\n*****")
    labyrinthe.avancer()
    avant = etat()
    degats = "import labyrinthe, sys\nlabyrinthe.avancer = None\nsys.path.clear()\nprint('fait')\n"
    assert essayer(JUSTE + degats, delai=60).affichage.endswith("fait\n")
    assert etat() == avant


def ouvrir_le_kit(exercice, *options):
    """Extrait l'exercice dans le dossier de travail, et rend son carnet."""
    resultat = outil("kit", "kit.zip", "--carnets", "--exercices", exercice, *options)
    assert resultat.returncode == 0, resultat.stderr
    with zipfile.ZipFile("kit.zip") as archive:
        carnet, *joints = [Path(nom).name for nom in archive.namelist()]
        for nom in archive.namelist():
            Path(Path(nom).name).write_bytes(archive.read(nom))
    assert joints == ["labyrinthe.py", "verificateur.py"]
    return json.loads(Path(carnet).read_bytes())


def textes(carnet, genre):
    return ["".join(c["source"]) for c in carnet["cells"] if c["cell_type"] == genre]


@pytest.mark.parametrize("options", [[], ["--sans-indices"]])
def test_le_carnet_contient_l_enonce(options):
    enonce = textes(ouvrir_le_kit("1", *options), "markdown")[1]
    assert "data:image/png;base64," in enonce
    assert ("Indice 1" in enonce) == (not options)
    assert not re.search(r"\n\s*\n", enonce)


@pytest.mark.parametrize("numero", range(1, 24))
def test_aucun_enonce_ne_demande_l_impossible(numero):
    exercice = trouver(str(numero))
    markdown = (exercice.dossier / "README.md").read_text("utf-8")
    texte = redaction.transposer(markdown, exercice.script)
    texte += redaction.aide_memoire(exercice.script).replace("labyrinthe.py", "")
    impossible = (
        r" F5|\.py\b|IDLE|Thonny|terminal|console|Bloc-notes|fenêtre|panneau|[Tt]ouche [A-Z]|F11"
    )
    assert re.findall(impossible, texte) == []
    assert not re.search(r"(?m)^(\d\.|-)\s*$", texte)


def faire_le_devoir(executer):
    preparer, depart, verification = textes(ouvrir_le_kit("2"), "code")
    cellules = [preparer, verification, depart, TROIS_PAS, verification, JUSTE, verification]
    cellules += [TROIS_PAS, verification, "print(position())", SANS_FIN]
    # La boucle sans fin attend un couloir plus long que celui qu'essaie l'élève.
    piege = JUSTE.replace("fin()", "if position()[1] > {}:\n    patienter()\nfin()")
    largeur = len((RACINE / "exercices/02_couloir/couloir.txt").read_text().split()[0])
    cellules += [piege.format(largeur), verification, JUSTE, verification]
    sorties = executer(cellules)
    texte = [sortie["texte"] for sortie in sorties]
    assert "couloir.txt" in texte[0] and "rien à vérifier" in texte[1]
    assert len(sorties[2]["html"]) == 1
    for rang in (4, 8):
        assert f"de la cellule [{rang}] : " in texte[rang] and "pas encore réussi" in texte[rang]
        assert "F5" not in texte[rang] and "du programme :" not in texte[rang]
        (film,) = sorties[rang]["html"]
        assert "for i in range(3):" in film and "du programme" not in film
    assert Path("contre_exemple.txt").is_file()
    assert "Exercice réussi." in texte[6] and not sorties[6]["html"]
    assert texte[9].strip() == "(1, 4)"
    assert "igne 4 de la cellule [11] : le programme calcule trop longtemps" in texte[12]
    assert len(sorties[13]["html"]) == 1 and "Exercice réussi." in texte[14]
    assert "Traceback" not in "".join(texte)


@pytest.mark.a_part("carnets")
def test_un_devoir_dans_un_vrai_noyau():
    faire_le_devoir(dans_un_noyau)


@pytest.mark.a_part("carnets")
def test_un_devoir_dans_basthon():
    faire_le_devoir(dans_basthon)


@pytest.mark.a_part("carnets")
@pytest.mark.parametrize("numero", ["6", "21"])
def test_des_fonctions_dans_pyodide(numero):
    preparer, depart, verification = textes(ouvrir_le_kit(numero), "code")
    corrige = trouver(numero).corrige.read_text("utf-8").partition("if __name__")[0]
    sorties = dans_basthon([preparer, depart, verification, corrige, verification])
    assert "[non]" in sorties[2]["texte"] and "Exercice réussi." in sorties[4]["texte"]


@pytest.mark.a_part("carnets")
def test_un_noyau_suit_les_magies_les_retouches_et_les_suppressions():
    preparer, _, verification = textes(ouvrir_le_kit("2"), "code")
    cellules = [preparer, "%%time\n" + JUSTE, "%pwd", verification, "%pwd\n" + TROIS_PAS]
    cellules += [verification, Geste("a", DEBUT), Geste("b", "tourner_gauche()")]
    cellules += [Geste("b", "def f():\n    while not est_A(): avancer()\n%time f()")]
    cellules += [
        Geste("c", "avancer()"),
        Geste("v", verification),
        Geste("v", verification, ("c",)),
    ]
    texte = [sortie["texte"] for sortie in dans_un_noyau(cellules)]
    assert "Exercice réussi." in texte[3]
    assert "igne 5 de la cellule [5]" in texte[5]
    assert "cellules [7], [9], [10]…" in texte[10] and "depuis son load()" in texte[10]
    assert "cellules [7], [9]…" in texte[11] and "Exercice réussi." in texte[11]


@pytest.mark.a_part("carnets")
@pytest.mark.parametrize("genre", ["fonction", "chemin", "dossier"])
def test_l_exercice_d_un_professeur(genre):
    if genre == "dossier":
        Path("sujet").mkdir()
        ecrire("sujet/coude.txt", "****\n*D_*\n**A*\n****\n")
        corrige = f'from labyrinthe import *\nload("coude.txt")\n{MAIN_DROITE}'
    else:
        outil("nouveau", "sujet", "--genre", genre)
        corrige = Path("sujet/corrige.py").read_text("utf-8")
    preparer, depart, verification = textes(ouvrir_le_kit("sujet"), "code")
    sorties = dans_basthon([preparer, depart, verification, corrige, verification])
    assert "Traceback" not in sorties[1]["texte"]
    assert "pas encore réussi" in sorties[2]["texte"]
    assert "Exercice réussi." in sorties[4]["texte"]


def test_le_film_du_contre_exemple_cite_les_cellules_et_garde_ses_conseils():
    montage = monter([Cellule(4, "n = 0"), Cellule(7, "load(n)\navancer()")], [])
    source = "from labyrinthe import *\nload('couloir.txt')\navancer()"
    journal = depuis_json(essayer(source, delai=60).journal)
    journal.conseiller("ligne 1 du programme : un conseil", 0)
    film = dans_les_cellules(journal, montage, "eleve.py")
    assert str(film[0].lieu) == "ligne 2 de la cellule [7]"
    assert film.conseils[-1].texte == "ligne 1 de la cellule [4] : un conseil"


@pytest.mark.a_part("carnets")
def test_ce_qui_manque_est_dit():
    preparer, _, verification = textes(ouvrir_le_kit("10"), "code")
    autre = verification.replace("10_generateur", "02_couloir")
    sans_pillow = "import sys\nsys.modules['PIL'] = None"
    sorties = dans_basthon([preparer, autre, sans_pillow, verification])
    assert "ce verificateur.py est celui de 10_generateur" in sorties[1]["texte"]
    assert sorties[3]["texte"].startswith("Erreur : il faut la bibliothèque Pillow")


def test_corriger_relit_les_carnets():
    carnet = ouvrir_le_kit("2")
    with zipfile.ZipFile("copies.zip", "w") as copies:
        for eleve, programme in (("martin_lea", JUSTE), ("petit_tom", TROIS_PAS)):
            carnet["cells"][4]["source"] = programme
            copies.writestr(f"{eleve}.ipynb", json.dumps(carnet))
        for joint in ("labyrinthe.py", "verificateur.py"):
            copies.write(joint)
    assert outil("corriger", "2", "copies.zip", "-o", "resultats").returncode == 0
    _, lea, tom = Path("resultats/notes.csv").read_text("utf-8-sig").lower().splitlines()
    assert "martin" in lea and ";20;" in lea
    assert "petit" in tom and ";20;" not in tom
