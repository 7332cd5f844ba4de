"""Essaie les modifications une à une, jusqu'à ce que l'une fasse réussir le script.

Tout y est compté, et rien n'est chronométré : une même copie a toujours la même retouche.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from labyrinthe_outils.execution.syntaxe import erreur_de_syntaxe
from labyrinthe_outils.verification.essais import Essai, Script
from labyrinthe_outils.verification.fautes_de_syntaxe import reparations
from labyrinthe_outils.verification.lignes_de_code import Modification, lignes_de_code
from labyrinthe_outils.verification.points import note_des_essais
from labyrinthe_outils.verification.retouche.blocs import lignes_en_cause
from labyrinthe_outils.verification.retouche.modifications import Modifications
from labyrinthe_outils.verification.verdict import Retouche, Verdict
from labyrinthe_outils.verification.verificateur import Verification

SANS_INDICES = "sans_indices"  # un kit met ce fichier dans le dossier caché de son exercice
LIGNES_MAX = 400  # un script plus long n'est pas retouché
SIMULE = re.compile(r".\binput\(|\b(tkinter|turtle)\b")  # un input() seul n'est qu'une pause

# L'effort se compte en passages : des tours de boucle et des appels.
EFFORT_MAX = 1_200_000  # environ une seconde
EFFORT_PAR_ESSAI = 1500
EFFORT_PAR_LIGNE_LUE = 30  # pour voir si Python accepte un candidat
EFFORT_PAR_LIGNE_SONDEE = 150
# Ce qui est permis à un candidat, dans un essai.
PASSAGES_OFFERTS = 5000
PASSAGES_PAR_CASE = 100
BLOCAGES_MAX = 2  # des candidats qui meurent, ou qui calculent sans fin hors de toute boucle


def chercher_la_retouche(verification: Verification, pour_noter: bool = False) -> Retouche | None:
    """À appeler une fois le verdict rendu, tant que son exécuteur est ouvert.

    Un kit sans indices la cache à l'élève, mais ne change pas sa note.
    """
    verdict = verification.verdict
    if verdict.reussi or verdict.est_le_depart or verdict.est_interdit or verdict.panne:
        return None
    if not pour_noter and (verification.exercice.dossier / SANS_INDICES).exists():
        return None
    return Recherche(verification).trouver()


class Recherche:
    def __init__(self, verification: Verification) -> None:
        self.verification = verification
        self.plan = verification.plan
        self.source = verification.script.source
        self.lignes = lignes_de_code(self.source)
        echecs = verification.echecs
        self.manques = [echecs[cle][0] for cle in verification.verdict.manques if cle in echecs]
        # Un essai qui écarte un candidat passe en tête : il écartera sans doute le suivant.
        self.essais = sorted(self.plan.essais, key=lambda e: (e not in self.manques, e.taille))
        self.effort = 0
        self.blocages = 0

    def trouver(self) -> Retouche | None:
        if len(self.lignes) > LIGNES_MAX or self.echoue_peut_etre_par_nous():
            return None
        deja_vus = {self.source}
        for modification in self.modifications():
            if self.effort > EFFORT_MAX or self.blocages >= BLOCAGES_MAX:
                break
            candidat = modification.appliquer(self.source)
            verdict = None if candidat in deja_vus else self.reussite_de(candidat)
            deja_vus.add(candidat)
            if verdict:
                avant = self.source.split("\n")[modification.numero - 1]
                if self.suffit_au_depart(avant, modification.texte):
                    break
                note = note_des_essais(verdict)
                return Retouche(modification.numero, avant, modification.texte, note)
        return None

    def echoue_peut_etre_par_nous(self) -> bool:
        """Sans son clavier, ses fenêtres ou ses modules, un script juste peut échouer ici."""
        if not self.manques:
            return False
        verdict, lignes = self.verification.verdict, self.lignes
        fonction = self.verification.juge(self.manques[0]).fonction
        if fonction:  # ce qui l'entoure ne la fait pas échouer
            lignes = [ligne for ligne in lignes_en_cause(lignes, fonction) if ligne.retrait]
        elif any(remarque.code == "saisie" for remarque in verdict.remarques):
            return True
        cause = verdict.faute.premiere_cause() if verdict.faute else None
        if cause and cause.valeurs.get("exception") == "ModuleNotFoundError":
            return True
        textes = [ligne.masque for ligne in lignes]
        importes = re.findall(r"\w+", " ".join(texte for texte in textes if "import " in texte))
        voisins = self.verification.executeur.fichiers
        textes += [voisins.get(f"{nom}.py", b"").decode(errors="replace") for nom in importes]
        return any(map(SIMULE.search, textes))

    def modifications(self) -> Iterator[Modification]:
        """Celles de la ligne où le verdict a vu la faute viennent d'abord."""
        exercice, faute = self.plan.exercice, self.verification.verdict.faute
        liste = Modifications(self.lignes, [consigne.fonction for consigne in exercice.consignes])
        erreur = erreur_de_syntaxe(self.source, self.verification.script.nom)
        if erreur:
            yield from (reparation.modification for reparation in reparations(self.source, erreur))
        yield from liste.de(
            [ligne for ligne in self.lignes if faute and ligne.numero == faute.ligne]
        )
        if self.manques:
            fonction = self.verification.juge(self.manques[0]).fonction
            yield from liste.de(lignes_en_cause(self.lignes, fonction))

    def suffit_au_depart(self, avant: str, apres: str) -> bool:
        """Quand l'exercice est de trouver une erreur, ne pas la trouver ne rapporte rien."""
        lignes = self.plan.depart.split("\n")
        if avant not in lignes:
            return False
        modification = Modification(lignes.index(avant) + 1, apres)
        return self.reussite_de(modification.appliquer(self.plan.depart)) is not None

    def reussite_de(self, source: str) -> Verdict | None:
        """Le verdict d'un candidat qui réussit ; None dès son premier échec."""
        script = Script(self.verification.script.nom, source)
        self.effort += EFFORT_PAR_LIGNE_LUE * len(self.lignes)
        if erreur_de_syntaxe(source, script.nom):
            return None
        self.effort += EFFORT_PAR_LIGNE_SONDEE * len(self.lignes)
        candidat = Verification(self.plan, script, self.verification.executeur, complete=True)
        for rang, essai in enumerate(self.essais):
            if not self.passe(candidat, essai):
                self.essais.insert(0, self.essais.pop(rang))
                return None
        candidat.controler_les_constructions()
        return candidat.verdict if candidat.verdict.reussi else None

    def passe(self, candidat: Verification, essai: Essai) -> bool:
        permis = candidat.passages = PASSAGES_OFFERTS + PASSAGES_PAR_CASE * essai.taille
        juge = candidat.juge(essai, illustre=False)
        observations = candidat.jouer(juge)
        candidat.enregistrer(juge, observations)
        self.effort += EFFORT_PAR_ESSAI + observations.passages
        if observations.est_arrete and observations.passages < permis:
            self.blocages += 1
        return essai.serie in observations.reussis and not candidat.verdict.manques
