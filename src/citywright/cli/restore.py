EXAMPLE = ""


def restore() -> None:
    pass
