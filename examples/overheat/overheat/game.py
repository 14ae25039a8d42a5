"""Overheat: two teams of steam robots. The hotter a robot runs, the harder it hits, until it blows."""

from typing import cast

from fracas.combat.battle.game import BattleGame
from fracas.combat.battle.tables import Kind, Skill
from fracas.combat.columns import column, fixed, needed, table
from fracas.combat.nodes import Effect, Fact, Number, Selector
from fracas.combat.own.stats import Stat, fill, value_of
from fracas.combat.scene import Context
from fracas.combat.unit import Unit
from fracas.combat.words import param, word
from fracas.packs.kinds import Ref, Whole


@table("units", "robot", named=True)
class Robot(Kind):
    """Everyone who can be on a team."""

    cooling: int = column(Whole(0, 99), "The heat it loses as an ally acts.", default=1, convert=fixed)
    blowout: Skill = needed(Ref("skills", "skill"), "What it does when it blows.")


@word("cooling")
class Cooling(Fact):
    """The heat that a robot loses as an ally acts."""

    def of(self, context: Context, unit: Unit) -> int:
        return cast(Robot, unit.row()).cooling


@word("blow")
class Blow(Effect):
    """Self uses its blowout."""

    def run(self, context: Context) -> None:
        robot = context.actor
        blowout = cast(Robot, robot.row()).blowout
        context.scene.perform(robot, blowout, blowout.effect, robot)


@word("pump")
class Pump(Effect):
    """Moves some of a pool from self to other units, for as long as self has any."""

    pool: Stat
    amount: Number
    to: Selector = param("target")

    def run(self, context: Context) -> None:
        scene, source = context.scene, context.actor
        for unit in self.to.units(context):
            if unit.alive and unit is not source:
                moved = min(self.amount.value(context), value_of(scene, source, self.pool))
                fill(scene, source, self.pool, -moved, source, context.cause)
                fill(scene, unit, self.pool, moved, source, context.cause)


class Overheat(BattleGame):
    name = "overheat"
    unit_type = Robot
