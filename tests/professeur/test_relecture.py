"""L'écran de relecture, au clavier."""

import os
import subprocess
import sys

import pytest
from aides import RACINE
from classes import corriger, notes, sur_20
from copies import SANS_ENTRER, marcheur
from ecran import activer, attendre, xdotool
from resultats import DOSSIER, TITRES, auteur, enregistrer, publier

from labyrinthe_outils.commun.porte import creer_racine
from labyrinthe_outils.correction.relecture import Relecture

pytestmark = [pytest.mark.fenetre, pytest.mark.usefixtures("ecran")]

TITRE = "relire les copies"


@pytest.fixture
def ouvrir(ecran):
    from labyrinthe_outils.professeur.relecture.ecran import Ecran

    ouverts = []

    def ouvrir():
        ouverts.append(Ecran(creer_racine(), Relecture(DOSSIER.resolve())))
        ouverts[-1].racine.update()
        activer(TITRE)
        patienter(ouverts[-1], ouverts[-1].racine.focus_get)
        return ouverts[-1]

    yield ouvrir
    for ouvert in ouverts:
        if ouvert.ecriture.travail:
            ouvert.ecriture.travail.fin.wait()
        ouvert.fermer()


def patienter(ecran, condition):
    return attendre(lambda: ecran.racine.update() or condition(), delai=30)


def taper(ecran, touches):
    for touche in touches.split():
        ecran.racine.focus_get().event_generate(
            f"<KeyPress-{touche}>" if len(touche) == 1 else f"<{touche}>"
        )
        ecran.racine.update()


def lignes(ecran):
    arbre = ecran.classe.arbre
    return [arbre.item(ligne, "text") for ligne in arbre.get_children()]


def test_ce_qui_est_tape_survit_a_la_mort_de_la_fenetre():
    enregistrer(auteur("A", 8), auteur("B", None))
    commande = [sys.executable, "-m", "labyrinthe_outils", "relire", str(DOSSIER)]
    with subprocess.Popen(commande, env=dict(os.environ, PYTHONPATH=str(RACINE))) as processus:
        try:
            activer(TITRE)
            xdotool("type", "--delay", 20, "12,5\r7\tvu")
            attendre(lambda: Relecture(DOSSIER).bilan.copies[1].decision.commentaire == "vu", 30)
        finally:
            processus.kill()
    assert [copie.note for copie in Relecture(DOSSIER).bilan.copies] == [12.5, 7]


def test_une_note_mal_tapee_ne_fait_pas_perdre_le_commentaire(ouvrir):
    enregistrer(auteur("A", 8))
    ecran = ouvrir()
    taper(ecran, "9 9 Tab v u")
    patienter(ecran, lambda: Relecture(DOSSIER).bilan.copies[0].decision.commentaire == "vu")
    assert Relecture(DOSSIER).bilan.copies[0].note in (8, 9)  # le premier 9 a pu être relevé


def test_noter_un_groupe_copier_la_colonne_puis_fermer(ouvrir):
    auteurs = (
        auteur("A", 20),
        auteur("B", 5, echec="x"),
        auteur("C", None),
        auteur("D", 6, echec="x"),
    )
    enregistrer(*auteurs, liste="A\nB\nC\nD\nE")
    ecran = ouvrir()
    taper(ecran, "Return")
    assert not (DOSSIER / "decisions.csv").exists()  # passer n'est pas décider
    taper(ecran, "2 5 Return")
    assert ecran.copie.place.nom == "B" and "« 25 »" in ecran.pied.message["text"]
    taper(ecran, "Escape 9 Tab Tab space Return F3")
    assert lignes(ecran) == ["C"]
    taper(ecran, "0 Return F3")
    assert lignes(ecran) == ["Même échec (2)", "B", "D"]
    ecran.entete.boutons["Copier les notes"].invoke()
    assert ecran.racine.clipboard_get() == "20\n9\n0\n9\n\n"
    ecran.demander_a_fermer()
    ecran.animer()
    assert sur_20() == {"A": "20", "B": "9", "C": "0", "D": "9", "E": ""}


def test_echap_retablit_et_l_ecran_suit_le_tableur(ouvrir):
    enregistrer(auteur("A", 8), decisions=TITRES + "A;1;11;bien")
    ecran = ouvrir()
    taper(ecran, "3")
    patienter(ecran, lambda: ecran.copies[0].note == 3)
    taper(ecran, "Escape")
    assert publier() == [("A", 11)] and notes()["A"]["Commentaire"] == "bien"
    enregistrer(auteur("A", 8), decisions=TITRES + "A;1;14;\nZ;1;3;")
    patienter(ecran, lambda: ecran.saisie.note.get() == "14")
    assert "ligne 3" in ecran.pied.remarque["text"] and "F2 noms" in ecran.pied.message["text"]


def test_deux_longs_noms_gardent_ce_qui_les_distingue(ouvrir):
    nom = "ELEVE-AU-NOM-COMPOSE Prénom-Composé"
    enregistrer(auteur(f"{nom} (n° 1)", 8), auteur(f"{nom} (n° 2)", 8), auteur("A ELEVE", 8))
    ecran = ouvrir()
    place = ecran.classe.arbre.column("#0", "width")
    assert all(ecran.classe.mesurer(ligne) < place for ligne in lignes(ecran))
    assert sorted(ligne[-6:] for ligne in lignes(ecran)) == [" ELEVE", "(n° 1)", "(n° 2)"]


def test_le_contre_exemple_se_rejoue_et_les_noms_se_masquent(ouvrir):
    corriger({"Témoin.py": "# Témoin\n" + marcheur(SANS_ENTRER)}, 4)
    ecran = ouvrir()
    patienter(ecran, lambda: ecran.vue.programme.zone.tag_ranges("en_cours"))
    taper(ecran, "F5")
    rang = ecran.exemple.transport.etat.rang
    taper(ecran, "F6")
    patienter(ecran, lambda: ecran.exemple.scene.etat.rang == rang - 1)

    def textes(widget):
        yield str(widget["text"]) if "text" in widget.keys() else ""
        yield widget.get("1.0", "end") if widget.winfo_class() == "Text" else ""
        for enfant in widget.winfo_children():
            yield from textes(enfant)

    assert "Témoin" in "".join(textes(ecran.racine))
    taper(ecran, "F2")
    assert lignes(ecran) == ["Copie 1"] and "Témoin" not in "".join(textes(ecran.racine))


def test_pas_a_pas_la_ligne_en_cours_reste_en_vue_et_la_note_est_expliquee(ouvrir):
    source = "while est_A():\n    pass\n" + "\n" * 60 + "while est_A():\n    avancer()\n"
    corriger({"A.py": marcheur(source)}, 2)
    ecran = ouvrir()
    criteres = ecran.criteres.texte.zone.get("1.0", "end")
    assert "20 points" in criteres and "75 %" in criteres
    zone = ecran.vue.programme.zone
    patienter(ecran, lambda: ecran.exemple.transport.au_bout)
    ecran.exemple.transport.aller_en_pause(0)
    for _ in range(2):
        taper(ecran, "F7")
        ecran.exemple.peindre()
    ecran.racine.update()
    assert zone.bbox("en_cours.first")
