"""Looking ahead: where the next piece may go, and whether a setup can be finished."""
