"""Le lecteur : il dessine un transport et ses variables, et obéit aux boutons de la page."""

from __future__ import annotations

from collections.abc import Callable
from time import perf_counter
from typing import NamedTuple

from labyrinthe_outils.commun.porte import (
    VITESSE_DE_DEPART,
    Etat,
    Grille,
    Journal,
    Lieu,
    PanneauVariables,
    Pistes,
    Scene,
    Transport,
    creer_scene,
    ecrire_compteurs,
    ecrire_statut,
)
from labyrinthe_outils.distribution.page.moteur.liaison import Liaison, Message
from labyrinthe_outils.distribution.page.moteur.toile import ToileDeLaPage

PARCOURS, CONTRE_EXEMPLE = "parcours", "contre_exemple"  # les deux onglets
UNITE = 0.85
CORPS_DES_VARIABLES = 15
HAUTEUR_DES_VARIABLES = 1500  # la page fait défiler le panneau
HAUTEUR_PAR_RIVAL = 170  # assez peu pour que deux concurrents se mettent de front


class Film(NamedTuple):
    """Ce que montre un onglet."""

    nom: str
    transport: Transport
    programme: str = ""  # le fichier dont l'éditeur a les lignes ; aucun pour un simple aperçu
    annoter: Callable[[Scene], list[int]] | None = None  # dessine par-dessus la scène


class Reglages(NamedTuple):
    """Ce que l'on choisit dans la page, qui les envoie tous à chaque changement."""

    largeur: int = 400
    hauteur: int = 300
    lignes: bool = False
    proche: bool = False
    brouillard: bool = False
    arrets: tuple[int, ...] = ()
    dessinees: tuple[str, ...] = ()


