"""Les genres d'exercice : une classe pour chacun, et son nom dans GENRES."""

from __future__ import annotations

from dataclasses import replace

from labyrinthe import Labyrinthe
from labyrinthe_outils.verification import familles, juge_chemin, juge_marche
from labyrinthe_outils.verification.examinateur import Examinateur
from labyrinthe_outils.verification.genre import DELAI_MAX, Genre, GenreEnImages, selon_le_hasard
from labyrinthe_outils.verification.genre_fonction import Fonction
from labyrinthe_outils.verification.ini import Section
from labyrinthe_outils.verification.modele import (
    ETAPES,
    FOURNIS,
    HASARD,
    IMPOSSIBLE,
    METHODE,
    Critere,
    Essai,
    Exercice,
    Famille,
    Observations,
    Tirage,
)
from labyrinthe_outils.verification.rejeu import REJEU


class Marche(Genre):
    """Faire sortir le marcheur, avec ses seuls capteurs."""

    script = "sortir_laby.py"
    lance_tout_le_script = True
    grands_essais = 2
    fait_un_bilan = True
    options = (
        Critere("sans_choc", "Ne heurte aucun mur"),
        Critere("sans_detour", "Ne fait aucun détour"),
        Critere("econome", "Fait au plus deux pas par case libre"),
    )

    def criteres(self, exercice: Exercice) -> list[Critere]:
        series = selon_le_hasard(
            exercice, "Sort des labyrinthes fournis", "Sort des labyrinthes tirés au hasard"
        )
        return [*series, Critere(METHODE, "Se passe de la carte")]

    def classer(self, laby: Labyrinthe, serie: str) -> str | None:
        return serie if laby.plus_court_chemin() else None

    def juger(self, examinateur: Examinateur) -> None:
        juge_marche.juger(examinateur)

    def pour_rejouer(self, essai: Essai, observations: Observations) -> str:
        return f"Pour regarder ce parcours, ouvrez {REJEU} et appuyez sur F5."


class Chemin(Genre):
    """Écrire resoudre(source, cible), qui trace un chemin dans un fichier."""

    script = "solution_laby.py"
    options = (Critere("meilleur", "Trouve le chemin le plus court"),)
    cles = (*Genre.cles, "etapes")
    grands_essais = 1
    fait_un_bilan = True

    def completer(self, exercice: Exercice, section: Section) -> Exercice:
        return replace(exercice, guide=section.choix("etapes", ("non", "oui")) == "oui")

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
        return any(essai.serie == IMPOSSIBLE for essai in self.fournis(exercice))

    def classer(self, laby: Labyrinthe, serie: str) -> str | None:
        return serie if laby.plus_court_chemin() else IMPOSSIBLE

    def juger(self, examinateur: Examinateur) -> None:
        juge_chemin.juger(examinateur)

    def pour_rejouer(self, essai: Essai, observations: Observations) -> str:
        return 'Pour le rejouer : resoudre("contre_exemple.txt", "solution.txt")'


class Generateur(GenreEnImages):
    """Écrire generer_labyrinthe(largeur, hauteur), étape par étape."""

    script = "generateur.py"
    famille = familles.A_GENERER
    graines_des_candidats = range(10)
    TIRAGES_FOURNIS = (Tirage(40, 20, graine=0), Tirage(75, 50, graine=0))

    def criteres(self, exercice: Exercice) -> list[Critere]:
        return [
            Critere("etape_1", "Étape 1 : la grille de cellules"),
            Critere("etape_2", "Étape 2 : tout est relié, sans boucle"),
            Critere("etape_3", "Étape 3 : l'entrée et la sortie"),
            Critere("etape_4", "Étape 4 : la souris et le fromage"),
            Critere("variete", "Fonctionne toujours, et change à chaque appel"),
        ]

    def etapes(self, exercice: Exercice) -> tuple[str, ...]:
        return ETAPES

    def images_fournies(self, exercice: Exercice) -> list[Essai]:
        essais = [self.demander(FOURNIS, tirage) for tirage in self.TIRAGES_FOURNIS]
        return [essai._replace(delai=DELAI_MAX) for essai in essais]

    def tirer(self, famille: Famille, tirage: Tirage) -> Essai | None:
        return self.demander(HASARD, tirage)

    def demander(self, serie: str, tirage: Tirage) -> Essai:
        return Essai(serie, f"{tirage.largeur} x {tirage.hauteur} cellules", tirage=tirage)

    def juger(self, examinateur: Examinateur) -> None:
        from labyrinthe_outils.verification import juge_generateur

        juge_generateur.juger(examinateur)

    def pour_rejouer(self, essai: Essai, observations: Observations) -> str:
        assert essai.tirage
        largeur, hauteur, graine = essai.tirage
        appel = f"generer_labyrinthe({largeur}, {hauteur})"
        return f"Pour le rejouer : import random; random.seed({graine}); {appel}"


class Souris(GenreEnImages):
    """Écrire resoudre_image(image), qui trace le chemin en rouge."""

    script = "souris.py"
    famille = familles.FAMILLES["ouvert"]
    options = (Critere("modes", "Accepte tous les modes d'image"),)
    fait_un_bilan = True
    IMAGES_FOURNIES = ("petit.png", "interminable.png")

    def criteres(self, exercice: Exercice) -> list[Critere]:
        return [
            Critere(FOURNIS, "Trace le chemin des images fournies"),
            Critere(HASARD, "Trace le chemin des images tirées au hasard"),
            Critere("gris", "Grise les cases visitées et non retenues"),
            Critere("intact", "Laisse le reste intact"),
        ]

    def images_fournies(self, exercice: Exercice) -> list[Essai]:
        from labyrinthe_outils.verification.juge_souris import texte_de

        return [
            Essai(FOURNIS, nom, texte_de(exercice.dossier / nom), delai=DELAI_MAX)
            for nom in self.IMAGES_FOURNIES
        ]

    def juger(self, examinateur: Examinateur) -> None:
        from labyrinthe_outils.verification import juge_souris

        juge_souris.juger(examinateur)

    def pour_rejouer(self, essai: Essai, observations: Observations) -> str:
        if not observations.image:
            return ""
        return 'Pour le rejouer : resoudre_image(Image.open("contre_exemple.png")).show()'


GENRES: dict[str, Genre] = {
    "marche": Marche(),
    "chemin": Chemin(),
    "fonction": Fonction(),
    "generateur": Generateur(),
    "souris": Souris(),
}
