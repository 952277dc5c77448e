"""Installs the last commit in every supported way, and plays against master on each.

    python scripts/check_install.py

It works in a temporary folder, needs git and a package index, and takes a few minutes.
"""

import json
import os
import re
import shutil
import stat
import subprocess
import sys
import tempfile
import time
import venv
import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

ROOT = Path(__file__).resolve().parent.parent
MAX_WHEEL_BYTES = 15_000_000
BUILT = ("server/page/index.html", "server/page/app.js", "server/page/app.css")
MASTERS_MOVES = 2
PATIENCE_SECONDS = 900
PROGRAMS = "Scripts" if os.name == "nt" else "bin"
# Compiling every dependency to bytecode would take most of the time, and prove nothing.
PIP_FLAGS = ("--quiet", "--disable-pip-version-check", "--no-compile")

Command = Sequence[str | Path]


class Failure(Exception):
    pass


class Bench:
    """A scratch folder, and an environment in which nothing leads back to the checkout."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        # Numba names its cache after the install folder. If each install is put where pipx would
        # put it, the kernels compile once.
        self.install = folder / "pipx" / "venvs" / "citywright"
        kept = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
        self.environment = kept | {
            "PIPX_HOME": str(folder / "pipx"),
            "PIPX_BIN_DIR": str(folder / "bin"),
            "PIPX_MAN_DIR": str(folder / "man"),
            "NUMBA_CACHE_DIR": str(folder / "kernels"),
            "CITYWRIGHT_BOT_PAUSE": "0",
        }

    def run(self, *command: str | Path) -> str:
        done = subprocess.run(
            command, cwd=self.folder, env=self.environment, capture_output=True, check=False
        )
        if done.returncode:
            said = (done.stdout + done.stderr).decode(errors="replace")
            raise Failure(f"{' '.join(map(str, command))} failed:\n{said}")
        return done.stdout.decode()

    def pip(self, folder: Path, *wanted: str | Path) -> Path:
        """Install in a new environment, and give the folder of its programs."""
        venv.create(folder, clear=True, symlinks=os.name != "nt")
        pip = (sys.executable, "-m", "pip", "--python", folder)
        self.run(*pip, "install", *PIP_FLAGS, *wanted)
        return folder / PROGRAMS


def check_wheel(wheel: Path, tracked: Sequence[str]) -> str:
    """It has the built page and every file of the package: weights, editions, py.typed and all."""
    wanted = {name.removeprefix("src/") for name in tracked} | {f"citywright/{n}" for n in BUILT}
    with zipfile.ZipFile(wheel) as archive:
        missing = (wanted | {"citywright/py.typed"}) - set(archive.namelist())
    if missing:
        raise Failure(f"The wheel lacks {', '.join(sorted(missing))}.")
    if (size := wheel.stat().st_size) >= MAX_WHEEL_BYTES:
        raise Failure(f"The wheel has {size:,} bytes, and the limit is {MAX_WHEEL_BYTES:,}.")
    return f"{size / 1e6:.1f} MB, with the page and all {len(tracked)} files of the package"


@contextmanager
def serving(bench: Bench, program: Command, environment: dict[str, str]) -> Iterator[str]:
    """The address of a server on a free port of loopback, with a database of its own."""
    data = Path(tempfile.mkdtemp(dir=bench.folder))
    flags = ("--port", "0", "--no-browser", "--database", data / "tables.sqlite")
    with (
        (data / "log").open("wb") as log,
        subprocess.Popen(
            [*program, "serve", *flags],
            cwd=data,
            env=environment,
            stdout=subprocess.PIPE,
            stderr=log,
        ) as server,
    ):
        try:
            assert server.stdout
            found = (re.search(r"http://[\w.:]+", line.decode()) for line in server.stdout)
            if not (address := next(filter(None, found), None)):
                raise Failure("The server did not start.")
            yield address[0]
        except (Failure, OSError) as problem:
            said = (data / "log").read_text("utf-8", "replace")
            raise Failure(f"{problem}\nThe server's log ends:\n{said[-3000:]}") from None
        finally:
            server.terminate()


def fetch(url: str, body: object = None, token: str = "") -> bytes:
    headers = {"Content-Type": "application/json"}
    headers |= {"Authorization": f"Bearer {token}"} if token else {}
    request = Request(url, None if body is None else json.dumps(body).encode(), headers)
    with build_opener(ProxyHandler({})).open(request, timeout=60) as answer:
        return bytes(answer.read())


def play(bench: Bench, program: Command, environment: dict[str, str] | None = None) -> str:
    """Load the page, then sit down with master and play."""
    with serving(bench, program, environment or bench.environment) as address:
        files = re.findall(r'(?:src|href)="/?([^":]+)"', fetch(address).decode())
        sizes = [len(fetch(f"{address}/{name}")) for name in files]
        if not (any(".js" in name for name in files) and all(sizes)):
            raise Failure("The page has no script, or a file of it is empty.")
        seats = [{"name": "Ada"}, {"name": "Master", "bot": "master"}]
        new = {"game": "akropolis", "seats": seats, "first": 0}
        keys = json.loads(fetch(f"{address}/api/tables", new))
        url, (token,) = f"{address}/api/tables/{keys['id']}", keys["tokens"]
        deadline, laid = time.monotonic() + PATIENCE_SECONDS, 0
        while time.monotonic() < deadline:
            table = json.loads(fetch(url, token=token))
            if table["trouble"]:
                raise Failure(table["trouble"])
            if sum(entry["seat"] == 1 for entry in table["log"]) >= MASTERS_MOVES:
                return f"served the page, and master answered {laid} moves"
            if table["position"]["actor"] == 0:
                event = {"kind": "move", "move": first_move(bench, url, token)}
                fetch(f"{url}/events", event | {"number": table["next"]}, token)
                laid += 1
            time.sleep(0.5)
        raise Failure(f"Master did not move in {PATIENCE_SECONDS} s.")


def first_move(bench: Bench, table: str, token: str) -> str:
    """The installed library reads the table's record, and names a legal move."""
    record = fetch(f"{table}/record", token=token).decode()
    code = (
        "import sys, citywright; "
        "print(citywright.Record.parse(sys.argv[1]).states()[-1].legal_moves()[0])"
    )
    return bench.run(bench.install / PROGRAMS / "python", "-B", "-c", code, record).strip()


