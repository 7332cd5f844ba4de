"""Le document : le fichier d'où vient le plan, et celui où il s'enregistre."""

from __future__ import annotations

import io
import os
import re
from collections.abc import Callable, Sequence
from contextlib import redirect_stderr, suppress
from pathlib import Path
from typing import Any

from labyrinthe import ErreurFichier, ErreurLabyrinthe, Labyrinthe
from labyrinthe_outils.commun.dossiers import est_livre_avec_le_projet
from labyrinthe_outils.commun.fichiers import ecrire, exiger_l_ecriture, exiger_le_fichier
from labyrinthe_outils.commun.images import est_une_image
from labyrinthe_outils.commun.porte import grille_de, lire_texte
from labyrinthe_outils.editeur.ailleurs import dechiffrer_l_image
from labyrinthe_outils.editeur.bilan import ce_qui_manque
from labyrinthe_outils.editeur.ebauche import lire_l_ebauche
from labyrinthe_outils.editeur.plan import Plan
from labyrinthe_outils.editeur.scene import grille_a_montrer

PLAN_VIERGE = Plan.vierge(11, 15)
NOM_PROPOSE = "mon_dessin.txt"
SIGNES_D_UNE_TAILLE = " \t,;xX×0123456789"  # « 20x20 » serait faux après une retouche


class Document:
    def __init__(self, chemin: Path | None = None) -> None:
        self.chemin = chemin  # aucun, tant qu'il faut demander où enregistrer
        self.propose = chemin or Path(NOM_PROPOSE)
        self.nom_du_suivant = NOM_PROPOSE  # pour le dessin que commencerait « Nouveau »
        self.nom = chemin.name if chemin else "Sans titre"
        self.plan = PLAN_VIERGE  # tel qu'il a été lu ou enregistré
        self.octets: bytes | None = None  # ceux du fichier, au même instant
        self.titre: list[str] = []  # les lignes écrites au-dessus de la grille
        self.notes: list[str] = []  # et au-dessous
        self.fin_de_ligne = "\n"
        self.avis = ""  # ce qu'il faut dire à l'ouverture

    @staticmethod
    def lire(chemin: Path, symboles: dict[str, Any]) -> Document:
        """Un fichier qu'on ne saurait pas récrire à l'identique ne sera pas remplacé d'office."""
        exiger_le_fichier(chemin)
        if est_une_image(chemin):
            if symboles:
                raise ErreurLabyrinthe(f"--{list(symboles)[0]} ne s'applique pas à une image.")
            return Document.de_l_image(chemin)
        document = Document(chemin)
        texte = lire_texte(str(chemin))
        document.plan, avis = lire_le_plan(
            lambda: Labyrinthe.lire(chemin, **symboles), None if symboles else lire_l_ebauche(texte)
        )
        document.avis = " ".join(avis)
        document.octets = contenu_de(chemin)
        document.fin_de_ligne = "\r\n" if "\r\n" in texte else "\n"
        est_a_notre_format = document.reconnaitre_la_grille(texte.splitlines())
        if est_livre_avec_le_projet(chemin):
            document.preferer_une_copie(Path(), "Les exemples et le cours restent intacts")
        elif not est_a_notre_format:
            document.preferer_une_copie(chemin.parent, "Ce fichier a sa propre écriture")
        return document

    def preferer_une_copie(self, dossier: Path, raison: str) -> None:
        self.chemin = None
        self.octets = None
        self.propose = dossier / f"{self.propose.stem}_modifie.txt"
        self.avis += f" {raison} : on enregistrera une copie."

    def suivant(self) -> Document:
        """Un document vierge, à enregistrer dans le même dossier."""
        document = Document()
        document.propose = self.propose.with_name(self.nom_du_suivant)
        document.nom_du_suivant = self.nom_du_suivant
        return document

    @staticmethod
    def de_l_image(chemin: Path) -> Document:
        laby, remarques = dechiffrer_l_image(chemin)
        document = Document()
        document.plan = Plan.du_labyrinthe(laby)
        document.nom = chemin.name
        document.propose = chemin.with_name(f"{chemin.stem}_grille.txt")
        document.avis = "Cette grille vient d'une image : vérifiez-la, puis enregistrez-la."
        for remarque in remarques:
            document.avis += f"\nSur l'image, {remarque}"
        return document

    def reconnaitre_la_grille(self, lignes: list[str]) -> bool:
        """Cherche la grille telle que nous l'écririons, et retient ce qui l'entoure."""
        attendues = [simplifier(ligne) for ligne in lignes_de(self.plan)]
        trouvees = [simplifier(ligne) for ligne in lignes]
        for debut, ligne in enumerate(trouvees):
            bout = debut + len(attendues)
            if ligne == attendues[0] and trouvees[debut:bout] == attendues:
                if any(map(est_une_taille, lignes[:debut] + lignes[bout:])):
                    return False
                self.titre = lignes[:debut]
                self.notes = lignes[bout:]
                return True
        return False

    def rediger(self, plan: Plan) -> bytes:
        """Le contenu du fichier, dont on s'assure qu'il se relit case pour case."""
        if plan == self.plan and self.octets is not None:
            return self.octets
        lignes = [*self.titre, *lignes_de(plan), *self.notes]
        texte = "".join(ligne + self.fin_de_ligne for ligne in lignes)
        if relire(texte) != plan:
            manque = ce_qui_manque(plan)
            conseil = f"Placez {manque}." if manque else "Entourez-le de murs."
            raise ErreurLabyrinthe(
                f"rien n'est enregistré : ce dessin ne se relirait pas à l'identique.\n{conseil}"
            )
        return texte.encode()

    def a_change_ailleurs(self) -> bool:
        """Vrai si un autre programme a écrit dans le fichier depuis que nous l'avons vu."""
        return self.chemin is not None and contenu_de(self.chemin) not in (None, self.octets)

    def enregistrer(self, plan: Plan, chemin: Path) -> None:
        """En entier, ou pas du tout."""
        octets = self.rediger(plan)
        cible = Path(os.path.realpath(chemin))  # un lien symbolique reste un lien
        exiger_l_ecriture(cible)
        ecrire(cible, octets)
        self.chemin = chemin
        self.propose = chemin
        self.nom = chemin.name
        self.plan = plan
        self.octets = octets


