"""notes.csv, ouvert dans le vrai LibreOffice Calc."""

import os
from pathlib import Path
from xml.etree import ElementTree

import pytest
from aides import ecrire, lancer
from classes import corriger, notes
from copies import A_TATONS, marcheur

TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
VALEUR = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value"
# Ce que propose sa boîte d'import : couper aux virgules, aux points-virgules et aux tabulations.
# Viennent ensuite le guillemet, l'UTF-8, la première ligne, et le français.
IMPORT_PAR_DEFAUT = "CSV:44/59/9,34,76,1,,1036"


def cellules(ligne):
    for cellule in ligne.iter(f"{TABLE}table-cell"):
        nombre = cellule.get(VALEUR)
        contenu = float(nombre) if nombre else "".join(cellule.itertext()).strip()
        yield from [contenu] * int(cellule.get(f"{TABLE}number-columns-repeated", 1))


@pytest.mark.a_part("tableur")
def test_calc_lit_les_demi_points_sans_decaler_les_colonnes():
    reglages = "[exercice]\ntitre = T\ngenre = marche\nexige = sans_choc\n"
    ecrire("mien/exercice.ini", reglages + "[bareme]\nfournis = 14,5\nsans_choc = 5,5")
    ecrire("mien/couloir.txt", "*****\n*D A*\n*****")
    corriger({"Nom, Prénom.py": marcheur(A_TATONS)}, "mien")
    lancer(
        "soffice",
        f"-env:UserInstallation={Path('profil').resolve().as_uri()}",
        *f"--headless --infilter={IMPORT_PAR_DEFAUT} --convert-to fods resultats/notes.csv".split(),
        env=dict(os.environ, LANG="fr_FR.UTF-8"),
        check=True,
    )
    titres, ligne = map(cellules, ElementTree.parse("notes.fods").iter(f"{TABLE}table-row"))
    attendu = {**notes()["Nom, Prénom"], "Note sur 20": 14.5}
    assert list(zip(titres, ligne)) == list(attendu.items())
