"""Sheets, cards and packs."""
