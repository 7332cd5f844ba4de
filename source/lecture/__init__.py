"""Lire un labyrinthe, tel que chacun l'écrit"""
