"""Les hôtes : IDLE, Thonny, les carnets…"""
