"""A PostgreSQL of its own for the tests and benchmarks, on loopback."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import psycopg

from scripts.programs import FETCHED, environment, program

PASSWORD = "hunter2-swordfish"


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as trial:
        return int(trial.getsockname()[1])


class PostgreSQL:
    """It refuses to run as root, so root runs it as `nobody`. Only if `durable` does it flush."""

    def __init__(self, durable: bool = False) -> None:
        self.port, self._folder = free_port(), Path(tempfile.mkdtemp(prefix="fracas-postgres-"))
        self._programs, self._durable = program("initdb").parent, durable
        self._as: dict[str, Any] = {"cwd": self._folder, "stdout": subprocess.DEVNULL}
        if self._programs.is_relative_to(home := FETCHED / "postgresql"):
            # The project's folder may be closed to other users.
            copy = shutil.copytree(home, self._folder / "programs", symlinks=True)
            self._programs, self._as["env"] = copy / self._programs.relative_to(home), environment(copy)
        (password := self._folder / "password").write_text(PASSWORD)
        if os.getuid() == 0:
            self._as["user"] = "nobody"
            shutil.chown(self._folder, "nobody")
            password.chmod(0o644)
        settings = ["--username=fracas", "--auth=password", "--encoding=UTF8", "--no-locale", "--no-sync"]
        subprocess.run(
            [self._programs / "initdb", "data", f"--pwfile={password}", *settings], check=True, **self._as
        )

    def url(self, database: str = "postgres") -> str:
        return f"postgresql://fracas:{PASSWORD}@127.0.0.1:{self.port}/{database}"

    def new_database(self) -> str:
        """Its URL."""
        name = f"test_{secrets.token_hex(4)}"
        with psycopg.connect(self.url(), autocommit=True) as db:
            db.execute(f"CREATE DATABASE {name}".encode())
        return self.url(name)

    def start(self) -> None:
        settings = ["-h127.0.0.1", f"-p{self.port}", "-k", "", *([] if self._durable else ["-F"])]
        self.process = subprocess.Popen(
            [self._programs / "postgres", "-Ddata", *settings], stderr=subprocess.DEVNULL, **self._as
        )
        while self.process.poll() is None:
            with suppress(psycopg.OperationalError), psycopg.connect(self.url()):
                return
            time.sleep(0.05)
        raise RuntimeError(f"PostgreSQL exited with {self.process.returncode}")

    def stop(self) -> None:
        """As a crash would, with no checkpoint."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *failure: object) -> None:
        self.stop()
        shutil.rmtree(self._folder)
