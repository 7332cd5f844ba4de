"""Juge un appel d'après ce qu'a fait le corrigé : sa valeur, et ce qu'il a changé."""

from __future__ import annotations

from typing import Any

from labyrinthe import ErreurBoucle
from labyrinthe_outils.commun.porte import Case, Etat, grille_de
from labyrinthe_outils.execution.conditions import Conditions
from labyrinthe_outils.execution.programme import Appel, Definitions, Incident, Resultat
from labyrinthe_outils.execution.releve import est_une_carte
from labyrinthe_outils.execution.valeurs_rendues import recopier
from labyrinthe_outils.exercice.modele import Consigne
from labyrinthe_outils.verification.essai_en_cours import (
    CARTE,
    Controle,
    EssaiEnCours,
    labyrinthe_de,
)
from labyrinthe_outils.verification.essais import Essai
from labyrinthe_outils.verification.fautes import Echec, Faute
from labyrinthe_outils.verification.juges import parcours, valeurs
from labyrinthe_outils.verification.juges.recherche_guidee import cases_permises
from labyrinthe_outils.verification.juges.valeurs import decoder, montrer

ECRITURES = {"labyrinthe": ["laby"], "grille": ["laby.grille()"], "aucun": []}
VALEUR_COURTE = 30  # en caractères ; au-delà, l'attendu et l'obtenu ont chacun leur ligne


