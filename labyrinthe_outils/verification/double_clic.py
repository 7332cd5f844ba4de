"""Sous Windows, la console qu'ouvre un double clic se ferme avec Python : on la retient."""

from __future__ import annotations

import atexit
import re
import sys
from contextlib import suppress
from pathlib import PureWindowsPath

# Python, et les lanceurs que Windows associe aux fichiers .py.
NOMS_DE_PYTHON = re.compile(r"(py|pymanager|python[\d.]*t?)\.exe", re.IGNORECASE)
PROCESSUS_MAX = 16
LONGUEUR_D_UN_CHEMIN = 32768
PROCESS_QUERY_LIMITED_INFORMATION = 0x1000


def retenir_la_console() -> None:
    """Après un double clic, Python attendra la touche Entrée pour finir, même sur une erreur."""
    if sys.platform == "win32" and parle_a_une_console():
        with suppress(ImportError):  # il manque ctypes
            if tous_sont_python(programmes_de_la_console()):
                atexit.register(attendre_entree)


def parle_a_une_console() -> bool:
    """Faux dans un éditeur, qui remplace l'entrée, dans un tuyau, et devant l'invite >>>."""
    if sys.stdin is not sys.__stdin__ or sys.flags.interactive or hasattr(sys, "ps1"):
        return False
    return all(flux and flux.isatty() for flux in (sys.stdin, sys.stdout))


def tous_sont_python(programmes: list[str]) -> bool:
    """Une console où tourne aussi cmd ou PowerShell restera ouverte.

    Compter les programmes ne suffit pas : un double clic en lance deux, py.exe et python.exe.
    """
    noms = [PureWindowsPath(programme).name for programme in programmes]
    return bool(noms) and all(NOMS_DE_PYTHON.fullmatch(nom) for nom in noms)


def attendre_entree() -> None:
    with suppress(EOFError, KeyboardInterrupt):
        input("\nAppuyez sur Entrée pour fermer cette fenêtre.")


if sys.platform == "win32":

    def programmes_de_la_console() -> list[str]:
        import ctypes

        numeros = (ctypes.c_uint32 * PROCESSUS_MAX)()
        nombre = ctypes.WinDLL("kernel32").GetConsoleProcessList(numeros, PROCESSUS_MAX)
        return [programme_du_processus(numero) for numero in numeros[:nombre]]

    def programme_du_processus(numero: int) -> str:
        """Le chemin de son .exe, ou un texte vide si Windows ne le dit pas."""
        import ctypes

        noyau = ctypes.WinDLL("kernel32")
        noyau.OpenProcess.restype = ctypes.c_void_p
        acces = ctypes.c_void_p(noyau.OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, False, numero))
        if not acces:
            return ""
        chemin = ctypes.create_unicode_buffer(LONGUEUR_D_UN_CHEMIN)
        longueur = ctypes.c_uint32(LONGUEUR_D_UN_CHEMIN)
        noyau.QueryFullProcessImageNameW(acces, 0, chemin, ctypes.byref(longueur))
        noyau.CloseHandle(acces)
        return chemin.value
