"""Pour chaque code de faute : ce que l'on a vu, et ce que l'on peut essayer.

Les verdicts enregistrés citent ces codes : un code ne change ni de nom ni de valeurs.
"""

from labyrinthe_outils.execution.explications import ARRETS
from labyrinthe_outils.execution.garde_fous import Mort, TropLent, TropLong

PARTOUT = {
    "syntaxe": ("{constat}", "{conseil}"),
    "erreur": ("{constat}", "{conseil}"),
    "trop_long": ARRETS[TropLong],
    "trop_lent": ARRETS[TropLent],
    "mort": ARRETS[Mort],
    "disque_plein": ("le disque s'est rempli pendant le programme.", ""),
    "une_syntaxe": ("le programme est mal écrit ({exception}).", ""),
    "une_erreur": ("le programme s'arrête sur une erreur ({exception}).", ""),
    "un_choc": ("le marcheur heurte un mur.", ""),
    "introuvable": ("{fonction}() est introuvable.", "Gardez le nom de l'énoncé."),
    "carte": ("le programme lit la carte ({emprunt}).", "Le marcheur ne connaît que ses capteurs."),
    "interdit": ("{emprunt} est interdit dans cet exercice.", "Écrivez ce calcul vous-même."),
    "construction": (
        "il manque {construction}.",
        "Il ne suffit pas de l'écrire : elle doit servir.",
    ),
    "second_appel": (
        "le premier appel réussit, mais au deuxième, {cause.constat}",
        "Une variable globale, ou la valeur par défaut d'un paramètre, garde-t-elle la trace du "
        "premier ? Créez-la dans la fonction.",
    ),
    "choc": (  # on ne sait pas s'il fallait tester le mur, tourner, ou s'arrêter
        "{constat}",
        "Regardez le parcours appel par appel : où le marcheur devait-il tourner, ou s'arrêter ?",
    ),
    "couleurs": ("à la fin, la case {case} est {obtenu}, au lieu d'être {attendu}.", ""),
    "cailloux": ("à la fin, la case {case} a {obtenu} au lieu de {attendu}.", ""),
    "etiquettes": ("à la fin, la case {case} est {obtenu}, au lieu d'être {attendu}.", ""),
}

REMARQUES = {
    "conseil": ("{texte}", ""),
    "depart": ("c'est le programme de départ, inchangé.", "L'avez-vous enregistré ?"),
    "sous_main": (
        'votre travail est sous if __name__ == "__main__":, qui ne sert qu\'à vos essais.',
        "Écrivez-le dans {fonction}().",
    ),
    "essai_ignore": ("essai ignoré.", 'Placez vos essais sous if __name__ == "__main__":'),
    "instruction_ignoree": ("instruction ignorée, {constat}", ""),
    "saisie": ("pendant la vérification, input() reçoit une ligne vide.", ""),
    "sans_fin_final": ("il manque fin() à la fin du programme.", ""),
    "interrompu": ("le programme s'interrompt après la sortie.", ""),
    "sans_true": ("resoudre() devrait renvoyer True quand elle a trouvé un chemin.", ""),
    "sans_false": ("resoudre() devrait renvoyer False quand il n'y a pas de chemin.", ""),
    "show": ("l'appel à show() est ignoré pendant la vérification.", ""),
}

MARCHE = {
    "sans_load": ("le programme n'appelle pas load().", ""),
    "immobile": ("le marcheur n'a pas bougé.", "Aucun avancer() n'a été exécuté après load()."),
    "pas_la_sortie": ("le marcheur finit sur la case {case}, qui n'est pas la sortie.", ""),
    "sortie_depassee": (
        "le marcheur passe sur la sortie, mais le programme continue (case {case}).",
        "{cause.conseil}",
    ),
    "tester_la_sortie": ("", "Testez est_A() après chaque pas."),
    "commandes_en_trop": (
        "",
        "Ôtez les commandes en trop : une boucle fait-elle un tour de trop ?",
    ),
    "fin_trop_tot": (
        "fin() est dans la boucle : elle annonce à chaque tour que la sortie n'est pas atteinte.",
        "Placez-la en dernier, contre la marge.",
    ),
    "trop_de_pas": ("le marcheur erre : il sort en {pas} pas, et {permis} étaient permis.", ""),
    "sur_place": (
        "boucle sans fin : le marcheur reste sur la case {case}.",
        "Le programme répète {commandes} sans jamais réussir un pas.",
    ),
    "en_rond": ("le marcheur tourne en rond ou erre sans trouver la sortie.", ""),
    "au_hasard": (
        "le marcheur erre au hasard : il ne sort que s'il a de la chance.",
        "Il lui faut une méthode qui ne repasse pas sans cesse aux mêmes endroits.",
    ),
    "mur_heurte": ("le marcheur heurte un mur.", ""),
    "detour": ("le marcheur fait {pas} pas, et {minimum} suffisent.", ""),
    "pas_econome": ("le marcheur fait {pas} pas pour {libres} cases libres.", ""),
}

