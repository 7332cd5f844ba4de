"""Lancez ce fichier (F5) pour ouvrir la fenêtre du professeur."""

try:
    from labyrinthe_outils import professeur
except ImportError as erreur:
    print(f"Il manque {erreur.name}. Extrayez tout le zip, puis relancez professeur.py.")
else:
    professeur.ouvrir()
