"""De deux copies, la meilleure a la meilleure note, ou bien elle est à examiner."""

import textwrap

import copies
import pytest
from aides import MAIN_DROITE
from classes import corriger, sur_20
from copies_du_cours import avec
from paires import COPIES, PAIRES
from verdicts import IMPORT, noter


@pytest.mark.a_part("lents")
@pytest.mark.parametrize("exercice", COPIES)
def test_la_meilleure_copie_passe_devant(exercice):
    corriger({f"{nom}.py": IMPORT + copie for nom, copie in COPIES[exercice].items()}, exercice)
    notes = {
        nom.lower().replace(" ", "_"): float(note.replace(",", ".")) if note else None
        for nom, note in sur_20().items()
    }
    paires = [(a.lower(), b.lower()) for numero, a, b in PAIRES if numero == exercice]
    assert paires
    for meilleure, moins_bonne in paires:
        if meilleure in ("juste_sous_main", "print_au_lieu_de_return"):
            assert notes[meilleure] is None  # aucune retouche ne les sauve
        else:
            assert notes[meilleure] > (notes[moins_bonne] or 0), (meilleure, moins_bonne)


@pytest.mark.a_part("lents")
def test_sortir_par_chance_ne_vaut_pas_plus_qu_une_route_apprise():
    assert noter(4, copies.marcheur(copies.AU_HASARD)) <= 5
    sortir = "def sortir():\n" + textwrap.indent(copies.AU_HASARD, "    ")
    assert noter(28, avec(28, sortir)) == 10  # sa première étape est juste


@pytest.mark.a_part("lents")
def test_un_tirage_qui_ne_change_pas_le_trajet_ne_coute_rien():
    colorier = "import random\ncolorier(position(), random.choice(['bleu', 'rouge']))\n"
    note = noter(5, copies.marcheur(MAIN_DROITE))
    assert noter(5, copies.marcheur(colorier + MAIN_DROITE)) == note > 5
