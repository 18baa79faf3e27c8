"""An organiser's work: planning an event, and exchanging missions with Warcry Card Creator."""
