"""Les codes de sortie de la commande."""

FAIT = 0
NON = 1  # une réponse négative : pas de chemin, exercice manqué
REFUS = 2  # la demande est incorrecte
INTERROMPU = 130  # par Ctrl+C
