"""Pantheon: one team builds a Capital. These rules are a reconstruction."""
