// La page : passer d'un exercice à l'autre, exécuter, vérifier.

import * as terminal from "page/console.js";
import { demander, enNomDeFichier } from "page/dialogue.js";
import { bouton, boutonsDe, champ, creer, element, montrerLeVolet, trouver } from "page/dom.js";
import * as echanges from "page/echanges.js";
import * as editeur from "page/editeur.js";
import { kit } from "page/kit.js";
import * as python from "page/python.js";
import * as stockage from "page/stockage.js";
import * as travail from "page/travail.js";
import * as verdict from "page/verdict.js";

const NOUVEAU_LABYRINTHE = "*******\n*D    *\n* *** *\n*    A*\n*******\n";

const listeDesFichiers = trouver("fichiers", HTMLSelectElement);
let exercice = kit.exercices[0];
let tachesDonnees = 0;
let derniereAction = "";
let programmeConfie = "";
/** @type {{ enPause: boolean, graine: number, saisies: string[] }} */
let execution;

// Les tâches de Python

/** @param {"montrer" | "executer" | "verifier"} action @param {string} fichier */
async function confier(action, fichier, champs = {}) {
  const numero = ++tachesDonnees;
  derniereAction = action;
  const { dossier, archive } = exercice;
  const fichiers = travail.fichiers(exercice);
  programmeConfie = fichiers[exercice.script];
  verdict.perimer(false);
  bouton("arreter").disabled = action === "montrer";
  terminal.fermerLaSaisie();
  await python.confier({ action, dossier, archive, fichier, fichiers, ...champs });
  if (numero !== tachesDonnees) return;
  bouton("arreter").disabled = true;
  verdict.finirLAttente();
}

/** Celui qui est dans l'éditeur ; sinon, celui que nomme le programme. */
function montrerLeLabyrinthe() {
  const fichiers = travail.fichiers(exercice);
  const noms = Object.keys(fichiers).filter((nom) => !nom.endsWith(".py"));
  const ouvert = noms.find((nom) => nom === editeur.fichierOuvert());
  const cite = noms.find((nom) => fichiers[exercice.script].includes(`"${nom}"`));
  confier("montrer", ouvert ?? cite ?? noms[0]);
}

function preparer() {
  ouvrirLeFichier(exercice.script);
  editeur.effacerLesSurlignages(true);
  terminal.vider();
  verdict.retirer();
  montrerLeVolet("resultat");
}

/** Espace et les flèches vont alors au lecteur. */
const viserLaScene = () => element("scene").focus({ preventScroll: true });

/** @param {string[]} saisies les réponses déjà données à input() */
function executer(enPause = false, saisies = [], graine = Math.floor(Math.random() * 2 ** 32)) {
  execution = { enPause, graine, saisies };
  preparer();
  confier("executer", exercice.script, execution);
}

function verifier() {
  if (!exercice.archive) return;
  preparer();
  verdict.annoncer("attente", { titre: "Vérification…" });
  confier("verifier", exercice.script);
}

/** Ce que dit une tâche déjà remplacée ne compte plus. @type {typeof python.ecouter} */
const ecouterLaTache = (genre, ecouteur) =>
  python.ecouter(genre, (message) => python.estEnRetard() || ecouteur(message));

ecouterLaTache("console", ({ texte, flux }) => terminal.ecrire(texte, flux));
ecouterLaTache("barre", ({ ligne }) => editeur.surligner("en-cours", ligne));
ecouterLaTache("saisie", ({ invite, relancer }) => {
  montrerLeVolet("resultat");
  terminal.saisir(invite, (texte) => {
    viserLaScene();
    if (relancer) executer(false, [...execution.saisies, texte], execution.graine);
    else python.envoyer("saisie", { texte });
  });
});
ecouterLaTache("erreur", (erreur) => {
  verdict.annoncer("erreur", erreur);
  editeur.surligner("fautive", erreur.ligne);
});
ecouterLaTache("bilan", (bilan) => {
  editeur.surligner("a-relire", bilan.ligne);
  if (!bilan.reussi) return verdict.annoncer("echec", bilan);
  const suivant = kit.exercices[kit.exercices.indexOf(exercice) + 1];
  const continuer = creer("button", `${suivant.titre} →`, "vert");
  continuer.onclick = () => {
    aller(suivant);
    element("lecture").focus();
  };
  verdict.annoncer("reussite", bilan, continuer);
  travail.reussir(exercice);
  tenirLeSommaire();
});
python.ecouter("mort", ({ cause }) => {
  terminal.fermerLaSaisie();
  if (cause) {
    console.error(cause);
    verdict.annoncer("erreur", {
      titre: "Python s'est arrêté brutalement",
      constat: "Il redémarre, et votre programme est intact.",
      conseil: "Cherchez une récursion sans fin, ou une liste qui remplit la mémoire.",
    });
  } else if (!python.estEnRetard()) {
    terminal.ecrire("Programme arrêté. Python redémarre.\n", "note");
  }
  // Si c'est un labyrinthe qui l'a tué, le remontrer le tuerait sans fin.
  if (!python.estEnRetard() && derniereAction !== "montrer") montrerLeLabyrinthe();
});
python.ecouter("impossible", ({ cause }) => {
  console.error(cause);
  element("demarrage").textContent =
    "Python n'a pas pu démarrer. Ouvrez cette page dans un Chrome, un Edge ou un Firefox récent.";
});

// Les exercices et leurs fichiers

