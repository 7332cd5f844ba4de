import random
from pathlib import Path

try:
    from PIL import Image
except ImportError:
    raise SystemExit("Il manque Pillow. Installez-le : python -m pip install pillow") from None

NOIR = (0, 0, 0)
BLANC = (255, 255, 255)
ECHELLE = 8
DOSSIER = Path(__file__).resolve().parent


def creer_grille(largeur: int, hauteur: int) -> Image.Image:
    """Étape 1 : la cellule (x, y) est le pixel (2x + 1, 2y + 1)."""
    image = Image.new("RGB", (2 * largeur + 1, 2 * hauteur + 1), NOIR)
    for x in range(largeur):
        for y in range(hauteur):
            image.putpixel((2 * x + 1, 2 * y + 1), BLANC)
    return image


def voisines(x: int, y: int, largeur: int, hauteur: int) -> list:
    autour = [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]
    return [(a, b) for a, b in autour if 0 <= a < largeur and 0 <= b < hauteur]


def creuser(image: Image.Image, largeur: int, hauteur: int) -> None:
    """Étape 2 : un parcours en profondeur, avec une pile."""
    pile = [(random.randrange(largeur), random.randrange(hauteur))]
    visitees = {pile[0]}
    while pile:
        x, y = pile[-1]
        nouvelles = [v for v in voisines(x, y, largeur, hauteur) if v not in visitees]
        if nouvelles:
            a, b = random.choice(nouvelles)
            image.putpixel((x + a + 1, y + b + 1), BLANC)  # le mur entre les deux
            visitees.add((a, b))
            pile.append((a, b))
        else:
            pile.pop()


def ouvrir(image: Image.Image, y: int) -> int:
    """Étape 3 : perce la ligne y face à une cellule, et renvoie le x choisi."""
    x = random.randrange(1, image.width, 2)
    image.putpixel((x, y), BLANC)
    return x


def decorer(image: Image.Image, entree: int, sortie: int) -> Image.Image:
    """Étape 4 : agrandit, puis ajoute la souris et le fromage."""
    souris = Image.open(DOSSIER / "souris.png")
    fromage = Image.open(DOSSIER / "fromage.png")
    grand = image.resize((image.width * ECHELLE, image.height * ECHELLE), Image.NEAREST)
    page = Image.new("RGB", (grand.width, souris.height + grand.height + fromage.height), BLANC)
    page.paste(grand, (0, souris.height))
    for dessin, porte, y in [(souris, entree, 0), (fromage, sortie, souris.height + grand.height)]:
        x = porte * ECHELLE + (ECHELLE - dessin.width) // 2
        x = max(0, min(x, page.width - dessin.width))  # sans déborder de la page
        page.paste(dessin, (x, y), dessin)
    return page


def generer_labyrinthe(largeur: int, hauteur: int) -> Image.Image:
    image = creer_grille(largeur, hauteur)
    creuser(image, largeur, hauteur)
    entree = ouvrir(image, 0)
    sortie = ouvrir(image, image.height - 1)
    return decorer(image, entree, sortie)


if __name__ == "__main__":
    generer_labyrinthe(40, 20).save("mon_labyrinthe.png")
    print("L'image est dans mon_labyrinthe.png")
