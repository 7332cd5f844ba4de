"""Un dossier du kit dont la fenêtre recopie ce qu'elle montre, quel que soit l'éditeur."""

import json
from contextlib import suppress

from ecran import activer, attendre, xdotool

# Ajouté au labyrinthe.py de l'élève ; le vérificateur a le sien.
TEMOIN = """

def peindre_et_recopier(fenetre, peindre=FenetreDExercice.peindre):
    import json

    def textes(toile):
        canevas = toile.canevas
        numeros = [n for n in canevas.find_all() if canevas.type(n) == "text"]
        return " | ".join(canevas.itemcget(n, "text") for n in numeros if canevas.winfo_ismapped())

    peindre(fenetre)
    fenetre.racine.update_idletasks()
    tableau, boutons = fenetre.tableau, fenetre.exercice.boutons.canevas
    code = tableau.panneau.zone
    a_relire = code.tag_ranges("a_relire")
    vu = {
        "verdict": textes(fenetre.exercice.encart.toile),
        "entete": textes(tableau.entete),
        "variables": textes(tableau.toile_des_variables),
        "code": code.get("1.0", "end").replace("\u00a0", " "),
        "a_relire": code.get(*a_relire).replace("\u00a0", " ") if a_relire else "",
        "rang": fenetre.transport.etat.rang,
        "place": fenetre.racine.geometry(),
        "boutons": {
            nom: [round(boutons.winfo_rootx() + sum(bords) / 2), boutons.winfo_rooty() + 20]
            for nom, bords in fenetre.exercice.zones.items()
        },
    }
    with suppress(OSError):
        with open(os.path.join(os.path.dirname(__file__), ".vu.json"), "w") as fichier:
            json.dump(vu, fichier)


FenetreDExercice.peindre = peindre_et_recopier
"""


class FenetreDuKit:
    def __init__(self, dossier):
        self.releve = dossier / ".vu.json"
        with (dossier / "labyrinthe.py").open("a", encoding="utf-8") as module:
            module.write(TEMOIN)
        self.vu = {}

    def voir(self, delai=90, **attendus):
        """Attend que chaque relevé contienne (texte) ou égale la valeur donnée."""

        def conforme():
            with suppress(OSError, ValueError):  # il est en train de s'écrire
                self.vu = vu = json.loads(self.releve.read_text())
                tests = (
                    v in vu[c] if isinstance(v, str) else v == vu[c] for c, v in attendus.items()
                )
                return all(tests) and vu

        try:
            return attendre(conforme, delai)
        except AssertionError:
            raise AssertionError(f"{attendus} absent de {self.vu}") from None

    def cliquer(self, bouton):
        activer()
        xdotool("mousemove", *self.voir(boutons=bouton)["boutons"][bouton], "click", 1)
