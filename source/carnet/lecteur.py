"""Le lecteur : le HTML d'un film

Le film est une simple image animée. Là où les scripts sont permis, celui-ci la remplace par un
lecteur. Chaque lecteur vit dans son « shadow DOM » : ni la page ni ses voisins ne le dérangent.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from source.carnet.pellicule import echapper
from source.carnet.tournage import PRISES_MAX, Film, Tournage
from source.parcours.journal import Journal

if TYPE_CHECKING:
    from collections.abc import Sequence

LIGNES_DU_LECTEUR = 300  # d'un programme plus long, il ne montre que les lignes exécutées

SCRIPT_DU_LECTEUR = """
document.querySelectorAll("div[data-labyrinthe]").forEach(function (hote) {
  if (hote.shadowRoot) return;
  const film = JSON.parse(hote.dataset.labyrinthe);
  const image = hote.querySelector("img");
  const racine = hote.attachShadow({mode: "open"});
  racine.innerHTML = decodeURIComponent(image.getAttribute("src").replace(/^[^,]*,/, "")) + `
    <style>
      :host { display: block; font: 15px Helvetica, Arial, sans-serif; color: #1c2433;
              background: #fff; border: 1px solid #d8dfea; }
      svg { display: block; width: 100%; height: auto; }
      svg g { animation: none !important; }
      nav { display: flex; gap: 6px; align-items: center; padding: 8px; }
      button { width: 42px; height: 34px; border: 0; border-radius: 8px; font: inherit;
               background: #e9edf4; color: #273149; cursor: pointer; }
      #lecture { width: 84px; background: #2563eb; color: #fff; }
      input { flex: 1; min-width: 0; margin: 0 10px; accent-color: #2563eb; }
      pre { position: relative; margin: 0; max-height: 11em; overflow: auto;
            font: 14px/1.5 Consolas, "DejaVu Sans Mono", monospace; }
      pre div { padding: 0 12px; }
      .active { background: #fef0b8; }
    </style>
    <nav>
      <button id="debut" title="Revenir au départ">|‹</button>
      <button id="precedent" title="Image précédente">‹</button>
      <button id="lecture"></button>
      <button id="suivant" title="Image suivante">›</button>
      <button id="bout" title="Aller à la fin">›|</button>
      <input type="range" min="0" aria-label="Frise du temps">
    </nav>
    <pre></pre>`;
  const trouver = (selecteur) => racine.querySelector(selecteur);
  const frise = trouver("input"), code = trouver("pre"), derniere = film.durees.length - 1;
  const groupes = Array.from(racine.querySelectorAll("g"), function (groupe) {
    const [debut, bout] = groupe.getAttribute("class").match(/[0-9]+/g).map(Number);
    return {style: groupe.style, debut, bout};
  });
  for (const texte of film.programme) {
    code.appendChild(document.createElement("div")).textContent = texte;
  }
  let numero = 0, minuterie = null;

  function montrer(voulu, en_marche) {
    numero = Math.max(0, Math.min(voulu, derniere));
    clearTimeout(minuterie);
    minuterie = null;
    if (en_marche && numero < derniere) {
      minuterie = setTimeout(() => montrer(numero + 1, true), film.durees[numero]);
    }
    for (const {style, debut, bout} of groupes) {
      style.visibility = debut <= numero && numero <= bout ? "visible" : "hidden";
    }
    Array.from(code.children).forEach(function (ligne, rang) {
      ligne.className = rang === film.lignes[numero] ? "active" : "";
      if (ligne.className) code.scrollTop = ligne.offsetTop - code.clientHeight / 2;
    });
    frise.value = numero;
    trouver("#lecture").textContent = minuterie ? "Pause" : "Lecture";
  }

  trouver("svg").setAttribute("role", "img");
  trouver("svg").setAttribute("aria-label", image.alt);
  trouver("#debut").onclick = () => montrer(0);
  trouver("#precedent").onclick = () => montrer(film.arrets.filter((n) => n < numero).pop() || 0);
  trouver("#suivant").onclick = () => montrer(film.arrets.find((n) => n > numero) || derniere);
  trouver("#bout").onclick = () => montrer(derniere);
  trouver("#lecture").onclick = () =>
    minuterie ? montrer(numero) : montrer(numero < derniere ? numero : 0, true);
  frise.max = derniere;
  frise.oninput = () => montrer(Number(frise.value));
  montrer(film.demarre ? 0 : derniere, film.demarre);
});
"""


def en_image(svg: str, description: str) -> str:
    """Dans une balise <img>, un SVG passe même la censure d'un carnet « non fiable »."""
    adresse = svg.replace("%", "%25").replace("#", "%23").replace("&", "%26")
    return (
        f'<img alt="{echapper(description)}" style="max-width:100%" '
        f'src="data:image/svg+xml;charset=utf-8,{adresse}">'
    )


def listing(film: Film, programme: list[str] | None) -> tuple[list[str], list[int]]:
    """Les lignes numérotées du programme et, pour chaque prise, le rang de celle qui s'exécute."""
    textes: list[str] = []
    rangs = {}
    for fichier, un_lieu in {lieu.fichier: lieu for lieu in film.lieux[1:] or film.lieux}.items():
        lignes = un_lieu.programme() if programme is None else programme
        executees = {lieu.ligne for lieu in film.lieux if lieu.fichier == fichier}
        for numero, ligne in enumerate(lignes, 1):
            if len(lignes) <= LIGNES_DU_LECTEUR or numero in executees:
                rangs[fichier, numero] = len(textes)
                textes.append(f"{numero:3}  {ligne.rstrip().expandtabs(4)[:200]}")
    return textes, [rangs.get(lieu, -1) for lieu in film.lieux]


class Lecteur:
    """Le film d'un journal. Un carnet en affiche le HTML ou, à défaut, la description."""

    SCRIPT = SCRIPT_DU_LECTEUR

    def __init__(
        self,
        journal: Journal,
        depuis: int = 0,
        place: tuple[int, int] = (800, 480),
        variables: Sequence[str] = (),
        prises: int = PRISES_MAX,
    ) -> None:
        self.film = Tournage(journal, depuis, place, variables).filmer(prises)

    def sans_le_script(self, programme: list[str] | None = None, demarre: bool = True) -> str:
        """Une page à plusieurs lecteurs n'a besoin du script qu'une fois, après eux."""
        import json

        film = self.film
        textes, lignes = listing(film, programme)
        donnees = {
            "durees": [prise.duree for prise in film.prises],
            "arrets": [n for n, prise in enumerate(film.prises) if prise.part_restante == 0],
            "programme": textes,
            "lignes": lignes,
            "demarre": demarre,
        }
        attribut = echapper(json.dumps(donnees, separators=(",", ":")))
        image = en_image(film.svg, film.description)
        return f'<div data-labyrinthe="{attribut}" style="max-width:{film.largeur}px">{image}</div>'

    def _repr_html_(self) -> str:
        return f"{self.sans_le_script()}<script>{self.SCRIPT}</script>"

    def __repr__(self) -> str:
        return self.film.description
