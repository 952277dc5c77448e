EXAMPLE = ""


def backup() -> None:
    pass
