"""Une toile qui retient ce qu'on y dessine, et de quoi le relire en cases, couleurs et textes.

Seules les fonctions de la dernière partie connaissent l'intérieur du module.
"""

import math
from itertools import count
from typing import NamedTuple

import labyrinthe
from labyrinthe import Toile

TAILLE = (800, 600)


class Element(NamedTuple):
    genre: str  # "trait", "forme" ou "texte"
    points: tuple
    couleur: str
    bord: str = ""
    epaisseur: float = 0
    texte: str = ""

    @property
    def centre(self):
        xs, ys = zip(*self.points)
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2

    @property
    def largeur(self):
        xs = [x for x, _ in self.points]
        return max(xs) - min(xs)

    @property
    def azimut(self):
        """Où pointe une flèche, en degrés : 0 au nord, 90 à l'est, 180 au sud, 270 à l'ouest."""
        x, y = (sum(valeurs) / len(valeurs) for valeurs in zip(*self.points))
        pointe = max(self.points, key=lambda point: distance(point, (x, y)))
        return round(math.degrees(math.atan2(pointe[0] - x, y - pointe[1]))) % 360

    def passe_par(self, point):
        """Vrai si le point est sur ce trait, à un pixel près."""
        segments = zip(self.points, self.points[1:])
        return any(distance_au_segment(point, a, b) <= 1 for a, b in segments)


class Image(NamedTuple):
    y: int  # d'abord y : les images se trient dans l'ordre de lecture
    x: int
    largeur: int
    hauteur: int
    pixels: bytearray

    def couleur(self, x, y):
        debut = 3 * (int(y - self.y) * self.largeur + int(x - self.x))
        return "#" + self.pixels[debut : debut + 3].hex()


def distance(a, b):
    return math.hypot(a[0] - b[0], a[1] - b[1])


def entre(a, b, part):
    return a[0] + part * (b[0] - a[0]), a[1] + part * (b[1] - a[1])


def distance_au_segment(point, a, b):
    if a == b:
        return distance(point, a)
    produit = (point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1])
    return distance(point, entre(a, b, max(0, min(1, produit / distance(a, b) ** 2))))


def par_deux(coordonnees):
    return tuple(zip(coordonnees[::2], coordonnees[1::2]))


class Enregistreur(Toile):
    """Garde les éléments qui n'ont pas été effacés, du dessous vers le dessus."""

    def __init__(self):
        self.numeros = count(1)
        self.vivants = {}

    def ajouter(self, element):
        numero = next(self.numeros)
        self.vivants[numero] = element
        return numero

    def trait(self, points, couleur, epaisseur):
        return self.ajouter(Element("trait", par_deux(points), couleur, epaisseur=epaisseur))

    def forme(self, points, fond, bord="", trait=0):
        return self.ajouter(Element("forme", par_deux(points), fond, bord, trait))

    def texte(self, x, y, texte, style, ancre="center"):
        return self.ajouter(Element("texte", ((x, y),), style.couleur, texte=texte))

    def image(self, x, y, largeur, hauteur, pixels):
        assert len(pixels) == 3 * largeur * hauteur
        return self.ajouter(Image(y, x, largeur, hauteur, bytearray(pixels)))

    def retoucher(self, image, zone, couleur):
        image = self.vivants[image]
        gauche, haut, droite, bas = zone
        assert 0 <= gauche <= droite <= image.largeur and 0 <= haut <= bas <= image.hauteur
        bande = bytes.fromhex(couleur[1:]) * (droite - gauche)
        for y in range(haut, bas):
            debut = 3 * (y * image.largeur + gauche)
            image.pixels[debut : debut + len(bande)] = bande

    def effacer(self, numeros=None):
        for numero in list(self.vivants if numeros is None else numeros):
            self.vivants.pop(numero, None)

    def mesurer(self, texte, style):
        return 0.6 * style.taille * len(texte)

    @property
    def images(self):
        return sorted(vivant for vivant in self.vivants.values() if isinstance(vivant, Image))

    @property
    def elements(self):
        return [vivant for vivant in self.vivants.values() if isinstance(vivant, Element)]

    def chercher(self, genre, **attributs):
        return [
            element
            for element in self.elements
            if element.genre == genre
            and all(getattr(element, nom) == valeur for nom, valeur in attributs.items())
        ]

    def textes(self):
        """Les textes non vides, de gauche à droite."""
        return [element.texte for element in sorted(self.chercher("texte")) if element.texte]

    def contenu(self):
        """Tout ce qui se voit, quel que soit l'ordre dans lequel on l'a dessiné."""
        return sorted(self.elements), self.images


