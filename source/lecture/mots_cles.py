"""Les mots-clés à proposer

Quand un labyrinthe est refusé, on essaie de le relire en donnant un rôle à ses signes inconnus.
Seul un essai qui aboutit à un chemin est proposé. Mais en échangeant murs et couloirs, on trouve
souvent un chemin aussi : les essais commencent donc par les rôles les plus vraisemblables.
"""

from __future__ import annotations

from collections import Counter
from itertools import chain, combinations, islice
from typing import TYPE_CHECKING

from source.base.erreurs import ErreurFichier
from source.carte.symboles import LIBRE, MUR
from source.lecture.alphabet import ENTIERS, EXTREMITES, ROLES, Choix, Signe
from source.lecture.lecture import Lecture
from source.lecture.ouvertures import passe_dehors, signe_du_bord

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

ESSAIS_MAX = 40
CASES_A_ESSAYER = 3_000_000  # tous essais confondus : un grand labyrinthe en a moins
CASES_PAR_LIGNE = 30  # ce que coûte une ligne de plus, comptée en cases
PRIX_D_UNE_CASE_DE_LISTE = 4
INCONNUS_MAX = 20
PART_D_UN_SIGNE_RARE = 0.04  # au plus, parmi toutes les cases
PART_D_UN_ROLE_TENU = 0.05  # au moins
PAIRES_MAX = 3  # de départ et d'arrivée

# Les habitudes des fichiers venus d'ailleurs.
DEPARTS_USUELS = set("SsEeIiP@2")  # start, entrée, initial, player
ARRIVEES_USUELLES = set("BFfGgSsEeTX$.3")  # de A à B, fin, goal, sortie, end, trésor

# Le penchant d'un signe est positif si c'est plutôt un mur, négatif si c'est plutôt un couloir.
PENCHANTS_USUELS = {
    **dict.fromkeys("MmWwx@%|+■▓", 3),  # mur, wall
    "1": 1,
    "0": -1,
    **dict.fromkeys("EeCc-·□░", -3),  # empty, chemin
}
PENCHANT_DU_ROLE_VACANT = 3
PENCHANT_DE_L_ENCEINTE = 4
PENCHANT_D_UN_MUR_CERTAIN = 4
ECART_MAX = 4  # un essai peut contredire une habitude solide, mais pas deux


