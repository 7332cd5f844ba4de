"""Les contrôles des exercices en images. Ils demandent Pillow."""
