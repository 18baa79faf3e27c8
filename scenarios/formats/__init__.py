"""The keys of each kind of file, and reading one into a model."""
