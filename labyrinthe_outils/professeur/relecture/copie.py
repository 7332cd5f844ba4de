"""Une copie à l'écran : son programme, ce qui ne va pas, et ses critères."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterable, Iterator
from textwrap import dedent
from tkinter import ttk

from labyrinthe_outils.commun.messages import phrase, situer
from labyrinthe_outils.commun.porte import Charte, affichable, compter
from labyrinthe_outils.correction.bilan import CopieRelue
from labyrinthe_outils.correction.note import PART_D_UNE_RETOUCHE
from labyrinthe_outils.correction.relecture import Relecture
from labyrinthe_outils.correction.tableau import (
    doit_sa_note_a_la_retouche,
    lignes_a_relire,
    retouche_en_clair,
    score_et_points,
)
from labyrinthe_outils.correction.tableur import decimal
from labyrinthe_outils.professeur.programme import EN_COURS, FAUTIVE, Programme
from labyrinthe_outils.professeur.relecture.aspect import Carte, Paragraphes
from labyrinthe_outils.rendu.habillage import police, px
from labyrinthe_outils.verification.compte_rendu import autres_fautes, mention
from labyrinthe_outils.verification.verdict import Retouche, Verdict

LIGNES_D_EXPLICATION_MAX = 8
LETTRES_DU_FICHIER_MAX = 22
CARACTERES_D_AFFICHAGE_MAX = 600
SIGNES = {"oui": ("✓", "oui"), "non": ("✗", "non"), "en partie": ("≈", "alerte")}


def retouche(trouvee: Retouche) -> Iterator[tuple[str, str]]:
    yield "Juste à une retouche près", "gras"
    if trouvee.apres.strip() in ("", trouvee.avant.strip()):
        yield f", {retouche_en_clair(trouvee)}\n", ""
    else:
        yield f" : la ligne {trouvee.ligne} devient\n", ""
        yield f"{dedent(trouvee.apres)}\n", "code retouche"


def explications(
    copie: CopieRelue, nb_semblables: int, sans_noms: bool
) -> Iterator[tuple[str, str]]:
    verdict = copie.verdict_du_fichier
    # Ces deux-là citent des élèves, et des noms de fichiers.
    alertes, probleme = ([], "") if sans_noms else (copie.alertes, copie.probleme)
    yield from ((f"{phrase(alerte)}\n", "alerte") for alerte in alertes)
    if probleme:
        yield f"{phrase(probleme)}\n", "discret" if copie.note_ecrite else "alerte"
    if not copie.fichier:
        yield "Rien n'a été rendu.\n", "discret"
    if verdict and verdict.reussi:
        yield "✓ Exercice réussi.\n", "gras oui"
    if verdict and verdict.retouche:
        yield from retouche(verdict.retouche)
    if verdict and verdict.faute and not (probleme and copie.fichier and copie.fichier.doute):
        yield f"{phrase(situer(verdict.faute.ligne, verdict.faute.constat))}\n", ""
    if nb_semblables:
        autres = "une autre copie" if nb_semblables == 1 else f"{nb_semblables} autres copies"
        meme = "Le même fichier compte"
        if verdict and not verdict.reussi:
            meme = "La même retouche suffit" if verdict.retouche else "Le même échec se retrouve"
        yield f"{meme} dans {autres}.\n", "discret"


def avec_la_retouche(trouvee: Retouche) -> Iterator[tuple[str, str]]:
    yield "Avec la retouche\n", "gras"
    yield "✓ ", "oui retrait"
    yield f"Exercice réussi : {decimal(trouvee.note)} points\n", "retrait"
    yield f"La note proposée en garde {PART_D_UNE_RETOUCHE * 100:g} %.\n", "discret detail"
    yield "Sans elle\n", "gras"


def criteres(verdict: Verdict) -> Iterator[tuple[str, str]]:
    for critere in verdict.criteres:
        signe, genre = SIGNES.get(mention(verdict, critere), ("–", "discret"))
        score, points = score_et_points(verdict, critere)
        yield f"{signe} ", f"{genre} retrait"
        yield f"{critere.libelle}\n", "retrait"
        if genre != "oui" and (score or points):
            precisions = filter(None, [score, points and f"{points} points"])
            yield f"{' · '.join(precisions)}\n", "discret detail"
    for remarque in autres_fautes(verdict) + verdict.remarques:
        yield f"Remarque : {situer(remarque.ligne, remarque.constat)}\n", "discret"
    if verdict.contre_exemple and verdict.contre_exemple.affichage:
        yield "Ce qu'affiche le programme\n", "gras"
        yield verdict.contre_exemple.affichage[:CARACTERES_D_AFFICHAGE_MAX], "code"


class VueDeLaCopie(Carte):
    def __init__(
        self, parent: tk.Misc, relecture: Relecture, proposer_les_fichiers: Callable[[], object]
    ) -> None:
        super().__init__(parent)
        self.relecture = relecture
        entete = ttk.Frame(self)
        entete.pack(fill="x", pady=(0, px(self, 8)))
        self.fichier = ttk.Button(entete, style="Lien.TButton", cursor="hand2", takefocus=False)
        self.fichier.configure(command=proposer_les_fichiers)
        self.fichier.pack(side="right", padx=(px(self, 10), 0))
        self.nom = ttk.Label(entete, font=police(self, 17, "bold"), width=1)
        self.nom.pack(fill="x")
        self.explication = Paragraphes(self)
        self.explication.pack(side="bottom", fill="x", pady=(px(self, 6), 0))
        for evenement in ("<Configure>", "<Expose>"):
            self.explication.zone.bind(evenement, lambda _: self.ajuster())
        self.programme = Programme(self)
        self.programme.zone.configure(font=police(self, 13, famille=Charte.POLICE_FIXE))
        self.programme.pack(fill="both", expand=True)

    def ajuster(self) -> None:
        self.explication.ajuster(LIGNES_D_EXPLICATION_MAX)

    def montrer(self, copie: CopieRelue, anonymat: str) -> None:
        """« anonymat » remplace le nom de l'élève, s'il faut le masquer."""
        fichier = copie.fichier
        self.nom.configure(text=anonymat or affichable(copie.place.nom))
        nom = affichable(fichier.nom) if fichier and not anonymat else ""
        if len(nom) > LETTRES_DU_FICHIER_MAX:
            nom = "…" + nom[-LETTRES_DU_FICHIER_MAX:]
        if nom and len(copie.fichiers) > 1:
            nom += f" ({compter(len(copie.fichiers), 'fichier')})"
        self.fichier.configure(text=f"{nom} ▾" if nom else "")
        source = (fichier.source or "") if fichier else ""
        self.programme.montrer(self.relecture.sans_les_noms(source, copie) if anonymat else source)
        self.explication.pack_configure(side="bottom" if source else "top")
        lignes = lignes_a_relire(copie.verdict_du_fichier)
        self.programme.surligner(FAUTIVE, *lignes)
        if lignes:
            self.programme.zone.see(f"{lignes[0]}.0")

    def suivre(self, ligne: int, est_arrete: bool) -> None:
        """Tant que le contre-exemple se joue, le texte reste là où on le lit."""
        self.programme.surligner(EN_COURS, ligne)
        if ligne and est_arrete:
            self.programme.zone.see(f"{ligne}.0")

    def expliquer(self, copie: CopieRelue, nb_semblables: int, sans_noms: bool) -> None:
        morceaux = explications(copie, nb_semblables, sans_noms)
        self.explication.composer(
            masquer(morceaux, copie, self.relecture) if sans_noms else morceaux
        )
        self.ajuster()


class VueDesCriteres(Carte):
    def __init__(self, parent: tk.Misc, relecture: Relecture) -> None:
        super().__init__(parent)
        self.relecture = relecture
        ttk.Label(self, text="Les critères", style="Rubrique.TLabel").pack(anchor="w")
        self.texte = Paragraphes(self)
        self.texte.pack(fill="both", expand=True)

    def montrer(self, copie: CopieRelue, sans_noms: bool) -> None:
        verdict = copie.verdict_du_fichier
        morceaux = list(criteres(verdict)) if verdict else [("Aucun essai.", "discret")]
        if verdict and verdict.retouche and doit_sa_note_a_la_retouche(copie):
            morceaux[:0] = avec_la_retouche(verdict.retouche)
        self.texte.composer(masquer(morceaux, copie, self.relecture) if sans_noms else morceaux)


def masquer(
    morceaux: Iterable[tuple[str, str]], copie: CopieRelue, relecture: Relecture
) -> list[tuple[str, str]]:
    return [(relecture.sans_les_noms(texte, copie), genres) for texte, genres in morceaux]
