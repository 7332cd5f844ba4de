"""Des labyrinthes quadrillés et numérotés, pour le papier ou une diapositive."""
