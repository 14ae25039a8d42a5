"""The routes of the Studio's lab."""

from mimetypes import guess_type
from typing import Annotated

from fracas.kernel.errors import UnknownName, unknown
from fracas.lab.reports.formats import FORMATS
from fracas.server.api.calls import JSON, Reply
from fracas.server.api.routing import Access, Routes
from fracas.server.errors import BadRequest
from fracas.server.studio import wire
from fracas.server.studio.experiments import Experiments
from fracas.server.studio.open_packs import OpenPacks
from fracas.server.studio.routes import PREFIX


def lab_routes(open_packs: OpenPacks, experiments: Experiments) -> Routes:
    route = Routes(PREFIX + "/packs/{key}", Access.OWNER)

    @route("GET /lab")
    def lab(key: str) -> wire.LabState | None:
        """Gives the pack's last run of the lab."""
        experiment = experiments.last(open_packs.find(key))
        return experiment.state() if experiment else None

    @route("POST /lab")
    def start_lab(key: str, body: wire.LabRequest) -> wire.LabState:
        """Starts a run of the lab."""
        return experiments.start(open_packs.find(key), body).state()

    @route("DELETE /lab")
    def stop_lab(key: str) -> wire.LabState | None:
        """Stops the run, and keeps what has finished."""
        experiments.stop(open_packs.find(key))
        return lab(key)

    @route("GET /lab/report.{suffix}")
    def report(key: str, suffix: str) -> Annotated[Reply, "text/html", "text/csv", JSON]:
        """Gives the last report as html, csv or json."""
        if suffix not in FORMATS:
            raise UnknownName(unknown("format", suffix, FORMATS))
        written = FORMATS[suffix](experiments.finished(open_packs.find(key))[1])
        return Reply(written, guess_type(f"report.{suffix}")[0] or JSON)

    @route("GET /lab/replay")
    def lab_replay(key: str, query: wire.SeedQuery) -> Annotated[Reply, JSON]:
        """Gives one of the last run's games as a replay file."""
        if not (query.seed.isascii() and query.seed.isdigit() and len(query.seed) < 20):
            raise BadRequest("a seed is a whole number, as the report lists them")
        return Reply(experiments.finished(open_packs.find(key))[0].replay(int(query.seed)).encode())

    return route
