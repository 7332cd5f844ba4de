"""Ce qui retourne dans Moodle : son formulaire d'évaluation rempli, et le zip des pages."""

from __future__ import annotations

import io
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from html import escape

from labyrinthe_outils.commun.porte import compter
from labyrinthe_outils.correction.bilan import Bilan, Ligne
from labyrinthe_outils.correction.decisions import ANNOTATIONS, DECISIONS
from labyrinthe_outils.correction.liste import Inscrit, titres_de
from labyrinthe_outils.correction.tableur import PAS_UN_TEXTE, decimal, en_csv
from labyrinthe_outils.exercice.bareme import NOTE_MAX

FORMULAIRE = "moodle.csv"
RETOURS = "retours.zip"
COLONNE_DES_COMMENTAIRES = "feedback par commentaires"
PREPARATION = (
    "Dans les paramètres du devoir, sous « Types de feedback », cochez « Formulaire d'évaluation "
    "hors ligne » et « Fichiers comme feedback »."
)
ETAPES = (
    PREPARATION,
    f"Déposez d'abord le formulaire d'évaluation, {FORMULAIRE}, en cochant « Autorise la "
    "modification de données modifiées plus récemment… ». Sans cette case, Moodle saute des "
    "élèves, et ne le dit pas.",
    f"Déposez ensuite {RETOURS}, comme fichiers de feedback dans un zip.",
)


def commentaire_en_html(ligne: Ligne) -> str:
    textes = [
        (f"{copie.sujet.titre_court} : " if len(ligne.copies) > 1 else "") + commentaire
        for copie in ligne.copies
        for commentaire in filter(None, [copie.decision.commentaire])
    ]
    html = escape("\n".join(textes), quote=False).replace("\n", "<br>")
    # Ainsi écrit, le premier signe reste le même dans Moodle, et un tableur y voit un texte.
    return f"&#{ord(html[0])};{html[1:]}" if PAS_UN_TEXTE.match(html) else html


def note_pour_moodle(ligne: Ligne, inscrit: Inscrit) -> str:
    """Avec un point, qui vaut pour toute langue. Rien pour « Abs », que Moodle lirait comme 0."""
    if not ligne.note_a_rendre or ligne.moyenne is None:
        return ""
    return decimal(ligne.moyenne * inscrit.note_max / NOTE_MAX).replace(",", ".")


def formulaire_rempli(bilan: Bilan) -> bytes:
    """Sans note ou sans commentaire, la cellule reste ce qu'elle était."""
    entete, *rangees = bilan.liste.formulaire
    titres = titres_de(entete)
    remplies = [entete.cellules]
    for rangee, inscrit, ligne in zip(rangees, bilan.liste.inscrits, bilan.lignes):
        cellules = rangee.cellules + [""] * (len(titres) - len(rangee.cellules))
        colonne = titres.index("note")
        cellules[colonne] = note_pour_moodle(ligne, inscrit) or cellules[colonne]
        commentaire = commentaire_en_html(ligne)
        if commentaire and COLONNE_DES_COMMENTAIRES in titres:
            cellules[titres.index(COLONNE_DES_COMMENTAIRES)] = commentaire
        remplies.append(cellules)
    return en_csv(remplies, ",")


def destinataire(ligne: Ligne) -> tuple[str, str] | None:
    """Le nom et le numéro de l'élève ou de son groupe. Le groupe par défaut n'a pas de numéro."""
    _, inscrit, auteur, _ = ligne.place
    if inscrit is None or not any(c.fichier or not c.decision.est_vide for c in ligne.copies):
        return None
    if not inscrit.groupe:
        return inscrit.nom, inscrit.numero_moodle
    if auteur and ligne.place.est_en_groupe and auteur.numero_moodle:
        return inscrit.groupe, auteur.numero_moodle
    return None


def destinataires(bilan: Bilan) -> dict[tuple[str, str], list[Ligne]]:
    lignes = defaultdict(list)
    for ligne in bilan.lignes:
        nom_et_numero = destinataire(ligne)
        if nom_et_numero:
            lignes[nom_et_numero].append(ligne)
    return lignes


def zip_des_retours(pages: dict[tuple[str, str], bytes]) -> bytes:
    """Moodle coupe le nom d'un dossier à ses tirets bas, et ignore ce qui commence par . ou ~."""
    tampon = io.BytesIO()
    with zipfile.ZipFile(tampon, "w", zipfile.ZIP_DEFLATED) as archive:
        for (nom, numero), page in pages.items():
            nom = re.sub(r'[_/\\<>:"|?*]', " ", nom).strip(" .~") or "Participant"
            archive.writestr(f"{nom}_{numero}_assignsubmission_file/correction.html", page)
    return tampon.getvalue()


def vient_d_un_autre_devoir(ligne: Ligne) -> bool:
    """Moodle ignorerait tout, sans rien dire."""
    _, inscrit, auteur, _ = ligne.place
    if not inscrit or not auteur or inscrit.groupe:
        return False
    return auteur.numero_moodle not in ("", inscrit.numero_moodle)


def notes_remplacees(bilan: Bilan) -> Iterator[str]:
    entete, *rangees = bilan.liste.formulaire
    for rangee, inscrit, ligne in zip(rangees, bilan.liste.inscrits, bilan.lignes):
        ancienne = rangee.lire(titres_de(entete))["note"].replace(",", ".")
        nouvelle = note_pour_moodle(ligne, inscrit)
        if re.fullmatch(r"\d+(\.\d+)?", ancienne) and nouvelle:
            if float(ancienne) != float(nouvelle):
                yield f"{ligne.place.nom} ({decimal(float(ancienne))})"


def ce_qui_ne_part_pas(bilan: Bilan) -> Iterator[str]:
    inscrits = [ligne for ligne in bilan.lignes if ligne.place.inscrit]
    ont_rendu = [ligne for ligne in inscrits if any(copie.fichier for copie in ligne.copies)]
    sans_note = [ligne for ligne in inscrits if not ligne.note_a_rendre]
    effectifs = {
        "Sans note, faute de copie": sum(ligne not in ont_rendu for ligne in sans_note),
        "Sans note, faute d'une décision": sum(ligne in ont_rendu for ligne in sans_note),
        "Sans note, par votre décision": sum(
            ligne.note_a_rendre in ANNOTATIONS for ligne in inscrits
        ),
        "Avec une note encore à examiner": sum(
            any(copie.alertes for copie in ligne.copies)
            for ligne in inscrits
            if ligne not in sans_note
        ),
        "Hors du formulaire": len(bilan.lignes) - len(inscrits),
        "Sans page, faute d'un groupe": sum(not destinataire(ligne) for ligne in ont_rendu),
    }
    for cause, effectif in effectifs.items():
        if effectif:
            yield f"{cause} : {compter(effectif, 'élève')}."
    remplacees = list(notes_remplacees(bilan))
    if remplacees:
        yield f"Déjà dans Moodle, ces notes vont changer : {', '.join(remplacees)}."
    if bilan.remarques:
        yield f"Dans {DECISIONS}, {compter(len(bilan.remarques), 'ligne')} à revoir."
    if any(vient_d_un_autre_devoir(ligne) for ligne in inscrits):
        yield "Ce formulaire n'a pas les numéros des copies : est-ce bien celui de ce devoir ?"
    a_des_commentaires = any(map(commentaire_en_html, inscrits))
    if a_des_commentaires and COLONNE_DES_COMMENTAIRES not in titres_de(bilan.liste.formulaire[0]):
        yield "Ce formulaire n'a pas de commentaires : les vôtres ne sont que dans les pages."