CHEMIN = {
    "source_ignoree": (
        "resoudre() ignore « source » : le programme lit toujours {fichier}.",
        "Écrivez open(source), sans guillemets autour de source.",
    ),
    "renvoie_false": ("resoudre() renvoie False, alors qu'un chemin existe.", ""),
    "sans_cible": ("resoudre() n'écrit pas le fichier dont le nom est dans « cible ».", ""),
    "cible_gardee": (
        "quand le fichier cible existe déjà, resoudre() ne remplace pas son contenu.",
        'Ouvrez-le avec open(cible, "w").',
    ),
    "faux_succes": (
        "il n'y a aucun chemin, mais resoudre() renvoie {obtenu}.",
        "Dans ce cas, n'écrivez rien et renvoyez False.",
    ),
    "cible_creee": (
        "il n'y a aucun chemin, mais le fichier cible est créé.",
        "Dans ce cas, n'écrivez rien et renvoyez False.",
    ),
    "faux_chemin": ("il n'y a aucun chemin : {cause.constat}", "{cause.conseil}"),
    "trop_cher": ("votre chemin coûte {cout}, et le meilleur {minimum}.", ""),
    "trop_de_cases": ("votre chemin fait {cout} pas, et le meilleur {minimum}.", ""),
    "ascenseur_couvert": ("un point recouvre un ascenseur.", "Gardez les H, comme D et A."),
    "nombre_de_lignes": (
        "il faut {attendu} lignes de cases ; le fichier écrit en a {obtenu}.",
        'Chaque ligne doit finir par un seul "\\n".',
    ),
    "point_entre_deux_etages": (
        "le chemin passe sur la ligne « === » qui sépare deux étages.",
        "Traitez « = » comme un mur : on ne change d'étage que par un ascenseur.",
    ),
    "etages_confondus": (
        "le fichier écrit n'a pas gardé les lignes « === » entre les étages.",
        "",
    ),
    "ligne_trop_longue": ("dans le fichier écrit, la ligne de la case {case} est trop longue.", ""),
    "symbole_change": (
        "sur la case {case}, « {avant} » est devenu « {apres} ».",
        "Mettez des points sur le chemin, sauf sur D et A, et ne changez rien d'autre.",
    ),
    "points_en_trop": ("les points ne forment pas un seul chemin direct : il y en a en trop.", ""),
    "porte_sans_cle": (
        "le chemin de points franchit la porte {case} sans être passé sur une clé.",
        "Marquez aussi le détour qui mène à la clé.",
    ),
    "contresens": ("le pas de la case {case} à {voisine} va contre un sens unique.", ""),
    "coupe": ("le chemin de points s'interrompt après la case {case}.", ""),
    "coupe_au_bord": (
        "le chemin de points s'interrompt après la case {case}.",
        "Elle est au bord : en Python, l'indice -1 mène au bord opposé.",
    ),
    "coupe_a_l_ascenseur": (
        "le chemin de points s'interrompt après la case {case}.",
        "Un H ne mène qu'au H de la même case, à l'étage voisin. L'étage -1 n'existe pas.",
    ),
    "impasse": (
        "le point de la case {case} est dans une impasse.",
        "Ne marquez que le chemin direct : remontez de l'arrivée jusqu'au départ.",
    ),
    # Ses étapes
    "etape": ("{cause.constat}", "{cause.conseil}\nLe labyrinthe :{dessin}"),
    "sans_return": ("{fonction}() ne renvoie rien.", "Manque-t-il un return ?"),
    "grille_mal_lue": (
        "lire(source) renvoie {obtenu}.",
        'Il faut une liste par ligne, sans "\\n" : la première est {premiere}.',
    ),
    "mauvais_depart": ("trouver_depart(grille) renvoie {obtenu} au lieu de {case}.", ""),
    "mauvaises_voisines": (
        "voisines(grille, {case}) renvoie {obtenu}.",
        "Il faut {attendu}, dans n'importe quel ordre.",
    ),
    "pas_un_arbre": ("explorer(grille, {depart}) renvoie {obtenu}, et non un dictionnaire.", ""),
    "racine": (
        "après explorer(grille, {depart}), la mère de la racine devrait être None.",
        "Une case déjà vue ne change plus de mère.",
    ),
    "orpheline": (
        "après explorer(grille, {depart}), on ne remonte pas de {fille} à la racine.",
        "Sa mère est {mere} : ce doit être la voisine d'où l'on vient.",
    ),
    "arbre_trop_petit": (
        "l'arbre que renvoie explorer(grille, {depart}) n'atteint pas le A : {obtenu}.",
        "",
    ),
}

