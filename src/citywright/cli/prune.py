EXAMPLE = ""


def prune() -> None:
    pass
