"""Pilote la page web dans Chromium, comme une élève : depuis un fichier, et sans réseau."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from shutil import which

from aides import RACINE
from carnets import SANS_RESEAU

from labyrinthe_outils.commande import principal

PAQUETS = RACINE / ".venv-page" / "node_modules"  # .ci/run les y installe
# Garde ce qu'envoie Python, avec son heure. « auDebut » s'exécute dans son fil, avant le reste.
TEMOIN = """
window.recus = [];
window.Worker = class extends Worker {
  constructor(adresse, options) {
    const code = `${window.auDebut};${window.auDebut && atob(adresse.split(",")[1])}`;
    super(window.auDebut ? `data:text/javascript,${encodeURIComponent(code)}` : adresse, options);
    this.addEventListener("message", ({ data }) => {
      recus.push({ ...JSON.parse(data), traits: undefined, heure: performance.now() / 1000 });
    });
  }
};
"""
EDITEUR = "document.querySelector('.CodeMirror').CodeMirror"


def fabriquer_la_page(fichier, *options):
    assert principal(["kit", str(fichier), "--paquets", str(PAQUETS), *options]) == 0
    return fichier


@contextmanager
def heberger(dossier):
    """Un site, sur cette machine, qui note ce qu'on lui demande."""

    class Guichet(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            serveur.demandes.append(self.path)

    guichet = partial(Guichet, directory=str(dossier))
    with ThreadingHTTPServer(("127.0.0.1", 0), guichet) as serveur:
        serveur.demandes, serveur.adresse = [], f"http://127.0.0.1:{serveur.server_port}"
        threading.Thread(target=serveur.serve_forever, args=[0.01], daemon=True).start()
        yield serveur
        serveur.shutdown()


@contextmanager
def lancer_chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as pilote:
        navigateur = pilote.chromium.launch(executable_path=which("chromium"), args=SANS_RESEAU)
        yield navigateur
        navigateur.close()


def ouvrir_un_profil(navigateur, avant="", **options):
    options.setdefault("viewport", {"width": 1280, "height": 720})
    profil = navigateur.new_context(offline=True, **options)
    profil.set_default_timeout(90_000)
    profil.add_init_script(TEMOIN + avant)
    return profil


class Onglet:
    def __init__(self, profil, fichier):
        self.page = profil.new_page()
        self.erreurs = []
        self.adresses = []
        self.page.on("pageerror", lambda erreur: self.erreurs.append(str(erreur)))
        self.page.on("request", lambda requete: self.adresses.append(requete.url[:60]))
        self.page.goto(fichier if isinstance(fichier, str) else fichier.as_uri())

    def attendre(self, selecteur, texte=None):
        self.page.locator(selecteur, has_text=texte).first.wait_for(state="attached")

    def attendre_python(self):
        self.attendre("#demarrage[hidden]")
        return self

    def attendre_la_fin(self):
        self.attendre("#arreter:disabled")

    def texte(self, selecteur):
        return self.page.inner_text(selecteur).replace("\u00a0", " ")

    def cliquer(self, nom):
        self.page.get_by_role("button", name=nom, exact=True).filter(visible=True).last.click()

    def aller(self, numero=None):
        titre = f"Exercice {numero} :" if numero else "Page libre"
        self.page.click(f"#sommaire button[title^='{titre}']")

    @property
    def programme(self):
        return self.page.evaluate(f"{EDITEUR}.getValue()")

    def taper(self, source):
        remplacer = f"{EDITEUR}.execCommand('selectAll'); {EDITEUR}.replaceSelection(source)"
        self.page.evaluate(f"source => {{ {remplacer} }}", source)

    def ligne(self, classe):
        """Le numéro de celle qui est surlignée ainsi, ou 0."""
        classes = f"{EDITEUR}.getValue().split('\\n').map((_, n) => {EDITEUR}.lineInfo(n).bgClass)"
        lignes = enumerate(self.page.evaluate(classes), 1)
        return next((numero for numero, siennes in lignes if classe in (siennes or "")), 0)

    def lancer(self, source, bouton="#executer"):
        self.taper(source)
        self.page.evaluate("recus.length = 0")
        self.page.click(bouton)

    def executer(self, source, bouton="#executer"):
        self.lancer(source, bouton)
        self.attendre_la_fin()

    def recus(self, genre):
        return self.page.evaluate("genre => recus.filter((recu) => recu.genre === genre)", genre)

    def image(self):
        """Celle du labyrinthe, une fois peinte."""
        self.page.evaluate("new Promise(requestAnimationFrame)")
        return self.page.evaluate("document.getElementById('toile').toDataURL()")