FONCTION = {
    "sans_arret": ("{appel} ne s'arrête pas.", "Cherchez la boucle dont la condition reste vraie."),
    "autre_labyrinthe": (
        "{fonction}() charge un autre labyrinthe que celui de l'essai.",
        "Il est déjà chargé quand on l'appelle : ne le lisez pas dans la fonction.",
    ),
    "valeur": ("{appel} renvoie {obtenu} au lieu de {attendu}.", "{cause.constat}"),
    "longue_valeur": (
        "{appel} ne renvoie pas ce qu'il faut.",
        "Attendu : {attendu}\nObtenu  : {obtenu}\n{cause.constat}",
    ),
    "expression": ("{appel} vaut {obtenu} au lieu de {attendu}.", "{cause.constat}"),
    "longue_expression": (
        "{appel} ne vaut pas ce qu'il faut.",
        "Attendu : {attendu}\nObtenu  : {obtenu}\n{cause.constat}",
    ),
    "arguments": (
        "après {appel}, ses arguments ne sont pas comme il faut.",
        "Attendu : {attendu}\nObtenu  : {obtenu}\n{cause.constat}",
    ),
    "inutilisable": (
        "après {fonction}(), {appel} lève {exception}.",
        "Avec le résultat attendu, on obtient {attendu}.",
    ),
    "scenario": ("{cause.constat}", "{cause.conseil}\nLe vérificateur a exécuté :{recit}"),
    "hors_de_la_sortie": (
        "après {appel}, le marcheur est sur la case {case}, qui n'est pas la sortie.",
        "",
    ),
    "mauvaise_case": (
        "après {appel}, le marcheur est sur la case {case} au lieu de {attendu}.",
        "",
    ),
    "nombre_de_pas": ("après {appel}, le marcheur a fait {obtenu} pas au lieu de {attendu}.", ""),
    "autre_trajet": ("pendant {appel}, le marcheur passe par {case} au lieu de {attendu}.", ""),
    "pas_guidee": (
        "la recherche examine {examinees} cases, et A* au plus {permises}.",
        "Choisissez la case dont le total, plus l'estimation du reste, est le plus petit.",
    ),
    # Ce qui distingue deux valeurs
    "differente": ("", ""),
    "rien": ("Manque-t-il un return ? Afficher avec print() n'est pas renvoyer.", ""),
    "nature": ("{sujet} est {obtenu}, et il faut {attendu}.", ""),
    "element": ("{sujet} vaut {obtenu} au lieu de {attendu}.", ""),
    "longueur": ("{sujet} est de longueur {obtenu} au lieu de {attendu}.", ""),
    "manquant": ("{sujet} devrait contenir {element}.", ""),
    "en_trop": ("{sujet} contient {element} en trop.", ""),
    "pas_des_cases": ("Il faut une liste de cases libres, chacune écrite (ligne, colonne).", ""),
    "mauvais_debut": ("Le chemin doit commencer par {case}.", ""),
    "mauvaise_fin": ("Le chemin doit finir par {case}.", ""),
    "saut": ("On ne peut pas aller de {case} à {suivante} en un pas.", ""),
    "porte_fermee": ("Votre chemin franchit la porte {case} avant d'avoir une clé.", ""),
    "plus_cher": ("Votre chemin coûte {cout}, et le meilleur {minimum}.", ""),
    # Pour qui écrit l'exercice
    "incomparable": (
        "on ne sait pas comparer {nature}.",
        "Employez des nombres, booléens, chaînes, tuples, listes, ensembles, dictionnaires, "
        "ou None.",
    ),
    "trop_profonde": ("une valeur a plus de {niveaux} niveaux, ou se contient elle-même.", ""),
    "mauvais_arguments": (
        "{fonction}() renvoie {obtenu}.",
        "Il faut une liste de tuples, un par appel : [(case,)] pour un appel avec une case.",
    ),
    "sans_scenario": ("il manque {fonction}(laby), qui donne les scénarios.", ""),
    "mauvais_scenario": ("{fonction}() doit donner des lignes de Python, entre guillemets.", ""),
}

