// Le fil d'exécution de Python : il démarre Pyodide, puis fait tourner moteur/taches.py.

const DOSSIER = "https://pyodide.invalid/"; // une adresse pour la forme : fetch() est remplacée
const lireUneAdresse = fetch.bind(globalThis);

/** @type {object[]} */
const boite = [];
let reveiller = () => {};

/** @param {string} genre @param {unknown} erreur */
function signaler(genre, erreur) {
  postMessage(JSON.stringify({ genre, cause: String(erreur) }));
}

/** @param {string} base64 @param {string} [type] */
async function decomprimer(base64, type = "") {
  const { body } = await lireUneAdresse(`data:;base64,${base64}`);
  const flux = body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(flux, { headers: { "Content-Type": type } });
}

/** Depuis un fichier local, seule une adresse « data: » s'importe. @param {string} base64 */
async function importer(base64) {
  const texte = await (await decomprimer(base64)).text();
  return import(`data:text/javascript;charset=utf-8,${encodeURIComponent(texte)}`);
}

/** @param {Fichiers} fichiers @returns {Promise<import("pyodide").PyodideAPI>} */
async function demarrerPyodide(fichiers) {
  globalThis.fetch = (adresse) => {
    const nom = String(adresse).replace(DOSSIER, "");
    return decomprimer(fichiers[nom], nom.endsWith(".wasm") ? "application/wasm" : "");
  };
  const [{ loadPyodide }, { default: createPyodideModule }, lockFileContents] = await Promise.all([
    importer(fichiers["pyodide.mjs"]),
    importer(fichiers["pyodide.asm.mjs"]),
    (await decomprimer(fichiers["pyodide-lock.json"])).text(),
  ]);
  return loadPyodide({ indexURL: DOSSIER, createPyodideModule, lockFileContents });
}

/** Au plus : un message l'abrège. @param {number} secondes @returns {Promise<void>} */
function patienter(secondes) {
  return new Promise((finir) => {
    const delai = boite.length ? 0 : 1000 * secondes;
    const minuterie = Number.isFinite(delai) ? setTimeout(finir, Math.ceil(delai)) : undefined;
    reveiller = () => {
      clearTimeout(minuterie);
      finir();
    };
  });
}

/** Ce dont se sert moteur/liaison.py. @param {string} police */
function creerLaLiaison(police) {
  const regle = new OffscreenCanvas(1, 1).getContext("2d");
  if (!regle) throw new Error("OffscreenCanvas");
  return {
    saitAttendre: "Suspending" in WebAssembly,
    patienter,
    envoyer: (/** @type {string} */ message) => postMessage(message),
    relever: () => JSON.stringify(boite.splice(0)),
    /** @param {string} texte @param {number} taille @param {boolean} gras */
    mesurer(texte, taille, gras) {
      regle.font = `${gras ? "bold " : ""}${taille}px ${police}`;
      return regle.measureText(texte).width;
    },
  };
}

/** @param {{ fichiers: string, police: string }} depart */
async function demarrer({ fichiers, police }) {
  const comprimes = JSON.parse(fichiers);
  const pyodide = await demarrerPyodide(comprimes);
  const archive = await (await decomprimer(comprimes["labyrinthe.zip"])).arrayBuffer();
  // Parmi les paquets installés, nos fichiers ne sont pas pris pour ceux de l'élève.
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.unpackArchive(archive, "zip", { extractDir });
  const liaison = creerLaLiaison(police);
  const { Moteur } = pyodide.pyimport("labyrinthe_outils.distribution.page.moteur.taches");
  const tour = Moteur(liaison).tour.copy();
  return liaison.saitAttendre ? () => tour.callPromising() : () => tour();
}

/** @param {() => Promise<number>} tour */
async function tourner(tour) {
  addEventListener("unhandledrejection", (rejet) => {
    rejet.preventDefault();
    signaler("mort", rejet.reason);
  });
  postMessage(JSON.stringify({ genre: "pret" }));
  await patienter(Number.POSITIVE_INFINITY);
  for (;;) await patienter(await tour());
}

self.onmessage = ({ data: depart }) => {
  self.onmessage = ({ data }) => {
    boite.push(data);
    reveiller();
  };
  demarrer(depart).then(tourner, (erreur) => signaler("impossible", erreur));
};

export {};
