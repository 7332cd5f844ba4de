"""Le parcours"""
