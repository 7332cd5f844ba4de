"""Les exercices à partir du 12 : leurs corrections, leurs pièges et leurs labyrinthes."""

import ast
import os
import re
import runpy
import zipfile
from pathlib import Path

import copies_du_cours
import pytest
from aides import MAIN_DROITE, RACINE, ecrire, outil, python_nu
from classes import corriger
from copies import TOUT_DROIT_D_ABORD, marcheur, modele
from verdicts import juger, plan_de

import labyrinthe
from labyrinthe import ErreurBoucle, ErreurLabyrinthe, Labyrinthe
from labyrinthe_outils.correction.note import note_proposee
from labyrinthe_outils.distribution import kit
from labyrinthe_outils.exercice.cours import COURS
from labyrinthe_outils.verification.verificateur import verifier

NUMEROS = range(12, len(COURS) + 1)


def labyrinthes(numero):
    return [Labyrinthe(texte) for texte in {essai.texte for essai in plan_de(numero).essais}]


def correction(numero):
    return runpy.run_path(str(COURS[numero - 1].corrige))


@pytest.mark.a_part("cours")
@pytest.mark.parametrize("numero", NUMEROS)
def test_la_correction_a_vingt_et_le_depart_zero(numero):
    exercice = COURS[numero - 1]
    verdict = juger(numero, modele(numero))
    assert (verdict.fautes, verdict.remarques, note_proposee(verdict)) == ({}, [], 20)
    verdict = verifier(plan_de(numero), exercice.dossier / exercice.script)
    assert ([r.code for r in verdict.remarques], note_proposee(verdict)) == (["depart"], 0)


@pytest.mark.a_part("lents")
@pytest.mark.parametrize("numero", NUMEROS)
def test_le_depart_et_la_correction_tournent_sans_erreur_ni_conseil(numero):
    exercice = COURS[numero - 1]
    depart = python_nu(
        exercice.dossier / exercice.script, env=dict(os.environ, PYTHONPATH=str(RACINE))
    )
    for resultat in (depart, python_nu(exercice.corrige)):
        assert (resultat.returncode, resultat.stderr) == (0, "")


@pytest.mark.parametrize(
    "exercice", [e for e in COURS if len(e.consignes) > 1], ids=lambda e: e.numero
)
def test_les_etapes_de_l_enonce_sont_celles_du_verificateur(exercice):
    enonce = (exercice.dossier / "README.md").read_text(encoding="utf-8")
    etapes = re.split(r"\n\d\. ", enonce.split("## Étapes")[1].split("Pour faire vérifier")[0])[1:]
    assert len(etapes) == sum(critere.nom.startswith("Étape") for critere in exercice.criteres)
    for etape, consigne in zip(etapes, exercice.consignes):
        assert f"`{consigne.fonction}" in etape


@pytest.mark.parametrize("numero", [12, 13, 14])
def test_avant_les_virages_aucune_fonction_n_a_de_test_ni_de_liste(numero):
    fonctions = [n for n in ast.parse(modele(numero)).body if isinstance(n, ast.FunctionDef)]
    noeuds = {type(noeud) for fonction in fonctions for noeud in ast.walk(fonction)}
    assert ast.While in noeuds and not noeuds & {ast.If, ast.IfExp, ast.List, ast.Dict}


@pytest.mark.a_part("cours")
@pytest.mark.parametrize("numero, nom", copies_du_cours.JUSTES)
def test_une_autre_methode_est_acceptee(numero, nom):
    verdict = juger(numero, copies_du_cours.JUSTES[numero, nom])
    assert (verdict.fautes, note_proposee(verdict)) == ({}, 20)


@pytest.mark.a_part("cours")
@pytest.mark.parametrize(
    "numero, critere, extrait, source",
    [pytest.param(n, *suite, id=f"{n} {nom}") for n, nom, *suite in copies_du_cours.fausses()],
)
def test_un_piege_est_refuse(numero, critere, extrait, source):
    verdict = juger(numero, source)
    messages = {cle: str(faute) for cle, faute in verdict.fautes.items()}
    assert not verdict.reussi and extrait in messages.get(critere, "")


@pytest.mark.parametrize(
    "numero, bilan",
    [(12, "equerre.txt : sortie atteinte en 10 pas"), (23, "prairie.txt : cases examinées : 64 (")],
)
def test_une_reussite_donne_le_chiffre_de_l_eleve(numero, bilan):
    assert bilan in outil("verifier", numero, ecrire("e.py", modele(numero))).stdout


def test_les_salles_ont_parfois_une_seule_ligne_ou_une_seule_colonne():
    coins = [laby.arrivees[0] for laby in labyrinthes(13)]
    assert min(ligne for ligne, _ in coins) == min(colonne for _, colonne in coins) == 1


def test_la_main_droite_ne_sort_d_aucune_cour():
    for laby in labyrinthes(18):
        labyrinthe.limite(8 * laby.nb_lignes * laby.nb_colonnes)
        labyrinthe.load(laby)
        with pytest.raises(ErreurBoucle):
            exec(MAIN_DROITE, dict(vars(labyrinthe)))


