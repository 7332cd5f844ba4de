// Une question à l'élève, ou un simple avis.

import { bouton, champ, element, trouver } from "page/dom.js";

/**
 * Rend le texte saisi (vide s'il n'y a pas de champ), ou undefined si l'on annule.
 * @param {{ titre: string, texte: string, oui?: string, saisie?: string }} question
 * @returns {Promise<string | undefined>}
 */
export function demander({ titre, texte, oui, saisie }) {
  const dialogue = trouver("question", HTMLDialogElement);
  const reponse = champ("question-champ");
  element("question-titre").textContent = titre;
  element("question-texte").textContent = texte;
  bouton("question-oui").textContent = oui ?? "Fermer";
  bouton("question-non").hidden = !oui;
  reponse.hidden = reponse.disabled = saisie === undefined;
  reponse.value = saisie ?? "";
  dialogue.returnValue = "";
  dialogue.showModal();
  if (oui && saisie === undefined) bouton("question-non").focus();
  return new Promise((repondre) => {
    dialogue.onclose = () => repondre(dialogue.returnValue ? reponse.value.trim() : undefined);
  });
}

/** Sans les signes qu'un système refuse. @param {string} nom */
export const enNomDeFichier = (nom) => nom.replace(/[\\/:*?"<>|\s]+/g, " ").replace(/^[. ]+/, "");
