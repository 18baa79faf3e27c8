"""Laying a terrain collection out."""
