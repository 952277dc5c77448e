"""A real server in its own process, which a test can stop, kill and start again."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import threading
import urllib.request
from pathlib import Path

PATIENCE_SECONDS = 60
ONE_DEAL = str(Path(__file__).with_name("one_deal.py"))


class ServerProcess:
    """``start()`` returns once it answers. Started again, it keeps its port and its database."""

    def __init__(self, database, port=0, pause=0, arguments=(), one_deal=True):
        self._program = ["-P", ONE_DEAL] if one_deal else ["-m", "citywright"]
        self.database, self.port, self.pause, self.arguments = database, port, pause, arguments
        self.process = None
        self.errors = ""
        """What it wrote to standard error, once it has ended."""

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        command = [sys.executable, *self._program, "serve", "--no-browser"]
        command += ["--port", str(self.port), "--database", str(self.database), *self.arguments]
        environment = os.environ | {"CITYWRIGHT_BOT_PAUSE": str(self.pause)}
        self._errors = tempfile.TemporaryFile("w+")  # noqa: SIM115 (closed when the process ends)
        self.process = subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, stderr=self._errors, text=True
        )
        watchdog = threading.Timer(PATIENCE_SECONDS, self.process.kill)
        watchdog.start()
        try:
            address = re.search(r"http://127\.0\.0\.1:(\d+)", self.process.stdout.readline())
            if address is None:
                raise OSError("it printed no address")
            self.port = int(address[1])
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            direct.open(f"{self.url}/healthz").close()
        except OSError as problem:
            self.kill()
            raise RuntimeError(f"The server did not start: {problem}\n{self.errors}") from None
        finally:
            watchdog.cancel()
        return self

    def kill(self):
        """End it with no chance to tidy up."""
        return self._end(signal.SIGKILL)

    def stop(self):
        """End it as Ctrl-C does, and return its exit status."""
        return self._end(signal.SIGINT)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def _end(self, how):
        process, self.process = self.process, None
        if process is None:
            return None
        with process, self._errors:
            process.send_signal(how)
            try:
                process.wait(PATIENCE_SECONDS)
            finally:
                process.kill()
            self._errors.seek(0)
            self.errors += self._errors.read()
        return process.returncode