class Fonction(EssaiEnCours):
    codes_d_un_ecart = ("valeur", "longue_valeur")

    @property
    def consigne(self) -> Consigne:
        return self.exercice.consignes[self.essai.consigne]

    @property
    def fonction(self) -> str:  # type: ignore[override]
        return self.consigne.fonction

    @property
    def est_guidee(self) -> bool:
        return any(critere.cle == "guidee" for critere in self.exercice.criteres)

    def controles_du_genre(self) -> list[Controle]:
        return [Controle("guidee", self.guidee, [self.reponse])]

    def defendus(self) -> tuple[str, ...]:
        carte = CARTE if self.consigne.sans_carte else ()
        return tuple(dict.fromkeys(carte + self.exercice.interdits))

    def conditions(self) -> Conditions:
        """Une fonction sans argument ne connaît le labyrinthe que par un load() fait avant elle."""
        conditions = super().conditions()
        if self.est_guidee and "voisins" not in conditions.membres:
            conditions = conditions._replace(membres=(*conditions.membres, "voisins"))
        if self.consigne.argument in ("labyrinthe", "grille"):
            return conditions
        taille = max(essai.taille for essai in (self.essai, self.essai.precedent) if essai)
        laby = self.laby if self.consigne.argument == "aucun" else None
        commandes = parcours.COMMANDES_PAR_PAS * parcours.pas_permis(taille)
        return conditions._replace(laby=laby, commandes=commandes)

    def arguments_neufs(self, essai: Essai) -> list[Any]:
        """Tous sauf un Labyrinthe, qui ne change pas."""
        grille = [labyrinthe_de(essai.texte).grille()] if self.consigne.argument == "grille" else []
        return grille + [decoder(argument) for argument in essai.arguments]

    def appel(self, essai: Essai) -> Appel:
        laby = labyrinthe_de(essai.texte)
        arguments = self.arguments_neufs(essai)
        premiers = [laby] if self.consigne.argument == "labyrinthe" else []

        def faire(definitions: Definitions) -> Any:
            valeur = definitions[self.fonction](*premiers, *arguments)
            return {"valeur": recopier(valeur), "arguments": recopier(arguments)}

        return Appel(faire, laby)

    def ecrire(self, essai: Essai, en_entier: bool = False) -> str:
        """L'appel tel que l'élève l'écrirait."""
        suite = [(repr if en_entier else montrer)(decoder(code)) for code in essai.arguments]
        return f"{self.fonction}({', '.join(ECRITURES[self.consigne.argument] + suite)})"

    def laisse(self, resultat: Resultat) -> dict[str, Any]:
        """Tout ce que l'on peut juger à la fin d'un appel."""
        if not resultat.journaux:
            return {}
        etat = etat_final(resultat)
        laisse = {**(resultat.valeur or {}), "case": etat.case, **parcours.monde(etat)}
        if self.consigne.arrivee == "trajet":
            laisse["trajet"] = cases_du_trajet(etat)
        return laisse

    def effet(self, resultat: Resultat) -> object:
        laisse = self.laisse(resultat)
        juges = [valeurs.signature(laisse.get(cle)) for cle in self.essai.attendu]
        marche = self.consigne.argument == "aucun" or self.consigne.arrivee != "libre"
        return juges, parcours.trajet(resultat.journaux) if marche else None

    def echec_de(self, incident: Incident) -> Echec:
        if not isinstance(incident.erreur, ErreurBoucle):
            return super().echec_de(incident)
        code = "au_hasard" if self.va_au_hasard() else "sans_arret"
        return Echec(code, incident.ligne, appel=self.ecrire(self.essai))

    def reponse(self) -> None:
        """Avoir lu un autre labyrinthe explique mieux un échec que la valeur qui en résulte."""
        try:
            super().reponse()
        except Echec:
            for nom, ligne in self.resultat.releve.fichiers_lus.items():
                if nom != self.essai.nom and est_une_carte(nom) and not self.resultat.incident:
                    raise Echec("autre_labyrinthe", ligne, fonction=self.fonction) from None
            raise

    def controler(self, resultat: Resultat) -> None:
        attendu = self.essai.attendu
        self.exiger_le_bon_labyrinthe(resultat)
        if resultat.appels_finis and not resultat.incident:  # une case en dit plus qu'une valeur
            parcours.controler_le_monde(attendu, etat_final(resultat))
        self.controler_la_valeur(resultat)
        if "arguments" in attendu:
            self.controler_les_arguments(
                decoder(attendu["arguments"]), resultat.valeur["arguments"]
            )
        etat = etat_final(resultat)
        if self.consigne.arrivee == "sortie" and not etat.est_sorti:
            raise Echec("hors_de_la_sortie", case=etat.case, appel=self.ecrire(self.essai))
        if "case" in attendu and etat.case != decoder(attendu["case"]):
            appel, voulue = self.ecrire(self.essai), decoder(attendu["case"])
            raise Echec("mauvaise_case", case=etat.case, appel=appel, attendu=voulue)
        if "trajet" in attendu:
            self.controler_le_trajet(decoder(attendu["trajet"]), cases_du_trajet(etat))
        va_tout_droit = self.consigne.arrivee == "trajet" and self.consigne.argument == "aucun"
        if etat.est_sorti and (va_tout_droit or self.consigne.arrivee == "sortie"):
            self.chiffrer_la_marche(etat)

    def controler_le_trajet(self, voulues: list[Case], foulees: list[Case]) -> None:
        appel = self.ecrire(self.essai)
        if len(foulees) != len(voulues):
            raise Echec("nombre_de_pas", appel=appel, obtenu=len(foulees), attendu=len(voulues))
        for voulue, foulee in zip(voulues, foulees):
            if foulee != voulue:
                raise Echec("autre_trajet", case=foulee, appel=appel, attendu=voulue)

    def exiger_le_bon_labyrinthe(self, resultat: Resultat) -> None:
        for journal in resultat.journaux:
            if journal.grille.lignes != grille_de(self.laby).lignes:
                raise Echec("autre_labyrinthe", journal.origine.ligne, fonction=self.fonction)

    def controler_la_valeur(self, resultat: Resultat) -> None:
        self.exiger_qu_il_finisse(resultat)
        if "valeur" in self.essai.attendu:
            attendue = decoder(self.essai.attendu["valeur"])
            self.comparer(self.ecrire(self.essai), attendue, resultat.valeur["valeur"])

    def comparer(self, appel: str, attendue: Any, obtenue: Any) -> None:
        try:
            valeurs.COMPARAISONS[self.consigne.comparaison](attendue, obtenue, self.laby)
        except Echec as echec:
            cause = Faute("rien") if obtenue is None else echec.faute
            attendu, obtenu = valeurs.extraits(attendue, obtenue)
            code = self.codes_d_un_ecart[max(len(attendu), len(obtenu)) > VALEUR_COURTE]
            raise Echec(code, cause=cause, appel=appel, attendu=attendu, obtenu=obtenu) from None

    def controler_les_arguments(self, attendus: list[Any], obtenus: list[Any]) -> None:
        for voulu, rendu in zip(attendus, obtenus):
            try:
                valeurs.comparer(voulu, rendu)
            except Echec as echec:
                attendu, obtenu = valeurs.extraits(voulu, rendu)
                textes = {"appel": self.ecrire(self.essai), "attendu": attendu, "obtenu": obtenu}
                raise Echec("arguments", 0, None, echec.faute, **textes) from None

    def guidee(self) -> None:
        examinees = self.resultat.releve.cases_examinees
        permises = cases_permises(self.laby)
        self.chiffrer("examinees", len(examinees), permises)
        if len(examinees) > permises:
            self.illustration.trace = sorted(examinees)
            raise Echec("pas_guidee", examinees=len(examinees), permises=permises)

    def illustrer(self) -> None:
        super().illustrer()
        if self.resultat.journaux:
            etat = etat_final(self.resultat)
            if etat.rang and etat.grille.lignes == grille_de(self.laby).lignes:
                trace = self.illustration.trace
                parcours.illustrer(self.illustration, self.resultat, etat)
                self.illustration.trace = trace or self.illustration.trace

    def ajouter_au_rejeu(self, essai: Essai, nom: str) -> None:
        self.illustration.fichiers[f"{nom}.txt"] = essai.texte
        self.illustration.rejeu += [f'laby = load("{nom}.txt")', *self.lignes_du_rejeu(essai)]

    def lignes_du_rejeu(self, essai: Essai) -> list[str]:
        if "arguments" not in essai.attendu:
            return [f"print({self.ecrire(essai, en_entier=True)})"]
        laby = "laby, " if self.consigne.argument == "labyrinthe" else ""
        arguments = f"arguments = {self.arguments_neufs(essai)!r}"
        return [arguments, f"{self.fonction}({laby}*arguments)", "print(*arguments)"]


def cases_du_trajet(etat: Etat) -> list[Case]:
    """Celle où mène chaque pas."""
    return [action.case for action in etat.journal.actions_entre(0, etat.rang) if action.est_un_pas]


def etat_final(resultat: Resultat) -> Etat:
    journal = resultat.journaux[-1]
    return Etat(journal, len(journal))
