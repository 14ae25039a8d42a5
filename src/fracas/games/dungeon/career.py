"""The career: a record of every run, the statistics that follow from them, and who is unlocked."""

from dataclasses import dataclass, field, replace

from fracas.combat.rulebook import Rulebook
from fracas.games.dungeon.tables import Character, Deed
from fracas.games.dungeon.view import DungeonView, Ending, Totals
from fracas.kernel.career import Career, Summary, open_profile
from fracas.kernel.command import Command
from fracas.kernel.errors import IllegalCommand, unknown
from fracas.kernel.options import Options
from fracas.kernel.records import Json, Record, parse, plain

VERSION = 1


class RunRecord(Record):
    """`finished` is in Unix seconds. `seeded` marks a run from a typed seed."""

    character: str
    ending: Ending
    floor: int
    area: int
    level: int
    totals: Totals
    seconds: int
    finished: int
    seed: str
    seeded: bool


class Standing(Record):
    """A character is unlocked once `progress` reaches `goal` of its `deed`, or at once if it has none."""

    character: str
    unlocked: bool
    deed: Deed | None
    progress: int
    goal: int
    runs: int
    wins: int


class Bests(Record):
    """`fastest_win` is in seconds."""

    fastest_win: int | None
    best_hit: float
    kills: int
    currency: int
    floor: int
    area: int


class RecordsView(Record):
    """The career. `choose CHARACTER` sets who makes the next run. `runs` are newest first.

    `fresh` lists the characters that the newest run unlocked.
    """

    chosen: str
    characters: list[Standing]
    runs: list[RunRecord]
    wins: int
    bests: Bests
    fresh: list[str]


@dataclass(frozen=True)
class Profile:
    """`runs` are oldest first."""

    version: int = VERSION
    chosen: str = ""
    runs: list[RunRecord] = field(default_factory=list)


class Records(Career):
    def __init__(self, book: Rulebook) -> None:
        self.characters = book.all(Character)

    def begin(self) -> Json:
        return plain(Profile())

    def view(self, profile: Json) -> RecordsView:
        kept = _open(profile)
        before = self._unlocked(kept.runs[:-1])
        return RecordsView(
            chosen=self._chosen(kept),
            characters=self._standings(kept.runs),
            runs=kept.runs[::-1],
            wins=sum(run.ending.won for run in kept.runs),
            bests=_bests(kept.runs),
            fresh=[name for name in self._unlocked(kept.runs) if name not in before],
        )

    def amend(self, profile: Json, command: Command) -> Json:
        kept = _open(profile)
        if command.verb != "choose" or len(command.args) != 1:
            raise IllegalCommand(f'"{command}" is refused: send choose, with a character')
        standings = {each.character: each for each in self._standings(kept.runs)}
        standing = standings.get(str(command.args[0]))
        if standing is None:
            raise IllegalCommand(unknown("character", command.args[0], standings))
        if not standing.unlocked:
            need = f"{standing.deed} must reach {standing.goal}, and is {standing.progress}"
            raise IllegalCommand(f'"{standing.character}" is locked: {need}')
        return plain(replace(kept, chosen=standing.character))

    def options(self, profile: Json) -> Options:
        return {"character": self._chosen(_open(profile))}

    def progress(self, profile: Json, summary: Summary) -> Json:
        kept, last = _open(profile), parse(DungeonView, summary.view, "view")
        assert last.ending is not None
        record = RunRecord(
            character=last.hero.character,
            ending=last.ending,
            floor=last.floor,
            area=last.area,
            level=last.hero.level,
            totals=last.totals,
            seconds=summary.seconds,
            finished=summary.finished,
            seed=str(summary.seed),
            seeded=summary.seeded,
        )
        return plain(replace(kept, runs=[*kept.runs, record]))

    def _chosen(self, kept: Profile) -> str:
        unlocked = self._unlocked(kept.runs)
        return kept.chosen if kept.chosen in unlocked else unlocked[0]

    def _unlocked(self, runs: list[RunRecord]) -> list[str]:
        return [each.character for each in self._standings(runs) if each.unlocked]

    def _standings(self, runs: list[RunRecord]) -> list[Standing]:
        deeds = _deeds(runs)
        standings = []
        for row in self.characters:
            own = [run for run in runs if run.character == row.id]
            goal = row.unlock_at
            progress = min(deeds[row.unlock], goal) if row.unlock else 0
            wins = sum(run.ending.won for run in own)
            standings.append(Standing(row.id, progress == goal, row.unlock, progress, goal, len(own), wins))
        return standings


def _open(profile: Json) -> Profile:
    return open_profile(Profile, profile, VERSION)


def _deeds(runs: list[RunRecord]) -> dict[Deed, int]:
    return {
        "runs": len(runs),
        "wins": sum(run.ending.won for run in runs),
        "kills": sum(run.totals.kills for run in runs),
        "bosses": sum(run.totals.bosses for run in runs),
        "xp": sum(run.totals.xp for run in runs),
        "currency": sum(run.totals.currency for run in runs),
        "floor": max((run.floor for run in runs), default=0),
    }


def _bests(runs: list[RunRecord]) -> Bests:
    floor, area = max(((run.floor, run.area) for run in runs), default=(0, 0))
    return Bests(
        fastest_win=min((run.seconds for run in runs if run.ending.won), default=None),
        best_hit=max((run.totals.best_hit for run in runs), default=0),
        kills=max((run.totals.kills for run in runs), default=0),
        currency=max((run.totals.currency for run in runs), default=0),
        floor=floor,
        area=area,
    )
