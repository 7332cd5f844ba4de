"""Une classe, ses élèves, et leur copie pour chaque exercice."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from labyrinthe_outils.correction.etiquettes import nom_d_origine
from labyrinthe_outils.correction.pieces import Piece
from labyrinthe_outils.verification.modele import Exercice, Verdict


@dataclass(eq=False)
class Script:
    """Un programme qui répond peut-être à l'exercice. Essayé, il a une note ou bien un doute."""

    piece: Piece
    nom: str
    source: str
    rang: int = 0  # 0 pour ceux que leur nom désigne le mieux
    verdict: Verdict | None = None
    note: float | None = None
    points: dict[str, float] = field(default_factory=dict)  # le détail de la note, par critère
    doute: str = ""


@dataclass(eq=False)
class Copie:
    """Une fois corrigée, elle a une note, ou bien un problème à faire examiner."""

    eleve: Eleve
    exercice: Exercice
    scripts: list[Script] = field(default_factory=list)
    retenu: Script | None = None
    probleme: str = ""

    @property
    def verdict(self) -> Verdict | None:
        return self.retenu.verdict if self.retenu and not self.probleme else None

    @property
    def note(self) -> float | None:
        return self.retenu.note if self.retenu and not self.probleme else None


@dataclass(eq=False)
class Eleve:
    nom: str
    rendus: list[Piece] = field(default_factory=list)
    copies: list[Copie] = field(default_factory=list)  # une par exercice

    def pieces(self) -> Iterator[Piece]:
        for rendu in self.rendus:
            yield from rendu.feuilles()

    def chemin_vers(self, piece: Piece) -> list[Piece]:
        """Le rendu qui contient cette pièce, les dossiers qui y mènent, puis elle-même."""
        chemin: list[Piece] = []
        while piece not in chemin:
            choix = chemin[-1].contenu if chemin else self.rendus
            chemin.append(next(etape for etape in choix if piece in etape.feuilles()))
        return chemin

    def nommer(self, piece: Piece) -> str:
        """Le chemin d'une de ses pièces, tel que l'élève l'a rendue."""
        rendu = next(r for r in self.rendus if piece.noms[: len(r.noms)] == r.noms)
        return "/".join(piece.noms[len(rendu.noms) :]) or nom_d_origine(piece.nom) or piece.nom


@dataclass
class Classe:
    exercices: Sequence[Exercice]
    eleves: list[Eleve]
    pieces: list[Piece]  # tout ce qui a été rendu
    notes_gardees: Path | None = None  # les anciennes, si elles étaient modifiées à la main

    @property
    def copies(self) -> list[Copie]:
        return [copie for eleve in self.eleves for copie in eleve.copies]

    def copies_de(self, exercice: Exercice) -> list[Copie]:
        return [copie for copie in self.copies if copie.exercice is exercice]
