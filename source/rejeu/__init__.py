"""Rejouer un parcours, ou plusieurs de front"""
