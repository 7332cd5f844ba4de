"""Le Markdown des énoncés : comparé à markdown-it-py, il ne perd rien et n'exécute rien."""

import base64
import random
import re
import sys
from html.parser import HTMLParser
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from PIL import Image

from labyrinthe import ErreurFichier
from labyrinthe_outils.distribution.enonce import html_de_markdown, traduire
from labyrinthe_outils.distribution.feuillets import enonce
from labyrinthe_outils.exercice.cours import trouver

RACINE = Path(__file__).resolve().parents[2]
PAGES = [*sorted(RACINE.glob("exercices/**/*.md")), RACINE / "docs" / "aide_memoire.md"]
EN_LIGNE = {"a", "em", "strong", "code", "img"}
SANS_FIN = {"br", "hr", "img"}
BLOCS = "p h1 h2 h3 h4 h5 h6 pre ul ol li blockquote table thead tbody tr th td details summary"
BALISES = EN_LIGNE | SANS_FIN | set(BLOCS.split())


class Structure(HTMLParser):
    """Les balises et les textes d'une page, aux espaces insécables et aux images près."""

    def __init__(self, html):
        super().__init__()
        self.elements = []
        self.ouvertes = []
        self.feed(re.sub(r"\n(?=<(?!a |em|strong|code|img|/code|/em|/strong|/a>))", "", html))
        self.close()
        assert self.ouvertes == []

    def handle_starttag(self, balise, attributs):
        assert balise in BALISES
        self.elements.append((balise, {nom: texte for nom, texte in attributs if nom != "src"}))
        if balise not in SANS_FIN:
            self.ouvertes.append(balise)

    def handle_endtag(self, balise):
        if balise not in SANS_FIN:
            assert self.ouvertes.pop() == balise
            self.elements.append(("/" + balise, {}))

    def handle_data(self, texte):
        if self.ouvertes:
            self.elements.append(texte.replace("\xa0", " "))


def html(texte):
    return html_de_markdown(texte, Path("enonce.md"))


def reference(texte, balises=False):
    temoin = MarkdownIt("commonmark", {"html": balises}).enable("table")
    jetons = temoin.parse(texte)
    for jeton in jetons:
        jeton.hidden = False  # chez nous, le texte d'une liste est toujours dans un <p>
    return temoin.renderer.render(jetons, temoin.options, {})


def comparer(texte):
    assert Structure(html(texte)).elements == Structure(reference(texte)).elements, texte


@pytest.fixture(autouse=True)
def dossier(tmp_path, monkeypatch):
    (tmp_path / "exercice").mkdir()
    monkeypatch.chdir(tmp_path / "exercice")
    Image.new("RGB", (2, 2)).save("plan.png")


# Face à markdown-it-py

MOTS = [
    *"mur été mur_a_droite a<b <b> & l'île 2*3 ( ) . ? * ** *** _ __ *un* **deux** _trois_".split(),
    *r"\* \_ \[ \\ \a `x` `*y*` ``a`b`` [ ] [a](b.html) <https://exemple.fr/a_b>".split(),
    '[le *cours*](https://exemple.fr/é?a=1&b=(2) "titre")',
    "[écrire](mailto:nsi@exemple.fr)",
    "[![un plan](plan.png)](#plan)",
]
MARGES = ["", "", "", "", "- ", "* ", "1. ", "2) ", "> ", "  ", "   ", "- - ", "> 1. ", "-   "]


def phrase(hasard):
    mots = [hasard.choice(MOTS) + hasard.choice(["", " ", " "]) for _ in range(hasard.randrange(7))]
    return "mot " + "".join(mots) + "fin"


def bloc(hasard, profondeur=0):
    """Les lignes d'un bloc bien formé, qui peut en contenir d'autres."""
    texte = phrase(hasard)
    simples = [
        [texte + hasard.choice(["", " ", "  ", "\\"]), phrase(hasard)],
        ["#" * hasard.randint(1, 6) + " " + texte + hasard.choice(["", " ##"])],
        [texte, hasard.choice(["===", "---"])],
        ["```python", texte, "", "    # - <b>", "```"],
        ["~~~~", "```", "~~~~"],
        ["", "    " + texte, "", "      suite"],
        [hasard.choice(["***", "___", "- - -"])],
        ["", "| a | b |", "|:-:|--:|", f"| {texte} | `\\|` |", ""],
    ]
    if profondeur == 3 or hasard.random() < 0.6:
        return hasard.choice(simples)
    puce = hasard.choice(["> ", "- ", "+ ", "1. ", "12) "])
    marge = puce if puce == "> " else " " * len(puce)
    lignes = [""] if puce == "12) " else []
    for _ in range(hasard.randint(1, 3)):
        lignes.append(puce + phrase(hasard))
        for _ in range(hasard.randrange(3)):
            lignes += [marge + ligne for ligne in bloc(hasard, profondeur + 1)]
    return lignes


@pytest.mark.parametrize("graine", range(5))
def test_des_enonces_tires_au_hasard_sont_lus_comme_par_markdown_it(graine):
    hasard = random.Random(graine)
    for _ in range(40):
        comparer("".join(ligne + "\n" for _ in range(4) for ligne in bloc(hasard)))


