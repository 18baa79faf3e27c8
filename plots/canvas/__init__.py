"""A page of measured shapes and text, and rendering it. Knows no layout."""
