"""Tirer un labyrinthe au hasard"""
