"""Ce qui est dessiné, relu en cases, en couleurs et en textes, face à des réponses connues."""

import random
import re
import shutil
from contextlib import suppress

import pytest
from aides import ecrire, lancer, outil
from enregistreur import TAILLE, Plan, dessiner, dessiner_entete, dessiner_pas_a_pas
from pytest import approx

from labyrinthe import *

BLANC, MUR, DEPART, ARRIVEE, BRUME = "#ffffff", "#273149", "#bfdbfe", "#15803d", "#9ea7b8"
ROUTE, IMPASSE, MARCHEUR, FLECHE = "#2563eb", "#8e9bb1", "#f97316", "#0f766e"
CADRE, CHOC, BULLE, ASCENSEUR, ETEINT = "#f97316", "#ef4444", "#fef0b8", "#6d28d9", "#e9edf4"
GRIS, VERT, ROUGE, JAUNE = "#526077", "#15803d", "#c81e1e", "#fde25b"
NORD, EST, SUD, OUEST = 0, 90, 180, 270

SALLE = "_____\n__*__\n__D__\n_____\n____A"  # un mur au nord du départ (2, 2)
FOURCHE = "D___\n*_**\n*_A*"
TOUR = "AH*\n===\nDH_\n===\n_H*"  # le départ est à l'étage 1
MINUSCULE = (62, 52)  # la FOURCHE n'y a que cinq pixels par case
GESTES = {
    "a": avancer,
    "g": tourner_gauche,
    "d": tourner_droite,
    "m": monter,
    "b": descendre,
    "?": mur_devant,
    "<": mur_a_gauche,
    ">": mur_a_droite,
    ".": fin,
}


def jouer(texte, gestes=""):
    """Charge le labyrinthe, puis fait un appel par signe ; un choc n'arrête rien."""
    laby = load(Labyrinthe(texte))
    for geste in gestes:
        with suppress(ErreurMur):
            GESTES[geste]()
    return laby


def voir(laby, **reglages):
    return Plan(dessiner(**reglages), laby)


def marcheur(toile):
    (forme,) = toile.chercher("forme", couleur=MARCHEUR)
    return forme


def trace(couleur, *cases):
    """Les passages d'un trait qui relie ces cases, tels que les rend Plan.passages()."""
    return {tuple(sorted(paire)): (couleur, couleur) for paire in zip(cases, cases[1:])}


def inscriptions(plan):
    """Les textes écrits dans des cases."""
    textes = plan.par_case("texte")
    return {case: textes[case].texte for case in plan.cases if case in textes}


def numeros(toile):
    """Les numéros des lignes avec leur y, puis ceux des colonnes avec leur x."""
    (sol,) = toile.images
    textes = toile.chercher("texte", couleur=GRIS)
    lignes = {int(t.texte): t.centre[1] for t in textes if t.centre[0] < sol.x}
    colonnes = {int(t.texte): t.centre[0] for t in textes if t.centre[1] < sol.y}
    assert len(lignes) + len(colonnes) == len(textes)
    return lignes, colonnes


# --- Le décor ---


def test_les_murs_le_depart_et_les_arrivees():
    plan = voir(jouer("*D_A\nA_**"))
    assert [plan.sol(case) for case in plan.cases] == [
        *(MUR, DEPART, BLANC, ARRIVEE),
        *(ARRIVEE, BLANC, MUR, MUR),
    ]
    assert inscriptions(plan) == {(0, 1): "D", (0, 3): "A", (1, 0): "A"}


@pytest.mark.parametrize("largeur, hauteur", [(20, 2), (2, 20), (300, 100), (900, 3)])
def test_le_labyrinthe_tient_dans_la_toile_et_la_remplit(largeur, hauteur):
    load(aleatoire(largeur, hauteur, graine=1))
    (sol,) = dessiner().images
    assert 0 <= sol.x <= TAILLE[0] - sol.largeur and 0 <= sol.y <= TAILLE[1] - sol.hauteur
    assert max(sol.largeur / TAILLE[0], sol.hauteur / TAILLE[1]) > 0.85
    assert sol.hauteur == approx(sol.largeur * (2 * hauteur + 1) / (2 * largeur + 1), abs=2)


def test_les_fleches_montrent_le_sens_permis():
    fleches = voir(jouer("D^>\nv<A")).par_case("forme", couleur=FLECHE)
    azimuts = {case: fleche.azimut for case, fleche in fleches.items()}
    assert azimuts == {(0, 1): NORD, (0, 2): EST, (1, 0): SUD, (1, 1): OUEST}


