"""The options of Party, and the lineup that they make."""

from fracas.combat.rulebook import Rulebook
from fracas.games.party.kinds import SLOTS, Formation
from fracas.games.party.lineup import PartyLineup
from fracas.games.party.story import expected_xp, recruits, set_battle, slot_xp, story_battles, xp_at
from fracas.games.party.tables import Backdrop, PartySettings, SetBattle
from fracas.kernel.errors import BadOption, CellError
from fracas.kernel.options import Option, Options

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


def lineup(book: Rulebook, options: Options) -> PartyLineup:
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
    most = book.first(PartySettings).max_level
    if options["level"] is not None and not 1 <= options["level"] <= most:
        raise BadOption(f"option level: choose from 1 to {most}, not {options['level']}")
    return _skirmish(book, options) if mode == "skirmish" else _battle(book, options)


def _skirmish(book: Rulebook, options: Options) -> PartyLineup:
    settings = book.first(PartySettings)
    xp = [xp_at(book, options["level"] or settings.skirmish_level)] * SLOTS
    first = recruits(book, _formation(book, options, "first") or settings.first_formation, xp)
    second = recruits(book, _formation(book, options, "second") or settings.second_formation, xp)
    return PartyLineup(book, first, second, None, book.first(Backdrop, options["backdrop"]))


def _battle(book: Rulebook, options: Options) -> PartyLineup:
    name, xp = options["battle"], options["xp"]
    if name in book.ids(SetBattle):
        battle = book.get(SetBattle, name)
    else:
        battle = (story_battles(book) or book.all(SetBattle))[-1 if name == "last" else 0]
    party = _formation(book, options, "first") or battle.my_team
    if xp is None and options["level"] is None and battle in expected_xp(book):
        xp = slot_xp(party, expected_xp(book)[battle])
    elif xp is None:
        xp = [xp_at(book, options["level"] or battle.level)] * SLOTS
    elif len(xp) != SLOTS or min(xp) < 0:
        raise BadOption(f"option xp: give {SLOTS} numbers, one for each slot, none below 0")
    return set_battle(book, battle, party, xp)


def _formation(book: Rulebook, options: Options, side: str) -> list[str] | None:
    if options[side] is None:
        return None
    try:
        formation: list[str] = Formation().parse(options[side].strip())
        Formation().check(formation, book.pack)
    except CellError as error:
        raise BadOption(f"option {side}: {error}") from None
    return formation
