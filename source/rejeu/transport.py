"""Le transport : lecture, pause, retour en arrière"""

from __future__ import annotations

from time import perf_counter

from source.base.lieux import Lieu
from source.parcours.evenements import Evenement
from source.parcours.journal import Journal
from source.rejeu.etat import Etat

VITESSE_DE_DEPART = 50
VITESSE_MAX = 100  # aucune attente
CADENCE_EN_PAUSE = 5.0
TEMPS_DE_POSE = 0.7  # les secondes laissées pour voir où est le marcheur, avant qu'il parte
APPELS_APRES_LE_JALON = 5000  # on peut reculer d'autant sans rejouer depuis le début
CRAN_DE_VITESSE = 10
RETARD_MAX = 0.1  # un retard plus court se rattrape ; au-delà, le programme faisait autre chose


def actions_par_seconde(vitesse: float) -> float:
    """1 à la vitesse 1, 10 à 50, 100 à 99."""
    return float(10 ** ((vitesse - 1) / 49))


class Transport:
    """Fait avancer un état dans le temps, comme un lecteur de vidéos."""

    def __init__(self, journal: Journal, vitesse: float, pose: float = TEMPS_DE_POSE) -> None:
        self.journal = journal
        self.vitesse = vitesse
        self.etat = Etat(journal)
        self.jalon = Etat(journal)  # un état plus ancien, d'où repartir pour reculer
        self.points_d_arret: set[Lieu] = set()
        self.en_pause = False
        self.par_ligne = False  # sinon, on va d'un appel au suivant
        # De 1 à 0 pendant que l'action en cours se joue ; négative si la suivante est en retard.
        self.part_restante = 0.0
        self.demandes = 0  # les crans réclamés un à un pendant la pause
        self.but: tuple[int, int] | None = None  # l'instant où sauter au prochain battement
        self.horloge = perf_counter()
        self.heure_du_depart = self.horloge + pose

    @property
    def cadence(self) -> float:
        return CADENCE_EN_PAUSE if self.en_pause else actions_par_seconde(self.vitesse)

    def lignes_apres(self, rang: int) -> int:
        """Celles où l'on s'arrête, avant l'appel suivant."""
        return self.journal.lignes_apres(rang) if self.par_ligne else 0

    @property
    def dernier_instant(self) -> tuple[int, int]:
        return len(self.journal), self.lignes_apres(len(self.journal))

    def place_sur_la_frise(self, rang: int, lignes: int) -> float:
        """Les lignes se partagent l'intervalle entre deux appels."""
        return rang + (lignes / (self.lignes_apres(rang) + 1) if lignes else 0)

    @property
    def avancement(self) -> float:
        """La part du journal déjà montrée, de 0 à 1."""
        total = self.place_sur_la_frise(*self.dernier_instant)
        return self.place_sur_la_frise(*self.etat.instant) / total if total else 0

    @property
    def a_une_suite(self) -> bool:
        return self.etat.rang < len(self.journal) or self.etat.instant < self.dernier_instant

    @property
    def au_bout(self) -> bool:
        """Vrai quand tout le journal a été montré."""
        return not self.a_une_suite and self.part_restante <= 0 and self.but is None

    @property
    def va_a_toute_vitesse(self) -> bool:
        return self.vitesse == VITESSE_MAX and not self.en_pause and not self.points_d_arret

    @property
    def attend_les_lignes(self) -> bool:
        """Vrai si le programme doit attendre que chacune de ses lignes ait été montrée."""
        return self.par_ligne and not self.va_a_toute_vitesse

    def est_instantane(self, evenement: Evenement) -> bool:
        if self.en_pause or self.points_d_arret or self.attend_les_lignes:
            return False
        return self.vitesse == VITESSE_MAX or not evenement.est_une_action

    # Les ordres

    def obeir(self, ordre: str) -> None:
        """Celui d'une touche, ou d'un bouton de la barre."""
        if ordre == "lecture":
            self.basculer()
        elif ordre == "suivant":
            self.avancer_d_un_cran()
        elif ordre == "precedent":
            self.reculer_d_un_cran()
        elif ordre == "debut":
            self.aller_en_pause(0)
        elif ordre == "bout":
            self.aller(*self.dernier_instant)
        elif ordre == "accelerer":
            self.regler_vitesse(self.vitesse + CRAN_DE_VITESSE)
        elif ordre == "ralentir":
            self.regler_vitesse(self.vitesse - CRAN_DE_VITESSE)

    def aller(self, rang: int, lignes: int = 0) -> None:
        self.but = max((0, 0), min((rang, lignes), self.dernier_instant))
        self.part_restante = 0
        self.demandes = 0

    def aller_en_pause(self, rang: int, lignes: int = 0) -> None:
        self.en_pause = True
        self.aller(rang, lignes)

    def aller_a_la_part(self, part: float) -> None:
        """À cet endroit de la frise, de 0 à 1."""
        place = part * self.place_sur_la_frise(*self.dernier_instant)
        rang = int(place)
        crans = self.lignes_apres(rang) + 1
        appels, lignes = divmod(round((place - rang) * crans), crans)
        self.aller_en_pause(rang + appels, lignes)

    def basculer(self) -> None:
        self.en_pause = not self.en_pause
        self.demandes = 0

    def reprendre(self, rang: int) -> None:
        self.en_pause = False
        self.aller(rang)

    def avancer_d_un_cran(self) -> None:
        self.en_pause = True
        self.part_restante = 0
        self.demandes += 1

    def reculer_d_un_cran(self) -> None:
        rang, lignes = self.but or self.etat.instant
        if lignes:
            self.aller_en_pause(rang, lignes - 1)
        else:
            self.aller_en_pause(rang - 1, self.lignes_apres(rang - 1) if rang else 0)

    def regler_par_ligne(self, par_ligne: bool) -> None:
        self.par_ligne = par_ligne
        rang, lignes = self.but or self.etat.instant
        if lignes and not par_ligne:
            self.aller(rang)

    def regler_vitesse(self, vitesse: float) -> None:
        self.vitesse = max(1, min(vitesse, VITESSE_MAX))

    # Le temps qui passe

    def battre(self, instant: float) -> None:
        """Amène l'état là où il doit être à cet instant."""
        self.laisser_passer(instant - self.horloge)
        self.horloge = instant
        try:
            self.sauter_au_but()
            self.jouer_les_demandes()
            if self.par_ligne:
                self.jouer_les_lignes()
            elif not self.en_pause:
                self.jouer_la_suite()
        except KeyboardInterrupt:
            self.refaire_l_etat()
            raise

    def refaire_l_etat(self) -> None:
        """Un Ctrl+C a pu le laisser à moitié rejoué, ou à moitié dessiné."""
        if self.but is None:
            self.but = self.etat.instant
        self.etat = Etat(self.journal)
        self.jalon = Etat(self.journal)

    def laisser_passer(self, secondes: float) -> None:
        """Le temps pris par le dessin et par le programme compte aussi : le rythme est exact."""
        if self.part_restante > 0:
            secondes = min(secondes, RETARD_MAX)  # après un à-coup, on voit la fin du mouvement
        self.part_restante -= secondes * self.cadence
        a_l_arret = self.en_pause or self.horloge < self.heure_du_depart
        if self.part_restante < 0 and (
            a_l_arret or -self.part_restante > RETARD_MAX * self.cadence
        ):
            self.part_restante = 0

    def sauter_au_but(self) -> None:
        if self.but is None:
            return
        if self.but < self.etat.instant:
            self.poser_le_jalon(self.but[0])
            self.etat = self.jalon.copier()
        self.etat.rejouer(*self.but)
        self.but = None

    def poser_le_jalon(self, but: int) -> None:
        """Posé un peu avant le but, il servira aussi aux reculs suivants, sans tout rejouer."""
        if self.jalon.rang > but:
            self.jalon = Etat(self.journal)
        self.jalon.rejouer(max(self.jalon.rang, but - APPELS_APRES_LE_JALON))

    def jouer_un_cran(self) -> None:
        rang, lignes = self.etat.instant
        if lignes < self.lignes_apres(rang):
            self.etat.rejouer(rang, lignes + 1)
        else:
            self.etat.rejouer(rang + 1)

    def jouer_les_demandes(self) -> None:
        while self.demandes and self.a_une_suite:
            self.demandes -= 1
            self.jouer_un_cran()
            dernier = None if self.etat.lignes else self.etat.dernier
            self.part_restante = 1 if dernier and dernier.est_une_action else 0

    def jouer_les_lignes(self) -> None:
        """Chaque ligne dure autant qu'une action."""
        if self.va_a_toute_vitesse:
            self.part_restante = 0
            self.etat.rejouer(*self.dernier_instant)
        elif self.horloge < self.heure_du_depart:
            return
        while not self.en_pause and self.part_restante <= 0 and self.a_une_suite:
            self.jouer_un_cran()
            if self.points_d_arret.intersection(self.journal.lieux_a(*self.etat.instant)):
                self.en_pause = True
                self.part_restante = 0
            elif self.vitesse < VITESSE_MAX:
                self.part_restante += 1

    def jouer_la_suite(self) -> None:
        if self.vitesse == VITESSE_MAX:
            self.part_restante = 0
            self.jouer_jusqu_a(len(self.journal))
        while not self.en_pause and self.part_restante <= 0 and self.etat.rang < len(self.journal):
            action = self.journal.prochaine_action(self.etat.rang)
            if action is None:
                self.jouer_jusqu_a(len(self.journal))
            elif self.horloge < self.heure_du_depart:
                self.jouer_jusqu_a(action)
                return
            else:
                self.part_restante += 1
                self.jouer_jusqu_a(action + 1)

    def jouer_jusqu_a(self, rang: int) -> None:
        """S'arrête plus tôt, et se met en pause, sur un appel qui a un point d'arrêt."""
        if self.points_d_arret:
            arret = self.journal.premier_passage(self.points_d_arret, self.etat.rang, rang)
            if arret is not None:
                rang = arret + 1
                self.en_pause = True
                self.part_restante = 0
        self.etat.rejouer(rang)
