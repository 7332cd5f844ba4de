"""Importé par le programme d'une élève, dans n'importe quel éditeur : note ce qui est peint."""

import json
import os
import sys


def observer(releve):
    classe = sys.modules["labyrinthe"].Fenetre
    peindre = getattr(classe.peindre, "origine", classe.peindre)

    def peindre_et_relever(fenetre):
        peindre(fenetre)
        transport = fenetre.transport
        rang = transport.etat.rang
        montres = [transport.journal[n] for n in range(max(0, rang - 20), rang)]
        vu = {
            "commandes": [evenement.commande for evenement in montres],
            "erreur": montres[-1].erreur if montres else "",
            "pause": transport.en_pause,
        }
        with open(releve + "~", "w") as fichier:
            json.dump(vu, fichier)
        os.replace(releve + "~", releve)

    peindre_et_relever.origine = peindre
    classe.peindre = peindre_et_relever
