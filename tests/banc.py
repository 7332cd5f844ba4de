"""Le banc d'essai : chaque vitesse est un rapport à un pair, mesuré dans la même exécution.

python -m pip install ".[banc]"
xvfb-run -s "-screen 0 1920x1080x24" python tests/banc.py [nom d'une mesure…]
"""

import functools
import gc
import os
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from functools import partial
from pathlib import Path
from unittest.mock import patch

sys.path[:0] = [
    str(Path(__file__).resolve().parents[1]),
    str(Path(__file__).resolve().with_name("outillage")),
]

import copies
import debutants
from aides import EXEMPLES, MAIN_DROITE, RACINE, ecrire
from dessins import Figure, coupe

import labyrinthe
from labyrinthe import *
from labyrinthe_outils.commande import principal
from labyrinthe_outils.correction import correcteur, correction
from labyrinthe_outils.execution.observation import observer
from labyrinthe_outils.execution.processus import Processus
from labyrinthe_outils.exercice.cours import COURS
from labyrinthe_outils.exercice.familles import dedales
from labyrinthe_outils.verification.essais import Script
from labyrinthe_outils.verification.images import souris
from labyrinthe_outils.verification.retouche import chercher_la_retouche
from labyrinthe_outils.verification.verificateur import Verification

compiler = functools.lru_cache(maxsize=None)(compile)
MANQUEES = []
JUSQU_A_LOAD = """\
import os, sys, labyrinthe
labyrinthe.load(sys.argv[1])
labyrinthe.seance.regie.fenetre.racine.winfo_pointerx(), os._exit(0)
"""
FENETRE_NUE = """\
import os, tkinter
racine = tkinter.Tk()
racine.geometry("1280x760")
tkinter.Label(racine, text="Bonjour").pack()
racine.update(), racine.winfo_pointerx(), os._exit(0)
"""
JUSQU_A_LA_RELECTURE = """\
import os, sys
from labyrinthe_outils.commande import principal
from labyrinthe_outils.professeur.relecture.ecran import Ecran
Ecran.animer = lambda ecran: (ecran.racine.update(), ecran.racine.winfo_pointerx(), os._exit(0))
sys.exit(principal(["relire", sys.argv[1]]))
"""
POINTE = "\nprint(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"


def duree(fonction, fois=1):
    durees = []
    for _ in range(fois):
        debut = time.perf_counter()
        fonction()
        durees.append(time.perf_counter() - debut)
    return statistics.median(durees)


def en_alternance(fois, *fonctions):
    """La durée médiane de chaque fonction : un ralentissement de la machine les touche toutes."""
    mesures = [[duree(fonction) for fonction in fonctions] for _ in range(fois)]
    return [statistics.median(serie) for serie in zip(*mesures)]


def python(*arguments):
    commande, env = [sys.executable, *map(str, arguments)], dict(os.environ, PYTHONPATH=str(RACINE))
    env.pop("PYTHONDONTWRITEBYTECODE", None)
    return subprocess.run(commande, env=env, check=True, stdout=subprocess.PIPE).stdout


def memoire_de(*arguments):
    """La pointe de mémoire d'une commande, en Mo (Linux)."""
    code = f"from labyrinthe_outils.commande import principal\nassert not principal({arguments})"
    return int(python("-c", code + POINTE)) * 1024 / 1e6


def annoncer(nom, valeur, detail="", minimum=0, maximum=float("inf")):
    tenu = minimum <= valeur <= maximum
    cible = f">= {minimum}" if minimum else f"<= {maximum}"
    print(
        f"{'tenu  ' if tenu else 'MANQUÉ'} {nom:52}{valeur:9.2f}  ({cible})  {detail}", flush=True
    )
    MANQUEES.extend([] if tenu else [nom])


def rapporter(nom, a, b, **cible):
    annoncer(nom, a / b, f"{a:.4g} / {b:.4g}", **cible)


def grand_fichier():
    return ecrire("grand.txt", aleatoire(500, 500, graine=1).texte())


