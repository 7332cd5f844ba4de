"""Fait une page HTML autonome, où aucun script ne peut s'exécuter."""

from html import escape

STYLE = """
body { font: 17px/1.55 system-ui, "Segoe UI", sans-serif; color: #1c2433; background: #fff;
       max-width: 54rem; margin: 2rem auto; padding: 0 1.2rem; }
h1 { font-size: 1.9rem; line-height: 1.2; }
h2 { font-size: 1.3rem; margin-top: 2rem; border-bottom: 2px solid #e9edf4; break-after: avoid; }
code, pre { font-family: Consolas, "DejaVu Sans Mono", monospace; font-size: .9em; }
code { background: #f3f1ea; padding: .1em .3em; border-radius: 4px; white-space: pre-wrap; }
pre { background: #f3f1ea; padding: .7rem 1rem; border-radius: 8px; line-height: 1.35;
      white-space: pre-wrap; overflow-wrap: anywhere; }
pre code { font: inherit; padding: 0; }
blockquote { margin: 1rem 0; padding: 0 1rem; border-left: 4px solid #d8dfea; color: #46526a; }
blockquote.encadre { padding: .6rem 1rem; border-color: #1d4ed8; border-radius: 0 8px 8px 0;
                     background: #eef3fd; color: inherit; }
.encadre > * { margin: .3rem 0; }
hr { border: 0; border-top: 2px solid #e9edf4; margin: 1.5rem 0; }
table { border-collapse: collapse; }
table + table { margin-top: 1.5rem; }
th, td { text-align: left; padding: .3rem .7rem; border-bottom: 1px solid #d8dfea; }
img { max-width: 100%; object-fit: contain; }
li, li > p { margin: .3rem 0; }
a { color: #1d4ed8; }
details { background: #fef8dc; border-radius: 8px; padding: .5rem 1rem; margin: .5rem 0; }
summary { cursor: pointer; font-weight: 600; }
@media (max-width: 480px) { th, td { padding: .3rem; } td code { overflow-wrap: anywhere; } }
@media print { body { font-size: 10.5pt; margin: 0; max-width: none; } }
"""
AUTORISATIONS = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def page(titre: str, corps: str, style: str = "", scripts: str = "'none'") -> str:
    """« scripts » dit au navigateur lesquels il a le droit d'exécuter."""
    return (
        '<!DOCTYPE html>\n<html lang="fr">\n<meta charset="utf-8">\n'
        '<meta http-equiv="Content-Security-Policy" '
        f'content="{AUTORISATIONS}; script-src {scripts}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(titre)}</title>\n<style>{STYLE}{style}</style>\n{corps}\n</html>\n"
    )
