"""Le verdict est une donnée ; ce qu'on en montre et ce qu'on en écrit vient ensuite."""

import json
import re
import shutil
from pathlib import Path

import pytest
from aides import RACINE, ecrire, outil, python_nu
from copies import marcheur, modele
from verdicts import COULOIR, IMPORT, exercice_de, juger, juger_en_entier, lire, plan_de

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.verification.phrases import PHRASES
from labyrinthe_outils.verification.rejeu import enregistrer
from labyrinthe_outils.verification.verdict import ContreExemple, Verdict

FAUX = marcheur("avancer()")
JUSTE = marcheur("while not est_A(): avancer()")


def test_un_verdict_fait_l_aller_et_retour_en_json():
    verdict = juger_en_entier(2, marcheur("for _ in range(3): avancer()"))
    assert verdict.contre_exemple.journal and verdict.faute.case
    assert Verdict.depuis_json(verdict.en_json()) == verdict


@pytest.mark.parametrize("source, code", [(JUSTE, 0), ("print('bruit')\n" + FAUX, 1)])
def test_l_option_json_n_ecrit_qu_un_objet(source, code):
    ecrire("mien/un.txt", COULOIR)
    resultat = outil("verifier", "mien", ecrire("e.py", source), "--json")
    verdict = json.loads(resultat.stdout)
    assert (resultat.returncode, verdict["reussi"], verdict["retouche"]) == (code, not code, None)
    assert not code or {"code", "ligne", "constat", "conseil", "valeurs"} <= set(verdict["faute"])
    assert not list(Path().glob("contre_exemple*"))


def test_chaque_phrase_a_son_code_et_chaque_code_sa_phrase():
    fichiers = [f for f in (RACINE / "labyrinthe_outils").rglob("*.py") if f.name != "phrases.py"]
    textes = [fichier.read_text(encoding="utf-8") for fichier in fichiers]
    leves = {c for t in textes for c in re.findall(r'(?:Echec|Faute|remarquer)\(\s*"(\w+)"', t)}
    cites = {mot for texte in textes for mot in re.findall(r'"(\w+)"', texte)}
    assert leves <= set(PHRASES) and set(PHRASES) - cites == {
        "une_syntaxe",
        "une_erreur",
        "un_choc",
    }


def test_un_essai_ne_depend_pas_des_precedents():
    """Ce marcheur sort des couloirs longs en flânant, et se perd dans les autres."""
    for longueur in (1, 9):
        ecrire(f"mien/{longueur}.txt", f"D{'_' * longueur}A\n")
    flaner = "avancer(); tourner_gauche(); tourner_gauche()\n" * 2
    corps = (
        f"if laby.nb_colonnes > 5:\n    for _ in range(40):\n        {flaner[:45]}; {flaner[46:]}"
    )
    verdict = juger_en_entier("mien", marcheur(corps + "    while not est_A(): avancer()"))
    assert verdict.score("fournis") == (1, 2)


class TestLeRejeu:
    @pytest.fixture(autouse=True)
    def exercice(self):
        ecrire("mien/un.txt", COULOIR)

    def verifier(self, source, nom="e.py"):
        return outil("verifier", "mien", ecrire(nom, source))

    def test_il_disparait_apres_une_reussite_du_meme_script(self):
        self.verifier(FAUX)
        self.verifier(JUSTE, "autre.py")
        assert Path("contre_exemple.py").exists()
        self.verifier(JUSTE)
        assert not Path("contre_exemple.py").exists()

    def test_il_ne_remplace_ni_n_efface_un_fichier_de_l_eleve(self):
        sien = ecrire("contre_exemple.py", "rejouer('e.py')  # à moi")
        assert "contre_exemple.py est à vous" in self.verifier(FAUX).stdout
        self.verifier(JUSTE)
        assert sien.read_text(encoding="utf-8").endswith("à moi")


