"""Seeded games between bots, each reduced to a digest of its events and of what its seats saw.

After a rule has been changed on purpose, record them again:

    python -m tests.games.playthroughs
"""

import hashlib
import json
from pathlib import Path

import fracas
from fracas.kernel.command import WAIT

RECORDED = Path(__file__).with_name("playthroughs.json")
GAMES_OF_EACH = 240
# A real-time game is cut short after this many steps, and its views are taken less often.
MOST_STEPS = 900
STEPS_A_VIEW = {False: 7, True: 150}

HEROES = ["kestrel", "brannoch", "vesper", "morrow", "pim", "ione"]
OPTIONS = {
    "ships": [
        {},
        {"mode": "advanced"},
        {"mode": "random", "money": 30},
        {"mode": "boss"},
        {"mode": "random"},
    ],
    "party": [{"battle": name} for name in fracas.load_pack("party").rows("battles")]
    + [{"mode": "skirmish"}],
    "dungeon": [{"character": name} for name in fracas.load_pack("dungeon").rows("characters")],
    "blocks": [
        {"preset": name, "players": players}
        for players in (2, 3, 1)
        for name in fracas.load_pack("blocks").rows("presets")
    ],
    "arena": [
        *({"first": [hero], "second": [HEROES[at - 1]], "wins": 1} for at, hero in enumerate(HEROES)),
        {"players": 6},
        {"players": 4, "wins": 1},
        {"mode": "practice"},
    ],
}


def steps(match, seed):
    """The events of each step, as `smart` and `random` play in turn."""
    names = ["smart", "random"] if seed % 4 == 0 else ["smart"] if seed % 4 < 3 else ["random", "smart"]
    bots = [fracas.seat_bot(match, seat, names[seat % len(names)]) for seat in range(len(match.sides))]
    for _ in range(MOST_STEPS):
        if match.result is not None:
            return
        events = []
        for seat in range(len(bots)) if match.game.tick_rate else match.waiting[:1]:
            if match.choices(seat) and (command := bots[seat].choose()) != WAIT:
                events += match.send(seat, command)
        yield events + match.advance()


def start(game, seed):
    return fracas.start(game, seed, options=OPTIONS[game][seed % len(OPTIONS[game])])


def digest(game, seed):
    match, told = start(game, seed), []
    for step, events in enumerate(steps(match, seed)):
        told += [event.to_json() for event in events]
        if step % STEPS_A_VIEW[bool(match.game.tick_rate)] == 0 or match.result:
            told.append(match.view([0, None][step % 2]))
    return hashlib.sha256(json.dumps(told, sort_keys=True).encode()).hexdigest()[:8]


if __name__ == "__main__":
    digests = {game: " ".join(digest(game, seed) for seed in range(GAMES_OF_EACH)) for game in OPTIONS}
    RECORDED.write_text(json.dumps(digests, indent=1) + "\n")
