"""De deux copies, la meilleure a la meilleure note, ou bien elle est à examiner."""

import pytest
from classes import corriger, sur_20
from paires import COPIES, PAIRES
from verdicts import IMPORT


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
