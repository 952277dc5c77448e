"""Views as the page gets them."""

import msgspec

from citywright.tables import views


def sent(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def view(state, *, moves):
    return sent(views.view(state, moves=moves))


def by_laying(told):
    """Akropolis's effects by spot and by way, as the page reads them."""
    spots = told["spots"]

    def effect(bit):
        def among(layings):
            return int(layings, 16) >> bit & 1

        (stones,) = (stones for stones, layings in told["stones"] if among(layings))
        lines = [(line, figures) for line, figures, layings in told["sheet"] if among(layings)]
        assert len(dict(lines)) == len(lines)
        meets = [title for title, layings in told["meets"].items() if among(layings)]
        return {"stones": stones, "sheet": dict(lines)} | ({"meets": meets} if meets else {})

    return [[effect(way * spots + spot) for way in range(told["ways"])] for spot in range(spots)]
