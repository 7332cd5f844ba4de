"""Fait un Exercice d'un dossier, celui du cours comme celui d'un professeur."""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path

from labyrinthe import ErreurFichier
from labyrinthe_outils.exercice.bareme import peser
from labyrinthe_outils.exercice.familles import FAMILLES
from labyrinthe_outils.exercice.genres import GENRES, critere_de_structure
from labyrinthe_outils.exercice.ini import Section, lire_les_sections, proposer
from labyrinthe_outils.exercice.modele import CONSTRUCTIONS, REGLAGES, SUIVANT, Critere, Exercice

PAQUET = Path(__file__).resolve().parent.parent
# Une fois installé, le cours est dans le paquet ; dans le dépôt, il est à côté.
RESSOURCES = PAQUET if (PAQUET / "exercices").is_dir() else PAQUET.parent
DOSSIER_DU_COURS = RESSOURCES / "exercices"
NOM_DANS_LE_COURS = re.compile(r"(?P<numero>\d+)_\w+")

SECTIONS = ("exercice", "criteres", "bareme")
CLES_COMMUNES = ("titre", "genre", "script", "niveau", "suivant", "exige", "bonus")
NOM_DE_SCRIPT = re.compile(r"\w[\w -]*\.py")
CORRIGE = "corrige.py"
NOMS_RESERVES = (CORRIGE, "labyrinthe.py", "verifier.py")


def charger(dossier: Path) -> Exercice:
    exercice = lire_le_dossier(dossier)
    if (dossier / SUIVANT).is_file():
        return replace(exercice, suivant=(dossier / SUIVANT).read_text(encoding="utf-8"))
    return exercice


def lire_le_dossier(dossier: Path) -> Exercice:
    fichier = fichier_des_reglages(dossier)
    if fichier is None:
        return simple_dossier_de_labyrinthes(dossier)
    sections = lire_les_sections(fichier, SECTIONS)
    exercice = lire_l_exercice(dossier, sections["exercice"])
    criteres = choisir_les_criteres(exercice, sections["exercice"])
    criteres = renommer(criteres, sections["criteres"])
    return replace(exercice, criteres=peser(criteres, sections["bareme"]))


def fichier_des_reglages(dossier: Path) -> Path | None:
    fichiers = {fichier.name.lower(): fichier for fichier in dossier.iterdir()}
    mal_nomme = fichiers.get(f"{REGLAGES}.txt")
    if mal_nomme:
        raise ErreurFichier(
            f"{mal_nomme} doit s'appeler {REGLAGES}.\n"
            "Le Bloc-notes ajoute « .txt », sauf si l'on choisit le type « Tous les fichiers »."
        )
    return fichiers.get(REGLAGES)


def simple_dossier_de_labyrinthes(dossier: Path) -> Exercice:
    """Il faut sortir de chacun, et ne heurter aucun mur est un bonus."""
    genre = GENRES["marche"]
    exercice = Exercice(dossier, dossier.name, genre.script, "marche")
    sans_choc = [critere for critere in genre.options if critere.cle == "sans_choc"]
    bonus = [critere._replace(exige=False) for critere in sans_choc]
    return replace(exercice, criteres=peser([*genre.criteres(exercice), *bonus]))


def lire_l_exercice(dossier: Path, section: Section) -> Exercice:
    """Tout sauf les critères, qui dépendent du reste."""
    cles_des_genres = [cle for genre in GENRES.values() for cle in genre.cles]
    section.limiter_a(dict.fromkeys([*CLES_COMMUNES, *cles_des_genres]))
    section.exiger("genre")
    nom_du_genre = section.choix("genre", GENRES)
    genre = GENRES[nom_du_genre]
    for cle, ligne in section.lignes.items():
        if cle not in (*CLES_COMMUNES, *genre.cles):
            raise ligne.erreur(f"« {cle} » ne sert pas au genre {nom_du_genre}.\nÔtez cette ligne.")
    numero = numero_dans_le_cours(dossier)
    exercice = Exercice(
        dossier=dossier,
        titre=section.exiger("titre").valeur,
        script=lire_le_nom_du_script(section, genre.script),
        genre=nom_du_genre,
        numero=numero,
        corrige=RESSOURCES / "corrections" / f"{dossier.name}.py" if numero else dossier / CORRIGE,
        famille=FAMILLES.get(section.choix("hasard", FAMILLES), genre.famille),
        immense=section.choix("immense", ("non", "oui")) == "oui",
        niveau=section.texte("niveau"),
        suivant=section.texte("suivant"),
        ignores=lire_les_ignores(dossier, section),
        constructions=section.plusieurs_choix("emploie", CONSTRUCTIONS),
        interdits=section.noms_de_fonctions("interdit"),
    )
    return genre.completer(exercice, section)


def numero_dans_le_cours(dossier: Path) -> int | None:
    nom = NOM_DANS_LE_COURS.fullmatch(dossier.name)
    if nom and dossier.parent == DOSSIER_DU_COURS:
        return int(nom["numero"])
    return None


def lire_le_nom_du_script(section: Section, habituel: str) -> str:
    if habituel and "script" not in section.lignes:
        return habituel
    ligne = section.exiger("script")
    if not NOM_DE_SCRIPT.fullmatch(ligne.valeur) or ligne.valeur.lower() in NOMS_RESERVES:
        raise ligne.erreur(
            f"le programme de l'élève ne peut pas s'appeler « {ligne.valeur} ».\n"
            "Donnez un nom comme mon_programme.py."
        )
    return ligne.valeur


def lire_les_ignores(dossier: Path, section: Section) -> tuple[str, ...]:
    presents = sorted(f.name for f in dossier.iterdir() if f.suffix.lower() == ".txt")
    for nom in section.liste("ignorer"):
        if nom not in presents:
            message = f"le fichier {nom} n'est pas dans le dossier.\n{proposer(nom, presents)}"
            raise section.lignes["ignorer"].erreur(message)
    return section.liste("ignorer")


def choisir_les_criteres(exercice: Exercice, section: Section) -> list[Critere]:
    """Ceux du genre, puis les options que citent « exige » et « bonus »."""
    genre = GENRES[exercice.genre]
    options = list(genre.options)
    d_office = [critere_de_structure(exercice.constructions)] if exercice.constructions else []
    cles = [critere.cle for critere in options + d_office]
    exiges = section.plusieurs_choix("exige", cles)
    bonus = section.plusieurs_choix("bonus", cles)
    for cle in bonus:
        if cle in exiges:
            raise section.lignes["bonus"].erreur(f"« {cle} » est à la fois exigé et en bonus.")
    retenus = [critere for critere in options if critere.cle in exiges + bonus] + d_office
    retenus = [critere._replace(exige=critere.cle not in bonus) for critere in retenus]
    return genre.criteres(exercice) + retenus


def renommer(criteres: list[Critere], section: Section) -> list[Critere]:
    section.limiter_a([critere.cle for critere in criteres])
    return [critere._replace(nom=section.texte(critere.cle) or critere.nom) for critere in criteres]
