"""D'un exercice à ce que reçoit l'élève : le kit, ses pages et ses carnets."""
