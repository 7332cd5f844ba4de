"""Juge un script qui doit faire sortir le marcheur."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from labyrinthe import ErreurBoucle, ErreurMur
from labyrinthe_outils.commun.porte import Etat, Journal, grille_de
from labyrinthe_outils.execution.conditions import Conditions
from labyrinthe_outils.execution.garde_fous import Saisie
from labyrinthe_outils.execution.preuve_de_boucle import APPELS_RECENTS
from labyrinthe_outils.execution.programme import Resultat
from labyrinthe_outils.verification.essai_en_cours import CARTE, Controle, EssaiEnCours
from labyrinthe_outils.verification.essais import Essai
from labyrinthe_outils.verification.fautes import Echec, Faute
from labyrinthe_outils.verification.juges import parcours

PARCOURS_JUGES = 20  # les derniers, si le script appelle load() plus souvent
PASSAGES_APRES_LA_SORTIE = 10_000  # au-delà, le script est tenu pour terminé
PAS_PAR_CASE_D_UN_ECONOME = 2  # c'est assez pour tout explorer


class Marche(EssaiEnCours):
    etat: Etat | None = None

    def controles_du_genre(self) -> list[Controle]:
        return [
            Controle("sans_choc", self.sans_choc, [self.reponse]),
            Controle("sans_detour", self.sans_detour, [self.reponse]),
            Controle("econome", self.econome, [self.reponse]),
        ]

    @property
    def cases_libres(self) -> int:
        return sum(len(ligne) - ligne.count("*") for ligne in grille_de(self.laby).lignes)

    def conditions(self) -> Conditions:
        pas = parcours.pas_permis(self.cases_libres)
        conditions = super().conditions()
        return conditions._replace(
            laby=self.laby,
            pas=pas,
            commandes=parcours.COMMANDES_PAR_PAS * pas,
            passages_apres_la_sortie=PASSAGES_APRES_LA_SORTIE,
            boucles_avec_commandes=True,
        )

    def executer(self, essais: Sequence[Essai], **conditions: Any) -> Resultat:
        self.dossier.remettre_a_neuf()
        return self.programme.lancer(self.conditions()._replace(**conditions))

    def defendus(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(CARTE + self.exercice.interdits))

    def effet(self, resultat: Resultat) -> object:
        etat = meilleur_parcours(resultat) if self.essai.attendu else None
        laisse = [parcours.monde(etat)[effet] for effet in self.essai.attendu] if etat else []
        return parcours.trajet(journaux_a_juger(resultat)), laisse

    def controler(self, resultat: Resultat) -> None:
        etat = self.etat = meilleur_parcours(resultat)
        if etat is None:
            self.exiger_qu_il_finisse(resultat)
            raise Echec("sans_load")
        if not self.est_sorti(resultat, etat):
            raise self.diagnostic(resultat, etat)
        ligne = fin_dans_une_boucle(etat)
        if ligne:
            raise Echec("fin_trop_tot", ligne)
        parcours.controler_le_monde(self.essai.attendu, etat)
        self.chiffrer_la_marche(etat)
        if not a_fini(etat):
            self.remarquer("sans_fin_final")
        if resultat.incident and not isinstance(resultat.erreur, SystemExit):
            self.remarquer("interrompu", resultat.incident.ligne)

    def est_sorti(self, resultat: Resultat, etat: Etat) -> bool:
        """Une fois le parcours conclu, une erreur du script ne le remet pas en cause."""
        if not etat.est_sorti or etat.pas > parcours.pas_permis(self.cases_libres):
            return False
        est_conclu = a_fini(etat) or etat.journal is not resultat.journaux[-1]
        return (
            est_conclu or not resultat.erreur or isinstance(resultat.erreur, (SystemExit, Saisie))
        )

    def diagnostic(self, resultat: Resultat, etat: Etat) -> Echec:
        incident = resultat.incident
        ligne = incident.ligne if incident else etat.dernier.lieu.ligne if etat.dernier else 0
        permis = parcours.pas_permis(self.cases_libres)
        sans_fin = isinstance(resultat.erreur, ErreurBoucle) or etat.pas > permis
        if incident and not sans_fin and not isinstance(resultat.erreur, ErreurMur):
            return self.echec_de(incident)
        if etat.pas > permis and self.va_au_hasard():
            return Echec("au_hasard", ligne)
        if etat.est_sorti and etat.pas > permis and not incident:
            return Echec("trop_de_pas", pas=etat.pas, permis=permis)
        if a_quitte_la_sortie(etat) or (etat.est_sorti and not sans_fin):
            return Echec("sortie_depassee", ligne, etat.case, cause=self.pour_s_arreter())
        if sans_fin:
            return errance(etat, ligne)
        if incident:
            return self.echec_de(incident)
        return Echec("pas_la_sortie", ligne, etat.case) if etat.pas else Echec("immobile")

    def pour_s_arreter(self) -> Faute:
        """Dans un labyrinthe connu d'avance, l'élève n'a peut-être encore appris aucun capteur."""
        peut_tester = self.exercice.famille and "est_A" not in self.exercice.interdits
        return Faute("tester_la_sortie" if peut_tester else "commandes_en_trop")

    def sans_choc(self) -> None:
        assert self.etat
        for action in self.etat.journal.actions_entre(0, self.etat.rang):
            if action.est_un_choc:
                raise Echec("mur_heurte", action.lieu.ligne, action.case)

    def sans_detour(self) -> None:
        assert self.etat
        minimum = len(self.etat.grille.meilleur_chemin()) - 1
        if self.etat.pas > minimum:
            raise Echec("detour", pas=self.etat.pas, minimum=minimum)

    def econome(self) -> None:
        assert self.etat
        if self.etat.pas > PAS_PAR_CASE_D_UN_ECONOME * self.cases_libres:
            raise Echec("pas_econome", pas=self.etat.pas, libres=self.cases_libres)

    def ajouter_au_rejeu(self, essai: Essai, nom: str) -> None:
        self.illustration.fichiers[f"{nom}.txt"] = essai.texte
        if self.etat:
            parcours.illustrer(self.illustration, self.resultat, self.etat)


