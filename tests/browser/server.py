"""`fracas serve` in a process of its own."""

import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Self


class Server:
    def __init__(self, folder: Path, python_path: tuple[Path, ...] = ()) -> None:
        self.folder = folder
        paths = [*map(str, python_path), os.environ.get("PYTHONPATH", "")]
        self.environment = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, paths))}
        self.port = 0

    def start(self) -> None:
        """Returns once the server has printed its link. A restart takes the same port."""
        arguments = ["serve", "--port", str(self.port), "--data", str(self.folder / "data"), "--no-open"]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "fracas", *arguments],
            stdout=subprocess.PIPE,
            text=True,
            env=self.environment,
        )
        assert self.process.stdout is not None
        for line in self.process.stdout:
            if link := re.search(r"(http://127\.0\.0\.1:(\d+))/\?owner=\S+", line):
                self.owner_link, self.origin, self.port = link[0], link[1], int(link[2])
                return
        raise RuntimeError(f"the server exited with {self.process.wait()} before printing its link")

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
        self._close_output()

    def _close_output(self) -> None:
        if self.process.stdout:
            self.process.stdout.close()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        try:
            self.process.wait(timeout=10)
        finally:
            self.kill()
