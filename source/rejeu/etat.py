"""L'état d'un parcours à un instant"""

from __future__ import annotations

from source.base.lieux import Lieu
from source.base.messages import compter
from source.carte.symboles import CAPS, OPPOSE, Case
from source.parcours.evenements import CAPTEURS_DE_MUR, TRACES, VIRAGES, VISEES, Evenement
from source.parcours.journal import Journal
from source.parcours.monde import Monde


class Etat(Monde):
    """Le monde qu'on obtient en rejouant le début d'un journal, avec la trace du marcheur.

    Un état ne fait qu'avancer : pour revenir en arrière, on repart d'un plus ancien. Le lire
    ne le change pas, si bien que plusieurs scènes peuvent dessiner le même.
    """

    def __init__(self, journal: Journal, rang: int = 0) -> None:
        super().__init__(journal.grille)
        self.journal = journal
        self.rang = 0  # le nombre d'événements rejoués
        self.lignes = 0  # celui des lignes du programme exécutées depuis le dernier
        self.pas = 0
        self.virages = 0
        self.cout = 0
        # Pour chaque case foulée, les côtés déjà franchis, et la case qui est de l'autre côté.
        self.franchis: dict[Case, dict[str, Case]] = {self.case: {}}
        self.foulees = self.franchis.keys()
        # La route va du départ au marcheur, sans les impasses ni les boucles. Pour chacune de ses
        # cases, on retient la direction du pas qui y mène, et celle du pas qui en repart.
        self.route = {self.case: ""}
        self.suites: dict[Case, str] = {}
        self.derniere_cible = self.case
        self.retouches: list[Case] = []  # les cases dont l'aspect a pu changer, dans l'ordre
        self.rejouer(rang)

    def copier(self) -> Etat:
        """Un état pareil, qui avancera sans changer celui-ci."""
        copie = Etat(self.journal)
        for nom, valeur in vars(self).items():
            setattr(copie, nom, valeur.copy() if isinstance(valeur, (dict, list, set)) else valeur)
        copie.franchis = {case: dict(cotes) for case, cotes in self.franchis.items()}
        copie.foulees = copie.franchis.keys()
        return copie

    @property
    def dernier(self) -> Evenement | None:
        return self.journal[self.rang - 1] if self.rang else None

    @property
    def instant(self) -> tuple[int, int]:
        return self.rang, self.lignes

    @property
    def lieu(self) -> Lieu:
        """La ligne du programme qui vient de s'exécuter."""
        return self.journal.lieu_a(self.rang, self.lignes)

    @property
    def a_bouge(self) -> bool:
        return self.pas + self.virages > 0

    @property
    def foyer(self) -> Case:
        """La case à ne pas perdre de vue : le marcheur ou, tant qu'il attend, la recherche."""
        return self.case if self.a_bouge else self.derniere_cible

    def rejouer(self, rang: int, lignes: int = 0) -> None:
        """Applique les événements suivants, jusqu'à ce rang."""
        for evenement in self.journal.parmi(TRACES, self.rang, rang):
            commande, _, case, cap, _, cible, _ = evenement
            if cible is not None:
                self.derniere_cible = cible
                self.retouches.append(cible)
            elif case != self.case:  # sinon, c'est un choc
                self.tracer_un_pas(case, VISEES[commande][cap])
            self.appliquer(evenement)
        # Des autres événements, il ne reste que le nombre de virages, et le cap du dernier.
        self.virages += self.journal.compter(VIRAGES, self.rang, rang)
        self.rang, self.lignes = rang, lignes
        dernier = self.dernier
        if dernier and dernier.commande not in TRACES:
            self.appliquer(dernier)

    def tracer_un_pas(self, case: Case, direction: str) -> None:
        self.pas += 1
        self.cout += self.grille.cout(case) if self.grille.terrain_lent else 1
        if direction not in self.franchis[self.case]:
            self.franchis[self.case][direction] = case
            self.franchis.setdefault(case, {})[OPPOSE[direction]] = self.case
        self.retouches += self.case, case
        if case in self.route:
            self.raccourcir_la_route(case)
        else:
            self.suites[self.case] = direction
            self.route[case] = direction

    def raccourcir_la_route(self, retrouvee: Case) -> None:
        """Revenir sur la route en retranche l'impasse ou la boucle qu'on vient de parcourir."""
        case = self.case
        while case != retrouvee:
            venue = self.route.pop(case)
            case = self.franchis[case][OPPOSE[venue]]
            del self.suites[case]
            self.retouches.append(case)

    def trace(self, case: Case) -> tuple[list[str], list[str]]:
        """Les côtés d'une case que traverse la route, puis les autres côtés déjà franchis."""
        route, quittes = [], []
        entree = OPPOSE.get(self.route.get(case, ""))
        sortie = self.suites.get(case)
        for cote in self.franchis.get(case, ()):
            if cote not in CAPS:  # un ascenseur ne laisse pas de trace
                continue
            if cote in (entree, sortie):
                route.append(cote)
            else:
                quittes.append(cote)
        return route, quittes

    def aspect(self, case: Case) -> tuple[object, ...]:
        """Tant que cette valeur reste la même, le dessin de la case aussi."""
        objets = self.objets(case)
        return (
            self.route.get(case),
            self.suites.get(case),
            len(self.franchis.get(case, ())),
            self.couleurs.get(case),
            self.etiquettes.get(case),
            objets,
            objets and case == self.case,
        )

    def mesures(self) -> list[str]:
        """Les compteurs. Ceux du marcheur n'apprennent rien pendant une recherche."""
        mesures = []
        if self.couleurs:
            accord = "cases coloriées" if len(self.couleurs) > 1 else "case coloriée"
            mesures.append(f"{len(self.couleurs)} {accord}")
        if self.a_bouge or not self.couleurs:
            mesures += f"{self.pas} pas", compter(self.virages, "virage")
            if self.grille.terrain_lent:
                mesures.append(f"coût {self.cout}")
            if self.grille.nb_etages > 1:
                mesures.append(f"étage {self.grille.etage(self.case)}")
        return mesures

    def bilan(self) -> str:
        """La phrase de fin()."""
        if not self.est_sorti:
            ou = f"le marcheur est sur la case {self.case}"
            return f"Sortie non atteinte : {ou} après {self.pas} pas."
        meilleur = self.grille.meilleur_chemin()[1:]
        if self.grille.terrain_lent:
            minimum = sum(map(self.grille.cout, meilleur))
            couts = f"coût {self.cout} (coût minimal : {minimum})"
            return f"Sortie atteinte en {self.pas} pas, {couts}."
        return f"Sortie atteinte en {self.pas} pas (plus court chemin : {len(meilleur)})."


class Brouillard:
    """Les cases que le marcheur a foulées, sondées ou heurtées : il ignore toutes les autres."""

    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.rang = 0
        self.connues = {journal.grille.depart}

    def lever(self, rang: int) -> set[Case]:
        """Avance jusqu'à ce rang, et rend les cases découvertes."""
        grille = self.journal.grille
        senties = set()
        for evenement in self.journal.entre(self.rang, rang):
            senties.add(evenement.case)
            heurte = evenement.est_un_choc and evenement.commande == "avancer"
            voit_une_porte = evenement.commande == "porte_devant" and evenement.reponse
            if heurte or voit_une_porte or evenement.commande in CAPTEURS_DE_MUR:
                if grille.se_touchent(evenement.case, evenement.direction):
                    senties.add(grille.voisine(evenement.case, evenement.direction))
        decouvertes = senties - self.connues
        self.connues |= decouvertes
        self.rang = rang
        return decouvertes
