"""Un énoncé sans ses indices : tout ce qui aide s'en va, et rien d'autre."""

from pathlib import Path

import pytest

from labyrinthe import ErreurFichier
from labyrinthe_outils.distribution.enonce import traduire


def sans_indices(texte):
    return traduire(f"# Titre\n\navant\n\n{texte}\n", Path("README.md"), avec_indices=False)


@pytest.mark.parametrize(
    "titre",
    [
        "# Indices",
        "## Les indices",
        "## 3. Indices",
        "## III) INDICES",
        "## Partie B : quelques indices",
        "## 💡 **Indice n° 2**",
        "## :bulb: Indices\xa0:",
        "## Indice 1 : la boucle",
        "## Indices (si vous bloquez)",
        "## Indices pour la question 2",
        "## Coups de pouce",
        "Indices\n---",
    ],
)
def test_une_partie_d_indices_s_en_va_avec_ses_sous_parties(titre):
    suite = "# Suite" if titre.startswith("# ") else "## Suite"
    enonce = sans_indices(f"{titre}\nsecret\n```\n# secret\n```\n### Autre\nsecret\n{suite}\naprès")
    assert "secret" not in enonce.html and "avant" in enonce.html and "après" in enonce.html
    assert min(enonce.otes) == 5 and enonce.otes[max(enonce.otes)] == "la partie « Autre »"
    assert enonce.doutes == {}


@pytest.mark.parametrize(
    "bloc",
    [
        "<details open><summary>Réponse</summary>secret</details>",
        '<Details class="a">\n<summary>\nsecret</summary>\n\n# secret\n\n</Details>',
        "<details>\n<details>\nsecret\n</details>\nsecret\n</details>",
        "<details>\n```\n</details>\n```\nsecret\n</details>",
        "Combien ? <details><summary>Voir</summary>secret</details>",
        "- <details>\n\nsecret\n\n</details>",
        "> <details>\n> secret\n> </details>",
        "    <details>\n    secret\n    </details>",
        '??? success "Solution"\n\n    secret\n\n    ```\n    secret\n    ```',
        "???+ note\n  secret",
        "??? tip Besoin d'aide ?\n\tsecret\n<!-- a -->\n\tsecret",
        '1. ??? note "a"\n       secret',
        '    ??? note "a"\n        secret',
        '!!! tip "Indice 1"\n    secret',
        "> ## Indices\n> secret",
        "<!-- secret\n\nsecret -->",
    ],
)
def test_un_bloc_replie_s_en_va_ou_qu_il_soit(bloc):
    enonce = sans_indices(f"{bloc}\n\naprès")
    assert "secret" not in enonce.html and "avant" in enonce.html and "après" in enonce.html
    assert min(enonce.otes) == 5
    assert ("Combien" in enonce.html) == ("Combien" in bloc)


def test_un_encadre_garde_sa_question_et_perd_sa_reponse():
    enonce = sans_indices('!!! question\n    un\n    ??? note "a"\n        secret\n    deux')
    assert "<p>un</p>\n<p>deux</p>\n</blockquote>" in enonce.html


@pytest.mark.parametrize(
    "texte",
    [
        "## Indices des cases",
        "## Les listes : indices",
        "## Indices, lignes et colonnes",
        "## Astuces",
        "## Éléments de correction",
        '!!! success "Solution"',
        "**Indice 1 :** tournez",
        "2. Faites cela. **Indice :** tournez",
        "Sortez *(indice : tournez)*",
        "## Pour vous aider",
        "## Si vous êtes bloqué",
        "## Conseils",
        "!!! tip",
        "##Indices",
        "```\n## Indices",
    ],
)
def test_ce_qui_est_douteux_reste_et_sa_ligne_est_nommee(texte):
    enonce = sans_indices(f"{texte}\n\naprès")
    assert "après" in enonce.html and enonce.otes == {} and list(enonce.doutes) == [5]


def test_le_titre_de_l_exercice_n_est_pas_une_partie():
    enonce = traduire("# Indices\ntexte", Path("README.md"), avec_indices=False)
    assert "texte" in enonce.html and list(enonce.doutes) == [1]


def test_un_bloc_dont_le_texte_a_oublie_son_retrait_est_refuse():
    with pytest.raises(ErreurFichier, match="ligne 5 : ce bloc est vide"):
        sans_indices('??? note "Solution"\nsecret')
