"""Spreadsheets. Every row and column is read or named, and what has two readings is refused."""
