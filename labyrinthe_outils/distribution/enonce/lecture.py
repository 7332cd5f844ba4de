"""Découpe un énoncé en blocs, ligne après ligne, sans jamais revenir en arrière.

Chaque conteneur ouvert (citation, point d'une liste, encadré) retire sa marge de la ligne. Ce qui
reste peut ouvrir d'autres conteneurs, puis commence un bloc ou prolonge le bloc en cours.
"""

from __future__ import annotations

import io
import re

from labyrinthe_outils.distribution.enonce.blocs import (
    BARRE,
    CHEVRON,
    RETRAIT_DU_CODE,
    Bloc,
    Citation,
    CodeCloture,
    CodeEnRetrait,
    Conteneur,
    Encadre,
    Filet,
    Liste,
    Paragraphe,
    Point,
    Repli,
    Tableau,
    cellules,
    retrait,
)
from labyrinthe_outils.distribution.enonce.modele import Enonce

PROFONDEUR_MAX = 20  # au-delà, puces et chevrons restent du texte
PUCE = re.compile(r"\s{0,3}(?P<puce>[-+*]|[0-9]{1,9}[.)])(?=\s|$)")
TITRE = re.compile(r"(?P<dieses>#{1,6})(?P<texte>\s.*|)")
DIESES_DE_FIN = re.compile(r"\s#+$")
SOULIGNEMENT = re.compile(r"=+|-+")
FILET = re.compile(r"-{3,}|\*{3,}|_{3,}")
CLOTURE = re.compile(r"(?P<cloture>`{3,}(?=[^`]*$)|~{3,})(?P<suite>.*)")
LANGAGE = re.compile(r'(?P<nom>[\w+-]*)( +\w+="[^"]*")*')  # puis les options de MkDocs
TRAIT = re.compile(r":?-+:?")
ENCADRE = re.compile(r"""(?P<marque>\s*(!!!|\?\?\?\+?))\s*(?P<texte>[\w"«“'].*)""")
ENTRE_GUILLEMETS = re.compile(r'["«“](.*)["»”]')
RESUME = re.compile(r"\s*<summary\b[^<>]*>(?P<texte>.*?)</summary>\s*", re.IGNORECASE)
TEXTE_PROTEGE = r"\\.|(`+)(?!`).*?(?<!`)\1(?!`)"  # une balise n'y compte pas
DETAILS = re.compile(rf"{TEXTE_PROTEGE}|(?P<balise></?details\b[^<>]*>?)", re.IGNORECASE)
COMMENTAIRE = re.compile(rf"{TEXTE_PROTEGE}|(?P<balise><!--)")


def lire_les_blocs(texte: str, enonce: Enonce) -> Conteneur:
    lecture = Lecture(enonce)
    for ligne in io.StringIO(texte, newline=None):
        lecture.lire(ligne.rstrip("\n").expandtabs(RETRAIT_DU_CODE))
    if isinstance(lecture.en_cours, CodeCloture):
        enonce.doutes[lecture.en_cours.numero] = "ce bloc de code n'est pas refermé."
    return lecture.ouverts[0]


def chercher(motif: re.Pattern[str], ligne: str) -> re.Match[str] | None:
    return next((trouve for trouve in motif.finditer(ligne) if trouve["balise"]), None)


def est_un_filet(ligne: str) -> bool:
    return bool(FILET.fullmatch(ligne.replace(" ", "")))


