// La carte au-dessus du labyrinthe : un verdict, une erreur, ou l'attente.

import { creer, element } from "page/dom.js";

const carte = element("verdict");
const rappel = creer("p", "Le programme a changé depuis.", "perime");
rappel.hidden = true;

/** Une ligne en retrait est du code. */
function paragraphes(texte = "", classe = "") {
  const blocs = texte.match(/(?:^ {4}.*\n?)+|^.+/gm) ?? [];
  return blocs.map((bloc) => creer(bloc.startsWith("    ") ? "pre" : "p", bloc, classe));
}

/** @param {[string, string][]} criteres */
function lister(criteres) {
  const liste = creer("ul");
  for (const [libelle, mention] of criteres) {
    const ligne = liste.appendChild(creer("li", libelle));
    const estUnSigne = mention === "oui" || mention === "non";
    ligne.dataset.mention = mention;
    ligne.append(creer("span", ` : ${mention}`, estUnSigne ? "pour-l-oreille" : ""));
  }
  return criteres.length ? [liste] : [];
}

/**
 * @param {"attente" | "echec" | "erreur" | "reussite"} ton
 * @param {Avis} avis
 * @param {HTMLElement[]} suite
 */
export function annoncer(ton, avis, ...suite) {
  const details = [...(avis.chiffres ?? []), ...(avis.remarques ?? [])];
  carte.dataset.ton = ton;
  carte.tabIndex = 0;
  carte.replaceChildren(
    creer("h2", avis.titre),
    rappel,
    ...paragraphes(avis.constat),
    ...paragraphes(avis.retouche, "retouche"),
    ...paragraphes(avis.conseil),
    ...suite,
    ...lister(avis.criteres ?? []),
    ...paragraphes(details.join("\n"), "detail"),
  );
  carte.scrollIntoView({ block: "nearest" }); // sur un téléphone, on a pu descendre à la console
}

/** La carte reste, pour qu'on la lise en corrigeant. @param {boolean} estPerime */
export function perimer(estPerime) {
  rappel.hidden = !estPerime;
}

export function retirer() {
  carte.replaceChildren();
  carte.tabIndex = -1;
  delete carte.dataset.ton;
}

export function finirLAttente() {
  if (carte.dataset.ton === "attente") retirer();
}
