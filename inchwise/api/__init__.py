"""The functions that ``import inchwise`` offers."""
