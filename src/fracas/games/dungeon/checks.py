"""What must hold across a row's cells, and between tables. Each yields a column and what is wrong there."""

from collections.abc import Iterator
from pathlib import Path
from typing import TypeAlias, get_args

from fracas.games.dungeon.entries import EventType
from fracas.games.dungeon.floors import NONE, drawn_on, written
from fracas.games.dungeon.rows import RESOURCES
from fracas.kernel.errors import unknown
from fracas.kernel.pack import Pack, Row
from fracas.packs.text import shipped

Problems: TypeAlias = Iterator[tuple[str, str]]

# What has a picture but no row.
ROWLESS = {
    "resources": RESOURCES,
    "types": get_args(EventType),
    "marks": ("hidden", "exit"),
    "props": ("attack", "character_die", "event_die"),
}
# The sentences of the game's screens, which a pack may rewrite. `make types` copies them from the client.
SCREENS = Path(__file__).with_name("screens.csv")
PICTURED = (
    *("floors", "events", "offers", "wares", "enemies", "characters"),
    *("skills", "consumables", "statuses", "passives"),
)

_BRANCHES = {
    "event_check_reward": ("passed",),
    "event_check_risk": ("passed", "failed"),
    "event_random": ("always",),
}
_USERS = {
    "enemies": ("event_combat", "event_boss"),
    "offers": ("event_convert", "event_rest"),
    "wares": ("event_shop",),
}


def floor(row: Row, pack: Pack) -> Problems:
    if pack.rows("events")[row["boss"]]["type"] != "event_boss":
        yield "boss", f'"{row["boss"]}" is not a boss; name an event whose type is event_boss'
    if not drawn_on(row, pack):
        yield "id", "this floor has no events; list it in the floors column of one whose weight is above 0"


def event(row: Row, pack: Pack) -> Problems:
    kind = row["type"]
    for column, kinds in _USERS.items():
        if kind in kinds and not row[column]:
            yield column, f"an {kind} needs {column}; list some"
        elif kind not in kinds and row[column]:
            yield column, f"an {kind} has no {column}; leave this blank, or change the type"
    if kind == "event_combat" and len(row["enemies"]) > 1:
        yield "enemies", "only a boss has phases; name one enemy"
    if kind != "event_random" and row["price"] is not None:
        yield "price", "only an event_random sells +1 on its die; leave this blank"
    faces = _event_faces(pack)
    for branch in _BRANCHES.get(kind, ()):
        covered = {face for each in _outcomes(row["id"], branch, pack) for face in each["faces"]}
        if missing := ", ".join(str(face) for face in faces if face not in covered):
            when = "" if branch == "always" else f" when the check is {branch}"
            yield "type", f"this event has no outcome for {missing}{when}; add to the outcomes table"


def outcome(row: Row, pack: Pack) -> Problems:
    kind = pack.rows("events")[row["event"]]["type"]
    if kind not in _BRANCHES:
        yield "event", f"an {kind} has no outcomes; name a check or a random event"
    elif row["check"] not in _BRANCHES[kind]:
        yield "check", f"in an {kind}, write {' or '.join(_BRANCHES[kind])}"
    siblings = _outcomes(row["event"], row["check"], pack)
    for face in row["faces"]:
        first = next(each for each in siblings if face in each["faces"])
        if face not in _event_faces(pack):
            yield "faces", f"the event die never shows {face}; take it off this list"
        elif first["id"] != row["id"]:
            yield "faces", f'"{first["id"]}" is already the outcome for {face}; give each face one'


def ware(row: Row, pack: Pack) -> Problems:
    if row["resale"] is not None and row["resale"] >= row["price"]:
        yield "resale", f"a shop pays less than it charges; write less than {row['price']}"
    if row["resale"] is not None and not row["surrender"]:
        yield "surrender", "say what selling it takes, such as pay(armor, 1), or leave resale blank"
    if row["resale"] is None and row["surrender"]:
        yield "resale", "say what the shop pays for it, or leave surrender blank"


