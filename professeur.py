"""Lancez ce fichier (F5) pour créer un kit d'exercices ou corriger une classe."""

try:
    from labyrinthe_outils import pupitre
except ImportError as erreur:
    print(f"Il manque {erreur.name}. Extrayez tout le zip, et vérifiez que Python a tkinter.")
else:
    pupitre.ouvrir()
