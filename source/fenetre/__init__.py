"""La fenêtre"""
