import os
import sys

import pytest

from scripts.app_build.licences import licences


def test_no_app_is_built_without_pythons_notice(monkeypatch, tmp_path):
    monkeypatch.setattr(os, "__file__", str(tmp_path / "lib" / "os.py"))
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    monkeypatch.setattr("scripts.app_build.licences.wheels", dict)
    with pytest.raises(SystemExit, match="must carry Python's licence"):
        licences({})
    (tmp_path / "LICENSE.txt").write_text("Python's own words")
    assert b"Python's own words" in licences({})
