"""La séance, qui relie tout le reste"""
