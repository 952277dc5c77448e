EXAMPLE = ""


def score() -> None:
    pass