def test_un_terrain_lent_porte_son_chiffre_et_fonce_avec_lui():
    plan = voir(jouer("D23456789A"))
    assert inscriptions(plan) == {(0, k): signe for k, signe in enumerate("D23456789A")}
    clartes = [sum(bytes.fromhex(plan.sol((0, k))[1:])) for k in range(1, 9)]
    assert clartes == sorted(set(clartes), reverse=True)
    assert (plan.sol((0, 1)), plan.sol((0, 8))) == ("#fbf0d0", "#c48942")


@pytest.mark.parametrize(
    "couleur, attendus",
    [
        (ASCENSEUR, {(0, "haut"), (1, "haut"), (1, "bas"), (2, "bas")}),
        (ETEINT, {(0, "bas"), (2, "haut")}),
    ],
)
def test_un_ascenseur_allume_les_sens_ou_il_va(couleur, attendus):
    plan = voir(jouer(TOUR))
    assert set(plan.par_case("forme", bord=ASCENSEUR)) == {(0, 1), (1, 1), (2, 1)}
    vus = set()
    for triangle in plan.toile.chercher("forme", couleur=couleur):
        _, sommet = sorted(triangle.points)[1]
        vus.add((plan.case(triangle)[0], "haut" if sommet < triangle.centre[1] else "bas"))
    assert vus == attendus


def test_chaque_etage_a_son_titre_et_la_suite_des_numeros():
    plan = voir(jouer(TOUR))
    for etage, sol in enumerate(plan.etages):
        (titre,) = plan.toile.chercher("texte", texte=f"Étage {etage}")
        assert titre.centre == approx((sol.x, sol.y - 30), abs=15)
        numeros_de_ligne = plan.toile.chercher("texte", texte=str(etage), couleur=GRIS)
        assert approx((sol.x, plan.centre((etage, 0))[1]), abs=6) in [
            numero.centre for numero in numeros_de_ligne
        ]
    assert plan.cases_de_couleur(MUR) == {(0, 2), (2, 2)}


@pytest.mark.parametrize(
    "largeur, hauteur, lignes, colonnes",
    [(2, 1, range(3), range(5)), (30, 6, range(0, 13, 5), range(0, 61, 5)), (90, 6, [], [])],
)
def test_les_numeros_font_face_a_leur_rangee(largeur, hauteur, lignes, colonnes):
    plan = voir(load(aleatoire(largeur, hauteur, graine=1)))
    ys, xs = numeros(plan.toile)
    assert ys == approx({n: plan.centre((n, 0))[1] for n in lignes}, abs=1)
    assert xs == approx({n: plan.centre((0, n))[0] for n in colonnes}, abs=1)


# --- Le marcheur ---


@pytest.mark.parametrize(
    "gestes, case, azimut",
    [
        ("", (2, 2), EST),
        ("g", (2, 2), NORD),
        ("d", (2, 2), SUD),
        ("gg", (2, 2), OUEST),
        ("a", (2, 3), EST),
        ("aga", (1, 3), NORD),
        ("dada", (3, 1), OUEST),
    ],
)
def test_le_marcheur_est_sur_sa_case_et_pointe_devant_lui(gestes, case, azimut):
    plan = voir(jouer(SALLE, gestes))
    forme = marcheur(plan.toile)
    assert plan.place(forme) == approx(case, abs=0.1) and forme.azimut == azimut
    assert plan.toile.elements[-1] == forme  # rien ne le recouvre


@pytest.mark.parametrize(
    "gestes, reste, place, azimut",
    [
        ("a", 0.75, (2, 2.25), EST),
        ("da", 0.25, (2.75, 2), SUD),
        ("dda", 0.5, (2, 1.5), OUEST),
        ("aga", 0.75, (1.75, 3), NORD),
        ("g", 2 / 3, (2, 2), 60),
        ("d", 2 / 3, (2, 2), 120),
        ("gg", 0.5, (2, 2), 315),
        ("ggd", 0.5, (2, 2), 315),
        ("ga", 0.5, (1.75, 2), NORD),  # il bute contre le mur
    ],
)
def test_le_marcheur_au_milieu_d_une_action(gestes, reste, place, azimut):
    plan = voir(jouer(SALLE, gestes), reste=reste)
    forme = marcheur(plan.toile)
    assert plan.place(forme) == approx(place, abs=0.15) and forme.azimut == azimut


