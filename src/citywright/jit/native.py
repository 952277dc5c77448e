"""Kernels that Numba compiles for this processor, on their first call."""

import inspect
import mmap
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial, wraps
from typing import Any, Final, TypeVar, cast
from weakref import WeakSet

import numba
import numpy as np
from numba import types
from numba.core import event
from numba.extending import lower_builtin

from citywright.jit import intrinsics, numba_internals

F = TypeVar("F", bound=Callable[..., Any])

KERNELS: Final[WeakSet[Any]] = WeakSet()
"""Every kernel that has been imported."""

copy, trailing_zeros = intrinsics.copy, intrinsics.trailing_zeros
dense_layer, sparse_rows = intrinsics.dense_layer, intrinsics.sparse_rows


def helper(function: F) -> F:
    """Let kernels call a function. It may not allocate, and has no default arguments.

    Its integers arrive as ``int64``. It stays a plain function too, so Python can share one that
    only does arithmetic.
    """

    @wraps(function)
    def typer(*given: Any, **named: Any) -> Any:
        kinds = inspect.signature(function).bind(*given, **named).args
        return numba_internals.translated(function, tuple(map(_widened, kinds))).signature

    numba_internals.give_type(function, typer)
    lower_builtin(function, types.VarArg(types.Any))(partial(numba_internals.call, function))
    return function


def _widened(kind: Any) -> Any:
    """Or a helper would be translated anew for each width of integer, and for each constant."""
    return types.int64 if isinstance(kind, types.Integer) else types.unliteral(kind)


def kernel(function: F) -> F:
    """Compile a function that Python calls, and keep the result in the user's cache folder."""
    compiled = numba.njit(nogil=True, no_cfunc_wrapper=True, error_model="numpy")(function)
    numba_internals.enable_cache(compiled)
    KERNELS.add(compiled)
    return cast(F, compiled)


def new_struct(dtype: np.dtype[np.void]) -> Any:
    """A zeroed struct that starts on a page. Pages that are never touched cost nothing."""
    # With the default access, a forked process would work in its parent's structs.
    memory = np.frombuffer(mmap.mmap(-1, dtype.itemsize, access=mmap.ACCESS_COPY), dtype)
    return memory[0]


def on_compile(tell: Callable[[], None]) -> AbstractContextManager[object]:
    """Within it, call ``tell`` once if a kernel is not in the cache and has to be compiled."""
    listening: AbstractContextManager[object] = event.install_listener(
        "numba:compile", _FirstCompile(tell)
    )
    return listening


class _FirstCompile(event.Listener):  # type: ignore[misc]
    def __init__(self, tell: Callable[[], None]) -> None:
        self._tell, self._told = tell, False

    def on_start(self, event: event.Event) -> None:
        if not self._told:
            self._told = True
            self._tell()

    def on_end(self, event: event.Event) -> None:
        pass
