"""Les genres d'exercice : ce que chacun lit dans exercice.ini, et quels sont ses critères."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace

from labyrinthe import Labyrinthe
from labyrinthe_outils.exercice import familles
from labyrinthe_outils.exercice.ini import Section
from labyrinthe_outils.exercice.modele import (
    CONSTRUCTIONS,
    FOURNIS,
    HASARD,
    IMPOSSIBLE,
    METHODE,
    PROGRAMME,
    STRUCTURE,
    Consigne,
    Critere,
    Exercice,
    Famille,
)

# Ce que peut régler chaque clé d'une fonction ; sans elle, c'est le premier choix qui vaut.
CHOIX = {
    "argument": ("labyrinthe", "grille", "aucun", "scenario"),
    "comparaison": ("exacte", "sans_ordre", "chemin"),
    "arrivee": ("libre", "sortie", "corrige", "trajet"),
    "carte": ("non", "oui"),
}
EFFETS_SUR_LE_MONDE = ("couleurs", "etiquettes", "cailloux")
EFFETS = ("arguments", *EFFETS_SUR_LE_MONDE)


def selon_le_hasard(exercice: Exercice, fournis: str, hasard: str) -> list[Critere]:
    """Les critères des deux séries ; sans famille, il n'y a que la première."""
    if exercice.famille:
        return [Critere(FOURNIS, fournis), Critere(HASARD, hasard)]
    return [Critere(FOURNIS, fournis)]


def etapes(noms: Sequence[str], exige: bool = True) -> list[Critere]:
    return [
        Critere(f"etape_{numero}", f"Étape {numero} : {nom}", exige, est_une_etape=True)
        for numero, nom in enumerate(noms, 1)
    ]


def critere_de_structure(constructions: Sequence[str]) -> Critere:
    return Critere(STRUCTURE, f"Emploie {' et '.join(CONSTRUCTIONS[c] for c in constructions)}")


class Genre(ABC):
    script = ""  # le nom du programme de l'élève, si exercice.ini n'en donne pas
    cles: tuple[str, ...] = ("hasard", "immense", "ignorer", "emploie", "interdit")  # dans l'ini
    options: tuple[Critere, ...] = ()  # les critères que peuvent citer « exige » et « bonus »
    famille: Famille | None = None  # si exercice.ini n'en donne pas

    def completer(self, exercice: Exercice, section: Section) -> Exercice:
        """Lit les clés d'exercice.ini qui sont propres à ce genre."""
        return exercice

    @abstractmethod
    def criteres(self, exercice: Exercice) -> list[Critere]:
        """Ceux qui sont toujours exigés."""


class Marche(Genre):
    """Faire sortir le marcheur, avec ses seuls capteurs."""

    script = "sortir_laby.py"
    cles = (*Genre.cles, "juge")
    options = (
        Critere("sans_choc", "Ne heurte aucun mur"),
        Critere("sans_detour", "Ne fait aucun détour"),
        Critere("econome", "Fait au plus deux pas par case libre"),
    )

    def completer(self, exercice: Exercice, section: Section) -> Exercice:
        return replace(exercice, juges=section.plusieurs_choix("juge", EFFETS_SUR_LE_MONDE))

    def criteres(self, exercice: Exercice) -> list[Critere]:
        series = selon_le_hasard(
            exercice, "Sort des labyrinthes fournis", "Sort des labyrinthes tirés au hasard"
        )

        return [*series, Critere(METHODE, "Se passe de la carte")]


class Chemin(Genre):
    """Écrire resoudre(source, cible), qui trace un chemin dans un fichier."""

    script = "solution_laby.py"
    cles = (*Genre.cles, "etapes")
    options = (Critere("meilleur", "Trouve le chemin le plus court"),)

    def completer(self, exercice: Exercice, section: Section) -> Exercice:
        if section.choix("etapes", ("non", "oui")) != "oui":
            return exercice
        guides = etapes(["la grille", "les voisines", "l'arbre", "le chemin"], exige=False)
        return replace(exercice, guides=tuple(guides))

    def criteres(self, exercice: Exercice) -> list[Critere]:
        criteres = selon_le_hasard(
            exercice, "Résout les labyrinthes fournis", "Résout les labyrinthes tirés au hasard"
        )
        if self.a_des_labyrinthes_sans_issue(exercice):
            criteres.append(Critere(IMPOSSIBLE, "Reconnaît un labyrinthe sans solution"))
        return [*criteres, Critere(METHODE, "Mène sa propre recherche")]

    def a_des_labyrinthes_sans_issue(self, exercice: Exercice) -> bool:
        if exercice.famille and exercice.famille.parfois_sans_issue:
            return True
        return not all(Labyrinthe.lire(f).plus_court_chemin() for f in exercice.labyrinthes())


