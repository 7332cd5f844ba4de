"""Le plan d'essais d'un exercice : le même pour tous les élèves."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Callable, Mapping

from labyrinthe import ErreurLabyrinthe, Labyrinthe
from labyrinthe_outils.execution.conditions import DELAI_ORDINAIRE
from labyrinthe_outils.execution.executeur import Executeur
from labyrinthe_outils.execution.voisins import fichiers_de
from labyrinthe_outils.exercice.depart import programme_de_depart
from labyrinthe_outils.exercice.modele import (
    ATTENDUS,
    FOURNIS,
    HASARD,
    IMPOSSIBLE,
    PROGRAMME,
    REGLAGES,
    STRUCTURE,
    Exercice,
)
from labyrinthe_outils.verification.attendus import (
    Attendus,
    cle_de,
    demander_les_attendus,
    lire_les_attendus,
)
from labyrinthe_outils.verification.essais import (
    DELAI_MAX,
    TIRE_AU_HASARD,
    TOUT_LE_SCRIPT,
    Essai,
    Tirage,
)
from labyrinthe_outils.verification.juges.choix import juge_de

CASES_PAR_SECONDE = 1000  # un grand labyrinthe fourni donne droit à plus de temps
ESSAIS_PAR_TAILLE = 4
GRAINES_DES_ESSAIS = range(100, 140)
GRANDS_ESSAIS = {"marche": 2, "chemin": 1}
GRANDS_TIRES_PAR_ESSAI = 5
ESSAIS_IMMENSES = 2
GRAINES_DES_IMMENSES = range(20)
SECONDS_APPELS = 4  # par série
TAILLE_D_UN_SECOND_APPEL = 300  # en cases, au plus
GRAINES_DES_CANDIDATS = {"marche": 60, "chemin": 60, "souris": 60, "generateur": 10}

FaireUnExecuteur = Callable[[Mapping[str, bytes]], Executeur]


class PlanDEssais:
    """Les labyrinthes fournis, puis ceux tirés au hasard, par taille croissante."""

    def __init__(self, exercice: Exercice, faire_un_executeur: FaireUnExecuteur) -> None:
        self.exercice = exercice
        self.faire_un_executeur = faire_un_executeur
        self.tailles = exercice.famille.tailles if exercice.famille else ()
        self.candidats: dict[tuple[int, int], list[Essai]] = {}  # tirés au besoin
        self.fichiers = {
            nom: octets
            for nom, octets in fichiers_de(exercice.dossier, profondeur=0).items()
            if not nom.endswith(".py") and nom not in (REGLAGES, ATTENDUS)
        }
        self.depart = programme_de_depart(exercice)
        self.fournis = par_taille(self.lire_les_fournis())
        essais = [*self.fournis, *self.au_hasard()]
        self.attendus: Attendus = {}
        if exercice.suit_le_corrige:
            essais = self.selon_le_corrige(essais)
        self.essais = self.avec_des_seconds_appels([avec_sa_reponse(essai) for essai in essais])
        if any(critere.cle == PROGRAMME for critere in exercice.criteres):
            entiers = [e._replace(serie=PROGRAMME, consigne=TOUT_LE_SCRIPT) for e in self.fournis]
            self.essais += map(avec_sa_reponse, entiers)
        self.exiger_un_essai_par_critere()

    def executeur(self, voisins: Mapping[str, bytes] | None = None) -> Executeur:
        """Son dossier a les fichiers de l'exercice, puis ceux de l'élève, qui l'emportent."""
        return self.faire_un_executeur({**self.fichiers, **(voisins or {})})

    # Les labyrinthes

    def lire_les_fournis(self) -> list[Essai]:
        if self.exercice.est_en_images:
            return juge_de(self.exercice).essais_fournis(self.exercice)
        fichiers = self.exercice.labyrinthes()
        if not fichiers:
            dossier = self.exercice.dossier
            raise ErreurLabyrinthe(f"le dossier {dossier} ne contient aucun labyrinthe en .txt.")
        return [self.lire(fichier) for fichier in fichiers]

    def lire(self, fichier: Path) -> Essai:
        laby = Labyrinthe.lire(fichier)
        serie = self.classer(laby, FOURNIS)
        if serie is None:
            raise ErreurLabyrinthe(f"on ne peut pas sortir de {fichier}.\nCorrigez-le ou ôtez-le.")
        secondes = DELAI_ORDINAIRE + laby.nb_lignes * laby.nb_colonnes / CASES_PAR_SECONDE
        return Essai(serie, fichier.name, laby.texte(), secondes=min(secondes, DELAI_MAX))

    def classer(self, laby: Labyrinthe, serie: str) -> str | None:
        """La série où va un labyrinthe qui est peut-être sans issue ; None s'il ne convient pas."""
        if self.exercice.genre == "fonction" or laby.plus_court_chemin():
            return serie
        return IMPOSSIBLE if self.exercice.genre == "chemin" else None

    def au_hasard(self) -> Iterator[Essai]:
        """Quelques essais par taille ; si c'est un critère, un sans solution une fois sur deux."""
        sans_solution = any(critere.cle == IMPOSSIBLE for critere in self.exercice.criteres)
        for rang, taille in enumerate(self.tailles):
            yield from islice(self.solubles(taille), ESSAIS_PAR_TAILLE)
            if sans_solution and rang % 2 == 1:
                tires = self.tirer(taille, GRAINES_DES_ESSAIS)
                yield from islice((essai for essai in tires if essai.serie == IMPOSSIBLE), 1)
        famille = self.exercice.famille
        if famille and famille.immense and self.exercice.immense:
            textes = filter(None, map(famille.immense, GRAINES_DES_IMMENSES))
            for texte in islice(textes, ESSAIS_IMMENSES):
                yield Essai(HASARD, TIRE_AU_HASARD, texte)
        elif famille and famille.grande:  # il n'apprend rien si sa sortie est près du départ
            nombre = GRANDS_ESSAIS.get(self.exercice.genre, 0)
            grands = islice(self.solubles(famille.grande), nombre * GRANDS_TIRES_PAR_ESSAI)
            yield from sorted(grands, key=lambda essai: len(route(essai)), reverse=True)[:nombre]

    def solubles(self, taille: tuple[int, int]) -> Iterator[Essai]:
        return (e for e in self.tirer(taille, GRAINES_DES_ESSAIS) if e.serie != IMPOSSIBLE)

    def tirer(self, taille: tuple[int, int], graines: range) -> Iterator[Essai]:
        """Un essai par graine, sauf si son labyrinthe ne convient pas ou est déjà sorti."""
        famille = self.exercice.famille
        assert famille
        deja_vus = set()
        for graine in graines:
            if famille.tirer is None:
                yield juge_de(self.exercice).essai_de(Tirage(*taille, graine))
                continue
            texte = famille.tirer(*taille, graine)
            if texte and texte not in deja_vus:
                deja_vus.add(texte)
                sans_doute = not famille.parfois_sans_issue
                serie = HASARD if sans_doute else self.classer(Labyrinthe(texte), HASARD)
                if serie:
                    yield Essai(serie, TIRE_AU_HASARD, texte)

    def plus_petits_que(self, essai: Essai) -> Iterator[Essai]:
        """Les candidats au contre-exemple ; aucun s'il fallait la réponse du corrigé."""
        if self.exercice.suit_le_corrige:
            return
        for taille in self.tailles:
            if taille not in self.candidats:
                graines = range(GRAINES_DES_CANDIDATS[self.exercice.genre])
                self.candidats[taille] = par_taille(self.tirer(taille, graines))
            plus_petits = [c for c in self.candidats[taille] if c.taille < essai.taille]
            if not plus_petits:
                return
            yield from plus_petits

    # Les appels

    def selon_le_corrige(self, labyrinthes: list[Essai]) -> list[Essai]:
        """Un essai par appel. Avec plusieurs fonctions, chacune a sa série, qui est son étape."""
        etapes = [critere.cle for critere in self.exercice.criteres if critere.est_une_etape]
        questions = [
            essai._replace(serie=serie, consigne=rang)
            for essai in (par_taille(labyrinthes) if etapes else labyrinthes)
            for rang, serie in enumerate(etapes or [essai.serie])
        ]
        attendus = lire_les_attendus(self.exercice, questions)
        if attendus is None:
            with self.executeur() as executeur:
                attendus = demander_les_attendus(self.exercice, questions, executeur)
        self.attendus = attendus
        return [
            question._replace(arguments=arguments, attendu=attendu)
            for question in questions
            for arguments, attendu in attendus[cle_de(question)]
        ]

    def avec_des_seconds_appels(self, essais: list[Essai]) -> list[Essai]:
        """Dans chaque série, quelques petits essais sont aussi joués à la suite d'un autre."""
        if self.exercice.genre == "marche":
            return essais
        for serie in {essai.serie for essai in essais} - {IMPOSSIBLE}:
            rangs = [rang for rang, essai in enumerate(essais) if essai.serie == serie]
            petits = [r for r in rangs if essais[r].taille <= TAILLE_D_UN_SECOND_APPEL] or rangs[:1]
            paires = list(zip(petits[-1:] + petits, petits))
            ecart = max(1, len(paires) // SECONDS_APPELS)
            for avant, rang in paires[::-ecart][:SECONDS_APPELS]:
                precedent = essais[avant]._replace(precedent=None)
                essais[rang] = essais[rang]._replace(precedent=precedent)
        return essais

    def exiger_un_essai_par_critere(self) -> None:
        """Sans quoi personne ne pourrait réussir l'exercice."""
        exercice = self.exercice
        vises = {STRUCTURE}
        for essai in self.essais:
            vises.update(juge_de(exercice, essai.consigne)(exercice, essai).criteres_vises())
        for critere in exercice.criteres:
            if critere.cle not in vises:
                raise ErreurLabyrinthe(
                    f"dans {exercice.dossier}, aucun essai ne permet de juger "
                    f"« {critere.nom} ».\nAjoutez un labyrinthe qui s'y prête."
                )


def par_taille(essais: Iterable[Essai]) -> list[Essai]:
    return sorted(essais, key=lambda essai: essai.taille)


def route(essai: Essai) -> list[tuple[int, int, bool]]:
    """Les déplacements qui mènent au plus court à la sortie, et s'il faut y prendre une clé."""
    laby = Labyrinthe(essai.texte)
    cases = laby.plus_court_chemin() or []
    cles = set(laby.cles if laby.portes else ())
    return [(b[0] - a[0], b[1] - a[1], b in cles) for a, b in zip(cases, cases[1:])]


def avec_sa_reponse(essai: Essai) -> Essai:
    """Ce qu'il suffirait d'écrire d'avance pour le réussir : sa valeur, son effet, ou sa route."""
    attendu = essai.attendu
    reponse: object = attendu or essai.tirage or route(essai)
    if "valeur" in attendu:
        reponse = [attendu["valeur"]]
    elif "cailloux" in attendu:  # tout ramasser laisse partout le même sol, par d'autres gestes
        reponse = attendu, Labyrinthe(essai.texte).cailloux, route(essai)
    return essai._replace(reponse=hashlib.sha256(json.dumps(reponse).encode()).hexdigest()[:8])
