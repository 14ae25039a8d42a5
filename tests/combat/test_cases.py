"""Small mods that once gave a wrong result. Each stands for a kind of fault."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import fracas
from fracas.packs.loader import inspect
from tests.games.party.scenes import Scene
from tests.games.ships.scenes import scene

CASES = Path(__file__).with_name("cases")


def party(case, first, second):
    options = {"first": first, "second": second, "level": 1}
    return Scene(fracas.start("party", seed=1, pack=CASES / case, options=options), [])


@pytest.mark.parametrize(
    ("case", "first", "second", "skill", "hps"),
    [
        ("dead-attacker", "flurrier", "bramble", "flurry", [0, 90]),
        ("killing-blow", "slayer", "martyr", "slay", [70, 0]),
        ("attacker-in-each", "poker", "captain,mate", "poke", [86, 99, 100]),
        ("death-chain", "spark", ",".join(["keg"] * 8), "poke", [100, *[0] * 8]),
    ],
)
def test_the_hp_after_the_first_skill(case, first, second, skill, hps):
    duel = party(case, first, second).use(skill, 0)
    assert [unit.hp for unit in duel.units] == hps
    assert not duel.happened("halted")


def test_a_stun_applied_as_the_turn_comes_costs_that_turn():
    duel = party("helpless-on-turn", "dozer", "idler")
    assert duel.actor == 1
    skipped = duel.use("defend").happened("turn")[0]
    assert (skipped.unit, skipped.skipped_by.id, duel.actor) == (0, "stun", 1)


def test_a_total_adds_up_inside_each():
    duel = scene("small", "big small small", second=[{}, {"hp": 2}, {"hp": 3}], pack=CASES / "sum-in-each")
    assert duel.fire("cannon1", 0).happened("damage")[0].amount == 25


@pytest.mark.parametrize(
    ("case", "message"), [("bare-share", 'did you mean "25%"?'), ("divide-by-zero", "this divides by 0")]
)
def test_a_slip_is_refused_at_its_cell(case, message):
    [fault] = [fault for fault in inspect(CASES / case).faults if not fault.warning]
    assert ", B2 (" in fault.place
    assert message in fault.message


def test_sim_names_the_rows_of_a_chain_that_never_ends(tmp_path):
    for file in (CASES / "death-chain").iterdir():
        (tmp_path / file.name).write_bytes(file.read_bytes())
    (tmp_path / "passives.csv").write_text('id,triggers\nfuse,"on(turn, heal(1)); on(healed, heal(1))"\n')
    sides = ["--set", "first=keg", "--set", "second=keg"]
    command = [sys.executable, "-m", "fracas", "sim", "party", "--pack", tmp_path, *sides, "--games", "2"]
    done = subprocess.run([*command, "--json"], capture_output=True, text=True, check=True)
    [warning] = json.loads(done.stdout)["warnings"]
    assert warning.startswith("In 2 of 2 games, passives.fuse kept an action going")
    assert warning in done.stderr
