"""Ce qu'un programme voit de Basthon : display(), des cellules dans linecache, aucun crochet."""

import io
import json
import linecache
import sys
import traceback
import types
from contextlib import redirect_stderr, redirect_stdout


def executer_en_json(demande):
    sorties = []
    basthon = sys.modules["basthon"] = types.ModuleType("basthon")
    basthon.display = lambda objet: sorties[-1]["html"].append(objet._repr_html_())
    sys.path.insert(0, "")
    espace = {"__name__": "__main__"}
    for numero, cellule in enumerate(json.loads(demande), 1):
        nom, console = f"<basthon-input-{numero}-0a1b2c>", io.StringIO()
        linecache.cache[nom] = (len(cellule), None, cellule.splitlines(True), nom)
        sorties.append({"html": []})
        with redirect_stdout(console), redirect_stderr(console):
            try:
                exec(compile(cellule, nom, "exec"), espace)
            except Exception:
                traceback.print_exc()
        sorties[-1]["texte"] = console.getvalue()
    return json.dumps(sorties)


if __name__ == "__main__":
    print(executer_en_json(sys.stdin.read()))
