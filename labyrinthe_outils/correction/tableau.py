"""Le tableau des notes, et ce qu'on dit d'une copie au professeur."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from labyrinthe_outils.commun.messages import phrase, situer
from labyrinthe_outils.commun.porte import compter
from labyrinthe_outils.correction.bilan import A_EXAMINER, NON_RENDU, Bilan, CopieRelue, Ligne
from labyrinthe_outils.correction.note import faute_a_dire, note_de_la_retouche
from labyrinthe_outils.correction.resultats import Fichier
from labyrinthe_outils.correction.tableur import comme_texte, decimal, en_csv
from labyrinthe_outils.exercice.modele import Critere
from labyrinthe_outils.verification.compte_rendu import mention
from labyrinthe_outils.verification.points import note_des_essais, points_obtenus
from labyrinthe_outils.verification.verdict import Retouche, Verdict


def defaut(copie: CopieRelue) -> str:
    """Ce qui ne va pas dans la copie ; vide si elle est réussie."""
    if copie.verdict is None:
        return phrase(copie.probleme)
    faute = faute_a_dire(copie.verdict)
    return phrase(situer(faute.ligne, faute.constat)) if faute else ""


def genre_d_echec(copie: CopieRelue) -> str:
    """Ce que l'on a vu, sans ce qui varie d'une copie à l'autre."""
    faute = faute_a_dire(copie.verdict) if copie.verdict else None
    return phrase(faute.en_general().constat) if faute else ""


def retouche_en_clair(retouche: Retouche) -> str:
    avant = retouche.avant.strip()
    apres = [ligne.strip() for ligne in retouche.apres.splitlines()]
    if not apres:
        geste = f"effacer « {avant} »"
    elif apres == [avant]:
        sens = "indenter" if len(retouche.apres) > len(retouche.avant) else "désindenter"
        geste = f"{sens} « {avant} »"
    elif len(apres) == 2 and avant in apres:
        ajout, cote = (apres[1], "après") if apres[0] == avant else (apres[0], "avant")
        geste = f"ajouter « {ajout} » {cote} « {avant} »"
    else:
        geste = f"remplacer « {avant} » par « {' ; '.join(apres)} »"
    return f"ligne {retouche.ligne} : {geste}."


def doit_sa_note_a_la_retouche(copie: CopieRelue) -> bool:
    """Il s'agit de la note proposée."""
    verdict = copie.verdict
    return verdict is not None and note_de_la_retouche(verdict) > note_des_essais(verdict)


def lignes_a_relire(verdict: Verdict | None) -> list[int]:
    reperes = (verdict.retouche, verdict.faute) if verdict else ()
    return [repere.ligne for repere in reperes if repere and repere.ligne]


def score_et_points(verdict: Verdict, critere: Critere) -> tuple[str, str]:
    """« 3 sur 4 » et « 15 / 20 ». Un critère qui n'a pas été jugé n'a ni l'un ni l'autre."""
    if mention(verdict, critere) == "non jugé":
        return "", ""
    reussis, total = verdict.score(critere.cle)
    obtenus = points_obtenus(verdict)[critere.cle]
    return (
        f"{reussis} sur {total}" if total > 1 and mention(verdict, critere) != "oui" else "",
        f"{decimal(obtenus, 1)} / {decimal(critere.points, 1)}" if critere.points else "",
    )


def nom_et_note(fichier: Fichier) -> str:
    return f"{fichier.nom} : {decimal(fichier.note) or A_EXAMINER}"


def fichier_choisi(copie: CopieRelue) -> str:
    """Dit quel fichier a fait la note, sauf si c'est le seul programme rendu."""
    fichier, auteur = copie.fichier, copie.place.auteur
    est_seul = auteur and auteur.nb_programmes == 1 and not copie.decision.fichier
    if est_seul or not fichier or not copie.verdict:
        return ""
    autres = [f for f in copie.fichiers if f is not fichier and f.verdict_en_json]
    return f"Fichier corrigé : {fichier.nom}{''.join(f' ({nom_et_note(f)})' for f in autres)}."


