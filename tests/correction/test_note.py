"""La règle de la note proposée, sur des verdicts tirés au hasard et sur de vrais scripts."""

import random

import pytest
from copies import marcheur
from verdicts import IMPORT, noter

from labyrinthe_outils.correction.note import note_proposee
from labyrinthe_outils.exercice.cours import COURS
from labyrinthe_outils.exercice.modele import Critere
from labyrinthe_outils.verification.fautes import Faute
from labyrinthe_outils.verification.points import au_demi_point, note_des_essais
from labyrinthe_outils.verification.verdict import EssaiJuge, Retouche, Verdict


def verdict_au_hasard(hasard, reussit):
    """Les critères d'un exercice du cours ; reussit(reponse) décide de chaque essai."""
    criteres = list(hasard.choice([e for e in COURS if e.famille and not e.est_en_images]).criteres)
    series = [c.cle for c in criteres if c.est_une_etape or c.cle in ("fournis", "hasard")]
    autres = [c.cle for c in criteres if c.cle not in series and c.cle != "structure"]
    essais = [EssaiJuge("", "structure", "", ["structure"], ["structure"])]
    for serie in series:
        for reponse in ["0", "1", *hasard.choices("0001123456"[: hasard.randint(4, 10)], k=40)]:
            vises = [serie, *autres]
            essais.append(EssaiJuge("", serie, reponse, vises, vises[:] * reussit(reponse)))
    return Verdict("", "", criteres, essais=essais, est_complet=True)


def test_mieux_reussir_un_essai_ne_baisse_jamais_la_note():
    hasard = random.Random(1)
    for _ in range(20):
        verdict = verdict_au_hasard(hasard, lambda _: hasard.random() < 0.3)
        notes = [note_des_essais(verdict)]
        for essai in hasard.sample(verdict.essais, len(verdict.essais)):
            essai.reussis[:] = essai.vises
            notes.append(note_des_essais(verdict))
        assert notes == sorted(notes) and notes[-1] == 20
        assert notes.count(20) < 10


def test_une_reponse_constante_ne_depasse_pas_cinq():
    hasard = random.Random(2)
    for _ in range(200):
        constante = hasard.choice("012")
        assert note_des_essais(verdict_au_hasard(hasard, constante.__eq__)) <= 5


def verdict_de(reussis, total, **champs):
    essais = [
        EssaiJuge("", "hasard", str(n), ["hasard", "bonus"], ["hasard", "bonus"] * (n < reussis))
        for n in range(total)
    ]
    criteres = [Critere("hasard", "", points=16), Critere("bonus", "", False, 4)]
    return Verdict("", "", criteres, essais=essais, **champs)


@pytest.mark.parametrize(
    "reussis, retouche, note",
    [
        (0, None, None),
        (1, None, None),  # un coup de chance ne débloque pas les bonus
        (50, None, 10),
        (99, None, 19.5),
        (100, None, 20),
        (0, 20, 15),
        (0, 16, 12),
        (50, 20, 15),
        (90, 20, 18),
    ],
)
def test_la_note_est_celle_des_essais_ou_les_trois_quarts_de_la_retouche(reussis, retouche, note):
    verdict = verdict_de(reussis, 100, retouche=retouche and Retouche(1, "", "", retouche))
    assert note_proposee(verdict) == note


def test_seuls_le_depart_et_une_methode_interdite_ont_zero():
    assert note_proposee(verdict_de(5, 10, remarques=[Faute("depart")])) == 0
    assert note_proposee(verdict_de(5, 10, fautes={"methode": Faute("carte")})) == 0


def test_l_arrondi():
    assert [au_demi_point(n) for n in (12.24, 12.25, 12.74, 12.75)] == [12, 12.5, 12.5, 13]


def test_ce_qui_vaut_plus_de_quatre_points_n_est_pas_un_bonus():
    libelles = [critere.libelle for critere in COURS[0].criteres if not critere.exige]
    assert [libelle.split()[-1] for libelle in libelles] == ["(bonus)", "(facultatif)"]


@pytest.mark.a_part("cours")
@pytest.mark.parametrize("exercice", COURS[1:], ids=lambda exercice: exercice.dossier.name)
def test_aucune_constante_ne_depasse_cinq_dans_le_cours(exercice):
    if exercice.genre == "marche":
        sources = [marcheur("avancer()\n" * pas) for pas in (2, 9)]
    else:
        noms = [consigne.fonction for consigne in exercice.consignes] or ["resoudre"]
        sources = [
            IMPORT + "".join(f"def {nom}(*arguments): return {valeur}\n" for nom in noms)
            for valeur in (False, True, 1, None)
        ]
    assert all((noter(exercice.numero, s) or 0) <= 5 for s in sources)
