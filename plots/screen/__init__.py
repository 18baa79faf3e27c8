"""Layouts and results as JSON for the page to draw. Loads no matplotlib."""
