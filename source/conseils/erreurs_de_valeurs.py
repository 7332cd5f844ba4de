"""Un indice, une clé ou un fichier absent ; une ligne mal écrite"""

from __future__ import annotations

import ast
import os
import re
from contextlib import suppress

from source.base.messages import citer, compter
from source.conseils.enquete import Enquete, constate, remedie
from source.conseils.erreurs_de_noms import suggerer
from source.conseils.syntaxe import analyser_le_programme, indice_de, reecrire
from source.conseils.valeurs import TYPES_A_INDICES, VALEUR_INCONNUE, element_de, est_simple

# Un motif, ce qui le remplace, et le remède à donner si la ligne devient alors correcte.
RETOUCHES_DE_SYNTAXE = (
    ("[«»“”‘’]", '"', 'Les guillemets de Python sont droits : "texte".'),
    (r"^else\s+if\b", "elif", "« else if » s'écrit elif."),
    (r"^else\s+(?=\w.*:)", "elif ", "else ne prend pas de condition : utilisez elif."),
    (r"^((?:if|elif|while)\b.*?[^=!<>])=(?!=)", r"\1==", "Pour comparer, écrivez ==, et non =."),
    (r"^((?:if|elif|else|while|for|def|class|try|except|with)\b[^#]*?)[;.]?\s*(#.*)?$", r"\1:",
     "Il manque « : » à la fin."),
    (r" *\{$", ":", "Un bloc commence par « : », sans accolades."),
    (r"^print\s+(.+)", r"print(\1)", "Il manque les parenthèses : print(…)."),
    (r"([-+])\1;?$", r" \1= 1", "++ et -- n'existent pas en Python : écrivez += 1 ou -= 1."),
    (r"=([<>!])", r"\1=", "Le signe = vient en second : <=, >= ou !=."),
    ("[\u00a0\u202f]", " ", "Une espace insécable s'y cache, venue d'un copier-coller."),
)  # fmt: skip


def acces_manque(enquete: Enquete, types: tuple[type, ...]) -> ast.Subscript | None:
    """Le seul collection[indice] de la ligne dont on sait qu'il n'existe pas."""
    manques = {}
    for acces in enquete.chercher(ast.Subscript):
        collection = enquete.valeur(acces.value)
        indice = enquete.valeur(indice_de(acces))
        if type(collection) is dict and isinstance(acces.ctx, ast.Store):
            if not enquete.chercher(ast.AugAssign):
                continue  # une affectation crée la clé
        if type(collection) in types and est_simple(indice):
            if element_de(collection, indice) is VALEUR_INCONNUE:
                manques[reecrire(acces)] = acces
    return manques.popitem()[1] if len(manques) == 1 else None


@constate(IndexError)
def indice_trop_grand(enquete: Enquete) -> str:
    acces = acces_manque(enquete, TYPES_A_INDICES)
    if acces is None or not re.search("(?<!pop) index out of range", enquete.message):
        return ""
    nom = reecrire(acces.value)
    longueur = len(enquete.valeur(acces.value))
    indice = enquete.valeur(indice_de(acces))
    constat = f"il n'y a rien à l'indice {indice}"
    if reecrire(indice_de(acces)) != str(indice):
        constat += f" (la valeur de {reecrire(indice_de(acces))})"
    if longueur == 0:
        return f"{constat} : « {nom} » est vide."
    taille = compter(longueur, "élément")
    return f"{constat} : « {nom} » a {taille}, et son dernier indice est {longueur - 1}."


def dictionnaire_sans_la_cle(enquete: Enquete) -> ast.expr | None:
    acces = acces_manque(enquete, (dict,))
    if acces and est_simple(enquete.erreur.args):
        if enquete.erreur.args == (enquete.valeur(indice_de(acces)),):
            return acces.value
    return None


@constate(KeyError)
def cle_absente(enquete: Enquete) -> str:
    dictionnaire = dictionnaire_sans_la_cle(enquete)
    if len(enquete.erreur.args) != 1 or not est_simple(enquete.erreur.args[0]):
        return ""
    cle = citer(enquete.erreur.args[0])
    if dictionnaire:
        return f"la clé {cle} n'est pas dans le dictionnaire « {reecrire(dictionnaire)} »."
    est_une_phrase = " " in enquete.message  # Python explique, au lieu de citer la clé
    return "" if est_une_phrase else f"{cle} n'est pas dans le dictionnaire ou dans l'ensemble."


@remedie(KeyError)
def cle_mal_ecrite(enquete: Enquete) -> str:
    dictionnaire = dictionnaire_sans_la_cle(enquete)
    if dictionnaire is None:
        return ""
    cle = enquete.erreur.args[0]
    for autre in enquete.valeur(dictionnaire):
        if type(autre) in (str, int) and str(autre).lower().strip() == str(cle).lower().strip():
            return f"Il y a bien {citer(autre)}, mais pour Python c'est une autre clé."
    return ""


@constate(FileNotFoundError)
def fichier_introuvable(enquete: Enquete) -> str:
    chemin = getattr(enquete.erreur, "filename", None)
    if type(chemin) is not str:
        return ""
    dossier = os.path.dirname(chemin)
    if dossier and not os.path.isdir(dossier):
        return f"le dossier {citer(dossier)} est introuvable."
    return f"le fichier {citer(chemin)} est introuvable."


@remedie(FileNotFoundError)
def fichier_ailleurs(enquete: Enquete) -> str:
    chemin = getattr(enquete.erreur, "filename", None)
    if type(chemin) is not str or not enquete.lieu:
        return ""
    if os.path.exists(os.path.join(os.path.dirname(enquete.lieu.fichier), chemin)):
        return "Il est à côté du programme, mais celui-ci est lancé depuis un autre dossier."
    dossier, nom = os.path.split(chemin)
    with suppress(OSError):
        voisins = os.listdir(dossier or ".")
        for voisin in voisins:
            if os.path.splitext(voisin)[0] == nom:  # Windows cache les extensions
                return f"Vouliez-vous dire {voisin} ?"
        base, extension = os.path.splitext(nom)
        bases = {voisin[: -len(extension)] for voisin in voisins if voisin.endswith(extension)}
        return suggerer(base, bases, extension)
    return ""


def est_une_ligne_correcte(ligne: str) -> bool:
    """On lui prête au besoin le if qui la précède, et le bloc qui la suit."""
    essais = (f"if 0: pass\n{ligne}{suite}" for suite in ("", "\n pass"))
    return any(analyser_le_programme(essai).body for essai in essais)


@remedie(SyntaxError)
def ligne_mal_ecrite(enquete: Enquete) -> str:
    ligne = (getattr(enquete.erreur, "text", None) or "").strip()
    if not est_une_ligne_correcte(ligne):
        for motif, retouche, remede in RETOUCHES_DE_SYNTAXE:
            if est_une_ligne_correcte(re.sub(motif, retouche, ligne)):
                return remede
    return ""
