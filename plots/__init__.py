"""Diagrams, sheets and cards. Draws results and decides nothing."""
