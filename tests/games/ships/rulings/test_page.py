"""The examples and figures in docs/ships.md are true."""

import re
from pathlib import Path

from fracas.packs.loader import inspect
from tests.games.ships.scenes import scene

PAGE = (Path(__file__).parents[4] / "docs" / "ships.md").read_text("utf-8")


def test_the_example_pack_loads_without_a_warning_and_plays(tmp_path):
    for name, text in re.findall(r"`whaler/([\w.]+)`\n\n```\w*\n(.*?)```", PAGE, re.DOTALL):
        (tmp_path / name).write_text(text, "utf-8")
    assert inspect(tmp_path).faults == ()
    duel = scene("whaler", "big big", pack=tmp_path).fire("harpoon")
    assert (duel.first.hp, duel.second.hp, duel.second.burn) == (14, 17, 1)


def test_the_table_lists_every_ship_with_its_name_cost_and_hp():
    match = scene("big", "big").match
    for ship in match.game.codex(match.pack, "en").ships:
        assert f"| `{ship.id}` | {ship.name} | {ship.cost} | {ship.hp} |" in PAGE