function tenirLeSommaire() {
  boutonsDe("sommaire").forEach((pastille, rang) => {
    const sien = kit.exercices[rang];
    const estReussi = travail.estReussi(sien);
    pastille.title = estReussi ? `${sien.titre} (réussi)` : sien.titre;
    pastille.textContent = estReussi && sien !== exercice ? "✓" : sien.etiquette;
    pastille.classList.toggle("reussi", estReussi);
    pastille.setAttribute("aria-label", pastille.title);
    pastille.setAttribute("aria-current", String(sien === exercice));
  });
}

/** Trop long, il prend sa propre ligne ; s'il y déborde encore, il se centre sur l'exercice. */
function cadrerLeSommaire() {
  const sommaire = element("sommaire");
  sommaire.classList.remove("long");
  sommaire.classList.toggle("long", sommaire.scrollWidth > sommaire.clientWidth);
  const { offsetLeft, offsetWidth } = boutonsDe("sommaire")[kit.exercices.indexOf(exercice)];
  sommaire.scrollLeft = offsetLeft + (offsetWidth - sommaire.clientWidth) / 2;
}

/** @param {string} nom */
function ouvrirLeFichier(nom) {
  const noms = Object.keys(travail.fichiers(exercice));
  const choix = noms.map((sien) => new Option(sien, sien, false, sien === nom));
  listeDesFichiers.replaceChildren(...choix, new Option("Nouveau labyrinthe…", ""));
  editeur.ouvrir(exercice, nom);
}

async function creerUnLabyrinthe() {
  const saisi = await demander({
    titre: "Nouveau labyrinthe",
    texte: "Son nom, à donner ensuite à load() :",
    saisie: "a_moi.txt",
    oui: "Créer",
  });
  if (!saisi) return editeur.fichierOuvert();
  const radical = enNomDeFichier(saisi).replace(/\.txt$/, "") || "a_moi";
  const nom = travail.nomLibre(exercice, `${radical}.txt`);
  if (!travail.lire(exercice, nom)) travail.ecrire(exercice, nom, NOUVEAU_LABYRINTHE);
  return nom;
}

/** @param {Exercice} choisi */
function aller(choisi, nom = choisi.script) {
  exercice = choisi;
  stockage.ecrire("exercice", exercice.dossier);
  document.title = `${exercice.titre} – Labyrinthe`;
  element("enonce").innerHTML = exercice.enonce; // traduit par nous : son texte est déjà échappé
  montrerLeVolet("enonce");
  element("lecture").scrollTop = 0;
  bouton("verifier").hidden = !exercice.archive;
  terminal.vider();
  verdict.retirer();
  ouvrirLeFichier(nom);
  tenirLeSommaire();
  cadrerLeSommaire();
  montrerLeLabyrinthe();
}

// Les boutons et les touches

for (const [rang, sien] of kit.exercices.entries()) {
  if (sien.niveau && sien.niveau !== kit.exercices[rang - 1]?.niveau) {
    element("sommaire").append(creer("span", sien.niveau));
  }
  element("sommaire").appendChild(creer("button")).onclick = () => aller(sien);
}
for (const volet of boutonsDe("volets")) volet.onclick = () => montrerLeVolet(volet.value);
bouton("executer").onclick = () => {
  executer();
  viserLaScene();
};
bouton("verifier").onclick = verifier;
bouton("arreter").onclick = () => {
  terminal.fermerLaSaisie();
  python.arreter();
  viserLaScene();
};
bouton("aider").onclick = () => trouver("aide", HTMLDialogElement).showModal();
bouton("crediter").onclick = () => trouver("licences", HTMLDialogElement).showModal();
bouton("telecharger").onclick = echanges.telecharger;
bouton("effacer").onclick = echanges.toutEffacer;
bouton("ouvrir").onclick = () => champ("a-ouvrir").click();
champ("a-ouvrir").onchange = async () => {
  const [fichier] = champ("a-ouvrir").files ?? [];
  const apport = fichier && (await echanges.ouvrir(fichier, exercice));
  champ("a-ouvrir").value = "";
  if (!apport) return;
  aller(apport.exercice, apport.nom);
  montrerLeVolet("programme");
};
listeDesFichiers.onchange = async () => {
  ouvrirLeFichier(listeDesFichiers.value || (await creerUnLabyrinthe()));
  verdict.retirer();
  montrerLeLabyrinthe();
};
addEventListener("resize", cadrerLeSommaire);
addEventListener("executer", () => executer());
addEventListener("executer-en-pause", () => executer(true));
addEventListener("modification", () => {
  verdict.perimer(travail.lire(exercice, exercice.script) !== programmeConfie);
  if (editeur.fichierOuvert().endsWith(".py")) return;
  verdict.retirer();
  montrerLeLabyrinthe();
});
addEventListener("keydown", (frappe) => {
  const avecCtrl = frappe.ctrlKey || frappe.metaKey;
  if (frappe.key !== (avecCtrl ? "Enter" : "F5")) return;
  frappe.preventDefault();
  if (frappe.shiftKey) verifier();
  else executer();
});
stockage.surveiller(
  () => {
    editeur.relire();
    tenirLeSommaire();
  },
  () => location.reload(),
);

stockage.reprendreLeKitPrecedent();
element("aide-memoire").innerHTML = kit.aide;
aller(kit.exercices.find(({ dossier }) => dossier === stockage.lire("exercice")) ?? exercice);

// Python est à la fin du fichier : l'énoncé et l'éditeur ne l'attendent pas.
if (document.readyState === "loading") addEventListener("DOMContentLoaded", python.demarrer);
else python.demarrer();
