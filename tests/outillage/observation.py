"""Exécute un programme comme sous une fenêtre : ses variables et ses lignes sont relevées."""

from aides import programme

from labyrinthe_outils.execution.observation import observer

SALLE = 'laby = load("D___\\n____\\n___A")\n'


def observe(corps, debut=SALLE, avec_variables=True):
    """Le journal de son dernier parcours."""
    script = programme(debut + corps)
    with observer(None, avec_variables) as regie:
        espace = {"__name__": "__main__"}
        exec(compile(script.read_text(encoding="utf-8"), str(script), "exec"), espace)
    return regie.journaux[-1]
