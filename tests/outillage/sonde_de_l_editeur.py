"""Lance « labyrinthe editer », et recopie dans un fichier ce que montre sa fenêtre."""

import json
import os
import sys
from pathlib import Path
from tkinter import filedialog

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from labyrinthe_outils.commande import principal
from labyrinthe_outils.editeur.fenetre import Editeur

_, RELEVE, *ARGUMENTS = sys.argv[1:]


def a_l_ecran(canevas, point, unite=1):
    x, y = point
    return round(canevas.winfo_rootx() + unite * x), round(canevas.winfo_rooty() + unite * y)


def textes(canevas):
    numeros = [numero for numero in canevas.find_all() if canevas.type(numero) == "text"]
    return " ".join(canevas.itemcget(numero, "text") for numero in numeros)


def relever(editeur):
    table = editeur.table
    cadrage, plan = table.scene.cadrage, table.scene.plan
    cases = [(n, c) for n in range(len(plan.lignes)) for c in range(plan.largeur)]
    points = {
        str(case): a_l_ecran(table.toile.canevas, cadrage.centre(case))
        for case in cases
        if cadrage.centre(case)
    }
    for panneau in (editeur.palette, editeur.barre):
        for ordre, cadre in panneau.boutons.items():
            points[ordre] = a_l_ecran(panneau.toile.canevas, cadre.centre, panneau.unite)
    actif = editeur.racine.tk.eval("focus")
    return {
        "plan": list(plan.lignes),
        "entete": textes(editeur.entete.toile.canevas),
        "conseil": editeur.conseil["text"],
        "position": editeur.position["text"],
        "traits": len(table.traits),
        "outil": [table.outil],
        "geste": table.dessin.geste is not None,
        "points": points,
        "clavier": [dialogue_pret(editeur.racine.tk, actif)],
        "occupe": editeur.occupe,
        "pret": actif == "." and not editeur.occupe and not editeur.prochaine_image,
    }


def dialogue_pret(tcl, actif):
    """Le titre du dialogue qui a le clavier et la souris : avant, il perdrait une touche."""
    saisi = tcl.eval("grab current .")
    if actif and tcl.eval(f"winfo toplevel {actif}") == saisi:
        return tcl.eval(f"wm title {saisi}")
    return ""


def publier(editeur):
    editeur.racine.after(30, publier, editeur)
    if editeur.table.scene:
        Path(RELEVE + ".neuf").write_text(json.dumps(relever(editeur)))
        os.replace(RELEVE + ".neuf", RELEVE)


def animer_et_publier(editeur, animer=Editeur.animer):
    publier(editeur)
    animer(editeur)


def choisir_une_copie(initialdir, initialfile, **_):
    """Le choix d'un fichier appartient au système : on y répond d'office."""
    return str(Path(initialdir, f"copie_{initialfile}"))


filedialog.askopenfilename = lambda **_: os.path.abspath("choisi.txt")
filedialog.asksaveasfilename = choisir_une_copie
Editeur.animer = animer_et_publier
sys.exit(principal(["editer", *ARGUMENTS]))
