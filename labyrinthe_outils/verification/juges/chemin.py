"""Juge la fonction resoudre(source, cible)."""

from __future__ import annotations

import gc
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from labyrinthe_outils.commun.porte import grille_de
from labyrinthe_outils.execution.programme import Appel, Definitions, Resultat
from labyrinthe_outils.execution.valeurs_rendues import recopier
from labyrinthe_outils.exercice.modele import IMPOSSIBLE
from labyrinthe_outils.verification.essai_en_cours import Controle, EssaiEnCours
from labyrinthe_outils.verification.essais import Essai
from labyrinthe_outils.verification.fautes import Echec
from labyrinthe_outils.verification.juges.pointilles import cout_du_trace, lire_les_points
from labyrinthe_outils.verification.juges.valeurs import montrer

SOURCE = "source.txt"


class Reponse(NamedTuple):
    valeur: Any
    ecrit: str | None  # le contenu du fichier cible, s'il existe


class Chemin(EssaiEnCours):
    fonction = "resoudre"
    ancien: str | None = None  # ce que contient la cible avant l'appel
    cout = 0  # celui du chemin écrit, une fois contrôlé
    minimum = 0  # celui du meilleur

    def controles_du_genre(self) -> list[Controle]:
        a_une_issue = self.essai.serie != IMPOSSIBLE
        return [
            Controle(self.essai.serie, self.ascenseurs, [self.reponse], a_une_issue),
            Controle("meilleur", self.meilleur, [self.reponse], a_une_issue),
        ]

    def defendus(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(("plus_court_chemin", *self.exercice.interdits)))

    def effet(self, resultat: Resultat) -> object:
        return resultat.valeur.ecrit

    @property
    def cible(self) -> Path:
        return self.dossier.temporaire / "cible.txt"

    def lire_la_cible(self) -> str | None:
        gc.collect(1)  # un fichier que l'élève a oublié de fermer finit de s'écrire
        if not self.cible.is_file():
            return None
        return self.cible.read_bytes().decode("utf-8-sig", "replace")

    def appel(self, essai: Essai) -> Appel:
        def faire(definitions: Definitions) -> Any:
            source = self.dossier.temporaire / SOURCE
            source.write_text(essai.texte, encoding="utf-8")
            self.ancien = self.lire_la_cible() if self.cible.is_file() else None
            return recopier(definitions[self.fonction](str(source), str(self.cible)))

        return Appel(faire)

    def executer(self, essais: Sequence[Essai], **conditions: Any) -> Resultat:
        """Un exit() est pardonné quand le fichier est déjà écrit."""
        resultat = super().executer(essais, **conditions)
        resultat.valeur = Reponse(resultat.valeur, self.lire_la_cible())
        if isinstance(resultat.erreur, SystemExit) and resultat.valeur.ecrit:
            resultat.incident = None
        return resultat

    def controler(self, resultat: Resultat) -> None:
        try:
            self.exiger_qu_il_finisse(resultat)
            if self.essai.serie == IMPOSSIBLE:
                self.controler_le_refus(*resultat.valeur)
            else:
                self.controler_la_solution(*resultat.valeur)
        except Echec:
            lus = {nom: ligne for nom, ligne in resultat.releve.fichiers_lus.items() if ligne}
            if lus and SOURCE not in lus:
                fichier, ligne = lus.popitem()
                raise Echec("source_ignoree", ligne, fichier=fichier) from None
            raise

    def controler_le_refus(self, valeur: Any, ecrit: str | None) -> None:
        """Si l'élève croit avoir trouvé un chemin, lui dire où il est faux l'aide plus que tout."""
        try:
            if ecrit and "." in ecrit:
                self.cout_de(ecrit)
        except Echec as echec:
            raise Echec("faux_chemin", cause=echec.faute) from None
        if valeur:
            raise Echec("faux_succes", obtenu=montrer(valeur))
        if ecrit is not None:
            raise Echec("cible_creee")
        if valeur is None:
            self.remarquer("sans_false")

    def controler_la_solution(self, valeur: Any, ecrit: str | None) -> None:
        if valeur is False:
            raise Echec("renvoie_false")
        if ecrit is None:
            raise Echec("sans_cible")
        grille = grille_de(self.laby)
        self.cout = self.cout_de(ecrit)
        self.minimum = sum(map(grille.cout, grille.meilleur_chemin()[1:]))
        self.chiffrer("cout" if grille.terrain_lent else "chemin", self.cout, self.minimum)
        if valeur is not True:
            self.remarquer("sans_true")

    def cout_de(self, ecrit: str) -> int:
        self.illustration.trace = []
        self.illustration.trace = lire_les_points(self.laby, ecrit)
        return cout_du_trace(self.laby, self.illustration.trace)

    def echec_du_second_appel(self, echec: Echec) -> Echec:
        ecrit = self.resultat.valeur.ecrit or ""
        a_ajoute = self.ancien and ecrit != self.ancien and ecrit.startswith(self.ancien)
        if a_ajoute or isinstance(self.resultat.erreur, FileExistsError):
            return Echec("cible_gardee")
        return super().echec_du_second_appel(echec)

    def ascenseurs(self) -> None:
        if (self.resultat.valeur.ecrit or "").count("H") < self.essai.texte.count("H"):
            raise Echec("ascenseur_couvert")

    def meilleur(self) -> None:
        if self.cout > self.minimum:
            grille = grille_de(self.laby)
            self.illustration.meilleure_trace = list(grille.meilleur_chemin())
            code = "trop_cher" if grille.terrain_lent else "trop_de_cases"
            raise Echec(code, cout=self.cout, minimum=self.minimum)

    def ajouter_au_rejeu(self, essai: Essai, nom: str) -> None:
        self.illustration.fichiers[f"{nom}.txt"] = essai.texte
        self.illustration.rejeu.append(f'print(resoudre("{nom}.txt", "solution.txt"))')
