"""What holds for the whole run."""

import signal

# A shell's background job ignores Ctrl-C, and so would every command that a test interrupts.
signal.signal(signal.SIGINT, signal.default_int_handler)

LONG_FILES = (
    "_kernel.py",
    "tests/browser/",
    "test_random_play.py",
    "test_train.py",
    "test_snippets.py",
    "test_faults.py",
    "test_process.py",
)


def pytest_collection_modifyitems(items):
    """Two workers each take a whole file. The long files go first, so that they finish together."""
    items.sort(key=lambda item: [part not in item.nodeid for part in LONG_FILES])
