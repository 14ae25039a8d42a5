"""Overheat: two teams of steam robots. The hotter a robot runs, the harder it hits, until it blows."""

from fracas.combat.stock.field import Fighter
from fracas.combat.stock.game import BattleGame
from fracas.combat.stock.state import Battle
from fracas.combat.stock.tables import Kind, Skill
from fracas.combat.stock.view import Meter

from fracas.combat.columns import column, fixed, needed, table
from fracas.combat.nodes import Effect, Number, Selector
from fracas.combat.scene import Context
from fracas.combat.status import Status
from fracas.combat.words import param, word
from fracas.kernel.fixed import to_number
from fracas.kernel.parts import Count, stateful
from fracas.packs.kinds import Ref, Whole


@table("skills", "skill", named=True)
class Tool(Skill):
    """Something that a robot can do."""

    heat: int = column(Whole(0, 99), "The heat that its user gains afterwards.", default=0, convert=fixed)


@table("robots", "robot", named=True)
class Robot(Kind):
    """Everyone who can be on a team."""

    boiler: Status = needed(Ref("statuses", "status"), "The status that counts its heat.")
    limit: int = needed(Whole(1, 99), "The heat at which it blows.", convert=fixed)
    cooling: int = column(Whole(0, 99), "The heat it loses as an ally acts.", default=1, convert=fixed)
    blowout: Tool = needed(Ref("skills", "skill"), "What it does when it blows.")


@word("pump")
class Pump(Effect):
    """Moves stacks of a status from self to other units, for as long as self has any."""

    status: Status
    stacks: Number
    to: Selector = param("target")

    def run(self, context: Context) -> None:
        scene, source = context.scene, context.actor
        for unit in self.to.units(context):
            held = next((each for each in source.held if each.status is self.status), None)
            if held and unit.alive and unit is not source:
                moved = min(self.stacks.value(context), held.stacks)
                scene.reduce(source, held, moved, context.cause)
                scene.apply(unit, self.status, moved, context.cause)


@stateful
class Brawl(Battle):
    """The sides take turns. On its turn, a side picks any one of its robots to act, and the others rest."""

    turns: Count = 0

    def ready(self) -> list[Fighter]:
        return self.field.living(self.turns % 2)

    def play(self, user: Fighter, skill: Tool, target: Fighter | None) -> None:
        self.field.use(user, skill, target)
        for robot in self.ready():
            if robot is user:
                self.field.apply(robot, robot.kind.boiler, skill.heat, skill.cause)
            else:
                self.cool(robot, robot.kind.cooling)
        self.blow_boilers()
        self.turns += 1
        if self.turns % 2 == 0:
            self.next_round()

    def cool(self, robot: Fighter, amount: int) -> None:
        for held in robot.held.copy():
            if held.status is robot.kind.boiler:
                self.field.reduce(robot, held, amount, self.field.vary(held.status.cause, "fade"))

    def blow_boilers(self) -> None:
        """One blowout can set off the next, but no robot blows twice in a turn."""
        intact = self.field.fighters.copy()
        while robot := next(filter(self.is_over_its_limit, intact), None):
            intact.remove(robot)
            self.field.use(robot, robot.kind.blowout)
            self.cool(robot, robot.stacks(robot.kind.boiler))

    def is_over_its_limit(self, robot: Fighter) -> bool:
        return robot.alive and robot.stacks(robot.kind.boiler) >= robot.kind.limit

    def meters(self, fighter: Fighter) -> list[Meter]:
        return [Meter(fighter.kind.boiler.id, to_number(fighter.kind.limit))]


class Overheat(BattleGame):
    name = "overheat"
    unit_type = Robot
    skill_type = Tool
    state_type = Brawl
