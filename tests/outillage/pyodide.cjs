// Exécute des cellules dans Pyodide : node pyodide.cjs DOSSIER_DE_PYODIDE < cellules.json
// Le dossier de travail devient celui du carnet ; faux_basthon.py y tient le rôle de l'hôte.
const fs = require("fs");
const path = require("path");

// Pyodide n'a qu'une horloge. On lui donne le temps de calcul : la charge de la machine n'y fait rien.
performance.now = function () {
  const {user, system} = process.cpuUsage();
  return (user + system) / 1000;
};

async function principal() {
  const pyodide = await require(process.argv[2]).loadPyodide();
  pyodide.FS.mkdir("/carnet");
  pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, {root: process.cwd()}, "/carnet");
  pyodide.FS.chdir("/carnet");
  const espace = pyodide.toPy({__name__: "faux_basthon"});
  const hote = fs.readFileSync(path.join(__dirname, "faux_basthon.py"), "utf-8");
  pyodide.runPython(hote, {globals: espace});
  process.stdout.write(espace.get("executer_en_json")(fs.readFileSync(0, "utf-8")));
}

principal();
