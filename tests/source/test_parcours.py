"""Un parcours est un objet : son journal, ses événements et ses vues."""

import pytest
from aides import texte_au_hasard
from enregistreur import Enregistreur

import labyrinthe
from labyrinthe import *
from labyrinthe import Etat, Evenement, Lieu, Parcours, Scene, Vue, grille_de
from labyrinthe_outils.editeur.jeu import Partie
from labyrinthe_outils.execution.journaux import depuis_json, en_json

ICI = Lieu("eleve.py", 1)


def executer(source):
    exec(compile(source, "eleve.py", "exec"), vars(labyrinthe).copy())
    return labyrinthe.seance.parcours.journal


def test_un_evenement_dit_l_appel_sa_reponse_le_marcheur_et_la_ligne():
    journal = executer(
        'load("D_*\\n*_A")\navancer()\nmur_devant()\ntourner_droite()\ncolorier([1, 1], "Noir")'
    )
    assert journal.origine == ICI and list(journal) == [
        Evenement("avancer", Lieu("eleve.py", 2), (0, 1), "est"),
        Evenement("mur_devant", Lieu("eleve.py", 3), (0, 1), "est", reponse=True),
        Evenement("tourner_droite", Lieu("eleve.py", 4), (0, 1), "sud"),
        Evenement("colorier", Lieu("eleve.py", 5), (0, 1), "sud", cible=(1, 1), texte="noir"),
    ]
    assert journal[-1] == journal[3]
    pytest.raises(IndexError, journal.__getitem__, 4)


@pytest.mark.parametrize("appel", ["avancer()", "suivre([(0, 1)])", "speed(0)"])
def test_une_erreur_n_entre_qu_une_fois_au_journal_avec_son_message(appel):
    erreur = pytest.raises(ErreurLabyrinthe, executer, f'load("D*\\n_A")\n{appel}').value
    assert [evenement.erreur for evenement in labyrinthe.seance.parcours.journal] == [str(erreur)]


def test_deux_parcours_et_leurs_vues_ne_se_genent_pas():
    class Temoin(Vue):
        def __init__(self):
            self.cases = []

        def montrer(self, evenement):
            self.cases.append(evenement.case)

    grille = grille_de(Labyrinthe("D_A\n___"))
    un, autre = Parcours(grille, ICI), Parcours(grille, ICI)
    un.vues += [Temoin(), Temoin()]
    autre.vues.append(Temoin())
    un.marcher("avancer", ICI)
    autre.suivre([(1, 0)], ICI)
    un.marcher("avancer", ICI)
    assert [vue.cases for vue in un.vues] == [[(0, 1), (0, 2)]] * 2
    assert autre.vues[0].cases == [(0, 0), (1, 0)] and labyrinthe.seance.parcours is None


def test_deux_scenes_dessinent_le_meme_etat():
    etat = Etat(executer('load("D__A\\n")\navancer()\navancer()'))
    scenes = [Scene(Enregistreur(), etat, (400, 300)) for _ in range(2)]
    for rang, traits in enumerate([0, 2, 3]):
        etat.rejouer(rang)
        for scene in scenes:
            scene.dessiner()
            assert len(scene.toile.chercher("trait")) == traits


@pytest.mark.parametrize("graine", range(10))
def test_un_journal_s_ecrit_en_json_et_se_relit(graine):
    journal = executer(f"""
laby = load({texte_au_hasard(graine)!r})
suivre(laby.plus_court_chemin() or [])
colorier(position(), "rouge"), orientation(), est_A()
try:
    while True: avancer()
except ErreurMur:
    fin()
""")
    relu = depuis_json(en_json(journal))
    assert list(relu) == list(journal) and relu[-1].lieu.ligne == 8
    assert (relu.origine, relu.conseils) == (journal.origine, journal.conseils)
    assert relu.grille.ecrire() == journal.grille.ecrire()
    assert list(depuis_json(en_json(journal, list(journal)[:2]))) == list(journal)[:2]


