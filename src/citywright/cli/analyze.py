EXAMPLE = ""


def analyze() -> None:
    pass
