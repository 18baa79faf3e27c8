"""Deployment maps, terrain collections, laying terrain out, and fairness."""
