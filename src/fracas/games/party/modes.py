"""The options of Party, and the lineup that they make."""

from fracas.games.party.compiling import compile_rulebook
from fracas.games.party.formation import Formation
from fracas.games.party.lineup import Lineup
from fracas.games.party.rows import SLOTS
from fracas.games.party.schema import settings_of
from fracas.games.party.story import expected_xp, recruits, set_battle, slot_xp, story_battles, xp_at
from fracas.kernel.errors import BadOption, CellError
from fracas.kernel.options import Option, Options
from fracas.kernel.pack import Pack

OPTIONS = (
    Option(
        "mode",
        "word",
        "The default is battle, or skirmish if only formations are given.",
        words=("battle", "skirmish"),
    ),
    Option(
        "battle",
        "word",
        "A set battle, or the story's first or last.",
        table="battles",
        words=("first", "last"),
    ),
    Option("first", "text", "The first side's formation: up to eight of name, name@factor or _."),
    Option("second", "text", "The second side's formation, in a skirmish."),
    Option("level", "number", "Everyone's level in a skirmish, or the party's in a set battle."),
    Option("xp", "number", "In a set battle, the XP of each of the party's eight slots.", many=True),
    Option("backdrop", "word", "Where a skirmish is fought.", table="backdrops"),
)

_ONLY_IN = {"battle": ("battle", "xp"), "skirmish": ("second", "backdrop")}


def lineup(pack: Pack, options: Options) -> Lineup:
    formations_only = options["battle"] is None and (
        options["first"] is not None or options["second"] is not None
    )
    mode = options["mode"] or ("skirmish" if formations_only else "battle")
    for other, names in _ONLY_IN.items():
        for name in names:
            if other != mode and options[name] is not None:
                raise BadOption(
                    f"option {name} does nothing in {mode} mode; leave it out, or set mode to {other}"
                )
    most = settings_of(pack)["max_level"]
    if options["level"] is not None and not 1 <= options["level"] <= most:
        raise BadOption(f"option level: choose from 1 to {most}, not {options['level']}")
    return _skirmish(pack, options) if mode == "skirmish" else _battle(pack, options)


def _skirmish(pack: Pack, options: Options) -> Lineup:
    settings = settings_of(pack)
    xp = [xp_at(pack, options["level"] or settings["skirmish_level"])] * SLOTS
    first, second = (
        recruits(pack, _formation(pack, options, side) or settings[f"{side}_formation"], xp)
        for side in ("first", "second")
    )
    backdrop = options["backdrop"] or next(iter(pack.rows("backdrops")))
    return Lineup(pack.derive(compile_rulebook), first, second, None, backdrop)


def _battle(pack: Pack, options: Options) -> Lineup:
    battle = options["battle"]
    if battle not in pack.rows("battles"):
        battle = (story_battles(pack) or list(pack.rows("battles")))[-1 if battle == "last" else 0]
    row = pack.rows("battles")[battle]
    party = _formation(pack, options, "first") or row["my_team"]
    expected = pack.derive(expected_xp)
    xp = options["xp"]
    if xp is None and options["level"] is None and battle in expected:
        xp = slot_xp(party, expected[battle])
    elif xp is None:
        xp = [xp_at(pack, options["level"] or row["level"])] * SLOTS
    elif len(xp) != SLOTS or min(xp) < 0:
        raise BadOption(f"option xp: give {SLOTS} numbers, one for each slot, none below 0")
    return set_battle(pack, battle, party, xp)


def _formation(pack: Pack, options: Options, side: str) -> list[str] | None:
    if options[side] is None:
        return None
    try:
        formation: list[str] = Formation().parse(options[side].strip())
        Formation().check(formation, pack)
    except CellError as error:
        raise BadOption(f"option {side}: {error}") from None
    return formation
