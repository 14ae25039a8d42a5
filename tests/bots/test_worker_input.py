"""A bot's standard input is not the pipe that its worker is reading, which on Windows would hang it."""

from functools import partial

import fracas
from fracas.server.workers.bot_job import Question, answer
from fracas.server.workers.pool import WorkerPool
from tests.loops import apart

READER = """
import os

from fracas import Bot


class Reader(Bot):
    def choose(self):
        assert os.path.samestat(os.fstat(0), os.stat(os.devnull))
        return self.sight.choices()[0]
"""


def test_a_bot_has_an_empty_standard_input(tmp_path):
    (tmp_path / "reader.py").write_text(READER)
    match = fracas.start("party", seed=1)
    seat = match.waiting[0]
    question = Question(match.save(pack=False), seat, f"{tmp_path / 'reader.py'}:Reader", 1, None)
    assert apart(WorkerPool().run(partial(answer, question), match.pack)) == [match.choices(seat)[0]]
