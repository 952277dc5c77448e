"""The time to import every public name in a new interpreter, with the bytecode cached."""

import os
import statistics
import subprocess
import sys
import tempfile

RUNS = 21
# The package loads its names on first use, so this uses them all.
PROGRAM = "from time import perf_counter as t; b = t(); from citywright import *; print(t() - b)"


def milliseconds(bytecode: str) -> float:
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": bytecode}
    command = [sys.executable, "-P", "-c", PROGRAM]
    return 1000 * float(subprocess.check_output(command, env=environment))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        milliseconds(folder)  # writes the bytecode
        times = [milliseconds(folder) for _ in range(RUNS)]
    spread = f"{min(times):.0f} to {max(times):.0f} over {RUNS} runs"
    print(f"from citywright import *: median {statistics.median(times):.0f} ms, {spread}")
