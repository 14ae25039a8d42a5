"""A battle that a test plays, by its real order of turns. Whoever a test has no move for passes."""

from collections.abc import Callable
from typing import Any, cast

from fracas.combat.actions import Action
from fracas.combat.battle.checks import misfit
from fracas.combat.battle.options import sheets_of
from fracas.combat.battle.rules.battle import Asking, Battle
from fracas.combat.battle.rules.fighter import Fighter
from fracas.combat.battle.rules.intents import by_rows
from fracas.combat.battle.rules.lineup import FIELD, Lineup
from fracas.combat.battle.rules.moves import READY, candidates, readiness, use_of
from fracas.combat.battle.rules.replacing import reserves
from fracas.combat.battle.rules.rounds import assemble, get_ready, open_battle, play_on
from fracas.combat.battle.rules.settling import judge, settle
from fracas.combat.battle.rules.stats import STUNNED
from fracas.combat.battle.rules.turns import decide, deciders
from fracas.combat.battle.run.company import Member, dressed, paired
from fracas.combat.battle.run.fights import arm_enemies, waves_of
from fracas.combat.battle.run.tables import RunSettings, Stage
from fracas.combat.battle.tables import MOST_SLOTS
from fracas.combat.columns import column, table
from fracas.combat.language.vocabulary import Param, Sort
from fracas.combat.nodes import Effect, Number, Selector
from fracas.combat.rulebook import Rulebook
from fracas.combat.scene import Context
from fracas.combat.status import NOBODY
from fracas.combat.testing.luck import Failure
from fracas.combat.testing.rehearsal import Rehearsal, Test
from fracas.combat.testing.words import rehearsal_of
from fracas.combat.unit import Unit
from fracas.combat.words import word
from fracas.kernel.fixed import ONE, whole
from fracas.kernel.rng import Rng
from fracas.packs.kinds import Ref

# A unit whose turn has not come in this many rounds is taken to have none.
_PATIENCE = 5


@table("tests", "test", required=False, mark="expect")
class BattleTest(Test):
    """What `fracas test` runs. In its cells, `self` is the first side's first unit and `target` the
    second's.
    """

    stage: Stage | None = column(Ref("run", "stage"), "A fight of the run, for its waves and `enemies_get`.")


