"""Lance Thonny ou Pyzo sur un fichier, et recopie en JSON ce qu'affiche leur console."""

import json
import os
import signal
import sys

MODE, RELEVE = sys.argv[1:3]
del sys.argv[1:3]
del sys.path[0]
signal.signal(signal.SIGINT, signal.default_int_handler)


def publier(**releve):
    with open(RELEVE + "~", "w") as fichier:
        json.dump(releve, fichier)
    os.replace(RELEVE + "~", RELEVE)


def sonder_thonny():
    os.environ["THONNY_USER_DIR"] = os.path.abspath(".config/Thonny")
    import thonny
    from thonny.workbench import Workbench

    pauses = []

    def noter_la_pause(message):
        cadre = message.stack[-1]
        pauses.append([os.path.basename(cadre.filename), cadre.focus.lineno])

    def recopier():
        executeur = thonny.get_runner()
        publier(
            console=thonny.get_shell().text.get("1.0", "end"),
            libre=executeur.is_waiting_toplevel_command(),
            pauses=pauses,
            en_pause=executeur.is_waiting_debugger_command(),
        )
        thonny.get_workbench().after(50, recopier)

    def tourner(atelier, mainloop=Workbench.mainloop):
        atelier.bind("DebuggerResponse", noter_la_pause, True)
        atelier.after(50, recopier)
        mainloop(atelier)

    Workbench.mainloop = tourner
    thonny.launch()


def sonder_pyzo():
    script = sys.argv.pop()  # sinon, un Pyzo déjà ouvert sur cet ordinateur le recevrait
    import pyzo
    from pyzo.qt import QtCore, QtWidgets

    def recopier():
        console = pyzo.shells.getCurrentShell()
        if console:
            publier(console=console.toPlainText(), libre=console._state == "Ready")

    def tourner(*_, executer=QtWidgets.QApplication.exec):
        pyzo.editors.loadFile(script)
        minuterie = QtCore.QTimer()
        minuterie.timeout.connect(recopier)
        minuterie.start(50)
        return executer()

    QtWidgets.QApplication.exec = QtWidgets.QApplication.exec_ = tourner
    pyzo.start()


sonder_thonny() if MODE == "thonny" else sonder_pyzo()
