// Ce que contenu.py écrit dans la page, et ce qu'envoie le moteur.

declare const CodeMirror: typeof import("codemirror");

type Fichiers = Record<string, string>;

interface Exercice {
  dossier: string;
  archive: string; // vide pour la page libre, qui ne se vérifie pas
  etiquette: string;
  niveau: string;
  titre: string;
  enonce: string;
  script: string;
  fichiers: Fichiers;
}

interface Kit {
  serie: string; // la même pour les kits refaits sous un même nom
  identifiant: string;
  exercices: Exercice[];
  aide: string;
}

type Element2D =
  | ["trait", number, number[], string, number]
  | ["forme", number, number[], string, string, number]
  | ["texte", number, number, number, string, string, number, string, boolean];

type Trait =
  | Element2D
  | ["image", number, number, number, number, number, string]
  | ["retoucher", number, number[], string]
  | ["effacer", number[]]
  | ["vider"];

interface Dessin {
  traits: Trait[];
  place: [number, number];
}

interface Barre {
  onglets: Record<string, string>;
  onglet: string;
  apercu: boolean;
  statut: string;
  couleur: string;
  compteurs: string;
  ligne: number;
  avancement: number;
  vitesse: number;
  enMarche: boolean;
}

interface Avis {
  titre: string;
  ligne?: number;
  constat?: string;
  conseil?: string;
  retouche?: string;
  criteres?: [string, string][];
  chiffres?: string[];
  remarques?: string[];
}

interface Reponse {
  numero: number;
  refus?: string;
  octets: string;
  texte?: string;
  fichiers: Fichiers;
  reussis: string[];
}

interface Messages {
  pret: object;
  fini: object;
  mort: { cause: string };
  impossible: { cause: string };
  scene: Dessin;
  variables: Dessin & { cases: [string, number, number, number, number][] };
  barre: Barre;
  console: { flux: string; texte: string };
  saisie: { invite: string; relancer: boolean };
  erreur: Avis;
  bilan: Avis & { reussi: boolean };
  reponse: Reponse;
}
