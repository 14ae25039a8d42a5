"""A worker process that dies is reported as that, wherever workers are used."""

import asyncio
import base64
import os
from multiprocessing import active_children

import pytest

import fracas
from fracas.lab.batch import plan, play
from fracas.lab.workers import WorkersLost, processes
from fracas.server.api.scenarios import run_scenarios
from fracas.server.wire.requests import ScenarioRequest
from tests.loops import apart


def kill_workers(spared):
    for worker in {*active_children()} - spared:
        worker.kill()


def test_a_worker_that_dies_at_its_task():
    with pytest.raises(WorkersLost, match="was killed or crashed"), processes(1) as worker:
        worker.submit(os._exit, 9).result()


def test_a_batchs_worker():
    batch, others = plan(fracas.load_pack("ships"), {}, [], 10**8, 0), {*active_children()}
    with pytest.raises(WorkersLost, match=r"after [\d,]+ games, a worker process was killed"):
        play(batch, jobs=2, progress=lambda games: kill_workers(others))


def test_a_scenario_files_worker():
    content = base64.b64encode(b"id,games\nendless,100000000\n").decode()
    request, others = ScenarioRequest(game="ships", content=content), {*active_children()}

    async def run_and_kill():
        running = asyncio.create_task(run_scenarios(request, fracas.load_pack("ships")))
        while not running.done():
            await asyncio.sleep(0.05)
            kill_workers(others)
        await running

    with pytest.raises(WorkersLost, match="was killed"):
        apart(run_and_kill())
