"""La fabrication de la page, et le téléchargement de ses paquets, depuis un serveur local."""

import base64
import gzip
import hashlib
import io
import json
import re
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from aides import ecrire
from copies import modele

from labyrinthe_outils.commande import principal
from labyrinthe_outils.distribution.page import contenu, paquets
from labyrinthe_outils.exercice.cours import COURS

FACTICES = {nom: f"/* {nom} */".encode() for nom in paquets.EMPREINTES}


@pytest.fixture(autouse=True)
def depot(monkeypatch, tmp_path):
    """Il sert de faux paquets, dont on attend les empreintes, et note ce qu'on lui demande."""

    class Guichet(BaseHTTPRequestHandler):
        def do_GET(self):
            serveur.demandes.append(self.path)
            octets = serveur.fichiers.get(re.sub(r"@[\d.]+", "", self.path[1:]))
            self.send_response(200 if octets else 404)
            self.end_headers()
            self.wfile.write(octets or b"")

        def log_message(self, *_):
            pass

    empreintes = {nom: hashlib.sha256(octets).hexdigest() for nom, octets in FACTICES.items()}
    with HTTPServer(("127.0.0.1", 0), Guichet) as serveur:
        serveur.fichiers, serveur.demandes = dict(FACTICES), []
        monkeypatch.setattr(paquets, "DEPOT", f"http://127.0.0.1:{serveur.server_port}")
        monkeypatch.setattr(paquets, "EMPREINTES", empreintes)
        monkeypatch.setenv("LOCALAPPDATA", str(tmp_path / "garde"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=serveur.serve_forever, args=[0.01], daemon=True).start()
        yield serveur
        serveur.shutdown()


def kit(*options, exercices="2"):
    return principal(["kit", "cours.html", "--force", "--exercices", exercices, *options])


def donnees(nom):
    page = Path("cours.html").read_text(encoding="utf-8")
    return json.loads(re.search(f'id="{nom}">(.*?)</script>', page)[1])


def archive():
    octets = gzip.decompress(base64.b64decode(donnees("python")["labyrinthe.zip"]))
    return zipfile.ZipFile(io.BytesIO(octets))


def test_les_paquets_ne_sont_telecharges_qu_une_fois(depot, capsys):
    assert paquets.obtenir() == FACTICES
    assert depot.demandes[0] == "/pyodide@314.0.8/pyodide.mjs"
    assert "fichier 9 sur 9" in capsys.readouterr().out
    depot.demandes.clear()
    (paquets.dossier_de_garde() / "codemirror/LICENSE").write_bytes(b"abime")
    assert paquets.obtenir() == FACTICES
    assert depot.demandes == ["/codemirror@5.65.21/LICENSE"]


@pytest.mark.parametrize(
    "octets, message", [(None, "impossible de télécharger"), (b"portail", "le fichier attendu")]
)
def test_un_telechargement_manque_ne_laisse_rien_a_moitie(depot, capsys, octets, message):
    depot.fichiers["pyodide/pyodide.asm.mjs"] = octets
    assert kit() == 2
    erreur = capsys.readouterr().err
    assert message in erreur and "--paquets" in erreur
    assert [fichier.name for fichier in Path().rglob("*") if fichier.is_file()] == ["pyodide.mjs"]


def test_un_dossier_de_paquets_est_controle_et_rien_n_est_telecharge(depot, capsys):
    assert kit("--paquets", "modules") == 2
    assert "il manque" in capsys.readouterr().err
    for nom, octets in FACTICES.items():
        ecrire(f"modules/{nom}", octets.decode())
    assert kit("--paquets", "modules") == 0
    ecrire("modules/pyodide/pyodide.mjs", "une autre version")
    assert kit("--paquets", "modules") == 2
    assert "d'une autre version" in capsys.readouterr().err
    assert depot.demandes == []


def test_la_page_a_ses_licences_mais_ni_corrige_ni_exercice_de_pillow(capsys):
    assert kit(exercices="4,10") == 0
    assert "sans 10_generateur" in capsys.readouterr().err
    assert [e["dossier"] for e in donnees("kit")["exercices"]] == ["04_main_droite", "page_libre"]
    page = Path("cours.html").read_text(encoding="utf-8")
    assert "Mozilla Public License Version 2.0" in page and "/* codemirror/LICENSE */" in page
    with archive() as fichiers:
        textes = [fichiers.read(nom).decode(errors="replace") for nom in fichiers.namelist()]
    textes += donnees("kit")["exercices"][0]["fichiers"].values()
    fin_du_corrige = modele(4)[modele(4).index("while ") :]
    assert not any(fin_du_corrige in texte for texte in textes)


def test_sans_indices_est_un_autre_kit():
    assert kit() == 0
    avec = donnees("kit")
    assert kit("--sans-indices") == 0
    sans = donnees("kit")
    assert ["Indice 1" in k["exercices"][0]["enonce"] for k in (avec, sans)] == [True, False]
    assert avec["identifiant"] != sans["identifiant"]
    assert any(nom.endswith("/sans_indices") for nom in archive().namelist())


@pytest.mark.parametrize(
    "arguments, message",
    [
        ("a.html --exercices 10,11", "n'a pas Pillow"),
        ("a.html --carnets", "doit finir par .zip"),
        ("a.zip --paquets ici", "ne sert qu'à une page web"),
    ],
)
def test_une_demande_impossible_est_refusee(capsys, arguments, message):
    assert principal(["kit", *arguments.split()]) == 2
    assert message in capsys.readouterr().err


def test_aucun_enonce_ne_parle_de_ce_que_la_page_n_a_pas():
    decrit = contenu.decrire_le_kit("cours", [e for e in COURS if not e.est_en_images], True)
    absents = r".*(?:F5|IDLE|fenêtre|Bloc-notes|zip\b|(?:verifier|dessiner|exemple)\.py).*"
    textes = [decrit["aide"], *(exercice["enonce"] for exercice in decrit["exercices"])]
    assert re.findall(absents, re.sub('src=".*?"', "", "\n".join(textes))) == []
