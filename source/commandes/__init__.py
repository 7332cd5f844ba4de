"""Les commandes"""
