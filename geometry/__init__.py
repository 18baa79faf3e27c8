"""Shapes, the table, terrain and measuring. Knows no game."""
