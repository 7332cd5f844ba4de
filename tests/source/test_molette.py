"""La molette, et le pavé tactile de Tk 9."""

from types import SimpleNamespace

import pytest

from labyrinthe import creer_racine, ecouter_la_molette

pytestmark = pytest.mark.fenetre


def test_la_molette_defile_d_un_cran_et_de_cote_avec_majuscule(ecran):
    racine = creer_racine()
    crans = []
    try:
        ecouter_la_molette(racine, lambda *sens: crans.append(sens))
        racine.focus_force()
        racine.update()
        racine.event_generate("<MouseWheel>", delta=120)
        racine.event_generate("<MouseWheel>", delta=-1)
        racine.event_generate("<Shift-MouseWheel>", delta=-120)
    finally:
        racine.destroy()
    assert crans == [(-1, 0), (1, 0), (0, 1)]


@pytest.mark.parametrize(
    "dx, dy, attendus",
    [(0, -10, [(1, 0)]), (0, 10, [(-1, 0)]), (-20, 1, [(0, 1)] * 2), (60, -30, [(1, -2)] * 4)],
)
def test_les_petits_gestes_du_pave_s_additionnent(dx, dy, attendus):
    liens = {}
    crans = []
    ecouter_la_molette(SimpleNamespace(bind=liens.__setitem__), lambda *sens: crans.append(sens))
    for _ in range(4):
        liens["<TouchpadScroll>"](SimpleNamespace(delta=dx << 16 | dy & 0xFFFF))
    assert crans == attendus
