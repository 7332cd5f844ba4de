"""Les outils du professeur. Seule la commande « labyrinthe » est publique, pas ces modules."""