@pytest.mark.parametrize("gestes, case", [("am", (2, 1)), ("ab", (0, 1))])
def test_le_marcheur_grandit_en_sortant_de_l_ascenseur(gestes, case):
    laby = jouer(TOUR, gestes)
    pendant, apres = voir(laby, reste=0.5), voir(laby)
    assert pendant.case(marcheur(pendant.toile)) == apres.case(marcheur(apres.toile)) == case
    assert marcheur(pendant.toile).largeur < 0.7 * marcheur(apres.toile).largeur
    assert apres.passages() == trace(ROUTE, (1, 0), (1, 1))


# --- La trace ---


def test_la_route_est_bleue_et_epaisse_l_impasse_grise_et_fine():
    plan = voir(jouer(FOURCHE, "aaaggaagaaga"))
    assert plan.passages() == {
        **trace(ROUTE, (0, 0), (0, 1), (1, 1), (2, 1), (2, 2)),
        **trace(IMPASSE, (0, 1), (0, 2), (0, 3)),
    }
    route, impasse = (plan.toile.chercher("trait", couleur=c) for c in (ROUTE, IMPASSE))
    assert min(t.epaisseur for t in route) > 2 * max(t.epaisseur for t in impasse)


def test_une_boucle_refermee_quitte_la_route_et_y_revient_si_on_la_reprend():
    laby = jouer("D__\n*__\n**A", "aadadadada")
    boucle = trace(IMPASSE, (0, 1), (0, 2), (1, 2), (1, 1), (0, 1))
    assert voir(laby, appels=8).passages() == {**boucle, **trace(ROUTE, (0, 0), (0, 1))}
    assert voir(laby).passages() == {**boucle, **trace(ROUTE, (0, 0), (0, 1), (0, 2))}


@pytest.mark.parametrize("gestes", ["aa", "aagga"], ids=["aller", "retour"])
def test_pendant_un_pas_la_route_s_arrete_au_marcheur(gestes):
    plan = voir(jouer(FOURCHE, gestes), reste=0.5)
    assert plan.passages() == {**trace(ROUTE, (0, 0), (0, 1)), ((0, 1), (0, 2)): (ROUTE, None)}


def test_la_trace_passe_sous_les_symboles():
    toile = voir(jouer("D5_A", "aa")).toile
    (chiffre,) = toile.chercher("texte", texte="5")
    dessus = toile.elements[toile.elements.index(chiffre) :]
    assert any(t.passe_par(chiffre.centre) for t in toile.chercher("trait"))
    assert not any(t.passe_par(chiffre.centre) for t in dessus if t.genre == "trait")


# --- Les capteurs et les chocs ---


@pytest.mark.parametrize(
    "texte, gestes, capteur, case, reponse",
    [
        (SALLE, "", mur_devant, (2, 3), "False"),
        (SALLE, "g", mur_devant, (1, 2), "True"),
        (SALLE, "", mur_a_gauche, (1, 2), "True"),
        (SALLE, "g", mur_a_gauche, (2, 1), "False"),
        (SALLE, "", mur_a_droite, (3, 2), "False"),
        (SALLE, "gg", mur_a_droite, (1, 2), "True"),
        ("D<A", "", mur_devant, (0, 1), "True"),
        (TOUR, "a", peut_monter, (1, 1), "True"),
        (TOUR, "am", peut_monter, (2, 1), "False"),
        (TOUR, "am", peut_descendre, (2, 1), "True"),
        (TOUR, "ab", peut_descendre, (0, 1), "False"),
        ("DA", "", est_A, (0, 0), "False"),
        ("DA", "a", est_A, (0, 1), "True"),
        (SALLE, "a", position, (2, 3), "(2, 3)"),
        (SALLE, "d", orientation, (2, 2), "'sud'"),
    ],
)
def test_en_pause_un_capteur_montre_sa_case_et_sa_reponse(texte, gestes, capteur, case, reponse):
    laby = jouer(texte, gestes)
    capteur()
    plan = voir(laby, pause=True)
    assert list(plan.par_case("forme", bord=CADRE)) == [case]
    (bulle,) = plan.toile.chercher("forme", couleur=BULLE)
    textes = plan.toile.chercher("texte")
    assert [t.texte for t in textes if t.centre == approx(bulle.centre)] == [reponse]
    assert plan.place(bulle) == approx(case, abs=0.8)
    statut = f"En pause  ·  {capteur.__name__}() a répondu {reponse}"
    assert statut in dessiner_entete(pause=True).textes()


