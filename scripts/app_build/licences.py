"""The notices that the app's parts ask to travel with them."""

import os
import sys
import zipfile
from collections.abc import Mapping
from pathlib import Path

from hatch_build import ROOT
from scripts.app_build.downloads import HERE, wheels


def pythons_notice() -> bytes:
    paths = [home / "LICENSE.txt" for home in (Path(os.__file__).parent, Path(sys.base_prefix))]
    for path in filter(Path.exists, paths):
        return path.read_bytes()
    sys.exit(
        f"The app must carry Python's licence, and this Python has none. Put a copy at {paths[0]}, "
        "or build with another Python."
    )


def licences(npm: Mapping[str, Path]) -> bytes:
    """``npm`` has the folders of the packages that the scripts bundle."""
    notices = {"Citywright": (ROOT / "LICENSE").read_bytes()}
    for name, folder in sorted(npm.items()):
        notices[name] = min(folder.glob("LICEN[CS]E*")).read_bytes()
    # Pyodide's package holds no licence file, of its own or of Python's.
    notices["Pyodide"] = (HERE / "pyodide_notice.txt").read_bytes()
    notices["Python"] = pythons_notice()
    for wheel in wheels().values():
        with zipfile.ZipFile(wheel) as archive:
            for name in archive.namelist():
                if ".dist-info/licenses/" in name and not name.endswith("/"):
                    notices[name.replace(".dist-info/licenses/", ": ")] = archive.read(name)
    rule = "=" * 80
    parts = (f"{rule}\n{title}\n{rule}\n\n".encode() + text for title, text in notices.items())
    # The byte order mark tells the encoding where a host does not.
    return "\ufeff".encode() + b"\n\n".join(parts)
