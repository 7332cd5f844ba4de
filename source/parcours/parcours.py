"""Un parcours et ses vues"""

from __future__ import annotations

import sys
from time import perf_counter

from source.base.erreurs import ErreurBoucle, ErreurLabyrinthe, ErreurMur, ErreurObjet
from source.base.lieux import Lieu
from source.base.messages import en_chiffres
from source.carte.grille import Grille
from source.carte.symboles import (
    A_GAUCHE,
    BAS,
    CAPS,
    CLE,
    DIRECTIONS,
    EST,
    HAUT,
    MUR,
    NORD,
    OUEST,
    PORTE,
    SUD,
    Case,
)
from source.parcours.boucles import ne_fait_que_questionner, tourne_en_rond
from source.parcours.evenements import CAPTEURS_DE_MUR, VISEES, Evenement, faire_un_evenement
from source.parcours.journal import Journal
from source.parcours.monde import Monde

APPELS_PERMIS = 1_000_000
APPELS_PERMIS_PAR_CASE = 10  # dans un grand labyrinthe, il en faut davantage
APPELS_ENTRE_DEUX_CONTROLES = 40  # plus le quart de ceux qui sont déjà faits
TOUT_DE_SUITE = 0.0  # deux instants, pour Vue.prochain_regard()
JAMAIS = float("inf")
VERS = {NORD: "vers le nord", EST: "vers l'est", SUD: "vers le sud", OUEST: "vers l'ouest"}


class Vue:
    """Ce qui regarde un parcours. Une vue ne redéfinit que les méthodes qui lui servent."""

    def montrer(self, evenement: Evenement) -> None:
        """Un événement vient d'entrer au journal. La vue peut faire attendre le programme."""

    def montrer_la_ligne(self) -> None:
        """Une ligne du programme vient d'être relevée. La vue peut le faire attendre."""

    def prochain_regard(self) -> float:
        """D'ici cette heure, elle peut manquer des appels, sauf un choc, une erreur ou fin()."""
        return TOUT_DE_SUITE

    def conseiller(self, texte: str) -> None:
        """Un conseil vient d'entrer au journal."""

    def regler_vitesse(self, vitesse: float) -> None:
        """Le programme a appelé speed()."""

    def patienter(self) -> None:
        """Le programme s'agite sans rien ajouter au journal : il répète la même erreur."""

    def conclure(self) -> None:
        """Le programme, ou la cellule d'un carnet, s'est achevé."""

    def proclamer(self) -> None:
        """La course de comparer() est finie."""

    def finir(self, lieu: Lieu) -> None:
        """Le programme a appelé fin(), et toutes les vues ont montré cet appel."""


