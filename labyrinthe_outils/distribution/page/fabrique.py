"""Assemble la page : un seul fichier, qui n'a le droit de rien demander au réseau."""

from __future__ import annotations

import base64
import gzip
import hashlib
import io
import json
from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path
from string import Template

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.fichiers import ecrire
from labyrinthe_outils.commun.porte import Charte, avertir
from labyrinthe_outils.distribution import inventaire
from labyrinthe_outils.distribution.archive import archive_du_verificateur, module, outils
from labyrinthe_outils.distribution.kit import enchainer, refuser_les_homonymes
from labyrinthe_outils.distribution.page.contenu import decrire_le_kit
from labyrinthe_outils.distribution.page.paquets import VERSIONS, Progres, annoncer, obtenir
from labyrinthe_outils.exercice.modele import Exercice

ICI = Path(__file__).resolve().parent
WEB = ICI / "web"
STYLES = ("commandes.css", "page.css", "panneaux.css", "texte.css", "editeur.css", "etroit.css")
AUTORISATIONS = (
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; connect-src data:; "
    "form-action 'none'; script-src data: 'wasm-unsafe-eval' 'sha256-{empreinte}'"
)


def lire(nom: str) -> str:
    return (WEB / nom).read_text(encoding="utf-8")


def en_base_64(octets: bytes) -> str:
    return base64.b64encode(octets).decode()


def adresse_du_script(octets: bytes) -> str:
    return f"data:text/javascript;charset=utf-8;base64,{en_base_64(octets)}"


def en_json(valeur: object) -> str:
    """Sans « < », aucun texte ne peut fermer la balise qui le porte."""
    return json.dumps(valeur).replace("<", "\\u003c")


def comprimer(octets: bytes) -> str:
    """Sans date : les mêmes exercices donnent la même page."""
    sortie = io.BytesIO()
    with gzip.GzipFile(fileobj=sortie, mode="wb", compresslevel=6, mtime=0) as fichier:
        fichier.write(octets)
    return en_base_64(sortie.getvalue())


def couleurs() -> str:
    """Celles de la fenêtre, en variables CSS : GRIS_PALE devient --gris-pale."""
    variables = [
        f"--{nom.lower().replace('_', '-')}: {valeur};"
        for nom, valeur in vars(Charte).items()
        if isinstance(valeur, str) and valeur.startswith("#")
    ]
    return f":root {{ {' '.join(variables)} }}"


def fichiers_de_python(archive: bytes, paquets: Mapping[str, bytes]) -> dict[str, str]:
    fichiers = {Path(nom).name: paquets[nom] for nom in paquets if nom.startswith("pyodide/")}
    fichiers["labyrinthe.zip"] = archive
    return {nom: comprimer(octets) for nom, octets in fichiers.items()}


def assembler(
    nom: str, exercices: Sequence[Exercice], avec_indices: bool, paquets: Mapping[str, bytes]
) -> str:
    sources = [ICI.parent / "__init__.py", ICI / "__init__.py", *(ICI / "moteur").glob("*.py")]
    archive = archive_du_verificateur(exercices, avec_indices, [module(), *outils(sources)])
    scripts = {
        f"page/{f.name}": adresse_du_script(f.read_bytes()) for f in sorted(WEB.glob("*.js"))
    }
    imports = en_json({"imports": scripts})
    empreinte = en_base_64(hashlib.sha256(imports.encode()).digest())
    styles = [paquets["codemirror/lib/codemirror.css"].decode(), couleurs(), *map(lire, STYLES)]
    return Template(lire("page.html")).substitute(
        autorisations=AUTORISATIONS.format(empreinte=empreinte),
        style="\n".join(styles),
        imports=imports,
        codemirror=adresse_du_script(paquets["codemirror/lib/codemirror.js"]),
        coloration=adresse_du_script(paquets["codemirror/mode/python/python.js"]),
        principal=scripts["page/page.js"],
        kit=en_json(decrire_le_kit(nom, exercices, avec_indices)),
        python=en_json(fichiers_de_python(archive, paquets)),
        version_de_pyodide=VERSIONS["pyodide"],
        version_de_codemirror=VERSIONS["codemirror"],
        licence_de_pyodide=escape(lire("MPL-2.0.txt")),
        licence_de_codemirror=escape(paquets["codemirror/LICENSE"].decode()),
    )


def sans_ceux_de_pillow(exercices: Sequence[Exercice]) -> list[Exercice]:
    gardes = [exercice for exercice in exercices if not exercice.est_en_images]
    ecartes = ", ".join(exercice.dossier.name for exercice in exercices if exercice.est_en_images)
    if not gardes:
        raise ErreurLabyrinthe(
            f"une page web n'a pas Pillow, qu'il faut pour {ecartes}.\nFaites-en un kit en .zip."
        )
    if ecartes:
        avertir(f"une page web n'a pas Pillow ; elle est faite sans {ecartes}.")
    return gardes


def fabriquer(
    exercices: Sequence[Exercice],
    sortie: Path,
    avec_indices: bool = True,
    dossier_des_paquets: Path | None = None,
    progres: Progres = annoncer,
) -> None:
    refuser_les_homonymes(exercices)
    exercices = enchainer(sans_ceux_de_pillow(exercices))
    paquets = obtenir(dossier_des_paquets, progres)
    ecrire(sortie, assembler(sortie.stem, exercices, avec_indices, paquets))
    for exercice in exercices:
        inventaire.rendre_compte(exercice, avec_indices)