@pytest.mark.parametrize("gestes, pause", [("?", False), ("?a", True)])
def test_une_reponse_ne_se_montre_qu_en_pause_et_sur_le_moment(gestes, pause):
    jouer(SALLE, gestes)
    toile = dessiner(pause=pause)
    assert toile.chercher("forme", bord=CADRE) == toile.chercher("forme", couleur=BULLE) == []


def test_au_bord_la_bulle_reste_dans_la_toile():
    jouer("D_A\n" + "___\n" * 20, "<")
    (bulle,) = dessiner(pause=True).chercher("forme", couleur=BULLE)
    assert min(y for _, y in bulle.points) >= -0.01


@pytest.mark.parametrize(
    "gestes, mur", [("ga", (0, 1)), ("a", (1, 2)), ("da", (2, 1)), ("dda", (1, 0))]
)
def test_une_croix_barre_le_mur_heurte(gestes, mur):
    laby = jouer("***A\n*D*_\n***_", gestes + "g")
    plan = voir(laby, appels=len(gestes))
    assert list(plan.par_case("forme", couleur=CHOC)) == [mur]
    barres = plan.toile.chercher("trait", couleur=BLANC)
    assert [plan.case(barre) for barre in barres] == [mur, mur]
    pentes = [(y1 - y0) / (x1 - x0) for (x0, y0), (x1, y1) in (b.points for b in barres)]
    assert sorted(pentes) == approx([-1, 1])
    assert plan.case(marcheur(plan.toile)) == (1, 1)
    assert dessiner().chercher("forme", couleur=CHOC) == []


@pytest.mark.parametrize("geste", "mb")
def test_sans_ascenseur_la_case_du_marcheur_est_encadree_de_rouge(geste):
    plan = voir(jouer(TOUR, geste))
    assert list(plan.par_case("forme", bord=ROUGE)) == [(1, 0)]
    assert plan.toile.chercher("forme", couleur=CHOC) == []


# --- Les couleurs et le brouillard ---


def test_colorier_recolorier_et_effacer():
    laby = jouer("D_*\n_9A")
    for case, couleur in [((0, 1), "jaune"), ((0, 2), "noir"), ((0, 1), "#12ABef")]:
        colorier(case, couleur)
    colorier((0, 1), None)
    colorier((0, 2), None)
    plans = [voir(laby, appels=appels) for appels in range(6)]
    assert [(plan.sol((0, 1)), plan.sol((0, 2))) for plan in plans] == [
        (BLANC, MUR),
        (JAUNE, MUR),
        (JAUNE, "#000000"),
        ("#12abef", "#000000"),
        (BLANC, "#000000"),
        (BLANC, MUR),
    ]
    assert plans[1].cases_de_couleur(JAUNE) == {(0, 1)}
    assert plans[1].case(marcheur(plans[1].toile)) == (0, 0)


@pytest.mark.parametrize(
    "gestes, vues",
    [
        ("", {}),
        ("gd", {}),
        ("<", {(1, 2): MUR}),
        ("?>", {(2, 3): BLANC, (3, 2): BLANC}),
        ("ga", {(1, 2): MUR}),
        ("aada?", {(2, 3): BLANC, (2, 4): BLANC, (3, 4): BLANC, (4, 4): ARRIVEE}),
    ],
)
def test_le_brouillard_se_leve_sur_les_cases_foulees_sondees_ou_heurtees(gestes, vues):
    plan = voir(jouer(SALLE, gestes), brouillard=True)
    sols = {case: plan.sol(case) for case in plan.cases if plan.sol(case) != BRUME}
    assert sols == {(2, 2): DEPART, **vues}
    assert ("A" in plan.toile.textes()) == ((4, 4) in vues)


def test_colorier_ne_leve_pas_le_brouillard():
    laby = jouer("D_7A")
    colorier((0, 2), "jaune")
    colorier((0, 2), None)
    assert voir(laby, appels=1, brouillard=True).sol((0, 2)) == JAUNE
    plan = voir(laby, brouillard=True)
    assert plan.sol((0, 2)) == BRUME and inscriptions(plan) == {(0, 0): "D"}


# --- Les petites cases et la vue rapprochée ---


