import os
import tempfile
from pathlib import Path

from citywright.bots.cache import ensure_cache_folder


def test_a_folder_that_can_be_made_is_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", wanted := str(tmp_path / "not" / "yet"))
    ensure_cache_folder()
    assert os.environ["NUMBA_CACHE_DIR"] == wanted


def test_a_folder_that_cannot_be_made_gives_way_to_one_temporary_folder(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "file" / "kernels"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    ensure_cache_folder()
    ensure_cache_folder()
    assert list(tmp_path.glob("citywright-*")) == [Path(os.environ["NUMBA_CACHE_DIR"])]
