"""The layout file. ``model.layout_data`` writes it."""
