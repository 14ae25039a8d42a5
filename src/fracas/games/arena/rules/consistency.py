"""What must hold of a saved match, beyond the range of each field."""

from fracas.combat.status import NOBODY
from fracas.games.arena.rules.field import Field, Phase
from fracas.games.arena.rules.fighter import Fighter
from fracas.games.arena.rules.spawning import MOST_EFFECTS
from fracas.games.arena.tables import Motion
from fracas.kernel.errors import require


def check_field(field: Field) -> None:
    lineup, picked = field.lineup, all(tally.hero for tally in field.tallies)
    require(len(field.tallies) == len(lineup.sides), "the number of seats")
    require(picked == (field.phase is not Phase.PICK) or field.phase is Phase.OVER, "the heroes")
    sides = [*lineup.sides, *[1] * len(lineup.dummies)] if picked else []
    require([(each.number, each.side) for each in field.fighters] == list(enumerate(sides)), "the units")
    require(len(field.shots) <= MOST_EFFECTS, "the number of effects")
    for fighter in field.fighters:
        _check_fighter(fighter, len(sides))
    for shot in field.shots:
        least = 0 if shot.pattern.motion in (Motion.ATTACHED, Motion.ORBITING) else NOBODY
        units = (
            0 <= shot.owner < len(sides)
            and least <= shot.anchor < len(sides)
            and shot.intent.target < len(sides)
        )
        flight = shot.born <= field.time and (shot.travelled <= shot.reach or not shot.reach)
        require(units and flight and shot.side == sides[shot.owner], f'an effect "{shot.pattern.id}"')


def _check_fighter(fighter: Fighter, count: int) -> None:
    what, keys, cast = f"unit {fighter.number}", len(fighter.hero.keys), fighter.cast
    named = [fighter.hurt_by, *(stage.mark for stage in fighter.stages if stage)]
    named += [action.intent.target for action in (cast, fighter.dash) if action]
    require(all(NOBODY <= number < count for number in named) and fighter.seen_hp <= fighter.max_hp, what)
    require(len(fighter.ready_at) == len(fighter.stages) == keys, f"the keys of {what}")
    require(cast is None or not cast.cools or 0 <= cast.intent.key < keys, f"the cast of {what}")