class Lecteur:
    def __init__(self, liaison: Liaison) -> None:
        self.liaison = liaison
        self.toile = ToileDeLaPage(liaison)
        self.toile_des_variables = ToileDeLaPage(liaison)
        self.variables = PanneauVariables(self.toile_des_variables)
        self.films: dict[str, Film] = {}
        self.onglet = PARCOURS
        self.reglages = Reglages()
        self.vitesse: float = VITESSE_DE_DEPART
        self.piste_suivie = 0
        self.en_direct = False  # le programme s'exécute encore
        self.deja_peint: dict[str, object] = {}

    @property
    def film(self) -> Film:
        return self.films[self.onglet]

    @property
    def est_termine(self) -> bool:
        return not self.en_direct and self.film.transport.au_bout

    @property
    def est_immobile(self) -> bool:
        if not self.films:
            return True
        transport = self.film.transport
        return transport.au_bout or transport.en_pause and transport.part_restante <= 0

    def charger(self, onglet: str, film: Film) -> None:
        """Un nouveau parcours chasse aussi le contre-exemple."""
        if onglet == PARCOURS:
            self.films.clear()
        self.films[onglet] = film
        self.onglet = onglet
        self.piste_suivie = 0
        self.appliquer_les_reglages()

    def montrer_un_apercu(self, nom: str, grille: Grille) -> None:
        self.charger(PARCOURS, Film(nom, Transport(Journal(grille, Lieu("", 0)), self.vitesse)))

    def oublier_le_parcours(self) -> None:
        """Il n'en reste que le labyrinthe."""
        film = self.films.get(PARCOURS)
        if film:
            self.montrer_un_apercu(film.nom, film.transport.journal.grille)

    def retirer_le_contre_exemple(self) -> None:
        self.films.pop(CONTRE_EXEMPLE, None)
        self.onglet = PARCOURS

    # Les ordres

    def regler(self, reglages: Message) -> None:
        self.reglages = Reglages(**reglages)
        self.appliquer_les_reglages()

    def appliquer_les_reglages(self) -> None:
        for film in self.films.values():
            film.transport.regler_par_ligne(self.reglages.lignes)
            film.transport.points_d_arret = {Lieu(film.programme, n) for n in self.reglages.arrets}

    def obeir(self, ordre: str, valeur: object) -> None:
        if not self.films:
            return
        transport = self.film.transport
        transport.battre(perf_counter())
        if ordre == "onglet" and valeur in self.films:
            self.onglet = str(valeur)
        elif ordre == "frise" and isinstance(valeur, (int, float)):
            transport.aller_a_la_part(valeur)
        elif ordre == "vitesse" and isinstance(valeur, (int, float)):
            transport.regler_vitesse(valeur)
        elif ordre == "piste" and isinstance(valeur, list) and isinstance(self.scene, Pistes):
            self.piste_suivie = self.scene.piste_en(*valeur)
        elif ordre == "lecture" and self.est_termine:
            transport.reprendre(0)
        else:
            transport.obeir(ordre)
        if ordre in ("vitesse", "accelerer", "ralentir"):
            self.vitesse = transport.vitesse

    # Le dessin

    def a_change(self, morceau: str, *donnees: object) -> bool:
        anciennes = self.deja_peint.get(morceau)
        self.deja_peint[morceau] = donnees
        return donnees != anciennes

    def peindre(self) -> None:
        """Envoie à la page ce qui a changé."""
        if not self.films:
            return
        transport = self.film.transport
        transport.battre(perf_counter())
        if self.est_termine:
            transport.demandes = 0
        self.peindre_la_scene(transport)
        self.peindre_les_variables(transport.etat)
        barre = self.decrire(transport)
        if self.a_change("barre", barre):
            self.liaison.envoyer("barre", **barre)

    def peindre_la_scene(self, transport: Transport) -> None:
        etat, reglages = transport.etat, self.reglages
        place = reglages.largeur, reglages.hauteur
        cadre = etat, place, UNITE, reglages.proche, reglages.brouillard
        if self.a_change("cadre", cadre):
            self.scene = creer_scene(self.toile, *cadre)
        instant = etat.instant, transport.en_pause, max(0, transport.part_restante)
        if not self.a_change("scène", cadre, instant, reglages.dessinees, self.piste_suivie):
            return
        if isinstance(self.scene, Pistes):
            self.scene.suivie = self.piste_suivie
        self.scene.dessiner(transport.part_restante, transport.en_pause, reglages.dessinees)
        if self.film.annoter and isinstance(self.scene, Scene):
            self.scene.mobiles += self.film.annoter(self.scene)
        self.liaison.envoyer("scene", traits=self.toile.relever(), place=place)

    def peindre_les_variables(self, etat: Etat) -> None:
        reglages, panneau = self.reglages, self.variables
        if not self.a_change("variables", etat, etat.instant, reglages):
            return
        panneau.largeur = reglages.largeur
        panneau.corps = CORPS_DES_VARIABLES
        panneau.hauteur = HAUTEUR_DES_VARIABLES
        if isinstance(self.scene, Pistes):
            panneau.hauteur = HAUTEUR_PAR_RIVAL * (len(self.scene.pistes) - 1)
        panneau.montrer(etat, reglages.dessinees, reglages.lignes)
        cases = [
            (nom, colonne.toile.gauche, colonne.toile.haut + haut, colonne.largeur, bas - haut)
            for colonne in panneau.colonnes
            for nom, (haut, bas) in colonne.zones.items()
        ]
        bas = max(colonne.toile.haut + colonne.y for colonne in panneau.colonnes)
        place = panneau.largeur, round(bas + CORPS_DES_VARIABLES / 2)
        traits = self.toile_des_variables.relever()
        self.liaison.envoyer("variables", traits=traits, place=place, cases=cases)

    def decrire(self, transport: Transport) -> Message:
        etat = suivi = transport.etat
        if isinstance(self.scene, Pistes):
            suivi = self.scene.etats()[self.piste_suivie]
        statut, couleur = ecrire_statut(etat, transport.en_pause, self.onglet == CONTRE_EXEMPLE)
        return {
            "onglets": {onglet: film.nom for onglet, film in self.films.items()},
            "onglet": self.onglet,
            "apercu": not self.film.programme,
            "statut": statut,
            "couleur": couleur,
            "compteurs": ecrire_compteurs(etat),
            "ligne": suivi.lieu.ligne if suivi.lieu.fichier == self.film.programme else 0,
            "avancement": transport.avancement,
            "vitesse": transport.vitesse,
            "enMarche": not transport.en_pause and not self.est_termine,
        }
