"""Generators for the font and the pictures in assets/."""
