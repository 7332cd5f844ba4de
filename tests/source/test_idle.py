"""Le vrai IDLE, piloté au clavier."""

import pytest
from aides import EXEMPLES, programme
from ecran import Idle, activer, attendre, fenetres, fermer, xdotool

pytestmark = [pytest.mark.fenetre, pytest.mark.usefixtures("ecran")]


def test_f5_sur_l_exemple_du_cours():
    with Idle(EXEMPLES / "sortir_laby.py") as idle:
        idle.f5()
        attendre(lambda: "Sortie" in idle.vu()["console"], 90)
        idle.voir(console="Sortie atteinte en 747 pas (plus court chemin : 493).", occupe=False)
        assert fenetres()


@pytest.mark.a_part("lents")
def test_une_erreur_puis_des_commandes_tapees_puis_un_autre_f5():
    with Idle(programme('load("petit.txt")\navancer()\n')) as idle:
        idle.f5()
        idle.voir(console="ErreurMur: ligne 3 du programme")
        idle.taper("tourner_droite(); avancer(); position()")
        idle.voir(console="(2, 1)", occupe=False)
        fermer()
        attendre(lambda: not fenetres())
        idle.taper("avancer()")
        idle.voir(console="Appelez de nouveau load()")
        idle.taper("load('mon_laby.txt'); avancer(); fin()")
        idle.voir(console="case (1, 1) après 1 pas", occupe=False)
        assert fenetres()
        idle.f5()
        idle.voir(console="ErreurMur: ligne 3 du programme")


@pytest.mark.a_part("lents")
def test_ctrl_c_et_fermeture_arretent_une_boucle():
    corps = 'load("petit.txt")\nprint("parti")\nwhile True:\n    tourner_gauche()\n'
    with Idle(programme(corps)) as idle:
        idle.f5()
        idle.voir(console="parti")
        activer(idle.CONSOLE)
        xdotool("key", "ctrl+c")
        idle.voir(console="KeyboardInterrupt", occupe=False)
        idle.f5()
        idle.voir(console="parti")
        fermer()
        assert "Traceback" not in idle.voir(occupe=False)["console"]
        idle.taper("avancer()")
        idle.voir(console="Appelez de nouveau load()")
