try:
    from PIL import Image
except ImportError:
    raise SystemExit("Il manque Pillow. Installez-le : python -m pip install pillow") from None

NOIR = (0, 0, 0)
BLANC = (255, 255, 255)


def generer_labyrinthe(largeur: int, hauteur: int) -> Image.Image:
    """Renvoie l'image d'un labyrinthe de largeur x hauteur cellules, tiré au hasard."""
    image = Image.new("RGB", (largeur, hauteur), NOIR)
    # À vous : donnez à l'image la bonne taille, puis suivez les quatre étapes.
    return image


if __name__ == "__main__":
    resultat = generer_labyrinthe(40, 20)
    resultat.save("mon_labyrinthe.png")
    resultat.show()
