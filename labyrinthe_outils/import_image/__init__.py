"""Les labyrinthes en images : les dessiner, les filmer, les résoudre."""
