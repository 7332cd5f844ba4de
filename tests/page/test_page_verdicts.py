"""« Vérifier » rend dans la page le même verdict que la commande."""

import json

import copies_du_cours
import copies_du_debut
import pytest
from copies import modele
from navigateur import Onglet, fabriquer_la_page, lancer_chromium, ouvrir_un_profil
from verdicts import juger, plan_de, retoucher

from labyrinthe_outils.exercice.cours import COURS
from labyrinthe_outils.verification.bilan import bilan_de

pytestmark = pytest.mark.a_part("page")

DANS_LA_PAGE = [exercice for exercice in COURS if not exercice.est_en_images]
COPIES = [
    *((exercice.numero, "corrigé", modele(exercice.numero)) for exercice in DANS_LA_PAGE),
    *((numero, nom, source) for numero, nom, *_, source in copies_du_cours.fausses()),
    *((cas.values[0], cas.id, cas.values[1]) for cas in copies_du_debut.FAUSSES),
]
COPIES = [copie for copie in COPIES if COURS[copie[0] - 1] in DANS_LA_PAGE]
COPIES.sort(key=lambda copie: copie[0])
PRESQUE = modele(12, "range(pas)", "range(pas + 1)")


@pytest.fixture(scope="module")
def onglet(tmp_path_factory):
    fichier = fabriquer_la_page(tmp_path_factory.mktemp("page") / "cours.html")
    assert fichier.stat().st_size < 12_000_000
    with lancer_chromium() as navigateur:
        yield Onglet(ouvrir_un_profil(navigateur), fichier).attendre_python()


@pytest.mark.parametrize(
    "numero, nom, source", [pytest.param(*copie, id=f"{copie[0]} {copie[1]}") for copie in COPIES]
)
def test_le_verdict_est_celui_de_la_commande(onglet, numero, nom, source):
    onglet.aller(numero)
    onglet.lancer(source, "#verifier")
    attendu = json.loads(json.dumps(bilan_de(juger(numero, source))._asdict()))
    onglet.attendre("#verdict[data-ton]:not([data-ton=attente])")
    assert onglet.texte("#verdict h2").split() == attendu["titre"].split()
    onglet.page.evaluate("document.getElementById('arreter').click()")  # sans attendre la retouche
    onglet.attendre_la_fin()
    recu = onglet.recus("bilan")[0]
    del attendu["suivant"]  # il dépend du kit
    assert {cle: recu[cle] for cle in attendu} == attendu
    assert recu["reussi"] == (nom == "corrigé")


def test_la_retouche_et_le_contre_exemple_suivent_le_verdict(onglet):
    onglet.aller(12)
    onglet.executer(PRESQUE, "#verifier")
    ligne = retoucher(plan_de(12), PRESQUE).ligne
    assert f"relisez la ligne {ligne}." in onglet.texte("#verdict")
    assert onglet.ligne("a-relire") == ligne
    assert onglet.texte("#onglets [aria-pressed=true]") == "Contre-exemple"
    assert f"Ligne {onglet.ligne('en-cours')} du programme : il y a un mur" in onglet.texte(
        "#verdict"
    )
    onglet.cliquer("Revenir au départ")
    onglet.attendre("#statut", "au départ")


def test_une_reussite_est_cochee_et_mene_a_l_exercice_suivant(onglet):
    onglet.aller(1)
    onglet.executer(modele(1), "#verifier")
    onglet.cliquer(f"{COURS[1].intitule} →")
    assert onglet.texte("#enonce h1").startswith("Exercice 2 :")
    assert onglet.texte("#sommaire button >> nth=0") == "✓"


def test_la_page_n_a_rien_demande_au_reseau(onglet):
    assert {adresse.partition(":")[0] for adresse in onglet.adresses} <= {"file", "data"}
    assert onglet.erreurs == []