class BattleRehearsal(Rehearsal):
    most = MOST_SLOTS, MOST_SLOTS

    scene: Battle

    def __init__(self, book: Rulebook, test: Test, luck: Rng) -> None:
        super().__init__(book, test, luck)
        for names in (test.first, test.second):
            if problem := misfit(book.pack, names):
                raise Failure("halted", sentence=problem)
        lineup = Lineup(book, sheets_of(book, 0, test.first) + sheets_of(book, 1, test.second))
        self.scene = assemble(lineup, luck)
        if stage := cast(BattleTest, test).stage:
            lineup.waves = waves_of(book, stage)
            arm_enemies(self.scene, stage)
        get_ready(self.scene)
        if lineup.has_choices:
            play_on(self.scene)

    def first_units(self) -> tuple[Unit, Unit]:
        return self.scene.roster(0)[0], self.scene.roster(1)[0]

    def objection(self, actor: Unit, skill: Action, target: Unit) -> str:
        battle, fighter = self.scene, cast(Fighter, actor)
        use = use_of(battle, fighter, skill.id)
        if use is None:
            return "known"
        if not fighter.alive or fighter.zone != FIELD or battle.has(fighter, STUNNED):
            return "able"
        if (state := readiness(battle, fighter, use.skill, use.index)) is not READY:
            return {"mp": "unaffordable", "unplayable": "dormant", "aimless": "aimable"}.get(state, state)
        return "" if not use.skill.aimed or target in candidates(battle, fighter, use.skill) else "aimable"

    def aims(self, actor: Unit, skill: Action) -> list[Unit]:
        return [unit for unit in self.scene.fighters if not self.objection(actor, skill, unit)]

    def choice(self, unit: Unit) -> Action | None:
        move = by_rows(self.scene, cast(Fighter, unit), self.scene.rng)
        return move and move.skill

    def play(self, actor: Unit, skill: Action, target: Unit) -> str:
        battle, fighter = self.scene, cast(Fighter, actor)
        if (use := use_of(battle, fighter, skill.id)) is None:
            return "known"
        cuts_in, last = use.skill.cuts_in and use.card is None, battle.round + _PATIENCE

        def is_asked() -> bool:
            is_timely = battle.asking is Asking.SIDE or (battle.asking is Asking.CUT_IN) == cuts_in
            return is_timely and fighter in self._deciders(fighter.side)

        if why := not is_asked() and self.objection(actor, skill, target):
            return why
        self._pass_until(lambda: is_asked() or battle.round >= last)
        if why := self.objection(actor, skill, target) or ("" if is_asked() else "able"):
            return why
        use = use_of(battle, fighter, skill.id) or use
        decide(battle, fighter.side, use.at(cast(Fighter, target)) if use.skill.aimed else use)
        play_on(battle)
        return ""

    def wait(self, time: int) -> None:
        """Up to the first decision of a later round. A battle with no choices plays this many rounds."""
        battle = self.scene
        last = battle.round + whole(time)
        if battle.lineup.has_choices:
            self._pass_until(lambda: battle.round >= last)
            return
        battle.pause = last
        if battle.asking is Asking.START:
            open_battle(battle)
        play_on(battle)

    def pass_once(self) -> None:
        """The first side that is being asked passes, or sends on the first of its reserves."""
        battle = self.scene
        if battle.is_over or not battle.lineup.has_choices:
            return
        side = 0 if battle.owing & 1 else 1
        if battle.asking is Asking.REPLACEMENT:
            self.send(reserves(battle, side)[0])
        else:
            decide(battle, side, None)
            play_on(battle)

    def send(self, fighter: Fighter) -> None:
        battle = self.scene
        is_open = battle.asking is Asking.REPLACEMENT and battle.owing >> fighter.side & 1
        if not is_open or fighter not in reserves(battle, fighter.side):
            raise Failure("not.sendable", unit=fighter)
        fighter.is_picked = True
        play_on(battle)

    def next_fight(self) -> None:
        """The scene and its units stay the same objects, since a test's cells hold on to them."""
        battle, lineup = self.scene, self.scene.lineup
        members = [Member(sheet.kind) for sheet in lineup.sheets[: lineup.first_count]]
        for member, fighter in paired(battle, 0, members):
            member.remember(fighter, self.book.first(RunSettings).carries)
        fresh = dressed(lineup, [members], battle.rng)
        # `stateful` writes this method, so the type checker doesn't see it.
        cast(Any, battle).become(fresh)
        battle.fighters = battle.fighters[: len(fresh.fighters)]
        for fighter, anew in zip(battle.fighters, fresh.fighters, strict=True):
            fighter.become(anew)
        for side in (0, 1):
            battle.reform(side, [battle.fighters[each.number] for each in fresh.formation(side)])
        battle.is_over, battle.winner = False, NOBODY
        get_ready(battle)
        if lineup.has_choices:
            play_on(battle)

    def settle(self) -> None:
        # A test can fell a unit by setting its HP.
        self.scene.has_losses = True
        settle(self.scene)
        if self.scene.asking is not Asking.START:
            judge(self.scene)

    def _deciders(self, side: int) -> list[Fighter]:
        is_of_units = self.scene.asking not in (Asking.START, Asking.REPLACEMENT) and not self.scene.is_over
        return deciders(self.scene, side) if is_of_units else []

    def _pass_until(self, is_done: Callable[[], bool]) -> None:
        while self.scene.lineup.has_choices and not self.scene.is_over and not is_done():
            self.pass_once()


def _rehearsal(book: Rulebook, time: int = 0) -> BattleRehearsal:
    return cast(BattleRehearsal, rehearsal_of(book, time))


@word("pass", only="test", soft=True, reads=True)
class Pass(Effect):
    """In a test, whoever is being asked for a decision passes. In a side's own phase, that ends it."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book

    def run(self, context: Context) -> None:
        _rehearsal(self.book, ONE).pass_once()


@word("send", Param("unit", Sort.UNITS), only="test", soft=True, reads=True)
class Send(Effect):
    """In a test, picks a unit to replace one that has fallen."""

    def __init__(self, book: Rulebook, unit: Selector) -> None:
        self.book = book
        self.unit = unit

    def run(self, context: Context) -> None:
        for unit in self.unit.units(context):
            _rehearsal(self.book, ONE).send(cast(Fighter, unit))


@word("next_fight", only="test", soft=True, reads=True)
class NextFight(Effect):
    """In a test, the first side meets the second afresh, with only what a run `carries` from a won fight."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book

    def run(self, context: Context) -> None:
        _rehearsal(self.book, ONE).next_fight()


@word("acting", only="test", soft=True)
class Acting(Selector):
    """In a test, the units about which a decision is being asked."""

    def units(self, context: Context) -> list[Unit]:
        battle = cast(Battle, context.scene)
        is_of_units = battle.owing and battle.asking not in (Asking.START, Asking.REPLACEMENT)
        return [battle.fighters[number] for number in battle.asked] if is_of_units else []


@word("winner", only="test", soft=True)
class Winner(Number):
    """In a test, 1 or 2 once the first side or the second has won, and otherwise 0."""

    def value(self, context: Context) -> int:
        return (cast(Battle, context.scene).winner + 1) * ONE
