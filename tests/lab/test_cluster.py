"""A real Dask scheduler and workers, on loopback."""

import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest
from distributed import Client, LocalCluster

import fracas
from fracas.lab import workers
from fracas.lab.balance import balance
from fracas.lab.cells import find_cells, with_values
from fracas.lab.crew import Crew
from fracas.lab.curve import curve
from fracas.lab.meta import meta
from fracas.lab.study import Setup
from fracas.lab.why import why
from tests.games.battle.games import game

SHIPS = fracas.load_pack("ships")
# It is in no folder, so the workers can only have it from the job.
PACK = with_values(SHIPS, {find_cells(SHIPS, "ships.middle.hp")[0]: "7"})
SETUP = Setup(PACK, {"mode": "battle"}, ["random"], games=1500)
SMALL = Setup(
    game(settings="id|company\nstandard|hero", run="id|kind|enemies\nyard|fight|rat"), {}, ["random"], games=4
)


def test_a_cluster_gives_the_same_result_though_a_worker_is_killed(tmp_path):
    with ExitStack() as exits:
        cluster = exits.enter_context(
            LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0")
        )
        address = cluster.scheduler_address
        command = [
            sys.executable,
            "-m",
            "distributed.cli.dask_worker",
            address,
            "--no-nanny",
            "--nthreads",
            "1",
        ]
        command += [
            "--host",
            "127.0.0.1",
            "--no-dashboard",
            "--dashboard-address",
            "127.0.0.1:0",
            "--local-directory",
            tmp_path,
        ]
        crewmates = [
            exits.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL)) for _ in range(2)
        ]
        for worker in crewmates:
            exits.callback(worker.kill)
        with Client(address) as client:
            client.wait_for_workers(2, timeout=120)
        killed_at = []

        def kill_one(games):
            if crew.played > 200 and not killed_at:
                killed_at.append(crew.played)
                crewmates[0].kill()

        with Crew(scheduler=address, progress=kill_one) as crew:
            found = balance(SETUP, crew)
            others = [tool(SMALL, crew) for tool in (why, meta, curve)]
    assert killed_at[0] < SETUP.games
    assert found == balance(SETUP)
    assert others == [tool(SMALL) for tool in (why, meta, curve)]


def test_a_scheduler_that_does_not_answer_is_named(monkeypatch):
    monkeypatch.setattr(workers, "PATIENCE_SECONDS", 0.3)
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unanswered.getsockname()[1]}"
        with pytest.raises(workers.WorkersLost, match=f"no Dask scheduler answers at {address}"):
            balance(SETUP, Crew(scheduler=address))
