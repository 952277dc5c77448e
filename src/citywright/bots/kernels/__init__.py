"""What the Numba kernels of every game share. Nothing imports this until a bot needs it."""
