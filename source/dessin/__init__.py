"""Le dessin"""