def a_quitte_la_sortie(etat: Etat) -> bool:
    """Vrai même si le marcheur y est revenu depuis."""
    actions = etat.journal.actions_entre(0, etat.rang)
    cases = [action.case for action in actions if action.est_un_pas]
    return not set(etat.grille.arrivees()).isdisjoint(cases[:-1])


def errance(etat: Etat, ligne: int) -> Echec:
    total = len(etat.journal)
    recents = list(etat.journal.entre(max(0, total - APPELS_RECENTS), total))
    if any(evenement.est_un_pas for evenement in recents):
        return Echec("en_rond", ligne)
    commandes = sorted({f"{evenement.commande}()" for evenement in recents[:-1]})
    return Echec("sur_place", ligne, etat.case, commandes=", ".join(commandes))


def journaux_a_juger(resultat: Resultat) -> list[Journal]:
    """Les concurrents de comparer() ne comptent que si le script ne marche pas lui-même."""
    siens = [journal for journal in resultat.journaux if journal in journal.parcours_montres()]
    if any(journal.rangs_ou("commande", "avancer") for journal in siens):
        return siens
    return [montre for journal in resultat.journaux for montre in journal.parcours_montres()]


def etat_a_juger(journal: Journal) -> Etat:
    """Un parcours est jugé à son premier fin() sur une arrivée, sinon à son dernier appel."""
    for rang in journal.rangs_ou("commande", "fin"):
        if journal[rang].case in journal.grille.arrivees():
            return Etat(journal, rang + 1)
    return Etat(journal, len(journal))


def meilleur_parcours(resultat: Resultat) -> Etat | None:
    """Un script peut appeler load() plusieurs fois : un parcours réussi suffit."""
    derniers = journaux_a_juger(resultat)[-PARCOURS_JUGES:]
    etats = [etat_a_juger(journal) for journal in reversed(derniers)]
    return max(etats, key=lambda etat: etat.est_sorti, default=None)


def a_fini(etat: Etat) -> bool:
    return etat.dernier is not None and etat.dernier.commande == "fin"


def fin_dans_une_boucle(etat: Etat) -> int:
    """La ligne d'un fin() que le marcheur a déjà rencontré en chemin, ou 0."""
    fins = [etat.journal[rang] for rang in etat.journal.rangs_ou("commande", "fin")]
    en_chemin = {fin.lieu for fin in fins if fin.case != etat.case}
    if a_fini(etat) and etat.dernier and etat.dernier.lieu in en_chemin:
        return etat.dernier.lieu.ligne
    return 0
