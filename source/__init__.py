"""Les parties de labyrinthe.py, que « python -m source.assembler » met bout à bout."""
