"""Gathers all that the browser's player needs to show a pack's skills."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from fracas.choreography.art import ACTS, LOOKS, PARTICLES, SOUNDS
from fracas.choreography.records import Act, Anchor, Look, Particles, Portrait, Timeline
from fracas.choreography.schema import PLACES, SHOW
from fracas.choreography.timeline import compile_timeline
from fracas.kernel.pack import Pack, Row
from fracas.kernel.records import Json
from fracas.kernel.schema import Table
from fracas.packs.checking.image_formats import read_header
from fracas.packs.checking.media import data_url
from fracas.packs.media_paths import is_sound

# The tick that is heard in place of a recording that is missing.
_STAND_IN = (0.4, 0, 320, 0, 0.02, 0.12, 1)


@dataclass(frozen=True)
class Staging:
    """`timelines` are by skill id, `images` and `recordings` are data URLs by path, and the rest are rows.

    A sound is ZzFX's parameters, or the path of its recording.
    """

    timelines: dict[str, Timeline]
    anchors: dict[str, Anchor]
    looks: dict[str, Look]
    particles: dict[str, Particles]
    acts: dict[str, Act]
    sounds: dict[str, list[float] | str]
    images: dict[str, str]
    recordings: dict[str, str]


def staging(pack: Pack, shows: Mapping[str, Json]) -> Staging:
    """`shows` has each skill's `show` value, by the skill's id."""
    urls = {path: data_url(path, data) for path, data in pack.media.items()}
    return Staging(
        timelines={id: compile_timeline(pack, show or SHOW.default) for id, show in shows.items()},
        anchors=_records(Anchor, PLACES, pack),
        looks=_records(Look, LOOKS, pack),
        particles=_records(Particles, PARTICLES, pack),
        acts=_records(Act, ACTS, pack),
        sounds={id: _sound(row, pack) for id, row in pack.rows(SOUNDS.name).items()},
        images={path: url for path, url in urls.items() if not is_sound(path)},
        recordings={path: url for path, url in urls.items() if is_sound(path)},
    )


def _sound(row: Row, pack: Pack) -> list[float] | str:
    return str(row["file"]) if row["file"] in pack.media else list(row["zzfx"] or _STAND_IN)


def portrait(pack: Pack, row: Row) -> Portrait | None:
    """What a row's `image` and `frames` show, if that image is fit to be shown."""
    path = row.get("image") or ""
    header = read_header(pack.media[path]) if path in pack.media else None
    return header and Portrait(path, header.width, header.height, *(row.get("frames") or (1, 1)))


def _records(record: Any, table: Table, pack: Pack) -> dict[str, Any]:
    names = [field.name for field in fields(record)]
    return {id: record(*(row[name] for name in names)) for id, row in pack.rows(table.name).items()}
