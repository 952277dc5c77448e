"""A folder for the compiled kernels. Numba refuses to load them if it can write none."""

import atexit
import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

VARIABLE = "NUMBA_CACHE_DIR"


def ensure_cache_folder() -> None:
    """If the usual folder is read-only, use a private one until this process ends.

    Call it before Numba is imported, and before workers start, so that they share the folder.
    """
    usual = Path(os.environ.get(VARIABLE) or user_cache_path("citywright", appauthor=False))
    nearest = next(filter(os.path.exists, (usual, *usual.absolute().parents)), usual)
    if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
        with suppress(OSError):
            os.environ[VARIABLE] = folder = tempfile.mkdtemp(prefix="citywright-")
            atexit.register(shutil.rmtree, folder, ignore_errors=True)
