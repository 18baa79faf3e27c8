"""A scenario's setup, read from the text of a rulebook."""
