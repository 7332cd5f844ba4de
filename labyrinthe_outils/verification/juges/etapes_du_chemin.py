"""Juge une à une les fonctions qui mènent à resoudre(), quand celle-ci échoue.

Ces étapes guident l'élève, et ne comptent pas dans la note : resoudre() peut se passer d'elles.
"""

from __future__ import annotations

import textwrap
from collections.abc import Callable
from functools import partial
from typing import Any

from labyrinthe_outils.execution.programme import Appel
from labyrinthe_outils.execution.valeurs_rendues import recopier
from labyrinthe_outils.exercice.modele import FOURNIS, IMPOSSIBLE
from labyrinthe_outils.verification.essai_en_cours import Controle
from labyrinthe_outils.verification.essais import Essai
from labyrinthe_outils.verification.fautes import Echec
from labyrinthe_outils.verification.juges.chemin import SOURCE, Chemin
from labyrinthe_outils.verification.juges.valeurs import montrer

FONCTIONS = ("lire", "trouver_depart", "voisines", "explorer")
ESSAIS = (
    Essai(FOURNIS, "les étapes", "*****\n*  D*\n* ***\n*  A*\n*****\n"),
    Essai(FOURNIS, "les étapes", "** ****\nD     *\n* * * *\n*     A\n** ****\n"),  # quatre bords
    Essai(IMPOSSIBLE, "les étapes", "****D\n*A* *\n*****\n"),
)


class EtapesDuChemin(Chemin):
    def controles(self) -> list[Controle]:
        """Chaque étape dépend de la précédente."""
        controles: list[Controle] = []
        etapes = self.la_grille, self.les_voisines, self.l_arbre, self.le_chemin
        for guide, etape in zip(self.exercice.guides, etapes):
            apres = [controle.juger for controle in controles]
            controles.append(Controle(guide.cle, partial(self.dans_chaque_essai, etape), apres))
        return controles

    def dans_chaque_essai(self, etape: Callable[[], None]) -> None:
        for essai in ESSAIS:
            self.essai = essai
            try:
                etape()
            except Echec as echec:
                dessin = "\n" + textwrap.indent(essai.texte, "    ")
                raise Echec("etape", cause=echec.faute, dessin=dessin) from None

    def demander(self, fonction: str, *arguments: Any) -> Any:
        appel = Appel(lambda definitions: recopier(definitions[fonction](*arguments)))
        resultat = self.programme.appeler(fonction, [appel], self.conditions())
        self.exiger_qu_il_finisse(resultat)
        if resultat.valeur is None:
            raise Echec("sans_return", fonction=fonction)
        return resultat.valeur

    def la_grille(self) -> None:
        source = self.dossier.temporaire / SOURCE
        source.write_text(self.essai.texte, encoding="utf-8")
        grille = self.laby.grille()
        lue = self.demander("lire", str(source))
        if lue != grille:
            raise Echec("grille_mal_lue", obtenu=montrer(lue), premiere=grille[0])
        depart = self.demander("trouver_depart", grille)
        if depart != self.laby.depart:
            raise Echec("mauvais_depart", case=self.laby.depart, obtenu=montrer(depart))

    def les_voisines(self) -> None:
        accessibles = [self.laby.depart]
        for case in accessibles:
            accessibles += [v for v in self.laby.voisins(case) if v not in accessibles]
        for case in sorted(accessibles):
            attendues = self.laby.voisins(case)
            obtenues = self.demander("voisines", self.laby.grille(), case)
            if isinstance(obtenues, (list, tuple, set)) and len(obtenues) == len(attendues):
                if all(voisine in obtenues for voisine in attendues):
                    continue
            raise Echec(
                "mauvaises_voisines", case=case, obtenu=montrer(obtenues), attendu=attendues
            )

    def l_arbre(self) -> None:
        laby = self.laby
        depart = laby.depart
        meres = self.demander("explorer", laby.grille(), depart)
        if not isinstance(meres, dict):
            raise Echec("pas_un_arbre", depart=depart, obtenu=montrer(meres))
        if meres.get(depart, depart) is not None:
            raise Echec("racine", depart=depart)
        arbre = [depart]
        for mere in arbre:
            arbre += [fille for fille in laby.voisins(mere) if meres.get(fille) == mere]
        for fille, mere in meres.items():
            if fille not in arbre:
                raise Echec("orpheline", depart=depart, fille=montrer(fille), mere=montrer(mere))
        if laby.plus_court_chemin() and set(arbre).isdisjoint(laby.arrivees):
            raise Echec("arbre_trop_petit", depart=depart, obtenu=montrer(meres))

    def le_chemin(self) -> None:
        self.controler(self.executer([self.essai]))
