"""Le tableau des notes, pour un tableur français."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator

from labyrinthe_outils.commun.messages import phrase, situer
from labyrinthe_outils.correction.copies import Classe, Copie
from labyrinthe_outils.correction.note import faute_a_dire
from labyrinthe_outils.exercice.modele import Exercice
from labyrinthe_outils.verification.compte_rendu import mention

A_EXAMINER = "à examiner"
CARACTERE_DE_CONTROLE = re.compile(r"[\0-\x1f]")
DEBUT_DE_FORMULE = re.compile(r"\s*[=+\-@]")
NOMBRE_OU_DATE = re.compile(r"\s*\d[\d\s.,:/%eE-]*")


def decimal(valeur: float) -> str:
    """Écrit un nombre à la française : « 12,5 », ou « 12 »."""
    return f"{round(valeur, 1):g}".replace(".", ",")


def sur_20(copie: Copie) -> str:
    return "" if copie.note is None else decimal(copie.note)


def resultat(copie: Copie) -> str:
    if copie.verdict is None:
        return A_EXAMINER
    return "réussi" if copie.verdict.reussi else "non réussi"


def titre_court(exercice: Exercice) -> str:
    return f"Exercice {exercice.numero}" if exercice.numero else exercice.titre


def defaut(copie: Copie) -> str:
    """La première ligne de ce qui ne va pas dans la copie ; vide si elle est réussie."""
    verdict = copie.verdict
    if verdict is None:
        return phrase(copie.probleme).partition("\n")[0]
    faute = faute_a_dire(verdict)
    return phrase(situer(faute.ligne, faute.constat)) if faute else ""


def fichier_choisi(copie: Copie) -> str:
    """Dit quel fichier a fait la note, sauf si c'est le seul programme rendu, et un .py."""
    if not copie.retenu or not copie.verdict:
        return ""
    programmes = [piece for piece in copie.eleve.pieces() if piece.source is not None]
    if len(programmes) == 1 and re.fullmatch(r".*[^)]\.py", copie.retenu.nom):
        return ""
    autres = [
        f"{script.nom} : {A_EXAMINER if script.note is None else decimal(script.note)}"
        for script in copie.scripts
        if script is not copie.retenu and (script.doute or script.note is not None)
    ]
    return f"Fichier corrigé : {copie.retenu.nom}" + "".join(f" ({a})" for a in autres) + "."


def comme_texte(texte: str) -> str:
    """Une apostrophe empêche le tableur d'y voir une formule, un nombre ou une date."""
    texte = CARACTERE_DE_CONTROLE.sub(" ", texte)
    if DEBUT_DE_FORMULE.match(texte) or NOMBRE_OU_DATE.fullmatch(texte):
        return "'" + texte
    return texte


def lignes_d_un_exercice(classe: Classe) -> Iterator[list[str]]:
    criteres = classe.exercices[0].criteres
    libelles = [comme_texte(critere.libelle) for critere in criteres]
    yield ["Élève", "Note sur 20", "Résultat", *libelles, "Commentaire"]
    for copie in classe.copies:
        verdict = copie.verdict
        mentions = [mention(verdict, critere) if verdict else "" for critere in criteres]
        commentaire = comme_texte(f"{defaut(copie)} {fichier_choisi(copie)}".strip())
        yield [comme_texte(copie.eleve.nom), sur_20(copie), resultat(copie), *mentions, commentaire]


def lignes_de_plusieurs_exercices(classe: Classe) -> Iterator[list[str]]:
    titres = [comme_texte(titre_court(exercice)) for exercice in classe.exercices]
    yield ["Élève", *titres, "Commentaire"]
    for eleve in classe.eleves:
        doutes = [
            f"{titre_court(copie.exercice)} {A_EXAMINER}. {defaut(copie)}"
            for copie in eleve.copies
            if copie.probleme
        ]
        yield [comme_texte(eleve.nom), *map(sur_20, eleve.copies), comme_texte(" ".join(doutes))]


def tableau(classe: Classe) -> bytes:
    if len(classe.exercices) == 1:
        lignes = lignes_d_un_exercice(classe)
    else:
        lignes = lignes_de_plusieurs_exercices(classe)
    texte = io.StringIO()
    au_besoin = csv.writer(texte, delimiter=";")
    entre_guillemets = csv.writer(texte, delimiter=";", quoting=csv.QUOTE_ALL)
    for ligne in lignes:
        # Par défaut, LibreOffice coupe aussi aux virgules, sauf entre guillemets.
        (entre_guillemets if "," in "".join(ligne) else au_besoin).writerow(ligne)
    return texte.getvalue().encode("utf-8-sig", "replace")
