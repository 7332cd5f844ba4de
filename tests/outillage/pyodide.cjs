// Exécute des cellules dans le noyau Python de Basthon :
//     node pyodide.cjs DOSSIER_DE_PYODIDE DOSSIER_DE_BASTHON < cellules.json
// Ce script tient le rôle de la page. Le dossier de travail devient celui du carnet, et ses
// fichiers .py sont joints comme des modules.
const fs = require("fs");
const path = require("path");

const [dossier_de_pyodide, dossier_de_basthon] = process.argv.slice(2);
const sorties = [];

// Pyodide n'a qu'une horloge. On lui donne le temps de calcul : la charge de la machine n'y fait rien.
performance.now = function () {
  const {user, system} = process.cpuUsage();
  return (user + system) / 1000;
};

function ecrire(texte) {
  sorties.at(-1).texte += texte;
}

function afficher(formats) {
  if (formats["text/html"]) sorties.at(-1).html.push(formats["text/html"]);
}

async function demarrer() {
  const pyodide = await require(dossier_de_pyodide).loadPyodide();
  pyodide.loadPackagesFromImports = async () => []; // rien n'est téléchargé
  globalThis.pyodide = pyodide;
  globalThis.basthon = {version: () => "essai", syncCommSupport: () => true, display: afficher};
  const archive = fs.readFileSync(path.join(dossier_de_basthon, "lib/dist/basthon.tar"));
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.unpackArchive(new Uint8Array(archive), "tar", {extractDir});
  pyodide.FS.mkdir("/carnet");
  pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, {root: process.cwd()}, "/carnet");
  const noyau = pyodide.pyimport("basthon").__kernel__;
  noyau.start();
  for (const nom of fs.readdirSync(".").filter((nom) => nom.endsWith(".py"))) {
    await noyau.put_module(nom, new Uint8Array(fs.readFileSync(nom)));
  }
  pyodide.FS.chdir("/carnet");
  return noyau;
}

async function executer(noyau, cellule) {
  const reponse = await noyau.eval(cellule, ecrire, ecrire, {});
  if (typeof reponse === "string") return ecrire(reponse); // le texte d'une erreur
  const [resultat] = reponse.toJs({dict_converter: Object.fromEntries});
  if (resultat) afficher(resultat);
}

async function principal() {
  const noyau = await demarrer();
  for (const cellule of JSON.parse(fs.readFileSync(0, "utf-8"))) {
    sorties.push({texte: "", html: []});
    if (cellule === null) noyau.restart();
    else await executer(noyau, cellule);
  }
  process.stdout.write(JSON.stringify(sorties));
}

principal();
