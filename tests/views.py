"""Views as the page gets them."""

import msgspec

from citywright.tables import views


def sent(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def view(state, *, moves):
    return sent(views.view(state, moves=moves))


def by_laying(told):
    """Akropolis's effects by spot and by way, as the page reads them."""
    spots, ways = told["spots"], told["ways"]
    effects = [{"sheet": {}} for _ in range(spots * ways)]

    def among(layings):
        bits = reversed(f"{int(layings, 16):b}")
        return [effects[n] for n, bit in enumerate(bits) if bit == "1"]

    for stones, layings in told["stones"]:
        for effect in among(layings):
            assert effect.setdefault("stones", stones) == stones
    for line, figures, layings in told["sheet"]:
        for effect in among(layings):
            assert effect["sheet"].setdefault(line, figures) == figures
    for title, layings in told["meets"].items():
        for effect in among(layings):
            effect.setdefault("meets", []).append(title)
    return [effects[spot::spots] for spot in range(spots)]
