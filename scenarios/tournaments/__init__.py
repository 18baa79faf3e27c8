"""Planning what users call an event: a layout for every round on every table."""
