"""Settling a dispute: a measurement, or a yes or no with its reasons."""
