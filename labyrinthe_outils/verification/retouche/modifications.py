"""La liste des petites modifications. Elle connaît Python et nos commandes, mais aucun exercice."""

from __future__ import annotations

import keyword
import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from labyrinthe_outils.commun.porte import FONCTIONS_PUBLIQUES
from labyrinthe_outils.verification.lignes_de_code import Ligne, Modification, autres_retraits
from labyrinthe_outils.verification.retouche.blocs import NOM, bloc_de, noms_crees

VARIABLE = rf"(?<![\w.]){NOM}(?![\w(])"
INDICES = r"\[(?:[^][]|\[[^][]*\])*\]"
ARGUMENTS = r"\((?:[^()]|\([^()]*\))*\)"
TERME = rf"(?<![\w.)\]])[\w.\0]+(?:{INDICES}|{ARGUMENTS})*(?![\w.\0(\[])"  # n, t[i], len(t)
ENTIER = r"(?:(?<=[(\[,=:<>])-|(?<=[,=<>n] )-)?(?<![\w.])\d{1,9}(?![\w.])"  # avec son signe

# Dans un groupe, chacun peut avoir été écrit pour un autre.
GROUPES = (
    "< <= > >= == !=",
    "+ - *",
    "/ // % *",
    "+= -= *= =",
    "and or",
    "True False",
    "min max",
    "any all",
    "break continue",
    "if while",
    "if elif",
    "pop popleft",
    "append extend",
    "tourner_gauche tourner_droite",
    "mur_a_gauche mur_a_droite mur_devant",
    "monter descendre",
    "peut_monter peut_descendre",
)
MOT_OU_SIGNE = rf"{NOM}|[-+*/%<>=!]+"

# Un motif, et ce qui le remplace.
MEPRISES = (
    (r"(?<![=!<>])=([-+])", r"\1="),
    (r"^([\w.\[\]]+ *)==", r"\1="),
    (r"^([\w.\[\]]+ *[-+*])(?= *\w)", r"\1="),
    (r"^print *\((.*)\)$", r"return \1"),
    (r"^return +print *\((.*)\)$", r"return \1"),
    (rf"^(?={TERME}(?: *[-+*/%<>]|$))", "return "),
    (r"^[\w.]+ *= *(?=[\w.]+\.\w+\()", ""),  # liste = liste.append(x)
    (r"\bnot +", ""),
    (rf"\bnot +([\w.]+)\.get\(({TERME})\)", r"\2 not in \1"),  # zéro pris pour une absence
    (r"\b(if|elif|while|and|or|return) +(?!not\b|\d+$)", r"\1 not "),
    (r"^((?:if|elif) .*)(?<!not) in ", r"\1 not in "),
    (rf"({TERME}) *== *({TERME}) +or +(?={TERME} *:)", r"\1 == \2 or \1 == "),
)
OPERANDES_ECHANGES = (rf"({TERME})( *(?:[-+%,]|//?) *)({TERME})", r"\3\2\1")

NOMS_DE_PYTHON = """True False None abs all any append break continue dict enumerate float insert
int items keys len list max min pop popleft print range remove return round self set sorted str sum
tuple values""".split()
NOMS_USUELS = {*NOMS_DE_PYTHON, *FONCTIONS_PUBLIQUES}
RESSEMBLANCE = 0.7
NOMS_PROCHES_MAX = 3


