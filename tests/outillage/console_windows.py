"""Lance une commande dans la console de ce processus, comme le fait py.exe, et lit l'écran.

Arguments : le fichier où écrire le relevé, puis la commande. Si elle demande la touche Entrée,
on la lui donne.
"""

import ctypes
import json
import msvcrt
import subprocess
import sys
import time
from ctypes import c_uint16, c_uint32, c_void_p, c_wchar
from pathlib import Path

NOYAU = ctypes.WinDLL("kernel32")
CARACTERES_LUS = 20_000
KEY_EVENT = 1
VK_RETURN = 13


class Touche(ctypes.Structure):
    """Un INPUT_RECORD du clavier."""

    _fields_ = [
        ("genre", c_uint16),
        ("enfoncee", c_uint32),
        ("repetitions", c_uint16),
        ("touche", c_uint16),
        ("code_du_clavier", c_uint16),
        ("caractere", c_wchar),
        ("modificateurs", c_uint32),
    ]


def acces(flux):
    return c_void_p(msvcrt.get_osfhandle(flux.fileno()))


def lire_l_ecran():
    texte = ctypes.create_unicode_buffer(CARACTERES_LUS + 1)
    lus = ctypes.byref(c_uint32())
    NOYAU.ReadConsoleOutputCharacterW(acces(sys.stdout), texte, CARACTERES_LUS, 0, lus)
    return " ".join(texte.value.split())


def appuyer_sur_entree():
    touche = Touche(KEY_EVENT, enfoncee=True, repetitions=1, touche=VK_RETURN, caractere="\r")
    NOYAU.WriteConsoleInputW(acces(sys.stdin), ctypes.byref(touche), 1, ctypes.byref(c_uint32()))


def observer(commande):
    processus = subprocess.Popen(commande)
    while processus.poll() is None:
        if "Appuyez sur Entrée" in lire_l_ecran():
            time.sleep(0.5)  # le temps de finir, pour un programme qui n'attendrait pas vraiment
            releve = {"ecran": lire_l_ecran(), "attend": processus.poll() is None}
            appuyer_sur_entree()
            processus.wait(60)
            return releve
        time.sleep(0.1)
    return {"ecran": lire_l_ecran(), "attend": False}


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(json.dumps(observer(sys.argv[2:])))
