"""Resumes a match from what `Match.save` wrote."""

from collections.abc import Callable
from dataclasses import dataclass, field

from fracas.kernel.errors import BadFile, BadOption
from fracas.kernel.header import check_header
from fracas.kernel.match import SAVE_VERSION, Match
from fracas.kernel.options import read_options
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json, parse
from fracas.kernel.registry import find_game
from fracas.kernel.result import Result


@dataclass(frozen=True)
class _Save:
    pack: Json
    options: dict[str, Json]
    seed: int
    state_version: int
    state: Json
    resigned: list[int] = field(default_factory=list)
    ranks: list[int] | None = None


def resume(data: Json, open_pack: Callable[[Json], Pack], events: bool = True) -> Match:
    """`open_pack` checks the embedded tables, or supplies them if they were kept apart."""
    check_header(data, "save", SAVE_VERSION)
    try:
        save = parse(_Save, data, "save")
        pack = open_pack(save.pack)
        game = find_game(pack.game)
        if save.state_version > game.state_version:
            raise _TooNew(f"this save is from a newer version of {game.name}; upgrade to open it")
        options = read_options(game.options, save.options, pack)
        state = save.state
        for version in range(max(save.state_version, 1), game.state_version):
            state = game.upgrade(pack, options, state, version)
        match = Match(game, pack, options, save.seed, game.restore(pack, options, state), events)
        return match.with_resignations(save.resigned, _checked_ending(save, match))
    except _TooNew:
        raise
    except (BadFile, BadOption) as error:
        raise BadFile(f"this save is damaged: {error}") from None


def _checked_ending(save: _Save, match: Match) -> Result | None:
    if len(set(save.resigned) & set(range(len(match.sides)))) != len(save.resigned):
        raise BadFile("the seats that have resigned can't be right")
    if save.ranks is None:
        return None
    if len(save.ranks) != match.state.side_count() or 0 not in save.ranks:
        raise BadFile("the result can't be right")
    return Result(tuple(save.ranks))


class _TooNew(BadFile):
    pass
