"""Les petits programmes que l'élève lance par F5, depuis le dossier de son exercice."""

from __future__ import annotations

LANCEUR_DU_VERIFICATEUR = "verifier.py"
LANCEUR_DE_L_EDITEUR = "dessiner.py"
LANCEURS = (LANCEUR_DU_VERIFICATEUR, LANCEUR_DE_L_EDITEUR)

# Même pathlib doit attendre, car il importe re.
PYTHON_D_ABORD = """\
import os
import sys

# Ce dossier passe en dernier : un random.py d'élève ne doit pas remplacer celui de Python.
DOSSIER = os.path.dirname(os.path.realpath(sys._getframe().f_code.co_filename))
sys.path.sort(key=lambda chemin: os.path.realpath(chemin) == DOSSIER)

from pathlib import Path

ICI = Path(DOSSIER).resolve()
"""
OUVRIR_LES_OUTILS = """\
ARCHIVE = ICI / "_verificateur.zip"
sys.path.insert(0, str(ARCHIVE))
try:
    from deballage import ouvrir_les_outils
except Exception:
    ouvrir_les_outils = None

if ouvrir_les_outils is None:
    print("Le fichier _verificateur.zip manque, ou est abîmé. Avez-vous extrait tout le zip ?")
    if ".zip" in str(ICI) and sys.stdin is sys.__stdin__ and sys.stdout.isatty():
        input("Appuyez sur Entrée pour fermer cette fenêtre.")  # double clic dans le zip
elif ouvrir_les_outils(ARCHIVE):
"""


def preambule(consigne: str) -> str:
    """Le début de tout lanceur. ICI y désigne son dossier."""
    return f'"""{consigne}"""\n\n{PYTHON_D_ABORD}'


VERIFIER = preambule("Enregistrez {script}, puis lancez ce fichier (F5) pour le faire vérifier.")
VERIFIER += OUVRIR_LES_OUTILS
VERIFIER += """\
    from labyrinthe_outils.verification.console import verifier_le_kit
    from labyrinthe_outils.verification.double_clic import retenir_la_console

    retenir_la_console()
    verifier_le_kit(str(ICI), ICI / "{script}")
"""

# Le __main__.py de l'archive, que lance le bouton « Vérifier » de la fenêtre.
POUR_LA_FENETRE = """\
import sys
from pathlib import Path

from deballage import ouvrir_les_outils

if len(sys.argv) == 2 and ouvrir_les_outils(Path(sys.argv[0])):
    from labyrinthe_outils.verification.pour_la_fenetre import verifier_pour_la_fenetre

    verifier_pour_la_fenetre(Path(sys.argv[1]))
"""

DESSINER = preambule("Lancez ce fichier (F5) pour dessiner votre labyrinthe.")
DESSINER += OUVRIR_LES_OUTILS
DESSINER += """\
    from labyrinthe_outils.editeur.a_part import dessiner_dans_le_kit

    dessiner_dans_le_kit(ICI / "a_moi.txt")
"""
