"""Des doublures de tkinter et de turtle, qui acceptent tout et n'ouvrent aucune fenêtre."""

from __future__ import annotations

import re
from importlib.machinery import PathFinder
from pathlib import Path
from types import ModuleType
from typing import Any

# Ce que donnent « from tkinter import * » et ses semblables.
NOMS_TK = """Tk Toplevel Canvas Frame Label Button Entry Text Scale Menu PhotoImage StringVar IntVar
BooleanVar DoubleVar Checkbutton LabelFrame Listbox Menubutton Message OptionMenu PanedWindow
Radiobutton Scrollbar Spinbox DISABLED NORMAL HORIZONTAL VERTICAL FLAT GROOVE RAISED RIDGE SUNKEN
mainloop ALL BOTH BOTTOM CENTER END LEFT RIGHT TOP N S E W NE NW SE SW X Y""".split()
SOUS_MODULES_TK = {
    "colorchooser": "askcolor",
    "filedialog": "askopenfilename asksaveasfilename askdirectory",
    "font": "Font",
    "messagebox": "showinfo showwarning showerror askquestion askokcancel askyesno askretrycancel",
    "scrolledtext": "ScrolledText",
    "simpledialog": "askstring askinteger askfloat",
    "ttk": "Button Combobox Entry Frame Label Progressbar Style",
}


class Inerte:
    """Tient lieu de n'importe quel objet, et de n'importe quelle fonction."""

    def __init__(self, *arguments: object, **options: object) -> None:
        pass

    def __call__(self, *arguments: object, **options: object) -> Inerte:
        return Inerte()

    def __getattr__(self, nom: str) -> Any:
        return Inerte()

    def __setitem__(self, cle: object, valeur: object) -> None:
        pass

    def __repr__(self) -> str:
        return "un objet simulé"


# Les messages d'erreur citent le type d'une valeur : l'élève y lit « un objet simulé ».
Inerte.__name__ = "simulé"
Inerte.__qualname__ = "simulé"


class ModuleInerte(ModuleType):
    def __getattr__(self, nom: str) -> Any:
        if nom == "__all__":
            return noms_exportes(self.__name__)
        if nom.startswith("__"):
            raise AttributeError(nom)
        return Inerte


def noms_exportes(module: str) -> list[str]:
    if module == "turtle":
        return noms_de_turtle()
    if module == "tkinter":
        return NOMS_TK
    return SOUS_MODULES_TK[module.partition(".")[2]].split()


def noms_de_turtle() -> list[str]:
    """Ils sont plus de cent : on les lit dans turtle.py, car l'importer chargerait tkinter."""
    trouve = PathFinder.find_spec("turtle")
    if trouve is None or trouve.origin is None:
        raise ModuleNotFoundError("No module named 'turtle'", name="turtle")
    source = Path(trouve.origin).read_text(encoding="utf-8", errors="replace")
    listes = re.findall(r"^_tg_\w+ = \[(.*?)\]", source, re.MULTILINE | re.DOTALL)
    return re.findall(r"\w+", " ".join(listes))


def modules_inertes() -> dict[str, ModuleType]:
    """Ce qu'il faut mettre dans sys.modules."""
    modules: dict[str, ModuleType] = {nom: ModuleInerte(nom) for nom in ("tkinter", "turtle")}
    for nom in SOUS_MODULES_TK:
        sous_module = ModuleInerte(f"tkinter.{nom}")
        modules[sous_module.__name__] = sous_module
        setattr(modules["tkinter"], nom, sous_module)
    return modules
