from labyrinthe import *


def sortir() -> None:
    """Conduit le marcheur sur la sortie, sans est_A()."""
    pas = 0
    etiqueter(position(), pas)
    # À vous : comptez les pas jusqu'au coin.
    avancer()


if __name__ == "__main__":
    speed(20)
    load("equerre.txt")
    sortir()
    fin()
