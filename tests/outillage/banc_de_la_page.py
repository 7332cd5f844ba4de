"""Les durées de la page web, en secondes, et celles de ses pairs. Le banc d'essai les compare."""

import statistics
import time

from aides import MAIN_DROITE
from copies import marcheur, modele
from navigateur import PAQUETS, Onglet, heberger, ouvrir_un_profil

from labyrinthe_outils.execution.sur_place import SurPlace
from labyrinthe_outils.exercice.cours import COURS
from labyrinthe_outils.verification.essais import Script
from labyrinthe_outils.verification.fonction_vide import preparer
from labyrinthe_outils.verification.verificateur import Verification

PYODIDE_NU = """async () => {
  const { loadPyodide } = await import("./pyodide.mjs");
  (await loadPyodide()).runPython("1");
  return performance.now() / 1000;
}"""
GUETTER_L_EDITEUR = """
new MutationObserver(() => {
  if (document.querySelector("#enonce h1")) window.editeurPret ??= performance.now() / 1000;
}).observe(document, { childList: true, subtree: true });
"""
COMPTER_LES_IMAGES = """secondes => new Promise((rendre) => {
  let images = 0;
  new MutationObserver((vus) => { images += vus.length; })
    .observe(document.getElementById("toile"), { attributeFilter: ["width"] });
  setTimeout(() => rendre(images / secondes), 1000 * secondes);
})"""


def demarrer_pyodide_nu(navigateur):
    with heberger(PAQUETS / "pyodide") as site, navigateur.new_context() as profil:
        page = profil.new_page()
        page.goto(site.adresse)
        return page.evaluate(PYODIDE_NU)


def demarrer(navigateur, fichier):
    """Rend l'onglet, l'heure où l'éditeur est prêt, et celle où Python a dessiné le labyrinthe."""
    onglet = Onglet(ouvrir_un_profil(navigateur, GUETTER_L_EDITEUR), fichier).attendre_python()
    return onglet, onglet.page.evaluate("editeurPret"), onglet.recus("scene")[0]["heure"]


def verifier_dans_la_page(onglet, numero):
    onglet.aller(numero)
    onglet.taper(modele(numero))
    cliquer = "recus.length = 0; document.getElementById('verifier').click(); performance.now()"
    debut = onglet.page.evaluate(cliquer) / 1000
    onglet.attendre_la_fin()
    return onglet.recus("bilan")[0]["heure"] - debut


def verifications(onglet, numero):
    """Dans la page, puis dans ce Python ; des deux côtés, le plan d'essais est déjà fait."""
    plan = preparer(COURS[numero - 1], SurPlace)

    def verifier_ici():
        debut = time.perf_counter()
        with plan.executeur() as executeur:
            Verification(plan, Script("script.py", modele(numero)), executeur).rendre_le_verdict()
        return time.perf_counter() - debut

    mesures = [(verifier_dans_la_page(onglet, numero), verifier_ici()) for _ in range(4)]
    return [statistics.median(serie) for serie in zip(*mesures[1:])]


def images_par_seconde(onglet):
    onglet.aller(4)
    onglet.lancer(marcheur(MAIN_DROITE))
    onglet.attendre("#compteurs", "virages")
    return onglet.page.evaluate(COMPTER_LES_IMAGES, 4)
