"""What every game shares: states, options, editions, errors and dealing."""