@pytest.mark.parametrize("nom", ["queue", "global", "mon script"])
def test_la_ligne_du_rejeu_n_importe_pas_ce_qui_ne_peut_l_etre(nom):
    (ligne,) = enregistrer(ContreExemple("essai", rejeu=["f()"]), Path(f"{nom}.py"))
    assert ligne.endswith("à la fin de votre programme : from labyrinthe import *; f()")


def test_la_ligne_du_rejeu_reproduit_l_echec_d_un_second_appel():
    exercice_de("fonction = f", "def f(laby): return 7")
    source = "n = 6\ndef f(laby):\n    global n\n    n += 1\n    return n"
    sortie = outil("verifier", "mien", ecrire("eleve.py", source)).stdout
    assert "au deuxième, f(laby) renvoie 8 au lieu de 7" in sortie
    shutil.copy(RACINE / "labyrinthe.py", ".")
    ligne = re.search("dans la console : (.*)", sortie)[1]
    assert python_nu("-c", ligne).stdout == "7\n8\n"


MURER = "def f(grille):\n    grille[1][2] = '*'\n"
COLORIER = "def f(laby):\n    colorier(laby.depart, 'rouge')\n"


@pytest.mark.parametrize(
    "reglages, corrige, faux, code",
    [
        ("argument = grille", MURER, "def f(grille): pass", "arguments"),
        ("argument = grille", MURER, "def f(grille): grille = None", "arguments"),
        ("", COLORIER, COLORIER.replace("rouge", "vert"), "couleurs"),
        ("", COLORIER, COLORIER + "    colorier((1, 2), 'rouge')", "couleurs"),
        ("juge = etiquettes", "def f(l): etiqueter((1, 1), 0); return 1", "f = len", "erreur"),
        (
            "juge = etiquettes",
            "def f(laby): etiqueter((1, 1), 0); return 1",
            "def f(laby): return 1",
            "etiquettes",
        ),
    ],
)
def test_ce_que_change_le_corrige_est_juge(reglages, corrige, faux, code):
    plan = exercice_de(f"fonction = f\n{reglages}", corrige)
    assert juger(plan, IMPORT + corrige).reussi
    assert juger(plan, IMPORT + faux).faute.code == code


def test_un_corrige_qui_renvoie_une_valeur_peut_colorier_a_sa_guise():
    plan = exercice_de("fonction = f", COLORIER + "    return 1")
    assert juger(plan, "def f(laby): return 1").reussi


def test_une_marche_peut_etre_jugee_sur_ses_couleurs():
    corps = "while not est_A():\n    avancer()\n    colorier(position(), 'vert')"
    plan = exercice_de("juge = couleurs\nhasard = couloir", marcheur(corps), genre="marche")
    assert juger(plan, marcheur(corps)).reussi
    faute = juger(plan, JUSTE).faute
    assert (faute.code, faute.case) == ("couleurs", (1, 2))


@pytest.mark.parametrize("corrige", ["def f(laby): print(3)", "def f(laby): avancer()"])
def test_un_exercice_que_reussit_une_fonction_vide_est_refuse(corrige):
    with pytest.raises(ErreurLabyrinthe, match=r"f\(\) vide réussirait"):
        exercice_de("fonction = f", corrige)
    ecrire("mien/README.md", "# Titre")
    ecrire("classe/a.py", ecrire("mien/eleve.py", "def f(laby): 1 / 0").read_text())
    for commande in (
        "verifier mien classe/a.py",
        "kit k.zip --exercices mien",
        "corriger mien classe -o r",
    ):
        resultat = outil(*commande.split())
        assert resultat.returncode == 2 and "vide réussirait" in resultat.stderr


@pytest.mark.parametrize(
    "source, code",
    [
        ("def f(laby):\n    load('un.txt')\n    return laby.nb_colonnes", "autre_labyrinthe"),
        ("def f(laby): return Labyrinthe.lire('un.txt').nb_colonnes", "autre_labyrinthe"),
        ("un = load('un.txt')\ndef f(laby): return un.nb_colonnes", "valeur"),
        ("def f(laby): return load(laby).nb_colonnes", None),
    ],
)
def test_une_fonction_ne_change_pas_de_labyrinthe(source, code):
    plan = exercice_de("fonction = f\nhasard = couloir", "def f(laby): return laby.nb_colonnes")
    faute = juger(plan, IMPORT + source).faute
    assert (faute and faute.code) == code


