"""Le labyrinthe"""
