"""Les erreurs et les messages"""
