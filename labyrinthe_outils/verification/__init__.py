"""Le vérificateur : essaie un programme sur de nombreux labyrinthes, et rend un verdict."""
