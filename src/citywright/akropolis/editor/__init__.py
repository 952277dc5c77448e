"""Setting up a position of the base game or solo by hand."""
