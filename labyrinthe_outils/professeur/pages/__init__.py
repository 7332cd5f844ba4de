"""Les pages de la fenêtre du professeur. Chacune lit son formulaire, puis lance un travail."""
