"""Akropolis for the batched environment, on the bots’ kernels."""
