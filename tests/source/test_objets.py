"""Les cailloux, les clés et les portes, dans le module."""

from heapq import heappop, heappush
from random import Random

import pytest

import labyrinthe
from labyrinthe import (
    ErreurFichier,
    ErreurLabyrinthe,
    ErreurMur,
    ErreurObjet,
    Labyrinthe,
    aleatoire,
    avancer,
    cailloux_ici,
    cle_ici,
    deposer,
    est_A,
    fin,
    load,
    mur_devant,
    porte_devant,
    ramasser,
    suivre,
    tourner_gauche,
)
from labyrinthe_outils.execution.journaux import depuis_json, en_json
from labyrinthe_outils.rendu.impression.corriges import distances_au_depart
from labyrinthe_outils.rendu.toiles.pillow import ToilePillow

DETOUR = "********\n*Co D PA\n********\n"


def rangees_au_hasard(graine, symboles="  ***oCCPPPPP25><^vHH"):
    hasard = Random(graine)
    etages, hauteur, largeur = hasard.randint(1, 2), hasard.randint(1, 5), hasard.randint(3, 7)
    cases = [hasard.choice(symboles) for _ in range(etages * hauteur * largeur)]
    for lettre, place in zip("DAA"[: hasard.randint(2, 3)], hasard.sample(range(len(cases)), 3)):
        cases[place] = lettre
    rangees = ["".join(cases[n : n + largeur]) for n in range(0, len(cases), largeur)]
    return [*rangees[:hauteur], "===", *rangees[hauteur:]] if etages > 1 else rangees


def couts_par_une_recherche_simple(laby):
    couts = {}
    tas = [(0, laby.depart, False)]
    while tas:
        cout, case, cle = heappop(tas)
        if (case, cle) not in couts:
            couts[case, cle] = cout
            for suite in laby.voisins(case):
                if cle or suite not in laby.portes:
                    heappush(tas, (cout + laby.cout(suite), suite, cle or suite in laby.cles))
    return couts


def test_le_meilleur_chemin_vaut_celui_d_une_recherche_simple():
    par_une_porte = 0
    for graine in range(600):
        laby = Labyrinthe(rangees_au_hasard(graine))
        couts = couts_par_une_recherche_simple(laby)
        distances = {case: cout for (case, _), cout in reversed(list(couts.items()))}
        assert distances_au_depart(labyrinthe.grille_de(laby)) == distances
        minimum = min((distances[a] for a in laby.arrivees if a in distances), default=None)
        chemin = laby.plus_court_chemin()
        assert (chemin and sum(map(laby.cout, chemin[1:]))) == minimum
        if chemin and set(chemin) & set(laby.portes):
            par_une_porte += 1
            load(laby)
            suivre(chemin)
            assert est_A()
    assert par_une_porte > 20


def test_une_porte_est_un_mur_tant_que_la_cle_n_est_pas_ramassee():
    load("*****\nDCPPA\n*****")
    avancer()
    assert (cle_ici(), porte_devant(), mur_devant()) == (True, True, True)
    with pytest.raises(ErreurMur, match="porte est fermée"):
        avancer()
    ramasser()
    assert (cle_ici(), porte_devant(), mur_devant()) == (False, True, False)
    for _ in range(3):
        avancer()
    assert est_A() and not porte_devant()


def test_on_ramasse_la_cle_avant_les_cailloux():
    laby = load("DCA\n")
    avancer()
    deposer()
    ramasser()
    assert (cle_ici(), cailloux_ici()) == (False, 1)
    ramasser()
    with pytest.raises(ErreurObjet, match=r"rien à ramasser ici \(case \(0, 1\)\)"):
        ramasser()
    assert laby.cles == ((0, 1),)


def test_suivre_prend_la_cle_qui_est_sous_le_marcheur_et_laisse_les_cailloux():
    load("*****\nDCoPA\n*****")
    avancer()
    suivre([(1, 2), (1, 3), (1, 4)])
    assert est_A() and labyrinthe.seance.parcours.cailloux == {(1, 2): 1}


def jouer_le_detour():
    laby = load(DETOUR)
    deposer()
    suivre(laby.plus_court_chemin()[:3])
    ramasser()
    suivre(laby.plus_court_chemin()[3:6])
    for _ in range(3):
        deposer()
    suivre(laby.plus_court_chemin()[6:])
    return labyrinthe.seance.parcours


def test_le_texte_montre_ce_qui_reste(capsys):
    jouer_le_detour()
    fin()
    assert capsys.readouterr().out.splitlines()[1].split() == "*** . . o3 Do . P A".split()


