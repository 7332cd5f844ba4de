// Le labyrinthe, ses boutons et ses variables. Python dessine ; on lui passe les ordres.

import { bouton, boutonsDe, champ, creer, element, trouver } from "page/dom.js";
import { ecouter, envoyer } from "page/python.js";
import { Toile } from "page/toile.js";

/** @type {Record<string, string>} */
const ORDRES = {
  " ": "lecture",
  ArrowRight: "suivant",
  ArrowLeft: "precedent",
  Home: "debut",
  End: "bout",
  "+": "accelerer",
  "=": "accelerer",
  "-": "ralentir",
};
/** @type {Record<string, "lignes" | "proche" | "brouillard">} */
const BASCULES = { l: "lignes", z: "proche", b: "brouillard" };

const scene = element("scene");
const toile = new Toile(trouver("toile", HTMLCanvasElement));
const toileDesVariables = new Toile(trouver("toile-des-variables", HTMLCanvasElement));
const reglages = {
  largeur: 360,
  hauteur: 240,
  lignes: false,
  proche: false,
  brouillard: false,
  arrets: /** @type {number[]} */ ([]),
  dessinees: /** @type {string[]} */ ([]),
};
let estUnApercu = true;

/** @param {Partial<typeof reglages>} changements */
export function regler(changements) {
  envoyer("reglages", { reglages: Object.assign(reglages, changements) });
}

/** Devant un simple aperçu, lire ou avancer demande d'abord d'exécuter le programme.
 * @param {string} ordre @param {unknown} [valeur] */
function ordonner(ordre, valeur) {
  if (estUnApercu && (ordre === "lecture" || ordre === "suivant")) {
    dispatchEvent(new Event(ordre === "lecture" ? "executer" : "executer-en-pause"));
  } else {
    envoyer("lecteur", { ordre, valeur });
  }
}

/** Un nombre ne quitte pas le mot qui le suit. @param {string} texte */
const enInsecables = (texte) => texte.replace(/(\d) /g, "$1\u00a0");

/** @param {Barre} barre */
function montrerLaBarre(barre) {
  estUnApercu = barre.apercu;
  for (const onglet of boutonsDe("onglets")) {
    const nom = barre.onglets[onglet.value] ?? "";
    if (onglet.textContent !== nom) onglet.textContent = nom;
    onglet.hidden = !nom;
    onglet.setAttribute("aria-pressed", String(onglet.value === barre.onglet));
  }
  element("compteurs").textContent = barre.apercu ? "" : enInsecables(barre.compteurs);
  element("statut").textContent = barre.statut;
  element("statut").style.color = barre.couleur;
  champ("frise").valueAsNumber = barre.avancement;
  champ("vitesse").valueAsNumber = barre.vitesse;
  bouton("jouer").setAttribute("aria-label", barre.enMarche ? "Pause" : "Lecture");
  bouton("jouer").children[0].className = barre.enMarche ? "pause" : "lire";
}

/** Les cases sont réemployées, pour que le clavier ne perde pas la sienne.
 * @param {Messages["variables"]["cases"]} zones */
function poserLesCases(zones) {
  const cases = element("cases");
  while (cases.children.length > zones.length) cases.lastElementChild?.remove();
  zones.forEach(([nom, x, y, largeur, hauteur], rang) => {
    const coche = cases.querySelectorAll("input")[rang] ?? cases.appendChild(creer("input"));
    coche.type = "checkbox";
    coche.checked = reglages.dessinees.includes(nom);
    coche.setAttribute("aria-label", `Dessiner ${nom}`);
    coche.style.cssText = `left:${x}px; top:${y}px; width:${largeur}px; height:${hauteur}px`;
    coche.onchange = () => {
      const autres = reglages.dessinees.filter((autre) => autre !== nom);
      regler({ dessinees: coche.checked ? [...autres, nom] : autres });
    };
  });
}

ecouter("pret", () => regler({}));
ecouter("mort", () => {
  element("demarrage").hidden = false;
  estUnApercu = true;
});
ecouter("fini", () => {
  element("demarrage").hidden = true; // une tâche peut finir sans avoir rien dessiné
});
ecouter("barre", montrerLaBarre);
ecouter("scene", (dessin) => {
  element("demarrage").hidden = true;
  toile.recevoir(dessin);
});
ecouter("variables", (dessin) => {
  toileDesVariables.recevoir(dessin);
  poserLesCases(dessin.cases);
});

new ResizeObserver(() => {
  if (scene.clientWidth) regler({ largeur: scene.clientWidth, hauteur: scene.clientHeight });
}).observe(scene);

for (const commande of boutonsDe("transport")) {
  if (commande.value) commande.onclick = () => ordonner(commande.value);
}
for (const onglet of boutonsDe("onglets")) onglet.onclick = () => ordonner("onglet", onglet.value);
for (const nom of ["frise", "vitesse"]) {
  champ(nom).oninput = () => ordonner(nom, champ(nom).valueAsNumber);
}
for (const nom of Object.values(BASCULES)) {
  bouton(nom).onclick = () => {
    regler({ [nom]: !reglages[nom] });
    bouton(nom).setAttribute("aria-pressed", String(reglages[nom]));
  };
}
scene.onclick = ({ offsetX, offsetY }) => ordonner("piste", [offsetX, offsetY]);
scene.onkeydown = (frappe) => {
  if (frappe.ctrlKey || frappe.metaKey || frappe.altKey) return;
  const bascule = BASCULES[frappe.key.toLowerCase()];
  if (bascule) bouton(bascule).click();
  else if (frappe.key in ORDRES) ordonner(ORDRES[frappe.key]);
  else return;
  frappe.preventDefault();
};
