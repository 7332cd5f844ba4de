// Dessine sur un canevas les traits qu'envoie moteur/toile.py.

export const POLICE = "system-ui, sans-serif";

/** @type {Record<string, CanvasTextAlign>} */
const ANCRES = { w: "left", center: "center", e: "right" };

/** @param {HTMLCanvasElement} canevas */
function pinceauDe(canevas) {
  return /** @type {CanvasRenderingContext2D} */ (canevas.getContext("2d"));
}

/** @param {number} largeur @param {number} hauteur @param {string} base64 trois octets par pixel */
function creerUneImage(largeur, hauteur, base64) {
  const octets = atob(base64);
  const pixels = new ImageData(largeur, hauteur);
  const canaux = pixels.data.fill(255);
  for (let lu = 0, ecrit = 0; lu < octets.length; lu += 3, ecrit += 4) {
    canaux[ecrit] = octets.charCodeAt(lu);
    canaux[ecrit + 1] = octets.charCodeAt(lu + 1);
    canaux[ecrit + 2] = octets.charCodeAt(lu + 2);
  }
  const image = Object.assign(document.createElement("canvas"), {
    width: largeur,
    height: hauteur,
  });
  pinceauDe(image).putImageData(pixels, 0, 0);
  return image;
}

export class Toile {
  /** @param {HTMLCanvasElement} canevas */
  constructor(canevas) {
    this.canevas = canevas;
    this.pinceau = pinceauDe(canevas);
    /** @type {Map<number, Element2D>} */
    this.elements = new Map();
    /** @type {Map<number, { x: number, y: number, image: HTMLCanvasElement }>} */
    this.images = new Map();
    this.place = [0, 0];
    this.aRepeindre = false;
  }

  /** @param {Dessin} dessin */
  recevoir({ traits, place }) {
    for (const trait of traits) this.appliquer(trait);
    this.place = place;
    if (!this.aRepeindre) requestAnimationFrame(() => this.peindre());
    this.aRepeindre = true;
  }

  /** @param {Trait} trait */
  appliquer(trait) {
    if (trait[0] === "vider") {
      this.elements.clear();
      this.images.clear();
    } else if (trait[0] === "effacer") {
      for (const numero of trait[1]) {
        this.elements.delete(numero);
        this.images.delete(numero);
      }
    } else if (trait[0] === "image") {
      const [, numero, x, y, largeur, hauteur, pixels] = trait;
      this.images.set(numero, { x, y, image: creerUneImage(largeur, hauteur, pixels) });
    } else if (trait[0] === "retoucher") {
      const [, numero, [gauche, haut, droite, bas], couleur] = trait;
      const pinceau = this.images.get(numero)?.image.getContext("2d");
      if (!pinceau) return;
      pinceau.fillStyle = couleur;
      pinceau.fillRect(gauche, haut, droite - gauche, bas - haut);
    } else {
      this.elements.set(trait[1], trait);
    }
  }

  peindre() {
    this.aRepeindre = false;
    const { canevas, pinceau } = this;
    const [largeur, hauteur] = this.place;
    canevas.width = largeur * devicePixelRatio; // ce qui l'efface
    canevas.height = hauteur * devicePixelRatio;
    canevas.style.width = `${largeur}px`;
    canevas.style.height = `${hauteur}px`;
    pinceau.scale(devicePixelRatio, devicePixelRatio);
    pinceau.imageSmoothingEnabled = false;
    pinceau.lineCap = pinceau.lineJoin = "round";
    pinceau.textBaseline = "middle";
    for (const { x, y, image } of this.images.values()) pinceau.drawImage(image, x, y);
    for (const element of this.elements.values()) this.dessiner(element);
  }

  /** @param {Element2D} element */
  dessiner(element) {
    const { pinceau } = this;
    if (element[0] === "texte") {
      const [, , x, y, texte, ancre, taille, couleur, gras] = element;
      pinceau.font = `${gras ? "bold " : ""}${taille}px ${POLICE}`;
      pinceau.textAlign = ANCRES[ancre];
      pinceau.fillStyle = couleur;
      pinceau.fillText(texte, x, y);
    } else if (element[0] === "trait") {
      const [, , points, couleur, epaisseur] = element;
      this.suivre(points);
      this.border(couleur, epaisseur);
    } else {
      const [, , points, fond, bord, epaisseur] = element;
      this.suivre(points);
      pinceau.closePath();
      pinceau.fillStyle = fond || "transparent";
      pinceau.fill();
      this.border(bord, epaisseur);
    }
  }

  /** @param {number[]} points */
  suivre(points) {
    this.pinceau.beginPath();
    this.pinceau.moveTo(points[0] - 0.01, points[1]); // un trait sans longueur fait un point
    for (let rang = 2; rang < points.length; rang += 2) {
      this.pinceau.lineTo(points[rang], points[rang + 1]);
    }
  }

  /** @param {string} couleur @param {number} epaisseur */
  border(couleur, epaisseur) {
    if (!couleur) return;
    this.pinceau.strokeStyle = couleur;
    this.pinceau.lineWidth = Math.max(1, epaisseur);
    this.pinceau.stroke();
  }
}
