"""What a scenario says about scoring. The referee acts on it."""
