"""Orders the test files for two workers that each take a whole file at a time."""


def pytest_collection_modifyitems(items):
    """The long files go first, so that the workers finish together."""
    items.sort(key=lambda item: ("_kernel.py" not in item.nodeid, "browser/" not in item.nodeid))
