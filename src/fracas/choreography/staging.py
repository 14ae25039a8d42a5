"""Gathers all that the browser's player needs to show a pack's skills."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from fracas.choreography.art import ACTS, LOOKS, PARTICLES, SOUNDS
from fracas.choreography.records import Act, Anchor, Look, Particles, Timeline
from fracas.choreography.schema import PLACES, SHOW
from fracas.choreography.timeline import compile_timeline
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json
from fracas.kernel.schema import Table
from fracas.packs.checking.images import data_url


@dataclass(frozen=True)
class Staging:
    """`timelines` are by skill id, `images` are data URLs by path, and the rest are rows by id."""

    timelines: dict[str, Timeline]
    anchors: dict[str, Anchor]
    looks: dict[str, Look]
    particles: dict[str, Particles]
    acts: dict[str, Act]
    sounds: dict[str, list[float]]
    images: dict[str, str]


def staging(pack: Pack, shows: Mapping[str, Json]) -> Staging:
    """`shows` has each skill's `show` value, by the skill's id."""
    return Staging(
        timelines={id: compile_timeline(pack, show or SHOW.default) for id, show in shows.items()},
        anchors=_records(Anchor, PLACES, pack),
        looks=_records(Look, LOOKS, pack),
        particles=_records(Particles, PARTICLES, pack),
        acts=_records(Act, ACTS, pack),
        sounds={id: row["zzfx"] for id, row in pack.rows(SOUNDS.name).items()},
        images={path: data_url(image) for path, image in pack.images.items()},
    )


def _records(record: Any, table: Table, pack: Pack) -> dict[str, Any]:
    names = [field.name for field in fields(record)]
    return {id: record(*(row[name] for name in names)) for id, row in pack.rows(table.name).items()}
