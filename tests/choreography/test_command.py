"""`fracas timeline`, on the same two tables saved in many ways."""

import csv
import json
import sys
from pathlib import Path

import pytest

from fracas.cli.main import main

HERE = Path(__file__).parent
SAMPLES = HERE.parent / "packs" / "samples"
CASES = list(csv.DictReader((HERE / "cases.csv").read_text(encoding="utf-8").splitlines()))
EXPECTED = json.loads((HERE / "timeline.json").read_text(encoding="utf-8"))


@pytest.fixture
def timeline(monkeypatch, capsys):
    """Gives the exit status, or the message that means status 1, and what was printed."""

    def run(source, start, *more):
        monkeypatch.setattr(sys, "argv", ["fracas", "timeline", str(source), "--start", start, *more])
        with pytest.raises(SystemExit) as ending:
            main()
        return ending.value.code, capsys.readouterr().out

    return run


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["case"])
def test_each_sample_has_its_outcome(timeline, case):
    status, printed = timeline(SAMPLES / case["case"], "cardMove:1", "--json")
    if case["outcome"] == "refused":
        assert printed == ""
        assert [word for word in case["message_names"].split() if word not in status] == []
    else:
        result = json.loads(printed)
        steps = [{key: step[key] for key in EXPECTED["steps"][0]} for step in result["steps"]]
        assert (status, {**result, "steps": steps}) == (0, EXPECTED)


def test_a_game_is_named_and_its_chain_printed(timeline):
    assert timeline("ships", "cardMove:shell")[1].splitlines()[1:] == [
        "   0.00    0.42  cardMove shell  shoot",
        "   0.17    0.60  effect shell  shell  muzzle -> 2  each target  hit at 0.6",
        "Over after 0.6 s.",
    ]


def test_a_start_that_is_no_skill_is_refused(timeline):
    folder = SAMPLES / "clean-csv"
    assert timeline(folder, "effect:3")[0].startswith(
        "effect.csv, E4 (3, callback): this chain never reaches"
    )
    assert timeline(folder, "effect:9")[0].startswith('--start effect:9: unknown effect "9"')
    assert timeline(folder, "walk")[0] == 2
