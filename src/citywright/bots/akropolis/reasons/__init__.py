"""What a play does in Akropolis, in the words of the rulebook, for the coach."""
