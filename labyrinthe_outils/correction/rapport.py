"""Le rapport d'une classe, et la page de chaque élève. Tout texte d'élève passe par escape()."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from html import escape

from labyrinthe_outils.commun.porte import Charte
from labyrinthe_outils.correction.copies import Classe, Eleve
from labyrinthe_outils.correction.fiche import bandeau, fiche
from labyrinthe_outils.correction.releve import releve
from labyrinthe_outils.correction.synthese import synthese
from labyrinthe_outils.correction.tableau import titre_court
from labyrinthe_outils.rendu.lecteur import page_avec_lecteurs

STYLE = """
body { max-width: 66rem; font-size: 16px; overflow-wrap: anywhere; print-color-adjust: exact;
       -webkit-print-color-adjust: exact; }
table { width: 100%; overflow-wrap: normal; } tr { break-inside: avoid; }
th { font-size: .8em; vertical-align: bottom; line-height: 1.25; }
td:first-child { overflow-wrap: anywhere; min-width: 9rem; }
td + td, th + th { text-align: center; } td + td { white-space: nowrap; }
.chiffres { display: flex; gap: 1rem; } .chiffres b { display: block; font-size: 1.7em; }
.chiffres p { flex: 1; background: #f3f1ea; border-radius: 8px; padding: .6rem 1rem; margin: 0; }
.oui { color: #15803d; } .non { color: #c81e1e; } .discret { color: #526077; }
h3 span { float: right; } h4 { margin: .6rem 0 .2rem; } section ul { list-style: none; padding: 0; }
section li { margin: 0; } .copie { display: grid; grid-template-columns: 1fr 1fr; gap: 1.5rem; }
.copie > div { min-width: 0; } .copie pre { margin: 0; font-size: .8em; }
pre i { color: #526077; font-style: normal; user-select: none; } mark { background: #fdd0d0; }
svg { height: auto; }
svg, img { max-width: 100%; image-rendering: pixelated; } img { min-width: 10rem; }
.faute { white-space: pre-line; background: #fee2e2; border-radius: 8px; padding: .5rem .8rem; }
.attente { color: #92400e; } h3 { break-after: avoid; }
.doute { white-space: pre-line; background: #fef8dc; border-radius: 8px; padding: .5rem .8rem; }
.copie .doute, .copie ul { margin-top: 0; }
.releve { font-size: .9em; overflow-wrap: anywhere; table-layout: fixed; }
.releve td, .releve th { text-align: left; white-space: normal; }
.papier { display: none; }
@media print { .papier { display: block; } .ecran { display: none; } }
@media print { body { font-size: 9.5pt; max-width: none; } td, th { padding: .15rem .4rem; }
               a { color: inherit; text-decoration: none; }
               article, .annexe { break-before: page; }
               section + section { break-inside: avoid; }
               pre, .faute, .doute { background: none; border: 1px solid #d8dfea; } }
"""
MURS_CLAIRS = f'@media print {{ svg [fill="{Charte.ARDOISE}"] {{ fill: {Charte.GRIS_DOUX}; }} }}'


def mettre_en_page(titre: str, morceaux: Iterable[str]) -> str:
    return page_avec_lecteurs(titre, "\n".join(morceaux).replace("\0", " "), STYLE + MURS_CLAIRS)


class Pages:
    """Chaque fiche n'est dessinée qu'une fois, et « veiller » est appelée entre deux."""

    def __init__(self, classe: Classe, veiller: Callable[[], None]) -> None:
        self.classe = classe
        self.fiches = {}
        for copie in classe.copies:
            veiller()
            self.fiches[copie] = "\n".join(fiche(copie))

    def travail(self, eleve: Eleve) -> Iterator[str]:
        """Ne dit rien d'aucun autre élève."""
        for copie in eleve.copies:
            titre = bandeau(copie, copie.exercice.intitule)
            yield f"<section>{titre}{self.fiches[copie]}</section>"

    def de_l_eleve(self, eleve: Eleve) -> str:
        return mettre_en_page(eleve.nom, [f"<h1>{escape(eleve.nom)}</h1>", *self.travail(eleve)])

    def de_la_classe(self) -> str:
        exercices = self.classe.exercices
        titre = exercices[0].intitule
        if len(exercices) > 1:
            titre = ", ".join(titre_court(exercice) for exercice in exercices)
        morceaux = [f"<h1>{escape(titre)}</h1>", *synthese(self.classe)]
        for rang, eleve in enumerate(self.classe.eleves):
            morceaux.append(f'<article id="copie{rang}"><h2>{escape(eleve.nom)}</h2>')
            morceaux += [*self.travail(eleve), "</article>"]
        morceaux += ['<div class="annexe">', *releve(self.classe), "</div>"]
        return mettre_en_page(titre, morceaux)
