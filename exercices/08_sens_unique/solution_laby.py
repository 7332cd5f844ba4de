def resoudre(source: str, cible: str) -> bool:
    """Écrit dans cible le labyrinthe source, avec des points sur le plus court chemin permis.

    Renvoie True ; s'il n'y a aucun chemin, n'écrit rien et renvoie False.
    """
    with open(source, encoding="utf-8") as fichier:
        lignes = fichier.read().splitlines()
    print("\n".join(lignes))
    # À vous : cherchez le chemin, puis écrivez le fichier cible.
    return False


if __name__ == "__main__":
    print(resoudre("ville.txt", "solution.txt"))
