"""Whatever a file holds, only our own errors come out. ``FUZZ_EXAMPLES`` makes the run longer."""

import io
import os
import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from citywright.core.errors import CitywrightError
from citywright.core.files import read_stream
from citywright.games import GAMES
from citywright.pad import score_file

ROOT = Path(__file__).parents[2]
FILES = [
    *sorted((ROOT / "examples" / "scoring").iterdir()),
    *(
        ROOT / "tests" / "samples" / f"{name}-1.txt"
        for name in ("athena", "pantheon", "rivermount")
    ),
]
AWKWARD = [
    *"\n\r\t\0,;|\"'#@^:*/+-=[]{}. \ufeff\u2028²٣",
    *("", "0", "-1", "999", "1e99", "9" * 5000, "nan", "true", "[]", "altar@0,0", "landmark"),
]
OPTIONS = [{}, {}, {"players": 1}, {"pantheon": True}, {"athena": True, "variants": "houses"}]

fuzzed = settings(
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", "25")),
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)


@st.composite
def damaged(draw, text):
    """The text with a few words or signs replaced, or with more put before them."""
    parts = re.findall(r"\w+|\W", text)
    other = st.sampled_from(AWKWARD) | st.sampled_from(parts) | st.text(max_size=4)
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(parts) - 1))
        parts = [*parts[:at], draw(other), *parts[at + draw(st.integers(0, 2)) :]]
    return "".join(parts)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
@fuzzed
@given(data=st.data())
def test_a_damaged_record_city_or_table_of_counts(path, data):
    text = data.draw(damaged(path.read_text()))
    options = {} if text.startswith("citywright") else data.draw(st.sampled_from(OPTIONS))
    with suppress(CitywrightError):
        scored = score_file(text, options, {}, [])
        assert all(player.total == sum(player.lines.values()) for player in scored.players)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@fuzzed
@given(data=st.data())
def test_a_damaged_edition(game, data):
    shipped = game.editions.folder / f"{game.editions.default}.toml"
    with suppress(CitywrightError):
        edition = game.editions.from_text(data.draw(damaged(shipped.read_text())))
        assert game.start(edition=edition).actor is not None


@fuzzed
@given(st.binary() | st.text().map(lambda text: text.encode("utf-16")))
def test_bytes_of_no_format(data):
    with suppress(CitywrightError):
        assert score_file(read_stream(io.BytesIO(data), CitywrightError), {}, {}, []).players
