"""Un exercice en carnet : sa fabrication, et sa vérification sans processus ni fil d'exécution."""