def salle_vide():
    lignes = ["*" * 1001, *["*" + " " * 999 + "*"] * 999, "*" * 1001]
    lignes[1] = "*D" + lignes[1][2:]
    lignes[-2] = lignes[-2][:-2] + "A*"
    return ecrire("salle.txt", "\n".join(lignes))


def recherche():
    import networkx

    def avec_networkx():
        lignes, graphe = fichier.read_text().splitlines(), networkx.Graph()
        graphe.add_edges_from(
            ((i, j), (k, m))
            for i, ligne in enumerate(lignes)
            for j, case in enumerate(ligne)
            if case != "*"
            for k, m in ((i + 1, j), (i, j + 1))
            if lignes[k][m] != "*"
        )
        longueurs.add(len(networkx.shortest_path(graphe, (1, 1), (999, 999))))
        graphe.clear()  # sinon, c'est la mesure suivante qui paie le ménage

    def avec_le_module():
        longueurs.add(len(Labyrinthe.lire(fichier).plus_court_chemin()))

    for fichier, minimum in ((grand_fichier(), 15), (salle_vide(), 5)):
        longueurs = set()
        durees = en_alternance(3, avec_networkx, avec_le_module)
        rapporter(f"networkx / lire et résoudre {fichier.name}", *durees, minimum=minimum)
        assert len(longueurs) == 1


def generation():
    from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator

    notre, pair = duree(lambda: aleatoire(500, 500), 3), BacktrackingGenerator(500, 500)
    rapporter("mazelib / aleatoire(500, 500)", duree(pair.generate), notre, minimum=40)


def methodes():
    """En temps de calcul, et à 40 x 40 : le Kruskal de mazelib y prend déjà près d'une seconde."""
    from mazelib.generate import BacktrackingGenerator, Division, Kruskal, Prims, Wilsons

    def calcul(fonction):
        debut = time.process_time()
        fonction()
        return time.process_time() - debut

    pairs = {
        "profondeur": BacktrackingGenerator.BacktrackingGenerator,
        "prim": Prims.Prims,
        "kruskal": Kruskal.Kruskal,
        "wilson": Wilsons.Wilsons,
        "division": Division.Division,
    }
    for methode, pair in pairs.items():
        fonctions = pair(40, 40).generate, partial(aleatoire, 40, 40, methode=methode)
        mesures = [[calcul(fonction) for fonction in fonctions] for _ in range(9)]
        durees = [statistics.median(serie) for serie in zip(*mesures)]
        rapporter(f"mazelib / aleatoire(40, 40), {methode}", *durees, minimum=2)


def jusqu_a_load(fichier):
    script = ecrire("premiere.py", JUSQU_A_LOAD)
    return en_alternance(15, lambda: python(script, fichier), lambda: python("-c", FENETRE_NUE))


def demarrage():
    cibles = {EXEMPLES / "laby_exemple.txt": 2, grand_fichier(): 3, salle_vide(): 3}
    for fichier, maximum in cibles.items():
        rapporter(
            f"jusqu'à load(), {fichier.name} / Tk nu", *jusqu_a_load(fichier), maximum=maximum
        )


SUIVEUR = """\
from labyrinthe import *
def suivre_le_mur(actions):
    faites = 0
    while faites < actions:
        est_A()
        if not mur_a_droite():
            tourner_droite()
            avancer()
            faites += 1
        elif not mur_devant():
            avancer()
        else:
            tourner_gauche()
        faites += 1
suivre_le_mur(total)
"""


def suivre_le_mur(actions):
    """Dans un script à part : la fenêtre relève ses variables, et non celles du banc."""
    script = Path("suiveur.py").resolve()
    if not script.exists():
        ecrire(script, SUIVEUR)
    exec(compiler(SUIVEUR, str(script), "exec"), {"__name__": "__main__", "total": actions})


