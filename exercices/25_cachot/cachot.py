from labyrinthe import *


def chercher_la_cle() -> bool:
    """Va jusqu'au mur du fond, prend la clé en passant, et renvoie True s'il y en avait une."""
    trouvee = False
    # À vous : fouillez tout le couloir.
    avancer()
    return trouvee


def s_evader() -> bool:
    """Cherche la clé, revient à la porte, et sort si possible. Renvoie True si c'est fait."""
    a_la_cle = chercher_la_cle()
    # À vous : revenez à la porte, et passez-la si vous le pouvez.
    return a_la_cle


if __name__ == "__main__":
    speed(30)
    load("cachot.txt")
    print("Libre :", s_evader())
    fin()
