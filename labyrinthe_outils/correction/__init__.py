"""Corrige les copies d'une classe."""