def rythme():
    for vitesse, attendue in ((50, 10), (99, 100)):
        speed(vitesse)
        load(EXEMPLES / "laby_exemple.txt")
        suivre_le_mur(2)  # le marcheur marque d'abord un temps
        transport = labyrinthe.seance.regie.fenetre.transport
        avant = transport.etat.pas + transport.etat.virages
        secondes = duree(lambda attendue=attendue: suivre_le_mur(6 * attendue))
        mesuree = (transport.etat.pas + transport.etat.virages - avant) / secondes
        cible = dict(minimum=0.95 * attendue, maximum=1.05 * attendue)
        annoncer(f"actions/s à speed({vitesse})", mesuree, **cible)
    speed(100)
    limite(10**8)
    load(EXEMPLES / "laby_exemple.txt")
    fenetre = labyrinthe.seance.regie.fenetre
    with patch.object(fenetre, "peindre", wraps=fenetre.peindre) as peindre:
        secondes = duree(lambda: suivre_le_mur(400_000))
    annoncer("images/s à speed(100), sans fin", peindre.call_count / secondes, minimum=15)
    fenetre.fermer()


def cadence():
    import turtle

    def cent_mille_actions():
        suivre_le_mur(100_000)
        labyrinthe.seance.regie.fenetre.rafraichir()  # la dernière image compte aussi

    turtle.speed(0)
    tortue = 400 / duree(lambda: [(turtle.forward(5), turtle.left(91)) for _ in range(200)])
    turtle.bye()
    speed(100)
    for nom, laby in (
        ("laby_exemple.txt", EXEMPLES / "laby_exemple.txt"),
        ("1001", grand_fichier()),
    ):
        debut, suite = [], []
        for _ in range(11):
            load(laby)
            gc.collect()  # sinon, cette mesure paie le ménage de la précédente
            debut.append(100_000 / duree(cent_mille_actions))
            suite.append(100_000 / duree(cent_mille_actions))
        rapporter(f"actions/s, {nom} / turtle", statistics.median(debut), tortue, minimum=500)
        rapport = statistics.median(apres / avant for avant, apres in zip(debut, suite))
        annoncer("  après 100 000 actions / avant (bruit : 10 %)", rapport, minimum=0.9)
    labyrinthe.seance.regie.fenetre.fermer()


RECHERCHE = """\
from labyrinthe import *
def charger(laby):
    return load(laby)
def en_largeur(laby):
    distance, parents, file = {laby.depart: 0}, {laby.depart: None}, [laby.depart]
    while file:
        case = file.pop(0)
        for v in laby.voisins(case):
            if v not in parents:
                parents[v], distance[v] = case, distance[case] + 1
                file.append(v)
        colorier(case, "bleu")
"""


def script_de_recherche():
    script, espace = str(ecrire("recherche.py", RECHERCHE)), {"__name__": "__main__"}
    exec(compile(RECHERCHE, script, "exec"), espace)
    labyrinthe.Preferences().retenir_les_variables(script, ["case", "file", "distance"])
    appel = compile("en_largeur(laby)", script, "exec")
    return espace["charger"], lambda laby: exec(appel, espace, {"laby": laby})


def variables():
    def chercher(source):
        laby = charger(source)
        secondes = duree(lambda: (en_largeur(laby), labyrinthe.seance.regie.fenetre.rafraichir()))
        journal = labyrinthe.seance.parcours.journal
        return secondes, len(journal.releves) / (len(journal) + 1)

    def memoire(laby):
        tracemalloc.start()
        chercher(laby)
        octets = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        return octets / 1e6

    charger, en_largeur = script_de_recherche()
    speed(100)
    secondes, gardes = zip(*[chercher(EXEMPLES / "laby_exemple.txt") for _ in range(5)])
    annoncer("secondes, en largeur sur laby_exemple.txt", statistics.median(secondes), maximum=1)
    annoncer("  part des appels dont les variables sont gardées", min(gardes), minimum=1)
    petit, grand = (aleatoire(n, n, graine=1, boucles=n) for n in (50, 158))
    rapporter("10 fois plus de cases : temps", chercher(grand)[0], chercher(petit)[0], maximum=12)
    rapporter("10 fois plus de cases : mémoire", memoire(grand), memoire(petit), maximum=12)
    labyrinthe.seance.regie.fenetre.fermer()


