"""Les conseils sur le programme"""
