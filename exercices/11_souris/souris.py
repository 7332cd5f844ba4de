try:
    from PIL import Image
except ImportError:
    raise SystemExit("Il manque Pillow. Installez-le : python -m pip install pillow") from None

ROUGE = (255, 0, 0)
GRIS = (128, 128, 128)


def resoudre_image(image: Image.Image) -> Image.Image:
    """Renvoie l'image avec le chemin en rouge et les autres cases visitées en gris."""
    resultat = image.copy()
    # À vous : trouvez l'entrée, cherchez la sortie, puis coloriez.
    return resultat


if __name__ == "__main__":
    solution = resoudre_image(Image.open("petit.png"))
    solution.save("solution.png")
    solution.show()
