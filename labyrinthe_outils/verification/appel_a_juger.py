"""Un appel à une fonction de l'élève ou du corrigé : le lancer, l'écrire, juger sa valeur."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from labyrinthe_outils.execution.programme import Resultat
from labyrinthe_outils.verification import juge_marche, scenario
from labyrinthe_outils.verification.examinateur import Examinateur
from labyrinthe_outils.verification.modele import Faute
from labyrinthe_outils.verification.valeurs import COMPARAISONS, decoder, montrer

ECRITURES = {"labyrinthe": ["laby"], "grille": ["laby.grille()"], "aucun": []}
VALEUR_COURTE = 30  # en caractères ; au-delà, l'attendu et l'obtenu ont chacun leur ligne


class AppelAJuger:
    """Une fonction, un labyrinthe, et les arguments qui suivent celui-ci, encore codés."""

    def __init__(self, examinateur: Examinateur, arguments: Sequence[Any]) -> None:
        self.examinateur = examinateur
        self.consigne = examinateur.exercice.consignes[examinateur.essai.consigne]
        self.laby = examinateur.laby
        self.arguments = arguments

    def ecrire(self, en_entier: bool = False) -> str:
        """L'appel tel que l'élève l'écrirait."""
        ecrire = repr if en_entier else montrer
        suite = [ecrire(decoder(argument)) for argument in self.arguments]
        return f"{self.consigne.fonction}({', '.join(ECRITURES[self.consigne.argument] + suite)})"

    def appeler(self, definitions: dict[str, Any]) -> Any:
        """Chaque appel reçoit des arguments neufs, que la fonction peut modifier."""
        arguments = [decoder(argument) for argument in self.arguments]
        if self.consigne.argument == "labyrinthe":
            arguments.insert(0, self.laby)
        elif self.consigne.argument == "grille":
            arguments.insert(0, self.laby.grille())
        return definitions[self.consigne.fonction](*arguments)

    def plafond(self) -> int | None:
        """Le nombre de commandes permis à une fonction qui peut avoir à conduire le marcheur."""
        if self.consigne.argument in ("labyrinthe", "grille"):
            return None
        cases = self.laby.nb_lignes * self.laby.nb_colonnes
        pas_permis = juge_marche.PAS_OFFERTS + juge_marche.PAS_PAR_CASE * cases
        return juge_marche.APPELS_PAR_PAS * pas_permis

    def lancer(self, fois: int = 1) -> Resultat:
        """Le script n'est pas relu d'une fois à l'autre ; c'est la dernière qui compte."""
        nom = self.consigne.fonction
        return self.examinateur.appeler_dans(self.laby, nom, self.appeler, self.plafond(), fois)

    def controler_la_valeur(self, attendue: Any, obtenue: Any) -> None:
        ne_fait_que_marcher = attendue is None and self.consigne.arrivee != "libre"
        if not ne_fait_que_marcher:
            faute = self.comparer(self.ecrire(), "renvoie", attendue, obtenue)
            if faute:
                raise Faute(faute)

    def controler_l_erreur(self, attendue: Any, resultat: Resultat) -> None:
        raise Faute(resultat.explication)

    def comparer(self, sujet: str, verbe: str, attendue: Any, obtenue: Any) -> str:
        """Ce qui ne va pas ; rien si la valeur convient."""
        precision = COMPARAISONS[self.consigne.comparaison](attendue, obtenue, self.laby)
        if precision is None:
            return ""
        if obtenue is None:
            precision = "Manque-t-il un return ? Afficher avec print() n'est pas renvoyer."
        attendu = montrer(attendue)
        obtenu = montrer(obtenue)
        if max(len(attendu), len(obtenu)) <= VALEUR_COURTE:
            constat = f"{verbe} {obtenu} au lieu de {attendu}."
        else:
            constat = f"ne {verbe} pas ce qu'il faut.\nAttendu : {attendu}\nObtenu  : {obtenu}"
        return f"{sujet} {constat}\n{precision}".rstrip()


class ScenarioAJuger(AppelAJuger):
    """Ses arguments sont des lignes de Python, et sa valeur la liste des leurs."""

    def __init__(self, examinateur: Examinateur, arguments: Sequence[Any]) -> None:
        super().__init__(examinateur, arguments)
        self.valeurs: list[Any] = []  # celles des lignes déjà jouées

    def ecrire(self, en_entier: bool = False) -> str:
        return "\n".join(self.arguments) if en_entier else f"{self.consigne.fonction}()"

    def appeler(self, definitions: dict[str, Any]) -> Any:
        self.valeurs = []
        for valeur in scenario.jouer(self.arguments, definitions, self.laby):
            self.valeurs.append(valeur)
        return self.valeurs

    def controler_la_valeur(self, attendue: Any, obtenue: Any) -> None:
        for rang, (voulue, rendue) in enumerate(zip(attendue, obtenue)):
            if voulue is None:
                continue
            faute = self.comparer(self.arguments[rang], "vaut", voulue, rendue)
            if faute:
                self.arguments = self.arguments[: rang + 1]  # la suite ne sert pas à le rejouer
                if rang > 0:
                    faute += f"\nJuste avant, on a écrit :{scenario.raconter(self.arguments[:-1])}"
                raise Faute(faute)

    def controler_l_erreur(self, attendue: Any, resultat: Resultat) -> None:
        """Une valeur fausse, plus haut dans le scénario, explique mieux l'erreur qui l'a suivie."""
        self.controler_la_valeur(attendue, self.valeurs)
        if self.valeurs:
            self.arguments = self.arguments[: len(self.valeurs) + 1]
            raise Faute(f"{resultat.explication}\nOn a écrit :{scenario.raconter(self.arguments)}")
        super().controler_l_erreur(attendue, resultat)


def preparer(examinateur: Examinateur, arguments: Sequence[Any]) -> AppelAJuger:
    if examinateur.exercice.consignes[examinateur.essai.consigne].argument == "scenario":
        return ScenarioAJuger(examinateur, arguments)
    return AppelAJuger(examinateur, arguments)
