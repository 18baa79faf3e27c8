"""A setup as it stands: its turns, verdict, legal regions, fairness and tape list."""