class Plan:
    """Relit en cases un labyrinthe dessiné en entier : chaque étage est une image du sol."""

    def __init__(self, toile, laby):
        self.toile = toile
        self.etages = toile.images
        self.lignes_par_etage = laby.nb_lignes // len(self.etages)
        self.cote = self.etages[0].largeur / laby.nb_colonnes
        self.cases = [(i, j) for i in range(laby.nb_lignes) for j in range(laby.nb_colonnes)]

    def centre(self, case):
        etage, ligne = divmod(case[0], self.lignes_par_etage)
        image = self.etages[etage]
        return image.x + (case[1] + 0.5) * self.cote, image.y + (ligne + 0.5) * self.cote

    def place(self, element):
        """(ligne, colonne) en nombres à virgule, comptés depuis l'étage le plus proche."""
        x, y = element.centre

        def eloignement(etage):
            image = self.etages[etage]
            return distance((x, y), (image.x + image.largeur / 2, image.y + image.hauteur / 2))

        etage = min(range(len(self.etages)), key=eloignement)
        image = self.etages[etage]
        ligne = etage * self.lignes_par_etage + (y - image.y) / self.cote - 0.5
        return ligne, (x - image.x) / self.cote - 0.5

    def case(self, element):
        ligne, colonne = self.place(element)
        return round(ligne), round(colonne)

    def par_case(self, genre, **attributs):
        return {self.case(element): element for element in self.toile.chercher(genre, **attributs)}

    def sol(self, case):
        return self.etages[case[0] // self.lignes_par_etage].couleur(*self.centre(case))

    def cases_de_couleur(self, couleur):
        return {case for case in self.cases if self.sol(case) == couleur}

    def couleur_du_trait(self, depart, arrivee, part):
        """La couleur du trait visible à cette part du chemin entre deux cases, ou None."""
        point = entre(self.centre(depart), self.centre(arrivee), part)
        couleurs = [t.couleur for t in self.toile.chercher("trait") if t.passe_par(point)]
        return couleurs[-1] if couleurs else None

    def passages(self):
        """Pour deux cases voisines qu'un trait relie, les couleurs de ses deux moitiés."""
        passages = {}
        for case in self.cases:
            for voisine in (case[0], case[1] + 1), (case[0] + 1, case[1]):
                meme_etage = case[0] // self.lignes_par_etage == voisine[0] // self.lignes_par_etage
                if voisine in self.cases and meme_etage:
                    moities = [self.couleur_du_trait(case, voisine, part) for part in (0.3, 0.7)]
                    if any(moities):
                        passages[case, voisine] = tuple(moities)
        return passages


# --- Les seules fonctions qui connaissent l'intérieur du module ---


def etat_du_parcours(appels):
    """Le parcours en cours après ce nombre d'appels ; None, après le dernier."""
    journal = labyrinthe.seance.parcours.journal
    return labyrinthe.Etat(journal, len(journal) if appels is None else appels)


def nouvelle_scene(toile, etat, taille, brouillard, proche):
    return labyrinthe.Scene(toile, etat, taille, 1, proche, brouillard)


def dessiner(appels=None, reste=0, pause=False, brouillard=False, proche=False, taille=TAILLE):
    """Dessine le parcours sur une toile neuve ; « reste » est la part de l'action à venir."""
    toile = Enregistreur()
    scene = nouvelle_scene(toile, etat_du_parcours(appels), taille, brouillard, proche)
    scene.dessiner(reste, pause)
    return toile


def dessiner_pas_a_pas(instants, pause=False, brouillard=False, taille=TAILLE):
    """Sur une seule scène, dessine chaque instant (appels, reste) et rend chaque fois la toile."""
    toile = Enregistreur()
    etat = etat_du_parcours(0)
    scene = nouvelle_scene(toile, etat, taille, brouillard, False)
    for appels, reste in instants:
        etat.rejouer(appels)
        scene.dessiner(reste, pause)
        yield toile


def dessiner_entete(appels=None, pause=False, largeur=1000):
    toile = Enregistreur()
    labyrinthe.dessiner_entete(toile, etat_du_parcours(appels), largeur, 1, pause)
    return toile