DEBUT_D_UN_SCRIPT = """\
import os, time
from labyrinthe import *
speed(99)
{}
debut = time.process_time()
load("*****\\n*D A*\\n*****")
avancer(), avancer()
print(time.process_time() - debut, flush=True), os._exit(0)
"""


def grosses_variables():
    """En temps de calcul, de load() au deuxième pas."""

    def calcul(ligne):
        script = ecrire("gros.py", DEBUT_D_UN_SCRIPT.format(ligne))
        return statistics.median(float(python(script)) for _ in range(3))

    nu = calcul("")
    for nom, valeur in (
        ("75 000 entrées emboîtées", '{i: {"a": [i, i + 1], "b": [i]} for i in range(75_000)}'),
        ("75 000 cases et leur distance", "{divmod(i, 300): i for i in range(75_000)}"),
        ("une grille sur une ligne", [[n * k % 256 for n in range(50)] for k in range(50)]),
    ):
        rapporter(f"{nom} / script nu", calcul(f"v = {valeur}"), nu, maximum=5)


def lignes():
    """À speed(100), en temps de calcul : ce que coûte le suivi des lignes, à chaque appel."""

    def calcul(actions):
        load(EXEMPLES / "laby_exemple.txt")
        debut = time.process_time()
        suivre_le_mur(actions)
        labyrinthe.seance.regie.fenetre.rafraichir()
        return 1e6 * (time.process_time() - debut) / len(labyrinthe.seance.parcours.journal)

    def sans_les_lignes(actions):
        with patch.object(labyrinthe.SuiviDesLignes, "commencer", lambda *_: None):
            return calcul(actions)

    speed(100)
    for actions in (2000, 100_000):
        mesures = [(calcul(actions), sans_les_lignes(actions)) for _ in range(7)]
        durees = map(statistics.median, zip(*mesures))
        rapporter(f"µs par appel, {actions} actions : avec / sans lignes", *durees, maximum=1.2)
    labyrinthe.seance.regie.fenetre.fermer()


def carnet():
    def mesurer(nom, ko, secondes=None):
        pages = []
        temps = duree(lambda: pages.append(labyrinthe.Lecteur(regie.journaux[-1])._repr_html_()), 3)
        annoncer(f"ko du carnet, {nom}", len(pages[0].encode()) / 1e3, f"{temps:.2f} s", maximum=ko)
        if secondes:
            annoncer("  secondes pour le construire", temps, maximum=secondes)

    charger, en_largeur = script_de_recherche()
    with observer(10**7) as regie:
        load(EXEMPLES / "laby_exemple.txt")
        exec(MAIN_DROITE)
        mesurer("747 pas", 300, 1)
        en_largeur(charger(aleatoire(50, 50, graine=1)))
        mesurer("recherche de 5 000 cases", 300, 1)
        laby = load(EXEMPLES / "laby_exemple.txt")
        distances, file = {laby.depart: 0}, [laby.depart]
        for case in file:
            etiqueter(case, distances[case])
            colorier(case, "bleu")
            nouvelles = [voisine for voisine in laby.voisins(case) if voisine not in distances]
            distances.update(dict.fromkeys(nouvelles, distances[case] + 1))
            file += nouvelles
        mesurer("recherche étiquetée de laby_exemple.txt", 300, 1)
        for nom, laby in (
            ("laby_exemple.txt", EXEMPLES / "laby_exemple.txt"),
            ("1001", grand_fichier()),
        ):
            load(laby)
            while len(regie.journaux[-1]) < 1_000_000:
                suivre_le_mur(1000)
            mesurer(f"un million d'appels, {nom}", 1000)


