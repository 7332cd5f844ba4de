"""Lance un script ou IDLE, et recopie en JSON ce que leurs widgets affichent."""

import json
import os
import re
import runpy
import signal
import sys
import zlib

MODE, RELEVE = sys.argv[1:3]
del sys.argv[1:3]
signal.signal(signal.SIGINT, signal.default_int_handler)


def publier(**releve):
    with open(RELEVE + "~", "w") as fichier:
        json.dump(releve, fichier)
    os.replace(RELEVE + "~", RELEVE)


def textes(toile):
    canevas = toile.canevas
    numeros = [n for n in canevas.find_all() if canevas.type(n) == "text"]
    numeros = [n for n in numeros if canevas.itemcget(n, "text")]
    return " | ".join(canevas.itemcget(n, "text") for n in numeros)


def ligne_marquee(zone, marque):
    bornes = zone.tag_ranges(marque)
    return int(zone.get(*bornes)[1:].split()[0]) if bornes else 0


def a_l_ecran(element, x, y):
    return [round(element.winfo_rootx() + x), round(element.winfo_rooty() + y)]


def numeros_de_ligne(zone):
    """Où est le dernier chiffre du numéro de chaque ligne visible."""
    boites = {
        numero: zone.bbox(f"{numero + 1}.3")
        for numero in range(1, int(float(zone.index("end"))) - 2)
    }
    return {n: a_l_ecran(zone, boite[0] + 3, boite[1] + 8) for n, boite in boites.items() if boite}


def relever(fenetre):
    vue, transport = fenetre.tableau, fenetre.transport
    canevas, barre, zone = vue.toile.canevas, vue.barre.toile.canevas, vue.panneau.zone
    formes = sorted(
        str((canevas.type(n), canevas.coords(n))) for n in canevas.find_withtag("!police")
    )
    scene = vue.scene.pistes[0].scene if hasattr(vue.scene, "pistes") else vue.scene
    variables = vue.toile_des_variables
    coches = vue.variables.colonnes[0].zones if vue.variables.colonnes else {}
    liste = vue.liste.toile.canevas
    publier(
        entete=textes(vue.entete),
        scene=textes(vue.toile),
        dessin=zlib.crc32(str(formes).encode() + scene.sol.pixels),
        case=scene.cadrage.taille,
        variables=textes(variables) if variables.canevas.winfo_ismapped() else "(masquées)",
        coches={
            nom: a_l_ecran(variables.canevas, 20, haut + 9) for nom, (haut, _) in coches.items()
        },
        poignee=a_l_ecran(vue.poignee.canevas, 5, 5),
        numeros=numeros_de_ligne(zone),
        corps=vue.disposition.corps,
        bandeau=vue.bandeau.etiquette.cget("text"),
        code=zone.get("1.0", "end").replace("\u00a0", " ") if zone.winfo_ismapped() else "(masqué)",
        active=ligne_marquee(zone, "active"),
        fautive=ligne_marquee(zone, "fautive"),
        liste=textes(vue.liste.toile) if liste.winfo_ismapped() else "(fermée)",
        coin_liste=[liste.winfo_rootx(), liste.winfo_rooty()],
        taille=[fenetre.racine.winfo_width(), fenetre.racine.winfo_height()],
        barre=[barre.winfo_rootx(), barre.winfo_rooty() + barre.winfo_height() // 2],
        zones=vue.barre.zones,
        rang=transport.etat.rang,
        appels=len(transport.journal),
        vitesse=transport.vitesse,
        pause=transport.en_pause,
        immobile=transport.part_restante <= 0,
    )


def sonder_script():
    sys.path[0:1] = [os.getcwd(), os.path.abspath(os.path.join(__file__, "..", "..", ".."))]
    import labyrinthe

    peindre = labyrinthe.Fenetre.peindre

    def peindre_et_relever(fenetre):
        peindre(fenetre)
        fenetre.racine.update_idletasks()  # sinon, on relèverait l'ancienne place des panneaux
        relever(fenetre)

    labyrinthe.Fenetre.peindre = peindre_et_relever
    del sys.argv[0]
    if sys.argv[0].endswith(".py"):
        runpy.run_path(sys.argv[0], run_name="__main__")
    else:
        runpy.run_module(sys.argv[0], run_name="__main__")


def sonder_idle():
    from idlelib import pyshell

    del sys.path[0]
    commencer = pyshell.PyShell.begin

    def commencer_et_relever(console):
        def recopier():
            parties = re.split("RESTART: .*", console.text.get("1.0", "end"))
            publier(console=parties[-1], relances=len(parties), occupe=bool(console.executing))
            console.text.after(50, recopier)

        console.text.after(50, recopier)
        return commencer(console)

    pyshell.PyShell.begin = commencer_et_relever
    pyshell.main()


sonder_idle() if MODE == "idle" else sonder_script()