def test_le_journal_relu_donne_le_meme_monde_et_une_copie_reste_en_arriere():
    parcours = jouer_le_detour()
    etat = labyrinthe.Etat(depuis_json(en_json(parcours.journal)))
    copie = etat.copier()
    etat.rejouer(len(parcours.journal))
    assert (etat.cailloux, etat.cles, etat.a_une_cle) == ({(1, 4): 1, (1, 3): 3}, set(), True)
    assert (copie.cailloux, copie.cles, copie.a_une_cle) == ({(1, 2): 1}, {(1, 1)}, False)


class ToileTemoin(ToilePillow):
    """Retient les formes encore présentes."""

    def __init__(self):
        super().__init__(300, 120, "#ffffff")
        self.formes = {}

    def forme(self, points, fond, bord="", trait=0):
        numero = super().forme(points, fond, bord, trait)
        self.formes[numero] = fond, tuple(points)
        return numero

    def effacer(self, numeros=None):
        super().effacer(numeros)
        self.formes = {
            n: f for n, f in self.formes.items() if numeros is not None and n not in numeros
        }


@pytest.mark.parametrize("brouillard", [False, True])
def test_la_scene_mise_a_jour_vaut_une_scene_neuve(brouillard):
    journal = jouer_le_detour().journal

    def scene_de(etat):
        return labyrinthe.Scene(ToileTemoin(), etat, (300, 120), brouillard=brouillard)

    scene = scene_de(labyrinthe.Etat(journal))
    battants = []
    for rang in range(len(journal) + 1):
        scene.etat.rejouer(rang)
        scene.dessiner(0.5)
        scene.dessiner()
        neuve = scene_de(labyrinthe.Etat(journal, rang))
        neuve.dessiner()
        formes = sorted(scene.toile.formes.values())
        assert formes == sorted(neuve.toile.formes.values())
        battants.append([points for fond, points in formes if fond == labyrinthe.Charte.BOIS])
    assert battants[0] != battants[-1] and bool(battants[0]) is not brouillard


def test_defaire_un_tas_n_est_pas_tourner_en_rond():
    load("D A\n")
    for commande in (deposer, ramasser):
        for _ in range(400):
            commande()
    assert labyrinthe.seance.parcours.journal.conseils == []
    for _ in range(400):
        deposer()
        ramasser()
        tourner_gauche()
    assert "tourne en rond" in labyrinthe.seance.parcours.journal.conseils[0].texte


@pytest.mark.parametrize("methode", ["profondeur", "prim", "kruskal", "wilson", "division"])
def test_les_cailloux_ne_changent_pas_le_tirage(methode):
    reglages = dict(graine=3, boucles=2, methode=methode)
    sans = aleatoire(4, 3, **reglages).texte()
    for nombre in (5, sans.count(" ")):
        laby = aleatoire(4, 3, cailloux=nombre, **reglages)
        assert len(laby.cailloux) == nombre and laby.texte().replace("o", " ") == sans
    with pytest.raises(ErreurLabyrinthe, match=f"le maximum est {nombre}"):
        aleatoire(4, 3, cailloux=nombre + 1, **reglages)


@pytest.mark.parametrize(
    "texte, lignes",
    [
        ("TP 1\n*D A*\n", ["*D A*"]),
        ("Top\n*DoA*\nCAP\n", ["*DoA*"]),
        ("D o C P A\n", ["D o C P A"]),
        ("TP 1\nDooA\n", ["DooA"]),
        (
            "+--+--+\nD o  CA\n+--+--+\n|  P  |\n+--+--+",
            ["*****", "Do CA", "*****", "* P *", "*****"],
        ),
        (
            "o--o--o\nD      \no  o  o\n      A\no--o--o",
            ["*****", "D    ", "* * *", "    A", "*****"],
        ),
    ],
)
def test_lecture(texte, lignes):
    assert ["".join(ligne) for ligne in Labyrinthe(texte).grille()] == lignes


def test_une_rangee_prise_pour_un_titre_est_signalee(capsys):
    assert Labyrinthe("o o\nD_A\n").nb_lignes == 1
    assert "ligne 1 du texte : cette ligne est prise pour un titre" in capsys.readouterr().err


@pytest.mark.parametrize(
    "texte, choix",
    [
        ("ooooo\noD.Ao\nooooo", {"mur": "o"}),
        ("#####\n#P.A#\n#####", {"depart": "P"}),
        ("#####\n#P.G#\n#####", {"depart": "P", "arrivee": "G"}),
    ],
)
def test_un_objet_peut_avoir_un_autre_role(texte, choix):
    with pytest.raises(ErreurFichier) as refus:
        Labyrinthe(texte)
    assert choix in [propose for _, propose in refus.value.suggestions]


def test_le_texte_se_relit_meme_avec_des_objets_au_bord():
    for graine in range(400):
        laby = Labyrinthe(rangees_au_hasard(graine, "  *ooooCP"))
        assert Labyrinthe(laby.texte()) == laby
