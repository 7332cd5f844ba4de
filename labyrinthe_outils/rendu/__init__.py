"""Tout ce qui dessine sans écran : les toiles, le papier et le film."""
