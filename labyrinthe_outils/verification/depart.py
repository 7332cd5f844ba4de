"""Compare un script au programme de départ : son travail est-il là où on l'attend ?"""

from __future__ import annotations

import ast

from labyrinthe_outils.execution.syntaxe import cite, definitions_de, empreinte, erreur_de_syntaxe
from labyrinthe_outils.verification.fautes import Echec, Faute

TRAVAIL = (ast.While, ast.For, ast.FunctionDef, ast.ClassDef)  # un simple essai n'en a pas besoin


def essais_de(arbre: ast.Module) -> list[ast.If]:
    """Ses blocs if __name__ == "__main__"."""
    return [n for n in arbre.body if isinstance(n, ast.If) and cite(n.test, "__name__")]


def remarque_sur_le_depart(source: str, depart: str, fonction: str) -> Faute | None:
    """« fonction » est celle qui a échoué, si l'on ne juge pas tout le script."""
    if not depart or erreur_de_syntaxe(depart, "depart"):
        return None
    if empreinte(source) == empreinte(depart):
        return Faute("depart")
    if not fonction or erreur_de_syntaxe(source, "script"):
        return None
    sien, donne = ast.parse(source), ast.parse(depart)
    definition, ebauche = definitions_de(sien).get(fonction), definitions_de(donne).get(fonction)
    if definition is None or (ebauche and ast.dump(definition) == ast.dump(ebauche)):
        donnes = [ast.dump(bloc) for bloc in essais_de(donne)]
        for bloc in essais_de(sien):
            a_du_travail = any(isinstance(n, TRAVAIL) for n in ast.walk(bloc))
            if a_du_travail and ast.dump(bloc) not in donnes:
                return Echec("sous_main", bloc.lineno, fonction=fonction).faute
    return None
