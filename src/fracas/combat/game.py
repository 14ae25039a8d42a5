"""A game whose tables, state and codex are declared, so that the engine does the rest."""

import inspect
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar, get_type_hints

from fracas.combat.codex import Codex
from fracas.combat.explaining.reasons import SceneExplainer
from fracas.combat.language.narrator import Narrator
from fracas.combat.playtest import Playtest
from fracas.combat.rulebook import Rulebook
from fracas.combat.saving import load
from fracas.combat.schema import Schema
from fracas.combat.testing.rehearsal import Rehearsal
from fracas.combat.testing.running import TestRun
from fracas.kernel.errors import BadFile
from fracas.kernel.explaining import Verdict
from fracas.kernel.game import Demo, Game
from fracas.kernel.options import Options
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json
from fracas.kernel.schema import Table
from fracas.kernel.state import State

L = TypeVar("L")


class SceneGame(Game, Generic[L]):
    """Its pack is the folder `pack` beside its module. `L` is its lineup: whatever the options decide."""

    schema: ClassVar[Schema]
    state_type: ClassVar[type[State]]
    codex_type: ClassVar[type[Codex] | None] = None
    playtest_type: ClassVar[type[Playtest] | None] = None
    rehearsal_type: ClassVar[type[Rehearsal] | None] = None
    # What brings a saved state from each version to the next, given the lineup and the rulebook.
    migrations: ClassVar[tuple[Callable[[Json, Any, Rulebook], Json], ...]] = ()

    def __init_subclass__(cls) -> None:
        if "schema" not in vars(cls):
            return
        cls.state_version = len(cls.migrations) + 1
        cls.pack_folder = cls.pack_folder or Path(inspect.getfile(cls)).with_name("pack")
        codex = cls.codex_type and get_type_hints(cls.codex_type.write)["return"]
        types = {"View": cls.view_type, "Event": cls.event_type, "Codex": codex}
        cls.wire_types = {f"{cls.__name__}{name}": kind for name, kind in types.items() if kind} | {
            **cls.wire_types
        }

    @property
    def tables(self) -> Sequence[Table]:  # type: ignore[override]
        return self.schema.tables

    def tables_of(self, pack: Pack) -> Sequence[Table]:
        return self.schema.layout(pack).tables

    def lineup(self, book: Rulebook, options: Options) -> L:
        """Checks the options, raising `BadOption`. One lineup begins any number of matches."""
        raise NotImplementedError

    def begin(self, lineup: L, seed: int) -> State:
        raise NotImplementedError

    def lineup_of(self, pack: Pack, options: Options) -> L:
        return self.lineup(self.schema.rulebook(pack), options)

    def prepare(self, pack: Pack, options: Options) -> Callable[[int], State]:
        return partial(self.begin, self.lineup_of(pack, options))

    def restore(self, pack: Pack, options: Options, data: Json) -> State:
        return load(self.state_type, data, self.schema.rulebook(pack), self.lineup_of(pack, options))

    def upgrade(self, pack: Pack, options: Options, data: Json, version: int) -> Json:
        lineup = self.lineup_of(pack, options)
        try:
            return self.migrations[version - 1](data, lineup, self.schema.rulebook(pack))
        except (AttributeError, LookupError, TypeError, ValueError):
            raise BadFile("its state isn't as that version of the game wrote it") from None

    def playtest(self, pack: Pack, table: str, id: str) -> Demo | None:
        return self.playtest_type(self.tables_of(pack), pack).demo(table, id) if self.playtest_type else None

    def narrator(self, pack: Pack, language: str) -> Narrator:
        return Narrator(pack, language, self.schema.phrases)

    def explainer(self, pack: Pack) -> SceneExplainer:
        return SceneExplainer(self.schema, pack, self.narrator)

    def test(self, pack: Pack, language: str = "en") -> list[Verdict]:
        return [run.verdict() for run in self.test_runs(pack, language)]

    def test_runs(self, pack: Pack, language: str) -> Iterator[TestRun]:
        explainer = self.explainer(pack)
        for test in explainer.book.table("tests"):
            assert self.rehearsal_type is not None
            yield TestRun(explainer, self.rehearsal_type, test, self.narrator(explainer.pack, language))

    def codex(self, pack: Pack, language: str) -> object:
        narrator = self.narrator(pack, language)
        return self.codex_type and self.codex_type(self.schema.rulebook(pack), narrator).write()
