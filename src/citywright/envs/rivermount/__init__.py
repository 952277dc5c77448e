"""Rivermount as actions and observations."""

from citywright.envs.rivermount.encoding import RivermountEncoding

__all__ = ["RivermountEncoding"]