def enemy(row: Row, pack: Pack) -> Problems:
    floors = pack.tables["floors"]
    for column in ("hp", "damage", "xp", "currency"):
        if row[column] is None:
            continue
        if any(value is not None for value in row[column][len(floors) :]):
            yield column, f"this has more values than the {len(floors)} floors; take off the rest"
        for number, each in enumerate(floors):
            met = [*drawn_on(each, pack), pack.rows("events")[each["boss"]]]
            if written(row, column, number) is None and any(row["id"] in event["enemies"] for event in met):
                advice = f"write one for each floor, with {NONE} only where it is never met"
                yield column, f'there is no value for floor {number + 1}, "{each["id"]}"; {advice}'


def character(row: Row, pack: Pack) -> Problems:
    settings = pack.tables["settings"][0]
    most = {"hp": row["max_hp"], "armor": settings["max_armor"], "supply": settings["max_supply"]}
    for column, limit in most.items():
        if row[column] > limit:
            yield column, f"this is above max_{column}; write at most {limit}"
    if len(set(row["bag"])) < len(row["bag"]) or len(row["bag"]) > settings["bag"]:
        yield "bag", f"the bag holds {settings['bag']} consumables, all different; take some off"
    for kind in ("combat", "explore"):
        if pack.rows("skills")[row[f"{kind}_skill"]]["kind"] != kind:
            yield f"{kind}_skill", f"name a skill whose kind is {kind}"
    if (row["unlock"] is None) != (row["unlock_at"] is None):
        yield "unlock_at" if row["unlock"] else "unlock", "fill in both unlock and unlock_at, or neither"
    if row["id"] == pack.tables["characters"][0]["id"] and row["unlock"]:
        yield "unlock", "the first character is unlocked from the start; leave this blank, or move the row"


def skill(row: Row, pack: Pack) -> Problems:
    if row["kind"] == "explore":
        for name in row["picks"]:
            if pack.rows("consumables")[name]["timing"] == "combat":
                yield "picks", f'"{name}" is for combat, and this skill is not; take it off this list'


def level(row: Row, pack: Pack) -> Problems:
    levels = pack.tables["levels"]
    at = [each["id"] for each in levels].index(row["id"])
    if at == 0 and row["xp"]:
        yield "xp", "the first level takes no XP; write 0"
    if at > 0 and row["xp"] <= levels[at - 1]["xp"]:
        yield (
            "xp",
            f"a level takes more XP than the one above it in the table; write over {levels[at - 1]['xp']}",
        )


def art(row: Row, pack: Pack) -> Problems:
    theme, table, name = ["", "", *row["id"].split(".")][-3:]
    if row["id"].count(".") not in (1, 2):
        yield "id", "write THEME.TABLE.ID or TABLE.ID, such as resources.currency"
    elif theme and theme not in pack.rows("themes"):
        yield "id", unknown("theme", theme, pack.rows("themes"))
    elif table not in (*ROWLESS, *PICTURED):
        yield "id", unknown("table", table, (*ROWLESS, *PICTURED))
    elif name not in (known := ROWLESS.get(table) or pack.rows(table)):
        yield "id", unknown(f"id in {table}", name, known)
    elif row["backdrop"] and table != "floors":
        yield "backdrop", "only a floor has a backdrop; leave this blank"


def text(row: Row, pack: Pack) -> Problems:
    theme, _, rest = row["id"].partition(".")
    key = rest if theme in pack.rows("themes") else row["id"]
    if key.startswith("screen.") and key not in shipped(SCREENS):
        yield "id", unknown("sentence", key, shipped(SCREENS))


def _event_faces(pack: Pack) -> range:
    """Those that a shift can reach, too."""
    faces = pack.rows("dice")[pack.tables["settings"][0]["event_die"]]["faces"]
    return range(min(faces), max(faces) + 1)


def _outcomes(event: str, branch: str, pack: Pack) -> list[Row]:
    return [row for row in pack.tables["outcomes"] if (row["event"], row["check"]) == (event, branch)]
