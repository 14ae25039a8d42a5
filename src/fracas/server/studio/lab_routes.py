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
from fracas.server.studio.lab_replays import example_of, replay_by_seed
from fracas.server.studio.open_packs import OpenPacks
from fracas.server.studio.routes import PREFIX
from fracas.server.wire.responses import Done


def lab_routes(open_packs: OpenPacks, experiments: Experiments) -> Routes:
    route = Routes(PREFIX + "/packs/{key}", Access.OWNER)

    @route("GET /lab")
    def lab(key: str, query: wire.ReportQuery) -> wire.LabState | None:
        """Gives the pack's last run of the lab, or an earlier one."""
        return experiments.state(open_packs.find(key), query.serial, query.language)

    @route("POST /lab")
    def start_lab(key: str, body: wire.LabRequest) -> wire.LabState | None:
        """Starts a run of the lab."""
        experiments.start(open_packs.find(key), body)
        return experiments.state(open_packs.find(key))

    @route("DELETE /lab")
    def stop_lab(key: str) -> wire.LabState | None:
        """Stops the run, and keeps what has finished."""
        experiments.stop(open_packs.find(key))
        return experiments.state(open_packs.find(key))

    @route("GET /lab/form")
    def lab_form(key: str) -> wire.LabForm:
        """Gives the lab's form as it was left, and what can be asked of this pack."""
        return experiments.form(open_packs.find(key))

    @route("PUT /lab/form")
    def keep_lab_form(key: str, body: wire.LabFields) -> Done:
        """Keeps the lab's form."""
        experiments.folder(open_packs.find(key)).keep_form(body.fields)
        return Done()

    @route("GET /lab/reports")
    def lab_reports(key: str, query: wire.ReportQuery) -> list[wire.PastReport]:
        """Lists the pack's reports, newest first."""
        return [
            wire.PastReport(
                each.question.serial, each.question.tool, each.finished, each.summaries[query.language]
            )
            for each in experiments.folder(open_packs.find(key)).abouts()
        ]

    @route("DELETE /lab/reports")
    def discard_report(key: str, query: wire.ReportQuery) -> Done:
        """Deletes a report."""
        experiments.discard(open_packs.find(key), query.serial)
        return Done()

    @route("GET /lab/report.{suffix}")
    def report(
        key: str, suffix: str, query: wire.ReportQuery
    ) -> Annotated[Reply, "text/html", "text/csv", JSON]:
        """Gives a report as html, csv or json."""
        if suffix not in FORMATS:
            raise UnknownName(unknown("format", suffix, FORMATS))
        written = experiments.report(open_packs.find(key), query.serial).file(f"{query.language}.{suffix}")
        return Reply(written, guess_type(f"report.{suffix}")[0] or JSON)

    @route("GET /lab/replay")
    def lab_replay(key: str, query: wire.SeedQuery) -> Annotated[Reply, JSON]:
        """Gives one of a balance report's games as a replay file."""
        if not (query.seed.isascii() and query.seed.isdigit() and len(query.seed) < 20):
            raise BadRequest("a seed is a whole number, as the report lists them")
        return Reply(
            replay_by_seed(experiments.report(open_packs.find(key), query.serial), int(query.seed)).encode()
        )

    @route("GET /lab/example")
    def lab_example(key: str, query: wire.ExampleQuery) -> wire.LabExample:
        """Gives the game that one of a report's figures points to."""
        return example_of(experiments.report(open_packs.find(key), query.serial), query.number)

    return route
