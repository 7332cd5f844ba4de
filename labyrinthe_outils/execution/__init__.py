"""Exécute un programme d'élève sans fenêtre, et survit à ses accidents."""
