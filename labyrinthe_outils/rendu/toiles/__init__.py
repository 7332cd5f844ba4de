"""Les toiles sans écran : le même dessin en mémoire, en PDF, en SVG ou avec Pillow."""