class Fonction(Genre):
    """Faire ce que fait le corrigé. Avec plusieurs fonctions, chacune est une étape."""

    cles = (*Genre.cles, "fonction", "juge", *CHOIX)
    options = (
        Critere("guidee", "N'examine pas plus de cases que A*"),
        Critere(PROGRAMME, "Lancé en entier, sort des labyrinthes fournis"),
    )

    def completer(self, exercice: Exercice, section: Section) -> Exercice:
        section.exiger("fonction")
        noms = section.noms_de_fonctions("fonction")
        choix = {cle: self.un_choix_par_fonction(section, cle, len(noms)) for cle in CHOIX}
        if "carte" in section.lignes and "aucun" not in choix["argument"]:
            raise section.lignes["carte"].erreur("« carte » ne sert qu'avec « argument = aucun ».")
        consignes = [
            Consigne(nom, **{cle: valeurs[rang] for cle, valeurs in choix.items()})
            for rang, nom in enumerate(noms)
        ]
        juges = section.plusieurs_choix("juge", EFFETS)
        return replace(exercice, consignes=tuple(consignes), juges=juges)

    def un_choix_par_fonction(self, section: Section, cle: str, nombre: int) -> tuple[str, ...]:
        """Une seule valeur vaut pour toutes les fonctions."""
        valeurs = section.plusieurs_choix(cle, CHOIX[cle]) or CHOIX[cle][:1]
        if len(valeurs) == 1:
            return valeurs * nombre
        if len(valeurs) != nombre:
            raise section.lignes[cle].erreur("il faut une seule valeur, ou bien une par fonction.")
        return valeurs

    def criteres(self, exercice: Exercice) -> list[Critere]:
        if len(exercice.consignes) > 1:
            criteres = etapes([f"{consigne.fonction}()" for consigne in exercice.consignes])
        else:
            criteres = selon_le_hasard(
                exercice,
                "Répond juste pour les labyrinthes fournis",
                "Répond juste pour les labyrinthes tirés au hasard",
            )
        methodes = []
        if any(consigne.sans_carte for consigne in exercice.consignes):
            methodes.append("de la carte")
        methodes += [f"de {nom}()" for nom in exercice.interdits]
        if methodes:
            criteres.append(Critere(METHODE, f"Se passe {', '.join(methodes)}"))
        return criteres


class Generateur(Genre):
    """Écrire generer_labyrinthe(largeur, hauteur), étape par étape."""

    script = "generateur.py"
    cles = ()
    famille = familles.A_GENERER

    def criteres(self, exercice: Exercice) -> list[Critere]:
        noms = [
            "la grille de cellules",
            "tout est relié, sans boucle",
            "l'entrée et la sortie",
            "la souris et le fromage",
        ]
        return [*etapes(noms), Critere("variete", "Fonctionne toujours, et change à chaque appel")]


class Souris(Genre):
    """Écrire resoudre_image(image), qui trace le chemin en rouge."""

    script = "souris.py"
    cles = ()
    famille = familles.FAMILLES["ouvert"]
    options = (Critere("modes", "Accepte tous les modes d'image"),)

    def criteres(self, exercice: Exercice) -> list[Critere]:
        return [
            Critere(FOURNIS, "Trace le chemin des images fournies"),
            Critere(HASARD, "Trace le chemin des images tirées au hasard"),
            Critere("gris", "Grise les cases visitées et non retenues"),
            Critere("intact", "Laisse le reste intact"),
        ]


GENRES: dict[str, Genre] = {
    "marche": Marche(),
    "chemin": Chemin(),
    "fonction": Fonction(),
    "generateur": Generateur(),
    "souris": Souris(),
}