def en_une_cellule(textes: Sequence[str]) -> str:
    return comme_texte(" ".join(filter(None, textes)).replace("\n", " "))


def cellule_de_la_retouche(copie: CopieRelue) -> str:
    verdict = copie.verdict_du_fichier
    if not verdict or not verdict.retouche:
        return ""
    en_vient = copie.note_decidee is None and doit_sa_note_a_la_retouche(copie)
    retouche = phrase(retouche_en_clair(verdict.retouche))
    return en_une_cellule([retouche, "La note en vient." if en_vient else ""])


def rangees_d_un_exercice(bilan: Bilan) -> Iterator[list[str]]:
    criteres = bilan.sujets[0].criteres
    libelles = [comme_texte(critere.libelle) for critere in criteres]
    yield ["Élève", "Note sur 20", "Résultat", *libelles, "Commentaire", "Retouche"]
    for copie in bilan.copies:
        verdict = copie.verdict
        avis = [copie.decision.commentaire or f"{defaut(copie)} {fichier_choisi(copie)}".strip()]
        yield [
            comme_texte(copie.place.nom),
            copie.note_ecrite,
            copie.resultat,
            *(mention(verdict, critere) if verdict else "" for critere in criteres),
            en_une_cellule([*map(phrase, copie.alertes), *avis]),
            cellule_de_la_retouche(copie),
        ]


def commentaires_de(ligne: Ligne) -> Iterator[str]:
    n_a_rien_rendu = not any(copie.fichier for copie in ligne.copies)
    if n_a_rien_rendu:
        yield NON_RENDU
    for copie in ligne.copies:
        titre = copie.sujet.titre_court
        if not copie.note_ecrite and not n_a_rien_rendu:
            yield f"{titre} {copie.resultat}. {defaut(copie)}".strip()
        for texte in filter(None, [*copie.alertes, copie.decision.commentaire]):
            yield f"{titre} : {texte}"
    notes = sum(copie.note is not None for copie in ligne.copies)
    if 0 < notes < len(ligne.copies):
        yield f"La moyenne ne porte que sur {compter(notes, 'note')}."


def rangees_de_plusieurs_exercices(bilan: Bilan) -> Iterator[list[str]]:
    yield ["Élève", *(comme_texte(s.titre_court) for s in bilan.sujets), "Commentaire", "Moyenne"]
    for ligne in bilan.lignes:
        notes = [copie.note_ecrite for copie in ligne.copies]
        commentaire = en_une_cellule(list(commentaires_de(ligne)))
        yield [comme_texte(ligne.place.nom), *notes, commentaire, decimal(ligne.moyenne)]


def tableau(bilan: Bilan) -> bytes:
    if len(bilan.sujets) == 1:
        return en_csv(rangees_d_un_exercice(bilan))
    return en_csv(rangees_de_plusieurs_exercices(bilan))


def avertissements(bilan: Bilan) -> Iterator[str]:
    for copie in bilan.copies:
        doutes = [copie.probleme] if copie.probleme and not copie.note_ecrite else []
        for texte in doutes + [a for a in copie.alertes if a not in bilan.remarques]:
            yield f"{copie.place.nom}{bilan.precision(copie)} : {texte}"
    yield from bilan.remarques


def en_bref(bilan: Bilan) -> str:
    copies = bilan.copies
    rendues = sum(copie.fichier is not None for copie in copies)
    reussies = sum(bool(copie.verdict and copie.verdict.reussi) for copie in copies)
    a_examiner = sum(copie.est_a_examiner for copie in copies)
    texte = f"Copies : {rendues}. Réussies : {reussies}. À examiner : {a_examiner}."
    if rendues < len(copies):
        texte += f" Non rendues : {len(copies) - rendues}."
    if bilan.resultats.joints:
        noms = ", ".join(bilan.resultats.joints)
        texte += f"\nLus comme des fichiers joints au devoir, et non comme des copies : {noms}"
    if bilan.notes_gardees:
        texte += f"\nLes anciennes notes sont gardées dans {bilan.notes_gardees}"
    return texte
