"""Le débogueur de Thonny

Il réécrit ce fichier pour en noter chaque pas, ce qui le rendrait bien trop lent. On le suspend
ici ; demarrer(), tout en bas, relit le vrai fichier puis lui rend la main.
"""

import sys

DEBOGUEUR = sys.gettrace()
FICHIERS_REECRITS = getattr(getattr(DEBOGUEUR, "__self__", None), "_instrumented_files", ())
EST_REECRIT = sys._getframe().f_code.co_filename in FICHIERS_REECRITS
if EST_REECRIT:
    sys.settrace(None)