@pytest.mark.parametrize("suite", ["fin()", "for _ in range(500): tourner_gauche()", "avancer()"])
def test_dans_un_tres_grand_labyrinthe_l_absence_d_issue_est_dite_plus_tard(suite, capsys):
    load("D*" + "_" * 50_000 + "A\n")
    assert capsys.readouterr().err == ""
    executer(f"try:\n    {suite}\nexcept ErreurMur:\n    pass")
    assert capsys.readouterr().err.count("aucun chemin") == 1


@pytest.mark.parametrize("incident", ["speed(0)", "est_A(); fin()"])
def test_une_erreur_rattrapee_ou_fin_ne_repousse_pas_la_limite(incident):
    source = f'limite(10)\nload("D_A\\n")\ntry: {incident}\nexcept: pass\nwhile True: est_A()'
    pytest.raises(ErreurBoucle, executer, source)
    journal = labyrinthe.seance.parcours.journal
    assert len(journal) == 11 and "boucle sans fin" in journal[-1].erreur


def test_colorier_des_cases_differentes_n_est_pas_tourner_en_rond(capsys):
    load("D" + "_" * 500 + "A\n")
    for colonne in range(500):
        colorier((0, colonne), "bleu")
        tourner_gauche()
    assert capsys.readouterr().err == ""


def test_une_vue_patiente_ne_voit_que_les_erreurs_et_la_fin_sauf_si_une_autre_est_pressee():
    class Pressee(labyrinthe.Vue):
        def __init__(self):
            self.commandes = []

        def montrer(self, evenement):
            self.commandes.append(evenement.commande)

    class Patiente(Pressee):
        def prochain_regard(self):
            return labyrinthe.JAMAIS

    def parcourir(*vues):
        load("D A\n")
        labyrinthe.seance.parcours.vues[:] = vues
        est_A(), avancer(), tourner_gauche()
        pytest.raises(ErreurMur, avancer)
        speed(100)
        mur_devant(), position(), colorier((0, 0), "bleu"), etiqueter((0, 0), 1), fin()
        return vues[-1].commandes

    assert parcourir(Patiente()) == ["est_A", "avancer", "mur_devant", "fin"]
    assert len(parcourir(Patiente(), Pressee())) == 9


@pytest.mark.parametrize(
    "fichier, ligne, attendu",
    [
        ("<stdin>", 1, "oups"),
        ("<stdin>", 3, "ligne 3 du programme : oups"),
        ("eleve.py", 1, "ligne 1 du programme : oups"),
    ],
)
def test_seule_une_ligne_tapee_dans_la_console_n_a_pas_de_numero(fichier, ligne, attendu):
    lieu = labyrinthe.Lieu(fichier, ligne)
    assert lieu.situer("oups") == attendu
    assert lieu.annoncer("oups") == attendu.replace(" :", ",") + " : "


@pytest.mark.parametrize("commande, cause", [("avancer", "un mur"), ("monter", "aucun ascenseur")])
def test_au_clavier_un_choc_dit_sa_cause_sans_conseiller_de_capteur(commande, cause):
    partie = Partie(labyrinthe.Grille([["D*A"]]), "load()")
    partie.jouer(commande)
    message = partie.parcours.journal[-1].erreur
    assert cause in message and "Testez" not in message


def test_un_ctrl_c_au_milieu_du_rejeu_ne_fausse_pas_l_etat(monkeypatch):
    def marcher_puis_s_interrompre(etat, case, direction):
        monkeypatch.setattr(labyrinthe.Etat, "tracer_un_pas", marcher)
        etat.tracer_un_pas(case, direction)
        raise KeyboardInterrupt

    marcher = labyrinthe.Etat.tracer_un_pas
    load("D  A\n")
    avancer(), avancer()
    transport = labyrinthe.Transport(labyrinthe.seance.parcours.journal, 100)
    monkeypatch.setattr(labyrinthe.Etat, "tracer_un_pas", marcher_puis_s_interrompre)
    pytest.raises(KeyboardInterrupt, transport.battre, 0)
    transport.battre(0)
    assert (transport.etat.pas, list(transport.etat.route)) == (2, [(0, 0), (0, 1), (0, 2)])
