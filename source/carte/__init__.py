"""La grille"""
