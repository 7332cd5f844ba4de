"""Les commandes, et la classe Labyrinthe"""
