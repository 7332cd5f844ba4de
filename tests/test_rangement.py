"""Chaque dossier des outils n'importe que ceux des lignes plus basses."""

import ast

from aides import RACINE

LIGNES = [
    ["commun"],
    ["exercice", "execution"],
    ["verification", "rendu", "import_image"],
    ["correction", "distribution"],
    ["editeur"],
    ["professeur"],
    ["commande"],
]
HAUTEURS = {dossier: hauteur for hauteur, ligne in enumerate(LIGNES) for dossier in ligne}
OUTILS = RACINE / "labyrinthe_outils"


def dossiers_importes(fichier):
    for noeud in ast.walk(ast.parse(fichier.read_text(encoding="utf-8"))):
        if isinstance(noeud, (ast.Import, ast.ImportFrom)):
            assert not getattr(noeud, "level", 0), f"import relatif dans {fichier}"
            origine = f"{noeud.module}." if isinstance(noeud, ast.ImportFrom) else ""
            for alias in noeud.names:
                paquet, *suite = (origine + alias.name).split(".")
                if paquet == "labyrinthe_outils":
                    yield from suite[:1]


def test_le_paquet_n_a_que_ces_dossiers():
    assert {f.stem for f in OUTILS.iterdir() if not f.name.startswith("__")} == set(HAUTEURS)


def test_aucun_import_ne_monte_ni_ne_va_de_cote():
    fautifs = [
        (fichier.relative_to(OUTILS).as_posix(), importe)
        for dossier, hauteur in HAUTEURS.items()
        for fichier in (OUTILS / dossier).rglob("*.py")
        for importe in dossiers_importes(fichier)
        if importe != dossier and HAUTEURS[importe] >= hauteur
    ]
    assert fautifs == []
