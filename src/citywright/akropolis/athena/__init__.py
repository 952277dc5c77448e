"""Athena: Construction cards that give Mini-tiles and the sections of a Statue."""