class Modifications:
    """Chaque méthode donne, pour une ligne, les modifications d'un genre."""

    def __init__(self, lignes: list[Ligne], noms_attendus: Iterable[str]) -> None:
        self.lignes = lignes
        self.noms_attendus = list(noms_attendus)
        self.noms_connus = sorted({*NOMS_USUELS, *noms_crees(lignes)})
        self.fonctions = {t[1] for ligne in lignes for t in ligne.chercher(rf"^def +({NOM})")}
        self.fonctions.update(FONCTIONS_PUBLIQUES)

    def de(self, lignes: list[Ligne]) -> Iterator[Modification]:
        """Les genres les plus probables et les moins nombreux d'abord."""
        for genre in (
            self.noms_mal_tapes,
            self.parentheses_oubliees,
            self.meprises,
            self.nombres,
            self.mots_et_signes,
            self.retraits,
            self.bornes,
            self.ligne_effacee_ou_repetee,
            self.return_oublie,
            self.autres_variables,
            self.operandes_echanges,
        ):
            for ligne in lignes:
                yield from genre(ligne)

    def variables_autour(self, ligne: Ligne) -> list[str]:
        noms = noms_crees(bloc_de(ligne, self.lignes))
        return [nom for nom in noms if nom not in self.fonctions]

    def noms_mal_tapes(self, ligne: Ligne) -> Iterator[Modification]:
        """Un nom que le script crée lui-même peut l'être aussi, s'il en existe un tout proche."""
        for nom in ligne.chercher(NOM):
            if keyword.iskeyword(nom[0]) or nom[0] in NOMS_USUELS:
                continue
            est_defini = ligne.masque[: nom.start()].strip() in ("def", "class")
            connus = [*self.noms_attendus, "__init__"] if est_defini else self.noms_connus
            autres = {connu.lower(): connu for connu in connus if connu != nom[0]}
            for proche in get_close_matches(nom[0].lower(), autres, NOMS_PROCHES_MAX, RESSEMBLANCE):
                yield ligne.remplacer(*nom.span(), autres[proche])

    def parentheses_oubliees(self, ligne: Ligne) -> Iterator[Modification]:
        for nom in ligne.chercher(rf"(\.?)({NOM})\b(?! *[.(\[]| *=[^=])"):
            if nom[1] or nom[2] in self.fonctions:
                yield ligne.remplacer(nom.end(), nom.end(), "()")

    def meprises(self, ligne: Ligne) -> Iterator[Modification]:
        for motif, modele in MEPRISES:
            yield from ligne.substituer(motif, modele)

    def mots_et_signes(self, ligne: Ligne) -> Iterator[Modification]:
        for mot in ligne.chercher(MOT_OU_SIGNE):
            for groupe in map(str.split, GROUPES):
                if mot[0] in groupe:
                    yield from (ligne.remplacer(*mot.span(), autre) for autre in groupe)

    def nombres(self, ligne: Ligne) -> Iterator[Modification]:
        yield from ligne.substituer(r"(?<=[\w)\]]) *[-+] *1(?![\w.])", "")
        for nombre in ligne.chercher(ENTIER):
            for ecart in (1, -1):
                yield ligne.remplacer(*nombre.span(), str(int(nombre[0]) + ecart))

    def bornes(self, ligne: Ligne) -> Iterator[Modification]:
        """Un de plus ou de moins pour un argument, un indice, ou la valeur qui finit la ligne."""
        if not re.match(r"(def|class|print|import|from)\b", ligne.masque):
            for fin in ligne.chercher(r"(?:[^\W\d]\w*|[)\]])(?= *(?:[)\],:]|$))"):
                for suite in (" + 1", " - 1"):
                    yield ligne.remplacer(fin.end(), fin.end(), suite)

    def retraits(self, ligne: Ligne) -> Iterator[Modification]:
        return autres_retraits(ligne, self.lignes)

    def ligne_effacee_ou_repetee(self, ligne: Ligne) -> Iterator[Modification]:
        if not ligne.masque.endswith(":"):
            yield Modification(ligne.numero, "")
            if any(
                autre.numero == ligne.numero - 1 and autre.masque.endswith(":")
                for autre in self.lignes
            ):
                yield ligne.recrire("pass")  # elle est peut-être seule dans son bloc
            yield ligne.faire_suivre(ligne.retrait, ligne.code)

    def return_oublie(self, ligne: Ligne) -> Iterator[Modification]:
        """Après la dernière ligne d'une fonction."""
        bloc = bloc_de(ligne, self.lignes)
        if bloc[0].masque.startswith("def ") and bloc[1:] and ligne == bloc[-1]:
            for valeur in (*self.variables_autour(ligne), "True", "False"):
                yield ligne.faire_suivre(bloc[1].retrait, f"return {valeur}")

    def autres_variables(self, ligne: Ligne) -> Iterator[Modification]:
        if ligne.masque.startswith(("def ", "class ")):
            return
        variables = self.variables_autour(ligne)
        for nom in ligne.chercher(VARIABLE):
            if not keyword.iskeyword(nom[0]) and nom[0] not in self.fonctions:
                for autre in variables:
                    yield ligne.remplacer(*nom.span(), autre)

    def operandes_echanges(self, ligne: Ligne) -> Iterator[Modification]:
        return ligne.substituer(*OPERANDES_ECHANGES)
