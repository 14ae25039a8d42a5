"""Random games in every mode. At full size, 100,000 of each turn-based game and 1,000 of the others."""

import random

import pytest

import fracas
from fracas.kernel.playout import play_out
from fracas.kernel.replay import first_difference, read_replay
from fracas.lab.batch import plan, record
from tests.soak import invariants
from tests.soak.share import share

# One game in this many is checked at each early step, resumed and replayed; the others at three moments.
SAMPLED = {"ships": 500, "party": 500, "dungeon": 200, "blocks": 100, "arena": 100}


def some(luck, ids, most):
    return luck.choices(list(ids), k=luck.randint(1, most))


def ships(luck, pack):
    fleets = {side: some(luck, pack.rows("ships"), 4) for side in ("first", "second")}
    money = {"money": luck.randint(3, 20)}
    return luck.choice(
        [
            {"mode": "battle"},
            fleets,
            fleets,
            {"mode": "advanced", **money},
            {"mode": "random", **money},
            {"mode": "boss"},
        ]
    )


def party(luck, pack):
    sides = {side: ",".join(some(luck, pack.rows("characters"), 8)) for side in ("first", "second")}
    return luck.choice(
        [{"battle": luck.choice(list(pack.rows("battles")))}, {**sides, "level": luck.randint(1, 10)}]
    )


def dungeon(luck, pack):
    return {"character": luck.choice(list(pack.rows("characters")))}


def blocks(luck, pack):
    return {"preset": luck.choice(list(pack.rows("presets"))), "players": luck.randint(1, 8)}


def arena(luck, pack):
    match = {"map": luck.choice(list(pack.rows("maps"))), "players": luck.randint(2, 6), "wins": 1}
    return luck.choice([match, match, match, {"mode": "practice"}])


def check(match):
    getattr(invariants, match.game.name)(match.view(match.length % len(match.sides)), match.pack)
    if match.result is None and not match.game.tick_rate:
        assert match.waiting and all(map(match.choices, match.waiting))


def play(pack, options, seed, luck, closely):
    match = fracas.start(pack.game, seed, pack, options, events=False)
    bots = [fracas.seat_bot(match, seat, "random") for seat in range(len(match.sides))]
    step = 10 if match.game.tick_rate else 1
    for stride in [step] * 300 if closely else [luck.randint(1, 60 * step) for _ in range(2)]:
        if match.result is None:
            play_out(match.state, bots, stride)
            check(match)
    if closely:
        assert fracas.load(match.save()).save() == match.save()
    # The practice range has no end.
    endless = options.get("mode") == "practice"
    play_out(match.state, bots, 1000 if endless else 1_000_000)
    check(match)
    assert endless or match.result is not None
    return match.result


@pytest.mark.parametrize("modes", [ships, party, dungeon, blocks, arena], ids=lambda modes: modes.__name__)
def test_random_games_end_and_keep_their_invariants(modes):
    game, luck = modes.__name__, random.Random(0)
    pack = fracas.load_pack(game)
    for seed in range(share(1000 if fracas.start(game).game.tick_rate else 100_000)):
        options, closely = modes(luck, pack), seed % SAMPLED[game] == 0
        try:
            if play(pack, options, seed, luck, closely) and closely:
                replay = read_replay(record(plan(pack, options, ["random"], 1, 0), seed).dumps())
                assert first_difference(replay, lambda _: pack) is None
        except Exception as error:
            error.add_note(f"seed {seed}, options {options}")
            raise
