from pathlib import Path

import pytest

import fracas
from fracas.lab.batch import plan, play
from fracas.packs.loader import inspect

EXAMPLES = Path(__file__).parents[1] / "examples"


@pytest.mark.parametrize("manifest", sorted(EXAMPLES.glob("*/pack.toml")), ids=lambda file: file.parent.name)
def test_a_mod_has_no_warnings_and_changes_its_game(manifest):
    report = inspect(manifest.parent)
    assert report.faults == ()
    assert report.pack.tables != fracas.load_pack(report.pack.game).tables


@pytest.mark.parametrize(
    ("mod", "options"),
    [("avalanche", {}), ("duelist", {"character": "duelist"}), ("chain-bolt", {"first": "ione"})],
)
def test_bots_play_a_mod_to_a_result(mod, options):
    assert sum(play(plan(fracas.load_pack(EXAMPLES / mod), options, ["random"], 2, 0)).wins) > 0
