"""Compiling kernels, and the records that they work on.

Kernels keep their data in NumPy records: the fields have names, and Numba passes a record as one
pointer where it would count references to an array.
"""

import hashlib
import inspect
import mmap
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from platformdirs import user_cache_path

F = TypeVar("F", bound=Callable[..., Any])

Record = Any
"""One element of a structured array."""

_SHARED = Path(__file__).parent


def helper(function: F) -> F:
    """Compile a function that only kernels call. It may not allocate."""
    compiler = numba.njit(
        _nrt=False, no_cpython_wrapper=True, no_cfunc_wrapper=True, error_model="numpy"
    )
    return cast(F, compiler(function))


def kernel(function: F) -> F:
    """Compile a function that Python calls, and keep the result in the user's cache folder."""
    chosen = numba.config.CACHE_DIR
    root = Path(chosen) if chosen else user_cache_path("citywright", appauthor=False)
    # Numba picks the folder as it decorates, and other users of Numba keep their own.
    numba.config.CACHE_DIR = str(root / _version(Path(inspect.getfile(function)).parent))
    try:
        return cast(F, numba.njit(cache=True, nogil=True, error_model="numpy")(function))
    finally:
        numba.config.CACHE_DIR = chosen


@cache
def _version(folder: Path) -> str:
    """A digest of all that is compiled into a folder's kernels.

    Numba watches only the file of the function that it caches, and would miss a changed helper.
    """
    digest = hashlib.sha256()
    for source in dict.fromkeys([_SHARED, folder.with_name("kernel"), folder]):
        for path in sorted(source.glob("*.py")):
            digest.update(path.read_bytes())
    return f"kernels-{digest.hexdigest()[:16]}"


def record_type(**fields: Any) -> np.dtype[np.void]:
    """A record type. A field is a type, or ``(type, shape)`` for an array."""
    return np.dtype(list(fields.items()), align=True)


def new_record(dtype: np.dtype[np.void]) -> Record:
    """A zeroed record that starts on a page. Pages that are never touched cost nothing."""
    memory = np.frombuffer(mmap.mmap(-1, dtype.itemsize), dtype)
    return memory[0]
