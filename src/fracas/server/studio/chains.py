"""A skill's animation as a graph of its steps."""

from fracas.choreography.chains import OVER
from fracas.choreography.schema import SHOW
from fracas.choreography.timeline import compile_timeline
from fracas.kernel.errors import UnknownName
from fracas.kernel.pack import Pack
from fracas.packs.kinds import unknown_row
from fracas.server.errors import BadRequest
from fracas.server.studio.wire import Chain, ChainLink, ChainStep


def chain_of(pack: Pack, table: str, id: str) -> Chain:
    row = pack.rows(table).get(id)
    if row is None:
        raise UnknownName(unknown_row("row", id, pack.rows(table)))
    if SHOW.name not in row:
        raise BadRequest(f"the {table} table has no {SHOW.name} column")
    show = row[SHOW.name] or SHOW.default
    steps: dict[tuple[str, str], ChainStep] = {}
    for step in compile_timeline(pack, show).steps:
        node = steps.setdefault(
            (step.table, step.id), ChainStep(step.table, step.id, step.name, step.hit, [])
        )
        node.times.append(step.start)
    index = {key: at for at, key in enumerate(steps)}
    callers = [(None, show), *((at, pack.rows(key[0])[key[1]]["callback"]) for key, at in index.items())]
    links = [
        ChainLink(source, None if called == OVER else index[called, step_id], delay)
        for source, calls in callers
        for delay, called, step_id in calls or ()
    ]
    return Chain(list(steps.values()), links)