def test_des_marges_tirees_au_hasard_sont_lues_comme_par_markdown_it():
    hasard = random.Random(1)
    for _ in range(500):
        textes = hasard.choices(["un", "deux", "", "# titre", "```", "---"], k=5)
        comparer("".join((hasard.choice(MARGES) + texte).rstrip() + "\n" for texte in textes))


# À part, donc sous un Python récent : markdown-it-py 2, le dernier pour 3.7, apparie autrement.
@pytest.mark.a_part("cours")
def test_l_italique_et_le_gras_sont_lus_comme_par_markdown_it():
    hasard = random.Random(1)
    for _ in range(1000):
        comparer("x" + "".join(hasard.choices("***__ab .", k=14)) + "x")


@pytest.mark.parametrize("fichier", PAGES, ids=lambda page: f"{page.parent.name}/{page.name}")
def test_le_cours_est_lu_comme_par_markdown_it(fichier):
    texte = fichier.read_text(encoding="utf-8")
    attendu = Structure(reference(texte, balises=True))
    assert Structure(html_de_markdown(texte, fichier)).elements == attendu.elements
    assert traduire(texte, fichier, avec_indices=False).doutes == {}


# Rien ne se perd, rien ne s'exécute

SIGNES = [
    *"# ## * ** _ ` ``` ~~~ [ ] ( ) ]( | |-| |-|-| --- === \\ < > & \" ' : -->".split(),
    *"<script> <details> </details> <summary> </summary> javascript: https: [x]:".split(),
    *["\n"] * 12,
    *[" ", " ", "\t", "    ", "- ", "1. ", "> ", "# ", "\r\n", "\xa0", "![a](plan.png)"],
]


def test_aucun_mot_ne_se_perd_et_la_page_reste_bien_formee():
    hasard = random.Random(1)
    for _ in range(1500):
        mots = [f"mot{rang}z" for rang in range(8)]
        texte = "".join("".join(hasard.choices(SIGNES, k=hasard.randrange(6))) + m for m in mots)
        elements = Structure(html(texte)).elements
        assert set(re.findall(r"mot\dz", str(elements))) == set(mots), texte
        assert "href': 'javascript:" not in str(elements), texte


@pytest.mark.parametrize(
    "texte",
    [
        "<script>alert(1)</script>",
        "<img src=x onerror=alert(1)>",
        "<center>",
        "~~barré~~",
        "$n^2$",
        "{{ IDE() }}",
        "{ width=50% }",
        '=== "Python"',
        ":::spoiler",
        ":bulb:",
        "[!NOTE]",
        "une note[^1]",
        "![plan][1]",
        "</details>",
        "<summary>seul</summary>",
        "&nbsp;",
        "[a](javascript:alert(1))",
        "[a](< JavaScript:alert(1)>)",
        "[a](data:text/html,b)",
        "[a](file:///C:/b)",
        "[a](//serveur/b)",
        "[a](deux mots)",
        "[a]: b.html",
    ],
)
def test_le_reste_s_affiche_tel_quel(texte):
    assert Structure(html(texte)).elements == [("p", {}), texte, ("/p", {})]
    assert list(traduire(f"# Titre\n\nUn `mot`\n{texte}", Path("enonce.md")).doutes) == [4]


def test_un_texte_ordinaire_ne_fait_pas_douter():
    texte = "grille[1][2] < 3 et a == b, {1: 2}, 12:30:00, 3 $ ou 4 $, `<b>`, \\<b>, [a](b) ?"
    assert traduire(texte, Path("enonce.md")).doutes == {}


@pytest.mark.parametrize(
    "texte, attendu",
    [
        ("# Titre\nTexte", "<h1>Titre</h1><p>Texte</p>"),
        ("#\xa0Titre\n\xa0\n-\xa0a", "<h1>Titre</h1><ul><li><p>a</p></li></ul>"),
        ("« Où ? » `a : b`", "<p>«\xa0Où\xa0?\xa0» <code>a : b</code></p>"),
        ("- a\n\t- b", "<ul><li><p>a</p><ul><li><p>b</p></li></ul></li></ul>"),
        ("```\n\tfin()", "<pre><code>    fin()</code></pre>"),
        ("```fin()\n```", "<pre><code>fin()</code></pre>"),
        ("|a|\n|-|\n|b|c|\nd", "<tr><td>b</td><td>c</td></tr></tbody></table><p>d</p>"),
        ("<details>\n```\n</details>\n```", "<code>&lt;/details&gt;</code></pre></details>"),
        ("<details>\n- a\n</details>\nb", "<ul><li><p>a</p></li></ul></details><p>b</p>"),
        ("<DETAILS open ontoggle=alert(1)>a", "<details open><p>a</p></details>"),
        ("a <details>b</details> c", "<p>a</p><details><p>b</p></details><p>c</p>"),
        ("a <!-- b\n\nc --> d `<!--`", "<p>a</p><p>d <code>&lt;!--</code></p>"),
        ('```python title="a"\nfin()\n```', '"language-python">fin()</code></pre>'),
        (
            '!!! note "À *lire*"\n    - a\nb',
            "À <em>lire</em></strong><ul><li><p>a</p></li></ul></blockquote><p>b</p>",
        ),
        (
            "!!! note\n\n  a\n\n      b",
            "<strong>Note</strong><p>a</p><pre><code>b</code></pre></blockquote>",
        ),
        ('??? tip "Aide"\n\ta\nb', "<details><summary>Aide</summary><p>a</p></details><p>b</p>"),
        ("???+ tip « Aide »\n    a", "<details open><summary>Aide</summary><p>a</p></details>"),
    ],
)
def test_ce_qui_est_propre_aux_enonces(texte, attendu):
    assert html(texte).replace("\n", "").endswith(attendu)


