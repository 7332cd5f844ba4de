"""Tout ce qui demande Pillow : dessiner, filmer, résoudre une image."""