def saut():
    speed(100)
    for laby in (
        EXEMPLES / "laby_exemple.txt",
        ecrire("161.txt", aleatoire(80, 80, graine=1).texte()),
        grand_fichier(),
    ):
        load(laby)
        fenetre = labyrinthe.seance.regie.fenetre
        while len(fenetre.transport.journal) < 100_000:
            suivre_le_mur(10)
        fenetre.rafraichir()
        fenetre.transport.en_pause = True

        def reculer(fenetre=fenetre):
            fenetre.transport.aller(fenetre.transport.etat.rang - 1)
            fenetre.rafraichir()

        pire = duree(reculer, 7)
        fenetre.fermer()
        rapporter(f"pire saut, {laby.name} / load()", pire, jusqu_a_load(laby)[0], maximum=1)


def editeur():
    from labyrinthe_outils.editeur.document import Document
    from labyrinthe_outils.editeur.fenetre import Editeur
    from labyrinthe_outils.exercice.generation import composer

    def glisser():
        """D'un coin à l'autre, le départ fait recalculer et retracer le chemin à chaque image."""
        evenement = "<Button-1>"
        for case in cases:
            x, y = map(round, fenetre.table.scene.cadrage.centre(case))
            yield duree(lambda e=evenement, x=x, y=y: montrer(e, x=x, y=y))
            evenement = "<B1-Motion>"
        montrer("<ButtonRelease-1>", x=x, y=y)

    def montrer(evenement, **place):
        fenetre.table.toile.canevas.event_generate(evenement, **place)
        fenetre.racine.update()
        fenetre.racine.winfo_pointerx()  # attend que l'écran ait tout reçu

    def un_rectangle_par_case():
        canevas = fenetre.table.toile.canevas
        canevas.delete("all")
        for y, ligne in enumerate(fenetre.plan.lignes):
            for x, symbole in enumerate(ligne):
                couleur = labyrinthe.Charte.SOLS[symbole]
                canevas.create_rectangle(6 * x, 6 * y, 6 * x + 6, 6 * y + 6, fill=couleur)
        fenetre.racine.update()
        fenetre.racine.winfo_pointerx()

    salle = "\n".join(["D" + "_" * 100, *["_" * 101] * 99, "_" * 100 + "A"])
    cases = [(n, n) for n in range(1, 99, 2)]
    for nom, texte in (
        ("couloirs", aleatoire(50, 50, graine=1).texte()),
        ("terrain lent", composer(50, 50, 1, boucles=200, lent=True, sens_uniques=True).texte()),
        ("salle vide", salle),
    ):
        fenetre = Editeur(labyrinthe.creer_racine(), Document.lire(ecrire("101.txt", texte), {}))
        fenetre.racine.wait_visibility()
        fenetre.agir("D")
        fenetre.racine.update()
        image = statistics.median(glisser())
        assert list(fenetre.plan.chercher("D")) == cases[-1:]
        annoncer(f"images/s de l'éditeur à 101 x 101, {nom}", 1 / image, minimum=20)
        pair = duree(un_rectangle_par_case, 5)
        rapporter("  un rectangle par case / une image", pair, image, minimum=3)
        fenetre.fermer()