def test_deux_valeurs_coupees_montrent_leur_difference():
    plan = exercice_de("fonction = f", "def f(laby): return list(range(200))")
    texte = lire(plan, "def f(laby): return [n * (n != 150) for n in range(200)]")
    assert "149, 150, 151" in texte and "149, 0, 151" in texte


@pytest.mark.a_part("lents")
def test_un_contre_exemple_trop_large_n_est_pas_dessine():
    texte = lire(2, marcheur("for _ in range(1000):\n    if not est_A(): avancer()"))
    assert "contre-exemple" in texte and max(map(len, texte.splitlines())) <= 100


def test_un_travail_absent_ou_mal_place_est_dit():
    depart = plan_de(12).depart
    assert "programme de départ, inchangé" in lire(12, depart + "\n# à faire")
    assert "votre travail est sous" in lire(12, depart + "    while not mur_devant(): avancer()")
    assert "Remarque" not in lire(12, modele(12, "range(pas)", "range(pas - 1)"))


@pytest.mark.a_part("lents")
def test_une_pile_trop_courte_n_accuse_pas_la_classe():
    faute = juger(21, modele(21, "    return fil", "    fil.depiler()\n    return fil")).faute
    assert (faute.ligne, faute.cause.code) == (0, "inutilisable")


@pytest.mark.a_part("lents")
def test_une_image_de_la_bonne_taille_n_est_pas_dite_trop_petite():
    noire = "from PIL import Image\ndef generer_labyrinthe(l, h):\n    return Image.new('L', ({}))"
    assert juger(10, noire.format("2 * l + 1, 2 * h + 1")).faute.code == "sans_cellules"
    assert juger(10, noire.format("2 * l, 2 * h")).faute.code == "mauvaise_taille"


@pytest.mark.parametrize(
    "pas, manques",
    [(4, []), (6, ["sans_detour"]), (10, ["sans_detour"]), (12, ["sans_detour", "econome"])],
)
def test_les_seuils_des_bonus(pas, manques):
    """Le couloir a cinq cases libres, et la sortie est à quatre pas."""
    plan = exercice_de("bonus = sans_detour, econome", JUSTE, genre="marche")
    demi_tour = "avancer(); tourner_gauche(); tourner_gauche()\n"
    assert list(juger(plan, marcheur(demi_tour * (pas - 4) + "avancer()\n" * 4)).fautes) == manques


@pytest.mark.parametrize("pas, code", [(200, None), (202, "trop_de_pas")])
def test_le_marcheur_a_cent_pas_plus_vingt_par_case(pas, code):
    ecrire("mien/un.txt", COULOIR)
    errer = f"for _ in range({pas - 4}):\n    avancer(); tourner_gauche(); tourner_gauche()\n"
    faute = juger("mien", marcheur(errer + "avancer()\n" * 4)).faute
    assert (faute and faute.code) == code


def test_les_grands_labyrinthes_retenus_sont_les_plus_longs():
    plan = exercice_de("hasard = virages", "", genre="marche")
    tires = [essai for essai, _ in zip(plan.solubles((30, 20)), range(10))]
    longueurs = sorted(essai.texte.count(" ") for essai in tires)
    assert [essai.texte.count(" ") for essai in plan.essais[-2:]] == longueurs[:-3:-1]


def test_un_marcheur_qui_erre_est_arrete_peu_apres_son_dernier_pas_permis():
    ecrire("mien/un.txt", COULOIR)
    aller_et_retour = "    avancer(); tourner_gauche(); tourner_gauche()\n"
    verdict = juger("mien", marcheur(f"for n in range(999):\n{aller_et_retour}    print(n)"))
    assert verdict.faute.code == "en_rond"
    assert 199 <= int(verdict.contre_exemple.affichage.split()[-1]) < 260
