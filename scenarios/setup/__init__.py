"""A scenario's setup: its steps, whose turn it is, the verdict, and what may come next."""
