"""What must hold across a row's cells, and between tables."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from fracas.combat.language.narrator import PHRASES
from fracas.combat.rulebook import Rulebook
from fracas.combat.schema import Problems
from fracas.games.dungeon.kinds import NONE
from fracas.games.dungeon.tables import (
    EXPLORE_SKILL,
    NOT_SOLD,
    RESOURCES,
    SKILL_KINDS,
    Art,
    Card,
    Character,
    Enemy,
    EventType,
    Floor,
    Level,
    Outcome,
    Settings,
    Skill,
    Theme,
    Ware,
    drawn_on,
    written,
)
from fracas.kernel.errors import unknown
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json
from fracas.packs.text import shipped, text_table

# What has a picture but no row.
ROWLESS = {
    "resources": RESOURCES,
    "types": tuple(each.value for each in EventType),
    "marks": ("hidden", "exit"),
    "props": ("attack", "character_die", "event_die"),
}
OWN_PHRASES = Path(__file__).with_name("phrases.csv")
# The sentences of the game's screens, which a pack may rewrite. `make types` copies them from the client.
SCREENS = Path(__file__).with_name("screens.csv")
PICTURED = (
    *("floors", "events", "offers", "wares", "enemies", "characters"),
    *("skills", "consumables", "statuses", "passives"),
)

_BRANCHES = {
    EventType.CHECK_REWARD: ("passed",),
    EventType.CHECK_RISK: ("passed", "failed"),
    EventType.RANDOM: ("always",),
}


def floor(row: Floor, book: Rulebook) -> Problems:
    if row.boss.type is not EventType.BOSS:
        yield "boss", f'"{row.boss.id}" is not a boss; name an event whose type is event_boss'
    if not drawn_on(row, book):
        yield "id", "this floor has no events; list it in the floors column of one whose weight is above 0"


def event(row: Card, book: Rulebook) -> Problems:
    kind = row.type
    for column, listed, users in (
        ("enemies", row.enemies, (EventType.COMBAT, EventType.BOSS)),
        ("offers", row.offers, (EventType.CONVERT, EventType.REST)),
        ("wares", row.wares, (EventType.SHOP,)),
    ):
        if kind in users and not listed:
            yield column, f"an {kind.value} needs {column}; list some"
        elif kind not in users and listed:
            yield column, f"an {kind.value} has no {column}; leave this blank, or change the type"
    if kind is EventType.COMBAT and len(row.enemies) > 1:
        yield "enemies", "only a boss has phases; name one enemy"
    if kind is not EventType.RANDOM and row.price != NOT_SOLD:
        yield "price", "only an event_random sells +1 on its die; leave this blank"
    for branch in _BRANCHES.get(kind, ()):
        covered = {face for each in book.naming(Outcome, row) if each.check == branch for face in each.faces}
        if missing := ", ".join(str(face) for face in _event_faces(book) if face not in covered):
            when = "" if branch == "always" else f" when the check is {branch}"
            yield "type", f"this event has no outcome for {missing}{when}; add to the outcomes table"


def outcome(row: Outcome, book: Rulebook) -> Problems:
    kind = row.event.type
    if kind not in _BRANCHES:
        yield "event", f"an {kind.value} has no outcomes; name a check or a random event"
    elif row.check not in _BRANCHES[kind]:
        yield "check", f"in an {kind.value}, write {' or '.join(_BRANCHES[kind])}"
    siblings = [each for each in book.naming(Outcome, row.event) if each.check == row.check]
    for face in row.faces:
        first = next(each for each in siblings if face in each.faces)
        if face not in _event_faces(book):
            yield "faces", f"the event die never shows {face}; take it off this list"
        elif first.id != row.id:
            yield "faces", f'"{first.id}" is already the outcome for {face}; give each face one'


def ware(row: Ware, book: Rulebook) -> Problems:
    if row.resale is not None and row.resale >= row.price:
        yield "resale", f"a shop pays less than it charges; write less than {row.price}"
    if row.resale is not None and not row.surrender:
        yield "surrender", "say what selling it takes, such as pay(armor, 1), or leave resale blank"
    if row.resale is None and row.surrender:
        yield "resale", "say what the shop pays for it, or leave surrender blank"


def enemy(row: Enemy, book: Rulebook) -> Problems:
    floors = book.all(Floor)
    met = [
        each
        for each in floors
        if any(row.id == foe.id for card in (*drawn_on(each, book), each.boss) for foe in card.enemies)
    ]
    for column, values in {
        "hp": row.hp,
        "damage": row.damage,
        "xp": row.xp,
        "currency": row.currency,
    }.items():
        if any(value is not None for value in values[len(floors) :]):
            yield column, f"this has more values than the {len(floors)} floors; take off the rest"
        for each in met:
            if values and written(values, each.index) is None:
                advice = f"write one for each floor, with {NONE} only where it is never met"
                yield column, f'there is no value for floor {each.index + 1}, "{each.id}"; {advice}'


def character(row: Character, book: Rulebook) -> Problems:
    settings = book.first(Settings)
    for column, amount, limit in (
        ("hp", row.hp, row.max_hp),
        ("armor", row.armor, settings.max_armor),
        ("supply", row.supply, settings.max_supply),
    ):
        if amount > limit:
            yield column, f"this is above max_{column}; write at most {limit}"
    if len(set(row.bag)) < len(row.bag) or len(row.bag) > settings.bag:
        yield "bag", f"the bag holds {settings.bag} consumables, all different; take some off"
    for kind, skill in zip(SKILL_KINDS, (row.combat_skill, row.explore_skill), strict=True):
        if SKILL_KINDS[skill.slot] != kind:
            yield f"{kind}_skill", f"name a skill whose kind is {kind}"
    if bool(row.unlock) != bool(row.unlock_at):
        yield "unlock_at" if row.unlock else "unlock", "fill in both unlock and unlock_at, or neither"
    if row.index == 0 and row.unlock:
        yield "unlock", "the first character is unlocked from the start; leave this blank, or move the row"


def skill(row: Skill, book: Rulebook) -> Problems:
    for item in row.picks if row.slot == EXPLORE_SKILL else ():
        if item.timing == "combat":
            yield "picks", f'"{item.id}" is for combat, and this skill is not; take it off this list'


def level(row: Level, book: Rulebook) -> Problems:
    if row.index == 0 and row.xp:
        yield "xp", "the first level takes no XP; write 0"
    if row.index > 0 and row.xp <= (above := book.all(Level)[row.index - 1].xp):
        yield "xp", f"a level takes more XP than the one above it in the table; write over {above}"


def art(row: Art, book: Rulebook) -> Problems:
    theme, table, name = ["", "", *row.id.split(".")][-3:]
    if row.id.count(".") not in (1, 2):
        yield "id", "write THEME.TABLE.ID or TABLE.ID, such as resources.currency"
    elif theme and theme not in book.ids(Theme):
        yield "id", unknown("theme", theme, book.ids(Theme))
    elif table not in (*ROWLESS, *PICTURED):
        yield "id", unknown("table", table, (*ROWLESS, *PICTURED))
    elif name not in (known := ROWLESS.get(table) or book.pack.rows(table)):
        yield "id", unknown(f"id in {table}", name, known)
    elif row.backdrop and table != "floors":
        yield "backdrop", "only a floor has a backdrop; leave this blank"


def _text(cells: Mapping[str, Json], pack: Pack) -> Problems:
    theme, _, rest = cells["id"].partition(".")
    key = rest if theme in pack.rows("themes") else cells["id"]
    if key.startswith("screen.") and key not in shipped(SCREENS):
        yield "id", unknown("sentence", key, shipped(SCREENS))


TEXT = replace(
    text_table(PHRASES, OWN_PHRASES, SCREENS, free=("terms", *ROWLESS), themes="themes"), check=_text
)


def _event_faces(book: Rulebook) -> range:
    """Those that a shift can reach, too."""
    faces = book.first(Settings).event_die.faces
    return range(min(faces), max(faces) + 1)
