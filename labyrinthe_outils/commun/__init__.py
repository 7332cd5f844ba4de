"""Ce dont tous les outils se servent : fichiers, messages, et la porte du module."""
