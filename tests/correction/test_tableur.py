"""notes.csv, ouvert dans le vrai LibreOffice Calc."""

import os
from pathlib import Path
from xml.etree import ElementTree

import pytest
from aides import ecrire, lancer
from classes import corriger, notes
from copies import A_TATONS, marcheur

from labyrinthe_outils.correction.publication import mettre_a_jour
from labyrinthe_outils.correction.relecture import Relecture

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
    ecrire("mien/exercice.ini", reglages + "[bareme]\nfournis = 15,5\nsans_choc = 4,5")
    ecrire("mien/couloir.txt", "*****\n*D A*\n*****")
    corriger({"Nom, Prénom.py": marcheur(A_TATONS)}, "mien")
    assert ouvrir("notes") == [list(notes()["Nom, Prénom"]), ligne_attendue("Nom, Prénom", 15.5)]


def ligne_attendue(eleve, note):
    return list({**notes()[eleve], "Note sur 20": note}.values())


@pytest.mark.a_part("tableur")
def test_les_noms_et_les_commentaires_restent_du_texte_apres_un_passage_dans_calc():
    commentaires = {"=1+1": "=2+2", "007": '- un ; "deux",\n- trois', "Zoé": "12,5"}
    corriger({f"{nom}.py": "if" for nom in commentaires}, 1)
    relecture = Relecture(Path("resultats").resolve())
    for copie in relecture.bilan.copies:
        relecture.decider([copie], "12.25", commentaires[copie.place.nom])
    mettre_a_jour(relecture.dossier)
    assert ouvrir("notes")[1:] == [ligne_attendue(eleve, 12.25) for eleve in notes()]
    assert {ligne["Commentaire"][0] for ligne in notes().values()} == {"'"}

    convertir("decisions", "csv:Text - txt - csv (StarCalc):59,34,1")  # en Windows-1252
    os.replace("decisions.csv", "resultats/decisions.csv")
    relecture.actualiser()
    lues = {
        c.place.nom: (c.note, c.decision.commentaire, c.alertes) for c in relecture.bilan.copies
    }
    assert lues == {nom: (12.25, texte, []) for nom, texte in commentaires.items()}


def convertir(nom, format):
    lancer(
        "soffice",
        f"-env:UserInstallation={Path('profil').resolve().as_uri()}",
        *f"--headless --infilter={IMPORT_PAR_DEFAUT} --convert-to".split(),
        format,
        f"resultats/{nom}.csv",
        env=dict(os.environ, LANG="fr_FR.UTF-8"),
        check=True,
    )


def ouvrir(nom):
    convertir(nom, "fods")
    lignes = ElementTree.parse(f"{nom}.fods").iter(f"{TABLE}table-row")
    return [list(cellules(ligne)) for ligne in lignes]
