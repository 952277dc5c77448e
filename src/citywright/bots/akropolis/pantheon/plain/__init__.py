"""``novice`` and ``greedy`` as teammates, in plain Python."""
