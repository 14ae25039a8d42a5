"""`TABLES`, which a game adds to its own, and `SHOW`, the column by which a skill names its first step."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from fracas.choreography.anchors import ANCHORS, Move, check_anchor
from fracas.choreography.art import ACTS, LOOKS, PARTICLES, SOUND, SOUNDS, STOCK
from fracas.choreography.chains import CARD_MOVE, EFFECT, measure
from fracas.choreography.kinds import Callback, Frames, LookOrImage, Seconds, Show
from fracas.choreography.records import Base, Ease, Who
from fracas.kernel.pack import Pack, Row
from fracas.kernel.schema import Column, Table
from fracas.packs.kinds import Color, Flag, Number, OneOf, Ref, Whole

SHOW = Column(
    "show",
    Show(),
    "The first step of its animation, such as [cardMove,1].",
    default=[[0, CARD_MOVE, "plain"]],
)

_WHO = OneOf(*get_args(Who))
_EASE = OneOf(*get_args(Ease))
_OFFSET = Number(-20, 20)

_CHAINING = (
    Column("move", Move(), "From one anchor to another. Blank stays."),
    Column("time", Seconds(), "How long it lasts.", required=True),
    Column("callback", Callback(), "What follows, with delays from the keyframe. Blank ends the branch."),
)
_TIMING = (
    Column(
        "spread", Seconds(10), "From the first copy's start to the last's. The chain doesn't wait.", default=0
    ),
    Column("keyframe", Seconds(), "When its callback and hit come, from its start. Blank is its end."),
    Column("hit", Flag(), "A hit marker: at the keyframe, each target's next hit is shown.", default=False),
    SOUND,
    Column("color", Color(), "In place of the look's or the skill's colour."),
    Column("scale", Number(0.05, 20), "Multiplies the look's size, or the act's strength.", default=1),
)


def _check_step(table: str, row: Row, pack: Pack) -> Iterator[tuple[str, str]]:
    if row["keyframe"] is not None and row["keyframe"] > row["time"]:
        yield "keyframe", f"this is after the step's end ({row['time']}); lower it, or delay the callback"
    if row.get("frames") and "." not in (row["file"] or ""):
        yield "frames", "only an image has frames; name one in the file column, or leave this blank"
    if cycle := pack.derive(measure).cycles.get((table, row["id"])):
        yield "callback", f"this makes a cycle, which would never end: {cycle}"


CARD_MOVES = Table(
    CARD_MOVE,
    "card move",
    "Steps in which cards act or move.",
    (
        Column("act", Ref(ACTS.name, "act"), "What the card does meanwhile."),
        *_CHAINING,
        Column("who", _WHO, "Whose cards these are.", default="casters"),
        Column("ease", _EASE, "How the move gathers and loses speed.", default="smooth"),
        *_TIMING,
    ),
    required=False,
    check=partial(_check_step, CARD_MOVE),
    stock=STOCK / "cardMove.csv",
)

EFFECTS = Table(
    EFFECT,
    "effect",
    "Steps in which something appears or flies.",
    (
        Column("file", LookOrImage(), "What is shown. Blank shows nothing, for a wait or a hit marker."),
        *_CHAINING,
        Column("who", _WHO, "One copy for each of these.", default="leader"),
        Column("each", Flag(), "One copy for each target, too.", default=False),
        Column("ease", _EASE, "How the move gathers and loses speed.", default="linear"),
        *_TIMING,
        Column("frames", Frames(), "For a sprite sheet, which plays once over the step's time."),
    ),
    required=False,
    check=partial(_check_step, EFFECT),
    stock=STOCK / "effect.csv",
)

PLACES = Table(
    ANCHORS,
    "anchor",
    "The places that steps move between, seen from the caster's side.",
    (
        Column("number", Whole(1, 9999), "Another name for it."),
        Column("base", OneOf(*get_args(Base)), "The place that it is measured from.", required=True),
        Column("across", _OFFSET, "Card widths to the right.", default=0),
        Column("forward", _OFFSET, "Card heights towards the enemy's back.", default=0),
        Column("up", _OFFSET, "Card heights up the screen, whichever side casts.", default=0),
    ),
    required=False,
    check=check_anchor,
    stock=STOCK / "anchors.csv",
)

TABLES = (CARD_MOVES, EFFECTS, PLACES, LOOKS, PARTICLES, SOUNDS, ACTS)