def test_sur_des_cases_minuscules_la_trace_est_la_couleur_du_sol():
    plan = voir(jouer(FOURCHE, "aaaggaaga"), taille=MINUSCULE)
    assert plan.cases_de_couleur(ROUTE) == {(0, 0), (0, 1), (1, 1)}
    assert plan.cases_de_couleur(IMPASSE) == {(0, 2), (0, 3)}
    assert plan.cases_de_couleur(BLANC) == {(2, 1)}
    assert plan.toile.chercher("trait") == []


def test_sur_des_cases_minuscules_le_marcheur_d_et_a_sont_grossis():
    plan = voir(jouer(FOURCHE), taille=MINUSCULE)
    assert inscriptions(plan) == {(0, 0): "D", (2, 2): "A"}
    assert plan.par_case("forme", couleur=ARRIVEE)[2, 2].largeur > 3 * plan.cote
    assert marcheur(plan.toile).largeur > 3 * plan.cote


def test_sur_de_petites_cases_des_anneaux_entourent_d_et_a():
    def anneaux(**reglages):
        formes = voir(laby, **reglages).par_case("forme", couleur="")
        return {case: forme.bord for case, forme in formes.items()}

    laby = load(aleatoire(35, 5, graine=1))
    assert anneaux() == {(1, 1): "#2563eb", (9, 69): "#22c55e"}
    assert anneaux(brouillard=True) == {(1, 1): "#2563eb"}
    assert anneaux(taille=(1600, 600)) == {}


def test_la_vue_rapprochee_est_centree_sur_le_marcheur():
    lignes = ["_" * 100] * 80
    lignes[40] = "_" * 50 + "D__*" + "_" * 45 + "A"
    jouer("\n".join(lignes), "aa")
    toile = dessiner(proche=True)
    (sol,) = toile.images
    ys, xs = numeros(toile)
    assert xs[53] - xs[52] > 30
    assert marcheur(toile).centre == approx((xs[52], ys[40]), abs=3)
    assert marcheur(toile).centre == approx((TAILLE[0] / 2, TAILLE[1] / 2), abs=35)
    assert [sol.couleur(xs[n], ys[40]) for n in range(50, 55)] == [DEPART, BLANC, BLANC, MUR, BLANC]
    assert "A" not in toile.textes()


def test_la_vue_rapprochee_ne_montre_que_l_etage_du_marcheur():
    jouer(TOUR, "am")
    toile = dessiner(proche=True)
    assert len(toile.images) == 1
    assert [texte for texte in toile.textes() if "Étage" in texte] == ["Étage 2"]


# --- L'en-tête ---


@pytest.mark.parametrize(
    "texte, gestes, compteurs",
    [
        (SALLE, "", "0 pas  ·  0 virage"),
        (SALLE, "ga?", "0 pas  ·  1 virage"),
        (SALLE, "agada", "3 pas  ·  2 virages"),
        ("D7_3A", "aaa", "3 pas  ·  0 virage  ·  coût 11"),
        (TOUR, "", "0 pas  ·  0 virage  ·  étage 1"),
        (TOUR, "am", "2 pas  ·  0 virage  ·  étage 2"),
    ],
)
def test_les_compteurs(texte, gestes, compteurs):
    jouer(texte, gestes)
    assert dessiner_entete().textes() == ["Labyrinthe", compteurs]


@pytest.mark.parametrize(
    "texte, gestes, pause, statut, couleur",
    [
        ("D_A", "", True, "En pause  ·  au départ", GRIS),
        ("D_A", "a", True, "En pause  ·  avancer()", GRIS),
        ("D_A", "g", True, "En pause  ·  tourner_gauche()", GRIS),
        ("D_A", "d", True, "En pause  ·  tourner_droite()", GRIS),
        ("D_A", "ga", False, "Passage impossible", ROUGE),
        ("D_A", "m", True, "Passage impossible", ROUGE),
        ("D_A", "aa", False, "Sortie atteinte !", VERT),
        ("_DA", "ggaggaa.", False, "Sortie atteinte en 3 pas (plus court chemin : 1).", VERT),
        ("D9A\n___", "aa.", True, "Sortie atteinte en 2 pas, coût 10 (coût minimal : 4).", VERT),
        (
            "D_A",
            "a.",
            False,
            "Sortie non atteinte : le marcheur est sur la case (0, 1) après 1 pas.",
            ROUGE,
        ),
    ],
)
def test_la_ligne_d_etat(texte, gestes, pause, statut, couleur):
    jouer(texte, gestes)
    toile = dessiner_entete(pause=pause, largeur=1400)
    assert toile.textes()[1:-1] == [statut]
    assert toile.chercher("texte", texte=statut)[0].couleur == couleur


