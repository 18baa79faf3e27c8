"""Settling disputes: measurements, questions and the score of a battle."""