IMAGES = {
    "pas_une_image": (
        "{fonction}() renvoie {obtenu}, pas une image.",
        "Finissez par « return image ».",
    ),
    "image_demesuree": ("l'image renvoyée est vide, ou dépasse 25 millions de pixels.", ""),
    # Le générateur
    "dimensions_echangees": ("la largeur et la hauteur sont échangées.", "Pillow attend (x, y)."),
    "mauvaise_taille": (
        "on ne retrouve pas {cellules} cellules blanches entre des murs noirs.",
        "Il faut {attendu} pixels, ou un multiple entier ; votre image en a {obtenu}.",
    ),
    "sans_cellules": (
        "l'image a la bonne taille, mais on n'y retrouve pas {cellules} cellules blanches entre "
        "des murs noirs.",
        "Sur un fond noir, blanchissez chaque point de la grille dont x et y sont impairs.",
    ),
    "cellule_noire": ("le point {point} de la grille devrait être une cellule blanche.", ""),
    "angle_blanc": ("le point {point} de la grille devrait être un angle de mur noir.", ""),
    "sous_un_dessin": ("{cause.constat}", "Un dessin le recouvre-t-il ?"),
    "aucun_passage": ("aucun mur n'est encore abattu entre les cellules.", ""),
    "point_isole": ("le point {point} de la grille n'est pas relié à tout le reste.", ""),
    "boucle": (
        "le labyrinthe a une boucle : {obtenu} murs abattus au lieu de {attendu}.",
        "Ne creusez que vers une cellule jamais visitée, et marquez aussi la première.",
    ),
    "ouvertures": ("il faut une ouverture dans le mur {mur} ; il en a {obtenu}.", ""),
    "ouverture_a_l_angle": (
        "l'ouverture {mur} est sur un angle de mur.",
        "Choisissez un x impair.",
    ),
    "mur_perce": ("le mur de droite est percé.", ""),
    "pas_agrandi": ("le labyrinthe n'est pas encore agrandi.", ""),
    "personnage_absent": ("{personnage} manque, du côté de {porte}.", ""),
    "fond": ("le fond de la page n'est pas blanc.", ""),
    "intrus": ("c'est {intrus} qui est à {porte}.", "Collez-y {fichier}."),
    "personnage_loin": (
        "{personnage} est loin de {porte}.",
        "Pensez à multiplier sa position par l'échelle.",
    ),
    "personnage_coupe": (
        "le bord de la page coupe {fichier}.",
        "Prévoyez des marges, ou décalez un peu ce dessin.",
    ),
    "monotone": (
        "le labyrinthe est le même à chaque appel.",
        "Tirez les voisines au hasard, avec le module random, et sans fixer la graine.",
    ),
    "porte_fixe": ("{porte} est toujours au même endroit.", "Tirez sa place au hasard."),
    # La souris
    "mauvais_mode": ("l'image renvoyée est en mode {mode}.", 'Utilisez convert("RGB").'),
    "autre_taille": ("l'image renvoyée n'a pas la taille de l'image reçue.", ""),
    "sans_rouge": ("aucun pixel n'est rouge (255, 0, 0).", ""),
    "pas_rouge": ("le pixel {point} est sur le chemin, mais il n'est pas rouge.", ""),
    "rouge_en_trop": ("le pixel {point} est rouge, mais il n'est pas sur le chemin direct.", ""),
    "mur_repeint": ("le pixel {point} est un mur : il doit rester noir.", ""),
    "autre_couleur": ("le pixel {point} n'est ni rouge, ni gris, ni resté blanc.", ""),
    "sans_gris": ("aucune case visitée n'est grise, par exemple (128, 128, 128).", ""),
    "gris_isole": ("le pixel {point} est gris, mais aucune case visitée n'y mène.", ""),
    "autre_mode": ("avec une image en mode {mode}, {cause.constat}", "{cause.conseil}"),
}

PHRASES = {**PARTOUT, **REMARQUES, **MARCHE, **CHEMIN, **FONCTION, **IMAGES}

# Pour réunir les copies qui échouent de même : ce qui résume un texte venu d'ailleurs, et les
# valeurs qui ne dépendent pas de l'essai.
EN_GENERAL = {"syntaxe": "une_syntaxe", "erreur": "une_erreur", "choc": "un_choc"}
CONSTANTES = ("fonction", "emprunt", "construction", "exception", "personnage", "porte", "mur")

# Le chiffre de l'élève, à côté du meilleur.
CHIFFRES = {
    "pas": "sortie atteinte en {valeur} pas (plus court chemin : {meilleure}).",
    "cout": "votre chemin coûte {valeur} (coût minimal : {meilleure}).",
    "chemin": "votre chemin fait {valeur} pas (plus court chemin : {meilleure}).",
    "examinees": "cases examinées : {valeur} (permises : {meilleure}).",
    "visitees": "votre recherche visite {valeur} cases (le chemin seul : {meilleure}).",
}