@contextmanager
def read_only(folders: Sequence[Path]) -> Iterator[Command]:
    """The words to put before a command, so that it cannot write in some folders."""
    if sys.platform == "linux" and os.geteuid() == 0:  # Root ignores permissions.
        mounts = "".join(
            f'mount --bind -o ro "${n}" "${n}" && ' for n in range(1, len(folders) + 1)
        )
        script = f'{mounts}shift {len(folders)} && exec "$@"'
        yield ("unshare", "--mount", "sh", "-c", script, "sh", *folders)
        return
    paths = [path for top in folders for path in (top, *top.rglob("*")) if not path.is_symlink()]
    modes = {path: path.stat().st_mode for path in paths}
    try:
        for path, mode in modes.items():
            path.chmod(mode & ~(stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH))
        yield ()
    finally:
        for path, mode in modes.items():
            path.chmod(mode)


def play_read_only(bench: Bench, *, cached: bool) -> str:
    """Without a cache, the user's home is read-only too."""
    home = Path(tempfile.mkdtemp(dir=bench.folder))
    environment = {k: v for k, v in bench.environment.items() if not k.startswith("XDG_")}
    if not cached:
        del environment["NUMBA_CACHE_DIR"]
        environment["HOME"] = str(home)
    with read_only([bench.install, home]) as confined:
        for folder in (bench.install, home):
            probe = (sys.executable, "-c", "import os, sys; print(os.access(sys.argv[1], os.W_OK))")
            if bench.run(*confined, *probe, folder).strip() != "False":
                raise Failure(f"{folder} could not be made read-only on this system.")
        return play(bench, [*confined, bench.install / PROGRAMS / "citywright"], environment)


def checks(bench: Bench) -> Iterator[tuple[str, Callable[[], str]]]:
    """Each check's name, and a function that makes it. They must be called in turn."""
    clone, dist = bench.folder / "clone", bench.folder / "dist"
    bench.run("git", "clone", "--quiet", ROOT, clone)
    tracked = bench.run("git", "-C", clone, "ls-files", "src").splitlines()
    tools = bench.pip(bench.folder / "tools", "build", "pipx", "pip")
    bench.run(tools / "python", "-m", "build", "--outdir", dist, clone)
    (wheel,), (sdist,) = dist.glob("*.whl"), dist.glob("*.tar.gz")

    def with_pip(source: str | Path) -> str:
        return play(bench, [bench.pip(bench.install, source) / "citywright"])

    def with_pipx() -> str:
        shutil.rmtree(bench.install, ignore_errors=True)
        bench.run(tools / "pipx", "install", f"--pip-args={' '.join(PIP_FLAGS)}", clone)
        return play(bench, [bench.folder / "bin" / "citywright"])

    def with_make() -> str:
        # Make takes the flags as one word, and adds the `serve` before them itself.
        return play(bench, ["sh", "-c", 'shift; exec make -s -C "$0" run ARGS="$*"', clone])

    yield "the wheel", lambda: check_wheel(wheel, tracked)
    yield "from the wheel", lambda: with_pip(wheel)
    yield "read-only", lambda: play_read_only(bench, cached=True)
    yield "read-only, with no cache folder", lambda: play_read_only(bench, cached=False)
    yield "from the sdist", lambda: with_pip(sdist)
    yield "from a git URL", lambda: with_pip(f"git+{clone.as_uri()}")
    yield "from the clone", lambda: with_pip(clone)
    yield "through pipx", with_pipx
    if shutil.which("make"):
        yield "with make run", with_make


def main() -> int:
    failed = False
    with tempfile.TemporaryDirectory(prefix="citywright-", ignore_cleanup_errors=True) as folder:
        print(f"Building with Python {sys.version.split()[0]}", flush=True)
        for name, check in checks(Bench(Path(folder).resolve())):
            try:
                print(f"ok      {name}: {check()}", flush=True)
            except Failure as failure:
                print(f"FAILED  {name}: {failure}", flush=True)
                failed = True
    return int(failed)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except Failure as failure:
        sys.exit(f"FAILED  building: {failure}")
