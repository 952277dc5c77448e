"""The training example, in brief."""

import re
import runpy
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "examples" / "training.py"


def test_the_example_trains_and_reports_against_random(capsys):
    runpy.run_path(str(EXAMPLE))["main"](["--steps", "64", "--games", "2"])
    report = capsys.readouterr().out
    assert "in 2 fresh games" in report
    assert re.search(r"lead in points [-+]\d+\.\d \(95%: [-+]\d+\.\d to [-+]\d+\.\d\)", report)
