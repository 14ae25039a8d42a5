"""The career: high scores from games played alone, and achievements from any game."""

from dataclasses import dataclass, field, replace

from fracas.games.blocks.tables import TICK_RATE
from fracas.games.blocks.view import BlocksView
from fracas.kernel.career import Career, Glimpse, open_profile
from fracas.kernel.command import Command
from fracas.kernel.errors import IllegalCommand
from fracas.kernel.options import Options
from fracas.kernel.records import Json, Record, parse, plain

VERSION = 1
SCORES_KEPT = 10


class HighScore(Record):
    """A game played alone. `finished` is in Unix seconds. Its player may have `resigned` from it."""

    preset: str
    score: int
    lines: int
    level: int
    best_combo: int
    seconds: int
    finished: int
    resigned: bool = False


class ScoresView(Record):
    """The career: the ten best scores in each preset, best first, and when each achievement was earned."""

    scores: list[HighScore]
    achievements: dict[str, int]


@dataclass(frozen=True)
class Profile:
    version: int = VERSION
    scores: list[HighScore] = field(default_factory=list)
    achievements: dict[str, int] = field(default_factory=dict)


class Records(Career):
    watches = True

    def begin(self) -> Json:
        return plain(Profile())

    def view(self, profile: Json) -> ScoresView:
        kept = open_profile(Profile, profile, VERSION)
        return ScoresView(kept.scores, kept.achievements)

    def amend(self, profile: Json, command: Command) -> Json:
        raise IllegalCommand("Blocks has nothing to choose between matches")

    def options(self, profile: Json) -> Options:
        raise IllegalCommand("every match of Blocks counts; create one without `career`")

    def witness(self, profile: Json, glimpse: Glimpse) -> Json:
        kept, view = open_profile(Profile, profile, VERSION), parse(BlocksView, glimpse.view, "view")
        board, scores = view.boards[glimpse.seat], kept.scores
        if glimpse.over and len(view.boards) == 1 and board.score:
            seconds = view.tick // TICK_RATE
            new = HighScore(
                view.preset,
                board.score,
                board.lines,
                board.level,
                board.best_combo,
                seconds,
                glimpse.now,
                glimpse.resigned,
            )
            scores = _best([*scores, new])
        earned = dict.fromkeys(board.achievements, glimpse.now) | kept.achievements
        return plain(replace(kept, scores=scores, achievements=earned))


def _best(scores: list[HighScore]) -> list[HighScore]:
    kept: list[HighScore] = []
    for score in sorted(scores, key=lambda each: -each.score):
        if sum(each.preset == score.preset for each in kept) < SCORES_KEPT:
            kept.append(score)
    return kept
