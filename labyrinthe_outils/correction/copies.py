"""Une classe, ses élèves, et leur copie pour chaque exercice."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from labyrinthe_outils.correction.moodle import nom_d_origine
from labyrinthe_outils.correction.pieces import Piece
from labyrinthe_outils.exercice.modele import Exercice
from labyrinthe_outils.verification.verdict import Verdict


@dataclass(eq=False)
class Script:
    """Un programme qui répond peut-être à l'exercice. Essayé, il a une note ou bien un doute."""

    piece: Piece
    nom: str
    source: str
    rang: int = 0  # 0 pour ceux que leur nom désigne le mieux
    verdict: Verdict | None = None
    note: float | None = None
    doute: str = ""


@dataclass(eq=False)
class Copie:
    """Une fois corrigée, elle a une note, ou bien un problème à faire examiner."""

    eleve: Eleve
    exercice: Exercice
    scripts: list[Script] = field(default_factory=list)
    retenu: Script | None = None
    probleme: str = ""
    autres: list[Script] = field(default_factory=list)  # le professeur pourra les faire compter

    @property
    def verdict(self) -> Verdict | None:
        return self.retenu.verdict if self.retenu and not self.probleme else None

    def scripts_par_piece(self) -> dict[Piece, Script]:
        """Tous, à commencer par celui qui est retenu."""
        return {s.piece: s for s in [self.retenu, *self.scripts, *self.autres] if s}


@dataclass(eq=False)
class Eleve:
    """Une ligne du tableau des notes. Dans une classe, deux élèves n'ont jamais le même nom."""

    nom_rendu: str
    rendus: list[Piece]  # un seul par devoir, sauf avec Moodle
    joints: list[Piece]  # les fichiers que le professeur a joints au devoir
    identifie: bool  # par Moodle ou par Capytale : tout ce qu'il a rendu est bien de lui
    numero_moodle: str = ""  # propre à un devoir : vide si ses rendus viennent de plusieurs exports
    doute: str = ""  # si rien n'assure que ce nom est celui d'un élève
    nom: str = ""  # avec ce qui le distingue de ses homonymes
    copies: list[Copie] = field(default_factory=list)  # une par exercice

    def pieces(self) -> Iterator[Piece]:
        for rendu in self.rendus:
            yield from rendu.feuilles()

    def fichiers_joints(self, script: Piece) -> Iterator[tuple[str, Piece]]:
        """Ceux du devoir où il a rendu ce script, et le chemin par lequel le script les lit."""
        for joint in self.joints:
            dossier = joint.noms[:-1]
            if script.noms[: len(dossier)] == dossier:
                for piece in joint.feuilles():
                    noms = piece.noms[len(dossier) :]
                    if len(noms) <= 2 and not piece.ignoree and not piece.est_un_dossier:
                        yield "/".join(noms), piece

    def nommer(self, piece: Piece) -> str:
        """Le chemin d'une de ses pièces, tel que l'élève l'a rendue."""
        rendu = next(r for r in self.rendus if piece.noms[: len(r.noms)] == r.noms)
        return "/".join(piece.noms[len(rendu.noms) :]) or nom_d_origine(piece.nom) or piece.nom


@dataclass
class Classe:
    exercices: Sequence[Exercice]
    eleves: list[Eleve]
    pieces: list[Piece]  # tout ce qui a été rendu

    @property
    def joints(self) -> list[Piece]:
        return list(dict.fromkeys(piece for eleve in self.eleves for piece in eleve.joints))

    @property
    def copies(self) -> list[Copie]:
        return [copie for eleve in self.eleves for copie in eleve.copies]