def test_la_ligne_d_etat_signale_une_erreur():
    jouer("D_A")
    pytest.raises(ErreurLabyrinthe, colorier, (0, 0), "inconnue")
    (statut,) = dessiner_entete().chercher("texte", couleur=ROUGE)
    assert statut.texte == "Erreur dans le programme"


def test_faute_de_place_la_ligne_d_etat_passe_avant_le_nom_puis_les_compteurs():
    load(ecrire("couloir.txt", "DA"))
    avancer()
    textes = ["couloir.txt", "Sortie atteinte !", "1 pas  ·  0 virage"]
    assert dessiner_entete(largeur=1000).textes() == textes
    assert dessiner_entete(largeur=520).textes() == textes[1:]
    assert dessiner_entete(largeur=300).textes() == textes[1:2]


# --- Le dessin au fil du parcours ---


@pytest.mark.parametrize("brouillard", [False, True])
@pytest.mark.parametrize("taille", [(300, 160), (150, 100), (110, 80)], ids=str)
@pytest.mark.parametrize("restes", [(0.5, 0), (0.5,), ()], ids=str)
def test_dessiner_pas_a_pas_revient_a_tout_redessiner(restes, taille, brouillard):
    gestes = "<a?adadada>daadaa?ga" + "mbm" + "ggaagga?gga"
    jouer("D_3_\n*__>\n*_*H\n===\n*__*\n*___\n*A_H", gestes)
    for case, couleur in [((0, 1), "rouge"), ((3, 1), "bleu"), ((0, 1), None), ((3, 1), None)]:
        colorier(case, couleur)
    total = len(gestes) + 4
    instants = [(n, reste) for n in range(total + 1) for reste in restes]
    instants = instants or [(n, 0) for n in (0, 7, 8, 21, total - 2, total)]  # par bonds
    reglages = dict(taille=taille, brouillard=brouillard, pause=True)
    for (appels, reste), toile in zip(instants, dessiner_pas_a_pas(instants, **reglages)):
        pareil = toile.contenu() == dessiner(appels, reste, **reglages).contenu()
        assert pareil, f"après {appels} appels, reste {reste}"


@pytest.mark.parametrize("graine", range(6))
def test_un_marcheur_qui_repasse_partout_laisse_le_bon_dessin(graine):
    hasard = random.Random(graine)
    load("D__\n___\n__A")
    gestes = [avancer, avancer, tourner_gauche, tourner_droite]
    gestes += [lambda: colorier((1, 1), hasard.choice(["rouge", None]))]
    gestes += [lambda: etiqueter((0, 1), hasard.choice([1, None]))]
    for geste in hasard.choices(gestes, weights=[5, 5, 3, 2, 1, 1], k=400):
        with suppress(ErreurMur):
            geste()
    instants = [(appels, 0) for appels in sorted(hasard.sample(range(400), 40))]
    for (appels, _), toile in zip(instants, dessiner_pas_a_pas(instants)):
        assert toile.contenu() == dessiner(appels).contenu(), f"après {appels} appels"


def test_colorier_beaucoup_de_cases_entre_deux_images():
    laby = load(aleatoire(15, 15, graine=1))
    cases = [(ligne, colonne) for ligne in range(20) for colonne in range(31)]
    for case in cases:
        colorier(case, "jaune")
    *_, toile = dessiner_pas_a_pas([(0, 0), (len(cases), 0)])
    assert len(toile.images) == 1 and Plan(toile, laby).cases_de_couleur(JAUNE) == set(cases)


# --- La fiche ---


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="il manque poppler-utils")
def test_le_corrige_de_la_fiche_donne_le_cout_que_compte_l_eleve():
    """Sur le papier, D, A et les deux ouvertures sont des cases comme les autres.

    graine 5    *.*****      graine 6    *.*****
                *.252 *                  *.*4  *
    9 cases     *.*2***      8 cases     *.*8* *
                *.....*      et un 4     *..4..*
                *****.*                  *****.*
    """
    outil(*"generer 3 2 --graine 5 --lent --boucles 1 --nombre 2 -o f.pdf".split())
    texte = lancer("pdftotext", "-enc", "UTF-8", "f.pdf", "-").stdout
    enonce, corrige = texte.split("Corrigé")
    assert re.findall(r"coût \d", enonce) == []
    assert re.findall(r"graine (\d+), coût (\d+)", corrige) == [("5", "9"), ("6", "12")]
