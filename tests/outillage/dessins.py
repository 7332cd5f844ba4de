"""Des images de labyrinthes comme on en trouve ailleurs, dessinées sans aucune police."""

from PIL import Image, ImageDraw

from labyrinthe import Labyrinthe

# Les lignes brisées de chaque lettre, dans un carré de côté 1.
LETTRES = {
    "A": [[(0.1, 1), (0.5, 0), (0.9, 1)], [(0.25, 0.65), (0.75, 0.65)]],
    "D": [[(0.2, 0), (0.6, 0), (0.9, 0.3), (0.9, 0.7), (0.6, 1), (0.2, 1), (0.2, 0)]],
    "E": [[(0.8, 0), (0.2, 0), (0.2, 1), (0.8, 1)], [(0.2, 0.5), (0.7, 0.5)]],
    "S": [[(0.8, 0.1), (0.5, 0), (0.2, 0.25), (0.8, 0.75), (0.5, 1), (0.2, 0.9)]],
}


def coupe(texte):
    """Le même labyrinthe, muré au milieu de son chemin, entre deux salles."""
    passages = [case for case in Labyrinthe(texte).plus_court_chemin() if sum(case) % 2]
    ligne, colonne = passages[len(passages) // 2]
    lignes = [list(rangee) for rangee in texte.splitlines()]
    lignes[ligne][colonne] = "*"
    return "\n".join(map("".join, lignes))


class Figure:
    """Les lignes et les colonnes paires du texte sont des murs, les autres des couloirs."""

    def __init__(self, texte, mur, couloir, marge=20, encre="black", papier="white"):
        self.mur = mur
        self.couloir = couloir
        self.marge = marge
        self.lignes = texte.splitlines()
        taille = [self.bord(n) + marge for n in (len(self.lignes[0]), len(self.lignes))]
        self.image = Image.new("RGB", taille, papier)
        self.crayon = ImageDraw.Draw(self.image)
        for ligne, colonne in self.cases("*"):
            x, y = self.bord(colonne), self.bord(ligne)
            self.image.paste(encre, (x, y, self.bord(colonne + 1), self.bord(ligne + 1)))

    def cases(self, symbole):
        lignes = enumerate(self.lignes)
        return [(i, j) for i, ligne in lignes for j, case in enumerate(ligne) if case == symbole]

    def bord(self, rang):
        return self.marge + round(rang // 2 * (self.mur + self.couloir) + rang % 2 * self.mur)

    def centre(self, case):
        ligne, colonne = case
        return tuple((self.bord(rang) + self.bord(rang + 1)) // 2 for rang in (colonne, ligne))

    def ecrire(self, symbole, lettre, taille=0.6, couleur="black", decalage=0):
        x, y = self.centre(self.cases(symbole)[0])
        cote = taille * self.couloir
        x += decalage * self.couloir
        for brisee in LETTRES[lettre]:
            points = [(x + (u - 0.5) * cote, y + (v - 0.5) * cote) for u, v in brisee]
            self.crayon.line(points, couleur, max(1, round(cote / 7)))

    def marquer(self, symbole, couleur, taille=0.6, forme="ellipse", contour=None):
        x, y = self.centre(self.cases(symbole)[0])
        rayon = int(taille * (self.couloir - 1) / 2)
        zone = (x - rayon, y - rayon, x + rayon, y + rayon)
        if rayon == 0:
            self.crayon.point((x, y), couleur)
        else:
            getattr(self.crayon, forme)(zone, couleur, contour)
