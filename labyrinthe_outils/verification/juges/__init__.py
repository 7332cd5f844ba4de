"""Les contrôles des exercices en texte : une marche, un chemin, une fonction."""
