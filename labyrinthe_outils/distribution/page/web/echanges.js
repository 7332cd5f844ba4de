// « Télécharger mon travail », « Ouvrir… » et « Tout effacer ».

import { demander, enNomDeFichier } from "page/dialogue.js";
import { creer } from "page/dom.js";
import { kit } from "page/kit.js";
import * as python from "page/python.js";
import * as stockage from "page/stockage.js";
import * as travail from "page/travail.js";

const OCTETS_MAX = 20_000_000;

/** @typedef {{ exercice: Exercice, nom: string, texte: string }} Apport */

export async function telecharger() {
  const nom = await demander({
    titre: "Télécharger mon travail",
    texte: "Vos nom et prénom, pour nommer le fichier :",
    saisie: stockage.lire("nom") ?? "",
    oui: "Télécharger",
  });
  if (!nom) return;
  stockage.ecrire("nom", nom);
  /** @type {Fichiers} */
  const fichiers = {};
  for (const exercice of kit.exercices) {
    // Un programme de départ dit au professeur que l'exercice n'a pas été commencé.
    const depart = { [exercice.script]: exercice.fichiers[exercice.script] };
    for (const [sien, texte] of Object.entries({ ...depart, ...travail.siens(exercice) })) {
      fichiers[`${exercice.dossier}/${sien}`] = texte;
    }
  }
  const reussis = kit.exercices.filter(travail.estReussi).map(({ dossier }) => dossier);
  const { octets } = await python.demander({ sujet: "emballer", fichiers, reussis });
  const zip = Uint8Array.from(atob(octets), (signe) => signe.charCodeAt(0));
  const lien = creer("a");
  lien.href = URL.createObjectURL(new Blob([zip], { type: "application/zip" }));
  lien.download = `${enNomDeFichier(nom) || "travail"}.zip`;
  lien.target = "_self";
  lien.click();
}

/** @param {File} fichier @returns {Promise<string>} */
function enBase64(fichier) {
  return new Promise((rendre) => {
    const lecteur = new FileReader();
    lecteur.onloadend = () => rendre(String(lecteur.result).split(",")[1] ?? "");
    lecteur.readAsDataURL(fichier);
  });
}

/** D'un zip, on ne prend que le programme de chaque exercice, et ses labyrinthes à elle.
 * @param {Fichiers} fichiers */
function repartir(fichiers) {
  return Object.entries(fichiers).flatMap(([chemin, texte]) => {
    const [dossier, nom] = chemin.split("/");
    const exercice = kit.exercices.find((candidat) => candidat.dossier === dossier);
    if (!exercice || !nom || travail.estFourni(exercice, nom)) return [];
    if (nom !== exercice.script && !/\.txt$/i.test(nom)) return [];
    return texte === exercice.fichiers[nom] ? [] : [{ exercice, nom, texte }];
  });
}

/** Un programme remplace celui de l'exercice ; un labyrinthe s'ajoute aux siens.
 * @param {Exercice} exercice @param {string} nom @param {string} texte */
function apporter(exercice, nom, texte) {
  if (/\.py$/i.test(nom)) return { exercice, nom: exercice.script, texte };
  return { exercice, nom: travail.nomLibre(exercice, nom), texte };
}

/** @param {Apport[]} apports */
async function accepterDeRemplacer(apports) {
  const perdus = apports.filter(({ exercice, nom, texte }) => {
    return (travail.siens(exercice)[nom] ?? texte) !== texte;
  });
  if (!perdus.length) return true;
  const liste = perdus.map(({ exercice, nom }) => `${exercice.titre} (${nom})`).join("\n");
  const texte = `Ce fichier remplacera ce que vous avez écrit ici :\n${liste}`;
  return (await demander({ titre: "Remplacer ?", texte, oui: "Remplacer" })) !== undefined;
}

/** Rend le premier fichier apporté. @param {File} fichier @param {Exercice} exercice */
export async function ouvrir(fichier, exercice) {
  /** @param {string} texte */
  const refuser = (texte) => void demander({ titre: "Rien n'a été ouvert", texte });
  if (fichier.size > OCTETS_MAX) return refuser(`${fichier.name} est trop gros.`);
  const octets = await enBase64(fichier);
  const lu = await python.demander({ sujet: "ouvrir", nom: fichier.name, octets });
  if (lu.refus) return refuser(lu.refus);
  const apports =
    lu.texte === undefined ? repartir(lu.fichiers) : [apporter(exercice, fichier.name, lu.texte)];
  if (!apports.length) return refuser(`${fichier.name} n'a aucun travail pour cette page.`);
  if (!(await accepterDeRemplacer(apports))) return;
  for (const apport of apports) travail.ecrire(apport.exercice, apport.nom, apport.texte);
  kit.exercices.filter(({ dossier }) => lu.reussis?.includes(dossier)).forEach(travail.reussir);
  return apports.find((apport) => apport.exercice === exercice) ?? apports[0];
}

export async function toutEffacer() {
  const reponse = await demander({
    titre: "Tout effacer ?",
    texte:
      "Ce navigateur oubliera votre nom et vos programmes, pour cette page et les autres pages " +
      "Labyrinthe. Téléchargez d'abord votre travail, si vous voulez le garder.",
    oui: "Tout effacer",
  });
  if (reponse === undefined) return;
  stockage.toutEffacer();
  location.reload();
}
