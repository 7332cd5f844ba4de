"""Les variables du programme"""
