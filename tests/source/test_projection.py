"""Les panneaux de la vraie fenêtre : variables, points d'arrêt, taille du texte, poignée."""

from types import SimpleNamespace

import pytest
from aides import EXEMPLES, RACINE, programme
from ecran import Script, activer, attendre, xdotool

import labyrinthe

COMPTEUR = """\
speed({})
load("mon_laby.txt")
file = []
for n in range(3):
    file.append((1, n + 1))
    avancer()
fin()
"""


def cliquer(point):
    activer()
    xdotool("mousemove", *point, "click", 1)


@pytest.mark.fenetre
def test_les_variables_suivent_le_retour_en_arriere_et_le_choix_est_retenu(ecran):
    with Script(programme(COMPTEUR.format(100))) as script:
        cliquer(script.voir(rang=4, variables="file | 3 cases")["coches"]["file"])
        script.voir(scene="| 1 | 2 | 3")
        script.taper("Left", "Left")
        assert script.voir(rang=2, variables="n | 1")["scene"].endswith("| 1 | 2")
    with Script("eleve.py") as script:
        assert script.voir(rang=4, variables="file | 3 cases")["scene"].endswith("| 1 | 2 | 3")
        script.taper("v")
        script.voir(variables="(masquées)")
    with Script("eleve.py") as script:
        script.voir(rang=4, variables="(masquées)")


@pytest.mark.fenetre
def test_un_clic_sur_un_numero_met_en_pause_au_prochain_appel_de_la_ligne(ecran):
    corps = 'speed(100)\nlimite(10**9)\nload("petit.txt")\nwhile True:\n    est_A()\n    position()'
    with Script(programme(corps)) as script:
        cliquer(script.voir(code="position")["numeros"]["7"])
        rang = script.voir(pause=True, active=7, code="●  7", entete="position() a répondu")["rang"]
        script.taper("space")
        script.voir(pause=True, rang=rang + 2)
        cliquer(script.vu()["numeros"]["7"])
        attendre(lambda: "●" not in script.vu()["code"])
        script.taper("space")
        attendre(lambda: script.vu()["rang"] > rang + 100)


@pytest.mark.fenetre
def test_le_texte_s_agrandit_et_la_poignee_se_deplace_pour_de_bon(ecran):
    with Script(programme(COMPTEUR.format(100))) as script:
        avant = script.voir(rang=4)
        script.taper("ctrl+plus", "ctrl+plus")
        script.voir(corps=pytest.approx(1.15**2 * avant["corps"]))
        script.taper("ctrl+minus")
        x, y = script.voir(corps=pytest.approx(1.15 * avant["corps"]), vitesse=100)["poignee"]
        assert [x, y] != avant["poignee"]
        xdotool("mousemove", x, y, "mousedown", 1, "mousemove", x + 200, y, "mouseup", 1)
        attendre(lambda: script.vu()["case"] > avant["case"])
        attendre(lambda: "a_cote" in labyrinthe.Preferences().valeurs)
        apres = script.vu()
    with Script("eleve.py") as script:
        script.voir(rang=4, corps=apres["corps"], case=apres["case"])


@pytest.mark.fenetre
def test_changer_souvent_la_taille_du_texte_ne_fait_pas_tomber_tk(ecran):
    with Script(programme(COMPTEUR.format(100))) as script:
        avant = script.voir(rang=4)
        activer()
        for touche in (3 * ["ctrl+plus"] + ["F11"] + 3 * ["ctrl+minus"]) * 4:
            xdotool("key", touche, "sleep", 0.08)
        script.taper("Home")
        script.voir(rang=0, taille=avant["taille"])


@pytest.mark.fenetre
def test_une_longue_ligne_garde_son_numero_dans_la_marge(ecran):
    with Script(RACINE / "corrections" / "04_main_droite.py") as script:
        attendre(lambda: len(script.vu()["numeros"]) >= 10)
        assert len({x for x, _ in script.vu()["numeros"].values()}) == 1


@pytest.mark.fenetre
def test_une_course_montre_les_variables_et_la_ligne_de_chaque_concurrent(ecran):
    with Script(EXEMPLES / "course.py") as script:
        script.voir(scene="en_profondeur")
        script.taper(*["plus"] * 6)
        script.voir(scene="en_largeur : terminé", code="(masqué)")
        script.taper("v")
        assert "bout | -1" in script.voir(variables="bout | 0")["variables"]
        script.voir(scene='16   colorier(case, "bleu")')
        attendre(lambda: "en_profondeur : 37 cases coloriées." in script.imprime())
        script.taper("Home", "Right")
        script.voir(rang=1)
        script.taper("l", "Right", "Right", "Right")
        script.voir(scene="10   case = frontiere.pop(bout)", rang=1)


@pytest.mark.fenetre
def test_la_vitesse_reglee_a_la_main_survit_a_load(ecran):
    corps = (
        'while True:\n    load("petit.txt")\n    tourner_gauche()\n    print("tour", flush=True)'
    )
    with Script(programme(corps)) as script:
        script.taper("plus")
        script.voir(vitesse=60)
        tours = script.imprime().count("tour")
        attendre(lambda: script.imprime().count("tour") > tours + 1)
        assert script.vu()["vitesse"] == 60


@pytest.mark.parametrize(
    "systeme, code, bits, ordre",
    [
        *[("linux", code, 0, "accelerer") for code in ("plus", "+", "equal", "=")],
        *[("linux", code, 0, "ralentir") for code in ("minus", "-")],
        *[("linux", code, 1, "aide") for code in ("question", "?")],
        ("win32", "+", 4, "agrandir"),
        ("win32", "c", 8, "code"),  # le verrou numérique
        ("win32", "c", 4, ""),
        ("darwin", "c", 8, ""),  # Cmd+C
        ("darwin", "-", 8, "reduire"),
    ],
)
def test_les_touches_de_tk_8_de_tk_9_et_de_macos(systeme, code, bits, ordre, monkeypatch):
    touches = [
        touche
        for nom, liste in vars(labyrinthe).items()
        if nom[:9] == "TOUCHES_D"
        for touche in liste
    ]
    monkeypatch.setattr(labyrinthe, "sys", SimpleNamespace(platform=systeme))
    assert labyrinthe.ordre_de_la_touche(SimpleNamespace(keysym=code, state=bits), touches) == ordre


def test_la_coloration_ne_change_pas_le_texte():
    lignes = ['if f(x1, 2.5): # "non"', '    s = """a', "if # b\"\"\" + '\\''", ""]
    colorees = list(labyrinthe.lignes_colorees(lignes))
    assert ["".join(texte for texte, _ in ligne) for ligne in colorees] == lignes
    assert [morceau for ligne in colorees for morceau in ligne if morceau[1]] == [
        ("if", "mot_cle"),
        ("f", "appel"),
        ("2.5", "nombre"),
        ('# "non"', "commentaire"),
        ('"""a', "texte"),
        ('if # b"""', "texte"),
        ("'\\''", "texte"),
    ]