class Parcours(Monde):
    """Un marcheur dans une grille. Chaque appel est noté au journal, puis montré aux vues."""

    def __init__(self, grille: Grille, origine: Lieu, limite: int | None = None) -> None:
        super().__init__(grille)
        self.journal = Journal(grille, origine)
        self.vues: list[Vue] = []
        self.prochain_regard = TOUT_DE_SUITE  # celui de la vue la plus pressée
        self.appels = 0
        self.prochain_controle = 0  # le nombre d'appels où l'on cherchera une boucle sans fin
        self.limiter(limite)

    # Ce que fait le marcheur

    def marcher(self, commande: str, lieu: Lieu, au_nom_de: str = "") -> None:
        """Avance, monte ou descend. Un pas impossible est noté, puis lève ErreurMur."""
        direction = VISEES[commande][self.cap]
        if self.grille.passe(self.case, direction, self.a_une_cle):
            voisine = self.grille.voisine(self.case, direction)
            self.noter(commande, lieu, voisine, self.cap)
            return
        explication = f"{self.cause_du_choc(commande)}\n{self.remede_au_choc(commande)}".strip()
        message = lieu.annoncer(f"{au_nom_de or commande}()") + explication
        # Avec intern(), mille chocs pareils ne gardent qu'un seul texte en mémoire.
        self.noter_pour_tous(commande, lieu, sys.intern(message))
        raise ErreurMur(explication)

    def cause_du_choc(self, commande: str) -> str:
        if commande != "avancer":
            return f"aucun ascenseur ne permet de {commande} d'ici (case {self.case})."
        if self.symbole_devant() == MUR:
            cause = "il y a un mur devant le marcheur"
        elif self.grille.passe(self.case, self.cap, avec_une_cle=True):
            cause = "la porte est fermée, et le marcheur n'a pas de clé"
        else:
            cause = "un sens unique interdit ce pas"
        return f"{cause} (case {self.case}, {VERS[self.cap]})."

    def remede_au_choc(self, commande: str) -> str:
        if commande != "avancer":
            return f"Testez peut_{commande}() avant de {commande}."
        if self.grille.passe(self.case, self.cap, avec_une_cle=True):
            return "Allez d'abord sur une clé C, et prenez-la avec ramasser()."
        if self.journal and self.journal[-1].commande == "mur_devant":
            return "mur_devant() vient de répondre True : n'avancez que s'il répond False."
        return "Testez mur_devant() avant d'avancer."

    def symbole_devant(self) -> str:
        if not self.grille.se_touchent(self.case, self.cap):
            return MUR
        return self.grille.symbole(self.grille.voisine(self.case, self.cap))

    def tourner(self, commande: str, lieu: Lieu) -> None:
        self.noter(commande, lieu, self.case, VISEES[commande][self.cap])

    def colorier(self, cible: Case, couleur: str, lieu: Lieu) -> None:
        """Une couleur vide efface."""
        self.noter("colorier", lieu, self.case, self.cap, None, cible, couleur)

    def etiqueter(self, cible: Case, texte: str, lieu: Lieu) -> None:
        """Un texte vide efface."""
        self.noter("etiqueter", lieu, self.case, self.cap, None, cible, texte)

    def ramasser(self, lieu: Lieu) -> None:
        if self.case in self.cles:
            texte = CLE
        elif self.case in self.cailloux:
            texte = str(self.cailloux[self.case] - 1)
        else:
            capteurs = "cailloux_ici() > 0"
            if self.grille.cases_de(CLE):
                capteurs += " ou cle_ici()"
            raise ErreurObjet(
                f"il n'y a rien à ramasser ici (case {self.case}).\n"
                f"Testez {capteurs} avant de ramasser."
            )
        self.noter("ramasser", lieu, self.case, self.cap, None, self.case, texte)

    def deposer(self, lieu: Lieu) -> None:
        tas = self.cailloux.get(self.case, 0) + 1
        self.noter("deposer", lieu, self.case, self.cap, None, self.case, str(tas))

    def suivre(self, chemin: list[Case], lieu: Lieu) -> None:
        """Vérifie d'abord que les cases se touchent, puis les parcourt en prenant les clés."""
        if chemin[:1] != [self.case]:
            chemin = [self.case, *chemin]
        directions = [self.direction_entre(*voisines) for voisines in zip(chemin, chemin[1:])]
        if directions and self.case in self.cles:
            self.ramasser(lieu)
        for direction in directions:
            while direction in CAPS and direction != self.cap:
                a_gauche = direction == A_GAUCHE[self.cap]
                self.tourner("tourner_gauche" if a_gauche else "tourner_droite", lieu)
            commande = {HAUT: "monter", BAS: "descendre"}.get(direction, "avancer")
            self.marcher(commande, lieu, au_nom_de="suivre")
            if self.case in self.cles:
                self.ramasser(lieu)

    def direction_entre(self, case: Case, suivante: Case) -> str:
        for direction in DIRECTIONS:
            if self.grille.voisine(case, direction) == suivante:
                if self.grille.se_touchent(case, direction):
                    return direction
        raise ErreurLabyrinthe(
            f"la case {suivante} n'est pas voisine de la case {case}.\n"
            "Le chemin doit partir du marcheur et avancer d'une case à la fois. Est-il à l'envers ?"
        )

    # Ce qu'il répond

    def sonder(self, commande: str, lieu: Lieu) -> bool:
        """Répond à mur_devant(), à peut_monter() et à leurs semblables."""
        passe = self.grille.passe(self.case, VISEES[commande][self.cap], self.a_une_cle)
        reponse = not passe if commande in CAPTEURS_DE_MUR else passe
        self.noter(commande, lieu, self.case, self.cap, reponse)
        return reponse

    def est_arrive(self, lieu: Lieu) -> bool:
        reponse = self.est_sorti
        self.noter("est_A", lieu, self.case, self.cap, reponse)
        return reponse

    def porte_devant(self, lieu: Lieu) -> bool:
        reponse = self.symbole_devant() == PORTE
        self.noter("porte_devant", lieu, self.case, self.cap, reponse)
        return reponse

    def cle_ici(self, lieu: Lieu) -> bool:
        reponse = self.case in self.cles
        self.noter("cle_ici", lieu, self.case, self.cap, reponse)
        return reponse

    def cailloux_ici(self, lieu: Lieu) -> int:
        reponse = self.cailloux.get(self.case, 0)
        self.noter("cailloux_ici", lieu, self.case, self.cap, reponse)
        return reponse

    def position(self, lieu: Lieu) -> Case:
        self.noter("position", lieu, self.case, self.cap, self.case)
        return self.case

    def orientation(self, lieu: Lieu) -> str:
        self.noter("orientation", lieu, self.case, self.cap, self.cap)
        return self.cap

    def finir(self, lieu: Lieu) -> None:
        """fin() reste permise une fois la limite atteinte, mais pas en boucle."""
        if self.journal and self.journal[-1].commande != "fin":
            self.prochain_controle = max(self.prochain_controle, self.appels + 1)
        self.noter_pour_tous("fin", lieu)
        for vue in self.vues:
            vue.finir(lieu)

    # Le journal

    def noter(
        self,
        commande: str,
        lieu: Lieu,
        case: Case,
        cap: str,
        reponse: object = None,
        cible: Case | None = None,
        texte: str = "",
    ) -> None:
        """Tout passe par ici : l'événement est compté, appliqué, écrit, puis montré."""
        if self.appels >= self.prochain_controle:
            self.controler()
        self.appels += 1
        champs = commande, lieu, case, cap, reponse, cible, texte
        if reponse is None:  # une question ne change rien
            self.appliquer(champs)
        self.journal.ajouter(champs)
        if self.vues and perf_counter() >= self.prochain_regard:
            self.montrer(faire_un_evenement(champs))

    def noter_pour_tous(self, commande: str, lieu: Lieu, message: str = "") -> None:
        """Aucune vue ne doit manquer un choc, une erreur ou fin()."""
        self.prochain_regard = TOUT_DE_SUITE
        self.noter(commande, lieu, self.case, self.cap, texte=message)

    def montrer(self, evenement: Evenement) -> None:
        self.prochain_regard = TOUT_DE_SUITE  # une vue peut lever une exception
        prochain_regard = JAMAIS
        for vue in self.vues:
            vue.montrer(evenement)
            if prochain_regard > TOUT_DE_SUITE:
                prochain_regard = min(prochain_regard, vue.prochain_regard())
        self.prochain_regard = prochain_regard

    def noter_erreur(self, message: str, lieu: Lieu) -> None:
        """Une erreur qui se répète, ou un choc déjà noté, n'entre pas deux fois au journal."""
        deja_notee = self.journal and self.journal[-1].erreur == message
        if deja_notee or self.appels > self.limite:
            for vue in self.vues:
                vue.patienter()
        else:  # cette erreur peut être celle de la limite : elle passe sans contrôle
            self.prochain_controle = max(self.prochain_controle, self.appels + 1)
            self.noter_pour_tous("erreur", lieu, message)

    def regler_vitesse(self, vitesse: float) -> None:
        self.journal.vitesses[len(self.journal)] = vitesse
        self.prochain_regard = TOUT_DE_SUITE
        for vue in self.vues:
            vue.regler_vitesse(vitesse)

    def conseiller(self, texte: str) -> None:
        if not self.a_conseille(texte):
            self.journal.conseiller(texte, len(self.journal))
            self.prochain_regard = TOUT_DE_SUITE
            for vue in self.vues:
                vue.conseiller(texte)

    def a_conseille(self, texte: str) -> bool:
        return any(conseil.texte == texte for conseil in self.journal.conseils)

    def chercher_une_issue(self) -> None:
        if not self.grille.meilleur_chemin():
            self.conseiller("aucun chemin ne mène du départ à une arrivée dans ce labyrinthe.")

    # La garde contre les boucles sans fin

    def limiter(self, limite: int | None) -> None:
        cases = self.grille.nb_lignes * self.grille.nb_colonnes
        self.limite = limite or max(APPELS_PERMIS, APPELS_PERMIS_PAR_CASE * cases)
        self.prochain_controle = 0

    def controler(self) -> None:
        """Cherche une boucle sans fin, de plus en plus rarement à mesure que le journal grandit."""
        if self.appels >= self.limite:
            raise ErreurBoucle(
                f"le programme a fait {en_chiffres(self.limite)} appels : sans doute une boucle "
                "sans fin.\nVérifiez que sa condition finit par changer. S'il faut vraiment plus "
                f"d'appels, écrivez limite({self.limite * 10}) au début."
            )
        ecart = APPELS_ENTRE_DEUX_CONTROLES + self.appels // 4
        self.prochain_controle = min(self.limite, self.appels + ecart)
        conseil = "le marcheur tourne en rond : il refait sans cesse exactement le même trajet."
        if not self.a_conseille(conseil) and tourne_en_rond(self.journal):
            self.conseiller(conseil)
        elif ne_fait_que_questionner(self.journal):
            self.conseiller("le programme interroge sans cesse le marcheur, sans le faire bouger.")