class ChercheurDeMotsCles:
    """Cherche les mots-clés qui manquent à une lecture refusée."""

    def __init__(self, lecture: Lecture, rangees: Sequence[Sequence[Signe]], traits: str) -> None:
        """Si la source est un dessin, traits contient les caractères dont il est fait."""
        self.lecture = lecture
        self.alphabet = lecture.alphabet
        self.rangees = rangees
        self.comptes = Counter(chain.from_iterable(rangees))  # dans l'ordre d'apparition
        self.nb_cases = sum(self.comptes.values())
        self.inconnus = [signe for signe in self.comptes if self.alphabet.sens(signe) is None]
        self.traits = [signe for signe in self.inconnus if est_un_trait(str(signe), traits)]
        self.sans_chemin: Choix | None = None  # le premier essai vraisemblable qui n'en a pas
        self.essais_restants = min(ESSAIS_MAX, CASES_A_ESSAYER // self.prix_d_un_essai())

    def prix_d_un_essai(self) -> int:
        source = self.lecture.source
        if isinstance(source, str):
            return 1 + len(source) + CASES_PAR_LIGNE * source.count("\n")
        return 1 + PRIX_D_UNE_CASE_DE_LISTE * self.nb_cases + CASES_PAR_LIGNE * len(source)

    def chercher(self) -> Choix | None:
        if not self.rangees or not self.essais_restants or len(self.inconnus) > INCONNUS_MAX:
            return None
        if any(separateur in self.comptes for separateur in self.alphabet.separateurs):
            return None  # il fausse la place des cases : lui donner un rôle n'y changerait rien
        a_l_envers = self.chercher_a_l_envers()
        if a_l_envers:
            return a_l_envers
        for extremites in self.extremites_possibles():
            choix = self.chercher_les_murs(extremites)
            if choix:
                return choix
        return None

    def chercher_a_l_envers(self) -> Choix | None:
        """Dans une liste dont l'enceinte est faite d'un autre entier, 1 est souvent le couloir."""
        bord = signe_du_bord(self.rangees)
        un = ENTIERS["mur"]
        if not isinstance(bord, int) or bord == un or un not in self.comptes:
            return None
        if "mur" in self.alphabet.choix or "libre" in self.alphabet.choix:
            return None
        choix = {**self.alphabet.choix, "mur": bord, "libre": un}
        return choix if self.longueur_du_chemin(choix) else None

    def signes_de(self, symbole: str) -> list[Signe]:
        return [signe for signe in self.comptes if self.alphabet.sens(signe) == symbole]

    def est_tenu(self, role: str) -> bool:
        return role in self.alphabet.choix or bool(self.signes_de(ROLES[role][0]))

    def extremites_possibles(self) -> Iterator[dict[str, Signe]]:
        """Les signes qui pourraient marquer le départ ou l'arrivée, s'ils manquent."""
        a_un_depart = self.est_tenu("depart")
        a_une_arrivee = self.est_tenu("arrivee")
        departs = self.signes_rares(DEPARTS_USUELS, 1)
        arrivees = self.signes_rares(
            ARRIVEES_USUELLES, max(1, PART_D_UN_SIGNE_RARE * self.nb_cases)
        )
        if not a_un_depart and self.comptes["A"] == 1 and "B" in arrivees:
            yield {"depart": "A", "arrivee": "B"}
        if a_un_depart and not a_une_arrivee:
            yield from ({"arrivee": signe} for signe in arrivees)
        elif a_une_arrivee and not a_un_depart:
            yield from ({"depart": signe} for signe in departs)
        elif a_un_depart:
            yield {}
        else:
            paires = ({"depart": d, "arrivee": a} for d in departs for a in arrivees if a != d)
            yield from islice(paires, PAIRES_MAX)
            if not DEPARTS_USUELS.intersection(map(str, departs)):
                yield {}  # sans marques, il reste les ouvertures, ou des cases

    def signes_rares(self, usuels: set[str], maximum: float) -> list[Signe]:
        """Les plus usuels d'abord. Le 2 d'un labyrinthe écrit à notre façon reste du terrain."""
        a_notre_facon = not self.inconnus and any(map(self.est_tenu, EXTREMITES))
        reconvertibles = set() if a_notre_facon else usuels
        rares = [
            signe
            for signe, compte in self.comptes.items()
            if compte <= maximum
            and signe not in self.traits
            and (signe in self.inconnus or str(signe) in reconvertibles)
        ]

        def invraisemblance(signe: Signe) -> tuple[bool, bool, int]:
            """Un point marque parfois l'arrivée, mais bien plus souvent un couloir."""
            return str(signe) not in usuels, signe == ".", self.comptes[signe]

        return sorted(rares, key=invraisemblance)

    def penchants(self, signes: list[Signe]) -> dict[Signe, int]:
        """Selon l'habitude, selon le rôle qu'aucun signe connu ne tient, et selon le bord."""
        vacant = 0
        if self.est_frequent(LIBRE):
            vacant += PENCHANT_DU_ROLE_VACANT
        if self.est_frequent(MUR):
            vacant -= PENCHANT_DU_ROLE_VACANT
        penchants = {signe: PENCHANTS_USUELS.get(str(signe), 0) + vacant for signe in signes}
        bord = signe_du_bord(self.rangees)
        if bord in penchants:
            penchants[bord] += PENCHANT_DE_L_ENCEINTE
        penchants.update(dict.fromkeys(self.traits, PENCHANT_D_UN_MUR_CERTAIN))
        return penchants

    def est_frequent(self, symbole: str) -> bool:
        compte = sum(self.comptes[signe] for signe in self.signes_de(symbole))
        return compte > PART_D_UN_ROLE_TENU * self.nb_cases

    def sont_des_murs_credibles(self, murs: list[Signe]) -> bool:
        """Une lettre ou un chiffre peut être le mur d'un labyrinthe, mais pas un mur de plus."""
        sortes = {str(signe).lower() for signe in murs if signe not in self.traits}
        if not any(sorte.isalnum() for sorte in sortes):
            return True
        return len(sortes) == 1 and not self.traits and not self.est_frequent(MUR)

    def chercher_les_murs(self, extremites: dict[str, Signe]) -> Choix | None:
        """À vraisemblance égale, le chemin le plus long l'emporte : c'est un labyrinthe."""
        signes = [signe for signe in self.inconnus if signe not in extremites.values()]
        sans_marques = not extremites and not self.est_tenu("depart")
        reussites: list[tuple[int, Choix]] = []
        ecart_retenu = 0
        for ecart, murs in repartitions(self.penchants(signes)):
            if self.essais_restants <= 0 or (reussites and ecart > ecart_retenu):
                break
            if ecart > 0 and not murs and not self.signes_de(MUR):
                continue  # ôter tous les murs ouvre toujours un chemin
            if not self.sont_des_murs_credibles(murs):
                continue
            libres = [signe for signe in signes if signe not in murs]
            choix = self.mots_cles(extremites, murs, libres)
            longueur = self.longueur_du_chemin(choix)
            if longueur == 0 and ecart == 0:
                self.sans_chemin = self.sans_chemin or choix
            if longueur is None and ecart == 0 and sans_marques and self.essais_restants > 1:
                choix.update(self.deux_cases_eloignees(choix))
                longueur = self.longueur_du_chemin(choix)
            if longueur:
                reussites.append((longueur, choix))
                ecart_retenu = ecart
        return max(reussites, key=lambda reussite: reussite[0])[1] if reussites else None

    def mots_cles(
        self, extremites: dict[str, Signe], murs: list[Signe], libres: list[Signe]
    ) -> Choix:
        """Un mot-clé remplace les signes habituels de son rôle : il doit donc les reprendre."""
        choix = {**self.alphabet.choix, **extremites}
        for role, nouveaux in (("mur", murs), ("libre", libres)):
            if nouveaux:
                anciens = self.signes_de(ROLES[role][0])
                signes = [s for s in anciens + nouveaux if s not in (LIBRE, *extremites.values())]
                choix[role] = signes[0] if len(signes) == 1 else "".join(map(str, signes))
        return choix

    def relire(self, choix: Choix) -> Lecture:
        self.essais_restants -= 1
        return type(self.lecture)(self.lecture.source, self.lecture.fichier, choix)

    def longueur_du_chemin(self, choix: Choix) -> int | None:
        """Zéro s'il n'y a pas de chemin, et None si la lecture échoue ou n'a pas de sens."""
        try:
            grille = self.relire(choix).grille()
        except ErreurFichier:
            return None
        chemin = grille.meilleur_chemin()
        return None if passe_dehors(chemin, grille.lignes) else len(chemin)

    def deux_cases_eloignees(self, choix: Choix) -> Choix:
        """La première case libre et la dernière, en guise de départ et d'arrivée."""
        try:
            lecture = self.relire(choix)
            lecture.lire_les_lignes()
        except ErreurFichier:
            return {}
        lignes = [(n, ligne) for n, ligne in enumerate(lecture.lignes.values()) if LIBRE in ligne]
        if not lignes:
            return {}
        haut, premiere = lignes[0]
        bas, derniere = lignes[-1]
        return {"depart": (haut, premiere.index(LIBRE)), "arrivee": (bas, derniere.rindex(LIBRE))}


def est_un_trait(signe: str, traits: str) -> bool:
    """Les filets d'Unicode, de ─ à ╿ en passant par ┌ et ║, sont toujours des murs."""
    return signe in set(traits) or "─" <= signe <= "╿"


def repartitions(penchants: dict[Signe, int]) -> list[tuple[int, list[Signe]]]:
    """Des listes de murs, chacune avec son écart aux penchants ; deux signes au plus y dérogent."""
    douteux = [signe for signe in penchants if penchants[signe] < PENCHANT_D_UN_MUR_CERTAIN]
    plutot_murs = {signe for signe in penchants if penchants[signe] >= 0}
    resultat = []
    for nombre in range(3):
        for contraries in combinations(douteux, nombre):
            ecart = sum(abs(penchants[signe]) for signe in contraries)
            retenus = plutot_murs.symmetric_difference(contraries)
            murs = [signe for signe in penchants if signe in retenus]
            if ecart <= ECART_MAX:
                resultat.append((ecart, murs))
    return sorted(resultat, key=lambda repartition: repartition[0])
