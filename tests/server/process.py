"""A real server in its own process, which by default deals the same at every table."""

from pathlib import Path

from benchmarks.rig import process

ONE_DEAL = str(Path(__file__).with_name("one_deal.py"))


class ServerProcess(process.ServerProcess):
    def __init__(self, *arguments, one_deal=True, **keywords):
        super().__init__(*arguments, **keywords)
        if one_deal:
            self.program = ("-P", ONE_DEAL)
