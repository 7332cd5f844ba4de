"""Pilote les vrais éditeurs. Chacun sait exécuter le programme, et rend le texte de sa console."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from queue import Empty

from aides import ecrire
from ecran import Idle, Processus, activer, attendre, fenetres, xdotool

COULEURS = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


class EditeurIdle(Idle):
    def executer(self):
        self.f5()

    def console(self):
        return self.vu()["console"]


class Thonny(Processus):
    SONDE = Path(__file__).with_name("sonde_editeurs.py")

    def __init__(self, script):
        reglages = "[general]\nlanguage = en_US\nsingle_instance = False\n"
        ecrire(".config/Thonny/configuration.ini", reglages)
        super().__init__("thonny", script)
        self.voir(libre=True, console=">>>")

    def appuyer(self, touche):
        activer("^Thonny")
        xdotool("key", touche)

    def executer(self):
        attendre(lambda: self.vu()["libre"] and self.console().rstrip().endswith(">>>"))
        self.appuyer("F5")

    def taper(self, ligne):
        activer("^Thonny")
        xdotool("type", ligne)
        xdotool("key", "Return")

    def faire_un_pas(self, touche):
        """Rend le fichier et la ligne où le débogueur s'arrête ensuite."""
        avant = len(self.vu()["pauses"])
        self.appuyer(touche)
        attendre(lambda: len(self.vu()["pauses"]) > avant, 120)
        return tuple(self.voir(en_pause=True)["pauses"][-1])

    def console(self):
        return self.vu()["console"]


class Pyzo(Processus):
    SONDE = Thonny.SONDE

    def __init__(self, script):
        console = f"name = 'Python'\n    exe = {sys.executable!r}\n    gui = 'auto'\n"
        reglages = f"shellConfigs2 = list:\n  dict:\n    {console}    startDir = {os.getcwd()!r}\n"
        ecrire(".config/pyzo/config.ssdf", reglages + "state = dict:\n  newUser = 0\n")
        super().__init__("pyzo", script)
        self.voir(libre=True, console=">>>")

    def executer(self):
        activer(r"eleve\.py")
        xdotool("key", "ctrl+e")

    def console(self):
        return self.vu()["console"]


class IPython:
    """Dans un vrai terminal, avec %run."""

    OPTIONS = ["-m", "IPython"]
    INVITE = r"In \[\d+\]:\s*$"

    def __init__(self, script):
        import pexpect

        self.script = script
        self.texte = ""
        env = dict(os.environ, HOME=os.getcwd(), TERM="xterm", PROMPT_TOOLKIT_NO_CPR="1")
        env["PYTHON_BASIC_REPL"] = "1"  # sinon, 3.13.0 lit mal une ligne tapée d'un seul coup
        self.terminal = pexpect.spawn(
            sys.executable, self.OPTIONS, env=env, encoding="utf-8", dimensions=(50, 300)
        )

    def __enter__(self):
        return self

    def __exit__(self, *erreur):
        self.terminal.close(force=True)
        attendre(lambda: not fenetres("."))

    def taper(self, ligne):
        attendre(lambda: re.search(self.INVITE, self.console()), 60)
        self.terminal.send(ligne + "\r")

    def executer(self):
        self.taper(f"%run {self.script.name}")

    def console(self):
        import pexpect

        with suppress(pexpect.TIMEOUT):
            while True:
                self.texte += self.terminal.read_nonblocking(10**5, timeout=0.02)
        return COULEURS.sub("", self.texte)


class PythonInteractif(IPython):
    OPTIONS = ["-i", "eleve.py"]
    INVITE = r">>>\s*$"


class Spyder:
    """Le noyau de Spyder, qui reçoit ce que lui envoie F5."""

    def __init__(self, script):
        from jupyter_client import KernelManager

        self.script = script
        self.texte = ""
        self.noyau = KernelManager()
        commande = [sys.executable, "-m", "spyder_kernels.console", "-f", "{connection_file}"]
        self.noyau.kernel_spec.argv = commande
        env = dict(os.environ, HOME=os.getcwd(), SPY_UMR_ENABLED="True", SPY_UMR_VERBOSE="True")
        self.noyau.start_kernel(env=dict(env, SPY_TESTING="True"))
        self.client = self.noyau.client()
        self.client.start_channels()
        self.client.wait_for_ready(60)

    def __enter__(self):
        return self

    def __exit__(self, *erreur):
        self.client.stop_channels()
        self.noyau.shutdown_kernel(now=True)
        attendre(lambda: not fenetres("."))

    def taper(self, ligne):
        self.client.execute(ligne)

    def executer(self):
        self.taper(f"%runfile {self.script} --wdir")

    def console(self):
        with suppress(Empty):
            while True:
                contenu = self.client.get_iopub_msg(timeout=0.02)["content"]
                self.texte += contenu.get("text", "")
                self.texte += "".join(ligne + "\n" for ligne in contenu.get("traceback", []))
        return COULEURS.sub("", self.texte)
