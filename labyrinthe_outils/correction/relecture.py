"""Ce que fait le professeur qui relit : chacune de ses décisions est enregistrée sur-le-champ."""

from __future__ import annotations

import os
import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.fichiers import ecrire
from labyrinthe_outils.correction.appariement import Place, cle_du_nom, mots_du_nom
from labyrinthe_outils.correction.bilan import Bilan, CopieRelue
from labyrinthe_outils.correction.decisions import (
    DECISIONS,
    Decision,
    Decisions,
    ecrire_la_note,
    lire_la_note,
)
from labyrinthe_outils.correction.groupes import LETTRES_D_UN_NOM_MIN
from labyrinthe_outils.correction.liste import lire_la_liste
from labyrinthe_outils.correction.resultats import RESULTATS, lire_les_resultats


def lire_le_bilan(dossier: Path) -> Bilan:
    return Bilan(lire_les_resultats(dossier), Decisions(dossier))


def par_echec(copies: Iterable[CopieRelue]) -> list[list[CopieRelue]]:
    """Celles qui échouent de la même façon, les plus nombreuses d'abord."""
    groupes = defaultdict(list)
    for copie in copies:
        if copie.echec:
            groupes[copie.echec].append(copie)
    return sorted(groupes.values(), key=len, reverse=True)


def mots_a_masquer(places: Iterable[Place]) -> set[str]:
    noms = " ".join(f"{place.nom} {place.auteur.nom if place.auteur else ''}" for place in places)
    return {mot for mot in mots_du_nom(noms) if len(mot) >= LETTRES_D_UN_NOM_MIN}