def en_txt(chemin: Path) -> Path:
    """Pour Tk, « TD 2.1 » a déjà une extension ; et un dessin ne doit pas remplacer un .py."""
    if chemin.suffix.lower() == ".txt":
        return chemin
    return chemin.with_name(f"{chemin.name}.txt")


def lire_le_plan(
    lire: Callable[[], Labyrinthe], ebauche: Plan | None
) -> tuple[Plan, Sequence[str]]:
    """Avec les avis de sa lecture. Une ébauche à deux ouvertures ne reçoit ni D ni A."""
    try:
        with redirect_stderr(io.StringIO()):  # c'est la fenêtre qui donne les avis
            laby = lire()
    except ErreurFichier:
        if ebauche is None:
            raise
        return ebauche, ()
    plan = Plan.du_labyrinthe(laby)
    if ebauche and ebauche.dimensions == plan.dimensions:
        return ebauche, ()
    return plan, grille_de(laby).avis


def relire(texte: str) -> Plan | None:
    with suppress(ErreurFichier):
        return lire_le_plan(lambda: Labyrinthe(texte), lire_l_ebauche(texte))[0]
    return None


def exiger_un_labyrinthe(plan: Plan) -> None:
    manque = ce_qui_manque(plan)
    if manque:
        raise ErreurLabyrinthe(f"ce dessin n'est pas encore un labyrinthe.\nPlacez {manque}.")


def lignes_de(plan: Plan) -> list[str]:
    return grille_a_montrer(plan).ecrire().splitlines()


def simplifier(ligne: str) -> str:
    """Ôte ce qui ne change rien : le choix entre « _ » et l'espace, la longueur de « === »."""
    return re.sub("={3,}", "===", ligne.replace("_", " ").rstrip())


def est_une_taille(ligne: str) -> bool:
    return bool(ligne.strip()) and not ligne.strip(SIGNES_D_UNE_TAILLE)


def contenu_de(chemin: Path) -> bytes | None:
    with suppress(OSError):
        return chemin.read_bytes()
    return None
