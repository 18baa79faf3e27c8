"""Missions of Warcry Card Creator."""
