"""Compiling kernels, and the records that they work on.

Kernels keep their data in NumPy records: the fields have names, and Numba passes a record as one
pointer where it would count references to an array.
"""

import mmap
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np

from citywright.bots.kernels.caching import KernelCache

F = TypeVar("F", bound=Callable[..., Any])

Record = Any
"""One element of a structured array."""


def helper(function: F) -> F:
    """Compile a function that only kernels call. It may not allocate."""
    compiler = numba.njit(
        _nrt=False, no_cpython_wrapper=True, no_cfunc_wrapper=True, error_model="numpy"
    )
    return cast(F, compiler(function))


def kernel(function: F) -> F:
    """Compile a function that Python calls, and keep the result in the user's cache folder."""
    compiled = numba.njit(nogil=True, error_model="numpy")(function)
    compiled._cache = KernelCache(function, compiled.targetoptions)  # what `cache=True` would set
    return cast(F, compiled)


def record_type(**fields: Any) -> np.dtype[np.void]:
    """A record type. A field is a type, or ``(type, shape)`` for an array."""
    return np.dtype(list(fields.items()), align=True)


def new_record(dtype: np.dtype[np.void]) -> Record:
    """A zeroed record that starts on a page. Pages that are never touched cost nothing."""
    memory = np.frombuffer(mmap.mmap(-1, dtype.itemsize), dtype)
    return memory[0]
