"""A player: whoever uses a browser, with their tables, their people and their documents."""
