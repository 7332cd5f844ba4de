// Python, vu de la page : une tâche à la fois, qu'on peut toujours arrêter.

import { element } from "page/dom.js";
import { POLICE } from "page/toile.js";

// En millisecondes. Passé ce délai, un Python qui ne s'arrête pas est remplacé.
const DELAI_APRES_ARRETER = 1500;
const DELAI_AVANT_UNE_AUTRE_TACHE = 5000; // il ne fait peut-être que charger le vérificateur

/** @type {Map<string, ((message: never) => void)[]>} */
const ecouteurs = new Map();
/** @type {Map<number, { question: object, repondre: (reponse: Reponse) => void }>} */
const questions = new Map();
let questionsPosees = 0;
/** @type {Worker} */
let fil;
let estPret = false;
/** @typedef {{ message: object, finir: () => void, estRemplacee?: boolean }} Tache */
/** @type {Tache | undefined} */
let enCours;
/** @type {Tache | undefined} */
let suivante;
/** @type {ReturnType<typeof setTimeout>[]} */
const ultimatums = [];

/**
 * @template {keyof Messages} Genre
 * @param {Genre} genre
 * @param {(message: Messages[Genre]) => void} ecouteur
 */
export function ecouter(genre, ecouteur) {
  ecouteurs.set(genre, [...(ecouteurs.get(genre) ?? []), ecouteur]);
}

/** @param {{ genre: string } & Record<string, unknown>} message */
function distribuer(message) {
  for (const ecouteur of ecouteurs.get(message.genre) ?? []) {
    ecouteur(/** @type {never} */ (message));
  }
}

/** Sans effet tant que Python démarre. @param {string} genre */
export function envoyer(genre, champs = {}) {
  if (estPret) fil.postMessage({ genre, ...champs });
}

export function demarrer() {
  estPret = false;
  fil = new Worker(import.meta.resolve("page/fil.js"), { type: "module" });
  fil.onmessage = ({ data }) => distribuer(JSON.parse(data));
  fil.onerror = (erreur) => {
    erreur.preventDefault();
    distribuer({ genre: estPret ? "mort" : "impossible", cause: String(erreur.message) });
  };
  fil.postMessage({ fichiers: element("python").textContent, police: POLICE });
}

function passerALaSuivante() {
  if (enCours || !suivante || !estPret) return;
  [enCours, suivante] = [suivante, undefined];
  envoyer("tache", enCours.message);
}

function finirLaTache() {
  for (const ultimatum of ultimatums.splice(0)) clearTimeout(ultimatum);
  enCours?.finir();
  enCours = undefined;
  passerALaSuivante();
}

export function arreter(delai = DELAI_APRES_ARRETER) {
  suivante?.finir();
  suivante = undefined;
  if (!enCours) return;
  envoyer("arreter");
  ultimatums.push(setTimeout(() => distribuer({ genre: "mort", cause: "" }), delai));
}

/**
 * Arrête la tâche en cours, et donne celle-ci. La promesse est tenue quelle qu'en soit la fin.
 * @param {object} message
 * @returns {Promise<void>}
 */
export function confier(message) {
  arreter(DELAI_AVANT_UNE_AUTRE_TACHE);
  if (enCours) enCours.estRemplacee = true;
  return new Promise((finir) => {
    suivante = { message, finir };
    passerALaSuivante();
  });
}

/** Vrai si ce que dit Python vient d'une tâche qu'une autre a déjà remplacée. */
export const estEnRetard = () => suivante !== undefined || enCours?.estRemplacee === true;

/** Python y répond même pendant une tâche. @param {object} champs @returns {Promise<Reponse>} */
export function demander(champs) {
  const question = { ...champs, numero: ++questionsPosees };
  envoyer("question", question);
  return new Promise((repondre) => questions.set(question.numero, { question, repondre }));
}

ecouter("pret", () => {
  estPret = true;
  for (const { question } of questions.values()) envoyer("question", question);
  queueMicrotask(passerALaSuivante); // après les réglages, qu'envoient les autres écouteurs
});
ecouter("fini", finirLaTache);
ecouter("reponse", (reponse) => {
  questions.get(reponse.numero)?.repondre(reponse);
  questions.delete(reponse.numero);
});
ecouter("mort", () => {
  fil.onmessage = null;
  fil.onerror = (erreur) => erreur.preventDefault(); // il peut en venir une de plus
  fil.terminate();
  demarrer();
  finirLaTache();
});
