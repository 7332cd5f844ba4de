"""Ce qu'un genre d'exercice doit savoir faire, et ce qu'il fait sauf avis contraire."""

from __future__ import annotations

import base64
from abc import ABC, abstractmethod
from collections.abc import Iterable
from pathlib import Path

from labyrinthe import ErreurLabyrinthe, Labyrinthe
from labyrinthe_outils.commun.dependances import exiger_pillow
from labyrinthe_outils.commun.fichiers import ecrire
from labyrinthe_outils.verification.contraintes import (
    appel_interdit,
    faute_de_structure,
)
from labyrinthe_outils.verification.examinateur import Examinateur
from labyrinthe_outils.verification.ini import Section
from labyrinthe_outils.verification.modele import (
    DELAI_ORDINAIRE,
    FOURNIS,
    HASARD,
    METHODE,
    STRUCTURE,
    Attendus,
    Critere,
    Essai,
    Exercice,
    Famille,
    Observations,
    Tirage,
)

CASES_PAR_SECONDE = 1000  # un grand labyrinthe donne droit à plus de temps
DELAI_MAX = 15  # secondes


def selon_le_hasard(exercice: Exercice, fournis: str, hasard: str) -> list[Critere]:
    """Les critères des deux séries ; sans famille, il n'y a que la première."""
    if exercice.famille:
        return [Critere(FOURNIS, fournis), Critere(HASARD, hasard)]
    return [Critere(FOURNIS, fournis)]


class Genre(ABC):
    """Les critères d'un exercice, ses essais, leur jugement, et la façon de rejouer un échec."""

    script = ""  # le nom du programme de l'élève, si exercice.ini n'en donne pas
    cles: tuple[str, ...] = ("hasard", "ignorer", "emploie", "interdit")  # dans exercice.ini
    options: tuple[Critere, ...] = ()  # les critères que peuvent citer « exige » et « bonus »
    famille: Famille | None = None  # si exercice.ini n'en donne pas
    lance_tout_le_script = False
    fait_un_bilan = False  # un essai réussi donne un chiffre, à comparer au meilleur
    grands_essais = 0  # combien en tirer dans la grande taille de la famille
    suit_le_corrige = False  # ses essais ont besoin des réponses du corrigé
    # Où chercher un contre-exemple : dans quelles tailles de la famille, avec quelles graines.
    tailles_des_candidats = slice(None)
    graines_des_candidats = range(60)

    # Les critères

    def completer(self, exercice: Exercice, section: Section) -> Exercice:
        """Lit les clés d'exercice.ini qui sont propres à ce genre."""
        return exercice

    @abstractmethod
    def criteres(self, exercice: Exercice) -> list[Critere]:
        """Ceux qui sont toujours exigés."""

    def etapes(self, exercice: Exercice) -> tuple[str, ...]:
        """Les critères à remplir l'un après l'autre, s'il y en a."""
        return ()

    def series(self, exercice: Exercice) -> tuple[str, ...]:
        """Il faut en réussir une en entier pour que le reste compte."""
        return (FOURNIS, HASARD)

    # Les essais

    def fournis(self, exercice: Exercice) -> list[Essai]:
        fichiers = exercice.labyrinthes()
        if not fichiers:
            raise ErreurLabyrinthe(
                f"le dossier {exercice.dossier} ne contient aucun labyrinthe en .txt."
            )
        return [self.lire(fichier) for fichier in fichiers]

    def lire(self, fichier: Path) -> Essai:
        laby = Labyrinthe.lire(fichier)
        serie = self.classer(laby, FOURNIS)
        if serie is None:
            raise ErreurLabyrinthe(f"on ne peut pas sortir de {fichier}.\nCorrigez-le ou ôtez-le.")
        delai = DELAI_ORDINAIRE + laby.nb_lignes * laby.nb_colonnes / CASES_PAR_SECONDE
        return Essai(serie, fichier.name, laby.texte(), delai=min(delai, DELAI_MAX))

    def tirer(self, famille: Famille, tirage: Tirage) -> Essai | None:
        """None si ce tirage ne convient pas."""
        assert famille.tirer
        texte = famille.tirer(*tirage)
        if not texte:
            return None
        serie = self.classer(Labyrinthe(texte), HASARD) if famille.parfois_sans_issue else HASARD
        return Essai(serie, "un labyrinthe tiré au hasard", texte) if serie else None

    def classer(self, laby: Labyrinthe, serie: str) -> str | None:
        """La série où va un labyrinthe qui est peut-être sans issue ; None s'il ne convient pas."""
        return serie

    def attendus(self, exercice: Exercice, essais: Iterable[Essai]) -> Attendus:
        """Les réponses du corrigé à ces essais, pour un genre qui le suit."""
        return {}

    def decliner(self, exercice: Exercice, essai: Essai, attendus: Attendus) -> list[Essai]:
        """Les essais que donne un même labyrinthe."""
        return [essai]

    # Le jugement, dans le processus enfant

    def examiner(self, examinateur: Examinateur) -> None:
        """Juge un essai, ainsi que ce que l'énoncé interdit ou impose."""
        exercice = examinateur.exercice
        source = examinateur.programme.source
        jugees = self.fonctions_jugees(exercice)
        script = Path(examinateur.programme.fichier)
        if exercice.interdits:
            examinateur.atelier.ranger()  # on va y lire les modules de l'élève
            faute = appel_interdit(source, script, exercice.interdits, jugees)
            if faute:
                examinateur.noter(METHODE, faute)
                return
        self.juger(examinateur)
        if examinateur.observations.fautes.get(examinateur.essai.serie) == "":
            faute = faute_de_structure(source, script, exercice.constructions, jugees)
            examinateur.noter(STRUCTURE, faute)

    def fonctions_jugees(self, exercice: Exercice) -> tuple[str, ...]:
        """Aucune, si c'est tout le script qui est jugé."""
        if self.lance_tout_le_script:
            return ()
        return tuple(consigne.fonction for consigne in exercice.consignes) or ("resoudre",)

    @abstractmethod
    def juger(self, examinateur: Examinateur) -> None:
        """Fait lancer le programme, et note chaque critère que cet essai permet de juger."""

    # Le contre-exemple

    def enregistrer(self, essai: Essai, observations: Observations, dossier: Path) -> Path | None:
        """Écrit le contre-exemple et rend son fichier, ou None s'il n'y a rien à écrire."""
        fichier = dossier / "contre_exemple.txt"
        ecrire(fichier, essai.texte)
        return fichier

    @abstractmethod
    def pour_rejouer(self, essai: Essai, observations: Observations) -> str:
        """Ce que l'élève doit faire pour revoir son échec ; rien si c'est impossible."""


class GenreEnImages(Genre):
    """Son juge demande Pillow : il n'est importé qu'au moment de servir."""

    cles = ()

    def fournis(self, exercice: Exercice) -> list[Essai]:
        exiger_pillow()
        return self.images_fournies(exercice)

    @abstractmethod
    def images_fournies(self, exercice: Exercice) -> list[Essai]:
        """Les essais qui ne sont pas tirés au hasard."""

    def enregistrer(self, essai: Essai, observations: Observations, dossier: Path) -> Path | None:
        if not observations.image:
            return None
        fichier = dossier / "contre_exemple.png"
        ecrire(fichier, base64.b64decode(observations.image))
        return fichier
