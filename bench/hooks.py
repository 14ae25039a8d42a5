"""Milliseconds of processor time for Party's last battle between `random` bots, as hooks are added.

Every unit has every hook, and each hears every hit on anyone. None changes the battle, so all play alike:

    .build/app/bin/python bench/hooks.py
"""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

import fracas
from fracas.kernel.pack import Pack
from fracas.kernel.playout import play_out

COUNTS = (0, 1, 10, 100)
GAMES = 10
RUNS = 5
HOOKS = ("before(any.hurt, amount = max(amount, 0))", "on(any.hurt, gain(tally, amount))")


def with_hooks(count: int) -> Pack:
    passives = "".join(f'hook{at},yes,"{HOOKS[at % len(HOOKS)]}"\n' for at in range(count))
    names = "".join(f"passives.hook{at},Hook\n" for at in range(count))
    with TemporaryDirectory() as folder:
        Path(folder, "pack.toml").write_text('extends = "party"\n')
        Path(folder, "stats.csv").write_text("id,kind\ntally,pool\n")
        Path(folder, "passives.csv").write_text(f"id,everyone,triggers\n{passives}")
        Path(folder, "text.csv").write_text(f"id,en\nstats.tally,Tally\n{names}")
        return fracas.load_pack(folder)


def milliseconds(pack: Pack) -> float:
    spent = 0.0
    for seed in range(GAMES):
        match = fracas.start("party", seed, pack, {"battle": "last"}, events=False)
        bots = [fracas.seat_bot(match, seat, "random") for seat in (0, 1)]
        began = time.process_time()
        play_out(match.state, bots, 100_000)
        spent += time.process_time() - began
    return spent / GAMES * 1000


if __name__ == "__main__":
    for count in COUNTS:
        pack = with_hooks(count)
        print(
            f"{count:>3} hooks on each unit: {min(milliseconds(pack) for _ in range(RUNS)):.2f} ms a battle"
        )
