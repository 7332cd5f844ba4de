// Le travail de l'élève : ses fichiers, par-dessus ceux du kit, et ses réussites.

import * as stockage from "page/stockage.js";

/** @param {Exercice} exercice @param {string} nom */
export const estFourni = (exercice, nom) =>
  nom !== exercice.script && Object.hasOwn(exercice.fichiers, nom);

/** @param {Exercice} exercice @param {string} nom */
export const lire = (exercice, nom) =>
  stockage.lire(`fichier/${exercice.dossier}/${nom}`) ?? exercice.fichiers[nom] ?? "";

/** @param {Exercice} exercice @param {string} nom @param {string} texte */
export function ecrire(exercice, nom, texte) {
  stockage.ecrire(`fichier/${exercice.dossier}/${nom}`, texte);
}

/** Ceux qu'elle a changés ou créés. Vider un labyrinthe le supprime. @param {Exercice} exercice */
export function siens(exercice) {
  const noms = stockage.lister(`fichier/${exercice.dossier}/`);
  const fichiers = noms.map((nom) => [nom, lire(exercice, nom)]);
  const changes = fichiers.filter(([nom, texte]) => texte !== (exercice.fichiers[nom] ?? ""));
  return /** @type {Fichiers} */ (Object.fromEntries(changes));
}

/** @param {Exercice} exercice */
export const fichiers = (exercice) => ({ ...exercice.fichiers, ...siens(exercice) });

/** @param {Exercice} exercice */
export const estReussi = (exercice) => Boolean(stockage.lire(`reussi/${exercice.dossier}`));

/** @param {Exercice} exercice */
export const reussir = (exercice) => stockage.ecrire(`reussi/${exercice.dossier}`, "oui");

/** Son programme d'avant « Recommencer ». @param {Exercice} exercice */
export const abandonne = (exercice) => stockage.lire(`avant/${exercice.dossier}`);

/** Celui qu'elle avait écrit est mis de côté. @param {Exercice} exercice @param {string} texte */
export function remplacerLeProgramme(exercice, texte) {
  const sien = siens(exercice)[exercice.script] ?? "";
  stockage.ecrire(`avant/${exercice.dossier}`, sien);
  ecrire(exercice, exercice.script, texte);
}

/** Un labyrinthe fourni ne se remplace pas : le sien prend un autre nom.
 * @param {Exercice} exercice @param {string} nom @returns {string} */
export const nomLibre = (exercice, nom) =>
  estFourni(exercice, nom) ? nomLibre(exercice, `mon_${nom}`) : nom;
