"""Ôte d'un énoncé ses blocs repliés et ses parties d'indices."""

from __future__ import annotations

import re

from labyrinthe_outils.distribution.enonce.blocs import (
    Bloc,
    Conteneur,
    Encadre,
    Liste,
    Paragraphe,
    Repli,
)
from labyrinthe_outils.distribution.enonce.modele import Enonce

ORNEMENT = re.compile(r"<[^<>]*>|:[a-z_-]+:|[*_]")
INDICE = r"(indices?|coups? de pouce|hints?)"
TITRE_D_INDICES = re.compile(
    r"\W*(((partie|question|étape) )?([\d.]+[a-z]?|[ivx]+|[a-z])\W+)?"  # « 3. », « Partie B : »
    rf"((les?|l|des|un|deux|trois|quelques|premier|dernier)\W)?{INDICE}"
    r"( ?(n° ?)?\d+)?( ?[:(.–—-].*| pour .*|\W*)",  # tout autre mot peut en changer le sens
    re.IGNORECASE,
)
AIDES = "indication|aider?|astuce|tip|conseil|coup de main|piste|bloquée?"
AIDE = rf"({INDICE}|({AIDES}|solution|corrigé|correction|réponse)s?)"
TITRE_DOUTEUX = re.compile(rf"\b{AIDE}\b(?!-)", re.IGNORECASE)
# « **Indice :** tournez », au début d'une phrase ou d'une parenthèse.
FAUX_TITRE = re.compile(rf"^\W*{AIDE}[ \d]*$|(^\W*|[.!?] |\(){AIDE}[ \d]*:", re.IGNORECASE)


def oter_les_indices(conteneur: Conteneur, enonce: Enonce) -> None:
    gardes = []
    niveau_des_indices = 0  # celui de leur titre, tant qu'on est dans leur partie
    for bloc in conteneur.blocs:
        if isinstance(bloc, Paragraphe) and bloc.niveau:
            if bloc.niveau <= niveau_des_indices:
                niveau_des_indices = 0
            nomme_l_exercice = bloc.niveau == 1 and bloc is conteneur.blocs[0]
            if not (niveau_des_indices or nomme_l_exercice) and annonce_des_indices(bloc):
                niveau_des_indices = bloc.niveau
            if niveau_des_indices:
                enonce.otes[bloc.numero] = f"la partie « {intitule(bloc)} »"
        if niveau_des_indices:
            continue
        if isinstance(bloc, Repli):
            enonce.otes[bloc.numero] = "un bloc replié"
        elif isinstance(bloc, Encadre) and (bloc.est_replie or annonce_des_indices(bloc.titre)):
            numero = bloc.titre.numero
            enonce.otes[numero] = f"le bloc « {intitule(bloc.titre)} »"
            if not bloc.marge:  # son texte, resté contre la marge, serait distribué
                raise enonce.erreur(numero, "ce bloc est vide.\nMettez son texte en retrait.")
        else:
            gardes.append(bloc)
            examiner(bloc, enonce)
    conteneur.blocs = gardes


def examiner(bloc: Bloc, enonce: Enonce) -> None:
    """Un bloc que l'on garde peut contenir des indices, ou en avoir l'air."""
    if isinstance(bloc, Liste):
        for point in bloc.points:
            oter_les_indices(point, enonce)
    elif isinstance(bloc, Conteneur):
        oter_les_indices(bloc, enonce)
    elif isinstance(bloc, Paragraphe):
        douteux = FAUX_TITRE if bloc.balise == "p" else TITRE_DOUTEUX
        for numero, texte in enumerate(map(sans_ornements, bloc.lignes), bloc.numero):
            if douteux.search(texte):
                enonce.doutes[numero] = (
                    f"« {texte} » reste dans l'énoncé. "
                    "Si c'est une aide, placez-la sous un titre « Indices »."
                )


def sans_ornements(ligne: str) -> str:
    return " ".join(ORNEMENT.sub("", ligne).split())


def intitule(paragraphe: Paragraphe) -> str:
    return sans_ornements(paragraphe.lignes[0])


def annonce_des_indices(titre: Paragraphe) -> bool:
    return bool(TITRE_D_INDICES.fullmatch(intitule(titre)))
