"""The ways into a match. `fracas` exports these."""

import secrets
from pathlib import Path

from fracas.kernel.errors import BadOption
from fracas.kernel.match import Match
from fracas.kernel.options import Options, read_options
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json
from fracas.kernel.registry import find_game, game_names
from fracas.kernel.save import resume
from fracas.kernel.seeds import SEED_BITS
from fracas.packs.loader import inspect_game, restore_pack


def start(
    game: str | Path,
    seed: int | None = None,
    pack: Pack | str | Path | None = None,
    options: Options | None = None,
    events: bool = True,
) -> Match:
    """A new match of a game, a template or a folder. With no `seed`, one is drawn.

    `pack` is a folder or a loaded pack, to play in place of that one's own.
    """
    loaded = _pack_for(game, pack)
    rules = find_game(loaded.game)
    if seed is None:
        seed = secrets.randbits(SEED_BITS)
    if type(seed) is not int:
        raise BadOption(f"a seed is a whole number, not {seed!r}")
    checked = read_options(rules.options, options, loaded)
    return Match(rules, loaded, checked, seed, rules.prepare(loaded, checked)(seed), events)


def load(save: Json, events: bool = True) -> Match:
    """Resumes what `Match.save` wrote, with the tables that it began with."""
    return resume(save, restore_pack, events)


def _pack_for(game: str | Path, pack: Pack | str | Path | None) -> Pack:
    if pack is None or isinstance(pack, str | Path):
        return inspect_game(game, pack).warn(stacklevel=3).require()
    if not isinstance(pack, Pack):
        raise BadOption(f"a pack is a folder's path or what load_pack returned, not {pack!r}")
    wanted = game if game in game_names() else inspect_game(game).require().game
    if pack.game != wanted:
        raise BadOption(f'pack "{pack.name}" is for the game "{pack.game}", not "{wanted}"')
    return pack
