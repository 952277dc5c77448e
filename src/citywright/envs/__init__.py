"""Adapters for reinforcement learning. Each module names the extra that it needs."""
