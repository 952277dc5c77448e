"""What kernels are written with, and the structs that they work on.

Kernels keep their data in structs, which NumPy calls structured scalars: the fields have names,
and Numba passes a struct as one pointer where it would count references to an array.
"""

import sys
from typing import Any

import numpy as np

if sys.platform == "emscripten":
    from citywright.jit import precompiled as _platform
else:
    from citywright.jit import native as _platform

Struct = Any
"""One element of a structured array."""

helper, kernel, on_compile = _platform.helper, _platform.kernel, _platform.on_compile
new_struct = _platform.new_struct
copy, trailing_zeros = _platform.copy, _platform.trailing_zeros
dense_layer, sparse_rows = _platform.dense_layer, _platform.sparse_rows


def struct_type(**fields: Any) -> np.dtype[np.void]:
    """A struct type. A field is a type, or ``(type, shape)`` for an array."""
    return np.dtype(list(fields.items()), align=True)


@helper
def blank(out: Struct, count: int) -> None:
    for index in range(count):
        out[index] = 0