@pytest.mark.parametrize("entre", ["", " ", "\n", "\n\n", "\n  "])
def test_un_indice_s_ecrit_sur_une_ligne_ou_plusieurs(entre):
    texte = entre.join(["<details>", "<summary>Un `if`</summary>", "*Ici*", "</details>"])
    assert html(f"Avant\n{texte}\nAprès").replace("\n", "") == (
        "<p>Avant</p><details><summary>Un <code>if</code></summary>"
        "<p><em>Ici</em></p></details><p>Après</p>"
    )


def operations(texte):
    """Le nombre de lignes de Python que la traduction exécute."""
    compte = 0

    def compter(*_):
        nonlocal compte
        compte += 1
        return compter

    traceur = sys.gettrace()
    sys.settrace(compter)
    try:
        html(texte)
    finally:
        sys.settrace(traceur)
    return compte


@pytest.mark.parametrize(
    "motif", ["*a ", "*a b_ ", "a**b* ", "[", "[a](", "[*a](b)", "`a``", "> ", "- ", "<details>\n"]
)
def test_le_travail_reste_proportionnel_au_texte(motif):
    assert operations(motif * 1200 + "a") < 5 * operations(motif * 300 + "a")


# Les fichiers


@pytest.mark.parametrize("codage", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("fin_de_ligne", ["\n", "\r\n", "\r"])
def test_un_enonce_du_bloc_notes(codage, fin_de_ligne):
    texte = "# L'**été** & le cœur\nÉtapes\n1. un\n\t- deux\n```\nfin()\n```\n"
    Path("README.md").write_bytes(texte.replace("\n", fin_de_ligne).encode(codage))
    page = enonce(trouver("."), avec_indices=True).page().decode()
    assert "<title>L&#x27;été &amp; le cœur</title>" in page
    assert html(texte) in page
    comparer(texte)


def test_sans_titre_la_page_porte_le_nom_du_dossier():
    Path("README.md").write_text("")
    assert b"<title>exercice</title>" in enonce(trouver("."), avec_indices=True).page()


@pytest.mark.parametrize("genre", ["png", "jpeg", "gif", "webp", "bmp", "svg+xml"])
@pytest.mark.parametrize("nom", ["vues/a (1).png", "<vues/a (1).png>", r"vues\a%20(1).png"])
def test_le_contenu_d_une_image_donne_son_type(genre, nom):
    fichier = Path("vues/a (1).png")
    fichier.parent.mkdir()
    if genre == "svg+xml":
        fichier.write_text('<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>')
    else:
        Image.new("RGB", (2, 2)).save(fichier, genre)
    contenu = base64.b64encode(fichier.read_bytes()).decode()
    attendu = f'<p><img src="data:image/{genre};base64,{contenu}" alt="&quot;a"></p>\n'
    assert html(f'!["a]({nom})') == attendu


@pytest.mark.parametrize(
    "balise",
    [
        '<img src="plan.png" alt="a > b" width="50%" onerror="alert(1)">',
        "<IMG width='50%'\n  alt='a &gt; b' SRC=plan.png/>",
    ],
)
def test_une_balise_img_est_incorporee(balise):
    traduit = traduire(f"![a](plan.png)\n\n{balise}", Path("enonce.md"))
    source = re.search('src="[^"]*"', traduit.html)[0]
    assert traduit.html.endswith(f'<p><img {source} alt="a &gt; b" width="50%"></p>\n')
    assert traduit.doutes == {}


@pytest.mark.parametrize(
    "nom, cause",
    [
        ("absent.png", "introuvable"),
        ("a%00.png", "introuvable"),
        ("notes.txt", "format connu"),
        ("../voisin.png", "pas dans le dossier"),
        ("%2e%2e\\voisin.png", "pas dans le dossier"),
        ("C:\\plan.png", "pas dans le dossier"),
        ("https://exemple.invalid/plan.png", "pas dans le dossier"),
    ],
)
@pytest.mark.parametrize("avant", ["# Titre\n- un\n  deux ", "|a|\n|-|\n|", "a\n\n## "])
def test_une_image_refusee_est_nommee_avec_sa_ligne(nom, cause, avant):
    Image.new("RGB", (2, 2)).save("../voisin.png")
    Path("notes.txt").write_text("12/20")
    with pytest.raises(ErreurFichier, match=f"enonce.md, ligne 3 : l'image .*{cause}"):
        html(f"{avant}![a]({nom})")
