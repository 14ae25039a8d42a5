"""The option `mode`: one fight, a run, or a run for two."""

from fracas.combat.battle import options as sides
from fracas.combat.battle.checks import spelt_out
from fracas.combat.battle.rules.lineup import Lineup
from fracas.combat.battle.run.course import Course
from fracas.combat.battle.run.tables import RunSettings
from fracas.combat.battle.tables import GAP, Kind
from fracas.combat.rulebook import Rulebook
from fracas.kernel.errors import BadOption
from fracas.kernel.options import Option, Options

_FIGHT = "fight"

OPTIONS = (
    Option(
        "mode",
        "word",
        "One fight, the pack's run, or `versus`: the run for two, who fight each other.",
        words=(_FIGHT, "run", "versus"),
        default=_FIGHT,
    ),
    *sides.OPTIONS,
)


def lineup(book: Rulebook, options: Options) -> Lineup | Course:
    mode, settings = options.get("mode") or _FIGHT, book.first(RunSettings)
    if mode == _FIGHT:
        return sides.lineup(book, options)
    if not book.pack.rows("run"):
        raise BadOption(
            f"option mode: {book.pack.name} has no run; add rows to its run table, or play a fight"
        )
    if mode == "versus" and not settings.versus:
        raise BadOption(f"option mode: the run of {book.pack.name} is for one; set versus in its settings")
    for name in ("second", *sides.DECKS):
        if options.get(name) is not None:
            raise BadOption(
                f"option {name} does nothing in {mode} mode; leave it out, or set mode to {_FIGHT}"
            )
    names = settings.company if options["first"] is None else sides.names_in(book, "first", options["first"])
    company = [book.get(Kind, id) for id in spelt_out(book.pack, names) if id != GAP]
    return Course(book, 2 if mode == "versus" else 1, company)
