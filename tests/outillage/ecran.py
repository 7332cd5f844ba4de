"""Pilote de vraies fenêtres avec de vraies touches, sous Xvfb."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

TITRE = "^Labyrinthe"


def attendre(condition, delai=90):
    limite = time.monotonic() + delai
    while time.monotonic() < limite:
        valeur = condition()
        if valeur:
            return valeur
        time.sleep(0.03)
    raise AssertionError("délai dépassé")


def xdotool(*arguments):
    commande = ["xdotool", *map(str, arguments)]
    return subprocess.run(commande, capture_output=True, text=True, timeout=30).stdout.strip()


def fenetres(titre=TITRE):
    return xdotool("search", "--onlyvisible", "--name", titre).split()


def activer(titre=TITRE):
    def essayer():
        for numero in fenetres(titre)[-1:]:
            xdotool("windowactivate", numero)
            time.sleep(0.1)
            return xdotool("getactivewindow") == numero and numero

    return attendre(essayer)


def fermer(titre=TITRE):
    activer(titre)
    xdotool("key", "alt+F4")


class Processus:
    """Un Python lancé sous la sonde, qui recopie dans un fichier ce que montre l'écran."""

    SONDE = Path(__file__).with_name("sonde.py")

    def __init__(self, mode, *arguments):
        self.releve = Path(f"releve_{id(self)}.json").resolve()
        self.sortie = self.releve.with_suffix(".log")
        with self.sortie.open("w") as sortie:
            self.processus = subprocess.Popen(
                [sys.executable, str(self.SONDE), mode, str(self.releve), *map(str, arguments)],
                stdin=subprocess.DEVNULL,
                stdout=sortie,
                stderr=sortie,
                env=dict(os.environ, HOME=os.getcwd()),
                start_new_session=True,
            )

    def __enter__(self):
        return self

    def __exit__(self, *erreur):
        with suppress(ProcessLookupError):
            os.killpg(self.processus.pid, signal.SIGKILL)
        self.processus.wait()
        attendre(lambda: not fenetres("."))

    def vu(self):
        attendre(self.releve.exists)
        return json.loads(self.releve.read_text())

    def voir(self, **attendus):
        """Attend que chaque relevé contienne (texte) ou égale la valeur donnée."""

        def conforme():
            vu = self.vu()
            tests = (v in vu[c] if isinstance(v, str) else v == vu[c] for c, v in attendus.items())
            return all(tests) and vu

        try:
            return attendre(conforme)
        except AssertionError:
            raise AssertionError(f"{attendus} absent de {self.vu()}\n{self.imprime()}") from None

    def imprime(self):
        return self.sortie.read_text(encoding="utf-8")

    def code_de_sortie(self):
        return self.processus.wait(30)


class Script(Processus):
    def __init__(self, *arguments):
        super().__init__("script", *arguments)

    def taper(self, *touches):
        activer()
        xdotool("key", "--delay", 40, *touches)

    def pointer(self, zone, part=0.5):
        vu = self.vu()
        (debut, bout), (x, y) = vu["zones"][zone], vu["barre"]
        xdotool("mousemove", round(x + debut + part * (bout - debut)), y)

    def cliquer(self, zone, part=0.5):
        activer()
        self.pointer(zone, part)
        xdotool("click", 1)


class Idle(Processus):
    CONSOLE = "(IDLE|Python).* Shell"

    def __init__(self, script):
        super().__init__("idle", "-i", "-e", script)
        self.script = Path(script)
        self.voir(console="for more information")

    def f5(self):
        avant = self.vu()["relances"]
        activer("^" + re.escape(self.script.name) + " - ")
        xdotool("key", "F5")
        self.voir(relances=avant + 1)

    def taper(self, ligne):
        self.voir(occupe=False)
        activer(self.CONSOLE)
        xdotool("key", "ctrl+End", "type", "--delay", 8, ligne)
        xdotool("key", "Return")
        self.voir(console=ligne + "\n")