@pytest.mark.parametrize("cote", ["droite", "gauche"])
def test_on_ne_sort_d_aucune_cour_tiree_au_hasard_en_ricochant(cote):
    cours = [essai.texte for essai in plan_de(18).essais if essai.serie == "hasard"]
    assert len(cours) >= 30
    for texte in cours:
        labyrinthe.limite(12 * len(texte))
        labyrinthe.load(Labyrinthe(texte))
        with pytest.raises(ErreurBoucle):
            exec(TOUT_DROIT_D_ABORD.replace("droite", cote), dict(vars(labyrinthe)))


@pytest.mark.a_part("cours")
def test_ricocher_dans_les_cours_ne_vaut_pas_le_tiers_des_points():
    (copie,) = corriger({"Léa.py": marcheur(TOUT_DROIT_D_ABORD)}, 18).copies
    assert (copie.note or 0) <= 6.5


def test_les_plaines_ont_de_la_boue_ou_pas_d_issue_et_une_seule_sortie():
    plaines = labyrinthes(23)
    assert {laby.plus_court_chemin() is None for laby in plaines} == {True, False}
    assert {bool(re.search(r"\d", laby.texte())) for laby in plaines} == {True, False}
    assert {len(laby.arrivees) for laby in plaines} == {1}


def test_les_donjons_ont_tous_les_cas():
    cas = set()
    for laby in labyrinthes(29):
        chemin = laby.plus_court_chemin()
        if chemin is None:
            cas.add("fermé")
        elif set(chemin).isdisjoint(laby.portes):
            cas.add("contourné")
        else:
            cas.add("aller et retour" if len(set(chemin)) < len(chemin) else "en passant")
    assert cas == {"fermé", "contourné", "aller et retour", "en passant"}


def test_les_trois_labyrinthes_de_l_exercice_22():
    fonctions = correction(22)
    reponses = []
    for nom in ("un.txt", "deux.txt", "trois.txt"):
        graphe = fonctions["construire_le_graphe"](labyrinthe.load(COURS[21].dossier / nom))
        compte_d_un_arbre = sum(map(len, graphe.values())) == 2 * (len(graphe) - 1)
        reponses.append((fonctions["est_parfait"](graphe), compte_d_un_arbre))
    assert reponses == [(True, True), (False, False), (False, True)]


@pytest.mark.parametrize(
    "numero, fichier, appel, valeur",
    [
        (13, "salle.txt", "aller_au_mur()", 8),
        (13, "salle.txt", "aire()", 45),
        (17, "quartier.txt", "compter_les_impasses(['****', '*D A', '****'])", 2),
        (19, "caves.txt", "compter_les_regions(laby.grille())", 4),
        (23, "prairie.txt", "estimer((1, 5), (4, 1))", 7),
        (24, "sentier.txt", "tout_ramasser()", 6),
        (26, "rangees.txt", "plus_longue_rangee()", 4),
        (27, "frise.txt", "relever(4)", [1, 1, 0, 1]),
        (29, "donjon.txt", "laby.cles[0] in chemin_le_plus_court(laby)", True),
        (29, "poterne.txt", "laby.cles[0] in chemin_le_plus_court(laby)", False),
    ],
)
def test_les_valeurs_que_citent_les_enonces(numero, fichier, appel, valeur):
    laby = labyrinthe.load(COURS[numero - 1].dossier / fichier)
    assert eval(appel, dict(correction(numero), laby=laby)) == valeur


def test_un_scenario_manque_est_raconte_et_se_rejoue_depuis_le_kit():
    kit.fabriquer([COURS[20]], Path("kit.zip"))
    with zipfile.ZipFile("kit.zip") as archive:
        archive.extractall()
    with zipfile.ZipFile("21_ariane/_verificateur.zip") as archive:
        caches = [Path(nom).name for nom in archive.namelist() if "21_ariane/" in nom]
    assert "attendus.json" in caches and "arguments.py" not in caches
    source = modele(21, "pop()", "pop(0)").split("if __name__")[0]
    ecrire("21_ariane/ariane.py", source)
    sortie = python_nu("21_ariane/verifier.py").stdout
    fausse = re.findall(r"p\.depiler\(\) vaut (\(.*?\)) au lieu", sortie)[-1]
    assert "Le vérificateur a exécuté :\n        p = Pile()" in sortie
    ligne = re.search("dans la console : (.*)", sortie)[1]
    console = python_nu("-i", "verifier.py", input=ligne + "\n", cwd="21_ariane")
    assert console.stdout.endswith(f"{fausse}\n") and "Error" not in console.stderr


@pytest.mark.parametrize(
    "arguments, message",
    [
        ("", "il manque arguments_de_f"),
        ("def arguments_de_f(laby:", "arguments.py, ligne 1"),
        (
            "def arguments_de_f(laby):\n    return inconnu",
            "arguments.py échoue avec un.txt :\nligne 2",
        ),
        ("def arguments_de_f(laby): return [(3,)]", "des lignes de Python"),
        ("def arguments_de_f(laby): return [('f(',)]", "SyntaxError"),
    ],
)
def test_un_scenario_mal_ecrit_est_signale(arguments, message):
    reglages = "titre = T\ngenre = fonction\nscript = e.py\nfonction = f\nargument = scenario"
    ecrire("mien/exercice.ini", "[exercice]\n" + reglages)
    ecrire("mien/un.txt", "D_A\n")
    ecrire("mien/corrige.py", "def f(): return 1")
    ecrire("mien/arguments.py", arguments)
    pytest.raises(ErreurLabyrinthe, plan_de, "mien").match(message)
