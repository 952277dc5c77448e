"""Rivermount for the batched environment, on the bots’ kernel."""
