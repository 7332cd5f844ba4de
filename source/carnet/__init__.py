"""Les carnets : un parcours dans une page web"""
