"""Looking ahead from a layout: where the next piece may go, and whether it can be finished."""
