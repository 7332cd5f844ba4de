from collections import deque
from pathlib import Path

try:
    from PIL import Image
except ImportError:
    raise SystemExit("Il manque Pillow. Installez-le : python -m pip install pillow") from None

ROUGE = (255, 0, 0)
GRIS = (128, 128, 128)


def en_rvb(image: Image.Image) -> Image.Image:
    """Une copie en mode RGB ; ce qui était transparent devient blanc."""
    fond = Image.new("RGBA", image.size, "white")
    return Image.alpha_composite(fond, image.convert("RGBA")).convert("RGB")


def est_libre(image: Image.Image, case: tuple) -> bool:
    x, y = case
    return 0 <= x < image.width and 0 <= y < image.height and min(image.getpixel(case)) > 127


def ouverture(image: Image.Image, y: int) -> tuple:
    for x in range(image.width):
        if est_libre(image, (x, y)):
            return (x, y)
    raise ValueError(f"pas d'ouverture sur la ligne {y}")


def explorer(image: Image.Image, entree: tuple, sortie: tuple) -> dict:
    """Parcours en largeur : renvoie la mère de chaque case visitée."""
    parents = {entree: None}
    file = deque([entree])
    while file and sortie not in parents:
        x, y = file.popleft()
        for voisine in [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]:
            if voisine not in parents and est_libre(image, voisine):
                parents[voisine] = (x, y)
                file.append(voisine)
    return parents


def resoudre_image(image: Image.Image) -> Image.Image:
    resultat = en_rvb(image)
    sortie = ouverture(resultat, resultat.height - 1)
    parents = explorer(resultat, ouverture(resultat, 0), sortie)
    for case in parents:
        resultat.putpixel(case, GRIS)
    case = sortie
    while case in parents:
        resultat.putpixel(case, ROUGE)
        case = parents[case]
    return resultat


if __name__ == "__main__":
    dossier = Path(__file__).resolve().parent.parent / "exercices" / "11_souris"
    resoudre_image(Image.open(dossier / "interminable.png")).save("solution.png")
    print("L'image est dans solution.png")
