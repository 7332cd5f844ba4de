"""Le genre « fonction » : renvoyer ce que renvoie le corrigé."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import replace

from labyrinthe import ErreurLabyrinthe
from labyrinthe_outils.commun.fichiers import lire_script
from labyrinthe_outils.execution.programme import faute_de_syntaxe
from labyrinthe_outils.verification import juge_fonction
from labyrinthe_outils.verification.examinateur import Examinateur
from labyrinthe_outils.verification.genre import Genre, selon_le_hasard
from labyrinthe_outils.verification.ini import Section
from labyrinthe_outils.verification.modele import (
    ATTENDUS,
    METHODE,
    Attendus,
    Consigne,
    Critere,
    Essai,
    Exercice,
    Observations,
)
from labyrinthe_outils.verification.recherche_guidee import GUIDEE
from labyrinthe_outils.verification.valeurs import COMPARAISONS

# Ce que peut régler chaque clé ; sans elle, c'est le premier choix qui vaut.
CHOIX = {
    "argument": ("labyrinthe", "grille", "aucun", "scenario"),
    "comparaison": tuple(COMPARAISONS),
    "arrivee": ("libre", "sortie", "corrige"),
    "carte": ("non", "oui"),
}


def un_choix_par_fonction(section: Section, cle: str, nombre: int) -> tuple[str, ...]:
    """Une seule valeur vaut pour toutes les fonctions."""
    valeurs = section.plusieurs_choix(cle, CHOIX[cle]) or CHOIX[cle][:1]
    if len(valeurs) == 1:
        return valeurs * nombre
    if len(valeurs) != nombre:
        raise section.lignes[cle].erreur("il faut une seule valeur, ou bien une par fonction.")
    return valeurs


def empreinte(essai: Essai, consigne: Consigne) -> str:
    """La clé sous laquelle sont rangées les réponses d'une fonction à un labyrinthe."""
    import hashlib  # long à importer, et inutile au processus enfant

    return f"{consigne.fonction} {hashlib.sha256(essai.texte.encode()).hexdigest()[:16]}"


def interroger_le_corrige(exercice: Exercice, essais: Iterable[Essai]) -> Attendus:
    """Il tourne comme un programme d'élève : à part, et en temps limité."""
    from labyrinthe_outils.verification.processus import Processus  # inutile à l'enfant

    corrige = exercice.exiger_le_corrige()
    source = lire_script(corrige)
    faute = faute_de_syntaxe(source, corrige.name)
    if faute:
        raise ErreurLabyrinthe(f"{corrige}, {faute}")
    attendus: Attendus = {}
    with Processus(exercice, corrige, source, voisins=False) as processus:
        for essai in essais:
            for rang, consigne in enumerate(exercice.consignes):
                if empreinte(essai, consigne) in attendus:  # un petit labyrinthe sort souvent
                    continue
                observations = processus.essayer(essai._replace(consigne=rang))
                faute = "".join(observations.fautes.values())
                if faute:
                    raise ErreurLabyrinthe(f"{corrige} échoue avec {essai.nom} :\n{faute}")
                attendus[empreinte(essai, consigne)] = observations.appels
    return attendus


class Fonction(Genre):
    """Avec plusieurs fonctions, chacune est une étape, et a sa propre série d'essais."""

    cles = (*Genre.cles, "fonction", *CHOIX)
    options = (GUIDEE,)
    fait_un_bilan = True
    suit_le_corrige = True
    # Un kit emporte les réponses à tous les candidats : on s'en tient à quelques petits.
    tailles_des_candidats = slice(8)
    graines_des_candidats = range(4)

    def completer(self, exercice: Exercice, section: Section) -> Exercice:
        section.exiger("fonction")
        noms = section.noms_de_fonctions("fonction")
        choix = {cle: un_choix_par_fonction(section, cle, len(noms)) for cle in CHOIX}
        if "carte" in section.lignes and "aucun" not in choix["argument"]:
            raise section.lignes["carte"].erreur("« carte » ne sert qu'avec « argument = aucun ».")
        consignes = [
            Consigne(nom, **{cle: valeurs[rang] for cle, valeurs in choix.items()})
            for rang, nom in enumerate(noms)
        ]
        return replace(exercice, consignes=tuple(consignes))

    def criteres(self, exercice: Exercice) -> list[Critere]:
        etapes = zip(self.etapes(exercice), exercice.consignes)
        criteres = [
            Critere(cle, f"Étape {numero} : {consigne.fonction}()")
            for numero, (cle, consigne) in enumerate(etapes, 1)
        ]
        if not criteres:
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

    def etapes(self, exercice: Exercice) -> tuple[str, ...]:
        if len(exercice.consignes) == 1:
            return ()
        return tuple(f"etape_{rang + 1}" for rang in range(len(exercice.consignes)))

    def series(self, exercice: Exercice) -> tuple[str, ...]:
        return self.etapes(exercice) or super().series(exercice)

    def attendus(self, exercice: Exercice, essais: Iterable[Essai]) -> Attendus:
        """Dans un kit, un fichier de réponses tient lieu de corrigé."""
        fichier = exercice.dossier / ATTENDUS
        if not fichier.is_file() or (exercice.corrige and exercice.corrige.is_file()):
            return interroger_le_corrige(exercice, essais)
        try:
            attendus = json.loads(fichier.read_bytes())
            cles = [empreinte(essai, c) for essai in essais for c in exercice.consignes]
            return {cle: attendus[cle] for cle in cles}
        except (ValueError, KeyError):
            raise ErreurLabyrinthe(
                "le dossier _verificateur a été modifié.\nExtrayez de nouveau le kit."
            ) from None

    def decliner(self, exercice: Exercice, essai: Essai, attendus: Attendus) -> list[Essai]:
        series = self.etapes(exercice) or (essai.serie,)
        essais = []
        for rang, (serie, consigne) in enumerate(zip(series, exercice.consignes)):
            appels = attendus[empreinte(essai, consigne)]
            if appels:
                essais.append(essai._replace(serie=serie, consigne=rang, appels=appels))
        return essais

    def examiner(self, examinateur: Examinateur) -> None:
        """Un essai dont les appels ne sont pas encore connus est une question au corrigé."""
        if examinateur.essai.appels is None:
            juge_fonction.relever(examinateur)
        else:
            super().examiner(examinateur)

    def juger(self, examinateur: Examinateur) -> None:
        juge_fonction.juger(examinateur)

    def pour_rejouer(self, essai: Essai, observations: Observations) -> str:
        chargement = 'laby = load("contre_exemple.txt")'
        if not observations.appel_manque:
            return f"Pour le rejouer, essayez votre fonction après {chargement}."
        *avant, appel = observations.appel_manque.splitlines()
        return "Pour le rejouer : " + "; ".join([chargement, *avant, f"print({appel})"])
