"""Le marcheur et son parcours"""
