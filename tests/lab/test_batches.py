import statistics
from dataclasses import replace
from pathlib import Path

import pytest

import fracas
from fracas import BadOption, PackError, UnknownName
from fracas.kernel.registry import find_game
from fracas.lab import batch as batches
from fracas.lab.balance import balance
from fracas.lab.batch import plan, play, record
from fracas.lab.scenarios import Defaults, read_scenarios
from fracas.lab.study import Setup

PACK = fracas.load_pack("ships")


def test_the_result_is_the_same_for_any_number_of_jobs():
    batch = plan(PACK, {"mode": "random", "money": 8}, ["smart", "random"], 40, seed=4)
    assert replace(play(batch, jobs=1), seconds=0) == replace(play(batch, jobs=2), seconds=0)


def test_a_batch_adds_up_the_games_that_its_seeds_give():
    batch = plan(PACK, {}, ["random"], 20, seed=2)
    games = [record(batch, number) for number in range(20)]
    rounds = [game.steps[-1].events[-1]["rounds"] for game in games]
    tally = play(batch)
    assert tally.wins == [[game.result.winner for game in games].count(side) for side in (0, 1)]
    assert tally.mean_length == statistics.mean(rounds)
    assert tally.length_sd == pytest.approx(statistics.stdev(rounds))


@pytest.mark.parametrize(
    "source", ["ships", *find_game("battle").templates.values()], ids=lambda s: Path(s).name
)
def test_hp_left_is_each_sides_total_at_the_end_with_its_bench_and_summons(source):
    batch = plan(fracas.load_pack(source), {}, ["random"], 4, seed=2)
    totals = []
    for number in range(4):
        match = fracas.start(batch.pack.game, batch.seed_of(number), batch.pack, batch.options)
        bots = [fracas.seat_bot(match, seat, "random") for seat in (0, 1)]
        while match.result is None:
            match.send(match.waiting[0], bots[match.waiting[0]].choose())
        units = match.view(0).get("units") or match.view(0)["ships"]
        totals.append([sum(unit["hp"] for unit in units if unit["side"] == side) for side in (0, 1)])
    for side, hps in zip(play(batch).hp_left, zip(*totals, strict=True), strict=True):
        assert (side.mean, side.sd) == pytest.approx((statistics.mean(hps), statistics.stdev(hps)))


def test_a_game_without_hp_has_none_left():
    assert play(plan(fracas.load_pack("blocks"), {}, ["random"], 1, 0)).hp_left == []


def test_a_game_past_the_cap_is_unfinished_and_said_to_be(monkeypatch):
    monkeypatch.setattr(batches, "MOST_STEPS", 10)
    tally = play(plan(PACK, {}, [], 3, 0))
    assert (tally.wins, tally.draws, tally.unfinished) == ([0, 0], 0, 3)
    assert tally.cuts()[0].startswith("3 of 3 games were stopped unfinished")


def test_a_solo_game_of_blocks_is_lost_or_unfinished_and_never_drawn(monkeypatch):
    monkeypatch.setattr(batches, "MOST_STEPS", 20_000)
    blocks = fracas.load_pack("blocks")
    poor, good = (play(plan(blocks, {"players": 1}, [bot], 2, 0)) for bot in ("random", "smart"))
    assert (poor.wins, poor.draws, poor.unfinished) == ([0, 2], 0, 0)
    assert (good.wins, good.draws, good.unfinished) == ([0, 0], 0, 2)


def test_balance_ends_and_gives_no_verdict_when_no_game_finishes(monkeypatch):
    monkeypatch.setattr(batches, "MOST_STEPS", 10)
    found = balance(Setup(PACK, {"first": "big", "second": "big"}, ["random"]))
    [sentence] = found.summary
    assert "stopped unfinished" in sentence
    assert found.sides[0].games == found.draws.games == 0


def test_a_batch_tells_the_game_that_bots_play_both_sides():
    assert plan(PACK, {"mode": "random"}, ["smart"], 1, 0).options["computers"] == [0, 1]


def test_wrong_bots_are_refused_before_a_game_is_played():
    with pytest.raises(UnknownName, match='did you mean "smart"'):
        plan(PACK, {}, ["smrat"], 1, 0)
    with pytest.raises(BadOption, match="has 2 seats"):
        plan(PACK, {}, ["random"] * 3, 1, 0)


def test_a_blank_cell_of_a_scenario_takes_the_default(tmp_path):
    file = tmp_path / "tests.csv"
    file.write_text("id,games,bots,first\nmine,5,smart random,big big\n,,,small\n")
    (mine, other), warnings = read_scenarios(file, PACK, Defaults({"second": "crit"}, ["smart"], 9))
    assert (mine.id, mine.batch.games, mine.batch.bots) == ("mine", 5, ("smart", "random"))
    assert (other.id, other.batch.games, other.batch.bots) == ("row 3", 9, ("smart", "smart"))
    assert (mine.batch.options["first"], mine.batch.options["second"]) == (["big", "big"], ["crit"])
    assert not warnings


def test_every_fault_in_a_scenario_file_is_named_with_its_cell(tmp_path):
    file = tmp_path / "tests.csv"
    file.write_text("id,games,bots,first\na,many,,bgi\nb,5,clever,\n")
    with pytest.raises(PackError) as refusal:
        read_scenarios(file, PACK, Defaults({}))
    games, first, bots = map(str, refusal.value.faults)
    assert games.startswith("tests.csv, B2 (a, games)")
    assert first == 'tests.csv, D2 (a, first): unknown ship "bgi"; did you mean "big"?'
    assert bots.startswith('tests.csv, C3 (b, bots): unknown bot "clever"')