def appels():
    from stanfordkarel.karel_program import KarelProgram

    def avec_karel():
        for _ in range(40_000):
            karel.beepers_present()
            if karel.right_is_clear():
                karel.turn_left(), karel.turn_left(), karel.turn_left()
                karel.move()
            elif karel.front_is_clear():
                karel.move()
            else:
                karel.turn_left()

    def compter(cadre, evenement, argument):
        total[0] += evenement == "call" and cadre.f_back.f_code is avec_karel.__code__

    laby, total = aleatoire(10, 10, graine=1), [0]
    murs = [
        f"Wall: ({j // 2 + 1}, {10 - i // 2}); {cote}"
        for i in range(1, 21, 2)
        for j in range(1, 21, 2)
        for cote, case in (("north", (i - 1, j)), ("east", (i, j + 1)))
        if laby.est_mur(case)
    ]
    monde = ecrire("monde.w", "\n".join(["Dimension: (10, 10)", "Karel: (1, 10); east", *murs]))
    karel = KarelProgram(str(monde))
    sys.setprofile(compter)
    avec_karel()
    sys.setprofile(None)
    cases = laby.plus_court_chemin()
    with observer() as regie:
        regie.remplacant = laby
        notre, pair = en_alternance(9, lambda: (load(laby), suivre_le_mur(50_000)), avec_karel)
        pair = total[0] / pair
        rapporter(
            "appels/s sans fenêtre / stanfordkarel",
            len(regie.journaux[-1]) / notre,
            pair,
            minimum=0.5,
        )
        for nom, agir in (
            ("marche", lambda: suivre_le_mur(10)),
            ("colorier", lambda: [colorier(case, "bleu") for case in cases]),
        ):
            load(laby)
            tracemalloc.start()
            while len(regie.journaux[-1]) < 100_000:
                agir()
            octets = tracemalloc.get_traced_memory()[0]
            tracemalloc.stop()
            annoncer(f"octets par appel, {nom}", octets / len(regie.journaux[-1]), maximum=100)


def classe():
    def corriger(nombre):
        for k in range(nombre):
            ecrire(f"c{nombre}/élève {k}.py", copies.marcheur(corps[k % 35 % len(corps)]))
        dossiers = Path(f"c{nombre}"), Path("resultats")
        return duree(lambda: correction.corriger([COURS[3]], *dossiers, True, lambda *_: None))

    def un_processus_par_essai(processus, *essai, executer=Processus.executer):
        processus.arreter()
        return executer(processus, *essai)

    corps = [
        MAIN_DROITE, copies.MAIN_GAUCHE, copies.DROITE_D_ABORD, copies.SANS_ENTRER, copies.RECURSIF,
        copies.TOUT_DROIT_D_ABORD, copies.A_TATONS, copies.AU_HASARD, "while not est_A()",
        "avance()", MAIN_DROITE + "print('gagné')", "suivre(laby.plus_court_chemin())",
    ]  # fmt: skip
    notre = corriger(35)
    with patch.object(correcteur, "chercher_la_retouche", return_value=None):
        sans = corriger(35)
        with patch.object(Processus, "executer", un_processus_par_essai):
            rapporter(
                "un processus par essai / 35 copies, sans retouche", corriger(35), sans, minimum=5
            )
    rapporter("35 copies : avec la retouche / sans", notre, sans, maximum=2)
    rapporter("350 copies / 35 copies (bruit : 10 %)", corriger(350), notre, maximum=11)


def relecture():
    """Les 350 copies sont dix fois les 35 mêmes, qu'on ne corrige qu'une fois."""
    corps = MAIN_DROITE, copies.SANS_ENTRER, copies.TOUT_DROIT_D_ABORD, copies.A_TATONS, "avance()"
    for k in range(35):
        ecrire(f"a_relire/élève {k}.py", copies.marcheur(corps[(k + 1) % len(corps)]))
    dossier = Path("relus")
    bilan = correction.corriger([COURS[3]], Path("a_relire"), dossier, True, lambda *_: None)
    auteurs = bilan.resultats.auteurs
    for fois, maximum in ((1, 1), (10, 2)):
        bilan.resultats.auteurs = [
            auteur._replace(nom=f"{auteur.nom} {n}") for n in range(fois) for auteur in auteurs
        ]
        (dossier / "resultats.json").write_bytes(bilan.resultats.en_json())
        secondes = duree(lambda: python("-c", JUSQU_A_LA_RELECTURE, dossier), 3)
        annoncer(f"secondes pour ouvrir « relire », {35 * fois} copies", secondes, maximum=maximum)


