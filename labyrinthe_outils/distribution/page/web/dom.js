// Trouver un élément de la page, ou en créer un.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} classe
 */
export function trouver(id, classe) {
  const trouve = document.getElementById(id);
  if (!(trouve instanceof classe)) throw new Error(`Il manque l'élément ${id}.`);
  return trouve;
}

/** @param {string} id */
export const element = (id) => trouver(id, HTMLElement);

/** @param {string} id */
export const bouton = (id) => trouver(id, HTMLButtonElement);

/** @param {string} id */
export const champ = (id) => trouver(id, HTMLInputElement);

/** @param {string} id */
export const boutonsDe = (id) => [...element(id).querySelectorAll("button")];

/**
 * @template {keyof HTMLElementTagNameMap} Balise
 * @param {Balise} balise
 */
export function creer(balise, texte = "", classe = "") {
  const cree = document.createElement(balise);
  cree.textContent = texte;
  cree.className = classe;
  return cree;
}

/** Sur un écran étroit, un seul volet se voit. @param {string} volet */
export function montrerLeVolet(volet) {
  document.body.dataset.volet = volet;
  for (const onglet of boutonsDe("volets")) {
    onglet.setAttribute("aria-pressed", String(onglet.value === volet));
  }
}
