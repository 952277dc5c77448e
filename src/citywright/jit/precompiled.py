"""Kernels in Pyodide, which has no Numba. Each runs as the WebAssembly that was compiled for it.

The files are Emscripten's shared libraries, so they work in place in Python's own memory.
"""

import ctypes
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import cache, wraps
from pathlib import Path
from typing import Any, Final, NoReturn, TypeVar, cast

import numpy as np

from citywright.jit.calls import EXPORT, INTEGER, MAX_WORDS, RAISED, Argument, file_name

F = TypeVar("F", bound=Callable[..., Any])

FOLDER: Final = Path("/kernels")
PAGE: Final = 4096


def helper(function: F) -> F:
    return function


def kernel(function: F) -> F:
    words = (ctypes.c_int64 * MAX_WORDS)()

    @wraps(function)
    def call(*values: Any) -> Any:
        spread: list[Any] = []
        arguments = tuple([_spread(value, spread) for value in values])
        words[: len(spread)] = spread
        count = _export(function, arguments)(words)
        if count == RAISED:
            raise RuntimeError(f"The kernel {function.__qualname__} raised an error.")
        return words[0] if count == 1 else tuple(words[:count]) or None

    return cast(F, call)


def _spread(value: Any, words: list[int]) -> Argument:
    """Add an argument's words to the list, and give its type."""
    if isinstance(value, int | np.integer):
        words.append(int(value))
        return INTEGER
    array = np.asarray(value)  # Of a struct this is a view.
    if not array.flags.c_contiguous:
        raise TypeError("A kernel takes only arrays whose items lie side by side.")
    address = array.ctypes.data
    if array.ndim:
        words += 0, 0, array.size, array.itemsize, address, *array.shape, *array.strides
    else:
        words.append(address)
    return array.dtype, array.ndim


@cache
def _export(function: Callable[..., Any], arguments: tuple[Argument, ...]) -> Any:
    path = FOLDER / file_name(function, arguments)
    if not path.exists():
        raise FileNotFoundError(f"No kernel was compiled for these arguments: {path} is missing.")
    return ctypes.CDLL(str(path))[EXPORT]


def new_struct(dtype: np.dtype[np.void]) -> Any:
    """A zeroed struct that starts on a page.

    ``np.zeros`` would write to every page here, and those that are never written cost nothing.
    """
    count = -(-dtype.itemsize // PAGE)
    memory = np.empty((count + 1) * PAGE, np.uint8)
    pages = np.ndarray((count, PAGE // 8), np.uint64, memory, -memory.ctypes.data % PAGE)
    pages[np.bitwise_or.reduce(pages, axis=1) != 0] = 0
    return np.ndarray(1, dtype, pages)[0]


def on_compile(_tell: Callable[[], None]) -> AbstractContextManager[object]:
    return nullcontext()


def _intrinsic(*_arguments: Any) -> NoReturn:
    raise NotImplementedError("Only a compiled kernel can call an intrinsic.")


copy = trailing_zeros = _intrinsic


def dense_layer(width: int, chains: int) -> Any:
    return _intrinsic


def sparse_rows(width: int) -> Any:
    return _intrinsic
