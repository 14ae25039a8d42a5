"""Runs several server processes on one port, and replaces any that ends or freezes."""

import logging
import multiprocessing
import sys
import time
from ctypes import c_double
from dataclasses import replace
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

from fracas.kernel.errors import FracasError
from fracas.server.errors import CannotServe
from fracas.server.running import OnReady, Settings, listen, noting_stops, run

_LOOK_SECONDS = 0.2
_RETRY_SECONDS = 2
_STOP_SECONDS = 20
# By now a frozen worker's rooms have moved, but it still holds its players' sockets, and is given new ones.
_SILENT_SECONDS = 8

log = logging.getLogger("fracas")


def supervise(settings: Settings, count: int, on_ready: OnReady) -> None:
    if settings.database is None:
        raise CannotServe("--workers needs --database, since SQLite serves only one process")
    if sys.platform != "linux":
        raise CannotServe("--workers needs Linux; start each process with a --port of its own")
    logging.basicConfig(format="%(levelname)s: %(message)s")
    # Workers would share the port with any other program that shares it, so it must be free first.
    with listen(settings.host, settings.port) as trial:
        settings = replace(settings, port=trial.getsockname()[1])
    workers: dict[BaseProcess, c_double] = {}
    with noting_stops() as stops:
        try:
            # The first makes the tables and the key, or finds what is wrong.
            news = _start(settings, workers, 1)
            _start(settings, workers, count - 1)
            on_ready(*news)
            while not stops:
                time.sleep(_LOOK_SECONDS)
                for worker, heard in list(workers.items()):
                    if not worker.is_alive():
                        del workers[worker]
                    elif 0 < heard.value < time.monotonic() - _SILENT_SECONDS:
                        log.error("worker %s has stopped answering, so it is replaced", worker.pid)
                        worker.kill()
                try:
                    _start(settings, workers, 0 if stops else count - len(workers))
                except CannotServe as error:
                    log.error("a worker can't be replaced yet: %s", error)
                    time.sleep(_RETRY_SECONDS)
        finally:
            for worker in workers:
                worker.terminate()
            for worker in workers:
                worker.join(_STOP_SECONDS)
                worker.kill()


def _start(settings: Settings, workers: dict[BaseProcess, c_double], count: int) -> Any:
    """Adds that many, and waits for them. Returns what the last was given as it became ready."""
    context, reports, news = multiprocessing.get_context("spawn"), [], None
    for _ in range(count):
        report, reporter = context.Pipe(duplex=False)
        with reporter:
            heard = context.RawValue(c_double)
            worker = context.Process(target=_work, args=(settings, reporter, heard))
            worker.start()
            workers[worker] = heard
        reports.append(report)
    for report in reports:
        try:
            news = report.recv()
        except EOFError:
            news = "a worker ended as it was starting; the lines above say why"
        if isinstance(news, str):
            raise CannotServe(news)
    return news


def _work(settings: Settings, reporter: Connection, heard: c_double) -> None:
    def pulse() -> None:
        heard.value = time.monotonic()

    try:
        run(settings, lambda *news: reporter.send(news), pulse)
    except FracasError as error:
        reporter.send(str(error))
