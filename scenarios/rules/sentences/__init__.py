"""Rules as rulebooks print them: whole sentences, put into short phrases."""
