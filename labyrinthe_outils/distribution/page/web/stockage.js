// Garde le travail dans le navigateur, une clé par fichier ; s'il refuse, en mémoire, et on le dit.

import { element } from "page/dom.js";
import { kit } from "page/kit.js";

const TOUS_LES_KITS = "labyrinthe/";
const CETTE_SERIE = `${TOUS_LES_KITS}${kit.serie}/`;
const CE_KIT = `${CETTE_SERIE}${kit.identifiant}/`;
const SOMMAIRE = "sommaire"; // la clé sous laquelle un kit note ses exercices

/** @type {Map<string, string>} */
const refuses = new Map();

/** Lire localStorage suffit à lever une erreur, là où il est interdit. @returns {Fichiers} */
function contenu() {
  try {
    return localStorage;
  } catch {
    return {};
  }
}

function annoncer() {
  const estRefuse = refuses.size > 0;
  const etat = element("enregistrement");
  const texte = estRefuse
    ? "Ce navigateur n'enregistre pas : téléchargez votre travail"
    : "Enregistré dans ce navigateur";
  if (etat.textContent !== texte) etat.textContent = texte;
  etat.classList.toggle("refuse", estRefuse);
}

/** @param {string} cle @returns {string | undefined} */
export const lire = (cle) => refuses.get(cle) ?? contenu()[CE_KIT + cle];

/** @param {string} cle @param {string} valeur */
export function ecrire(cle, valeur) {
  try {
    localStorage.setItem(CE_KIT + cle, valeur);
    refuses.delete(cle);
  } catch {
    refuses.set(cle, valeur);
  }
  annoncer();
}

/** Ce qui suit ce début, dans les clés qui l'ont. @param {string} debut */
export function lister(debut) {
  const cles = [...Object.keys(contenu()), ...[...refuses.keys()].map((cle) => CE_KIT + cle)];
  const siennes = new Set(cles.filter((cle) => cle.startsWith(CE_KIT + debut)));
  return [...siennes].map((cle) => cle.slice((CE_KIT + debut).length)).sort();
}

/** Refait avec plus d'exercices, un kit part d'une copie du travail fait dans le précédent. */
export function reprendreLeKitPrecedent() {
  if (lire(SOMMAIRE)) return;
  const dossiers = kit.exercices.map(({ dossier }) => dossier);
  const gardes = Object.entries(contenu());
  const [precedent] = gardes
    .filter(([cle]) => cle.startsWith(CETTE_SERIE) && cle.endsWith(`/${SOMMAIRE}`))
    .filter(([, sommaire]) => sommaire.split("/").every((dossier) => dossiers.includes(dossier)))
    .sort(([, un], [, autre]) => autre.length - un.length)
    .map(([cle]) => cle.slice(0, -SOMMAIRE.length));
  for (const [cle, valeur] of precedent ? gardes : []) {
    if (cle.startsWith(precedent)) ecrire(cle.slice(precedent.length), valeur);
  }
  ecrire(SOMMAIRE, dossiers.join("/"));
}

export function toutEffacer() {
  refuses.clear();
  for (const cle of Object.keys(contenu())) {
    if (cle.startsWith(TOUS_LES_KITS)) localStorage.removeItem(cle);
  }
}

/** Un autre onglet a pu écrire, ou tout effacer.
 * @param {() => void} relire @param {() => void} oublier */
export function surveiller(relire, oublier) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(CE_KIT) && newValue === null) oublier();
    else relire();
  });
  addEventListener("focus", relire);
}

addEventListener("beforeunload", (depart) => {
  if ([...refuses.keys()].some((cle) => /^(fichier|avant)\//.test(cle))) depart.preventDefault();
});