def retouches():
    trouvees, durees = [], []
    for nom in debutants.SUJETS:
        plan = debutants.plan_du_sujet(nom)
        for copie in debutants.copies_du_sujet(nom):
            with plan.executeur() as executeur:
                verification = Verification(plan, Script("eleve.py", copie), executeur)
                assert not verification.rendre_le_verdict().reussi
                debut = time.perf_counter()
                trouvees.append(chercher_la_retouche(verification) is not None)
                durees.append(time.perf_counter() - debut)
    detail = f"{sum(trouvees)} sur {len(trouvees)}"
    annoncer("% de programmes faux retouchés", 100 * statistics.mean(trouvees), detail, minimum=25)
    annoncer("  secondes de la plus longue recherche", max(durees), maximum=1.5)


def image_sans_chemin():
    def resoudre(nom, code):
        assert principal(["resoudre", nom, "-o", "s.png", "--force"]) == code

    texte = dedales.ouvert(15, 15, 1)
    Figure(texte, 12, 140, marge=0).image.save("avec.png")
    Figure(coupe(texte), 12, 140, marge=0).image.save("sans.png")
    durees = en_alternance(3, lambda: resoudre("sans.png", 1), lambda: resoudre("avec.png", 0))
    rapporter("image de 2292 x 2292 : sans chemin / avec", *durees, maximum=1)


def images():
    souris.image_de(dedales.ouvert(1000, 1000, 1)).save("l.png")
    ecrire("modele.py", copies.modele(11))
    modele = "from modele import *\nresoudre_image(Image.open('l.png')).save('m.png')"
    commande = "resoudre", "l.png", "-o", "s.png", "--force"
    notre = duree(lambda: python("-m", "labyrinthe_outils", *commande), 3)
    pair = duree(lambda: python("-c", modele), 3)
    rapporter("correction 11 / resoudre 2001 x 2001", pair, notre, minimum=3)
    annoncer("Mo pour resoudre 2001 x 2001", memoire_de(*commande), maximum=200)
    image_sans_chemin()
    ecrire(
        "long.py", "from labyrinthe import *\nload(aleatoire(200, 200, graine=1))\n" + MAIN_DROITE
    )
    annoncer(
        "Mo pour filmer un long parcours",
        memoire_de("filmer", "long.py", "-o", "f.gif"),
        maximum=100,
    )


def page():
    """Il y faut Chromium, et les paquets que .ci/run installe dans .venv-page."""
    import banc_de_la_page as banc
    from navigateur import fabriquer_la_page, lancer_chromium

    fichier = fabriquer_la_page(Path("cours.html").resolve())
    annoncer("page : Mo pour tout le cours", fichier.stat().st_size / 1e6, maximum=12)
    with lancer_chromium() as navigateur:
        mesures = []
        for _ in range(3):
            for profil in navigateur.contexts:
                profil.close()
            nu = banc.demarrer_pyodide_nu(navigateur)
            onglet, editeur, pret = banc.demarrer(navigateur, fichier)
            mesures.append((editeur, pret, nu))
        editeur, pret, nu = map(statistics.median, zip(*mesures))
        annoncer("page : secondes avant l'énoncé et l'éditeur", editeur, maximum=1)
        rapporter("page prête / Pyodide nu", pret, nu, maximum=1.5)
        for numero in 2, 5, 20:
            durees = banc.verifications(onglet, numero)
            rapporter(f"vérifier l'exercice {numero} : page / CPython", *durees, maximum=4)
        annoncer("page : images par seconde", banc.images_par_seconde(onglet), minimum=30)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as dossier:
        os.chdir(dossier)
        python("-m", "compileall", "-q", RACINE / "labyrinthe.py", RACINE / "labyrinthe_outils")
        labyrinthe.avertir = lambda message: None
        os.environ["XDG_CONFIG_HOME"] = dossier
        for mesure in (
            demarrage,
            rythme,
            cadence,
            variables,
            grosses_variables,
            lignes,
            carnet,
            saut,
            editeur,
            appels,
            recherche,
            generation,
            methodes,
            classe,
            relecture,
            retouches,
            images,
            page,
        ):
            if mesure.__name__ in sys.argv or len(sys.argv) == 1:
                mesure()
        os.chdir(RACINE)
    sys.exit(bool(MANQUEES))
