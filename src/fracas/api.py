"""The ways into a match. `fracas` exports these."""

import secrets
from pathlib import Path

from fracas.kernel.errors import BadOption
from fracas.kernel.game import Game
from fracas.kernel.match import Match
from fracas.kernel.options import Options, read_options
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json
from fracas.kernel.registry import find_game
from fracas.kernel.save import resume
from fracas.kernel.seeds import SEED_BITS
from fracas.packs.loader import builtin_pack, inspect, restore_pack


def start(
    game: str,
    seed: int | None = None,
    pack: Pack | str | Path | None = None,
    options: Options | None = None,
    events: bool = True,
) -> Match:
    """A new match. `pack` is a folder or a loaded pack; with no `seed`, one is drawn."""
    rules = find_game(game)
    if seed is None:
        seed = secrets.randbits(SEED_BITS)
    if type(seed) is not int:
        raise BadOption(f"a seed is a whole number, not {seed!r}")
    loaded = pack_for(rules, pack)
    checked = read_options(rules.options, options, loaded)
    return Match(rules, loaded, checked, seed, rules.prepare(loaded, checked)(seed), events)


def load(save: Json, events: bool = True) -> Match:
    """Resumes what `Match.save` wrote, with the tables that it began with."""
    return resume(save, restore_pack, events)


def pack_for(game: Game, pack: Pack | str | Path | None) -> Pack:
    if pack is None:
        return builtin_pack(game)
    if isinstance(pack, str | Path):
        return inspect(pack, game).warn(stacklevel=3).require()
    if not isinstance(pack, Pack):
        raise BadOption(f"a pack is a folder's path or what load_pack returned, not {pack!r}")
    if pack.game != game.name:
        raise BadOption(f'pack "{pack.name}" is for the game "{pack.game}", not "{game.name}"')
    return pack
