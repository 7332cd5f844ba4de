"""Un scénario : quelques lignes de Python, jouées parmi les définitions de l'élève.

C'est ainsi qu'on essaie une classe, ou des fonctions qui se passent leurs résultats.
"""

from __future__ import annotations

import io
import re
import tokenize
from contextlib import suppress
from functools import lru_cache
from types import CodeType
from typing import Any

from labyrinthe_outils.execution.garde_fous import Arret
from labyrinthe_outils.execution.programme import Appel, Definitions, Incident, Resultat
from labyrinthe_outils.execution.syntaxe import definitions_de, lignes_de
from labyrinthe_outils.execution.valeurs_rendues import recopier
from labyrinthe_outils.verification.essai_en_cours import labyrinthe_de
from labyrinthe_outils.verification.essais import Essai
from labyrinthe_outils.verification.fautes import Echec
from labyrinthe_outils.verification.juges.fonction import Fonction
from labyrinthe_outils.verification.juges.valeurs import decoder, montrer

CARACTERES_PAR_LIGNE = 70
DERNIERES_LIGNES = 6  # on les raconte, avec la première ; le contre-exemple les rejoue toutes
LIGNES_GARDEES = 256  # les mêmes reviennent d'un essai à l'autre


class Scenario(Fonction):
    """Les arguments de l'essai sont les lignes, et sa valeur la liste des leurs."""

    codes_d_un_ecart = ("expression", "longue_expression")
    rang = 0  # celui de la dernière ligne contrôlée

    def appel(self, essai: Essai) -> Appel:
        laby = labyrinthe_de(essai.texte)

        def faire(definitions: Definitions) -> Any:
            variables = {**definitions, "laby": laby}
            exec("from labyrinthe import *", variables)
            self.valeurs: list[Any] = []  # celles des lignes déjà jouées, même après une erreur
            for ligne in essai.arguments:
                self.valeurs.append(recopier(eval(compiler(ligne), variables)))
            return {"valeur": self.valeurs}

        self.valeurs = []
        return Appel(faire, laby)

    def ecrire(self, essai: Essai, en_entier: bool = False) -> str:
        """La dernière ligne jouée qui appelle la fonction."""
        jouees = self.essai.arguments[: self.rang + 1]
        return abreger(next(filter(self.appelle_la_fonction, reversed(jouees)), jouees[-1]))

    def appelle_la_fonction(self, ligne: str) -> bool:
        return bool(re.search(rf"\b{self.fonction}\(", ligne))

    def controler(self, resultat: Resultat) -> None:
        self.rang = len(self.essai.arguments) - 1
        try:
            super().controler(resultat)
        except Echec as echec:
            if not self.rang:
                raise
            jouees = self.essai.arguments[: self.rang + 1]
            if len(jouees) > DERNIERES_LIGNES + 2:
                jouees = [jouees[0], "…", *jouees[-DERNIERES_LIGNES:]]
            recit = "".join(f"\n    {abreger(ligne)}" for ligne in jouees)
            raise Echec("scenario", cause=echec.faute, recit=recit) from None

    def controler_la_valeur(self, resultat: Resultat) -> None:
        """Une valeur fausse explique mieux que l'erreur qui l'a suivie."""
        lignes = self.essai.arguments
        obtenues = self.valeurs if resultat.incident else self.laisse(resultat).get("valeur", [])
        attendues = decoder(self.essai.attendu.get("valeur")) or [None] * len(lignes)
        for rang, ligne in enumerate(lignes):
            self.rang = rang
            if rang == len(obtenues):
                self.exiger_un_resultat_utilisable(resultat.incident, attendues[rang])
                self.exiger_qu_il_finisse(resultat)
            elif attendues[rang] is not None:
                self.comparer(nommer(ligne), attendues[rang], obtenues[rang])

    def exiger_un_resultat_utilisable(self, incident: Incident | None, attendue: Any) -> None:
        """Une erreur née hors de la fonction jugée, et après elle, vient de ce qu'elle a rendu."""
        *jouees, fautive = self.essai.arguments[: self.rang + 1]
        a_servi = any(map(self.appelle_la_fonction, jouees))
        if incident and a_servi and attendue is not None and not isinstance(incident.erreur, Arret):
            definition = definitions_de(self.programme.arbre).get(self.fonction)
            if definition and lignes_de(definition).isdisjoint(incident.pile):
                raise Echec(
                    "inutilisable",
                    fonction=self.fonction,
                    appel=abreger(fautive),
                    exception=type(incident.erreur).__name__,
                    attendu=montrer(attendue),
                )

    def lignes_du_rejeu(self, essai: Essai) -> list[str]:
        """Ce qui suit la ligne fautive ne sert pas à le rejouer."""
        bout = self.rang + 1 if essai is self.essai else None
        *avant, derniere = [separer(ligne)[0] for ligne in essai.arguments[:bout]]
        return [*avant, f"print({derniere})" if est_une_expression(derniere) else derniere]


def est_une_expression(ligne: str) -> bool:
    try:
        return bool(compile(ligne, "<scénario>", "eval"))
    except SyntaxError:
        return False


@lru_cache(maxsize=LIGNES_GARDEES)
def compiler(ligne: str) -> CodeType:
    return compile(ligne, "<scénario>", "eval" if est_une_expression(ligne) else "exec")


def separer(ligne: str) -> tuple[str, str]:
    """Son code, et le commentaire qui la termine peut-être."""
    with suppress(tokenize.TokenError, SyntaxError):
        for mot in tokenize.generate_tokens(io.StringIO(ligne).readline):
            if mot.type == tokenize.COMMENT and ligne.endswith(mot.string):
                return ligne[: -len(mot.string)].rstrip(), mot.string
    return ligne, ""


def nommer(ligne: str) -> str:
    """Pour la citer dans une phrase : sans son commentaire, si elle est assez courte."""
    return separer(ligne)[0] if len(ligne) <= CARACTERES_PAR_LIGNE else abreger(ligne)


def abreger(ligne: str) -> str:
    """Une ligne trop longue est racontée par son commentaire, si elle en a un."""
    if len(ligne) <= CARACTERES_PAR_LIGNE:
        return ligne
    return separer(ligne)[1] or ligne[:CARACTERES_PAR_LIGNE] + "…"
