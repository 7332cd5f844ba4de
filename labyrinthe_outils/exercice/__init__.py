"""Le dossier d'un exercice, sa lecture, et les familles de labyrinthes."""