class Relecture:
    """Un tableur, ou une nouvelle correction, peut changer le dossier à tout moment."""

    def __init__(self, dossier: Path) -> None:
        self.dossier = dossier
        self.dates = self.dates_des_fichiers()
        self.bilan = lire_le_bilan(dossier)

    def dates_des_fichiers(self) -> list[int]:
        fichiers = self.dossier / RESULTATS, self.dossier / DECISIONS
        return [f.stat().st_mtime_ns if os.path.exists(f) else 0 for f in fichiers]

    def a_change(self) -> bool:
        return self.dates != self.dates_des_fichiers()

    def actualiser(self) -> None:
        dates = self.dates_des_fichiers()
        if dates[0] == self.dates[0]:
            self.bilan.appliquer(Decisions(self.dossier))
        else:
            self.bilan = lire_le_bilan(self.dossier)
        self.dates = dates

    def actuelle(self, copie: CopieRelue, nom: str = "") -> CopieRelue | None:
        """Dans le bilan du moment, la copie de son élève, ou d'un autre, pour le même exercice."""
        ligne = self.bilan.par_nom.get((nom or copie.place.nom).casefold())
        copies = ligne.copies if ligne and ligne in self.bilan.lignes else []
        return next((c for c in copies if c.sujet.dossier == copie.sujet.dossier), None)

    def decision_sur(self, copie: CopieRelue, nom: str = "") -> Decision:
        """Celle qui est dans le fichier, ou une neuve ; elle porte sur la copie qu'on a vue."""
        actuelle = self.actuelle(copie, nom)
        decision = actuelle.decision if actuelle else Decision()
        return decision._replace(
            eleve=actuelle.place.nom if actuelle else nom or copie.place.nom,
            exercice=str(copie.sujet.numero or copie.sujet.dossier),
            empreinte=copie.empreinte,
        )

    def enregistrer(self, decisions: Iterable[Decision]) -> None:
        for decision in decisions:
            self.bilan.decisions.poser(decision)
        self.bilan.decisions.enregistrer()
        self.actualiser()

    def decider(self, copies: Iterable[CopieRelue], note: str, commentaire: str) -> None:
        """Une note vide laisse la note proposée."""
        note, commentaire = ecrire_la_note(lire_la_note(note)), commentaire.strip()
        self.actualiser()
        self.enregistrer(
            [self.decision_sur(c)._replace(note=note, commentaire=commentaire) for c in copies]
        )

    def retablir(self, copie: CopieRelue) -> None:
        """Remet la décision qu'avait cette copie, tirée d'un bilan plus ancien."""
        self.actualiser()
        actuelle = self.decision_sur(copie)
        ancienne = copie.decision._replace(eleve=actuelle.eleve, exercice=actuelle.exercice)
        self.enregistrer([ancienne._replace(ligne=actuelle.ligne)])

    def semblables(self, copie: CopieRelue) -> list[CopieRelue]:
        """Les autres copies qui ont le même fichier ou le même échec."""
        if not copie.fichier:
            return []
        return [
            autre
            for autre in self.bilan.copies
            if autre.fichier and autre.sujet is copie.sujet and autre.place.nom != copie.place.nom
            if autre.fichier is copie.fichier or "" != autre.echec == copie.echec
        ]

    def a_decider_avec(self, copie: CopieRelue) -> list[CopieRelue]:
        """Ses semblables, sauf celles qui ont déjà reçu une autre décision."""
        permises = ("", ""), (copie.decision.note, copie.decision.commentaire)
        semblables = self.semblables(copie)
        return [c for c in semblables if (c.decision.note, c.decision.commentaire) in permises]

    def choisir(self, copie: CopieRelue, chemin: str) -> None:
        """Le fichier qui compte ; un chemin vide laisse choisir la correction."""
        self.actualiser()
        decision = self.decision_sur(copie)._replace(fichier=chemin)
        if not decision.note:  # sinon, la note donnée à l'autre fichier sera signalée
            empreintes = [f.empreinte for f in copie.fichiers if f.chemin == chemin]
            decision = decision._replace(empreinte="".join(empreintes))
        self.enregistrer([decision])

    def donner(self, copie: CopieRelue, nom: str) -> None:
        """Son fichier va à cet élève. Un rendu hors de la liste le suit tout entier."""
        self.actualiser()
        nom = " ".join(nom.split())
        destinataire = self.actuelle(copie, nom)
        if not nom or nom.casefold() == copie.place.nom.casefold():
            raise ErreurLabyrinthe("choisissez un autre élève.")
        if not destinataire and self.bilan.liste.inscrits:
            raise ErreurLabyrinthe(f"« {nom} » n'est pas dans la liste de la classe.")
        a_donner = [copie]
        if self.bilan.est_hors_liste(copie.place):
            ses_copies = self.bilan.par_nom[copie.place.nom.casefold()].copies
            for autre in ses_copies:
                if autre.sujet != copie.sujet and autre.a_un_programme:
                    la_sienne = self.actuelle(autre, nom)
                    if la_sienne and not la_sienne.a_un_programme:
                        a_donner.append(autre)
        self.enregistrer([d for donnee in a_donner for d in self.transfert(donnee, nom)])

    def transfert(self, copie: CopieRelue, nom: str) -> list[Decision]:
        """La note et le commentaire suivent le fichier, si l'autre élève n'a pas déjà les siens."""
        assert copie.fichier
        depart, arrivee = self.decision_sur(copie), self.decision_sur(copie, nom)
        destinataire = self.actuelle(copie, nom)
        if destinataire and (arrivee.note or arrivee.commentaire):
            arrivee = arrivee._replace(empreinte=destinataire.empreinte)  # elle sera signalée
        else:
            arrivee = arrivee._replace(note=depart.note, commentaire=depart.commentaire)
            if not copie.place.est_en_groupe:
                depart = depart._replace(note="", commentaire="")
        return [depart._replace(fichier=""), arrivee._replace(fichier=copie.fichier.chemin)]

    def prendre_le_formulaire(self, fichier: Path) -> None:
        """Celui de Moodle devient la liste de la classe."""
        resultats = lire_les_resultats(self.dossier)
        resultats.liste = lire_la_liste(fichier)
        bilan = Bilan(resultats, Decisions(self.dossier))
        if not bilan.liste.formulaire:
            raise ErreurLabyrinthe(
                f"{fichier.name} n'est pas un formulaire d'évaluation de Moodle."
            )
        ecrire(self.dossier / RESULTATS, resultats.en_json())
        self.bilan, self.dates = bilan, self.dates_des_fichiers()

    def sans_les_noms(self, texte: str, copie: CopieRelue) -> str:
        """On signe souvent à plusieurs. Le nom d'un autre a sa majuscule : max() reste lisible."""
        les_siens = mots_a_masquer([copie.place])
        tous = mots_a_masquer(ligne.place for ligne in self.bilan.lignes)

        def masquer(mot: re.Match[str]) -> str:
            noms = tous if mot[0][0].isupper() else les_siens
            return "…" if cle_du_nom(mot[0]) in noms else mot[0]

        return re.sub(r"[^\W\d_]+", masquer, texte)

    def colonne(self, rang: int | None) -> list[str]:
        """Les notes d'un exercice, ou les moyennes, pour les seuls élèves de la liste."""
        lignes = [
            ligne for ligne in self.bilan.lignes if not self.bilan.est_hors_liste(ligne.place)
        ]
        return [(ligne if rang is None else ligne.copies[rang]).note_a_rendre for ligne in lignes]
