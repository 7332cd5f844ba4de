// La console : ce qu'affiche le programme, et la réponse à input().

import { champ, creer, element } from "page/dom.js";

const CARACTERES_GARDES = 50_000;
const POIDS_D_UNE_LIGNE = 100; // en caractères : ce sont les lignes qui ralentissent la page

const sortie = element("sortie");
const saisie = element("saisie");
let caracteres = 0;
let aFaireDefiler = false;

function faireDefiler() {
  if (aFaireDefiler) return;
  aFaireDefiler = true;
  requestAnimationFrame(() => {
    aFaireDefiler = false;
    sortie.scrollTop = sortie.scrollHeight;
  });
}

/** @param {string} texte */
const peser = (texte) => texte.length + POIDS_D_UNE_LIGNE * (texte.split("\n").length - 1);

/** @param {string} texte @param {string} flux */
export function ecrire(texte, flux) {
  sortie.append(creer("span", texte, flux));
  caracteres += peser(texte);
  while (caracteres > CARACTERES_GARDES && sortie.firstChild !== sortie.lastChild) {
    caracteres -= peser(sortie.firstChild?.textContent ?? "");
    sortie.firstChild?.remove();
  }
  faireDefiler();
}

export function fermerLaSaisie() {
  saisie.hidden = true;
}

export function vider() {
  sortie.replaceChildren();
  caracteres = 0;
  fermerLaSaisie();
}

/** @param {string} invite @param {(texte: string) => void} repondre */
export function saisir(invite, repondre) {
  const reponse = champ("reponse");
  saisie.hidden = false;
  reponse.value = "";
  reponse.setAttribute("aria-label", invite || "Votre réponse");
  reponse.focus();
  faireDefiler();
  saisie.onsubmit = (envoi) => {
    envoi.preventDefault();
    fermerLaSaisie();
    repondre(reponse.value);
  };
}
