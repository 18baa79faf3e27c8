"""Changing a layout. Each edit returns a new one, which can be saved and opened again.

Positions and lengths are written as in a file. ``drop`` finds a piece's height: see levels.py.
"""
