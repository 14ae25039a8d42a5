"""Plays a game of one of the lab's reports again, in a process of its own."""

from fracas.kernel.errors import BadOption
from fracas.kernel.pack import Pack
from fracas.lab.examples import replay_of
from fracas.lab.playing import MOST_GAMES, Batch, record
from fracas.lab.results import Example
from fracas.lab.study import Setup
from fracas.lab.workers import processes
from fracas.server.studio.lab_reports import Report
from fracas.server.studio.wire import LabExample


def replay_by_seed(report: Report, seed: int) -> str:
    question = report.about().question
    setup = Setup(report.pack(), question.options, question.bots)
    (bout, number), bouts = divmod(seed, MOST_GAMES), setup.bouts()
    if not 0 <= bout < len(bouts):
        raise BadOption(f"no game of this run has the seed {seed}")
    with processes(1, setup.pack.game) as worker:
        return worker.submit(_replay_file, setup.batch(bouts[bout], bout), number).result()


def example_of(report: Report, number: int) -> LabExample:
    pack, examples = report.pack(), report.examples()
    if not 1 <= number <= len(examples):
        raise BadOption(f"this report has no example {number}")
    with processes(1, pack.game) as worker:
        return LabExample(*worker.submit(_example_file, pack, examples[number - 1]).result())


def _replay_file(batch: Batch, number: int) -> str:
    return record(batch, number).dumps()


def _example_file(pack: Pack, example: Example) -> tuple[str, int]:
    replay, step = replay_of(pack, example)
    return replay.dumps(), step
