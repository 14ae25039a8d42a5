"""`fracas serve` in a process of its own."""

import os
import re
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor


class Server:
    """Runs in `folder`, and keeps its data there. `fracas` is the command, if not this Python's."""

    def __init__(self, folder, python_path=(), arguments=(), fracas=(sys.executable, "-m", "fracas")):
        self.folder = folder
        self.data = folder / "data"
        self.command = [*fracas, "serve", "--data", self.data, "--no-open", *arguments]
        paths = [*map(str, python_path), os.environ.get("PYTHONPATH", "")]
        self.environment = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, paths))}
        self.port = 0

    def start(self):
        """Returns once the server has printed its link. A restart takes the same port."""
        self.process = subprocess.Popen(
            [*self.command, "--port", str(self.port)],
            stdout=subprocess.PIPE,
            text=True,
            cwd=self.folder,
            env=self.environment,
        )
        for line in self.process.stdout:
            if link := re.search(r"(http://127\.0\.0\.1:(\d+))/\?owner=(\S+)", line):
                self.owner_link, self.origin, self.port, self.owner = link[0], link[1], int(link[2]), link[3]
                return
        raise RuntimeError(f"the server exited with {self.process.wait()} before printing its link")

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        try:
            return self.process.wait(timeout=30)
        finally:
            self.kill()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()


class Cluster:
    """Servers that share a database, each with a port and a data folder of its own."""

    def __init__(self, folder, url, count, arguments=()):
        self.url = url
        self.servers = [
            Server(folder / str(at), arguments=["--database", url, *arguments]) for at in range(count)
        ]

    def __enter__(self):
        first, *others = self.servers
        first.folder.mkdir(parents=True, exist_ok=True)
        first.start()
        for server in others:
            server.data.mkdir(parents=True)
            shutil.copy(first.data / "fracas.key", server.data)
        with ThreadPoolExecutor() as threads:
            list(threads.map(Server.start, others))
        return self.servers

    def __exit__(self, *_):
        for server in self.servers:
            server.kill()


def run_fracas(*arguments):
    return subprocess.run([sys.executable, "-m", "fracas", *arguments], capture_output=True, text=True)
