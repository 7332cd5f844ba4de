// L'éditeur. Chaque fichier y garde son historique, et s'enregistre à chaque frappe.

import { bouton, boutonsDe, element } from "page/dom.js";
import { regler } from "page/lecteur.js";
import * as travail from "page/travail.js";

const INDENTATION = 4;
const RETRAIT_MAXIMAL = 18; // celui de la suite d'une ligne, en caractères

/** @typedef {import("codemirror").Editor} Editeur */
/** @type {Map<string, import("codemirror").Doc>} */
const documents = new Map();
/** @type {Map<string, () => void>} */
const surlignages = new Map(); // de quoi ôter chacun
/** @type {{ exercice: Exercice, nom: string }} */
let ouvert;
let estAJour = false; // les lignes dont parle Python sont bien celles de l'éditeur

/** @param {Editeur} editeur */
function indenter(editeur) {
  editeur.execCommand(editeur.somethingSelected() ? "indentMore" : "insertSoftTab");
}

/** Dans la marge, la touche efface tout un cran. @param {Editeur} editeur */
function reculer(editeur) {
  const { line, ch } = editeur.getCursor();
  const estDansLaMarge = /^ +$/.test(editeur.getLine(line).slice(0, ch));
  if (editeur.somethingSelected() || !estDansLaMarge || !estUnProgramme()) return CodeMirror.Pass;
  editeur.replaceRange("", { line, ch: ch - (ch % INDENTATION || INDENTATION) }, { line, ch });
}

/** Colore le nom d'une fonction qu'on appelle. */
const APPELS = {
  /** @param {import("codemirror").StringStream} flux */
  token(flux) {
    if (flux.match(/^[\p{L}\w]+(?=\()/u)) return "appel";
    if (!flux.match(/^([\p{L}\w]+|#.*|"[^"]*"|'[^']*')/u)) flux.next();
    return null;
  },
};

const editeur = CodeMirror(element("editeur"), {
  lineNumbers: true,
  indentUnit: INDENTATION,
  screenReaderLabel: "Votre programme. Échap pour quitter l'éditeur.",
  extraKeys: {
    Tab: indenter,
    "Shift-Tab": "indentLess",
    Backspace: reculer,
    Esc: () => element("sortie").focus(),
    F9: () => pointer(editeur.getCursor().line),
  },
});
editeur.addOverlay(APPELS);
// La suite d'une ligne trop longue reste dans son bloc, à un demi-cran de son début.
editeur.on("renderLine", (_, { text }, ligne) => {
  const retrait = Math.min(text.search(/[^ ]|$/) + INDENTATION / 2, RETRAIT_MAXIMAL);
  ligne.style.textIndent = `-${retrait}ch`;
  ligne.style.paddingLeft = `calc(${retrait}ch + 4px)`;
});

const estUnProgramme = () => ouvert.nom.endsWith(".py");
const estLeScript = () => ouvert.nom === ouvert.exercice.script;

/** @param {number} rang */
const estUnArret = (rang) => Boolean(editeur.lineInfo(rang).wrapClass);

function envoyerLesArrets() {
  const rangs = [...Array(editeur.lineCount()).keys()];
  if (estLeScript()) regler({ arrets: rangs.filter(estUnArret).map((rang) => rang + 1) });
}

/** Pose un point d'arrêt, ou le retire. @param {number} rang */
function pointer(rang) {
  if (!estLeScript()) return;
  if (estUnArret(rang)) editeur.removeLineClass(rang, "wrap");
  else editeur.addLineClass(rang, "wrap", "arret");
  envoyerLesArrets();
}

/** La ligne 0 n'en surligne aucune. @param {"en-cours" | "a-relire" | "fautive"} classe */
export function surligner(classe, ligne = 0) {
  surlignages.get(classe)?.();
  surlignages.delete(classe);
  if (!estAJour || !estLeScript() || ligne < 1 || ligne > editeur.lineCount()) return;
  const repere = editeur.addLineClass(ligne - 1, "background", classe);
  surlignages.set(classe, () => editeur.removeLineClass(repere, "background", classe));
  if (classe !== "en-cours" || !editeur.hasFocus()) devoiler(ligne - 1);
}

/** Ne fait défiler que l'éditeur, et non la page. @param {number} rang */
function devoiler(rang) {
  const { top, clientHeight } = editeur.getScrollInfo();
  const haut = editeur.heightAtLine(rang, "local");
  const estVisible = top <= haut && haut + editeur.defaultTextHeight() <= top + clientHeight;
  if (!estVisible) editeur.scrollTo(null, haut - clientHeight / 2);
}

/** @param {boolean} aJour vrai quand Python reçoit le programme, faux dès que celui-ci change */
export function effacerLesSurlignages(aJour) {
  for (const oter of surlignages.values()) oter();
  surlignages.clear();
  estAJour = aJour;
}

function tenirLesBoutons() {
  const { exercice } = ouvert;
  bouton("reprendre").hidden = !estLeScript() || !travail.abandonne(exercice);
  bouton("recommencer").hidden = !estLeScript();
  bouton("recommencer").disabled = !(exercice.script in travail.siens(exercice));
}

/** Le fichier a pu changer ailleurs que dans l'éditeur. Ctrl+Z rend l'ancien texte. */
export function relire() {
  const texte = travail.lire(ouvert.exercice, ouvert.nom);
  if (editeur.getValue() !== CodeMirror.splitLines(texte).join("\n")) {
    const curseur = editeur.getCursor();
    editeur.setValue(texte);
    editeur.setCursor(curseur);
  }
  tenirLesBoutons();
}

/** @param {Exercice} exercice @param {string} nom */
export function ouvrir(exercice, nom) {
  ouvert = { exercice, nom };
  const cle = `${exercice.dossier}/${nom}`;
  const mode = estUnProgramme() ? "python" : "text/plain";
  const doc = documents.get(cle) ?? new CodeMirror.Doc(travail.lire(exercice, nom), mode);
  documents.set(cle, doc);
  if (doc !== editeur.getDoc()) {
    effacerLesSurlignages(false);
    editeur.swapDoc(doc);
  }
  editeur.setOption("lineWrapping", estUnProgramme());
  editeur.setOption("readOnly", travail.estFourni(exercice, nom));
  relire();
  envoyerLesArrets();
}

export const fichierOuvert = () => ouvert.nom;

editeur.on("change", (_, { origin }) => {
  if (origin !== "setValue") travail.ecrire(ouvert.exercice, ouvert.nom, editeur.getValue());
  effacerLesSurlignages(false);
  envoyerLesArrets();
  tenirLesBoutons();
  dispatchEvent(new Event("modification"));
});
editeur.on("gutterClick", (_, rang) => pointer(rang));
new ResizeObserver(() => editeur.refresh()).observe(element("editeur"));

bouton("recommencer").onclick = () => {
  travail.remplacerLeProgramme(ouvert.exercice, ouvert.exercice.fichiers[ouvert.nom]);
  relire();
};
bouton("reprendre").onclick = () => {
  travail.remplacerLeProgramme(ouvert.exercice, travail.abandonne(ouvert.exercice) ?? "");
  relire();
};
for (const touche of boutonsDe("clavier")) {
  touche.onclick = () => {
    editeur.execCommand(touche.value);
    editeur.focus();
  };
}
