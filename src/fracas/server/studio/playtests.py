"""The match that Play this starts."""

from fracas.api import start
from fracas.kernel.pack import Pack
from fracas.server.rooms.catalog import Catalog
from fracas.server.storage.room_record import ME
from fracas.server.studio.project import Project
from fracas.server.studio.wire import PlaytestMatch


def playtest(catalog: Catalog, project: Project, table: str, id: str) -> PlaytestMatch | None:
    """None if no match has more of this row than any other."""
    pack = project.current_pack()
    demo = project.game().playtest(pack, table, id) if id in pack.rows(project.table(table).name) else None
    if demo is None:
        return None
    if demo.pack is not pack:
        name = f"{pack.name[:69]} (playtest)"
        pack = project.playtested = Pack(pack.game, name, demo.pack.tables, demo.pack.media)
        catalog.offer_unlisted(pack)
    seats = len(start(pack.game, 0, pack, demo.options).sides)
    return PlaytestMatch(pack.name, dict(demo.options), [ME, *[demo.rival] * (seats - 1)])
