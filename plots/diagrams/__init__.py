"""The picture of a layout, and of each kind of result."""
