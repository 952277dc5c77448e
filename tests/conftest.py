"""What holds for the whole run."""

import signal

# A shell's background job ignores Ctrl-C, and so would every command that a test interrupts.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_modifyitems(items):
    """Two workers each take a whole file. The long files go first, so that they finish together."""
    items.sort(key=lambda item: ("_kernel.py" not in item.nodeid, "browser/" not in item.nodeid))
