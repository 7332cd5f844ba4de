"""Le lecteur : le HTML d'un film

Le film est une simple image animée. Là où les scripts sont permis, celui-ci la remplace par un
lecteur. Chaque lecteur vit dans son « shadow DOM » : ni la page ni ses voisins ne le dérangent.
"""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from source.carnet.film import PRISES_MAX, FabriqueDeFilm, Film
from source.carnet.svg import echapper
from source.parcours.journal import Journal

if TYPE_CHECKING:
    from collections.abc import Sequence

LIGNES_DU_LECTEUR = 300  # d'un programme plus long, il ne montre que les lignes exécutées
SIGNES_PAR_LIGNE_DU_LECTEUR = 200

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
      svg { display: block; width: 100%; height: auto; max-height: max(340px, 52vh); }
      svg g { animation: none !important; }
      nav { display: flex; flex-wrap: wrap; gap: 6px; align-items: center; padding: 8px; }
      button { width: 42px; height: 34px; border: 0; border-radius: 8px; font: inherit;
               background: #e9edf4; color: #273149; cursor: pointer; }
      #lecture { width: 84px; background: #2563eb; color: #fff; }
      input { flex: 1; min-width: 120px; margin: 0 10px; accent-color: #2563eb; }
      pre { position: relative; margin: 0; max-height: 147px; overflow: auto;
            font: 14px/21px Consolas, "DejaVu Sans Mono", monospace; }
      pre div { min-width: max-content; padding: 0 12px; }
      .active { background: #fef0b8; }
      output { flex: 0 0 15em; height: 21px; font-weight: bold; color: #1d4ed8; }
    </style>
    <nav>
      <button id="debut" title="Revenir au départ">|‹</button>
      <button id="precedent" title="Reculer d'un cran (←)">‹</button>
      <button id="lecture" title="Espace"></button>
      <button id="suivant" title="Avancer d'un cran (→)">›</button>
      <button id="bout" title="Aller à la fin">›|</button>
      <input type="range" min="0" aria-label="Frise du temps">
      <output></output>
    </nav>
    <pre></pre>`;
  const trouver = (selecteur) => racine.querySelector(selecteur);
  const frise = trouver("input"), code = trouver("pre"), derniere = film.durees.length - 1;
  const groupes = Array.from(racine.querySelectorAll("g"), function (groupe) {
    const [, debut, bout] = groupe.getAttribute("class").match(/a([0-9]+) z([0-9]+)/).map(Number);
    return {style: groupe.style, debut, bout};
  });
  for (const texte of film.programme) {
    code.appendChild(document.createElement("div")).textContent = texte;
  }
  let numero = 0, minuterie = null;

  function dessin_suivant() {
    return film.durees.findIndex((duree, n) => n > numero && duree > 0);
  }

  function montrer(voulu, en_marche) {
    numero = Math.max(0, Math.min(voulu, derniere));
    clearTimeout(minuterie);
    minuterie = null;
    if (en_marche && numero < derniere) {
      minuterie = setTimeout(() => montrer(dessin_suivant(), true), film.durees[numero]);
    }
    for (const {style, debut, bout} of groupes) {
      style.visibility = debut <= numero && numero <= bout ? "visible" : "hidden";
    }
    Array.from(code.children).forEach(function (ligne, rang) {
      ligne.className = film.lignes[numero].includes(rang) ? "active" : "";
    });
    const active = trouver(".active");
    if (active) code.scrollTop = active.offsetTop - (code.clientHeight - active.offsetHeight) / 2;
    trouver("output").textContent = film.textes_des_reponses[film.reponses[numero]];
    frise.value = numero;
    trouver("#lecture").textContent = minuterie ? "Pause" : "Lecture";
  }

  trouver("#debut").onclick = () => montrer(0);
  trouver("#precedent").onclick = () => montrer(film.arrets.filter((n) => n < numero).pop() || 0);
  trouver("#suivant").onclick = () => montrer(film.arrets.find((n) => n > numero) || derniere);
  trouver("#bout").onclick = () => montrer(derniere);
  trouver("#lecture").onclick = () =>
    minuterie ? montrer(numero) : montrer(numero < derniere ? numero : 0, true);
  if (derniere === 0) trouver("nav").style.display = "none";
  if (!film.textes_des_reponses.join("")) trouver("output").style.display = "none";

  // Seul dans sa page, le lecteur écoute tout le clavier ; ailleurs, il faut d'abord le cliquer.
  const boutons = {" ": "#lecture", ArrowLeft: "#precedent", ArrowRight: "#suivant"};
  hote.tabIndex = 0;
  (film.est_seul ? document : hote).addEventListener("keydown", function (frappe) {
    if (!boutons[frappe.key] || frappe.altKey || frappe.ctrlKey || frappe.metaKey) return;
    frappe.preventDefault();
    frappe.stopPropagation();
    trouver(boutons[frappe.key]).click();
  });
  frise.max = derniere;
  frise.oninput = () => montrer(Number(frise.value));
  montrer(film.demarre ? 0 : derniere, film.demarre);
});
"""


def en_image(svg: str, description: str) -> str:
    """Dans une balise <img>, un SVG s'affiche même dans un carnet « non fiable »."""
    adresse = svg.replace("%", "%25").replace("#", "%23").replace("&", "%26")
    return (
        f'<img alt="{echapper(description)}" style="max-width:100%" '
        f'src="data:image/svg+xml;charset=utf-8,{adresse}">'
    )


def programmes_du_film(film: Film) -> dict[str, list[str]]:
    """La première prise montre ce qui précède le film, et vient peut-être d'une autre cellule."""
    prises = film.lieux[1:] or film.lieux
    un_lieu_par_fichier = {lieu.fichier: lieu for lieux in prises for lieu in lieux}
    return {fichier: lieu.programme() for fichier, lieu in un_lieu_par_fichier.items()}


def listing(film: Film, programmes: dict[str, list[str]]) -> tuple[list[str], list[list[int]]]:
    """Leurs lignes numérotées et, pour chaque prise, le rang de celles qui s'exécutent."""
    textes: list[str] = []
    rangs = {}
    executees = {lieu for lieux in film.lieux for lieu in lieux}
    for fichier, lignes in programmes.items():
        for numero, ligne in enumerate(lignes, 1):
            if len(lignes) <= LIGNES_DU_LECTEUR or (fichier, numero) in executees:
                rangs[fichier, numero] = len(textes)
                texte = ligne.rstrip().expandtabs(4)[:SIGNES_PAR_LIGNE_DU_LECTEUR]
                textes.append(f"{numero:3}  {texte}")
    return textes, [[rangs[lieu] for lieu in lieux if lieu in rangs] for lieux in film.lieux]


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
        self.journal = journal
        self.film = FabriqueDeFilm(journal, depuis, place, variables).filmer(prises)
        self.programme_affiche: list[str] | None = None

    def fichier_de(self, programme: list[str]) -> str:
        """Le fichier du parcours dont le plus d'appels se lisent dans ce programme."""
        appels = {(evenement.lieu, evenement.commande) for evenement in self.journal}
        scores = {self.journal.origine.fichier: 0}
        for lieu, commande in sorted(appels | {(self.journal.origine, "load")}):
            est_lisible = 0 < lieu.ligne <= len(programme) and commande in programme[lieu.ligne - 1]
            scores[lieu.fichier] = scores.get(lieu.fichier, 0) + est_lisible
        return max(scores, key=scores.__getitem__)

    def sans_le_script(
        self, programme: list[str] | None = None, demarre: bool = True, est_seul: bool = False
    ) -> str:
        """Une page à plusieurs lecteurs n'a besoin du script qu'une fois, après eux.

        « programme » donne les lignes du script, quand son fichier n'existe plus.
        """
        import json

        film = self.film
        if programme is None:
            programmes = programmes_du_film(film)
        else:
            lignes_utiles = "\n".join(programme).rstrip().split("\n")
            programmes = {self.fichier_de(programme): lignes_utiles}
        textes, lignes = listing(film, programmes)
        reponses = sorted(set(film.reponses))
        donnees = {
            "durees": [prise.duree for prise in film.prises],
            "arrets": [n for n, prise in enumerate(film.prises) if prise.part_restante == 0],
            "programme": textes,
            "lignes": lignes,
            "textes_des_reponses": reponses,
            "reponses": [reponses.index(reponse) for reponse in film.reponses],
            "demarre": demarre,
            "est_seul": est_seul,
        }
        attribut = echapper(json.dumps(donnees, separators=(",", ":")))
        image = en_image(film.svg, film.description)
        return f'<div data-labyrinthe="{attribut}" style="max-width:{film.largeur}px">{image}</div>'

    def afficher(self, programme: list[str] | None = None) -> None:
        """Sous la cellule en cours ; hors d'un carnet, écrit son HTML."""
        from importlib import import_module

        self.programme_affiche = programme
        for module in ("basthon", "IPython.display"):
            if module.partition(".")[0] in sys.modules:
                import_module(module).display(self)
                return
        print(self._repr_html_())

    def _repr_html_(self) -> str:
        return f"{self.sans_le_script(self.programme_affiche)}<script>{self.SCRIPT}</script>"

    def __repr__(self) -> str:
        return self.film.description
