"""The tables that say how things are drawn and heard: looks, particles, sounds and card acts."""

from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from fracas.choreography.kinds import Seconds
from fracas.choreography.records import LookShape, ParticleShape
from fracas.kernel.pack import Pack, Row
from fracas.kernel.schema import Column, Table
from fracas.packs.icons import Icon
from fracas.packs.kinds import Color, Flag, ListOf, Number, OneOf, Ref, Whole
from fracas.packs.media_paths import Sound

STOCK = Path(__file__).with_name("stock")
SOUND = Column("sound", Ref("sounds", "sound"), "Played when it starts.")

_ICON = Column("icon", Icon(), "For the shape icon: a name from game-icons.net, such as broadsword.")
_SPRAYS = ListOf(Ref("particles", "particles row"), most=6)
_PIXELS = Number(0, 1000)
# Where ZzFX takes its volume and its lengths of time. Each is at most 2, which bounds a sound.
_BOUNDED = {0: "volume", 3: "attack", 4: "sustain", 5: "release", 16: "delay", 18: "decay"}


def _check_icon(row: Row, pack: Pack) -> Iterator[tuple[str, str]]:
    if row["shape"] == "icon" and not row["icon"]:
        yield "shape", "the shape icon needs a name in the icon column"


def _check_sound(row: Row, pack: Pack) -> Iterator[tuple[str, str]]:
    if not row["zzfx"] and not row["file"]:
        yield "zzfx", "a sound needs ZzFX's parameters here, or a path in the file column"
    for index, value in enumerate(row["zzfx"] or ()):
        if index in _BOUNDED and not 0 <= value <= 2:
            yield "zzfx", f"number {index + 1}, the {_BOUNDED[index]}, must be from 0 to 2"


def _track(name: str, low: float, high: float, meaning: str) -> Column:
    keyframes = ListOf(Number(low, high), most=32)
    return Column(name, keyframes, f"{meaning} Keyframes, evenly spaced from start to end.", default=[])


LOOKS = Table(
    "looks",
    "look",
    "What an effect draws. Lengths are pixels beside a card 150 high, and shrink with the cards.",
    (
        Column("shape", OneOf(*get_args(LookShape)), "What is drawn while the effect lasts.", default="none"),
        _ICON,
        Column("color", Color(), "Blank takes the skill's colour."),
        Column("size", _PIXELS, "The shape's radius, or a beam's thickness.", default=10),
        Column("grow", Number(0, 20), "Its size at the end, against that at the start.", default=1),
        Column("count", Whole(1, 24), "How many are drawn at once.", default=1),
        Column("scatter", _PIXELS, "How far from the anchors they may start and land.", default=0),
        Column("arc", Number(-2, 2), "How far its path bows, as a share of the path's length.", default=0),
        Column("weave", _PIXELS, "How far it weaves from side to side.", default=0),
        Column("spin", Number(-20, 20), "Turns a second.", default=0),
        Column("flap", Number(0, 20), "Wingbeats a second.", default=0),
        Column(
            "facing",
            Number(-360, 360),
            "Where an icon points, in degrees clockwise from up, to turn it along its path. Blank: upright.",
        ),
        Column("tail", Number(0, 1), "The share of its path that streaks behind it.", default=0),
        Column("trail", _SPRAYS, "Particles given off 40 times a second while it lasts.", default=[]),
        Column("burst", _SPRAYS, "Particles given off once, at the start.", default=[]),
        Column("flash", _PIXELS, "The radius of a flash of light at the start.", default=0),
        Column("ring", _PIXELS, "The radius of a ring that spreads at the start.", default=0),
        Column("shake", Number(0, 40), "How far the field shakes at the start.", default=0),
        SOUND,
        Column("impact", Ref("looks", "look"), "Shown at its destination at the keyframe, unless it missed."),
        Column("life", Seconds(5), "How long it lasts as another look's impact.", default=0.5),
    ),
    required=False,
    check=_check_icon,
    stock=STOCK / "looks.csv",
)

PARTICLES = Table(
    "particles",
    "particles row",
    "Puffs of particles, for looks to give off.",
    (
        Column("shape", OneOf(*get_args(ParticleShape)), "What each particle is.", default="glow"),
        _ICON,
        Column("color", Color(), "Blank takes the effect's colour."),
        Column("count", Whole(1, 100), "How many are in a puff.", default=1),
        Column("size", Number(0, 200), "Each one's radius.", default=8),
        Column("speed", Number(0, 2000), "Pixels a second, in a random direction.", default=80),
        Column("life", Seconds(5), "How long each lasts.", default=0.5),
        Column("gravity", Number(-5000, 5000), "Pixels a second squared. Below 0, they rise.", default=0),
        Column("radius", _PIXELS, "How far from the spot they may start.", default=0),
        Column("inward", Flag(), "They gather on the spot instead of leaving it.", default=False),
    ),
    required=False,
    check=_check_icon,
    stock=STOCK / "particles.csv",
)

SOUNDS = Table(
    "sounds",
    "sound",
    "Sounds, synthesised or recorded.",
    (
        Column("zzfx", ListOf(Number(-20_000, 20_000), most=21), "ZzFX's parameters, in order."),
        Column("file", Sound(), "A recording in the pack's folder, such as sound/roar.mp3, instead."),
    ),
    required=False,
    check=_check_sound,
    stock=STOCK / "sounds.csv",
)

ACTS = Table(
    "acts",
    "act",
    "What a card does during a cardMove.",
    (
        _track("forward", -10, 10, "Card heights towards the other side."),
        _track("across", -10, 10, "Card widths to the right."),
        _track("up", -10, 10, "Card heights up the screen."),
        _track("tilt", -3600, 3600, "Degrees clockwise."),
        _track("scale", 0, 5, "Size, where 1 is normal."),
        _track("flash", 0, 1, "Brightening."),
        _track("glow", 0, 1, "A halo in the step's colour."),
        _track("opacity", 0, 1, "1 is solid."),
        Column("period", Number(0.05, 60), "If given, the act repeats about this often, in seconds."),
    ),
    required=False,
    stock=STOCK / "acts.csv",
)