class Lecture:
    def __init__(self, enonce: Enonce) -> None:
        self.enonce = enonce
        self.numero = 0
        self.en_commentaire = False
        self.ouverts = [Conteneur()]  # de l'énoncé entier au conteneur le plus profond
        self.profondeur = 1  # combien d'entre eux contiennent la ligne en lecture
        self.en_cours: Bloc | None = None  # le bloc que cette ligne pourrait prolonger

    def lire(self, ligne: str) -> None:
        self.numero += 1
        if not isinstance(self.en_cours, CodeCloture):
            ligne = self.sans_commentaires(ligne)
        ligne = self.retirer_les_marges(ligne)
        voisin = self.voisin()
        if isinstance(voisin, CodeCloture):
            if voisin.est_ferme_par(ligne):
                self.fermer()
            else:
                voisin.lignes.append(ligne[min(voisin.marge, retrait(ligne)) :])
            return
        ligne = self.ouvrir_les_conteneurs(ligne)
        balise = chercher(DETAILS, ligne)
        while balise and self.admet(balise[0]):
            self.placer(ligne[: balise.start()])
            self.ouvrir_ou_fermer_un_repli(balise[0].lower())
            ligne = self.ouvrir_les_conteneurs(ligne[balise.end() :].lstrip())
            balise = chercher(DETAILS, ligne)
        self.placer(ligne)

    def sans_commentaires(self, ligne: str) -> str:
        visible = ""
        while True:
            if self.en_commentaire:
                _, fin, ligne = ligne.partition("-->")
                self.en_commentaire = not fin
            debut = chercher(COMMENTAIRE, ligne)
            if debut is None:
                return visible + ligne
            self.enonce.otes[self.numero] = "un commentaire"
            self.en_commentaire = True
            visible += ligne[: debut.start()]
            ligne = ligne[debut.end() :]

    def voisin(self) -> Bloc | None:
        """Le bloc en cours, si la ligne est dans le même conteneur que lui."""
        return self.en_cours if self.profondeur == len(self.ouverts) else None

    def fermer(self) -> None:
        """Termine le bloc en cours, et les conteneurs dont la ligne est sortie."""
        del self.ouverts[self.profondeur :]
        self.en_cours = None

    def ajouter(self, bloc: Bloc) -> None:
        self.fermer()
        self.ouverts[-1].blocs.append(bloc)

    def commencer(self, bloc: Bloc) -> None:
        self.ajouter(bloc)
        self.en_cours = bloc

    # Les conteneurs

    def dernier_repli(self) -> int:
        """Son rang parmi les conteneurs ouverts, ou 0."""
        return max((n for n, bloc in enumerate(self.ouverts) if isinstance(bloc, Repli)), default=0)

    def admet(self, balise: str) -> bool:
        if balise.startswith("</"):
            return self.dernier_repli() > 0
        return self.profondeur <= PROFONDEUR_MAX

    def ouvrir_ou_fermer_un_repli(self, balise: str) -> None:
        if balise.startswith("</"):
            self.profondeur = self.dernier_repli()
            self.fermer()
        else:
            self.ouvrir(Repli(self.numero, ouvert="open" in balise))

    def retirer_les_marges(self, ligne: str) -> str:
        """Seul </details> fait sortir d'un repli, même s'il a commencé dans une liste."""
        self.profondeur = 0
        for conteneur in self.ouverts:
            suite = conteneur.suite(ligne)
            if suite is not None:
                ligne = suite
            elif self.profondeur > self.dernier_repli():
                break
            self.profondeur += 1
        return ligne

    def ouvrir(self, conteneur: Conteneur) -> None:
        if not isinstance(conteneur, Point):  # qui est déjà dans sa liste
            self.ajouter(conteneur)
        self.ouverts.append(conteneur)
        self.profondeur += 1

    def ouvrir_les_conteneurs(self, ligne: str) -> str:
        while self.profondeur <= PROFONDEUR_MAX:
            conteneur = self.ouvrir_un_conteneur(ligne)
            if conteneur is None:
                break
            self.ouvrir(conteneur[0])
            ligne = conteneur[1]
        return self.lire_le_resume(ligne)

    def ouvrir_un_conteneur(self, ligne: str) -> tuple[Conteneur, str] | None:
        """Le conteneur que la ligne commence, et le reste de cette ligne."""
        chevron = CHEVRON.match(ligne)
        if chevron:
            return Citation(), ligne[chevron.end() :]
        encadre = ENCADRE.match(ligne)
        if encadre:
            texte = encadre["texte"]  # note "À retenir", ou seulement note
            cite = ENTRE_GUILLEMETS.search(texte)
            titre = cite[1].strip() if cite else texte[0].upper() + texte[1:]
            return Encadre(self.numero, encadre["marque"], titre), ""
        puce = PUCE.match(ligne)
        if not puce or est_un_filet(ligne):
            return None
        texte = ligne[puce.end() :]
        peut_couper_une_phrase = texte.strip() and puce["puce"][:-1] in ("", "1")
        if isinstance(self.voisin(), Paragraphe) and not peut_couper_une_phrase:
            return None
        espaces = retrait(texte) if texte.strip() and retrait(texte) <= RETRAIT_DU_CODE else 1
        point = Point(marge=puce.end() + espaces)
        self.liste_pour(puce["puce"]).points.append(point)
        return point, texte[espaces:]

    def liste_pour(self, puce: str) -> Liste:
        self.fermer()
        blocs = self.ouverts[-1].blocs
        if blocs and isinstance(blocs[-1], Liste) and blocs[-1].puce[-1] == puce[-1]:
            return blocs[-1]
        liste = Liste(puce)
        self.ajouter(liste)
        return liste

    def lire_le_resume(self, ligne: str) -> str:
        conteneur = self.ouverts[self.profondeur - 1]
        resume = RESUME.match(ligne)
        if not resume or not isinstance(conteneur, Repli) or conteneur.blocs:
            return ligne
        self.ajouter(Paragraphe(self.numero, [resume["texte"].strip()], "summary"))
        return ligne[resume.end() :]

    # Les autres blocs

    def placer(self, ligne: str) -> None:
        voisin = self.voisin()
        en_retrait = retrait(ligne) >= RETRAIT_DU_CODE
        if isinstance(voisin, CodeEnRetrait) and (en_retrait or not ligne.strip()):
            voisin.lignes.append(ligne[RETRAIT_DU_CODE:])
        elif not ligne.strip():
            self.fermer()
        elif not en_retrait:
            self.placer_selon_sa_marque(ligne)
        elif isinstance(self.en_cours, Paragraphe):
            self.placer_du_texte(ligne)
        else:
            self.commencer(CodeEnRetrait([ligne[RETRAIT_DU_CODE:]]))

    def placer_selon_sa_marque(self, ligne: str) -> None:
        voisin = self.voisin()
        texte = ligne.strip()
        titre = TITRE.fullmatch(texte)
        cloture = CLOTURE.fullmatch(texte)
        if titre:
            intitule = DIESES_DE_FIN.sub("", titre["texte"]).strip()
            self.ajouter(Paragraphe(self.numero, [intitule], f"h{len(titre['dieses'])}"))
        elif cloture:
            self.commencer_du_code(cloture["cloture"], cloture["suite"].strip(), retrait(ligne))
        elif isinstance(voisin, Paragraphe) and SOULIGNEMENT.fullmatch(texte):
            voisin.balise = "h1" if texte[0] == "=" else "h2"
            self.fermer()
        elif est_un_filet(texte):
            self.ajouter(Filet())
        elif isinstance(voisin, Tableau) and BARRE.search(texte):
            voisin.lignes.append(texte)
        elif isinstance(voisin, Paragraphe) and souligne_des_colonnes(texte, voisin.lignes[-1]):
            titres = voisin.lignes.pop()
            if not voisin.lignes:
                self.ouverts[-1].blocs.pop()
            self.commencer(Tableau(self.numero - 1, titres, cellules(texte)))
        else:
            self.placer_du_texte(ligne)

    def commencer_du_code(self, cloture: str, suite: str, marge: int) -> None:
        """Ce qui suit la clôture nomme un langage, ou bien c'est déjà du code."""
        langage = LANGAGE.fullmatch(suite)
        if langage:
            self.commencer(CodeCloture([], langage["nom"], cloture, marge, self.numero))
        else:
            self.enonce.doutes[self.numero] = f"« {suite} » s'affiche comme une ligne de code."
            self.commencer(CodeCloture([suite], "", cloture, marge, self.numero))

    def placer_du_texte(self, ligne: str) -> None:
        """Hors d'un encadré, un paragraphe se poursuit même si la ligne a oublié sa marge."""
        sort_d_un_encadre = any(isinstance(c, Encadre) for c in self.ouverts[self.profondeur :])
        if isinstance(self.en_cours, Paragraphe) and not sort_d_un_encadre:
            self.en_cours.lignes.append(ligne.lstrip())
        else:
            self.commencer(Paragraphe(self.numero, [ligne.lstrip()]))


def souligne_des_colonnes(ligne: str, titres: str) -> bool:
    traits = cellules(ligne)
    if "|" not in titres or not traits or len(traits) != len(cellules(titres)):
        return False
    return all(TRAIT.fullmatch(trait) for trait in traits)
