"""Fracas: a deterministic combat engine whose rules are spreadsheet rows.

match = fracas.start("ships", seed=7)
while match.result is None:
    for seat in match.waiting:
        events = match.send(seat, match.choices(seat)[0])
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fracas.api import load, start
    from fracas.bots.roster import seat_bot
    from fracas.kernel.bot import Bot
    from fracas.kernel.command import Command
    from fracas.kernel.errors import BadFile, BadOption, FracasError, IllegalCommand, PackError, UnknownName
    from fracas.kernel.event import Event
    from fracas.kernel.game import Game
    from fracas.kernel.match import Match
    from fracas.kernel.registry import register
    from fracas.kernel.replay import Recorder
    from fracas.kernel.result import Result
    from fracas.kernel.state import State
    from fracas.packs.loader import load_pack
    from fracas.packs.report import PackWarning

# Names are imported on first use, so that `fracas --help` loads no rules.
_HOMES = {
    "api": ("load", "start"),
    "bots.roster": ("seat_bot",),
    "kernel.bot": ("Bot",),
    "kernel.command": ("Command",),
    "kernel.errors": ("BadFile", "BadOption", "FracasError", "IllegalCommand", "PackError", "UnknownName"),
    "kernel.event": ("Event",),
    "kernel.game": ("Game",),
    "kernel.match": ("Match",),
    "kernel.registry": ("register",),
    "kernel.replay": ("Recorder",),
    "kernel.result": ("Result",),
    "kernel.state": ("State",),
    "packs.loader": ("load_pack",),
    "packs.report": ("PackWarning",),
}

__all__ = [
    "BadFile",
    "BadOption",
    "Bot",
    "Command",
    "Event",
    "FracasError",
    "Game",
    "IllegalCommand",
    "Match",
    "PackError",
    "PackWarning",
    "Recorder",
    "Result",
    "State",
    "UnknownName",
    "load",
    "load_pack",
    "register",
    "seat_bot",
    "start",
]


def __getattr__(name: str) -> object:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"fracas.{module}"), name)
    raise AttributeError(f"module 'fracas' has no attribute {name!r}")
