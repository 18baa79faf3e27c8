"""Scoring a battle, by folding its events over its state into a ledger."""
