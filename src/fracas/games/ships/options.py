"""The options of Ships, and the lineup that each mode makes of them."""

from fracas.combat.rulebook import Rulebook
from fracas.games.ships.rules.lineup import Lineup
from fracas.games.ships.tables import MOST_SHIPS, Settings, ShipKind
from fracas.kernel.errors import BadOption, unknown
from fracas.kernel.fixed import ONE, divide, multiply, whole
from fracas.kernel.options import COMPUTERS, Option, Options

SIDES = ("first", "second")

# How large a battle a server takes, since a round can cost the square of a fleet's size.
MOST_HOSTED_SHIPS = 50
# A fleet may be larger if it costs no more than this many of the cheapest ship.
_MOST_CHEAP_SHIPS = 100

# The options that mean something in each mode, beside the fleets and who is a computer.
MODES = {
    "battle": (),
    "advanced": ("money", "bans"),
    "sandbox": (),
    "random": ("money", "bans"),
    "boss": ("boss", "bans"),
    "test": (),
}


def _ships(name: str, description: str, many: bool = True) -> Option:
    return Option(name, "word", description, many=many, table="ships", noun="ship")


OPTIONS = (
    Option("mode", "word", "The default is battle, or sandbox if a fleet is given.", words=tuple(MODES)),
    _ships("first", "The first side's fleet, in place of the one that the mode gives it."),
    _ships("second", "The second side's fleet, likewise."),
    Option("money", "number", "The second side's money, in advanced and random modes."),
    _ships("bans", "Ships that are not sold or drawn."),
    _ships("boss", "Whom to fight in boss mode. The default is the first boss.", many=False),
    Option(COMPUTERS, "number", "The seats that bots play, which changes random mode's money.", many=True),
)


def lineup(book: Rulebook, options: Options) -> Lineup:
    settings, mode = book.first(Settings), _mode(options)
    fleets = [_given_fleet(book, options, side) for side in SIDES]
    if mode in ("battle", "sandbox"):
        fleets = [fleets[0] or settings.first_fleet, fleets[1] or settings.second_fleet]
        return Lineup(book, mode, fleets, [0, 0], [], False)
    if mode == "boss":
        boss = _boss(book, options)
        fleets[1] = fleets[1] or [boss]
        budgets = [boss.cost * settings.boss_share // ONE, 0]
    else:
        money = _money(settings, options)
        budgets = [money * _first_share(settings, mode, options[COMPUTERS] or ()) // ONE, money]
    for_sale = on_sale(book, options)
    if not for_sale:
        raise BadOption("every ship is banned; allow at least one")
    cheapest = min(kind.cost for kind in for_sale)
    for side, fleet, budget in zip(SIDES, fleets, budgets, strict=True):
        if not fleet and budget < cheapest:
            raise BadOption(
                f"the {side} side has {budget} to spend and the cheapest ship allowed costs {cheapest}; "
                "raise the money or lift a ban"
            )
    return Lineup(book, mode, fleets, budgets, for_sale, mode == "advanced")


def on_sale(book: Rulebook, options: Options) -> list[ShipKind]:
    return [kind for kind in book.all(ShipKind) if not kind.boss and kind.id not in (options["bans"] or ())]


def most_money(book: Rulebook) -> int:
    return _MOST_CHEAP_SHIPS * min(kind.cost for kind in book.all(ShipKind))


def _mode(options: Options) -> str:
    given = any(options[side] is not None for side in SIDES)
    mode: str = options["mode"] or ("sandbox" if given else "battle")
    if mode == "test":
        raise BadOption("test mode is a batch, not one match; run: fracas sim ships --scenarios FILE")
    for name in ("money", "bans", "boss"):
        if options[name] not in (None, []) and name not in MODES[mode]:
            fitting = " or ".join(other for other, names in MODES.items() if name in names)
            raise BadOption(f"option {name} does nothing in {mode} mode; set mode to {fitting}")
    return mode


def _given_fleet(book: Rulebook, options: Options, side: str) -> list[ShipKind]:
    names = options[side]
    if names is not None and not 1 <= len(names) <= MOST_SHIPS:
        raise BadOption(f"option {side}: a fleet needs a ship, and has at most {MOST_SHIPS}")
    return [book.get(ShipKind, name) for name in names or ()]


def _boss(book: Rulebook, options: Options) -> ShipKind:
    bosses = {kind.id: kind for kind in book.all(ShipKind) if kind.boss}
    if not bosses:
        raise BadOption("this pack has no boss; mark one in the ships table")
    name = options["boss"] or next(iter(bosses))
    if name not in bosses:
        raise BadOption(f"option boss: {unknown('boss', name, bosses)}")
    return bosses[name]


def _money(settings: Settings, options: Options) -> int:
    money: int = settings.money if options["money"] is None else options["money"]
    if not settings.min_money <= money <= settings.max_money:
        raise BadOption(
            f"option money: choose from {settings.min_money} to {settings.max_money}, not {money}"
        )
    return money


def _first_share(settings: Settings, mode: str, computers: list[int] | tuple[()]) -> int:
    share = settings.first_share
    if mode != "random":
        return share
    percent = share * 100
    if 0 in computers:
        percent = multiply(percent, settings.first_computer)
    if 1 in computers:
        percent = divide(percent, settings.second_computer)
    return whole(percent) * ONE // 100
