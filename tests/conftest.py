"""Orders the test files for two workers that each take a whole file at a time."""

LAST = ("test_learned.py", "test_train.py", "test_strong_bots.py")


def pytest_collection_modifyitems(items):
    """Each kernel's own tests compile it, once, long before the others that need it run."""
    items.sort(key=lambda item: (item.path.name in LAST) - item.path.name.endswith("_kernel.py"))
