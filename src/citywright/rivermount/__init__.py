"""Rivermount: draft Buildings for a city between a river and the mountains."""
