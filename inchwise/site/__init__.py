"""The page and the engine as static files, for a browser to run by itself."""
